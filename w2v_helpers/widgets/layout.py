"""Places on a flat map for vectors of many dimensions."""

import numpy as np

from ..plots.maps import main_axes


def nearest(unit: np.ndarray, k: int) -> np.ndarray:
    """The ids (V, k) of each unit vector's k nearest others, in no particular order."""
    found = []
    for start in range(0, len(unit), 500):
        cosines = unit[start : start + 500] @ unit.T
        np.fill_diagonal(cosines[:, start:], -np.inf)
        found.append(np.argpartition(cosines, -k)[:, -k:].copy())
    return np.concatenate(found)


def neighbour_map(unit: np.ndarray, steps: int = 300) -> np.ndarray:
    """Places (V, 2) at which near neighbours stay near. Long distances mean little.

    This is negative sampling again, as in LargeVis and UMAP: at each step a word is pulled towards
    its neighbours and pushed away from a few random words. Places are complex numbers, x + iy.
    """
    V, rng = len(unit), np.random.default_rng(0)
    neighbours = nearest(unit, min(8, V - 1))
    start = unit @ main_axes(unit) + rng.normal(0, 1e-3, (V, 2))
    z = ((start - start.mean(axis=0)) / start.std(axis=0) @ [3, 3j]).astype(np.complex64)
    for rate in np.linspace(1, 0.02, steps, dtype=np.float32):
        gap = z[neighbours] - z[:, None]  # (V, k)
        pull = gap / (1 + np.abs(gap) ** 2)
        move = pull.sum(axis=1)
        np.subtract.at(move, neighbours.ravel(), pull.ravel())
        gap = z[:, None] - z[rng.integers(V, size=(V, 16))]
        square = np.abs(gap) ** 2
        move += 4 * (gap / ((0.1 + square) * (1 + square))).sum(axis=1)
        z += 0.4 * rate * move
    return np.stack([z.real, z.imag], axis=1).astype(float)


def fit(places: np.ndarray) -> np.ndarray:
    """Places (..., 2) moved and stretched to whole numbers from 0 to 1000 along each axis."""
    flat = places.reshape(-1, 2)
    spread = np.maximum(np.ptp(flat, axis=0), 1e-9)
    return np.rint(1000 * (places - flat.min(axis=0)) / spread).astype(int)
