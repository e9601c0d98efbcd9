"""Concept questions. A lesson's are the list `QUESTIONS` in the module `lessonNN` beside this."""

import importlib
import pkgutil
import re

from ...errors import InputError
from ...language import say, width
from ...plots.canvas import BLUE, GREY, INK, Picture, picture, styled, subplots
from ..live import LiveFigure
from .question import Question


def lessons() -> list[str]:
    """The numbers of the lessons that have questions."""
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    return sorted(name.removeprefix("lesson") for name in names if name.startswith("lesson"))


def questions(lesson: str | int) -> list[Question]:
    number = str(lesson).zfill(2)
    if number not in lessons():
        known = ", ".join(lessons())
        raise InputError(
            f"There are no questions for lesson {lesson!r}. These lessons have some: {known}.",
            f"レッスン {lesson!r} の確認問題はありません。問題があるのは {known} です。",
        )
    return importlib.import_module(f"{__name__}.lesson{number}").QUESTIONS


def quiz(lesson: str | int) -> LiveFigure:
    """The questions of a lesson such as "03", one at a time, with a reason for every choice."""
    asked = questions(lesson)
    state = [
        {
            "ask": str(question.ask),
            "choices": [
                {"answer": str(c.answer), "why": str(c.why), "right": c is question.right}
                for c in question.choices
            ],
        }
        for question in asked
    ]
    return LiveFigure("quiz", {"questions": state}, _draw(asked[0], len(asked)))


@styled
def _draw(first: Question, count: int) -> Picture:
    """The first question, without its answer."""
    heading = say(f"Question 1 of {count}", f"確認問題 1 / {count}")
    choices = [f"{k}. {choice.answer}" for k, choice in zip("ABCDEF", first.choices, strict=False)]
    footer = say(
        "Run this cell to answer, and to see the other questions.",
        "このセルを実行すると、解答して次の問題に進めます。",
    )
    paragraphs = [(heading, BLUE), (str(first.ask), INK), *((c, INK) for c in choices)]
    lines, y = [], 0.0
    for paragraph, colour in [*paragraphs, (footer, GREY)]:
        for line in _wrap(paragraph.replace("`", "")):
            lines.append((y := y + 1, line, colour))
        y += 0.4
    figure, ax = subplots(8, 0.26 * y + 0.2)
    for top, line, colour in lines:
        ax.text(0, top, line, color=colour, size=12)
    ax.set_ylim(y, 0)
    ax.set_axis_off()
    return picture(figure, " ".join([f"{heading}:", str(first.ask), *choices]).replace("`", ""))


def _wrap(text: str, most: int = 84) -> list[str]:
    """Lines of at most so many letters. Japanese breaks anywhere."""
    lines = [""]
    for piece in re.findall(r"(?:[!-~]+|.)[、。」）？ ]*", text):
        if width(lines[-1] + piece) > most:
            lines.append("")
        lines[-1] += piece
    return lines
