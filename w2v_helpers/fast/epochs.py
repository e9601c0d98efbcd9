"""Handing pieces of the text to the threads, epoch after epoch."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
from tqdm import tqdm

from ..errors import InputError
from ..language import say
from .compiling import first_call
from .kernel import Model, Scratch, make_scratch, train_piece
from .settings import Settings

PIECE = 20_000  # ids: a few milliseconds of work
WORST_LOSS = 1.0  # for one yes/no answer. Tossing a coin would score ln 2, which is 0.69.


class Schedule:
    """Deals out the pieces, in a new order every epoch, each with its learning rates and seed."""

    def __init__(self, ids: np.ndarray, settings: Settings) -> None:
        self.ids, self.settings = ids, settings
        self.done, self.total = 0, len(ids) * settings.epochs
        self.rng = np.random.default_rng([settings.seed, 1])
        self.lock = threading.Lock()
        self.starts: Iterator[int] = iter(())

    def begin_epoch(self) -> None:
        self.starts = iter(self.rng.permutation(np.arange(0, len(self.ids), PIECE)))

    def next_piece(self) -> tuple[np.ndarray, float, float, int] | None:
        with self.lock:
            if (start := next(self.starts, None)) is None:
                return None
            piece, first_alpha = self.ids[start : start + PIECE], self._alpha()
            self.done += len(piece)
            return piece, first_alpha, self._alpha(), int(self.rng.integers(2**62))

    def _alpha(self) -> float:
        first, last = self.settings.alpha, self.settings.min_alpha
        return first + (last - first) * self.done / self.total


def run_epochs(model: Model, ids: np.ndarray, settings: Settings, progress: bool) -> list[float]:
    """Train the model's tables. Returns each epoch's mean loss for one example."""
    schedule, history = Schedule(ids, settings), []
    workers = min(settings.workers, len(ids) // PIECE + 1)
    scratches = [make_scratch(model, PIECE, thread) for thread in range(workers)]
    first_call(train_piece, model, scratches[0], ids[:0], 0.0, 0.0, 0)

    def work(scratch: Scratch) -> np.ndarray:
        sums = np.zeros(3)
        while not scratch.stop[0] and (piece := schedule.next_piece()):
            sums += train_piece(model, scratch, *piece)
        return sums

    bar = progress_bar(say("Training", "学習中"), progress, schedule.total)
    with bar, ThreadPoolExecutor(workers) as pool:
        try:
            for _ in range(settings.epochs):
                schedule.begin_epoch()
                threads = [pool.submit(work, scratch) for scratch in scratches]
                while wait(threads, timeout=0.1).not_done:
                    bar.update(schedule.done - bar.n)
                loss, examples, answers = np.sum([thread.result() for thread in threads], axis=0)
                _check_epoch(loss, answers, settings)
                history.append(float(loss / examples))
                bar.set_postfix(loss=f"{history[-1]:.3f}", refresh=False)
                bar.update(schedule.done - bar.n)
        finally:
            for scratch in scratches:
                scratch.stop[0] = True
    return history


def progress_bar(label: str, show: bool, total: int | None = None) -> tqdm:
    """Counts words. It appears only once a job has taken a second, and goes when the job ends."""
    unit = say(" words", " 語")
    return tqdm(None, label, total, False, unit=unit, unit_scale=True, delay=1, disable=not show)


def _check_epoch(loss: float, answers: float, settings: Settings) -> None:
    if not answers:
        raise InputError(
            "An epoch had nothing to learn from: once rare and frequent words were dropped, no two "
            "words shared a sentence. For so small a text, set sample=0 and min_count=1.",
            "学習する例がないエポックがありました。低頻度語と高頻度語を除くと、2 語以上残る文が"
            "ありません。小さなテキストでは sample=0、min_count=1 にしてください。",
        )
    if loss / answers > WORST_LOSS:
        raise InputError(
            f"Training diverged: the model answers worse than a coin. The learning rate "
            f"alpha={settings.alpha:g} is too large; try {min(settings.alpha / 2, 0.025):g}.",
            f"学習が発散し、予測がでたらめより悪くなりました。学習率 alpha={settings.alpha:g} が"
            f"大きすぎます。{min(settings.alpha / 2, 0.025):g} を試してください。",
        )
