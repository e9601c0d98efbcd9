"""After the first run: marking by hand, regrading, resuming, and the platforms' files."""

import json
import re
import shutil
import zipfile

import openpyxl
import pytest

from tests.instructor.students import Course, read_csv
from w2v_instructor.cli import main
from w2v_instructor.grading.marking import Marker

pytestmark = pytest.mark.slow


@pytest.fixture
def course(tmp_path):
    course = Course(tmp_path, ["007", "b2"], names={"007": "Aiko Sato"})
    course.submit("007.ipynb", course.solved("007"))
    course.submit("b2.ipynb", course.solved("b2", perplexity="def perplexity(:"))
    return course


def fill_in(course, marks):
    """As a marker does, who also adds a column of their own."""
    book = openpyxl.load_workbook(course.out / "marking.xlsx")
    for row in book.active.iter_rows(min_row=2):
        if (mark := marks.get((row[0].value, row[1].value))) is not None:
            row[4].value, row[6].value = mark, "Well argued."
    book.active["J1"], book.active["J2"] = "marker", "KT"
    book.save(course.out / "marking.xlsx")


BOTH = {("training_for_ever", "007"): 7.5, ("two_teams", "007"): "９"}


def test_written_marks_reach_every_file_and_survive_a_regrade(course):
    course.grade()
    fill_in(course, BOTH)
    shutil.rmtree(course.out / ".progress")
    course.submit("b2.ipynb", course.solved("b2", two_teams="two_teams = 'A new answer.'"))
    row = course.grade()["007"]
    assert (row["total"], row["status"]) == ("96.5", "final")
    assert "Well argued." in course.feedback("007")
    assert openpyxl.load_workbook(course.out / "marking.xlsx").active["J2"].value == "KT"
    assert course.grade()["007"] == row

    title = course.assignment.title.en
    assert read_csv(course.out / "moodle.csv") == [
        {"ID number": "007", "Email address": "", title: "96.5"}
    ]
    possible, student = read_csv(course.out / "canvas.csv")
    assert list(student) == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]
    assert (possible["Student"], possible[title]) == ("Points Possible", "100")
    assert (student["Student"], student["SIS User ID"], student[title]) == (
        "Aiko Sato",
        "007",
        "96.5",
    )
    results = json.loads((course.out / "gradescope/007/results.json").read_bytes())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 96.5
    assert sum(test["max_score"] for test in results["tests"]) == 100


def test_a_changed_answer_does_not_inherit_a_mark(course, capsys):
    course.grade()
    fill_in(course, BOTH)
    course.submit("007.ipynb", course.solved("007", two_teams="two_teams = 'Something else.'"))
    row = course.grade()["007"]
    assert (row["training_for_ever"], row["two_teams"]) == ("7.5", "")
    assert "two_teams, 007 (9)" in capsys.readouterr().out


def test_a_review_settles_a_doubt(course):
    assert course.grade()["b2"]["status"] == "needs review"
    fill_in(course, {("review", "b2"): 4, ("two_teams", "b2"): 10, ("training_for_ever", "b2"): 0})
    row = course.grade()["b2"]
    assert (row["total"], row["status"]) == ("86", "final")


def test_an_impossible_mark_is_refused_by_name(course, capsys):
    course.grade()
    for mark in [11, -1, "good", "nan"]:
        fill_in(course, {("two_teams", "007"): mark})
        assert main(course.command()) == 1
        assert "two_teams, 007" in capsys.readouterr().err


def test_an_interrupted_run_resumes(course, monkeypatch):
    marked, mark = [], Marker.mark

    def interrupted_once(self, file, numbers):
        marked.append(file.path)
        if marked.count("b2.ipynb") == 1 and file.path == "b2.ipynb":
            raise KeyboardInterrupt
        return mark(self, file, numbers)

    monkeypatch.setattr(Marker, "mark", interrupted_once)
    assert main(course.command()) == 130
    assert course.grade()["007"]["total"] == "80"
    assert sorted(marked) == ["007.ipynb", "b2.ipynb", "b2.ipynb"]


def test_a_fault_of_the_graders_stops_nobody_else(course, monkeypatch):
    mark = Marker.mark
    monkeypatch.setattr(Marker, "mark", lambda s, f, n: mark(s, f, n) if "007" in f.path else 1 / 0)
    rows = course.grade()
    assert [(row["total"], row["status"]) for row in rows.values()] == [
        ("80", "written to mark"),
        ("", "needs review"),
    ]


def test_only_our_own_stale_pages_are_removed(course):
    course.submit("who.ipynb", b"")
    course.grade()
    (course.inbox / "who.ipynb").unlink()
    (course.out / "feedback/mine.html").write_text("my notes")
    course.grade()
    assert {path.stem for path in course.out.glob("feedback/*")} == {"007", "b2", "mine"}


def test_another_secret_is_noticed(course):
    course.secret.write_text("made afresh on another machine")
    assert "secret" in course.grade()["007"]["notes"]


def test_a_roster_that_lost_its_zeros_keeps_the_numbers(course):
    (course.folder / "roster.csv").write_text("id,name\n7,Aiko Sato\nb2,B\n")
    row = course.grade()["7"]
    assert (row["total"], row["status"]) == ("80", "written to mark")


def test_one_handout_for_all(course):
    options = ["-o", str(course.folder / "handouts"), "--secret", str(course.secret)]
    assert main(["assign", "2", *options]) == 0
    notebook = course.solved("assignment2", **course.by_hand(""))
    course.submit("b2.ipynb", json.dumps(notebook).replace('ID = \\"', 'ID = \\"B2').encode())
    row = course.grade()["b2"]
    assert (row["total"], row["status"]) == ("80", "written to mark")
    del course.options[:2]  # and with no roster
    assert course.grade()["B2"]["total"] == "80"


def test_another_assignments_marks_are_not_overwritten(course, capsys):
    course.grade()
    course.which = "1"
    assert main(course.command()) == 1
    assert "holds the marks of assignment2" in capsys.readouterr().err


def add_row(course, question, id, mark, comment=None):
    book = openpyxl.load_workbook(course.out / "marking.xlsx")
    book.active.append([question, id, None, None, mark, None, comment])
    book.save(course.out / "marking.xlsx")


def test_an_adjustment_stays_with_its_student(course):
    course.grade()
    add_row(course, "Adjustment", 7, "\N{MINUS SIGN}10", "Two days late.")
    add_row(course, "adjustment", "b2", 1)
    add_row(course, "mean", None, 7.5)
    course.submit("007.ipynb", course.solved("007", two_teams="two_teams = 'Something else.'"))
    rows = course.grade()
    assert (rows["007"]["total"], rows["007"]["adjustment"]) == ("70", "-10")
    assert "Two days late." in course.feedback("007")
    assert rows["b2"]["status"] == "needs review"


def test_a_student_with_no_file_can_be_given_a_mark(course):
    (course.inbox / "b2.ipynb").unlink()
    assert course.grade()["b2"]["status"] == "missing"
    add_row(course, "adjustment", "b2", 0)
    assert course.grade()["b2"]["status"] == "final"
    assert [*read_csv(course.out / "moodle.csv")[0].values()] == ["b2", "", "0"]


@pytest.mark.parametrize("question, id", [("review", "007"), ("adjustment", "nobody")])
def test_an_added_row_is_never_passed_over(course, capsys, question, id):
    course.grade()
    add_row(course, question, id, -5)
    assert main(course.command()) == 1
    assert f"{question}, {id}" in capsys.readouterr().err


def test_a_formula_counts_by_its_result_and_is_refused_without_one(course, capsys):
    course.grade()
    fill_in(course, {("two_teams", "007"): "=4+5", ("two_teams", "b2"): '=""'})
    assert main(course.command()) == 1
    assert "no stored result" in capsys.readouterr().err

    with zipfile.ZipFile(course.out / "marking.xlsx") as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with zipfile.ZipFile(course.out / "marking.xlsx", "w") as book:  # as Excel saves them
        for name, part in parts.items():
            part = re.sub(rb"(4\+5</f>)<v ?/>", rb"\1<v>9</v>", part)
            book.writestr(name, part.replace(b'><f>""', b' t="str"><f>""'))
    rows = course.grade()
    assert (rows["007"]["two_teams"], rows["b2"]["two_teams"]) == ("9", "")


def test_an_edited_gradebook_is_kept(course, capsys):
    course.grade()
    course.grade()
    assert not list(course.out.glob("*edited*"))
    for n in (1, 2):
        (course.out / "gradebook.csv").write_text(f"my work {n}")
        course.grade()
        assert f"gradebook-edited-{n}.csv" in capsys.readouterr().out
    kept = sorted(path.read_text() for path in course.out.glob("*edited*"))
    assert kept == ["my work 1", "my work 2"]


def test_only_the_instructor_is_told_whose_notebook_was_copied(course):
    course.submit("b2.ipynb", course.solved("007"))
    assert "007 Aiko Sato" in course.grade()["b2"]["notes"]
    for told in course.feedback("b2"), (course.out / "gradescope/b2/results.json").read_text():
        assert told.count("handed out to you") == 1
        assert not re.search("id in it|Aiko|secret", told)


def test_full_width_code_is_named(course):
    course.submit("b2.ipynb", course.solved("b2", perplexity="def perplexity(a):\n  return １"))
    course.grade()
    assert "half-width" in course.feedback("b2")


def test_a_roster_may_have_japanese_headings(course):
    roster = "受講者名簿\n学籍番号,氏名,メールアドレス\n007,佐藤 愛子,a@example.org\n"
    (course.folder / "roster.csv").write_text(roster, encoding="cp932")
    assert course.grade("--encoding", "cp932")["007"]["name"] == "佐藤 愛子"
