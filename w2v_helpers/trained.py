"""Vectors that several lessons need, trained once and then kept in the cache."""

import hashlib
from pathlib import Path
from typing import Any

from .corpora.downloads import cache_folder
from .corpora.real import corpus_file
from .vectors import WordVectors

SETTINGS = {"sample": 1e-4, "alpha": 0.05, "min_count": 10}


def course_vectors(corpus: str, max_tokens: int | None = None, **settings: Any) -> WordVectors:
    """`train` on one of the course's corpora. The same text, settings and code train only once."""
    text, settings = corpus_file(corpus, max_tokens), SETTINGS | settings
    key = hashlib.sha256(repr((text.name, sorted(settings.items()))).encode())
    for module in _code_that_trains():
        key.update(module.read_bytes())
    path = cache_folder() / "vectors" / f"{corpus}-{key.hexdigest()[:16]}.npz"
    if not path.exists():
        from .fast.trainer import train  # here, so that a cached run does not wait for Numba

        path.parent.mkdir(exist_ok=True)
        train(text, tokenize="spaces", **settings).save(path)
    return WordVectors.load(path)


def _code_that_trains() -> list[Path]:
    package = Path(__file__).parent
    return sorted([*package.glob("fast/*.py"), package / "sampling.py"])
