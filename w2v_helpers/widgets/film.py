"""Training as a film: words sort themselves out beside the loss curve (lesson 05)."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike

from ..language import say
from ..plots.canvas import COLOURS, MARKERS, Picture, picture, styled, subplots
from ..plots.maps import main_axes
from ..vectors.search import unit_length
from .inputs import numbers, within, word_list
from .layout import fit, nearest
from .live import LiveFigure


def film_widget(
    snapshots: ArrayLike, losses: ArrayLike, words: Iterable[str], categories: Mapping[str, str]
) -> LiveFigure:
    """Play T `snapshots` (T, V, D) of W_in beside their T `losses`.

    Of the V `words`, those that `categories` names are drawn, coloured by category.
    """
    words = word_list(words)
    if isinstance(snapshots, list):  # perhaps of tensors
        snapshots = [numbers("snapshots[t]", table, len(words), "D") for table in snapshots]
    snapshots = numbers("snapshots", snapshots, "T", len(words), "D")
    losses = numbers("losses", losses, len(snapshots))
    ids = [i for i, word in enumerate(words) if word in categories]
    shown = {categories[words[i]] for i in ids}
    names = [name for name in dict.fromkeys(categories.values()) if name in shown]  # as on a map
    within(len(snapshots), 2, 500, "snapshots", "スナップショット数")
    within(snapshots.shape[2], 2, 1000, "dimensions", "次元数")
    within(len(ids), 2, 300, "words with a category", "カテゴリつきの単語数")
    within(len(names), 1, 16, "categories", "カテゴリ数")

    kinds = np.array([names.index(categories[words[i]]) for i in ids])
    unit = unit_length(snapshots[:, ids])
    # One camera for the whole film, aimed at its last frame. The categories play no part in it.
    places = fit((unit - unit.mean(axis=1, keepdims=True)) @ main_axes(unit[-1]))
    state = {
        "words": [words[i] for i in ids],
        "categories": [str(name) for name in names],
        "kinds": kinds.tolist(),
        "places": places.reshape(len(places), -1).tolist(),
        "losses": losses.round(4).tolist(),
        "sorted": [int((kinds[nearest(frame, 1)[:, 0]] == kinds).sum()) for frame in unit],
    }
    return LiveFigure("film", state, _draw(places, losses, kinds, names))


@styled
def _draw(places: np.ndarray, losses: np.ndarray, kinds: np.ndarray, names: list[str]) -> Picture:
    figure, (before, after, curve) = subplots(8.6, 3.5, ncols=3)
    titles = say("first frame", "最初のコマ"), say("last frame", "最後のコマ")
    for ax, frame, title in zip((before, after), places[[0, -1]], titles, strict=True):
        for kind in range(len(names)):
            colour, marker = COLOURS[kind % 8], MARKERS[(kind + kind // 8) % 8]
            ax.scatter(*frame[kinds == kind].T, color=colour, marker=marker, s=24)
        ax.set(title=title, xticks=[], yticks=[], xlim=(-40, 1040), ylim=(-40, 1040))
    figure.legend(after.collections, names, loc="outside lower center", ncols=6, columnspacing=1)
    curve.plot(losses)
    curve.set(title=say("loss", "損失"), xlabel=say("frame", "コマ"))
    alt = say(
        f"Two maps of {len(kinds)} words, coloured by category, at the start and the end of "
        f"training. The loss goes from {losses[0]:.1f} to {losses[-1]:.1f}.",
        f"カテゴリで色分けした {len(kinds)} 語の、学習の最初と最後の地図。"
        f"損失は {losses[0]:.1f} から {losses[-1]:.1f} になります。",
    )
    return picture(figure, alt)
