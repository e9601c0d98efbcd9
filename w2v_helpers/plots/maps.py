"""Word vectors laid flat, as a map."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike

from ..language import say
from ..vectors.search import unit_length
from .canvas import BLUE, COLOURS, GREY, MARKERS, Picture, picture, styled, subplots


def main_axes(vectors: np.ndarray) -> np.ndarray:
    """The two directions (D, 2) along which the vectors (V, D) differ most: PCA."""
    centred = vectors - vectors.mean(axis=0)
    axes = np.linalg.svd(centred, full_matrices=False)[2][:2].T
    skew = ((centred @ axes) ** 3).sum(axis=0)
    return axes * np.where(skew < 0, -1, 1)  # an SVD's signs are arbitrary


def flatten(vectors: ArrayLike) -> np.ndarray:
    """Each vector's direction, along the two main axes: (V, D) to (V, 2)."""
    rows = np.asarray(vectors, dtype=float)
    if rows.shape[1] == 2:
        return rows
    unit = unit_length(rows)
    return (unit - unit.mean(axis=0)) @ main_axes(unit)


@styled
def draw_map(
    vectors: ArrayLike,
    words: Sequence[str],
    categories: Mapping[str, str] | None = None,
    arrows: Sequence[tuple[str, str]] = (),
) -> Picture:
    """A point for each word. With `categories`, only the words in it, coloured by category."""
    keep = [i for i, word in enumerate(words) if categories is None or word in categories]
    points = dict(zip([words[i] for i in keep], flatten(np.asarray(vectors)[keep]), strict=True))
    figure, ax = subplots(8, 5)
    groups = list(dict.fromkeys(categories.values())) if categories else [""]
    for i, group in enumerate(groups):
        members = [xy for word, xy in points.items() if not categories or categories[word] == group]
        colour = COLOURS[i % len(COLOURS)] if categories else BLUE
        x, y = np.reshape(members, (-1, 2)).T
        ax.scatter(x, y, s=30, color=colour, marker=MARKERS[i % len(MARKERS)], label=group)
    for start, end in arrows:
        style = {"arrowstyle": "->", "color": GREY, "shrinkA": 5, "shrinkB": 5, "linewidth": 1.2}
        ax.annotate("", points[end], points[start], arrowprops=style)
    ax.set(xticks=[], yticks=[])
    ax.margins(0.1)
    ax.spines[:].set(visible=True, color="#cccccc")
    if categories:
        figure.legend(loc="outside upper center", ncols=min(len(groups), 6), handletextpad=0)
    label_points(ax, points)
    alt = say(
        f"A map of {len(points)} words, on which similar vectors lie close together.",
        f"{len(points)} 語の地図。似たベクトルほど近くに描かれています。",
    )
    return picture(figure, alt)


def label_points(ax: Axes, points: Mapping[str, np.ndarray]) -> None:
    """Write each word beside its point, at the nearest place where it covers nothing else."""
    ax.figure.figure.draw_without_rendering()
    centres = ax.transData.transform(list(points.values()))
    taken = [Bbox([centre - 3, centre + 3]) for centre in centres]
    angles = np.radians([0, 180, 90, 270, 45, 225, 135, 315])
    directions = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    frame = ax.get_window_extent()
    for (word, point), centre in zip(points.items(), centres, strict=True):
        text = ax.text(point[0], point[1], word, fontsize=10, ha="center", va="center")
        half = np.divide(text.get_window_extent().size, 2)
        # In a crowd, the line to a label may have to cross another label.
        for may_cross, gap, direction in product((False, True), range(5, 120, 9), directions):
            place = centre + direction * (half + gap)
            box = Bbox([place - half, place + half])
            nearest = np.clip(centre, box.min, box.max)
            line = Path([centre, nearest])
            free = frame.count_contains(box.corners()) == 4 and not box.count_overlaps(taken)
            if free and (may_cross or not any(map(line.intersects_bbox, taken[len(points) :]))):
                break
        taken.append(box)
        text.set_position(tuple(ax.transData.inverted().transform(place)))
        if gap > 5:
            edge = ax.transData.inverted().transform(nearest)
            ax.add_artist(Line2D(*zip(point, edge, strict=True), color="#bbbbbb", lw=0.6, zorder=0))
