"""A lesson as a deck of slides: one HTML file that works offline.

Here the cells are only grouped into ideas. `templates/deck.js` cuts each idea into slides in the
browser, where the real size of everything is known.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nbformat import NotebookNode

from .pages import cell_html, output_html, render, solution_html, title_of

BEFORE_HEADING = re.compile(r"^(?=<h[123]>)", re.MULTILINE)
IMPORTING = re.compile(r"(from|import) .*|")
CHECKING = re.compile(r"#.*|(check|progress)\(.*|\w+ = use\(.*|")
ONE_CALL = re.compile(r"((from|import) .*\n+)*[\w.]+\(.*(\n[ )].*)*")


@dataclass
class Idea:
    """What belongs on one slide, if it fits: some prose, and the code that follows it."""

    cells: list[str]  # as HTML
    is_solution: bool = False


def deck(cells: Sequence[NotebookNode], language: str) -> str:
    return render("deck.html", language, title=title_of(cells), ideas=ideas(cells))


def ideas(cells: Sequence[NotebookNode]) -> list[Idea]:
    found: list[Idea] = []
    waiting: list[Idea] = []  # a solution follows the check: a bug is first shown, and then set

    def add(html: str, *, starts: bool = False) -> None:
        if starts or not found or found[-1].is_solution:
            found.append(Idea([]))
        found[-1].cells.append(html)

    for i, cell in enumerate(cells):
        if cell.cell_type == "markdown":
            for part in filter(None, BEFORE_HEADING.split(cell_html(cell))):
                add(part, starts=True)
        elif solution := solution_html(cell):
            add(cell_html(cell))
            waiting.append(Idea([solution], is_solution=True))
        elif _only(IMPORTING, cell):
            continue
        # Nobody can answer on a slide, so a check is shown only where the prose speaks of it.
        elif cells[i - 1].cell_type == "markdown" or not _only(CHECKING, cell):
            add(_on_a_slide(cell))
        if cell.source.startswith("check("):
            found += waiting
            waiting.clear()
    return found + waiting


def _only(line: re.Pattern[str], cell: NotebookNode) -> bool:
    return all(map(line.fullmatch, cell.source.splitlines()))


def _on_a_slide(cell: NotebookNode) -> str:
    """A figure that one call draws stands without that call."""
    outputs = cell.outputs
    only_figures = outputs and all("image/png" in output.get("data", {}) for output in outputs)
    if only_figures and ONE_CALL.fullmatch(cell.source):
        return "".join(map(output_html, outputs))
    return cell_html(cell)
