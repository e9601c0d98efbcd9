# %% [markdown] tags=["en"]
# # 10 Making it fast
#
# `train` learns the same kind of vectors as our loop of lesson 07, and it too is written in Python. Why was it so much faster?
#
# In this lesson (about 90 minutes) you will:
#
# - measure each step from the slowest possible loop to `train`, and see why it helps;
# - write word2vec's inner loop yourself, with no torch, and compile it;
# - meet the other cheap softmax, which is built on a Huffman tree.

# %% [markdown] tags=["ja"]
# # 10 高速化
#
# `train` が学習するベクトルは、レッスン 07 のループと同じ種類のものです。しかも、どちらも Python で書かれています。それなのに、なぜあれほど速いのでしょうか。
#
# このレッスン（約 90 分）の目標は 3 つです。
#
# - いちばん遅いループから `train` まで、1 段ずつ速さを測り、速くなる理由を理解する。
# - word2vec の心臓部を torch なしで自分で書き、コンパイルする。
# - ソフトマックスを軽くするもう 1 つの方法を、ハフマン木とともに学ぶ。

# %%
import math

import numpy as np
import torch

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say
from w2v_helpers.timing import seconds

SEED = 0
rng = np.random.default_rng(SEED)
torch.set_num_threads(1)

# %% [markdown] tags=["en"]
# ## A fair race
#
# Every runner gets the same job, on one processor core: Skip-gram with 64 dimensions, 5 negatives and plain SGD, on two million words of Simple English Wikipedia. We keep the words that occur at least 5 times.
#
# Your timings will differ from the ones stored here, and from run to run. Look at the factors of ten, and never mind the last digits.

# %% [markdown] tags=["ja"]
# ## 条件をそろえる
#
# どの方法にも、CPU の 1 コアで同じ仕事をさせます。日本語版 Wikipedia を中心とする 200 万語を使い、64 次元、負例 5 個の Skip-gram を、ふつうの SGD で学習します。語彙は、5 回以上現れる単語です。
#
# 測った速さは、コンピュータによっても、実行のたびにも変わります。細かい数字ではなく、桁に注目してください。

# %% tags=["en"]
CORPUS = "simplewiki"

# %% tags=["ja"]
CORPUS = "jawiki"

# %%
from collections import Counter

from w2v_helpers import load_corpus

tokens = load_corpus(CORPUS, max_tokens=2_000_000)
words = [word for word, count in Counter(tokens).most_common() if count >= 5]
word_to_id = {word: i for i, word in enumerate(words)}
corpus = np.array([word_to_id[word] for word in tokens if word in word_to_id])
counts, V, D, K = np.bincount(corpus), len(words), 64, 5
print(f"V = {V:,}")

# %% [markdown] tags=["en"]
# We subsample by the formula that `train` uses, $\sqrt{t/f} + t/f$, and draw a stock of negatives beforehand. A window of 1 to 5 reaches 3 words each way on average, so each word that is kept makes 6 pairs.
#
# That lets us turn pairs into the usual measure of speed: **words a second**, counted in the text before subsampling.

# %% [markdown] tags=["ja"]
# サブサンプリングには `train` と同じ式 $\sqrt{t/f} + t/f$ を使い、負例は前もってまとめて引いておきます。ウィンドウサイズは 1 から 5 で、平均すると左右 3 語ずつですから、残った単語 1 つにつきペアが 6 個できます。
#
# これで、ペアの数を、速さの標準的な単位である **1 秒あたりの単語数**に換算できます。単語は、間引く前の文章で数えます。

# %%
from w2v_helpers import keep_probability, noise_distribution

keep = keep_probability(counts, threshold=1e-4)
keep = np.minimum(1, keep + keep**2)
negatives = rng.choice(V, size=(500_000, K), p=noise_distribution(counts))
PAIRS_PER_WORD = 6 * (keep @ counts) / len(tokens)
print(say("pairs for each word", "1 語あたりのペア数"), f"{PAIRS_PER_WORD:.1f}")


def subsample(ids):
    return ids[rng.random(len(ids)) < keep[ids]]


# %% tags=["claim"]
assert len(tokens) == 2_000_000 and 15_000 < V < 25_000
assert np.isclose(PAIRS_PER_WORD, 6 * (keep[corpus].sum() / len(tokens)))

# %% [markdown] tags=["en"]
# ## One pair at a time
#
# `torch_speed` times one update of lesson 07's model, on $G$ groups of $P$ pairs. (`seconds` runs a job several times and keeps the best, since whatever else your computer does can only slow it down.)

# %% [markdown] tags=["ja"]
# ## 1 ペアずつ
#
# `torch_speed` は、レッスン 07 のモデルを $P$ ペア × $G$ グループで 1 回更新し、その速さを測ります。（`seconds` は、同じ処理を何度か実行して最短の時間を返します。ほかの処理が割り込むと、遅くなることはあっても速くはならないからです。）

# %%
from w2v_helpers import SkipGram, skipgram_loss, skipgram_pairs

pairs = torch.tensor(rng.permutation(skipgram_pairs(subsample(corpus[:200_000]), 3), axis=1))


def batch(G, P=1):
    centers, contexts = pairs[:, : G * P].view(2, G, P)
    return centers, contexts, torch.from_numpy(negatives[:G])


def torch_speed(G, P=1, sparse=False):
    model = SkipGram(V, D)
    model.W_in.sparse = model.W_out.sparse = sparse
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)

    def update():
        optimizer.zero_grad()
        skipgram_loss(model, *batch(G, P)).backward()
        optimizer.step()

    return G * P / PAIRS_PER_WORD / seconds(update, repeat=10)


# %% [markdown] tags=["en"]
# Start as the formula does: one pair, one update. **Predict:** how long would one pass over our two million words take? Seconds, minutes or hours?

# %% [markdown] tags=["ja"]
# まずは式のとおり、1 ペアごとに 1 回更新します。200 万語を 1 周するのに、どれくらいかかるでしょうか。数秒、数分、それとも数時間でしょうか。**予想**してください。

# %% tags=["drifts"]
speeds = {}


def record(name, speed):
    speeds[name] = speed
    rate, time = f"{speed:,.0f}", f"{len(tokens) / speed:,.1f}"
    print(say(f"{name}: {rate} words/s, {time} s a pass", f"{name}: {rate} 語/秒、1 周 {time} 秒"))


record(say("torch, one pair", "torch、1 ペアずつ"), torch_speed(G=1))

# %% [markdown] tags=["en"]
# An hour is 3,600 seconds. Where does the time go? Before changing any code, count the work. A pair uses 7 rows: the centre, the context and 5 negatives. How many rows does its gradient have?

# %% [markdown] tags=["ja"]
# 1 時間は 3,600 秒です。いったい何に時間がかかっているのでしょうか。コードをいじる前に、仕事の量を数えましょう。1 ペアが使うのは、中心語、コンテキスト、負例 5 個の計 7 行です。では、勾配は何行あるでしょうか。

# %%
model = SkipGram(V, D)
skipgram_loss(model, *batch(G=1)).backward()
print([tuple(table.grad.shape) for table in model.parameters()])

# %% tags=["claim"]
_grads = torch.cat([table.grad for table in model.parameters()])
assert _grads.shape == (2 * V, D) and _grads.any(dim=1).sum() <= 7 and 2 * V / 7 > 4000

# %% [markdown] tags=["en"]
# All of them. torch fills two whole tables with zeros, writes a few rows, and then SGD subtracts every one of those zeros from the weights. For each useful row it handles thousands of useless ones.
#
# ## Batches, and sparse gradients
#
# That cost is the same for every update, however many pairs it holds. So one remedy is to share it out, over a **batch**. The other is not to pay it: with `sparse=True`, an `nn.Embedding` gives a **sparse gradient**, which lists only the rows that were used.
#
# **Predict:** do the two gains multiply?

# %% [markdown] tags=["ja"]
# 全部の行です。torch は重みと同じ大きさの配列を 2 つ用意して 0 で埋め、そのうち数行だけに値を書きます。さらに SGD が、その 0 を律儀に重みから引いていきます。必要な 1 行のために、不要な行を何千も処理しているのです。
#
# ## バッチと疎な勾配
#
# この手間は、ペアが何個あっても更新 1 回につき一定です。ですから、**バッチ**にまとめて大勢で分担するのが 1 つの対策です。もう 1 つは、手間そのものをなくすことです。`nn.Embedding` に `sparse=True` を指定すると、使った行だけを並べた**疎な勾配**が得られます。
#
# 両方を使えば、効果は掛け算になるでしょうか。**予想**してください。

# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_curves

SIZES = [1, 8, 64, 512, 4096, 32_768]
dense, sparse = ({G: torch_speed(G, sparse=flag) for G in SIZES} for flag in (False, True))
curves = {
    say("dense gradients", "密な勾配"): list(dense.values()),
    say("sparse gradients", "疎な勾配"): list(sparse.values()),
}
axes = say("pairs in a batch", "バッチ内のペア数"), say("words a second", "1 秒あたりの単語数")
draw_curves(curves, *axes, x=SIZES, log="xy")

# %% [markdown] tags=["en"]
# They do not: both remove the same waste. Sparse gradients speed up small batches. But listing the rows has a cost of its own, which soon cancels the saving, and the largest batches use most of the rows anyway.

# %% [markdown] tags=["ja"]
# 掛け算にはなりません。どちらも同じ無駄を省いているからです。疎な勾配は小さなバッチではよく効きますが、大きなバッチではほとんど効きません。行を並べること自体に手間がかかるうえ、最大のバッチは、もともと大半の行を使うからです。かえって遅くなることもあります。

# %%
used = {}
for G in SIZES:
    centers, contexts, noise = batch(G)
    used[G] = (len(np.unique(centers)) + len(np.union1d(contexts, noise))) / (2 * V)
    print(f"{G:>6,}", say("pairs: rows used", "ペア: 使う行の割合"), f"{used[G]:.2%}")

# %% tags=["claim"]
assert used[64] < 0.02 and used[32_768] > 0.55

# %% [markdown] tags=["en"]
# Even the sparse curve starts low. Every torch call has an **overhead**: checking types, making a tensor, recording it for `backward`. That takes far longer than multiplying 64 numbers, and a batch shares it out too.
#
# Lesson 07 had one more trick. With 16 pairs sharing their negatives, it fetched 16 + 16 + 5 = 37 rows, where separate pairs fetch 16 × 7 = 112. Let us record all three steps.

# %% [markdown] tags=["ja"]
# 疎な勾配でも、バッチが小さいうちは低速です。torch の演算には、型を調べ、テンソルを作り、`backward` のために記録するという**オーバーヘッド**が毎回かかります。これは 64 個の数の掛け算よりはるかに重く、バッチにはそれを分担する効果もあります。
#
# レッスン 07 には、工夫がもう 1 つありました。16 ペアで負例を共有すると、別々なら 16 × 7 = 112 行を取り出すところが、16 + 16 + 5 = 37 行で済みます。ここまでの 3 段を記録しておきましょう。

# %% tags=["drifts"]
record(say("batches of 512", "512 ペアのバッチ"), dense[512])
record(say("batches of 512, sparse", "512 ペアのバッチ、疎な勾配"), sparse[512])
record(say("lesson 07's batches", "レッスン 07 のバッチ"), torch_speed(G=2048, P=16))

# %% tags=["claim"]
assert [sum(part.numel() for part in batch(*_size)) for _size in [(1, 16), (16, 1)]] == [37, 112]

# %% [markdown] tags=["en"]
# Batches have a price that this stopwatch does not show: the weights move only once for each batch. Lesson 07 made just 2,000 updates, and used Adam and a high rate to make each one count. The original word2vec updates after every pair. Can we have that, without the overhead?
#
# ## Without torch
#
# First we must do `backward`'s job. Stack the pair's output rows as `U`, of shape `(K + 1, D)`: the context $u_0$, then the negatives. Their labels $y$ are $1, 0, \dots, 0$. The loss's slope for each score is its **error**, the $p - y$ of lesson 03:
#
# $$e_k = \sigma(u_k \cdot v) - y_k \qquad \text{dv} = \sum_k e_k \, u_k \qquad \text{dU}_k = e_k \, v$$

# %% [markdown] tags=["ja"]
# バッチには、この測定に現れない代償があります。重みがバッチごとに 1 回しか動かないのです。レッスン 07 の更新はわずか 2,000 回で、Adam と大きな学習率でそれを補っていました。一方、オリジナルの word2vec は 1 ペアごとに更新します。オーバーヘッドなしに、それを実現できないでしょうか。
#
# ## torch を使わずに
#
# まず、`backward` の仕事を自分で引き受けます。ペアが使う出力側の行を、コンテキスト $u_0$、負例の順に重ねて、形状 `(K + 1, D)` の `U` とします。正解ラベル $y$ は $1, 0, \dots, 0$ です。各スコアについての損失の傾きは、レッスン 03 と同じ $p - y$、つまり**誤差**です。
#
# $$e_k = \sigma(u_k \cdot v) - y_k \qquad \text{dv} = \sum_k e_k \, u_k \qquad \text{dU}_k = e_k \, v$$

# %% [markdown] tags=["en"]
# ### Exercise: `pair_gradients`
#
# A score is $u_k \cdot v$, so each of the two vectors gets the error times the other. From the centre's vector `v` `(D,)` and `U` `(K + 1, D)`, return `(dv, dU)`, in the same shapes. Use NumPy, and remember that $\sigma(s) = 1 / (1 + e^{-s})$.

# %% [markdown] tags=["ja"]
# ### 演習：`pair_gradients`
#
# スコアは $u_k \cdot v$ なので、どちらのベクトルの勾配も「誤差 × 相手のベクトル」になります。中心語のベクトル `v` `(D,)` と `U` `(K + 1, D)` から、それぞれと同じ形状の `(dv, dU)` を返してください。NumPy で書きます。シグモイド関数は $\sigma(s) = 1 / (1 + e^{-s})$ でした。


# %% tags=["exercise"]
def pair_gradients(v, U):
    raise NotImplementedError


# %%
check(pair_gradients)

# %%
# hint("pair_gradients")
# solution("pair_gradients")

# %%
pair_gradients = use(pair_gradients)

# %% [markdown] tags=["en"]
# Fast code that is wrong is worth nothing, so compare each new version with the last. Does autograd agree?

# %% [markdown] tags=["ja"]
# いくら速くても、間違っていては意味がありません。書き直すたびに、前の版と結果を比べましょう。自動微分と一致するでしょうか。

# %%
from w2v_helpers import negative_sampling_loss

rows = torch.tensor(rng.normal(size=(K + 2, D)) / 4, requires_grad=True)  # v, then U
scores = rows[1:] @ rows[0]
negative_sampling_loss(scores[0], scores[1:]).backward()
dv, dU = pair_gradients(rows[0].detach().numpy(), rows[1:].detach().numpy())
print(np.allclose(np.vstack([dv, dU]), rows.grad.numpy()))

# %% tags=["claim"]
assert np.allclose(np.vstack([dv, dU]), rows.grad.numpy())

# %% [markdown] tags=["en"]
# ## A kernel of your own
#
# NumPy has an overhead for each call too. The way out is **Numba**, which translates a Python function into machine code. Loops then cost next to nothing, so we drop the habit of this whole course and write them all out. Such a small, hard-working function is called a **kernel**. Its random numbers are drawn outside:
#
# | argument | holds |
# |---|---|
# | `W_in`, `W_out` `(V, D)` | float32 tables, to be changed **in place** |
# | `ids` `(N,)` | the subsampled text |
# | `reaches` `(N,)` | each position's window size |
# | `negatives` `(R, K)` | pair number `n`, from 0, uses row `n % R` |
# | `alpha` | the learning rate |

# %% [markdown] tags=["ja"]
# ## 自分のカーネルを書く
#
# NumPy にも、呼び出すたびにオーバーヘッドがあります。そこで、Python の関数を機械語に翻訳する **Numba** を使います。翻訳すればループの手間はほぼなくなるので、これまでの習慣とは逆に、すべてをループで書きます。計算の中心を担うこうした小さな関数を、**カーネル**と呼びます（ノートブックのカーネルとは別物です）。乱数は、関数の外で引いて渡します。
#
# | 引数 | 内容 |
# |---|---|
# | `W_in`、`W_out` `(V, D)` | float32 の重み。**直接書き換える** |
# | `ids` `(N,)` | 間引いたあとの文章 |
# | `reaches` `(N,)` | 各位置のウィンドウサイズ |
# | `negatives` `(R, K)` | `n` 番目（0 始まり）のペアは `n % R` 行目を使う |
# | `alpha` | 学習率 |

# %% [markdown] tags=["en"]
# ### Exercise: `skipgram_kernel`
#
# ```text
# for each position i, from left to right:
#     v is the row of W_in for ids[i]
#     for each other position j within reaches[i], from left to right:
#         set dv to zero
#         for ids[j] (label 1), then each of this pair's negatives (label 0):
#             u is that word's row of W_out
#             p = sigmoid(u · v), and error = p - label
#             add -ln p to the loss if the label is 1, or else -ln(1 - p)
#             add error * u to dv, then take alpha * error * v from u
#         take alpha * dv from v
# return the mean loss of a pair
# ```

# %% [markdown] tags=["ja"]
# ### 演習：`skipgram_kernel`
#
# ```text
# 各位置 i について、左から順に:
#     v は、W_in の ids[i] 行目
#     距離が reaches[i] 以内のほかの位置 j について、左から順に:
#         dv を 0 にする
#         ids[j]（ラベル 1）、続いてこのペアの各負例（ラベル 0）について:
#             u は、W_out のその単語の行
#             p = sigmoid(u · v)、error = p - ラベル
#             ラベルが 1 なら -ln p を、0 なら -ln(1 - p) を損失に足す
#             dv に error * u を足してから、u から alpha * error * v を引く
#         v から alpha * dv を引く
# 1 ペアあたりの平均損失を返す
# ```

# %% [markdown] tags=["en"]
# Turn that plan into 30 or 40 lines of plain Python, without Numba: we check it first, and compile it afterwards. Numba knows numbers, arrays, `math` and much of NumPy, but it cannot call your other functions.
#
# For speed, work on single numbers, with `for d in range(D)`. An expression such as `error * u` is allowed, but makes a new array each time. Take all sizes from the arguments.

# %% [markdown] tags=["ja"]
# この手順を、30〜40 行のふつうの Python にしてください。コンパイルはチェックのあとで行うので、ここでは Numba を使いません。Numba は数値、配列、`math`、NumPy の主な関数を扱えますが、自作のほかの関数は呼び出せません。
#
# 速くするこつは、`for d in range(D)` で要素を 1 つずつ計算することです。`error * u` のような式も使えますが、そのたびに新しい配列が作られます。配列の大きさは、すべて引数から求めてください。


# %% tags=["exercise"]
def skipgram_kernel(W_in, W_out, ids, reaches, negatives, alpha):
    raise NotImplementedError


# %%
check(skipgram_kernel)

# %%
# hint("skipgram_kernel")
# solution("skipgram_kernel")

# %% [markdown] tags=["en"]
# This `use` takes a moment, as it also tries Numba on your answer. If yours is right but cannot be compiled, it says so, and we go on with the course's.

# %% [markdown] tags=["ja"]
# 今回の `use` は、Numba でコンパイルできるかどうかも試すので、少し時間がかかります。正解でもコンパイルできない場合は、そのことを表示して、教材のカーネルで先へ進みます。

# %%
skipgram_kernel = use(skipgram_kernel)

# %% [markdown] tags=["en"]
# `new_tables` starts the weights as lesson 07 did. `run` subsamples a text, draws its windows and hands it to a kernel. First we time the kernel as it is, in Python, on a very short text.

# %% [markdown] tags=["ja"]
# `new_tables` は、レッスン 07 と同じ方法で重みを初期化します。`run` は、文章を間引き、ウィンドウサイズを乱数で決めて、カーネルに渡します。まずは Python のまま、ごく短い文章で測ります。


# %%
def new_tables():
    return rng.uniform(-1 / D, 1 / D, (V, D)).astype(np.float32), np.zeros((V, D), np.float32)


def run(kernel, tables, text, alpha=0.05):
    ids = subsample(text)
    return kernel(*tables, ids, rng.integers(1, 6, len(ids)), negatives, np.float32(alpha))


def kernel_speed(kernel, length):
    tables = new_tables()
    return (
        length * len(tokens) / len(corpus) / seconds(lambda: run(kernel, tables, corpus[:length]))
    )


# %% tags=["drifts"]
record(say("kernel, in Python", "カーネル、Python のまま"), kernel_speed(skipgram_kernel, 300))

# %% [markdown] tags=["en"]
# We have thrown away what batches gained. Each time Python's interpreter meets `u[d] * v[d]`, it asks what `u` is, checks the index, wraps the number in an object, does the same for `v`, and looks up what `*` means for the two. The multiplication is the least of it.
#
# `numba.njit` asks those questions once, at the first call, and writes machine code for the types that it finds. `fastmath=True` lets it add numbers up in any order, so that the processor can take 8 or so in one instruction. **Predict** the gain: 5 times, 50, or 500?

# %% [markdown] tags=["ja"]
# バッチで稼いだ速さが、すっかり消えてしまいました。Python のインタプリタは、`u[d] * v[d]` を実行するたびに、`u` の型を調べ、添字を確かめ、取り出した数をオブジェクトに包みます。`v` にも同じことをして、さらに `*` の意味を調べます。掛け算そのものは、仕事のごく一部です。
#
# `numba.njit` は、こうした確認を最初の呼び出しで 1 度だけ行い、その型専用の機械語を作ります。`fastmath=True` は足し算の順序を変えてよいという指定で、これにより CPU は 8 個ほどの数を 1 命令で処理できます。何倍速くなるでしょうか。5 倍、50 倍、500 倍のどれか、**予想**してください。

# %% tags=["drifts"]
import numba

compiled = numba.njit(fastmath=True)(skipgram_kernel)
record(say("kernel, compiled", "カーネル、コンパイル後"), kernel_speed(compiled, 100_000))

# %% [markdown] tags=["en"]
# A hundred times or more. Not a line has changed, and we still update after every pair. The first call included the compiling, but `seconds` keeps the best of three. Is the result still the same?

# %% [markdown] tags=["ja"]
# 100 倍を超えます。コードは 1 行も変えていません。更新も 1 ペアごとのままです。最初の呼び出しにはコンパイルの時間が含まれますが、`seconds` は 3 回のうち最短の時間を返します。では、計算結果も同じでしょうか。

# %%
slow = np.array(new_tables())
fast = slow.copy()
job = corpus[:50], rng.integers(1, 6, 50), negatives, np.float32(0.05)
skipgram_kernel(*slow, *job)
compiled(*fast, *job)
print(np.allclose(slow, fast, atol=1e-6))

# %% tags=["claim"]
assert np.allclose(slow, fast, atol=1e-6) and np.abs(fast[1]).max() > 1e-4
assert len(compiled.signatures) == 1

# %% [markdown] tags=["en"]
# It is, but for rounding. The checks that we dropped had their uses, though. Compiled code cannot be interrupted, and an index past the end raises no error: it silently uses some other memory. That is why we checked the kernel in Python first.
#
# Now let it learn: three passes, with a falling rate. After each, a short run at a rate of 0 measures the loss and changes nothing.

# %% [markdown] tags=["ja"]
# 丸め誤差を除いて同じです。ただし、省いた確認にも役目はありました。コンパイルしたコードは途中で止められず、添字が範囲を超えてもエラーを出さずに、無関係なメモリを読み書きします。先に Python のままチェックしたのは、このためです。
#
# では、実際に学習させましょう。学習率を下げながら 3 周します。1 周ごとに学習率 0 で少しだけ動かし、重みを変えずに損失を測ります。

# %% tags=["drifts"]
from w2v_helpers import WordVectors

tables, losses = new_tables(), []
for alpha in (0.05, 0.03, 0.01):
    run(compiled, tables, corpus, alpha)
    losses.append(run(compiled, tables, corpus[:200_000], alpha=0))
ours = WordVectors(words, tables[0])
print(say("loss after each pass:", "各周の後の損失:"), *np.round(losses, 2))

# %% tags=["drifts"]
PROBES = {"simplewiki": ["three", "march", "spain"], "jawiki": ["野球", "台風", "父"]}
for word in PROBES[CORPUS]:
    print(word, "→", *(near for near, _ in ours.most_similar(word, topn=7)))

# %% tags=["claim"]
_EXPECTED = {
    "simplewiki": [
        "two four five six",
        "january february april june july august october",
        "portugal castile seville france italy",
    ],
    "jawiki": [
        "プロ 柔道 バレーボール サッカー スポーツ",
        "豪雨 水害 襲っ 襲来 津波 決壊",
        "母 兄 長男 次男 祖父 叔父 弟",
    ],
}
for _word, _wanted in zip(PROBES[CORPUS], _EXPECTED[CORPUS]):
    assert set(_wanted.split()) & {w for w, _ in ours.most_similar(_word, topn=7)}, _word
assert 3.2 > losses[0] > losses[1] > losses[2]

# %% [markdown] tags=["en"]
# Real neighbours, from a few dozen lines of arithmetic. This is very nearly the heart of the original C program.
#
# ## The rest of the way
#
# Now `train`, on the same job. Its time also includes counting and numbering the words, which we did beforehand. We run it once to have it compiled, then time it on one core, and on all that you have.

# %% [markdown] tags=["ja"]
# 数十行の単純な計算だけで、関連する単語が近くに集まりました。オリジナルの C 言語の実装も、心臓部はこれとほとんど同じです。
#
# ## `train` までの残りの道のり
#
# 同じ仕事を `train` にさせてみます。こちらの時間には、単語を数えて ID を振る作業も含まれます。まず 1 回実行してコンパイルを済ませ、それから 1 コアの場合と、全コアの場合を測ります。

# %%
from w2v_helpers import train

SETTINGS = {"vector_size": D, "sample": 1e-4, "alpha": 0.05, "epochs": 3, "seed": SEED}
trained = train([tokens], **SETTINGS, progress=False)


def train_speed(**more):
    time = seconds(lambda: train([tokens], **SETTINGS, **more, progress=False), repeat=1)
    return SETTINGS["epochs"] * len(tokens) / time


# %% tags=["drifts"]
from w2v_helpers.plots.speed import draw_ladder

speeds[say("train, one core", "train、1 コア")] = train_speed(workers=1)
speeds[say("train, all cores", "train、全コア")] = train_speed(workers=-1)
draw_ladder(speeds)

# %% tags=["claim"]
assert len(speeds) == 8 and len(trained) == V

# %% [markdown] tags=["en"]
# The great leaps came from removing waste. Your kernel is in the same league as lesson 07's huge batches, though it updates after every pair. `train` pulls ahead by several smaller gains, which multiply. They are all in `w2v_helpers/fast/`:
#
# | in your kernel | in `train` |
# |---|---|
# | Each pair fetches its own negatives. | A window's pairs share them, as in lesson 07. |
# | The processor waits for each row to come from memory. | Rows are asked for a few steps early. |
# | Every score needs an `exp` and a `log`. | Both are looked up in a small table. |
# | `D` might be anything. | It is compiled for the rows' length, with no loop over `d`. |
# | One core works. | Each core takes its own piece of the text. This helps only if the others were idle. |

# %% [markdown] tags=["ja"]
# 桁違いの差を生んだのは、無駄を省くことでした。あなたのカーネルは、1 ペアごとに更新しながら、レッスン 07 の巨大なバッチと同じ程度の速さを出しています。`train` がさらに速いのは、小さな工夫の積み重ねによるものです。コードはすべて `w2v_helpers/fast/` にあります。
#
# | あなたのカーネル | `train` |
# |---|---|
# | ペアごとに別の負例を取り出す | レッスン 07 のように、ウィンドウ内のペアで共有する |
# | 行がメモリから届くのを CPU が待つ | 数ステップ先に使う行を、前もって取り寄せる |
# | スコアごとに `exp` と `log` を計算する | どちらも小さな表から引く |
# | `D` がいくつでも動く | 行の長さに合わせてコンパイルし、`d` のループをなくす |
# | 1 コアだけが働く | 文章を分けて、全コアで分担する（効くのは、コアが空いているときだけ） |

# %% [markdown] tags=["en"]
# The cores all write to the same two tables, and never wait their turn. Now and then one overwrites another's update. But a step touches only a few rows out of many thousands, and SGD is noisy anyway. This method is called **Hogwild**, and it is why two runs of `train` on several cores, with one seed, differ a little.
#
# Have these short cuts cost us anything? Score both sets of vectors on word similarity, as in lesson 08.

# %% [markdown] tags=["ja"]
# 各コアは、順番を待たずに同じ重みへ書き込みます。ときには、ほかのコアの更新を上書きしてしまいます。しかし、1 回の更新が触れるのは数万行のうちのわずかですし、SGD にはもともとノイズがあります。この方法は **Hogwild** と呼ばれます。複数のコアを使うと、同じシードでも `train` の結果が毎回少し違うのは、このためです。
#
# こうした近道で、質は落ちていないでしょうか。レッスン 08 と同じ単語類似度のテストで、両方のベクトルを採点します。

# %% tags=["drifts"]
from w2v_helpers import evaluate_similarity


def mark(name, vectors):
    result = evaluate_similarity(vectors, {"simplewiki": "wordsim353", "jawiki": "jwsd"}[CORPUS])
    low, high = result.interval
    print(f"{name}: {result.score:.2f}  ({low:.2f} – {high:.2f})")
    return result


marks = [mark("skipgram_kernel", ours), mark("train", trained)]

# %% tags=["claim"]
assert marks[1].interval[1] > marks[0].interval[0] and marks[0].interval[1] > marks[1].interval[0]
assert min(_mark.score for _mark in marks) > {"simplewiki": 0.45, "jawiki": 0.05}[CORPUS]

# %% [markdown] tags=["en"]
# The 95% intervals overlap: this test cannot tell the two apart.
#
# ## Hierarchical softmax
#
# Negative sampling gave up on probabilities over the vocabulary. The first word2vec paper kept them, with a game of twenty questions. Put the words on the leaves of a tree in which every inner **node** has two branches, 0 and 1. To predict a word is then to answer "which way?" at each node on its path.
#
# A word's turns are its **code**. Common words come up most often, so they should have the shortest codes.

# %% [markdown] tags=["ja"]
# 95% 区間は重なっています。このテストでは、両者の差は見分けられません。（どちらも点数は低めですが、200 万語ではこの程度です。）
#
# ## 階層的ソフトマックス
#
# 負例サンプリングでは、語彙全体にわたる確率を求めるのをあきらめました。最初の word2vec の論文は、「二十の扉」のような二択の繰り返しで、その確率を少ない計算で求めています。途中の**ノード**がすべて 0 と 1 の 2 本に枝分かれする木を作り、葉に単語を置きます。すると単語の予測は、経路上の各ノードで「どちらへ進むか」に答えることになります。
#
# 進み方を並べた 0 と 1 の列が、その単語の**符号**です。何度も出てくる頻出語ほど、符号を短くしたいところです。

# %% [markdown] tags=["en"]
# **Huffman's** method finds the tree whose codes are shortest on average. Start with each word as a tree of its own, weighing its count. Join the two lightest trees under a new node, and repeat until one is left. Here it is for seven of our words. Which two were joined first?

# %% [markdown] tags=["ja"]
# 符号の平均の長さが最短になる木は、**ハフマン**の方法で作れます。まず、各単語を、出現回数を重さとする 1 本の木とみなします。そして、最も軽い 2 本を新しいノードでつなぐ操作を、木が 1 本になるまで繰り返します。語彙から選んだ 7 語で作ってみましょう。最初につながれたのは、どの 2 語でしょうか。

# %%
from w2v_helpers.fast.huffman import huffman_paths
from w2v_helpers.plots.speed import draw_tree

few = [0, 5, 7, 9, 11, 14, 20]
tree = huffman_paths(counts[few])
codes = {words[word]: tree.code(leaf) for leaf, word in enumerate(few)}
draw_tree(codes, counts[few], chosen=words[few[3]])

# %% tags=["claim"]
_codes = list(codes.values())
assert _codes[-1][:-1] == _codes[-2][:-1] and len(_codes[0]) < len(_codes[-1])
assert len(set(tree.nodes)) == 6

# %% [markdown] tags=["en"]
# The two rarest, which end up deepest. Read the digits down the thick line, and you have one word's code.
#
# Seven words need six nodes, and each node $n$ gets a vector $u_n$: a row of `W_tree`, which takes the place of `W_out`. Given an input vector `h` (in Skip-gram, the centre's `v`), the node takes turn 1 with probability $\sigma(u_n \cdot h)$, and turn 0 otherwise.
#
# ### Exercise: `tree_probability`
#
# A word's probability is the product of the probabilities of its turns. You get `h` `(D,)`, `W_tree` `(V - 1, D)`, and the word's path as two arrays `(L,)`: the `nodes` that it passes, and the `bits`, 0 or 1, that it takes there. Return a float.

# %% [markdown] tags=["ja"]
# 最もまれな 2 語です。この 2 語が、いちばん深い位置に来ます。太い線に沿って数字を上から読むと、その単語の符号になります。
#
# 7 語ならノードは 6 個で、各ノード $n$ がベクトル $u_n$ を持ちます。これを並べた `W_tree` が、`W_out` の代わりです。入力のベクトル `h`（Skip-gram では中心語の `v`）が与えられると、各ノードでは確率 $\sigma(u_n \cdot h)$ で 1 の枝へ、残りの確率で 0 の枝へ進みます。
#
# ### 演習：`tree_probability`
#
# 単語の確率は、経路上の各分岐の確率の積です。`h` `(D,)`、`W_tree` `(V - 1, D)` と、経路を表す形状 `(L,)` の配列を 2 つ受け取ります。`nodes` は通るノード、`bits` はそこで進む枝（0 か 1）です。確率を float で返してください。


# %% tags=["exercise"]
def tree_probability(h, W_tree, nodes, bits):
    raise NotImplementedError


# %%
check(tree_probability)

# %%
# hint("tree_probability")
# solution("tree_probability")

# %%
tree_probability = use(tree_probability)

# %% [markdown] tags=["en"]
# Give the tree random weights. Nothing here divides by a sum over the vocabulary, as the softmax did. **Predict** what the seven probabilities add up to.

# %% [markdown] tags=["ja"]
# 木にランダムな重みを与えてみます。ソフトマックスと違って、語彙全体の合計で割る計算はどこにもありません。7 語の確率の合計はいくつになるでしょうか。**予想**してください。

# %%
h, *W_tree = np.random.default_rng(1).normal(size=(7, 3))
paths = [slice(start, end) for start, end in zip(tree.starts, tree.starts[1:])]
probs = [tree_probability(h, np.array(W_tree), tree.nodes[p], tree.bits[p]) for p in paths]
print(" + ".join(f"{p:.3f}" for p in probs), f"= {sum(probs):.3f}")

# %% tags=["claim"]
assert np.isclose(sum(probs), 1)

# %% [markdown] tags=["en"]
# Exactly 1, since each node only shares out what reaches it. To train, we take minus the log of that product: a sum of yes/no losses, one for each node. That is your kernel's inner loop again, with nodes for words and bits for labels.
#
# So the cost is the length of the path. A softmax needs $V$ scores, and negative sampling 6. **Predict** how many the tree of our whole vocabulary needs, on average.

# %% [markdown] tags=["ja"]
# ちょうど 1 です。各ノードは、届いた確率を 2 つに分けているだけだからです。学習では、この積の負の対数を損失にします。これは、ノードごとの二択の損失の和です。つまり、あなたのカーネルの内側のループで、単語をノードに、ラベルをビットに置き換えるだけです。
#
# したがって、計算量は経路の長さで決まります。必要なスコアの数は、ソフトマックスなら $V$ 個、負例サンプリングなら 6 個でした。語彙全体で作った木では、平均で何個になるでしょうか。**予想**してください。

# %%
from w2v_helpers.plots.curves import draw_bars

lengths = np.diff(huffman_paths(counts).starts)
cost = {
    say("balanced tree", "均等な木"): math.log2(V),
    say("Huffman", "ハフマン木"): np.average(lengths, weights=counts),
    say("Huffman, after\nsubsampling", "ハフマン木\n（間引いた文章）"): np.average(
        lengths, weights=counts * keep
    ),
    say("negative\nsampling", "負例\nサンプリング"): K + 1,
}
draw_bars(list(cost), {"": list(cost.values())}, say("scores for a pair", "1 ペアあたりのスコア数"))

# %% tags=["claim"]
_balanced, _huffman, _thinned, _negative = cost.values()
assert 13.5 < _balanced < 15 and 9.5 < _huffman < 10.8
assert (_huffman + _balanced) / 2 < _thinned < _balanced and 1.8 < _thinned / _negative < 2.4

# %% [markdown] tags=["en"]
# About ten, in place of some twenty thousand. A balanced tree, with every word equally deep, needs $\log_2 V$. But notice the third bar. Subsampling deletes just the words with short codes, and so takes back most of Huffman's advantage. That leaves about twice the scores of negative sampling.
#
# Does the extra work buy better vectors? `hs=1` tells `train` to use the tree.

# %% [markdown] tags=["ja"]
# 約 2 万個だったものが、10 個ほどになりました。全単語を同じ深さに置く均等な木なら、$\log_2 V$ 個です。ただし、3 本目の棒を見てください。サブサンプリングが間引くのは、まさに符号の短い単語です。そのためハフマン木の利点は大半が失われ、スコアの数は負例サンプリングの約 2 倍になります。
#
# 手間が増えた分、ベクトルはよくなるのでしょうか。`train` に `hs=1` を渡すと、この木で学習します。

# %% tags=["drifts"]
with_tree = train([tokens], **SETTINGS, hs=1, progress=False)
marks = [mark("hs=0", trained), mark("hs=1", with_tree)]

# %% tags=["claim"]
assert marks[1].score > marks[0].score - 0.02

# %% [markdown] tags=["en"]
# On a text this small the tree does at least as well, and usually a little better. But the intervals are wide, and we gave both the same passes, not the same work: for as many scores, negative sampling could make twice the passes. The cheaper method is the usual default, which does not make it always the best. On your own text, measure both.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 今回のような小さなコーパスでは、木を使っても負けておらず、たいていは少し上回ります。ただし、区間は広く、そろえたのは周回数であって計算量ではありません。負例サンプリングなら、同じスコア数で約 2 倍の周回ができます。標準になったのが計算の軽いほうの方法だからといって、それがいつでも最良とは限りません。自分の文章で、両方を測ってみてください。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("10")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Measure first, count the work, and check each faster version against the last.
# - Batches share out the cost of an update. Sparse gradients skip the untouched rows, which matters when batches are small.
# - Compiling removes the interpreter's overhead, so that one update for each pair becomes fast. `train` adds shared negatives, care over memory, and several cores.
# - Hierarchical softmax gives true probabilities from one path through a Huffman tree.
#
# All this effort went into visiting pairs one by one, and the same pairs come round again and again. We could just have counted them, as in lesson 01. **Did we need to predict at all? Could counting do as well?** That is lesson 11.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - まず測り、仕事の量を数えます。速くした版は、必ず前の版と結果を比べます。
# - バッチは、更新 1 回の手間を多くのペアで分担します。疎な勾配は使わない行を省くので、小さなバッチで効きます。
# - コンパイルするとインタプリタのオーバーヘッドが消え、1 ペアごとの更新も高速になります。`train` はさらに、負例の共有、メモリの使い方の工夫、複数のコアを加えています。
# - 階層的ソフトマックスは、ハフマン木の経路を 1 本たどるだけで、合計が 1 になる確率を与えます。
#
# ここまでの工夫はすべて、ペアを 1 つずつ速く処理するためのものでした。しかし、同じペアは何度も繰り返し現れます。それなら、レッスン 01 のように数えてしまえばよかったのかもしれません。**そもそも予測は必要だったのでしょうか。数えるだけでも、同じくらいよいベクトルが得られないでしょうか**。それがレッスン 11 のテーマです。
