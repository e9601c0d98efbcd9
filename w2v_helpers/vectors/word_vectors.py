"""A table of vectors, with a word for each row."""

import functools
import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError, unknown_word
from ..language import say
from . import loading, saving
from .files import FilePath
from .search import Search, unit_length

Terms = str | np.ndarray | Iterable[str | np.ndarray]  # a word, a vector, or several of either


class WordVectors:
    """Row `i` of `vectors` belongs to the word `index_to_key[i]`. The names are gensim's.

    Training also leaves `counts` (V,), the `output` table (V, D), the loss of each epoch in
    `history`, and its `settings`. Only a .npz file keeps those four.
    """

    def __init__(
        self,
        index_to_key: Iterable[str],
        vectors: ArrayLike,
        *,
        counts: ArrayLike | None = None,
        output: ArrayLike | None = None,
        history: Iterable[float] = (),
        settings: dict[str, Any] | None = None,
    ) -> None:
        self.index_to_key = in_order(index_to_key)
        self.key_to_index = dict(zip(self.index_to_key, range(len(self)), strict=True))
        self._vectors = _frozen(vectors)
        self.counts = None if counts is None else np.asarray(counts)
        self.output = None if output is None else np.asarray(output, np.float32)
        self.history = [float(loss) for loss in history]
        self.settings = dict(settings or {})
        self._validate()

    @property
    def vectors(self) -> np.ndarray:
        """(V, D), read-only. For other vectors, make another `WordVectors`."""
        return self._vectors

    @property
    def vector_size(self) -> int:
        return self.vectors.shape[1]

    @property
    def unit_vectors(self) -> np.ndarray:
        """`vectors`, each scaled to length 1, so that a dot product is a cosine."""
        return unit_length(self.vectors)

    def __len__(self) -> int:
        return len(self.index_to_key)

    def __iter__(self) -> Iterator[str]:
        return iter(self.index_to_key)

    def __contains__(self, word: object) -> bool:
        return self._find(word) is not None

    def __getitem__(self, words: str | Iterable[str]) -> np.ndarray:
        """A copy of a word's vector (D,), or of several words' vectors (N, D)."""
        if isinstance(words, str) or not isinstance(words, Iterable):
            return self.vectors[self.get_index(words)].copy()
        return self.vectors[[self.get_index(word) for word in words]]

    def __repr__(self) -> str:
        V, D = self.vectors.shape
        return say(f"WordVectors({V:,} words, {D} dimensions)", f"WordVectors({V:,} 語、{D} 次元)")

    def get_index(self, word: str) -> int:
        """The row of a word. For an unknown one, the error offers near spellings."""
        if (index := self._find(word)) is None:
            raise unknown_word(word, self.index_to_key)
        return index

    def similarity(self, a: str, b: str) -> float:
        """The cosine between two words."""
        x, y = (self.vectors[self.get_index(word)].astype(float) for word in (a, b))
        return float(x.dot(y)) / (math.sqrt(x.dot(x) * y.dot(y)) or 1)

    def most_similar(
        self,
        positive: Terms | None = None,
        negative: Terms | None = None,
        topn: int = 10,
        *,
        exclude: bool = True,
    ) -> list[tuple[str, float]]:
        """The `topn` (word, cosine) nearest to the sum of `positive` minus that of `negative`.

        Each term is scaled to length 1 first. The words asked about are left out of the answer,
        unless `exclude` is false.
        """
        plus, minus = _listed(positive), _listed(negative)
        if not plus and not minus:
            raise InputError("Give at least one word.", "単語を 1 つ以上指定してください。")
        if not isinstance(topn, int | np.integer) or topn < 0:
            raise InputError(
                f"topn is how many words you want, such as 10, not {topn!r}.",
                f"topn には {topn!r} ではなく、求める単語の数（10 など）を指定してください。",
            )
        query = self._direction(plus[0]) if plus else np.zeros(self.vector_size, np.float32)
        if minus or len(plus) > 1:
            query += sum(map(self._direction, plus[1:])) - sum(map(self._direction, minus))
            query /= math.sqrt(query.dot(query)) or 1
        asked = set(map(self._find, plus + minus)) if exclude else set()
        nearest = self._search.nearest(query, topn + len(asked))
        return [(self.index_to_key[i], cosine) for i, cosine in nearest if i not in asked][:topn]

    def analogy(
        self, a: str, b: str, c: str, topn: int = 10, *, exclude: bool = True
    ) -> list[tuple[str, float]]:
        """`a` is to `b` as `c` is to what? The words nearest to b - a + c."""
        return self.most_similar([b, c], [a], topn, exclude=exclude)

    def doesnt_match(self, words: Iterable[str]) -> str:
        """The odd one out: the word farthest from the mean of them all."""
        words = words.split() if isinstance(words, str) else list(words)
        if len(words) < 3:
            raise InputError(
                "It takes at least three words for one to be the odd one out.",
                "仲間はずれを選ぶには、単語が 3 つ以上必要です。",
            )
        unit = unit_length(self[words])
        return words[(unit @ unit.sum(axis=0)).argmin()]

    @classmethod
    def load(
        cls,
        path: FilePath,
        limit: int | None = None,
        *,
        encoding: str | None = None,
        unicode_errors: str = "strict",
    ) -> Self:
        """Read word2vec text or binary, GloVe, fastText .vec or our .npz; compressed or not.

        The content decides the format, not the name. `limit` keeps only the first so many words.
        """
        return loading.load(cls, path, limit, encoding or "utf-8", unicode_errors)

    def save(self, path: FilePath, binary: bool | None = None) -> None:
        """Write .npz (everything), .bin (word2vec binary) or else word2vec text; .gz compresses.

        Older vectors at `path` are replaced once the new are complete. Any other file is refused.
        """
        saving.save(self, path, binary)

    def export_projector(self, folder: FilePath, limit: int | None = None) -> None:
        """Write vectors.tsv and metadata.tsv, for the Embedding Projector."""
        saving.export_projector(self.index_to_key[:limit], self.vectors[:limit], folder)

    @functools.cached_property
    def _search(self) -> Search:
        return Search(self.vectors)

    def _find(self, word: object) -> int | None:
        """The row of a word as typed, or else in NFKC, the form that our tokenisers give."""
        if not isinstance(word, str):
            return None
        if word not in self.key_to_index:
            word = unicodedata.normalize("NFKC", word)
        return self.key_to_index.get(word)

    def _direction(self, term: str | np.ndarray) -> np.ndarray:
        """A word's vector, or a vector, at length 1."""
        if isinstance(term, str):
            return self._search.unit(self.get_index(term))
        if isinstance(term, int):
            raise InputError(
                f"{term} is not a word. For so many neighbours, write topn={term}.",
                f"{term} は単語ではありません。表示する数なら topn={term} と書いてください。",
            )
        vector = np.asarray(term)
        is_vector = vector.shape == (self.vector_size,) and vector.dtype.kind in "fiu"
        if not is_vector or not np.isfinite(vector).all():
            raise InputError(
                f"Each term must be a word, or a vector of {self.vector_size} finite numbers.",
                f"単語か、有限の数 {self.vector_size} 個からなるベクトルを指定してください。",
            )
        return unit_length(np.array([vector], np.float32))[0]

    def _validate(self) -> None:
        V, shape = len(self), self.vectors.shape
        if len(shape) != 2 or shape[0] != V or 0 in shape:
            raise InputError(
                f"There are {V} words, and the vectors have shape {shape}. Give one row a word.",
                f"単語は {V} 個、ベクトルの形状は {shape} です。1 語につき 1 行にしてください。",
            )
        if not all(issubclass(kind, str) for kind in set(map(type, self.index_to_key))):
            raise InputError("The words must be strings.", "単語は文字列で渡してください。")
        if len(self.key_to_index) < V:
            word = Counter(self.index_to_key).most_common(1)[0][0]
            raise InputError(f"{word!r} is listed more than once.", f"{word!r} が重複しています。")
        if not np.isfinite([self.vectors.min(), self.vectors.max()]).all():
            word = self.index_to_key[np.isfinite(self.vectors).all(axis=1).argmin()]
            raise InputError(
                f"The vector of {word!r} holds NaN or infinity. Did training diverge?",
                f"{word!r} のベクトルに NaN か無限大があります。学習が発散していませんか。",
            )
        for name, table, wanted in ("counts", self.counts, (V,)), ("output", self.output, shape):
            if table is not None and table.shape != wanted:
                raise InputError(
                    f"{name} must have shape {wanted}, not {table.shape}.",
                    f"{name} の形状は {wanted} のはずですが、{table.shape} でした。",
                )


def in_order(words: Iterable[str]) -> list[str]:
    """The words by row, also from the lessons' dictionaries: id_to_word or word_to_id."""
    if isinstance(words, dict):
        ids = range(len(words))
        if all(i in words for i in ids):
            return [words[i] for i in ids]
        if all(isinstance(i, int | np.integer) and i in ids for i in words.values()):
            word_of = {i: word for word, i in words.items()}
            return [word_of[i] for i in ids] if len(word_of) == len(ids) else list(words)
    return words.tolist() if isinstance(words, np.ndarray) else list(words)


def _frozen(vectors: ArrayLike) -> np.ndarray:
    """A table that cannot change behind the search's back: a copy, unless it is read-only."""
    table = np.asarray(vectors, np.float32)
    if table.flags.writeable:
        table = table.copy()
        table.flags.writeable = False
    return table


def _listed(terms: Terms | None) -> list[str | np.ndarray]:
    if terms is None:
        return []
    if isinstance(terms, list | tuple):
        return list(terms)
    if isinstance(terms, str) or not isinstance(terms, Iterable):
        return [terms]
    one_vector = isinstance(terms, np.ndarray) and terms.ndim == 1 and terms.dtype.kind in "fiu"
    return [np.asarray(terms)] if one_vector else list(terms)
