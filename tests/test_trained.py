import pytest

from w2v_helpers import small_world, trained
from w2v_helpers.fast import trainer


@pytest.mark.slow
def test_training_is_repeated_only_for_other_text_settings_or_code(monkeypatch, tmp_path):
    def corpus_file(name, max_tokens):
        path = tmp_path / f"{name}-{max_tokens}.txt"
        path.write_text(small_world().text)
        return path

    runs, train, code = [], trainer.train, tmp_path / "kernel.py"
    code.write_text("one")
    monkeypatch.setenv("W2V_CACHE", str(tmp_path))
    monkeypatch.setattr(trained, "corpus_file", corpus_file)
    monkeypatch.setattr(trained, "_code_that_trains", lambda: [code])
    monkeypatch.setattr(trainer, "train", lambda *a, **k: runs.append(k) or train(*a, **k))

    first = trained.course_vectors("a", window=2, seed=1)
    assert (trained.course_vectors("a", seed=1, window=2).vectors == first.vectors).all()
    assert len(runs) == 1
    trained.course_vectors("a", window=2, seed=2)
    trained.course_vectors("b", window=2, seed=1)
    code.write_text("two")
    trained.course_vectors("a", window=2, seed=1)
    assert len(runs) == 4
