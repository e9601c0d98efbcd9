import gzip
import os

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tests.vectors.samples import assert_equal, random_vectors
from w2v_helpers import InputError, WordVectors
from w2v_helpers.vectors import saving

VECTORS = random_vectors(5, 3)
WORDS = st.text(st.characters(codec="utf-8", exclude_characters=" \t\r\n"), min_size=1)
FLOATS = st.floats(width=32, allow_nan=False, allow_infinity=False)


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.vec.gz", "v.npz"])
@given(st.lists(WORDS, min_size=4, max_size=4, unique=True), arrays("f4", (4, 3), elements=FLOATS))
def test_any_words_and_numbers_come_back_exactly(tmp_path_factory, name, words, table):
    path, vectors = tmp_path_factory.getbasetemp() / name, WordVectors(words, table)
    vectors.save(path)
    assert_equal(WordVectors.load(path), vectors)


def test_the_archive_keeps_what_training_left(tmp_path):
    left = {"counts": [3, 2], "output": [[1], [2]], "history": [np.float32(0.5)]}
    saved = WordVectors(["new york", "\n"], [[3], [4]], **left, settings={"window": np.int64(2)})
    saved.save(tmp_path / "v.npz")
    loaded = WordVectors.load(tmp_path / "v.npz")
    assert_equal(loaded, saved)
    assert (loaded.counts.tolist(), loaded.output.tolist()) == ([3, 2], [[1], [2]])
    assert (loaded.history, loaded.settings) == ([0.5], {"window": 2})


def test_any_gzip_can_read_what_is_saved(tmp_path):
    VECTORS.save(tmp_path / "v.bin")
    VECTORS.save(tmp_path / "v.bin.gz")
    with gzip.open(tmp_path / "v.bin.gz") as file:
        assert file.read() == (tmp_path / "v.bin").read_bytes()


def test_binary_overrides_the_name(tmp_path):
    VECTORS.save(tmp_path / "a.w2v", binary=True)
    VECTORS.save(tmp_path / "b.bin", binary=False)
    assert VECTORS["w0"].tobytes() in (tmp_path / "a.w2v").read_bytes()
    assert (tmp_path / "b.bin").read_text().startswith("5 3\nw0 0.1257")


@pytest.mark.parametrize("word", ["new york", "a\tb", "a\n", ""])
@pytest.mark.parametrize("name", ["v.txt", "v.bin"])
def test_a_word_with_a_space_is_refused(tmp_path, word, name):
    with pytest.raises(InputError, match=r"cannot hold .* save as \.npz"):
        WordVectors([word], [[1]]).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_an_interrupted_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def interrupted(file, *_):
        file.write(b"9 9\n")
        raise KeyboardInterrupt

    VECTORS.save(tmp_path / "v.txt")
    monkeypatch.setattr(saving, "write_text", interrupted)
    with pytest.raises(KeyboardInterrupt):
        random_vectors(9, 9).save(tmp_path / "v.txt")
    assert_equal(WordVectors.load(tmp_path / "v.txt"), VECTORS)
    assert list(tmp_path.iterdir()) == [tmp_path / "v.txt"]


@pytest.mark.parametrize("work", ["My thesis.\n", "cat 12\ndog 7\n", "2024 10\nDear diary\n"])
def test_a_file_of_anything_else_is_never_replaced(tmp_path, work):
    (tmp_path / "mine.txt").write_text(work)
    with pytest.raises(InputError, match="left alone"):
        VECTORS.save(tmp_path / "mine.txt")
    assert (tmp_path / "mine.txt").read_text() == work


@pytest.mark.parametrize("name, cause", [("a/v.txt", "no folder"), ("v.zip", "End"), ("", "alone")])
def test_a_bad_destination(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        VECTORS.save(tmp_path / name)


@pytest.mark.skipif(os.name == "nt", reason="links and modes as POSIX has them")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    (tmp_path / "private").touch(0o600)
    (tmp_path / "link").symlink_to(tmp_path / "private")
    VECTORS.save(tmp_path / "link")
    assert_equal(WordVectors.load(tmp_path / "private"), VECTORS)
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600


def test_the_projector_gets_one_label_for_each_row(tmp_path):
    vectors = WordVectors(["猫", "a\tb", "\u3000", "d"], np.eye(4) / 3)
    vectors.export_projector(tmp_path / "p")
    vectors.export_projector(tmp_path / "p", limit=3)
    labels = (tmp_path / "p/metadata.tsv").read_text(encoding="utf-8")
    assert labels == "猫\n'a\\tb'\n'\\u3000'\n"
    table = np.loadtxt(tmp_path / "p/vectors.tsv", np.float32, delimiter="\t")
    np.testing.assert_array_equal(table, vectors.vectors[:3])
    (tmp_path / "p/metadata.tsv").write_text("word\tmy label\n")
    with pytest.raises(InputError, match="your own"):
        vectors.export_projector(tmp_path / "p")
