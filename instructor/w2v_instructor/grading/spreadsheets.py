"""Writing files that are whole or absent, and cells in which a student's text stays text."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment

from w2v_helpers.replacing import replacing

Row = Sequence[str | float | None]
MAX_TEXT = 32_000  # Excel's cells hold 32,767 characters
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_safely(path: Path, data: bytes) -> None:
    """An interruption leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(data)


@contextmanager
def keeping_edits(paths: Sequence[Path], records: Path) -> Iterator[list[Path]]:
    """Before files are written anew, move aside any that differ from what we last wrote."""
    kept = []
    for path in filter(Path.exists, paths):
        record = records / path.name
        if not record.exists() or record.read_bytes() != path.read_bytes():
            names = (path.with_stem(f"{path.stem}-edited-{n}") for n in itertools.count(1))
            kept.append(path.rename(next(name for name in names if not name.exists())))
    yield kept
    for path in paths:
        write_safely(records / path.name, path.read_bytes())


def remove_stale(found: Iterable[Path], current: Iterable[Path]) -> None:
    """Remove what an earlier run wrote for a student who is gone, and nobody else's file."""
    for path in set(found) - set(current):
        if b"w2v-instructor" in path.read_bytes():
            path.unlink()


def write_csv(path: Path, rows: Iterable[Row], encoding: str = "utf-8") -> None:
    def shown(cell: str | float | None) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:g}"
        cell = NOT_XML.sub("", cell)[:MAX_TEXT]
        return "'" + cell if re.match(r"\s*[=+\-@＝＋－＠]", cell) else cell  # never a formula

    text = io.StringIO()
    csv.writer(text).writerows(map(shown, row) for row in rows)
    write_safely(path, text.getvalue().encode(encoding))


def append_row(sheet: Any, row: Row, *, wrap: bool = False) -> None:
    cells = []
    for value in row:
        is_text = isinstance(value, str)
        cell = Cell(sheet, value=NOT_XML.sub("", str(value))[:MAX_TEXT] if is_text else value)
        if is_text:
            cell.data_type, cell.number_format = "s", "@"  # openpyxl takes "=..." for a formula
        cell.alignment = Alignment(wrap_text=wrap, vertical="top")
        cells.append(cell)
    sheet.append(cells)


def write_workbook(path: Path, book: Any) -> None:
    data = io.BytesIO()
    book.save(data)
    write_safely(path, data.getvalue())
