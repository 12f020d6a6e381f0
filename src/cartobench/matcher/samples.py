"""Matching the maps that a user names, in a table or as one pair."""

import sys
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from cartobench.errors import UserError
from cartobench.files import refuse_overwriting, replacing
from cartobench.matcher.matching import Match
from cartobench.matcher.overlay import draw_overlay
from cartobench.matcher.pixels import read_map
from cartobench.matcher.weights import load
from cartobench.tables import make_room, read_table

RESULTS = ("same", "probability", "dx", "dy")


def match_table(samples: Path, weights: Path | None) -> pd.DataFrame:
    table = read_table(samples, required=("a", "b"))
    paths = [(samples.parent / a, samples.parent / b) for a, b in table[["a", "b"]].to_numpy()]
    for number, pair in enumerate(paths, start=1):  # before any work is spent
        for column, path in zip("ab", pair, strict=True):
            if not path.is_file():
                named = table[column].iloc[number - 1]
                reason = f"there is no file {path}" if named else f"{column} is empty"
                raise UserError(f"{samples}, row {number}: {reason}.")
    matches = load(weights).match((read_map(a), read_map(b)) for a, b in paths)
    return _with_results(table, list(tqdm(matches, "Matching", len(paths), disable=None)))


def match_two(a: Path, b: Path, weights: Path | None, overlay: Path) -> pd.DataFrame:
    if overlay.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise UserError(f"The overlay's name, {overlay}, must end in .png or .jpg.")
    refuse_overwriting(overlay, a, b)
    first, second = read_map(a), read_map(b)
    (match,) = load(weights).match([(first, second)])
    with replacing(overlay) as partial:
        draw_overlay(first, second, match.dx, match.dy).save(partial)
    print(f"Drew the overlay in {overlay}.", file=sys.stderr)
    return _with_results(pd.DataFrame({"a": [str(a)], "b": [str(b)]}), [match])


def _with_results(table: pd.DataFrame, matches: Sequence[Match]) -> pd.DataFrame:
    """Input columns named as results, such as true offsets, are kept as `input_dx` and so on."""
    if alike := sum(match.one_style for match in matches):
        print(
            f"{alike} of {len(matches)} pairs seem to hold two maps of one style. The matcher "
            "compares one map of each style that it was trained on; do not trust those results.",
            file=sys.stderr,
        )
    kept = make_room(table, RESULTS)
    rows = [
        (str(m.same).lower(), round(m.probability, 6), round(m.dx, 1) + 0.0, round(m.dy, 1) + 0.0)
        for m in matches
    ]
    return kept.join(pd.DataFrame(rows, kept.index, list(RESULTS)))
