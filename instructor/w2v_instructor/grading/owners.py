"""Whose file is this? A platform's word beats the file's name, which beats the notebook's own."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import PurePosixPath

from .findings import Finding, finding
from .inbox import Submission
from .roster import Student, folded

# What stands before the student's own file name. Neither platform's numbers are student ids.
MOODLE = re.compile(r"(?:^|/)([^/]+?)_\d+_assignsubmission_")
CANVAS = re.compile(r"(?:^|/)(?!\d+_)([^/_]*)_(?:LATE_|late_)?\d+_\d+_")


@dataclass(frozen=True)
class Ownership:
    """`strength` is 3 for a platform's word, 2 for the file's name, and 1 for the notebook's."""

    student: Student
    strength: int
    doubts: list[Finding]


def sender(path: str) -> tuple[str, str]:
    """Who Moodle or Canvas says that a file came from, if anyone, and the rest of its path."""
    platform = MOODLE.search(path) or CANVAS.search(path)
    return (platform[1], path[platform.end() :]) if platform else ("", path)


class Directory:
    """Finds the students of a roster by id or by name. With no roster, anyone is welcome."""

    def __init__(self, roster: Sequence[Student]) -> None:
        self.roster = roster
        self.ids = {folded(student.id): student for student in roster}
        self.by_id: dict[str, set[Student]] = defaultdict(set)
        self.by_name: dict[str, set[Student]] = defaultdict(set)
        for student in roster:
            if len(student.id) > 2:  # or "assignment 2 (1).ipynb" would be somebody's
                self.by_id[" ".join(_words(student.id))].add(student)
            for order in permutations(_words(student.name)[:5]):
                self.by_name["".join(order)].add(student)

    def owner(self, file: Submission) -> Ownership:
        claimed_id, claimed_name = file.claims("STUDENT_ID"), file.claims("STUDENT_NAME")
        claimed = self.with_id(claimed_id)
        who, rest = sender(file.path)
        named = _found(file.path, self.by_name)  # Google Classroom puts the name in
        numbered = _found(rest, self.by_id, " ")
        if called := self.ids.get(folded(PurePosixPath(rest).stem)):
            numbered = {called}
        evidence = [
            (3, _found(who, self.by_id, " ") or _found(who, self.by_name)),
            (2, (named & numbered) or named or numbered),
            (1, {claimed} if claimed else set()),
        ]
        for strength, candidates in evidence:
            if claimed in candidates:
                return Ownership(claimed, strength, [])
            if len(candidates) == 1:
                whose = f"{claimed_id} {claimed.name}" if claimed else claimed_id
                doubts = [finding("other-id", whose)] if claimed_id else []
                return Ownership(next(iter(candidates)), strength, doubts)
        if claimed_id:
            doubts = [finding("not-on-roster")] if self.roster else []
            return Ownership(Student(claimed_id, claimed_name or who), 1, doubts)
        id = "unknown-" + hashlib.sha256((who or file.path).encode()).hexdigest()[:6]
        return Ownership(Student(id, claimed_name or who), 0, [finding("no-owner")])

    def with_id(self, id: str) -> Student | None:
        """The student with this id, even if a spreadsheet has taken the zeros off either."""
        if not id or folded(id) in self.ids:
            return self.ids.get(folded(id))
        near = [s for key, s in self.ids.items() if key.lstrip("0") == folded(id).lstrip("0")]
        return near[0] if len(near) == 1 else None


def _found(text: str, index: dict[str, set[Student]], joiner: str = "") -> set[Student]:
    """The students under the longest key that is a run of words in the text."""
    words = _words(text)
    runs = [joiner.join(words[i : i + n]) for i in range(len(words)) for n in range(1, 6)]
    keys = {run for run in runs if run in index}
    longest = max(map(len, keys), default=0)
    return {student for key in keys if len(key) == longest for student in index[key]}


def _words(text: str) -> list[str]:
    """Lower-case words without Latin accents or apostrophes, which platforms drop."""
    plain = re.sub("[\u0300-\u036f']", "", unicodedata.normalize("NFKD", folded(text)))
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain))
