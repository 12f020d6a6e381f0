import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from standins.graded_run import answered, geo_items, make_sites, map_items, skipped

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


def test_failures_stay_in_the_denominator_and_are_counted_apart():
    records = answered(ITEMS, 1)
    lost = ["score", "parsed", "probability", "grade"]
    records.loc[:9, lost] = [0, "", np.nan, "failed"]
    records.loc[10:19, lost] = [0, "", np.nan, "unparseable"]
    row = summarise(records).iloc[0]
    assert row[["n", "accuracy", "recall"]].tolist() == [100, 0.8, 0.8]
    assert row[["correct", "wrong", "unparseable", "failed"]].tolist() == [80, 0, 10, 10]
    assert row["auc"] == pytest.approx(0.64 + 0.36 / 2)


def test_a_skipped_system_has_no_accuracy_but_a_few_skipped_rows_count_as_failed():
    records = answered(ITEMS, 1)
    whole = summarise(skipped(records)).iloc[0]
    assert (whole["n"], whole["note"]) == (0, "skipped") and np.isnan(whole["accuracy"])
    part = summarise(pd.concat([skipped(records[:10]), records[10:]])).iloc[0]
    assert (part["accuracy"], part["failed"]) == (0.9, 10)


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
