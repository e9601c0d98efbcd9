"""Writing vectors, without ever losing what was there before."""

import contextlib
import io
import itertools
import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING

import numpy as np
from isal import igzip

from ..errors import InputError
from ..replacing import replacing
from . import loading, npz
from .files import FilePath
from .word2vec_format import BLOCK, write_binary, write_text

if TYPE_CHECKING:
    from .word_vectors import WordVectors

ONE_WORD = re.compile(r"[^ \t\r\n\ud800-\udfff]+")


def save(source: "WordVectors", path: FilePath, binary: bool | None) -> None:
    path = Path(path).expanduser()
    check_destination(path)
    name = path.name.lower()
    if name.endswith(".npz"):
        with replacing(path) as file:
            npz.write(file, source)
        return
    for word in itertools.filterfalse(ONE_WORD.fullmatch, source.index_to_key):
        raise InputError(
            f"The word2vec formats cannot hold {word!r}, since spaces separate their words. "
            "Join its parts with '_', or save as .npz.",
            f"word2vec 形式は空白で単語を区切るため、{word!r} を保存できません。"
            "'_' でつなぐか、.npz で保存してください。",
        )
    if binary is None:
        binary = name.endswith((".bin", ".bin.gz"))
    write = write_binary if binary else write_text
    with replacing(path) as file, _gzipped(file, name.endswith(".gz")) as stream:
        write(stream, source.index_to_key, source.vectors)


def check_destination(path: Path) -> None:
    """Refuse a path where saving would fail, or would replace anything but vectors."""
    if path.name.lower().endswith((".zip", ".bz2", ".xz", ".npz.gz", ".npy")):
        raise InputError(
            f"Cannot write {path}. End the name with .npz, .bin, .txt, .bin.gz or .txt.gz.",
            f"{path} には保存できません。名前の末尾は .npz、.bin、.txt、.bin.gz、.txt.gz の"
            "どれかにしてください。",
        )
    if not path.resolve().parent.is_dir():
        raise InputError(
            f"Cannot write {path}: there is no folder {path.parent}.",
            f"フォルダ {path.parent} がないため、{path} に保存できません。",
        )
    if path.exists() and not _replaceable(path):
        raise InputError(
            f"{path} exists and does not hold saved vectors, so it is left alone. "
            "Choose another name.",
            f"{path} はすでにあり、保存したベクトルではないため、上書きしません。"
            "別の名前にしてください。",
        )
    try:
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
        writable = not path.exists() or os.access(path, os.W_OK)
    except OSError:
        writable = False
    if not writable:
        raise InputError(
            f"Cannot write {path}: it, or its folder, is read-only.",
            f"ファイルかフォルダが読み取り専用のため、{path} に保存できません。",
        )


def export_projector(words: Sequence[str], table: np.ndarray, folder: FilePath) -> None:
    """The Projector takes metadata of one column without a header, and skips blank lines."""
    folder = Path(folder).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    tensor, metadata = folder / "vectors.tsv", folder / "metadata.tsv"
    # An earlier export is both files, with one column of metadata. Anything else is someone's work.
    if tensor.exists() != metadata.exists() or metadata.exists() and b"\t" in metadata.read_bytes():
        raise InputError(
            f"{folder} has a vectors.tsv or metadata.tsv of your own. Choose another folder.",
            f"{folder} には別の vectors.tsv か metadata.tsv があります。フォルダを変えてください。",
        )
    labels = [word if word.strip() and word.isprintable() else repr(word) for word in words]
    with replacing(tensor) as numbers, replacing(metadata) as names:
        np.savetxt(numbers, table, fmt="%.9g", delimiter="\t")
        names.write("".join(f"{label}\n" for label in labels).encode())


def _replaceable(path: Path) -> bool:
    return path.is_file() and (path.stat().st_size == 0 or loading.could_be_ours(path))


def _gzipped(file: IO[bytes], wanted: bool) -> contextlib.AbstractContextManager[IO[bytes]]:
    if not wanted:
        return contextlib.nullcontext(file)
    return io.BufferedWriter(igzip.GzipFile("", "wb", fileobj=file, mtime=0), BLOCK)
