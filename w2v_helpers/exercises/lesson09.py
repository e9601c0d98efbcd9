"""Lesson 09: what a threshold keeps, and which neighbours come back."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from ..language import Text
from ..stability import stable_neighbours, surviving_shares
from .declaring import Case, Exercise, Mistake

Lists = Sequence[Sequence[str]]


SURVIVING_SHARES = Exercise(
    surviving_shares,
    returns=("word_share", "token_share"),
    cases=[
        Case(np.array([12, 5, 2, 1]), 5),
        Case(np.array([1, 30, 3, 1, 9, 2, 4]), 3),
        Case(np.array([7, 1, 1, 6, 10]), 8),
        Case(np.array([4, 2, 2]), 1),
        Case(np.array([4, 2, 2]), 5),
    ],
    hints=[
        Text(
            "`counts >= min_count` is True for each word that stays.",
            "`counts >= min_count` は、残る単語の位置が True の配列です。",
        ),
        Text(
            "For the words, count the Trues and divide by `len(counts)`. "
            "For the tokens, add up those words' counts and divide by the sum of all counts.",
            "単語の割合は、True の個数を `len(counts)` で割ります。"
            "トークンの割合は、残る単語の出現回数の合計を、全体の合計で割ります。",
        ),
    ],
    mistakes=[
        Mistake(
            "threshold-itself-dropped",
            "A word that occurs exactly `min_count` times is lost, but `train` keeps it. "
            "Is your comparison `>` or `>=`?",
            "ちょうど `min_count` 回現れる単語を除いていますが、`train` はこの単語を残します。"
            "比較は `>` と `>=` のどちらですか？",
            like=lambda counts, min_count: surviving_shares(counts, min_count + 1),
        ),
        Mistake(
            "lost-returned",
            "You return the shares that are dropped. Which side of the threshold survives?",
            "除かれるほうの割合を返しています。残るのは、しきい値のどちら側ですか？",
            like=lambda counts, min_count: [1 - x for x in surviving_shares(counts, min_count)],
        ),
        Mistake(
            "totals-not-shares",
            "You return how many words and tokens survive. What makes each a share, from 0 to 1?",
            "残る単語とトークンの個数を返しています。0 から 1 の割合にするには、何で割りますか？",
            like=lambda counts, n: ((counts >= n).sum(), counts[counts >= n].sum()),
        ),
        Mistake(
            "percentages",
            "You return percentages. What is the share when everything survives: 1, or 100?",
            "パーセントで返しています。すべて残るときの割合は、1 と 100 のどちらですか？",
            like=lambda counts, min_count: [100 * x for x in surviving_shares(counts, min_count)],
        ),
        Mistake(
            "divided-by-survivors",
            "Both shares are always 1. Do you take the totals before dropping words, or after?",
            "どちらの割合も、いつも 1 になります。分母を求めるのは、単語を除く前ですか、後ですか？",
            when=lambda t: all(x == 1 for x in t.actual.values()) or t.wanted == 0 and t.got != 0,
        ),
        Mistake(
            "tokens-not-weighted",
            "The share of words is right, and that of tokens is not. "
            "How many tokens does a word that occurs 12 times bring with it?",
            "単語の割合は正しいのですが、トークンの割合が違います。"
            "12 回現れる単語が残ると、トークンはいくつ残りますか？",
            like=[
                lambda counts, n: ((counts >= n).mean(), (counts >= n).mean()),
                lambda counts, n: ((counts >= n).mean(), (counts >= n).sum() / counts.sum()),
            ],
        ),
    ],
)


def _in_at_least(lists: Lists, times: int) -> list[str]:
    return [word for word, n in Counter(chain(*lists)).items() if n >= times]


STABLE_NEIGHBOURS = Exercise(
    stable_neighbours,
    cases=[
        Case([words.split() for words in lists])
        for lists in [
            ["dog pet fur", "pet cow dog"],
            ["rat pet fur dog cow", "dog fur rat pet hen", "hen cow rat dog pet"],
            ["tea milk rice jam", "jam tea rice", "milk rice jam tea", "rice egg milk jam"],
            ["sun moon", "star sky", "moon sun"],
            ["red blue"],
        ]
    ],
    hints=[
        Text(
            "A word that is in every list is in the first, so go through that one, in order.",
            "すべてのリストにある単語は、最初のリストにもあります。最初のリストを順に調べましょう。",
        ),
        Text(
            "Keep a word if `all(word in others for others in lists)`.",
            "`all(word in others for others in lists)` が成り立つ単語を残します。",
        ),
    ],
    mistakes=[
        Mistake(
            "union",
            "You return every word that any run found. In how many of the lists must a word be?",
            "どれか 1 回でも現れた単語を、すべて返しています。いくつのリストにあれば残しますか？",
            when=lambda t: set(t.got) == set(chain(*t.case.args[0])),
        ),
        Mistake(
            "one-other-list-enough",
            "A word stays if just one other list has it. Do you want `any`, or `all`?",
            "ほかのリストのどれか 1 つにあれば、単語を残しています。"
            "使うのは `any` と `all` のどちらですか？",
            like=[
                lambda lists: _in_at_least(lists, 2),
                lambda lists: [w for w in lists[0] if any(w in other for other in lists[1:])],
                lambda lists: list(lists[0]),
            ],
        ),
        Mistake(
            "two-lists-only",
            "You compare the first list with only one other. What if there are three runs, or one?",
            "最初のリストを、ほかの 1 つとしか比べていません。"
            "リストが 3 つや 1 つならどうなりますか？",
            like=[
                lambda lists: [word for word in lists[0] if word in lists[1]],
                lambda lists: [word for word in lists[0] if word in lists[-1]],
            ],
        ),
        Mistake(
            "same-place-required",
            "A word stays only if it has the same place in every list. "
            "If it comes first in one run and third in the next, should it be dropped?",
            "どのリストでも同じ順位にある単語だけを残しています。"
            "1 位から 3 位に変わった単語も、リストには残っているのではありませんか？",
            like=lambda lists: [row[0] for row in zip(*lists, strict=False) if len(set(row)) == 1],
        ),
        Mistake(
            "order-lost",
            "The words are right, but they are not a list in the first list's order, nearest "
            "first. Does a `set`, or sorting, keep that order?",
            "単語は合っていますが、最初のリストと同じ順（近い順）のリストになっていません。"
            "`set` や並べ替えを通すと、その順序は保たれるでしょうか？",
            when=lambda t: sorted(t.got) == sorted(t.wanted),
        ),
        Mistake(
            "count-returned",
            "You return a number, and we want to read the words. What should be collected?",
            "数を返していますが、知りたいのは単語そのものです。何を集めればよいでしょうか？",
            when=lambda t: t.got.ndim == 0,
        ),
    ],
)
