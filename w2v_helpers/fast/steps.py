"""One step of gradient descent, for one window of the text.

A step asks a few yes/no questions of the window's context words, and each question is a row of
W_out. With negative sampling they are "is this the centre word?": yes for the real one, no for the
noise. With hierarchical softmax they are the turns on the tree's path to the centre word.

`contexts` (C,) are rows of W_in, `questions` (Q,) are rows of W_out, `labels` (Q,) are the right
answers, and `errors` is working space. A step returns its summed loss.
"""

import numpy as np

from .compiling import inlined
from .rows import Table, add_scaled, add_to, dot, load, store, zero_row

# exp and log are slow, so we look up what they would give, for scores from -LIMIT to LIMIT.
LIMIT, FINENESS = np.float32(8), np.float32(64)  # 64 entries between one whole number and the next
_sigmoid = 1 / (1 + np.exp(-np.arange(-LIMIT * FINENESS, LIMIT * FINENESS + 1) / FINENESS))
ERROR = np.array([0 - _sigmoid, 1 - _sigmoid], np.float32)  # [label, entry]
LOSS = np.array([-np.log(1 - _sigmoid), -np.log(_sigmoid)], np.float32)


@inlined
def judge(score: np.float32, label: int) -> tuple[np.float32, np.float32]:
    """label - sigmoid(score), which is minus the loss's slope, and the loss."""
    score = score if score < LIMIT else LIMIT  # NaN too becomes LIMIT, and shows as a huge loss
    score = score if score > -LIMIT else -LIMIT
    entry = np.uint32((score + LIMIT) * FINENESS + np.float32(0.5))
    return ERROR[label, entry], LOSS[label, entry]


@inlined
def skipgram_step(
    W_in: Table,
    W_out: Table,
    contexts: np.ndarray,
    questions: np.ndarray,
    labels: np.ndarray,
    alpha: np.float32,
    errors: np.ndarray,
    before: Table,
) -> np.float32:
    """Each context word answers each question. `before` is room for a copy of their rows."""
    C, Q, total = len(contexts), len(questions), np.float32(0)
    for c in range(C):  # scores = W_in[contexts] @ W_out[questions].T
        v = load(W_in, contexts[c])
        store(before, c, v)
        for q in range(Q):
            error, loss = judge(dot(v, load(W_out, questions[q])), labels[q])
            errors[c, q] = alpha * error
            total += loss
    for c in range(C):  # W_in[contexts] += errors @ W_out[questions]
        v = load(W_in, contexts[c])
        for q in range(Q):
            v = add_scaled(v, errors[c, q], load(W_out, questions[q]))
        store(W_in, contexts[c], v)
    for q in range(Q):  # W_out[questions] += errors.T @ before
        u = load(W_out, questions[q])
        for c in range(C):
            u = add_scaled(u, errors[c, q], load(before, c))
        store(W_out, questions[q], u)
    return total


@inlined
def cbow_step(
    W_in: Table,
    W_out: Table,
    contexts: np.ndarray,
    questions: np.ndarray,
    labels: np.ndarray,
    alpha: np.float32,
    errors: np.ndarray,
) -> np.float32:
    """The mean of the context words answers each question."""
    C, Q, total = len(contexts), len(questions), np.float32(0)
    h = change = zero_row(W_in)
    for c in range(C):  # h = W_in[contexts].mean(axis=0)
        h = add_scaled(h, 1 / C, load(W_in, contexts[c]))
    for q in range(Q):  # scores = W_out[questions] @ h
        error, loss = judge(dot(h, load(W_out, questions[q])), labels[q])
        errors[0, q] = alpha * error
        total += loss
    for q in range(Q):  # change = errors @ W_out[questions]
        change = add_scaled(change, errors[0, q], load(W_out, questions[q]))
    for q in range(Q):  # W_out[questions] += outer(errors, h)
        add_to(W_out, questions[q], errors[0, q], h)
    for c in range(C):  # as in the C program and gensim, each gets the whole change, not 1/C of it
        add_to(W_in, contexts[c], 1, change)
    return total
