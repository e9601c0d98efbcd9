import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.vectors.samples import as_gensim, random_vectors
from w2v_helpers import InputError, UnknownWordError, WordVectors, set_language
from w2v_helpers.vectors import search, sketch

ROYALS = WordVectors(
    ["man", "woman", "king", "queen", "pear", "ガス"],
    [[1, 0, 0], [1, 1, 0], [1, 0, 3], [1, 1, 3], [-1, 0, 0], [0, 0, 0]],
)


def assert_same(ours, theirs):
    assert [word for word, _ in ours] == [word for word, _ in theirs]
    assert [c for _, c in ours] == pytest.approx([c for _, c in theirs], abs=1e-5)


@pytest.mark.parametrize("V", [12, 3000])
def test_queries_agree_with_gensim(V):
    ours = random_vectors(V, 20)
    theirs = as_gensim(ours)
    for plus, minus in ("w3", []), (["w1", "w2"], ["w5"]), ([], ["w4"]), (["w1", "w1"], "w0"):
        assert_same(ours.most_similar(plus, minus), theirs.most_similar(plus, minus))
    assert_same(ours.most_similar(ours["w7"]), theirs.most_similar(theirs["w7"]))
    assert ours.similarity("w1", "w2") == pytest.approx(theirs.similarity("w1", "w2"), abs=1e-6)
    words = ours.index_to_key[:6]
    assert ours.doesnt_match(words) == theirs.doesnt_match(words)


def test_an_analogy_leaves_out_its_own_words_unless_told():
    assert ROYALS.analogy("man", "woman", "king", topn=1)[0][0] == "queen"
    assert "king" not in dict(ROYALS.analogy("man", "woman", "king"))
    assert "king" in dict(ROYALS.analogy("man", "woman", "king", exclude=False))


@given(st.integers(1, 700), st.integers(0, 800))
def test_the_search_finds_what_sorting_everything_does(V, topn):
    vectors = random_vectors(V, 5, seed=topn)
    cosines = np.sort(vectors.unit_vectors @ vectors.unit_vectors[0])[::-1]
    found = vectors.most_similar("w0", topn=topn % (V + 2), exclude=False)
    assert [c for _, c in found] == pytest.approx(cosines[: topn % (V + 2)], abs=1e-5)


@pytest.mark.parametrize("bytes_per_thread", [10**9, 1000])
@pytest.mark.parametrize("spread", [1, 0.01])  # at 0.01, rounding hides every difference
def test_the_sketch_changes_no_answer(monkeypatch, bytes_per_thread, spread):
    table = 1 + spread * np.random.default_rng(0).standard_t(3, (2001, 40))
    table[5], table[6], table[8], table[9] = 0, table[7], 1e-30 * table[50], 1e30 * table[51]
    words = [f"w{i}" for i in range(len(table))]
    plain = WordVectors(words, table)
    expected = [plain.most_similar(word) for word in words[:200]]
    monkeypatch.setattr(search, "WORTH_A_SKETCH", 0)
    monkeypatch.setattr(sketch, "BLOCK", 10_000)
    monkeypatch.setattr(sketch, "BYTES_PER_THREAD", bytes_per_thread)
    vectors = WordVectors(words, table)
    assert [vectors.most_similar(word) for word in words[:200]] == expected
    assert plain._search.sketch is None and vectors._search.sketch is not None
    assert pickle.loads(pickle.dumps(vectors)).most_similar("w0") == expected[0]


@given(st.integers(1, 700), st.integers(0, 1), st.integers(0, 2**32 - 1))
def test_the_sketch_stays_within_its_error(D, spikes, seed):
    rng = np.random.default_rng(seed)
    signs = rng.choice([-1, 1], (4, D))
    rows = [signs, -signs, np.zeros((1, D)), rng.standard_t(2, (9, D)), np.eye(spikes, D)]
    table = np.vstack(rows).astype(np.float32)
    made = sketch.Sketch(table, search.lengths(table))
    unit = search.unit_length(table)
    for query in unit:
        (scores, error), worth = made.scores(query), made.step * sketch._step(query)
        assert np.abs(scores * worth - unit @ query).max() <= error * worth < 0.2


def test_zero_tiny_and_huge_vectors_have_true_cosines():
    vectors = WordVectors("abcd", [[3, 4], [3e-30, 4e-30], [3e30, 4e30], [0, 0]])
    assert dict(vectors.most_similar("a")) == pytest.approx({"b": 1, "c": 1, "d": 0})
    assert vectors.similarity("a", "d") == 0


def test_answers_cannot_go_stale():
    table = np.eye(3, dtype=np.float32)
    vectors = WordVectors("abc", table)
    table[0] = vectors["a"][:] = 5
    assert vectors["a"].tolist() == [1, 0, 0]
    with pytest.raises(ValueError, match="read-only"):
        vectors.vectors[0] = 5


def test_it_behaves_like_a_collection_of_words():
    assert len(ROYALS) == 6 and list(ROYALS)[:2] == ["man", "woman"]
    assert "king" in ROYALS and "King" not in ROYALS and 3 not in ROYALS
    assert "ｶﾞｽ" in ROYALS and "カ\u3099ス" in ROYALS
    assert ROYALS[["man", "king"]].shape == (2, 3)
    assert ROYALS.doesnt_match("man king pear queen") == "pear"
    assert WordVectors({1: "b", 0: "a"}, np.eye(2)).index_to_key == ["a", "b"]
    assert WordVectors({"b": 1, "a": 0}, np.eye(2)).index_to_key == ["a", "b"]
    assert WordVectors({"b": 9, "a": 4}, np.eye(2)).index_to_key == ["b", "a"]  # counts, not ids
    set_language("ja")
    assert repr(ROYALS) == "WordVectors(6 語、3 次元)"


@pytest.mark.parametrize(
    "word, help", [("qeen", "'qeen'.*'queen'"), ("King", "try 'king'"), ("zebra", "min_count")]
)
def test_an_unknown_word_is_named_with_the_likely_reason(word, help):
    with pytest.raises(UnknownWordError, match=help):
        ROYALS.most_similar(word)


@pytest.mark.parametrize(
    "mistake, cause",
    [
        (lambda: WordVectors("ab", np.eye(3)), r"2 words.*\(3, 3\)"),
        (lambda: WordVectors("aa", np.eye(2)), "'a' is listed more than once"),
        (lambda: WordVectors([1, 2], np.eye(2)), "strings"),
        (lambda: WordVectors("ab", [[1], [np.nan]]), "'b' holds NaN"),
        (lambda: WordVectors("ab", np.eye(2), counts=[1]), "counts"),
        (lambda: WordVectors("ab", np.eye(2), output=np.eye(3)), "output"),
        (lambda: ROYALS.most_similar([]), "at least one"),
        (lambda: ROYALS.most_similar("king", 5), "topn=5"),
        (lambda: ROYALS.most_similar("king", topn=-1), "topn"),
        (lambda: ROYALS.most_similar(np.ones(2)), "3 finite numbers"),
        (lambda: ROYALS.most_similar([("king", 1.0)]), "must be a word"),
        (lambda: ROYALS.doesnt_match(["man", "king"]), "three"),
    ],
)
def test_mistakes_are_refused_with_their_cause(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()
