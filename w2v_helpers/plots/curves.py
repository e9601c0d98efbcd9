"""Line and bar charts: losses, timings, probabilities."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter
from numpy.typing import ArrayLike

from ..language import Text, say
from .canvas import GREY, MARKERS, Picture, picture, styled, subplots

DASHES = ["-", "--", "-.", ":"]


@styled
def draw_curves(
    curves: Mapping[str, ArrayLike],
    xlabel: str | Text,
    ylabel: str | Text,
    *,
    x: ArrayLike | None = None,
    levels: Mapping[str, float] | None = None,
    log: str = "",
) -> Picture:
    """Named curves over `x` (or 1, 2, ...), with dotted `levels`. `log` is "x", "y" or "xy"."""
    figure, ax = subplots(7, 3.4)
    for i, (name, values) in enumerate(curves.items()):
        ys = np.asarray(values)
        xs = np.arange(1, len(ys) + 1) if x is None else x
        marker = MARKERS[i % len(MARKERS)] if len(ys) <= 12 else ""
        ax.plot(xs, ys, linestyle=DASHES[i % len(DASHES)], marker=marker, label=name)
    for name, level in (levels or {}).items():
        ax.axhline(level, color=GREY, linestyle=":", linewidth=1.5)
        ax.annotate(name, (1.01, level), xycoords=("axes fraction", "data"), va="center")
    if "x" in log:
        ax.set_xscale("log")
        _plain_numbers(ax.xaxis)
    elif x is None:
        ax.xaxis.get_major_locator().set_params(integer=True)
    if "y" in log:
        ax.set_yscale("log")
        _plain_numbers(ax.yaxis)
    ax.set(xlabel=str(xlabel), ylabel=str(ylabel))
    if len(curves) > 1:
        figure.legend(loc="outside upper center", ncols=min(len(curves), 4))
    names = ", ".join(curves)
    alt = say(
        f"Line chart of {ylabel} against {xlabel}: {names}.",
        f"横軸が{xlabel}、縦軸が{ylabel}の折れ線グラフ: {names}。",
    )
    return picture(figure, alt)


@styled
def draw_bars(labels: Sequence[str], bars: Mapping[str, ArrayLike], ylabel: str | Text) -> Picture:
    """One group of bars for each label, with one bar from each named series."""
    figure, ax = subplots(7, 3.2)
    width, places = 0.8 / len(bars), np.arange(len(labels))
    decimals = _decimals(np.concatenate([np.ravel(values) for values in bars.values()]))
    for i, (name, values) in enumerate(bars.items()):
        offset = (i - (len(bars) - 1) / 2) * width
        drawn = ax.bar(places + offset, values, width, label=name)
        if len(labels) * len(bars) <= 14:
            ax.bar_label(drawn, fmt=f"{{:,.{decimals}f}}", fontsize=9, padding=2)
    ax.set_xticks(places, labels)
    ax.set_ylabel(str(ylabel))
    ax.margins(y=0.1)
    if len(bars) > 1:
        figure.legend(loc="outside upper center", ncols=min(len(bars), 4))
    names = ", ".join(labels).replace("\n", " ")
    return picture(
        figure, say(f"Bar chart of {ylabel}: {names}.", f"{ylabel}の棒グラフ: {names}。")
    )


def _decimals(values: np.ndarray) -> int:
    """One precision for a whole chart: three figures for the largest, unless all are whole."""
    if (values % 1 == 0).all():
        return 0
    return max(0, 2 - int(np.floor(np.log10(np.nanmax(np.abs(values))))))


def _short(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _plain_numbers(axis: Axis) -> None:
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1, 3) if high < 1000 * low else (1,)))
    axis.set_major_formatter(FuncFormatter(lambda value, _: _short(value)))
    axis.set_minor_formatter(NullFormatter())
