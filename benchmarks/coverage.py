"""Simulate how often 95% intervals cover the truth, and how often the paired test errs.

Each design has the cluster counts of a real run. The baseline is a Wilson interval, or a paired
t test, that takes rows as independent. Korn and Graubard's interval, the usual one for surveys, is
as in R's `svyciprop(method = "beta")`, on the clusters alone.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import betaincinv, ndtr, ndtri, stdtrit

from cartobench.scoring.statistics import ALPHA, holm, mean_difference, mean_score

Z = 1.959964


@dataclass(frozen=True)
class Design:
    """Rows are correct when a latent normal, partly shared within groups, is low enough."""

    study: str
    clusters: int
    rows: int
    accuracy: float
    shared: float  # the share of latent variance that a cluster's rows have in common
    wordings: int = 0  # which share as much again
    yes_bias: float = 0.0  # helps a site's yes row and hurts its no row

    def __str__(self) -> str:
        crossed = f" x {self.wordings}" if self.wordings else ""
        leaning = ", leans to yes" if self.yes_bias else ""
        return f"{self.study} {self.clusters}{crossed}, n={self.rows}{leaning}"

    @property
    def truth(self) -> float:
        limit = ndtri(self.accuracy)
        return float(ndtr(limit + self.yes_bias) + ndtr(limit - self.yes_bias)) / 2

    def groups(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray | None]:
        if self.study == "pets":
            return np.arange(self.rows) % self.clusters, None
        if self.study == "questions":
            return rng.integers(self.clusters, size=self.rows), np.arange(self.rows) % self.wordings
        weights = rng.lognormal(sigma=1.0, size=self.clusters)  # very unequal areas
        sites = 1 + rng.multinomial(self.rows // 2 - self.clusters, weights / weights.sum())
        return np.repeat(np.arange(self.clusters), 2 * sites), None

    def scores(
        self, rng: np.random.Generator, cluster: np.ndarray, wording: np.ndarray | None
    ) -> np.ndarray:
        groups = [cluster] if wording is None else [cluster, wording]
        latent = rng.normal(size=self.rows) * np.sqrt(1 - self.shared * len(groups))
        for codes in groups:
            latent += rng.normal(size=codes.max() + 1)[codes] * np.sqrt(self.shared)
        bias = np.resize([self.yes_bias, -self.yes_bias], self.rows)
        return (latent < ndtri(self.accuracy) + bias).astype(float)


def designs() -> Iterator[Design]:
    for clusters, rows in [(6, 200), (6, 712), (12, 712), (20, 712), (40, 712)]:
        for accuracy, shared in [(0.55, 0.0), (0.7, 0.05), (0.7, 0.2), (0.9, 0.1)]:
            yield Design("maps", clusters, rows, accuracy, shared)
        yield Design("maps", clusters, rows, 0.55, 0.05, yes_bias=1.5)
    for places, wordings, rows in [(15, 12, 30), (40, 24, 120), (200, 12, 600), (200, 60, 600)]:
        for accuracy, shared in [(0.5, 0.0), (0.2, 0.1), (0.6, 0.25), (0.9, 0.1)]:
            yield Design("questions", places, rows, accuracy, shared, wordings)
    for accuracy, shared in [(0.7, 0.2), (0.95, 0.1)]:
        yield Design("pets", 37, 200, accuracy, shared)
    for clusters in (6, 20):
        yield Design("maps", clusters, 712, 0.99, 0.1)


def korn_graubard(scores: np.ndarray, cluster: np.ndarray) -> tuple[float, float]:
    n, mean, groups = len(scores), scores.mean(), len(np.unique(cluster))
    variance = groups / (groups - 1) * (np.bincount(cluster, scores - mean) ** 2).sum() / n**2
    shrink = (stdtrit(n - 1, 1 - ALPHA / 2) / stdtrit(groups - 1, 1 - ALPHA / 2)) ** 2
    rows = mean * (1 - mean) / variance * shrink if variance else n
    right, wrong = mean * rows, (1 - mean) * rows
    low = betaincinv(right, wrong + 1, ALPHA / 2) if right else 0
    return low, betaincinv(right + 1, wrong, 1 - ALPHA / 2) if wrong else 1


def simulate(design: Design, runs: int, seed: int = 0) -> dict[str, float]:
    """Coverage and false alarms among the runs that had enough clusters to be given an interval."""
    rng = np.random.default_rng(seed)
    outcomes, p_values = [], []
    for _ in range(runs):
        cluster, wording = design.groups(rng)
        first, second = (design.scores(rng, cluster, wording) for _ in range(2))
        interval = mean_score(first, cluster, wording)
        if interval.note:
            continue
        differences = first - second
        p_values.append(mean_difference(differences, cluster, wording).p)
        binomial_error = np.sqrt(design.truth * (1 - design.truth) / design.rows)
        low, high = korn_graubard(first, cluster)
        outcomes.append(
            {
                "coverage": interval.low <= design.truth <= interval.high,
                "Korn-Graubard": low <= design.truth <= high,
                "baseline coverage": abs(first.mean() - design.truth) <= Z * binomial_error,
                "false alarms": p_values[-1] < ALPHA,
                "baseline alarms": abs(differences.mean())
                > Z * differences.std(ddof=1) / np.sqrt(design.rows),
            }
        )
    families = np.reshape(p_values[: len(p_values) // 5 * 5], (-1, 5))
    return {
        **{name: float(np.mean([row[name] for row in outcomes])) for name in outcomes[0]},
        "Holm, 5 tests": float(np.mean([holm(family).min() < ALPHA for family in families])),
        "no interval": 1 - len(outcomes) / runs,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3000, help="simulated runs of each design")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    for number, design in enumerate(designs()):
        rates = simulate(design, args.runs, args.seed + number)
        if number == 0:
            print(f"{'design':32} truth shared", *(f"{name:>17}" for name in rates))
        cells = (f"{rate:17.1%}" for rate in rates.values())
        print(f"{design!s:32} {design.truth:5.2f} {design.shared:6.2f}", *cells, flush=True)


if __name__ == "__main__":
    main()
