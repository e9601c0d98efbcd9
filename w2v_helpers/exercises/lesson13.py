"""Lesson 13: an axis, a permutation test, and an alignment."""

from collections.abc import Callable
from itertools import combinations
from typing import SupportsFloat

import numpy as np
from numpy.linalg import norm, svd

from ..bias import permutation_test, semantic_axis
from ..change import procrustes
from ..language import Text
from .declaring import Answer, Case, Exercise, Mistake
from .samples import numbers


def _unit(rows: np.ndarray, axis: int | None = -1) -> np.ndarray:
    return rows / norm(rows, axis=axis, keepdims=True)


SEMANTIC_AXIS = Exercise(
    semantic_axis,
    cases=[
        Case(np.array([[3.0, 4.0]]), np.array([[2.0, 0.0]])),
        Case(numbers(2, 4), numbers(3, 4, start=9)),
        Case(numbers(5, 3, start=4), numbers(2, 3, start=30)),
    ],
    hints=[
        Text(
            "There are three steps: scale the rows, subtract the two means, scale the result.",
            "手順は 3 つです。各行の長さをそろえ、平均どうしを引き、結果の長さをそろえます。",
        ),
        Text(
            "`np.linalg.norm(A, axis=1, keepdims=True)` holds each row's length, and "
            "`A.mean(axis=0)` is the mean of the rows.",
            "各行の長さは `np.linalg.norm(A, axis=1, keepdims=True)`、"
            "行の平均は `A.mean(axis=0)` です。",
        ),
    ],
    mistakes=[
        Mistake(
            "poles-swapped",
            "Your axis points from `A` to `B`. Which pole's words should get positive scores?",
            "軸が `A` から `B` へ向いています。スコアが正になるのは、どちらの極の単語でしたか？",
            like=lambda A, B: semantic_axis(B, A),
        ),
        Mistake(
            "rows-not-scaled",
            "A word with a long vector pulls its pole further than the others do. "
            "What should happen to each row before you take the mean?",
            "ベクトルの長い単語ほど、極を強く引っ張っています。平均を取る前に、各行をどうしますか？",
            like=[
                lambda A, B: _unit(A.mean(axis=0) - B.mean(axis=0)),
                lambda A, B: _unit(_unit(A.mean(axis=0)) - _unit(B.mean(axis=0))),
            ],
        ),
        Mistake(
            "axis-not-scaled",
            "The direction is right, but a dot product with it would not be a cosine. "
            "How long should the axis be?",
            "向きは合っていますが、これとの内積はコサインになりません。軸の長さはいくつにしますか？",
            like=lambda A, B: _unit(A).mean(axis=0) - _unit(B).mean(axis=0),
        ),
        Mistake(
            "wrong-lengths",
            "You divide by the length of the whole table, or of its columns. "
            "Along which axis does one word's vector lie?",
            "行列全体の長さか、列の長さで割っています。1 語のベクトルは、どの軸に沿っていますか？",
            like=[
                lambda A, B, n=n: _unit(_unit(A, n).mean(axis=0) - _unit(B, n).mean(axis=0))
                for n in (None, 0)
            ],
        ),
        Mistake(
            "poles-summed",
            "The pole with more words outweighs the other. Do you take their sum, or their mean?",
            "単語の多いほうの極が重くなっています。取っているのは合計ですか？ 平均ですか？",
            like=lambda A, B: _unit(_unit(A).sum(axis=0) - _unit(B).sum(axis=0)),
        ),
    ],
)


def _counting(count: Callable[[np.ndarray, float], SupportsFloat]) -> Answer:
    """A test that makes its result from the gap of every split, and the real gap."""

    def test(x: np.ndarray, y: np.ndarray) -> float:
        scores = np.concatenate([x, y])
        splits = map(list, combinations(range(len(scores)), len(x)))
        gaps = np.array([scores[s].mean() - np.delete(scores, s).mean() for s in splits])
        return float(count(gaps, gaps[0]))

    return test


# The scores are whole numbers, so that no answer's ties depend on rounding.
PERMUTATION_TEST = Exercise(
    permutation_test,
    cases=[
        Case(np.array([5.0, 3.0]), np.array([4.0, 1.0])),
        Case(np.array([7.0, 2.0, 9.0]), np.array([1.0, 6.0, -3.0, 4.0])),
        Case(np.array([2.0, -1.0, 2.0, 5.0]), np.array([2.0, 8.0])),
        Case(np.array([6.0]), np.array([1.0, 3.0, 9.0, 0.0])),
        Case(np.array([1.0, -2.0]), np.array([0.0, 3.0, -1.0])),
    ],
    hints=[
        Text(
            "Put all the scores together. A split chooses `len(x)` of their positions for the "
            "first group, and leaves the rest for the second.",
            "すべてのスコアを 1 列に並べます。そこから `len(x)` 個の位置を選んで 1 つ目の"
            "グループとし、残りを 2 つ目のグループとするのが、1 通りの分け方です。",
        ),
        Text(
            "`combinations(scores, len(x))` from `itertools` gives every first group. The second "
            "group's sum is the total minus the first's.",
            "`itertools` の `combinations(scores, len(x))` で、1 つ目のグループをすべて列挙"
            "できます。2 つ目のグループの合計は、全体の合計から 1 つ目の合計を引いたものです。",
        ),
        Text(
            "Count the splits whose gap is `>=` the real one, and divide by the number of splits.",
            "差が実際の差以上（`>=`）になる分け方を数え、分け方の総数で割ります。",
        ),
    ],
    mistakes=[
        Mistake(
            "ties-left-out",
            "You count only larger gaps, so your p can be 0. Should a split that just equals the "
            "real gap count, as the real split itself does?",
            "実際より大きい差だけを数えているので、p が 0 になりえます。"
            "実際の分け方も「実際の差以上」の 1 通りではありませんか？",
            like=_counting(lambda gaps, real: np.mean(gaps > real)),
        ),
        Mistake(
            "wrong-tail",
            "You count the gaps below the real one. Should a large real gap give a large p, "
            "or a small one?",
            "実際の差を下回るほうを数えています。実際の差が大きいとき、"
            "p は大きくなるべきですか？ 小さくなるべきですか？",
            like=[
                _counting(lambda gaps, real: np.mean(gaps <= real)),
                _counting(lambda gaps, real: np.mean(gaps < real)),
            ],
        ),
        Mistake(
            "two-sided",
            "You ignore the sign of the gaps, which is a two-sided test. "
            "Does a split in which the second group wins count here?",
            "差の符号を無視しています（両側検定）。"
            "ここでは、2 つ目のグループのほうが高い分け方も数えるのでしたか？",
            like=[
                _counting(lambda gaps, real: np.mean(abs(gaps) >= abs(real))),
                _counting(lambda gaps, real: np.mean(abs(gaps) >= real)),
            ],
        ),
        Mistake(
            "count-not-share",
            "This is the number of such splits. What do you divide it by, to get a probability?",
            "これは該当する分け方の個数です。確率にするには、何で割りますか？",
            like=_counting(lambda gaps, real: np.sum(gaps >= real)),
        ),
        Mistake(
            "real-split-twice",
            "Adding 1 suits a random sample of splits. When you try them all, "
            "is the real one not among them already?",
            "1 を足すのは、分け方をランダムに選ぶ場合の補正です。"
            "すべて試すなら、実際の分け方はすでに含まれていませんか？",
            like=_counting(lambda gaps, real: (np.sum(gaps >= real) + 1) / (len(gaps) + 1)),
        ),
        Mistake(
            "gap-returned",
            "This is the real gap itself. What share of all the splits reach it?",
            "これは実際の差そのものです。この差に届く分け方は、全体のどれだけの割合ですか？",
            like=_counting(lambda gaps, real: real),
        ),
    ],
)


def _from_svd(build: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]) -> Answer:
    return lambda A, B: build(*svd(A.T @ B))


PROCRUSTES = Exercise(
    procrustes,
    cases=[
        Case(np.array([[2.0, 0], [0, 1], [1, 1]]), np.array([[0, 2.0], [-1, 0], [-1, 1]])),
        Case(numbers(5, 3), numbers(5, 3, start=17)),
        Case(numbers(7, 4, start=3), numbers(7, 4, start=40)),
    ],
    hints=[
        Text(
            "`A.T @ B` has the shape `(D, D)`. Take its SVD, and leave out the stretching.",
            "`A.T @ B` の形状は `(D, D)` です。これを特異値分解し、伸び縮みの部分を捨てます。",
        ),
        Text(
            "`U, S, Vt = np.linalg.svd(M)` gives three parts. The last is already transposed.",
            "`U, S, Vt = np.linalg.svd(M)` で 3 つに分かれます。3 つ目はすでに転置されています。",
        ),
    ],
    mistakes=[
        Mistake(
            "turned-backwards",
            "Your matrix turns `B` onto `A`. Which of the two is transposed in the product?",
            "`B` を `A` に重ねる行列になっています。積を取るとき、転置するのはどちらですか？",
            like=lambda A, B: procrustes(B, A),
        ),
        Mistake(
            "transposed-twice",
            "You transpose the SVD's last part. Does NumPy return V, or its transpose?",
            "特異値分解の 3 つ目を転置しています。NumPy が返すのは V ですか？ その転置ですか？",
            like=_from_svd(lambda U, S, Vt: U @ Vt.T),
        ),
        Mistake(
            "order-swapped",
            "The two parts are multiplied in the wrong order. Which stands on the left in the SVD?",
            "2 つの行列を掛ける順番が逆です。特異値分解で左側にあるのはどちらですか？",
            like=_from_svd(lambda U, S, Vt: Vt @ U),
        ),
        Mistake(
            "stretching-kept",
            "Your matrix stretches as well as turns, and so changes the cosines between words. "
            "Which part of the SVD does the stretching?",
            "回転だけでなく伸び縮みもするので、単語どうしのコサインが変わってしまいます。"
            "特異値分解のうち、伸び縮みを表すのはどの部分ですか？",
            like=[lambda A, B: A.T @ B, lambda A, B: np.linalg.lstsq(A, B)[0]],
        ),
        Mistake(
            "rotation-applied",
            "You return the turned vectors, `A @ R`. What is the `(D, D)` matrix that turns them?",
            "回転した後のベクトル `A @ R` を返しています。回転を表す `(D, D)` の行列は何ですか？",
            like=lambda A, B: A @ procrustes(A, B),
        ),
    ],
)
