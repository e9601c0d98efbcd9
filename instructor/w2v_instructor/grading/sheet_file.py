"""The marking sheet as a workbook. Rows are only ever added, so nothing typed into it is lost."""

from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter

from w2v_helpers.corpora.sheets import heading, read_table
from w2v_helpers.errors import InputError
from w2v_helpers.language import say

from .assignment import Assignment
from .spreadsheets import append_row, write_workbook
from .tasks import Written

SHEET = "marking.xlsx"
REVIEW, ADJUSTMENT = "review", "adjustment"
WIDTHS = {"question": 16, "id": 12, "name": 16, "answer": 90, "mark": 7, "out of": 7}
WIDTHS |= {"comment": 40, "key": 16}


def read_rows(path: Path) -> list[dict[str, str]]:
    """A formula's result is stored only by a spreadsheet, and our adding rows drops it."""
    if not path.exists():
        return []
    rows = read_table(path, columns=["key", "mark"])
    sheet, header = _marks_in(openpyxl.load_workbook(path))
    results = openpyxl.load_workbook(path, data_only=True)[sheet.title]
    for cell in sheet[get_column_letter(header.index("mark") + 1)]:
        result = results[cell.coordinate]
        if cell.data_type == "f" and result.value is None and result.data_type == "n":
            where = f"{SHEET}, {cell.coordinate}"
            raise InputError(
                f"{where}: this formula has no stored result. Open the file in a spreadsheet, "
                "save it, and run this again.",
                f"{where}: 数式の計算結果が保存されていません。表計算ソフトで開いて保存してから、"
                "もう一度実行してください。",
            )
    return rows


def add_rows(assignment: Assignment, rows: list[dict[str, Any]], path: Path) -> None:
    book = openpyxl.load_workbook(path) if path.exists() else _new_workbook(assignment)
    sheet, header = _marks_in(book)
    for row in rows:
        append_row(sheet, [row.get(column) for column in header], wrap=True)
    write_workbook(path, book)


def _marks_in(book: Any) -> tuple[Any, list[str]]:
    """The sheet of marks, and its header. A marker may have moved the columns, or added some."""
    headers = ((s, [heading(str(c)) for c in r]) for s in book for r in s.values)
    return next((s, h) for s, h in headers if {"key", "mark"} <= set(h))


def _new_workbook(assignment: Assignment) -> Any:
    book = openpyxl.Workbook()
    sheet, guide = book.active, book.create_sheet(say("rubrics", "採点基準"))
    sheet.title, sheet.freeze_panes = say("answers", "解答"), "A2"
    append_row(sheet, list(WIDTHS))
    for number, width in enumerate(WIDTHS.values(), 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    for task in assignment.of_kind(Written):
        append_row(guide, [task.name, str(task.rubric), str(task.model_answer)], wrap=True)
    how = say(
        "Write the points to add to the total: 0 accepts it, and a negative number takes some off.",
        "合計に加える点数を書きます。0 ならそのまま確定し、負の数なら減点します。",
    )
    append_row(guide, [REVIEW, how], wrap=True)
    how = say(
        "To change anyone's total, add a row with this word, their id and the points to add.",
        "合計点を変えるには、question にこの語、id に学籍番号、mark に加える点数を書いた行を"
        "追加します。",
    )
    append_row(guide, [ADJUSTMENT, how], wrap=True)
    for column, width in zip("ABC", (16, 70, 70), strict=True):
        guide.column_dimensions[column].width = width
    return book
