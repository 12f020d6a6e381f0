import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartobench.cli import main
from cartobench.config.grading import Grading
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
        {"kind": "yes_no", "truth": "yes", "reply": "Yes", "status": statuses}, [7, 7, 3, 1]
    )
    graded = grade(records)
    assert graded["grade"].tolist() == ["correct", "failed", "failed", "failed"]
    assert graded["score"].tolist() == [1, 0, 0, 0]
    assert list(grade(records[:0])) == [*records, "score", "grade", "parsed", "outcome"]


def test_a_repeated_reply_is_read_once(monkeypatch):
    read, reply = [], grading.Reply
    monkeypatch.setattr(grading, "Reply", lambda *texts: read.append(texts) or reply(*texts))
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
