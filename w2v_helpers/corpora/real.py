"""The course's real corpora, downloaded and tokenised once."""

import gzip
import hashlib
import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from tqdm import tqdm

from ..errors import InputError
from ..language import say
from ..replacing import replacing
from ..text import tokenize
from .aozora import clean_aozora
from .downloads import cache_folder, fetch, names_in
from .japanese import tokenize_japanese

CORPORA = {
    "simplewiki": ("simplewiki",),
    "jawiki": ("jaquad", "jawikinews"),
    "aozora": ("aozora",),
    "sotu": ("sotu",),
}


def corpus_file(name: str, max_tokens: int | None = None, min_article: int = 0) -> Path:
    """A corpus as a text file: a paragraph a line, words between spaces, no punctuation.

    It ends with the article that reaches `max_tokens`, and later files are not downloaded.
    Articles of fewer than `min_article` words are left out.
    """
    if name not in CORPORA:
        raise InputError(
            f"There is no corpus called {name!r}. Choose from: {', '.join(CORPORA)}.",
            f"{name!r} というコーパスはありません。{'、'.join(CORPORA)} から選んでください。",
        )
    path = cache_folder() / "tokens" / f"{name}-{max_tokens}-{min_article}-{_code_version()}.txt"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.writelines(map(str.encode, _lines(name, max_tokens, min_article)))
    return path


def load_corpus(name: str, max_tokens: int | None = None, min_article: int = 0) -> list[str]:
    """The words of `corpus_file`, as one list of at most `max_tokens`."""
    words: list[str] = []
    with corpus_file(name, max_tokens, min_article).open(encoding="utf-8") as file:
        for line in file:
            words += map(sys.intern, line.split())  # one copy of "the", not a million
    return words[:max_tokens]


def _lines(name: str, max_tokens: int | None, min_article: int) -> Iterator[str]:
    files = [(dataset, file) for dataset in CORPORA[name] for file in names_in(dataset)]
    label, total = say(f"Preparing {name}", f"{name} を準備中"), 0
    for dataset, file in tqdm(files, label, unit="file", delay=2, leave=False):
        articles, split = DATASETS[dataset]
        for article in articles(fetch(file)):
            paragraphs = [[w for w in split(p) if w[0].isalnum()] for p in article.splitlines()]
            length = sum(map(len, paragraphs))
            if length >= min_article:
                yield from (" ".join(words) + "\n" for words in paragraphs if words)
                total += length
            if max_tokens is not None and total >= max_tokens:
                return


def _code_version() -> str:
    """Changes whenever the code that tokenises does, so that a stale file is never used."""
    here = Path(__file__)
    code = [
        here,
        here.with_name("japanese.py"),
        here.with_name("aozora.py"),
        here.parents[1] / "text.py",
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in code)).hexdigest()[:8]


def _simplewiki(path: Path) -> list[str]:
    return re.findall(r"<doc .*?>\n(.*?)</doc>", path.read_text(encoding="utf-8"), re.DOTALL)


def _jaquad(path: Path) -> list[str]:
    articles = json.loads(path.read_bytes())["data"]
    return ["\n".join(p["context"] for p in article["paragraphs"]) for article in articles]


def _jawikinews(path: Path) -> list[str]:
    """Another tokeniser has split these. Join them up again, so that both sources agree."""
    rows = gzip.decompress(path.read_bytes()).decode().splitlines()[1:]
    return [re.sub(r"(?<![a-zA-Z]) | (?![a-zA-Z])", "", row.split("\t")[1]) for row in rows]


def _aozora(path: Path) -> list[str]:
    return [clean_aozora(path.read_text(encoding="cp932"))]


def _sotu(path: Path) -> list[str]:
    """Each address is one long line: give each sentence its own."""
    return [re.sub(r"(?<=[.?!]) +(?=[A-Z])", "\n", path.read_text(encoding="utf-8"))]


DATASETS: dict[str, tuple[Callable[[Path], list[str]], Callable[[str], list[str]]]] = {
    "simplewiki": (_simplewiki, tokenize),
    "jaquad": (_jaquad, tokenize_japanese),
    "jawikinews": (_jawikinews, tokenize_japanese),
    "aozora": (_aozora, tokenize_japanese),
    "sotu": (_sotu, tokenize),
}
