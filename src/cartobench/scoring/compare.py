"""Paired differences between systems, on the items that both of them met."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pandas as pd

from cartobench.errors import UserError
from cartobench.records import SYSTEM
from cartobench.scoring.results import chance_of, clusters_of, estimate_of, why_incomplete
from cartobench.scoring.statistics import Estimate, holm, mean_difference, unpaired_difference

COLUMNS = (
    *("n", "clusters", "first_accuracy", "second_accuracy"),
    *("difference", "low", "high", "p", "p_holm", "note"),
)

#: What makes an item the same item in any language.
_CONTENT = ["study", "source", "kind", "images", "lat", "lon"]
#: Kinds whose truth is not translated.
_UNWORDED = ("yes_no", "distance", "count")


class UnpairableError(UserError):
    """Two systems did not meet the same items."""


def paired(first: pd.DataFrame, second: pd.DataFrame) -> dict[str, object]:
    """The second system's mean score less the first's. Repeats of an item are averaged."""
    for side, records in (("first", first), ("second", second)):
        if fault := why_incomplete(records):
            raise UnpairableError(f"the {side} is {fault}")
    _check_content(first, second)
    shared = [
        records[records["item"].isin(other["item"])].fillna({"score": 0})
        for records, other in ((first, second), (second, first))
    ]
    before, after = (records.groupby("item")["score"].mean() for records in shared)
    by_people = [_participants(records) is not None for records in shared]
    if all(by_people):  # two groups of people share the items, but not who answers them
        accuracies = [records["score"].mean() for records in shared]
        estimate = unpaired_difference(*map(estimate_of, shared))
    else:
        # A person's answer is one row, so that the interval can allow for participants.
        rows = shared[by_people[1]] if any(by_people) else shared[0].drop_duplicates("item")
        scores = [
            rows["score"] if people else rows["item"].map(means)
            for people, means in zip(by_people, (before, after), strict=True)
        ]
        accuracies = [score.mean() for score in scores]
        groups = clusters_of(rows), rows["wording"], _participants(rows)
        estimate = mean_difference(scores[1] - scores[0], *groups)
    return {
        "n": len(before),
        "first_accuracy": accuracies[0],
        "second_accuracy": accuracies[1],
        **as_row(estimate),
    }


def above_chance(records: pd.DataFrame) -> Estimate:
    """One system's score less a uniform guess's. The interval never implies a score past 100%."""
    chance = chance_of(records)
    groups = clusters_of(records), records["wording"], _participants(records)
    estimate = mean_difference(records["score"].fillna(0) - chance, *groups)
    low, high = np.clip([estimate.low, estimate.high], -chance.mean(), 1 - chance.mean()).tolist()
    return replace(estimate, low=low, high=high)


def _participants(records: pd.DataFrame) -> "pd.Series | None":
    people = records.reindex(columns=["participant"])["participant"].astype("string").fillna("")
    return people if (people != "").any() else None


def paired_or_noted(first: pd.DataFrame, second: pd.DataFrame) -> dict[str, object]:
    try:
        return paired(first, second)
    except UnpairableError as error:
        return {"n": 0, "note": f"not paired: {error}"}


def as_row(estimate: Estimate) -> dict[str, object]:
    names = ("clusters", "low", "high", "p", "note")
    return {"difference": estimate.value, **{name: getattr(estimate, name) for name in names}}


def corrected(rows: Iterable[dict[str, object]]) -> pd.DataFrame:
    """One family of comparisons as a table, with Holm's correction across it."""
    table = pd.DataFrame(list(rows))
    labels = [name for name in table.columns if name not in COLUMNS]
    table = table.reindex(columns=[*labels, *COLUMNS])
    return table.assign(p_holm=holm(table["p"]))


def name_of(system: "pd.Series | dict[str, str]") -> str:
    return " / ".join(system[field] for field in SYSTEM if system[field])


def _check_content(first: pd.DataFrame, second: pd.DataFrame) -> None:
    same_language = len({first["language"].iloc[0], second["language"].iloc[0]} - {""}) < 2
    both = _content(first, same_language).merge(_content(second, same_language), on="item")
    if both.empty:
        raise UnpairableError("they have no item in common")
    for field in [*_CONTENT, "truth", "options", "question"]:
        ours, theirs = both[f"{field}_x"], both[f"{field}_y"]
        differing = both.loc[(ours != theirs) & (ours.notna() | theirs.notna()), "item"].unique()
        if len(differing):
            raise UnpairableError(
                f"{len(differing)} of {both['item'].nunique()} items share an id but differ in "
                f"{field}, such as {differing[0]}"
            )


def _content(records: pd.DataFrame, same_language: bool) -> pd.DataFrame:
    # Beside pictures, the question is the system's prompt and no part of the item.
    prompted = records["images"] != ""
    return (
        records[["item", *_CONTENT]]
        .round(6)
        .assign(
            truth=records["truth"].where(records["kind"].isin(_UNWORDED) | same_language, ""),
            options=records["options"] if same_language else "",
            question=records["question"].mask(prompted, "") if same_language else "",
        )
        .drop_duplicates()
    )
