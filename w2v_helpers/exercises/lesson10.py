"""Lesson 10: one pair's gradients, a kernel for Numba, and a word's probability in a tree."""

import dis
import inspect
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit

from ..language import Text
from ..speedups import pair_gradients, skipgram_kernel, tree_probability
from .declaring import Answer, Case, Exercise, Mistake, Parts, Trial
from .running import split, try_cases
from .samples import numbers


def _from_errors(errors: np.ndarray, v: np.ndarray, U: np.ndarray) -> Any:
    return errors @ U, np.outer(errors, v)


def _labels(U: np.ndarray) -> np.ndarray:
    return np.eye(len(U))[0]


PAIR_GRADIENTS = Exercise(
    pair_gradients,
    returns=("dv", "dU"),
    cases=[
        Case(numbers(3), numbers(2, 3, start=3)),
        Case(numbers(2, start=7), numbers(4, 2, start=11)),
        Case(numbers(3, start=20), numbers(3, 3, start=25)),  # square: a wrong axis gives numbers
    ],
    hints=[
        Text(
            "`U @ v` gives all K + 1 scores. Their errors are the sigmoid of the scores, less the "
            "labels `[1, 0, 0, ...]`.",
            "`U @ v` で K + 1 個のスコアがまとめて求まります。"
            "そのシグモイドからラベル `[1, 0, 0, ...]` を引いたものが誤差です。",
        ),
        Text(
            "`dv` adds up the rows of `U`, each times its error. Row k of `dU` is `v` times "
            "error k.",
            "`dv` は、`U` の各行にその誤差を掛けて足したものです。"
            "`dU` の k 行目は、`v` に k 番目の誤差を掛けたものです。",
        ),
        Text(
            "Those are `errors @ U` and `np.outer(errors, v)`.",
            "それぞれ `errors @ U` と `np.outer(errors, v)` で書けます。",
        ),
    ],
    mistakes=[
        Mistake(
            "label-forgotten",
            "Your gradients treat the real context word as one more negative. "
            "What is the right answer for row 0, and where do you subtract it?",
            "本物のコンテキストまで負例として扱っています。"
            "0 行目の正解ラベルはいくつで、それをどこで引いていますか？",
            like=lambda v, U: _from_errors(expit(U @ v), v, U),
        ),
        Mistake(
            "labels-wrong",
            "Your gradients treat the negatives as real neighbours. Which one row has the label 1?",
            "負例を本物のコンテキストとして扱っています。ラベルが 1 なのは、どの 1 行でしょうか？",
            like=[
                lambda v, U: _from_errors(expit(U @ v) - 1, v, U),
                lambda v, U: _from_errors(expit(U @ v) - (1 - _labels(U)), v, U),
                lambda v, U: _from_errors(expit(U @ v) - _labels(U)[::-1], v, U),
            ],
        ),
        Mistake(
            "no-sigmoid",
            "You subtract the labels from raw scores. What turns a score into a probability?",
            "スコアをそのままラベルと比べています。スコアを確率に変えるものは何でしたか？",
            like=lambda v, U: _from_errors(U @ v - _labels(U), v, U),
        ),
        Mistake(
            "sigmoid-mirrored",
            "Your probabilities fall as the scores rise. What is the sign inside `exp`?",
            "スコアが高いほど確率が低くなっています。`exp` の中の符号はどうなっていますか？",
            like=lambda v, U: _from_errors(expit(-U @ v) - _labels(U), v, U),
        ),
        Mistake(
            "softmax-for-sigmoid",
            "Your K + 1 probabilities add up to 1, as a softmax's do. Here each row answers a "
            "yes/no question of its own: which function gives that probability?",
            "K + 1 個の確率の合計が、ソフトマックスのように 1 になっています。"
            "ここでは各行が別々の二択に答えます。その確率を求める関数は何でしたか？",
            like=lambda v, U: _from_errors(np.exp(U @ v) / np.exp(U @ v).sum() - _labels(U), v, U),
        ),
    ],
)

TRAINED = Text(
    "Your kernel ran once, uncompiled, on float32 copies of the tables.",
    "重みを float32 でコピーし、あなたのカーネルをコンパイルせずに 1 回実行しました。",
)


def trained(
    answer: Answer,
    W_in: np.ndarray,
    W_out: np.ndarray,
    ids: np.ndarray,
    reaches: np.ndarray,
    negatives: np.ndarray,
    alpha: float,
) -> Parts:
    """The loss and both tables, after a run with the types that the lesson uses."""
    W_in, W_out = W_in.astype(np.float32), W_out.astype(np.float32)
    python = getattr(answer, "py_func", answer)  # compiled code could not be stopped
    loss = python(W_in, W_out, ids, reaches, negatives, np.float32(alpha))
    return {"W_in": W_in, "W_out": W_out, "loss": split(loss, ())[""]}


def _case(D: int, ids: list[int], reaches: list[int], negatives: list[list[int]]) -> Case:
    """No pair meets a row twice, so its K + 1 rows may be updated in turn or all at once."""
    V = np.max(negatives) + 1
    tables = numbers(V, D), numbers(V, D, start=V * D)
    return Case(*tables, *map(np.array, (ids, reaches, negatives)), 0.5, run=trained, about=TRAINED)


def _window(fault: str, i: int, reaches: np.ndarray, ids: np.ndarray) -> list[int]:
    reach = reaches[0 if fault == "one-reach" else i]
    first = i - reach if fault == "window-wraps" else max(0, i - reach)
    places = range(first, min(len(ids), i + reach + (fault != "right-edge-short")))
    if fault == "same-word-skipped":
        return [j for j in places if ids[j] != ids[i]]
    return [j for j in places if j != i or fault == "centre-paired"]


def _faulty(fault: str, W_in: np.ndarray, W_out: np.ndarray, *text: Any) -> float:
    """The kernel in NumPy, with one fault."""
    ids, reaches, negatives, alpha = text
    alpha = -alpha if fault == "uphill" else alpha
    losses, dv = [], np.zeros(W_in.shape[1])
    pairs = [(i, j) for i in range(len(ids)) for j in _window(fault, i, reaches, ids)]
    for n, (i, j) in enumerate(pairs):
        turn = {"negatives-stuck": 0, "negatives-by-position": i}.get(fault, n)
        noise = negatives[turn if fault == "negatives-run-out" else turn % len(negatives)]
        v, losses_of_pair = W_in[ids[i]], []
        dv *= fault == "dv-not-reset"
        for k, word in enumerate([ids[j], *noise]):
            u = W_out[word]
            error = expit(u @ v) - (k == 0)
            losses_of_pair.append(-np.log(1 - abs(error)))
            moved = u - alpha * error * v
            dv += error * (moved if fault == "u-moved-first" else u)
            if fault == "v-moved-early":
                v -= alpha * dv
                dv *= 0
            u[:] = moved
        v -= alpha * dv
        losses.append((np.mean if fault == "loss-per-row" else np.sum)(losses_of_pair))
    return float(np.sum(losses) if fault == "loss-summed" else np.mean(losses))


def _fault(name: str, en: str, ja: str) -> Mistake:
    return Mistake(name, en, ja, like=partial(_faulty, name))


def _unchanged(trial: Trial) -> bool:
    before = zip(("W_in", "W_out"), trial.case.args, strict=False)
    return any(np.allclose(trial.actual[name], table) for name, table in before)


NOT_COMPILED = Text(
    "Yours is right as Python, but Numba cannot compile it to do the same. Numba knows numbers, "
    "arrays, loops, `math` and much of NumPy. Does yours call a function of your own or of another "
    "library, use `try`, or multiply a float32 array by a float64 one with `@`?",
    "あなたの解答は Python としては正しいのですが、Numba では同じ動作にコンパイルできません。"
    "Numba が扱えるのは、数値、配列、ループ、`math`、NumPy の主な関数です。"
    "自作の関数やほかのライブラリの呼び出し、`try`、"
    "float32 と float64 の配列どうしの `@` を使っていませんか？",
)


def _compilable(fitted: Answer) -> Answer | Text:
    """The learner's bare function, which is what Numba needs, if it is still right compiled."""
    import numba

    python = inspect.unwrap(fitted)
    try:
        if any(op.opname == "PUSH_EXC_INFO" for op in dis.get_instructions(python)):
            return NOT_COMPILED  # compiled code raises no IndexError to catch: it reads on
        kernel = numba.njit(fastmath=True)(python)
        trained(kernel.__call__, *SKIPGRAM_KERNEL.cases[0].args)  # compiles, with no time limit
    except Exception:  # Numba's refusals have no common class
        return NOT_COMPILED
    trials = try_cases(SKIPGRAM_KERNEL, kernel.__call__)
    return python if all(trial.passed for trial in trials) else NOT_COMPILED


SKIPGRAM_KERNEL = Exercise(
    skipgram_kernel,
    adapt=_compilable,
    cases=[
        _case(2, [1, 0], [1, 1], [[2], [3]]),
        _case(3, [2, 0, 0, 1], [1, 2, 1, 3], [[3, 4], [5, 3], [4, 6]]),
        _case(4, [0, 2, 1, 2, 0], [2, 1, 1, 2, 1], [[5, 3, 4], [4, 6, 5]]),
    ],
    hints=[
        Text(
            "There are four loops, one inside another: over positions `i`, over neighbours `j`, "
            "over the K + 1 output words, and over the D numbers of a row. The first two are those "
            "of `skipgram_pairs`. Count the pairs as you go.",
            "ループは 4 重です。外側から順に、位置 `i`、周囲の位置 `j`、K + 1 個の出力側の単語、"
            "行の D 個の要素です。最初の 2 つは `skipgram_pairs` と同じです。"
            "ペアの数も数えておきましょう。",
        ),
        Text(
            "`for k in range(K + 1)`: when `k` is 0 the word is `ids[j]` and the label 1; "
            "otherwise the word is `negatives[pairs % R, k - 1]` and the label 0. "
            "`v = W_in[ids[i]]` and `u = W_out[word]` are views: `u[d] -= ...` changes the table.",
            "`for k in range(K + 1)` で、`k` が 0 なら単語は `ids[j]` でラベルは 1、"
            "それ以外なら単語は `negatives[pairs % R, k - 1]` でラベルは 0 です。"
            "`v = W_in[ids[i]]` と `u = W_out[word]` はビューなので、"
            "`u[d] -= ...` で元の重みが書き換わります。",
        ),
        Text(
            "For each pair, clear `dv`. For each word, find `error = p - label`, and for each `d` "
            "do `dv[d] += error * u[d]` and then `u[d] -= alpha * error * v[d]`. "
            "After the last word, `v[d] -= alpha * dv[d]`.",
            "ペアごとに `dv` を 0 に戻します。単語ごとに `error = p - label` を求め、各 `d` で "
            "`dv[d] += error * u[d]`、続いて `u[d] -= alpha * error * v[d]` とします。"
            "最後の単語が済んだら `v[d] -= alpha * dv[d]` です。",
        ),
    ],
    mistakes=[
        Mistake(
            "table-unchanged",
            "One of the tables is just as it was. `v = v - ...` makes a new array, and so does "
            "indexing with a list. Which line writes into the table itself?",
            "重みの少なくとも一方が、まったく変わっていません。`v = v - ...` や、"
            "リストを添字にした取り出しは、新しい配列を作ります。"
            "重みそのものに書き込んでいるのは、コードのどこですか？",
            when=_unchanged,
        ),
        _fault(
            "uphill",
            "Your steps raise the loss. If the error is `p - label`, do you add it or subtract it?",
            "損失が増える向きに進んでいます。誤差が `p - label` なら、足しますか、引きますか？",
        ),
        _fault(
            "dv-not-reset",
            "The first pair is right, but its gradient is applied again with the next. "
            "When should `dv` go back to zero?",
            "最初のペアは正しいのですが、その勾配が次のペアでも使われています。"
            "`dv` はいつ 0 に戻すべきでしょうか？",
        ),
        _fault(
            "u-moved-first",
            "`dv` is built from an output row that has already moved. "
            "Which must come first: adding to `dv`, or changing `u`?",
            "更新したあとの出力側の行から `dv` を求めています。"
            "`dv` への加算と `u` の更新は、どちらが先ですか？",
        ),
        _fault(
            "v-moved-early",
            "The centre moves before all K + 1 words have been scored, so they see different "
            "centres. Where can its gradient wait until the pair is finished?",
            "K + 1 個の単語を調べ終わる前に、中心語のベクトルが動いています。"
            "ペアの処理が終わるまで、勾配をどこにためておけばよいでしょうか？",
        ),
        _fault(
            "centre-paired",
            "Each centre is also trained as its own neighbour. Which `j` should be skipped?",
            "中心語が自分自身ともペアになっています。どの `j` を飛ばすべきでしょうか？",
        ),
        _fault(
            "same-word-skipped",
            "A neighbour is skipped when it is the same word as the centre. "
            "Should you compare the ids, or the positions?",
            "中心語と同じ単語が近くにあると、飛ばしてしまっています。"
            "比べるのは ID でしょうか、位置でしょうか？",
        ),
        _fault(
            "right-edge-short",
            "The window is one word short on the right. Does `range` include its end?",
            "ウィンドウの右側が 1 語足りません。`range` は終わりの値を含みますか？",
        ),
        _fault(
            "window-wraps",
            "The first words are paired with the last ones. What does a negative index mean?",
            "先頭の単語が、末尾の単語とペアになっています。負の添字は何を指しますか？",
        ),
        _fault(
            "one-reach",
            "Every position gets the first one's window. Which entry of `reaches` is position i's?",
            "どの位置にも、先頭と同じウィンドウサイズを使っています。"
            "位置 i の値は `reaches` のどの要素ですか？",
        ),
        _fault(
            "negatives-stuck",
            "Every pair gets the first row of `negatives`. What should move on after each pair?",
            "どのペアにも `negatives` の最初の行を使っています。"
            "ペアを 1 つ終えるたびに、何を進めますか？",
        ),
        _fault(
            "negatives-by-position",
            "All the pairs of one centre get the same row of `negatives`. "
            "Should the row follow the position, or the number of pairs so far?",
            "同じ中心語のペアすべてに、`negatives` の同じ行を使っています。"
            "行を決めるのは位置でしょうか、それまでのペアの数でしょうか？",
        ),
        _fault(
            "negatives-run-out",
            "There are more pairs than rows of `negatives`, and you read past the last. "
            "Which operator starts again from row 0?",
            "ペアの数が `negatives` の行数より多いため、最後の行を越えてしまいました。"
            "0 行目に戻るには、どの演算子を使いますか？",
        ),
        _fault(
            "loss-summed",
            "The tables are right, but the loss is the total. What should it be divided by?",
            "重みは正しいのですが、損失が合計のままです。何で割ればよいでしょうか？",
        ),
        _fault(
            "loss-per-row",
            "The tables are right, but the loss is K + 1 times too small. "
            "Are you counting pairs, or scores?",
            "重みは正しいのですが、損失が 1 / (K + 1) 倍になっています。"
            "数えているのはペアですか、スコアですか？",
        ),
    ],
)


def _turns(h: np.ndarray, W_tree: np.ndarray, nodes: np.ndarray, bits: np.ndarray) -> np.ndarray:
    return expit((2 * bits - 1) * (W_tree[nodes] @ h))


TREE_PROBABILITY = Exercise(
    tree_probability,
    cases=[
        Case(numbers(3), numbers(4, 3, start=3), np.array([3, 1]), np.array([1, 0])),
        Case(numbers(2, start=5), numbers(3, 2, start=9), np.array([2]), np.array([0])),
        Case(numbers(4, start=8), numbers(6, 4, start=2), np.array([5, 0, 3]), np.array([1, 1, 0])),
    ],
    hints=[
        Text(
            "`W_tree[nodes] @ h` gives a score for each node on the path, and its sigmoid is the "
            "probability of turn 1 there.",
            "`W_tree[nodes] @ h` で経路上の各ノードのスコアが求まります。"
            "そのシグモイドが、そこで 1 の枝に進む確率です。",
        ),
        Text(
            "Take `p` where the bit is 1 and `1 - p` where it is 0, and multiply them all.",
            "ビットが 1 なら `p`、0 なら `1 - p` を選び、すべて掛け合わせます。",
        ),
    ],
    mistakes=[
        Mistake(
            "bits-ignored",
            "You take turn 1 at every node. What is the probability of turn 0?",
            "どのノードでも 1 の枝に進んでいます。0 の枝に進む確率はいくつでしょうか？",
            like=lambda h, W, nodes, bits: _turns(h, W, nodes, np.ones_like(bits)).prod(),
        ),
        Mistake(
            "turns-swapped",
            "You take the other branch at every node. Which turn has the probability σ(score)?",
            "どのノードでも反対の枝に進んでいます。確率が σ(スコア) なのは、どちらの枝ですか？",
            like=lambda h, W, nodes, bits: _turns(h, W, nodes, 1 - bits).prod(),
        ),
        Mistake(
            "turns-added",
            "You add or average the turns' probabilities. To reach the word, every turn must go "
            "its way: how do such probabilities combine?",
            "各分岐の確率を足すか、平均しています。単語に着くには、すべての分岐で正しい枝に"
            "進む必要があります。その確率はどう求めますか？",
            like=[lambda *args: _turns(*args).sum(), lambda *args: _turns(*args).mean()],
        ),
        Mistake(
            "log-returned",
            "This is the log of the probability, or its loss. What undoes a log?",
            "確率の対数か、損失を返しています。対数を元に戻すにはどうしますか？",
            like=[
                lambda *args: np.log(_turns(*args)).sum(),
                lambda *args: -np.log(_turns(*args)).sum(),
            ],
        ),
        Mistake(
            "nodes-ignored",
            "You use the first rows of `W_tree`, whatever the path. Which argument names the rows?",
            "経路に関係なく、`W_tree` の先頭の行を使っています。使う行を示す引数はどれですか？",
            like=lambda h, W, nodes, bits: _turns(h, W, np.arange(len(nodes)), bits).prod(),
        ),
    ],
)
