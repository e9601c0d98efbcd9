"""Why marks were lost, or why a person should look: everything that the grader can say."""

from dataclasses import dataclass, field
from typing import Any

from w2v_helpers.language import Text


@dataclass(frozen=True)
class Finding:
    """`detail` is about this student. With `review`, the mark is not final until someone looks."""

    id: str
    advice: Text
    detail: Text = Text("", "")
    review: bool = False

    def said(self, language: str) -> str:
        return f"{getattr(self.advice, language)} {getattr(self.detail, language)}".strip()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Finding":
        return cls(data["id"], Text(**data["advice"]), Text(**data["detail"]), data["review"])


@dataclass
class Mark:
    """`earned` is None while a written answer waits for its marker."""

    earned: float | None
    findings: list[Finding] = field(default_factory=list)
    answer: str = ""  # a written one
    comment: str = ""  # its marker's


CERTAIN = {
    "unanswered": Text("There is no answer.", "解答がありません。"),
    "error": Text("It stopped with an error.", "エラーで止まりました。"),
    "exit": Text(
        "It called exit(). Give the result back with return.",
        "exit() が呼ばれました。結果は return で返してください。",
    ),
    "no-return": Text(
        "It gave None. Return the result: printing it is not enough.",
        "None が返りました。print で表示するのではなく、return で返してください。",
    ),
    "wrong-shape": Text("The result has the wrong shape or type.", "結果の形状か型が違います。"),
    "not-finite": Text(
        "The result has nan or inf in it: look for an overflow, a log of 0 or a division by 0.",
        "結果に nan か inf があります。オーバーフロー、log 0、0 での割り算を確かめてください。",
    ),
    "wrong-value": Text("The value is wrong.", "値が違います。"),
    "changes-argument": Text(
        "It changes an argument in place, as x -= 1 does, which costs a fifth of its marks.",
        "x -= 1 のように引数を書き換えているため、得点の 5 分の 1 を引きました。",
    ),
    "carried-forward": Text(
        "This follows rightly from an earlier wrong answer, and earns half.",
        "前の解答の誤りを引き継いでいますが、この段階の計算は正しいので、配点の半分を与えます。",
    ),
    "borrowed": Text(
        "It was marked with a correct version of what it calls, so one mistake costs marks once:",
        "同じ誤りで二度減点しないよう、次の関数を正しいものに差し替えて採点しました:",
    ),
    "no-file": Text("Nothing was handed in.", "提出がありません。"),
}

DOUBTFUL = {
    "reference": Text(
        "It calls the course's package in place of an answer, which earns nothing:",
        "解答の代わりに教材のパッケージを呼び出しているため、得点になりません:",
    ),
    "not-found": Text(
        "Nothing of this name was found. Was its cell deleted, or the name changed?",
        "この名前の解答が見つかりません。セルを消したり、名前を変えたりしていませんか。",
    ),
    "not-a-number": Text("The answer is text, not numbers:", "解答が数値ではなく文字列です:"),
    "syntax": Text("It has a syntax error.", "構文エラーがあります。"),
    "statement": Text("Code that it depends on failed.", "解答の前提となるコードが失敗しました。"),
    "import": Text(
        "It needs something that the grading machine lacks.",
        "採点環境にないものを必要としています。",
    ),
    "twice": Text(
        "It is answered more than once, and the last answer was marked.",
        "解答が複数あるため、いちばん下のものを採点しました。",
    ),
    "time": Text(
        "It ran past the time limit. Is there a loop that never ends?",
        "制限時間を超えました。終わらないループはありませんか。",
    ),
    "memory": Text("It ran past the memory limit.", "メモリの上限を超えました。"),
    "output": Text(
        "It returned or wrote too much.", "戻り値か、書き出したファイルが大きすぎます。"
    ),
    "processes": Text("It started too many processes.", "起動したプロセスが多すぎます。"),
    "crash": Text("It brought Python down.", "Python が異常終了しました。"),
    "gave-up": Text(
        "It was not run, because this notebook had used up its time.",
        "ノートブック全体の制限時間を使い切ったため、この解答は実行していません。",
    ),
    "no-marks": Text(
        "Nothing in this notebook earned a mark. Is it the right file?",
        "得点になる解答が一つもありません。提出したファイルは合っていますか。",
    ),
    "other-numbers": Text(
        "The notebook does not show that it was handed out with the numbers used for marking. "
        "It may be a classmate's copy, or the secret or the assignment may have changed.",
        "本人に配布したノートブックではない可能性があります。ほかの人のコピーであるか、"
        "配布後にシークレットか課題が変更されたのかもしれません。",
    ),
    "grader": Text("The grader failed on this file:", "このファイルの採点中に問題が起きました:"),
    "unreadable": Text("A file could not be graded.", "採点できないファイルです。"),
    "other-assignment": Text("This is another assignment:", "別の課題のノートブックです:"),
    "other-id": Text("The notebook has another id in it:", "ノートブックの学籍番号が違います:"),
    "no-owner": Text("It is not known whose file this is.", "誰の提出物か分かりません。"),
    "not-on-roster": Text("This id is not on the roster.", "この学籍番号は名簿にありません。"),
    "several-files": Text(
        "More than one notebook was handed in, and one was counted. The others:",
        "ノートブックが複数提出されたため、1 つを採用しました。採用しなかったもの:",
    ),
}


NOT_YOURS = Text(
    "This may not be the notebook that was handed out to you.",
    "あなたに配布したノートブックではない可能性があります。",
)


def for_student(found: Finding) -> Finding:
    """A classmate's id, and talk of the secret, are for the instructor alone."""
    return Finding(found.id, NOT_YOURS) if found.id in ("other-id", "other-numbers") else found


def finding(id: str, detail: Text | str = "") -> Finding:
    """One of the findings above."""
    detail = detail if isinstance(detail, Text) else Text(detail, detail)
    return Finding(id, (CERTAIN | DOUBTFUL)[id], detail, review=id in DOUBTFUL)
