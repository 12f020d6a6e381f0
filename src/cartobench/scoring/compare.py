"""Paired differences between systems, on the items that both of them met."""

from collections.abc import Iterable

import pandas as pd

from cartobench.errors import UserError
from cartobench.records import SYSTEM
from cartobench.scoring.results import clusters_of, why_incomplete
from cartobench.scoring.statistics import Estimate, holm, mean_difference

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
    scores = pd.concat(
        [records["score"].fillna(0).groupby(records["item"]).mean() for records in (first, second)],
        axis=1,
        join="inner",
        keys=["first", "second"],
    )
    items = first.drop_duplicates("item").set_index("item", drop=False).loc[scores.index]
    estimate = mean_difference(
        scores["second"] - scores["first"], clusters_of(items), items["wording"]
    )
    return {
        "n": len(scores),
        "first_accuracy": scores["first"].mean(),
        "second_accuracy": scores["second"].mean(),
        **as_row(estimate),
    }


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
