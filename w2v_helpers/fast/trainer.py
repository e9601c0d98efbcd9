"""`train`: from a text to word vectors."""

import tempfile
from dataclasses import asdict
from os import PathLike
from typing import Any

import numpy as np

from ..errors import InputError
from ..sampling import noise_distribution
from ..vectors import WordVectors
from ..vectors.files import most_words
from .alias import alias_table
from .corpus import Corpus, Source, read_corpus
from .epochs import run_epochs
from .huffman import TOP, Paths, huffman_paths
from .kernel import BREAK, Model
from .numbering import END
from .rows import Table, unpad, zero_table
from .settings import Settings, choose_settings


def train(
    text: Source,
    *,
    start_from: WordVectors | str | PathLike[str] | None = None,
    encoding: str | None = None,
    column: str | None = None,
    tokenize: str = "auto",
    progress: bool = True,
    **settings: Any,
) -> WordVectors:
    """Learn word vectors from a file, or from sentences that are each a list of words.

    The settings, with their defaults:
        model="skipgram"   or "cbow"
        vector_size=100    dimensions
        window=5           the most context words on each side
        negative=5         noise words for each example
        hs=0               1 for hierarchical softmax in place of negative sampling
        ns_exponent=0.75   noise words are drawn in proportion to count ** ns_exponent
        min_count=5        rarer words are left out
        sample=1e-3        words more frequent than this are thinned out; 0 keeps them all
        epochs=5           passes over the text
        alpha=0.025        the learning rate, which falls in a straight line to
        min_alpha=0.0001
        workers=-1         threads; -1 is one for each core
        seed=1             with workers=1, the same seed gives the same vectors

    `start_from` continues from vectors that `train` made, or from their .npz file. New words are
    added, and the settings that you leave out stay as they were. `encoding`, `column` and
    `tokenize` say how to read a file, as in `read_lines`. `progress=False` hides the progress bar.
    """
    earlier = _as_vectors(start_from)
    chosen = choose_settings(settings, earlier.settings if earlier is not None else {})
    if earlier is not None:
        _check_can_continue(earlier, chosen)
    with tempfile.TemporaryFile() as file:
        corpus = read_corpus(
            text, file, progress, encoding=encoding, column=column, tokenize=tokenize
        )
        words, counts, rows = _vocabulary(corpus, chosen.min_count, earlier)
        W_in, W_out = _tables(len(words), chosen, earlier)
        model = Model(
            W_in=W_in,
            W_out=W_out,
            cbow=chosen.model == "cbow",
            window=chosen.window,
            negative=chosen.negative,
            rows=rows,
            keep=_keep(np.where(rows != BREAK, corpus.counts, 0), chosen.sample),
            paths=huffman_paths(counts) if chosen.hs else _direct_paths(len(words)),
            noise=alias_table(noise_distribution(counts, chosen.ns_exponent)),
            shared=len(words) - (TOP + 1 if chosen.hs else 0),
        )
        history = run_epochs(model, corpus.ids, chosen, progress)
    return WordVectors(
        words,
        unpad(W_in, chosen.vector_size),
        counts=counts,
        output=None if chosen.hs else unpad(W_out, chosen.vector_size),
        history=history,
        settings=asdict(chosen),
    )


def _vocabulary(
    corpus: Corpus, min_count: int, earlier: WordVectors | None
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The words to learn, their counts, and for each id of the corpus its word's row.

    An id that has no row gets BREAK; of those, subsampling keeps only the ends of sentences.
    Earlier words keep their rows, and new ones follow, the most common first.
    """
    words, rows = [], np.full(len(corpus.words), BREAK, np.int32)
    if earlier is not None:
        words += earlier.index_to_key
        rows[1:] = [earlier.key_to_index.get(word, BREAK) for word in corpus.words[1:]]
    new = np.flatnonzero((rows == BREAK) & (corpus.counts >= max(min_count, 1)))
    new = new[np.argsort(-corpus.counts[new], kind="stable")]
    rows[new] = len(words) + np.arange(len(new))
    words += [corpus.words[i] for i in new.tolist()]

    kept = rows != BREAK
    if kept.sum() < 2:
        total, distinct, left = corpus.counts.sum(), len(rows) - 1, corpus.counts[kept].sum()
        raise InputError(
            f"Training needs two different words that each occur min_count={min_count} times. The "
            f"text has {total:,} tokens of {distinct:,} different words, and {left:,} tokens "
            "survive that threshold. Lower min_count, or use more text.",
            f"学習には、min_count={min_count} 回以上現れる単語が 2 種類以上必要です。テキストは "
            f"{total:,} トークン（{distinct:,} 種類）で、この条件で残るのは {left:,} トークンです。"
            "min_count を下げるか、テキストを増やしてください。",
        )
    counts = np.zeros(len(words), np.int64)
    if earlier is not None and earlier.counts is not None:
        counts[: len(earlier)] = earlier.counts
    counts[rows[kept]] += corpus.counts[kept]
    return words, counts, rows


def _tables(V: int, settings: Settings, earlier: WordVectors | None) -> tuple[Table, Table]:
    """W_in small and random and W_out zero, but for the rows that were trained earlier."""
    D = settings.vector_size
    if (most := most_words(D)) < V:
        raise InputError(
            f"There are {V:,} words to learn, and the limit at {D:,} dimensions is {most:,}. "
            "Raise min_count, or lower vector_size.",
            f"学習する単語が {V:,} 語あり、{D:,} 次元での上限 {most:,} 語を超えています。"
            "min_count を上げるか、vector_size を下げてください。",
        )
    # gensim starts within ±1/D. CBOW then spends long with every vector alike, on a small text.
    bound = D**-0.5 if settings.model == "cbow" else 1 / D
    copies = TOP * (settings.workers - 1) if settings.hs else 0
    W_in, W_out = zero_table(V, D), zero_table(V + copies, D)
    values = W_in.array
    np.random.default_rng(settings.seed).random(dtype=np.float32, out=values)
    values -= 0.5
    values *= 2 * bound
    values[:, D:] = 0
    if earlier is not None:
        known = len(earlier)
        W_in.array[:known, :D], W_out.array[:known, :D] = earlier.vectors, earlier.output
    return W_in, W_out


def _keep(counts: np.ndarray, sample: float) -> np.ndarray:
    """The chance of keeping each id, by the formula of the C program and gensim."""
    ratio = sample * counts.sum() / np.maximum(counts, 1) if sample else 1
    keep = np.where(counts > 0, np.sqrt(ratio) + ratio, 0).astype(np.float32)
    keep[END] = 1
    return keep


def _direct_paths(V: int) -> Paths:
    """Negative sampling has no tree: a word's one question is its own row, answered by yes."""
    return Paths(np.arange(V + 1), np.arange(V, dtype=np.int32), np.ones(V, np.int8))


def _as_vectors(start_from: object) -> WordVectors | None:
    if isinstance(start_from, str | PathLike):
        return WordVectors.load(start_from)
    if start_from is None or isinstance(start_from, WordVectors):
        return start_from
    kind = type(start_from).__name__
    raise InputError(
        f"start_from must be what train returned or the path of its .npz file, not a {kind}.",
        f"start_from には {kind} ではなく、train の結果か、その .npz のパスを渡してください。",
    )


def _check_can_continue(earlier: WordVectors, settings: Settings) -> None:
    if settings.hs:
        raise InputError(
            "Training with hierarchical softmax cannot be continued: new text would change the "
            "tree. Train with negative sampling from the start.",
            "階層的ソフトマックスでは、新しいテキストで木が変わるため、学習を続けられません。"
            "最初からネガティブサンプリングで学習してください。",
        )
    if earlier.output is None or earlier.counts is None:
        raise InputError(
            "These vectors lack the output table or the counts, so training cannot be continued. "
            "Start from what train returned, or from the .npz file that it was saved to.",
            "このベクトルには出力側の重みか出現回数がないため、学習を続けられません。"
            "train が返したものか、それを保存した .npz ファイルを渡してください。",
        )
    if (D := earlier.vector_size) != settings.vector_size:
        raise InputError(
            f"start_from has {D} dimensions, so vector_size must be {D}, "
            f"not {settings.vector_size}.",
            f"start_from は {D} 次元なので、vector_size は {settings.vector_size} ではなく "
            f"{D} にしてください。",
        )
