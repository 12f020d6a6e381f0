"""Measure `match` on maps that played no part in training, beside a keypoint baseline.

    python benchmarks/matcher.py charts FOLDER --weights W [--split development]
    python benchmarks/matcher.py aerial FOLDER --weights W

For charts, FOLDER holds tiles/{vfr,ifr_low}/9/{x}/{y}.jpg, and both maps of a mismatch are centred
on airports and alike in how sparse they are. For aerial, it holds {photo,map}/N.jpg, and the pairs
after number 120 are scored. The matcher always answers at a probability of 0.5.
Needs `pip install opencv-python-headless`, unless run with --no-baseline.
"""

import argparse
from importlib.resources import files
from pathlib import Path

import numpy as np
import pandas as pd
from matcher_parts.sheets import REGIONS, Region, excerpt
from tqdm import tqdm

from cartobench.charts.mercator import EDGE_PX, to_pixels
from cartobench.images import read_image
from cartobench.matcher.pixels import halved, ink
from cartobench.matcher.weights import load

#: Each map's edge, the largest shift each way in pixels, and the log scale and radians of a warp.
CONDITIONS = {
    "aligned": (600, 0, 0),
    "shifted": (600, 150, 0),
    "shifted, 450 px": (450, 150, 0),
    "shifted, warped": (600, 150, 0.095 + 0.087j),
}
AERIAL_CONDITIONS = {"aligned": (400, 0), "shifted, 300 px": (300, 100)}
#: An IFR chart is sparse if fewer of its pixels than this lie on an edge.
SPARSE_INK = 0.1
MARGIN_PX = 360


def chart_samples(args):
    """Yield (condition, kind, a, b, true offset or None): a match and a mismatch an airport."""
    airports = pd.read_csv(files("cartobench.charts") / "data" / "airports.csv.xz")
    x, y = to_pixels(airports["lat"], airports["lon"])
    random, places = np.random.default_rng(0), []
    for tiles in REGIONS[args.split].values():
        region = Region(args.folder, tiles)
        points = random.permutation(x + 1j * y) - region.corner
        for point in points[points == on_sheet(region, points)][: args.places]:
            sparse = ink(halved(excerpt(region.ifr, point, EDGE_PX))) < SPARSE_INK
            places.append((region, point, "sparse" if sparse else "busy"))
    for region, point, kind in tqdm(places, disable=None):
        alike = [
            (other, at)
            for other, at, their_kind in places
            if their_kind == kind and abs(other.corner + at - region.corner - point) > 1200
        ]
        for condition in args.conditions:
            edge, reach, warp = CONDITIONS[condition]
            a = excerpt(region.vfr, point, edge)
            for same, (sheet, centre) in (
                (True, (region, point)),
                (False, alike[random.integers(len(alike))]),
            ):
                moved = on_sheet(sheet, centre + complex(*random.uniform(-reach, reach, 2)))
                turn = np.exp(complex(*random.choice([-1, 1], 2) * (warp.real, warp.imag)))
                b = excerpt(sheet.ifr, moved, edge, turn)
                yield condition, kind, a, b, (centre - moved) / turn if same else None


def on_sheet(region, points):
    across, down = (
        np.clip(axis, MARGIN_PX, edge - MARGIN_PX)
        for axis, edge in zip((points.real, points.imag), region.size, strict=True)
    )
    return across + 1j * down


def aerial_samples(args):
    random, numbers = np.random.default_rng(0), np.arange(121, 201)
    for number, other in zip(numbers, np.roll(numbers, 37), strict=True):
        photo = read_image(args.folder / "photo" / f"{number}.jpg")
        for condition, (edge, reach) in AERIAL_CONDITIONS.items():
            for second in number, other:
                middle = complex(*photo.size) / 2
                shift = complex(*random.uniform(-reach, reach, 2))
                street_map = read_image(args.folder / "map" / f"{second}.jpg")
                a = excerpt(photo, middle + shift / 2, edge)
                b = excerpt(street_map, middle - shift / 2, edge)
                yield condition, "all", a, b, shift if second == number else None


def measure(args):
    matcher, rows = load(args.weights), []
    samples = {"charts": chart_samples, "aerial": aerial_samples}[args.data](args)
    for condition, kind, a, b, offset in samples:
        (match,) = matcher.match([(a, b)])
        row = {"condition": condition, "kind": kind, "same": offset is not None}
        row |= {"p": match.probability, "inliers": np.nan}
        found = {"offset": complex(match.dx, match.dy)}
        if args.baseline:
            from matcher_parts.keypoints import align, describe

            row["inliers"], found["SIFT offset"] = align(describe(a), describe(b), 5)
        if offset is not None:
            row |= {name: float(abs(at - offset) <= 10) for name, at in found.items()}
        rows.append(row)
    return pd.DataFrame(rows)


def summary(rows):
    error, said = rows["p"] - rows["same"], rows["p"] > 0.5
    cuts = rows["inliers"].dropna().unique()
    return pd.Series(
        {
            "n": len(rows),
            "accuracy": (said == rows["same"]).mean(),
            "false matches": (said & ~rows["same"]).sum(),
            "Brier": (error**2).mean(),
            "ECE": error.groupby(rows["p"] // 0.1).sum().abs().sum() / len(rows),
            "SIFT": max(
                (((rows["inliers"] >= c) == rows["same"]).mean() for c in cuts), default=np.nan
            ),
            **rows.filter(like="offset").mean(),
        }
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("data", choices=["charts", "aerial"])
    add("folder", type=Path)
    add("--weights", type=Path, required=True)
    add("--split", choices=REGIONS, default="test")
    add("--places", type=int, default=50, help="airports in each of three regions")
    add("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    add("--baseline", action=argparse.BooleanOptionalAction, default=True)
    rows = measure(parser.parse_args())
    for groups in ["condition"], ["condition", "kind"]:
        print(rows.groupby(groups).apply(summary).round(3).to_string())


if __name__ == "__main__":
    main()
