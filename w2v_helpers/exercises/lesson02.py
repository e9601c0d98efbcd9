"""Lesson 02: contexts and targets, and CBOW's forward pass."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from ..by_hand import cbow_forward, softmax
from ..language import Text
from ..windows import create_contexts_target
from .declaring import Case, Exercise, Flaw, Mistake
from .recurring import (
    context_size_hard_coded,
    hidden_returned,
    mean_missing,
    mean_wrong_axis,
    sum_not_mean,
)
from .samples import numbers, one_hot_rows
from .values import same


def _both_sides(w: int) -> list[int]:
    return [*range(-w, 0), *range(1, w + 1)]


def _cut(
    corpus: np.ndarray,
    window_size: int = 1,
    *,
    offsets: Callable[[int], Iterable[int]] = _both_sides,
    positions: Callable[[int, int], range] = lambda w, n: range(w, n - w),
) -> tuple[Any, Any]:
    centres = list(positions(window_size, len(corpus)))
    return [[corpus[i + d] for d in offsets(window_size)] for i in centres], corpus[centres]


def _without_copies(corpus: np.ndarray, window_size: int = 1) -> tuple[Any, Any]:
    contexts, targets = _cut(corpus, window_size)
    return [[i for i in row if i != t] for row, t in zip(contexts, targets, strict=True)], targets


FLOAT_IDS = Mistake(
    "float-ids",
    "Your ids are floats, and a float cannot pick a row of a table. "
    "What kind of numbers does `np.zeros` make, unless it is told otherwise?",
    "ID が整数ではなく float になっています。float では、表の行を指定できません。"
    "何も指定しないと、`np.zeros` はどんな型の配列を作りますか？",
)


def _integer_ids(results: tuple[np.ndarray, ...]) -> tuple[np.ndarray, ...]:
    if any(ids.size and ids.dtype.kind == "f" for ids in results):
        raise Flaw(FLOAT_IDS)
    return results


CREATE_CONTEXTS_TARGET = Exercise(
    create_contexts_target,
    tidy=_integer_ids,
    returns=("contexts", "targets"),
    cases=[
        Case(np.array([3, 5, 6, 8, 9]), 1),
        Case(np.array([0, 1, 2, 3, 4, 1, 5, 6])),
        Case(np.array([4, 1, 2, 1, 1, 0, 3]), 2),
        Case(np.array([2, 0, 5, 3, 6, 3, 1]), 3),
    ],
    hints=[
        Text(
            "A position can be a target if it has `window_size` words on each side. "
            "Which is the first such position, and which the last?",
            "左右に `window_size` 語ずつある位置だけがターゲットになれます。"
            "その最初の位置と最後の位置はどこでしょうか？",
        ),
        Text(
            "Loop `i` over `range(window_size, len(corpus) - window_size)`. "
            "The context is one slice that ends before `i`, and one that starts after it.",
            "`i` を `range(window_size, len(corpus) - window_size)` で動かします。"
            "コンテキストは、`i` の手前までのスライスと、`i` の次からのスライスです。",
        ),
        Text(
            "`[*left, *right]` joins two slices; `+` on arrays would add them. "
            "Turn both lists into arrays at the end.",
            "2 つのスライスは `[*left, *right]` でつなげます（配列の `+` は足し算になります）。"
            "最後に 2 つのリストを配列にします。",
        ),
    ],
    mistakes=[
        Mistake(
            "target-in-context",
            "Each context contains its own target, which gives the answer away. "
            "Which position must your window leave out?",
            "コンテキストにターゲット自身が入っていて、答えが見えてしまいます。"
            "ウィンドウから除くべき位置はどこですか？",
            like=[
                partial(_cut, offsets=lambda w: range(-w, w + 1)),
                partial(_cut, offsets=lambda w: range(-w, w)),
            ],
        ),
        Mistake(
            "last-target-dropped",
            "Your rows are right, but the last is missing. Does `range` include its end?",
            "各行は正しいのですが、最後の行がありません。`range` は終わりの値を含みますか？",
            like=partial(_cut, positions=lambda w, n: range(w, n - w - 1)),
            when=lambda t: same(t.actual["targets"], t.expected["targets"][:-1]),
        ),
        Mistake(
            "first-target-dropped",
            "Your rows are right, but the first is missing. "
            "Which position first has a full window?",
            "各行は正しいのですが、最初の行がありません。"
            "ウィンドウが最初にそろう位置はどこですか？",
            when=lambda t: same(t.actual["targets"], t.expected["targets"][1:]),
        ),
        Mistake(
            "window-hard-coded",
            "Your code is right for a window of 1, but its contexts do not grow with the window. "
            "Where is `window_size` used?",
            "ウィンドウが 1 なら正しいのですが、広げてもコンテキストが増えません。"
            "`window_size` はどこで使いますか？",
            when=lambda t: t.wanted.shape[1] > 2 and t.got.shape[1:] == (2,),
        ),
        Mistake(
            "right-edge-short",
            "The last word of each context is missing. Does a slice, or `range`, include its end?",
            "各コンテキストの最後の単語が抜けています。"
            "スライスや `range` は終わりの値を含みますか？",
            like=partial(_cut, offsets=lambda w: _both_sides(w)[:-1]),
        ),
        Mistake(
            "one-side-only",
            "Your contexts hold the words on one side only. Where is the other half?",
            "コンテキストに片側の単語しか入っていません。もう半分はどこへ行きましたか？",
            like=[
                partial(_cut, offsets=lambda w: range(-w, 0)),
                partial(_cut, offsets=lambda w: range(1, w + 1)),
            ],
        ),
        Mistake(
            "same-word-skipped",
            "A neighbour goes missing when it is the same word as the target. "
            "Do you leave out the target's position, or its id?",
            "ターゲットと同じ単語が周りにあると、それまで抜け落ちます。"
            "除いているのは、ターゲットの位置ですか？ ID ですか？",
            like=[_without_copies, lambda *args: tuple(map(np.array, _without_copies(*args)))],
        ),
        Mistake(
            "incomplete-windows",
            "Your contexts differ in length, or words near the ends have become targets. "
            "Which positions have `window_size` words on both sides?",
            "コンテキストの長さがそろっていないか、端の単語までターゲットになっています。"
            "左右に `window_size` 語ずつあるのは、どの位置ですか？",
            when=lambda t: (
                "inhomogeneous" in str(t.error)
                or len(t.actual["targets"]) > len(t.wanted)
                and t.actual["targets"].ndim == 1
                and set(t.actual["targets"]) <= set(t.case.args[0])
            ),
        ),
        Mistake(
            "positions-as-ids",
            "You store positions in the text where the words' ids belong. Which word is at `i`?",
            "単語 ID を入れるところに、文中の位置が入っています。位置 `i` にある単語は何ですか？",
            like=[
                lambda corpus, w=1: _cut(np.arange(len(corpus)), w),
                lambda corpus, w=1: (_cut(np.arange(len(corpus)), w)[0], _cut(corpus, w)[1]),
                lambda corpus, w=1: (_cut(corpus, w)[0], np.arange(w, len(corpus) - w)),
            ],
        ),
        Mistake(
            "target-misaligned",
            "Your contexts are right, but the targets are not the words in their middles. "
            "At which position does your first target stand?",
            "コンテキストは正しいのですが、ターゲットがその中央の単語になっていません。"
            "最初のターゲットは、どの位置の単語ですか？",
            when=lambda t: (
                same(t.got, t.wanted)
                and t.actual["targets"].shape == t.expected["targets"].shape
                and not same(t.actual["targets"], t.expected["targets"])
            ),
        ),
        Mistake(
            "context-out-of-order",
            "Each context has the right words, but not in the order of the text. "
            "In which order do you collect them?",
            "コンテキストの単語は正しいのですが、テキストでの順に並んでいません。"
            "どの順で集めていますか？",
            when=lambda t: same(np.sort(t.got), np.sort(t.wanted)) and not same(t.got, t.wanted),
        ),
        Mistake(
            "slices-added",
            "The left and right words have been added as numbers. "
            "What does `+` do to two arrays, and what do you want instead?",
            "左右の単語の ID が、数として足されています。配列どうしの `+` は何をしますか？",
            like=lambda corpus, w=1: (
                np.reshape(_cut(corpus, w)[0], (-1, 2, w)).sum(axis=1),
                _cut(corpus, w)[1],
            ),
        ),
        Mistake(
            "returns-inside-loop",
            "Only the first example comes back. Is your return inside the loop?",
            "最初のサンプルしか返ってきません。return がループの中にありませんか？",
            like=partial(_cut, positions=lambda w, n: range(w, w + 1)),
        ),
    ],
)

CBOW_FORWARD = Exercise(
    cbow_forward,
    cases=[
        Case(one_hot_rows(ids, V), numbers(V, D), numbers(D, V, start=30))
        for ids, V, D in [
            ([[0, 2]], 4, 3),
            ([[0, 2], [1, 3], [3, 3]], 5, 4),
            ([[0, 1, 1, 4], [2, 5, 6, 0]], 7, 3),
            ([[0, 1, 1], [2, 0, 1], [2, 2, 0]], 3, 3),  # square, so that a wrong axis gives numbers
        ]
    ],
    hints=[
        Text(
            "Three steps: pick each context word's row of `W_in`, average them, score every word.",
            "手順は 3 つです。各単語の `W_in` の行を取り出し、平均し、全単語のスコアを求めます。",
        ),
        Text(
            "`contexts @ W_in` has the shape (N, C, D). Which axis must go, for `h` to be (N, D)?",
            "`contexts @ W_in` の形状は (N, C, D) です。"
            "`h` を (N, D) にするには、どの軸を消しますか？",
        ),
        Text(
            "Take `.mean(axis=1)`, and multiply by `W_out`.",
            "`.mean(axis=1)` をとり、`W_out` を掛けます。",
        ),
    ],
    mistakes=[
        sum_not_mean(
            like=lambda x, W_in, W_out: x.sum(axis=1) @ W_in @ W_out,
        ),
        mean_wrong_axis(
            like=[
                *(lambda x, W_in, W_out, a=a: (x @ W_in).mean(a) @ W_out for a in (0, 2, None)),
                *(lambda x, W_in, W_out, a=a: x.mean(a) @ W_in @ W_out for a in (0, 2)),
                lambda x, W_in, W_out: (x @ W_in @ W_out).mean(2),
            ],
        ),
        mean_missing(
            like=lambda x, W_in, W_out: x @ W_in @ W_out,
        ),
        context_size_hard_coded(
            like=[
                lambda x, W_in, W_out: x.sum(axis=1) / 2 @ W_in @ W_out,
                lambda x, W_in, W_out: x[:, :2].mean(axis=1) @ W_in @ W_out,
            ],
        ),
        Mistake(
            "wrong-divisor",
            "You add the context vectors, and divide by something other than their number. "
            "Which entry of `contexts.shape` is C?",
            "コンテキストのベクトルの合計を、その本数とは別の数で割っています。"
            "`contexts.shape` のうち、C はどれですか？",
            like=[
                *(lambda x, W, U, a=a: x.sum(axis=1) / x.shape[a] @ W @ U for a in (0, 2)),
                lambda x, W, U: x.sum(axis=1) / len(U) @ W @ U,
            ],
        ),
        Mistake(
            "one-context-word",
            "Only one word of each context affects your scores. What happens to the others?",
            "スコアに影響しているのは、各コンテキストの 1 語だけです。"
            "残りの単語はどうなりましたか？",
            like=[
                lambda x, W_in, W_out, c=c, n=n: x[:, c] @ W_in @ W_out / x.shape[1] ** n
                for c in (0, -1)
                for n in (0, 1)
            ],
        ),
        Mistake(
            "input-weights-reused",
            "Your scores do not depend on `W_out` at all. Which matrix turns `h` into scores?",
            "スコアが `W_out` にまったく依存していません。`h` をスコアに変える行列はどちらですか？",
            like=lambda x, W_in, W_out: x.mean(axis=1) @ W_in @ W_in.T,
        ),
        Mistake(
            "output-transposed",
            "`W_out` is used the wrong way round. `h` is (N, D): "
            "what shape must come after the `@`?",
            "`W_out` の向きが逆です。`h` は (N, D) です。`@` の右側はどんな形状になるはずですか？",
            like=lambda x, W_in, W_out: x.mean(axis=1) @ W_in @ W_out.T,
        ),
        hidden_returned(
            like=lambda x, W_in, W_out: x.mean(axis=1) @ W_in,
        ),
        Mistake(
            "softmax-in-forward",
            "These are probabilities, one step too far. What does the exercise ask you to return?",
            "確率まで計算しています。一歩進みすぎです。この演習で返すものは何でしたか？",
            like=lambda *args: softmax(cbow_forward(*args)),
        ),
        Mistake(
            "activation-added",
            "You pass `h` through an activation function. Does CBOW's formula have one?",
            "`h` を活性化関数に通しています。CBOW の式に活性化関数はありましたか？",
            like=[
                lambda x, W_in, W_out, f=f: f(x.mean(axis=1) @ W_in) @ W_out
                for f in (np.tanh, lambda h: h.clip(0), lambda h: 1 / (1 + np.exp(-h)))
            ],
        ),
    ],
)
