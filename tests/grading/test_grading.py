import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartobench.cli import main
from cartobench.config.grading import Grading
from cartobench.records import read_records
from cartobench.scoring import grading
from cartobench.scoring.grading import grade

TRUTHS = {
    "yes_no": "no",
    "distance": "34",
    "count": "3",
    "choice": "Yaba",
    "place": "Yaba",
    "coordinates": "6.5, 3.4",
    "direction": "north",
    "unanswerable": "",
}
PIECES = "yes|no|1|2.5|,|.|?|**|\n|-|km|mítà|ogún|a|half|or|not|Yaba|Epe|A|north|°|N|Answer:|so|("


def scores(kind, truth, replies, bands=None):
    return grade(pd.DataFrame({"kind": kind, "truth": truth, "reply": replies}), bands)[
        "score"
    ].tolist()


def test_the_papers_bands_and_their_edges():
    assert scores("distance", "34", ["34.5", "31", "15"]) == [1, 0.5, 0]
    assert scores("distance", "100", ["105", "105.1", "80", "79.9"]) == [1, 0.5, 0.5, 0]
    assert scores("distance", "34", ["31"], Grading(distance_correct=0.1)) == [1]
    assert scores("count", "10", ["10", "9", "7"]) == [1, 0.5, 0]


def test_a_wide_range_earns_less_than_its_middle():
    assert scores("distance", "34", ["33-35 km", "24 to 44 km", "1 to 67 km"]) == [1, 0.5, 0]


def test_rows_with_no_reply_fail_and_stay():
    statuses = ["answered", "truncated", "failed", "skipped"]
    records = pd.DataFrame(
        {"kind": "yes_no", "truth": "yes", "reply": "Well, the", "status": statuses}, [7, 7, 3, 1]
    )
    graded = grade(records)
    assert graded["grade"].tolist() == ["unparseable", "failed", "failed", "failed"]
    assert graded["outcome"].tolist() == ["unparseable", "cut_off", "missing", "missing"]
    assert list(grade(records[:0])) == [*records, "score", "grade", "parsed", "outcome"]


def test_a_repeated_reply_is_read_once(monkeypatch):
    read, reply = [], grading.ReplyText
    monkeypatch.setattr(grading, "ReplyText", lambda *texts: read.append(texts) or reply(*texts))
    assert scores("yes_no", "yes", ["Yes", "No"] * 5000) == [1, 0] * 5000
    assert len(read) == 2


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES.split("|"))).map(" ".join)))
def test_any_text_gets_a_grade(reply):
    rows = {
        "kind": list(TRUTHS),
        "truth": list(TRUTHS.values()),
        "options": "Yaba|Epe",
        "reply": reply,
    }
    assert grade(pd.DataFrame(rows))["score"].isin([0, 0.5, 1]).all()


@given(st.integers(1, 10**7), st.sampled_from(["{:,} m", "{} metres", "mítà {:,}", "**{}m**"]))
def test_metres_become_kilometres(metres, form):
    row = {"kind": "distance", "truth": "1", "reply": f"It is about {form.format(metres)}."}
    assert float(grade(pd.DataFrame([row]))["parsed"][0]) == pytest.approx(metres / 1000)


def run(tmp_path, text, *options):
    (tmp_path / "in.csv").write_text(text, encoding="utf-8")
    return main(["grade", str(tmp_path / "in.csv"), "--out", str(tmp_path / "out.csv"), *options])


def test_the_command_keeps_rows_and_columns(tmp_path):
    text = "id,kind,truth,reply\n007,distance,34, 31 km\n"
    text += "2,Yes/No,TRUE,**No**\n3,count,0,None\n4,place,Epe,\n"
    assert run(tmp_path, text) == 0
    assert (tmp_path / "out.csv").read_text().splitlines() == [
        "id,kind,truth,reply,score,status",
        "007,distance,34, 31 km,0.5,close",
        "2,Yes/No,TRUE,**No**,0,wrong",
        "3,count,0,None,1,correct",
        "4,place,Epe,,0,failed",
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("speed,3,,3", "row 1: kind 'speed'"),
        ("distance,far,,3", "'far'"),
        ("distance,-3,,3", "zero or more"),
        ('distance,"1,234",,3', "decimal comma"),
        ("count,2.5,,3", "whole number"),
        ("yes_no,maybe,,yes", "neither yes nor no"),
        ("choice,Ojo,Yaba|Epe,Epe", "not one of the options"),
    ],
)
def test_a_truth_that_cannot_be_used_stops_the_command(tmp_path, capsys, row, cause):
    assert run(tmp_path, f"kind,truth,options,reply\n{row}\n") == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out.csv").exists()


def test_the_command_spares_its_input_and_the_users_columns(tmp_path, capsys):
    text = "kind,truth,reply,score,status\ncount,3,three,0.9,reviewed\n"
    assert run(tmp_path, text) == 0
    assert (tmp_path / "out.csv").read_text().splitlines() == [
        "kind,truth,reply,input_score,input_status,score,status",
        "count,3,three,0.9,reviewed,1,correct",
    ]
    assert main(["grade", str(tmp_path / "in.csv"), "--out", str(tmp_path / "in.csv")]) == 1
    assert (tmp_path / "in.csv").read_text() == text


def test_a_language_that_the_grader_lacks_is_an_error_until_its_file_is_given(tmp_path, capsys):
    text = "kind,truth,reply,language\ncount,3,Kuna masoko matatu.,sw\n"
    assert run(tmp_path, text) == 1
    assert "no file for the language 'sw'" in capsys.readouterr().err
    swahili = tmp_path / "sw.yaml"
    swahili.write_text("name: Swahili\nprovenance: a test\nquestions: {}\n")
    assert run(tmp_path, text, "--language-file", str(swahili)) == 1
    assert "has no `grading` section" in capsys.readouterr().err
    swahili.write_text(
        "name: Swahili\nprovenance: a test\n"
        "grading: {phrases: {no: [Hapana]}, numbers: {matatu: 3}}"
    )
    assert run(tmp_path, text + "yes_no,no,Hapana.,Swahili\n", "--language-file", str(swahili)) == 0
    assert (tmp_path / "out.csv").read_text().count("1,correct") == 2


def test_a_forced_choice_with_slight_probability_is_no_answer():
    rows = {"kind": "yes_no", "truth": "yes", "reply": ["Yes", "Yes", "Yes", "I would say yes."]}
    graded = grade(pd.DataFrame(rows | {"yes_no_mass": [0.9, 0.02, None, 0.02]}))
    assert graded["outcome"].tolist() == ["correct", "unparseable", "correct", "correct"]


@pytest.mark.parametrize(
    ("kind", "reply", "outcome"),
    [
        ("yes_no", "No", "correct"),
        ("yes_no", "Yes, because both maps have a", "wrong"),
        ("yes_no", "No river is", "cut_off"),
        ("yes_no", "Let me compare them. Coast: yes. Airports: yes. The", "cut_off"),
        ("yes_no", "Let me look. They differ.\nFinal answer: No.\nNote that the", "correct"),
        ("yes_no", "<think>No. The coast differs. So the answer is no. But", "cut_off"),
        ("yes_no", '{"answer": "no", "reason": "the coa', "correct"),
        ("distance", "It is 34 km. By road it takes much", "correct"),
        ("distance", "It is 34.", "cut_off"),
        ("distance", "It is about 3", "cut_off"),
        ("distance", "Both are in Lagos. One is 9 km north of the centre. The", "cut_off"),
        ("distance", "One is 9 km north. Next, the other is", "cut_off"),
        ("distance", "I do not know. You could try a", "declined"),
        ("choice", "Epe is 9 km away, while Yaba", "cut_off"),
        ("place", "It is in Surulere. That district is", "wrong"),
        ("place", "Lagos is a very large city. Its districts", "cut_off"),
        ("unanswerable", "Lagos is a very large city. Its districts", "cut_off"),
    ],
)
def test_a_cut_reply_is_graded_only_if_it_holds_a_finished_answer(kind, reply, outcome):
    options = "Yaba|Epe" if kind == "choice" else ""
    row = {"kind": kind, "truth": TRUTHS[kind], "options": options, "status": "truncated"}
    assert grade(pd.DataFrame([row | {"reply": reply}]))["outcome"].tolist() == [outcome]


def test_the_last_releases_records_regrade_with_their_outcomes_apart(tmp_path):
    stored = [
        ("", "failed", "SELECT nope -> error: no such column: nope", "unparseable"),
        ("", "failed", "SELECT nope -> error: no such column\nHTTP 503: down", "missing"),
        ("seven", "failed", "The reply is none of the choices.", "wrong"),
        ("", "failed", "HTTP 503: down", "missing"),
        ("There are 3.", "answered", "cut from: There are 3. They a", "correct"),
        ("Let me think about the", "truncated", "", "cut_off"),
    ]
    old = pd.DataFrame(stored, columns=["reply", "status", "evidence", "want"])
    old = old.assign(kind="count", truth="3")
    old.attrs = {"format_version": 1}
    old.to_parquet(tmp_path / "old.parquet")
    graded = grade(read_records(tmp_path / "old.parquet"))
    assert graded["outcome"].tolist() == old["want"].tolist()
    assert (graded["repeat"] == 0).all() and (graded["served_model"] == "").all()


@pytest.mark.parametrize("piece", ["ẹgbẹ̀rún lọ́nà ", "million ", "9", "<answer>", '{"answer": '])
def test_a_reply_that_loops_gets_a_grade(piece):
    rows = {"kind": list(TRUTHS), "truth": list(TRUTHS.values()), "options": "Yaba|Epe"}
    assert grade(pd.DataFrame(rows | {"reply": piece * 1500}))["score"].max() == 0
