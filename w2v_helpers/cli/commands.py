"""The `w2v` command. Each subcommand imports what it needs only when it runs, to start quickly."""

import argparse
import io
import os
import re
import shutil
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..corpora.files import CLUTTER
from ..errors import InputError
from ..language import say
from ..vectors import WordVectors
from ..vectors.saving import check_destination
from .options import parser

# How messages name a parameter in Python. Within a path or quotes, it is the user's own word.
KEYWORD = re.compile(
    r"(?<![\w/\\.'-])(?:(?:encoding|column|tokenize|limit|unicode_errors|sample|alpha)="
    r"|(?:min_count|min_alpha|vector_size|ns_exponent|start_from)\b(?![/\\]|\.\w))",
    re.ASCII,
)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand. A user's mistake is one line on standard error, and status 1."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe may have no room for some words
        sys.stdout.reconfigure(errors="backslashreplace")
    options = parser().parse_args(argv)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _complain(message)
            COMMANDS[options.command](options)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `w2v similar ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        _complain(error)
        return 1
    except MemoryError:
        _complain(say("Out of memory.", "メモリが足りません。"))
        return 1
    except KeyboardInterrupt:
        _complain(say("Interrupted.", "中断しました。"))
        return 130
    return 0


def _complain(problem: object) -> None:
    """One line, which names options as the command line spells them."""
    line = " ".join(str(problem).splitlines())
    line = KEYWORD.sub(lambda keyword: "--" + keyword[0].replace("_", "-"), line)
    print(f"w2v: {line}", file=sys.stderr)


def _train(options: argparse.Namespace) -> None:
    settings: dict[str, Any] = {k: v for k, v in vars(options).items() if v is not None}
    _, text, output, force, binary, quiet = (
        settings.pop(name, None)
        for name in ("command", "text", "output", "force", "binary", "quiet")
    )
    # Inside the text's folder, vectors under a name like a text's would be read as one next time.
    inside = output.resolve().is_relative_to(text.resolve()) and not CLUTTER.search(output.name)
    if inside or output.resolve() == text.resolve():
        raise InputError(
            f"The output {output} is, or is inside, the text {text}. Save it somewhere else.",
            f"出力先 {output} がテキスト {text} と同じか、その中にあります。"
            "別の場所にしてください。",
        )
    check_destination(output)
    if output.exists() and output.stat().st_size and not force:
        raise InputError(
            f"{output} already holds vectors. Choose another name, or replace them with --force.",
            f"{output} にはすでにベクトルがあります。"
            "別の名前にするか、--force で上書きしてください。",
        )
    before = _stamp(output)

    from ..fast.trainer import train

    vectors = train(text, progress=not quiet, **settings)
    if _stamp(output) != before:  # another run has saved there meanwhile: lose neither result
        output = output.with_name(f"{os.getpid()}-{output.name}")
    vectors.save(output, binary)
    if not quiet or output != options.output:
        V, D = vectors.vectors.shape
        print(
            say(
                f"Saved {V:,} words of {D} dimensions to {output}.",
                f"{V:,} 語、{D} 次元のベクトルを {output} に保存しました。",
            )
        )


def _stamp(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _load(options: argparse.Namespace) -> WordVectors:
    reading = {"encoding": options.encoding, "unicode_errors": options.unicode_errors}
    return WordVectors.load(options.vectors, options.limit, **reading)


def _similar(options: argparse.Namespace) -> None:
    from ..evaluation.scores import text_table

    vectors = _load(options)
    nearest = vectors.most_similar(options.words, options.minus, options.topn)
    if nearest:
        print(text_table([(word, f"{cosine:.3f}") for word, cosine in nearest]))


def _eval(options: argparse.Namespace) -> None:
    from ..corpora.splitting import JAPANESE
    from ..evaluation import Score, evaluate_analogies, evaluate_similarity

    vectors = _load(options)
    questions, pairs = options.analogies, options.similarity
    if not questions and not pairs:
        common = vectors.index_to_key[:1000]
        if sum(bool(JAPANESE.search(word)) for word in common) > len(common) / 2:
            questions, pairs = ["japanese"], ["jwsd"]
        else:
            questions, pairs = ["google"], ["wordsim353", "simlex999"]
    rules = {"method": options.method, "exclude": not options.keep_query_words}
    reading = {"encoding": options.benchmark_encoding}
    scores: list[Score] = []
    try:
        scores += [evaluate_analogies(vectors, source, **rules, **reading) for source in questions]
        scores += [evaluate_similarity(vectors, source, **reading) for source in pairs]
    except InputError as error:  # here, --encoding is that of the vectors
        option = "--benchmark-encoding"
        raise InputError(re.sub(r"--encoding|encoding(?==)", option, str(error))) from None
    if not any(score.covered for score in scores):
        names = ", ".join(score.name for score in scores)
        raise InputError(
            f"These {len(vectors):,} words cover no item of {names}. Train on more text, or name "
            "a benchmark in their language with --analogies or --similarity.",
            f"この {len(vectors):,} 語で答えられる問題が {names} にありません。テキストを増やすか、"
            "--analogies や --similarity で同じ言語のベンチマークを指定してください。",
        )
    print(*scores, sep="\n\n")


def _lessons(options: argparse.Namespace) -> None:
    package = Path(__file__).parents[1]
    source = package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"
    files = [
        path.relative_to(source)
        for language in ("en", "ja")
        for path in sorted((source / language).rglob("*"))
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(source).parts)
    ]
    if not files:
        raise InputError(
            "This installation has no lessons. Install w2v-helpers again.",
            "レッスンが見つかりません。w2v-helpers をインストールし直してください。",
        )
    new = [name for name in files if not os.path.lexists(options.folder / name)]
    for name in new:
        (options.folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, options.folder / name)  # writable, whatever the source is
    kept = len(files) - len(new)
    en = f" Left {kept} that were already there as they are." if kept else ""
    ja = f"すでにあった {kept} 個には手を加えていません。" if kept else ""
    print(
        say(
            f"Copied {len(new)} files to {options.folder}.{en} Start in {options.folder / 'en'}.",
            f"{options.folder} に {len(new)} 個のファイルをコピーしました。{ja}"
            f"{options.folder / 'ja'} から始めてください。",
        )
    )


def _fetch(options: argparse.Namespace) -> None:
    from ..corpora.downloads import fetch_all, registry
    from ..corpora.wordnet import fetch_wordnet

    folder = options.folder.resolve()
    fetch_all(list(registry()), folder)
    fetch_wordnet(folder)
    print(
        say(
            f"The course's data is in {folder}. To use it, set W2V_DATA to that folder.",
            f"データを {folder} に用意しました。"
            "環境変数 W2V_DATA にこのフォルダを指定して使います。",
        )
    )


COMMANDS = {
    "train": _train,
    "similar": _similar,
    "eval": _eval,
    "lessons": _lessons,
    "fetch": _fetch,
}
