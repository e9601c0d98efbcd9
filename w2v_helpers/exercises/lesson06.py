"""Lesson 06: the noise distribution, and the negative-sampling loss."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from ..language import Text
from ..models import SimpleCBOW, negative_sampling_loss
from ..sampling import noise_distribution
from ..training import full_softmax_loss
from .adapting import TOO_SLOW
from .declaring import Answer, Case, Exercise, Flaw, Mistake, Parts
from .fitting import operations, scalar_loss, still_right, vectorised
from .modules import ARGUMENT_CHANGED, batch_loss, gradients, planted, scalar
from .recurring import shares
from .samples import numbers
from .values import same

LOG_OF_SIGMOID = Mistake(
    "log-of-sigmoid",
    "Mild scores work, but on extreme ones the loss or its gradient is infinite or NaN: "
    "the sigmoid rounds to 0, or `exp` overflows, before the logarithm. "
    "Which torch function does both at once?",
    "ふつうのスコアなら正しいのですが、極端なスコアでは損失か勾配が無限大や NaN になります。"
    "対数をとる前に、シグモイドが 0 に丸められるか `exp` があふれるためです。"
    "2 つをまとめて計算する torch の関数は何でしたか？",
)
FLAT_AT_ZERO = Mistake(
    "no-gradient-at-zero",
    "At a score of exactly 0 your loss has no slope, and every score starts there, so training "
    "would never begin. Can you do without `abs` and `relu`?",
    "スコアがちょうど 0 のとき、損失の傾きが 0 です。"
    "スコアはすべて 0 から始まるため、学習が進みません。"
    "`abs` や `relu` を使わずに書けませんか？",
)
POSITIVE, NEGATIVE = (
    Text("positive scores", "正例のスコア"),
    Text("negative scores", "負例のスコア"),
)


def _tensors(*arrays: np.ndarray) -> list[Tensor]:
    return [torch.tensor(a, dtype=torch.float32, requires_grad=True).clone() for a in arrays]


def _loss(answer: Answer, positive_scores: np.ndarray, negative_scores: np.ndarray) -> Parts:
    scores = _tensors(positive_scores, negative_scores)
    loss = scalar(answer(*scores))
    if not all(map(torch.equal, scores, _tensors(positive_scores, negative_scores))):
        raise Flaw(ARGUMENT_CHANGED)
    return {"loss": loss}


def _slopes(answer: Answer, positive_scores: np.ndarray, negative_scores: np.ndarray) -> Parts:
    positive, negative = _tensors(positive_scores, negative_scores)
    loss = scalar(answer(positive, negative))
    return {"loss": loss} | gradients([loss], {POSITIVE: positive, NEGATIVE: negative})


def _extreme(answer: Answer, positive_scores: np.ndarray, negative_scores: np.ndarray) -> Parts:
    """Only finiteness is asked: a small constant inside the logarithm is a fair answer."""
    if not all(
        v.isfinite().all() for v in _slopes(answer, positive_scores, negative_scores).values()
    ):
        raise Flaw(LOG_OF_SIGMOID)
    return {}


def _at_zero(answer: Answer, positive_scores: np.ndarray, negative_scores: np.ndarray) -> Parts:
    if not all(v.all() for v in _slopes(answer, positive_scores, negative_scores).values()):
        raise Flaw(FLAT_AT_ZERO)
    return {}


def _without_loops(answer: Answer) -> Answer | Text:
    """A loop over the examples becomes one call on all of them. A loop over K does no harm."""
    counts = {operations(answer, torch.ones(n, n), torch.ones(n, n, 2)) for n in (2, 3)}
    if len(counts) == 1:
        return scalar_loss(answer)
    each = vectorised(lambda positive, negative: answer(positive[None], negative[None]), 0)

    @functools.wraps(answer)
    def loss(positive_scores: Tensor, negative_scores: Tensor) -> Tensor:
        return each(positive_scores.flatten(), negative_scores.flatten(end_dim=-2)).mean()

    return scalar_loss(loss) if still_right(NEGATIVE_SAMPLING_LOSS, loss) else TOO_SLOW


def _terms(*combinations: Callable[[Tensor, Tensor], Any]) -> list[Answer]:
    """Wrong solutions that combine the right terms, of shapes S and S + (K,), in other ways."""
    return [lambda p, n, f=f: f(F.softplus(-p), F.softplus(n)) for f in combinations]


def _each_term(*functions: Callable[[Tensor], Tensor]) -> list[Answer]:
    """Wrong solutions with something else in place of minus the log of the sigmoid."""
    return [lambda p, n, f=f: (f(p) + f(-n).sum(-1)).mean() for f in functions]


NEGATIVE_SAMPLING_LOSS = Exercise(
    negative_sampling_loss,
    adapt=_without_loops,
    cases=[
        Case(np.array([2.0]), np.array([[-1.0, 0.5]]), run=_loss),
        Case(np.array([1.5, -0.5]), 2 * numbers(2, 3), run=_loss),
        Case(2 * numbers(2, 3), 2 * numbers(2, 3, 4, start=9), run=_loss),
        Case(numbers(2, 2), numbers(2, 2, 2, start=9), run=_loss),  # a wrong axis gives numbers
        Case(np.array([1.5, -0.5]), 2 * numbers(2, 3), run=_slopes),
        Case(np.array([-1000.0, 1000.0]), np.array([[1000.0, 0.5], [-1000.0, 0.5]]), run=_extreme),
        Case(np.zeros(2), np.zeros((2, 3)), run=_at_zero),
    ],
    hints=[
        Text(
            "A true pair costs -ln σ(score), and a negative costs -ln σ(-score).",
            "正例の損失は -ln σ(スコア)、負例の損失は -ln σ(-スコア) です。",
        ),
        Text(
            "`F.logsigmoid` is ln σ, and stays finite for any score.",
            "ln σ は `F.logsigmoid` で計算できます。どんなスコアでも有限の値になります。",
        ),
        Text(
            "Sum the negatives' terms with `.sum(dim=-1)`, add the positive's, and take `.mean()`.",
            "負例の項を `.sum(dim=-1)` で合計し、正例の項を足してから `.mean()` をとります。",
        ),
    ],
    mistakes=[
        Mistake(
            "negative-sign-missing",
            "Your loss falls as a noise word's score rises, as if it were a true word. "
            "Which answer should the model give for noise?",
            "負例のスコアが上がるほど損失が下がります。負例を正例として扱っているようです。"
            "負例に対して、モデルはどう答えるべきでしたか？",
            like=[
                lambda p, n: negative_sampling_loss(p, -n),
                lambda p, n: (F.softplus(-p) + F.logsigmoid(n).sum(-1)).mean(),
            ],
        ),
        Mistake(
            "labels-swapped",
            "Your loss rises with the true word's score. Which scores should it push up?",
            "正例のスコアが上がるほど損失が増えます。大きくしたいのは、どちらのスコアですか？",
            like=[
                lambda p, n: negative_sampling_loss(-p, -n),
                lambda p, n: negative_sampling_loss(-p, n),
            ],
        ),
        Mistake(
            "minus-missing",
            "A term of your loss is negative. What sign has the logarithm of a sigmoid, "
            "and does your minus reach both terms?",
            "損失に負の項があります。シグモイドの対数は、正と負のどちらですか？ "
            "マイナスは両方の項にかかっていますか？",
            like=_terms(
                lambda p, n: -(p + n.sum(-1)).mean(),
                lambda p, n: (p - n.sum(-1)).mean(),
                lambda p, n: (n.sum(-1) - p).mean(),
            ),
        ),
        Mistake(
            "negatives-averaged",
            "Your negatives count 1/K as much as they should. Over K, is it a sum or a mean?",
            "負例の項が K 分の 1 になっています。K 個については、合計と平均のどちらでしたか？",
            like=_terms(
                lambda p, n: p.mean() + n.mean(),
                lambda p, n: torch.cat([p.flatten(), n.flatten()]).mean(),
            ),
        ),
        Mistake(
            "batch-summed",
            "Your loss grows with the number of examples. "
            "Which axis is summed, and which averaged?",
            "サンプルの数が増えるほど損失が大きくなります。"
            "合計する軸と平均する軸は、それぞれどれですか？",
            like=_terms(lambda p, n: p.sum() + n.sum(), lambda p, n: p.mean() + n.sum()),
        ),
        Mistake(
            "axis-hard-coded",
            "Your loss is right for scores (N,) and (N, K), but not with one more axis. "
            "Where do you assume that K is axis 1, or that `len` counts the examples?",
            "(N,) と (N, K) なら正しいのですが、軸が 1 つ増えると合いません。"
            "K を軸 1 としたり、サンプルの数を `len` で求めたりしていませんか？",
            when=lambda t: t.case.args[0].ndim == 2,
        ),
        Mistake(
            "wrong-axis",
            "You sum over the examples, where you should sum over the negatives. Which axis is K?",
            "負例の軸ではなく、サンプルの軸で合計しています。K はどの軸ですか？",
            like=_terms(
                lambda p, n: (p + n.sum(0)).mean(), lambda p, n: p.mean() + n.sum(0).mean()
            ),
        ),
        Mistake(
            "positive-counted-k-times",
            "The true word's term is counted once for each negative. What is summed over K?",
            "正例の項が、負例の数だけ重複して数えられています。"
            "K について合計するのは、どの項ですか？",
            like=_terms(lambda p, n: (p[..., None] + n).sum(-1).mean()),
        ),
        Mistake(
            "term-missing",
            "Your loss ignores one of its two arguments. "
            "Which two things must the model get right?",
            "2 つの引数の片方が、損失に使われていません。"
            "モデルが正しく答えるべきものは何と何ですか？",
            like=_terms(lambda p, n: p.mean(), lambda p, n: n.sum(-1).mean()),
        ),
        Mistake(
            "scores-summed-first",
            "You add the negatives' scores before the sigmoid. Is each a question of its own?",
            "シグモイドの前に、負例のスコアを合計しています。"
            "負例は 1 つずつ別の問題ではありませんか？",
            like=lambda p, n: negative_sampling_loss(p, n.sum(-1, keepdim=True)),
        ),
        Mistake(
            "log-missing",
            "You use the sigmoids themselves. What turns a probability into a loss?",
            "シグモイドの値をそのまま使っています。確率を損失に変える関数は何でしたか？",
            like=_each_term(lambda s: -s.sigmoid(), torch.sigmoid, lambda s: 1 - s.sigmoid()),
        ),
        Mistake(
            "sigmoid-twice",
            "The sigmoid is applied twice. Does the function that you call already contain one?",
            "シグモイドが 2 回かかっています。呼び出している関数に、すでに含まれていませんか？",
            like=[
                *_each_term(lambda s: -F.logsigmoid(s.sigmoid())),
                lambda p, n: negative_sampling_loss(p.sigmoid(), n.sigmoid()),
            ],
        ),
        Mistake(
            "one-minus-outside-log",
            "For a negative you take 1 minus the logarithm. Is it 1 - ln σ, or ln (1 - σ)?",
            "負例で、対数をとった後に 1 から引いています。1 - ln σ と ln (1 - σ) のどちらですか？",
            like=lambda p, n: -(F.logsigmoid(p) + (1 - F.logsigmoid(n)).sum(-1)).mean(),
        ),
        Mistake(
            "negatives-not-summed",
            "The negatives' terms still have their axis K when you add the positive's. "
            "What should happen to them first?",
            "正例の項を足す時点で、負例の項に K の軸が残っています。その前に何をしますか？",
            like=_terms(lambda p, n: (p + n).mean()),
        ),
        Mistake(
            "sigmoid-missing",
            "You use the scores as if they were probabilities, or losses. "
            "What turns a score into a probability?",
            "スコアを、そのまま確率や損失として使っています。"
            "スコアを確率に変える関数は何でしたか？",
            like=_each_term(lambda s: -s, lambda s: -s.log()),
        ),
    ],
)


NOISE_DISTRIBUTION = Exercise(
    noise_distribution,
    cases=[
        Case(np.array([16, 81, 1])),
        Case(np.array([1, 0, 3, 2, 0])),
        Case(np.array([9, 4, 25, 4]), 0.5),
        Case(np.array([5, 20, 7]), 1.0),
    ],
    hints=[
        Text(
            "Raise every count to the power. Then make the results add up to 1.",
            "それぞれの回数を `power` 乗します。その後、合計が 1 になるようにします。",
        ),
        Text(
            "`weights = counts ** power`. Divide by the sum of the weights, not of the counts.",
            "`weights = counts ** power` とし、回数の合計ではなく `weights` の合計で割ります。",
        ),
    ],
    mistakes=[
        Mistake(
            "power-hard-coded",
            "Your code is right for 0.75, and gives the same for any other power. "
            "Where is `power` used?",
            "0.75 なら正しいのですが、ほかの値を渡しても結果が変わりません。"
            "`power` はどこで使いますか？",
            like=lambda counts, power=0: noise_distribution(counts),
        ),
        Mistake(
            "wrong-power",
            "Your probabilities follow another power of the counts: 1 is the plain frequency, and "
            "0.5 is fastText's choice. "
            "Do you raise the counts to `power`, and what is its default?",
            "確率が、回数の別のべき乗に比例しています（1 乗なら頻度そのもの、"
            "0.5 乗は fastText の方式です）。"
            "回数を `power` 乗していますか？ その既定値はいくつですか？",
            like=[
                lambda counts, power=0: shares(counts),
                lambda counts, power=0: shares(counts**0.5),
                lambda counts, power=1: shares(counts**power),
                lambda counts, power=0.5: shares(counts**power),
                lambda counts, power=0.75: shares(counts ** (1 / power)),
            ],
        ),
        Mistake(
            "not-renormalised",
            "Your proportions are right, but they do not sum to 1. "
            "Do you divide after taking the power, and by the sum of what?",
            "比は正しいのですが、合計が 1 になりません。"
            "割るのは、べき乗した後ですか？ 何の合計で割っていますか？",
            when=lambda t: same(shares(t.got), t.wanted) and not same(t.got, t.wanted),
        ),
        Mistake(
            "counter-order",
            "The right probabilities are in the wrong places, or the unseen words are missing. "
            "Which word must entry `i` belong to?",
            "確率の値は正しいのですが、位置が違うか、出現しない単語が抜けています。"
            "`i` 番目の成分は、どの単語のものですか？",
            when=lambda t: (
                same(np.sort(t.got[t.got > 0]), np.sort(t.wanted[t.wanted > 0]))
                and not same(t.got, t.wanted)
            ),
        ),
        Mistake(
            "base-and-exponent-swapped",
            "Frequent words get the least. Which is the base, and which the exponent?",
            "頻出する単語ほど確率が小さくなっています。底と指数は、それぞれどちらですか？",
            like=[
                lambda counts, power=0.75: shares(power**counts),
                lambda counts, power=0.75: shares(counts**-power),
            ],
        ),
        Mistake(
            "softmax-used",
            "You normalise with softmax, which takes `exp` first. "
            "What alone makes weights sum to 1?",
            "ソフトマックスで正規化しているため、`exp` が余分です。"
            "合計を 1 にするだけなら、どうしますか？",
            like=lambda counts, power=0.75: shares(np.exp(counts**power)),
        ),
        Mistake(
            "integer-weights",
            "The fractions of `counts ** power` are cut off. "
            "What kind of numbers does the array that holds them have?",
            "`counts ** power` の小数部分が切り捨てられています。"
            "それを入れる配列の型は、何になっていますか？",
            like=lambda counts, power=0.75: shares(np.floor(counts**power)),
        ),
        Mistake(
            "counts-smoothed",
            "You add 1 to the counts. What probability should a word get that never occurs?",
            "回数に 1 を足しています。一度も現れない単語の確率は、いくつになるはずですか？",
            like=[
                lambda counts, power=0.75: shares((counts + 1) ** power),
                lambda counts, power=0.75: shares(counts.clip(1) ** power),
            ],
        ),
        Mistake(
            "counts-counted-again",
            "You count how often each number occurs in `counts`. "
            "What does `counts[i]` already say?",
            "`counts` の中の数を、さらに数えています。`counts[i]` はもともと何を表していますか？",
            like=lambda counts, power=0.75: shares(np.bincount(counts) ** power),
        ),
    ],
)


def _batch(answer: Answer, contexts: np.ndarray, targets: np.ndarray) -> Parts:
    return batch_loss(answer, planted(SimpleCBOW), contexts, targets, backwards=len(targets) > 2)


def _losses(*losses: Callable[[Tensor, Tensor], Tensor]) -> list[Answer]:
    return [lambda model, contexts, targets, f=f: f(model(contexts), targets) for f in losses]


BATCH = Text(
    "the loss of a small CBOW on this batch.", "このバッチで、小さな CBOW の損失を求めました。"
)

FULL_SOFTMAX_LOSS = Exercise(
    full_softmax_loss,
    adapt=scalar_loss,
    cases=[
        Case(np.array([[0, 2]]), np.array([1]), run=_batch, about=BATCH),
        Case(np.array([[0, 2], [1, 3]]), np.array([1, 2]), run=_batch, about=BATCH),
        Case(np.array([[0, 2], [1, 3], [4, 4]]), np.array([1, 2, 1]), run=_batch, about=BATCH),
    ],
    hints=[
        Text(
            "The curve stops just under ln V. "
            "What does a loss of ln V say about the probabilities?",
            "曲線は ln V の少し下で止まっています。"
            "損失が ln V のとき、確率はどうなっていましたか？",
        ),
        Text(
            "Look up what `F.cross_entropy` expects as its first argument, and what it does to it.",
            "`F.cross_entropy` が最初の引数に何を求め、それに何をするのかを調べてみましょう。",
        ),
        Text(
            "It applies softmax itself, so pass it the raw scores.",
            "`F.cross_entropy` は内部でソフトマックスをかけます。スコアをそのまま渡しましょう。",
        ),
    ],
    mistakes=[
        Mistake(  # the planted bug: give the symptom, not the cause
            "softmax-before-loss",
            "This loss stays near ln V however sure the model is, "
            "as if the scores had been squeezed together. "
            "What range of numbers reaches the last line, and what does that line expect?",
            "モデルがどれだけ自信を持っても、損失が ln V の近くから動きません。"
            "スコアの差が押しつぶされているようです。"
            "交差エントロピー誤差の関数に渡しているのは、どんな範囲の数ですか？ "
            "その関数には、本来何を渡すのでしたか？",
            like=_losses(lambda s, t: F.cross_entropy(s.softmax(-1), t)),
        ),
        Mistake(
            "still-squashed",
            "The scores are still changed before the loss sees them. Do they need changing at all?",
            "損失に渡す前に、まだスコアを変換しています。そもそも変換は必要でしょうか？",
            like=_losses(
                lambda s, t: F.cross_entropy(s.softmax(0), t),
                lambda s, t: F.cross_entropy(s.log_softmax(0), t),
                lambda s, t: F.cross_entropy(s.sigmoid(), t),
            ),
        ),
        Mistake(
            "log-missing",
            "`F.nll_loss` only picks an entry and flips its sign. What must it be given?",
            "`F.nll_loss` は成分を選んで符号を変えるだけです。何を渡す必要がありますか？",
            like=_losses(lambda s, t: F.nll_loss(s.softmax(-1), t), F.nll_loss),
        ),
        Mistake(
            "batch-summed",
            "Your loss grows with the batch. Is it a sum or a mean?",
            "バッチが大きいほど損失が増えます。返すのは合計と平均のどちらですか？",
            like=_losses(
                lambda s, t: F.cross_entropy(s, t) * len(t),
                lambda s, t: F.cross_entropy(s.softmax(-1), t) * len(t),
            ),
        ),
    ],
)
