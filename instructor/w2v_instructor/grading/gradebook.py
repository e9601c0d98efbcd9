"""The marks as tables: for Excel, and as Moodle, Canvas and Gradescope read them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import openpyxl

from w2v_helpers.language import get_language

from .assignment import Assignment
from .results import Result
from .spreadsheets import Row, append_row, remove_stale, write_csv, write_safely, write_workbook


def write_gradebooks(
    assignment: Assignment, results: Sequence[Result], folder: Path, enrolled: Sequence[Result]
) -> None:
    """Platforms get only the `enrolled`, since Moodle refuses a whole file for one stranger."""
    rows = list(_gradebook(assignment, results))
    write_csv(folder / "gradebook.csv", rows, "utf-8-sig")  # else Excel assumes Shift_JIS
    book = openpyxl.Workbook()  # Excel drops the leading zeros of any id in a CSV file
    for row in rows:
        append_row(book.active, row)
    book.active.freeze_panes = "C2"
    write_workbook(folder / "gradebook.xlsx", book)

    # A total that may still change must not reach a student as their grade.
    final = [result for result in enrolled if result.status == "final"]
    title = str(assignment.title)
    moodle = [[r.student.id, r.student.email, r.total] for r in final]
    write_csv(folder / "moodle.csv", [["ID number", "Email address", title], *moodle])
    canvas: list[Row] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", assignment.points],
        *([r.student.name, "", r.student.id, r.student.email, "", r.total] for r in final),
    ]
    write_csv(folder / "canvas.csv", canvas)

    paths = {folder / "gradescope" / r.student.stem / "results.json": r for r in results if r.file}
    remove_stale(folder.glob("gradescope/*/results.json"), paths)
    for path, result in paths.items():
        write_safely(path, json.dumps(_gradescope(assignment, result), indent=1).encode())


def _gradebook(assignment: Assignment, results: Sequence[Result]) -> Iterator[Row]:
    names = [task.name for task in assignment.tasks]
    yield ["id", "name", "total", "out of", "status", *names, "adjustment", "notes", "file"]
    for result in results:
        marks = [result.marks[name].earned if result.marks else None for name in names]
        notes = " / ".join(result.doubts_said(get_language()))
        who = [result.student.id, result.student.name]
        summary = [result.total, assignment.points, result.status]
        yield [*who, *summary, *marks, result.adjustment, notes, result.file]


def _gradescope(assignment: Assignment, result: Result) -> dict[str, Any]:
    tests = [
        {
            "name": task.name,
            "score": mark.earned,
            "max_score": task.points,
            "output": "\n".join(
                filter(None, [*(f.said(result.language) for f in mark.findings), mark.comment])
            ),
        }
        for task in assignment.tasks
        if (mark := result.marks.get(task.name)) and mark.earned is not None
    ]
    return {
        "score": result.total or 0,  # the format needs a number; the output says if it is in doubt
        "output": "\n".join([result.status, *result.doubts_said(result.language, to_student=True)]),
        "visibility": "after_published",  # the feedback shows expected values
        "extra_data": {"status": result.status, "grader": "w2v-instructor"},
        "tests": tests,
    }
