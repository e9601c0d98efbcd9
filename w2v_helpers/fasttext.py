"""Skip-gram in which a word is the mean of its pieces, as in fastText (lesson 12).

The mean of some rows of W_in answers yes/no questions, which are rows of W_out. That is CBOW's
step, with the centre word's pieces in the place of CBOW's context words.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from tqdm.auto import tqdm

from .errors import InputError
from .fast.alias import alias_table, draw
from .fast.compiling import compiled, first_call
from .fast.kernel import uniform
from .fast.rows import Table, unpad, zero_table
from .fast.steps import Step, cbow_backward, cbow_forward
from .guards import guard
from .sampling import keep_probability, noise_distribution
from .subwords import not_one_string

D, WINDOW, K = 64, 5, 5  # dimensions, the widest window, and negatives for each context word
MIN_COUNT, THRESHOLD, ALPHA = 5, 1e-4, 0.05
CHUNK = 10_000  # words for one call of the compiled loop


@guard(not_one_string)
def train_pieces(
    tokens: Sequence[str],
    pieces_of: Callable[[str], Sequence[str]],
    epochs: int = 5,
    seed: int = 0,
) -> tuple[list[str], dict[str, int], np.ndarray]:
    """The vocabulary, commonest first; an id for each piece of its words; and W_in (pieces, D).

    It uses one thread, so the same seed gives the same result.
    """
    words = [word for word, n in Counter(tokens).most_common() if n >= MIN_COUNT]
    if len(words) < 2:
        raise InputError(
            f"Training needs two different words that each occur {MIN_COUNT} times. Use more text.",
            f"学習には、{MIN_COUNT} 回以上現れる単語が 2 種類以上必要です。"
            "テキストを増やしてください。",
        )
    word_to_id = {word: i for i, word in enumerate(words)}
    corpus = np.array([word_to_id[word] for word in tokens if word in word_to_id])
    counts = np.bincount(corpus)
    piece_to_id, pieces, starts = _number_pieces(words, pieces_of)
    keep, noise = keep_probability(counts, THRESHOLD), alias_table(noise_distribution(counts))

    rng = np.random.default_rng(seed)
    W_in, W_out = zero_table(len(piece_to_id), D), zero_table(len(words), D)
    W_in.array[:, :D] = rng.uniform(-1 / D, 1 / D, (len(piece_to_id), D))
    Q = 2 * WINDOW * (1 + K)
    scratch = np.zeros(Q, np.uint32), np.zeros(Q, np.uint8), zero_table(1, D)
    shared = W_in, W_out, pieces, starts, noise, *scratch, *np.zeros((2, 1, Q), np.float32)
    first_call(_train, corpus[:0], np.float32(0), 0, *shared)
    for epoch in tqdm(range(epochs)):
        kept = corpus[rng.random(len(corpus)) < keep[corpus]]
        chunks = rng.permutation(range(0, len(kept), CHUNK))
        for done, start in enumerate(chunks):
            alpha = np.float32(ALPHA * (1 - (epoch + done / len(chunks)) / epochs))
            _train(kept[start : start + CHUNK], alpha, int(rng.integers(2**62)), *shared)
    return words, piece_to_id, unpad(W_in, D)


def _number_pieces(
    words: list[str], pieces_of: Callable[[str], Sequence[str]]
) -> tuple[dict[str, int], np.ndarray, np.ndarray]:
    """Ids for the pieces. Those of word w are pieces[starts[w] : starts[w + 1]]."""
    piece_to_id: dict[str, int] = {}
    pieces, starts = [], [0]
    for word in words:
        own = pieces_of(word)
        if isinstance(own, str) or not own:
            raise InputError(
                f"pieces_of({word!r}) gave {own!r}. It must give a list of at least one piece.",
                f"pieces_of({word!r}) の結果が {own!r} でした。"
                "部品を 1 つ以上含むリストを返してください。",
            )
        pieces += [piece_to_id.setdefault(piece, len(piece_to_id)) for piece in own]
        starts.append(len(pieces))
    return piece_to_id, np.array(pieces, np.uint32), np.array(starts)


@compiled
def _train(
    ids: np.ndarray,
    alpha: np.float32,
    seed: int,
    W_in: Table,
    W_out: Table,
    pieces: np.ndarray,
    starts: np.ndarray,
    noise: np.ndarray,
    questions: np.ndarray,
    labels: np.ndarray,
    h: Table,
    scores: np.ndarray,
    errors: np.ndarray,
) -> None:
    """One step for each centre: yes to the words in its window, and no to K negatives for each."""
    for i in range(len(ids)):
        reach, Q = 1 + int(uniform(seed, i) * WINDOW), 0
        for j in range(max(0, i - reach), min(len(ids), i + reach + 1)):
            if j != i:
                questions[Q], labels[Q] = ids[j], 1
                for q in range(Q + 1, Q + 1 + K):
                    questions[q] = draw(noise, uniform(seed + 1, i * len(questions) + q))
                    labels[q] = 0
                Q += 1 + K
        own = pieces[starts[ids[i]] : starts[ids[i] + 1]]
        step = Step(own, questions[:Q], labels, alpha, h, scores, errors)
        cbow_forward(W_in, W_out, step)
        for band in range(W_in.bands):
            cbow_backward(W_in, W_out, step, band)
