"""Lesson 14: words from their pieces, and attention."""

from collections.abc import Callable

import numpy as np

from ..by_hand import softmax
from ..contextual import attention, pool_pieces
from ..language import Text
from .declaring import Answer, Case, Exercise, Mistake
from .samples import numbers


def _pooling(pool: Callable[[np.ndarray], np.ndarray]) -> Answer:
    return lambda states, owners: [pool(states[owners == i]) for i in range(owners.max() + 1)]


POOL_PIECES = Exercise(
    pool_pieces,
    cases=[
        Case(numbers(5, 3), np.array([-1, 0, 1, 1, -1])),
        Case(numbers(9, 2, start=7), np.array([-1, 0, 0, 0, 1, 2, 2, 3, -1])),
        Case(numbers(4, 5, start=20), np.array([0, 0, 1, 2])),
        Case(numbers(6, 4, start=11), np.array([-1, 0, 0, -1, -1, -1])),
    ],
    hints=[
        Text(
            "The words are numbered from 0 to `owners.max()`. Make one row for each.",
            "単語の番号は 0 から `owners.max()` までです。番号ごとに 1 行ずつ作ります。",
        ),
        Text(
            "`states[owners == 2]` holds the rows of word 2. Take their mean along axis 0.",
            "`states[owners == 2]` で 2 番の単語の行が取り出せます。その平均を軸 0 で取ります。",
        ),
    ],
    mistakes=[
        Mistake(
            "pieces-summed",
            "A word of more pieces gets a longer vector. Do you take their sum, or their mean?",
            "ピースの多い単語ほどベクトルが長くなります。取っているのは合計ですか？ 平均ですか？",
            like=_pooling(lambda rows: rows.sum(axis=0)),
        ),
        Mistake(
            "one-piece-only",
            "Each word gets the vector of just one of its pieces. What becomes of the others?",
            "各単語に、ピース 1 つ分のベクトルしか使っていません。残りのピースはどうしますか？",
            like=[_pooling(lambda rows: rows[0]), _pooling(lambda rows: rows[-1])],
        ),
        Mistake(
            "markers-kept",
            "The pieces of owner -1 have become a word, or part of one. What does -1 stand for?",
            "持ち主が -1 のピースまで、単語として扱っています。-1 は何を表す印でしたか？",
            like=[
                lambda states, owners: pool_pieces(states, owners - owners.min()),
                lambda states, owners: pool_pieces(states, owners % (owners.max() + 1)),
            ],
        ),
        Mistake(
            "last-word-lost",
            "The last word is missing. If the largest owner is 3, how many words are there?",
            "最後の単語が抜けています。番号の最大値が 3 なら、単語はいくつありますか？",
            like=lambda states, owners: pool_pieces(states, owners)[:-1].tolist(),
        ),
        Mistake(
            "dimensions-averaged",
            "Each word has shrunk to one number. Along which axis do its pieces lie?",
            "各単語が 1 つの数になっています。ピースが並んでいるのは、どの軸ですか？",
            like=_pooling(np.mean),
        ),
    ],
)


def _scores(queries: np.ndarray, keys: np.ndarray) -> np.ndarray:
    return queries @ keys.T / np.sqrt(keys.shape[1])


ATTENTION = Exercise(
    attention,
    cases=[
        Case(numbers(2, 4), numbers(3, 4, start=8), numbers(3, 5, start=21)),
        Case(numbers(3, 2, start=5), numbers(3, 2, start=14), numbers(3, 4, start=30)),
        Case(3 * numbers(4, 6, start=2), numbers(5, 6, start=33), numbers(5, 3, start=70)),
    ],
    hints=[
        Text(
            "Follow the shapes: the scores and the weights are `(N, T)`, and the result `(N, E)`.",
            "形状を追いましょう。スコアと重みは `(N, T)`、結果は `(N, E)` です。",
        ),
        Text(
            "`queries @ keys.T` holds every dot product. Divide by `np.sqrt(D)`, take the "
            "`softmax` of each row, and multiply by `values`.",
            "`queries @ keys.T` ですべての内積が求まります。`np.sqrt(D)` で割り、"
            "行ごとに `softmax` を取って、`values` を掛けます。",
        ),
    ],
    mistakes=[
        Mistake(
            "not-scaled",
            "The dot products go into the softmax as they are. What should divide them first?",
            "内積をそのままソフトマックスに渡しています。その前に、何で割るのでしたか？",
            like=lambda q, k, v: softmax(q @ k.T) @ v,
        ),
        Mistake(
            "wrong-scale",
            "You divide the scores by the wrong number. How many terms does each dot product "
            "add up, and do you take the root of that?",
            "スコアを割る数が違います。1 つの内積は何個の項の和ですか？ "
            "その平方根を取っていますか？",
            like=[
                lambda q, k, v: softmax(q @ k.T / k.shape[1]) @ v,
                lambda q, k, v: softmax(q @ k.T / np.sqrt(len(k))) @ v,
                lambda q, k, v: softmax(q @ k.T / np.sqrt(len(q))) @ v,
                lambda q, k, v: softmax(q @ k.T / np.sqrt(v.shape[1])) @ v,
            ],
        ),
        Mistake(
            "scaled-too-late",
            "You divide after the softmax, so the weights no longer add up to 1. "
            "Which comes first?",
            "ソフトマックスの後で割っているため、重みの和が 1 になりません。どちらが先ですか？",
            like=lambda q, k, v: softmax(q @ k.T) / np.sqrt(k.shape[1]) @ v,
        ),
        Mistake(
            "softmax-missing",
            "The scores themselves serve as weights. What makes them positive, with a sum of 1?",
            "スコアをそのまま重みにしています。正で和が 1 の値に直すには、何を使いますか？",
            like=lambda q, k, v: _scores(q, k) @ v,
        ),
        Mistake(
            "wrong-axis",
            "One query's weights do not add up to 1. Along which axis do its scores lie?",
            "クエリ 1 つ分の重みの和が 1 になりません。そのスコアは、どの軸に並んでいますか？",
            like=[
                lambda q, k, v: softmax(_scores(q, k).T).T @ v,
                lambda q, k, v: softmax(_scores(q, k).ravel()).reshape(len(q), -1) @ v,
            ],
        ),
        Mistake(
            "values-unused",
            "The weights are right, but `values` plays no part. What are they weights for?",
            "重みは合っていますが、`values` を使っていません。何に掛けるための重みでしたか？",
            like=[
                lambda q, k, v: softmax(_scores(q, k)),
                lambda q, k, v: softmax(_scores(q, k)) @ k,
            ],
        ),
    ],
)
