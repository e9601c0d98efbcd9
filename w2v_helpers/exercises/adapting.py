"""Make a learner's right answer fit wherever the reference solution would."""

import copy
import functools
import inspect
from typing import Any

import numpy as np

from ..language import Text
from .declaring import Answer, Exercise
from .isolation import TimedOut, isolated, limited, namespace_of, rebound
from .values import Kind, conform, is_numeric, plain

TOO_SLOW = Text(
    "Yours is right, but too slow for real text. Can you do the same work on whole arrays, "
    "without visiting or copying the items one at a time?",
    "あなたの解答は正しいのですが、実際のテキストに使うには遅すぎます。"
    "要素を 1 つずつ処理したりコピーしたりせず、配列全体をまとめて計算できないでしょうか？",
)


def adapted(exercise: Exercise, answer: Answer, kind: Kind) -> Answer | Text:
    """The answer with the reference's signature, types and guard, or why it cannot be used."""
    fitted: Any
    if isinstance(answer, type):
        fitted = _subclass(exercise, answer)
    else:
        fitted = _wrapper(exercise, answer, kind)
    if exercise.adapt:
        with isolated():
            fitted = exercise.adapt(fitted)
        if isinstance(fitted, Text):
            return fitted
    if guard := getattr(exercise.reference, "guard", None):
        fitted = guard(fitted)
    fitted._learners = answer
    return fitted


def if_fast_enough(answer: Answer, *large_input: Any) -> Answer | Text:
    """The answer, if it gets through this input within the checker's time limit."""
    try:
        limited(lambda: answer(*large_input))
    except (TimedOut, MemoryError):
        return TOO_SLOW
    return answer


def _in_order(signature: inspect.Signature, args: Any, kwargs: Any) -> tuple[Any, ...]:
    """The arguments by position, since a learner may have renamed the parameters."""
    bound = signature.bind(*args, **kwargs)
    bound.apply_defaults()
    return bound.args


def _wrapper(exercise: Exercise, answer: Answer, kind: Kind) -> Answer:
    signature, notebook = inspect.signature(exercise.reference), namespace_of(answer)
    calls = [case.args for case in exercise.cases if not case.run]
    arrays = {i: a for args in calls for i, a in enumerate(args) if isinstance(a, np.ndarray)}
    with isolated():
        model = exercise.reference(*copy.deepcopy(calls[0])) if calls else None

    @functools.wraps(answer)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        given = list(_in_order(signature, args, kwargs))
        for i, checked_with in arrays.items():
            array = given[i] if is_numeric(given[i]) else plain(given[i])
            if is_numeric(array):
                floats = checked_with.dtype.kind == "f" and array.dtype.kind != "f"
                given[i] = kind(array.astype(float) if floats else array)
        with rebound(notebook, exercise.name, answer):  # a recursive answer calls itself
            return conform(answer(*given), model)

    wrapper.__signature__ = signature  # type: ignore[attr-defined]
    return wrapper


def _subclass(exercise: Exercise, answer: Any) -> Answer:
    signature, notebook = inspect.signature(exercise.reference), namespace_of(answer)

    def __init__(self: object, *args: Any, **kwargs: Any) -> None:
        # The notebook's name now means this subclass, which would derail super(Name, self).
        with rebound(notebook, exercise.name, answer):
            answer.__init__(self, *_in_order(signature, args, kwargs))

    members = {"__init__": __init__, "__module__": answer.__module__, "__doc__": answer.__doc__}
    return type(answer)(answer.__name__, (answer,), members)
