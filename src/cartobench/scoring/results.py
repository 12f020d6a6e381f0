"""Graded records summed up: one row for each system."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from cartobench.records import SYSTEM
from cartobench.scoring.statistics import mean_score

GRADES = ("correct", "close", "wrong", "unparseable", "failed")
RATES = ("precision", "recall", "auc", "share_yes", "chance")
MEASURES = ("n", "accuracy", "low", "high", "clusters", *RATES, *GRADES, "chosen", "note")

#: A model that scores less than this on the cat-or-dog check is flagged beside its map results.
SANITY_FLOOR = 0.95
SANITY_FLAG = "fails the cat-or-dog check"

_NEEDED = (
    *("item", "kind", "truth", "options", "cluster", "wording", "status"),
    *("probability", "score", "grade", "parsed", "chosen"),
)


def summarise(graded: pd.DataFrame, by: Sequence[str] = ()) -> pd.DataFrame:
    """One row for each system, or for each system and value of the columns `by`.

    Failed and unparseable replies score 0 and stay in `n`. A system whose rows were all skipped
    has n = 0 and no accuracy. Rows are sorted, so their order does not depend on the input's.
    """
    keys = [*SYSTEM, *by]
    needed = graded.reindex(columns=list(dict.fromkeys([*keys, *_NEEDED])))
    # Many small groups are far quicker to sum up as arrays than as frames.
    columns = {name: needed[name].to_numpy() for name in _NEEDED}
    columns["cluster"] = clusters_of(needed).to_numpy()
    columns["chance"] = chance_of(needed).to_numpy()
    rows = []
    for key, at in needed.groupby(keys, dropna=False).indices.items():
        group = {name: values[at] for name, values in columns.items()}
        rows.append(dict(zip(keys, key, strict=True)) | _measure(group))
    results = pd.DataFrame(rows, columns=[*keys, *MEASURES])
    results = results.astype(dict.fromkeys(["accuracy", "low", "high", *RATES], float))
    results = results.sort_values(keys, ignore_index=True)
    return results if by else _flag_failed_checks(results)


def clusters_of(records: pd.DataFrame) -> pd.Series:
    """Each row's cluster. An item that names none is a cluster of its own."""
    return records["cluster"].where(records["cluster"].fillna("") != "", records["item"])


def chance_of(records: pd.DataFrame) -> pd.Series:
    """What a uniform guess scores on each row; NaN where the question is open."""
    options = records["options"].fillna("").astype(str)
    among_options = (1 / (options.str.count(r"\|") + 1)).where(options != "")
    chance = among_options.where(records["kind"] == "choice")
    return chance.mask(records["kind"] == "yes_no", 0.5).astype(float)


def _measure(rows: dict[str, np.ndarray]) -> dict[str, object]:
    chosen = "; ".join(
        sorted(name for name in set(rows["chosen"]) if isinstance(name, str) and name)
    )
    skipped = rows["status"] == "skipped"
    if skipped.all():
        return {"n": 0, "clusters": 0, **dict.fromkeys(GRADES, 0), "chosen": "", "note": "skipped"}
    # Where only some rows were skipped they count as failures: dropping them would flatter.
    scores = np.where(skipped, 0.0, rows["score"].astype(float))
    grades = np.where(skipped, "failed", rows["grade"])
    estimate = mean_score(scores, rows["cluster"], rows["wording"])
    return {
        "n": len(scores),
        "accuracy": estimate.value,
        "low": estimate.low,
        "high": estimate.high,
        "clusters": estimate.clusters,
        **(_yes_no_rates(rows) if (rows["kind"] == "yes_no").all() else {}),
        "chance": rows["chance"].mean(),
        **{grade: int((grades == grade).sum()) for grade in GRADES},
        "chosen": chosen,
        "note": estimate.note,
    }


def _yes_no_rates(rows: dict[str, np.ndarray]) -> dict[str, float]:
    positive, said_yes = rows["truth"] == "yes", rows["parsed"] == "yes"
    hits = (positive & said_yes).sum()
    return {
        "precision": hits / said_yes.sum() if said_yes.any() else np.nan,
        "recall": hits / positive.sum() if positive.any() else np.nan,
        "auc": _auc(rows["probability"].astype(float), positive),
        "share_yes": said_yes.mean(),
    }


def _auc(probability: np.ndarray, positive: np.ndarray) -> float:
    """The chance that a positive outranks a negative. A row with no probability ties with all."""
    known = ~np.isnan(probability)
    yes, no = probability[known & positive], np.sort(probability[known & ~positive])
    if not len(yes) or not len(no):
        return np.nan
    wins = (np.searchsorted(no, yes, "left") + np.searchsorted(no, yes, "right")).sum() / 2
    pairs = positive.sum() * (~positive).sum()
    return float((wins + (pairs - len(yes) * len(no)) / 2) / pairs)


def _flag_failed_checks(results: pd.DataFrame) -> pd.DataFrame:
    failed = results[(results["experiment"] == "sanity") & (results["accuracy"] < SANITY_FLOOR)]
    for model, accuracy in failed.groupby("model")["accuracy"].min().items():
        beside = (results["study"] == "maps") & (results["model"] == model)
        notes = results.loc[beside, "note"] + f"; {SANITY_FLAG} ({accuracy:.1%})"
        results.loc[beside, "note"] = notes.str.removeprefix("; ")
    return results
