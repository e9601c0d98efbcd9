"""The marks of one notebook."""

import re
from collections.abc import Sequence
from typing import Any

from w2v_helpers.language import Text

from .assignment import Assignment
from .findings import Finding, Mark, finding
from .handout import PLACEHOLDER, template
from .inbox import Submission
from .judging import failure, judge_by_hand, judge_code, make_key, value_of
from .program import Statement, needed, statements
from .runner import Runner
from .sandbox import Sandbox
from .tasks import ByHand, Code, Task, Written, work_out


class Marker:
    """Marks any number of notebooks for one assignment, from any number of threads."""

    def __init__(self, assignment: Assignment, sandbox: Sandbox) -> None:
        self.assignment, self.sandbox = assignment, sandbox
        self.keys = {task.name: make_key(task) for task in assignment.of_kind(Code)}
        cells = [cell for language in ("en", "ja") for cell in template(assignment, language)]
        prose = [line for c in cells if c.cell_type == "markdown" for line in c.source.splitlines()]
        # The longest fixed piece of each line that was handed out tells it from a student's own.
        self.handed_out = {line.strip() for line in prose}
        self.pieces = [
            max(PLACEHOLDER.split(line)[::2], key=len) for line in prose if PLACEHOLDER.search(line)
        ]

    def mark(self, file: Submission, numbers: dict[str, Any]) -> dict[str, Mark]:
        program = statements(file.code)
        code, by_hand = self.assignment.of_kind(Code), self.assignment.of_kind(ByHand)
        names = [task.name for task in (*code, *by_hand)]
        lendable = _lendable(code, program)
        with Runner(self.assignment, self.sandbox, program, names) as runner:
            marks = self._by_hand(by_hand, runner, numbers)
            for task in code:
                called = [marks[other.name] for other in lendable[task.name] if other.name in marks]
                # Do not wait a second time for a function that has hung.
                hangs = any(f.id == "time" for mark in called for f in mark.findings)
                marks[task.name] = Mark(0, [finding("time")]) if hangs else self._code(task, runner)
        lost = [task for task in (*code, *by_hand) if marks[task.name].earned != task.points]
        for each in lost:
            self._explain(each, marks[each.name], program, runner)
        for task in code:
            borrowed = [other.name for other in lendable[task.name] if other in lost]
            if task in lost and borrowed:
                marks[task.name] = self._second_chance(task, marks[task.name], program, borrowed)
        for written in self.assignment.of_kind(Written):
            marks[written.name] = self._written(written, program, file)
        return marks

    def _code(self, task: Code, runner: Runner) -> Mark:
        outcomes = [runner.call(task, case) for case in task.cases]
        return judge_code(task, self.keys[task.name], outcomes)

    def _by_hand(
        self, tasks: list[ByHand], runner: Runner, numbers: dict[str, Any]
    ) -> dict[str, Mark]:
        right, rounded, theirs, marks = dict(numbers), dict(numbers), dict(numbers), {}
        for task in tasks:
            right[task.name] = work_out(task.solution, right)
            outcome = runner.value(task.name)
            marks[task.name] = judge_by_hand(task, outcome, right, rounded, theirs)
            theirs[task.name] = value_of(outcome)
            is_right = marks[task.name].earned == task.points
            rounded[task.name] = (theirs if is_right else right)[task.name]
        return marks

    def _second_chance(
        self, task: Code, mark: Mark, program: list[Statement], borrowed: list[str]
    ) -> Mark:
        """Mark it again with the wrong functions that it calls answered by their solutions."""
        with Runner(self.assignment, self.sandbox, program, [task.name], borrowed) as runner:
            again = self._code(task, runner)
        if (again.earned or 0) < (mark.earned or 0) or again == mark:
            return mark
        if again.earned != task.points:
            self._explain(task, again, program, runner)
        again.findings.append(finding("borrowed", ", ".join(borrowed)))
        return again

    def _explain(
        self, task: Task, mark: Mark, program: Sequence[Statement], runner: Runner
    ) -> None:
        """Add what went wrong before the answer was ever called."""
        used = needed(program, [task.name])
        names = {task.name}.union(*(statement.reads for statement in used))
        causes = [_syntax(s.text) for s in program if s.kind == "broken" and s.binds & names]
        for statement in used:
            if statement in runner.failures:
                cause, line = failure(runner.failures[statement]), statement.source.split("\n")[0]
                where = finding("statement", f"{line[:80]} → {cause.detail.en}")
                causes.append(cause if cause.review else where)
        if causes:
            mark.findings = causes[:3] + [f for f in mark.findings if f.id != "not-found"]
        if len({s.source for s in program if task.name in s.binds}) > 1:
            mark.findings.append(finding("twice"))

    def _written(self, task: Written, program: Sequence[Statement], file: Submission) -> Mark:
        """The text is read, not run. If it is not in its string, a marker sees where it may be."""
        found = [s for s in program if task.name in s.binds]
        texts = [s.text for s in found if s.kind == "other" and s.text.strip()]
        if not texts or len(texts) < len(found):
            start = rf"(?m)^{task.name}\s*=\s*r?"
            cells = [cell for cell in file.code if re.search(start, cell)]
            texts = [re.sub(rf'{start}|\A# [\d.]+ \w+$|"""|""', "", cell) for cell in cells]
        if not any(map(str.strip, texts)):
            lines = (line.strip() for cell in file.prose for line in cell.splitlines())
            own = [line for line in lines if line not in self.handed_out]
            texts = ["\n".join(x for x in own if not any(piece in x for piece in self.pieces))]
        answer = "\n\n".join(dict.fromkeys(text.strip() for text in texts)).strip()
        answer = answer.encode(errors="replace").decode()
        return Mark(None, answer=answer) if answer else Mark(0, [finding("unanswered")])


def _syntax(problem: str) -> Finding:
    if re.search(r"character .*U\+(FF|30)\w\w", problem):
        en, ja = "Type code in half-width characters.", "全角文字を半角に直してください。"
        return finding("syntax", Text(f"{en} {problem}", f"{ja}{problem}"))
    return finding("syntax", problem)


def _lendable(tasks: list[Code], program: list[Statement]) -> dict[str, list[Code]]:
    """For each task, the others that its answer calls and whose solutions may stand in.

    Only plain functions can: a model or a gradient cannot cross between processes. Of two that
    call each other only the earlier can, or both would earn marks with neither written.
    """
    calls = {t.name: {n for s in needed(program, [t.name]) for n in s.reads} for t in tasks}
    return {
        task.name: [
            other
            for j, other in enumerate(tasks)
            if other.name in calls[task.name]
            and not other.probe
            and (j < i or task.name not in calls[other.name])
        ]
        for i, task in enumerate(tasks)
    }
