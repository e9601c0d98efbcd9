"""One student's line in the gradebook."""

from dataclasses import dataclass, field

from w2v_helpers.language import Text

from .findings import Finding, Mark, for_student
from .roster import Student

STATUSES = {
    "final": Text("final", "確定"),
    "written to mark": Text("written to mark", "記述の採点待ち"),
    "needs review": Text("needs review", "要確認"),
    "missing": Text("missing", "未提出"),
}


@dataclass
class Result:
    """`marks` is empty when there was nothing to grade, and `findings` are about the whole file."""

    student: Student
    language: str
    file: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    adjustment: float | None = None  # what the instructor added, perhaps 0
    reviewed: bool = False
    comment: str = ""

    @property
    def doubts(self) -> list[tuple[str, Finding]]:
        """What needs a person's eye, each with the name of its task, if it has one."""
        found = [("", finding) for finding in self.findings]
        found += [(name, finding) for name, mark in self.marks.items() for finding in mark.findings]
        return [(name, finding) for name, finding in found if finding.review]

    def doubts_said(self, language: str, *, to_student: bool = False) -> list[str]:
        """Each doubt once, after the names of the tasks that have it."""
        tasks: dict[str, list[str]] = {}
        for name, finding in self.doubts:
            shown = for_student(finding) if to_student else finding
            tasks.setdefault(shown.said(language), []).append(name)
        return [
            f"{', '.join(names)}: {said}" if any(names) else said for said, names in tasks.items()
        ]

    @property
    def notes(self) -> list[str]:
        """What the student is told about the whole file."""
        return list(dict.fromkeys(for_student(f).said(self.language) for f in self.findings))

    @property
    def total(self) -> float | None:
        """The marks so far. Work that could not be graded has none, and not 0."""
        if not self.marks and self.adjustment is None:
            return None
        return round(sum(m.earned or 0 for m in self.marks.values()) + (self.adjustment or 0), 2)

    @property
    def status(self) -> str:
        if not self.file and self.adjustment is None:
            return "missing"
        if self.doubts and not self.reviewed:
            return "needs review"
        waiting = any(mark.earned is None for mark in self.marks.values())
        return "written to mark" if waiting else "final"
