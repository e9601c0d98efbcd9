import ctypes
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import tracemalloc
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import w2v_helpers
from w2v_helpers import InputError, WordVectors, corpus_file, small_world, train
from w2v_helpers.evaluation import evaluate_similarity
from w2v_helpers.fast import epochs

pytestmark = pytest.mark.slow  # the first call compiles

WORLD = small_world("en")
SENTENCES = [line.split() for line in WORLD.text.splitlines()]
WORDS = [f"w{i % 2000}" for i in range(10_000)]


def purity(vectors):
    """How often a word's nearest neighbour is of its own category."""
    kind = WORLD.categories
    return np.mean([kind.get(vectors.most_similar(word)[0][0]) == kind[word] for word in kind])


def assert_identical(one, other):
    assert one.index_to_key == other.index_to_key
    assert one.history == other.history
    np.testing.assert_array_equal(one.vectors, other.vectors)


@pytest.mark.parametrize("model", ["skipgram", "cbow"])
@pytest.mark.parametrize("hs", [0, 1])
@pytest.mark.parametrize("workers", [1, 3, 16])
def test_it_finds_the_planted_categories(model, hs, workers):
    vectors = train(SENTENCES * 5, model=model, hs=hs, workers=workers, sample=0, epochs=4)
    assert purity(vectors) > 0.9
    assert len(vectors.history) == 4
    assert vectors.history[-1] < vectors.history[0]


@pytest.mark.parametrize("size", [1, 16, 300])
def test_any_number_of_dimensions_trains(size):
    vectors = train(SENTENCES, vector_size=size, sample=0, epochs=10)
    assert vectors.vectors.shape == vectors.output.shape == (len(vectors), size)
    assert vectors.history[-1] < 0.95 * vectors.history[0]


def test_the_vocabulary_is_the_words_that_reach_min_count_most_common_first():
    counts = Counter(word for sentence in SENTENCES for word in sentence)
    threshold = int(np.median(list(counts.values())))
    vectors = train(SENTENCES, min_count=threshold)
    expected = [(word, n) for word, n in counts.most_common() if n >= threshold]
    assert list(zip(vectors.index_to_key, vectors.counts, strict=True)) == expected
    assert vectors.settings["min_count"] == threshold


def test_one_worker_and_a_seed_give_identical_vectors():
    first, again, other = (train(SENTENCES * 5, workers=1, seed=seed) for seed in (3, 3, 4))
    assert_identical(first, again)
    assert not np.allclose(first.vectors, other.vectors)


def test_a_file_lists_and_a_one_shot_iterator_give_identical_vectors(tmp_path):
    path = tmp_path / "text"
    path.write_text(WORLD.text, encoding="utf-16")
    expected = train(SENTENCES, workers=1)
    assert_identical(train(path, workers=1, encoding="utf-16", tokenize="spaces"), expected)
    assert_identical(train((iter(sentence) for sentence in SENTENCES), workers=1), expected)


def test_the_empty_strings_that_split_leaves_are_no_word():
    assert train([["a", "", "b"]] * 500, sample=0).index_to_key == ["a", "b"]


def test_a_column_of_unspaced_japanese_is_split_into_words(tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text("id,回答\n" + "1,猫が好きです\n" * 300, encoding="cp932")
    vectors = train(path, column="回答", encoding="cp932", sample=0)
    assert vectors.index_to_key == ["猫", "が", "好き", "です"]


@pytest.mark.parametrize("as_file", [True, False])
def test_the_end_of_one_line_of_millions_of_words_is_trained(tmp_path, as_file):
    words = ["x", "y"] * 1_000_000 + WORLD.text.split() * 5
    (tmp_path / "line.txt").write_text(" ".join(words))
    vectors = train(tmp_path / "line.txt" if as_file else [words], sample=1e-3, window=2, workers=1)
    assert vectors.counts.sum() == len(words)
    assert purity(vectors) > 0.8


def test_memory_does_not_grow_with_the_text_and_no_file_is_left(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    peaks = []
    for repeats in (1, 50, 500):
        tracemalloc.start()
        train((WORDS for _ in range(repeats)), epochs=1, model="cbow")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 2e6  # the ids alone take 18 MB more
    assert not list(tmp_path.iterdir())


def test_continuing_learns_a_new_word_and_keeps_the_old_ones(tmp_path):
    first = train([s for s in SENTENCES * 5 if "goat" not in s], model="cbow", sample=0, workers=1)
    before = first.vectors.copy(), first.output.copy()
    first.save(tmp_path / "first.npz")
    more = [s for s in SENTENCES * 5 if "goat" in s or "cat" in s]
    second = train(more, start_from=first, workers=1)

    assert second.index_to_key == [*first.index_to_key, "goat"]
    assert WORLD.categories[second.most_similar("goat")[0][0]] == "animals"
    assert second.settings == first.settings
    np.testing.assert_array_equal(second["paris"], first["paris"])
    assert second.counts.sum() == first.counts.sum() + sum(map(len, more))
    np.testing.assert_array_equal((first.vectors, first.output), before)
    assert_identical(train(more, start_from=tmp_path / "first.npz", workers=1), second)


def test_continuing_starts_at_the_loss_where_training_stopped():
    first = train(SENTENCES * 5, sample=0, workers=1)
    second = train(SENTENCES * 5, start_from=first, alpha=1e-9, epochs=1)
    assert second.history[0] == pytest.approx(first.history[-1], rel=0.05)


def test_what_cannot_be_continued_is_refused():
    first = train(SENTENCES)
    for start_from, settings, cause in [
        (WordVectors(first.index_to_key, first.vectors), {}, "lack the output table"),
        (first, {"vector_size": 50}, "vector_size must be 100"),
        (train(SENTENCES, hs=1), {}, "hierarchical softmax cannot be continued"),
        (first.vectors, {}, "not a ndarray"),
    ]:
        with pytest.raises(InputError, match=cause):
            train(SENTENCES, start_from=start_from, **settings)


@pytest.fixture
def ctrl_c():
    """Presses Ctrl-C when called, from any thread."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, previous)


def test_ctrl_c_stops_every_thread_in_the_middle_of_a_piece(monkeypatch, ctrl_c):
    train_piece, finished = epochs.train_piece, []

    def interrupted(model, scratch, ids, *rest):
        if len(ids) == epochs.PIECE:
            threading.Timer(0.05, ctrl_c).start()
        finished.append(result := train_piece(model, scratch, ids, *rest))
        return result

    monkeypatch.setattr(epochs, "train_piece", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train([WORDS * 4], window=2000, negative=100, sample=0, workers=1)
    examples = sum(examples for _, examples, _ in finished)
    assert examples < 0.5 * epochs.PIECE * 2000  # a whole piece would take half a minute


def test_ctrl_c_is_heard_while_llvm_calls_back_into_python(monkeypatch, ctrl_c):
    heard = threading.Event()

    @ctypes.CFUNCTYPE(None)  # an exception that is raised in such a callback is lost
    def compiling():
        ctrl_c()
        heard.wait(30)

    monkeypatch.setattr(epochs, "train_piece", lambda *_: compiling())
    with pytest.raises(KeyboardInterrupt):
        train(SENTENCES)
    heard.set()


@pytest.mark.parametrize("progress", [True, False])
def test_a_long_run_shows_its_progress_and_loss(monkeypatch, capsys, progress):
    train_piece = epochs.train_piece
    monkeypatch.setattr(epochs, "train_piece", lambda *a: time.sleep(0.4) or train_piece(*a))
    train(SENTENCES[:500], epochs=4, progress=progress)
    shown = capsys.readouterr().err
    assert ("Training" in shown and "loss=" in shown) if progress else not shown


@pytest.fixture
def install(tmp_path):
    """Runs `train` from a copy of the package in which Numba can make no cache folder."""
    copy = tmp_path / "w2v_helpers"
    shutil.copytree(
        Path(w2v_helpers.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__")
    )
    (copy / "fast" / "__pycache__").touch()  # unlike permissions, this stops root too
    script = (
        "import sys, w2v_helpers; w2v_helpers.train([list('abcd') * 500]);"
        "from w2v_helpers.fast.kernel import train_piece;"
        "print(len(train_piece.stats.cache_hits), 'torch' in sys.modules)"
    )

    def run(home):
        env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
        env |= {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
        command = [sys.executable, "-c", script]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split()

    return run


def test_it_trains_with_nowhere_to_keep_compiled_code(install, tmp_path):
    (tmp_path / "no-home").touch()
    assert install(tmp_path / "no-home") == ["0", "False"]


def test_a_read_only_install_caches_at_home_until_an_inlined_file_changes(install, tmp_path):
    assert [install(tmp_path / "home")[0] for _ in range(2)] == ["0", "1"]
    with (tmp_path / "w2v_helpers" / "fast" / "steps.py").open("a") as file:
        file.write("# changed\n")
    assert install(tmp_path / "home")[0] == "0"


@pytest.mark.sweep
@pytest.mark.parametrize("model", ["skipgram", "cbow"])
def test_on_real_text_it_is_as_good_as_gensim(model):
    from gensim.models import Word2Vec

    path, gaps = corpus_file("simplewiki", 1_000_000), []
    for seed in (1, 2, 3):
        settings = {"sample": 1e-4, "alpha": 0.05, "workers": 1, "seed": seed}
        ours = train(path, model=model, **settings)
        theirs = Word2Vec(corpus_file=str(path), sg=model == "skipgram", **settings).wv
        theirs = WordVectors(theirs.index_to_key, theirs.vectors)
        gaps.append(evaluate_similarity(ours).score - evaluate_similarity(theirs).score)
    assert np.mean(gaps) > -0.03


@pytest.mark.parametrize("model, bound", [("skipgram", 1 / 64), ("cbow", 1 / 8)])
def test_the_vectors_start_within_the_models_bound(model, bound):
    text = [[f"w{i}" for i in range(50)]]
    untrained = train(text, model=model, vector_size=64, min_count=1, sample=0, alpha=1e-9)
    assert np.abs(untrained.vectors).max() == pytest.approx(bound, rel=0.01)
