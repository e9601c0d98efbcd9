"""Who is in the class."""

import hashlib
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from w2v_helpers.corpora.sheets import MissingColumns, read_table
from w2v_helpers.errors import InputError
from w2v_helpers.language import LANGUAGES


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    email: str = ""
    language: str = ""

    @property
    def stem(self) -> str:
        """The id as a file name, which cannot leave its folder."""
        stem = re.sub(r"^\.|[^\w.@-]", lambda c: f"%{ord(c[0]):02X}", self.id)
        if len(stem.encode()) > 200:
            return hashlib.sha256(stem.encode()).hexdigest()
        return stem


def folded(text: str) -> str:
    """Text without the differences of case and width that people do not mean."""
    return unicodedata.normalize("NFKC", text).casefold().strip()


def read_roster(path: Path, encoding: str | None = None) -> list[Student]:
    """The students of a table with the columns id and name, and perhaps email and language."""
    students: dict[str, Student] = {}
    for row in _rows(path, encoding):
        id = row["id"]
        name, language = " ".join(row["name"].split()), folded(row.get("language", ""))
        if not 0 < len(id) <= 64:
            raise InputError(
                f"{path.name}: the row of {name!r} needs an id of 1 to 64 characters.",
                f"{path.name}: {name!r} の行には、1〜64 文字の id が必要です。",
            )
        if re.fullmatch(r"\d[.,]\d+E\+\d+", id):
            raise InputError(
                f"{path.name}: a spreadsheet has rounded an id to {id}. Format the column as text.",
                f"{path.name}: id が {id} に丸められています。列の書式を文字列にしてください。",
            )
        if other := students.get(folded(id)):
            raise InputError(
                f"{path.name}: {other.name!r} and {name!r} have the same id, {id}.",
                f"{path.name}: {other.name!r} と {name!r} の id がどちらも {id} です。",
            )
        if language not in ("", *LANGUAGES):
            raise InputError(
                f"{path.name}: the language of {id} is {language!r}. Write en or ja, or nothing.",
                f"{path.name}: {id} の language が {language!r} です。en、ja、空欄のどれかに"
                "してください。",
            )
        students[folded(id)] = Student(id, name, row.get("email", ""), language)
    if not students:
        raise InputError(f"{path.name} lists no students.", f"{path.name} に学生がいません。")
    return list(students.values())


def _rows(path: Path, encoding: str | None) -> list[dict[str, str]]:
    try:
        return read_table(path, columns=["id", "name"], encoding=encoding)
    except MissingColumns:
        for id in ("学籍番号", "学生番号"):
            with suppress(MissingColumns):
                rows = read_table(path, columns=[id, "氏名"], encoding=encoding)
                names = {"id": id, "name": "氏名", "email": "メールアドレス"}
                return [row | {k: row[v] for k, v in names.items() if v in row} for row in rows]
        raise
