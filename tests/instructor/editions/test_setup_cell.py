import base64
import csv
import hashlib
import importlib.util
import io
import subprocess
import tomllib
import zipfile
from pathlib import Path

import nbformat
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from w2v_helpers.language import get_language
from w2v_instructor.editions.handout import handout
from w2v_instructor.editions.rehearsal import VERSIONS
from w2v_instructor.editions.setup_cell import EXTRAS, Repository, setup_source
from w2v_instructor.editions.source import ROOT, lesson_sources
from w2v_instructor.editions.wheel import encoded_wheel

PUBLISHED = Repository("https://github.com/someone/course", "main")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture
def run_cell(monkeypatch):
    """Run a set-up cell where some modules are absent. Returns what it asked pip for."""

    def run(source, absent=(), status=0):
        asked = []

        def pip(command, **_):
            assert command[1:4] == ["-m", "pip", "install"]
            asked.extend(command[4:])
            return subprocess.CompletedProcess(command, status, "", "No route to the index")

        with monkeypatch.context() as patch:
            patch.setattr(importlib.util, "find_spec", lambda name: name not in absent)
            patch.setattr(subprocess, "run", pip)
            exec(source, {})
        return asked

    return run


@pytest.mark.parametrize("route", [{"repository": PUBLISHED}, {"embed": True}, {}])
def test_with_nothing_missing_it_only_sets_the_language(run_cell, capsys, route):
    assert run_cell(setup_source("ja", extras=EXTRAS, **route)) == []
    assert get_language() == "ja"
    assert capsys.readouterr() == ("", "")


def test_the_package_comes_from_the_repository(run_cell):
    asked = run_cell(setup_source("en", repository=PUBLISHED), absent=["w2v_helpers", "sudachipy"])
    assert asked == ["git+https://github.com/someone/course@main"]


def test_a_missing_dictionary_does_not_reinstall_the_package(run_cell):
    source = setup_source("en", extras=["ja"], repository=PUBLISHED)
    assert run_cell(source, absent=["sudachidict_core"]) == ["sudachidict_core"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_without_an_address_it_says_what_to_do(run_cell, language):
    with pytest.raises(ImportError, match="README"):
        run_cell(setup_source(language, repository=Repository("", "main")), absent=["w2v_helpers"])


def test_a_failed_install_shows_pips_reason(run_cell):
    with pytest.raises(RuntimeError, match="No route"):
        run_cell(setup_source("en", repository=PUBLISHED), absent=["w2v_helpers"], status=1)


def test_the_embedded_wheel_holds_the_whole_package(run_cell, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    [path] = run_cell(setup_source("en", embed=True), absent=["w2v_helpers"])
    wheel = zipfile.ZipFile(io.BytesIO(Path(path).read_bytes()))
    names = set(wheel.namelist())
    assert {"w2v_helpers/__init__.pyi", "w2v_helpers/widgets/js/dom.js"} <= names
    assert not [name for name in names if name.endswith((".pyc", ".ipynb", ".nbi"))]

    [record] = [name for name in names if name.endswith("/RECORD")]
    rows = list(csv.reader(wheel.read(record).decode().splitlines()))
    assert {row[0] for row in rows} == names
    for name, digest, _ in rows[:-1]:
        expected = hashlib.sha256(wheel.read(name)).digest()
        assert base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "=") == expected


def test_a_handout_is_the_lesson_with_the_package_in_its_first_cell(course):
    notebook = handout(lesson_sources()[0], "ja")
    nbformat.validate(notebook)
    assert encoded_wheel() in notebook.cells[0].source
    assert notebook.cells[2].outputs[0].text == "<b>one</b>\n"


@pytest.mark.parametrize("extra", EXTRAS)
def test_extras_are_those_of_the_package(extra):
    declared = [Requirement(line).name for line in PROJECT["optional-dependencies"][extra]]
    assert list(map(canonicalize_name, EXTRAS[extra])) == declared


def test_colab_satisfies_every_requirement_but_three():
    lines = VERSIONS.read_text().splitlines()
    colab = dict(line.split("==") for line in lines if not line.startswith("#"))
    wanted = map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["encoder"])
    unmet = [r.name for r in wanted if r.name not in colab or colab[r.name] not in r.specifier]
    assert unmet == ["isal", "matplotlib-fontja", "numkong"]
