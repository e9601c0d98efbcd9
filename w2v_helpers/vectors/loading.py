"""The one reader of vector files: it tells the formats apart, and checks what they promise."""

import codecs
import io
import lzma
import re
import tokenize
import warnings
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from isal import isal_zlib

from ..errors import InputError
from ..language import say
from . import npz
from .files import MAX_LINE, MAX_WORDS, FilePath, check_expansion, check_size, unpacked
from .word2vec_format import read_binary, read_text, split_row

T = TypeVar("T")

# What the decompressors, JSON and NumPy raise at a damaged file.
DAMAGE: tuple[Any, ...] = (
    *(EOFError, OSError, zipfile.BadZipFile, zlib.error, isal_zlib.error, lzma.LZMAError),
    *(RuntimeError, ValueError, LookupError, TypeError, AttributeError, SyntaxError),
    tokenize.TokenError,
)


class Layout(NamedTuple):
    words: int | None  # as the header has it, where there is one
    dimensions: int
    binary: bool


def load(
    make: Callable[..., T], path: FilePath, limit: int | None, encoding: str, errors: str
) -> T:
    """Call `make` with what the file holds. Any failure is an `InputError` that names the file."""
    path = Path(path).expanduser()
    if limit is not None and (not isinstance(limit, int | np.integer) or limit < 1):
        raise InputError(
            f"limit is how many words to read: 1 or more, not {limit!r}.",
            f"limit は読み込む単語の数です。{limit!r} ではなく 1 以上の整数にしてください。",
        )
    try:
        if not path.exists():
            raise InputError("There is no such file.", "そのようなファイルはありません。")
        if not path.is_file():
            raise InputError("It is a folder or a pipe.", "フォルダかパイプが指定されています。")
        if npz.arrays_in(path):
            return make(**npz.read(path, limit))
        return make(*_read(path, limit, _codec(encoding), errors))
    except InputError as error:
        problem = str(error)
    except UnicodeError:
        problem = str(_wrong_encoding())
    except PermissionError:
        problem = say("You have no permission to read it.", "読み取りの権限がありません。")
    except MemoryError:
        problem = say(
            "It does not fit in memory. Try limit=100000.",
            "メモリが足りません。limit=100000 などを試してください。",
        )
    except DAMAGE as error:
        problem = say(
            f"The file is truncated or damaged ({error}).",
            f"ファイルが途切れているか、壊れています（{error}）。",
        )
    raise InputError(f"Cannot read {path}: {problem}", f"{path} を読み込めません。{problem}")


def could_be_ours(path: Path) -> bool:
    """Whether a file starts as those that we save do. Without a header, it could be any table."""
    try:
        if names := npz.arrays_in(path):
            return {"about", "vectors"} <= set(names)
        with unpacked(path) as file:
            promised = _layout(file.read(MAX_LINE + 1), "utf-8-sig").words
        return bool(promised and _read(path, 1, "utf-8-sig", "strict"))
    except DAMAGE:
        return False


def _codec(encoding: str) -> str:
    try:
        "".encode(encoding)
    except LookupError:
        raise _wrong_encoding() from None
    return "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding


def _read(
    path: Path, limit: int | None, encoding: str, errors: str
) -> tuple[list[str], np.ndarray]:
    with unpacked(path) as file:
        promised, D, binary = _layout(file.read(MAX_LINE + 1), encoding)
        file.seek(0)
        # One row more than there should be shows up a header that promises too few.
        most = min(limit or MAX_WORDS + 1, (MAX_WORDS if promised is None else promised) + 1)
        check_size(min(promised or 0, limit or promised or 0), D)
        if binary:
            batches = read_binary(file, D, most, encoding.removesuffix("-sig"), errors)
        else:
            text = io.TextIOWrapper(file, encoding, errors)
            batches = read_text(text, D, most, header=promised is not None)
        words: list[str] = []
        numbers = bytearray()
        for more_words, more_numbers in batches:
            words += more_words
            numbers += more_numbers
            check_size(len(words), D)
            check_expansion(file.tell(), path)
    if promised is not None:
        _check_promise(promised, len(words), limit)
    table = np.frombuffer(numbers, "<f4").reshape(-1, D)
    if len(set(words)) < len(words):
        words, table = _without_repeats(words, table)
    table.flags.writeable = False
    return words, table


def _layout(head: bytes, encoding: str) -> Layout:
    """Tell the format from the start of a file."""
    text = head.decode(encoding, errors="replace").lstrip(" \t\r\n")
    first, second, *_ = *re.split(r"[\r\n][ \t\r\n]*", text, maxsplit=2), ""
    if header := re.fullmatch(r"([0-9]{1,18})[ \t]+([1-9][0-9]{0,17})[ \t]*", first):
        V, D = map(int, header.groups())
        # Text has a row of the right length or, if that row is damaged, at least no raw bytes.
        is_text = len(split_row(second)[1]) == D or not re.search(r"[\0-\x08\ufffd]", text[:4096])
        return Layout(V, D, binary=not is_text)
    word, numbers = split_row(first)
    if numbers and " " not in word and not re.search(r"[\0-\x08]", word):
        return Layout(None, len(numbers), binary=False)
    raise _not_vectors(head, first)


def _not_vectors(head: bytes, first_line: str) -> InputError:
    """Say what the file seems to be instead."""
    if not head.strip():
        return InputError("The file is empty.", "ファイルが空です。")
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and "\ufffd" in first_line:
        return _wrong_encoding()
    if head.startswith((b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")):
        return InputError(
            "It is a pickle, as from gensim's save(). A pickle can run code, so it is never opened "
            "here. In gensim, write the vectors with save_word2vec_format instead.",
            "gensim の save() などが書く pickle です。コードを実行できる形式なので開きません。"
            "gensim の save_word2vec_format で保存し直してください。",
        )
    if head.startswith(b"\xba\x16\x4f\x2f"):
        return InputError(
            "It is a whole fastText model. Load the .vec file that goes with it.",
            "fastText のモデル本体です。対になっている .vec ファイルを読み込んでください。",
        )
    return InputError(
        f"It begins {first_line[:40]!r}, but vectors begin with a header such as '5000 100', or a "
        "word and numbers between spaces, such as 'cat 0.1 0.2'. If it is text, train on it first.",
        f"先頭が {first_line[:40]!r} です。単語ベクトルなら '5000 100' のようなヘッダーか、"
        "'猫 0.1 0.2' のような空白区切りの行で始まります。文章なら、先に学習してください。",
    )


def _check_promise(promised: int, found: int, limit: int | None) -> None:
    if found > promised:
        raise InputError(
            f"Its header promises {promised:,} words, but it holds more. Correct the first line.",
            f"ヘッダーでは {promised:,} 語ですが、それより多くあります。1 行目を直してください。",
        )
    if found < min(promised, limit or promised):
        en = f", or read what there is with limit={found}" if found else ""
        ja = f"limit={found} とすれば、残っている分は読めます。" if found else ""
        raise InputError(
            f"Its header promises {promised:,} words, but it holds {found:,}: it is truncated. "
            f"Download or save it again{en}.",
            f"ヘッダーでは {promised:,} 語ですが、{found:,} 語で途切れています。"
            f"ダウンロードか保存をやり直してください。{ja}",
        )
    if not found:
        raise InputError("It holds no words.", "単語が 1 つもありません。")


def _without_repeats(words: list[str], table: np.ndarray) -> tuple[list[str], np.ndarray]:
    """Some published files list a word twice. The first row counts, as in gensim."""
    first: dict[str, int] = {}
    repeats = [word for row, word in enumerate(words) if first.setdefault(word, row) != row]
    en = f"Left out {len(repeats)} rows that repeat an earlier word, such as {repeats[0]!r}."
    ja = f"前に出た単語（{repeats[0]!r} など）と重複する {len(repeats)} 行を除きました。"
    warnings.warn(say(en, ja), stacklevel=5)
    return list(first), table[list(first.values())]


def _wrong_encoding() -> InputError:
    return InputError(
        "Its words are in another encoding, or damaged. Name it, as in encoding='cp932' or "
        "encoding='utf-16'. If the C word2vec has cut a word short, use unicode_errors='ignore'.",
        "文字コードが違うか、壊れています。encoding='cp932' や encoding='utf-16' のように指定して"
        "ください。C 版の word2vec が単語を途中で切った場合は unicode_errors='ignore' で読めます。",
    )
