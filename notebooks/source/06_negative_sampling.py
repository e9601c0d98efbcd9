# %% [markdown] tags=["en"]
# # 06 Negative sampling: a cheaper question
#
# Our model learned the small world in seconds. But for every example it scores every word in the vocabulary, and real vocabularies are hundreds of times larger. Can we afford that?
#
# In this lesson (about 60 minutes) you will:
#
# - measure what the softmax costs;
# - replace "which word?" with a few yes-or-no questions, and write their loss;
# - choose the wrong answers, and build and train a model whose scoring cost ignores the vocabulary's size.

# %% [markdown] tags=["ja"]
# # 06 負例サンプリング：計算の軽い問いに置き換える
#
# 小さな世界は数秒で学習できました。しかし今のモデルは、サンプル 1 個ごとに語彙の全単語のスコアを計算します。本物の語彙はその何百倍もあります。計算は間に合うのでしょうか。
#
# このレッスン（約 60 分）の目標は 3 つです。
#
# - ソフトマックスの計算コストを測る。
# - 「どの単語か」という問いを少数の「はい・いいえ」の問いに置き換え、その損失を書く。
# - 不正解の単語の選び方を決め、スコアの計算量が語彙数によらないモデルを作って学習する。

# %%
import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0
device = "cuda" if torch.cuda.is_available() else "cpu"

# %% [markdown] tags=["en"]
# ## What the softmax costs
#
# The input side is cheap: a look-up reads $C$ rows, whatever the vocabulary's size $V$. The output side is not. With $D$ dimensions, `h @ W_out` takes $D \times V$ multiplications for each example, and the softmax needs all $V$ scores just to divide by their total.
#
# Let us time one update on a batch of 1,024 made-up examples, on the CPU. `seconds(job)` runs a function several times, and returns the best time.

# %% [markdown] tags=["ja"]
# ## ソフトマックスのコスト
#
# 入力側の計算は軽く、語彙数 $V$ がいくつでも $C$ 行を取り出すだけです。重いのは出力側です。次元数を $D$ とすると、`h @ W_out` にはサンプル 1 個あたり $D \times V$ 回の掛け算が必要です。ソフトマックスは合計で割るために、$V$ 個すべてのスコアを求めなければなりません。
#
# でたらめなサンプル 1,024 個のバッチで、1 回の更新にかかる時間を CPU で測ってみましょう。`seconds(job)` は、関数を何回か実行して最短の時間を返します。

# %%
from w2v_helpers import SimpleCBOW, training_step
from w2v_helpers.timing import seconds


def softmax_update(V):
    model = SimpleCBOW(V, 64)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    contexts, targets = torch.randint(V, (1024, 4)), torch.randint(V, (1024,))
    return lambda: training_step(model, contexts, targets, optimizer)


# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_bars, draw_curves

sizes = [1_000, 3_000, 10_000, 25_000]
softmax_ms = [1000 * seconds(softmax_update(V), repeat=8) for V in sizes]
SIZE, MS = say("vocabulary size V", "語彙数 V"), say("ms per update", "更新 1 回の時間（ミリ秒）")
draw_curves({"softmax": softmax_ms}, SIZE, MS, x=sizes)

# %% tags=["claim"]
from torch.utils.flop_counter import FlopCounterMode

for _V in (1_000, 3_000):  # three matrix products, each with D x V multiply-adds an example
    with FlopCounterMode(display=False) as _counter:
        softmax_update(_V)()
    assert _counter.get_total_flops() == 3 * 2 * 1024 * 64 * _V

# %% [markdown] tags=["en"]
# The work grows in proportion to $V$, though a stopwatch also counts the wait for memory, and can jump about. In the next lesson we want to learn from some 65 million examples, with a vocabulary of 25,000. At the last speed above, that would take this many minutes:

# %% [markdown] tags=["ja"]
# 計算量は $V$ に比例して増えます（実測値には、メモリの待ち時間などによるぶれも含まれます）。次のレッスンでは、25,000 語の語彙で約 6,500 万個のサンプルから学習します。上の図の右端の速さだと、何分かかるでしょうか。

# %% tags=["drifts"]
print(round(65_000_000 / 1024 * softmax_ms[-1] / 1000 / 60), say("minutes", "分"))

# %% [markdown] tags=["en"]
# ## A yes-or-no question
#
# Remember that prediction is a pretext. We never needed the probabilities, only a task that forces the vectors to be good. So we may choose a cheaper task.
#
# | | the question | scores needed |
# |---|---|---|
# | so far | *you ___ goodbye*: which word is missing? | $V$ |
# | from now on | *you ___ goodbye*: is it *say*? | 1 |
#
# One word's score is one dot product, $s = h \cdot u$. As before, $h$ is the mean of the context's rows of `W_in`, and $u$ is that word's vector in `W_out`.

# %% [markdown] tags=["ja"]
# ## 「はい・いいえ」で答える問い
#
# 予測は手段にすぎなかったことを思い出してください。ほしいのは確率ではなく、よいベクトルを作らざるをえなくなるような課題です。それなら、もっと計算の軽い課題に取り替えてもよいはずです。
#
# | | 問い | 必要なスコアの数 |
# |---|---|---|
# | これまで | you ＿ goodbye の空欄は、どの単語か | $V$ |
# | これから | you ＿ goodbye の空欄は、say か | 1 |
#
# 1 語のスコアは、内積 1 回 $s = h \cdot u$ で求まります。$h$ はこれまでどおりコンテキストの `W_in` の行の平均で、$u$ はその単語の `W_out` 側のベクトルです。

# %% [markdown] tags=["en"]
# To turn one score into the probability of "yes", we use the **sigmoid**:
#
# $$\sigma(s) = \frac{1}{1 + e^{-s}}$$
#
# A large score gives nearly 1, a very negative one nearly 0, and a score of 0 gives one half. It is an old friend in disguise: the softmax over two scores, $s$ for "yes" and 0 for "no".

# %% [markdown] tags=["ja"]
# 1 つのスコアを「はい」の確率に変えるには、**シグモイド関数**を使います。
#
# $$\sigma(s) = \frac{1}{1 + e^{-s}}$$
#
# スコアが大きければ 1 に、負の大きな値なら 0 に近づき、スコアが 0 ならちょうど 0.5 です。実はこれは、「はい」のスコアを $s$、「いいえ」のスコアを 0 としたときの、2 択のソフトマックスにほかなりません。


# %%
def sigmoid(s):
    return 1 / (1 + np.exp(-s))


sigmoid(np.array([-4, -1, 0, 1, 4])).round(3)

# %% tags=["claim"]
from w2v_helpers import softmax as _softmax

for _s in (-4.0, 0.0, 1.5):
    assert np.isclose(sigmoid(_s), _softmax(np.array([_s, 0]))[0])
    assert np.isclose(1 - sigmoid(_s), sigmoid(-_s))

# %% [markdown] tags=["en"]
# The loss is still minus the log of the probability of the right answer. For the word that really was there, a **positive example**, that is $-\ln \sigma(s)$.
#
# **Predict:** every example in a text is a real one, so the right answer is always "yes". What will a model learn from that? Here is one that has not read a word: all its weights are 1.

# %% [markdown] tags=["ja"]
# 損失はこれまでと同じく、正解の確率の対数にマイナスを付けたものです。実際にそこにあった単語を**正例**と呼び、その損失は $-\ln \sigma(s)$ になります。
#
# **予想**してください。文章から取れるサンプルはすべて本物なので、正解はいつも「はい」です。モデルはそこから何を学ぶでしょうか。文章を一度も読んでいない、重みがすべて 1 のモデルで試してみます。

# %%
h, u = np.ones(10), np.ones(10)  # for any context, and any word
print(f"{-np.log(sigmoid(h @ u)):.5f}")

# %% tags=["claim"]
assert -np.log(sigmoid(h @ u)) < 1e-4

# %% [markdown] tags=["en"]
# A nearly perfect loss, from a model in which every word is the same. Saying "yes" to everything wins.
#
# ## Negatives
#
# The remedy is to ask some questions whose answer is "no". For each real target we draw $K$ words at random, the **negative examples**, and the model must turn them down. The probability of "no" is $1 - \sigma(s)$, which equals $\sigma(-s)$, so a negative's loss is $-\ln \sigma(-s)$.

# %% [markdown] tags=["ja"]
# すべての単語が同じベクトルなのに、損失はほぼ 0 です。何にでも「はい」と答えれば満点が取れてしまいます。
#
# ## 負例
#
# 解決策は、「いいえ」が正解になる問いを混ぜることです。本物のターゲット 1 つにつき $K$ 個の単語をランダムに選び、モデルに否定させます。これが**負例**です。「いいえ」の確率は $1 - \sigma(s)$ で、これは $\sigma(-s)$ に等しいので、負例の損失は $-\ln \sigma(-s)$ になります。

# %%
from w2v_helpers.plots.negatives import draw_rows_scored, draw_sigmoid

s = np.linspace(-6, 6, 121)
draw_sigmoid(s, sigmoid(s))

# %% [markdown] tags=["en"]
# Training now pulls $h$ towards the target's vector, and pushes it away from the negatives'. With $s_+$ for the target's score and $s_1, \dots, s_K$ for the negatives', one example's loss is the sum:
#
# $$L = -\ln \sigma(s_+) - \sum_{k=1}^{K} \ln \sigma(-s_k)$$
#
# This is **negative sampling** (Mikolov et al. 2013, arXiv:1310.4546). Say that the target scores 2, and two negatives score −1 and 3. Which of the three will cost the most?

# %% [markdown] tags=["ja"]
# これで学習は、$h$ をターゲットのベクトルに引き寄せ、負例のベクトルから遠ざけるようになります。ターゲットのスコアを $s_+$、負例のスコアを $s_1, \dots, s_K$ とすると、サンプル 1 個の損失は次の和です。
#
# $$L = -\ln \sigma(s_+) - \sum_{k=1}^{K} \ln \sigma(-s_k)$$
#
# この方法を**負例サンプリング**（ネガティブサンプリング）と呼びます（Mikolov ら 2013、arXiv:1310.4546）。ターゲットのスコアが 2、負例 2 つのスコアが −1 と 3 だとします。3 つのうち、損失がいちばん大きいのはどれでしょうか。

# %%
parts = -np.log([sigmoid(2), sigmoid(1), sigmoid(-3)])  # the negatives change sign
print(parts.round(2), parts.sum().round(2))

# %% [markdown] tags=["en"]
# The negative that scored 3: the model said "yes" with confidence, and was wrong.
#
# One trap before you write this. As in lesson 03, extreme scores break the obvious code: the sigmoid rounds to 0, and its log is infinite. `F.logsigmoid` computes the two steps as one, safely.

# %% [markdown] tags=["ja"]
# スコアが 3 の負例です。自信を持って「はい」と答えて、間違えたからです。
#
# コードにする前に、落とし穴を 1 つ見ておきます。レッスン 03 と同じく、式をそのまま書くと極端なスコアで壊れます。シグモイドが 0 に丸められ、その対数が無限大になるのです。`F.logsigmoid` は、この 2 段階をまとめて安全に計算します。

# %%
extreme = torch.tensor(-200.0)
torch.sigmoid(extreme).log(), F.logsigmoid(extreme)

# %% tags=["claim"]
assert parts.argmax() == 2 and round(parts.sum(), 2) == 3.49
assert torch.sigmoid(extreme).log().isinf() and F.logsigmoid(extreme) == -200

# %% [markdown] tags=["en"]
# ### Exercise: `negative_sampling_loss`
#
# Return the loss of a batch, as a tensor that holds one number and keeps its gradient: **summed** over each example's $K$ negatives, and the **mean** over the examples. It must stay finite for extreme scores.
#
# `positive_scores` has shape `(N,)` and `negative_scores` has shape `(N, K)`. Lesson 07 will arrange its examples in $G$ groups of $P$, and pass `(G, P)` and `(G, P, K)`, so rely only on $K$ being the last axis. The scores `[2.0]` and `[[-1.0, 3.0]]` give 3.49.

# %% [markdown] tags=["ja"]
# ### 演習：`negative_sampling_loss`
#
# バッチの損失を、勾配を保った 1 つの値のテンソルとして返してください。各サンプルの $K$ 個の負例については**和**を、サンプルについては**平均**を取ります。スコアが極端でも、結果は有限でなければなりません。
#
# `positive_scores` の形状は `(N,)`、`negative_scores` の形状は `(N, K)` です。レッスン 07 ではサンプルを $P$ 個ずつの $G$ グループに分けて `(G, P)` と `(G, P, K)` を渡すので、「最後の軸が $K$ である」ことだけを前提にしてください。スコアが `[2.0]` と `[[-1.0, 3.0]]` なら、損失は 3.49 です。


# %% tags=["exercise"]
def negative_sampling_loss(positive_scores, negative_scores):
    raise NotImplementedError


# %%
check(negative_sampling_loss)

# %%
# hint("negative_sampling_loss")
# solution("negative_sampling_loss")

# %%
negative_sampling_loss = use(negative_sampling_loss)
print(f"{negative_sampling_loss(torch.tensor([2.0]), torch.tensor([[-1.0, 3.0]])):.2f}")

# %% [markdown] tags=["en"]
# Here is one example at a time, on the toy sentence. Take a step, and watch which vectors of `W_out` move: only the target's (at first, *say*) and the negatives'. Each of them has its own probability of "yes", so these need not add up to 1.

# %% [markdown] tags=["ja"]
# 例文を使って、サンプル 1 個ずつの動きを追ってみましょう。更新を 1 回進めると、`W_out` のうち動くのはターゲット（最初は say）と負例のベクトルだけだとわかります。「はい」の確率は単語ごとに別々なので、合計は 1 になりません。

# %%
from w2v_helpers.widgets import network_widget, quiz, sampling_widget

network_widget("You say goodbye and I say hello.", loss="negative")

# %% [markdown] tags=["en"]
# ## Which words make good negatives?
#
# We draw negatives from a **noise distribution**. To choose one, look at how words are spread in real text: here, the first 300,000 words of Simple English Wikipedia. The first run downloads a few megabytes.

# %% [markdown] tags=["ja"]
# ## どの単語を負例にするか
#
# 負例を引くための確率分布を**ノイズ分布**と呼びます。どんな分布がよいかを考えるために、本物の文章で単語の出現回数を見てみましょう。日本語版 Wikipedia の記事から 30 万語を使います。初回は数メガバイトのダウンロードがあります。

# %% tags=["en"]
CORPUS = "simplewiki"

# %% tags=["ja"]
CORPUS = "jawiki"

# %%
from collections import Counter

from w2v_helpers import load_corpus

ranking = Counter(load_corpus(CORPUS, max_tokens=300_000)).most_common()
real_words, real_counts = [word for word, _ in ranking], np.array([n for _, n in ranking])
print(len(ranking), ranking[:5], ranking[5000], sep="\n")

# %% tags=["claim"]
assert real_counts[:10].sum() / real_counts.sum() > 0.2
assert (real_counts <= 2).mean() > 0.5

# %% [markdown] tags=["en"]
# The ten commonest words make up over a fifth of the text, and more than half of the vocabulary occurs just once or twice.
#
# - If we draw **every word equally often**, nearly all negatives are rare words. The model can say "no" to whatever is rare, and ignore the context.
# - If we draw **by frequency**, we keep drawing the same few words, and a rare word is hardly ever corrected.
#
# Word2vec takes a middle way, found by experiment. It raises each word's count $n_w$ to the power 0.75, and divides by the total:
#
# $$P_{\text{noise}}(w) = \frac{n_w^{0.75}}{\sum_{w'} n_{w'}^{0.75}}$$

# %% [markdown] tags=["ja"]
# 上位 10 語だけで文章の 5 分の 1 以上を占める一方、語彙の半分以上は 1、2 回しか現れません。
#
# - **どの単語も同じ確率**で引くと、負例はまれな単語ばかりになります。モデルはコンテキストを見なくても、まれな単語に「いいえ」と答えれば済んでしまいます。
# - **出現頻度どおり**に引くと、同じ少数の単語ばかりが選ばれ、まれな単語はほとんど修正されません。
#
# word2vec は、実験で見つかった中間の方法を採ります。各単語の出現回数 $n_w$ を 0.75 乗して、その合計で割るのです。
#
# $$P_{\text{noise}}(w) = \frac{n_w^{0.75}}{\sum_{w'} n_{w'}^{0.75}}$$

# %% [markdown] tags=["en"]
# ### Exercise: `noise_distribution`
#
# `counts` is a NumPy array `(V,)`, in which `counts[i]` is how often word `i` occurs. Return the probabilities `(V,)`, in proportion to `counts ** power`. They sum to 1, and a word that never occurs gets 0. The counts `[16, 1]` give `[8/9, 1/9]`.

# %% [markdown] tags=["ja"]
# ### 演習：`noise_distribution`
#
# `counts` は形状 `(V,)` の NumPy 配列で、`counts[i]` は単語 `i` の出現回数です。`counts ** power` に比例する確率 `(V,)` を返してください。合計は 1 で、一度も現れない単語の確率は 0 です。たとえば出現回数が `[16, 1]` なら、`[8/9, 1/9]` になります。


# %% tags=["exercise"]
def noise_distribution(counts, power=0.75):
    raise NotImplementedError


# %%
check(noise_distribution)

# %%
# hint("noise_distribution")
# solution("noise_distribution")

# %%
noise_distribution = use(noise_distribution)

# %%
example = np.array([900, 90, 10])
shares = {say(f"power {p}", f"{p} 乗"): noise_distribution(example, p) for p in (1, 0.75, 0)}
labels = [say(f"seen {n} times", f"{n} 回の単語") for n in example]
draw_bars(labels, shares, say("probability", "確率"))

# %% tags=["claim"]
assert np.allclose(noise_distribution(np.array([16, 1])), [8 / 9, 1 / 9])
_noise = noise_distribution(example)
assert round(_noise[2], 2) == 0.03 and _noise[0] > _noise[1] > _noise[2]

# %% [markdown] tags=["en"]
# The rare word's share rises from 1% to about 3%. It is lifted *relative to its frequency*, but the order stays: common words are still drawn most. Drag the power to see this on the real vocabulary. Each bar is a word's share of the negatives, divided by its share of the text.

# %% [markdown] tags=["ja"]
# まれな単語の割合は、1% から約 3% に上がりました。**もとの頻度に比べて**引かれやすくなっただけで、順位は変わりません。いちばんよく引かれるのは、やはり頻出語です。指数を動かして、本物の語彙でも確かめてみましょう。棒グラフは、負例として引かれる割合が、文章中での割合の何倍かを表します。

# %%
sampling_widget(real_words, real_counts, show="noise")

# %% [markdown] tags=["en"]
# ## The model
#
# `W_out` used to be a linear layer, which multiplies by every word's vector. Now we want only a few of them, so it becomes a second look-up table, of shape `(V, D)`.
#
# The start follows the original program: small random numbers in `W_in`, and zeros in `W_out`. (With both at zero, every gradient would be zero.) A dot product is "multiply, then sum over the last axis", and `h[:, None]` has shape `(N, 1, D)`, so that each `h` meets all $K$ of its negatives.

# %% [markdown] tags=["ja"]
# ## モデル
#
# これまでの `W_out` は、全単語のスコアを一度に求める `nn.Linear` でした。今度は数語分だけがほしいので、形状 `(V, D)` の 2 つ目の埋め込み層にします。
#
# 初期値はオリジナルの実装にならい、`W_in` を小さな乱数、`W_out` を 0 にします（両方とも 0 だと、勾配がすべて 0 になってしまいます）。内積は「掛けてから最後の軸で足す」と書きます。`h[:, None]` の形状は `(N, 1, D)` なので、1 つの `h` が $K$ 個の負例すべてと掛け合わされます。


# %%
class NegativeCBOW(nn.Module):
    def __init__(self, vocab_size, embedding_size):
        super().__init__()
        self.W_in = nn.Embedding(vocab_size, embedding_size)
        self.W_out = nn.Embedding(vocab_size, embedding_size)
        nn.init.uniform_(self.W_in.weight, -1 / embedding_size, 1 / embedding_size)
        nn.init.zeros_(self.W_out.weight)

    def forward(self, contexts, targets, negatives):  # (N, C), (N,), (N, K)
        h = self.W_in(contexts).mean(dim=1)  # (N, D)
        positive_scores = (h * self.W_out(targets)).sum(dim=-1)  # (N,)
        negative_scores = (h[:, None] * self.W_out(negatives)).sum(dim=-1)  # (N, K)
        return positive_scores, negative_scores


# %% tags=["claim"]
import w2v_helpers as _package

_ours, _shown = _package.NegativeCBOW(9, 4), NegativeCBOW(9, 4)
nn.init.normal_(_ours.W_out.weight, generator=torch.Generator().manual_seed(0))
_shown.load_state_dict(_ours.state_dict())
_ids = torch.tensor([[1, 2], [3, 3]]), torch.tensor([4, 5]), torch.tensor([[6, 7, 8], [0, 1, 1]])
assert all(torch.equal(a, b) for a, b in zip(_ours(*_ids), _shown(*_ids)))

# %% [markdown] tags=["en"]
# Back to the small world, where we can mark the result. We put all its examples on the device once, as two tensors. `np.bincount` counts how often each id occurs, `torch.multinomial` draws ids with the given probabilities, and `view` lays them out in a new shape, in which −1 means "as many as it takes".

# %% [markdown] tags=["ja"]
# 答え合わせができる、小さな世界に戻りましょう。全サンプルを 2 つのテンソルにして、最初に一度だけデバイスに置きます。`np.bincount` は ID ごとの出現回数を数え、`torch.multinomial` は与えた確率に従って ID を引きます。`view` は形状を変える操作で、−1 は「残りすべて」という意味です。

# %%
from w2v_helpers import create_contexts_target, preprocess, small_world

world = small_world()
corpus, word_to_id, id_to_word = preprocess(world.text)
words, V = list(word_to_id), len(word_to_id)
contexts, targets = (torch.tensor(a, device=device) for a in create_contexts_target(corpus, 2))
noise = torch.tensor(noise_distribution(np.bincount(corpus)), device=device)


def draw_negatives(N, K):
    ids = torch.multinomial(noise, N * max(K, 1), replacement=True)
    return ids.view(N, -1)[:, :K]  # (N, K); K may be 0


# %% tags=["drifts"]
torch.manual_seed(SEED)
negatives = [words[i] for i in draw_negatives(1, 5)[0]]
draw_rows_scored(words, words[targets[0]], negatives)

# %% [markdown] tags=["en"]
# Each square is a word, and the star is the target. Now and then a negative happens to be the target itself. In a real vocabulary that is rare, and we let it be.
#
# We can also do without the `DataLoader`. `torch.randperm` shuffles the row numbers, `split` cuts them into batches, and `contexts[rows]` takes a whole batch at once. `fit` trains any model this way, given a function that computes the loss of a batch.

# %% [markdown] tags=["ja"]
# 四角の 1 つ 1 つが単語で、星印がターゲットです。負例がたまたまターゲットと同じ単語になることもありますが、本物の語彙ではまれなので、そのままにします。
#
# `DataLoader` も使わずに済ませられます。`torch.randperm` で行番号をシャッフルし、`split` でバッチに切り分け、`contexts[rows]` でバッチ全体を一度に取り出します。次の `fit` は、バッチの損失を求める関数を受け取り、この方法でモデルを学習します。


# %%
def fit(model_class, batch_loss, epochs=10):
    torch.manual_seed(SEED)
    model, losses = model_class(V, 10).to(device), []
    optimizer = torch.optim.Adam(model.parameters(), lr=0.02)
    for _epoch in range(epochs):
        total = 0
        for rows in torch.randperm(len(targets), device=device).split(128):
            loss = batch_loss(model, contexts[rows], targets[rows])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            total += loss.item() * len(rows)
        losses.append(total / len(targets))
    return model, losses


# %%
def with_negatives(K):
    def batch_loss(model, contexts, targets):
        scores = model(contexts, targets, draw_negatives(len(targets), K))
        return negative_sampling_loss(*scores)

    return batch_loss


# %% [markdown] tags=["en"]
# **Predict** the loss before any training, with $K = 5$. `W_out` is zero, so every score is 0, and each of the 6 answers has probability one half.

# %% [markdown] tags=["ja"]
# $K = 5$ のとき、学習前の損失はいくつでしょうか。**予想**してください。`W_out` が 0 なのでスコアはすべて 0 で、6 つの問いのどれにも確率 0.5 で答えることになります。

# %%
untrained = NegativeCBOW(V, 10).to(device)
print(f"{with_negatives(5)(untrained, contexts, targets):.3f}  {6 * np.log(2):.3f}")

# %% tags=["drifts"]
model, losses = fit(NegativeCBOW, with_negatives(5))
EPOCH, LOSS = say("epoch", "エポック"), say("loss", "損失")
draw_curves({"K = 5": losses}, EPOCH, LOSS, levels={"(K + 1) ln 2": 6 * np.log(2)})

# %% tags=["drifts"]
from w2v_helpers import input_vectors
from w2v_helpers.plots.maps import draw_map

draw_map(input_vectors(model), words, world.categories)

# %% [markdown] tags=["en"]
# The categories are back, from 6 scores an example. This loss belongs to another task than the softmax's, so the two numbers cannot be compared. To compare models, compare their vectors.
#
# ### How many negatives?
#
# Good vectors are close within a category *and* far apart between categories. So we measure both: the mean cosine similarity of two words from the same category, and of two from different ones.

# %% [markdown] tags=["ja"]
# サンプル 1 個あたり 6 個のスコアだけで、カテゴリが現れました。なお、この損失はソフトマックスとは別の課題の損失なので、値どうしを比べても意味がありません。モデルを比べるときは、できたベクトルで比べます。
#
# ### 負例はいくつ必要か
#
# よいベクトルとは、同じカテゴリどうしが近く、**しかも**違うカテゴリどうしが遠いベクトルです。そこで、同じカテゴリの 2 語と、違うカテゴリの 2 語のそれぞれについて、コサイン類似度の平均を測ります。

# %%
from itertools import combinations

from w2v_helpers import WordVectors


def mean_cosines(model):
    vectors, same, different = WordVectors(words, input_vectors(model)), [], []
    for a, b in combinations(world.categories, 2):
        group = same if world.categories[a] == world.categories[b] else different
        group.append(vectors.similarity(a, b))
    return np.round([np.mean(same), np.mean(different)], 2)


# %% tags=["drifts"]
marks = {f"K = {K}": mean_cosines(fit(NegativeCBOW, with_negatives(K))[0]) for K in (0, 1, 5, 15)}
PAIRS = say("same category", "同じカテゴリ"), say("different categories", "違うカテゴリ")
COSINE = say("mean cosine", "コサイン類似度の平均")
draw_bars(list(marks), dict(zip(PAIRS, np.transpose(list(marks.values())))), COSINE)

# %% tags=["claim"]
assert np.isclose(with_negatives(5)(untrained, contexts, targets).item(), 6 * np.log(2))
assert losses[-1] < 1.5
assert marks["K = 0"][1] > 0.6 and marks["K = 0"][1] > marks["K = 1"][1] + 0.2, marks
assert all(same - different > 0.4 for same, different in list(marks.values())[1:]), marks

# %% [markdown] tags=["en"]
# With no negatives the words huddle together, as we foresaw: even different categories look alike. In a world this simple, one negative is enough to pull the categories apart. For real text the paper suggests 5 to 20 on small corpora, and 2 to 5 on large ones. We will use 5.
#
# ## Was it worth it?
#
# Here is the timing from the start of the lesson, with the new model beside it. Both axes are logarithmic.

# %% [markdown] tags=["ja"]
# 負例がないと、予想どおり単語がひとかたまりになり、違うカテゴリどうしまで似てしまいます。これほど単純な世界なら、負例が 1 個あればカテゴリは分かれます。本物の文章については、論文は小さなコーパスで 5〜20 個、大きなコーパスで 2〜5 個を勧めています。この講座では 5 個にします。
#
# ## どれだけ速くなったか
#
# 冒頭の計測に、新しいモデルを並べてみます。縦軸も横軸も対数目盛です。


# %%
def negative_update(V):
    model = NegativeCBOW(V, 64)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    batch = torch.randint(V, (1024, 4)), torch.randint(V, (1024,)), torch.randint(V, (1024, 5))

    def update():
        optimizer.zero_grad()
        negative_sampling_loss(*model(*batch)).backward()
        optimizer.step()

    return update


# %% tags=["drifts"]
negative_ms = [1000 * seconds(negative_update(V), repeat=8) for V in sizes]
curves = {"softmax": softmax_ms, say("negative sampling", "負例サンプリング"): negative_ms}
draw_curves(curves, SIZE, MS, x=sizes, log="xy")

# %% [markdown] tags=["en"]
# The scoring no longer depends on $V$. What growth remains is housekeeping: torch still makes a gradient for the whole table, mostly zeros, once in each update. Large batches spread that cost thin.
#
# ## Two more savings
#
# With the softmax gone, smaller costs show. A `DataLoader` fetches each example with its own Python call, where slicing takes a batch in one. How long does an epoch take *with no training at all*?

# %% [markdown] tags=["ja"]
# スコアの計算は、もう $V$ に依存しません。それでも少し増えるのは、torch が更新のたびに、ほとんどが 0 の勾配を重み全体の大きさで用意するからです。バッチを大きくすれば、サンプル 1 個あたりの負担は小さくなります。
#
# ## さらに 2 つの節約
#
# ソフトマックスがなくなると、今度は小さなコストが目立ってきます。`DataLoader` はサンプル 1 個ごとに Python の関数を呼びますが、テンソルから切り出せばバッチ全体が 1 回で済みます。**学習を一切せず**、バッチを取り出すだけの 1 エポックの時間を比べてみましょう。

# %% tags=["drifts"]
from torch.utils.data import DataLoader

from w2v_helpers import CBOWDataset

X, y = contexts.cpu(), targets.cpu()
loader = DataLoader(CBOWDataset(X, y), batch_size=1024, shuffle=True)
loaded = seconds(lambda: list(loader))
sliced = seconds(lambda: [(X[rows], y[rows]) for rows in torch.randperm(len(y)).split(1024)])
print(f"DataLoader {1000 * loaded:.1f} ms,  X[rows] {1000 * sliced:.1f} ms")

# %% [markdown] tags=["en"]
# Second, the negatives are random anyway, so examples can **share** them. Split a batch into $G$ groups of $P$ examples, and draw $K$ negatives for each group. With $P = 16$ we look up a sixteenth as many vectors, and a group's scores are one small matrix product: `(P, D) @ (D, K)` gives `(P, K)`. Given three axes, `@` does that for every group at once. (`transpose(1, 2)` swaps axes 1 and 2.)

# %% [markdown] tags=["ja"]
# もう 1 つは負例の**共有**です。負例はどうせランダムなので、複数のサンプルで使い回せます。バッチを $P$ 個ずつの $G$ グループに分け、グループごとに $K$ 個の負例を引きます。$P = 16$ なら、取り出すベクトルは 16 分の 1 です。しかもグループ内のスコアは、`(P, D) @ (D, K)` で `(P, K)` を得る小さな行列積 1 回で求まります。軸が 3 つあると、`@` はこれを全グループについて一度に計算します。（`transpose(1, 2)` は、軸 1 と軸 2 を入れ替えます。）

# %%
G, P, K, D = 1024, 16, 5, 64
table, h = nn.Embedding(30_000, D), torch.randn(G, P, D)


def each_their_own():
    u = table(torch.randint(30_000, (G, P, K)))  # (G, P, K, D)
    return (h[:, :, None] * u).sum(dim=-1)  # (G, P, K)


def shared():
    u = table(torch.randint(30_000, (G, K)))  # (G, K, D)
    return h @ u.transpose(1, 2)  # (G, P, D) @ (G, D, K) gives (G, P, K)


# %% tags=["drifts"]
for scores in (each_their_own, shared):
    print(f"{scores.__name__}: {1000 * seconds(scores, repeat=8):.1f} ms")

# %% tags=["claim"]
_looked_up = []
_hook = table.register_forward_hook(lambda module, ids, rows: _looked_up.append(ids[0].numel()))
assert each_their_own().shape == shared().shape == (G, P, K)
_hook.remove()
assert _looked_up[0] == 16 * _looked_up[1]
_scores = [NegativeCBOW(_V, 4)(*_ids) for _V in (10, 1000)]
assert sum(s.numel() for s in _scores[0]) == sum(s.numel() for s in _scores[1])

# %% [markdown] tags=["en"]
# Lesson 07 uses both savings.
#
# ## Find the bug
#
# What has the cheaper question cost us? To find out, we need a full softmax to compare with. This loss function for `SimpleCBOW` runs without complaint, and has one bug.

# %% [markdown] tags=["ja"]
# レッスン 07 では、この 2 つの節約を両方とも使います。
#
# ## バグを探す
#
# 問いを軽くした代わりに、何かを失ってはいないでしょうか。それを知るには、比較相手として通常のソフトマックスも学習する必要があります。次の関数は `SimpleCBOW` 用の損失で、エラーなく動きますが、バグが 1 つあります。


# %% tags=["exercise"]
def full_softmax_loss(model, contexts, targets):
    probs = F.softmax(model(contexts), dim=-1)
    return F.cross_entropy(probs, targets)


# %% tags=["drifts"]
import w2v_helpers

_, suspect = fit(SimpleCBOW, full_softmax_loss)
baseline, healthy = fit(SimpleCBOW, w2v_helpers.full_softmax_loss)
curves = {"full_softmax_loss": suspect, say("a healthy run", "正常な学習"): healthy}
draw_curves(curves, EPOCH, LOSS, levels={"ln V": np.log(V), "ln V − 1": np.log(V) - 1})

# %% tags=["claim"]
if check(full_softmax_loss).passed:
    assert np.allclose(suspect, healthy, atol=0.02)
else:
    assert np.log(V) - 1 < min(suspect) < np.log(V) - 0.3 and healthy[-1] < 1

# %% [markdown] tags=["en"]
# ### Exercise: `full_softmax_loss`
#
# With the bug, the loss falls, but never below $\ln V - 1$, however long we train. It is as if the right word's score could never get more than 1 ahead of the others. Why might that be? Repair the function, which should return the batch's mean cross-entropy as a tensor, and run the cells again.

# %% [markdown] tags=["ja"]
# ### 演習：`full_softmax_loss`
#
# バグがあると、損失は下がりはするものの、いくら学習しても $\ln V - 1$ を下回りません。まるで、正解の単語のスコアがほかの単語に 1 までしか差を付けられないかのようです。なぜでしょうか。バッチの平均交差エントロピー誤差をテンソルで返すように関数を直し、セルを実行し直してください。

# %%
check(full_softmax_loss)

# %%
# hint("full_softmax_loss")
# solution("full_softmax_loss")

# %% [markdown] tags=["en"]
# Now for the fair comparison. Both models hold each category together. Under negative sampling all the vectors also lean a little the same way, so unrelated words keep a positive cosine. A cosine of 0.3 means different things in different models: trust the *order* of neighbours more than the numbers.

# %% [markdown] tags=["ja"]
# これで公平に比べられます。どちらのモデルでも、同じカテゴリの単語はよくまとまっています。ただし負例サンプリングでは、すべてのベクトルが少し同じ向きに傾くので、無関係な単語どうしでもコサイン類似度が正になります。同じ 0.3 でも、モデルが違えば意味が違うのです。値そのものより、近さの**順位**を信用しましょう。

# %% tags=["drifts"]
marks = {"SimpleCBOW": mean_cosines(baseline), "NegativeCBOW": mean_cosines(model)}
draw_bars(list(marks), dict(zip(PAIRS, np.transpose(list(marks.values())))), COSINE)

# %% tags=["claim"]
assert all(same > 0.75 and same - different > 0.4 for same, different in marks.values()), marks
assert marks["NegativeCBOW"][1] > max(0.1, marks["SimpleCBOW"][1] + 0.1), marks

# %% [markdown] tags=["en"]
# ## Check yourself

# %% [markdown] tags=["ja"]
# ## 理解度チェック

# %%
quiz("06")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - The softmax scores all $V$ words for every example. Negative sampling exists to cut that cost, and scores $K + 1$.
# - The sigmoid turns one score into the probability of "yes". Without negatives, "yes" to everything wins.
# - Negatives are drawn by count to the power 0.75, which lifts rare words relative to their frequency.
# - Slicing batches from tensors, and sharing negatives, save more.
#
# Nothing now stands between us and real text. **What will our own code learn from Wikipedia?** Lesson 07 turns CBOW round, and finds out.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - ソフトマックスは、サンプルごとに $V$ 語すべてのスコアを求めます。負例サンプリングはこのコストを減らすための方法で、求めるスコアは $K + 1$ 個です。
# - シグモイド関数は、1 つのスコアを「はい」の確率に変えます。負例がないと、何にでも「はい」と答えるモデルになります。
# - 負例は出現回数の 0.75 乗に比例して引きます。まれな単語が、もとの頻度よりは引かれやすくなります。
# - バッチをテンソルから切り出し、負例を共有すると、さらに速くなります。
#
# これで、本物の文章に挑む準備が整いました。**自分で書いたコードは、Wikipedia から何を学ぶでしょうか**。レッスン 07 では、CBOW の向きを逆にして、それを確かめます。
