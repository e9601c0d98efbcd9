"""A benchmark's result, and how it looks in a terminal and in a notebook."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

from ..language import say, width

Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


@dataclass(frozen=True, repr=False)
class Score:
    """A score over the `covered` of `total` items whose words all have vectors; NaN if too few."""

    name: str
    score: float
    interval: tuple[float, float]  # 95%
    covered: int
    total: int

    @property
    def coverage(self) -> float:
        return self.covered / self.total

    def __repr__(self) -> str:
        return text_table(self._rows())

    def _repr_html_(self) -> str:
        def row(cells: Sequence[str], tag: str) -> str:
            sides = ["left"] + ["right"] * (len(cells) - 1)
            return "".join(
                f'<{tag} style="text-align:{side}">{html.escape(cell)}</{tag}>'
                for cell, side in zip(cells, sides, strict=True)
            )

        header, *sections, total = self._rows()
        body = "".join(f"<tr>{row(cells, 'td')}</tr>" for cells in sections)
        return (
            f'<table class="tex2jax_ignore mathjax_ignore"><thead><tr>{row(header, "th")}</tr>'
            f"</thead><tbody>{body}<tr>{row(total, 'th')}</tr></tbody></table>"
        )

    def _measure(self) -> tuple[str, str]:
        """What the score is called, and its number format."""
        return say("score", "スコア"), ".3f"

    def _parts(self) -> Sequence["Score"]:
        return []

    def _rows(self) -> list[list[str]]:
        measure, form = self._measure()
        rows = [["", measure, say("95% interval", "95% 区間"), say("covered", "カバー率")]]
        parts = self._parts()
        for part in [*parts, self] if len(parts) > 1 else [self]:
            score, low, high = (format(x, form) for x in (part.score, *part.interval))
            known = "nan" not in score
            rows.append(
                [
                    part.name,
                    score if known else "-",
                    say(f"{low} to {high}", f"{low} ～ {high}") if known else "-",
                    f"{part.covered:,} / {part.total:,} ({part.coverage:.0%})",
                ]
            )
        return rows


def text_table(rows: Sequence[Sequence[str]]) -> str:
    """Columns that line up even where Japanese characters take two cells. Names go left."""
    rows = [[cell if cell.isprintable() else repr(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (most - width(cell)) for cell, most in zip(row, widths, strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]))
    return "\n".join(lines)
