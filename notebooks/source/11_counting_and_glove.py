# %% [markdown] tags=["en"]
# # 11 Counting, PMI and GloVe
#
# We have worked hard to make prediction fast. But Skip-gram sees nothing except pairs of neighbours, and in lesson 01 we simply counted those. Did we need to predict at all? Could counting do as well?
#
# In this lesson you will:
#
# - repair lesson 01's counts with one formula, PMI;
# - write GloVe, and race both against Skip-gram on the same text;
# - find out what Skip-gram has been computing all along.
#
# Allow about 60 minutes, with the exercises.

# %% [markdown] tags=["ja"]
# # 11 カウントベース再訪：PMI と GloVe
#
# ここまで、予測による学習を速くする工夫を重ねてきました。しかし Skip-gram が見ているのは、近くに現れた単語のペアだけです。それなら、レッスン 01 ですでに数えました。そもそも予測は必要だったのでしょうか。数えるだけでは、同じことはできないのでしょうか。
#
# このレッスンの目標は次の 3 つです。
#
# - レッスン 01 の共起行列を、PMI という 1 つの式で改良する
# - GloVe を書き、同じテキストで Skip-gram と比べる
# - Skip-gram が実は何を計算していたのかを突き止める
#
# 所要時間は、演習を含めて 60 分ほどです。

# %%
import numpy as np
import torch
from torch import nn

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0

# %% [markdown] tags=["en"]
# ## A fair race
#
# Every method will get the same text, the same window of 5, and 100 dimensions. The text is the first 4 million words of Simple English Wikipedia. A table of counts has $V \times V$ cells, so we keep only the 4,000 commonest words. (Serious programs store just the cells that are not zero, and can afford far more.)

# %% [markdown] tags=["ja"]
# ## 条件をそろえる
#
# どの手法にも、同じテキスト、同じウィンドウサイズ 5、同じ 100 次元を使います。テキストは、日本語版 Wikipedia とウィキニュースの 400 万語弱です。共起行列には $V \times V$ 個のマスがあるので、語彙は上位 4,000 語に絞ります。（本格的なプログラムは 0 でないマスだけを保存するので、はるかに大きな語彙を扱えます。）

# %% tags=["en"]
CORPUS, QUESTIONS, PAIRS, PROBE = "simplewiki", "google", "wordsim353", "guitar"

# %% tags=["ja"]
CORPUS, QUESTIONS, PAIRS, PROBE = "jawiki", "japanese", "jwsd", "野球"

# %%
from collections import Counter

from w2v_helpers import load_corpus

tokens = load_corpus(CORPUS, max_tokens=4_000_000)
words = [word for word, _ in Counter(tokens).most_common(4000)]
word_to_id, V = {word: i for i, word in enumerate(words)}, len(words)
corpus = np.array([word_to_id[word] for word in tokens if word in word_to_id])

# %% [markdown] tags=["en"]
# `count_pairs` is lesson 01's `cooccurrence`, on whole arrays and with lesson 07's shrinking window: an adjacent word counts 1, the next 4/5, and so on down to 1/5. So it holds just the pairs that Skip-gram would meet, on average, in one pass without subsampling.
#
# **Predict** which words stand near *guitar* most often.

# %% [markdown] tags=["ja"]
# `count_pairs` は、レッスン 01 の `cooccurrence` を配列演算で速くしたものです。レッスン 07 のランダムなウィンドウに合わせて、隣の単語を 1、その次を 4/5、5 語先を 1/5 と数えます。つまり、サブサンプリングなしの Skip-gram が 1 エポックで出会うペアの、平均的な回数です。
#
# 「野球」の近くにいちばんよく現れる単語は何でしょうか。**予想してみましょう**。

# %%
from w2v_helpers.count_models import count_pairs, svd_vectors

counts = count_pairs(corpus, V, window_size=5)  # (V, V)


def largest(table, word):
    return [words[i] for i in np.argsort(-table[word_to_id[word]], kind="stable")[:8]]


print(counts.shape, *largest(counts, PROBE))

# %% tags=["claim"]
assert 3_600_000 < len(tokens) <= 4_000_000 and counts.shape == (4000, 4000)
assert np.allclose(count_pairs(np.arange(7), 7)[0], [0, 1, 0.8, 0.6, 0.4, 0.2, 0])
assert largest(counts, PROBE)[0] in words[:5]
assert sum(word in words[:20] for word in largest(counts, PROBE)) >= 3

# %% [markdown] tags=["en"]
# The list is crowded with words like *the*, which stand near everything. Let us go on regardless, as lesson 01 did, and shorten each row to 100 numbers. `svd_vectors` finds only the 100 strongest blends of columns, which takes a moment where the whole SVD would be slow. We mark each method on the analogy questions of lesson 08.

# %% [markdown] tags=["ja"]
# 「の」のように、どんな単語の近くにも現れる語が目立ちます。ひとまずこのまま、レッスン 01 と同じように各行を 100 次元に縮めてみましょう。`svd_vectors` は、列の混ぜ合わせ方を上位 100 個だけ求めるので、SVD 全体を計算するよりずっと速く終わります。どの手法も、レッスン 08 の類推問題で採点します。

# %%
from w2v_helpers import WordVectors, evaluate_analogies

vectors, results = {}, {}


def enter(name, table):
    vectors[name] = WordVectors(words, table)
    results[name] = result = evaluate_analogies(vectors[name], QUESTIONS)
    low, high = result.interval
    print(f"{name}: {result.score:.0%} [{low:.0%}, {high:.0%}], n = {result.covered:,}")


# %% tags=["drifts"]
enter("SVD", svd_vectors(counts, 100, seed=SEED))

# %% tags=["claim"]
assert results["SVD"].score < 0.22 and results["SVD"].covered > 1000

# %% [markdown] tags=["en"]
# A poor mark. (The brackets hold its 95% interval, and `n` is the number of questions that our words cover.) The SVD spends its dimensions on the largest counts, and those tell us only that common words are common.
#
# ## More often than chance
#
# What matters is not how often two words meet, but how much *more* often than chance. Suppose that 5% of all context words are *the*, and that the windows round *guitar* hold 1,000 words in all. Then chance alone puts *the* there 50 times, and seeing it 50 times is no news. But if *bass* is expected once and seen 20 times, we have learned something.

# %% [markdown] tags=["ja"]
# 低い正解率です。（かっこの中は 95% 区間、`n` はこの語彙で解答できる問題の数です。）SVD は値の大きなマスの再現に次元を使いますが、そこからわかるのは「頻出語はよく現れる」ということだけです。
#
# ## 偶然よりどれだけ多いか
#
# 大事なのは共起の回数そのものではなく、**偶然よりどれだけ多いか**です。たとえば、周囲の単語全体の 5% が「の」で、「野球」の周囲に単語が延べ 1,000 個あるとします。すると「の」は偶然でも 50 回現れるので、実際に 50 回でも何の情報にもなりません。一方、偶然なら 1 回のはずの「プロ」が 20 回現れたなら、それは手がかりです。

# %% [markdown] tags=["en"]
# Write $X_{co}$ for the count in row $c$ and column $o$, $X_c$ and $X_o$ for the totals of that row and column, and $N$ for the grand total. Chance would give $X_c X_o / N$, just as in a chi-squared test. The log of seen over expected is the **pointwise mutual information**:
#
# $$\text{PMI}(c, o) = \ln \frac{X_{co}}{X_c X_o / N}$$
#
# It is 0 for *the* above, and $\ln 20 \approx 3$ for *bass*. A pair never seen gets $\ln 0 = -\infty$, though perhaps our text was merely too short. So we keep only the good news: **positive PMI** is $\text{PPMI} = \max(0, \text{PMI})$.

# %% [markdown] tags=["ja"]
# $c$ 行 $o$ 列の回数を $X_{co}$、その行と列の合計を $X_c$ と $X_o$、全体の合計を $N$ と書きます。偶然なら、回数は $X_c X_o / N$ になるはずです。これを、カイ二乗検定と同じく**期待度数**と呼びます。実際の回数と期待度数の比の対数を、**自己相互情報量**（PMI）と呼びます。
#
# $$\text{PMI}(c, o) = \ln \frac{X_{co}}{X_c X_o / N}$$
#
# 先ほどの「の」なら 0、「プロ」なら $\ln 20 \approx 3$ です。一度も現れないペアは $\ln 0 = -\infty$ になりますが、テキストが短かっただけかもしれません。そこで、正の値だけを残します。これが**正の自己相互情報量** $\text{PPMI} = \max(0, \text{PMI})$ です。

# %% [markdown] tags=["en"]
# ### Exercise: `ppmi`
#
# `counts` is a NumPy table of floats, not always square. Return its PPMI, of the same shape, using the natural logarithm. A cell with no count gives 0, even if its whole row or column is empty. Use whole arrays, since ours has 16 million cells.
#
# In `[[6, 2], [1, 3]]`, chance would put 8 × 7 / 12 = 4.67 in the first cell, so its PPMI is ln(6 / 4.67) = 0.25.

# %% [markdown] tags=["ja"]
# ### 演習：`ppmi`
#
# `counts` は浮動小数点数の 2 次元 NumPy 配列で、正方形とは限りません。自然対数を使って、同じ形状の PPMI を返してください。回数が 0 のマスは 0 にします。行や列がすべて 0 の場合も同じです。実際の表には 1,600 万個のマスがあるので、配列全体の演算で書きましょう。
#
# たとえば `[[6, 2], [1, 3]]` の左上のマスは、期待度数が 8 × 7 / 12 = 4.67 なので、PPMI は ln(6 / 4.67) = 0.25 です。


# %% tags=["exercise"]
def ppmi(counts):
    raise NotImplementedError


# %%
check(ppmi)

# %%
# hint("ppmi")
# solution("ppmi")

# %%
ppmi = use(ppmi)
association = ppmi(counts)  # (V, V)
print(*largest(association, PROBE))

# %% tags=["claim"]
assert np.isclose(ppmi(np.array([[6.0, 2], [1, 3]]))[0, 0], 0.25, atol=0.005)
assert not set(largest(association, PROBE)) & set(words[:100])

# %% [markdown] tags=["en"]
# Ranked by PPMI, the little words have left the list, and we did not have to ban them. Here is a corner of the table, before and after.

# %% [markdown] tags=["ja"]
# PPMI の高い順に並べると、わざわざ除かなくても助詞が消えました。表の一部を、変換の前と後で比べてみましょう。

# %% tags=["en"]
ROWS, COLUMNS = ["guitar", "football", "river"], ["the", "of", "bass", "team", "flows"]

# %% tags=["ja"]
ROWS, COLUMNS = ["野球", "台風", "列車"], ["の", "に", "プロ", "号", "運転"]

# %%
from w2v_helpers.plots.pmi import draw_counts_and_ppmi, draw_scores_against_pmi

corner = np.ix_([word_to_id[w] for w in ROWS], [word_to_id[w] for w in COLUMNS])
draw_counts_and_ppmi(counts[corner], association[corner], ROWS, COLUMNS)

# %% [markdown] tags=["en"]
# Now the same SVD, on the new table. **Predict** how much one formula can change the mark.

# %% [markdown] tags=["ja"]
# この表に、先ほどと同じ SVD をかけます。式を 1 つ挟むだけで、正解率はどれくらい変わるでしょうか。**予想してみましょう**。

# %% tags=["drifts"]
enter("PPMI + SVD", svd_vectors(association, 100, seed=SEED))

# %% tags=["claim"]
assert association[corner].argmax(axis=1).tolist() == [2, 3, 4]
assert results["PPMI + SVD"].score > 2 * results["SVD"].score

# %% [markdown] tags=["en"]
# It has more than doubled, and nothing has been predicted.
#
# ## GloVe
#
# The SVD treats every cell alike, though a count of 1 may be luck and a count of 100 is evidence. **GloVe** (Pennington, Socher and Manning 2014) fits the counts by gradient descent, and so can weigh each cell as it likes. It has Skip-gram's two tables, and gives each word two extra numbers, the **biases** $b_c$ and $b'_o$. It asks that
#
# $$u_o \cdot v_c + b_c + b'_o \approx \ln X_{co}$$
#
# Compare $\text{PMI} + \ln X_c + \ln (X_o / N) = \ln X_{co}$. The biases can soak up how common each word is, and leave something like PMI to the dot product.

# %% [markdown] tags=["ja"]
# 予測は一切していないのに、正解率は 2 倍以上になりました。
#
# ## GloVe
#
# SVD はどのマスも同じ重さで扱います。しかし、1 回の共起は偶然かもしれず、100 回なら確かな証拠です。**GloVe**（Pennington、Socher、Manning 2014）は、共起回数を勾配降下法で近似するので、マスごとに重みを変えられます。Skip-gram と同じ 2 つの重み行列に加えて、単語ごとに**バイアス** $b_c$ と $b'_o$ を持ち、次の関係を目指します。
#
# $$u_o \cdot v_c + b_c + b'_o \approx \ln X_{co}$$
#
# PMI の定義を変形した $\text{PMI} + \ln X_c + \ln (X_o / N) = \ln X_{co}$ と見比べてください。単語の出現しやすさをバイアスが引き受ければ、内積には PMI に似たものが残ります。


# %%
class GloVe(nn.Module):
    def __init__(self, V, D):
        super().__init__()
        self.W_in = nn.Parameter(0.01 * torch.randn(V, D))
        self.W_out = nn.Parameter(0.01 * torch.randn(V, D))
        self.b_in = nn.Parameter(torch.zeros(V, 1))
        self.b_out = nn.Parameter(torch.zeros(V))

    def forward(self, rows):  # ids (B,) to those rows of ln X, (B, V)
        return self.W_in[rows] @ self.W_out.T + self.b_in[rows] + self.b_out


# %% [markdown] tags=["en"]
# ### Exercise: `glove_weight`
#
# A cell's weight grows with its count $x$, but stops at 1, or else *of the* would drown everything:
#
# $$f(x) = \min\left(1, \; (x / x_{\max})^{\text{power}}\right)$$
#
# Return the weight of every cell of the NumPy table `counts`. With the paper's settings, which are the defaults, the counts 0, 6.25, 100 and 1,600 weigh 0, 0.125, 1 and 1.

# %% [markdown] tags=["ja"]
# ### 演習：`glove_weight`
#
# マスの重みは、回数 $x$ とともに大きくします。ただし、「し」と「た」のような頻出ペアに支配されないよう、1 で頭打ちにします。
#
# $$f(x) = \min\left(1, \; (x / x_{\max})^{\text{power}}\right)$$
#
# NumPy 配列 `counts` のすべてのマスについて、重みを返してください。既定値は論文の設定です。このとき、回数 0、6.25、100、1,600 の重みは、それぞれ 0、0.125、1、1 になります。


# %% tags=["exercise"]
def glove_weight(counts, x_max=100, power=0.75):
    raise NotImplementedError


# %%
check(glove_weight)

# %%
# hint("glove_weight")
# solution("glove_weight")

# %%
from w2v_helpers.plots.curves import draw_curves

glove_weight = use(glove_weight)
x = np.linspace(0, 150, 301)
curves = {f"x_max = {x_max}": glove_weight(x[None], x_max)[0] for x_max in (100, 10)}
draw_curves(curves, say("count", "共起回数"), say("weight", "重み"), x=x)

# %% [markdown] tags=["en"]
# The paper counted billions of words. Our counts are far smaller, so we will use $x_{\max} = 10$. Either way $f(0) = 0$: GloVe ignores every pair that it has not seen, which is most of the table. That also disposes of $\ln 0$, since any number will do in a cell that has no weight.

# %% [markdown] tags=["ja"]
# 論文のコーパスは数十億語です。私たちの共起回数はずっと小さいので、$x_{\max} = 10$ を使います。どちらにしても $f(0) = 0$ です。つまり GloVe は、表の大半を占める「一度も現れなかったペア」を無視します。重みが 0 のマスには何を入れてもよいので、$\ln 0$ の問題も消えます。

# %%
weights = torch.tensor(glove_weight(counts, x_max=10), dtype=torch.float32)
targets = torch.tensor(counts, dtype=torch.float32).clamp(min=0.01).log()
print(say("empty cells", "回数が 0 のマス"), f"{(counts == 0).mean():.0%}")

# %% tags=["claim"]
assert np.allclose(glove_weight(np.array([[0, 6.25, 100, 1600]])), [0, 0.125, 1, 1])
assert (counts == 0).mean() > 0.6 and counts[counts > 0].min() > 0.01

# %% [markdown] tags=["en"]
# ### Exercise: `glove_loss`
#
# The loss is the weighted squared error, $f(X_{co}) \, (\text{prediction} - \ln X_{co})^2$, averaged over all cells. The three arguments are tensors of the same shape `(B, V)`, and `targets` already holds the logarithms. Return a scalar tensor.

# %% [markdown] tags=["ja"]
# ### 演習：`glove_loss`
#
# 損失は、重み付きの 2 乗誤差 $f(X_{co}) \, (\text{prediction} - \ln X_{co})^2$ を、すべてのマスで平均したものです。3 つの引数は同じ形状 `(B, V)` のテンソルで、`targets` にはすでに対数が入っています。スカラーのテンソルを返してください。


# %% tags=["exercise"]
def glove_loss(predictions, targets, weights):
    raise NotImplementedError


# %%
check(glove_loss)

# %%
# hint("glove_loss")
# solution("glove_loss")

# %%
glove_loss = use(glove_loss)

# %% [markdown] tags=["en"]
# The loop never looks at the text: a batch is 125 rows of the table. Like the paper, we use Adagrad, a forerunner of Adam whose steps shrink by themselves, and we keep the sum of the two tables.

# %% [markdown] tags=["ja"]
# 学習ループは、もうテキストを見ません。1 バッチは表の 125 行です。論文にならって、最適化には Adagrad（Adam の前身で、歩幅が自動的に小さくなります）を使い、最後に 2 つの重み行列の和を単語ベクトルとします。

# %%
torch.manual_seed(SEED)
glove, losses = GloVe(V, 100), []
optimizer = torch.optim.Adagrad(glove.parameters(), lr=0.1)
for _epoch in range(12):
    for rows in torch.randperm(V).split(125):
        loss = glove_loss(glove(rows), targets[rows], weights[rows])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())

# %% tags=["drifts"]
draw_curves({"GloVe": losses}, say("update", "更新回数"), say("loss", "損失"), log="y")

# %% tags=["drifts"]
enter("GloVe", (glove.W_in + glove.W_out).detach().numpy())

# %% [markdown] tags=["en"]
# ## The race
#
# The last runner is Skip-gram, from lesson 10's trainer, on exactly the words that we counted. **Predict** the finishing order.

# %% [markdown] tags=["ja"]
# ## 比べてみる
#
# 最後は Skip-gram です。レッスン 10 の `train` を使い、数えたのとまったく同じ単語列で学習します。4 つの手法の順位を**予想してみましょう**。

# %% tags=["drifts"]
from w2v_helpers import train

text = [words[i] for i in corpus.tolist()]
skipgram = train([text], sample=1e-4, alpha=0.05, seed=SEED, progress=False)
enter("Skip-gram", skipgram[words])

# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_bars

marks = [100 * result.score for result in results.values()]
draw_bars(list(results), {"": marks}, say("analogies right (%)", "類推の正解率（%）"))

# %% tags=["drifts"]
for name, entrant in vectors.items():
    print(f"{name:>10}:", *(word for word, _ in entrant.most_similar(PROBE, topn=6)))

# %% tags=["claim"]
_mark = {name: result.score for name, result in results.items()}
assert np.mean(losses[-32:]) < np.mean(losses[:32]) / 2
assert len({result.covered for result in results.values()}) == 1
assert min(_mark, key=_mark.get) == "SVD"
assert _mark["PPMI + SVD"] > 0.7 * _mark["Skip-gram"] and _mark["GloVe"] < _mark["Skip-gram"]

# %% [markdown] tags=["en"]
# Counting is a serious rival. The great leap is from raw counts to PPMI, and the gap between PPMI and Skip-gram is smaller than that.
#
# GloVe's paper reports that it beats word2vec, on billions of words. Here it does not. Our table is mostly empty, we trained briefly, and we hardly tuned anything, so do not take this order for a law. Take the habit instead: before you credit a clever method, run PPMI with SVD beside it.

# %% [markdown] tags=["ja"]
# カウントベースの手法は、十分に手ごわい相手です。大きな飛躍は生の回数から PPMI への一歩にあり、それに比べれば PPMI と Skip-gram の差は小さなものです。
#
# GloVe の論文は、数十億語のコーパスで word2vec を上回ったと報告しています。しかし、ここではそうなりませんでした。表の大半は空で、学習は短く、設定もほとんど調整していないので、この順位を一般的な法則とは考えないでください。覚えておきたいのは、凝った手法を評価するときには PPMI + SVD と並べてみる、という習慣です。

# %% tags=["claim"]
assert abs(_mark["Skip-gram"] - _mark["PPMI + SVD"]) < 0.7 * (_mark["PPMI + SVD"] - _mark["SVD"])

# %% [markdown] tags=["en"]
# One benchmark is one opinion. Here is the other kind, the correlation with people's ratings of pairs of words. Our vocabulary covers under half of the pairs, so read the intervals before you rank anything. This test cannot tell PPMI from Skip-gram, though it puts both ahead of our GloVe.

# %% [markdown] tags=["ja"]
# ベンチマーク 1 つで判断するのは危険です。人が評定した単語の類似度との相関も見ておきましょう。ただし、この語彙で扱えるペアはわずかです。順位を付ける前に、区間を見てください。PPMI + SVD、GloVe、Skip-gram の区間は重なっていて、このテストでは優劣を決められません。

# %% tags=["drifts"]
from w2v_helpers import evaluate_similarity

ratings = {name: evaluate_similarity(entrant, PAIRS) for name, entrant in vectors.items()}
for name, result in ratings.items():
    low, high = result.interval
    print(f"{name:>10}: {result.score:.2f} [{low:.2f}, {high:.2f}], n = {result.covered}")

# %% tags=["claim"]
_rivals = ["PPMI + SVD", "Skip-gram"] + ["GloVe"] * (CORPUS == "jawiki")
_lows, _highs = zip(*(ratings[name].interval for name in _rivals))
assert max(_lows) < min(_highs) and ratings["SVD"].coverage < 0.5
assert CORPUS == "jawiki" or all(ratings[name].score > ratings["GloVe"].score for name in _rivals)

# %% [markdown] tags=["en"]
# ## What Skip-gram was computing
#
# Why should methods so unlike come out so close? Follow one pair $(c, o)$, with the score $s = u_o \cdot v_c$, through an epoch of negative sampling. Each push on it is as large as lesson 10's error.
#
# - It comes up $X_{co}$ times as a real pair, and each time pushes $s$ up by $1 - \sigma(s)$.
# - Each of the $X_c$ pairs of $c$ draws $K$ negatives. If noise follows plain frequency, $o$ is drawn $K X_c X_o / N$ times, and each time pushes $s$ down by $\sigma(s)$.
#
# There is chance's count again, $K$ times over.

# %% [markdown] tags=["ja"]
# ## Skip-gram は何を計算していたのか
#
# まったく違う手法なのに、なぜ結果が近いのでしょうか。1 つのペア $(c, o)$ に注目し、負例サンプリングの 1 エポックで、そのスコア $s = u_o \cdot v_c$ に何が起こるかを追ってみます。スコアを動かす力は、レッスン 10 の誤差の大きさです。
#
# - 正例として $X_{co}$ 回現れ、そのたびに $s$ を $1 - \sigma(s)$ の力で押し上げます。
# - $c$ のペアは $X_c$ 個あり、それぞれが負例を $K$ 個引きます。ノイズ分布が頻度そのものなら、$o$ は $K X_c X_o / N$ 回引かれ、そのたびに $s$ を $\sigma(s)$ の力で押し下げます。
#
# 期待度数が、$K$ 倍されてまた出てきました。

# %% [markdown] tags=["en"]
# The score comes to rest where the pushes balance:
#
# $$X_{co} \, (1 - \sigma(s)) = \frac{K X_c X_o}{N} \, \sigma(s)$$
#
# Since $\sigma(s) / (1 - \sigma(s)) = e^s$, that is where
#
# $$u_o \cdot v_c = \text{PMI}(c, o) - \ln K$$
#
# So Skip-gram's two tables, multiplied together, should give the table of PMI, shifted down by $\ln K$ (Levy and Goldberg 2014). That is a bold thing to say of a program that never counts a pair. Let us test it.

# %% [markdown] tags=["ja"]
# スコアは、2 つの力がつり合うところで止まります。
#
# $$X_{co} \, (1 - \sigma(s)) = \frac{K X_c X_o}{N} \, \sigma(s)$$
#
# $\sigma(s) / (1 - \sigma(s)) = e^s$ を使って解くと、次のようになります。
#
# $$u_o \cdot v_c = \text{PMI}(c, o) - \ln K$$
#
# つまり、Skip-gram の 2 つの重み行列を掛け合わせると、PMI の表を $\ln K$ だけ下にずらしたものになるはずです（Levy と Goldberg 2014）。ペアの回数など一度も数えないプログラムについての、大胆な主張です。確かめてみましょう。

# %% [markdown] tags=["en"]
# The argument assumes that each score is free to move alone. So we start with only the 100 commonest words, for which 100 dimensions are enough. We also turn off subsampling and the power 0.75, which would change the counts. `compare` trains on a million words, and returns the PMI and the learned score of each pair whose count is at least 5.

# %% [markdown] tags=["ja"]
# この議論は、各スコアがほかと無関係に動けることを前提にしています。そこで、まずは 100 次元で足りるように、語彙を上位 100 語に絞ります。回数を変えてしまうサブサンプリングと 0.75 乗も使いません。`compare` は 100 万語で学習し、共起回数が 5 以上のペアについて、PMI と学習したスコアを返します。


# %%
def compare(size, K):
    ids = corpus[corpus < size][:1_000_000]
    X = count_pairs(ids, size)
    expected = np.outer(X.sum(axis=1), X.sum(axis=0)) / X.sum()
    plain = {"sample": 0, "ns_exponent": 1, "min_count": 1, "epochs": 3, "workers": 1}
    model = train([[words[i] for i in ids]], negative=K, seed=SEED, progress=False, **plain)
    c, o = np.nonzero(X >= 5)
    row = np.array([model.key_to_index.get(word, -1) for word in words[:size]])
    scores = model.vectors @ model.output.T
    return np.log(X[c, o] / expected[c, o]), scores[row[c], row[o]], K


# %% [markdown] tags=["en"]
# Each dot will be a pair of words. **Predict** what happens to the dots when $K$ goes from 1 to 10.

# %% [markdown] tags=["ja"]
# 図の点 1 つが、単語のペア 1 つです。$K$ を 1 から 10 に増やすと、点はどう動くでしょうか。**予想してみましょう**。

# %% tags=["drifts"]
runs = {f"V = 100, K = {K}": compare(100, K) for K in (1, 10)}
draw_scores_against_pmi(runs)

# %% [markdown] tags=["en"]
# The dots lie along the line PMI − ln K, and ten negatives lower them all by about $\ln 10 = 2.3$. Counting gave one axis and predicting the other, and they agree.
#
# A real vocabulary has far more words than dimensions. What then?

# %% [markdown] tags=["ja"]
# 点は PMI − ln K の直線に沿って並び、負例を 10 個にすると、全体が約 $\ln 10 = 2.3$ だけ下がります。横軸は数えて求めた値、縦軸は予測で学習した値なのに、両者が一致しているのです。
#
# では、実際の語彙のように、単語の数が次元数よりずっと多いとどうなるでしょうか。

# %% tags=["drifts"]
runs["V = 2000, K = 10"] = compare(2000, 10)
draw_scores_against_pmi(dict(list(runs.items())[1:]))

# %% tags=["drifts"]
for name, (pmi, scores, _) in runs.items():
    r, shift = np.corrcoef(pmi, scores)[0, 1], np.median(scores - pmi)
    print(
        f"{name}:",
        say("correlation", "相関係数"),
        f"{r:.2f},",
        say("shift", "ずれ"),
        f"{shift:.2f}",
    )

# %% tags=["claim"]
_r = [np.corrcoef(pmi, scores)[0, 1] for pmi, scores, _ in runs.values()]
_shift = [np.median(scores - pmi) for pmi, scores, _ in runs.values()]
_pmi, _scores, _ = runs["V = 2000, K = 10"]
assert np.median((_scores - _pmi + np.log(10))[_pmi > 3]) < -0.5
assert min(_r[:2]) > 0.87 and 0.6 < _r[2] < _r[1] - 0.02
assert abs(_shift[0]) < 0.15 and abs(_shift[1] + np.log(10)) < 0.15

# %% [markdown] tags=["en"]
# The printed shift is the median of score − PMI. The cloud still follows the line, but more loosely, and the pairs of highest PMI fall short of it. Four million scores now have to come from 400,000 weights, and each pair has less evidence behind it, so the model must compromise. That is no defect. Having to share its numbers is what makes it give similar words similar vectors.
#
# So all three methods squeeze much the same table into two thin ones. They differ in which cells they try hardest to get right.
#
# | | aims at | cares most about | a pair never seen |
# |---|---|---|---|
# | PPMI + SVD | max(0, PMI) | all cells alike | is set to 0 |
# | GloVe | ln count, less two biases | common pairs, up to a cap | is ignored |
# | Skip-gram | PMI − ln K | common pairs | is pushed down as noise |

# %% [markdown] tags=["ja"]
# 出力の「ずれ」は、スコア − PMI の中央値です。点はやはり直線に沿っていますが、ばらつきが大きくなり、PMI の高いペアは直線より下に外れました。400 万個のスコアを 40 万個の重みで表さなければならず、ペアごとの用例も減るので、モデルは妥協するしかありません。これは欠点ではありません。数値を使い回すしかないからこそ、似た単語に似たベクトルが割り当てられるのです。
#
# 結局、3 つの手法はどれも、ほぼ同じ表を 2 つの細長い行列に圧縮しています。違うのは、どのマスを重視するかです。
#
# | | 近似する値 | 重視するマス | 現れなかったペア |
# |---|---|---|---|
# | PPMI + SVD | max(0, PMI) | すべて同じ | 0 とみなす |
# | GloVe | 回数の対数 − バイアス | 頻出ペア（上限あり） | 無視する |
# | Skip-gram | PMI − ln K | 頻出ペア | 負例として押し下げる |

# %% [markdown] tags=["en"]
# ## Check yourself

# %% [markdown] tags=["ja"]
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("11")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Raw counts mostly measure how common words are. PMI compares each count with chance.
# - PPMI with SVD is a strong baseline, with no training loop at all.
# - GloVe fits the logarithms of the counts, and weighs each cell by its count.
# - Skip-gram with negative sampling approximates PMI − ln K, without ever holding the table.
#
# Counted or predicted, every one of these vectors is a row of a table, and a word without a row has nothing. Yet you can read *unguitarlike* at first sight. **What about a word never seen?** That is lesson 12.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - 生の共起回数が表すのは、主に単語の出現しやすさです。PMI は、回数を偶然の場合と比べます。
# - PPMI + SVD は、学習ループを必要としない強力なベースラインです。
# - GloVe は共起回数の対数を近似し、回数に応じてマスに重みを付けます。
# - 負例サンプリングの Skip-gram は、表を持たないまま PMI − ln K を近似しています。
#
# 数えるにせよ予測するにせよ、単語ベクトルは表の 1 行です。行のない単語には、ベクトルもありません。それでも私たちは、「野球狂」のような語を初めて見ても理解できます。**見たことのない単語は、どう扱えばよいのでしょうか**。それがレッスン 12 のテーマです。
