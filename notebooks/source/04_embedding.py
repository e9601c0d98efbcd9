# %% [markdown] tags=["en"]
# # 04 Embeddings: just look it up
#
# To pick one row of `W_in`, we have been multiplying all the others by zero. What will that cost with 100,000 words, and can we avoid it?
#
# In this lesson (about 40 minutes) you will:
#
# - replace the one-hot product by a look-up, and measure what that saves;
# - work out the gradient of a look-up, and meet a well-hidden bug;
# - meet PyTorch's `nn.Embedding` and `nn.Linear`;
# - write CBOW as a PyTorch module, ready for training.

# %% [markdown] tags=["ja"]
# # 04 埋め込み：表を引くだけでよい
#
# これまでは、`W_in` から 1 行を取り出すために、ほかのすべての行に 0 を掛けていました。語彙数が 10 万になると、このむだはどれほどになるでしょうか。なくすことはできるでしょうか。
#
# このレッスン（約 40 分）の目標は 4 つです。
#
# - one-hot ベクトルとの積を「表引き」に置き換え、その効果を測る。
# - 表引きの勾配を求め、見つけにくいバグを知る。
# - PyTorch の `nn.Embedding` と `nn.Linear` を使う。
# - CBOW を PyTorch のモジュールとして書き、学習の準備を整える。

# %%
import numpy as np

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.pencil import pencil_weights
from w2v_helpers.plots import cbow

SEED = 0

# %%
from w2v_helpers import cbow_forward, create_contexts_target, one_hot, preprocess

corpus, word_to_id, id_to_word = preprocess("You say goodbye and I say hello.")
words, V, D = list(word_to_id), len(word_to_id), 3
contexts, targets = create_contexts_target(corpus)  # ids: (N, C) and (N,)
W_in, W_out = pencil_weights()

# %% [markdown] tags=["en"]
# ## A long way round
#
# Here again is how *say*, word 1, gets its vector:

# %% [markdown] tags=["ja"]
# ## 遠回りな計算
#
# ID が 1 の単語 say のベクトルは、このように求めていました。

# %%
cbow.draw_lookup(1, W_in, words)

# %% [markdown] tags=["en"]
# That is 21 multiplications to copy 3 numbers. It is like finding a word in a dictionary by reading every page and ignoring all but one. We know the row's number, so we can just ask for it, which is called a **look-up**:

# %% [markdown] tags=["ja"]
# 3 つの数を写すために、21 回も掛け算をしています。辞書で 1 語を調べるのに、全ページを読んでから 1 ページ以外を忘れるようなものです。行の番号はわかっているのですから、直接取り出せば済みます。この操作を**表引き**と呼びます。

# %%
one_hot(1, V) @ W_in, W_in[1]

# %% [markdown] tags=["en"]
# NumPy also accepts a whole array of ids as an index, and puts a row in the place of each. So ids of shape `(N, C)` give rows of shape `(N, C, D)`, exactly as the product did:

# %% [markdown] tags=["ja"]
# NumPy では、ID の配列をまるごと添字にすることもできます。それぞれの ID が行に置き換わるので、形状 `(N, C)` の ID から、形状 `(N, C, D)` の配列が得られます。積で求めた結果とまったく同じです。

# %%
W_in[contexts].shape, np.array_equal(W_in[contexts], one_hot(contexts, V) @ W_in)

# %% tags=["claim"]
assert W_in.size == 21 and W_in[contexts].shape == (6, 2, 3)
assert np.array_equal(W_in[contexts], one_hot(contexts, V) @ W_in)

# %% [markdown] tags=["en"]
# A table that is used in this way is called an **embedding**: it places, or embeds, each word at a point in a space of $D$ dimensions. It is not a new model, or an approximation. It is the same calculation with the zeros left out.
#
# ## What it saves
#
# Let us measure. We fetch vectors of 100 dimensions for 100 words, both ways, and take the best of five runs. The one-hot vectors are made before the clock starts, which flatters them.
#
# **Predict:** as the vocabulary grows from 1,000 words to 100,000, what happens to each time?

# %% [markdown] tags=["ja"]
# このように使う表を**埋め込み**（embedding）と呼びます。各単語を $D$ 次元の空間の 1 点に埋め込むからです。新しいモデルでも近似でもなく、同じ計算から 0 の掛け算を省いただけです。
#
# ## どれだけ節約できるか
#
# 測ってみましょう。100 語ぶんの 100 次元ベクトルを 2 通りの方法で取り出し、5 回のうち最速の時間を比べます。one-hot ベクトルを作る時間は含めないので、積のほうに有利な条件です。
#
# 語彙数が 1,000 から 10 万に増えると、それぞれの時間はどう変わるでしょうか。**予想**してください。

# %%
from w2v_helpers.timing import seconds


def milliseconds(job):
    return 1000 * seconds(job, repeat=5)


def measure(V):
    rng = np.random.default_rng(SEED)
    table, ids = rng.random((V, 100)), rng.integers(V, size=100)
    x = one_hot(ids, V)
    return milliseconds(lambda: x @ table), milliseconds(lambda: table[ids]), x.nbytes, ids.nbytes


# %%
sizes = [1_000, 10_000, 100_000]
product_ms, lookup_ms, one_hot_bytes, id_bytes = zip(*map(measure, sizes))

# %% tags=["en", "drifts"]
from w2v_helpers.plots.curves import draw_curves

times = {"one-hot product": product_ms, "look-up": lookup_ms}
draw_curves(times, "vocabulary size V", "milliseconds", x=sizes, log="xy")

# %% tags=["ja", "drifts"]
from w2v_helpers.plots.curves import draw_curves

times = {"one-hot との積": product_ms, "表引き": lookup_ms}
draw_curves(times, "語彙数 V", "時間（ミリ秒）", x=sizes, log="xy")

# %% tags=["claim"]
# What each way must read grows with V for the product, and not for the look-up.
assert one_hot_bytes[-1] == 100 * one_hot_bytes[0] and id_bytes[-1] == id_bytes[0]

# %% [markdown] tags=["en"]
# These axes are logarithmic: equal steps along them multiply by equal factors. The product's time grows with $V$, while the look-up hardly notices. Memory tells the same story. Here are the bytes that it takes just to say which 100 words we want:

# %% [markdown] tags=["ja"]
# どちらの軸も対数目盛で、同じ間隔が同じ倍率を表します。積の時間は $V$ とともに増えますが、表引きはほとんど変わりません。メモリも同様です。「どの 100 語がほしいか」を伝えるだけのために、何バイト使っているか見てみましょう。

# %%
for size, as_one_hot, as_ids in zip(sizes, one_hot_bytes, id_bytes):
    print(f"V = {size:>7,}    one-hot: {as_one_hot:>10,}    ids: {as_ids}")

# %% tags=["claim"]
assert one_hot_bytes[-1] == 80_000_000 and set(id_bytes) == {800}

# %% [markdown] tags=["en"]
# Eighty megabytes, against 800 bytes. One-hot vectors are a good way to *think*, and from here on we will compute with ids.
#
# ## The gradient of a look-up
#
# Learning also has to go backwards. Suppose that we looked up *say*, *you* and *say* again, and that the chain rule has brought back a row of slopes for each of the three copies. (These are made up, to be easy to add.) What is the gradient of the table?

# %% [markdown] tags=["ja"]
# 80 MB と 800 バイトの差です。one-hot ベクトルは考えるための道具としては便利ですが、これからの計算には ID を使います。
#
# ## 表引きの勾配
#
# 学習には逆向きの計算も必要です。say、you、say の順に表を引いたとしましょう。そして連鎖律によって、取り出した 3 本のベクトルそれぞれの傾きが戻ってきたとします（足しやすいように作った値です）。このとき、表全体の勾配はどうなるでしょうか。

# %%
ids = np.array([1, 0, 1])
grad = np.array([[1.0, 2, 3], [4, 5, 6], [10, 20, 30]])

# %% [markdown] tags=["en"]
# A look-up only copies, so each copy's slopes go straight back to the row that it came from. Rows that nobody looked up get zero. And the row for *say* reached the loss by two routes, so, as in the last lesson, its slopes add up:

# %% [markdown] tags=["ja"]
# 表引きは値を写すだけなので、傾きは、写した元の行にそのまま戻ります。引かれなかった行の傾きは 0 です。そして say の行は 2 つの経路で損失に影響しているので、前回学んだとおり、傾きを足し合わせます。

# %%
cbow.draw_row_sums(ids, grad, words)

# %% [markdown] tags=["en"]
# NumPy seems to have just the notation for this. **Predict** the row for *say*, which is the second:

# %% [markdown] tags=["ja"]
# NumPy なら、これを 1 行で書けそうです。上から 2 番目の say の行がどうなるか、**予想**してください。

# %%
dW = np.zeros((V, D))
dW[ids] += grad
dW[:2]

# %% tags=["claim"]
assert dW[1].tolist() == [10, 20, 30]

# %% [markdown] tags=["en"]
# It should be `[11, 22, 33]`, but the first contribution has vanished. NumPy reads all three rows (zeros), adds `grad`, and then writes all three back, so the second *say* overwrites the first. There is no error, and a test without a repeated word would pass. Yet nearly every real batch repeats a word such as *the*.
#
# ### Exercise: `embedding_backward`
#
# Write `embedding_backward(ids, grad, vocab_size)`. `ids` has the shape `(N,)`, and `grad` the shape `(N, D)`. Return a new array of shape `(V, D)`, in which row `i` is the sum of the rows of `grad` whose id is `i`, or zeros if there are none. The figure above is an example.

# %% [markdown] tags=["ja"]
# `[11, 22, 33]` になるはずなのに、1 回目のぶんが消えています。NumPy は、まず 3 つの行（すべて 0）を読み出し、`grad` を足してから、3 つとも書き戻します。そのため、2 回目の say が 1 回目を上書きしてしまうのです。エラーは出ず、単語の重複がないテストなら通ってしまいます。しかし実際のバッチには、「の」や the のような単語がたいてい何度も現れます。
#
# ### 演習：`embedding_backward`
#
# `embedding_backward(ids, grad, vocab_size)` を書いてください。`ids` の形状は `(N,)`、`grad` の形状は `(N, D)` です。形状 `(V, D)` の新しい配列を返します。その行 `i` は、`grad` のうち ID が `i` である行の合計で、該当する行がなければ 0 です。上の図がその一例です。


# %% tags=["exercise"]
def embedding_backward(ids, grad, vocab_size):
    raise NotImplementedError


# %%
check(embedding_backward)

# %%
# hint("embedding_backward")
# solution("embedding_backward")

# %%
embedding_backward = use(embedding_backward)

# %% [markdown] tags=["en"]
# The long way round gives us a check. In lesson 03 the gradient was an outer product of a one-hot vector with the slopes. Summed over several look-ups, that is the one-hot matrix, **transposed** by `.T` (its rows turned into columns), times `grad`:

# %% [markdown] tags=["ja"]
# 遠回りな計算は、検算に使えます。レッスン 03 では、one-hot ベクトルと傾きの直積で勾配を求めました。それを表引きの回数ぶん足したものは、one-hot の行列を `.T` で**転置**（行と列を入れ替え）して、`grad` を掛けた結果と同じです。

# %%
dW = embedding_backward(ids, grad, V)
dW[:2], np.array_equal(dW, one_hot(ids, V).T @ grad)

# %% tags=["claim"]
assert dW[1].tolist() == [11, 22, 33] and np.array_equal(dW, one_hot(ids, V).T @ grad)

# %% [markdown] tags=["en"]
# ## PyTorch's two layers
#
# PyTorch packs weights, together with the step that uses them, into **layers**. `nn.Embedding(V, D)` is the look-up. It keeps its table in `.weight`, and starts it with random numbers. We overwrite them with our own, so that we can recognise the results. (`no_grad` tells autograd not to record that.)

# %% [markdown] tags=["ja"]
# ## PyTorch の 2 つの層
#
# PyTorch では、重みとそれを使う計算をひとまとめにした部品を**層**（レイヤ）と呼びます。表引きの層は `nn.Embedding(V, D)` です。表は `.weight` に入っていて、最初は乱数です。結果を見比べられるように、いつもの重みで上書きしましょう。`no_grad` は、この操作を自動微分に記録させないための指定です。

# %%
import torch
from torch import nn

embedding = nn.Embedding(V, D)
with torch.no_grad():
    embedding.weight[:] = torch.tensor(W_in)

# %% [markdown] tags=["en"]
# A layer is called like a function. This one takes a tensor of integer ids, not one-hot vectors:

# %% [markdown] tags=["ja"]
# 層は、関数のように呼び出せます。この層に渡すのは one-hot ベクトルではなく、整数の ID のテンソルです。

# %%
embedding(torch.tensor(ids))

# %% [markdown] tags=["en"]
# There are *say*, *you* and *say*, and `grad_fn` is autograd's note of where they came from. If we hand `backward` our made-up slopes, it should do just what `embedding_backward` did. (PyTorch keeps adding to `.grad`, so `zero_grad` first clears anything left from an earlier run.)

# %% [markdown] tags=["ja"]
# say、you、say の行が出てきました。`grad_fn` は、この値がどの計算から来たかという自動微分のメモです。先ほどの傾きを `backward` に渡すと、`embedding_backward` と同じ計算をしてくれるはずです。なお、PyTorch は `.grad` に勾配を足し続けるので、前回の実行の残りを `zero_grad` で消してから計算します。

# %%
embedding.zero_grad()
embedding(torch.tensor(ids)).backward(torch.tensor(grad))
embedding.weight.grad[:2], np.array_equal(embedding.weight.grad.numpy(), dW)

# %% tags=["claim"]
assert np.array_equal(embedding(torch.tensor(ids)).detach().numpy(), W_in[ids])
assert np.array_equal(embedding.weight.grad.numpy(), dW)

# %% [markdown] tags=["en"]
# The output side is a true matrix product, since `h` is not one-hot. Its layer is `nn.Linear(D, V)`, from $D$ numbers in to $V$ out. It adds a bias unless told not to, and our formula has none.
#
# Our `W_out` has the shape `(3, 7)`. **Predict** the shape of this layer's weight.

# %% [markdown] tags=["ja"]
# 出力側は、`h` が one-hot ではないので、本当に行列の積が必要です。これを受け持つのが**線形層** `nn.Linear(D, V)` で、$D$ 個の数を受け取って $V$ 個の数を返します。何も指定しないとバイアスが足されますが、私たちの式にはないので外します。
#
# `W_out` の形状は `(3, 7)` でした。この層の重みの形状を**予想**してください。

# %%
linear = nn.Linear(D, V, bias=False)
linear.weight.shape

# %% [markdown] tags=["en"]
# It is the other way round. `nn.Linear` stores `W_out` **transposed**, and computes `h @ weight.T`. That is convenient once you know it: in PyTorch both tables have the shape `(V, D)`, with a row for each word.

# %% [markdown] tags=["ja"]
# 縦横が逆です。`nn.Linear` は `W_out` を**転置**した形で持ち、`h @ weight.T` を計算します。知ってしまえば、これはむしろ便利です。PyTorch では、どちらの表も形状が `(V, D)` で、1 行が 1 単語に対応します。

# %%
with torch.no_grad():
    linear.weight[:] = torch.tensor(W_out.T)
cbow.draw_transpose(W_out, words, marked=1)

# %% [markdown] tags=["en"]
# Together, the two layers should give the scores that we worked out by hand for *you ___ goodbye*:

# %% [markdown] tags=["ja"]
# 2 つの層をつなげば、「you ___ goodbye」について手で計算したスコアが出るはずです。

# %%
h = embedding(torch.tensor(contexts[0])).mean(dim=0)
linear(h).tolist()

# %% tags=["claim"]
assert linear.weight.shape == embedding.weight.shape == (7, 3)
assert linear(h).tolist() == [-1, 1, -1, 0.5, 0, 2, 0.5]

# %% [markdown] tags=["en"]
# ## The model as a module
#
# A **module** bundles layers into one object. It is a Python class that inherits from `nn.Module` and has two methods. `__init__` runs once, when the model is made, and stores the layers on `self`, the object itself. `forward` says what to compute each time that it is called.
#
# Here is a module for the encoding half of CBOW:

# %% [markdown] tags=["ja"]
# ## モデルをモジュールにまとめる
#
# 複数の層を 1 つにまとめたものが**モジュール**です。`nn.Module` を継承したクラスに、2 つのメソッドを書きます。`__init__` はモデルを作るときに 1 回だけ実行され、層を `self`（そのモデル自身）に登録します。`forward` には、呼び出されるたびに行う計算を書きます。
#
# 例として、CBOW の前半のエンコードだけをモジュールにしてみます。


# %%
class Encoder(nn.Module):
    def __init__(self, vocab_size, embedding_size):
        super().__init__()
        self.W_in = nn.Embedding(vocab_size, embedding_size)

    def forward(self, contexts):  # (N, C)
        return self.W_in(contexts).mean(dim=1)  # (N, C, D) -> (N, D)


# %%
encoder = Encoder(V, D)
encoder(torch.tensor(contexts)).shape, [name for name, _ in encoder.named_parameters()]

# %% [markdown] tags=["en"]
# We call `encoder(...)`, and PyTorch calls `forward`. The line `super().__init__()` sets up the book-keeping by which a module finds all its weights, or **parameters**, so that we can update them without naming each.
#
# ### Exercise: `SimpleCBOW`
#
# Write the whole model. `SimpleCBOW(vocab_size, embedding_size)` has two tables of weights, made in `__init__`, and no bias. Its `forward` takes a tensor of ids of shape `(N, C)`, for any `N` and `C`. It looks up their vectors, takes the mean of each example's, and returns **scores** of shape `(N, V)`, with no softmax.
#
# For example, `SimpleCBOW(7, 3)` has 42 weights, and turns our contexts `(6, 2)` into scores `(6, 7)`.

# %% [markdown] tags=["ja"]
# `encoder(...)` と書けば、PyTorch が `forward` を呼んでくれます。`super().__init__()` は、モジュールが自分の重み（**パラメータ**）をすべて把握するための準備です。おかげで、名前を 1 つずつ挙げなくても重みを更新できます。
#
# ### 演習：`SimpleCBOW`
#
# モデル全体を書きましょう。`SimpleCBOW(vocab_size, embedding_size)` は、`__init__` で重みの表を 2 つ作ります。バイアスは持ちません。`forward` は、形状 `(N, C)` の ID のテンソルを受け取ります（`N` と `C` は任意です）。ベクトルを表から引いてサンプルごとに平均し、形状 `(N, V)` の**スコア**を返します。ソフトマックスは適用しません。
#
# たとえば `SimpleCBOW(7, 3)` は 42 個の重みを持ち、形状 `(6, 2)` のコンテキストから形状 `(6, 7)` のスコアを計算します。


# %% tags=["exercise"]
class SimpleCBOW(nn.Module):
    def __init__(self, vocab_size, embedding_size):
        super().__init__()
        raise NotImplementedError

    def forward(self, contexts):
        raise NotImplementedError


# %%
check(SimpleCBOW)

# %%
# hint("SimpleCBOW")
# solution("SimpleCBOW")

# %%
SimpleCBOW = use(SimpleCBOW)

# %% [markdown] tags=["en"]
# We fix the random **seed**, so that the starting weights are the same on every run, and make a model:

# %% [markdown] tags=["ja"]
# 実行のたびに同じ初期値になるよう乱数の**シード**を固定して、モデルを作ります。

# %%
torch.manual_seed(SEED)
model = SimpleCBOW(V, D)
scores = model(torch.tensor(contexts))
scores.shape, sum(weights.numel() for weights in model.parameters())

# %% [markdown] tags=["en"]
# Is this really the model of lesson 02? `input_vectors` copies out its `W_in` and `output_vectors` its `W_out`, whatever you named them, each with a row for each word. We give them to the NumPy version, one-hot vectors and all:

# %% [markdown] tags=["ja"]
# これは本当に、レッスン 02 と同じモデルでしょうか。`input_vectors` は入力側の表（`W_in`）を、`output_vectors` は出力側の表（`W_out`）を、「1 行が 1 単語」の形で取り出します。層にどんな名前を付けていてもかまいません。それを、one-hot ベクトルを使う NumPy 版に渡して比べます。

# %%
from w2v_helpers import input_vectors, output_vectors

inputs, outputs = input_vectors(model), output_vectors(model)
by_hand = cbow_forward(one_hot(contexts, V), inputs, outputs.T)
np.allclose(scores.detach().numpy(), by_hand, atol=1e-5)

# %% tags=["claim"]
assert scores.shape == (6, 7) and sum(weights.numel() for weights in model.parameters()) == 42
assert np.allclose(scores.detach().numpy(), by_hand, atol=1e-5)

# %% [markdown] tags=["en"]
# It is. (`detach` gives a tensor's numbers without autograd's record.)
#
# ## One update, the PyTorch way
#
# All of lesson 03 now fits in a few lines. An **optimiser** is handed the parameters and a learning rate, `lr`, and its `step` does the subtraction that we wrote out. `SGD` is plain gradient descent; the S, for *stochastic*, says that it is usually fed random mini-batches.
#
# We update on the first example alone, *you ___ goodbye*. **Predict:** which words' input vectors will move?

# %% [markdown] tags=["ja"]
# 一致しました。`detach` は、自動微分の記録を外して値だけを取り出すメソッドです。
#
# ## PyTorch で 1 回更新する
#
# レッスン 03 の内容は、これで数行に収まります。**オプティマイザ**にパラメータと学習率 `lr` を渡しておくと、前回は自分で書いた引き算を `step` が実行してくれます。`SGD`（確率的勾配降下法）は、前回の勾配降下法そのものです。ふつうはランダムに選んだミニバッチに使うので、「確率的」と呼ばれます。
#
# 最初のサンプル「you ___ goodbye」だけで更新します。入力側のベクトルが動くのは、どの単語でしょうか。**予想**してください。

# %%
import torch.nn.functional as F

optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
context, target = torch.tensor(contexts[:1]), torch.tensor(targets[:1])

# %% tags=["drifts"]
optimizer.zero_grad()
loss = F.cross_entropy(model(context), target)
loss.backward()
optimizer.step()
before, after = loss.item(), F.cross_entropy(model(context), target).item()
round(before, 2), round(after, 2)

# %%
moved = (input_vectors(model) != inputs).any(axis=1)
[word for word, did_move in zip(words, moved) if did_move]

# %% tags=["claim"]
assert F.cross_entropy(model(context), target) < loss
assert (output_vectors(model) != outputs).any(axis=1).all()
assert [word for word, did_move in zip(words, moved) if did_move] == ["you", "goodbye"]

# %% [markdown] tags=["en"]
# The loss fell, and only the two context words moved. The target *say* changed only on the output side, where every candidate moves. A word's input vector learns only when that word is looked up, which is one reason why rare words get poor vectors.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 損失は下がり、動いたのはコンテキストの 2 語だけでした。ターゲットの say で変わったのは、出力側のベクトルだけです（出力側は、どの単語も動きます）。入力側のベクトルは、その単語が表から引かれたときにしか学習されません。めったに出ない単語のベクトルの質が低くなりがちなのは、これが理由の 1 つです。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("04")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - A look-up gives exactly the one-hot product, at a cost that hardly depends on $V$.
# - Its gradient goes back to the rows that were looked up, and **adds up** over repeated ids.
# - `nn.Embedding` holds `W_in`. `nn.Linear` holds `W_out`, transposed.
# - A module makes its layers in `__init__`, and uses them in `forward`.
#
# **Next:** we have a model, and one update. How do we train it on a whole text, and do the vectors then mean anything?

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - 表引きの結果は one-hot ベクトルとの積と同じで、手間は $V$ にほとんど左右されません。
# - 勾配は引かれた行に戻ります。同じ ID が繰り返されたときは**足し合わせ**ます。
# - `nn.Embedding` は `W_in` を持ち、`nn.Linear` は `W_out` を転置した形で持ちます。
# - モジュールは、`__init__` で層を作り、`forward` でそれを使います。
#
# **次の問い**：モデルができ、1 回の更新もできました。文章全体で学習させるには、どうすればよいでしょうか。そして、学習したベクトルは本当に意味を持つのでしょうか。
