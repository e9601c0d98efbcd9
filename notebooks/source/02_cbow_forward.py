# %% [markdown] tags=["en"]
# # 02 CBOW: guessing the hidden word
#
# Lesson 01 ended with a plan: learn word vectors by filling in blanks. But how can a few vectors of numbers guess a hidden word?
#
# Word2vec ([Mikolov et al. 2013](https://arxiv.org/abs/1301.3781)) has two models for it. We begin with **CBOW**, the *continuous bag of words*, and keep it small enough for pencil and paper. In this lesson (about 40 minutes) you will:
#
# - cut a text into fill-in-the-blank questions;
# - follow one question through the model by hand;
# - answer all the questions at once, in NumPy and then in PyTorch.

# %% [markdown] tags=["ja"]
# # 02 CBOW：隠れた単語を当てる
#
# レッスン 01 の最後に、穴埋め問題を解かせて単語ベクトルを学習する、という方針を立てました。では、ただの数の並びから、どうやって隠れた単語を当てるのでしょうか。
#
# word2vec（[Mikolov ら、2013](https://arxiv.org/abs/1301.3781)）には 2 種類のモデルがあります。まず **CBOW**（continuous bag of words）を、紙と鉛筆で計算できる大きさで作ります。このレッスン（約 40 分）の目標は 3 つです。
#
# - 文章から穴埋め問題を作る。
# - 1 つの問題について、モデルの計算を手で追う。
# - すべての問題をまとめて解く計算を、NumPy と PyTorch で書く。

# %%
import numpy as np

from w2v_helpers import check, hint, progress, solution, use

text = "You say goodbye and I say hello."

# %%
from w2v_helpers import one_hot, preprocess, tokenize

corpus, word_to_id, id_to_word = preprocess(text)
words, V = list(word_to_id), len(word_to_id)
corpus, words

# %% [markdown] tags=["en"]
# ## Questions for free
#
# To learn, a model needs questions with known answers, and usually someone has to label them. Here the text labels itself. Hide any word and you have a question: the hidden word is the **target**, and the words on either side are its **context**. Slide the window along by one word, and you have another.

# %% [markdown] tags=["ja"]
# ## 問題は文章から自動で作れる
#
# モデルの学習には、正解の付いた問題が必要です。ふつうは人が正解を付けますが、ここでは文章そのものが正解を持っています。どれか 1 語を隠せば、もう問題のできあがりです。隠した単語を**ターゲット**、その左右の単語を**コンテキスト**と呼びます。ウィンドウを 1 語ずらすたびに、新しい問題ができます。

# %%
from w2v_helpers.plots import cbow

cbow.draw_windows(tokenize(text), window_size=1)

# %% [markdown] tags=["en"]
# The first and last tokens are never targets, since each lacks a neighbour on one side. So 8 tokens give 6 questions, which are usually called **examples**.
#
# **Predict:** how many examples would a window of 2 give? Then run the next cell, and slide the window yourself.

# %% [markdown] tags=["ja"]
# 最初と最後のトークンは、片側に単語がないのでターゲットにしません。そのため、8 トークンから 6 つの問題ができます。この 1 問 1 問を、学習の**サンプル**と呼びます。
#
# ウィンドウを左右 2 語にすると、サンプルはいくつになるでしょうか。**予想**してから、下で動かして確かめてください。

# %%
from w2v_helpers.widgets import network_widget, quiz, window_widget

window_widget(text, model="cbow", window_size=2)

# %% [markdown] tags=["en"]
# ### Exercise: `create_contexts_target`
#
# Write `create_contexts_target(corpus, window_size=1)`. Make one example for each position that has `window_size` words on both sides, from left to right, and return two NumPy arrays of ids:
#
# - `contexts`, of shape `(N, 2 * window_size)`: each row holds the words before the target and then those after it, in the order of the text;
# - `targets`, of shape `(N,)`.
#
# `N` is the number of examples. For the corpus `[5, 6, 7, 8]` and a window of 1, `contexts` is `[[5, 7], [6, 8]]` and `targets` is `[6, 7]`.

# %% [markdown] tags=["ja"]
# ### 演習：`create_contexts_target`
#
# `create_contexts_target(corpus, window_size=1)` を書いてください。左右の両方に `window_size` 語がそろう位置ごとに、先頭から順にサンプルを 1 つずつ作り、ID の NumPy 配列を 2 つ返します。
#
# - `contexts`：形状は `(N, 2 * window_size)`。各行には、ターゲットの前の単語と後の単語を、文章の順に並べます。
# - `targets`：形状は `(N,)`。
#
# `N` はサンプルの個数です。コーパスが `[5, 6, 7, 8]` でウィンドウが 1 なら、`contexts` は `[[5, 7], [6, 8]]`、`targets` は `[6, 7]` です。


# %% tags=["exercise"]
def create_contexts_target(corpus, window_size=1):
    raise NotImplementedError


# %%
check(create_contexts_target)

# %%
# hint("create_contexts_target")
# solution("create_contexts_target")

# %%
create_contexts_target = use(create_contexts_target)

# %%
contexts, targets = create_contexts_target(corpus)
for (left, right), target in zip(contexts, targets):
    print(f"[{left} {right}] -> {target}    {words[left]} ___ {words[right]} -> {words[target]}")

# %% tags=["claim"]
assert contexts.tolist() == [[0, 2], [1, 3], [2, 4], [3, 1], [4, 5], [1, 6]]
assert targets.tolist() == [1, 2, 3, 4, 1, 5] and len(create_contexts_target(corpus, 2)[1]) == 4

# %% [markdown] tags=["en"]
# ## The model is two tables
#
# We will follow the first example, *you ___ goodbye*. The model is to give each of the 7 words a **score**, higher for a word that fits the blank better.
#
# All that it knows is held in two tables of adjustable numbers, its **weights**, which play the part of a regression's coefficients. `W_in` has a *row* for each word, used when the word is in the context. `W_out` has a *column* for each word, used when it is a candidate for the blank. Each row or column has $D$ numbers. We choose $D$; it is typically 100 to 300, and today it is 3.

# %% [markdown] tags=["ja"]
# ## モデルの正体は 2 つの表
#
# 最初のサンプル「you ___ goodbye」を追いかけましょう。モデルの仕事は、7 つの単語それぞれに**スコア**を付けることです。空欄によく当てはまる単語ほど、高いスコアにしたいわけです。
#
# モデルの知識は、調整できる数を並べた 2 つの表にすべて入っています。この数を**重み**と呼びます。回帰分析の係数にあたるものです。`W_in` は単語ごとに 1 **行**を持ち、その単語がコンテキストにあるときに使います。`W_out` は単語ごとに 1 **列**を持ち、その単語が空欄の候補になるときに使います。1 語あたりの数の個数 $D$（次元数）は自分で決めます。ふつうは 100〜300 ですが、今回は 3 にします。

# %%
from w2v_helpers.pencil import pencil_weights

W_in, W_out = pencil_weights()
cbow.draw_weights(W_in, W_out, words)

# %% tags=["claim"]
assert W_in.shape == (7, 3) and W_out.shape == (3, 7)

# %% [markdown] tags=["en"]
# Real weights start out as random numbers. These are made up too, but are whole numbers, to spare your pencil. They know nothing yet.
#
# ## Step 1: pick the context's rows
#
# A word enters the model as a one-hot vector, which is multiplied by `W_in`. Recall that a vector times a matrix is a weighted sum of the matrix's rows: the first number times the first row, plus the second number times the second row, and so on.
#
# **Predict:** what is the one-hot vector of *goodbye*, `[0, 0, 1, 0, 0, 0, 0]`, times `W_in`?

# %% [markdown] tags=["ja"]
# 本来、重みの初期値は乱数です。ここでは手計算しやすいように、適当な整数を並べました。この表は、まだ何も知りません。
#
# ## ステップ 1：コンテキストの行を取り出す
#
# 単語は one-hot ベクトルとしてモデルに入り、`W_in` と掛け合わされます。ベクトルと行列の積は、行ごとに考えると簡単です。ベクトルの最初の数を行列の最初の行に掛け、次の数を次の行に掛け……と進めて、すべて足します。
#
# goodbye の one-hot ベクトル `[0, 0, 1, 0, 0, 0, 0]` に `W_in` を掛けると、何になるでしょうか。**予想**してください。

# %%
one_hot(word_to_id["goodbye"], V) @ W_in

# %%
cbow.draw_lookup(word_to_id["goodbye"], W_in, words)

# %% [markdown] tags=["en"]
# Six rows are multiplied by 0, and one by 1. **A one-hot product picks out a row.** That row is the word's vector, the very thing that we want to learn. Our context has two words, so we pick two rows:

# %% [markdown] tags=["ja"]
# 6 つの行には 0 が、1 つの行にだけ 1 が掛かります。つまり、**one-hot ベクトルとの積は、行を 1 つ取り出す操作**です。この行こそが、私たちが学習したい単語ベクトルです。コンテキストは 2 語なので、2 行を取り出します。

# %%
context = one_hot(contexts[0], V)  # (2, 7)
rows = context @ W_in  # (2, 7) @ (7, 3) -> (2, 3)
rows

# %% tags=["claim"]
assert np.array_equal(one_hot(2, V) @ W_in, W_in[2])
assert rows.tolist() == [[1, 0, 2], [1, -2, -1]]

# %% [markdown] tags=["en"]
# ## Step 2: average them
#
# We want one summary of the context, however many words it has, and the simplest is the mean. Work it out first: the mean of 1 and 1, of 0 and −2, and of 2 and −1.

# %% [markdown] tags=["ja"]
# ## ステップ 2：平均する
#
# コンテキストが何語あっても、1 本のベクトルにまとめたいところです。いちばん簡単なのは平均です。まず手で計算してみてください。1 と 1、0 と −2、2 と −1 の平均です。

# %%
h = rows.mean(axis=0)  # (2, 3) -> (3,)
h

# %%
cbow.draw_encoding(contexts[0], W_in, words)

# %% [markdown] tags=["en"]
# The result is called $h$, for *hidden*, because it is neither the input nor the output. Steps 1 and 2 are the **encoding**: they squeeze the context into $D$ numbers.
#
# ## Step 3: score every candidate
#
# A candidate's score is the dot product of $h$ with its column of `W_out`. As in lesson 01, that is large when the two point the same way. The column for *say* is `[1, 1, 2]`, so its score is
#
# $$1 \times 1 + (-1) \times 1 + 0.5 \times 2 = 1$$
#
# Work out the score of *hello* yourself. A matrix product does all seven at once:

# %% [markdown] tags=["ja"]
# 結果を $h$ と書きます。入力でも出力でもない、内部に隠れた（hidden）値だからです。ステップ 1 と 2 は、コンテキストを $D$ 個の数に圧縮する処理で、**エンコード**と呼ばれます。
#
# ## ステップ 3：候補にスコアを付ける
#
# 候補の単語のスコアは、`W_out` のその単語の列と $h$ との内積です。レッスン 01 で見たとおり、2 つの向きがそろうほど大きくなります。say の列は `[1, 1, 2]` なので、スコアは次のとおりです。
#
# $$1 \times 1 + (-1) \times 1 + 0.5 \times 2 = 1$$
#
# hello のスコアも手で計算してみてください。行列の積を使えば、7 語ぶんを一度に求められます。

# %%
scores = h @ W_out  # (3,) @ (3, 7) -> (7,)
scores

# %%
cbow.draw_decoding(h, W_out, words, target=targets[0])

# %% [markdown] tags=["en"]
# This is the **decoding**, from $D$ numbers back to words. The model's guess is the word with the highest score, and `argmax` finds its position:

# %% [markdown] tags=["ja"]
# $D$ 個の数から単語の世界に戻るこの処理が、**デコード**です。スコアの最も高い単語がモデルの答えになります。その位置は `argmax` で求められます。

# %%
words[scores.argmax()]

# %% tags=["claim"]
assert h.tolist() == [1, -1, 0.5] and W_out[:, 1].tolist() == [1, 1, 2]
assert scores[1] == 1 and words[scores.argmax()] == "hello"

# %% [markdown] tags=["en"]
# "You hello goodbye." Wrong, as we should expect from made-up weights. But that is the whole model. For $C$ context words with the one-hot vectors $x_1, \dots, x_C$:
#
# $$h = \frac{x_1 W_\text{in} + \dots + x_C W_\text{in}}{C} \qquad\qquad \text{scores} = h \, W_\text{out}$$
#
# It counts as a **neural network**, a chain of simple steps with adjustable weights, and its stages are called **layers**. Running it from left to right is the **forward pass**.

# %% [markdown] tags=["ja"]
# 「You hello goodbye.」では不正解です。でたらめな重みなので、当然でしょう。しかし、モデルはこれで全部です。コンテキストの $C$ 個の単語の one-hot ベクトルを $x_1, \dots, x_C$ とすると、次のように書けます。
#
# $$h = \frac{x_1 W_\text{in} + \dots + x_C W_\text{in}}{C} \qquad\qquad \text{scores} = h \, W_\text{out}$$
#
# このように、調整できる重みを持つ単純な計算をつないだものが**ニューラルネットワーク**です。各段階を**入力層**、**中間層**、**出力層**と呼び、入力から出力へ計算を進めることを**順伝播**と言います。

# %%
cbow.draw_flow(V=7, D=3, C=2)

# %% [markdown] tags=["en"]
# Notice the narrow middle. Everything that the model knows about a context has to fit into $D$ numbers, far fewer than there are words. To guess well it must give similar rows to words that call for similar guesses. That pressure is what will put meaning into `W_in`.
#
# Here is the same network to play with. Click another word of the sentence, work out $h$ and one score on paper, and press **Next** to compare. To fit the picture, `W_out` is **transposed**: each word's column is drawn as a row. (The steps after the scores, such as `p`, are the next lesson's subject.)

# %% [markdown] tags=["ja"]
# 中間層が狭いことに注目してください。コンテキストの情報は、語彙数よりずっと少ない $D$ 個の数に収めなければなりません。それでもうまく当てるには、同じような答えにつながる単語に、同じような行を割り当てるしかありません。この制約が、`W_in` に意味を刻み込んでいきます。
#
# 同じネットワークを、下で動かせます。文中の別の単語をクリックし、$h$ とスコアを 1 つ紙の上で計算してから、「次へ」を押して見比べてください。図では、`W_out` の行と列を入れ替えて（**転置**して）、1 行を 1 単語にしています。`p` など、スコアより先の段階は、次のレッスンで説明します。

# %%
network_widget(text, model="cbow", W_in=W_in, W_out=W_out)

# %% [markdown] tags=["en"]
# ## All the examples at once
#
# A Python loop over millions of examples would be slow, so we stack them along a new first axis into a **batch**, and let NumPy do the looping. Four letters will name our shapes from now on:
#
# | letter | what it counts | here |
# |---|---|---|
# | `N` | examples in the batch | 6 |
# | `C` | context words in each example | 2 |
# | `V` | words in the vocabulary | 7 |
# | `D` | numbers in a word's vector | 3 |

# %% [markdown] tags=["ja"]
# ## すべてのサンプルをまとめて計算する
#
# 何百万ものサンプルを Python のループで処理すると、時間がかかります。そこで、先頭に軸を 1 つ足してサンプルを積み重ね、繰り返しは NumPy に任せます。この積み重ねたまとまりを**バッチ**と呼びます。これ以降、形状は次の 4 つの文字で表します。
#
# | 文字 | 意味 | 今回の値 |
# |---|---|---|
# | `N` | バッチに含まれるサンプルの個数 | 6 |
# | `C` | 1 つのサンプルのコンテキストの単語数 | 2 |
# | `V` | 語彙数 | 7 |
# | `D` | 単語ベクトルの次元数 | 3 |

# %%
one_hot_contexts = one_hot(contexts, V)
one_hot_contexts.shape, (one_hot_contexts @ W_in).shape

# %% tags=["claim"]
assert one_hot_contexts.shape == (6, 2, 7) and (one_hot_contexts @ W_in).shape == (6, 2, 3)

# %% [markdown] tags=["en"]
# `@` works on the last axis and leaves the others alone, so `(N, C, V)` became `(N, C, D)`. And `mean(axis=k)` removes axis `k`, counting from 0. Which axis has to go now?
#
# ### Exercise: `cbow_forward`
#
# Write `cbow_forward(contexts, W_in, W_out)`. It takes one-hot `contexts` of shape `(N, C, V)`, `W_in` of shape `(V, D)` and `W_out` of shape `(D, V)`, and returns the scores, of shape `(N, V)`. For each example, $h$ is the *mean* of its `C` rows. It must work for any `N`, `C`, `V` and `D`, and leave its arguments unchanged.
#
# On our data, the first row is the `scores` above: `[-1, 1, -1, 0.5, 0, 2, 0.5]`.

# %% [markdown] tags=["ja"]
# `@` は最後の軸に作用し、ほかの軸はそのまま残します。そのため、`(N, C, V)` が `(N, C, D)` になりました。また、`mean(axis=k)` は、0 から数えて `k` 番の軸を平均して消します。今度は、どの軸を消せばよいでしょうか。
#
# ### 演習：`cbow_forward`
#
# `cbow_forward(contexts, W_in, W_out)` を書いてください。形状 `(N, C, V)` の one-hot 表現 `contexts`、形状 `(V, D)` の `W_in`、形状 `(D, V)` の `W_out` を受け取り、形状 `(N, V)` のスコアを返します。各サンプルの $h$ は、`C` 個の行の**平均**です。`N`、`C`、`V`、`D` がいくつでも動くようにし、引数の配列は書き換えないでください。
#
# 今回のデータなら、最初の行は先ほどの `scores` と同じ `[-1, 1, -1, 0.5, 0, 2, 0.5]` になります。


# %% tags=["exercise"]
def cbow_forward(contexts, W_in, W_out):
    raise NotImplementedError


# %%
check(cbow_forward)

# %%
# hint("cbow_forward")
# solution("cbow_forward")

# %%
cbow_forward = use(cbow_forward)

# %%
from w2v_helpers.plots.grids import draw_matrix

all_scores = cbow_forward(one_hot_contexts, W_in, W_out)
blanks = [f"{words[left]} ___ {words[right]}" for left, right in contexts]
draw_matrix(all_scores, rows=blanks, columns=words, name="scores")

# %% [markdown] tags=["en"]
# Each row is one question, and each column one candidate. Two of the rows are identical. Can you see why, before you read on?

# %% [markdown] tags=["ja"]
# 1 行が 1 つの問題、1 列が 1 つの候補です。よく見ると、まったく同じ行が 2 つあります。先を読む前に、理由を考えてみてください。

# %% tags=["claim"]
assert all_scores[0].tolist() == scores.tolist() == [-1, 1, -1, 0.5, 0, 2, 0.5]
assert len(np.unique(all_scores, axis=0)) == 5 and np.array_equal(all_scores[1], all_scores[3])
assert [words[targets[1]], words[targets[3]]] == ["goodbye", "i"]

# %% [markdown] tags=["en"]
# *Say ___ and* has the same two words as *and ___ say*, and a mean does not care about order. Hence the name: the context is a **bag of words**, shaken together, and *continuous* because the words are vectors of real numbers. The two answers differ (*goodbye* and *i*), so no weights can ever get both right. CBOW gives up word order in return for speed.
#
# ### A variant that you will meet
#
# Much code elsewhere *sums* the rows, and adds a **bias**, one extra weight for each word, like a regression's intercept:

# %% [markdown] tags=["ja"]
# 「say ___ and」と「and ___ say」は同じ 2 語からなり、平均は順序に左右されないからです。これが名前の由来です。コンテキストを、語順を忘れて袋に入れた単語（**bag of words**）として扱い、単語を連続的な（continuous）数のベクトルで表します。この 2 問の正解は goodbye と i で異なるので、どんな重みでも両方には正解できません。CBOW は、速さと引き換えに語順を捨てているのです。
#
# ### よく見かける別の書き方
#
# 世の中のコードには、行を平均せずに**合計**し、さらに**バイアス**を足すものがよくあります。バイアスは単語ごとに 1 つ追加する重みで、回帰分析の切片にあたります。

# %%
bias = np.zeros(V)
rows.sum(axis=0) @ W_out + bias

# %% tags=["claim"]
assert np.array_equal(rows.sum(axis=0) @ W_out + bias, 2 * scores)

# %% [markdown] tags=["en"]
# Summing multiplies every score by $C$, here 2, which smaller weights would undo. A bias, once learned, favours some words whatever the context. Both work, but neither is in the formula above, and our code will always match our formulas: the mean, and no bias.
#
# ## The same in PyTorch
#
# From the next lesson on we will want help from **PyTorch**, a library for neural networks. Its arrays are called **tensors**, and they behave much like NumPy's. The forward pass changes by one word: `axis` becomes `dim`.

# %% [markdown] tags=["ja"]
# 合計にすると、すべてのスコアが $C$ 倍（ここでは 2 倍）になりますが、これは重みを小さくすれば打ち消せる違いです。バイアスを学習すると、コンテキストに関係なく特定の単語を選びやすくなります。どちらでも学習はできますが、先ほどの式にはないものです。この講座では式とコードを一致させ、「平均する、バイアスなし」で統一します。
#
# ## PyTorch で書く
#
# 次のレッスンからは、ニューラルネットワーク用のライブラリ **PyTorch** の力を借ります。PyTorch の配列は**テンソル**と呼ばれ、NumPy の配列とほぼ同じように使えます。順伝播のコードは、`axis` が `dim` に変わるだけです。

# %%
import torch

x, w_in, w_out = (torch.tensor(a, dtype=torch.float32) for a in (one_hot_contexts, W_in, W_out))
torch_scores = (x @ w_in).mean(dim=1) @ w_out
torch_scores

# %%
np.allclose(torch_scores.numpy(), all_scores)

# %% tags=["claim"]
assert np.allclose(torch_scores.numpy(), all_scores)

# %% [markdown] tags=["en"]
# The same numbers. What a tensor adds is that it can run on a graphics card, and can remember how it was computed. We will soon see why that is worth having. Finally, how many of the six does our model get right?

# %% [markdown] tags=["ja"]
# 同じ結果になりました。テンソルの利点は、GPU で計算できることと、自分がどう計算されたかを覚えておけることです。そのありがたみは、すぐにわかります。最後に、今のモデルが 6 問中何問に正解できるかを数えましょう。

# %%
int((all_scores.argmax(axis=1) == targets).sum())

# %% tags=["claim"]
assert (all_scores.argmax(axis=1) == targets).sum() == 1

# %% [markdown] tags=["en"]
# One, which is about what blind luck would manage.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 1 問だけです。当てずっぽうと変わりません。
#
# ## 理解度チェック

# %%
quiz("02")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - A sliding window turns any text into examples, each a context and a target.
# - CBOW is two tables. A one-hot product picks rows of `W_in`, their mean is `h`, and `h @ W_out` gives the scores.
# - The shapes run `(N, C, V)`, `(N, C, D)`, `(N, D)`, `(N, V)`.
# - The rows of `W_in` are the word vectors. The order of the context is ignored.
#
# **Next:** the model guesses badly. How do we measure *how* badly, and which way should each weight move to do better?

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - ウィンドウをずらしていくと、どんな文章からもコンテキストとターゲットの組が作れます。
# - CBOW の正体は 2 つの表です。one-hot ベクトルとの積で `W_in` の行を取り出し、平均して `h` を作り、`h @ W_out` でスコアを求めます。
# - 形状は `(N, C, V)`、`(N, C, D)`、`(N, D)`、`(N, V)` の順に変わります。
# - `W_in` の各行が単語ベクトルです。コンテキストの語順は無視されます。
#
# **次の問い**：今のモデルは間違いだらけです。その間違いの大きさは、どう測ればよいでしょうか。そして、それぞれの重みをどちらに動かせば改善するのでしょうか。
