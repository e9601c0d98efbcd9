"""Lesson 11: PPMI, and GloVe's weights and loss."""

from functools import partial

import numpy as np
import torch

from ..count_models import glove_loss, glove_weight, ppmi
from ..language import Text
from .adapting import TOO_SLOW, if_fast_enough
from .declaring import Answer, Case, Exercise, Mistake, Parts
from .fitting import operations, scalar_loss
from .modules import gradients, scalar
from .samples import numbers
from .values import same


def _on_a_large_table(answer: Answer) -> Answer | Text:
    """Whole arrays, or whole rows, need a small part of the time limit. Single cells run out."""
    return if_fast_enough(answer, np.ones((2500, 2500)))


def _ratio(counts: np.ndarray) -> np.ndarray:
    """Seen over expected, and NaN where a row or column is empty."""
    return counts * counts.sum() / np.outer(counts.sum(axis=1), counts.sum(axis=0))


def _positive_log(ratio: np.ndarray) -> np.ndarray:
    return np.log(np.fmax(ratio, 1))


def _one_total(counts: np.ndarray, axis: int) -> np.ndarray:
    totals = counts.sum(axis=axis)
    return _positive_log(counts * counts.sum() / np.outer(totals, totals))


PPMI = Exercise(
    ppmi,
    adapt=_on_a_large_table,
    cases=[
        Case(np.array([[6.0, 2.0], [1.0, 3.0]])),
        Case(np.array([[8.0, 0.0, 2.0], [3.0, 1.0, 5.0]])),
        Case(np.array([[0.5, 4, 0, 1], [0, 0, 0, 0], [0, 9, 0, 7]])),
    ],
    hints=[
        Text(
            "By chance, a cell would hold its row's total times its column's total, over the "
            "grand total.",
            "偶然なら、各マスの回数は「行の合計 × 列の合計 ÷ 全体の合計」になるはずです。",
        ),
        Text(
            "`np.outer(a, b)` is the table of every `a[i] * b[j]`. Divide `counts` by the "
            "expected table.",
            "`np.outer(a, b)` は、すべての `a[i] * b[j]` を並べた表です。"
            "`counts` を期待度数の表で割ります。",
        ),
        Text(
            "Add 1e-12 to the divisor, so that 0 / 0 cannot happen. Then "
            "`np.log(np.maximum(ratio, 1))` is never negative.",
            "割る数に 1e-12 を足しておけば、0 / 0 は起こりません。"
            "`np.log(np.maximum(ratio, 1))` とすれば、結果は負になりません。",
        ),
    ],
    mistakes=[
        Mistake(
            "zero-marginal",
            "You get NaN where a count is 0, or a whole row or column is. "
            "What do you divide by there, or take the logarithm of?",
            "回数が 0 のマスや、すべて 0 の行・列で NaN になります。"
            "そこでは何で割り、何の対数をとっていますか？",
            when=lambda t: np.isnan(t.got).any() and same(np.nan_to_num(t.got), t.wanted),
        ),
        Mistake(
            "negatives-kept",
            "Your positive cells are right, but pairs rarer than chance are negative: this is PMI. "
            "What does the first P of PPMI stand for?",
            "正のマスは合っていますが、偶然より少ないペアが負のままです。これは PMI です。"
            "PPMI の最初の P は何の略でしたか？",
            when=lambda t: (t.got < 0).any() and same(np.fmax(t.got, 0), t.wanted),
        ),
        Mistake(
            "wrong-log-base",
            "Your logarithm has base 2 or 10. Many books use base 2, but we will compare with "
            "Skip-gram's scores. Which function is the natural logarithm?",
            "対数の底が 2 か 10 です。底を 2 とする本も多いのですが、ここでは Skip-gram のスコアと"
            "比べます。自然対数の関数はどれですか？",
            when=lambda t: any(same(t.got * np.log(base), t.wanted) for base in (2, 10)),
        ),
        Mistake(
            "total-missing",
            "Every cell is 0, as happens when the ratio is count / (row total × column total). "
            "Where does the grand total come in?",
            "すべてのマスが 0 です。比を「回数 ÷（行の合計 × 列の合計）」とするとこうなります。"
            "全体の合計はどこで使いますか？",
            like=lambda counts: _positive_log(_ratio(counts) / counts.sum()),
        ),
        Mistake(
            "log-missing",
            "You return the ratio of seen to expected. What turns “as often as chance” into 0?",
            "実際の回数と期待度数の比を、そのまま返しています。"
            "「偶然と同じ」を 0 にするには、何をしますか？",
            when=lambda t: same(_positive_log(t.got), t.wanted),
        ),
        Mistake(
            "one-total-twice",
            "You use the same totals for the rows and the columns, which is right only for a "
            "symmetric table. Which axis gives each?",
            "行と列に同じ合計を使っています。これで正しいのは対称な表だけです。"
            "行の合計と列の合計は、それぞれどの軸で求めますか？",
            like=[partial(_one_total, axis=0), partial(_one_total, axis=1)],
        ),
    ],
)

GLOVE_WEIGHT = Exercise(
    glove_weight,
    adapt=_on_a_large_table,
    cases=[
        Case(np.array([[0.0, 6.25], [100.0, 1600.0]])),
        Case(np.array([[1.0, 40.0, 0.5], [10.0, 0.0, 3.0]]), 10),
        Case(np.array([[4.0, 25.0, 90.0]]), 25, 0.5),
    ],
    hints=[
        Text(
            "Divide by `x_max`, so that a count of `x_max` becomes 1. Then take the power.",
            "`x_max` で割ると、`x_max` 回のマスがちょうど 1 になります。それを `power` 乗します。",
        ),
        Text(
            "`np.minimum(array, 1)` lowers every entry above 1 to 1.",
            "`np.minimum(array, 1)` は、1 を超える成分をすべて 1 にします。",
        ),
    ],
    mistakes=[
        Mistake(
            "not-capped",
            "Your weights go on growing past `x_max`, so the commonest pairs would rule the loss. "
            "What is the most that a weight may be?",
            "`x_max` を超えても重みが増え続けるため、頻出するペアが損失を支配してしまいます。"
            "重みの上限はいくつでしたか？",
            like=lambda counts, x_max=100, power=0.75: (counts / x_max) ** power,
        ),
        Mistake(
            "floor-not-cap",
            "None of your weights is below 1. Is 1 the least weight, or the greatest?",
            "重みがすべて 1 以上です。1 は下限と上限のどちらでしたか？",
            like=lambda counts, x_max=100, power=0.75: np.maximum(counts / x_max, 1) ** power,
        ),
        Mistake(
            "power-misplaced",
            "The power is missing, or applies to only one side of the fraction. "
            "What exactly is raised to `power`?",
            "べき乗が抜けているか、分子か分母の一方にしかかかっていません。"
            "`power` 乗するのは何ですか？",
            like=[
                lambda counts, x_max=100, power=0.75: np.minimum(counts / x_max, 1),
                lambda counts, x_max=100, power=0.75: np.minimum(counts**power / x_max, 1),
                lambda counts, x_max=100, power=0.75: np.minimum(counts / x_max**power, 1),
            ],
        ),
        Mistake(
            "setting-hard-coded",
            "Your code is right for 100 and 0.75 only. Do you use both `x_max` and `power`?",
            "100 と 0.75 のときだけ正しい結果になります。`x_max` と `power` を両方使っていますか？",
            like=[
                lambda counts, x_max=100, power=0.75: glove_weight(counts),
                lambda counts, x_max=100, power=0.75: glove_weight(counts, x_max),
                lambda counts, x_max=100, power=0.75: glove_weight(counts, power=power),
            ],
        ),
    ],
)


def _loss(
    answer: Answer, predictions: np.ndarray, targets: np.ndarray, weights: np.ndarray
) -> Parts:
    tensors = (torch.tensor(a, dtype=torch.float32) for a in (predictions, targets, weights))
    return {"loss": scalar(answer(*tensors))}


def _slope(
    answer: Answer, predictions: np.ndarray, targets: np.ndarray, weights: np.ndarray
) -> Parts:
    p, t, w = (torch.tensor(a, dtype=torch.float32) for a in (predictions, targets, weights))
    p = p.requires_grad_().clone()
    loss = scalar(answer(p, t, w))
    return {"loss": loss} | gradients([loss], {Text("predictions", "予測値"): p})


def _without_loops(answer: Answer) -> Answer | Text:
    counts = {operations(answer, *torch.ones(3, n, n)) for n in (2, 3)}
    return scalar_loss(answer) if len(counts) == 1 else TOO_SLOW


GLOVE_LOSS = Exercise(
    glove_loss,
    adapt=_without_loops,
    cases=[
        Case(np.array([[1.0, 5.0]]), np.array([[3.0, 2.0]]), np.array([[1.0, 0.5]]), run=_loss),
        Case(numbers(2, 3), 2 * numbers(2, 3, start=7), np.arange(6).reshape(2, 3) / 5, run=_loss),
        Case(numbers(3, 2), numbers(3, 2, start=9), np.arange(6).reshape(3, 2) / 8, run=_slope),
    ],
    hints=[
        Text(
            "Work cell by cell: take the error, square it, and multiply by the weight.",
            "マスごとに、誤差を求め、2 乗し、重みを掛けます。",
        ),
        Text(
            "`-`, `** 2` and `*` all work cell by cell. End with `.mean()`.",
            "`-`、`** 2`、`*` は、どれもマスごとの演算です。最後に `.mean()` をとります。",
        ),
    ],
    mistakes=[
        Mistake(
            "weights-ignored",
            "Every cell counts the same, even a pair that was never seen. Where are the weights?",
            "一度も現れないペアまで、すべてのマスを同じに扱っています。重みはどこで使いますか？",
            like=lambda p, t, w: ((p - t) ** 2).mean(),
        ),
        Mistake(
            "weights-squared",
            "Your weights are squared along with the errors. Which step comes first?",
            "誤差といっしょに重みまで 2 乗しています。2 乗と重み付けは、どちらが先ですか？",
            like=lambda p, t, w: ((w * (p - t)) ** 2).mean(),
        ),
        Mistake(
            "not-squared",
            "Your errors are not squared. What makes a miss costly in either direction, and a "
            "large miss very costly?",
            "誤差を 2 乗していません。どちら向きのずれも損失にし、大きなずれほど重く扱うには、"
            "どうしますか？",
            like=[lambda p, t, w: (w * (p - t)).mean(), lambda p, t, w: (w * (p - t).abs()).mean()],
        ),
        Mistake(
            "not-the-mean",
            "You sum, as the paper does, or divide by the total weight. Either has the same best "
            "vectors, but we asked for the plain mean. How many cells are there?",
            "論文のように合計しているか、重みの合計で割っています。最適なベクトルは同じですが、"
            "ここで求めるのは単純な平均です。マスは全部でいくつありますか？",
            like=[
                lambda p, t, w: (w * (p - t) ** 2).sum(),
                lambda p, t, w: (w * (p - t) ** 2).sum() / w.sum(),
            ],
        ),
        Mistake(
            "log-taken-again",
            "You take the logarithm of the targets. What do they hold already?",
            "`targets` の対数をとっています。`targets` にはもともと何が入っていますか？",
            like=lambda p, t, w: (w * (p - t.log()) ** 2).mean(),
        ),
    ],
)
