# %% [markdown] tags=["en"]
# # 03 Softmax, loss and one step of learning
#
# Our model can guess, and it guesses badly. How do we measure *how* badly, and which way should each weight move to do better?
#
# The answer is the heart of all neural networks, and you need no calculus to follow it: we will find every slope by experiment first. In this lesson (about 60 minutes) you will:
#
# - turn scores into probabilities, and those into one number, the loss;
# - find how the loss responds to a weight, by nudging it;
# - get all those responses at once, by the chain rule;
# - update the weights, and watch the loss fall.

# %% [markdown] tags=["ja"]
# # 03 ソフトマックス、損失、そして学習の一歩
#
# モデルは答えを出せるようになりましたが、間違いだらけです。その間違いの大きさは、どう測ればよいでしょうか。そして、それぞれの重みをどちらに動かせば改善するのでしょうか。
#
# この答えは、あらゆるニューラルネットワークの核心です。微分を忘れていても大丈夫です。傾きは、まず実験で求めます。このレッスン（約 60 分）の目標は 4 つです。
#
# - スコアを確率に変え、確率を「損失」という 1 つの数にまとめる。
# - 重みを少し動かして、損失の変化を調べる。
# - 連鎖律を使って、すべての重みの傾きを一度に求める。
# - 重みを更新し、損失が下がることを確かめる。

# %%
import numpy as np

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.pencil import pencil_weights
from w2v_helpers.plots import cbow, losses

np.set_printoptions(precision=3, suppress=True)

# %% [markdown] tags=["en"]
# We pick up where we left off, with the same sentence and the same weights. The first example is *you ___ goodbye*, and its target is *say*.

# %% [markdown] tags=["ja"]
# 文も重みも前回と同じものを使います。最初のサンプルは「you ___ goodbye」で、ターゲットは say でした。

# %%
from w2v_helpers import cbow_forward, create_contexts_target, one_hot, preprocess

text = "You say goodbye and I say hello."
corpus, word_to_id, id_to_word = preprocess(text)
words, V = list(word_to_id), len(word_to_id)
context_ids, targets = create_contexts_target(corpus)
contexts = one_hot(context_ids, V)  # (N, C, V)

# %%
W_in, W_out = pencil_weights()
scores, target = cbow_forward(contexts, W_in, W_out)[0], targets[0]
scores, words[target]

# %% [markdown] tags=["en"]
# ## From scores to probabilities
#
# *Say* scored 1 and *hello* 2. Counting that as simply "wrong" would not guide us: raise *say* to 1.9, and it is just as wrong. We want a measure that rewards every small improvement, so we ask what **probability** the model gives to the right word.
#
# Probabilities are positive and add up to 1; scores do neither. To make them positive, we take the **exponential** $e^s$, where $e \approx 2.718$. It is positive for every score $s$, and each extra point of score multiplies it by $e$.

# %% [markdown] tags=["ja"]
# ## スコアを確率に変える
#
# say のスコアは 1、hello は 2 です。これを単に「不正解」と数えても、改善の手がかりにはなりません。say を 1.9 まで上げても、不正解のままだからです。小さな進歩も評価できるように、モデルが正解の単語に与えた**確率**を考えましょう。
#
# 確率は正の数で、合計が 1 でなければなりませんが、スコアはどちらも満たしていません。まず、**指数関数** $e^s$（$e \approx 2.718$）で正の数にします。スコア $s$ がいくつでも $e^s$ は正で、スコアが 1 増えるごとに $e$ 倍になります。

# %%
exps = np.exp(scores)
exps

# %% [markdown] tags=["en"]
# To make them add up to 1, we divide by the total:

# %% [markdown] tags=["ja"]
# 次に、合計で割ります。

# %%
exps / exps.sum()

# %%
losses.draw_softmax(scores, words, target)

# %% [markdown] tags=["en"]
# These two steps are the **softmax**. Writing $s_i$ for the score of word $i$, $p_i$ for its probability, and $\sum_j$ for "add up over all the words $j$":
#
# $$p_i = \frac{e^{s_i}}{\sum_j e^{s_j}}$$
#
# The highest score gets the most, but nobody gets nothing: it is a *soft* maximum. (If you know the multinomial logit model, this is the same formula.) Our model gives *say* 0.18.
#
# ### A trap
#
# **Predict:** what happens to the probabilities if we add 1,000 to every score? (`errstate` only hushes NumPy's warnings.)

# %% [markdown] tags=["ja"]
# この 2 段階の計算が**ソフトマックス関数**です。単語 $i$ のスコアを $s_i$、確率を $p_i$ とし、「すべての単語 $j$ について足す」ことを $\sum_j$ と書くと、次の式になります。
#
# $$p_i = \frac{e^{s_i}}{\sum_j e^{s_j}}$$
#
# スコアが最大の単語の確率がいちばん高くなりますが、ほかも 0 にはなりません。いわば「やわらかい最大値」です。多項ロジットモデルをご存じなら、それと同じ式です。今のモデルは、say に 0.18 の確率を与えています。
#
# ### 落とし穴
#
# すべてのスコアに 1,000 を足すと、確率はどうなるでしょうか。**予想**してください（`errstate` は、NumPy の警告を止めているだけです）。

# %%
with np.errstate(over="ignore", invalid="ignore"):
    huge = np.exp(scores + 1000)
    print(huge, huge / huge.sum(), sep="\n")

# %% tags=["claim"]
assert scores[target] == 1 and scores[word_to_id["hello"]] == 2
assert round(exps[target] / exps.sum(), 2) == 0.18 and np.isinf(huge).all()

# %% [markdown] tags=["en"]
# On paper, nothing. Adding 1,000 multiplies the top and the bottom of the fraction by the same $e^{1000}$, so only the *differences* between scores matter. But $e^{1000}$ is too large for the computer. It **overflows** to `inf`, and `inf / inf` is `nan`, "not a number", which spoils every sum that it touches.
#
# The same fact gives the cure. Since we may shift the scores as we please, we subtract the largest. Then the largest exponential is $e^0 = 1$, and nothing can overflow.

# %% [markdown] tags=["ja"]
# 式の上では、何も変わりません。1,000 を足すと分子と分母がどちらも $e^{1000}$ 倍になるだけで、確率はスコアの**差**だけで決まるからです。ところが、$e^{1000}$ はコンピュータには大きすぎます。**オーバーフロー**して `inf`（無限大）になり、`inf / inf` は `nan`（非数）になります。`nan` が混ざった計算は、結果もすべて `nan` です。
#
# 対策も同じ性質から得られます。スコア全体は自由にずらしてよいので、最大値を引いておくのです。そうすれば指数関数の値は最大でも $e^0 = 1$ で、オーバーフローは起きません。

# %% [markdown] tags=["en"]
# ### Exercise: `softmax`
#
# Write `softmax(scores)`, which takes a NumPy array of any shape, such as `(V,)` or `(N, V)`, and returns probabilities of the same shape that add up to 1 along the **last axis**. It must work for huge scores and hugely negative ones, even in different rows of one batch, and leave `scores` unchanged.
#
# For `[[0, 0], [1000, 1001]]` the result is about `[[0.5, 0.5], [0.269, 0.731]]`. You may like `keepdims=True`, which makes `max` and `sum` return the shape `(N, 1)`, ready to combine with `(N, V)` row by row.

# %% [markdown] tags=["ja"]
# ### 演習：`softmax`
#
# `softmax(scores)` を書いてください。`(V,)` や `(N, V)` など任意の形状の NumPy 配列を受け取り、**最後の軸**に沿った合計が 1 になる、同じ形状の確率を返します。非常に大きなスコアの行と非常に小さなスコアの行が同じバッチにあっても、正しく計算できるようにします。`scores` は書き換えないでください。
#
# たとえば `[[0, 0], [1000, 1001]]` なら、およそ `[[0.5, 0.5], [0.269, 0.731]]` です。`max` や `sum` に `keepdims=True` を付けると結果の形状が `(N, 1)` になり、`(N, V)` の配列と行ごとに計算できます。


# %% tags=["exercise"]
def softmax(scores):
    raise NotImplementedError


# %%
check(softmax)

# %%
# hint("softmax")
# solution("softmax")

# %%
softmax = use(softmax)

# %%
p = softmax(scores)
p, softmax(scores + 1000)

# %% tags=["claim"]
assert np.allclose(p, exps / exps.sum()) and np.allclose(p, softmax(scores + 1000))
assert np.allclose(
    softmax(np.array([[0, 0], [1000, 1001]])), [[0.5, 0.5], [0.269, 0.731]], atol=1e-3
)

# %% [markdown] tags=["en"]
# ## From probabilities to a loss
#
# Now we want one number for how bad a prediction is, the **loss**. We use the model's *surprise* at the right answer:
#
# $$\text{loss} = -\ln p_\text{target}$$
#
# The **natural logarithm** $\ln$ (in NumPy, `np.log`) undoes the exponential: $\ln e^s = s$. It is 0 at 1 and negative below, hence the minus sign. A model that was certain of the right word loses nothing, and each halving of the probability adds the same amount, 0.69, without limit. The unit is called the **nat**.

# %% [markdown] tags=["ja"]
# ## 確率を損失に変える
#
# 次に、予測の悪さを 1 つの数で表します。これを**損失**と呼びます。正解を知らされたときのモデルの「驚き」を、損失として使いましょう。
#
# $$\text{loss} = -\ln p_\text{target}$$
#
# **自然対数** $\ln$（NumPy では `np.log`）は指数関数の逆で、$\ln e^s = s$ です。1 の対数は 0、1 より小さい数の対数は負なので、マイナスを付けて正の値にします。正解に確率 1 を与えていれば損失は 0 で、確率が半分になるたびに 0.69 ずつ、限りなく増えていきます。単位は**ナット**（nat）です。

# %%
losses.draw_surprise([0.01, p[target], 0.5, 1])

# %% [markdown] tags=["en"]
# Our 0.18 costs 1.72. Try moving the scores yourself. Can you lower the loss without touching the score of *say*? Can you make it exactly 0?

# %% [markdown] tags=["ja"]
# 確率 0.18 の損失は 1.72 です。下でスコアを動かしてみてください。say のスコアに触らずに、損失を下げられるでしょうか。損失をちょうど 0 にできるでしょうか。

# %%
from w2v_helpers.widgets import network_widget, quiz, softmax_widget

softmax_widget(scores, words, target="say")

# %% tags=["claim"]
assert round(-np.log(p[target]), 2) == 1.72 and round(np.log(2), 2) == 0.69

# %% [markdown] tags=["en"]
# Yes, by lowering its rivals; and no, since every word keeps some probability.
#
# The loss of a batch is the mean of its examples' losses, and is called the **cross-entropy**. Logarithms turn products into sums, so making it small is the same as making the probability of all the right answers together large: statisticians call that maximum likelihood.
#
# ### Exercise: `cross_entropy`
#
# Write `cross_entropy(probs, targets)`. `probs` has the shape `(N, V)`, with one row of probabilities for each example, and `targets` holds the `N` right ids. Return the mean of $-\ln p_\text{target}$, as a float. Words other than the target may have a probability of 0.
#
# For `probs = [[0.5, 0.5], [0.9, 0.1]]` and `targets = [0, 1]`, it is $(-\ln 0.5 - \ln 0.1) / 2 \approx 1.498$.

# %% [markdown] tags=["ja"]
# ほかの単語のスコアを下げれば、損失は下がります。ただし、どの単語にも少しは確率が残るので、ちょうど 0 にはなりません。
#
# バッチ全体の損失は、各サンプルの損失の平均とします。これが**交差エントロピー誤差**です。対数は掛け算を足し算に変えるので、この値を小さくすることは、すべての正解の確率の積を大きくすることと同じです。統計学でいう最尤推定にあたります。
#
# ### 演習：`cross_entropy`
#
# `cross_entropy(probs, targets)` を書いてください。`probs` は形状 `(N, V)` で、各行が 1 つのサンプルの確率です。`targets` には正解の ID が `N` 個入っています。$-\ln p_\text{target}$ の平均を float で返します。ターゲット以外の単語の確率は、0 のこともあります。
#
# たとえば `probs = [[0.5, 0.5], [0.9, 0.1]]`、`targets = [0, 1]` なら、$(-\ln 0.5 - \ln 0.1) / 2 \approx 1.498$ です。


# %% tags=["exercise"]
def cross_entropy(probs, targets):
    raise NotImplementedError


# %%
check(cross_entropy)

# %%
# hint("cross_entropy")
# solution("cross_entropy")

# %%
cross_entropy = use(cross_entropy)

# %% [markdown] tags=["en"]
# Now we can go all the way from the weights to the loss, for the first `n` examples:

# %% [markdown] tags=["ja"]
# これで、重みから損失までがつながりました。最初の `n` 個のサンプルに対する損失を、関数にしておきます。


# %%
def loss(W_in, W_out, n=6):
    return cross_entropy(softmax(cbow_forward(contexts[:n], W_in, W_out)), targets[:n])


round(loss(W_in, W_out, n=1), 2), round(loss(W_in, W_out), 2)

# %% [markdown] tags=["en"]
# Is 1.73 over all six good or bad? We need a yardstick. **Predict** the loss of a model that knows nothing, and gives every word the same score. Weights of zero will do that:

# %% [markdown] tags=["ja"]
# 6 つのサンプルの平均は 1.73 です。これがよいのか悪いのかを知るには、基準が必要です。何も知らず、すべての単語に同じスコアを付けるモデルの損失を**予想**してください。重みをすべて 0 にすれば試せます。

# %%
round(loss(0 * W_in, 0 * W_out), 3), round(float(np.log(V)), 3)

# %% tags=["claim"]
assert round(loss(W_in, W_out), 2) == 1.73 and np.isclose(loss(0 * W_in, 0 * W_out), np.log(7))
assert round(np.log(7), 2) == 1.95
assert round(cross_entropy(np.array([[0.5, 0.5], [0.9, 0.1]]), np.array([0, 1])), 3) == 1.498

# %% [markdown] tags=["en"]
# Each word gets $1/V$, so the loss is $\ln V$, here 1.95. Remember this yardstick: a model has learned something only when its loss is well below $\ln V$. Our made-up weights beat it by a little, through luck.
#
# ## Which way is down?
#
# Learning now has an exact meaning: change the weights so that the loss falls. Go back to the first example alone, and take a single weight, `W_in[0, 1]`, the middle number in the row for *you*. It is 0 at present. Should it go up or down? We can simply try.

# %% [markdown] tags=["ja"]
# どの単語も確率 $1/V$ なので、損失は $\ln V$、ここでは 1.95 です。この基準は覚えておいてください。損失が $\ln V$ を十分に下回って、初めて何かを学んだと言えます。今の重みが少しだけ下回っているのは、ただの偶然です。
#
# ## どちらに動かせば下がるか
#
# これで「学習」の意味がはっきりしました。損失が下がるように重みを変えることです。最初のサンプルだけに話を戻し、重みを 1 つ選びましょう。you の行の真ん中にある `W_in[0, 1]` で、今の値は 0 です。増やすべきでしょうか、減らすべきでしょうか。試してみればわかります。


# %%
def loss_at(value):
    changed = W_in.copy()
    changed[0, 1] = value
    return loss(changed, W_out, n=1)


round(loss_at(0), 4), round(loss_at(0.01), 4)

# %% [markdown] tags=["en"]
# A nudge up of 0.01 lowered the loss by about 0.0066. The change in the loss, divided by the nudge, is the **slope**:

# %% [markdown] tags=["ja"]
# 0.01 増やすと、損失が約 0.0066 下がりました。損失の変化を、動かした量で割ったものが**傾き**です。

# %%
round((loss_at(0.01) - loss_at(0)) / 0.01, 2)

# %%
losses.draw_slope(loss_at, weight=0, name="W_in[0, 1]")

# %% tags=["claim"]
assert W_in[0, 1] == 0 and round(loss_at(0) - loss_at(0.01), 4) == 0.0066
assert round((loss_at(0.01) - loss_at(0)) / 0.01, 2) == -0.66

# %% [markdown] tags=["en"]
# Close up, the curve is nearly a straight line, and the slope says how steep it is. That is all that a *derivative* is. The sign tells us which way to go: a negative slope says "raise this weight", and a positive one says "lower it".
#
# The slopes for a whole array, in an array of the same shape, are its **gradient**. This function finds one by nudging each number in turn, both up and down for accuracy. The method is called **finite differences**.

# %% [markdown] tags=["ja"]
# 曲線も、ごく近くで見ればほぼ直線です。「微分」とは、この直線の傾きを求めることにすぎません。進む向きは符号でわかります。傾きが負なら重みを増やし、正なら減らせばよいのです。
#
# 配列のすべての要素の傾きを、同じ形状に並べたものを**勾配**と呼びます。次の関数は、要素を 1 つずつ動かして勾配を求めます。精度を上げるため、増やす側と減らす側の両方を試します。この方法を**数値微分**と言います。


# %%
def slopes(f, array, size=1e-5):
    result = np.zeros(array.shape)
    for position in np.ndindex(array.shape):
        nudge = np.zeros(array.shape)
        nudge[position] = size
        result[position] = (f(array + nudge) - f(array - nudge)) / (2 * size)
    return result


# %%
nudged_dW_in = slopes(lambda W: loss(W, W_out, n=1), W_in)
nudged_dW_in

# %% [markdown] tags=["en"]
# There is our −0.66, in the first row. Only the rows for *you* and *goodbye* have any slope, since no other row took part.
#
# We could stop here, but for the cost: two forward passes for every weight. We have 42 weights; a real model, with 100,000 words and 100 dimensions, has 20 million. We need all the slopes for about the price of one pass.
#
# ## The chain rule
#
# If a euro buys 160 yen, and a dollar buys 0.9 euros, then a dollar buys 0.9 × 160 yen. Slopes are exchange rates too, and **along a chain they multiply**. That is the **chain rule**.

# %% [markdown] tags=["ja"]
# 先ほどの −0.66 が、最初の行にあります。傾きがあるのは you と goodbye の行だけです。ほかの行は、このサンプルの計算に使われていないからです。
#
# これで十分に見えますが、問題は計算量です。重み 1 つにつき、順伝播が 2 回必要になります。今の重みは 42 個ですが、語彙数 10 万、100 次元のモデルなら 2,000 万個です。順伝播 1 回ぶん程度の手間で、すべての傾きを求める方法が必要です。
#
# ## 連鎖律
#
# 1 ドルが 0.9 ユーロで、1 ユーロが 160 円なら、1 ドルは 0.9 × 160 円です。傾きも為替レートのようなもので、**つながった計算の傾きは掛け算**で求められます。これが**連鎖律**です。

# %% tags=["claim"]
assert round(nudged_dW_in[0, 1], 2) == -0.66
assert np.flatnonzero(np.abs(nudged_dW_in).sum(axis=1) > 1e-9).tolist() == [0, 2]
assert W_in.size + W_out.size == 42 and 2 * 100_000 * 100 == 20_000_000

# %% [markdown] tags=["en"]
# Our weight moves `h`, which moves the scores, which move the loss. So we start at the loss and work backwards, one link at a time, reusing each result for the link before. This is **backpropagation**. We write `dscores` for the slopes of the loss with respect to `scores`, and likewise `dh`, `dW_in` and `dW_out`. Here is the route. We will walk each curved arrow, and pick up the slopes of the two tables on the way.

# %% [markdown] tags=["ja"]
# 重みが動くと `h` が動き、`h` が動くとスコアが動き、スコアが動くと損失が動きます。そこで、損失から出発して 1 段ずつさかのぼり、求めた傾きを次の段で使い回します。これが**誤差逆伝播法**です。`scores` に対する損失の傾きを `dscores` と書き、`dh`、`dW_in`、`dW_out` も同様とします。これから、下の図の左向きの矢印を 1 本ずつたどり、その途中で 2 つの表の傾きを求めます。

# %%
cbow.draw_flow(V=7, D=3, C=2, backward=True)

# %% [markdown] tags=["en"]
# ### From the loss to the scores
#
# Let us nudge the scores, and print their slopes under the probabilities. Can you spot the pattern?

# %% [markdown] tags=["ja"]
# ### 損失からスコアへ
#
# まず、スコアを動かして傾きを求め、確率の下に並べてみます。規則が見つかるでしょうか。

# %%
print(p)
print(slopes(lambda s: -np.log(softmax(s)[target]), scores))

# %% [markdown] tags=["en"]
# The slopes *are* the probabilities, except at the target, where it is the probability minus 1. With $y$ for the target's one-hot vector:
#
# $$\text{dscores} = p - y$$
#
# Prediction minus truth. The target's score should rise, by as much as its probability falls short. Every other score should fall, by as much as the model believed in it.

# %% [markdown] tags=["ja"]
# 傾きは確率そのものです。ターゲットの位置だけは、確率から 1 を引いた値になっています。ターゲットの one-hot ベクトルを $y$ とすると、こう書けます。
#
# $$\text{dscores} = p - y$$
#
# 「予測 − 正解」です。ターゲットのスコアは、確率が足りないぶんだけ上げるべきです。ほかの単語のスコアは、誤って与えた確率のぶんだけ下げるべきです。

# %%
y = one_hot(target, V)
dscores = p - y
losses.draw_error(p, words, target)

# %% tags=["claim"]
assert np.allclose(dscores, slopes(lambda s: -np.log(softmax(s)[target]), scores), atol=1e-6)

# %% [markdown] tags=["en"]
# Why so neat? (You may skip this.) The logarithm of a fraction is a difference, so
#
# $$\text{loss} = -s_\text{target} + \ln \sum_j e^{s_j}$$
#
# The first term has the slope −1 for the target's score and 0 for the others: that is $-y$. For the second, we need two facts. A tiny nudge to $s_i$ adds $e^{s_i}$ times the nudge to the total. And a logarithm rises by the *fraction* by which its input grows. So the slope is $e^{s_i}$ over the total, which is $p_i$.

# %% [markdown] tags=["ja"]
# なぜ、これほど簡単な形になるのでしょうか（ここは読み飛ばしてもかまいません）。分数の対数は、対数の差に直せます。
#
# $$\text{loss} = -s_\text{target} + \ln \sum_j e^{s_j}$$
#
# 第 1 項の傾きは、ターゲットのスコアでは −1、ほかでは 0 です。これが $-y$ です。第 2 項には 2 つの性質を使います。$s_i$ をわずかに増やすと、合計は「増やした量 × $e^{s_i}$」だけ増えます。そして対数は、中身が増えた**割合**のぶんだけ増えます。したがって傾きは「$e^{s_i}$ ÷ 合計」で、これは $p_i$ にほかなりません。

# %% [markdown] tags=["en"]
# ### From the scores to `W_out`
#
# The score of word `j` is `h[0] * W_out[0, j] + h[1] * W_out[1, j] + h[2] * W_out[2, j]`. Nudge `W_out[k, j]`, and that one score moves `h[k]` times as far. The loss moves `dscores[j]` times as far as the score. By the chain rule, the slope is `h[k] * dscores[j]`.
#
# The table of all such products is called the **outer product**:

# %% [markdown] tags=["ja"]
# ### スコアから `W_out` へ
#
# 単語 `j` のスコアは `h[0] * W_out[0, j] + h[1] * W_out[1, j] + h[2] * W_out[2, j]` です。`W_out[k, j]` を動かすと、このスコアだけが、その `h[k]` 倍動きます。損失は、スコアの `dscores[j]` 倍動きます。連鎖律により、傾きは `h[k] * dscores[j]` です。
#
# この積をすべての `k` と `j` について並べた表は、`np.outer`（**直積**）で作れます。

# %%
h = (contexts[0] @ W_in).mean(axis=0)  # (D,)
dW_out = np.outer(h, dscores)  # (D, V)
np.allclose(dW_out, slopes(lambda W: loss(W_in, W, n=1), W_out))

# %% [markdown] tags=["en"]
# ### From the scores to `h`
#
# Nudge `h[k]`, and *all seven* scores move, score `j` by `W_out[k, j]` times as far. When a change reaches the loss by several routes, **their effects add up**. So the slope is the sum over `j` of `W_out[k, j] * dscores[j]`, which is a matrix product:

# %% [markdown] tags=["ja"]
# ### スコアから `h` へ
#
# `h[k]` を動かすと、今度は 7 つのスコアがすべて動きます。スコア `j` の動きは `W_out[k, j]` 倍です。影響が複数の経路で損失に届くときは、**経路ごとの傾きを足し算**します。つまり、`W_out[k, j] * dscores[j]` をすべての `j` について足せばよく、これは行列の積そのものです。

# %%
dh = W_out @ dscores  # (D, V) @ (V,) -> (D,)
dh

# %% [markdown] tags=["en"]
# ### From `h` to `W_in`
#
# `h` is the mean of two rows, so nudging either row moves `h` half as far. Each of the $C$ context words gets $1/C$ of `dh`, and the other rows get nothing. The mean of the one-hot vectors, `x`, holds exactly these shares:

# %% [markdown] tags=["ja"]
# ### `h` から `W_in` へ
#
# `h` は 2 つの行の平均なので、片方の行を動かすと、`h` はその半分だけ動きます。コンテキストの $C$ 個の単語が `dh` の $1/C$ ずつを受け取り、ほかの行の傾きは 0 です。one-hot ベクトルの平均 `x` が、ちょうどこの取り分を表しています。

# %%
x = contexts[0].mean(axis=0)  # (V,)
dW_in = np.outer(x, dh)  # (V, D)
x, np.allclose(dW_in, nudged_dW_in)

# %%
cbow.draw_weights(dW_in, dW_out, words, names=("dW_in", "dW_out"))

# %% tags=["claim"]
assert np.allclose(dW_out, slopes(lambda W: loss(W_in, W, n=1), W_out))
assert np.allclose(dW_in, nudged_dW_in) and np.allclose(dW_in[[0, 2]], dh / 2)
assert round(dh[1], 2) == -1.33 and round(dW_in[0, 1], 2) == -0.66 and dW_out.all()

# %% [markdown] tags=["en"]
# All 42 slopes, from three products, and they agree with the nudges. Our −0.66 is half of `dh[1]`. Notice the contrast: only two rows of `W_in` have a slope, but *every* column of `W_out` does. With a large vocabulary that will be expensive, and lesson 06 deals with it.
#
# (Word2vec's authors' own program, and the popular library gensim, give each context word the whole of `dh`, without dividing by $C$. So they move `W_in` further in each step than we will.)

# %% [markdown] tags=["ja"]
# 3 回の積で 42 個の傾きがすべて求まり、数値微分とも一致しました。最初に見た −0.66 は、`dh[1]` の半分だったのです。2 つの表の違いにも注目してください。`W_in` で傾きがあるのは 2 行だけですが、`W_out` は**すべての列**に傾きがあります。語彙が大きいとこれが重荷になるので、レッスン 06 で対策します。
#
# なお、word2vec の著者らのプログラムや、広く使われているライブラリ gensim は、$C$ で割らずに `dh` をそのまま各単語に渡します。そのぶん、1 回の更新で `W_in` がこの講座の場合より大きく動きます。

# %% [markdown] tags=["en"]
# ## One step downhill
#
# Now we learn. Move every weight a little *against* its slope. The size of the step is set by a number that we choose, the **learning rate**:
#
# $$W \leftarrow W - \text{learning rate} \times dW$$
#
# This is **gradient descent**. *Say* had a probability of 0.18; let us see what one step does.

# %% [markdown] tags=["ja"]
# ## 坂を一歩下る
#
# いよいよ学習です。すべての重みを、傾きと**逆の向き**に少し動かします。歩幅は、**学習率**という数で自分で決めます。
#
# $$W \leftarrow W - \text{学習率} \times dW$$
#
# これが**勾配降下法**です。0.18 だった say の確率が、一歩でどうなるか見てみましょう。

# %%
learning_rate = 0.5
new_W_in, new_W_out = W_in - learning_rate * dW_in, W_out - learning_rate * dW_out
new_scores = cbow_forward(contexts, new_W_in, new_W_out)[0]
losses.draw_softmax(new_scores, words, target)

# %%
round(loss(W_in, W_out, n=1), 2), round(loss(new_W_in, new_W_out, n=1), 2)

# %% tags=["claim"]
assert round(softmax(new_scores)[target], 2) == 0.7 and new_scores.argmax() == target
assert round(loss(new_W_in, new_W_out, n=1), 2) == 0.36
assert new_scores[4] > cbow_forward(contexts, W_in, W_out)[0, 4]
assert np.allclose((new_W_out - W_out)[:, target], learning_rate * (1 - p[target]) * h)
assert (np.delete(h @ (new_W_out - W_out), target) < 0).all()

# %% [markdown] tags=["en"]
# The probability of *say* is now 0.70, the loss has fallen from 1.72 to 0.36, and the guess is right. In terms of arrows, the column for *say* was pulled in the direction of `h`, and every other column was pushed the opposite way. (`h` moved too, so a rival such as *i* can still gain.) **The model has learned something.**
#
# Press **Next** below to replay the whole journey, forwards, backwards and through the update, and watch which numbers change.

# %% [markdown] tags=["ja"]
# say の確率は 0.70 に上がり、損失は 1.72 から 0.36 に下がって、答えも正解になりました。ベクトルを矢印と見れば、`W_out` の say の列は `h` の向きに引き寄せられ、ほかの列は反対向きに押しやられたことになります（`h` も動くので、i のようにスコアが上がる単語もあります）。これが**学習**です。
#
# 下の「次へ」を押して、順伝播から逆伝播、更新までを通して確かめましょう。どの数が変わるかに注目してください。

# %%
network_widget(text, model="cbow", loss="softmax", W_in=W_in, W_out=W_out)

# %% [markdown] tags=["en"]
# ### Challenge: `cbow_gradients`
#
# Do for a batch what we did for one example. Write `cbow_gradients(contexts, targets, W_in, W_out)`, which takes one-hot `contexts` `(N, C, V)`, ids `targets` `(N,)`, `W_in` `(V, D)` and `W_out` `(D, V)`. It returns `(dW_in, dW_out)`, the gradients of the **mean** loss, with the shapes of the weights, and leaves its arguments unchanged. A word may occur twice in one context.
#
# The gradient of a mean is the mean of the gradients, so a loop over the examples will do; matrix products can replace it. For the first example alone, you should get the `dW_in` and `dW_out` above. This one is harder, and it is fine to skip it.

# %% [markdown] tags=["ja"]
# ### 発展演習：`cbow_gradients`
#
# 1 つのサンプルで行った計算を、バッチに広げましょう。`cbow_gradients(contexts, targets, W_in, W_out)` を書いてください。引数は、one-hot 表現の `contexts` `(N, C, V)`、ID の `targets` `(N,)`、`W_in` `(V, D)`、`W_out` `(D, V)` です。損失の**平均**に対する勾配 `(dW_in, dW_out)` を、それぞれ重みと同じ形状で返します。引数は書き換えないでください。1 つのコンテキストに同じ単語が 2 回現れることもあります。
#
# 平均の勾配は勾配の平均なので、サンプルごとのループで書けます。行列の積を使えばループもなくせます。最初のサンプルだけを渡すと、上の `dW_in` と `dW_out` になるはずです。少し難しいので、飛ばしてもかまいません。


# %% tags=["exercise"]
def cbow_gradients(contexts, targets, W_in, W_out):
    raise NotImplementedError


# %%
check(cbow_gradients)

# %%
# hint("cbow_gradients")
# solution("cbow_gradients")

# %%
cbow_gradients = use(cbow_gradients)

# %% [markdown] tags=["en"]
# ## Two independent checks
#
# A wrong gradient raises no error. The model just learns badly, and you never find out why. So we check it, first against the nudges, now on all six examples:

# %% [markdown] tags=["ja"]
# ## 2 通りの検算
#
# 勾配は、間違っていてもエラーになりません。学習がうまく進まないだけで、原因には気づきにくいものです。ですから検算します。まず、6 つのサンプルすべてを使って数値微分と比べます。

# %%
dW_in, dW_out = cbow_gradients(contexts, targets, W_in, W_out)
nudged = slopes(lambda W: loss(W, W_out), W_in), slopes(lambda W: loss(W_in, W), W_out)
np.allclose(dW_in, nudged[0]), np.allclose(dW_out, nudged[1])

# %% [markdown] tags=["en"]
# The second check is the reason for PyTorch. Mark a tensor with `requires_grad=True`, and PyTorch records every step that uses it. Then `backward()` runs the chain rule through the record, and leaves each gradient in `.grad`. This is called **autograd**. For the loss we use PyTorch's own `F.cross_entropy`.

# %% [markdown] tags=["ja"]
# もう 1 つの検算には PyTorch を使います。テンソルに `requires_grad=True` を付けると、PyTorch はそれを使った計算をすべて記録します。`backward()` を呼ぶと、記録を逆にたどって連鎖律を適用し、勾配を `.grad` に入れてくれます。この仕組みが**自動微分**（autograd）です。損失は、PyTorch の `F.cross_entropy` で計算します。

# %%
import torch
import torch.nn.functional as F

w_in, w_out = torch.tensor(W_in, requires_grad=True), torch.tensor(W_out, requires_grad=True)
torch_scores = (torch.tensor(contexts) @ w_in).mean(dim=1) @ w_out
F.cross_entropy(torch_scores, torch.tensor(targets)).backward()

# %%
np.allclose(dW_in, w_in.grad.numpy()), np.allclose(dW_out, w_out.grad.numpy())

# %% tags=["claim"]
assert np.allclose(dW_in, nudged[0]) and np.allclose(dW_out, nudged[1])
assert np.allclose(dW_in, w_in.grad.numpy()) and np.allclose(dW_out, w_out.grad.numpy())

# %% [markdown] tags=["en"]
# Three methods, one answer. From now on `backward()` will do this work, and you know what it does.
#
# One warning. Unlike ours, PyTorch's `F.cross_entropy` (and `nn.CrossEntropyLoss`) takes **scores**, and applies the softmax itself. Applying `log_softmax` (the log of the softmax) first is harmless, because it only subtracts the same number from every score. Applying `softmax` first is a bug, which gives a wrong loss and no error. (`.item()` turns a tensor of one number into a float.)

# %% [markdown] tags=["ja"]
# 3 つの方法が、同じ答えになりました。これからは勾配の計算を `backward()` に任せますが、その中身はもうわかっています。
#
# 1 つ注意があります。PyTorch の `F.cross_entropy`（と `nn.CrossEntropyLoss`）は、私たちの関数と違って**スコア**を受け取り、内部でソフトマックスを計算します。先に `log_softmax`（ソフトマックスの対数）を通しても、全スコアから同じ数を引くだけなので、結果は変わりません。一方、先に `softmax` を通すのはバグです。エラーは出ないまま、損失が間違った値になります。（`.item()` は、数が 1 つのテンソルを float に直します。）

# %%
inputs = {
    "scores": torch_scores,
    "log_softmax": torch_scores.log_softmax(dim=1),
    "softmax": torch_scores.softmax(dim=1),
}
{name: round(F.cross_entropy(s, torch.tensor(targets)).item(), 2) for name, s in inputs.items()}

# %% tags=["claim"]
right, harmless, bug = (F.cross_entropy(s, torch.tensor(targets)).item() for s in inputs.values())
assert np.allclose([right, harmless], loss(W_in, W_out)) and abs(bug - right) > 0.1

# %% [markdown] tags=["en"]
# ## How big a step?
#
# Finally, one step on all six examples together, from a loss of 1.73. If a small step is good, is a larger one better? **Predict**, then run.

# %% [markdown] tags=["ja"]
# ## 歩幅はどれくらいがよいか
#
# 最後に、6 つのサンプルをまとめて一歩進めます。今の損失は 1.73 です。小さな一歩で改善するなら、歩幅は大きいほどよいのでしょうか。**予想**してから実行してください。

# %%
rates = [0, 0.1, 0.5, 5, 20]
{rate: round(loss(W_in - rate * dW_in, W_out - rate * dW_out), 2) for rate in rates}

# %% tags=["claim"]
after = [loss(W_in - rate * dW_in, W_out - rate * dW_out) for rate in rates]
assert after[0] > after[1] > after[2] > after[3] and after[4] > after[0]

# %% [markdown] tags=["en"]
# Up to a point. A slope describes only the ground under our feet, and with a learning rate of 20 the step crosses the valley and lands higher than we began. So training takes modest steps, and very many of them, measuring the slopes afresh each time.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# ある程度まではそのとおりです。しかし、傾きが教えてくれるのは足元の地形だけです。学習率 20 では谷を飛び越え、出発点より高いところに着いてしまいました。そのため実際の学習では、そのつど傾きを測り直しながら、控えめな一歩を何度も繰り返します。
#
# ## 理解度チェック

# %%
quiz("03")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - The softmax turns scores into probabilities. Subtract the largest score first.
# - The loss is $-\ln p_\text{target}$. Knowing nothing costs $\ln V$.
# - A slope says how the loss responds to a nudge. Slopes multiply along a chain and add across routes, starting from $p - y$.
# - A small step against the gradient lowers the loss.
#
# **Next:** to pick one row out of seven, we multiplied six rows by zero. What will that cost with 100,000 words, and can we avoid it?

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - ソフトマックス関数は、スコアを確率に変えます。先に最大値を引いておきます。
# - 損失は $-\ln p_\text{target}$ です。何も知らないモデルの損失は $\ln V$ になります。
# - 傾きは、少し動かしたときの損失の変化の割合です。$p - y$ から出発し、つながった計算では掛け、複数の経路では足します。
# - 勾配と逆の向きに少し進むと、損失が下がります。
#
# **次の問い**：7 行から 1 行を取り出すために、残りの 6 行にわざわざ 0 を掛けていました。語彙数が 10 万になると、このむだはどれほどになるでしょうか。なくすことはできるでしょうか。
