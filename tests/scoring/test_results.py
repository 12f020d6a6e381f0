import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from standins.graded_run import answered, geo_items, make_sites, map_items, skipped

from cartobench.scoring.compare import UnpairableError, paired
from cartobench.scoring.results import summarise

ITEMS = map_items(make_sites(50))


def test_rates_agree_with_scikit_learn():
    records = answered(ITEMS, 0.7).round({"probability": 1})
    (row,) = summarise(records).to_dict("records")
    truth, said = records["truth"] == "yes", records["parsed"] == "yes"
    assert row["accuracy"] == metrics.accuracy_score(truth, said)
    assert row["precision"] == metrics.precision_score(truth, said)
    assert row["recall"] == metrics.recall_score(truth, said)
    assert row["auc"] == pytest.approx(metrics.roc_auc_score(truth, records["probability"]))
    assert (row["n"], row["clusters"], row["chance"]) == (100, 12, 0.5)


def losing(records, rows, status, outcome):
    lost = records.assign(outcome="")
    columns = ["score", "parsed", "probability", "status", "outcome"]
    lost.loc[rows, columns] = [0, "", np.nan, status, outcome]
    return lost


def test_replies_with_no_answer_stay_in_the_denominator_and_are_counted_apart():
    records = losing(answered(ITEMS, 1), range(20), "answered", "unparseable")
    records.loc[:3, "outcome"] = "declined"
    records.loc[4:9, ["status", "outcome"]] = ["truncated", "cut_off"]
    records.loc[99, "status"] = "truncated"
    row = summarise(records).iloc[0]
    assert row[["n", "accuracy", "recall", "complete"]].tolist() == [100, 0.8, 0.8, True]
    counts = ["correct", "declined", "unparseable", "cut_off", "cut_graded", "missing"]
    assert row[counts].tolist() == [80, 4, 10, 6, 1, 0]
    assert row["note"] == "7 cut off, 6 of them before an answer"
    assert row["auc"] == pytest.approx(0.64 + 0.36 / 2)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda rows: losing(rows, [0], "failed", "missing"), "1 of 100 replies are missing"),
        (lambda rows: losing(rows, [0], "skipped", "missing"), "1 of 100 replies are missing"),
        (
            lambda rows: losing(
                rows.assign(yes_no_mass=0.02), range(11), "answered", "unparseable"
            ),
            "11 of 100 replies would not have begun",
        ),
        (
            lambda rows: losing(rows, range(11), "truncated", "cut_off"),
            "11 of 100 replies were cut",
        ),
        (lambda rows: rows.assign(served_model=["m-05"] * 99 + ["m-11"]), "(m-05, m-11)"),
    ],
)
def test_an_incomplete_system_has_no_accuracy_in_any_part_and_no_comparison(spoil, cause):
    whole = answered(ITEMS, 1)
    for results in (summarise(spoil(whole)), summarise(spoil(whole), ["truth"])):
        assert results[["accuracy", "low", "high", "auc"]].isna().all(axis=None)
        assert not results["complete"].any() and all(cause in note for note in results["note"])
    with pytest.raises(UnpairableError, match="the second is incomplete"):
        paired(whole, spoil(whole))


def test_a_skipped_system_has_no_accuracy():
    whole = summarise(skipped(answered(ITEMS, 1))).iloc[0]
    assert (whole["n"], whole["note"]) == (0, "skipped") and np.isnan(whole["accuracy"])


def test_repeats_are_one_row_with_their_spread_and_cost():
    draws = [answered(ITEMS, 0.7, seed, repeat=seed, usd=0.01) for seed in range(3)]
    (row,) = summarise(pd.concat(draws)).to_dict("records")
    means = [draw["score"].mean() for draw in draws]
    assert (row["n"], row["repeats"], row["replies"]) == (100, 3, 300)
    expected = np.mean(means), np.std(means, ddof=1), 3
    assert (row["accuracy"], row["spread"], row["usd"]) == pytest.approx(expected)


def test_intervals_allow_for_participants():
    people = pd.concat(answered(ITEMS, 0.5 + 0.1 * n, n, participant=n) for n in range(6))
    allowed, ignored = summarise(people).iloc[0], summarise(people.assign(participant="")).iloc[0]
    assert allowed["participants"] == 6
    assert allowed["high"] - allowed["low"] > 2 * (ignored["high"] - ignored["low"])
    alone = summarise(people[people["participant"] == 0]).iloc[0]
    assert np.isnan(alone["low"]) and "too few participants" in alone["note"]


def test_chance_follows_the_options_and_open_questions_have_none():
    choices = answered(ITEMS.assign(kind="choice", options="a|b|c|d"), 0.5)
    results = summarise(pd.concat([choices, answered(geo_items(60, "en"), 0.5)]))
    assert results["chance"].tolist() == pytest.approx([np.nan, 0.25], nan_ok=True)


def test_a_model_that_fails_the_pet_check_is_flagged_beside_its_map_results_only():
    systems = [
        answered(items, accuracy, model=model, experiment=experiment)
        for model, pets in [("weak", 0.8), ("sound", 1)]
        for items, accuracy, experiment in [
            (ITEMS, pets, "sanity"),
            (ITEMS, 0.5, "zero_shot"),
            (geo_items(60, "en"), 0.5, "closed_book"),
        ]
    ]
    results = summarise(pd.concat(systems))
    flagged = results[results["note"].str.contains("cat-or-dog")]
    assert flagged[["model", "experiment"]].values.tolist() == [
        ["weak", "sanity"],
        ["weak", "zero_shot"],
    ]


def test_no_records_give_the_columns_and_no_rows():
    results = summarise(answered(ITEMS, 1)[:0])
    assert results.empty
    assert list(results)[:11] == [
        *("study", "experiment", "model", "variant", "language", "source", "protocol"),
        *("n", "accuracy", "low", "high"),
    ]
