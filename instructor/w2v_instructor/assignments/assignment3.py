# %% [markdown] tags=["en"]
# # Assignment 3: Train it, and know when to stop
#
# A falling loss feels like progress. But is the model learning the language, or only learning its examples by heart? In this assignment you follow a gradient into the embedding table, build a model with half the weights, write a training loop that slows down as it goes, and then test a model on text that it has never seen.
#
# You need lessons 04 and 05, and two to three hours. There are $N$ examples with $C$ context words each, $V$ words and $D$ dimensions. Everything runs on the CPU.

# %% [markdown] tags=["ja"]
# # 課題 3: 学習と、そのやめどき
#
# 損失が下がっていくと、うまくいっている気がします。しかしモデルは、言葉を学んでいるのでしょうか。それとも、サンプルを丸暗記しているだけでしょうか。この課題では、埋め込みの勾配を求め、重みが半分のモデルを作り、学習率をしだいに下げる学習ループを書きます。そして、学習に使っていないテキストでモデルを試します。
#
# レッスン 04 と 05 の内容を使います。所要時間は 2〜3 時間です。サンプルの数を $N$、コンテキストの単語数を $C$、語彙数を $V$、次元数を $D$ と書きます。計算はすべて CPU で行います。

# %% tags=["given"]
import numpy as np
import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def tiny_problem(examples, batch_size):
    """A small model that is the same every time, and a loader for it. The checks use them."""
    model = nn.Sequential(nn.EmbeddingBag(5, 3), nn.Linear(3, 5, bias=False))
    for i, table in enumerate(model.parameters()):
        table.data = torch.sin(torch.arange(15.0) ** 2 + i).reshape(5, 3)
    ids = torch.tensor([0, 1, 2, 3, 1, 4, 4, 2, 0, 3, 3, 1])[: examples + 2]
    data = TensorDataset(torch.stack([ids[:-2], ids[2:]], dim=1), ids[1:-1])
    return model, DataLoader(data, batch_size=batch_size)


# %% tags=["hidden"]
# Students' cells have no annotations, and the hand-out gives them `expect`.
# ruff: noqa: ANN001, ANN003, ANN201, F821, I001
# mypy: allow-untyped-defs, disable-error-code="name-defined, has-type"
import math
from random import Random
from typing import Any

from w2v_instructor.assignments import Assignment, Text

title = Text("Assignment 3: Train it, and know when to stop", "課題 3: 学習と、そのやめどき")
assignment = Assignment("assignment3", title, seconds=15)  # torch's first optimiser loads slowly

# %% [markdown] tags=["en"]
# ## 1. Back through the mean
#
# In the lesson you sent a gradient back through a look-up. CBOW looks up several rows and takes their mean, `h`. Near the ends of a sentence there are fewer words, and we mark the empty places with the id -1. So for the context `[-1, 4, 2, 2]`, `h` is the mean of three rows: 4, 2 and 2.
#
# Write `mean_lookup_backward(contexts, dh, vocab_size)` in NumPy. From ids of shape `(N, C)` and the gradient of `h`, of shape `(N, D)`, it returns the gradient of the table, of shape `(V, D)`. Every context has at least one word.

# %% [markdown] tags=["ja"]
# ## 1. 平均の逆伝播
#
# レッスンでは、行を取り出す操作の逆伝播を書きました。CBOW は複数の行を取り出し、その平均を `h` とします。文の端では単語が足りないので、空いた場所を ID -1 で表すことにします。たとえばコンテキストが `[-1, 4, 2, 2]` なら、`h` は 4 行目、2 行目、2 行目の 3 つの平均です。
#
# `mean_lookup_backward(contexts, dh, vocab_size)` を NumPy で書いてください。形状 `(N, C)` の ID と、形状 `(N, D)` の `h` の勾配を受け取り、形状 `(V, D)` の重みの勾配を返します。どのコンテキストにも、単語が 1 つ以上あるものとします。


# %% tags=["hidden"]
def mean_lookup_backward(contexts: np.ndarray, dh: np.ndarray, vocab_size: int) -> np.ndarray:
    dW = np.zeros((vocab_size, dh.shape[1]))
    for context, gradient in zip(contexts, dh, strict=True):
        words = context[context >= 0]
        np.add.at(dW, words, gradient / len(words))
    return dW


dh = np.array([[6.0, -3.0], [1.2, 2.4]])
task = assignment.code(mean_lookup_backward, points=12)
task.case("one word of context", "コンテキストが 1 語", np.array([[2], [0]]), dh, 4)
task.case("different words", "単語がすべて異なる", np.array([[0, 3], [4, 1]]), dh, 6)
task.case("a word in two examples", "2 つのサンプルに同じ単語", np.array([[0, 1], [1, 2]]), dh, 3)
task.case(
    "a word twice in one context", "1 つのサンプルに同じ単語", np.array([[1, 1, 2]]), dh[:1], 3
)
task.case("empty places", "空いた場所がある", np.array([[-1, 0, 2], [1, -1, -1]]), dh, 4)


@task.mistake(
    "not-divided",
    "Each word gets the whole of dh. h is a mean, so each gets its share.",
    "各単語に dh をそのまま渡しています。h は平均なので、単語の数で割ってください。",
)
def undivided(contexts: np.ndarray, dh: np.ndarray, V: int) -> Any:
    return mean_lookup_backward(contexts, dh * (contexts >= 0).sum(1, keepdims=True), V)


@task.mistake(
    "repeat-lost",
    "dW[ids] += g adds only once for a repeated id. Use a loop, or np.add.at.",
    "dW[ids] += g は、同じ ID には 1 回しか足しません。ループか np.add.at を使ってください。",
)
def once(contexts: np.ndarray, dh: np.ndarray, V: int) -> Any:
    found = (contexts[..., None] == np.arange(V)).any(axis=1)
    return found.T @ (dh / (contexts >= 0).sum(1, keepdims=True))


@task.mistake(
    "padding-is-last-word",
    "The empty places send gradient to the last word, since the index -1 means the last row.",
    "空いた場所の勾配が、最後の単語に入っています。添字の -1 は最後の行を指すためです。",
)
def last_word(contexts: np.ndarray, dh: np.ndarray, V: int) -> Any:
    return mean_lookup_backward(contexts % V, dh, V)


@task.mistake(
    "padding-divides",
    "You divide by C, empty places and all. Divide by the number of words.",
    "空いた場所も含めた C で割っています。実際の単語の数で割ってください。",
)
def by_width(contexts: np.ndarray, dh: np.ndarray, V: int) -> Any:
    return undivided(contexts, dh, V) / contexts.shape[1]


# %%
contexts, dh = np.array([[0, 2]]), np.array([[4.0, -2.0]])
expect(lambda: mean_lookup_backward(contexts, dh, 3), [[2, -1], [0, 0], [2, -1]])

# %% [markdown] tags=["en"]
# ## 2. One table for both jobs
#
# Every word has two vectors, one in `W_in` and one in `W_out`. Could one do for both? Many language models **tie** their weights like this.
#
# Write the module `TiedCBOW`. Its only parameter is one table `W` of shape `(V, D)`. From ids of shape `(N, C)`, with no empty places, it takes the mean `h` of their rows, and returns scores of shape `(N, V)`: the dot product of `h` with every row of the same table. The gradient must reach the table by both routes.

# %% [markdown] tags=["ja"]
# ## 2. 1 つの重みで二役
#
# どの単語も、`W_in` と `W_out` に 1 つずつ、2 つのベクトルを持っています。これを 1 つで済ませられないでしょうか。実際に、多くの言語モデルがこの**重み共有**を使っています。
#
# モジュール `TiedCBOW` を書いてください。パラメータは、形状 `(V, D)` の重み `W` ただ 1 つです。形状 `(N, C)` の ID（空いた場所はありません）を受け取り、対応する行の平均 `h` と、同じ `W` の各行との内積を、形状 `(N, V)` のスコアとして返します。勾配は、入力側と出力側の両方の経路から `W` に届くようにしてください。


# %% tags=["hidden"]
class TiedCBOW(nn.Module):
    def __init__(self, vocab_size: int, embedding_size: int) -> None:
        super().__init__()
        self.W = nn.Embedding(vocab_size, embedding_size)

    def forward(self, contexts: torch.Tensor) -> torch.Tensor:
        return self.W(contexts).mean(dim=1) @ self.W.weight.T


def with_known_weights(answer: Any, ids: list[list[int]], what: str) -> Any:
    model, contexts = answer(5, 3), torch.tensor(ids)
    tables = list(model.parameters())
    for table in tables:
        table.data.copy_(torch.cos(torch.arange(table.numel()) ** 2.0).reshape(table.shape))
    scores = model(contexts)
    if what == "weights":
        return [list(table.shape) for table in tables], list(scores.shape)
    if what == "gradient":
        F.cross_entropy(scores, contexts[:, 0]).backward()
        return tables[0].grad
    return scores


task = assignment.code(TiedCBOW, points=12, probe=with_known_weights)
task.case("the shapes of parameters and scores", "パラメータとスコアの形状", [[0, 1]], "weights")
task.case("one word of context", "コンテキストが 1 語", [[3], [1]], "scores")
task.case("four words of context", "コンテキストが 4 語", [[0, 2, 2, 4], [1, 3, 0, 4]], "scores")
task.case("the table's gradient", "重みの勾配", [[0, 2], [3, 2]], "gradient")


@task.mistake(
    "sum-not-mean",
    "h is the sum of the rows. It should be their mean.",
    "h が行の和になっています。平均にしてください。",
)
class Summing(TiedCBOW):
    def forward(self, contexts: torch.Tensor) -> torch.Tensor:
        return super().forward(contexts) * contexts.shape[1]


@task.mistake(
    "detached",
    "No gradient comes back from the output side: .data or .detach() cuts it off.",
    "出力側から勾配が届いていません。.data や .detach() は、勾配の経路を切ってしまいます。",
)
class Detached(TiedCBOW):
    def forward(self, contexts: torch.Tensor) -> torch.Tensor:
        return self.W(contexts).mean(dim=1) @ self.W.weight.detach().T


@task.mistake(
    "two-tables",
    "There are two tables, which training would pull apart. Use the same parameter twice.",
    "重みが 2 つあるため、学習すると別々の値になります。同じパラメータを 2 回使ってください。",
)
class Untied(TiedCBOW):
    def __init__(self, vocab_size: int, embedding_size: int) -> None:
        super().__init__(vocab_size, embedding_size)
        self.W_out = nn.Linear(embedding_size, vocab_size, bias=False)

    def forward(self, contexts: torch.Tensor) -> torch.Tensor:
        return self.W_out(self.W(contexts).mean(dim=1))


# %%
expect(lambda: [table.shape for table in TiedCBOW(7, 3).parameters()], [[7, 3]])
expect(lambda: TiedCBOW(7, 3)(torch.tensor([[0, 2], [1, 3]])).shape, [2, 7])

# %% [markdown] tags=["en"]
# ## 3. An exam for a model
#
# Write `evaluate(model, loader)`, which measures a model and changes none of its weights. The loader gives batches of `(contexts, targets)`, and the model gives scores.
#
# Return `(loss, accuracy)`: the mean cross-entropy per **example**, and the share of examples, from 0 to 1, whose target has the highest score. The result must not depend on the size of the batches.

# %% [markdown] tags=["ja"]
# ## 3. モデルを評価する
#
# 重みを変えずにモデルの出来を測る `evaluate(model, loader)` を書いてください。`loader` は `(contexts, targets)` のバッチを順に返し、`model` はスコアを返します。
#
# 戻り値は `(loss, accuracy)` の組です。`loss` は**サンプル 1 つあたり**の交差エントロピー誤差の平均、`accuracy` はターゲットのスコアが最も高かったサンプルの割合（0〜1）です。バッチサイズによって結果が変わらないようにしてください。


# %% tags=["hidden"]
def evaluate(model: nn.Module, loader: DataLoader) -> tuple[float, float]:
    loss, right, examples = 0.0, 0, 0
    with torch.no_grad():
        for contexts, targets in loader:
            scores = model(contexts)
            loss += F.cross_entropy(scores, targets, reduction="sum").item()
            right += (scores.argmax(dim=1) == targets).sum().item()
            examples += len(targets)
    return loss / examples, right / examples


def on_tiny_problem(answer: Any, examples: int, batch_size: int) -> Any:
    return answer(*tiny_problem(examples, batch_size))


task = assignment.code(evaluate, points=9, probe=on_tiny_problem)
task.case("one batch", "バッチが 1 つ", 10, 10)
task.case("equal batches", "同じ大きさのバッチ", 8, 2)
task.case("a short last batch", "最後のバッチが小さい", 10, 4)


@task.mistake(
    "mean-of-batches",
    "This is the mean of the batches' means, which gives a short last batch too much weight.",
    "バッチごとの平均をさらに平均しているため、小さい最後のバッチが重く数えられています。",
)
def by_batch(model: Any, loader: Any) -> Any:
    batches: list[Any] = [[batch] for batch in loader]
    return np.mean([evaluate(model, one) for one in batches], axis=0)


@task.mistake(
    "percent",
    "The accuracy is a percentage. Give it from 0 to 1.",
    "正解率が百分率になっています。0〜1 の値で返してください。",
)
def percent(model: Any, loader: Any) -> Any:
    return np.multiply(evaluate(model, loader), [1, 100])


@task.mistake(
    "softmax-twice",
    "F.cross_entropy is given probabilities. It takes scores, and applies the softmax itself.",
    "F.cross_entropy に確率を渡しています。ソフトマックスは内部で行われるので、スコアを渡します。",
)
def softmax_twice(model: Any, loader: Any) -> Any:
    return evaluate(nn.Sequential(model, nn.Softmax(dim=1)), loader)


# %%
expect(lambda: evaluate(*tiny_problem(examples=6, batch_size=3)), (1.612, 0.167))

# %% [markdown] tags=["en"]
# ## 4. Slowing down
#
# The original word2vec lowers its learning rate in a straight line as it works through the text. Number the updates of the whole run $t = 0, 1, \ldots, T - 1$, where $T$ is `epochs * len(loader)`. Update $t$ then uses the rate
#
# $$\text{rate} \times \left(1 - \frac{t}{T}\right)$$
#
# Write `train_with_decay(model, loader, epochs, rate)`. It trains the model in place by plain SGD, with one update for each batch on that batch's mean cross-entropy, and need not return anything. You can change an optimiser's rate with `optimizer.param_groups[0]["lr"] = ...`.

# %% [markdown] tags=["ja"]
# ## 4. しだいに歩幅を小さくする
#
# 本家の word2vec は、学習が進むにつれて学習率を直線的に下げます。学習全体を通して、更新に $t = 0, 1, \ldots, T - 1$ と番号を付けましょう。$T$ は `epochs * len(loader)` です。$t$ 番目の更新では、次の学習率を使います。
#
# $$\text{rate} \times \left(1 - \frac{t}{T}\right)$$
#
# `train_with_decay(model, loader, epochs, rate)` を書いてください。バッチごとに 1 回、そのバッチの交差エントロピー誤差の平均を使って、SGD で `model` の重みを更新します。戻り値は不要です。オプティマイザの学習率は `optimizer.param_groups[0]["lr"] = ...` で変えられます。


# %% tags=["hidden"]
def train_with_decay(model: nn.Module, loader: DataLoader, epochs: int, rate: float) -> None:
    descend(model, loader, epochs, lambda t, T: rate * (1 - t / T))


def descend(model: Any, loader: Any, epochs: int, rate_at: Any, forget: bool = True) -> None:
    batches = (batch for _ in range(epochs) for batch in loader)
    for t, (contexts, targets) in enumerate(batches):
        if forget:
            model.zero_grad()
        F.cross_entropy(model(contexts), targets).backward()
        for table in model.parameters():
            table.data -= rate_at(t, epochs * len(loader)) * table.grad


def weights_afterwards(answer: Any, batch_size: int, epochs: int) -> Any:
    model, loader = tiny_problem(10, batch_size)
    answer(model, loader, epochs, 0.8)
    return list(model.parameters())


task = assignment.code(train_with_decay, points=16, probe=weights_afterwards)
task.case("the weights after one update", "1 回更新したあとの重み", 10, 1)
task.case("three epochs of one batch", "1 バッチで 3 エポック", 10, 3)
task.case("one epoch of five batches", "5 バッチで 1 エポック", 2, 1)
task.case("three epochs of three batches", "3 バッチで 3 エポック", 4, 3)


@task.mistake(
    "no-zero-grad",
    "The gradients pile up from batch to batch. Clear them before each backward().",
    "勾配がバッチをまたいで足されています。backward() の前に、毎回 0 に戻してください。",
)
def piling(model: Any, loader: Any, epochs: int, rate: float) -> None:
    descend(model, loader, epochs, lambda t, T: rate * (1 - t / T), forget=False)


@task.mistake(
    "no-decay",
    "The learning rate never changes. A new value must be put into the optimiser.",
    "学習率が変わっていません。新しい値をオプティマイザに設定してください。",
)
def constant(model: Any, loader: Any, epochs: int, rate: float) -> None:
    descend(model, loader, epochs, lambda t, T: rate)


@task.mistake(
    "decay-by-epoch",
    "The rate falls once an epoch. It should fall at every update.",
    "学習率がエポックごとにしか下がっていません。更新のたびに下げてください。",
)
def by_epoch(model: Any, loader: Any, epochs: int, rate: float) -> None:
    descend(model, loader, epochs, lambda t, T: rate * (1 - t // len(loader) / epochs))


@task.mistake(
    "count-restarts",
    "t starts again from 0 in each epoch. It should count through the whole run.",
    "t がエポックごとに 0 に戻っています。学習全体を通して数えてください。",
)
def restarting(model: Any, loader: Any, epochs: int, rate: float) -> None:
    descend(model, loader, epochs, lambda t, T: rate * (1 - t % len(loader) / T))


@task.mistake(
    "count-from-one",
    "t starts from 1, so the last update has a rate of 0. The first should use the full rate.",
    "t を 1 から数えているため、最後の更新の学習率が 0 になります。0 から数えてください。",
)
def from_one(model: Any, loader: Any, epochs: int, rate: float) -> None:
    descend(model, loader, epochs, lambda t, T: rate * (1 - (t + 1) / T))


# %%
def first_row_after_training():
    model, loader = tiny_problem(examples=6, batch_size=3)
    train_with_decay(model, loader, 1, 1.0)
    return model[0].weight[0]


expect(first_row_after_training, [-0.071, 0.700, -0.722])

# %% [markdown] tags=["en"]
# ## 5. Reading the table
#
# The trained table is the product, so let us read it. Write `nearest(W, word_id, k)` in NumPy. It returns the ids of the `k` rows of `W` with the highest **cosine** similarity to row `word_id`, the nearest first, leaving out that row itself. No row is all zeros.

# %% [markdown] tags=["ja"]
# ## 5. 重みを読む
#
# 本当に欲しいのは学習後の重みですから、それを読む道具も作りましょう。`nearest(W, word_id, k)` を NumPy で書いてください。`W` の行のうち、`word_id` 行目との**コサイン類似度**が高い `k` 個の ID を、近い順に返します。その行自身は含めません。すべて 0 の行はないものとします。


# %% tags=["hidden"]
def nearest(W: np.ndarray, word_id: int, k: int) -> np.ndarray:
    return ranked(W @ W[word_id] / np.linalg.norm(W, axis=1), word_id, k)


def ranked(similarity: np.ndarray, word_id: int, k: int) -> np.ndarray:
    order = np.argsort(-similarity)
    return order[order != word_id][:k]


angles = np.array([0.0, 2.0, 0.3, -1.1, 0.8, 3.0])
circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
stretched = circle * np.array([[1], [2], [0.1], [9], [4], [1]])
task = assignment.code(nearest, points=9)
task.case("rows of length 1", "行の長さがすべて 1", circle, 4, 3)
task.case("rows of different lengths", "行の長さがさまざま", stretched, 0, 2)
task.case("every other word", "ほかの単語すべて", stretched, 2, 5)


@task.mistake(
    "dot-product",
    "The rows are ranked by dot product, which favours long vectors. Divide by their lengths.",
    "内積で並べているため、長いベクトルが有利になります。長さで割ってください。",
)
def by_dot(W: np.ndarray, word_id: int, k: int) -> Any:
    return ranked(W @ W[word_id], word_id, k)


@task.mistake(
    "itself",
    "The word comes first among its own neighbours. Leave it out.",
    "その単語自身が 1 位に入っています。除いてください。",
)
def with_itself(W: np.ndarray, word_id: int, k: int) -> Any:
    return [word_id, *nearest(W, word_id, k - 1)]


@task.mistake(
    "lowest-first",
    "These are the farthest rows: argsort puts the smallest first.",
    "遠い順になっています。argsort は小さい順に並べます。",
)
def farthest(W: np.ndarray, word_id: int, k: int) -> Any:
    return nearest(W, word_id, len(W))[::-1][:k]


# %%
expect(lambda: nearest(np.array([[1.0, 0.0], [0.0, 1.0], [2.0, 1.0]]), 0, 2), [2, 1])

# %% [markdown] tags=["en"]
# ## 6. By hand
#
# Put the keyboard aside for this part, and give your answers as plain numbers, such as `[0.25, -1.5]`.
#
# A batch of a CBOW model with separate `W_in` and `W_out` has three examples, one in each row below. `dh` is the gradient of the batch's loss, so it needs no further division by $N$.
#
# $$\text{contexts} = <<contexts>> \qquad dh = <<dh>>$$
#
# Row <<word>> of `W_in` is now <<row>>. What is `hand_gradient`, the gradient of that row? And what is `hand_row`, that row after one step of SGD with a learning rate of <<rate>>?

# %% [markdown] tags=["ja"]
# ## 6. 手計算
#
# ここは紙と鉛筆で解いてください。答えは `[0.25, -1.5]` のように、数値で書きます。
#
# `W_in` と `W_out` を別々に持つ CBOW モデルで、3 つのサンプルからなるバッチを考えます。下の各行が 1 つのサンプルです。`dh` はバッチ全体の損失の勾配なので、さらに $N$ で割る必要はありません。
#
# $$\text{contexts} = <<contexts>> \qquad dh = <<dh>>$$
#
# いま、`W_in` の ID <<word>> の行は <<row>> です。この行の勾配を `hand_gradient` に、学習率 <<rate>> の SGD で 1 回更新したあとの値を `hand_row` に答えてください。


# %% tags=["hidden"]
@assignment.numbers
def numbers(random: Random) -> dict[str, Any]:
    word, *others = random.sample(range(9), 4)
    contexts = [[word, word], random.sample([word, others[0]], 2), others[1:]]
    digits = [-9, -8, -7, -5, -4, -3, -1, 1, 2, 3, 5, 6, 7, 9]
    batch_size = random.choice([16, 32, 64, 128])
    return {
        "word": word,
        "contexts": np.array(random.sample(contexts, 3)),
        "dh": np.array([random.sample(digits, 3) for _ in range(3)]).T,
        "row": np.array(random.sample(digits, 3)),
        "rate": random.choice([0.1, 0.2, 0.4]),
        "tokens": batch_size * random.randint(50, 400) + random.randint(12, 15),
        "window": random.randint(2, 5),
        "batch_size": batch_size,
        "epochs": random.randint(3, 12),
    }


def hand_gradient(contexts: np.ndarray, dh: np.ndarray, word: int) -> Any:
    return mean_lookup_backward(contexts, dh, 9)[word]


step = assignment.by_hand(hand_gradient, points=7)
step.mistake(
    "not-divided",
    "Each place got the whole of dh. h is the mean of two rows, so each gets half.",
    "dh をそのまま足しています。h は 2 つの行の平均なので、それぞれに届くのは半分です。",
)(lambda hand_gradient: 2 * hand_gradient)
step.mistake(
    "repeat-lost",
    "The word occurs twice in one context, and was counted once.",
    "1 つのコンテキストに 2 回ある単語を、1 回しか数えていません。",
)(lambda contexts, dh, word: once(contexts, dh, 9)[word])


def hand_row(hand_gradient: np.ndarray, row: np.ndarray, rate: float) -> Any:
    return row - rate * hand_gradient


assignment.by_hand(hand_row, points=6).mistake(
    "uphill",
    "The gradient was added, which raises the loss. Subtract it.",
    "勾配を足しているため、損失が増えます。引いてください。",
)(lambda hand_row, row: 2 * row - hand_row)

# %% [markdown] tags=["en"]
# A text has <<tokens>> tokens. We cut it into examples with <<window>> words on each side, using full windows only, and train for <<epochs>> epochs in batches of <<batch_size>>, keeping the short last batch. How many updates is that?

# %% [markdown] tags=["ja"]
# <<tokens>> トークンのテキストがあります。ウィンドウは片側 <<window>> 語とし、ウィンドウが収まる位置だけをサンプルにします。バッチサイズを <<batch_size>> として <<epochs>> エポック学習すると、更新は全部で何回になりますか。最後の小さいバッチも捨てずに使います。


# %% tags=["hidden"]
def hand_updates(tokens: int, window: int, batch_size: int, epochs: int) -> int:
    return math.ceil((tokens - 2 * window) / batch_size) * epochs


assignment.by_hand(hand_updates, points=4).mistake(
    "last-batch-dropped",
    "The short last batch of each epoch is an update too.",
    "各エポックの最後の小さいバッチも、1 回の更新です。",
)(lambda hand_updates, epochs: hand_updates - epochs)

# %% [markdown] tags=["en"]
# ## 7. An experiment
#
# Now use your tools. The next cells train the lesson's `SimpleCBOW` on only 300 examples from the small world, and examine it on 2,000 others that were **held out**. (Experiments may use `w2v_helpers`; answers may not.)
#
# Predict first: as training gets longer, what will each of the two losses do?

# %% [markdown] tags=["ja"]
# ## 7. 実験
#
# 作った道具を使ってみましょう。次のセルでは、レッスンの `SimpleCBOW` を「小さな世界」のわずか 300 個のサンプルで学習し、学習に使わずに取っておいた 2,000 個のサンプル（**検証用データ**）で評価します。なお、実験では `w2v_helpers` を使ってかまいません。
#
# 実行する前に予想してください。学習を長くすると、2 つの損失はそれぞれどうなるでしょうか。

# %%
from w2v_helpers import CBOWDataset, SimpleCBOW, create_contexts_target, preprocess, small_world

corpus, word_to_id, id_to_word = preprocess(small_world().text)
contexts, targets = create_contexts_target(corpus, window_size=2)
held_out = DataLoader(CBOWDataset(contexts[-2000:], targets[-2000:]), batch_size=500)


def experiment(model_class, examples, epochs):
    torch.manual_seed(0)
    model = model_class(len(word_to_id), 20)
    seen = DataLoader(CBOWDataset(contexts[:examples], targets[:examples]), 50, shuffle=True)
    train_with_decay(model, seen, epochs, 2.0)
    print(f"{epochs:4d} epochs: seen {evaluate(model, seen)[0]:.2f},", end=" ")
    print(f"held out {evaluate(model, held_out)[0]:.2f}")
    return model


# %%
from contextlib import suppress

with suppress(NotImplementedError):  # until parts 3 and 4 are written
    for epochs in [1, 5, 20, 100, 400]:
        experiment(SimpleCBOW, 300, epochs)

# %% [markdown] tags=["en"]
# Run it again with 3,000 examples. Then report, in five to eight sentences between the quotation marks: what did the two losses do, and why? How would you choose the number of epochs? What did more examples change?

# %% [markdown] tags=["ja"]
# サンプルを 3,000 個に増やして、もう一度実験してください。そのうえで、次の点を 5〜8 文にまとめ、引用符の間に書いてください。2 つの損失はどう変化しましたか。それはなぜでしょうか。エポック数はどう選べばよいでしょうか。サンプルを増やすと、何が変わりましたか。

# %% tags=["hidden"]
assignment.written(
    "when_to_stop",
    points=15,
    rubric=Text(
        "Both losses described, with your numbers: 4. An explanation: 4. A rule for the number of epochs: 3. The run with more examples, reported and explained: 4.",
        "数値を挙げた 2 つの損失の説明に 4 点、その理由に 4 点、エポック数の選び方に 3 点、サンプルを増やした実験の結果と考察に 4 点。",
    ),
    model_answer=Text(
        "The loss on seen examples keeps falling. The held-out loss falls and then rises, because the model grows sure of accidents of its 300 examples. Choose the epochs with the lowest held-out loss. With 3,000 examples the held-out loss goes lower and the gap is much smaller, since accidents average out.",
        "学習に使ったサンプルの損失は下がり続けます。検証用データの損失は、いったん下がってから上がります。300 個のサンプルにたまたま見られる偏りまで、モデルが覚え込むからです。エポック数は、検証用データの損失が最小になるように選びます。3,000 個では偏りがならされるので、検証用データの損失はより低くなり、2 つの損失の差もずっと小さくなります。",
    ),
)

# %% [markdown] tags=["en"]
# Try `TiedCBOW` in the same experiment, with 3,000 examples and 100 epochs. Does it reach the held-out loss of `SimpleCBOW`? Explain in three to five sentences. It may help to ask what score a tied model gives to a word that is itself in the context, and how often such a word is the right answer.

# %% [markdown] tags=["ja"]
# 同じ実験を `TiedCBOW` でも行ってください（サンプルは 3,000 個、100 エポック）。検証用データの損失は、`SimpleCBOW` と同じくらいまで下がるでしょうか。結果と理由を 3〜5 文で書いてください。重みを共有したモデルが、コンテキストに含まれる単語そのものにどんなスコアを付けるか、そしてその単語が正解になることがどれくらいあるかを考えると、手がかりになります。

# %% tags=["hidden"]
assignment.written(
    "tied_or_not",
    points=10,
    rubric=Text(
        "The two losses, measured alike: 4. What tying does to the scores: 3. Why that helps or hurts in this task: 3.",
        "同じ条件で測った 2 つの損失に 4 点、重み共有がスコアに与える影響に 3 点、それがこの問題で有利または不利になる理由に 3 点。",
    ),
    model_answer=Text(
        "The tied model stays at a clearly higher loss. A vector's dot product with itself is large, so the context words, and words like them, get high scores. But a word rarely stands beside itself or its like. Two tables can keep 'is like' apart from 'occurs beside'; one cannot.",
        "重みを共有したモデルの損失は、明らかに高いままです。ベクトルは自分自身との内積が大きいので、コンテキストの単語やそれに似た単語のスコアが高くなります。しかし、単語が自分自身や似た単語の隣に現れることはまれです。重みが 2 つあれば「似ている」と「隣に現れる」を区別できますが、1 つではできません。",
    ),
)
