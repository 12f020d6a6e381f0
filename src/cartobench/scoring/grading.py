"""Grading records: 1, 0.5 or 0 for each reply."""

import pandas as pd

from cartobench.config.grading import Grading
from cartobench.errors import UserError
from cartobench.scoring.kinds import MARKERS, Key
from cartobench.scoring.reading.reply import Reply
from cartobench.text import fold

_GRADES = {1.0: "correct", 0.5: "close", 0.0: "wrong"}
_NO_REPLY = ("failed", "truncated", "skipped")
_INPUTS = ["kind", "truth", "options", "question", "reply", "status"]


def grade(records: pd.DataFrame, bands: Grading | None = None) -> pd.DataFrame:
    """Add `score`, `grade` and `parsed`, the answer as it was read.

    Needs `kind`, `truth` and `reply`; uses `options`, `question` and `status` where present.
    """
    bands = bands or Grading()
    inputs = records.reindex(columns=_INPUTS).astype("string").fillna("")
    rows = list(zip(*(inputs[column].tolist() for column in _INPUTS), strict=True))
    results: dict[tuple[str, ...], tuple[float, str, str]] = {}
    for number, row in enumerate(rows, start=1):
        if row not in results:
            try:
                results[row] = _grade_one(bands, *row)
            except UserError as error:
                raise UserError(f"row {number}: {error}") from error
    columns = ["score", "grade", "parsed"]
    graded = pd.DataFrame([results[row] for row in rows], records.index, columns)
    graded = graded.astype({"score": float, "grade": str, "parsed": str})
    return records.assign(**{column: graded[column].array for column in columns})


def _grade_one(
    bands: Grading, kind: str, truth: str, options: str, question: str, reply: str, status: str
) -> tuple[float, str, str]:
    marker = MARKERS.get(fold(kind).replace(" ", "_"))
    if marker is None:
        raise UserError(f"kind {kind!r} is not one of {', '.join(MARKERS)}.")
    offered = tuple(filter(None, map(str.strip, options.split("|"))))
    failed = status.lower() in _NO_REPLY
    try:
        mark = marker(Reply("" if failed else reply, question), Key(truth.strip(), offered, bands))
    except ValueError as error:
        raise UserError(f"the truth {truth!r} of a {kind} question {error}.") from error
    if failed or mark is None:
        return 0.0, "failed" if failed else "unparseable", ""
    return mark.score, _GRADES[mark.score], mark.parsed
