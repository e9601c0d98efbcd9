# %% [markdown] tags=["en"]
# # 07 Skip-gram: real vectors from real text
#
# Negative sampling has made training cheap. What will our own code learn from Wikipedia?
#
# In this lesson (about 75 minutes) you will:
#
# - turn CBOW round, into Skip-gram, and read its formula as the papers write it;
# - prepare real text, by dropping rare words and thinning out common ones;
# - train **your own code** on millions of words, and explore what it has learned.

# %% [markdown] tags=["ja"]
# # 07 Skip-gram：本物の文章から本物のベクトルを
#
# 負例サンプリングのおかげで、学習は軽くなりました。自分で書いたコードは、Wikipedia から何を学ぶでしょうか。
#
# このレッスン（約 75 分）の目標は 3 つです。
#
# - CBOW の向きを逆にした Skip-gram を理解し、論文の記法で式を読む。
# - まれな単語を除き、頻出語を間引いて、本物の文章を準備する。
# - **自分のコード**で数百万語から学習し、その結果を調べる。

# %%
import numpy as np
import torch
from torch import nn

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0
device = "cuda" if torch.cuda.is_available() else "cpu"

# %% [markdown] tags=["en"]
# ## CBOW, reversed
#
# CBOW looks at the neighbours and guesses the word in the middle. **Skip-gram** looks at the word in the middle, the **centre**, and guesses each neighbour in turn. Each (centre, context) **pair** is an example of its own, so there is nothing to average: `h` is simply the centre's row of `W_in`.

# %% [markdown] tags=["ja"]
# ## CBOW を逆向きに
#
# CBOW は、周囲の単語から中央の単語を当てるモデルでした。**Skip-gram** はその逆で、中央の単語（**中心語**）から周囲の単語を 1 つずつ当てます。（中心語, コンテキスト）の**ペア**がそれぞれ 1 個のサンプルになるので、平均を取る必要はありません。`h` は、中心語に対応する `W_in` の行そのものです。

# %%
from w2v_helpers.plots.negatives import draw_directions

draw_directions(["you", "say", "goodbye", "and", "i"])

# %% [markdown] tags=["en"]
# Slide the window along a sentence, or type one of your own. A pair does not record whether the neighbour stood to the left or the right, so Skip-gram ignores order within the window. At the ends of the text, the window is simply cut short.

# %% [markdown] tags=["ja"]
# ウィンドウを動かしてみましょう。好きな文を入力することもできます。ペアには、相手が左右どちらにあったかは記録されません。つまり Skip-gram は、ウィンドウ内の語順を無視します。文章の両端では、はみ出した分だけウィンドウを短くします。

# %%
from w2v_helpers.widgets import explorer, network_widget, quiz, sampling_widget, window_widget

TOY = "You say goodbye and I say hello."
window_widget(TOY, model="skipgram", window_size=2)

# %% [markdown] tags=["en"]
# ### Exercise: `skipgram_pairs`
#
# `corpus` is a NumPy array of ids. Pair every position with each other position at most `window_size` away. Return `(centers, contexts)`: two arrays of ids, with one entry for each pair, in any order.
#
# With a window of 1, `[5, 6, 7]` has the pairs (5, 6), (6, 5), (6, 7) and (7, 6). So one right answer is `[5, 6, 6, 7]` and `[6, 5, 7, 6]`. Plain loops are fine.

# %% [markdown] tags=["ja"]
# ### 演習：`skipgram_pairs`
#
# `corpus` は ID の NumPy 配列です。すべての位置について、距離が `window_size` 以内にあるほかの位置とのペアを作ってください。戻り値は `(centers, contexts)` で、どちらもペアの数と同じ長さの ID の配列です。ペアの順番は問いません。
#
# たとえば `[5, 6, 7]` でウィンドウサイズが 1 なら、ペアは (5, 6)、(6, 5)、(6, 7)、(7, 6) なので、`[5, 6, 6, 7]` と `[6, 5, 7, 6]` が正解の一例です。ふつうの for ループで書いてかまいません。


# %% tags=["exercise"]
def skipgram_pairs(corpus, window_size=1):
    raise NotImplementedError


# %%
check(skipgram_pairs)

# %%
# hint("skipgram_pairs")
# solution("skipgram_pairs")

# %%
skipgram_pairs = use(skipgram_pairs)

# %%
from w2v_helpers import preprocess

toy, _, id_to_word = preprocess(TOY)
centers, contexts = skipgram_pairs(toy, window_size=1)
print(*(f"{id_to_word[c]}→{id_to_word[o]}" for c, o in sorted(zip(centers, contexts))))

# %% tags=["claim"]
assert len(centers) == 14
assert sorted(zip(*skipgram_pairs(np.array([5, 6, 7])))) == [(5, 6), (6, 5), (6, 7), (7, 6)]
assert sorted(zip(*skipgram_pairs(toy, 2))) == sorted(zip(*skipgram_pairs(toy[::-1].copy(), 2)))

# %% [markdown] tags=["en"]
# ## The formula, as the papers write it
#
# The literature calls the centre $c$ and a context word $o$, for "outside". It writes $v_c$ for the centre's vector in `W_in`, and $u_o$ for the context word's vector in `W_out`. Their dot product is the score, and a softmax over every word $w$ of the vocabulary makes it the probability of $o$ given $c$:
#
# $$p(o \mid c) = \frac{\exp(u_o \cdot v_c)}{\sum_{w} \exp(u_w \cdot v_c)}$$
#
# There is nothing new here. It is lesson 03's `softmax(h @ W_out)[o]`, with `h = W_in[c]`.

# %% [markdown] tags=["ja"]
# ## 論文の記法で読む
#
# 文献では、中心語を $c$、コンテキストの単語を $o$（outside）と書きます。そして、中心語の `W_in` 側のベクトルを $v_c$、コンテキストの単語の `W_out` 側のベクトルを $u_o$ と表します。その内積がスコアで、語彙のすべての単語 $w$ についてソフトマックスを取ると、$c$ の近くに $o$ が現れる確率になります。
#
# $$p(o \mid c) = \frac{\exp(u_o \cdot v_c)}{\sum_{w} \exp(u_w \cdot v_c)}$$
#
# 新しいことは何もありません。レッスン 03 の `softmax(h @ W_out)[o]` で、`h = W_in[c]` としただけです。

# %% [markdown] tags=["en"]
# Now take a whole text $w_1, \dots, w_T$, and a window of $m$ words each side. A good model gives a high probability to *all* the pairs that really occur. Treating them as independent, we multiply their probabilities (that is what $\prod$ means), and call the product the **likelihood**:
#
# $$\prod_{t=1}^{T} \; \prod_{\substack{-m \le j \le m \\ j \ne 0}} p(w_{t+j} \mid w_t)$$
#
# Let us compute it for the toy sentence's 14 pairs, with random weights. As in lesson 06, the output table has a row for each word, so the product needs `.T`.

# %% [markdown] tags=["ja"]
# 次に、文章全体 $w_1, \dots, w_T$ と、左右 $m$ 語ずつのウィンドウを考えます。よいモデルは、実際に現れた**すべての**ペアに高い確率を与えるはずです。各ペアを独立とみなして確率を掛け合わせたもの（$\prod$ は「すべて掛ける」という記号です）を、**尤度**と呼びます。
#
# $$\prod_{t=1}^{T} \; \prod_{\substack{-m \le j \le m \\ j \ne 0}} p(w_{t+j} \mid w_t)$$
#
# 例文の 14 ペアについて、ランダムな重みで計算してみましょう。出力側の重みはレッスン 06 と同じく 1 行が 1 単語なので、`.T` で転置してから掛けます。

# %%
from w2v_helpers import cross_entropy, softmax

v, u = np.random.default_rng(7).normal(size=(2, 7, 3))  # two tables, each (V, D)
probs = softmax(v[centers] @ u.T)  # (14, V)
p = probs[np.arange(14), contexts]  # p(o | c) for each pair
print(f"{p.prod():.1e}")

# %% [markdown] tags=["en"]
# Fourteen pairs, and it is already tiny. For a real text the product would round to zero. So we take its log, which turns the product into a sum; change the sign, so that smaller is better; and divide by the number of pairs:
#
# $$L = -\frac{1}{\text{pairs}} \sum_{t} \sum_{j} \ln p(w_{t+j} \mid w_t)$$
#
# This **mean negative log-likelihood** is the cross-entropy that you have used since lesson 03. (The papers divide by $T$, which changes only the scale.)

# %% [markdown] tags=["ja"]
# たった 14 ペアでも、とても小さな値です。本物の文章では、積は 0 に丸められてしまいます。そこで、対数を取って積を和に直し、小さいほどよい値になるように符号を反転し、ペアの数で割ります。
#
# $$L = -\frac{1}{\text{pairs}} \sum_{t} \sum_{j} \ln p(w_{t+j} \mid w_t)$$
#
# この**負の対数尤度の平均**は、レッスン 03 から使ってきた交差エントロピー誤差そのものです。（論文では $T$ で割りますが、定数倍の違いしかありません。）

# %%
print(f"{-np.log(p.prod()) / 14:.4f}  {cross_entropy(probs, contexts):.4f}")

# %% tags=["claim"]
assert p.prod() < 1e-10 and np.isclose(-np.log(p.prod()) / 14, cross_entropy(probs, contexts))

# %% [markdown] tags=["en"]
# To train, we replace that softmax with negative sampling, exactly as in lesson 06. For a pair $(c, o)$ and negatives $n_1, \dots, n_K$:
#
# $$L = -\ln \sigma(u_o \cdot v_c) - \sum_{k=1}^{K} \ln \sigma(-u_{n_k} \cdot v_c)$$
#
# Step through one update.

# %% [markdown] tags=["ja"]
# 実際の学習では、レッスン 06 とまったく同じように、このソフトマックスを負例サンプリングに置き換えます。ペア $(c, o)$ と負例 $n_1, \dots, n_K$ に対する損失は、次のとおりです。
#
# $$L = -\ln \sigma(u_o \cdot v_c) - \sum_{k=1}^{K} \ln \sigma(-u_{n_k} \cdot v_c)$$
#
# 1 回の更新を順に追ってみましょう。

# %%
network_widget(TOY, model="skipgram", loss="negative")

# %% [markdown] tags=["en"]
# ### Exercise: `SkipGram`
#
# Write the module, on the pattern of lesson 06's `NegativeCBOW` and its `shared` negatives. It has two tables `(V, D)`: the input one starts uniform between $-1/D$ and $1/D$, and the output one at zero. A batch is $G$ groups of $P$ pairs, and each group shares $K$ negatives. `forward` returns the two tensors of scores, with no sigmoid. Use whole-tensor operations, as it will run on millions of pairs.
#
# | takes ids | returns scores |
# |---|---|
# | `centers` `(G, P)` and `contexts` `(G, P)` | `(G, P)`: $u_o \cdot v_c$ for each pair |
# | `negatives` `(G, K)` | `(G, P, K)`: $u_n \cdot v_c$ for each centre and each negative of its group |

# %% [markdown] tags=["ja"]
# ### 演習：`SkipGram`
#
# レッスン 06 の `NegativeCBOW` と、負例を共有する `shared` を手本に、モジュールを書いてください。形状 `(V, D)` の重みを 2 つ持ち、入力側は $-1/D$ から $1/D$ までの一様乱数で、出力側は 0 で初期化します。バッチは $P$ ペアずつの $G$ グループで、グループごとに $K$ 個の負例を共有します。`forward` は、シグモイドを通さないスコアのテンソルを 2 つ返します。何百万ものペアを処理するので、テンソル全体の演算で書いてください。
#
# | 受け取る ID | 返すスコア |
# |---|---|
# | `centers` `(G, P)` と `contexts` `(G, P)` | `(G, P)`：各ペアの $u_o \cdot v_c$ |
# | `negatives` `(G, K)` | `(G, P, K)`：各中心語と、同じグループの各負例の $u_n \cdot v_c$ |


# %% tags=["exercise"]
class SkipGram(nn.Module):
    def __init__(self, vocab_size, embedding_size):
        super().__init__()
        raise NotImplementedError

    def forward(self, centers, contexts, negatives):
        raise NotImplementedError


# %%
check(SkipGram)

# %%
# hint("SkipGram")
# solution("SkipGram")

# %%
SkipGram = use(SkipGram)

# %% [markdown] tags=["en"]
# ## Real text
#
# Our text is Simple English Wikipedia. To train on Japanese Wikipedia and Wikinews, change the one word below to `"jawiki"`, and run the lesson again. The first run downloads about 120 MB.
#
# We leave out articles of under 200 words, as thousands of them are one template with a new village's name in it. The words come in lower case, without punctuation.

# %% [markdown] tags=["ja"]
# ## 本物の文章
#
# 使うのは、日本語版 Wikipedia の記事の一部とウィキニュースです。次のセルの 1 語を `"simplewiki"` に変えて実行し直せば、英語の Wikipedia（Simple English 版）で学習できます。初回は 30 MB ほどのダウンロードがあります。
#
# 200 語に満たない記事は、定型文が多いので除きます。文章は Sudachi で分かち書きし、句読点を取り除いてあります。

# %% tags=["en"]
CORPUS = "simplewiki"

# %% tags=["ja"]
CORPUS = "jawiki"

# %%
from w2v_helpers import load_corpus

tokens = load_corpus(CORPUS, min_article=200)
print(f"{len(tokens):,}:", *tokens[:25])

# %% [markdown] tags=["en"]
# ### Too rare
#
# A word seen twice cannot get a good vector, yet it costs two rows of weights like any other. We keep the 25,000 commonest words and drop the rest. (Other programs do the same with a least count, `min_count`.)
#
# **Predict:** how much of the vocabulary does that lose, and how much of the text?

# %% [markdown] tags=["ja"]
# ### まれすぎる単語
#
# 2 回しか現れない単語からは、よいベクトルは作れません。それでも、重みはほかの単語と同じだけ必要です。そこで、出現回数の多い 25,000 語だけを残します。（ほかのプログラムでは、最低出現回数 `min_count` で同じことをします。）
#
# **予想**してください。これで語彙の何割が失われるでしょうか。文章は何割でしょうか。

# %%
from collections import Counter

tally = Counter(tokens)
words = [word for word, _ in tally.most_common(25_000)]
word_to_id, V = {word: i for i, word in enumerate(words)}, len(words)
corpus = np.array([word_to_id[word] for word in tokens if word in word_to_id])
counts = np.bincount(corpus)

# %%
print(say("vocabulary lost", "失われた語彙"), f"{1 - V / len(tally):.0%}")
print(say("text lost", "失われた文章"), f"{1 - len(corpus) / len(tokens):.0%}")

# %% tags=["claim"]
assert V / len(tally) < 0.5 and len(corpus) / len(tokens) > 0.93
assert counts[:100].sum() / counts.sum() > 0.45

# %% [markdown] tags=["en"]
# Most of the vocabulary, but very little of the text.
#
# ### Too common
#
# At the other end, a hundred words make up about half of the text. Standing near *the* says almost nothing about a word, and we would spend most of our time on such pairs. **Subsampling** deletes common words at random. If a word's frequency, its share of all tokens, is $f$, each occurrence is kept with probability
#
# $$P_{\text{keep}} = \min\left(1, \sqrt{t / f}\right)$$
#
# A word rarer than the threshold $t$ is always kept. One that is 100 times commoner is kept one time in 10.

# %% [markdown] tags=["ja"]
# 語彙の大半が消えますが、文章はほとんど減りません。
#
# ### 多すぎる単語
#
# 反対に、上位 100 語だけで文章の約半分を占めています。「の」の近くにあるとわかっても、その単語の意味はほとんどわかりません。それなのに、学習時間の多くがそんなペアに使われてしまいます。そこで、頻出語をランダムに間引きます。これが**サブサンプリング**です。単語の相対頻度（全トークンに占める割合）を $f$ として、出現のたびに次の確率で残します。
#
# $$P_{\text{keep}} = \min\left(1, \sqrt{t / f}\right)$$
#
# しきい値 $t$ よりまれな単語は必ず残り、その 100 倍の頻度の単語は 10 回に 1 回だけ残ります。

# %% [markdown] tags=["en"]
# ### Exercise: `keep_probability`
#
# From `counts`, a NumPy array `(V,)`, return each word's probability of being kept, `(V,)`. With a threshold of 0.04, the counts `[64, 35, 1]` give about `[0.25, 0.34, 1]`.
#
# This is the paper's formula. The original C program and gensim use $\sqrt{t/f} + t/f$, which keeps a little more.

# %% [markdown] tags=["ja"]
# ### 演習：`keep_probability`
#
# 形状 `(V,)` の NumPy 配列 `counts` から、各単語を残す確率 `(V,)` を求めてください。しきい値が 0.04 のとき、出現回数 `[64, 35, 1]` に対する結果は、およそ `[0.25, 0.34, 1]` です。
#
# これは論文の式です。オリジナルの C 言語の実装と gensim は $\sqrt{t/f} + t/f$ を使っていて、もう少し多めに残します。


# %% tags=["exercise"]
def keep_probability(counts, threshold=1e-3):
    raise NotImplementedError


# %%
check(keep_probability)

# %%
# hint("keep_probability")
# solution("keep_probability")

# %%
keep_probability = use(keep_probability)
keep = keep_probability(counts, threshold=5e-5)
rng = np.random.default_rng(SEED)


def subsample(ids):
    return ids[rng.random(len(ids)) < keep[ids]]


# %%
print(*(words[i] for i in corpus[:60]), end="\n\n")
print(*(words[i] for i in subsample(corpus[:60])))

# %% tags=["claim"]
assert np.allclose(keep_probability(np.array([64, 35, 1]), 0.04), [0.25, 0.34, 1], atol=0.005)
assert 0.35 < (keep * counts).sum() / counts.sum() < 0.45
assert keep_probability(np.bincount(toy), 5e-5).max() < 0.03

# %% [markdown] tags=["en"]
# What is left reads like a telegram. Our threshold of 0.00005, written `5e-5`, deletes about three fifths of the whole corpus, and words that say something have moved into each other's windows. The figure starts at a gentler 0.001: drag it down, and see who is thinned out.
#
# Never subsample a toy. In our eight tokens every word is "common", and nearly all would be deleted.

# %% [markdown] tags=["ja"]
# 残った文は、まるで電報のようです。しきい値を 0.00005（`5e-5`）にしたので、コーパス全体では約 6 割が消え、意味のある単語どうしが同じウィンドウに入りやすくなりました。下の図は 0.001 から始まります。しきい値を下げて、どの単語が間引かれるかを見てみましょう。
#
# なお、ごく短い文章にサブサンプリングを使ってはいけません。8 トークンの例文ではどの単語も「頻出語」なので、ほぼすべて消えてしまいます。

# %%
sampling_widget(words, counts, show="subsampling")

# %% [markdown] tags=["en"]
# ## From text to batches
#
# One more trick: the **shrinking window**. A close neighbour says more than a distant one, so word2vec picks the window's size at random, from 1 to 5. A word at distance 1 is then always paired, and one at distance 5 only a fifth of the time. We pick a size for each chunk of 1,000 words.
#
# Every epoch subsamples afresh, so every epoch sees different pairs.

# %% [markdown] tags=["ja"]
# ## 文章からバッチへ
#
# 工夫をもう 1 つ加えます。文中で近くにある単語ほど意味の手がかりになるので、word2vec は**ウィンドウサイズを 1 から 5 までランダムに**選びます。すると、隣の単語とは必ずペアになり、5 語離れた単語とは 5 回に 1 回だけペアになります。ここでは、1,000 語のかたまりごとにサイズを選びます。
#
# サブサンプリングはエポックごとにやり直すので、毎回違うペアができます。


# %%
def epoch_of_pairs(corpus):
    kept = subsample(corpus)
    chunks = np.array_split(kept, len(kept) // 1000)
    pairs = [skipgram_pairs(chunk, int(rng.integers(1, 6))) for chunk in chunks]
    centers, contexts = (np.concatenate(side, dtype=np.int32) for side in zip(*pairs))
    return torch.tensor(centers, device=device), torch.tensor(contexts, device=device)


# %% [markdown] tags=["en"]
# We need two functions from lesson 06. The next cell takes the course's. If you solved them, paste your own over the import, and the training will be yours from end to end.

# %% [markdown] tags=["ja"]
# レッスン 06 の関数を 2 つ使います。次のセルは教材の関数を読み込みます。自分で解いた人は、この import の行を自分の解答に置き換えてください。学習の最初から最後までが、自分のコードになります。

# %% tags=["carried"]
from w2v_helpers import negative_sampling_loss, noise_distribution

# %%
negative_sampling_loss = use(negative_sampling_loss)
noise_distribution = use(noise_distribution)
noise = torch.tensor(noise_distribution(counts), device=device)

# %% [markdown] tags=["en"]
# `batches` shuffles an epoch's pairs, slices them into batches of $G \times P$, and draws the negatives, all on the device. (`.long()` converts to the integer type that torch uses for ids.) `yield` hands over one batch and pauses until `next` asks for another, so the loop can go on for as many epochs as we ask of it.

# %% [markdown] tags=["ja"]
# `batches` は、1 エポック分のペアをシャッフルして $G \times P$ 個ずつに切り分け、負例を引きます。これらはすべてデバイス上で行います（`.long()` は、torch が ID に使う整数型への変換です）。`yield` は、バッチを 1 つ渡したら `next` で次を求められるまで待つ、という意味です。そのため、必要なだけ何エポックでも続けられます。


# %%
def batches(corpus, G, P=16, K=5):
    while True:
        centers, contexts = epoch_of_pairs(corpus)
        order = torch.randperm(len(centers), device=device)
        for rows in order.split(G * P)[:-1]:  # the last batch may be short: skip it
            negatives = torch.multinomial(noise, G * K, replacement=True).view(G, K)
            yield centers[rows].view(G, P).long(), contexts[rows].view(G, P).long(), negatives


# %%
[part.shape for part in next(batches(corpus[:100_000], G=64))]

# %% [markdown] tags=["en"]
# The loop is lesson 05's, now with 64 dimensions, and with both Adam and a rate that falls to zero. It runs for a fixed number of updates, so that a slow computer learns as much as a fast one. `fused=True` picks a faster Adam, `tqdm` draws the progress bar, and `finite_loss` stops with an explanation if the loss blows up.

# %% [markdown] tags=["ja"]
# 学習ループの形はレッスン 05 と同じです。今回は 64 次元にし、Adam を使いながら学習率を 0 まで下げていきます。更新回数を固定しているので、遅いコンピュータでも速いコンピュータと同じだけ学習します。`fused=True` は高速版の Adam の指定、`tqdm` は進捗バーの表示、`finite_loss` は損失が発散したときに理由を示して止めるための関数です。

# %%
from tqdm.auto import tqdm

from w2v_helpers.guards import finite_loss


def fit(batch_loss, batches, steps):
    torch.manual_seed(SEED)
    model, losses = SkipGram(V, 64).to(device), []
    optimizer = torch.optim.Adam(model.parameters(), lr=0.03, fused=True)
    scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, total_iters=steps)
    for _step in tqdm(range(steps)):
        loss = batch_loss(model, *next(batches))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        scheduler.step()
        losses.append(finite_loss(loss.item()))
    return model, losses


# %% [markdown] tags=["en"]
# ## Find the bug
#
# Before a long run, always make a short one and look at its curve. This batch loss has one bug, and it is of the worst kind: the curve looks *wonderful*.

# %% [markdown] tags=["ja"]
# ## バグを探す
#
# 長い学習の前には、必ず短く試して学習曲線を見ましょう。次の損失関数にはバグが 1 つあります。しかも、学習曲線が**すばらしく見える**という、いちばんたちの悪いバグです。


# %% tags=["exercise"]
def skipgram_loss(model, centers, contexts, negatives):
    positive_scores, negative_scores = model(centers, contexts, negatives)
    return negative_sampling_loss(positive_scores, -negative_scores)


# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_curves

_, trial = fit(skipgram_loss, batches(corpus[:1_000_000], G=256), steps=100)
UPDATE, LOSS = say("update", "更新回数"), say("loss", "損失")
START = {"(K + 1) ln 2": 6 * np.log(2)}
draw_curves({"skipgram_loss": trial}, UPDATE, LOSS, levels=START)

# %% tags=["claim"]
assert np.isclose(trial[0], 6 * np.log(2), atol=1e-3)
assert trial[-1] > 2 if check(skipgram_loss).passed else trial[-1] < 0.3

# %% [markdown] tags=["en"]
# ### Exercise: `skipgram_loss`
#
# With the bug, the loss dives almost to zero. But nobody can tell a real neighbour from a random word every time: in this short run, a healthy loss stays above 2. Where have you seen a perfect loss from a model that knew nothing? Repair the function, which should return the batch's negative-sampling loss, and run the cells again.

# %% [markdown] tags=["ja"]
# ### 演習：`skipgram_loss`
#
# バグがあると、損失はほぼ 0 まで一気に下がります。しかし、本物のコンテキストとランダムな単語を毎回見分けることは、誰にもできません。正常なら、この短い学習では損失は 2 より上にとどまります。何も知らないモデルが満点を取る場面を、どこかで見なかったでしょうか。バッチの負例サンプリングの損失を返すように関数を直し、セルを実行し直してください。

# %%
check(skipgram_loss)

# %%
# hint("skipgram_loss")
# solution("skipgram_loss")

# %%
skipgram_loss = use(skipgram_loss)

# %% [markdown] tags=["en"]
# ## Train
#
# Now the real run: 2,000 updates of 32,768 pairs each, about 65 million pairs. It takes about a minute. Meanwhile, write down the five words that you expect to find nearest to *guitar*.

# %% [markdown] tags=["ja"]
# ## 学習する
#
# いよいよ本番です。32,768 ペアずつ 2,000 回、合わせて約 6,500 万ペアで学習します。1 分ほどかかるので、その間に「野球」にいちばん近い単語を 5 つ予想してみてください。

# %%
model, losses = fit(skipgram_loss, batches(corpus, G=2048), steps=2000)

# %% tags=["drifts"]
draw_curves({"Skip-gram": losses}, UPDATE, LOSS, levels=START)

# %% tags=["claim"]
assert len(losses) * 2048 * 16 == 65_536_000
assert losses[100] < 2.8 and 1.7 < np.mean(losses[-50:]) < np.mean(losses[100:150]) - 0.1

# %% [markdown] tags=["en"]
# The loss drops at once, and then only creeps down. Do not stop early on that account: telling neighbours from noise *roughly* is easy, and the detail is learned in the long tail.
#
# ## What did it learn?
#
# ### Neighbours
#
# We keep `W_in`, and ask for each word's nearest neighbours by cosine similarity. Put in words of your own.

# %% [markdown] tags=["ja"]
# 損失は最初に大きく下がり、その後はじわじわとしか下がりません。だからといって、途中でやめないでください。コンテキストとノイズを**大まかに**見分けるのは簡単で、細かな違いはこの長い後半で学ばれます。
#
# ## 何を学んだのか
#
# ### 近くの単語
#
# `W_in` を取り出し、コサイン類似度の高い単語を調べます。好きな単語に書き換えてみてください。

# %%
from w2v_helpers import WordVectors, input_vectors

vectors = WordVectors(words, input_vectors(model))
PROBES = {
    "simplewiki": ["guitar", "cat", "friday", "germany", "oxygen", "cheap"],
    "jawiki": ["野球", "地震", "月曜", "ドイツ", "酸素", "高い"],
}

# %% tags=["drifts"]
for word in PROBES[CORPUS]:
    print(word, "→", *(near for near, _ in vectors.most_similar(word, topn=7)))

# %% tags=["claim"]
_EXPECTED = {
    "simplewiki": [
        "bass drums",
        "dog cats",
        "monday thursday saturday",
        "austria poland",
        "hydrogen carbon",
        "expensive",
    ],
    "jawiki": [
        "プロ 高校",
        "震源 余震",
        "金曜 土曜 日曜 曜日",
        "フランス オーストリア ポーランド イタリア",
        "水素 窒素 酸化 物質",
        "低い",
    ],
}
for _word, _wanted in zip(PROBES[CORPUS], _EXPECTED[CORPUS]):
    assert set(_wanted.split()) & {w for w, _ in vectors.most_similar(_word, topn=7)}, _word

# %% [markdown] tags=["en"]
# Nobody told the model what an instrument is, or a weekday, or an element. It has only played "neighbour or noise?" with your code.
#
# Look at the last line, though: *expensive* is a close neighbour of *cheap*. Opposites fill the same gaps, so the vectors find them similar. "Near" means *used alike*, which is not always *means the same*. With a window this wide, words of one topic, such as *oxygen* and *lungs*, share many contexts too.
#
# ### A map

# %% [markdown] tags=["ja"]
# 野球や地震とは何か、曜日とは何かを、モデルには誰も教えていません。あなたのコードで「本物かノイズか」を当て続けただけです。
#
# ただし、最後の行を見てください。「高い」のすぐ近くに「低い」があります。反対語は同じ位置に現れるので、ベクトルも似るのです。「近い」とは**使われ方が似ている**ことで、意味が同じとは限りません。また、ウィンドウが広いと、「プロ」と「野球」のように並んで現れる単語もコンテキストがほぼ共通になるので、近くなります。
#
# ### 地図

# %%
GROUPS = {
    "simplewiki": {
        "countries": "france germany italy japan china brazil",
        "animals": "cat dog rabbit lion wolf monkey",
        "instruments": "guitar piano violin drums flute trumpet",
        "family": "mother father sister brother daughter uncle",
        "elements": "oxygen hydrogen carbon sodium copper helium",
    },
    "jawiki": {
        "国": "フランス ドイツ イタリア スペイン ロシア オランダ",
        "スポーツ": "野球 サッカー テニス ゴルフ ラグビー バレーボール",
        "乗り物": "電車 バス 列車 トラック タクシー フェリー",
        "家族": "母 父 姉 兄 娘 息子",
        "物質": "酸素 水素 炭素 窒素 硫黄 ナトリウム",
    },
}
group_of = {word: group for group, members in GROUPS[CORPUS].items() for word in members.split()}

# %% tags=["drifts"]
from w2v_helpers.plots.maps import draw_map

draw_map(vectors.vectors, words, group_of)

# %% tags=["claim"]
_right = 0
for _word, _group in group_of.items():
    _nearest = max((w for w in group_of if w != _word), key=lambda w: vectors.similarity(_word, w))
    _right += group_of[_nearest] == _group
assert _right >= 28

# %% [markdown] tags=["en"]
# We chose the words and the colours; the model chose the places. Two dimensions cannot hold all that 64 do, so groups that look close here may be far apart in truth.
#
# ### king − man + woman
#
# In the small world we planted the analogies. Nobody planted any in Wikipedia. Each line shows the three words nearest to $b - a + c$.

# %% [markdown] tags=["ja"]
# 単語と色を選んだのは私たちですが、位置を決めたのはモデルです。64 次元の情報は 2 次元には収まらないので、地図で近くに見えるグループも、実際には離れていることがあります。
#
# ### 父 − 男 + 女
#
# 小さな世界では、類推が成り立つように仕掛けをしてありました。Wikipedia には、そんな仕掛けはありません。各行は、$b - a + c$ に近い上位 3 語です。

# %%
QUESTIONS = {
    "simplewiki": ["man king woman", "father son mother", "france paris germany", "go went come"],
    "jawiki": ["男 父 女", "日本 東京 フランス", "宮城 仙台 北海道", "長い 長く 短い"],
}

# %% tags=["drifts"]
for a, b, c in map(str.split, QUESTIONS[CORPUS]):
    print(f"{b} - {a} + {c} =", *(word for word, _ in vectors.analogy(a, b, c, topn=3)))

# %% [markdown] tags=["en"]
# Family, geography and grammar have become directions. The famous example is the shakiest: many seeds miss *queen*, and give only other words of the court, such as *throne* or *heir*. Try adding `"he king she"` to `QUESTIONS`. It often does better, and *he* and *she* are far commoner than *man* and *woman*.
#
# There is small print, too: `analogy` leaves the three words of the question out of its answers. **Predict** what comes first if we do not.

# %% [markdown] tags=["ja"]
# 家族関係や地理、さらには活用までもが、ベクトルの方向になっています（正解がいつも 1 位とは限りません）。ただし、種明かしがあります。`analogy` は、問題に使った 3 語を答えの候補から外しているのです。外さなかったら、何が 1 位になるでしょうか。**予想**してください。

# %% tags=["drifts"]
unit = vectors.unit_vectors  # every row scaled to length 1, so a dot product is a cosine
for a, b, c in map(str.split, QUESTIONS[CORPUS]):
    point = unit[word_to_id[b]] - unit[word_to_id[a]] + unit[word_to_id[c]]
    print(f"{b} - {a} + {c} =", *(words[i] for i in np.argsort(-unit @ point)[:3]))

# %% tags=["claim"]
_ANSWERS = {"simplewiki": "queen daughter berlin came", "jawiki": "母 パリ 札幌 短く"}
_found = _own = 0
for (_a, _b, _c), _d in zip(map(str.split, QUESTIONS[CORPUS]), _ANSWERS[CORPUS].split()):
    _found += _d in [word for word, _ in vectors.analogy(_a, _b, _c, topn=3)]
    _point = unit[word_to_id[_b]] - unit[word_to_id[_a]] + unit[word_to_id[_c]]
    _own += words[(unit @ _point).argmax()] in (_b, _c)
assert _found >= 3 and _own >= 1

# %% tags=["claim", "en"]
_COURT = {"queen", "consort", "throne", "thrones", "heir", "prince", "princess", "monarch"}
for _a, _c in ("man", "woman"), ("he", "she"):
    assert _COURT & set(dict(vectors.analogy(_a, "king", _c, topn=10)))
assert min(tally["he"], tally["she"]) > 3 * max(tally["man"], tally["woman"])

# %% [markdown] tags=["en"]
# Often it is one of the question's own words. The step points the right way, but it is too short to leave home.
#
# ### How good is it, really?
#
# We picked those examples, and anyone can pick a few that work. An honest mark needs many questions that were written beforehand. For English we use the analogy test from the first word2vec paper (Mikolov et al. 2013, arXiv:1301.3781). Only the first answer counts, and a question with an unknown word is skipped.

# %% [markdown] tags=["ja"]
# 問題に使った単語そのものが、よく 1 位になります。向きは合っていても、出発点を離れるほどの距離は動いていないのです。
#
# ### 本当の実力は
#
# ここまでの例は、私たちが選んだものです。うまくいく例を 4 つ選ぶだけなら、誰にでもできます。公平に採点するには、前もって用意したたくさんの問題が必要です。英語には、最初の word2vec の論文（Mikolov ら 2013、arXiv:1301.3781）の類推テストがあります。日本語には、この講座のために言語モデルで作った問題集を使います。1 位の答えだけを採点し、語彙にない単語を含む問題は飛ばします。

# %% tags=["drifts"]
from w2v_helpers import evaluate_analogies

result = evaluate_analogies(vectors, {"simplewiki": "google", "jawiki": "japanese"}[CORPUS])
print(f"{result.score:.1%}  ({result.covered:,} / {result.total:,})")

# %% tags=["claim", "en"]
from w2v_helpers import evaluate_similarity

assert 0.30 <= result.score < 0.42 and result.covered >= 11_000
assert evaluate_similarity(vectors, "wordsim353").score >= 0.65

# %% tags=["claim", "ja"]
assert 0.12 < result.score < 0.21

# %% [markdown] tags=["en"]
# About a third are exactly right, where blind guessing among 25,000 words would get almost none. That is far from perfect, and it came from a minute of your own code. The brackets show how many questions our vocabulary could attempt.
#
# ### Explore
#
# Search for a word, follow its neighbours, and draw analogies of your own. The vectors have learned whatever the text holds, its prejudices included.

# %% [markdown] tags=["ja"]
# 正解は 6 問に 1 問ほどです。25,000 語から当てずっぽうに選べば、ほぼ 0 になります。満点にはほど遠いものの、自分のコードを 1 分動かしただけでここまで来ました。かっこの中は、全問題のうち、この語彙で解答できた問題の数です。
#
# ### 探検する
#
# 単語を検索して近くの単語をたどり、自分でも類推を試してみましょう。ベクトルは、文章にあるものをそのまま学んでいます。偏見も、ニュース記事の決まり文句も例外ではありません。

# %% tags=["drifts"]
explorer(vectors)

# %% tags=["claim"]
assert vectors.vectors.shape == (25_000, 64)

# %% [markdown] tags=["en"]
# To keep your vectors, run `vectors.save("my_vectors.bin")`. `WordVectors.load` reads them back, and so does gensim.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# ベクトルを残しておきたいときは、`vectors.save("my_vectors.bin")` を実行してください。`WordVectors.load` でも gensim でも読み込めます。
#
# ## 理解度チェック

# %%
quiz("07")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Skip-gram predicts each neighbour from the centre. Its mean negative log-likelihood is our old cross-entropy.
# - Real text needs its rare words dropped and its common words subsampled.
# - Two tables, a dot product and "neighbour or noise?" are enough to learn similarities and analogies.
# - Near means used alike, and many analogies need the question's words left out.
#
# You have written word2vec, and that completes the core of the course. One run gave us one mark, though. Would another seed give the same, or another window a better one? **How far can we trust these vectors?** That is lesson 08.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - Skip-gram は、中心語から周囲の各単語を予測します。その負の対数尤度の平均は、おなじみの交差エントロピー誤差です。
# - 本物の文章では、まれな単語を除き、頻出語をサブサンプリングします。
# - 2 つの重みと内積、そして「本物かノイズか」という問いだけで、単語の近さや類推を学習できます。
# - 「近い」とは使われ方が似ていることです。類推の多くは、問題に使った単語を候補から外さないと、正解が 1 位になりません。
#
# word2vec を自分の手で書き上げました。これで基本編は修了です。とはいえ、手元にあるのは 1 回の学習の、1 つの点数だけです。シードを変えても同じ結果になるでしょうか。ウィンドウを変えればもっとよくなるでしょうか。**このベクトルは、どこまで信用できるのでしょうか**。それがレッスン 08 のテーマです。
