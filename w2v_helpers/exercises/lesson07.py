"""Lesson 07: Skip-gram's pairs, subsampling, the model and its loss."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.linalg import vecdot

from ..language import Text
from ..models import SkipGram, negative_sampling_loss
from ..sampling import keep_probability
from ..training import skipgram_loss
from ..windows import skipgram_pairs
from .adapting import TOO_SLOW, if_fast_enough
from .crashes import past_the_end
from .declaring import Answer, Case, Exercise, Flaw, Mistake, Parts
from .fitting import operations, scalar_loss, still_right, trainable, vectorised
from .modules import batch_loss, no_bias, plant, planted, rows, table_gradients, tables_of
from .recurring import SKIPPING_ENDS, Span, inside
from .running import split
from .samples import numbers


def _sorted_pairs(result: Any) -> Any:
    return np.stack(result)[:, np.lexsort(result[::-1])] if result[0].ndim == 1 else result


def _pairing(*spans: Span, centre: bool = False) -> list[Answer]:
    """Wrong solutions that pair position i with `span(i, window, length)`."""

    def pairs(span: Span, corpus: np.ndarray, window_size: int = 1) -> Any:
        n = len(corpus)
        places = [(i, j) for i in range(n) for j in span(i, window_size, n) if j != i or centre]
        return corpus[np.array(places, dtype=int).reshape(-1, 2).T]

    return [partial(pairs, span) for span in spans]


def _kept(keep: Callable[[Any], Any]) -> Answer:
    return lambda *args: np.array(keep(list(zip(*skipgram_pairs(*args), strict=True)))).T


def _linear_time(answer: Answer) -> Answer | Text:
    """Plain loops take a tenth of the time limit here, and quadratic ones a hundred times it."""
    return if_fast_enough(answer, np.arange(50_000), 3)


SKIPGRAM_PAIRS = Exercise(
    skipgram_pairs,
    returns=("centers", "contexts"),
    tidy=_sorted_pairs,
    adapt=_linear_time,
    cases=[
        Case(np.array([5, 6, 7]), 1),
        Case(np.array([3, 0, 4, 1])),
        Case(np.array([0, 1, 1, 2, 3, 0, 4]), 2),
        Case(np.array([4, 2, 0, 1, 3, 2, 5, 6]), 3),
        Case(np.array([2, 1, 0]), 5),
    ],
    hints=[
        Text(
            "Each position is a centre in turn, and makes one pair with each of its neighbours.",
            "各位置を順に中心とし、周りの単語 1 つごとにペアを 1 つ作ります。",
        ),
        Text(
            "The neighbours of `i` are `range(max(0, i - window_size), min(len(corpus), "
            "i + window_size + 1))`, without `i`.",
            "`i` の周りの位置は、`range(max(0, i - window_size), min(len(corpus), "
            "i + window_size + 1))` から `i` を除いたものです。",
        ),
        Text(
            "Append `corpus[i]` to one list and `corpus[j]` to another, and return them as arrays.",
            "`corpus[i]` と `corpus[j]` を別々のリストに追加し、配列にして返します。",
        ),
    ],
    mistakes=[
        Mistake(
            "right-edge-short",
            "The farthest neighbour is missed. Does `range`, or a slice, include its end?",
            "いちばん遠い単語とのペアが抜けています。`range` やスライスは終わりの値を含みますか？",
            like=_pairing(
                lambda i, w, n: range(max(0, i - w), min(n, i + w)),
                lambda i, w, n: inside(i, w - 1, n),
            ),
        ),
        Mistake(
            "window-wraps",
            "The first words are paired with the last. What does a negative index do?",
            "先頭の単語と末尾の単語がペアになっています。負の添字は何を指しますか？",
            like=_pairing(
                lambda i, w, n: range(i - w, min(n, i + w + 1)),
                lambda i, w, n: [j % n for j in range(i - w, i + w + 1)],
            ),
        ),
        Mistake(
            "centre-paired",
            "Every word is paired with itself. Is a position its own neighbour?",
            "どの単語も、自分自身とペアになっています。中心の位置を除いていますか？",
            like=_pairing(inside, centre=True),
        ),
        Mistake(
            "same-word-skipped",
            "Pairs of two copies of one word are missing. Do you skip the same position, or word?",
            "同じ単語どうしのペアが抜けています。"
            "飛ばしているのは「同じ位置」と「同じ単語」のどちらですか？",
            like=_kept(lambda pairs: [(a, b) for a, b in pairs if a != b]),
        ),
        Mistake(
            "repeats-dropped",
            "Each pair appears only once. Should a pair that is common count for more?",
            "同じペアが 1 回ずつしかありません。何度も現れるペアは、何回学習するべきでしょうか？",
            like=_kept(lambda pairs: list(Counter(pairs))),
        ),
        Mistake(
            "one-side-only",
            "You have (a, b) but not (b, a). Does your window reach both ways?",
            "(a, b) はあるのに (b, a) がありません。ウィンドウは左右両方に広がっていますか？",
            like=_pairing(
                lambda i, w, n: range(i, min(n, i + w + 1)),
                lambda i, w, n: range(max(0, i - w), i),
            ),
        ),
        Mistake(
            "ends-skipped",
            "Pairs near the ends of the text are missing. Here a window is cut short, not dropped: "
            "is every position both a centre and a neighbour?",
            "テキストの端のペアが抜けています。ここでは、はみ出すウィンドウは捨てずに短くします。"
            "すべての位置が、中心にも周りの単語にもなっていますか？",
            like=_pairing(*SKIPPING_ENDS),
        ),
        Mistake(
            "window-hard-coded",
            "Your pairs are right for a window of 1, but do not grow. Where is `window_size` used?",
            "ウィンドウが 1 なら正しいのですが、広げてもペアが増えません。"
            "`window_size` はどこで使いますか？",
            like=_pairing(lambda i, w, n: inside(i, 1, n)),
        ),
        Mistake(
            "window-edge-only",
            "Only words exactly `window_size` away are paired. What about the nearer ones?",
            "ちょうど `window_size` だけ離れた単語としかペアになっていません。もっと近い単語は？",
            like=_pairing(lambda i, w, n: [j for j in (i - w, i + w) if 0 <= j < n]),
        ),
        Mistake(
            "ends-repeated",
            "A position beyond an end is replaced by the end itself. Should it make a pair at all?",
            "端からはみ出した位置を、端の単語で置き換えています。"
            "そもそもペアを作るべきでしょうか？",
            like=[
                *_pairing(lambda i, w, n: np.arange(i - w, i + w + 1).clip(0, n - 1)),
                *_pairing(
                    lambda i, w, n: np.delete(np.arange(i - w, i + w + 1), w).clip(0, n - 1),
                    centre=True,
                ),
            ],
        ),
        Mistake(
            "positions-as-ids",
            "Your pairs hold positions in the text. Which word stands at position `j`?",
            "ペアに、単語 ID ではなく文中の位置が入っています。位置 `j` にある単語は何ですか？",
            like=[
                lambda corpus, w=1: skipgram_pairs(np.arange(len(corpus)), w),
                lambda corpus, w=1: (
                    skipgram_pairs(np.arange(len(corpus)), w)[0],
                    skipgram_pairs(corpus, w)[1],
                ),
                lambda corpus, w=1: (
                    skipgram_pairs(corpus, w)[0],
                    skipgram_pairs(np.arange(len(corpus)), w)[1],
                ),
            ],
        ),
        Mistake(
            "counted-twice",
            "Every pair is there twice. "
            "If each position is a centre, do you need to add both ways?",
            "どのペアも 2 回ずつあります。"
            "すべての位置を中心にするなら、逆向きのペアも追加する必要はありますか？",
            like=_kept(lambda pairs: pairs * 2),
        ),
        Mistake(
            "centre-not-repeated",
            "You have one centre for each position. "
            "How often should a word with two neighbours appear?",
            "中心語が、位置ごとに 1 つしかありません。"
            "周りに 2 語ある単語は、何回現れるはずですか？",
            when=lambda t: t.got.tolist() == t.case.args[0].tolist(),
        ),
        Mistake(
            "right-end-overrun",
            "The window runs past the end of the corpus. What is the last position that exists, "
            "and what keeps a neighbour within it?",
            "ウィンドウがコーパスの末尾を越えています。存在する最後の位置はどこですか？ "
            "周りの単語をその範囲に収めていますか？",
            when=past_the_end,
        ),
    ],
)


BOTH_ZERO = Mistake(
    "both-tables-zero",
    "Both tables start at zero. Each one's gradient is then zero too, and the loss stays at "
    "(K + 1) ln 2 for ever. Which table must start at random?",
    "両方の重みが 0 から始まっています。これでは勾配も 0 で、損失は (K + 1) ln 2 のまま動きません。"
    "乱数で初期化するのは、どちらの重みですか？",
)
STARTS_SWAPPED = Mistake(
    "starts-swapped",
    "The table in which you look up the centres starts at zero, and the other at random. "
    "Which is the input table?",
    "中心語を取り出す重みが 0 から、もう一方が乱数から始まっています。入力側の重みはどちらですか？",
)
INPUT_START = Mistake(
    "input-start-wrong",
    "Your input table starts between {low:.2f} and {high:.2f}, and should be spread evenly from "
    "-1/D to 1/D. Which bounds do you give, and does the call change the table in place?",
    "入力側の重みの初期値が {low:.2f} から {high:.2f} の範囲です。正しくは -1/D から 1/D の一様分布"
    "です。範囲には何を指定しましたか？ その呼び出しは、重みそのものを書き換えていますか？",
)
OUTPUT_START = Mistake(
    "output-start-wrong",
    "Your output table does not start at zero. What does a layer hold if you leave it alone?",
    "出力側の重みが 0 から始まっていません。何もしないと、層の重みには何が入っていますか？",
)


def _start(answer: Answer, vocab_size: int, embedding_size: int) -> Parts:
    model = answer(vocab_size, embedding_size)
    W_in, W_out = (rows(model, table) for table in tables_of(model, vocab_size, embedding_size))
    no_bias(model)
    if not W_in.any():
        raise Flaw(STARTS_SWAPPED if W_out.any() else BOTH_ZERO)
    low, high = W_in.min().item(), W_in.max().item()
    if not all(0.9 < bound * embedding_size < 1.0001 for bound in (-low, high)):
        raise Flaw(INPUT_START.filled(low=low, high=high))
    if W_out.any():
        raise Flaw(OUTPUT_START)
    return {}


def _scores(
    answer: Answer,
    W_in: np.ndarray,
    W_out: np.ndarray,
    centers: np.ndarray,
    contexts: np.ndarray,
    negatives: np.ndarray,
    backwards: bool = False,
) -> Parts:
    model = answer(*W_in.shape)
    tables = plant(model, W_in, W_out)
    result = model(*map(torch.tensor, (centers, contexts, negatives)))
    scores = split(result, ("positive_scores", "negative_scores"))
    return table_gradients(model, tables, list(scores.values())) if backwards else scores


def _models(*forwards: Callable[..., Any]) -> list[Answer]:
    """Wrong models. v and u hold each table's rows for the ids c, o and n."""

    def model_class(scores: Callable[..., Any]) -> Answer:
        class Wrong(SkipGram):
            def forward(self, centers: Tensor, contexts: Tensor, negatives: Tensor) -> Any:
                ids = {"c": centers, "o": contexts, "n": negatives}
                v, u = ({k: W(i) for k, i in ids.items()} for W in (self.W_in, self.W_out))
                return scores(v, u)

        return Wrong

    return [model_class(forward) for forward in forwards]


def _dots(centre: Tensor, context: Tensor, noise: Tensor) -> tuple[Tensor, Tensor]:
    return vecdot(centre, context), centre @ noise.mT


def _then(*changes: Callable[[Tensor, Tensor], Any]) -> list[Answer]:
    """Wrong models that change the right scores."""
    return _models(*(lambda v, u, f=f: f(*_dots(v["c"], u["o"], u["n"])) for f in changes))


def _without_loops(model_class: Any) -> Answer | Text:
    """Loops over the groups or the pairs become one call on all of them."""

    def count(G: int = 2, P: int = 2, D: int = 2) -> int:
        ids = torch.zeros(G, P, dtype=torch.long)
        return operations(model_class(3, D), ids, ids, torch.zeros(G, 2, dtype=torch.long))

    by_group, by_pair, looped = count(G=3) > count(), count(P=3) > count(), model_class.forward
    if count(D=4) > count():
        return TOO_SLOW
    if not (by_group or by_pair):
        return trainable(model_class)

    def forward(self: nn.Module, centers: Tensor, contexts: Tensor, negatives: Tensor) -> Any:
        def alone(center: Tensor, context: Tensor, noise: Tensor) -> Any:
            scores = looped(self, center.reshape(1, -1), context.reshape(1, -1), noise[None])
            return scores[0].reshape(center.shape), scores[1].reshape(*center.shape, -1)

        axes = [0, (0, 0, None)] if by_pair else [0]
        return vectorised(alone, *axes)(centers, contexts, negatives)

    model_class.forward = forward
    return trainable(model_class) if still_right(SKIP_GRAM, model_class) else TOO_SLOW


def _ids(G: int, P: int, K: int, V: int) -> list[np.ndarray]:
    n = np.arange(G * P).reshape(G, P)
    return [n % V, (2 * n + 1) % V, (3 * np.arange(G * K).reshape(G, K) + 2) % V]


def _case(G: int, P: int, K: int, V: int, D: int, run: Any = _scores) -> Case:
    about = Text(
        "your model's tables were set to `W_in` and `W_out`, and it was called on these ids.",
        "モデルの重みを `W_in` と `W_out` に置き換えて、これらの ID を渡しました。",
    )
    return Case(numbers(V, D), numbers(V, D, start=30), *_ids(G, P, K, V), run=run, about=about)


NEW = Text("a new model of these sizes was built.", "この大きさのモデルを新しく作りました。")

SKIP_GRAM = Exercise(
    SkipGram,
    adapt=_without_loops,
    cases=[
        _case(G=1, P=2, K=3, V=5, D=4),
        _case(G=2, P=3, K=5, V=7, D=4),
        _case(G=2, P=2, K=2, V=5, D=2),  # all alike, so that a wrong axis gives numbers
        _case(G=2, P=1, K=1, V=5, D=3),
        _case(G=3, P=2, K=4, V=7, D=5, run=partial(_scores, backwards=True)),
        Case(100, 4, run=_start, about=NEW),
        Case(50, 10, run=_start, about=NEW),
    ],
    hints=[
        Text(
            "Make two `nn.Embedding`s, and set them with `nn.init.uniform_` and `nn.init.zeros_`. "
            "Centres come from the input table; contexts and negatives from the output table.",
            "`nn.Embedding` を 2 つ作り、`nn.init.uniform_` と `nn.init.zeros_` で初期化します。"
            "中心語は入力側から、コンテキストと負例は出力側から取り出します。",
        ),
        Text(
            "The look-ups have the shapes (G, P, D), (G, P, D) and (G, K, D). "
            "For the positive scores, multiply the first two and sum over D.",
            "取り出したベクトルの形状は (G, P, D)、(G, P, D)、(G, K, D) です。"
            "正例のスコアは、最初の 2 つを掛けて D について合計します。",
        ),
        Text(
            "`@` multiplies group by group: (G, P, D) @ (G, D, K) is (G, P, K). "
            "`.transpose(1, 2)` turns the negatives round.",
            "`@` はグループごとの行列積で、(G, P, D) @ (G, D, K) は (G, P, K) になります。"
            "負例の側は `.transpose(1, 2)` で向きを変えます。",
        ),
    ],
    mistakes=[
        Mistake(
            "negatives-from-input",
            "Your positive scores are right, but the negatives are looked up in the input table. "
            "A negative stands in for a context word: which table holds those?",
            "正例のスコアは正しいのですが、負例を入力側の重みから取り出しています。"
            "負例はコンテキストの単語の代役です。どちらの重みから取り出しますか？",
            like=_models(lambda v, u: _dots(v["c"], u["o"], v["n"])),
        ),
        Mistake(
            "contexts-from-input",
            "Centres and contexts are looked up in the same table. Which table belongs to which?",
            "中心語とコンテキストを、同じ重みから取り出しています。"
            "それぞれ、どちらの重みを使いますか？",
            like=_models(
                lambda v, u: _dots(v["c"], v["o"], u["n"]),
                lambda v, u: _dots(v["c"], v["o"], v["n"]),
                lambda v, u: _dots(u["c"], u["o"], u["n"]),
            ),
        ),
        Mistake(
            "negatives-against-context",
            "Your negative scores change with the context word, and not with the centre. "
            "Which word is each negative paired with?",
            "負例のスコアが、中心語ではなくコンテキストによって変わっています。"
            "負例と組にするのは、どちらの単語ですか？",
            like=_models(
                lambda v, u: (vecdot(v["c"], u["o"]), u["o"] @ u["n"].mT),
                lambda v, u: (vecdot(v["c"], u["o"]), v["o"] @ u["n"].mT),
            ),
        ),
        Mistake(
            "sigmoid-in-forward",
            "Your scores have been through a sigmoid, which the loss applies itself. "
            "What should `forward` return?",
            "スコアがシグモイドを通っています。シグモイドは損失の側でかけます。"
            "`forward` が返すものは何でしたか？",
            like=_then(
                lambda p, n: (p.sigmoid(), n.sigmoid()),
                lambda p, n: (p.sigmoid(), (-n).sigmoid()),
                lambda p, n: (F.logsigmoid(p), F.logsigmoid(-n)),
            ),
        ),
        Mistake(
            "negatives-negated",
            "Your negative scores have their signs flipped. Does the loss not do that itself?",
            "負例のスコアの符号が逆です。符号の反転は、損失の側で行うのではありませんか？",
            like=_then(lambda p, n: (p, -n)),
        ),
        Mistake(
            "dot-wrong-axis",
            "Your positive scores are not summed over the dimensions. Which axis has length D?",
            "正例のスコアが、次元の軸で合計されていません。長さが D の軸はどれですか？",
            like=_models(
                lambda v, u: ((v["c"] * u["o"]).sum(1), v["c"] @ u["n"].mT),
                lambda v, u: (v["c"] * u["o"], v["c"] @ u["n"].mT),
            ),
        ),
        Mistake(
            "dot-averaged",
            "Your scores are D times too small. Does a dot product take a mean, or a sum?",
            "スコアが D 分の 1 になっています。内積は、平均と合計のどちらですか？",
            like=_models(
                lambda v, u: ((v["c"] * u["o"]).mean(-1), v["c"] @ u["n"].mT),
                lambda v, u: _dots(v["c"] / v["c"].shape[-1], u["o"], u["n"]),
            ),
        ),
        Mistake(
            "all-pairs-scored",
            "Every centre is scored against every context of its group. How many belong to it?",
            "各中心語を、同じグループのすべてのコンテキストと組にしています。"
            "相手はいくつのはずですか？",
            like=_models(
                lambda v, u: (v["c"] @ u["o"].mT, v["c"] @ u["n"].mT),
                lambda v, u: ((v["c"] @ u["o"].mT).sum(-1), v["c"] @ u["n"].mT),
            ),
        ),
        Mistake(
            "negatives-reshaped",
            "The negatives' vectors are scrambled. Does `view` or `reshape` exchange two axes?",
            "負例のベクトルの成分が混ざっています。"
            "`view` や `reshape` で軸は入れ替わるでしょうか？",
            like=_models(
                lambda v, u: (vecdot(v["c"], u["o"]), v["c"] @ u["n"].reshape(u["n"].mT.shape))
            ),
        ),
        Mistake(
            "negatives-summed",
            "Your negative scores have lost the axis K. Where are the negatives added up?",
            "負例のスコアから K の軸が消えています。負例について合計するのは、どこの役目でしたか？",
            like=_then(lambda p, n: (p, n.sum(-1)), lambda p, n: (p, n.mean(-1))),
        ),
        Mistake(
            "transpose-missing",
            "The centres and the negatives are multiplied along the wrong axes. For (G, P, "
            "D) to give (G, P, K), what shape must come after the `@`?",
            "中心語と負例を、違う軸どうしで掛けています。(G, P, D) から (G, P, "
            "K) を得るには、`@` の右側はどんな形状ですか？",
            like=_models(
                lambda v, u: (vecdot(v["c"], u["o"]), v["c"] @ u["n"]),
                lambda v, u: (vecdot(v["c"], u["o"]), v["c"] @ u["n"].permute(2, 1, 0)),
            ),
        ),
    ],
)


def _keeping(*formulas: Callable[..., Any]) -> list[Answer]:
    """Wrong solutions, each a formula of the frequencies, the threshold and the counts."""
    return [lambda c, t=1e-3, f=f: f(c / c.sum(), t, c) for f in formulas]


KEEP_PROBABILITY = Exercise(
    keep_probability,
    cases=[
        Case(np.array([64, 35, 1]), 0.04),
        Case(np.array([40, 1000, 10, 3, 8947])),
        Case(np.array([7, 2, 20, 11]), 0.1),
    ],
    hints=[
        Text(
            "A word's frequency is its count divided by the total of all counts.",
            "単語の相対頻度は、その回数をすべての回数の合計で割ったものです。",
        ),
        Text(
            "Take `np.sqrt(threshold / frequency)`. `np.minimum` caps each entry at 1.",
            "`np.sqrt(threshold / frequency)` を求め、`np.minimum` で各成分を 1 以下にします。",
        ),
    ],
    mistakes=[
        Mistake(
            "discard-returned",
            "Frequent words get the highest values: this is the chance of dropping a word. "
            "Which chance does the exercise ask for?",
            "頻出する単語ほど値が大きくなっています。これは「捨てる確率」です。"
            "この演習で求めるのは、どちらの確率でしたか？",
            like=_keeping(
                lambda f, t, c: 1 - np.sqrt(t / f).clip(max=1), lambda f, t, c: 1 - np.sqrt(t / f)
            ),
        ),
        Mistake(
            "not-capped",
            "Frequent words are right, but rare ones get more than 1. "
            "How large can a probability be?",
            "頻出する単語は正しいのですが、まれな単語が 1 を超えています。"
            "確率の上限はいくつですか？",
            like=_keeping(lambda f, t, c: np.sqrt(t / f)),
        ),
        Mistake(
            "capped-wrong-way",
            "No value is below 1. Is 1 the most that a probability can be, or the least?",
            "1 より小さい値がありません。1 は確率の上限と下限のどちらですか？",
            like=_keeping(lambda f, t, c: np.sqrt(t / f).clip(min=1)),
        ),
        Mistake(
            "wrong-frequency-base",
            "Your frequencies are not shares of the whole text. What must a count be divided by?",
            "頻度が、テキスト全体に占める割合になっていません。回数は何で割りますか？",
            like=_keeping(
                lambda f, t, c: np.sqrt(t / c).clip(max=1),
                lambda f, t, c: np.sqrt(t / c * len(c)).clip(max=1),
                lambda f, t, c: np.sqrt(t / c * c.max()).clip(max=1),
                lambda f, t, c: np.sqrt(t / c * c.mean()).clip(max=1),
                lambda f, t, c: np.sqrt(t / c / c.sum()).clip(max=1),
            ),
        ),
        Mistake(
            "c-formula",
            "This is sqrt(t/f) + t/f, which the original C code and gensim use. It is a real "
            "variant, but the exercise asks for the paper's. Which term is extra?",
            "これは sqrt(t/f) + t/f で、オリジナルの C 実装や gensim が使う式です。"
            "実在する方式ですが、この演習では論文の式を使います。余分な項はどれですか？",
            like=_keeping(lambda f, t, c: (np.sqrt(t / f) + t / f).clip(max=1)),
        ),
        Mistake(
            "root-missing",
            "The square root is missing, or covers only part of the ratio. What stands under it?",
            "平方根がないか、比の一部にしかかかっていません。根号の中に入るのは何ですか？",
            like=_keeping(
                lambda f, t, c: (t / f).clip(max=1),
                lambda f, t, c: (t / f / 2).clip(max=1),
                lambda f, t, c: (t**0.5 / f).clip(max=1),
                lambda f, t, c: (t / f**0.5).clip(max=1),
                lambda f, t, c: (t / f).clip(max=1) ** 2,
            ),
        ),
        Mistake(
            "ratio-inverted",
            "You keep the frequent words and drop the rare. "
            "Which goes on top, threshold or frequency?",
            "頻出する単語を残し、まれな単語を捨てています。分子は、しきい値と頻度のどちらですか？",
            like=_keeping(lambda f, t, c: np.sqrt(f / t).clip(max=1)),
        ),
        Mistake(
            "threshold-hard-coded",
            "Your result does not change with the threshold. Where is `threshold` used?",
            "しきい値を変えても結果が変わりません。`threshold` はどこで使いますか？",
            like=[
                lambda c, t=0, fixed=fixed: keep_probability(c, fixed)
                for fixed in (1e-3, 0.04, 1e-5)
            ],
        ),
        Mistake(
            "normalised",
            "Your values sum to 1. Is each word kept or dropped on its own, or is one word chosen?",
            "値の合計が 1 になっています。"
            "残すかどうかを単語ごとに決めるとき、確率の合計を 1 にする必要はありますか？",
            like=lambda *args: keep_probability(*args) / keep_probability(*args).sum(),
        ),
        Mistake(
            "scalar-minimum",
            "Python's `min` and `np.min` give one number. "
            "Which function caps each entry separately?",
            "`min` や `np.min` は 1 つの数を返します。成分ごとに上限を付ける関数は何でしたか？",
            like=_keeping(
                lambda f, t, c: min(1, np.sqrt(t / f)),
                lambda f, t, c: np.min(1, np.sqrt(t / f)),
                lambda f, t, c: np.sqrt(t / f).min(),
            ),
        ),
    ],
)


def _batch(
    answer: Answer, centers: np.ndarray, contexts: np.ndarray, negatives: np.ndarray
) -> Parts:
    model = planted(SkipGram)
    return batch_loss(answer, model, centers, contexts, negatives, backwards=len(centers) > 2)


def _losses(*changes: Callable[[Tensor, Tensor], Tensor]) -> list[Answer]:
    return [lambda model, *ids, f=f: f(*model(*ids)) for f in changes]


def _whole_batches(answer: Answer) -> Answer | Text:
    batches = [map(torch.tensor, _ids(n, n, 2, 5)) for n in (2, 3)]
    counts = {operations(answer, planted(SkipGram), *batch) for batch in batches}
    return scalar_loss(answer) if len(counts) == 1 else TOO_SLOW


BATCH = Text(
    "the loss of a small Skip-gram on this batch.",
    "このバッチで、小さな Skip-gram の損失を求めました。",
)

SKIPGRAM_LOSS = Exercise(
    skipgram_loss,
    adapt=_whole_batches,
    cases=[
        Case(*_ids(*sizes, 5), run=_batch, about=BATCH)
        for sizes in [(1, 1, 2), (2, 3, 4), (3, 2, 4)]
    ],
    hints=[
        Text(
            "Noise is hard to tell from real pairs, "
            "so a loss near 0 means that the task has become "
            "too easy. What is the model being asked to say about the negatives?",
            "負例と本物のペアは簡単には見分けられません。"
            "損失がほぼ 0 なら、問題が易しくなりすぎています。"
            "モデルは負例について、何と答えるよう求められているでしょうか？",
        ),
        Text(
            'Read `solution("negative_sampling_loss")`. '
            "How many times is a negative's sign flipped in all?",
            '`solution("negative_sampling_loss")` を読みます。負例の符号は何回反転しますか？',
        ),
        Text(
            "The loss flips the negatives' sign itself. Pass it both scores as they are.",
            "負例の符号は損失の側で反転します。どちらのスコアも、そのまま渡しましょう。",
        ),
    ],
    mistakes=[
        Mistake(  # the planted bug: give the symptom, not the cause
            "negatives-negated",
            "This loss can be brought to 0 by making every score large, "
            "true pairs and noise alike. "
            "Follow a noise word's score all the way to the loss: which way is it being pushed?",
            "この損失は、正例も負例も区別せず、すべてのスコアを大きくするだけで 0 になります。"
            "負例のスコアを損失までたどってみてください。どちら向きに動かされていますか？",
            like=_losses(lambda p, n: negative_sampling_loss(p, -n)),
        ),
        Mistake(
            "positives-negated",
            "Now the true pairs' scores are pushed down. "
            "Which scores need changing before the loss?",
            "今度は正例のスコアが下げられています。"
            "損失に渡す前に、変換が必要なスコアはありますか？",
            like=_losses(
                lambda p, n: negative_sampling_loss(-p, n),
                lambda p, n: negative_sampling_loss(-p, -n),
            ),
        ),
        Mistake(
            "loss-negated",
            "Your loss is negative, and has no floor. Was the sign of the whole loss at fault?",
            "損失が負になり、いくらでも下がります。問題があったのは、損失全体の符号でしょうか？",
            like=_losses(
                lambda p, n: -negative_sampling_loss(p, -n),
                lambda p, n: -negative_sampling_loss(p, n),
            ),
        ),
        Mistake(
            "sigmoid-twice",
            "The sigmoid is applied twice. "
            "Does `negative_sampling_loss` take scores or probabilities?",
            "シグモイドが 2 回かかっています。"
            "`negative_sampling_loss` に渡すのは、スコアと確率のどちらですか？",
            like=_losses(
                lambda p, n: negative_sampling_loss(p.sigmoid(), n.sigmoid()),
                lambda p, n: negative_sampling_loss(p.sigmoid(), (-n).sigmoid()),
            ),
        ),
        Mistake(
            "negatives-averaged",
            "The signs are right now, but the negatives count 1/K as much as they should. "
            "Over K, is it a sum or a mean?",
            "符号は正しくなりましたが、負例の損失が K 分の 1 になっています。"
            "K 個の負例については、和と平均のどちらを取りますか？",
            like=_losses(lambda p, n: -p.sigmoid().log().mean() - (-n).sigmoid().log().mean()),
        ),
        Mistake(
            "roles-swapped",
            "Centres and contexts have changed places. In which order does the model take them?",
            "中心語とコンテキストが入れ替わっています。モデルは、どの順で受け取りますか？",
            like=[
                lambda model, c, o, n: skipgram_loss(model, o, c, n),
                lambda model, c, o, n: negative_sampling_loss(
                    model(o, c, n)[0], -model(o, c, n)[1]
                ),
            ],
        ),
        Mistake(
            "scores-swapped",
            "The two kinds of score have changed places. Which does the loss take first?",
            "2 種類のスコアが入れ替わっています。損失が最初に受け取るのはどちらですか？",
            like=_losses(
                lambda p, n: negative_sampling_loss(n, p),
                lambda p, n: negative_sampling_loss(-n, p),
            ),
        ),
        Mistake(
            "negatives-changed",
            "The negatives' scores are still altered on their way to the loss. "
            "Do they need changing at all?",
            "負例のスコアを、損失に渡す前にまだ変換しています。そもそも変換は必要でしょうか？",
            like=_losses(
                lambda p, n: negative_sampling_loss(p, n.abs()),
                lambda p, n: negative_sampling_loss(p, -n.abs()),
                lambda p, n: negative_sampling_loss(p, 1 - n),
            ),
        ),
    ],
)
