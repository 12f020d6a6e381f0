import shutil
from pathlib import Path

import pandas as pd
import pytest
from standins.project import Project

from cartobench import api
from cartobench.cli import main
from cartobench.errors import UserError
from cartobench.scoring.review import GRADE_COLUMN, with_reviews
from cartobench.tables import read_table

GRADE = GRADE_COLUMN["r"]


@pytest.fixture
def project(published, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(published.root, tmp_path / "copy", symlinks=True))
    return Project(Path.cwd(), Path(published.environment["CARTOBENCH_CACHE"]))


def sheet(*options):
    before = set(Path().glob("human/reviews/*"))
    assert main(["review", *options]) == 0
    (path,) = set(Path().glob("human/reviews/*")) - before
    return path, read_table(path)


def test_a_sheet_is_blind_seeded_and_never_overwritten(project):
    (path, first), (_, again) = sheet("--count", "5"), sheet("--count", "9")
    assert first.equals(again[:5]) and not first.equals(sheet("--count", "5", "--seed", "1")[1])
    assert list(first) == [
        *["id", "language", "question"],
        "true answer",
        "reply",
        GRADE,
        "reviewer",
        "note",
    ]
    assert main(["review", "--out", str(path)]) == 1


def test_filled_sheets_override_our_grades_in_the_next_run_and_credit_the_reviewer(project):
    (path, replies), (other, wordings) = sheet("--only", "yo"), sheet("wordings")
    assert (wordings["English"] != "").all() and set(wordings["language"]) == {"yo"}
    before = api.results().query("language == 'yo' and protocol == ''")["accuracy"].item()
    replies.assign(
        **{GRADE: "Correct"}, reviewer=["Reviewer A"] + [""] * (len(replies) - 1)
    ).to_excel(path.with_suffix(".xlsx"), index=False)
    wordings.assign(**{GRADE_COLUMN["w"]: "good"}, reviewer="Reviewer B").to_csv(
        other, sep=";", index=False
    )
    project.run("reports/index.html")
    yoruba = api.records().query("language == 'yo' and protocol == ''")
    assert before < 1 == yoruba["score"].mean() and yoruba["auto_score"].mean() == before
    assert "good" in set(yoruba["wording_grade"])
    page = Path("reports/index.html").read_text()
    assert "Reviewer A" in page and "Reviewer B" in page and path.with_suffix(".xlsx").exists()


def test_of_two_reviewers_the_stricter_counts_and_mistakes_are_named(project):
    records, (path, rows) = api.records(), sheet("--count", "1", "--only", "geo")

    def reviewed(*verdicts):
        filled = [rows.assign(**{GRADE: grade}, reviewer=name) for grade, name in verdicts]
        pd.concat(filled).to_csv(path, index=False)
        return with_reviews(records, [path]).query("reviewer != ''")

    row = reviewed(("1", "A"), ("0,5", "B")).iloc[0]
    assert (row["score"], row["outcome"], row["reviewer"]) == (0.5, "close", "A, B")
    for verdict, cause in [(("fine", "A"), "'fine' is not one of"), (("wrong", ""), "your name")]:
        with pytest.raises(UserError, match=cause):
            reviewed(verdict)
