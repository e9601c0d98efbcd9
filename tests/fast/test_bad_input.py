import itertools
import json
import os
from dataclasses import asdict

import numpy as np
import pytest

from w2v_helpers import InputError, set_language, train
from w2v_helpers.fast import corpus
from w2v_helpers.fast.settings import choose_settings
from w2v_helpers.vectors import files

TEXT = [[f"w{i * j % 50}" for i in range(20)] for j in range(300)]
UNSPACED = ["吾輩は猫であるが名前はまだ無い", "どこで生れたかとんと見当がつかぬ"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (["the cat sat", "a dog ran"], "must be a list of words, but one is 'the cat sat'"),
        (["the", "cat", "sat"], r"pass \[words\]"),
        ([["a", "b"], float("nan")], "one is nan"),
        ([{"a", "b"}], "must be a list of words"),
        (None, "one is None"),
        ([[1, 2, 3]], "must be a string, but one is 1"),
        ([[["a", "b"]]], r"must be a string, but one is \['a', 'b'\]"),
        ("the cat sat on the mat.", "If that is the text itself"),
        pytest.param("猫が好きです" * 1000, "If that is the text itself", id="long text"),
        ([["the cat sat"]] * 50, "not look split into words.*'the cat sat'"),
        ([["the cat sat down", "a dog ran off"]] * 50, "not look split into words"),
        ([["猫が好きです"]] * 50, "not look split into words.*猫が好きです"),
        ([UNSPACED] * 50, "not look split into words"),
        ([], "no words"),
        ([[], [""]], "no words"),
        (iter(()), "used up"),
        ([list("abcdefghij")], "10 tokens of 10 different words, and 0 tokens.*Lower min_count"),
        ([["a"] * 9 + ["b"]], "two different words"),
    ],
)
def test_a_text_that_cannot_be_trained_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        train(text)
    set_language("ja")
    with pytest.raises(InputError, match="です|ます|ません"):
        train(text)


@pytest.mark.parametrize(("text", "cause"), [("", "no words|empty"), ("two words", "min_count")])
def test_a_file_with_too_little_in_it_is_refused(tmp_path, text, cause):
    (tmp_path / "text.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        train(tmp_path / "text.txt")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"sg": 1}, "no setting called 'sg'. Did you mean: model"),
        ({"windw": 1}, "Did you mean: window"),
        ({"model": "glove"}, "'skipgram' or 'cbow'"),
        ({"workers": 0}, "workers must be"),
        ({"window": 0}, "window must be"),
        ({"epochs": 2.5}, "epochs must be a whole number"),
        ({"vector_size": 10**9}, "from 1 to 1024"),
        ({"alpha": 0}, "above 0"),
        ({"alpha": "0.1"}, "a number"),
        ({"alpha": float("nan")}, "a number"),
        ({"sample": 1000}, "a fraction"),
        ({"negative": 0}, "Choose one way"),
        ({"hs": 1, "negative": 5}, "Choose one way"),
    ],
)
def test_a_bad_setting_is_refused_before_the_text_is_read(settings, cause):
    with pytest.raises(InputError, match=cause):
        train("no such file", **settings)


def test_minus_one_worker_means_every_core():
    assert 1 <= choose_settings({"workers": -1}, {}).workers <= os.cpu_count()


def test_numpy_numbers_become_settings_that_can_be_saved():
    settings = choose_settings({"window": np.int64(2), "alpha": np.float32(0.5), "hs": True}, {})
    saved = json.loads(json.dumps(asdict(settings)))
    assert [saved[name] for name in ("window", "alpha", "hs", "negative")] == [2, 0.5, 1, 0]


@pytest.mark.slow
def test_a_text_that_subsampling_empties_is_refused():
    with pytest.raises(InputError, match="sample=0"):
        train([["you", "say", "goodbye"]], min_count=1)


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{}, {"model": "cbow"}, {"hs": 1}, {"negative": 50}])
@pytest.mark.parametrize("alpha", [2, 1e6, 1e300])
def test_a_learning_rate_that_diverges_is_refused(settings, alpha):
    with pytest.raises(InputError, match="diverged.*alpha"):
        train(TEXT, alpha=alpha, sample=0, **settings)


@pytest.mark.slow
def test_a_few_words_with_spaces_in_them_are_kept():
    assert "new york" in train([[*sentence, "new york"] for sentence in TEXT])


def test_an_endless_vocabulary_is_refused(monkeypatch):
    monkeypatch.setattr(corpus, "MAX_DIFFERENT_WORDS", 1000)
    with pytest.raises(InputError, match="limit of 1,000 different words"):
        train([f"a{i}", f"b{i}"] for i in itertools.count())


def test_a_table_that_could_not_be_loaded_again_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_NUMBERS", 300)
    with pytest.raises(InputError, match="4 words.*100 dimensions is 3.*min_count"):
        train([["a", "b", "c", "d"]], min_count=1)
