"""The committed notebooks are what their sources say, and the sources keep the course's rules."""

import re

import nbformat
import pytest
from markdown_it import MarkdownIt

from w2v_helpers.exercises import exercise_names
from w2v_instructor.editions.source import (
    NOTEBOOKS,
    lesson,
    lesson_sources,
    notebook_path,
    read_cells,
    tags,
)

each_source = pytest.mark.parametrize("source", lesson_sources(), ids=lambda path: path.stem)
each_language = pytest.mark.parametrize("language", ["en", "ja"])
JAPANESE = "[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]"


def stored(source, language):
    return nbformat.read(notebook_path(source, language), as_version=4)


def without_outputs(notebook):
    return [(c.id, c.cell_type, c.source, c.metadata) for c in notebook.cells]


def prose(source, language):
    return [cell.source for cell in read_cells(source, language) if cell.cell_type == "markdown"]


def markdown_faults(text):
    """Asterisks that would show, and line breaks that would put a space inside Japanese."""
    text = re.sub(r"\$\$.*?\$\$|\$.*?\$", "x", text, flags=re.DOTALL)
    faults = []
    for block in MarkdownIt("commonmark").enable("table").parse(text):
        for token in block.children or []:
            if token.type == "text" and "**" in token.content:
                faults.append(token.content)
            if token.type == "softbreak" and re.search(JAPANESE, block.content):
                faults.append(block.content)
    return faults


def test_the_markdown_check_finds_both_faults():
    assert markdown_faults("これは**「語」**です")
    assert markdown_faults("一行目と\n二行目")
    assert not markdown_faults("これは「**語**」です。`a ** b`\n\n次の段落")


@each_language
def test_every_notebook_has_a_source(language):
    notebooks = sorted(path.stem for path in (NOTEBOOKS / language).glob("*.ipynb"))
    assert notebooks == [source.stem for source in lesson_sources()]


@each_source
@each_language
def test_notebook_is_not_stale(source, language):
    assert without_outputs(stored(source, language)) == without_outputs(lesson(source, language))


@each_source
@each_language
def test_notebook_was_run_from_top_to_bottom(source, language):
    code = [cell for cell in stored(source, language).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell.outputs]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    figures = [o for o in outputs if "image/png" in o.get("data", {})]
    assert figures
    assert all(figure.metadata["image/png"]["alt"] for figure in figures)


@each_source
@each_language
def test_markdown_renders(source, language):
    assert not [fault for text in prose(source, language) for fault in markdown_faults(text)]


@each_source
def test_both_languages_say_something_at_the_same_places(source):
    assert len(prose(source, "en")) == len(prose(source, "ja"))
    assert all(re.search(JAPANESE, text) for text in prose(source, "ja"))


@each_source
@each_language
def test_cells_are_small_and_drifting_results_have_claims(source, language):
    cells = [cell for cell in read_cells(source, language) if cell.cell_type == "code"]
    for i, cell in enumerate(cells):
        if "claim" not in tags(cell):
            assert len(cell.source.splitlines()) <= 25, cell.source
        if "drifts" in tags(cell):
            assert any("claim" in tags(later) for later in cells[i:]), cell.source


@each_source
def test_progress_lists_the_exercises_in_the_lessons_order(source):
    checked = re.findall(r"^check\((\w+)\)$", source.read_text(encoding="utf-8"), re.MULTILINE)
    assert checked == [name for name, n in exercise_names().items() if n == source.name[:2]]
