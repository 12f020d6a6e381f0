"""The record that every answerer writes: a model, a probe, the matcher or a person.

One row is one answer to one item. Rows carry their item's truth, so grading needs nothing else.
"""

from pathlib import Path

import pandas as pd

from cartobench.errors import UserError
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
    "status",  # answered, truncated (cut off), failed (no reply came) or skipped
    "evidence",  # the SQL and rows behind a reply, or the reason for a failure
    "settings",  # JSON: model revision, precision, prompt and so on
    "served_model",  # the snapshot that a server says answered
    "fingerprint",  # the server's own name for its set-up
    "answered_at",  # ISO 8601, in UTC
)

NUMBERS = (
    *("probability", "yes_no_mass"),  # of yes against no; of the two together
    *("lat", "lon"),  # where the item lies
    *("input_tokens", "output_tokens", "usd"),
    "repeat",  # which draw of a model that is asked several times, from 0
)

FORMAT_VERSION = 2

#: Format 1 filed these replies as failures, though the model had answered.
_ANSWERED_BADLY = r" -> error: .*\Z|\AThe reply is (?:none of the choices|empty or withheld)"


def as_records(rows: pd.DataFrame) -> pd.DataFrame:
    """Put the record's columns first, filling those left out. Further columns are kept."""
    text = [*SYSTEM, *ITEM, *ANSWER]
    columns = list(dict.fromkeys([*text, *NUMBERS, *rows.columns]))
    records = rows.reindex(columns=columns).reset_index(drop=True)
    records[text] = records[text].astype("string").fillna("").astype(str)
    records = records.astype(dict.fromkeys(NUMBERS, float))
    return records.assign(repeat=records["repeat"].fillna(0).astype(int))


def write_records(rows: pd.DataFrame, path: Path) -> None:
    records = as_records(rows)
    records.attrs = {"format_version": FORMAT_VERSION}
    with replacing(path) as partial:
        records.to_parquet(partial, index=False)


def read_records(path: Path) -> pd.DataFrame:
    """Records of this format or an earlier one, in this one's columns. The file is not changed."""
    stored = pd.read_parquet(path)
    version = stored.attrs.get("format_version", 1)
    if version > FORMAT_VERSION:
        raise UserError(f"{path} was written by a newer cartobench. Upgrade to read it.")
    records = as_records(stored)
    return records if version == FORMAT_VERSION else _from_format_1(records)


def _from_format_1(records: pd.DataFrame) -> pd.DataFrame:
    badly = records["evidence"].astype(object).str.contains(_ANSWERED_BADLY).astype(bool)
    records.loc[(records["status"] == "failed") & badly, "status"] = "answered"
    # Closed-book replies were trimmed to their finished sentences, and passed as whole.
    trimmed = (records["status"] == "answered") & records["evidence"].str.startswith("cut from: ")
    records.loc[trimmed, "status"] = "truncated"
    records.loc[trimmed, "reply"] = records.loc[trimmed, "evidence"].str.removeprefix("cut from: ")
    return records
