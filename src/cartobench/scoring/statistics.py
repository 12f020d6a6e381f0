"""Intervals and paired tests for a mean over rows that are not independent.

Rows belong to a `cluster` and, optionally, to a crossed wording or participant. The variance is
Bell and McCaffrey's CR2, with Imbens and Kolesár's degrees of freedom, and is added over crossed
groups after Cameron, Gelbach and Miller. benchmarks/coverage.py measures the coverage.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtr, stdtrit

ALPHA = 0.05
MIN_CLUSTERS = 5
#: A cluster with more of the rows than this leaves too little to compare it with.
MAX_SHARE = 2 / 3
#: The correlation within a cluster that is assumed while there are too few errors to estimate it.
ASSUMED_CORRELATION = 0.1

Floats = NDArray[np.float64]
Codes = NDArray[np.intp]


@dataclass(frozen=True)
class _Variance:
    value: float
    freedom: float

    @property
    def critical(self) -> float:
        return float(stdtrit(self.freedom, 1 - ALPHA / 2))

    @property
    def noise(self) -> float:
        """Half the variance of this estimate of a variance."""
        return self.value**2 / self.freedom


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% interval. Where none can be given, it is NaN and `note` says why."""

    value: float
    clusters: int
    low: float = math.nan
    high: float = math.nan
    p: float = math.nan  # two-sided, against zero; for differences only
    note: str = ""
    variance: _Variance | None = None


def mean_score(
    scores: ArrayLike,
    cluster: ArrayLike,
    wording: ArrayLike | None = None,
    participant: ArrayLike | None = None,
) -> Estimate:
    """The mean of scores in 0..1, with a Wilson interval at the effective sample size."""
    values = np.asarray(scores, dtype=float)
    groups = _groups(cluster, wording, participant)
    mean, clusters = float(values.mean()), _count(groups["clusters"])
    if note := _too_few(groups):
        return Estimate(mean, clusters, note=note)
    variance = _variance(values, groups)
    effect = variance.value * len(values) / (mean * (1 - mean)) if 0 < mean < 1 else 0
    rows = len(values) / max(effect, _least_design_effect(values, groups))
    pull = variance.critical**2 / rows
    centre = (mean + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    low, high = np.clip([centre - reach, centre + reach], [0, mean], [mean, 1]).tolist()
    return Estimate(mean, clusters, low, high, variance=variance)


def mean_difference(
    differences: ArrayLike,
    cluster: ArrayLike,
    wording: ArrayLike | None = None,
    participant: ArrayLike | None = None,
) -> Estimate:
    """The mean of paired differences in -1..1, with a t interval and its test against zero."""
    values = np.asarray(differences, dtype=float)
    groups = _groups(cluster, wording, participant)
    mean, clusters = float(values.mean()), _count(groups["clusters"])
    if note := _too_few(groups):
        return Estimate(mean, clusters, note=note)
    estimate = _tested(mean, clusters, _variance(values, groups))
    # A handful of rows that differ cannot say more than the exact sign test would.
    sign_test = min(2 * 0.5 ** int(np.count_nonzero(values)), 1.0)
    return replace(estimate, p=max(estimate.p, sign_test))


def unpaired_difference(first: Estimate, second: Estimate) -> Estimate:
    """`second` less `first`, for scores on different items, by Welch's test."""
    value, clusters = second.value - first.value, min(first.clusters, second.clusters)
    if first.variance is None or second.variance is None:
        return Estimate(value, clusters, note=first.note or second.note)
    total = first.variance.value + second.variance.value
    freedom = total**2 / (first.variance.noise + second.variance.noise)
    return _tested(value, clusters, _Variance(total, freedom))


def holm(p_values: ArrayLike) -> Floats:
    """Holm's step-down correction. A NaN stays NaN and does not count as a test."""
    p = np.asarray(p_values, dtype=float)
    order = np.argsort(p)[: np.count_nonzero(~np.isnan(p))]  # NaN sorts last
    adjusted = np.full_like(p, np.nan)
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)).clip(max=1)
    return adjusted


def _tested(value: float, clusters: int, variance: _Variance) -> Estimate:
    error = math.sqrt(variance.value)
    reach = variance.critical * error
    p = float(2 * stdtr(variance.freedom, -abs(value) / error))
    return Estimate(value, clusters, max(value - reach, -1.0), min(value + reach, 1.0), p)


def _groups(
    cluster: ArrayLike, wording: ArrayLike | None, participant: ArrayLike | None
) -> dict[str, Codes]:
    groups = {"clusters": _codes(cluster)}
    if participant is not None:
        groups["participants"] = _codes(participant)
    elif wording is not None and _count(wordings := _codes(wording)) > 1:
        groups["wordings"] = wordings  # a single wording is part of what was measured
    return groups


def _codes(labels: ArrayLike) -> Codes:
    return np.asarray(pd.factorize(np.asarray(labels), use_na_sentinel=False)[0])


def _count(codes: Codes) -> int:
    return int(codes.max()) + 1


def _too_few(groups: dict[str, Codes]) -> str:
    for name, codes in groups.items():
        if _count(codes) < MIN_CLUSTERS:
            return f"too few {name} for an interval: {_count(codes)}, and {MIN_CLUSTERS} are needed"
        if (share := np.bincount(codes).max() / len(codes)) > MAX_SHARE:
            return f"too few {name} for an interval: one holds {share:.0%} of the rows"
    return ""


def _least_design_effect(values: Floats, groups: dict[str, Codes]) -> float:
    """Kish's design effect at the assumed correlation, fading as errors and successes accrue.

    A perfect score shows no variance between clusters, which is no evidence that there is none.
    """
    size = max(float(np.bincount(codes)[codes].mean()) for codes in groups.values())
    assumed = 1 + (size - 1) * ASSUMED_CORRELATION
    rarer = min(float(values.sum()), float((1 - values).sum()))
    return assumed * math.exp(-rarer / (4 * assumed))


def _variance(values: Floats, groups: dict[str, Codes]) -> _Variance:
    residuals = values - values.mean()
    parts = [_one_way(residuals, codes) for codes in groups.values()]
    variance = parts[0]
    if len(parts) == 2:
        first, second = groups.values()
        cells = _codes(first * _count(second) + second)
        variance = _two_way(parts[0], parts[1], _one_way(residuals, cells))
    # One row could always have gone the other way, so equal clusters never give zero width.
    return _Variance(variance.value + 0.5 / len(values) ** 2, variance.freedom)


def _two_way(first: _Variance, second: _Variance, both: _Variance) -> _Variance:
    """Add the two groupings' variances, less the part that each of them counts."""
    total = max(first.value + second.value - both.value, first.value, second.value)
    return _Variance(total, min(first.freedom, second.freedom))


def _one_way(residuals: Floats, codes: Codes) -> _Variance:
    sizes = np.bincount(codes).astype(float)
    totals = np.bincount(codes, residuals).astype(float)
    share = sizes / len(codes)
    weight = 1 / (1 - share)  # a large cluster pulls the mean towards itself

    # Under a random-effects working model the totals have covariance
    # M = diag(spread) + share·lean' + lean·share'. Its traces give the degrees of freedom.
    spread = sizes * (1 + _correlation(residuals, totals, sizes) * (sizes - 1))
    lean = spread.sum() / 2 * share - spread
    trace = weight @ (spread + 2 * share * lean)
    trace_of_square = (
        weight**2 @ (spread * (spread + 4 * share * lean))
        + 2 * (weight @ (share * lean)) ** 2
        + 2 * (weight @ share**2) * (weight @ lean**2)
    )
    variance = weight @ totals**2 / len(codes) ** 2
    return _Variance(float(variance), float(trace**2 / trace_of_square))


def _correlation(residuals: Floats, totals: Floats, sizes: Floats) -> float:
    """The correlation of rows within a cluster, from the analysis of variance."""
    rows, clusters = len(residuals), len(sizes)
    between_squares = float((totals**2 / sizes).sum())
    if rows == clusters or between_squares < 1e-12:
        return 0.0
    between = between_squares / (clusters - 1)
    within = (residuals @ residuals - between_squares) / (rows - clusters)
    size = (rows - sizes @ sizes / rows) / (clusters - 1)
    return float(np.clip((between - within) / (between + (size - 1) * within), 0, 1))
