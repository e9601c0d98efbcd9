"""A map of thousands of words, to search for neighbours and analogies (lesson 07 on)."""

import base64
import re

import numpy as np

from ..errors import InputError
from ..language import say
from ..plots.canvas import BLUE, GREY, ORANGE, Picture, picture, styled, subplots
from ..vectors import WordVectors
from ..vectors.search import unit_length
from .inputs import within
from .layout import fit, nearest, neighbour_map
from .live import LiveFigure

# The figure opens on the first of these that the vocabulary has: a is to b as c is to what?
OPENINGS = [("man", "king", "woman"), ("日本", "東京", "フランス"), ("男", "王", "女")]
COMMON = 1500  # words
CONTENT_WORD = re.compile(r"[^\W\dぁ-ゞ]{2,}")  # no numbers, and no Japanese particles or endings


def explorer(vectors: WordVectors, max_words: int = 3000) -> LiveFigure:
    """Explore the `max_words` most frequent words. Their vectors are stored in the notebook."""
    if not isinstance(vectors, WordVectors):
        raise InputError(
            "explorer needs the words as well as their vectors: pass WordVectors(words, table).",
            "explorer には単語の一覧も必要です。WordVectors(words, table) を渡してください。",
        )
    within(max_words, 4, 10_000, "words", "単語数")
    ids = np.arange(len(vectors.index_to_key))
    if vectors.counts is not None:
        ids = np.argsort(-np.asarray(vectors.counts, dtype=float), kind="stable")
    ids = ids[:max_words]
    within(len(ids), 4, max_words, "words", "単語数")
    words = [vectors.index_to_key[i] for i in ids]
    unit = unit_length(vectors.vectors[ids])
    within(unit.shape[1], 2, 1024, "dimensions", "次元数")
    places = fit(neighbour_map(unit))

    opening = _opening(words, unit)
    # One byte a number. Each row gets a scale of its own, which a cosine ignores.
    largest = np.abs(unit).max(axis=1, keepdims=True).clip(1e-9)
    small = np.rint(127 * unit / largest).astype(np.int8)
    state = {
        "words": words,
        "vocabulary": len(vectors.index_to_key),
        "vectors": base64.b64encode(small.tobytes()).decode(),
        "places": base64.b64encode(places.astype("<u2").tobytes()).decode(),
        "opening": opening,
    }
    return LiveFigure("explorer", state, _draw(words, unit, places, words.index(opening[1])))


def _opening(words: list[str], unit: np.ndarray) -> list[str]:
    """A famous analogy, if its words are common here. Else a common word with close neighbours."""
    for analogy in OPENINGS:
        if set(analogy) <= set(words[:COMMON]):
            return list(analogy)
    common = range(len(words) // 30, len(words) // 4)  # the very commonest are only grammar
    ids = [i for i in common if CONTENT_WORD.fullmatch(words[i])]
    if len(ids) < 10:
        return words[:3]
    rows = unit[ids]
    near = nearest(rows, 5)
    best = np.vecdot(rows[:, None], rows[near]).mean(axis=1).argmax()
    return [words[ids[i]] for i in (near[best, 0], best, near[best, 1])]


@styled
def _draw(words: list[str], unit: np.ndarray, places: np.ndarray, chosen: int) -> Picture:
    cosines = unit @ unit[chosen]
    near = [i for i in np.argsort(-cosines, kind="stable") if i != chosen][:10]
    figure, (ax, bars) = subplots(8.6, 4, ncols=2, width_ratios=[3, 1])
    ax.scatter(*places.T, s=3, color=GREY, alpha=0.4, linewidths=0)
    ax.scatter(*places[near].T, s=20, color=BLUE)
    ax.scatter(*places[chosen], s=50, color=ORANGE)
    # Name one word in each cell of a coarse grid, starting with the chosen word.
    taken = places[near]  # no other word's name beside a neighbour's dot
    for i in [chosen, *range(len(words) // 30, len(words))]:
        if i == chosen or (np.abs(taken - places[i]) > [170, 75]).any(axis=1).all():
            taken = np.vstack([taken, places[i]])
            size = 13 if i == chosen else 9
            ax.text(places[i, 0], places[i, 1] + 15, words[i][:16], ha="center", size=size)
    ax.set_axis_off()
    bars.bar_label(bars.barh(range(len(near)), cosines[near], color=BLUE), fmt="%.2f", padding=3)
    bars.set_yticks(range(len(near)), [words[i][:16] for i in near])
    word, listed = words[chosen], ", ".join(words[i] for i in near[:3])
    bars.set(title=say(f"nearest to “{word}”", f"「{word}」に近い単語"), xticks=[], xmargin=0.4)
    bars.invert_yaxis()
    alt = say(
        f"A map of {len(words):,} words. The nearest to “{word}” are {listed}.",
        f"{len(words):,} 語の地図。「{word}」に最も近いのは {listed} です。",
    )
    return picture(figure, alt)
