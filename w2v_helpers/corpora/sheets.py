"""Tables as people save them: CSV, TSV and Excel, with anything above the header."""

import csv
import datetime
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from os import PathLike
from typing import Any, NamedTuple

from ..errors import InputError
from .files import File, open_files, refuse_past
from .splitting import normalize

EXCEL = (".xlsx", ".xlsm")
TABLES = (".csv", ".tsv", *EXCEL)
MAX_ABOVE_HEADER = 100  # rows
MAX_LINE = 20_000_000  # characters in a row of a table, or in a line of JSON
MAX_COLUMNS = 16_384  # as in Excel
MAX_CELLS = 1_000_000  # that read_table holds at once
MAX_SHEET_CELLS = 20_000_000  # 400,000 rows of 50 columns

Row = tuple[int, list[str]]  # its number, as an editor or Excel shows it, and its cells
# Runs of anything but the variant kanji, such as U+FA10, that NFKC would swap for the usual form.
NOT_A_VARIANT = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")


class Fit(NamedTuple):
    """How well a separator suits a table. The greater is the better."""

    wanted: int  # columns that we need, in the best header
    columns: int  # in that header
    rows_split: int = 0  # counted only where no row has a column that we need


class MissingColumns(InputError):
    """No row names all the columns that we need."""


def no_such_columns(name: str, columns: Sequence[str], seen: Iterable[str]) -> MissingColumns:
    """The error for a table that lacks some of `columns`, and has those `seen`."""
    want, has = ", ".join(columns), ", ".join(repr(s[:30]) for s in islice(seen, 20)) or "-"
    return MissingColumns(
        f"{name} has no header with: {want}. It has: {has}.",
        f"{name} には必要な見出し（{want}）がありません。見つかった見出し: {has}。",
    )


def read_table(
    path: str | PathLike[str], *, columns: Sequence[str], encoding: str | None = None
) -> list[dict[str, str]]:
    """The rows under the header that names all of `columns`, with every column that has a name.

    Keys are in lower case. Keys and cells are strings in NFKC form, with no spaces at the ends.
    Cells keep variant kanji, which people's names depend on.
    """
    table, cells = [], 0
    for file in open_files(path):
        for record in records(file, columns, encoding):
            row = {key: _tidy(cell) for key, cell in record.items()}
            if any(row.values()):
                table.append(row)
                cells += len(row)
            refuse_past(MAX_CELLS, cells, file.name, "cells", "セル")
    return table


def records(file: File, columns: Sequence[str], encoding: str | None) -> Iterator[dict[str, str]]:
    """The rows of every sheet that has `columns`, one at a time, with their cells as they are."""
    wanted, found, seen = set(map(heading, columns)), False, list[str]()
    for rows in _excel(file) if file.suffix in EXCEL else [_csv(file, wanted, encoding)]:
        for _, cells in islice(rows, MAX_ABOVE_HEADER + 1):
            header = list(map(heading, cells))
            if wanted <= set(header):
                found = True
                yield from _under(cells, rows, wanted, file)
                break
            seen = max(seen, list(filter(None, header)), key=len)
    if not found:
        raise no_such_columns(file.name, columns, seen)


def lines_of(file: File, encoding: str | None) -> Iterator[str]:
    """A file's lines, each with its newline."""
    start: list[str] = []  # of a line that has not ended yet
    for text in file.texts(encoding):
        whole, newline, rest = text.rpartition("\n")
        if newline:
            yield from io.StringIO("".join([*start, whole, newline]))
            start = []
        start.append(rest)
        refuse_past(MAX_LINE, sum(map(len, start)), file.name, "characters a line", "文字／行")
    yield "".join(start)


def heading(cell: str) -> str:
    """A column's name, whatever its letter case, width and spacing."""
    return " ".join(normalize(cell).lower().split())


def _under(
    written: list[str], rows: Iterator[Row], wanted: set[str], file: File
) -> Iterator[dict[str, str]]:
    header = list(map(heading, written))
    places: dict[str, int] = {}
    for i, key in enumerate(header):
        if key in places and key in wanted:
            raise InputError(
                f"{file.name} has two columns called {key!r}. Rename one.",
                f"{file.name} には {key!r} という列が 2 つあります。片方の名前を変えてください。",
            )
        if key:
            places[f"{key} ({i + 1})" if key in places else key] = i
    for number, cells in rows:
        if file.suffix not in EXCEL and "".join(cells[len(header) :]).strip():
            raise InputError(
                f"{file.name}, line {number}: there are more cells than headings. "
                'Put a cell that contains the separator between "quotes".',
                f"{file.name} の {number} 行目は、見出しよりセルが多くなっています。"
                '区切り文字を含むセルは " で囲んでください。',
            )
        # Files that were joined together repeat their header.
        if cells and cells != written:
            yield {key: cells[i] if i < len(cells) else "" for key, i in places.items()}


def _tidy(cell: str) -> str:
    """Programs write ="0012" so that Excel keeps the zeros."""
    cell = NOT_A_VARIANT.sub(lambda run: normalize(run[0]), cell).strip()
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell


def _csv(file: File, wanted: set[str], encoding: str | None) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    lines, head, size = lines_of(file, encoding), list[str](), 0
    while size < 1_000_000 and (line := next(lines, "")):
        head.append(line)
        size += len(line)
    separators = "\t,;|" if file.suffix == ".tsv" else ",;\t|"
    separator = max(separators, key=lambda separator: _fit(head, separator, wanted))
    # Under a lone heading, a comma is part of the text.
    alone = _fit(head, separator, wanted) == Fit(len(wanted), columns=1)
    # Excel quotes the cells of a TSV file. Most programs do not, and then " is part of the text.
    plain = separator == "\t" and any(map(_has_bare_quote, head))
    reader = csv.reader(
        chain(head, lines),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if plain else csv.QUOTE_MINIMAL,
        skipinitialspace=not alone,
        strict=True,
    )
    number = 1
    try:
        for cells in reader:
            if not alone:
                refuse_past(MAX_COLUMNS, len(cells), file.name, "columns", "列")
            if cells != ["```"]:  # the end of a table pasted from Markdown
                yield number, [separator.join(cells)] if alone else cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f'{file.name}, line {number}: a cell that starts with " must end with one, '
            f'and a " inside it is written twice ({error}).',
            f'{file.name} の {number} 行目: " で始まるセルは " で閉じ、'
            f'その中の " は 2 つ重ねてください（{error}）。',
        ) from None


def _has_bare_quote(line: str) -> bool:
    """Whether a cell goes on after its closing quote, as in: "Hello," she said."""
    return bool(re.search(r'(?:^|\t)"(?!"*+(?:\t|$))(?:[^"\t]|"")*+"[^\t\n]', line))


def _fit(head: list[str], separator: str, wanted: set[str]) -> Fit:
    top = (line[:20_000] for line in head[: MAX_ABOVE_HEADER + 1])
    best, split = Fit(0, 0), 0
    for cells in csv.reader(top, delimiter=separator, skipinitialspace=True):
        split += len(cells) > 1
        found = len(wanted.intersection(map(heading, cells)))
        if found or not wanted:
            best = max(best, Fit(found, len(cells)))
        if wanted and best.wanted == len(wanted):
            break
    return best if any(best) else Fit(0, 0, split)


def _excel(file: File) -> Iterator[Iterator[Row]]:
    import openpyxl  # takes a fifth of a second

    stream = file.as_zip()
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it skips
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    except Exception as error:  # it has no error class of its own
        raise _bad_workbook(file, error) from None
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield _excel_rows(sheet, file)
    book.close()


def _excel_rows(sheet: Any, file: File) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    cells = 0
    try:
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells += len(row) or 10  # an empty row takes time too
            refuse_past(MAX_SHEET_CELLS, cells, file.name, "cells", "セル")
            yield number, ["" if cell.value is None else _shown(cell) for cell in row]
    except InputError:
        raise
    except Exception as error:
        raise _bad_workbook(file, error) from None


def _shown(cell: Any) -> str:
    """A cell as Excel shows it: the number 12 in the format 0000 is the student id 0012."""
    value = cell.value
    if isinstance(value, str):
        return value.replace("_x000D_", "")  # how Excel stores a carriage return
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if type(value) in (int, float) and float(value).is_integer():
        zeros = cell.number_format if re.fullmatch("0+", cell.number_format) else ""
        return str(int(value)).zfill(len(zeros))
    return str(value)


def _bad_workbook(file: File, error: Exception) -> InputError:
    return InputError(
        f"{file.name} is damaged or is not an Excel workbook: {error}",
        f"{file.name} は壊れているか、Excel のブックではありません: {error}",
    )
