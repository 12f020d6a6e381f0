"""Sheets on which people grade replies or check wordings, and the effect of filled-in ones.

A row's id is a hash of what the reviewer saw. So a sheet needs no key, names no system, and holds
in every later run that has the same reply.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median_low

import pandas as pd

from cartobench.errors import UserError
from cartobench.languages import ENGLISH
from cartobench.reasoning import without_thinking
from cartobench.scoring.outcomes import BY_SCORE, GRADE_OF
from cartobench.tables import read_table
from cartobench.text import fold

#: From worst to best: of two reviewers who differ, the stricter counts.
GRADES = ("unparseable", "declined", "wrong", "close", "correct")
WORDING_GRADES = ("wrong", "awkward", "good")
GRADE_COLUMN = {"r": f"grade ({', '.join(GRADES[::-1])})", "w": "grade (good, awkward, wrong)"}

_SCORES = {outcome: score for score, outcome in BY_SCORE.items()}
_IN_FIGURES = {"1": "correct", "1 0": "correct", "0 5": "close", "0": "wrong", "0 0": "wrong"}
_LONGEST_CELL = 30_000  # spreadsheets hold 32,767 characters


def reply_sheet(records: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """Distinct written replies, in an order that the seed alone decides."""
    came = records["status"].isin(["answered", "truncated"]) & (records["experiment"] != "human")
    rows = records[came & ~records["reply"].str.strip().str.lower().isin(["", "yes", "no"])]
    rows = _drawn(rows.assign(id=_reply_ids(rows)), count, seed)
    replies = rows["reply"].map(without_thinking).str[-_LONGEST_CELL:]
    return pd.DataFrame(
        {
            **{name: rows[name] for name in ("id", "language", "question")},
            "true answer": rows["truth"].mask(rows["kind"] == "unanswerable", "(there is none)")
            + rows["kind"].map({"distance": " km"}).fillna(""),
            "reply": replies.mask(rows["status"] == "truncated", replies + " [cut off]"),
        }
    ).assign(**dict.fromkeys([GRADE_COLUMN["r"], "reviewer", "note"], ""))


def wording_sheet(questions: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """One question for each wording that is not English, beside the English for the same item."""
    is_english = questions["language"] == ENGLISH
    english = questions[is_english].set_index("item")["question"]
    rows = questions[~is_english & questions["protocol"].isin(["", "casual"])]
    rows = _drawn(rows.assign(id=_wording_ids(rows)), len(rows), seed)
    rows = rows.drop_duplicates(["language", "wording", "protocol"]).head(count)
    sheet = rows[["id", "language", "wording", "question"]].assign(
        English=rows["item"].map(english)
    )
    return sheet.assign(**dict.fromkeys([GRADE_COLUMN["w"], "reviewer", "correction"], ""))


def with_reviews(graded: pd.DataFrame, sheets: Sequence[Path]) -> pd.DataFrame:
    """Put reviewers' grades in place of ours, which `auto_score` keeps. Wordings get theirs too."""
    if not (sheets and len(graded)):
        return graded
    reviews = read_reviews(sheets)
    graded = graded.reset_index(drop=True)
    of_wording = reviews.reindex(_wording_ids(graded)).reset_index(drop=True).fillna("")
    of_reply = reviews.reindex(_reply_ids(graded)).reset_index(drop=True)
    reviewed = of_reply["grade"].notna() & graded["status"].isin(["answered", "truncated"])
    outcome = graded["outcome"].mask(reviewed, of_reply["grade"])
    score = graded["score"].mask(reviewed, outcome.map(_SCORES).fillna(0))
    # Precision and recall count verdicts, which must follow the new grade.
    other = graded["truth"].map({"yes": "no", "no": "yes"})
    verdict = graded["truth"].where(outcome == "correct", other.where(outcome == "wrong"))
    return graded.assign(
        auto_score=graded["score"].where(reviewed),
        score=score,
        outcome=outcome,
        grade=outcome.map(GRADE_OF),
        parsed=graded["parsed"].mask(reviewed & (graded["kind"] == "yes_no"), verdict.fillna("")),
        reviewer=of_reply["reviewer"].where(reviewed, ""),
        wording_grade=of_wording["grade"],
        wording_reviewer=of_wording["reviewer"],
    )


def read_reviews(sheets: Sequence[Path]) -> pd.DataFrame:
    """The `grade` and `reviewer` of each id that has been filled in."""
    given: dict[str, list[tuple[str, str]]] = {}
    for sheet in sheets:
        for key, grade, reviewer in _filled(sheet):
            given.setdefault(key, []).append((grade, reviewer))
    rows = {}
    for key, verdicts in given.items():
        scale = GRADES if key[0] == "r" else WORDING_GRADES
        middle = median_low(scale.index(grade) for grade, _ in verdicts)
        rows[key] = scale[middle], ", ".join(sorted({reviewer for _, reviewer in verdicts}))
    return pd.DataFrame(rows.values(), list(rows), ["grade", "reviewer"], dtype=str)


def _filled(sheet: Path) -> list[tuple[str, str, str]]:
    table = read_table(sheet, ["id", "reviewer"], ["grade", *GRADE_COLUMN.values()])
    column = next((name for name in ("grade", *GRADE_COLUMN.values()) if name in table), None)
    if column is None:
        raise UserError(f"{sheet} has no column of grades; `cartobench review` writes a new sheet.")
    reviewers = table["reviewer"].replace("", None).ffill().bfill().fillna("")
    rows = []
    for number, (key, written, reviewer) in enumerate(
        zip(table["id"], table[column], reviewers, strict=True), start=1
    ):
        scales: Mapping[str, Sequence[str]] = {"r": GRADES, "w": WORDING_GRADES}
        grade = _IN_FIGURES.get(fold(written), fold(written))
        if not written:
            continue
        if len(key) != 16 or key[0] not in scales:
            raise UserError(f"{sheet}, row {number}: the id {key!r} was changed.")
        if grade not in scales[key[0]]:
            allowed = ", ".join(scales[key[0]][::-1])
            raise UserError(
                f"{sheet}, row {number}: the grade {written!r} is not one of {allowed}."
            )
        if not reviewer:
            raise UserError(f"{sheet}: write your name in the `reviewer` column; once is enough.")
        rows.append((key, grade, reviewer))
    return rows


def _ids(prefix: str, rows: pd.DataFrame) -> list[str]:
    texts = map(json.dumps, rows.to_numpy().tolist())
    return [prefix + hashlib.sha256(text.encode()).hexdigest()[:15] for text in texts]


def _reply_ids(records: pd.DataFrame) -> list[str]:
    return _ids("r", records[["question", "kind", "truth", "reply"]])


def _wording_ids(records: pd.DataFrame) -> list[str]:
    return _ids("w", records[["language", "question"]])


def _drawn(rows: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """A larger count extends a smaller one."""
    rows = rows.drop_duplicates("id")
    order = _ids("", rows[["id"]].assign(seed=seed))
    return rows.assign(order=order).sort_values("order").head(count)
