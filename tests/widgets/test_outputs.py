"""What a figure leaves in a notebook, and what it refuses."""

import itertools
import json
import re
import sys
from types import SimpleNamespace

import anywidget._util
import numpy as np
import pytest

from tests.widgets.examples import NAMES, TOY, WORDS, clustered, example, film, word_vectors
from w2v_helpers import InputError, WordVectors, preprocess, set_language
from w2v_helpers.vectors.search import unit_length
from w2v_helpers.widgets import (
    explorer,
    film_widget,
    network_widget,
    quiz,
    sampling_widget,
    softmax_widget,
    window_widget,
)
from w2v_helpers.widgets.inputs import word_list, words_of
from w2v_helpers.widgets.layout import nearest, neighbour_map
from w2v_helpers.widgets.live import FIGURE_TYPE
from w2v_helpers.widgets.scripts import script

VIEW = "application/vnd.jupyter.widget-view+json"
KANA = re.compile("[ぁ-ん]")


@pytest.mark.slow
@pytest.mark.filterwarnings("error::UserWarning")  # such as a missing glyph
@pytest.mark.parametrize("name", NAMES)
def test_an_output_has_every_form_and_is_the_same_each_time(name):
    set_language("ja")
    (data, metadata), (again, _) = (example(name)._repr_mimebundle_() for _ in range(2))
    assert set(data) == {"image/png", "text/plain", VIEW, FIGURE_TYPE}
    assert data.pop(VIEW) != again.pop(VIEW)
    assert json.dumps(data, allow_nan=False) == json.dumps(again)
    assert metadata["image/png"]["alt"] == data["text/plain"]
    assert KANA.search(data["text/plain"])
    assert data[FIGURE_TYPE]["figure"] == name
    assert data[FIGURE_TYPE]["state"]["language"] == "ja"


def test_colab_is_told_which_widget_manager_to_use(monkeypatch):
    output = SimpleNamespace(_widgets=SimpleNamespace(_installed_url=None))
    output.enable_custom_widget_manager = lambda: setattr(output._widgets, "_installed_url", "m.js")
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    anywidget._util.enable_custom_widget_manager_once.cache_clear()
    _, metadata = window_widget(TOY)._repr_mimebundle_()
    assert metadata[VIEW] == {"colab": {"custom_widget_manager": {"url": "m.js"}}}
    assert "image/png" in metadata


@pytest.mark.parametrize("name", NAMES)
def test_a_script_stands_alone_and_can_sit_in_a_page(name):
    assert not re.search(r"^(import|export) |</script|<!--|innerHTML", script(name), re.MULTILINE)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: network_widget(TOY, model="skip-gram"), "'cbow' or 'skipgram'"),
        (lambda: network_widget(TOY, loss="hs"), "'softmax' or 'negative'"),
        (lambda: network_widget("a b a b a"), "4 to 12 different words"),
        (lambda: network_widget(TOY * 3), "4 to 16 tokens"),
        (lambda: network_widget(TOY, W_in=np.ones((3, 7))), r"W_in .* \(7, D\)"),
        (lambda: network_widget(TOY, W_in=np.ones((7, 3)), W_out=np.ones((7, 3))), r"\(3, 7\)"),
        (lambda: window_widget(" "), "empty"),
        (lambda: window_widget(WORDS), "one string"),
        (lambda: window_widget(TOY, window_size=0), "whole number"),
        (lambda: window_widget(TOY * 100), "2 to 200 tokens"),
        (lambda: softmax_widget(np.zeros(7), WORDS, "sya"), "Near spellings: 'say'"),
        (lambda: softmax_widget(np.zeros((6, 7)), WORDS, "say"), r"\(7,\)"),
        (lambda: softmax_widget([np.nan] * 7, WORDS, "say"), "nan"),
        (lambda: sampling_widget(WORDS, np.zeros(7)), "not all zero"),
        (lambda: sampling_widget(WORDS, [1, 2]), r"\(7,\)"),
        (lambda: film_widget(*film(WORDS)[:3], {}), "words with a category"),
        (lambda: film_widget(film(WORDS)[0], [1.0], WORDS, {}), r"losses .* \(6,\)"),
        (lambda: explorer(word_vectors(), max_words=10**6), "10,000 words"),
        (lambda: explorer(np.eye(7)), "WordVectors"),
        (lambda: sampling_widget(WORDS, {"say": 2}), "array of numbers"),
        (lambda: quiz("99"), "00, 01"),
    ],
)
def test_a_mistake_is_named(make, message):
    with pytest.raises(InputError, match=message):
        make()


def test_words_may_come_as_either_dictionary():
    _, word_to_id, id_to_word = preprocess(TOY)
    assert word_list(word_to_id) == word_list(id_to_word) == word_list(np.array(WORDS)) == WORDS


@pytest.mark.slow
def test_weights_may_be_tensors_that_need_gradients():
    import torch

    W_out = torch.ones(2, 7, requires_grad=True)
    state = network_widget(TOY, W_out=W_out).state
    assert state["W_out"] == [[1] * 7] * 2
    assert np.shape(state["W_in"]) == (7, 2)


def test_japanese_is_split_unless_it_already_is():
    assert words_of("猫が魚を食べる。") == ["猫", "が", "魚", "を", "食べる", "。"]
    assert words_of("猫が 魚を 食べる") == ["猫が", "魚を", "食べる"]


def test_the_film_counts_the_words_that_have_found_their_kind():
    found = example("film").state["sorted"]
    assert found[0] < 10
    assert found[-1] == 15


def test_the_map_keeps_clusters_together():
    places = neighbour_map(unit_length(clustered(300, 32)))
    gaps = np.linalg.norm(places[:, None] - places, axis=-1) + np.diag([np.inf] * 300)
    assert np.mean(gaps.argmin(axis=1) % 10 == np.arange(300) % 10) > 0.95


def test_nearest_agrees_with_sorting_across_blocks():
    unit = unit_length(clustered(700, 8))
    assert (np.sort(nearest(unit, 3)) == np.sort(np.argsort(-unit @ unit.T)[:, 1:4])).all()


def test_the_explorer_keeps_the_most_frequent_words_and_copes_with_zeros():
    vectors = WordVectors(WORDS, np.eye(7, 3), counts=np.arange(1, 8))
    assert explorer(vectors, max_words=5).state["words"] == WORDS[:1:-1]


@pytest.mark.slow
def test_the_explorer_stores_a_few_hundred_kilobytes():
    data, _ = explorer(word_vectors(25_000, 64))._repr_mimebundle_()
    assert len(json.dumps(data)) < 450_000


def test_the_explorer_opens_on_a_word_with_close_neighbours():
    words = ["".join(letters) for letters in itertools.product("abcdefg", repeat=3)]
    table = np.random.default_rng(0).normal(size=(len(words), 32))
    table[40:46] += 10
    assert set(explorer(WordVectors(words, table)).state["opening"]) <= set(words[40:46])
