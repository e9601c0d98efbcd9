"""Lesson 04: look-ups, their gradient, and the model as a module."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..by_hand import embedding_backward
from ..language import Text
from ..models import SimpleCBOW
from .declaring import Answer, Case, Exercise, Flaw, Mistake, Parts
from .fitting import trainable
from .modules import no_bias, plant, rows, table_gradients, tables_of
from .recurring import (
    context_size_hard_coded,
    hidden_returned,
    mean_missing,
    mean_wrong_axis,
    sum_not_mean,
)
from .running import split
from .samples import numbers
from .values import same


def _assigned(ids: np.ndarray, grad: np.ndarray, vocab_size: int) -> np.ndarray:
    dW = np.zeros((vocab_size, grad.shape[1]))
    dW[ids] = grad
    return dW


EMBEDDING_BACKWARD = Exercise(
    embedding_backward,
    cases=[
        Case(np.array([2, 0]), np.array([[0.5, -1.0, 2.5], [3.0, 1.5, -0.5]]), 4),
        Case(np.array([1, 1]), np.array([[0.5, -1.0, 2.5], [3.0, 1.5, -0.5]]), 4),
        Case(np.array([3, 0, 3, 1, 3]), numbers(5, 2), 4),
    ],
    hints=[
        Text(
            "Start from zeros of shape (V, D). Row `n` of `grad` belongs to the word `ids[n]`.",
            "形状 (V, D) のゼロ行列から始めます。`grad` の `n` 行目は、単語 `ids[n]` の分です。",
        ),
        Text(
            "Add the rows one at a time in a loop, or use `np.add.at`. "
            "`dW[ids] += grad` counts a repeated id only once.",
            "ループで 1 行ずつ足すか、`np.add.at` を使います。"
            "`dW[ids] += grad` では、重複した ID が 1 回しか足されません。",
        ),
    ],
    mistakes=[
        Mistake(
            "repeats-overwritten",
            "A repeated id keeps only one of its rows. Assigning to `dW[ids]`, even with `+=`, "
            "writes a repeated id once. How can every occurrence add its row?",
            "重複した ID に、1 行分の勾配しか残っていません。`dW[ids]` への代入は、`+=` でも、"
            "同じ ID に 1 回しか書き込みません。出現のたびに足すには、どうしますか？",
            like=[_assigned, lambda ids, grad, V: _assigned(ids[::-1], grad[::-1], V)],
        ),
        Mistake(
            "repeats-averaged",
            "A repeated id gets the mean of its rows. If a word is used twice, does it affect the "
            "loss once or twice?",
            "重複した ID の勾配を平均しています。2 回使われた単語は、損失に何回影響しますか？",
            like=lambda ids, grad, V: (
                embedding_backward(ids, grad, V) / np.bincount(ids, minlength=V).clip(1)[:, None]
            ),
        ),
        Mistake(
            "divided-by-batch",
            "Your gradient is N times too small. Does a look-up take any mean?",
            "勾配が N 分の 1 になっています。行を取り出す操作に、平均は含まれていましたか？",
            like=lambda ids, grad, V: embedding_backward(ids, grad, V) / len(ids),
        ),
        Mistake(
            "height-from-data",
            "The number of your rows depends on the ids. How many rows does the table have?",
            "行数が、渡された ID によって変わっています。元の重みは何行ありましたか？",
            like=[
                lambda ids, grad, V: embedding_backward(ids, grad, ids.max() + 1),
                lambda ids, grad, V: embedding_backward(ids, grad, V)[np.unique(ids)],
                lambda ids, grad, V: _assigned(ids, grad, len(ids)),
            ],
        ),
        Mistake(
            "positions-as-ids",
            "A position in the batch and a word's id are mixed up. "
            "Which of them picks the row of `grad`, and which the row of the table?",
            "バッチの中の位置と単語 ID を取り違えています。"
            "`grad` の行を選ぶのはどちらで、重みの行を選ぶのはどちらですか？",
            like=[
                lambda ids, grad, V: _assigned(np.arange(len(ids)), grad, V),
                lambda ids, grad, V: embedding_backward(ids, grad[ids], V),
            ],
        ),
        Mistake(
            "all-rows-to-each",
            "Each id gets the sum of all the rows of `grad`. Which rows belong to it?",
            "どの ID にも、`grad` の全行の合計が足されています。その ID の分は、どの行ですか？",
            like=[
                lambda ids, grad, V, f=f: f(ids, 0 * grad + grad.sum(axis=0), V)
                for f in (_assigned, embedding_backward)
            ],
        ),
        Mistake(
            "dimensions-summed",
            "All the entries of a row are equal: its D slopes have been added together. "
            "Along which axis should the sum run?",
            "行の成分がすべて同じ値です。D 個の傾きまで足し合わされています。"
            "合計は、どの軸に沿って取りますか？",
            like=lambda ids, grad, V: embedding_backward(
                ids, 0 * grad + grad.sum(axis=1, keepdims=True), V
            ),
        ),
        Mistake(
            "integer-table",
            "The fractions of your gradient are lost. What kind of numbers does your table hold?",
            "勾配の小数部分が失われています。結果を入れる配列の型は何になっていますか？",
            when=lambda t: t.got.dtype.kind == "i" and t.got.shape == t.wanted.shape,
        ),
        Mistake(
            "start-not-zero",
            "Every entry is 1 too large. What is the gradient of a row that was never used?",
            "すべての成分が 1 だけ大きくなっています。使われなかった行の勾配はいくつですか？",
            when=lambda t: same(t.got - 1, t.wanted),
        ),
        Mistake(
            "returns-inside-loop",
            "Only the first row of `grad` arrives. Is your return inside the loop?",
            "`grad` の最初の行しか反映されていません。return がループの中にありませんか？",
            like=lambda ids, grad, V: embedding_backward(ids[:1], grad[:1], V),
        ),
    ],
)

NO_RANDOM_START = Mistake(
    "no-random-start",
    "All your weights start out alike, so every dimension would learn the same thing, or nothing. "
    "What should they start as?",
    "重みの初期値がすべて同じなので、どの次元も同じことしか学べません。初期値はどうしますか？",
)


def _scores(answer: Answer, W_in: np.ndarray, W_out: np.ndarray, contexts: np.ndarray) -> Parts:
    model = answer(*W_in.shape)
    plant(model, W_in, W_out.T)
    return split(model(torch.tensor(contexts)), [])


def _learning(answer: Answer, vocab_size: int, embedding_size: int) -> Parts:
    model = answer(vocab_size, embedding_size)
    tables = tables_of(model, vocab_size, embedding_size)
    no_bias(model)
    if all(len(rows(model, table).unique()) == 1 for table in tables):
        raise Flaw(NO_RANDOM_START)
    plant(model, numbers(vocab_size, embedding_size), numbers(vocab_size, embedding_size, start=9))
    return table_gradients(model, tables, [model(torch.tensor([[0, 2], [3, 3], [1, 0]]))])


def _cbow(forward: Callable[[Tensor, nn.Linear], Any]) -> type[nn.Module]:
    """A wrong model, whose scores are `forward(context vectors, output layer)`."""

    class Wrong(SimpleCBOW):
        def forward(self, contexts: Tensor) -> Tensor:
            return forward(self.W_in(contexts), self.W_out)

    return Wrong


class _LinearSwapped(SimpleCBOW):
    def __init__(self, vocab_size: int, embedding_size: int) -> None:
        super().__init__(vocab_size, embedding_size)
        self.W_out = nn.Linear(vocab_size, embedding_size, bias=False)


PLANTED = Text(
    "your model's weights were set to `W_in` and `W_out`, and it was called on `contexts`.",
    "モデルの重みを `W_in` と `W_out` に置き換えて、`contexts` を渡しました。",
)
LEARNING = Text(
    "a model of these sizes was built, to look at its weights and their gradients.",
    "この大きさのモデルを作り、重みとその勾配を調べました。",
)

SIMPLE_CBOW = Exercise(
    SimpleCBOW,
    adapt=trainable,
    cases=[
        *(
            Case(numbers(V, D), numbers(D, V, start=30), np.array(ids), run=_scores, about=PLANTED)
            for ids, V, D in [
                ([[0, 2], [1, 3], [4, 4]], 5, 4),
                ([[0, 1, 1, 4], [2, 5, 6, 0]], 7, 3),
                ([[0, 2]], 4, 3),
                ([[0, 1, 1], [2, 0, 3], [2, 2, 0]], 4, 3),  # so that a wrong axis gives numbers
            ]
        ),
        Case(6, 4, run=_learning, about=LEARNING),
    ],
    hints=[
        Text(
            "`__init__` makes two layers and stores them on `self`: a look-up, and a linear layer.",
            "`__init__` で 2 つの層（埋め込みと線形層）を作り、`self` の属性にします。",
        ),
        Text(
            "They are `nn.Embedding(vocab_size, embedding_size)` and "
            "`nn.Linear(embedding_size, vocab_size, bias=False)`.",
            "`nn.Embedding(vocab_size, embedding_size)` と "
            "`nn.Linear(embedding_size, vocab_size, bias=False)` です。",
        ),
        Text(
            "In `forward`, the look-up gives (N, C, D). "
            "Take `.mean(dim=1)`, then the linear layer.",
            "`forward` では、埋め込みの結果 (N, C, D) の `.mean(dim=1)` をとり、線形層に渡します。",
        ),
    ],
    mistakes=[
        Mistake(
            "softmax-in-forward",
            "Your model returns probabilities, or their logarithms. The loss will apply softmax "
            "itself. What should `forward` return?",
            "モデルが確率（またはその対数）を返しています。ソフトマックスは損失の側でかけます。"
            "`forward` が返すものは何でしたか？",
            like=[
                _cbow(lambda x, out: out(x.mean(1)).softmax(-1)),
                _cbow(lambda x, out: out(x.mean(1)).softmax(0)),
                _cbow(lambda x, out: out(x.mean(1)).log_softmax(-1)),
            ],
        ),
        sum_not_mean(
            like=_cbow(lambda x, out: out(x.sum(1))),
        ),
        mean_wrong_axis(
            like=[_cbow(lambda x, out, dim=dim: out(x.mean(dim))) for dim in (0, 2, None)],  # type: ignore[misc]
        ),
        mean_missing(
            like=[_cbow(lambda x, out: out(x)), _cbow(lambda x, out: out(x.flatten(1)))],
        ),
        context_size_hard_coded(
            like=[
                _cbow(lambda x, out: out(x.sum(1) / 2)),
                _cbow(lambda x, out: out(x[:, :2].mean(1))),
            ],
        ),
        Mistake(
            "wrong-divisor",
            "You divide the sum of the context vectors by the batch size. Which axis has length C?",
            "コンテキストのベクトルの合計を、バッチサイズで割っています。長さ C の軸はどれですか？",
            like=_cbow(lambda x, out: out(x.sum(1) / len(x))),
        ),
        Mistake(
            "bare-squeeze",
            "A batch of one example loses its first axis. "
            "Which call removes every axis of length 1?",
            "サンプルが 1 つのバッチで、最初の軸が消えます。"
            "長さ 1 の軸をすべて消す操作はどれですか？",
            like=_cbow(lambda x, out: out(x.mean(1)).squeeze()),
        ),
        Mistake(
            "activation-added",
            "You apply an activation function. Does CBOW's formula have one?",
            "活性化関数を通しています。CBOW の式に活性化関数はありましたか？",
            like=[
                _cbow(lambda x, out: out(F.relu(x.mean(1)))),
                _cbow(lambda x, out: out(x.mean(1).tanh())),
                _cbow(lambda x, out: out(x.mean(1).sigmoid())),
                _cbow(lambda x, out: F.relu(out(x.mean(1)))),
                _cbow(lambda x, out: out(x.mean(1)).sigmoid()),
            ],
        ),
        hidden_returned(
            like=_cbow(lambda x, out: x.mean(1)),
        ),
        Mistake(
            "sizes-swapped",
            "Your linear layer takes V numbers and gives D. What goes into it, and what comes out?",
            "線形層が V 個の値を受け取って D 個を返す形になっています。"
            "入力と出力は、それぞれ何ですか？",
            like=_LinearSwapped,
        ),
        Mistake(
            "layer-made-in-forward",
            "Your scores come from new random weights at every call. "
            "Does `forward` use the layers that `__init__` made?",
            "呼び出すたびに、新しい乱数の重みでスコアを計算しています。`forward` は、"
            "`__init__` で作った層を使っていますか？",
            like=_cbow(
                lambda x, out: nn.Linear(out.in_features, out.out_features, bias=False)(x.mean(1))
            ),
        ),
    ],
)
