"""Graded records summed up: one row for each system."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from cartobench.records import SYSTEM
from cartobench.scoring.outcomes import OUTCOMES, outcomes_of
from cartobench.scoring.statistics import Estimate, mean_score

RATES = ("precision", "recall", "auc", "share_yes", "chance")
COUNTS = ("replies", *OUTCOMES, "failed", "cut_graded", "absent")
COSTS = ("input_tokens", "output_tokens", "usd")
LABELS = ("served_model", "test_set", "chosen")
MEASURES = (
    *("n", "accuracy", "low", "high", "complete", "clusters", "participants", "repeats", "spread"),
    *RATES,
    *COUNTS,
    *COSTS,
    *LABELS,
    "note",
)

#: With more of its replies cut off before an answer, a score would measure the limit.
MAX_CUT_OFF = 0.1
#: A model that scores less than this on the cat-or-dog check is flagged beside its map results.
SANITY_FLOOR = 0.95
SANITY_FLAG = "fails the cat-or-dog check"

_OF_FAULTS = ("status", "outcome", "forced", "absent", "served_model")

Rows = dict[str, np.ndarray]


def summarise(graded: pd.DataFrame, by: Sequence[str] = ()) -> pd.DataFrame:
    """One row for each system, or for each system and value of the columns `by`.

    An incomplete system has its counts but no accuracy, in any of its parts; `note` says why.
    One that was skipped whole has n = 0. Rows are sorted, whatever the input's order.
    """
    keys = [*SYSTEM, *by]
    labels = graded.reindex(columns=list(dict.fromkeys(keys)))
    columns = _as_arrays(graded)  # many small groups are far quicker to sum up than as frames
    faults = {
        system: _fault({name: columns[name][at] for name in _OF_FAULTS})
        for system, at in labels[list(SYSTEM)].fillna("").groupby(list(SYSTEM)).indices.items()
    }
    rows = []
    for key, at in labels.groupby(keys, dropna=False).indices.items():
        group = {name: values[at] for name, values in columns.items()}
        system = tuple("" if pd.isna(part) else part for part in key[: len(SYSTEM)])
        rows.append(dict(zip(keys, key, strict=True)) | _measure(group, faults[system]))
    results = pd.DataFrame(rows, columns=[*keys, *MEASURES])
    fractional = ["accuracy", "low", "high", "spread", *RATES, *COSTS]
    results = results.astype(dict.fromkeys(fractional, float) | {"complete": bool})
    results = results.sort_values(keys, ignore_index=True)
    return results if by else _flag_failed_checks(results)


def why_incomplete(records: pd.DataFrame) -> str:
    """Why one system's graded records give no accuracy, or "" if they do."""
    return _fault(_as_arrays(records))


def estimate_of(records: pd.DataFrame) -> Estimate:
    """One system's accuracy and interval, as `summarise` gives them."""
    return _estimate(_as_arrays(records))


def clusters_of(records: pd.DataFrame) -> pd.Series:
    """Each row's cluster. An item that names none is a cluster of its own."""
    return records["cluster"].where(records["cluster"].fillna("") != "", records["item"])


def chance_of(records: pd.DataFrame) -> pd.Series:
    """What a uniform guess scores on each row; NaN where the question is open."""
    options = records["options"].fillna("").astype(str)
    among_options = (1 / (options.str.count(r"\|") + 1)).where(options != "")
    chance = among_options.where(records["kind"] == "choice")
    return chance.mask(records["kind"] == "yes_no", 0.5).astype(float)


def _as_arrays(graded: pd.DataFrame) -> Rows:
    texts = ["item", "kind", "truth", "options", "cluster", "wording", "participant", "status"]
    text = graded.reindex(columns=[*texts, "parsed", *LABELS]).astype("string").fillna("")
    numbers = graded.reindex(columns=["score", "probability", "repeat", "absent", *COSTS])
    numbers = numbers.astype(float).fillna({"score": 0, "repeat": 0, "absent": 0})
    forced = graded.reindex(columns=["reply", "yes_no_mass"])
    derived = {
        "cluster": clusters_of(text),
        "chance": chance_of(text.astype(str)),
        "outcome": outcomes_of(graded),
        "forced": forced["reply"].isin(["yes", "no"]) & forced["yes_no_mass"].notna(),
    }
    columns = {**dict(text.items()), **dict(numbers.items()), **derived}
    return {name: values.to_numpy() for name, values in columns.items()}


def _distinct(labels: np.ndarray) -> list[str]:
    return sorted(set(labels) - {""})


def _fault(rows: Rows) -> str:
    total = len(rows["outcome"])
    if (rows["status"] == "skipped").all():
        return "skipped"
    if missing := ((rows["outcome"] == "missing") & (rows["absent"] == 0)).sum():
        return f"incomplete: {missing} of {total} replies are missing"
    if len(snapshots := _distinct(rows["served_model"])) > 1:
        return f"incomplete: the replies are from different models ({', '.join(snapshots)})"
    if (cut := (rows["outcome"] == "cut_off").sum()) > MAX_CUT_OFF * total:
        return f"incomplete: {cut} of {total} replies were cut off before an answer"
    # A bare yes or no is unparseable only where the model was about to say something else.
    unheard = (rows["forced"] & (rows["outcome"] == "unparseable")).sum()
    if unheard > MAX_CUT_OFF * total:
        return f"incomplete: {unheard} of {total} replies would not have begun with yes or no"
    return ""


def _estimate(rows: Rows) -> Estimate:
    if rows["repeat"].any():  # draws of one item are no further items
        _, first, item = np.unique(rows["item"], return_index=True, return_inverse=True)
        scores = np.bincount(item, rows["score"]) / np.bincount(item)
        return mean_score(scores, rows["cluster"][first], rows["wording"][first])
    people = rows["participant"] if _distinct(rows["participant"]) else None
    return mean_score(rows["score"], rows["cluster"], rows["wording"], people)


def _measure(rows: Rows, fault: str) -> dict[str, object]:
    labels = {name: "; ".join(_distinct(rows[name])) for name in LABELS}
    if fault == "skipped":
        nothing = dict.fromkeys(["n", "clusters", "participants", "repeats", *COUNTS], 0)
        return {**nothing, **labels, "chosen": "", "complete": False, "note": fault}
    counts = {outcome: int((rows["outcome"] == outcome).sum()) for outcome in OUTCOMES}
    cut = int((rows["status"] == "truncated").sum())
    draws = pd.factorize(rows["repeat"])[0]
    sizes = np.bincount(draws)
    known = {
        "n": int(sizes.max()),
        "complete": not fault,
        "clusters": len(set(rows["cluster"])),
        "participants": len(_distinct(rows["participant"])),
        "repeats": len(sizes),
        "chance": rows["chance"].mean(),
        "replies": len(draws),
        **counts,
        "failed": counts["cut_off"] + counts["missing"],
        "cut_graded": cut - counts["cut_off"],
        "absent": int(rows["absent"].sum()),
        **{name: np.nansum(rows[name]) for name in COSTS if not np.isnan(rows[name]).all()},
        **labels,
    }
    if fault:
        return known | {"note": fault}
    estimate = _estimate(rows)
    by_draw = np.bincount(draws, rows["score"]) / sizes
    notes = [
        estimate.note,
        f"{cut} cut off, {counts['cut_off']} of them before an answer" if cut else "",
        f"{known['absent']} absent from the submission" if known["absent"] else "",
    ]
    return known | {
        "accuracy": estimate.value,
        "low": estimate.low,
        "high": estimate.high,
        "spread": by_draw.std(ddof=1) if len(sizes) > 1 else np.nan,
        **(_yes_no_rates(rows) if (rows["kind"] == "yes_no").all() else {}),
        "note": "; ".join(filter(None, notes)),
    }


def _yes_no_rates(rows: Rows) -> dict[str, float]:
    positive, said_yes = rows["truth"] == "yes", rows["parsed"] == "yes"
    hits = (positive & said_yes).sum()
    return {
        "precision": hits / said_yes.sum() if said_yes.any() else np.nan,
        "recall": hits / positive.sum() if positive.any() else np.nan,
        "auc": _auc(np.where(rows["parsed"] == "", np.nan, rows["probability"]), positive),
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
