"""One step of gradient descent, for one window of the text.

A step asks a few yes/no questions of the window's context words, and each question is a row of
W_out. With negative sampling they are "is this the centre word?": yes for the real one, no for the
noise. With hierarchical softmax they are the turns on the tree's path to the centre word.

The forward pass finds the errors, and returns the summed loss. The backward pass changes the two
tables, one band of their columns in each call.
"""

from typing import NamedTuple

import numpy as np

from .compiling import inlined
from .rows import Table, add_scaled, add_to, dot, load, store, zero_band

# exp and log are slow, so we look up what they would give, for scores from -LIMIT to LIMIT.
LIMIT, FINENESS = np.float32(8), np.float32(64)  # 64 entries between one whole number and the next
_sigmoid = 1 / (1 + np.exp(-np.arange(-LIMIT * FINENESS, LIMIT * FINENESS + 1) / FINENESS))
ERROR = np.array([0 - _sigmoid, 1 - _sigmoid], np.float32)  # [label, entry]
LOSS = np.array([-np.log(1 - _sigmoid), -np.log(_sigmoid)], np.float32)


class Step(NamedTuple):
    """What a step is about, and its working space."""

    contexts: np.ndarray  # (C,) rows of W_in
    questions: np.ndarray  # (Q,) rows of W_out
    labels: np.ndarray  # (Q,) the right answers
    alpha: np.float32
    h: Table  # room for the hidden layer: C rows for Skip-gram, and one for CBOW
    scores: np.ndarray  # zeros, Q for each row of h: the bands' dot products add up here
    errors: np.ndarray  # room for alpha * error, for each score


@inlined
def judge(score: np.float32, label: int) -> tuple[np.float32, np.float32]:
    """label - sigmoid(score), which is minus the loss's slope, and the loss."""
    score = score if score < LIMIT else LIMIT  # NaN too becomes LIMIT, and shows as a huge loss
    score = score if score > -LIMIT else -LIMIT
    entry = np.uint32((score + LIMIT) * FINENESS + np.float32(0.5))
    return ERROR[label, entry], LOSS[label, entry]


@inlined
def skipgram_forward(W_in: Table, W_out: Table, step: Step) -> np.float32:
    """Each context word answers each question."""
    contexts, questions = step.contexts, step.questions
    for band in range(W_in.bands):
        for c in range(len(contexts)):  # h = W_in[contexts]
            h = load(W_in, contexts[c], band)
            store(step.h, c, band, h)
            for q in range(len(questions)):  # scores = h @ W_out[questions].T
                step.scores[c, q] += dot(h, load(W_out, questions[q], band))
    return judge_scores(step, len(contexts))


@inlined
def cbow_forward(W_in: Table, W_out: Table, step: Step) -> np.float32:
    """The mean of the context words answers each question."""
    contexts, questions = step.contexts, step.questions
    for band in range(W_in.bands):
        h = zero_band(W_in)
        for c in range(len(contexts)):  # h = W_in[contexts].mean(axis=0)
            h = add_scaled(h, 1 / len(contexts), load(W_in, contexts[c], band))
        store(step.h, 0, band, h)
        for q in range(len(questions)):  # scores = W_out[questions] @ h
            step.scores[0, q] += dot(h, load(W_out, questions[q], band))
    return judge_scores(step, 1)


@inlined
def judge_scores(step: Step, rows: int) -> np.float32:
    """Turn so many rows of scores into errors, and clear them. Returns the summed loss."""
    total = np.float32(0)
    for c in range(rows):
        for q in range(len(step.questions)):
            error, loss = judge(step.scores[c, q], step.labels[q])
            step.errors[c, q], step.scores[c, q] = step.alpha * error, 0
            total += loss
    return total


@inlined
def skipgram_backward(W_in: Table, W_out: Table, step: Step, band: int) -> None:
    """Each context word gets its own change."""
    contexts, questions, errors = step.contexts, step.questions, step.errors
    for c in range(len(contexts)):  # W_in[contexts] += errors @ W_out[questions]
        v = load(W_in, contexts[c], band)
        for q in range(len(questions)):
            v = add_scaled(v, errors[c, q], load(W_out, questions[q], band))
        store(W_in, contexts[c], band, v)
    for q in range(len(questions)):  # W_out[questions] += errors.T @ h
        u = load(W_out, questions[q], band)
        for c in range(len(contexts)):
            u = add_scaled(u, errors[c, q], load(step.h, c, band))
        store(W_out, questions[q], band, u)


@inlined
def cbow_backward(W_in: Table, W_out: Table, step: Step, band: int) -> None:
    """As in the C program and gensim, each context word gets the whole change, not 1/C of it."""
    contexts, questions, errors = step.contexts, step.questions, step.errors
    change = zero_band(W_in)
    for q in range(len(questions)):  # change = errors @ W_out[questions]
        change = add_scaled(change, errors[0, q], load(W_out, questions[q], band))
    for c in range(len(contexts)):  # W_in[contexts] += change
        add_to(W_in, contexts[c], band, 1, change)
    h = load(step.h, 0, band)
    for q in range(len(questions)):  # W_out[questions] += outer(errors, h)
        add_to(W_out, questions[q], band, errors[0, q], h)
