"""The marks that a person gives: for written answers, doubtful cases, and any other reason.

A row's key covers the text that was marked: a changed answer gets a new row, and never inherits a
mark. An adjustment is a row that the marker adds. It has no key, and stays with its student.
"""

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path

from w2v_helpers.errors import InputError
from w2v_helpers.language import get_language, say

from .assignment import Assignment
from .owners import Directory
from .results import Result
from .roster import folded
from .sheet_file import ADJUSTMENT, REVIEW, SHEET, WIDTHS, add_rows, read_rows
from .tasks import Written

Row = dict[str, str]


def merge_sheet(assignment: Assignment, results: Sequence[Result], path: Path) -> list[str]:
    """Put the sheet's marks into the results, and add to the sheet whatever is new.

    Returns the marks that do not count, since what they were given for is not in this run.
    """
    table = read_rows(path)
    rows = {row["key"]: row for row in sorted(table, key=lambda row: bool(row["mark"]))}
    new, keys = [], {""}

    def look_up(result: Result, question: str, marked: str, text: str, out_of: float | None) -> Row:
        student = result.student
        about = "\n".join([folded(student.id).lstrip("0"), question, marked])
        keys.add(key := "k" + hashlib.sha256(about.encode()).hexdigest()[:12])
        if key not in rows:
            row = [question, student.id, student.name, text, None, out_of, "", key]
            new.append(dict(zip(WIDTHS, row, strict=True)))
        return rows.get(key, {})

    for task in assignment.of_kind(Written):
        for result in results:
            if (mark := result.marks.get(task.name)) and mark.answer:
                row = look_up(result, task.name, mark.answer, mark.answer, task.points)
                mark.earned, mark.comment = _mark(row, 0, task.points), row.get("comment", "")
    for result in results:
        if result.doubts:
            automatic = {name: m.earned or 0 for name, m in result.marks.items() if not m.answer}
            so_far = [f"{name} {earned:g}" for name, earned in automatic.items()]
            marked = str([(name, finding.id) for name, finding in result.doubts] + so_far)
            points = say("Automatic marks: {:g}", "自動採点: {:g} 点").format(
                sum(automatic.values())
            )
            text = "\n".join([result.file, points, *result.doubts_said(get_language())])
            row = look_up(result, REVIEW, marked, text, None)
            result.reviewed = bool(row.get("mark"))
            _adjust(result, row, assignment.points)
    for row in table:
        if row["mark"] and row.get("id") and not row["key"]:
            _adjust(_adjusted(row, results), row, assignment.points)
    if new or not path.exists():
        add_rows(assignment, new, path)
    unused = [row for row in table if row["mark"] and row["key"] not in keys]
    return [f"{_where(row)} ({row['mark']})" for row in unused]


def _adjusted(row: Row, results: Sequence[Result]) -> Result:
    """Whose total a row that the marker has added is to change."""
    student = Directory([result.student for result in results]).with_id(row["id"])
    if student is None or folded(row.get("question", "")) != ADJUSTMENT:
        raise InputError(
            f"{SHEET}: {_where(row)}: a row that you add needs the word {ADJUSTMENT} under "
            "question, and the id of a student in the class.",
            f"{SHEET}: {_where(row)}: 追加した行では、question に {ADJUSTMENT}、"
            "id に受講者の学籍番号を書いてください。",
        )
    return next(result for result in results if result.student == student)


def _adjust(result: Result, row: Row, most: float) -> None:
    total = result.total or 0
    if (points := _mark(row, -total, most - total)) is not None:
        result.adjustment = (result.adjustment or 0) + points
    result.comment = f"{result.comment} {row.get('comment', '')}".strip()


def _mark(row: Row, least: float, most: float) -> float | None:
    if not row.get("mark"):
        return None
    try:
        mark = float(row["mark"].replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        mark = math.nan
    if not least - 1e-9 <= mark <= most + 1e-9:
        where = f"{SHEET}: {_where(row)}"
        raise InputError(
            f"{where}: the mark is {row['mark']!r}. Write a number from {least:g} to {most:g}.",
            f"{where}: 点数が {row['mark']!r} です。{least:g}〜{most:g} の数にしてください。",
        )
    return mark


def _where(row: Row) -> str:
    return f"{row.get('question')}, {row.get('id')}"
