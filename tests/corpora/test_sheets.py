import csv
import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from w2v_helpers.corpora import sheets
from w2v_helpers.corpora.sheets import read_table
from w2v_helpers.errors import InputError

ROSTER = [{"id": "0012", "name": "Lee, Ann"}, {"id": "0013", "name": "山田 花"}]


def read(folder, text, name="roster.csv"):
    (folder / name).write_bytes(text.encode())
    return read_table(folder / name, columns=("id", "name"))


@pytest.mark.parametrize(
    "text",
    [
        'id,name\n0012,"Lee, Ann"\n0013,山田 花',
        '\ufeff"id","name"\r\n"0012","Lee, Ann"\r\n"0013","山田　花"\r\n',
        "```csv\nid|name\n0012|Lee, Ann\n0013|山田 花\n```\n",
        "sep=;\nid;name\n0012;Lee, Ann\n0013;山田 花\n",
        "id\tname\r0012\tLee, Ann\r0013\t山田 花\r",
        'Class A; spring,\n\n ID , Name\n,\n0012, "Lee, Ann"\n\n0013, 山田 花 \n,\n',
        ',NAME,ＩＤ,\n,"Lee, Ann",００１２,\n,山田 花,0013,,\n',
        'id,name\n="0012","Lee, Ann"\nid,name\n"=""0013""",山田 花\n\x1a',
    ],
)
def test_a_roster_as_people_save_it(tmp_path, text):
    assert read(tmp_path, text) == ROSTER


def test_other_columns_are_kept_and_short_rows_filled(tmp_path):
    assert read(tmp_path, "id,name,Final  Score,note,note\n1,A,9,x,y\n2,B") == [
        {"id": "1", "name": "A", "final score": "9", "note": "x", "note (5)": "y"},
        {"id": "2", "name": "B", "final score": "", "note": "", "note (5)": ""},
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header with: id, name"),
        ("number;name\n1;A", "It has: 'number', 'name'"),
        pytest.param("id,name" + "," * 20_000, "limit of 16,384 columns", id="wide"),
        ("id,name,ID\n1,A,2", "two columns called 'id'"),
        ("id,name\n1,A\n2,Lee, Ann", "line 3: there are more cells"),
        ('id,name\n1,"A\n2,B\n3,C', "line 2: a cell that starts with"),
    ],
)
def test_an_ambiguous_table_is_refused_with_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_excel_cells_are_read_as_they_are_shown(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["How to use this workbook"])
    sheet, old = book.create_sheet("class"), book.create_sheet("last year")
    for row in [["Class A"], [], [None, "ID", "Name"], [None, 12, "Lee, Ann"], []]:
        sheet.append(row)
    sheet["B4"].number_format = "0000"
    sheet.append([None, "0013", "山田 花"])
    sheet.append([None, 202401234567.0, datetime.datetime(2024, 4, 1)])
    old.append(["id", "name"])
    old.append(["9", "gone"])
    old.sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    table = read_table(tmp_path / "a.xlsx", columns=("id", "name"))
    assert table == [*ROSTER, {"id": "202401234567", "name": "2024-04-01"}]


def test_a_false_workbook_is_refused(tmp_path):
    with pytest.raises(InputError, match="damaged"):
        read(tmp_path, "id,name", "a.xlsx")


@pytest.mark.parametrize(("limit", "unit"), [("MAX_CELLS", "cells"), ("MAX_LINE", "characters")])
def test_limits(tmp_path, monkeypatch, limit, unit):
    monkeypatch.setattr(sheets, limit, 10)
    with pytest.raises(InputError, match=f"limit of 10 {unit}"):
        read(tmp_path, "id,name\n" + "1,A\n" * 9 + "2," + "B" * 20)


CELL = st.text('ab猫0,;"\n ', min_size=1).map(lambda cell: f"x{cell}x")


@given(st.lists(st.tuples(CELL, CELL), max_size=5), st.sampled_from(",;\t"))
def test_whatever_csv_writes_comes_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.mktemp("table") / "a.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("id", "name"), *rows])
    assert [(r["id"], r["name"]) for r in read_table(path, columns=("id", "name"))] == rows


def test_a_name_keeps_its_variant_kanji(tmp_path):
    [row] = read(tmp_path, "id,name\n０１,大\ufa10　ｶﾞｸ\U000e0100\n")
    assert row == {"id": "01", "name": "大\ufa10 ガク\U000e0100"}
