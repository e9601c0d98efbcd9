"""Figures for a study: words on an axis, a result against chance, change against a control."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..language import say
from .canvas import BLUE, GREY, INK, ORANGE, RED, SKY, Picture, picture, styled, subplots
from .maps import label_points


@styled
def draw_axis(groups: Sequence[Mapping[str, float]], low: str, high: str) -> Picture:
    """A panel for each group: its words' scores from `low` to `high`, and their mean, dashed."""
    height = 1.2 + 0.26 * max(map(len, groups))
    reach = 1.05 * max(abs(score) for scores in groups for score in scores.values())
    figure, axes = subplots(8, height, ncols=len(groups), sharex=True, squeeze=False)
    for ax, scores in zip(axes[0], groups, strict=True):
        words = sorted(scores, key=scores.__getitem__)
        values = [scores[word] for word in words]
        ax.barh(words, values, 0.65, color=[ORANGE if value > 0 else BLUE for value in values])
        ax.axvline(0, color=INK, linewidth=1)
        mean = ax.axvline(np.mean(values), color=INK, linestyle="--", linewidth=1.2)
        ax.set(xlabel=f"← {low}    {high} →", xlim=(-reach, reach))
        ax.margins(y=0.02)
    figure.legend([mean], [say("the group's mean", "グループの平均")], loc="outside upper center")
    alt = say(
        f"Bars of each word's score on the axis from {low} to {high}.",
        f"{low}から{high}へ向かう軸の上での、各単語のスコアの棒グラフ。",
    )
    return picture(figure, alt)


@styled
def draw_chance(gaps: Mapping[str, tuple[ArrayLike, float]]) -> Picture:
    """For each name, a histogram of the gaps that chance gave, and a line at the real gap."""
    figure, axes = subplots(8, 2.9, ncols=len(gaps), sharex=True, squeeze=False)
    for ax, (name, (chance, real)) in zip(axes[0], gaps.items(), strict=True):
        ax.hist(np.asarray(chance), bins=30, color=SKY, label=say("by chance", "偶然に生じた差"))
        ax.axvline(real, color=RED, label=say("the real gap", "実際の差"))
        ax.set(title=name, yticks=[], xlabel=say("gap", "差"))
        ax.spines["left"].set_visible(False)
    figure.legend(*ax.get_legend_handles_labels(), loc="outside upper center", ncols=2)
    alt = say(
        f"Histograms of gaps that arose by chance, with a line at the real one: {', '.join(gaps)}.",
        f"偶然に生じた差のヒストグラムと、実際の差を示す線: {'、'.join(gaps)}。",
    )
    return picture(figure, alt)


@styled
def draw_change(
    words: Sequence[str], real: np.ndarray, control: np.ndarray, named: Sequence[str]
) -> Picture:
    """Each word's real shift against its shift in the control. The `named` words are labelled."""
    figure, ax = subplots(7, 4.5)
    rows = [words.index(word) for word in named]
    ax.scatter(control, real, s=9, color=SKY, alpha=0.6, linewidths=0)
    ax.scatter(control[rows], real[rows], s=26, color=RED, marker="D")
    ax.axline((0, 0), slope=1, color=GREY, linestyle=":", label=say("the same", "両者が等しい線"))
    ax.set_xlabel(say("shift between the shuffled halves", "シャッフルした 2 組の間のずれ"))
    ax.set_ylabel(say("shift between the real texts", "本物の 2 組の間のずれ"))
    ax.set(xlim=(0, None), ylim=(0, None))
    ax.legend(loc="lower right")
    label_points(ax, {words[i]: np.array([control[i], real[i]]) for i in rows})
    alt = say(
        f"A point for each of {len(words):,} words: its real shift against that in the control.",
        f"{len(words):,} 語の散布図。縦軸は実際のずれ、横軸は対照実験でのずれです。",
    )
    return picture(figure, alt)
