"""Finding the rows of a table that are nearest to a query, by cosine.

A query has to read the whole table, so memory sets its speed. After some queries it pays to make
a sketch of the table, a quarter the size, and read that. The answers stay exactly the same: a first
pass, of either kind, only picks the rows that could be among the best, and those are measured anew.
"""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from .sketch import Sketch

WORTH_A_SKETCH = 400_000  # numbers in the table
PATIENCE = 20  # queries go without a sketch until they have cost about as much as making one


def lengths(vectors: np.ndarray) -> np.ndarray:
    """The length of each row; 1 for a zero row, which then has a cosine of 0 with everything."""
    result = np.sqrt(np.einsum("...d,...d->...", vectors, vectors))
    extreme = (result < 1e-15) | (result == np.inf)  # their squares do not fit in a float32
    if extreme.any():
        result[extreme] = np.linalg.norm(vectors[extreme].astype(float), axis=1)
        result[result == 0] = 1
    return result


def unit_length(vectors: np.ndarray) -> np.ndarray:
    """Each row scaled to length 1. A zero row stays zero."""
    return vectors / lengths(vectors)[..., None]


class Search:
    def __init__(self, vectors: np.ndarray) -> None:
        self.vectors, self.lengths = vectors, lengths(vectors)
        self.queries_until_sketch = PATIENCE if vectors.size >= WORTH_A_SKETCH else np.inf
        self.sketch: Sketch | None = None

    def __reduce__(self) -> tuple[type, tuple[np.ndarray]]:
        return Search, (self.vectors,)  # a sketch cannot be pickled or copied: it is made anew

    def unit(self, row: int) -> np.ndarray:
        return self.vectors[row] / self.lengths[row]

    def nearest(self, query: np.ndarray, k: int) -> list[tuple[int, float]]:
        """The k best (row, cosine) for a query of length 1. Of equals, the earlier row is first."""
        rough, error = self._first_pass(query)
        rows = (rough >= _at_most_kth_largest(rough, k) - 2 * error).nonzero()[0]
        cosines = np.vecdot(self.vectors.take(rows, axis=0), query) / self.lengths[rows]
        order = (-cosines).argsort(kind="stable")[:k]
        return list(zip(rows[order].tolist(), cosines[order].tolist(), strict=True))

    def _first_pass(self, query: np.ndarray) -> tuple[np.ndarray, float]:
        """A multiple of every row's cosine, roughly, and the most by which any may be wrong."""
        if self.sketch is None and self.queries_until_sketch <= 0:
            from .sketch import Sketch  # imports NumKong, which most programs never need

            self.sketch = Sketch(self.vectors, self.lengths)
        if self.sketch is not None:
            return self.sketch.scores(query)
        self.queries_until_sketch -= 1
        rough = self.vectors.dot(query)
        rough /= self.lengths
        return rough, 1e-4


def _at_most_kth_largest(values: np.ndarray, k: int) -> float:
    """Deal the values into piles of 32. The k best piles' best are k of the values."""
    piles = len(values) // 32
    if piles >= 4 * k > 0:
        values = values[: 32 * piles].reshape(32, piles).max(axis=0)
    else:
        values, k = values.copy(), min(k, len(values))
    values.partition(-k)
    return values[-k].item()
