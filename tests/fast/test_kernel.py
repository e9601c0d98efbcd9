"""Which examples the loop makes, and at what learning rate."""

import math

import numpy as np
import pytest
from scipy import stats

from w2v_helpers import train
from w2v_helpers.fast import epochs, trainer
from w2v_helpers.fast.huffman import TOP
from w2v_helpers.fast.kernel import (
    BREAK,
    draw_negatives,
    find_contexts,
    make_scratch,
    row_of_turn,
    uniform,
)

pytestmark = pytest.mark.slow

WORDS = [f"w{i}" for i in range(2000)]


@pytest.fixture
def examples(monkeypatch):
    """Trains for one epoch, and returns how many examples and answers there were."""
    train_piece, counts = epochs.train_piece, []

    def counting(*arguments):
        counts.append(result := train_piece(*arguments))
        return result

    def run(sentences, **settings):
        counts.clear()
        train(sentences, **{"epochs": 1, "min_count": 1, "sample": 0} | settings)
        return np.sum(counts, axis=0)[1:]

    monkeypatch.setattr(epochs, "train_piece", counting)
    return run


@pytest.fixture
def untrained(monkeypatch):
    """Returns the model that `train` would hand to its threads."""
    models = []
    monkeypatch.setattr(trainer, "run_epochs", lambda model, *_: models.append(model) or [])

    def make(words, **settings):
        train([words], min_count=1, **settings)
        [model] = models
        return model

    return make


@pytest.mark.parametrize(
    ("i", "reach", "expected"),
    [(0, 2, [1, 2]), (2, 1, [1]), (2, 9, [0, 1]), (5, 1, [4, 6]), (7, 2, [5, 6])],
)
def test_a_window_stops_at_the_ends_of_the_sentence(i, reach, expected):
    words, contexts = np.array([0, 1, 2, BREAK, 4, 5, 6, 7]), np.zeros(8, int)
    assert sorted(contexts[: find_contexts(words, i, reach, contexts)]) == expected


def test_random_numbers_are_uniform_and_neighbouring_seeds_unrelated():
    x, y = ([uniform(seed, i) for i in range(5000)] for seed in (7, 8))
    assert stats.kstest(x, "uniform").pvalue > 0.01
    assert np.abs(np.corrcoef([x[1:], x[:-1], y[1:]]) - np.eye(3)).max() < 0.05


def test_every_pair_is_trained_once_and_none_crosses_a_sentence(examples):
    assert examples([["a", "b", "c"]] * 100, window=1)[0] == 400
    assert examples([["a", "b", "c"]] * 100, window=1, model="cbow")[0] == 300


@pytest.mark.parametrize("window", [5, 30])
def test_the_window_shrinks_to_a_random_size(examples, window):
    assert examples([WORDS * 5], window=window)[0] / 10_000 == pytest.approx(window + 1, rel=0.03)


def test_a_window_closes_over_a_word_that_is_too_rare(examples):
    assert examples([["a", rare, "b"] for rare in WORDS], window=1, min_count=2)[0] == 4000


def test_subsampling_keeps_what_gensims_formula_keeps(examples):
    kept = examples([["a", "b"] * 5000], model="cbow", sample=0.125)[0]
    assert kept / 10_000 == pytest.approx(math.sqrt(0.25) + 0.25, abs=0.02)


@pytest.mark.parametrize("power", [0, 0.75, 1])
def test_noise_follows_the_counts_and_skips_the_centre(examples, power):
    centres, answers = examples([list("aaaaaaaaab") * 6000], model="cbow", ns_exponent=power)
    noise_is_a = 9**power / (9**power + 1)
    differs = 0.9 * (1 - noise_is_a) + 0.1 * noise_is_a
    assert answers / centres == pytest.approx(1 + 5 * differs, rel=0.02)


@pytest.mark.parametrize(("name", "uses"), [("skipgram", 1), ("cbow", 8)])
def test_a_set_of_negatives_serves_so_many_steps_and_never_two_near_ones(untrained, name, uses):
    model, steps_of = untrained(WORDS, model=name), {}
    scratch = make_scratch(model, 1, 0)
    for step in range(1024):
        place = draw_negatives(model, scratch, step, 5)
        steps_of.setdefault(tuple(scratch.negatives[place]), []).append(step)
    assert set(map(len, steps_of.values())) == {uses}
    assert all((np.diff(steps) >= 32).all() for steps in steps_of.values())


@pytest.mark.parametrize("model", ["skipgram", "cbow"])
@pytest.mark.parametrize(("hs", "questions"), [(0, 6), (1, 10)])
def test_an_untrained_model_loses_ln_2_for_each_question(model, hs, questions):
    vectors = train([WORDS[:1024] * 5], model=model, hs=hs, alpha=1e-9, epochs=2)
    assert vectors.history == pytest.approx([questions * math.log(2)] * 2, rel=0.002)


def test_each_epoch_deals_every_id_once_at_a_rate_that_falls_in_a_straight_line():
    settings = epochs.Settings(epochs=2, alpha=0.5, min_alpha=0.1)
    schedule, pieces = epochs.Schedule(np.arange(90_000), settings), []
    for _ in range(2):
        schedule.begin_epoch()
        pieces += iter(schedule.next_piece, None)
    ids, first_alphas, last_alphas, seeds = zip(*pieces, strict=True)
    assert (np.bincount(np.concatenate(ids)) == 2).all()
    assert last_alphas == pytest.approx(0.5 - 0.4 * np.cumsum(list(map(len, ids))) / 180_000)
    assert first_alphas == (0.5, *last_alphas[:-1])
    assert len(set(seeds)) == len(pieces)


@pytest.mark.parametrize("V", [2, TOP + 1, 300])
def test_threads_share_all_of_the_tree_but_its_top(untrained, V):
    model = untrained(WORDS[:V], hs=1, workers=3)
    first, second, third = (
        {row_of_turn(model, scratch, turn) for turn in range(len(model.paths.nodes))}
        for scratch in (make_scratch(model, 1, thread) for thread in range(3))
    )
    assert first & second == second & third == first & third == set(range(V - 1 - TOP))
    assert len(third) == V - 1 and max(third) < len(model.W_out.array)
