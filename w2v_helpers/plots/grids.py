"""Small matrices drawn as grids of numbers, alone or side by side as an equation."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from ..errors import InputError
from ..language import say, width
from .canvas import INK, ORANGE, SKY, Picture, picture, styled, subplots

CELL = 0.42  # inches; every other length here is in cells
LETTER = 0.2
MOST_CELLS = 40  # along either side


@dataclass(frozen=True)
class Grid:
    """A matrix or a vector with its labels, and the rows or columns to outline."""

    values: ArrayLike
    name: str = ""
    rows: Sequence[str] = ()
    columns: Sequence[str] = ()
    marked_rows: Collection[int] = ()
    marked_columns: Collection[int] = ()

    @property
    def matrix(self) -> np.ndarray:
        return np.atleast_2d(np.asarray(self.values, dtype=float))

    @property
    def caption(self) -> str:
        return self.name and f"{self.name} {np.shape(self.values)}"

    @property
    def margin(self) -> float:
        return _width(self.rows) + 0.2 if len(self.rows) else 0

    @property
    def headroom(self) -> float:
        return 0.8 * _width(self.columns) + 0.3 if len(self.columns) else 0


@styled
def draw_matrix(
    matrix: ArrayLike, rows: Sequence[str] = (), columns: Sequence[str] = (), name: str = ""
) -> Picture:
    """One matrix, with a word beside each row and above each column if you give them."""
    grid = Grid(matrix, name, rows, columns)
    labels, shape = ", ".join(rows), np.shape(matrix)
    alt = say(
        f"A grid of numbers of shape {shape}." + f" Its rows are {labels}" * bool(labels),
        f"形状 {shape} の数値の表。" + f"行は {labels}" * bool(labels),
    )
    return equation([grid], alt)


def equation(parts: Sequence[Grid | str], alt: str) -> Picture:
    """Grids and the signs between them, from left to right."""
    grids = [part for part in parts if isinstance(part, Grid)]
    for grid in grids:
        _refuse_large(grid)
    widths = [
        part.margin + part.matrix.shape[1] if isinstance(part, Grid) else _width([part]) + 1
        for part in parts
    ]
    above = max(len(grid.matrix) / 2 + grid.headroom for grid in grids) + 0.1
    below = max(len(grid.matrix) / 2 for grid in grids) + 1
    figure, ax = subplots((sum(widths) + 2) * CELL, (above + below) * CELL)
    figure.set_layout_engine("none")
    ax.set(xlim=(-0.5, sum(widths) + 1.5), ylim=(below, -above), position=(0, 0, 1, 1))
    ax.axis("off")
    for part, room, right in zip(parts, widths, np.cumsum(widths), strict=True):
        if isinstance(part, Grid):
            _paint(ax, part, right - room + part.margin)
        else:
            ax.text(right - room / 2, 0, part, ha="center", va="center", size=13)
    return picture(figure, alt)


def _paint(ax: Axes, grid: Grid, left: float) -> None:
    """Orange is positive and blue negative; the grid is centred on the line y = 0."""
    height, across = grid.matrix.shape
    top = -height / 2
    largest = np.abs(grid.matrix).max() or 1
    shown = [[f"{round(value, 2):zg}" for value in row] for row in grid.matrix]
    size = 10 if np.char.str_len(shown).max() < 4 else 8.5
    for (i, j), value in np.ndenumerate(grid.matrix):
        tint = to_rgba(ORANGE if value > 0 else SKY, 0.7 * np.sqrt(abs(value) / largest))
        ax.add_patch(Rectangle((left + j, top + i), 1, 1, facecolor=tint, edgecolor="#CCCCCC"))
        ax.text(left + j + 0.5, top + i + 0.53, shown[i][j], ha="center", va="center", size=size)
    for i, label in enumerate(grid.rows):
        ax.text(left - 0.15, top + i + 0.5, label, ha="right", va="center", size=10)
    for j, label in enumerate(grid.columns):
        ax.text(left + j + 0.5, top - 0.15, label, size=10, rotation=50, rotation_mode="anchor")
    for i in grid.marked_rows:
        ax.add_patch(Rectangle((left, top + i), across, 1, fill=False, color=INK, lw=2.2))
    for j in grid.marked_columns:
        ax.add_patch(Rectangle((left + j, top), 1, height, fill=False, color=INK, lw=2.2))
    ax.text(left + across / 2, -top + 0.25, grid.caption, ha="center", va="top")


def _width(labels: Sequence[str]) -> float:
    """About how wide the widest label is."""
    return LETTER * max(map(width, labels))


def _refuse_large(grid: Grid) -> None:
    if (
        grid.matrix.ndim > 2
        or not 1 <= min(grid.matrix.shape) <= max(grid.matrix.shape) <= MOST_CELLS
    ):
        raise InputError(
            f"A grid has 1 to {MOST_CELLS} rows and columns, but this has the shape "
            f"{grid.matrix.shape}. Draw a part of it, such as matrix[:10, :10].",
            f"表にできるのは 1〜{MOST_CELLS} 行・列の行列ですが、形状が {grid.matrix.shape} です。"
            "matrix[:10, :10] のように一部を取り出してください。",
        )
