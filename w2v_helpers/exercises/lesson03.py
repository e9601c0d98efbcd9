"""Lesson 03: softmax, the loss and its gradient."""

from functools import partial
from typing import Any

import numpy as np

from ..by_hand import cbow_gradients, cross_entropy, softmax
from ..language import Text
from .declaring import Case, Exercise, Mistake, Trial
from .recurring import shares
from .samples import numbers, one_hot_rows
from .values import finite, same


def _sums_to_one(trial: Trial, axis: int | None) -> bool:
    return trial.got.shape == trial.wanted.shape and np.allclose(trial.got.sum(axis), 1)


def _exps(scores: np.ndarray, axis: int | None = -1) -> np.ndarray:
    return np.exp(scores - scores.max(axis, keepdims=True))


SOFTMAX = Exercise(
    softmax,
    cases=[
        Case(np.array([1.0, 2.0, 4.0])),
        Case(np.array([[1.0, 2.0, 4.0], [0.5, -1.0, 0.0]])),
        Case(np.array([[1.0, 3.0], [0.5, -1.0]])),  # square, so that a lost axis gives numbers
        Case(numbers(2, 3, 4)),
        Case(np.array([1000.0, 1001.0, -2000.0])),
        Case(np.array([[1000.0, 1001.0, 999.0], [-1000.0, -1002.0, -1001.0]])),
    ],
    hints=[
        Text(
            "Take `np.exp` of the scores, and divide each row by its sum.",
            "スコアの `np.exp` をとり、各行をその行の合計で割ります。",
        ),
        Text(
            "`axis=-1, keepdims=True` sums along the last axis, in a shape that you can divide by.",
            "`axis=-1, keepdims=True` とすると、最後の軸で合計し、割り算できる形状のまま残せます。",
        ),
        Text(
            "First subtract each row's maximum. The result is the same, and nothing overflows.",
            "先に各行の最大値を引いておきます。結果は変わらず、オーバーフローも起きません。",
        ),
    ],
    mistakes=[
        Mistake(
            "global-maximum",
            "One large score is handled, but a row far below the others turns into 0/0. "
            "Whose maximum do you subtract: the whole array's, or each row's?",
            "大きなスコアには対応できていますが、ほかよりずっと小さい行が 0/0 になります。"
            "引いている最大値は、配列全体のものですか？ 各行のものですか？",
            like=lambda scores: shares(_exps(scores, None)),
        ),
        Mistake(
            "exp-overflow",
            "Small scores work, but `exp(1000)` is too large for a float. "
            "What can you subtract from a whole row without changing its probabilities?",
            "小さなスコアなら正しいのですが、`exp(1000)` は浮動小数点数に収まりません。"
            "確率を変えずに、行全体から引ける値は何でしょうか？",
            when=lambda t: (
                t.case.args[0].max() >= 1000
                and (isinstance(t.error, OverflowError) or not finite(t.actual))
            ),
        ),
        Mistake(
            "wrong-axis",
            "Your rows don't sum to 1, but your columns do: you normalised over an axis other "
            "than the last. Which axis holds the vocabulary?",
            "行の合計は 1 になりませんが、列の合計が 1 です。最後の軸とは別の軸で正規化しています。"
            "語彙が並んでいるのは、どの軸ですか？",
            when=lambda t: t.got.ndim > 1 and _sums_to_one(t, 0) and not _sums_to_one(t, -1),
        ),
        Mistake(
            "whole-array-normalised",
            "Your whole array sums to 1, where each row should. Along which axis should you sum?",
            "各行ではなく、配列全体の合計が 1 になっています。どの軸に沿って合計しますか？",
            when=lambda t: t.got.ndim > 1 and _sums_to_one(t, None),
        ),
        Mistake(
            "keepdims-missing",
            "A row's sum or maximum has lost its axis, so it is lined up with the columns instead. "
            "What shape does it have, and what shape does it need?",
            "行ごとの合計（または最大値）の軸が消えたため、行ではなく列に対応づけられています。"
            "今の形状は何で、必要な形状は何でしょうか？",
            like=[
                lambda s: _exps(s) / _exps(s).sum(-1),
                lambda s: _exps(s, None) / _exps(s, None).sum(-1),
                lambda s: shares(np.exp(s - s.max(-1))),
                lambda s: np.exp(s - s.max(-1)) / np.exp(s - s.max(-1)).sum(-1),
            ],
        ),
        Mistake(
            "axis-hard-coded",
            "Your code is right for a table of scores, but not with another number of axes. "
            "How do you name the last axis, however many there are?",
            "2 次元のスコアなら正しいのですが、軸の数が変わると合いません。"
            "軸がいくつあっても「最後の軸」を指すには、どう書きますか？",
            like=lambda s: _exps(s, 1) / _exps(s, 1).sum(1, keepdims=True),
            when=lambda t: t.wanted.ndim != 2,
        ),
        Mistake(
            "maximum-wrong-axis",
            "Your rows sum to 1, but the scores in a row are shifted by different amounts. "
            "Along which axis do you take the maximum?",
            "行の合計は 1 ですが、同じ行のスコアから別々の値を引いています。"
            "最大値は、どの軸に沿ってとっていますか？",
            like=lambda s: shares(_exps(s, 0)),
        ),
        Mistake(
            "exp-missing",
            "You divide the scores themselves by their sum. What first makes them all positive?",
            "スコアをそのまま合計で割っています。その前に、すべてを正の値にする操作は何でしたか？",
            like=[shares, lambda s: shares(s - s.max(-1, keepdims=True))],
        ),
        Mistake(
            "not-normalised",
            "Your values are in the right proportions, but do not sum to 1. "
            "What do you divide by, and is it the sum of these very numbers?",
            "値の比は正しいのですが、合計が 1 になりません。"
            "何で割っていますか？ それは、割られる値そのものの合計ですか？",
            when=lambda t: (
                t.got.shape == t.wanted.shape
                and same(shares(t.got), t.wanted)
                and not _sums_to_one(t, -1)
            ),
        ),
        Mistake(
            "order-reversed",
            "The highest score gets the lowest probability. Which way round is your subtraction?",
            "スコアが高いほど確率が低くなっています。引き算の向きが逆ではありませんか？",
            like=lambda s: softmax(-s),
        ),
        Mistake(
            "divided-by-maximum",
            "You divide the scores by their maximum, which changes the probabilities. "
            "Which other operation leaves them as they are?",
            "スコアを最大値で割っているため、確率が変わってしまいます。"
            "確率を変えない操作は何ですか？",
            like=[lambda s, a=a: softmax(s / s.max(a, keepdims=True)) for a in (-1, None)],
        ),
        Mistake(
            "log-returned",
            "These are the logarithms of the probabilities. How do you get back from a logarithm?",
            "確率の対数が返ってきています。対数から元に戻すには、どうしますか？",
            like=lambda s: np.log(softmax(s)),
        ),
        Mistake(
            "scores-clipped",
            "You avoid overflow by cutting large scores down, "
            "which erases the differences between them. What keeps the differences?",
            "大きなスコアを切り詰めてオーバーフローを避けているため、スコアの差が消えています。"
            "差を保ったまま小さくするには？",
            when=lambda t: t.case.args[0].max() >= 1000 and t.got.flat[0] == t.got.flat[1] > 0,
        ),
    ],
)


def _picked(probs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return probs[np.arange(len(targets)), targets]


CROSS_ENTROPY = Exercise(
    cross_entropy,
    tolerance=3e-4,  # room for a small constant inside the logarithm
    cases=[
        Case(np.array([[0.2, 0.7, 0.1]]), np.array([1])),
        Case(np.array([[0.5, 0.3, 0.2], [0.1, 0.15, 0.75]]), np.array([1, 2])),
        Case(
            np.array([[0.1, 0.2, 0.3, 0.4], [0.6, 0.25, 0.1, 0.05], [0.15, 0.05, 0.45, 0.35]]),
            np.array([3, 0, 3]),
        ),
        Case(np.array([[0.0, 0.4, 0.6], [0.9, 0.1, 0.0]]), np.array([1, 0])),
    ],
    hints=[
        Text(
            "In each row only the target's probability counts. Its loss is minus its logarithm.",
            "各行で使うのはターゲットの確率だけです。その対数にマイナスを付けたものが損失です。",
        ),
        Text(
            "`probs[np.arange(len(targets)), targets]` picks one entry from each row. "
            "Average the N losses.",
            "`probs[np.arange(len(targets)), targets]` で各行から 1 つずつ取り出せます。"
            "N 個の損失を平均します。",
        ),
    ],
    mistakes=[
        Mistake(
            "minus-missing",
            "Your loss is negative. What sign does the logarithm of a probability have?",
            "損失が負になっています。確率の対数は、正と負のどちらですか？",
            like=lambda p, t: -cross_entropy(p, t),
        ),
        Mistake(
            "batch-summed",
            "Your loss is N times too large, so it grows with the batch. Is it a sum or a mean?",
            "損失が N 倍になっていて、バッチが大きいほど増えます。"
            "返すのは合計と平均のどちらですか？",
            like=lambda p, t: cross_entropy(p, t) * len(t),
        ),
        Mistake(
            "wrong-divisor",
            "What you divide by depends on the size of the vocabulary. "
            "How many losses are you averaging?",
            "割る数に語彙数が入っています。平均する損失は、いくつありますか？",
            like=[
                lambda p, t: cross_entropy(p, t) / p.shape[1],
                lambda p, t: cross_entropy(p, t) * len(t) / p.shape[1],
            ],
        ),
        Mistake(
            "wrong-log-base",
            "Your loss is off by the factor between two kinds of logarithm. Which one gives nats?",
            "対数の底が違うため、損失が定数倍ずれています。"
            "単位がナットになるのは、どの対数ですか？",
            like=[lambda p, t, log=log: -log(_picked(p, t)).mean() for log in (np.log2, np.log10)],
        ),
        Mistake(
            "zero-times-log-zero",
            "A word that is not the target has probability 0, and 0 times log 0 is NaN. "
            "Which probabilities do you need the logarithm of?",
            "ターゲット以外の単語の確率が 0 のとき、0 × log 0 が NaN になります。"
            "対数をとる必要があるのは、どの確率ですか？",
            when=lambda t: not t.case.args[0].all() and np.isnan(t.got),
        ),
        Mistake(
            "log-missing",
            "You average the targets' probabilities themselves. What turns one into a loss?",
            "ターゲットの確率をそのまま平均しています。確率を損失に変える関数は何でしたか？",
            like=[
                lambda p, t, a=a, b=b: a + b * _picked(p, t).mean()
                for a, b in [(0, 1), (0, -1), (1, -1)]
            ],
        ),
        Mistake(
            "log-after-mean",
            "You combine the probabilities first and take one logarithm. Which should come first?",
            "確率をまとめてから対数をとっています。対数と平均は、どちらが先でしたか？",
            like=[
                lambda p, t: -np.log(_picked(p, t).mean()),
                lambda p, t: -np.log(_picked(p, t).sum()) / len(t),
            ],
        ),
        Mistake(
            "targets-not-paired",
            "Every row is scored on all the targets. What shape has `probs[:, targets]`, "
            "and how do you pick just one entry from each row?",
            "どの行でも、すべてのターゲットの確率を使っています。`probs[:, targets]` の形状は"
            "何ですか？ 各行から 1 つだけ選ぶには、どうしますか？",
            like=[
                lambda p, t: -np.log(p[:, t]).mean(),
                lambda p, t: -np.log(p[:, t]).sum() / len(t),
            ],
        ),
        Mistake(
            "rows-picked",
            "You use the targets to pick rows. Is a word a row of `probs`, or a column?",
            "ターゲットの ID で行を選んでいます。"
            "単語に対応するのは、`probs` の行と列のどちらですか？",
            like=[
                lambda p, t: -np.log(p[t]).mean(),
                lambda p, t: -np.log(p[t, np.arange(len(t))]).mean(),
            ],
        ),
        Mistake(
            "targets-ignored",
            "Your loss does not depend on the targets. Which probability in each row matters?",
            "損失がターゲットに依存していません。各行で大事なのは、どの単語の確率ですか？",
            like=[
                lambda p, t: -np.log(p).mean(),
                lambda p, t: -np.log(p).sum() / len(p),
                lambda p, t: -np.log(p.max(axis=1)).mean(),
                lambda p, t: -(p * np.log(p)).sum() / len(p),
            ],
        ),
        Mistake(
            "ids-as-one-hot",
            "You multiply by the targets as if they were one-hot, but they are ids. "
            "How can an id pick a probability?",
            "ターゲットを one-hot 表現のつもりで掛けていますが、実際は ID です。"
            "ID を使って確率を選ぶには、どうしますか？",
            like=[
                lambda p, t: -(t * np.log(p)).sum() / len(p),
                lambda p, t: -(t * np.log(p)).mean(),
                lambda p, t: -(t[:, None] * np.log(p)).sum() / len(p),
            ],
        ),
        Mistake(
            "softmax-twice",
            "You apply softmax to what are already probabilities. What does `probs` hold?",
            "すでに確率になっている値に、もう一度ソフトマックスをかけています。"
            "`probs` は何でしたか？",
            like=lambda p, t: cross_entropy(softmax(p), t),
        ),
        Mistake(
            "one-example-counts",
            "Only one example of the batch reaches your loss. "
            "Do you add to a total on each turn, and return only after the last?",
            "バッチのうち 1 つのサンプルしか損失に反映されていません。"
            "毎回合計に足していますか？ return は、すべて終わった後にありますか？",
            like=[
                lambda p, t, i=i, n=n: -np.log(_picked(p, t)[i]) / len(t) ** n
                for i in (0, -1)
                for n in (0, 1)
            ],
        ),
    ],
)


def _gradients(slip: str, x: np.ndarray, t: np.ndarray, W_in: np.ndarray, W_out: np.ndarray) -> Any:
    """The gradients, with one slip on the way."""
    (N, C, V), counts = x.shape, x.sum(axis=1)
    h = counts @ W_in / (1 if slip in ("summed", "summed forwards") else C)
    p = h @ W_out if slip == "scores" else softmax(h @ W_out)
    y = {"no target": 0, "every target": np.isin(np.arange(V), t)}.get(slip, np.eye(V)[t])
    dscores = (p - y) / N
    dh = dscores @ (W_in if slip == "W_in back" else W_out.T) / (1 if slip == "summed" else C)
    dW_in = (counts > 0 if slip == "once a row" else counts).T @ dh
    if slip == "assigned":
        ids, dW_in = x.argmax(axis=2), np.zeros_like(W_in)
        dW_in[ids] = dh[:, None]
    if slip == "once a column":
        dW_in = np.zeros_like(W_in)
        for column in x.argmax(axis=2).T:
            dW_in[column] += dh
    return dW_in, h.T @ dscores


def _scaled(*factors: Any) -> list[Any]:
    """Wrong solutions whose two gradients are the right ones times `factor(N, C)`."""

    def scale(factor: Any, x: np.ndarray, *rest: np.ndarray) -> Any:
        pairs = zip(cbow_gradients(x, *rest), factor(*x.shape[:2]), strict=True)
        return [gradient * by for gradient, by in pairs]

    return [partial(scale, factor) for factor in factors]


def _updated(rate: float, x: np.ndarray, t: np.ndarray, W_in: np.ndarray, W_out: np.ndarray) -> Any:
    dW_in, dW_out = cbow_gradients(x, t, W_in, W_out)
    return W_in - rate * dW_in, W_out - rate * dW_out


def _slips(*slips: str) -> list[Any]:
    return [partial(_gradients, slip) for slip in slips]


CBOW_GRADIENTS = Exercise(
    cbow_gradients,
    returns=("dW_in", "dW_out"),
    cases=[
        Case(one_hot_rows(ids, V), np.array(targets), numbers(V, D), numbers(D, V, start=30))
        for ids, targets, V, D in [
            ([[0, 2]], [1], 4, 3),
            ([[0, 2], [1, 3], [4, 5]], [1, 2, 1], 6, 4),
            ([[0, 1, 1, 4], [0, 2, 4, 3]], [2, 4], 5, 3),
        ]
    ],
    hints=[
        Text(
            "Run the forward pass and keep `h` and `p`. The scores' gradient is `(p - y) / N`, "
            "where `y` is the one-hot targets.",
            "順伝播を計算して `h` と `p` を残します。スコアの勾配は `(p - y) / N` です"
            "（`y` はターゲットの one-hot 表現）。",
        ),
        Text(
            "`scores = h @ W_out`, so `dW_out = h.T @ dscores` and `dh = dscores @ W_out.T`.",
            "`scores = h @ W_out` なので、`dW_out = h.T @ dscores`、"
            "`dh = dscores @ W_out.T` です。",
        ),
        Text(
            "With `x = contexts.mean(axis=1)`, `h = x @ W_in`. Use the same rule once more.",
            "`x = contexts.mean(axis=1)` とおくと `h = x @ W_in` です。"
            "同じ規則をもう一度使います。",
        ),
    ],
    mistakes=[
        Mistake(
            "context-share-missing",
            "`dW_out` is right, but `dW_in` is C times too large: each context word gets the whole "
            "gradient of `h`. Word2vec's own program and gensim do that too, but it is not the "
            "true gradient. How much of `h` does one word make up?",
            "`dW_out` は正しいのですが、`dW_in` が C 倍です。"
            "`h` の勾配を各単語にそのまま渡しています。"
            "word2vec の著者らのプログラムや gensim も同じですが、正確な勾配ではありません。"
            "1 つの単語は、`h` のうちどれだけを占めていますか？",
            like=_scaled(lambda N, C: (C, 1)),
        ),
        Mistake(
            "batch-share-missing",
            "A gradient is N times too large: it is that of the summed loss. Is our loss a sum?",
            "勾配が N 倍です。これは損失の合計に対する勾配です。この損失は合計でしたか？",
            like=_scaled(lambda N, C: (N, N), lambda N, C: (N, 1), lambda N, C: (1, N)),
        ),
        Mistake(
            "error-sign-flipped",
            "Both gradients point the wrong way. Is the error `p - y`, or `y - p`?",
            "どちらの勾配も向きが逆です。誤差は `p - y` と `y - p` のどちらでしたか？",
            like=_scaled(lambda N, C: (-1, -1)),
        ),
        Mistake(
            "divided-twice",
            "A gradient is too small by N or by C. Do you divide by the same number twice?",
            "勾配が N 分の 1 か C 分の 1 になっています。同じ数で 2 回割っていませんか？",
            like=_scaled(
                lambda N, C: (1 / C, 1),
                lambda N, C: (1 / N, 1 / N),
                lambda N, C: (1 / N, 1),
                lambda N, C: (1 / C, 1 / C),
                lambda N, C: (1, 1 / C),
            ),
        ),
        Mistake(
            "context-size-hard-coded",
            "Your `dW_in` is right for two context words, but not for more. "
            "Where do you assume two?",
            "コンテキストが 2 語なら `dW_in` は正しいのですが、増えると合いません。"
            "どこで 2 と決めつけていますか？",
            like=_scaled(lambda N, C: (C / 2, 1)),
        ),
        Mistake(
            "repeats-overwritten",
            "Only the rows of words that occur more than once are wrong. Assigning to `dW[ids]`, "
            "even with `+=`, writes a repeated id once. How can every occurrence add its share?",
            "2 回以上現れる単語の行だけが違います。`dW[ids]` への代入は、`+=` でも、重複した ID に "
            "1 回しか書き込みません。出現のたびに足すには、どうしますか？",
            like=_slips("once a row", "once a column", "assigned"),
        ),
        Mistake(
            "sum-not-mean",
            "Your forward pass adds the context vectors. How does our model make `h` from them?",
            "順伝播でコンテキストのベクトルを合計しています。このモデルの `h` はどう作りましたか？",
            like=_slips("summed", "summed forwards"),
        ),
        Mistake(
            "softmax-missing",
            "You subtract the target from the raw scores. What is the `p` in `p - y`?",
            "スコアから直接ターゲットを引いています。`p - y` の `p` は何でしたか？",
            like=_slips("scores"),
        ),
        Mistake(
            "target-not-subtracted",
            "Your gradients do not depend on the targets. What is taken away from `p`?",
            "勾配がターゲットに依存していません。`p` から引くものは何でしたか？",
            like=_slips("no target"),
        ),
        Mistake(
            "targets-not-paired",
            "Every row has all the batch's targets subtracted. "
            "How do you reach one entry in each row?",
            "どの行からも、バッチのすべてのターゲットを引いています。各行で 1 か所だけ選ぶには？",
            like=_slips("every target"),
        ),
        Mistake(
            "wrong-matrix-backwards",
            "The error goes back to `h` through `W_in`. Which matrix took `h` to the scores?",
            "誤差を `W_in` を通して `h` に戻しています。`h` からスコアを作った行列はどちらですか？",
            like=_slips("W_in back"),
        ),
        Mistake(
            "weights-returned",
            "These are the weights after an update. What does the exercise ask you to return?",
            "更新後の重みが返ってきています。この演習で返すものは何でしたか？",
            like=[partial(_updated, rate) for rate in (1, 0.1, 0.01)],
        ),
    ],
)
