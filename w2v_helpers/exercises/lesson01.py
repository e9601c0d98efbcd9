"""Lesson 01: tokens, ids, one-hot vectors and counts."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.linalg import norm

from ..counting import cooccurrence, cosine_similarity
from ..language import Text
from ..text import one_hot, preprocess, tokenize
from .crashes import past_the_end
from .declaring import Case, Exercise, Mistake, Trial
from .recurring import SKIPPING_ENDS, Span, inside
from .values import same


def _words(trial: Trial) -> list[str]:
    return list(trial.actual["word_to_id"])


def _ids(trial: Trial) -> list[int]:
    return sorted(map(int, trial.actual["word_to_id"].values()))


def _tokens(trial: Trial) -> list[str]:
    return tokenize(trial.case.args[0])


def _only_wrong(part: str) -> Callable[[Trial], bool]:
    return lambda t: all(same(t.actual[p], t.expected[p]) == (p != part) for p in t.expected)


def _reassigning(text: str) -> Any:
    word_to_id: dict[str, int] = {}
    for word in tokenize(text):
        word_to_id[word] = len(word_to_id)
    return word_to_id


def _with_dictionary(result: Any) -> Any:
    corpus, word_to_id, id_to_word = result
    return (
        corpus,
        word_to_id,
        dict(enumerate(id_to_word)) if type(id_to_word) is list else id_to_word,
    )


PREPROCESS = Exercise(
    preprocess,
    returns=("corpus", "word_to_id", "id_to_word"),
    tidy=_with_dictionary,
    cases=[
        Case("we go we run"),
        Case("You say goodbye and I say hello."),
        Case("The cat, the  dog.\nZoo cat."),
        Case("Well, is it (so)? Yes: it is; so it is!"),
        Case("猫 が 好き 、 犬 も 好き 。"),
    ],
    hints=[
        Text(
            "`tokenize(text)` gives the tokens. Each word needs an id when you first meet it.",
            "トークンは `tokenize(text)` で得られます。単語に初めて出会ったときに ID を付けます。",
        ),
        Text(
            "If a word is not yet in `word_to_id`, the next free id is `len(word_to_id)`.",
            "単語がまだ `word_to_id` になければ、次の ID は `len(word_to_id)` です。",
        ),
        Text(
            "Then turn the dictionary round, and look up every token, repeats too, for `corpus`.",
            "最後に辞書を逆向きにし、"
            "繰り返しも含めたすべてのトークンを ID に直して `corpus` にします。",
        ),
    ],
    mistakes=[
        Mistake(
            "characters-not-words",
            "Your vocabulary holds single characters. What does a loop over a string give you?",
            "語彙が 1 文字ずつになっています。文字列をそのままループに渡すと何が出てきますか？",
            when=lambda t: (
                set(t.case.args[0].lower()) - set(" \n") <= {w.lower() for w in _words(t)}
            ),
        ),
        Mistake(
            "naive-space-split",
            "Some of your tokens are empty, or have punctuation or a line break stuck to them. "
            "Is a space the only thing that ends a word?",
            "空のトークンや、句読点・改行がくっついたトークンがあります。"
            "単語の切れ目は空白だけでしょうか？",
            when=lambda t: any(not re.fullmatch(r"\w+|[^\w\s]", word) for word in _words(t)),
        ),
        Mistake(
            "case-kept",
            "Capital letters survive, so The and the would be different words. "
            "Do you put the text into lower case, and keep the result?",
            "大文字が残っているため、The と the が別の単語になります。"
            "小文字に直し、その結果を受け取って使っていますか？",
            when=lambda t: any(word != word.lower() for word in _words(t)),
        ),
        Mistake(
            "punctuation-dropped",
            "Punctuation is missing from your vocabulary. Here each mark is a token of its own: "
            "where do yours get lost?",
            "語彙から句読点が抜けています。ここでは句読点も 1 つずつトークンにします。"
            "どこで消えているのでしょうか？",
            when=lambda t: (
                (lost := set(_tokens(t)) - set(_words(t))) and not any(map(str.isalnum, lost))
            ),
        ),
        Mistake(
            "ids-from-one",
            "Your ids start at 1, but they will pick rows of a matrix. "
            "Which number is the first row?",
            "ID が 1 から始まっています。ID は行列の行を選ぶのに使います。最初の行は何番ですか？",
            when=lambda t: _ids(t) == list(range(1, len(set(_tokens(t))) + 1)),
        ),
        Mistake(
            "ids-reassigned",
            "A word gets a new id each time it comes back, so two words end up sharing one. "
            "What should happen when a word is already in the dictionary?",
            "同じ単語が現れるたびに ID を付け直しているため、ID が重なります。"
            "すでに辞書にある単語は、どう扱えばよいでしょうか？",
            when=lambda t: (
                {w: int(i) for w, i in t.actual["word_to_id"].items()}
                == _reassigning(t.case.args[0])
            ),
        ),
        Mistake(
            "ids-from-position",
            "Your ids have gaps: they number the positions in the text, not the different words. "
            "How many ids have you handed out when you meet a new word?",
            "ID に欠番があります。単語の種類ではなく、文中の位置に番号を付けているようです。"
            "新しい単語に出会った時点で、付け終えた ID はいくつありますか？",
            when=lambda t: (
                all(_tokens(t)[i] == w for w, i in t.actual["word_to_id"].items())
                and _ids(t)[-1] >= len(_ids(t))
            ),
        ),
        Mistake(
            "ids-out-of-order",
            "Every word has an id, but not in order of first use. "
            "Does a `set`, or sorting, keep the order in which the words appear?",
            "すべての単語に ID は付いていますが、初めて現れた順ではありません。"
            "`set` や並べ替えを通すと、出現順は保たれるでしょうか？",
            when=lambda t: (
                set(_words(t)) == set(_tokens(t))
                and _ids(t) == list(range(len(_ids(t))))
                and not same(t.actual["word_to_id"], t.expected["word_to_id"])
            ),
        ),
        Mistake(
            "corpus-of-words",
            "Your `corpus` holds the words themselves. What should stand in each word's place?",
            "`corpus` に単語がそのまま入っています。各単語の代わりに何を入れるのでしたか？",
            when=lambda t: list(t.got) == _tokens(t),
        ),
        Mistake(
            "corpus-without-repeats",
            "Your `corpus` has each id once, but it should be the whole text. "
            "Do you add an id for every token, or only for new words?",
            "`corpus` に各 ID が 1 回ずつしかありません。`corpus` はテキスト全体を表します。"
            "ID を追加しているのは、すべてのトークンですか？ 新しい単語だけですか？",
            when=lambda t: _only_wrong("corpus")(t) and same(t.got, np.unique(t.wanted)),
        ),
        Mistake(
            "reverse-map-wrong",
            "`corpus` and `word_to_id` are right, but `id_to_word` does not undo them. "
            "What are its keys, and what are its values?",
            "`corpus` と `word_to_id` は正しいのですが、`id_to_word` で単語に戻せません。"
            "そのキーと値は、それぞれ何になるはずですか？",
            when=_only_wrong("id_to_word"),
        ),
        Mistake(
            "corpus-of-positions",
            "Your `corpus` counts 0, 1, 2 and so on. What should a word that comes back be given?",
            "`corpus` が 0, 1, 2, … という通し番号になっています。もう一度現れた単語には、"
            "何を入れますか？",
            when=lambda t: same(t.got, np.arange(len(t.wanted))),
        ),
    ],
)


def _columns_in_every_row(ids: np.ndarray, vocab_size: int) -> np.ndarray:
    return np.isin(np.arange(vocab_size), ids) * np.ones((*ids.shape, 1))


ONE_HOT = Exercise(
    one_hot,
    cases=[
        Case(np.array([2, 0, 2]), 5),
        Case(np.array([1, 3, 0, 1, 2, 3]), 4),
        Case(np.array([[0, 2], [1, 3], [2, 2]]), 5),
        Case(np.array(1), 3),
        Case(np.array([[[3, 0]], [[1, 1]]]), 4),
    ],
    hints=[
        Text(
            "The one-hot vector of id `i` is row `i` of a matrix that you know.",
            "ID `i` の one-hot ベクトルは、よく知られたある行列の `i` 行目です。",
        ),
        Text(
            "`np.eye(n)` is the identity matrix. An array of ids of any shape can index its rows.",
            "`np.eye(n)` は単位行列です。どんな形状の ID 配列でも、添字にすれば行を取り出せます。",
        ),
    ],
    mistakes=[
        Mistake(
            "width-from-data",
            "Your vectors' length depends on the ids that happen to be there. "
            "How long must they be for every word of the vocabulary to have a place?",
            "ベクトルの長さが、渡された ID によって変わっています。"
            "語彙のすべての単語に場所を用意するには、長さはいくつ必要ですか？",
            like=[
                lambda ids, vocab_size: np.eye(ids.max() + 1)[ids],
                lambda ids, vocab_size: np.eye(len(ids))[ids],
            ],
        ),
        Mistake(
            "position-off-by-one",
            "Each 1 is one place away from where it belongs. Which position belongs to id 0?",
            "1 の位置が 1 つずれています。ID 0 に対応するのは何番目の位置ですか？",
            like=[lambda ids, V, by=by: np.roll(np.eye(V), by, axis=1)[ids] for by in (-1, 1)],
        ),
        Mistake(
            "rows-mixed",
            "Every row has the 1s of all the ids. Do you write to one row at a time, and is each "
            "row a vector of its own?",
            "どの行にも、すべての ID の 1 が入っています。1 行ずつ書き込んでいますか？ "
            "各行は別々のベクトルになっていますか？",
            like=_columns_in_every_row,
        ),
        Mistake(
            "one-vector-for-all",
            "All the ids share one vector. How many vectors should come back for three ids?",
            "すべての ID を 1 本のベクトルにまとめています。ID が 3 つなら、ベクトルは何本ですか？",
            like=[
                lambda ids, V: np.isin(np.arange(V), ids),
                lambda ids, V: np.bincount(ids.ravel(), minlength=V),
            ],
        ),
        Mistake(
            "id-as-value",
            "The marked place holds the id itself. What should stand there?",
            "印を付ける位置に、ID そのものが入っています。そこに入れる値は何でしたか？",
            like=lambda ids, V: np.eye(V)[ids] * ids[..., None],
        ),
        Mistake(
            "one-shape-only",
            "Your code is right for some shapes of `ids`, but not for this one. The result "
            "should have the shape of `ids`, with one more axis at the end. "
            "Which line assumes how many axes `ids` has?",
            "正しく動く形状もありますが、この形状の `ids` では合いません。"
            "結果は、`ids` の形状の最後に軸を 1 つ加えた形になるはずです。"
            "`ids` の軸の数を決めつけている行はどれですか？",
            when=lambda t: t.case.args[0].ndim != 1,
        ),
    ],
)

COSINE_SIMILARITY = Exercise(
    cosine_similarity,
    cases=[
        Case(np.array([3.0, 4.0]), np.array([12.0, 5.0])),
        Case(np.array([1.0, -2.0, 2.0]), np.array([-6.0, 2.0, 3.0])),
        Case(np.array([0.3, 0.1, -0.4, 0.2]), np.array([0.5, 0.2, 0.1, 0.6])),
        Case(np.array([1.0, -1.0, 0.0]), np.array([2.0, 0.0, -2.0])),
        Case(np.array([0.0, 0.0]), np.array([1.0, 2.0])),
        Case(np.array([1.0, 2.0]), np.array([0.0, 0.0])),
        Case(np.array([0.0, 0.0]), np.array([0.0, 0.0])),
    ],
    hints=[
        Text(
            "Divide the dot product by the lengths of both vectors.",
            "内積を、2 つのベクトルの長さで割ります。",
        ),
        Text(
            "`x @ y` is the dot product, and `np.linalg.norm(x)` a length. "
            "Before you divide, return 0 if either length is 0.",
            "内積は `x @ y`、長さは `np.linalg.norm(x)` です。"
            "割る前に、どちらかの長さが 0 なら 0 を返します。",
        ),
    ],
    mistakes=[
        Mistake(
            "zero-vector-nan",
            "Your code is right until a vector is all zeros. Its length is then 0: "
            "what does the exercise ask for, if either vector is like that?",
            "すべて 0 のベクトルを渡したときだけ合いません。その長さは 0 です。"
            "どちらか一方でもそうなら、何を返すことになっていましたか？",
            when=lambda t: not all(vector.any() for vector in t.case.args),
        ),
        Mistake(
            "dot-only",
            "This is the dot product, which doubles when a vector doubles. "
            "How can you make it depend on the directions alone?",
            "これは内積そのもので、ベクトルを 2 倍にすると値も 2 倍になります。"
            "向きだけで決まる値にするには、どうすればよいでしょうか？",
            like=lambda x, y: x @ y,
        ),
        Mistake(
            "root-missing",
            "You divide by the squares of the lengths. What is the last step in finding a length?",
            "長さの 2 乗で割っています。長さを求める計算の、最後の一歩は何でしたか？",
            like=lambda x, y: x @ y / (x @ x * (y @ y) or 1),
        ),
        Mistake(
            "brackets-missing",
            "You divide by one length and then multiply by the other. "
            "In what order does Python work out `a / b * c`?",
            "一方の長さで割った後、もう一方の長さを掛けています。"
            "Python は `a / b * c` をどの順で計算しますか？",
            like=[
                lambda x, y: x @ y / (norm(x) or 1) * norm(y),
                lambda x, y: x @ y / (norm(y) or 1) * norm(x),
            ],
        ),
        Mistake(
            "lengths-added",
            "You divide by the sum of the lengths. What should a vector's cosine with itself be?",
            "長さの和で割っています。同じベクトルどうしのコサインは、いくつになるはずですか？",
            like=lambda x, y: x @ y / (norm(x) + norm(y) or 1),
        ),
        Mistake(
            "one-length-only",
            "Only one vector's length is divided out. Are both `x` and `y` in the denominator?",
            "片方のベクトルの長さしか使っていません。分母に `x` と `y` の両方がありますか？",
            like=[
                lambda x, y, i=i, n=n: x @ y / (norm((x, y)[i]) ** n or 1)
                for i in (0, 1)
                for n in (1, 2)
            ],
        ),
        Mistake(
            "wrong-length",
            "What you divide by is not the vectors' lengths. "
            "How long is the arrow (3, 4), by Pythagoras, and what does your code make of it?",
            "割っている値が、ベクトルの長さになっていません。"
            "矢印 (3, 4) の長さは、三平方の定理ではいくつですか？ コードではいくつになりますか？",
            like=[
                lambda x, y, size=size: x @ y / (size(x) * size(y) or 1)
                for size in (len, np.sum, partial(norm, ord=1), lambda v: np.sqrt(v.sum()))
            ],
        ),
        Mistake(
            "not-summed",
            "You get one number for each dimension. `x * y` multiplies them pair by pair: "
            "what does a dot product do next?",
            "次元ごとに値が出ています。`x * y` は成分ごとの積です。内積ではその後どうしますか？",
            like=lambda x, y: x * y / (norm(x) * norm(y) or 1),
        ),
        Mistake(
            "distance-returned",
            "This is the cosine distance, 1 minus the similarity. "
            "What should two vectors that point the same way give?",
            "これはコサイン距離（1 − 類似度）です。"
            "同じ向きのベクトルなら、いくつになるはずですか？",
            like=lambda x, y: 1 - x @ y / (norm(x) * norm(y)),
        ),
        Mistake(
            "sign-lost",
            "Your result is never negative. What is the cosine of two opposite vectors?",
            "結果が負になりません。反対向きのベクトルどうしのコサインはいくつですか？",
            like=[
                lambda x, y: abs(cosine_similarity(x, y)),
                lambda x, y: max(0, cosine_similarity(x, y)),
            ],
        ),
        Mistake(
            "zero-test-too-wide",
            "You return 0 for a vector that is not all zeros. "
            "What exactly do you test before dividing?",
            "0 以外の成分があるベクトルにも 0 を返しています。割る前に調べている条件は何ですか？",
            when=lambda t: t.got == 0 and any(not v.all() or v.sum() == 0 for v in t.case.args),
        ),
    ],
)


def _counting(*spans: Span, centre: bool = False) -> list[Callable[..., np.ndarray]]:
    """Wrong solutions that look at other positions than they should."""

    def count(span: Span, corpus: np.ndarray, vocab_size: int, window_size: int = 1) -> np.ndarray:
        counts = np.zeros((vocab_size, vocab_size), dtype=int)
        for i, word in enumerate(corpus):
            for j in span(i, window_size, len(corpus)):
                counts[word, corpus[j]] += j != i or centre
        return counts

    return [partial(count, span) for span in spans]


def _once_a_window(corpus: np.ndarray, vocab_size: int, window_size: int = 1) -> np.ndarray:
    counts = np.zeros((vocab_size, vocab_size), dtype=int)
    for i, word in enumerate(corpus):
        counts[word, [corpus[j] for j in inside(i, window_size, len(corpus)) if j != i]] += 1
    return counts


COOCCURRENCE = Exercise(
    cooccurrence,
    cases=[
        Case(np.array([0, 1, 2, 1]), 3, 1),
        Case(np.array([0, 1, 1, 2, 0, 3, 1, 0, 1]), 4),
        Case(np.array([0, 1, 1, 2, 0, 3, 1, 0, 2]), 4, 2),
        Case(np.array([3, 0, 2, 0, 0, 3, 2]), 5, 3),
        Case(np.array([1, 0]), 3, 3),
    ],
    hints=[
        Text(
            "Start from a (V, V) matrix of zeros, and visit each position `i` of the corpus.",
            "形状 (V, V) のゼロ行列を用意し、コーパスの位置 `i` を順に見ていきます。",
        ),
        Text(
            "Its neighbours are the positions `j` from `i - window_size` to `i + window_size`, "
            "except `i` itself and any beyond the ends.",
            "周りの単語の位置 `j` は `i - window_size` から `i + window_size` までです。"
            "`i` 自身と、両端からはみ出す位置は除きます。",
        ),
        Text(
            "For each one, add 1 to `counts[corpus[i], corpus[j]]`.",
            "それぞれについて、`counts[corpus[i], corpus[j]]` に 1 を足します。",
        ),
    ],
    mistakes=[
        Mistake(
            "window-ignored",
            "Every word is counted with every other, however far apart. "
            "Where is `window_size` used?",
            "どれだけ離れていても、すべての組を数えています。`window_size` はどこで使いますか？",
            like=_counting(lambda i, w, n: range(n)),
        ),
        Mistake(
            "window-hard-coded",
            "Your counts are right for a window of 1, and stay the same for a wider one. "
            "Where is `window_size` used?",
            "ウィンドウが 1 なら正しいのですが、広げても結果が変わりません。"
            "`window_size` はどこで使いますか？",
            like=_counting(lambda i, w, n: inside(i, 1, n)),
        ),
        Mistake(
            "window-edge-only",
            "Only words exactly `window_size` away are counted. What about the nearer ones?",
            "ちょうど `window_size` だけ離れた単語しか数えていません。"
            "もっと近い単語はどうしますか？",
            like=_counting(lambda i, w, n: [j for j in (i - w, i + w) if 0 <= j < n]),
        ),
        Mistake(
            "centre-counted",
            "The diagonal is too large by each word's own count. Is a position its own neighbour?",
            "対角成分が、各単語の出現回数だけ多くなっています。自分自身も数えていませんか？",
            like=[
                *_counting(inside, centre=True),
                *_counting(lambda *a: [*inside(*a), a[0]], centre=True),
            ],
        ),
        Mistake(
            "same-word-skipped",
            "The diagonal is empty, though a word can stand beside another copy of itself. "
            "Do you skip the same position, or the same word?",
            "対角成分が 0 ですが、同じ単語が近くに並ぶこともあります。"
            "飛ばしているのは「同じ位置」ですか？ 「同じ単語」ですか？",
            like=lambda corpus, V, w=1: cooccurrence(corpus, V, w) * (1 - np.eye(V, dtype=int)),
        ),
        Mistake(
            "count-not-accumulated",
            "The right cells are filled, but repeats are not added up. "
            "What happens when the same pair of words meets again?",
            "値の入る場所は正しいのですが、繰り返しが足されていません。"
            "同じ単語の組がもう一度現れたら、どうなりますか？",
            like=[lambda *args: cooccurrence(*args) > 0, _once_a_window],
        ),
        Mistake(
            "one-side-only",
            "Only the neighbours on one side are counted, so the matrix is not symmetric. "
            "Does your window reach both ways, and does `range` include its end?",
            "片側の単語しか数えていないため、行列が対称になりません。"
            "ウィンドウは左右に広がっていますか？ `range` は終わりの値を含みますか？",
            like=_counting(
                lambda i, w, n: range(i, min(n, i + w + 1)),
                lambda i, w, n: range(max(0, i - w), i),
            ),
        ),
        Mistake(
            "right-edge-short",
            "The farthest neighbour is missed. Does `range`, or a slice, include its end?",
            "いちばん遠い単語を数え落としています。`range` やスライスは終わりの値を含みますか？",
            like=_counting(
                lambda i, w, n: range(max(0, i - w), min(n, i + w)),
                lambda i, w, n: inside(i, w - 1, n),
            ),
        ),
        Mistake(
            "window-wraps",
            "The first words are counted as neighbours of the last. What does a negative index do?",
            "先頭の単語と末尾の単語が隣どうしとして数えられています。負の添字は何を指しますか？",
            like=_counting(
                lambda i, w, n: range(i - w, min(n, i + w + 1)),
                lambda i, w, n: [j % n for j in range(i - w, i + w + 1)],
            ),
        ),
        Mistake(
            "ends-skipped",
            "Pairs near the ends of the text are missing. "
            "Is every position, the first and the last too, both visited and seen as a neighbour?",
            "テキストの端にある組が抜けています。"
            "先頭と末尾も含めて、すべての位置を中心としても周りの単語としても数えていますか？",
            like=_counting(*SKIPPING_ENDS),
        ),
        Mistake(
            "counted-twice",
            "Every count is doubled. "
            "If you visit each position, does a pair need adding both ways?",
            "回数がすべて 2 倍です。すべての位置を順に見るなら、組を両方向に足す必要はありますか？",
            like=lambda *args: 2 * cooccurrence(*args),
        ),
        Mistake(
            "positions-as-ids",
            "The matrix is indexed by places in the text. Is row `i` a position, or a word's id?",
            "行列の添字に文中の位置を使っています。行の番号は、位置と単語 ID のどちらですか？",
            when=lambda t: (
                isinstance(t.error, IndexError) and str(t.error).endswith(f"size {t.case.args[1]}")
            ),
            like=[
                lambda corpus, V, w=1: cooccurrence(np.arange(len(corpus)), len(corpus), w),
            ],
        ),
        Mistake(
            "right-end-overrun",
            "The window runs past the end of the corpus. What is the last position that exists, "
            "and what keeps a neighbour within it?",
            "ウィンドウがコーパスの末尾を越えています。存在する最後の位置はどこですか？ "
            "周りの単語をその範囲に収めていますか？",
            when=past_the_end,
        ),
        Mistake(
            "stops-early",
            "Only the beginning of the corpus is counted. Is your return inside a loop, "
            "or does a loop stop at `vocab_size`?",
            "コーパスの最初の部分しか数えていません。return がループの中にあるか、"
            "ループが `vocab_size` で止まっていませんか？",
            like=[
                *_counting(lambda i, w, n: inside(i, w, n) if i == 0 else []),
                lambda corpus, V, w=1: cooccurrence(corpus[:V], V, w),
                lambda corpus, V, w=1: _counting(lambda i, w, n: inside(i, w, min(n, V)))[0](
                    corpus, V, w
                ),
            ],
        ),
        Mistake(
            "rows-shared",
            "All your rows are the same. Does `[row] * n` make n lists, or name one list n times?",
            "すべての行が同じ内容です。`[row] * n` は、リストを n 個作りますか？ "
            "同じリストを n 回指しますか？",
            like=lambda corpus, V, w=1: [cooccurrence(corpus, V, w).sum(axis=0)] * V,
        ),
        Mistake(
            "size-from-data",
            "The size of your matrix depends on the corpus. "
            "How many rows does a vocabulary need, if some of its words never occur?",
            "行列の大きさが、コーパスによって変わっています。一度も現れない単語があるとき、"
            "必要な行数はいくつですか？",
            like=[
                lambda corpus, V, w=1: cooccurrence(corpus, corpus.max() + 1, w),
                lambda corpus, V, w=1: cooccurrence(corpus, len(corpus), w),
            ],
        ),
    ],
)
