"""A table at one byte a number, for the first pass of a search."""

import math
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ..fast.compiling import compiled, first_call, inlined

ROWS = 256  # in a block
STRIDE = 10  # dimensions that are added up before the sum goes back to memory
SCALE = 20_000  # of the query: STRIDE products, each over 256, then add up to less than 2**15
SLACK = 0.75  # the most by which rounding the query, and then a product, can move that product
BYTES_PER_THREAD = 12_000_000  # below this, starting a thread costs more than it saves


class Sketch:
    """A row at length 1 is within `error` of its codes times its step. So is any cosine with it.

    Each block is transposed, and the sums are of 16-bit integers, so that one instruction works on
    the cosines of many rows.
    """

    def __init__(self, vectors: np.ndarray, lengths: np.ndarray) -> None:
        self.V, D = vectors.shape
        blocks, self.width = math.ceil(self.V / ROWS), math.ceil(D / STRIDE) * STRIDE
        self.codes = np.zeros((blocks, self.width * ROWS), np.int8)
        self.steps, errors = np.zeros((2, blocks, ROWS), np.float32)
        first_call(_encode, vectors, lengths, self.codes, self.steps, errors)
        self.steps *= 256 / SCALE  # now the worth of one unit in a row's sum
        self.error = float((errors + self.steps * SLACK * self.width).max()) + 1e-4
        self.threads = max(1, min(os.cpu_count() or 1, self.codes.size // BYTES_PER_THREAD))

    def cosines(self, query: np.ndarray) -> np.ndarray:
        """Every row's cosine with a query of length 1, to within `error`."""
        padded, result = np.zeros(self.width, np.int16), np.zeros(self.steps.shape, np.float32)
        padded[: len(query)] = np.rint(query * SCALE)

        def scan(part: slice) -> None:
            _scan(
                self.codes[part], self.steps[part], padded, np.empty(ROWS, np.int16), result[part]
            )

        if self.threads == 1:
            scan(slice(None))
        else:
            share = math.ceil(len(result) / self.threads)
            mine, *others = (slice(i, i + share) for i in range(0, len(result), share))
            with ThreadPoolExecutor() as pool:
                pool.map(scan, others)
                scan(mine)
        return result.ravel()[: self.V]


@compiled
def _encode(
    vectors: np.ndarray,
    lengths: np.ndarray,
    codes: np.ndarray,
    steps: np.ndarray,
    errors: np.ndarray,
) -> None:
    """Each row's largest number becomes ±127, and the rest are rounded to the same scale."""
    for i in range(len(vectors)):
        block, row = divmod(i, ROWS)
        largest, squares = np.float32(0), 0.0
        for d in range(vectors.shape[1]):
            largest = max(largest, abs(vectors[i, d]))
        scale = 127.0 / largest if largest else 1.0
        for d in range(vectors.shape[1]):
            exact = vectors[i, d] * scale
            codes[block, d * ROWS + row] = code = np.rint(exact)
            squares += (exact - code) ** 2
        steps[block, row] = step = 1 / (scale * lengths[i])
        errors[block, row] = step * math.sqrt(squares)


@compiled
def _scan(
    codes: np.ndarray, steps: np.ndarray, query: np.ndarray, totals: np.ndarray, result: np.ndarray
) -> None:
    for block in range(len(codes)):
        sums = result[block]
        for d in range(0, len(query), STRIDE):
            columns, weights = codes[block, d * ROWS :], query[d:]
            for row in range(ROWS):
                total = np.int16(STRIDE // 2)  # rounding down loses a half each time, on average
                for j in range(STRIDE):
                    total = np.int16(total + _product(columns[j * ROWS + row], weights[j]))
                totals[row] = total
            for row in range(ROWS):  # apart, since floats in the loop above would halve its speed
                sums[row] += np.float32(totals[row])
        for row in range(ROWS):
            sums[row] *= steps[block, row]


@inlined
def _product(code: np.int8, weight: np.int16) -> np.int16:
    """code * weight // 256, as the upper half of a 16-bit product: processors have that step."""
    return np.int16(np.int32(np.int32(np.int16(code << 8)) * np.int32(weight)) >> 16)
