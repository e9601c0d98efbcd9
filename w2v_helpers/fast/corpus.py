"""A text as word ids in a temporary file, so that it need not fit in memory."""

import itertools
import os
import re
import reprlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from ..corpora.reading import read_blocks
from ..errors import InputError
from ..language import say
from .epochs import progress_bar
from .numbering import END, Numbering

Source = str | PathLike[str] | Iterable[Iterable[str]]

MAX_DIFFERENT_WORDS = 30_000_000  # before min_count: each one is held in memory
BATCH = 2**18  # ids from lists of words are written this many at a time
SENTENCE_LIKE = re.compile(r"\S+(\s+\S+){3}|(?=.*[ぁ-ん]).{12}")  # four words, or unspaced Japanese


class Corpus(NamedTuple):
    """Ids number the words in order of first use. Id 0 is END, and its count is 0."""

    ids: np.ndarray  # mapped from the file
    words: list[str]
    counts: np.ndarray


def read_corpus(source: Source, file: IO[bytes], progress: bool, **reading: Any) -> Corpus:
    """Go through a text once, and write its ids to `file`."""
    numbers: Numbering | _ListNumbering
    if isinstance(source, str | PathLike):
        numbers = Numbering()
        batches = map(numbers.number, _from_path(source, reading))
    else:
        numbers = _ListNumbering()
        batches = map(numbers.number, _batches(source))
    counts, pairs = np.zeros(1, np.int64), 0
    with progress_bar(say("Reading", "読み込み中"), progress) as bar:
        for ids in batches:
            _check_variety(numbers.size - 1)
            file.write(ids.data)
            if numbers.size > len(counts):
                counts = np.pad(counts, (0, numbers.size))
            np.add.at(counts, ids, 1)
            pairs += int(np.count_nonzero((ids[:-1] != END) & (ids[1:] != END)))
            bar.update(len(ids))
    file.flush()
    words = numbers.words()
    counts = counts[: len(words)]
    counts[[i for i, word in enumerate(words) if not word]] = 0  # END, and what split(" ") leaves
    _check_words(words, counts, pairs)
    return Corpus(np.asarray(np.memmap(file, np.int32, "r")), words, counts)


def _from_path(path: str | PathLike[str], reading: dict[str, Any]) -> Iterator[bytes]:
    exists = os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111 (Path fails on a text)
    if not exists and isinstance(path, str) and not Path(path).suffix[1:].isalnum():
        raise InputError(
            f"There is no file called {reprlib.repr(path)}. If that is the text itself, split it "
            "into words first: train([tokenize(text)]), or tokenize_japanese for Japanese.",
            f"{reprlib.repr(path)} というファイルはありません。テキストそのものなら、"
            "train([tokenize_japanese(text)]) のように単語に分けて渡してください"
            "（英語は tokenize）。",
        )
    return read_blocks(path, **reading)


class _ListNumbering:
    """`Numbering` for words that are Python strings already."""

    def __init__(self) -> None:
        self.ids: dict[object, int] = defaultdict(itertools.count(1).__next__, {_BREAK: END})

    @property
    def size(self) -> int:
        return len(self.ids)

    def number(self, words: list[object]) -> np.ndarray:
        try:
            return np.fromiter(map(self.ids.__getitem__, words), np.int32, len(words))
        except TypeError:
            raise _not_a_word(next(w for w in words if not _is_word(w))) from None

    def words(self) -> list[str]:
        for word in itertools.filterfalse(_is_word, self.ids):
            raise _not_a_word(word)
        return ["", *map(str, itertools.islice(self.ids, 1, None))]


_BREAK = object()


def _is_word(word: object) -> bool:
    return isinstance(word, str) or word is _BREAK


def _batches(sentences: Any) -> Iterator[list[object]]:
    """The words of all the sentences, with a _BREAK after each sentence."""
    words = itertools.chain.from_iterable(_with_breaks(sentences))
    while batch := list(itertools.islice(words, BATCH)):
        yield batch


def _with_breaks(sentences: Any) -> Iterator[Iterable[object]]:
    for sentence in sentences if isinstance(sentences, Iterable) else [sentences]:
        if type(sentence) is not list and (
            isinstance(sentence, str | bytes | Set | Mapping) or not isinstance(sentence, Iterable)
        ):
            raise InputError(
                f"Each sentence must be a list of words, but one is {reprlib.repr(sentence)}. For "
                "one list of words, pass [words]; for strings, [tokenize(s) for s in sentences].",
                f"文はそれぞれ単語のリストのはずですが、{reprlib.repr(sentence)} がありました。"
                "単語のリストが 1 つなら [words] を、文字列のリストなら "
                "[tokenize_japanese(s) for s in sentences] を渡してください（英語は tokenize）。",
            )
        yield sentence
        yield (_BREAK,)


def _not_a_word(word: object) -> InputError:
    return InputError(
        f"Each word must be a string, but one is {reprlib.repr(word)}. "
        "Pass lists of words, such as [['the', 'cat', 'sat'], ['a', 'dog', 'ran']].",
        f"単語は文字列のはずですが、{reprlib.repr(word)} がありました。"
        "[['猫', 'が', '鳴く'], ['犬', 'が', '走る']] のような、単語のリストを渡してください。",
    )


def _check_variety(different: int) -> None:
    if different > MAX_DIFFERENT_WORDS:
        raise InputError(
            f"The text is past the limit of {MAX_DIFFERENT_WORDS:,} different words. "
            "If it holds ids, addresses or numbers, remove them first.",
            f"テキストの異なり語数が上限の {MAX_DIFFERENT_WORDS:,} 語を超えています。"
            "ID、URL、数値などが含まれていれば、先に取り除いてください。",
        )


def _check_words(words: list[str], counts: np.ndarray, pairs: int) -> None:
    """Refuse a text with no words, or whose "words" are sentences. `pairs` stand side by side."""
    if not counts.any():
        raise InputError(
            "The text has no words. If it is a generator or an open file, it may be used up.",
            "テキストに単語がありません。ジェネレーターや開いたファイルなら、"
            "すでに最後まで読み終えているのかもしれません。",
        )
    first = counts[:1000]
    in_sentences = first[[bool(SENTENCE_LIKE.match(word)) for word in words[:1000]]].sum()
    if pairs < counts.sum() / 10 or in_sentences > first.sum() / 3:
        example = reprlib.repr(max(words[:1000], key=len))
        raise InputError(
            f"The text does not look split into words: most sentences are one piece, such as "
            f"{example}. Split each sentence with tokenize or tokenize_japanese.",
            f"テキストが単語に分かれていないようです。{example} のように、ほとんどの文が"
            "ひとかたまりです。tokenize_japanese や tokenize で、文を単語に分けてください。",
        )
