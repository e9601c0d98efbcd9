"""`train` beside gensim: the same file, settings and threads, timed from the path to the vectors.

Each seed is one run of ours and then one of gensim's. Times are medians, and scores are means.
`python -m benchmarks.training` takes the names of some rows, as the whole can take an hour.
"""

import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gensim.models import Word2Vec

from w2v_helpers import WordVectors, corpus_file, train
from w2v_helpers.evaluation import evaluate_analogies, evaluate_similarity

from .measure import table

COMMON = {"vector_size": 100, "window": 5, "negative": 5, "sample": 1e-4, "alpha": 0.05}
COMMON |= {"min_count": 5, "epochs": 5, "workers": 2}
HS = {"hs": 1, "negative": 0}


@dataclass
class Job:
    """One row of the table."""

    model: str
    corpus: str
    tokens: int | None = None
    changes: dict[str, int] = field(default_factory=dict)
    seeds: Sequence[int] = (1, 2, 3)


JOBS = {
    "skipgram": Job("skipgram", "simplewiki"),
    "cbow": Job("cbow", "simplewiki"),
    "skipgram-hs": Job("skipgram", "simplewiki", None, HS, [1]),
    "cbow-hs": Job("cbow", "simplewiki", None, HS),
}
for model in ("skipgram", "cbow"):
    JOBS |= {
        f"{model}-jawiki": Job(model, "jawiki"),
        f"{model}-aozora": Job(model, "aozora", 2_000_000),
        f"{model}-50d": Job(model, "simplewiki", 2_000_000, {"vector_size": 50}),
        f"{model}-300d": Job(model, "simplewiki", 2_000_000, {"vector_size": 300}),
        f"{model}-1thread": Job(model, "simplewiki", 2_000_000, {"workers": 1}),
    }


def ours(path: Path, model: str, **settings: Any) -> tuple[list[str], Any]:
    vectors = train(path, model=model, progress=False, **settings)
    return vectors.index_to_key, vectors.vectors


def gensim(path: Path, model: str, **settings: Any) -> tuple[list[str], Any]:
    vectors = Word2Vec(corpus_file=str(path), sg=model == "skipgram", **settings).wv
    return vectors.index_to_key, vectors.vectors


def run(name: str, seed: int) -> list[tuple[float, float, float]]:
    """(seconds, analogy accuracy, similarity correlation), for us and for gensim."""
    job, results = JOBS[name], []
    path, settings = corpus_file(job.corpus, job.tokens), COMMON | job.changes
    ours(corpus_file(job.corpus, 50_000), job.model, **settings)  # compile, or load from the cache
    questions, pairs = (
        ("google", "wordsim353") if job.corpus == "simplewiki" else ("japanese", "jwsd")
    )
    for trainer in (ours, gensim):
        start = time.perf_counter()
        result = trainer(path, job.model, seed=seed, **settings)
        seconds, vectors = time.perf_counter() - start, WordVectors(*result)
        analogies = evaluate_analogies(vectors, questions, restrict_vocab=30_000)
        results.append((seconds, analogies.score, evaluate_similarity(vectors, pairs).score))
    return results


def rows(names: Sequence[str]) -> Iterator[list[str]]:
    for name in names:
        job = JOBS[name]
        sides = list(zip(*(run(name, seed) for seed in job.seeds), strict=True))
        seconds = [statistics.median(result[0] for result in side) for side in sides]
        analogies = [statistics.mean(result[1] for result in side) for side in sides]
        similarity = [statistics.mean(result[2] for result in side) for side in sides]
        yield [
            name,
            job.corpus + (f", first {job.tokens // 10**6}M" if job.tokens else ""),
            str(len(job.seeds)),
            "{:.1f} / {:.1f}".format(*seconds),
            f"{seconds[1] / seconds[0]:.1f}x",
            "{:.1%} / {:.1%}".format(*analogies),
            "{:.3f} / {:.3f}".format(*similarity),
        ]


def main(names: Sequence[str] = tuple(JOBS)) -> None:
    print("Each pair of figures is ours / gensim's.\n")
    table(["row", "corpus", "seeds", "seconds", "faster", "analogies", "similarity"], rows(names))


if __name__ == "__main__":
    main(sys.argv[1:] or list(JOBS))
