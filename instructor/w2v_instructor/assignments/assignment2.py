# %% [markdown] tags=["en"]
# # Assignment 2: Confidence, loss and gradients
#
# A model can be too sure of itself, and a computer's numbers can be too small or too large. In this assignment you turn a model's confidence up and down, measure it in a way that never overflows, and work out the gradient of a loss that the lessons did not cover. Then you build the tool that tells you whether you got it right.
#
# You need lesson 03, and two to three hours. Throughout, `scores` has a row for each of $N$ examples and a column for each of $V$ words, `targets` holds the $N$ right ids, and $\ln$ is the natural logarithm, `np.log`.

# %% [markdown] tags=["ja"]
# # 課題 2: 確信度、損失、勾配
#
# モデルは自信を持ちすぎることがあり、コンピュータは大きすぎる数や小さすぎる数を扱えません。この課題では、モデルの確信度を調節し、それをオーバーフローしない方法で測り、レッスンでは扱わなかった損失の勾配を求めます。最後に、その勾配が正しいかどうかを確かめる道具も作ります。
#
# レッスン 03 の内容を使います。所要時間は 2〜3 時間です。`scores` は $N$ 個のサンプルを行に、$V$ 個の単語を列に並べたスコア、`targets` は $N$ 個の正解の ID です。$\ln$ は自然対数（`np.log`）を表します。

# %% tags=["given"]
import numpy as np

# %% tags=["hidden"]
# Students' cells have no annotations, and the hand-out gives them `expect`.
# ruff: noqa: ANN001, ANN003, ANN201, F821, I001
# mypy: allow-untyped-defs, disable-error-code="name-defined, has-type"
from collections.abc import Callable
from random import Random
from typing import Any

from w2v_instructor.assignments import Assignment, Text

assignment = Assignment(
    "assignment2",
    Text("Assignment 2: Confidence, loss and gradients", "課題 2: 確信度、損失、勾配"),
)

one_row = np.array([[1.5, -0.5, 0.2, 2.0]])
batch = np.array([[0.3, 1.2, -1.0, 0.5], [2.0, 0.1, 0.4, -0.7], [-0.2, -0.2, 1.6, 0.9]])
far_apart = np.array([[1000.0, 998.0, 999.0], [-1000.0, -1001.0, -1003.0]])
sure = np.array([[900.0, 0.0, 5.0], [0.0, 1.0, 2.0]])

# %% [markdown] tags=["en"]
# ## 1. Temperature
#
# Text generators have a dial called **temperature**, $T$. They divide every score by it before the softmax:
#
# $$p_i = \frac{e^{s_i / T}}{\sum_j e^{s_j / T}}$$
#
# Before you code it, predict: where does the probability go as $T$ nears 0, and as $T$ grows very large?
#
# Write `tempered_softmax(scores, temperature)`, which returns probabilities of shape `(N, V)`. It must work for scores of any size, and for a temperature as low as 0.001.

# %% [markdown] tags=["ja"]
# ## 1. 温度
#
# 文章を生成するモデルには、**温度** $T$ というつまみがあります。ソフトマックスの前に、すべてのスコアを $T$ で割るのです。
#
# $$p_i = \frac{e^{s_i / T}}{\sum_j e^{s_j / T}}$$
#
# コードを書く前に予想してみましょう。$T$ を 0 に近づけると、確率はどうなるでしょうか。$T$ をとても大きくした場合はどうでしょうか。
#
# 形状 `(N, V)` の確率を返す `tempered_softmax(scores, temperature)` を書いてください。スコアがどんな大きさでも、温度が 0.001 ほど低くても、正しく動くようにします。


# %% tags=["hidden"]
def tempered_softmax(scores: np.ndarray, temperature: float) -> np.ndarray:
    exps = np.exp((scores - np.max(scores, axis=-1, keepdims=True)) / temperature)
    return exps / exps.sum(axis=-1, keepdims=True)


task = assignment.code(tempered_softmax, points=10)
task.case("one row, at temperature 1", "1 行で温度が 1", one_row, 1.0)
task.case("one row, at temperature 3", "1 行で温度が 3", one_row, 3.0)
task.case("three rows", "3 行のバッチ", batch, 0.5)
task.case("a temperature of 0.001", "温度が 0.001", one_row, 0.001)
task.case("rows near 1000 and -1000", "1000 付近と -1000 付近の行", far_apart, 1.0)


@task.mistake(
    "no-shift",
    "exp overflows. Subtract each row's largest score first: the probabilities stay the same.",
    "exp がオーバーフローしています。先に各行の最大値を引いてください。確率は変わりません。",
)
def unshifted(scores: np.ndarray, temperature: float) -> Any:
    exps = np.exp(scores / temperature)
    return exps / exps.sum(axis=-1, keepdims=True)


@task.mistake(
    "one-maximum",
    "You subtract the maximum of the whole batch, so a low row becomes 0 / 0. Use each row's own.",
    "バッチ全体の最大値を引いているため、値の小さい行が 0 / 0 になります。行ごとの最大値を使います。",
)
def one_maximum(scores: np.ndarray, temperature: float) -> Any:
    return unshifted(scores - scores.max(), temperature)


@task.mistake(
    "whole-batch",
    "The whole batch adds up to 1. Each row should: sum with axis=-1 and keepdims=True.",
    "バッチ全体の合計が 1 になっています。axis=-1 と keepdims=True で、行ごとに合計してください。",
)
def whole_batch(scores: np.ndarray, temperature: float) -> Any:
    return tempered_softmax(scores.ravel(), temperature).reshape(scores.shape)


@task.mistake(
    "wrong-axis",
    "The columns add up to 1. Each row, which is one example, should.",
    "列の合計が 1 になっています。合計を 1 にするのは、1 つのサンプルにあたる行です。",
)
def by_column(scores: np.ndarray, temperature: float) -> Any:
    return tempered_softmax(scores.T, temperature).T


@task.mistake(
    "temperature-multiplies",
    "The scores are multiplied by the temperature. Divide, so that a high one flattens them.",
    "スコアに温度を掛けています。温度が高いほど平らになるよう、割ってください。",
)
def multiplied(scores: np.ndarray, temperature: float) -> Any:
    return tempered_softmax(scores, 1 / temperature)


@task.mistake(
    "temperature-cancels",
    "The temperature has no effect. It belongs inside the exp: outside, it cancels.",
    "温度が効いていません。exp の外で割ると約分されて消えるので、中で割ってください。",
)
def cancelled(scores: np.ndarray, temperature: float) -> Any:
    return tempered_softmax(scores, 1)


# %%
expect(lambda: tempered_softmax(np.array([[0.0, 2.0]]), 2.0), [[0.269, 0.731]])
expect(lambda: tempered_softmax(np.array([[5.0, 5.0], [0.0, 9.0]]), 0.1), [[0.5, 0.5], [0, 1]])

# %% [markdown] tags=["en"]
# ## 2. A logarithm that never sees zero
#
# The lesson's softmax does not overflow, but it can still fail. For the scores `[0, 800]` the first probability is $e^{-800}$, which the computer rounds to 0, so its logarithm is `-inf`. Yet the true logarithm is a perfectly ordinary number, about -800.
#
# Write `log_softmax(scores)`, which returns $\ln p$, of shape `(N, V)`, and is right for scores of any size. Start on paper: take the logarithm of the softmax's formula, using $\ln(a / b) = \ln a - \ln b$ and $\ln e^x = x$.

# %% [markdown] tags=["ja"]
# ## 2. 0 の対数をとらないために
#
# レッスンのソフトマックスはオーバーフローしませんが、まだ弱点があります。スコアが `[0, 800]` のとき、1 つ目の確率は $e^{-800}$ です。コンピュータはこれを 0 に丸めるので、対数は `-inf` になってしまいます。本当の値は約 -800 という、ごく普通の数です。
#
# 形状 `(N, V)` の $\ln p$ を返す `log_softmax(scores)` を書いてください。スコアがどんな大きさでも正しい値になるようにします。まず紙の上で、$\ln(a / b) = \ln a - \ln b$ と $\ln e^x = x$ を使って、ソフトマックスの式の対数を整理してみましょう。


# %% tags=["hidden"]
def log_softmax(scores: np.ndarray) -> np.ndarray:
    shifted = scores - np.max(scores, axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


task = assignment.code(log_softmax, points=10)
task.case("one row", "1 行だけ", one_row)
task.case("three rows", "3 行のバッチ", batch)
task.case("rows near 1000 and -1000", "1000 付近と -1000 付近の行", far_apart)
task.case("a probability too small to hold", "表せないほど小さい確率", sure)


@task.mistake(
    "log-of-softmax",
    "It takes the log of a probability that has been rounded to 0. Subtract logs; do not divide.",
    "0 に丸められた確率の対数をとっています。割り算をせず、対数どうしの引き算にしてください。",
)
def log_afterwards(scores: np.ndarray) -> Any:
    return np.log(tempered_softmax(scores, 1))


@task.mistake(
    "no-shift",
    "The sum of the exps overflows. Subtract each row's largest score first.",
    "exp の合計がオーバーフローしています。先に各行の最大値を引いてください。",
)
def log_unshifted(scores: np.ndarray) -> Any:
    return scores - np.log(np.exp(scores).sum(axis=-1, keepdims=True))


@task.mistake(
    "half-shifted",
    "The maximum is subtracted inside the sum, but not from the score in front of it.",
    "合計の中では最大値を引いていますが、その前にあるスコアからは引いていません。",
)
def half_shifted(scores: np.ndarray) -> Any:
    return log_softmax(scores) + scores.max(axis=-1, keepdims=True)


@task.mistake(
    "one-maximum",
    "You subtract the maximum of the whole batch, so a low row sums to 0. Use each row's own.",
    "バッチ全体の最大値を引いているため、値の小さい行の合計が 0 になります。行ごとの最大値を使います。",
)
def log_one_maximum(scores: np.ndarray) -> Any:
    return log_unshifted(scores - scores.max())


# %%
expect(lambda: log_softmax(np.array([[0.0, 0.0]])), [[-0.693, -0.693]])
expect(lambda: log_softmax(np.array([[0.0, 800.0]])), [[-800, 0]])

# %% [markdown] tags=["en"]
# ## 3. Perplexity
#
# Is a loss of 4.6 good? It is easier to think about $e^{4.6} \approx 100$: the model is as unsure as someone choosing among 100 equally likely words. That number is the **perplexity**, $e^L$, where $L$ is the mean cross-entropy of all the examples.
#
# Write `perplexity(scores, targets)`, which returns one number.

# %% [markdown] tags=["ja"]
# ## 3. パープレキシティ
#
# 損失が 4.6 だと言われても、良いのか悪いのか、ぴんと来ません。$e^{4.6} \approx 100$ と直せば、「同じくらいありそうな 100 語の間で迷っている」と読めます。すべてのサンプルの交差エントロピー誤差の平均を $L$ として、この $e^L$ を**パープレキシティ**といいます。
#
# パープレキシティを 1 つの数で返す `perplexity(scores, targets)` を書いてください。


# %% tags=["hidden"]
def perplexity(scores: np.ndarray, targets: np.ndarray) -> float:
    return float(np.exp(-log_softmax(scores)[np.arange(len(targets)), targets].mean()))


task = assignment.code(perplexity, points=8)
task.case("one example", "サンプルが 1 つ", one_row, np.array([2]))
task.case("three examples", "サンプルが 3 つ", batch, np.array([1, 3, 2]))
task.case("equal scores", "スコアがすべて同じ", np.ones((2, 7)), np.array([6, 0]))
task.case("very large scores", "とても大きなスコア", far_apart, np.array([1, 0]))


@task.mistake(
    "exp-before-mean",
    "This is the mean of each example's perplexity. Take the mean of the losses, then exp.",
    "サンプルごとのパープレキシティを平均しています。先に損失を平均してから exp をとってください。",
)
def exp_first(scores: np.ndarray, targets: np.ndarray) -> Any:
    return np.exp(-log_softmax(scores)[np.arange(len(targets)), targets]).mean()


@task.mistake(
    "sum-not-mean",
    "The losses are added up, so the result grows with the batch. Take their mean.",
    "損失を合計しているため、サンプルが増えるほど値が大きくなります。平均をとってください。",
)
def of_sum(scores: np.ndarray, targets: np.ndarray) -> Any:
    return perplexity(scores, targets) ** len(targets)


@task.mistake(
    "every-target-in-every-row",
    "[:, targets] picks every target from every row. Pair them: [np.arange(N), targets].",
    "[:, targets] は各行から全部のターゲットを取り出します。[np.arange(N), targets] としてください。",
)
def crossed(scores: np.ndarray, targets: np.ndarray) -> Any:
    return np.exp(-log_softmax(scores)[:, targets].mean())


@task.mistake(
    "no-minus",
    "The minus sign of the cross-entropy is missing. A perplexity is never below 1.",
    "交差エントロピー誤差のマイナスが抜けています。パープレキシティは 1 を下回りません。",
)
def no_minus(scores: np.ndarray, targets: np.ndarray) -> Any:
    return 1 / perplexity(scores, targets)


# %%
expect(lambda: perplexity(np.zeros((2, 100)), np.array([3, 41])), 100)

# %% [markdown] tags=["en"]
# ## 4. A softer target
#
# Many words could fill *you ___ goodbye*, yet the one-hot target $y$ demands certainty about one. **Label smoothing** takes a small share $\varepsilon$ (epsilon) of the probability, and spreads it over all $V$ words, the target included. The new target $q$, and the loss of one example, are
#
# $$q_i = (1 - \varepsilon)\, y_i + \frac{\varepsilon}{V} \qquad L = -\sum_i q_i \ln p_i$$
#
# Write `smoothed_loss(scores, targets, epsilon)`, which returns the mean of $L$ over the examples. With $\varepsilon = 0$ it is the lesson's cross-entropy.

# %% [markdown] tags=["ja"]
# ## 4. 正解をやわらかくする
#
# 「you ___ goodbye」の空欄に入りうる単語はいくつもあります。ところが one-hot の正解 $y$ は、1 つの単語だけに確信を持つよう求めます。**ラベルスムージング**は、確率のうちわずかな割合 $\varepsilon$（イプシロン）を、ターゲットを含む $V$ 個の単語すべてに均等に配る方法です。新しい正解 $q$ と、1 つのサンプルの損失は次のようになります。
#
# $$q_i = (1 - \varepsilon)\, y_i + \frac{\varepsilon}{V} \qquad L = -\sum_i q_i \ln p_i$$
#
# すべてのサンプルについての $L$ の平均を返す `smoothed_loss(scores, targets, epsilon)` を書いてください。$\varepsilon = 0$ なら、レッスンの交差エントロピー誤差と一致します。


# %% tags=["hidden"]
def smoothed_loss(scores: np.ndarray, targets: np.ndarray, epsilon: float) -> float:
    V = scores.shape[1]
    q = (1 - epsilon) * np.eye(V)[targets] + epsilon / V
    return float(-(q * log_softmax(scores)).sum(axis=1).mean())


task = assignment.code(smoothed_loss, points=10)
task.case("one example, no smoothing", "サンプルが 1 つで ε = 0", one_row, np.array([0]), 0.0)
task.case("one example", "サンプルが 1 つ", one_row, np.array([3]), 0.2)
task.case(
    "three examples, no smoothing", "サンプルが 3 つで ε = 0", batch, np.array([1, 3, 2]), 0.0
)
task.case("three examples", "サンプルが 3 つ", batch, np.array([1, 0, 0]), 0.1)
task.case("a very sure model", "確信の強すぎるモデル", sure, np.array([0, 2]), 0.1)


@task.mistake(
    "sum-not-mean",
    "The examples' losses are added up. Sum over the words, but take the mean over the examples.",
    "サンプルごとの損失を合計しています。単語については和を、サンプルについては平均をとります。",
)
def summed(scores: np.ndarray, targets: np.ndarray, epsilon: float) -> Any:
    return smoothed_loss(scores, targets, epsilon) * len(targets)


@task.mistake(
    "mean-over-words",
    "The mean runs over the words too, which makes the loss V times too small.",
    "単語についても平均しているため、損失が V 分の 1 になっています。",
)
def over_words(scores: np.ndarray, targets: np.ndarray, epsilon: float) -> Any:
    return smoothed_loss(scores, targets, epsilon) / scores.shape[1]


@task.mistake(
    "target-left-out",
    "Epsilon is shared among the other V - 1 words. Here the target gets its share too.",
    "ε をターゲット以外の V - 1 語に配っています。ここではターゲットにも配ります。",
)
def others_only(scores: np.ndarray, targets: np.ndarray, epsilon: float) -> Any:
    return smoothed_loss(scores, targets, epsilon * scores.shape[1] / (scores.shape[1] - 1))


@task.mistake(
    "no-smoothing",
    "Epsilon has no effect: this is the plain cross-entropy.",
    "ε が効いておらず、普通の交差エントロピー誤差になっています。",
)
def unsmoothed(scores: np.ndarray, targets: np.ndarray, epsilon: float) -> Any:
    return smoothed_loss(scores, targets, 0)


# %%
expect(lambda: smoothed_loss(np.array([[0.0, 2.0]]), np.array([1]), 0.2), 0.327)

# %% [markdown] tags=["en"]
# ## 5. Its gradient
#
# For the cross-entropy of one example, the gradient of the scores was $p - y$. What does it become for the smoothed loss? A hint: that loss is a weighted sum of $V$ cross-entropies, one for each possible target, and the weights $q_i$ add up to 1.
#
# Then go one layer back. The scores are `h @ W_out`, with `h` of shape `(N, D)` and `W_out` of shape `(D, V)`. Write `smoothed_gradients(h, W_out, targets, epsilon)`, which returns `(dh, dW_out)`: the gradients of the **mean** smoothed loss, in the shapes of `h` and `W_out`.

# %% [markdown] tags=["ja"]
# ## 5. その勾配
#
# 1 つのサンプルの交差エントロピー誤差では、スコアの勾配は $p - y$ でした。ラベルスムージングをすると、どう変わるでしょうか。ヒントです。この損失は、$V$ 個の単語をそれぞれターゲットとした交差エントロピー誤差の重み付き和で、重み $q_i$ の合計は 1 です。
#
# 分かったら、1 つ前の層までさかのぼります。スコアは `h @ W_out` で、`h` の形状は `(N, D)`、`W_out` の形状は `(D, V)` です。損失の**平均**の勾配を `(dh, dW_out)` の組で返す `smoothed_gradients(h, W_out, targets, epsilon)` を書いてください。形状はそれぞれ `h`、`W_out` と同じです。


# %% tags=["hidden"]
def smoothed_gradients(
    h: np.ndarray, W_out: np.ndarray, targets: np.ndarray, epsilon: float
) -> tuple[np.ndarray, np.ndarray]:
    V = W_out.shape[1]
    q = (1 - epsilon) * np.eye(V)[targets] + epsilon / V
    dscores = (tempered_softmax(h @ W_out, 1) - q) / len(targets)
    return dscores @ W_out.T, h.T @ dscores


h, W_out = np.array([[1.0, -0.5], [0.3, 0.8], [-1.2, 0.4]]), batch[:2]
task = assignment.code(smoothed_gradients, points=14)
task.case("one example, no smoothing", "サンプルが 1 つで ε = 0", h[:1], W_out, np.array([2]), 0.0)
task.case("one example", "サンプルが 1 つ", h[1:2], W_out, np.array([0]), 0.2)
task.case(
    "three examples, no smoothing", "サンプルが 3 つで ε = 0", h, W_out, np.array([3, 0, 1]), 0.0
)
task.case("a repeated target", "ターゲットが重なる", h, W_out, np.array([1, 1, 2]), 0.1)


@task.mistake(
    "not-divided-by-n",
    "The gradients are N times too large. The loss is a mean, so divide by the number of examples.",
    "勾配が N 倍になっています。損失は平均なので、サンプルの数で割ってください。",
)
def undivided(h: Any, W_out: Any, targets: Any, epsilon: float) -> Any:
    return [len(h) * gradient for gradient in smoothed_gradients(h, W_out, targets, epsilon)]


@task.mistake(
    "wrong-sign",
    "The sign is reversed: the gradient of the scores is p - q. The minus belongs to the update.",
    "符号が逆です。スコアの勾配は p - q で、マイナスを付けるのは重みを更新するときです。",
)
def negated(h: Any, W_out: Any, targets: Any, epsilon: float) -> Any:
    return [-gradient for gradient in smoothed_gradients(h, W_out, targets, epsilon)]


@task.mistake(
    "no-smoothing",
    "It uses p - y. With smoothing, q takes the place of y.",
    "p - y を使っています。ラベルスムージングでは、y の代わりに q を使います。",
)
def hard_target(h: Any, W_out: Any, targets: Any, epsilon: float) -> Any:
    return smoothed_gradients(h, W_out, targets, 0)


@task.mistake(
    "swapped",
    "The two gradients are right, but in the other order. Return (dh, dW_out).",
    "2 つの勾配は合っていますが、順番が逆です。(dh, dW_out) の順で返してください。",
)
def swapped(h: Any, W_out: Any, targets: Any, epsilon: float) -> Any:
    return smoothed_gradients(h, W_out, targets, epsilon)[::-1]


# %%
h, W_out = np.array([[2.0]]), np.array([[1.0, 1.0]])
expect(lambda: smoothed_gradients(h, W_out, np.array([0]), 0.2), ([[0]], [[-0.8, 0.8]]))

# %% [markdown] tags=["en"]
# ## 6. Check it yourself
#
# One example proves little. Build a tool that checks *any* gradient, by nudging each weight up and down in turn:
#
# $$\text{slope} \approx \frac{f(\text{that weight} + \text{step}) - f(\text{that weight} - \text{step})}{2 \times \text{step}}$$
#
# Write `numerical_gradient(f, W, step)`. Here `f` is a function from an array like `W` to a number. Return the slopes in the shape of `W`, which may have any number of axes; `np.ndindex(W.shape)` visits every position.

# %% [markdown] tags=["ja"]
# ## 6. 自分で確かめる
#
# 例が 1 つ合っただけでは安心できません。どんな勾配でも確かめられる道具を作りましょう。重みを 1 つずつ上下に少し動かして、傾きを測ります。
#
# $$\text{傾き} \approx \frac{f(\text{その重み} + \text{step}) - f(\text{その重み} - \text{step})}{2 \times \text{step}}$$
#
# `numerical_gradient(f, W, step)` を書いてください。`f` は、`W` と同じ形状の配列を受け取って 1 つの数を返す関数です。傾きは `W` と同じ形状で返します。`W` の軸の数は決まっていません。`np.ndindex(W.shape)` を使うと、すべての位置を順にたどれます。


# %% tags=["hidden"]
def numerical_gradient(f: Callable[[np.ndarray], float], W: np.ndarray, step: float) -> np.ndarray:
    slopes = np.zeros(W.shape)
    for place in np.ndindex(W.shape):
        nudge = np.zeros(W.shape)
        nudge[place] = step
        slopes[place] = (f(W + nudge) - f(W - nudge)) / (2 * step)
    return slopes


def on_a_cubic(answer: Any, W: np.ndarray, step: float) -> Any:
    return answer(lambda W: float((W**3).sum() + W.sum() ** 2), W, step)


task = assignment.code(numerical_gradient, points=8, probe=on_a_cubic)
task.case("a vector", "ベクトル", one_row[0], 1e-6)
task.case("a matrix", "行列", batch, 1e-6)
task.case("three axes", "軸が 3 つの配列", batch.reshape(2, 3, 2), 1e-6)
task.case("a large step", "step が大きい", batch[:2, :2], 0.1)


@task.mistake(
    "not-halved",
    "The slopes are twice too large: the two points are 2 * step apart.",
    "傾きが 2 倍になっています。2 つの点の間隔は 2 * step です。",
)
def doubled(f: Any, W: np.ndarray, step: float) -> Any:
    return 2 * numerical_gradient(f, W, step)


@task.mistake(
    "one-sided",
    "The weight is nudged only upwards. Nudging both ways is much more accurate.",
    "重みを上にしか動かしていません。上下の両方に動かすと、ずっと正確になります。",
)
def one_sided(f: Any, W: np.ndarray, step: float) -> Any:
    nudges = step * np.eye(W.size).reshape(-1, *W.shape)
    return np.reshape([(f(W + nudge) - f(W)) / step for nudge in nudges], W.shape)


# %%
expect(lambda: numerical_gradient(lambda W: (W**2).sum(), np.array([1.0, -3.0]), 1e-4), [2, -6])

# %% [markdown] tags=["en"]
# Now let your answers to parts 4, 5 and 6 check one another. The largest difference between the two gradients should be 0.

# %% [markdown] tags=["ja"]
# 4、5、6 の解答どうしで、答え合わせをしましょう。2 通りに求めた勾配の差は、最大でもほぼ 0 になるはずです。


# %%
def largest_difference():
    rng = np.random.default_rng(0)
    h, W_out, targets = rng.normal(size=(4, 3)), rng.normal(size=(3, 5)), np.array([0, 3, 3, 1])
    nudged = numerical_gradient(lambda W: smoothed_loss(h @ W, targets, 0.1), W_out, 1e-5)
    return np.abs(nudged - smoothed_gradients(h, W_out, targets, 0.1)[1]).max()


expect(largest_difference, 0)

# %% [markdown] tags=["en"]
# ## 7. By hand
#
# Use paper and a calculator for this part. Keep three decimal places, and give your answers as plain numbers, such as `[0.125, -1.5]`.
#
# A model has three words, with the ids 0, 1 and 2. In one example the target is word **<<target>>**, and
#
# $$h = <<h>> \qquad W_\text{out} = <<W_out>>$$
#
# With no temperature and no smoothing, find `hand_probs`, the three probabilities; `hand_loss`, the cross-entropy; and `hand_dh`, the gradient of $h$. Then take one step of gradient descent with a learning rate of <<rate>>: `hand_column` is the target's new column of $W_\text{out}$.

# %% [markdown] tags=["ja"]
# ## 7. 手計算
#
# ここは紙と電卓で解いてください。小数第 3 位まで計算し、答えは `[0.125, -1.5]` のように数値で書きます。
#
# 単語が 3 つ（ID は 0、1、2）のモデルがあります。あるサンプルのターゲットは単語 **<<target>>** で、中間層と重みは次のとおりです。
#
# $$h = <<h>> \qquad W_\text{out} = <<W_out>>$$
#
# 温度もラベルスムージングも使いません。3 つの確率を `hand_probs` に、交差エントロピー誤差を `hand_loss` に、$h$ の勾配を `hand_dh` に答えてください。さらに、学習率 <<rate>> の勾配降下法で 1 回更新したあとの、$W_\text{out}$ のターゲットの列を `hand_column` に答えてください。


# %% tags=["hidden"]
@assignment.numbers
def numbers(random: Random) -> dict[str, Any]:
    while True:
        h = np.array(random.sample([-2, -1, 1, 2], 2))
        W_out = np.array([random.sample(range(-15, 16), 3) for _ in range(2)]) / 10
        if hand_probs(h, W_out).min() > 0.08:  # or a rounded probability spoils the loss
            return {
                "h": h,
                "W_out": W_out,
                "target": random.randrange(3),
                "rate": random.choice([0.2, 0.4, 0.5]),
            }


def hand_probs(h: np.ndarray, W_out: np.ndarray) -> Any:
    return tempered_softmax(h @ W_out, 1)


assignment.by_hand(hand_probs, points=5).mistake(
    "no-exp",
    "The scores were divided by their sum without exp.",
    "exp をとらずに、スコアをその合計で割っています。",
)(lambda h, W_out: h @ W_out / (h @ W_out).sum())


def hand_loss(h: np.ndarray, W_out: np.ndarray, target: int) -> Any:
    return -log_softmax(h @ W_out)[target]


step = assignment.by_hand(hand_loss, points=5)
step.mistake(
    "log-base-10",
    "This is the logarithm to base 10, a calculator's log. Use ln.",
    "常用対数（電卓の log）を使っています。自然対数（ln）を使ってください。",
)(lambda hand_loss: hand_loss / np.log(10))
step.mistake(
    "no-minus",
    "The minus sign is missing: a loss is never negative.",
    "マイナスが抜けています。損失が負になることはありません。",
)(lambda hand_loss: -hand_loss)


def hand_dh(hand_probs: np.ndarray, W_out: np.ndarray, target: int) -> Any:
    return W_out @ (hand_probs - np.eye(3)[target])


assignment.by_hand(hand_dh, points=5).mistake(
    "wrong-sign",
    "The sign is reversed: the gradient of the scores is p - y.",
    "符号が逆です。スコアの勾配は p - y です。",
)(lambda hand_dh: -hand_dh)


def hand_column(hand_probs: np.ndarray, h: Any, W_out: Any, target: int, rate: float) -> Any:
    return W_out[:, target] - rate * (hand_probs[target] - 1) * h


assignment.by_hand(hand_column, points=5).mistake(
    "uphill",
    "The gradient was added, which raises the loss. Subtract it.",
    "勾配を足しているため、損失が増えます。引いてください。",
)(lambda hand_column, W_out, target: 2 * W_out[:, target] - hand_column)

# %% [markdown] tags=["en"]
# ## 8. In your own words
#
# Answer each question in three to five sentences, between the quotation marks.
#
# Suppose that we train on one example for ever. What happens to the gap between the target's score and the others with the plain cross-entropy? And with label smoothing? Argue from the gradients.

# %% [markdown] tags=["ja"]
# ## 8. 自分の言葉で
#
# それぞれの問いに 3〜5 文で答えてください。答えは引用符の間に書きます。
#
# 1 つのサンプルだけで、いつまでも学習を続けるとします。普通の交差エントロピー誤差では、ターゲットとほかの単語のスコアの差はどうなるでしょうか。ラベルスムージングをした場合はどうでしょうか。勾配をもとに説明してください。

# %% tags=["hidden"]
assignment.written(
    "training_for_ever",
    points=10,
    rubric=Text(
        "What happens without smoothing: 2, and why: 3. What happens with it: 2, and why: 3.",
        "スムージングなしの場合の結論に 2 点、理由に 3 点。ありの場合の結論に 2 点、理由に 3 点。",
    ),
    model_answer=Text(
        "The gradient p - y is zero only if the target's probability is exactly 1, which no finite scores give, so the gap grows without limit, ever more slowly. With smoothing the gradient is p - q, which is zero at p = q. Every q is positive, so finite scores reach it, and the gap settles.",
        "勾配 p - y が 0 になるのはターゲットの確率がちょうど 1 のときだけで、有限のスコアでは実現しません。そのため差は、しだいに遅くなりながらも限りなく広がります。スムージングをすると勾配は p - q で、p = q のとき 0 です。q はすべて正なので有限のスコアで到達でき、差は一定の値に落ち着きます。",
    ),
)

# %% [markdown] tags=["en"]
# One team reports a perplexity of 40 with a vocabulary of 50 words. Another reports 200 with a vocabulary of 50,000. The first team says that its model is five times better. Do you agree? What would a fair comparison need?

# %% [markdown] tags=["ja"]
# あるチームは、語彙 50 語のモデルでパープレキシティ 40 を報告しました。別のチームは、語彙 50,000 語で 200 でした。最初のチームは「うちのモデルのほうが 5 倍優れている」と言っています。あなたは賛成しますか。公平に比べるには何が必要でしょうか。

# %% tags=["hidden"]
assignment.written(
    "two_teams",
    points=10,
    rubric=Text(
        "What a model that has learned nothing would score: 4. Each result judged against that: 3. Conditions for a fair comparison: 3.",
        "何も学習していないモデルの値に 4 点、それを基準にした両者の評価に 3 点、公平に比べる条件に 3 点。",
    ),
    model_answer=Text(
        "No. Equal scores give a perplexity of V, so 40 out of 50 is barely better than guessing, while 200 out of 50,000 is far better. Perplexities can be compared only with the same vocabulary and tokens, on the same text, which neither model was trained on.",
        "賛成しません。スコアがすべて等しいモデルのパープレキシティは V なので、50 語で 40 は当てずっぽうと大差なく、50,000 語で 200 はそれよりはるかに良い結果です。比べるには、語彙と単語の区切り方をそろえ、どちらの学習にも使っていない同じテキストで測る必要があります。",
    ),
)
