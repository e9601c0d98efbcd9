"""What `w2v` accepts, and what its --help says."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from ..fast.settings import Settings
from ..language import say

# What train's settings mean. Their defaults are only shown: train fills them in.
SETTINGS = {
    "model": ("skipgram or cbow", "skipgram か cbow"),
    "vector_size": ("dimensions", "次元数"),
    "window": ("the most context words on each side", "左右それぞれの最大の語数"),
    "negative": ("noise words for each example", "1 例あたりの負例の数"),
    "ns_exponent": ("power of the counts for noise", "負例の分布で回数に付ける指数"),
    "min_count": ("leave out rarer words", "これより少ない回数の単語を除きます"),
    "sample": ("thin out more frequent words", "これより高頻度の単語を間引きます"),
    "epochs": ("passes over the text", "エポック数"),
    "alpha": ("learning rate at the start", "最初の学習率"),
    "min_alpha": ("learning rate at the end", "最後の学習率"),
    "workers": ("threads; -1 is one for each core", "スレッド数。-1 ならコアの数"),
    "seed": ("repeatable with --workers 1", "乱数のシード。--workers 1 なら再現できます"),
}


class Parser(argparse.ArgumentParser):
    def __init__(self, **keywords: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **keywords)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} ({say('see', '使い方:')} {self.prog} --help)\n")

    def option(self, names: str, en: str, ja: str, **keywords: Any) -> None:
        self.add_argument(*names.split(), help=say(en, ja), **keywords)


def parser() -> Parser:
    top = Parser(
        prog="w2v",
        description=say("Train, query and score word vectors.", "単語ベクトルの学習・検索・評価"),
        epilog=say("日本語で使うには: W2V_LANGUAGE=ja", "For English: W2V_LANGUAGE=en"),
    )
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, en: str, ja: str, example: str) -> Parser:
        epilog = f"{say('example', '例')}:\n  w2v {name} {example}"
        return commands.add_parser(name, help=say(en, ja), description=say(en, ja), epilog=epilog)

    en, ja = "Learn vectors from a text.", "テキストからベクトルを学習します。"
    _train(command("train", en, ja, "novels/ -o novels.npz --epochs 20"))
    en, ja = "List the nearest words.", "近い単語を表示します。"
    _similar(command("similar", en, ja, "wiki.npz king woman --minus man"))
    en, ja = "Score vectors on benchmarks.", "ベンチマークでベクトルを評価します。"
    _eval(command("eval", en, ja, "wiki.npz --analogies google --method 3cosmul"))

    en = "Copy the lessons to a folder. Nothing is overwritten."
    ja = "レッスンをフォルダにコピーします。上書きはしません。"
    lessons = command("lessons", en, ja, "course")
    lessons.option(
        "folder", "gets en/ and ja/", "この中に en/ と ja/ を作ります", **_path("FOLDER")
    )
    en = "Download the course's data, for use offline."
    ja = "オフラインで使えるように、データをダウンロードします。"
    fetch = command("fetch", en, ja, "data")
    fetch.option("folder", "usable as W2V_DATA", "W2V_DATA に指定できます", **_path("FOLDER"))
    return top


def _train(p: Parser) -> None:
    en = "a text file, folder, gzip, zip, spreadsheet or JSON Lines"
    ja = "テキストファイル、フォルダ、gzip、zip、表、JSON Lines"
    p.option("text", en, ja, **_path("TEXT"))
    en = ".npz keeps everything; .bin is word2vec binary; any other name is word2vec text"
    ja = ".npz はすべてを保存、.bin は word2vec バイナリ、それ以外は word2vec テキスト"
    p.option("-o --output", en, ja, required=True, **_path("VECTORS"))
    p.option(
        "--force", "replace earlier vectors", "既存のベクトルを上書きします", action="store_true"
    )
    en, ja = "word2vec binary, under any name", "名前によらず word2vec バイナリで保存します"
    p.option("--binary", en, ja, action="store_true", default=None)
    p.option("-q --quiet", "print only errors", "エラーだけを表示します", action="store_true")
    p.option("--encoding", "such as cp932 or utf-16", "文字コード（cp932、utf-16 など）")
    p.option("--column", "the column or field with the text", "テキストのある列やフィールドの名前")
    en, ja = "how to split words (default: auto)", "単語の分け方（既定値: auto）"
    p.option("--tokenize", en, ja, choices=["auto", "english", "japanese", "spaces"])
    en, ja = "go on from this .npz, with its settings", "この .npz から、同じ設定で学習を続けます"
    p.option("--start-from", en, ja, **_path("NPZ"))
    en = "hierarchical softmax in place of negative sampling"
    ja = "ネガティブサンプリングの代わりに階層的ソフトマックスを使います"
    p.option("--hs", en, ja, action="store_const", const=1)
    for name, (en, ja) in SETTINGS.items():
        kind = type(default := getattr(Settings, name))
        en, ja = f"{en} (default: {default})", f"{ja}（既定値: {default}）"
        metavar = {str: "NAME", int: "N", float: "X"}[kind]
        p.option(f"--{name.replace('_', '-')}", en, ja, type=kind, metavar=metavar)


def _similar(p: Parser) -> None:
    _vectors(p)
    p.option(
        "words", "several words are added", "複数なら足し合わせます", nargs="+", metavar="WORD"
    )
    p.option("--minus", "words to subtract", "引く単語", **_several("WORD"))
    en, ja = "how many to list (default: 10)", "表示する数（既定値: 10）"
    p.option("-n --topn", en, ja, type=int, default=10, metavar="N")


def _eval(p: Parser) -> None:
    _vectors(p)
    en, ja = "google, japanese or a file", "google、japanese またはファイル"
    p.option("--analogies", en, ja, **_several("SET"))
    en = "wordsim353, simlex999, jwsd or a file (given neither: all in the vectors' language)"
    ja = "wordsim353、simlex999、jwsd またはファイル（どちらも省くと、ベクトルの言語のものすべて）"
    p.option("--similarity", en, ja, **_several("SET"))
    en, ja = "how to answer analogies (default: 3cosadd)", "類推の解き方（既定値: 3cosadd）"
    p.option("--method", en, ja, choices=["3cosadd", "3cosmul"], default="3cosadd", type=str.lower)
    en, ja = "let a question's own words be the guess", "問題に含まれる単語も答えの候補にします"
    p.option("--keep-query-words", en, ja, action="store_true")
    en, ja = "of your own benchmark files", "自作のベンチマークファイルの文字コード"
    p.option("--benchmark-encoding", en, ja, metavar="ENCODING")


def _vectors(p: Parser) -> None:
    en = ".npz, word2vec text or binary, GloVe or .vec; may be compressed"
    ja = ".npz、word2vec（テキスト・バイナリ）、GloVe、.vec。圧縮したままでも読めます"
    p.option("vectors", en, ja, **_path("VECTORS"))
    p.option(
        "--limit", "read the first N words only", "先頭の N 語だけ読みます", type=int, metavar="N"
    )
    en, ja = "what to do with broken characters in words", "単語の中の壊れた文字の扱い"
    p.option("--unicode-errors", en, ja, choices=["strict", "ignore", "replace"], default="strict")
    p.option("--encoding", "of VECTORS, if not UTF-8", "VECTORS の文字コード（UTF-8 以外のとき）")


def _path(metavar: str) -> dict[str, Any]:
    return {"type": lambda typed: Path(typed).expanduser(), "metavar": metavar}


def _several(metavar: str) -> dict[str, Any]:
    return {"nargs": "+", "action": "extend", "default": [], "metavar": metavar}
