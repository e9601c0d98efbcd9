"""Vector files, benchmarks and the commands, beside gensim. The vectors are random."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors

from w2v_helpers import WordVectors
from w2v_helpers.corpora.downloads import fetch
from w2v_helpers.evaluation import evaluate_analogies, evaluate_similarity
from w2v_helpers.evaluation.datasets import read_questions, read_ratings

from .measure import peak_memory, table, timed

Job = Callable[[], object]
SIZES = (30_000, 100), (100_000, 300)


def main() -> None:
    for V, D in SIZES:
        print(f"## {V:,} words of {D} dimensions ({V * D * 4 / 1e6:.0f} MB)\n")
        with tempfile.TemporaryDirectory() as folder:
            rows = _rows(_sample(V, D), Path(folder))
            table(["job", "ours, ms", "gensim, ms", "times as fast", "our peak, MB"], rows)


def _sample(V: int, D: int) -> WordVectors:
    """Vectors that cover every English benchmark."""
    rng = np.random.default_rng(0)
    words = {word.lower() for question in read_questions("google") for word in question[1:]}
    words |= {word.lower() for rating in read_ratings("wordsim353") for word in rating[1:3]}
    vocabulary = sorted(words) + [f"word{i}" for i in range(V - len(words))]
    return WordVectors(rng.permutation(vocabulary).tolist(), rng.standard_normal((V, D)) / 4)


def _row(name: str, ours: Job, theirs: Job | None = None, repeat: int = 1) -> list[str]:
    time.sleep(0.2)  # BLAS's threads spin for a while after the last job
    a, b = timed(ours, repeat), timed(theirs, repeat) if theirs else None
    versus = [_ms(b), f"{b / a:.1f}"] if b else ["", ""]
    # Tracing is very slow on many small objects, and cannot see into another process.
    untraced = name.startswith(("`w2v", "save, text", "export"))
    return [name, _ms(a), *versus, "" if untraced else f"{peak_memory(ours):.0f}"]


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds > 0.01 else 3}f}"


def _rows(ours: WordVectors, folder: Path) -> Iterator[list[str]]:
    theirs = KeyedVectors(ours.vector_size)
    theirs.add_vectors(ours.index_to_key, ours.vectors)
    yield from _files(ours, theirs, folder)

    questions, pairs = fetch("eval_en/questions-words.txt"), fetch("eval_en/wordsim353.tsv")
    yield _row(
        "Google analogies",
        lambda: evaluate_analogies(ours),
        lambda: theirs.evaluate_word_analogies(questions),
    )
    yield _row("the same by 3CosMul", lambda: evaluate_analogies(ours, method="3cosmul"))
    yield _row(
        "WordSim-353",
        lambda: evaluate_similarity(ours),
        lambda: theirs.evaluate_word_pairs(pairs),
        repeat=3,
    )

    def python(*arguments: str | Path) -> Job:
        return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)

    path, w2v = folder / "v.bin", ("-m", "w2v_helpers.cli")
    script = (
        "import sys; from gensim.models import KeyedVectors as K;"
        "print(K.load_word2vec_format(sys.argv[1], binary=True).most_similar('king'))"
    )
    yield _row(
        "`w2v similar`", python(*w2v, "similar", path, "king"), python("-c", script, path), 3
    )
    yield _row("`w2v eval`", python(*w2v, "eval", path))


def _files(ours: WordVectors, theirs: KeyedVectors, folder: Path) -> Iterator[list[str]]:
    def both_ways(kind: str, name: str, repeat: int) -> Iterator[list[str]]:
        path, binary = str(folder / name), "bin" in name
        yield _row(
            f"save, {kind}",
            lambda: ours.save(folder / f"our-{name}"),
            lambda: theirs.save_word2vec_format(path, binary=binary),
        )
        yield _row(
            f"load, {kind}",
            lambda: WordVectors.load(path),
            lambda: KeyedVectors.load_word2vec_format(path, binary=binary),
            repeat,
        )

    yield from both_ways("text", "v.txt", 1)
    yield from both_ways("binary", "v.bin", 5)
    yield from both_ways("gzipped binary", "v.bin.gz", 3)
    yield _row("save, .npz", lambda: ours.save(folder / "v.npz"))
    yield _row("load, .npz", lambda: WordVectors.load(folder / "v.npz"), repeat=3)
    yield _row("export_projector", lambda: ours.export_projector(folder))
