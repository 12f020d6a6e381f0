"""Fitting the decision on ground that was held out from the towers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch
from scipy.optimize import minimize
from torch import Tensor

from cartobench.matcher.decision import NEAR_PX, Decision, scores
from cartobench.matcher.evidence import Surface, describe
from cartobench.matcher.ground import Ground
from cartobench.matcher.network import Towers
from cartobench.matcher.pixels import CELL_PX

#: Whether each round is shifted, and the share cut from each side of both maps. Without the weak
#: matches of small windows, the threshold would sit too high for small or sparse maps.
ROUNDS = ((False, 0.0), (True, 0.0), (True, 0.125), (True, 0.2))
#: How far the slope's log and the evidence at even odds are expected to stray from their defaults.
#: The second strays little, as evidence is a log-likelihood ratio.
SLOPE_SPREAD, THRESHOLD_SPREAD = 0.7, 1.0
#: A chart's worth of ground counts as this many independent samples, however many pairs show it.
SAMPLES_A_CHART = 16
#: Barely trained towers need a far flatter slope, which a search from the defaults can miss.
STARTS = ((0.0, 0.0), (-5.0, 0.0))


@torch.inference_mode()
def calibrate(
    towers: Towers, held: Ground, most_pairs: int, random: np.random.Generator
) -> Decision:
    """A logistic fit on as many matches as mismatches, whole and in shifted windows.

    Mismatches are look-alikes: about as sparse or busy as the map that they replace.
    """
    owners, _ = held.plots
    chosen = held.only(np.array(list(dict.fromkeys(random.permutation(owners))))[:most_pairs])
    trials = [(*scores(surface), same) for surface, same in _trials(towers, chosen, random)]
    evidence, prominence, same = np.array(trials).T
    charts = sum(1 / chosen.overlapping(index).sum() for index in range(len(chosen.pairs)))
    default = Decision()

    def strayed(spreads: np.ndarray) -> Decision:
        slope = default.slope * float(np.exp(spreads[0] * SLOPE_SPREAD))
        threshold = -default.bias / default.slope + float(spreads[1]) * THRESHOLD_SPREAD
        return replace(default, slope=slope, bias=-slope * threshold)

    def cost(spreads: np.ndarray) -> float:
        log_odds = strayed(spreads).log_odds(evidence, prominence)
        misfit = np.logaddexp(0, (1 - 2 * same) * log_odds).mean() * charts * SAMPLES_A_CHART
        return float(misfit + spreads @ spreads / 2)

    return strayed(min((minimize(cost, start) for start in STARTS), key=lambda fit: fit.fun).x)


def _trials(
    towers: Towers, held: Ground, random: np.random.Generator
) -> Iterator[tuple[Surface, bool]]:
    seconds = [describe(towers.second, pair[1]).fine for pair in held.pairs]
    for index, pair in enumerate(held.pairs):
        first = describe(towers.first, pair[0]).fine
        apart = np.flatnonzero(~held.overlapping(index))
        by_likeness = apart[np.abs(held.inks[apart] - held.inks[index]).argsort(kind="stable")]
        others = [seconds[other] for other in by_likeness[: (len(apart) + 1) // 2]]
        others = others or [describe(towers.second, pair[1].flip(-2, -1)).fine]
        for shifted, cut in ROUNDS:
            reach = min(int(NEAR_PX) // CELL_PX, min(first.shape[1:]) // 4) * shifted
            shift = random.integers(-reach, reach + 1, 2)
            back = -(shift // 2) * bool(cut)  # windows share the shift, so as to stay on the maps
            for second, same in (
                (seconds[index], True),
                (others[random.integers(len(others))], False),
            ):
                windows = _window(first, back, cut), _window(second, shift + back, cut)
                yield Surface.between(*windows), same


def _window(features: Tensor, shift: np.ndarray, cut: float) -> Tensor:
    """Shifted down and right in their frame, which then loses `cut` of each side."""
    down, right = shift.tolist()
    moved = torch.nn.functional.pad(features, (right, -right, down, -down))
    rows, columns = (slice(round(cut * edge), edge - round(cut * edge)) for edge in moved.shape[1:])
    return moved[:, rows, columns]
