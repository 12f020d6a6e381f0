from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartobench.charts.mercator import footprint
from cartobench.errors import UserError
from cartobench.maps.samples import make_samples
from cartobench.maps.splits import EDGES


def scattered(count, seed, width=4.0):
    points = np.random.default_rng(seed).random((count, 2)) * [3, width] + [40, -80]
    sites = pd.DataFrame([footprint(lat, lon) for lat, lon in points], columns=EDGES)
    return sites.assign(ident=[f"S{n}" for n in range(count)], lat=points[:, 0], lon=points[:, 1])


def samples_of(sites, seed=0):
    return make_samples(sites, Path("data/charts/x"), Path("data/samples"), "drawn", 0.3, seed)


def share_ground(sites, these, those):
    """Pair by pair, from the edges alone: a second method to the spatial index."""
    a, b = (sites.set_index("ident").loc[list(names), EDGES].to_numpy() for names in (these, those))
    return (a[:, :2] < b[:, 2:]).all(axis=1) & (b[:, :2] < a[:, 2:]).all(axis=1)


@settings(max_examples=20)
@given(st.integers(30, 150), st.integers(0, 1000), st.floats(3, 20))
def test_strict_splits_and_negatives_share_no_ground(count, seed, width):
    sites = scattered(count, seed, width)
    strict = samples_of(sites, seed)["strict"]
    negatives = strict[strict.truth == "no"]
    assert not share_ground(sites, negatives.site_a, negatives.site_b).any()

    shown = {split: {*rows.site_a, *rows.site_b} for split, rows in strict.groupby("split")}
    crossed = pd.MultiIndex.from_product([shown["train"], shown["test"]]).to_frame()
    assert not share_ground(sites, crossed[0], crossed[1]).any()


@pytest.mark.parametrize("protocol", ["strict", "study"])
def test_each_site_has_a_positive_and_a_negative(protocol):
    samples = samples_of(scattered(400, 1, width=12))[protocol]
    assert samples.groupby("site_a").truth.agg(sorted).tolist() == [["no", "yes"]] * 400
    assert ((samples.site_a == samples.site_b) == (samples.truth == "yes")).all()
    assert samples["item"].is_unique
    assert (samples.b == "../charts/x/ifr/" + samples.site_b + ".png").all()
    used = samples[samples.split != "gap"]
    assert (used.split == "test").mean() == pytest.approx(0.3, abs=0.02)
    assert (used[used.split == "test"].truth == "yes").mean() == 0.5
    assert used.groupby("site_b").split.nunique().max() == 1  # no chart is in both splits
    assert used.groupby("site_a").split.nunique().max() == 1
    assert used.site_b.value_counts().max() == 2  # no chart is a negative more often than others


def test_the_seed_decides_the_samples():
    sites = scattered(100, 2)
    assert samples_of(sites, 5)["strict"].equals(samples_of(sites, 5)["strict"])
    assert not samples_of(sites, 5)["strict"].equals(samples_of(sites, 6)["strict"])


def test_added_sites_leave_the_study_samples_as_they_were():
    sites = scattered(300, 3)
    before, after = samples_of(sites[:200])["study"], samples_of(sites)["study"]
    assert before[["item", "split"]].equals(after[["item", "split"]][:400])


def test_too_little_ground_is_refused():
    sites = scattered(1, 0).loc[[0] * 10].reset_index().assign(ident=list("abcdefghij"))
    with pytest.raises(UserError, match="too little ground"):
        samples_of(sites)


def test_a_split_without_footprints_is_not_called_strict():
    sites = scattered(20, 0).assign(**dict.fromkeys(EDGES, np.nan))
    strict = samples_of(sites)["strict"]
    assert set(strict.protocol) == {"by_pair"}
    assert set(strict.split) == {"train", "test"}
