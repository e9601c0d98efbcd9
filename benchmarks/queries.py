"""Queries beside gensim, on random vectors. Each size gets a process of its own."""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from gensim.models import KeyedVectors

import w2v_helpers as w2v

from .measure import table, timed

# Real vocabularies are not round numbers, and a kernel may be faster on those that are.
SIZES = (7_003, 100), (30_003, 100), (80_003, 100), (19_003, 300), (100_003, 300)


def main() -> None:
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
        columns = list(pool.map(column, SIZES))
    print("Each cell: our milliseconds / gensim's, and how many times as fast ours is.\n")
    header = ["query", *(f"{V:,} × {D}" for V, D in SIZES)]
    table(header, ([name, *(cells[name] for cells in columns)] for name in columns[0]))


def column(size: tuple[int, int]) -> dict[str, str]:
    def shown(seconds: float) -> str:
        return f"{float(f'{1000 * seconds:.2g}'):,g}"

    return {name: f"{shown(a)} / {shown(b)}, {b / a:.1f}x" for name, (a, b) in timings(*size)}


def timings(V: int, D: int) -> Iterator[tuple[str, list[float]]]:
    words = [f"word{i}" for i in range(V)]
    numbers = np.random.default_rng(0).standard_normal((V, D), np.float32)

    def fresh() -> list[Any]:
        theirs = KeyedVectors(D)
        theirs.add_vectors(words, numbers)
        return [w2v.WordVectors(words, numbers), theirs]

    def each(sides: list[Any], job: Callable[[Any], object], repeat: int = 1) -> list[float]:
        seconds = []
        for vectors in sides:
            time.sleep(0.2)  # BLAS's threads spin for a while after the last job
            seconds.append(timed(partial(job, vectors), repeat))
        return seconds

    def median(runs: Iterator[list[float]]) -> list[float]:
        return [statistics.median(side) for side in zip(*runs, strict=True)]

    def neighbours(count: int) -> Callable[[Any], object]:
        return lambda vectors: all(vectors.most_similar(word) for word in words[:count])

    yield "`most_similar`, the first", median(each(fresh(), neighbours(1)) for _ in range(5))
    for count in 10, 25, 100, 1000:
        runs = (each(fresh(), neighbours(count)) for _ in range(5))
        yield f"the first {count:,}", median(runs)

    each(sides := fresh(), neighbours(100))
    later: dict[str, Callable[[Any], object]] = {
        "a later one": lambda v: v.most_similar(words[1]),
        "a later analogy": lambda v: v.most_similar(words[:2], words[2:3]),
        "`similarity`": lambda v: v.similarity(*words[:2]),
        "`doesnt_match`": lambda v: v.doesnt_match(words[:4]),
    }
    for name, job in later.items():
        yield name, median(each(sides, job, 51) for _ in range(5))
