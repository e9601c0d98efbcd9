"""How long `check` takes on the test suite's answers, and what `use` adds to a call."""

import contextlib
import importlib
import io
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

import w2v_helpers as w2v

from .measure import peak_memory, table, timed

ANSWERS = Path(__file__).parents[1] / "tests" / "exercises" / "answers"


def quietly(call: Any, name: str, answer: Any) -> Any:
    answer.__name__ = name
    with contextlib.redirect_stdout(io.StringIO()):
        return call(answer)


def checks(marks: Any) -> Iterator[list[object]]:
    for kind, answers in ("right", marks.RIGHT), ("wrong", marks.WRONG):
        jobs = [(partial(quietly, w2v.check, name, answer), name) for name, answer, *_ in answers]
        times = [(1000 * timed(job), name, job) for job, name in jobs]
        slowest, name, job = max(times, key=lambda row: row[0])
        median = statistics.median(row[0] for row in times)
        yield [
            kind,
            len(times),
            f"{median:.1f}",
            f"{slowest:.0f} ({name})",
            f"{peak_memory(job):.1f}",
        ]


def help_calls() -> Iterator[list[object]]:
    for call, arguments in (w2v.hint, ["softmax"]), (w2v.solution, ["softmax"]), (w2v.progress, []):
        with contextlib.redirect_stdout(io.StringIO()):
            seconds = timed(partial(call, *arguments), repeat=7)
        yield [f"`{call.__name__}`", f"{1000 * seconds:.2f}"]


def training_step(model_class: Any, loss: Any, G: int) -> float:
    model = model_class(25_000, 64)
    optimizer = torch.optim.Adam(model.parameters(), fused=True)
    ids = [torch.randint(25_000, (G, n)) for n in (16, 16, 5)]

    def step() -> None:
        optimizer.zero_grad()
        loss(*model(*ids)).backward()
        optimizer.step()

    return timed(step, repeat=7)


def calls(lesson: dict[str, Any]) -> Iterator[list[object]]:
    def row(label: str, small: float, large: float) -> list[object]:
        return [label, f"{1000 * small:.2f}", f"{1000 * large:.2f}"]

    looped = quietly(w2v.use, "skipgram_pairs", lesson["07"].looping())
    for label, pairs in ("the package's", w2v.skipgram_pairs), ("loops", looped):
        times = [timed(partial(pairs, np.arange(n), 3), repeat=7) for n in (1000, 10_000)]
        yield row(f"pairs of 1,000 words: {label}", *times)

    loss = w2v.negative_sampling_loss
    for label, model_class, its_loss in [
        ("the package's", w2v.SkipGram, loss),
        ("looped loss", w2v.SkipGram, quietly(w2v.use, loss.__name__, lesson["06"].looped)),
        ("model looped by group", quietly(w2v.use, "SkipGram", lesson["07"].ByGroup), loss),
        ("model looped by score", quietly(w2v.use, "SkipGram", lesson["07"].ByElement), loss),
    ]:
        times = [training_step(model_class, its_loss, G) for G in (205, 2050)]
        yield row(f"step of 3,280 pairs: {label}", *times)


def main() -> None:
    marks = importlib.import_module("tests.exercises.marks")
    lesson = {
        file.stem[-2:]: importlib.import_module(f"tests.exercises.answers.{file.stem}")
        for file in sorted(ANSWERS.glob("lesson*.py"))
    }
    first = timed(lambda: torch.optim.SGD([torch.ones(1)]))
    print(f"torch's first optimiser takes {first:.1f} s to import what it needs, once a kernel.\n")
    table(["answers", "count", "median ms", "slowest ms", "its peak MB"], checks(marks))
    table(["call", "ms"], help_calls())
    table(["after `use`", "ms", "ms at ten times the size"], calls(lesson))
