import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.vectors.samples import assert_equal, random_vectors
from w2v_helpers import WordVectors, set_language
from w2v_helpers.cli import commands, main, options
from w2v_helpers.evaluation.datasets import read_questions
from w2v_helpers.fast import trainer
from w2v_helpers.fast.settings import Settings

TEXT = "the cat sat on the mat\nthe dog sat on the log\n" * 50


@pytest.fixture
def w2v(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder with a text and vectors; gives (status, output, errors)."""
    monkeypatch.chdir(tmp_path)
    Path("text.txt").write_text(TEXT)
    Path("v.txt").write_text("4 3\nman 1 0 0\nwoman 1 1 0\nking 1 0 3\n女王 1 1 3\n", "utf-8")

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.slow
def test_train_saves_what_the_function_gives_and_can_go_on(w2v):
    status, out, _ = w2v("train text.txt -o a.npz --vector-size 8 --workers 1 --sample 0")
    assert (status, out) == (0, "Saved 7 words of 8 dimensions to a.npz.\n")
    assert_equal(
        WordVectors.load("a.npz"), trainer.train("text.txt", vector_size=8, workers=1, sample=0)
    )
    Path("new.csv").write_text("id,body\n" + "1,the hen sat\n" * 9, encoding="utf-16")
    line = "train new.csv --column body --encoding utf-16 --start-from a.npz -o a.npz --force -q"
    assert w2v(line) == (0, "", "")
    assert WordVectors.load("a.npz")[["hen", "cat"]].shape == (2, 8)
    status, _, err = w2v("train text.txt -o b.npz --min-count 999")
    assert status == 1 and "Lower --min-count" in err and not Path("b.npz").exists()


@pytest.mark.parametrize(
    "line, cause",
    [
        ("text.txt -o text.txt --force", "is, or is inside, the text"),
        (". -o new.txt", "is, or is inside, the text"),
        ("v.txt -o text.txt --force", "left alone"),
        ("text.txt -o v.txt", "--force"),
        ("text.txt -o absent/v.txt", "no folder"),
        ("text.txt -o . --force", "left alone"),
        ("text.txt -o v.zip", ".npz"),
    ],
)
def test_a_bad_output_is_refused_before_training(w2v, monkeypatch, line, cause):
    monkeypatch.setattr(trainer, "train", lambda *_, **__: pytest.fail("it trained"))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, _, err = w2v(f"train {line}")
    assert status == 1 and cause in err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_file_that_appears_during_training_is_kept_too(w2v, monkeypatch):
    def train(*_, **__):
        random_vectors(2, 2).save("new.bin")
        return random_vectors(3, 2)

    monkeypatch.setattr(trainer, "train", train)
    _, out, _ = w2v("train text.txt -o new.bin -q")
    (other,) = Path().glob("*-new.bin")
    assert (len(WordVectors.load("new.bin")), len(WordVectors.load(other))) == (2, 3)
    assert other.name in out


def test_an_interrupt_is_one_line_and_keeps_the_old_vectors(w2v, monkeypatch):
    def train(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(trainer, "train", train)
    assert w2v("train text.txt -o v.txt --force") == (130, "", "w2v: Interrupted.\n")
    assert len(WordVectors.load("v.txt")) == 4


def test_similar_lines_up_wide_characters(w2v):
    assert w2v("similar v.txt king") == (0, "女王   0.953\nman    0.316\nwoman  0.224\n", "")
    assert w2v("similar v.txt king woman --minus man -n 1")[1].startswith("女王")


def test_eval_on_ones_own_files(w2v):
    Path("q.txt").write_text("man woman king 女王\nman woman boy girl\n", encoding="cp932")
    Path("r.csv").write_text("man,woman,5\nman,king,1\n", encoding="cp932")
    line = "eval v.txt --analogies q.txt --similarity r.csv"
    assert "--benchmark-encoding='cp932'" in w2v(line)[2]
    status, out, _ = w2v(f"{line} --benchmark-encoding cp932")
    assert status == 0 and "100.0%" in out and "1 / 2 (50%)" in out and "1.000" in out


@pytest.mark.slow
def test_eval_picks_the_benchmarks_of_the_vectors_language(w2v):
    for name, other in ("google", "simlex999"), ("japanese", "jwsd"):
        words = sorted({word for question in read_questions(name) for word in question[1:]})
        WordVectors(words, random_vectors(len(words), 4).vectors).save("v.bin")
        status, out, _ = w2v("eval v.bin")
        assert status == 0 and f"\n{name} " in out and f"\n{other} " in out


@pytest.mark.parametrize(
    "line, cause",
    [
        ("similar v.txt kng", "'king'"),
        ("similar v.txt min_count", "'min_count' is not"),
        ("similar absent.bin king", "no such file"),
        ("similar text.txt king", "train on it first"),
        ("similar v.txt king --limit 2", "'king' is not"),
        ("eval v.txt --analogies japanese", "cover no item"),
        ("train text.txt", "--output"),
        ("train text.txt -o a.npz --epochs many", "--epochs"),
        ("train text.txt -o a.npz --vector-size 0", "--vector-size must"),
        ("train absent.txt -o a.npz", "absent.txt"),
        ("", "COMMAND"),
    ],
)
def test_a_mistake_is_one_line_and_a_status(w2v, line, cause):
    status, out, err = w2v(line)
    assert status in (1, 2) and not out and cause in err and err.count("\n") == 1


@pytest.mark.parametrize("command", commands.COMMANDS)
def test_help_has_an_example_in_both_languages(w2v, command):
    assert f"example:\n  w2v {command} " in w2v(f"{command} --help")[1]
    set_language("ja")
    example = w2v(f"{command} --help")[1].split("例:\n  w2v ")[1]
    assert options.parser().parse_args(example.split()).command == command


def test_each_setting_of_train_is_an_option():
    parsed = options.parser().parse_args(["train", "text.txt", "-o", "v.npz"])
    assert vars(parsed).keys() >= dataclasses.asdict(Settings()).keys()


@pytest.mark.parametrize("source", ["w2v_helpers/lessons", "notebooks"])
def test_lessons_are_copied_and_never_overwritten(w2v, monkeypatch, source):
    monkeypatch.setattr(commands, "__file__", "install/w2v_helpers/cli/commands.py")
    assert w2v("lessons course")[0] == 1
    for name in "en/01.ipynb", "ja/01.ipynb", "en/.ipynb_checkpoints/01.ipynb", "source/01.py":
        Path("install", source, name).parent.mkdir(parents=True, exist_ok=True)
        Path("install", source, name).write_text(name)
    assert "Copied 2 " in w2v("lessons course")[1]
    Path("course/en/01.ipynb").write_text("my answers")
    Path("course/ja/01.ipynb").unlink()
    assert "Left 1 " in w2v("lessons course")[1]
    assert Path("course/en/01.ipynb").read_text() == "my answers"
    assert Path("course/ja/01.ipynb").read_text() == "ja/01.ipynb"


def test_fetch_asks_for_every_file_and_wordnet(w2v, monkeypatch):
    from w2v_helpers.corpora import downloads

    asked = []
    monkeypatch.setattr(downloads, "fetch_all", lambda *arguments: asked.append(arguments))
    monkeypatch.setitem(sys.modules, "w2v_helpers.corpora.wordnet", wordnet := type(sys)("wordnet"))
    wordnet.fetch_wordnet = asked.append
    assert w2v("fetch data")[0] == 0
    assert asked == [(list(downloads.registry()), Path("data").resolve()), Path("data").resolve()]


@pytest.mark.slow
@pytest.mark.parametrize(
    "line, unwanted", [("train text.txt -o a.bin -q", set()), ("similar v.txt man", {"numba"})]
)
def test_a_command_imports_nothing_heavy_that_it_can_do_without(w2v, line, unwanted):
    code = (
        "import json, sys; from w2v_helpers.cli import main;"
        "assert main() == 0; print(json.dumps(list(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code, *line.split()], capture_output=True)
    loaded = set(json.loads(done.stdout.splitlines()[-1]))
    assert not loaded & {"torch", "matplotlib", "nltk", "pooch", "IPython", "openpyxl", *unwanted}
