import csv

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartobench.errors import UserError
from cartobench.tables import make_room, read_table, write_table
from cartobench.text import fold, name_key

EXPECTED = [{"name": "Èkó, Island", "lat": "6.4"}, {"name": "NA", "lat": ""}]


def saved(tmp_path, text, name="table.csv"):
    path = tmp_path / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


@pytest.mark.parametrize(
    "text",
    [
        'name,lat\n"Èkó, Island",6.4\nNA,\n',
        "\ufeff Name ;LAT\r\nÈkó, Island;6.4\r\n;\r\n\r\nNA\r\n",
        "name\tlat\t\rÈkó, Island\t6.4\t\rNA\t\t\r",
        "sep=|\r\nname|lat\r\nÈkó, Island|6.4\r\nNA|",
        'Places, 2026\n\nname,lat\n"Èkó, Island",6.4\nname,lat\nNA,\n',
        'name,lat\n#loc +name,#geo+lat\n"Èkó, Island",6.4\nNA,\nTotal,6.4\n',
        '```csv\nname,lat\n"Èkó, Island",6.4\nNA,\n```\n',
        'name, lat\n"Èkó, Island", "6.4"\nNA , \n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    assert read_table(saved(tmp_path, text), ["name", "lat"]).to_dict("records") == EXPECTED


def test_a_title_is_skipped_without_known_names(tmp_path):
    table = read_table(saved(tmp_path, "Export;;\n\na;b;c\n1;2;3\n4;5;6\n"))
    assert table.to_dict("list") == {"a": ["1", "4"], "b": ["2", "5"], "c": ["3", "6"]}


def test_lines_of_a_one_column_list_may_hold_separators(tmp_path):
    path = saved(tmp_path, 'Question\nIs A, or B; near?\n"Where, then?"\nWhat is A, B?\n')
    questions = read_table(path, ["question"])["question"].tolist()
    assert questions == ["Is A, or B; near?", "Where, then?", "What is A, B?"]


def test_a_workbook_gives_the_sheet_that_holds_the_table(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        pd.DataFrame({"About": ["notes"]}).to_excel(book, sheet_name="notes", index=False)
        pd.DataFrame(EXPECTED).to_excel(book, sheet_name="data", index=False, startrow=2)
    assert read_table(tmp_path / "book.xlsx", ["name"]).to_dict("records") == EXPECTED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("title,lat\nx,1\n", "no column named name. Its columns: title, lat"),
        ("name,lat\nx,1\ny,1,2\n", "row 2: 3 cells under 2"),
        ('name,lat\nx,1\n"y,1\nz,2\n', "line 3"),
        ("Sabo,6.51\nAlade,6.62\n", "no header row"),
        ("name,name\nx,y\n", "two columns are named name"),
        ("name\nÈkó\n".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(UserError, match=cause):
        read_table(saved(tmp_path, text), ["name"])


def test_formulas_are_inert_and_numbers_untouched(tmp_path):
    live = ["=1+1", "@SUM(A1)", "+A1*2", "-2+3", "- SUM(A1)", "\t=A1"]
    plain = ["-3.5", "-1e-05", "+234", "-33.9, -70.6", "- Yes", "-", "it's"]
    write_table(pd.DataFrame({"=cell": live + plain}), tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(newline="") as file:
        cells = [row[0] for row in csv.reader(file)]
    assert cells == [f"'{cell}" for cell in ["=cell", *live]] + plain


@given(st.lists(st.text("='-+@ \t\r\n\",;|a1(", max_size=8), max_size=6))
def test_text_survives_a_round_trip(tmp_path_factory, cells):
    path = tmp_path_factory.mktemp("table") / "out.csv"
    write_table(pd.DataFrame({"n": range(len(cells)), "reply": cells}), path)
    assert read_table(path, ["n", "reply"], verbatim=["reply"])["reply"].tolist() == cells


def test_keys_ignore_marks_case_and_punctuation():
    assert fold("Ilé-Epo  Ọ̀ṣọ́'s") == fold("ILE EPO O\u0329SOS") == "ile epo osos"
    assert name_key("Oṣòdì & Co.") == name_key("Oshodi and co")


def test_columns_named_like_results_are_kept_under_other_names():
    table = pd.DataFrame(columns=["a", "Status", "dx", "input_dx"])
    kept = make_room(table, ["status", "dx", "dy"])
    assert list(kept) == ["a", "input_Status", "input_input_dx", "input_dx"]
