"""One compiled step against autograd on the lessons' torch models."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from w2v_helpers import NegativeCBOW, SkipGram, negative_sampling_loss
from w2v_helpers.fast import steps
from w2v_helpers.fast.rows import unpad, zero_table
from w2v_helpers.fast.steps import Step, judge

pytestmark = pytest.mark.slow  # compiles for each width

V, ALPHA = 6, 0.5  # so few words that ids repeat
WIDTHS = pytest.mark.parametrize("D", [21, 300])  # one band, and four
IDS = st.lists(st.integers(0, V - 1), min_size=2, max_size=7)


def randomised(kind, D):
    model, rng = kind(V, D), np.random.default_rng(0)
    spread = 0.4 * (21 / D) ** 0.25  # so that scores are as large at every width
    for weight in model.parameters():
        weight.data = torch.tensor(rng.normal(0, spread, (V, D)), dtype=torch.float32)
    return model


def compiled_step(model, contexts, questions, labels):
    """The loss, and the gradients that the step's changes to W_in and W_out imply."""
    weights = [weight.detach().numpy() for weight in (model.W_in.weight, model.W_out.weight)]
    D = weights[0].shape[1]
    tables = [zero_table(V, D), zero_table(V, D)]
    for table, weight in zip(tables, weights, strict=True):
        table.array[:, :D] = weight
    ids = np.array(contexts), np.array(questions), np.array(labels)
    step = Step(*ids, np.float32(ALPHA), zero_table(10, D), *np.zeros((2, 10, 10), np.float32))
    if isinstance(model, SkipGram):
        forward, backward = steps.skipgram_forward, steps.skipgram_backward
    else:
        forward, backward = steps.cbow_forward, steps.cbow_backward
    loss = forward(*tables, step)
    for band in range(tables[0].bands):
        backward(*tables, step, band)
    assert not step.scores.any()
    assert not any(table.array[:, D:].any() for table in tables)
    return loss, *((w - unpad(t, D)) / ALPHA for w, t in zip(weights, tables, strict=True))


def assert_same(step, model, loss, window, questions, input_factor=1):
    """The sigmoid table rounds each score by up to 1/128, and so each error by up to 1/512."""
    loss.backward()
    assert step[0] == pytest.approx(loss.item(), rel=0.01)
    gradients = input_factor * model.W_in.weight.grad, model.W_out.weight.grad
    longest_row = max(weight.detach().norm(dim=1).max().item() for weight in model.parameters())
    for ours, torchs in zip(step[1:], gradients, strict=True):
        off = np.linalg.norm(ours - torchs.numpy())
        assert off < len(window) * len(questions) * longest_row / 512
        if questions[0] not in questions[1:]:  # a yes and a no to one word can cancel to nearly 0
            assert off < 0.02 * np.linalg.norm(torchs.numpy())


@WIDTHS
@given(IDS, IDS)
def test_a_skipgram_step_follows_the_gradient(D, window, questions):
    model, (center, *negatives) = randomised(SkipGram, D), questions
    step = compiled_step(model, window, questions, [1] + [0] * len(negatives))
    # Every pair occurs both ways round, so it does not matter which word is called the centre.
    scores = model(*map(torch.tensor, ([window], [[center] * len(window)], [negatives])))
    assert_same(step, model, negative_sampling_loss(*scores) * len(window), window, questions)


@WIDTHS
@given(IDS, IDS)
def test_a_cbow_step_gives_each_context_word_the_whole_gradient(D, window, questions):
    model, (center, *negatives) = randomised(NegativeCBOW, D), questions
    step = compiled_step(model, window, questions, [1] + [0] * len(negatives))
    scores = model(*map(torch.tensor, ([window], [center], [negatives])))
    assert_same(
        step, model, negative_sampling_loss(*scores), window, questions, input_factor=len(window)
    )


def test_a_step_along_a_path_of_the_tree_follows_the_gradient():
    model, window, nodes, bits = randomised(SkipGram, 21), [1, 4, 1], [4, 2, 3, 0], [0, 1, 1, 0]
    step = compiled_step(model, window, nodes, bits)
    scores = model.W_in.weight[window] @ model.W_out.weight[nodes].T
    labels = torch.tensor(bits).float().expand(3, 4)
    loss = F.binary_cross_entropy_with_logits(scores, labels, reduction="sum")
    assert_same(step, model, loss, window, nodes)


def test_every_width_is_cut_into_aligned_bands_with_little_padding():
    for D in range(1, 1025):
        array, lines, bands = zero_table(3, D)
        assert array.shape == (3, bands * len(lines) * 16) and array.ctypes.data % 64 == 0
        assert len(lines) <= 7 and 0 <= array.shape[1] - D < (16 if D <= 112 else 64)


@pytest.mark.parametrize("score", [8, 1e30, np.inf, np.nan])
def test_a_score_off_the_table_is_judged_at_its_edge(score):
    assert judge(np.float32(score), 0) == pytest.approx((-1, 8), abs=1e-3)
    assert np.isnan(score) or judge(np.float32(-score), 1) == pytest.approx((1, 8), abs=1e-3)
