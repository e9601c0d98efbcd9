"""Wrong solutions' parts, and mistakes, that come up in more than one lesson."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from .declaring import Mistake

Span = Callable[[int, int, int], Iterable[int]]  # (position, window, length) to the positions seen


def inside(i: int, w: int, n: int) -> range:
    """The right span: the window, cut short at the ends of the text."""
    return range(max(0, i - w), min(n, i + w + 1))


SKIPPING_ENDS: list[Span] = [
    lambda i, w, n: inside(i, w, n) if w <= i < n - w else [],
    lambda i, w, n: inside(i, w, n) if i < n - 1 else [],
    lambda i, w, n: [j for j in inside(i, w, n) if j > 0],
    lambda i, w, n: [j for j in inside(i, w, n) if j < n - 1],
    lambda i, w, n: [*range(n)[i - w : i], *range(n)[i : i + w + 1]],
]


def shares(values: np.ndarray) -> np.ndarray:
    return values / values.sum(axis=-1, keepdims=True)


# CBOW's forward pass is written in NumPy and in torch. Each exercise adds its own `like`.
sum_not_mean = partial(
    Mistake,
    "sum-not-mean",
    "Your scores are C times too large: you add the context vectors. "
    "That is a real variant of CBOW, but ours averages them. What should you divide by?",
    "スコアが C 倍になっています。コンテキストのベクトルを合計しているためです。"
    "そういう CBOW も実在しますが、ここでは平均します。何で割ればよいでしょうか？",
)
mean_wrong_axis = partial(
    Mistake,
    "mean-wrong-axis",
    "You average over the wrong axis. Of (N, C, D), which one holds the context words?",
    "平均をとる軸が違います。(N, C, D) のうち、コンテキストの単語が並ぶ軸はどれですか？",
)
mean_missing = partial(
    Mistake,
    "mean-missing",
    "You score each context word separately. How do C vectors become one `h`?",
    "コンテキストの単語ごとにスコアが出ています。C 本のベクトルを 1 つの `h` にするには？",
)
context_size_hard_coded = partial(
    Mistake,
    "context-size-hard-coded",
    "Your code is right for two context words, but not for more. Where does it assume two?",
    "コンテキストが 2 語なら正しいのですが、増えると合いません。どこで 2 と決めつけていますか？",
)
hidden_returned = partial(
    Mistake,
    "hidden-returned",
    "This is `h`, the hidden layer. Which step turns it into a score for each word?",
    "これは中間層の `h` です。各単語のスコアにするには、あと何が必要ですか？",
)
