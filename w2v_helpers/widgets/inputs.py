"""What the figures accept, and what they say about the rest."""

import re
from typing import Any

import numpy as np

from ..corpora.japanese import tokenize_japanese
from ..corpora.splitting import JAPANESE
from ..errors import InputError
from ..guards import some_text
from ..text import tokenize
from ..vectors.word_vectors import in_order


def words_of(text: str) -> list[str]:
    """A sentence's tokens. Japanese goes to the tokeniser, unless it is already spaced."""
    some_text(text)
    spaced = re.search(rf"{JAPANESE.pattern} {JAPANESE.pattern}", text)
    return tokenize_japanese(text) if JAPANESE.search(text) and not spaced else tokenize(text)


def one_of(name: str, value: str, *choices: str) -> None:
    if value not in choices:
        raise InputError(
            f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}.",
            f"{name} は {value!r} ではなく、{' か '.join(map(repr, choices))} にしてください。",
        )


def within(count: int, least: int, most: int, en: str, ja: str) -> None:
    """Refuse a number of things, named by `en` and `ja`, that the figure has no room for."""
    if not least <= count <= most:
        raise InputError(
            f"This figure shows {least:,} to {most:,} {en}, but was given {count:,}.",
            f"この図に表示できる{ja}は {least:,} から {most:,} までですが、{count:,} でした。",
        )


def numbers(name: str, values: Any, *shape: int | str) -> np.ndarray:
    """A list, array or tensor as finite floats. A letter in `shape` stands for any length."""
    wanted = str(shape).replace("'", "")
    try:
        array = np.array(values.tolist() if hasattr(values, "detach") else values, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(
            f"{name} must be an array of numbers, of shape {wanted}.",
            f"{name} には、形状 {wanted} の数値の配列を渡してください。",
        ) from error
    lengths = zip(shape, array.shape, strict=False)
    if array.ndim != len(shape) or any(isinstance(n, int) and n != m for n, m in lengths):
        raise InputError(
            f"{name} must have the shape {wanted}, but its shape is {array.shape}.",
            f"{name} の形状は {wanted} のはずですが、{array.shape} でした。",
        )
    if not np.isfinite(array).all():
        raise InputError(
            f"{name} holds nan or inf. If it comes from training, lower the learning rate.",
            f"{name} に nan か inf があります。学習の結果なら、学習率を下げてください。",
        )
    return array


def word_list(words: Any) -> list[str]:
    """The words in order of id, from a list, `word_to_id` or `id_to_word`."""
    return [str(word) for word in in_order(words)]
