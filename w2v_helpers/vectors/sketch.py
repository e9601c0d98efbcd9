"""A table at one byte a number, for the first pass of a search.

NumPy has no fast product of bytes, and Numba takes as long to start as thousands of queries.
NumKong has one, and starts at once.
"""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numkong
import numpy as np

ALIGN = 16  # NumKong is several times slower unless rows and columns come in multiples of this
BLOCK = 250_000  # numbers that stay in the cache while they are scaled and rounded
BYTES_PER_THREAD = 12_000_000  # below this, starting a thread costs more than it saves


class Sketch:
    """The rows at length 1, with each number rounded to a whole number of steps: its code."""

    def __init__(self, vectors: np.ndarray, lengths: np.ndarray) -> None:
        self.V, D = vectors.shape
        threads = max(1, min(os.cpu_count() or 1, vectors.size // BYTES_PER_THREAD))
        parts = list(_slices(self.V, _aligned(self.V / threads)))

        def blocks(part: slice) -> Iterator[tuple[slice, np.ndarray]]:
            for rows in _slices(len(vectors[part]), math.ceil(BLOCK / D)):
                yield rows, vectors[part][rows] / lengths[part][rows, None]

        def step_for(part: slice) -> float:
            return max(_step(unit) for _, unit in blocks(part))

        def encode(part: slice) -> Any:
            codes = np.zeros((_aligned(len(vectors[part])), _aligned(D)), np.int8)
            for rows, unit in blocks(part):
                unit *= 1 / self.step
                codes[rows, :D] = np.rint(unit, out=unit)
            return numkong.dots_pack(codes, dtype="int8")

        self.step = max(_side_by_side(step_for, parts))
        self.parts = _side_by_side(encode, parts)

    def scores(self, query: np.ndarray) -> tuple[np.ndarray, int]:
        """A multiple of each row's cosine with a unit query, and the most that any is wrong by."""
        step, codes = _step(query), np.zeros((1, _aligned(len(query))), np.int8)
        codes[0, : len(query)] = rounded = np.rint(exact := query / step)
        parts = _side_by_side(
            lambda part: np.asarray(numkong.dots_packed(codes, part))[0], self.parts
        )
        lost = exact - rounded
        from_the_row = np.abs(rounded).sum() / 2  # each of its codes is off by up to a half
        from_the_query = math.sqrt(lost.dot(lost)) / self.step  # a row is 1 / step steps long
        from_float32 = 1e-4 / (step * self.step)
        scores = np.concatenate(parts) if len(parts) > 1 else parts[0]
        return scores[: self.V], math.ceil(from_the_row + from_the_query + from_float32)


def _step(numbers: np.ndarray) -> float:
    """The step at which the largest of these numbers is ±127. Zeros get a small one."""
    return max(float(np.abs(numbers).max()), 0.01) / 127


def _aligned(count: float) -> int:
    return math.ceil(count / ALIGN) * ALIGN


def _slices(total: int, size: int) -> Iterator[slice]:
    return (slice(i, min(i + size, total)) for i in range(0, total, size))


def _side_by_side(job: Callable[[Any], Any], parts: Sequence[Any]) -> list[Any]:
    """A job's result for each part. This thread takes the first part, and new ones the rest."""
    if len(parts) == 1:
        return [job(parts[0])]
    with ThreadPoolExecutor(len(parts) - 1) as pool:
        others = pool.map(job, parts[1:])
        return [job(parts[0]), *others]
