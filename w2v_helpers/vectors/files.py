"""What every format shares: the limits, and opening a file that may be packed."""

import bz2
import contextlib
import lzma
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from isal import igzip

from ..errors import InputError

FilePath = str | os.PathLike[str]

# The largest vectors in common use, Google News, have 3 million words of 300 dimensions.
MAX_WORDS = 20_000_000
MAX_DIMENSIONS = 20_000
MAX_NUMBERS = 4_000_000_000
MAX_LINE = 1_000_000  # characters in a line of text, bytes in a row of binary
MAX_EXPANSION = 100  # real vectors unpack to between 1 and 4 times their size
FREE_EXPANSION = 20_000_000  # bytes that any packed file may unpack to

ZIP = b"PK\x03\x04"
COMPRESSED: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": igzip.open,  # as `gzip`, and several times as fast
    b"BZh.1AY&SY": bz2.open,
    b"\xfd7zXZ": lzma.open,
}


def most_words(dimensions: int) -> int:
    return min(MAX_WORDS, MAX_NUMBERS // max(dimensions, 1))


def check_size(words: int, dimensions: int) -> None:
    if dimensions > MAX_DIMENSIONS:
        raise InputError(
            f"It has {dimensions:,} dimensions, and the limit is {MAX_DIMENSIONS:,}.",
            f"{dimensions:,} 次元あり、上限の {MAX_DIMENSIONS:,} 次元を超えています。",
        )
    if words > (most := most_words(dimensions)):
        raise InputError(
            f"It has {words:,} words, and the limit at {dimensions:,} dimensions is {most:,}. "
            "If that count is right, read only its first words, as with limit=500000.",
            f"{words:,} 語あり、{dimensions:,} 次元での上限 {most:,} 語を超えています。"
            "語数が正しければ、limit=500000 のようにして先頭の単語だけを読み込んでください。",
        )


def check_expansion(unpacked: int, path: Path) -> None:
    if unpacked > max(FREE_EXPANSION, MAX_EXPANSION * path.stat().st_size):
        raise InputError(
            f"It unpacks to more than {MAX_EXPANSION} times its size, as no real vectors do.",
            f"展開すると {MAX_EXPANSION} 倍を超えます。単語ベクトルのファイルとは考えられません。",
        )


@contextlib.contextmanager
def unpacked(path: Path) -> Iterator[IO[bytes]]:
    """The bytes of a file, of what is compressed in it, or of the one file that is zipped in it."""
    with contextlib.ExitStack() as stack:
        file: IO[bytes] = stack.enter_context(path.open("rb"))
        magic = file.read(10)
        file.seek(0)
        if magic.startswith(ZIP):
            archive = stack.enter_context(open_zip(file))
            file = stack.enter_context(archive.open(_member(archive)))
        for signature, decompress in COMPRESSED.items():
            if re.match(signature, magic, re.DOTALL):
                file = stack.enter_context(decompress(file))
        yield file


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    """Python unpacks a zip's rarer methods in pieces of unbounded size, so those are refused."""
    archive = zipfile.ZipFile(file)
    usual = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
    if any(info.flag_bits & 1 or info.compress_type not in usual for info in archive.infolist()):
        raise InputError(
            "The zip has a password or an unusual compression. Unzip it first.",
            "パスワード付きか、特殊な圧縮形式の zip です。先に展開してください。",
        )
    return archive


def _member(archive: zipfile.ZipFile) -> str:
    """The one file of vectors in a zip, beside whatever its maker or macOS has added."""
    extras = (".", "readme", "license", "licence", "meta.json")
    names = [
        info.filename
        for info in archive.infolist()
        if not info.is_dir() and not Path(info.filename).name.lower().startswith(extras)
    ]
    if len(names) != 1:
        raise InputError(
            f"The zip holds {len(names)} files {names[:5]}. Unzip it and load the one you want.",
            f"zip の中にファイルが {len(names)} 個あります {names[:5]}。"
            "展開して、使うファイルを指定してください。",
        )
    return names[0]
