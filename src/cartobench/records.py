"""The record that every answerer writes: a model, a probe, the matcher or a person.

One row is one answer to one item. Rows carry their item's truth, so grading needs nothing else.
"""

from pathlib import Path

import pandas as pd

from cartobench.files import replacing

#: Who answered. Each distinct combination is one row of results.csv.
SYSTEM = ("study", "experiment", "model", "variant", "language", "source", "protocol")

ITEM = (
    "item",  # the same id for every system that meets this item, in any language
    "kind",  # yes_no, distance, count, choice, place, ...: how the reply is graded
    "truth",
    "options",  # split by |
    "category",  # the group that results are broken down by
    "question",
    "images",  # paths from the project's root, split by |
    "cluster",  # the area or place that intervals resample
    "wording",  # a second, crossed cluster; empty for maps
)

ANSWER = (
    "reply",  # raw text
    "status",  # answered, failed, truncated or skipped
    "evidence",  # the SQL and rows behind a reply, or the reason for a failure
    "settings",  # JSON: model revision, precision, prompt and so on
)

NUMBERS = ("probability", "lat", "lon")  # probability of yes; where the item lies

FORMAT_VERSION = 1


def as_records(rows: pd.DataFrame) -> pd.DataFrame:
    """Put the record's columns first, filling those left out. Further columns are kept."""
    text = [*SYSTEM, *ITEM, *ANSWER]
    columns = list(dict.fromkeys([*text, *NUMBERS, *rows.columns]))
    records = rows.reindex(columns=columns).reset_index(drop=True)
    records[text] = records[text].astype("string").fillna("").astype(str)
    return records.astype(dict.fromkeys(NUMBERS, float))


def write_records(rows: pd.DataFrame, path: Path) -> None:
    records = as_records(rows)
    records.attrs = {"format_version": FORMAT_VERSION}
    with replacing(path) as partial:
        records.to_parquet(partial, index=False)


def read_records(path: Path) -> pd.DataFrame:
    return pd.read_parquet(path)
