"""Lesson 12: character n-grams, a vector from pieces, and phrases."""

from collections.abc import Callable, Container, Iterable
from itertools import pairwise
from typing import Any

import numpy as np

from ..language import Text
from ..subwords import Pair, char_ngrams, merge_phrases, subword_vector
from .adapting import if_fast_enough
from .declaring import Answer, Case, Exercise, Mistake
from .samples import numbers
from .values import same


def _cutting(
    marked: str = "<{}>", longest: int = 0, last: int = 0, keep: Callable[..., Any] = list
) -> Answer:
    """A solution with other marks, or with the ends of its two ranges moved."""

    def ngrams(word: str, min_n: int = 3, max_n: int = 6) -> list[str]:
        text, lengths = marked.format(word), range(min_n, max_n + 1 + longest)
        return list(keep(text[i : i + n] for n in lengths for i in range(len(text) - n + 1 + last)))

    return ngrams


CHAR_NGRAMS = Exercise(
    char_ngrams,
    tidy=sorted,
    cases=[
        Case("cat", 3, 3),
        Case("cats", 2, 4),
        Case("banana"),
        Case("a"),
        Case("図書館", 1, 2),
    ],
    hints=[
        Text(
            'First make `marked = "<" + word + ">"`. An n-gram is a slice of it.',
            'まず `marked = "<" + word + ">"` を作ります。n-gram は、そのスライスです。',
        ),
        Text(
            "Use one loop over the length `n`, and one inside it over the place where a slice "
            "starts. The last start is `len(marked) - n`.",
            "長さ `n` のループの中に、開始位置のループを書きます。"
            "最後の開始位置は `len(marked) - n` です。",
        ),
    ],
    mistakes=[
        Mistake(
            "marks-missing",
            "Your n-grams lack < or >, so a prefix looks like the middle of a word. "
            "What goes round the word before you cut it?",
            "n-gram に < や > がないため、語頭や語末と途中を区別できません。"
            "切り出す前に、単語の前後に何を付けますか？",
            like=[_cutting(marked) for marked in ("{}", "{}>")],
        ),
        Mistake(
            "longest-missing",
            "The n-grams of length `max_n` are missing. Does `range` include its end?",
            "長さ `max_n` の n-gram がありません。`range` は終わりの値を含みますか？",
            like=_cutting(longest=-1),
        ),
        Mistake(
            "last-missing",
            "The n-grams that end in > are missing. Is the > there, and where does the "
            "last n-gram start?",
            "> で終わる n-gram がありません。> は付けましたか？ "
            "最後の n-gram は、どの位置から始まりますか？",
            like=[_cutting(last=-1), _cutting(last=-2)],
        ),
        Mistake(
            "runs-off-the-end",
            "Some of your slices run past the end, and so come out short or repeated. "
            "What is the last start that leaves room for `n` characters?",
            "末尾からはみ出したスライスが、短い n-gram や重複になっています。"
            "`n` 文字を切り出せる最後の開始位置はどこですか？",
            when=lambda t: (
                len(t.got) > len(t.wanted)
                and sorted(g for g in t.got if g[-1:] != ">")
                == [g for g in t.wanted if g[-1] != ">"]
            ),
        ),
        Mistake(
            "repeats-dropped",
            "An n-gram that occurs twice, like “ana” in “banana”, is there only once. "
            "Do you collect them in a set?",
            "banana の ana のように 2 回現れる n-gram が、1 つしかありません。"
            "集合（set）に集めていませんか？",
            like=_cutting(keep=set),
        ),
    ],
)


def _known(pieces: Iterable[str], piece_to_id: dict[str, int]) -> list[int]:
    return [piece_to_id[piece] for piece in pieces if piece in piece_to_id]


PIECES = {"<ca": 0, "cat": 1, "at>": 2, "ats": 3, "ts>": 4}

SUBWORD_VECTOR = Exercise(
    subword_vector,
    cases=[
        Case(["cat", "at>"], PIECES, numbers(5, 3)),
        Case(["<ca", "cap", "aps", "ts>", "cat"], PIECES, numbers(5, 4, start=7)),
        Case(["ats", "ats", "at>"], PIECES, numbers(5, 2, start=3)),
        Case(["<do", "dog"], PIECES, numbers(5, 3)),
    ],
    hints=[
        Text(
            "Make a list of the ids of those pieces that are in `piece_to_id`.",
            "`piece_to_id` にある部品だけを選び、その ID のリストを作ります。",
        ),
        Text(
            "`W_in[ids]` has a row for each. If the list is empty, return `np.zeros` of the "
            "length of a row.",
            "`W_in[ids]` で、それらの行を取り出せます。"
            "リストが空なら、1 行と同じ長さの `np.zeros` を返します。",
        ),
    ],
    mistakes=[
        Mistake(
            "unknown-piece-looked-up",
            "A piece that was never seen stops your code, and a new word nearly always has one. "
            "How can you skip it?",
            "知らない部品があるとエラーになります。未知語には、そうした部品がつきものです。"
            "どうすれば読み飛ばせますか？",
            when=lambda t: isinstance(t.error, KeyError),
        ),
        Mistake(
            "nothing-known",
            "When no piece is known, you take the mean of nothing. What should come back then?",
            "知っている部品が 1 つもないとき、空の平均をとっています。その場合は何を返しますか？",
            when=lambda t: (
                not t.wanted.any() and (t.error is not None or not np.isfinite(t.got).all())
            ),
        ),
        Mistake(
            "sum-not-mean",
            "You add the rows up, as the paper's formula does; fastText's code, and ours, trains "
            "their mean. What do you divide by?",
            "行を合計しています。論文の式は合計ですが、fastText の実装や教材では平均を使います。"
            "何で割りますか？",
            like=lambda pieces, ids, W_in: W_in[_known(pieces, ids)].sum(axis=0),
        ),
        Mistake(
            "unknown-pieces-counted",
            "You divide by the number of all the pieces. How many rows did you really add up?",
            "すべての部品の数で割っています。実際に足した行はいくつですか？",
            like=lambda pieces, ids, W_in: W_in[_known(pieces, ids)].sum(axis=0) / len(pieces),
        ),
        Mistake(
            "unknown-as-zero",
            "Unknown pieces are given id 0. Whose row is that?",
            "知らない部品を ID 0 として扱っています。0 番の行は、どの部品のものですか？",
            like=lambda pieces, ids, W_in: W_in[[ids.get(p, 0) for p in pieces]].mean(axis=0),
        ),
        Mistake(
            "id-zero-skipped",
            "The piece with id 0 is treated as unknown. What does `if 0:` do?",
            "ID が 0 の部品を、知らない部品として扱っています。`if 0:` はどう動きますか？",
            like=lambda pieces, ids, W_in: subword_vector(
                [p for p in pieces if ids.get(p)], ids, W_in
            ),
        ),
    ],
)


def _second_kept(tokens: list[str], phrases: Container[Pair]) -> list[str]:
    return [f"{a}_{b}" if (a, b) in phrases else a for a, b in pairwise([*tokens, ""])]


def _from_the_right(tokens: list[str], phrases: set[Pair]) -> list[str]:
    merged = merge_phrases(tokens[::-1], {(b, a) for a, b in phrases})
    return ["_".join(token.split("_")[::-1]) for token in merged[::-1]]


def _linear_time(answer: Answer) -> Answer | Text:
    """One pass needs a small part of the time limit, and one for each phrase runs out."""
    tokens = [str(i % 5000) for i in range(300_000)]
    return if_fast_enough(answer, tokens, set(pairwise(tokens[:3000])))


CITY = {("new", "york"), ("york", "city")}

MERGE_PHRASES = Exercise(
    merge_phrases,
    adapt=_linear_time,
    cases=[
        Case(["in", "new", "york", "now"], {("new", "york")}),
        Case(["new", "york", "new", "york"], {("new", "york")}),
        Case(["york", "new", "new", "york", "city", "is", "new"], CITY),
        Case(["renew", "york", "city"], CITY),
        Case(["york"], CITY),
    ],
    hints=[
        Text(
            "Move a position `i` along in a `while` loop, and look at the pair that starts there.",
            "`while` ループで位置 `i` を進めながら、そこから始まるペアを調べます。",
        ),
        Text(
            "After a phrase, move on by 2; otherwise by 1. The last token starts no pair, "
            "but it must not be lost.",
            "フレーズなら 2 つ、そうでなければ 1 つ進みます。"
            "最後のトークンから始まるペアはありませんが、そのトークンも結果に残します。",
        ),
    ],
    mistakes=[
        Mistake(
            "second-word-kept",
            "A phrase's second word appears again after it. How far do you move on after a merge?",
            "フレーズの 2 語目が、その後ろにもう一度現れています。つないだ後は、いくつ進みますか？",
            like=[_second_kept, lambda tokens, phrases: _second_kept(tokens, phrases)[:-1]],
        ),
        Mistake(
            "last-token-lost",
            "The last token is missing. What happens to it when your loop ends?",
            "最後のトークンがありません。ループが終わったとき、そのトークンはどうなりますか？",
            when=lambda t: list(t.got) == t.wanted[:-1],
        ),
        Mistake(
            "past-the-end",
            "At the last token you look for a next one. What must you check first?",
            "最後のトークンで、その次のトークンを見ようとしています。先に何を確かめますか？",
            when=lambda t: isinstance(t.error, IndexError),
        ),
        Mistake(
            "wrong-joint",
            "You join the right words with the wrong character. What joins them in new_york?",
            "つなぐ単語は合っていますが、間の文字が違います。new_york では何でつなぎましたか？",
            when=lambda t: any(
                same(t.got, [token.replace("_", joint) for token in t.wanted])
                for joint in ("", " ", "-")
            ),
        ),
        Mistake(
            "overlap-from-the-right",
            "Where two phrases overlap, you take the later one. From which end do we read?",
            "2 つのフレーズが重なるとき、後ろのほうを選んでいます。どちらの端から読み進めますか？",
            like=_from_the_right,
        ),
    ],
)
