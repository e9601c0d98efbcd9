"""Lesson 08: analogies, coverage, and differences that are more than luck."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np
from numpy.linalg import norm

from ..comparing import analogy, answerable, t_statistic
from ..language import Text
from .declaring import Case, Exercise, Mistake, Trial


def _cosines(W: np.ndarray, point: np.ndarray) -> np.ndarray:
    return W @ point / norm(W, axis=1)


def _guess(
    W: np.ndarray,
    *abc: int,
    signs: Sequence[int] = (-1, 1, 1),
    measure: Callable[[np.ndarray, np.ndarray], np.ndarray] = _cosines,
    left_out: Sequence[int] = (0, 1, 2),
    mask: float = -np.inf,
) -> int:
    """`analogy`, with each of its decisions open to change."""
    scores = measure(W, np.array(signs) @ W[list(abc)])
    scores[[abc[i] for i in left_out]] = mask
    return int(scores.argmax())


def _by_columns(W: np.ndarray, a: int, b: int, c: int) -> int:
    return _guess(W / norm(W, axis=0), a, b, c, measure=np.matmul)


def _after_deleting(W: np.ndarray, a: int, b: int, c: int) -> int:
    return int(np.delete(_cosines(W, W[b] - W[a] + W[c]), [a, b, c]).argmax())


def _ranked(W: np.ndarray, a: int, b: int, c: int, place: int) -> int:
    return int(np.argsort(-_cosines(W, W[b] - W[a] + W[c]))[place])


# In each case a, b and c are equally long, so it makes no difference whether they are scaled first.
TABLES = [
    ([[5, 0], [4, 3], [1, 2], [3, 4], [-6, 8]], (0, 1, 3)),
    ([[3, 4], [-3, 1], [5, 0], [2, 1], [3, -4]], (2, 0, 4)),
    ([[2, -1, -2], [1, 6, 0], [-1, -2, -2], [3, -1, 6], [-2, -2, -1]], (2, 0, 4)),
    ([[0, 0, 3], [2, 2, 1], [1, -4, -2], [-1, 2, 2], [-2, -3, 1]], (3, 1, 0)),
    ([[-2, 3, 3], [-2, 1, -2], [-2, 2, -1], [1, 2, -2], [-5, -2, -4]], (1, 3, 2)),
    ([[1, 2, -2], [0, -2, -2], [2, 1, 2], [5, -6, 6], [-2, 1, -2]], (2, 4, 0)),
    ([[-2, -1, -2], [-5, 4, -6], [-2, -1, 2], [-2, 0, -2], [1, -2, 3], [-2, -2, 1]], (5, 0, 2)),
    (
        [[5, 3, 1], [2, -1, -2], [4, -3, 4], [-2, -2, 1], [1, -3, 0], [1, -3, -4], [-1, 2, 2]],
        (1, 6, 3),
    ),
    (
        [[0, 0, -3], [1, -1, 5], [6, -3, 5], [-2, 2, 1], [5, 1, 5], [-2, 1, -2], [4, -4, -2]],
        (0, 5, 3),
    ),
    (
        [[-1, -2, 2], [-3, 5, -3], [3, 0, 0], [2, -5, 6], [0, 4, -2], [-2, -2, 1], [1, -2, 2]],
        (2, 6, 5),
    ),
]

ANALOGY = Exercise(
    analogy,
    cases=[Case(np.array(W, float), *abc) for W, abc in TABLES],
    hints=[
        Text(
            "Divide every row by its length, and a dot product with a row ranks as a cosine does. "
            "`np.linalg.norm(W, axis=1, keepdims=True)` has the shape `(V, 1)`.",
            "各行をその長さで割っておけば、内積の順位がコサイン類似度の順位になります。"
            "`np.linalg.norm(W, axis=1, keepdims=True)` の形状は `(V, 1)` です。",
        ),
        Text(
            "`unit @ (unit[b] - unit[a] + unit[c])` scores every word at once.",
            "`unit @ (unit[b] - unit[a] + unit[c])` で、全単語のスコアがまとめて求まります。",
        ),
        Text(
            "Set the scores of `a`, `b` and `c` to `-np.inf`, and take the `argmax`.",
            "`a`、`b`、`c` のスコアを `-np.inf` にしてから、`argmax` を取ります。",
        ),
    ],
    mistakes=[
        Mistake(
            "inputs-not-excluded",
            "You answer with one of the question's own words, as they often lie nearest. "
            "Where are `a`, `b` and `c` taken out of the running?",
            "問題に使った単語そのものを答えています。この 3 語は、よく 1 位になります。"
            "`a`、`b`、`c` は、どこで候補から外していますか？",
            like=partial(_guess, left_out=()),
        ),
        Mistake(
            "some-inputs-not-excluded",
            "You leave out some of the question's words, but another can still win. "
            "Are all three of `a`, `b` and `c` ruled out?",
            "問題に使った単語の一部は外していますが、残りが答えになることがあります。"
            "`a`、`b`、`c` の 3 つとも外していますか？",
            like=[partial(_guess, left_out=s) for n in (1, 2) for s in combinations(range(3), n)],
        ),
        Mistake(
            "excluded-with-zero",
            "A word of the question wins when all the other words score below zero. "
            "Is the score that you give `a`, `b` and `c` lower than any other can be?",
            "ほかの単語のスコアがすべて負のとき、問題に使った単語が答えになります。"
            "`a`、`b`、`c` に入れた値は、どんなスコアよりも低い値ですか？",
            like=partial(_guess, mask=0),
        ),
        Mistake(
            "offset-reversed",
            "You step from `c` the wrong way, along a - b. "
            "To get from man to king, which do you subtract from which?",
            "`c` から a - b の向きに進んでいて、向きが逆です。"
            "「男」から「父」へ向かう矢印は、どちらからどちらを引いたものですか？",
            like=partial(_guess, signs=(1, -1, 1)),
        ),
        Mistake(
            "wrong-word-subtracted",
            "The point that you search around is not b - a + c. Which one word is subtracted?",
            "探している点が b - a + c になっていません。引くのは、どの 1 語ですか？",
            like=[partial(_guess, signs=s) for s in [(1, 1, -1), (1, 1, 1), (-1, 1, -1)]],
        ),
        Mistake(
            "start-forgotten",
            "You search around the step b - a itself. From which word should that step start?",
            "b - a という矢印そのものの近くを探しています。その矢印は、どの単語から伸ばしますか？",
            like=partial(_guess, signs=(-1, 1, 0)),
        ),
        Mistake(
            "ranked-by-dot",
            "A long vector wins although another points more nearly the right way. "
            "Is each candidate divided by its own length?",
            "向きがもっと近い単語があるのに、長いベクトルが選ばれています。"
            "候補を、それぞれの長さで割っていますか？",
            like=partial(_guess, measure=np.matmul),
        ),
        Mistake(
            "ranked-by-distance",
            "You pick the row at the shortest distance, which depends on the rows' lengths. "
            "Which measure looks at direction alone?",
            "距離がいちばん短い行を選んでいますが、距離はベクトルの長さに左右されます。"
            "向きだけを比べる尺度は何でしたか？",
            like=partial(_guess, measure=lambda W, point: -norm(W - point, axis=1)),
        ),
        Mistake(
            "columns-normalised",
            "You scale the columns to length 1. Along which axis does one word's vector lie?",
            "列の長さを 1 にそろえています。1 つの単語のベクトルは、どの軸に沿って並んでいますか？",
            like=_by_columns,
        ),
        Mistake(
            "farthest-chosen",
            "You pick the least similar word. Is a good cosine high or low, and which end of a "
            "sorted array do you take?",
            "いちばん似ていない単語を選んでいます。似ているほど、コサイン類似度は高いでしょうか、"
            "低いでしょうか？ 並べ替えた配列の、どちらの端を取っていますか？",
            like=[
                partial(_guess, signs=(1, -1, -1)),
                partial(_guess, signs=(1, -1, -1), left_out=()),
            ],
        ),
        Mistake(
            "ids-shifted",
            "You find the right word, but return its place in a list from which rows were "
            "removed. What was its row in `W`?",
            "単語は正しく選べていますが、行を取り除いた後の位置を返しています。"
            "その単語は、元の `W` では何行目でしたか？",
            like=_after_deleting,
        ),
        Mistake(
            "fixed-place",
            "You skip a fixed number of the best words. "
            "Are the question's own words always the ones at the top?",
            "上位の単語を、決まった数だけ飛ばしています。"
            "上位に来るのは、いつでも問題に使った単語でしょうか？",
            like=[partial(_ranked, place=place) for place in (1, 2, 3)],
        ),
        Mistake(
            "not-an-id",
            "You return a score or a vector, and the answer is a word's id. "
            "What is the difference between `max` and `argmax`?",
            "スコアやベクトルを返していますが、答えは単語の ID です。"
            "`max` と `argmax` は、何が違うのでしたか？",
            when=lambda t: t.got.dtype.kind == "f" and t.got.size > 0,
        ),
    ],
)


def _keeping(test: Callable[[list[bool]], Any]) -> Callable[..., list[Any]]:
    """An `answerable` that decides by `test`, from whether each of the four words is known."""
    return lambda questions, known: [q for q in questions if test([word in known for word in q])]


def _a_number(trial: Trial) -> bool:
    return trial.got.ndim == 0


KNOWN = {"man", "king", "woman", "queen", "boy", "girl"}
ASKED = {
    "fine": ("man", "king", "woman", "queen"),
    "also": ("boy", "girl", "man", "woman"),
    "no a": ("lad", "girl", "man", "woman"),
    "no b": ("boy", "prince", "woman", "queen"),
    "no c": ("man", "woman", "lad", "girl"),
    "no d": ("man", "king", "boy", "prince"),
    "none": ("big", "bigger", "old", "older"),
}

ANSWERABLE = Exercise(
    answerable,
    cases=[
        Case([ASKED[name] for name in names], KNOWN)
        for names in [
            ["fine", "no d"],
            ["no a", "fine", "no b", "no c", "also"],
            ["none", "no b"],
            ["also", "fine", "also"],
        ]
    ],
    hints=[
        Text(
            "Go through the questions, and keep one only if none of its words is missing.",
            "問題を 1 つずつ調べ、足りない単語が 1 つもないものだけを残します。",
        ),
        Text(
            "`all(word in vocabulary for word in question)` tests one question.",
            "1 つの問題は `all(word in vocabulary for word in question)` で調べられます。",
        ),
    ],
    mistakes=[
        Mistake(
            "answer-not-checked",
            "You keep a question whose right answer has no vector. Could the model ever give it?",
            "正解の単語にベクトルがない問題も残しています。その答えをモデルは出せるでしょうか？",
            like=_keeping(lambda known: all(known[:3])),
        ),
        Mistake(
            "any-word-enough",
            "One known word is enough for you to keep a question. How many does it need?",
            "語彙にある単語が 1 つでもあれば、問題を残しています。必要なのは何語ですか？",
            like=_keeping(any),
        ),
        Mistake(
            "one-word-checked",
            "Only one of the four words decides. `a and b in vocabulary` looks up only `b`, and a "
            "loop may overwrite its verdict. Is each word looked up, and does each count?",
            "4 語のうち 1 語だけで判定しています。"
            "`a and b in vocabulary` が調べるのは `b` だけです。"
            "ループで判定を上書きしていることもあります。4 語すべてが判定に効いていますか？",
            like=[_keeping(lambda known: known[0]), _keeping(lambda known: known[-1])],
        ),
        Mistake(
            "skipped-returned",
            "You return the questions that must be skipped. Which way round is your test?",
            "飛ばすほうの問題を返しています。条件が逆になっていませんか？",
            like=_keeping(lambda known: not all(known)),
        ),
        Mistake(
            "kept-once-a-word",
            "A question is added once for each known word. Is your `append` inside the inner loop?",
            "語彙にある単語の数だけ、同じ問題を追加しています。"
            "`append` が内側のループに入っていませんか？",
            like=lambda questions, known: [q for q in questions for word in q if word in known],
        ),
        Mistake(
            "count-returned",
            "You return one number, and the marking needs the questions. What should be collected?",
            "数を 1 つ返していますが、採点には問題そのものが必要です。何を集めればよいでしょうか？",
            when=_a_number,
        ),
    ],
)


def _t(error: Callable[..., float], ddof: int = 1) -> Callable[[np.ndarray, np.ndarray], float]:
    """A `t_statistic` with another standard error, from the two variances and the two sizes."""
    return lambda x, y: (
        (x.mean() - y.mean()) / error(x.var(ddof=ddof), y.var(ddof=ddof), len(x), len(y))
    )


def _either_ddof(*errors: Callable[..., float]) -> list[Callable[..., float]]:
    return [_t(error, ddof) for error in errors for ddof in (1, 0)]


T_STATISTIC = Exercise(
    t_statistic,
    cases=[
        Case(np.array([20.0, 26.0]), np.array([9.0, 17.0])),
        Case(np.array([31.0, 29.0, 36.0]), np.array([35.0, 38.0, 37.0, 42.0, 36.0])),
        Case(np.array([0.52, 0.47, 0.5, 0.55]), np.array([0.4, 0.46, 0.41])),
    ],
    hints=[
        Text(
            "`np.var(scores, ddof=1)` is s². Divide it by the number of scores.",
            "s² は `np.var(scores, ddof=1)` で求まります。これを点数の個数で割ります。",
        ),
        Text(
            "Do that for both sides, add the two, and take one square root. "
            "Divide the difference of the means by it.",
            "両方について同じ計算をして足し、最後に 1 回だけ平方根を取ります。"
            "その値で、平均の差を割ります。",
        ),
    ],
    mistakes=[
        Mistake(
            "divided-by-n",
            "Your variances are too small: NumPy divides by n unless it is told otherwise, and s² "
            "divides by n - 1. What does `ddof` do?",
            "分散が小さすぎます。NumPy は既定では n で割りますが、s² は n - 1 で割った値です。"
            "`ddof` は何を指定する引数でしょうか？",
            like=_t(lambda u, v, m, n: np.sqrt(u / m + v / n), ddof=0),
        ),
        Mistake(
            "runs-not-counted",
            "You divide by the spread of single runs, but a mean of several varies less. "
            "Where does the number of runs come in?",
            "1 回ごとのばらつきで割っていますが、何回かの平均は、それほどばらつきません。"
            "実行した回数は、式のどこに入りますか？",
            like=_either_ddof(lambda u, v, m, n: np.sqrt(u + v)),
        ),
        Mistake(
            "root-missing",
            "You divide by a variance, which is in squared units. Where is the square root?",
            "分散で割っていますが、分散の単位は点数の 2 乗です。平方根はどこで取りますか？",
            like=_either_ddof(lambda u, v, m, n: u / m + v / n),
        ),
        Mistake(
            "errors-added",
            "You add the two standard errors, but it is their squares that add. "
            "Does the root come before the sum, or after it?",
            "2 つの標準誤差をそのまま足していますが、足せるのは 2 乗した値です。"
            "平方根を取るのは、足す前ですか、後ですか？",
            like=_either_ddof(lambda u, v, m, n: np.sqrt(u / m) + np.sqrt(v / n)),
        ),
        Mistake(
            "deviation-not-squared",
            "You put standard deviations under the root. Does the formula have s there, or s²?",
            "平方根の中に標準偏差を入れています。式のその場所にあるのは s ですか、s² ですか？",
            like=_either_ddof(lambda u, v, m, n: np.sqrt(u**0.5 / m + v**0.5 / n)),
        ),
        Mistake(
            "one-side-only",
            "Only one side's spread is in your standard error. Is the other mean known exactly?",
            "標準誤差に、片方のばらつきしか入っていません。"
            "もう一方の平均には誤差がないのでしょうか？",
            like=_either_ddof(lambda u, v, m, n: np.sqrt(u / m), lambda u, v, m, n: np.sqrt(v / n)),
        ),
        Mistake(
            "sizes-assumed-equal",
            "Yours is right only when both sides have the same number of runs. "
            "(Pooling the variances is Student's test, a real variant.) "
            "Is each variance divided by its own number of runs?",
            "両方の実行回数が同じときだけ正しい結果になります（分散をまとめる方法は、"
            "スチューデントの t 検定という別の検定です）。分散を、それぞれの回数で割っていますか？",
            like=[
                _t(lambda u, v, m, n: np.sqrt((u + v) / m)),
                _t(lambda u, v, m, n: np.sqrt((u + v) / n)),
                _t(
                    lambda u, v, m, n: np.sqrt(
                        ((m - 1) * u + (n - 1) * v) / (m + n - 2) * (1 / m + 1 / n)
                    )
                ),
            ],
        ),
        Mistake(
            "sign-lost",
            "Your result is never negative, so it cannot say that a change made things worse. "
            "Do you need the absolute value?",
            "結果が負にならないので、変更で悪くなったことを表せません。絶対値は必要ですか？",
            like=lambda scores, baseline: abs(t_statistic(scores, baseline)),
        ),
    ],
)
