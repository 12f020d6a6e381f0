import runpy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import linalg, stats

from cartobench.scoring import statistics
from cartobench.scoring.statistics import holm, mean_difference, mean_score, unpaired_difference

COVERAGE = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/coverage.py"))
Design = COVERAGE["Design"]


@pytest.mark.parametrize(
    "design",
    [
        Design("maps", 6, 712, 0.7, 0.05),
        Design("maps", 40, 712, 0.9, 0.1),
        Design("questions", 200, 600, 0.6, 0.25, wordings=12),
        Design("pets", 37, 200, 0.7, 0.2),
    ],
    ids=str,
)
def test_intervals_cover_and_the_test_holds_its_level_where_row_level_ones_do_not(design):
    rates = COVERAGE["simulate"](design, runs=1000, seed=7)
    assert 0.93 <= rates["coverage"] <= 0.97
    assert rates["false alarms"] <= 0.065
    assert rates["baseline coverage"] < 0.9


def test_equal_clusters_give_about_the_t_test_of_their_means():
    values = np.random.default_rng(0).normal(0.1, 0.3, (30, 20))
    expected = stats.ttest_1samp(values.mean(axis=1), 0).confidence_interval()
    estimate = mean_difference(values.ravel(), np.repeat(np.arange(30), 20))
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=2e-4)


def test_a_real_difference_is_found():
    rng = np.random.default_rng(0)
    clusters = np.arange(600) % 15
    worse, better = ((rng.random(600) < accuracy) * 1.0 for accuracy in (0.6, 0.75))
    assert mean_difference(better - worse, clusters).p < 0.01
    unpaired = unpaired_difference(mean_score(worse, clusters), mean_score(better, clusters))
    assert unpaired.low > 0 and unpaired.value == pytest.approx((better - worse).mean())


@pytest.mark.parametrize("scores", [[0], [1], [1, 0]], ids=["none", "all", "always yes"])
def test_clusters_that_all_agree_still_get_a_width(scores):
    estimate = mean_score(np.resize(scores, 200), np.repeat(np.arange(10), 20))
    assert estimate.low <= np.mean(scores) <= estimate.high
    assert 0.005 < estimate.high - estimate.low < 0.1


def test_a_perfect_score_keeps_a_design_effect_and_errors_only_lower_the_bound():
    rows = np.arange(600)
    clustered, independent = mean_score(np.ones(600), rows % 12), mean_score(np.ones(600), rows)
    assert 1 - clustered.low > 4 * (1 - independent.low) and clustered.high == 1
    lows = [mean_score(rows >= errors, rows % 12).low for errors in range(40)]
    assert lows == sorted(lows, reverse=True)


def test_the_variance_and_its_freedom_are_those_of_the_published_matrix_formulas():
    rng = np.random.default_rng(0)
    codes = np.repeat(np.arange(7), [3, 5, 8, 13, 21, 9, 30])
    values = rng.normal(0, 0.1, len(codes)) + rng.normal(0, 0.1, 7)[codes]
    n, residuals = len(values), values - values.mean()
    annihilator = np.eye(n) - 1 / n
    columns, variance = [], 0
    for at in (np.flatnonzero(codes == code) for code in range(7)):
        weights = linalg.fractional_matrix_power(annihilator[np.ix_(at, at)], -0.5).real.sum(1) / n
        variance += (weights @ residuals[at]) ** 2
        columns.append(annihilator[:, at] @ weights)
    sizes, totals = np.bincount(codes).astype(float), np.bincount(codes, residuals)
    shared = statistics._correlation(residuals, totals, sizes)
    working = (1 - shared) * np.eye(n) + shared * (codes[:, None] == codes)
    roots = np.linalg.eigvalsh(np.array(columns) @ working @ np.array(columns).T)
    ours = statistics._one_way(residuals, codes)
    assert (ours.value, ours.freedom) == pytest.approx(
        (variance, roots.sum() ** 2 / (roots @ roots))
    )


def test_six_wins_out_of_six_say_no_more_than_the_sign_test():
    assert mean_difference(np.ones(6), np.arange(6)).p == pytest.approx(
        stats.binomtest(6, 6).pvalue
    )


def test_identical_systems_do_not_differ():
    assert mean_difference(np.zeros(50), np.arange(50) % 10).p == 1


@pytest.mark.parametrize(
    ("cluster", "wording", "reason"),
    [
        (np.arange(100) % 4, None, "too few clusters for an interval: 4"),
        (np.arange(100).clip(79), None, "one holds 80%"),
        (np.arange(100), np.arange(100) % 3, "too few wordings"),
    ],
)
def test_too_few_clusters_give_a_note_and_no_interval(cluster, wording, reason):
    for estimator in (mean_score, mean_difference):
        estimate = estimator(np.arange(100) % 2, cluster, wording)
        assert estimate.value == 0.5 and reason in estimate.note
        assert np.isnan([estimate.low, estimate.high, estimate.p]).all()


@given(
    st.lists(
        st.tuples(st.sampled_from([0, 0.5, 1]), st.integers(0, 12), st.integers(0, 9)), min_size=25
    )
)
def test_an_interval_holds_its_mean_in_any_row_order(rows):
    forward, backward = (mean_score(*zip(*order, strict=True)) for order in (rows, rows[::-1]))
    assert forward.note == backward.note
    if not forward.note:
        assert 0 <= forward.low <= forward.value <= forward.high <= 1
        assert (forward.low, forward.high) == pytest.approx((backward.low, backward.high))


def test_holm_steps_down_and_skips_what_was_not_tested():
    adjusted = holm([0.04, np.nan, 0.01, 0.03, 0.9])
    assert adjusted == pytest.approx([0.09, np.nan, 0.04, 0.09, 0.9], nan_ok=True)
