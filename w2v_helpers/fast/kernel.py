"""The compiled loop of word2vec: thin out a piece of text, and take a step for each window.

N words in the piece, C context words, Q questions (see `steps.py`), K negatives.
"""

from typing import NamedTuple

import numpy as np

from .alias import draw
from .compiling import compiled, inlined
from .huffman import TOP, Paths
from .rows import Table, prefetch, zero_table
from .steps import Step, cbow_backward, cbow_forward, skipgram_backward, skipgram_forward

BREAK = -1  # in place of a row: the sentence ends here, and no window reaches across
GROUP = 10  # in Skip-gram, up to this many context words share one step and its negatives
AHEAD = 2  # a step's rows of W_out are asked for this many steps before they are needed
STOCK = 32  # negatives are drawn for this many steps at a time
ROUNDS = 8  # CBOW goes round a stock this many times, with new windows, while it is in the cache


class Model(NamedTuple):
    """What all the threads share. They write to the two tables without locks."""

    W_in: Table
    W_out: Table
    cbow: bool
    window: int
    negative: int
    rows: np.ndarray  # for each id in the text: its word's row, or BREAK
    keep: np.ndarray  # for each id in the text: the chance that subsampling keeps it
    paths: Paths  # for each row: the questions that lead to its word, and their answers
    noise: np.ndarray  # the alias table
    shared: int  # so many rows of W_out are shared; of the rest, each thread has its own copy


class Scratch(NamedTuple):
    """One thread's working space."""

    words: np.ndarray  # (N,) the piece after subsampling
    negatives: np.ndarray  # (STOCK + AHEAD, K)
    contexts: np.ndarray  # (C,)
    questions: np.ndarray  # (Q,)
    labels: np.ndarray  # (Q,)
    scores: np.ndarray  # (GROUP, Q)
    errors: np.ndarray  # (GROUP, Q)
    h: Table  # (GROUP, D)
    shift: int  # from a row of W_out that is not shared, to this thread's copy
    stop: np.ndarray  # (1,) compiled code does not hear Ctrl-C, so it watches this flag


def make_scratch(model: Model, piece: int, thread: int) -> Scratch:
    """A thread's working space, for pieces of up to `piece` ids."""
    Q = np.diff(model.paths.starts).max() + model.negative
    return Scratch(
        words=np.zeros(piece, np.int32),
        negatives=np.zeros((STOCK + AHEAD, model.negative), np.uint32),
        contexts=np.zeros(piece, np.uint32),
        questions=np.zeros(Q, np.uint32),
        labels=np.zeros(Q, np.uint8),
        scores=np.zeros((GROUP, Q), np.float32),
        errors=np.zeros((GROUP, Q), np.float32),
        h=zero_table(GROUP, model.W_in.array.shape[1]),
        shift=thread * TOP,
        stop=np.zeros(1, bool),
    )


@compiled
def train_piece(
    m: Model, s: Scratch, ids: np.ndarray, first_alpha: float, last_alpha: float, seed: int
) -> tuple[float, int, int]:
    """Train on a piece of text. Returns the summed loss, and how many examples and answers."""
    words = s.words[: subsample(m, ids, s.words, seed)]
    loss, steps, examples, answers = 0.0, 0, 0, 0
    for i in range(len(words)):
        if s.stop[0]:
            break
        if words[i] == BREAK:
            for band in range(m.W_in.bands):
                prefetch_words(m, s, words, i, band)
            continue
        alpha = np.float32(first_alpha + (last_alpha - first_alpha) * i / len(words))
        reach = 1 + int(uniform(seed + 1, i) * m.window)  # so near words count more than far ones
        C, first = find_contexts(words, i, reach, s.contexts), 0
        while first < C:
            contexts = s.contexts[first : C if m.cbow else min(first + GROUP, C)]
            place = draw_negatives(m, s, steps, seed + 2)
            Q = find_questions(m, s, words[i], s.negatives[place])
            step = Step(contexts, s.questions[:Q], s.labels, alpha, s.h, s.scores, s.errors)
            if m.cbow:
                loss += cbow_forward(m.W_in, m.W_out, step)
            else:
                loss += skipgram_forward(m.W_in, m.W_out, step)
            for band in range(m.W_in.bands):  # to prefetch whole rows at once would stall the loop
                prefetch_words(m, s, words, i, band)
                for k in range(m.negative):
                    prefetch(m.W_out, s.negatives[place + AHEAD, k], band)
                if m.cbow:
                    cbow_backward(m.W_in, m.W_out, step, band)
                else:
                    skipgram_backward(m.W_in, m.W_out, step, band)
            seen = 1 if m.cbow else len(contexts)
            steps, examples, answers = steps + 1, examples + seen, answers + seen * Q
            first += len(contexts)
    return loss, examples, answers


@inlined
def subsample(m: Model, ids: np.ndarray, words: np.ndarray, seed: int) -> int:
    """Fill `words` with the rows of the ids that are kept this time. Returns N."""
    N = 0
    for i in range(len(ids)):  # with no `if`, which the processor would often guess wrongly
        words[N] = m.rows[ids[i]]
        N += uniform(seed, i) < m.keep[ids[i]]
    return N


@inlined
def find_contexts(words: np.ndarray, i: int, reach: int, contexts: np.ndarray) -> int:
    """Fill `contexts` with the words of the sentence within reach of words[i]. Returns C."""
    C = 0
    for j in range(i - 1, max(i - reach, 0) - 1, -1):
        if words[j] == BREAK:
            break
        contexts[C] = words[j]
        C += 1
    for j in range(i + 1, min(i + reach + 1, len(words))):
        if words[j] == BREAK:
            break
        contexts[C] = words[j]
        C += 1
    return C


@inlined
def find_questions(m: Model, s: Scratch, center: int, negatives: np.ndarray) -> int:
    """Fill `s.questions` and `s.labels` with the centre's path, then the noise. Returns Q."""
    Q = 0
    for turn in range(m.paths.starts[center], m.paths.starts[center + 1]):
        s.questions[Q], s.labels[Q] = row_of_turn(m, s, turn), m.paths.bits[turn]
        Q += 1
    for k in range(len(negatives)):
        s.questions[Q], s.labels[Q] = negatives[k], 0
        Q += negatives[k] != center  # the centre word is not noise
    return Q


@inlined
def row_of_turn(m: Model, s: Scratch, turn: int) -> int:
    """The row of W_out with which this thread asks a question of a path."""
    node = m.paths.nodes[turn]
    return node if node < m.shared else node + s.shift


@inlined
def draw_negatives(m: Model, s: Scratch, step: int, seed: int) -> int:
    """Where in `s.negatives` a step's noise words are. They are drawn early, to be prefetched."""
    K, place = m.negative, step % STOCK
    if step % (STOCK * ROUNDS if m.cbow else STOCK) == 0:
        for later in range(STOCK + AHEAD):
            for k in range(K):
                s.negatives[later, k] = draw(m.noise, uniform(seed, (step + later) * K + k))
    return place


@inlined
def prefetch_words(m: Model, s: Scratch, words: np.ndarray, i: int, band: int) -> None:
    """Ask for the rows of the word that will soon enter the window, and of a coming centre."""
    entering = words[min(i + m.window + AHEAD, len(words) - 1)]
    if entering != BREAK:
        prefetch(m.W_in, entering, band)
    center = words[min(i + AHEAD, len(words) - 1)]
    if center != BREAK:
        for turn in range(m.paths.starts[center], m.paths.starts[center + 1]):
            prefetch(m.W_out, row_of_turn(m, s, turn), band)


@inlined
def uniform(seed: int, i: int) -> np.float64:
    """A seed's i-th random number, from 0 up to 1, by the SplitMix64 generator."""
    x = np.uint64(seed) + np.uint64(i) * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.float64(np.int64(x >> np.uint64(11))) * 2.0**-53
