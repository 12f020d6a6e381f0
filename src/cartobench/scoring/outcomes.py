"""What can come of asking: an answer of some quality, a reply that was cut off, or none."""

import pandas as pd

BY_SCORE = {1.0: "correct", 0.5: "close", 0.0: "wrong"}
ANSWERED = ("correct", "close", "wrong", "declined", "unparseable")
OUTCOMES = (*ANSWERED, "cut_off", "missing")

#: The coarser status that `cartobench grade` gives for each outcome.
GRADE_OF = {outcome: outcome for outcome in OUTCOMES} | {
    "declined": "unparseable",
    "cut_off": "failed",
    "missing": "failed",
}


def outcomes_of(graded: pd.DataFrame) -> pd.Series:
    """Each row's outcome. Grades stored before outcomes were kept get theirs from the status."""
    rows = graded.reindex(columns=["status", "grade", "outcome"]).astype("string").fillna("")
    no_reply = rows["status"].map(
        {"answered": "unparseable", "truncated": "cut_off"}, na_action="ignore"
    )
    derived = rows["grade"].mask(rows["grade"] == "failed", no_reply.fillna("missing"))
    outcome = rows["outcome"].mask(rows["outcome"] == "", derived)
    return outcome.mask(rows["status"].isin(["failed", "skipped"]), "missing").astype(str)
