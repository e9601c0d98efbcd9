"""Compare what an answer gave with the solution and its known mistakes, in the grader's process."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from w2v_helpers.errors import InputError
from w2v_helpers.exercises.values import finite, is_numeric, plain, same
from w2v_helpers.language import Text

from .assignment import Assignment
from .findings import DOUBTFUL, Finding, Mark, finding
from .tasks import ByHand, Code, Function, Mistake, work_out
from .worker import Outcome, decode, encode, observe

Known = Mapping[str, Any]
KEPT_IF_ARGUMENTS_CHANGE = 0.8
KEPT_IF_CARRIED_FORWARD = 0.5


@dataclass(frozen=True)
class Key:
    """What the solution, and each known mistake, gives for the cases of one task."""

    expected: list[Outcome]
    wrong: list[tuple[Mistake, list[Outcome]]]


def make_key(task: Code) -> Key:
    def outcomes(version: Function) -> list[Outcome]:
        found = []
        for case in task.cases:
            try:
                found.append(observe(version, case.args, task.probe))
            except Exception as error:
                found.append({"error": type(error).__name__, "message": str(error)})
        return found

    expected = outcomes(task.solution)
    for case, outcome in zip(task.cases, expected, strict=True):
        if outcome.get("value") is None:
            problem = outcome.get("message", "None")
            raise InputError(
                f"The solution {task.name} fails its case {case.label.en!r}: {problem}",
                f"模範解答 {task.name} が、ケース「{case.label.ja}」で失敗します: {problem}",
            )
    return Key(expected, [(mistake, outcomes(mistake.version)) for mistake in task.mistakes])


def try_solutions(assignment: Assignment) -> None:
    """A solution that fails should be found before handing out, and not after the deadline."""
    for task in assignment.of_kind(Code):
        make_key(task)
    name = "assignment.numbers"
    try:
        known = assignment.draw(Random(0))
        for step in assignment.of_kind(ByHand):
            name = step.name
            known[name] = work_out(step.solution, known)
    except Exception as error:
        raise InputError(f"{name} fails: {error!r}", f"{name} が失敗します: {error!r}") from error


def judge_code(task: Code, key: Key, outcomes: list[Outcome]) -> Mark:
    for outcome in outcomes:
        if outcome.get("error") == "UsedReference":
            return Mark(0, [failure(outcome)])
    failed = _failed(outcomes, key)
    earned = task.points * (1 - len(failed) / len(outcomes))
    known = _known_mistakes(outcomes, key)
    findings: dict[str, Finding] = {}
    for i in sorted(failed):
        found = _general(outcomes[i], key.expected[i])
        if i in known:
            found = Finding(known[i].id, known[i].advice, found.detail)
        label, detail = task.cases[i].label, found.detail
        if found.id not in ("unanswered", "not-found"):
            detail = Text(f"Case: {label.en}. {detail.en}", f"ケース: {label.ja}。{detail.ja}")
        findings.setdefault(found.id, Finding(found.id, found.advice, detail, found.review))
    changed = [
        got.get("changed") and not e["changed"]
        for got, e in zip(outcomes, key.expected, strict=True)
    ]
    if earned and any(changed):
        earned *= KEPT_IF_ARGUMENTS_CHANGE
        findings["changes-argument"] = finding("changes-argument")
    return Mark(round(earned, 2), list(findings.values()))


def judge_by_hand(
    task: ByHand, outcome: Outcome, right: Known, rounded: Known, theirs: Known
) -> Mark:
    """Each mapping has the student's numbers and the earlier answers: the true ones in `right`,
    the student's own in `theirs`, and in `rounded` the student's wherever they were right.
    """
    got = value_of(outcome)

    def gives(step: Function, known: Known) -> bool:
        try:
            with np.errstate(all="ignore"):
                value = np.squeeze(work_out(step, known))
        except Exception:  # an earlier answer may be anything
            return False
        comparable = is_numeric(got) and got.squeeze().shape == value.shape
        return comparable and bool(np.allclose(got.squeeze(), value, rtol=0, atol=task.tolerance))

    if "value" not in outcome:
        return Mark(0, [failure(outcome)])
    if got is None:
        return Mark(0, [finding("unanswered")])
    if isinstance(got, str):
        return Mark(0, [finding("not-a-number", _shown(got))])
    if gives(task.solution, right) or gives(task.solution, rounded):
        return Mark(task.points)
    expected = {"value": encode(right[task.name])}
    detail = _comparison(outcome, expected)
    if gives(task.solution, theirs):
        earned = round(task.points * KEPT_IF_CARRIED_FORWARD, 2)
        return Mark(earned, [finding("carried-forward", detail)])
    for mistake in task.mistakes:
        if gives(mistake.version, right):
            return Mark(0, [Finding(mistake.id, mistake.advice, detail)])
    return Mark(0, [_general(outcome, expected)])


def failure(outcome: Outcome) -> Finding:
    """Why there is no value. A submission can write anything here, so nothing is assumed."""
    error, message = str(outcome.get("error"))[:80], str(outcome.get("message"))[:300]
    message = message.encode(errors="replace").decode()
    if str(outcome.get("stopped")) in DOUBTFUL:
        return finding(outcome["stopped"])
    if "missing" in outcome:
        return finding("not-found")
    match error:
        case "NotImplementedError":
            return finding("unanswered")
        case "UsedReference":
            return finding("reference", message)
        case "SystemExit":
            return finding("exit")
        case "ImportError" | "ModuleNotFoundError" | "FileNotFoundError":
            return finding("import", message)
    return finding("error", f"{error.encode(errors='replace').decode()}: {message}")


def value_of(outcome: Outcome) -> Any:
    try:
        return plain(decode(outcome.get("value")))
    except (ValueError, TypeError, OverflowError, RecursionError):
        return "<?>"


def _failed(outcomes: list[Outcome], key: Key) -> set[int]:
    return {i for i, got in enumerate(outcomes) if not _agree(got, key.expected[i])}


def _known_mistakes(outcomes: list[Outcome], key: Key) -> dict[int, Mistake]:
    """For each failed case that one explains, the mistake that explains most.

    A mistake must give the same wrong value somewhere, and fail no case that the answer passed.
    """
    failed, explanations = _failed(outcomes, key), []
    for mistake, wrong in key.wrong:
        cases = {i for i in failed if _agree(outcomes[i], wrong[i])}
        if cases and _failed(wrong, key) <= failed:
            cases |= {i for i in failed if outcomes[i].get("error") == wrong[i].get("error", "")}
            explanations.append((mistake, cases))
    explanations.sort(key=lambda explanation: -len(explanation[1]))
    return {i: mistake for mistake, cases in reversed(explanations) for i in cases}


def _agree(got: Outcome, expected: Outcome) -> bool:
    return "value" in got and "value" in expected and same(value_of(got), value_of(expected))


def _general(outcome: Outcome, expected: Outcome) -> Finding:
    if "value" not in outcome:
        return failure(outcome)
    got, want = value_of(outcome), value_of(expected)
    if got is None:
        return finding("no-return")
    if _shape(got) != _shape(want):
        mine, right = _shape(got)[:80], _shape(want)
        detail = Text(
            f"Yours: {mine}. Expected: {right}.", f"解答の値: {mine}、期待する値: {right}"
        )
        return finding("wrong-shape", detail)
    lost = not finite(got) and finite(want)
    return finding("not-finite" if lost else "wrong-value", _comparison(outcome, expected))


def _shape(value: Any, depth: int = 2) -> str:
    if isinstance(value, np.ndarray):
        return str(value.shape)
    if isinstance(value, list) and depth:
        return f"[{', '.join(_shape(item, depth - 1) for item in value)}]"
    return type(value).__name__


def _comparison(got: Outcome, expected: Outcome) -> Text:
    mine, right = _shown(value_of(got)), _shown(value_of(expected))
    return Text(f"Yours: {mine}. Expected: {right}.", f"解答の値: {mine}、期待する値: {right}")


def _shown(value: Any) -> str:
    def rounded(array: np.ndarray) -> Any:
        return (np.round(array, 3) + 0 if array.dtype.kind == "f" else array).tolist()

    try:
        with np.errstate(all="ignore"):
            text = json.dumps(value, default=rounded, ensure_ascii=False)
    except (TypeError, RecursionError):
        return "?"
    return text[:160].encode(errors="replace").decode() + "…" * (len(text) > 160)
