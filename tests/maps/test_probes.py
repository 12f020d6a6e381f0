"""Probes and zero-shot records on stored passes whose signal is planted."""

import joblib
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from cartobench.maps.items import read_items
from cartobench.maps.passes import SCHEMA
from cartobench.maps.probes import write_probes
from cartobench.maps.prompts import PROMPTS
from cartobench.maps.showing import Showing
from cartobench.maps.zero_shot import write_zero_shot
from cartobench.records import read_records

SITES = 300


@pytest.fixture
def project(tmp_path):
    """Prompt 1 tells the truth on training rows only, prompt 2 on test rows only."""
    order = np.repeat(np.arange(SITES), 2)
    samples = pd.DataFrame(
        {
            "item": range(2 * SITES),
            "a": [f"a{n}.png" for n in order],
            "b": [f"b{n}.png" for n in range(2 * SITES)],
            "truth": ["yes", "no"] * SITES,
            "split": np.where(order % 3, "train", "test"),
            "site_a": order,
            "order": order,
            "cluster": order // 10,
        }
    ).assign(lat=1, lon=2, source="drawn")
    for protocol in ("strict", "study"):
        samples.assign(protocol=protocol).to_csv(tmp_path / f"{protocol}.csv", index=False)
    controls = samples.query("split == 'test'").assign(protocol="strict", condition="control=none")
    controls.to_csv(tmp_path / "controls.csv", index=False)

    items, random = read_items([tmp_path / "strict.csv"]), np.random.default_rng(0)
    yes, train = (items.truth == "yes").to_numpy(), (items.split == "train").to_numpy()
    strength = {1: np.where(train, 4, 0), 2: np.where(train, 0.5, 4), 3: np.full(len(yes), 3)}
    parts = []
    for number, told in {1: train, 2: ~train, 3: ~yes}.items():
        signal = (strength[number] * (2 * yes - 1))[:, None] * np.eye(8)[0]
        rows = items[["shown"]].assign(
            prompt=PROMPTS[number],
            reply=np.where(told & yes, "Yes", "No"),
            status="answered",
            embedding=list((signal + random.normal(size=signal.shape)).astype("float32")),
        )
        if number == 3:
            rows.loc[:1, ["reply", "status", "embedding"]] = ["", "failed", None]
        parts.append(rows)
    parts.append(items[["shown"]].assign(prompt=PROMPTS[8], reply="", status="skipped"))
    passes = pd.concat(parts).assign(layout="separate").reindex(columns=SCHEMA.names)
    passes = passes.assign(evidence="", settings="{}", repeat=0)
    pq.write_table(pa.Table.from_pandas(passes, SCHEMA), tmp_path / "passes.parquet")
    return tmp_path


def run(write, project, prompts, sites=None, **more):
    tables = [project / f"{name}.csv" for name in ("strict", "study", "controls")]
    out = project / "out.parquet"
    write(
        "m",
        [project / "passes.parquet"],
        tables,
        Showing(("separate",), {str(n): PROMPTS[n] for n in prompts}, str(prompts[0]), sites),
        out=out,
        **more,
    )
    return read_records(out)


def probe(project, prompts, shuffled=False):
    settings = {"classifiers": ["logistic", "svm", "xgboost"], "shuffled": shuffled, "seed": 0}
    return run(write_probes, project, prompts, weights=project / "probes", **settings)


def test_only_the_study_protocol_picks_the_probe_on_test_data(project):
    records = probe(project, [1, 2])
    best = records[records.variant == "layout=separate, prompt=best, classifier=best"]
    assert best.groupby("protocol").chosen.first().str[:8].to_dict() == {
        "strict": "prompt=1",
        "study": "prompt=2",
    }
    accuracy = (best.reply == best.truth).groupby(best.protocol).mean()
    assert accuracy["strict"] < 0.6 < 0.9 < accuracy["study"]
    assert len(best) == 2 * 200
    assert ((best.probability > 0.5) == (best.reply == "yes")).all()
    assert joblib.load(project / "probes/study-svm.joblib")["chosen"] == "prompt=2, classifier=svm"


def test_all_samples_are_scored_once_each_under_a_prompt_picked_on_others(project):
    records = run(write_zero_shot, project, [1, 2])
    best = records[records.variant == "layout=separate, prompt=best"]
    assert (len(best), set(records.protocol), best.chosen.iloc[0]) == (
        600,
        {"strict"},
        "prompt=1 and 2",
    )
    assert (best.reply.str.lower() == best.truth).mean() == 0.5


def test_a_subsample_is_the_first_sites(project):
    records = run(write_zero_shot, project, [1], sites=30).query("experiment == 'zero_shot'")
    assert set(records["item"]) == {str(n) for n in range(60)}


def test_shuffled_labels_remove_a_real_signal(project):
    records = probe(project, [3], shuffled=True)
    accuracy = (records.reply == records.truth).groupby(records.variant).mean()
    assert accuracy["system=probe, control=none"] > 0.95
    assert accuracy["system=probe, control=shuffled"] == pytest.approx(0.5, abs=0.15)


def test_failed_and_skipped_passes_keep_their_rows(project):
    records = probe(project, [3, 8]).query("protocol == 'strict'")
    statuses = records.groupby("variant").status.value_counts()
    assert statuses["layout=separate, prompt=3, classifier=best"].to_dict() == {
        "answered": 198,
        "failed": 2,
    }
    assert statuses["layout=separate, prompt=8, classifier=best"].to_dict() == {"skipped": 200}
