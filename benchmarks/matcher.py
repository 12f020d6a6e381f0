"""Train the matcher on real chart tiles, and measure it on ground that shares no pixel with them.

    python benchmarks/matcher.py FOLDER [--steps N | --weights W] [--ground development]

FOLDER holds sites.csv and tiles/{vfr,ifr_low}/{9,10}/{x}/{y}.jpg. Training uses the sites' charts
at zoom 10. The zoom 9 tiles west of all that are cut in two: development ground in the north,
test ground in the south. The baseline correlates gradient orientations, and is flattered by a
threshold picked on the samples themselves. The matcher always answers at a probability of 0.5.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from PIL import Image

from cartobench.charts.mercator import EDGE_PX, STUDY_SCALE, to_pixels
from cartobench.config.matcher import Matcher
from cartobench.matcher.network import correlate
from cartobench.matcher.pixels import CELL_PX, STRIDE, halved
from cartobench.matcher.training import train
from cartobench.matcher.weights import load

#: The largest shift each way in pixels, the change of scale, and the rotation in degrees.
CONDITIONS = {
    "aligned": (0, 0, 0),
    "shifted": (150, 0, 0),
    "aligned, 10% scale": (0, 0.1, 0),
    "aligned, 5 degrees": (0, 0, 5),
    "shifted, 10% scale": (150, 0.1, 0),
    "shifted, 5 degrees": (150, 0, 5),
    "far shifted": (300, 0, 0),
}
MARGIN_PX = 360  # half a chart, rescaled or turned


class Sheet:
    """One style's tiles at one zoom. Places are in pixels of the study's scale."""

    def __init__(self, folder, style, zoom):
        tiles = {
            (int(path.parent.name), int(path.stem)): path
            for path in (folder / "tiles" / style / str(zoom)).glob("*/*.jpg")
        }
        first, last = np.min(list(tiles), axis=0), np.max(list(tiles), axis=0) + 1
        self.image = Image.new("RGB", tuple((last - first) * 256))
        for tile, path in tiles.items():
            self.image.paste(Image.open(path), tuple((tile - first) * 256))
        self.enlarged = 2 ** (STUDY_SCALE - zoom)
        self.low, self.high = first * 256 * self.enlarged, last * 256 * self.enlarged

    def chart(self, centre, scale=1.0, degrees=0.0):
        turn = np.exp(1j * np.radians(degrees)) / scale / self.enlarged
        corner = complex(*(centre - self.low)) / self.enlarged - turn * (1 + 1j) * EDGE_PX / 2
        matrix = (turn.real, -turn.imag, corner.real, turn.imag, turn.real, corner.imag)
        size = (EDGE_PX, EDGE_PX)
        return self.image.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)


def site_pixels(path):
    sites = pd.read_csv(path)
    return np.column_stack(to_pixels(sites["latitude_deg"], sites["longitude_deg"]))


def trained(args, scratch):
    sheets = [Sheet(args.folder, style, 10) for style in ("vfr", "ifr_low")]
    pairs = []
    for number, centre in enumerate(site_pixels(args.folder / "sites.csv")):
        pairs.append((scratch / f"{number}-vfr.png", scratch / f"{number}-ifr.png"))
        for sheet, path in zip(sheets, pairs[-1], strict=True):
            sheet.chart(centre).save(path, compress_level=1)
    out, start = args.keep or scratch / "matcher.safetensors", time.perf_counter()
    train(pairs, out, Matcher(steps=args.steps, device=args.device), args.seed)
    print(f"Trained {args.steps} steps on {len(pairs)} pairs: {time.perf_counter() - start:.0f} s")
    return load(out)


def samples(args, vfr, ifr, condition):
    """Yield (a, b, true offset or None): for each place a match, then a mismatch."""
    reach, zoom, degrees = CONDITIONS[condition]
    random = np.random.default_rng(0)
    middle = (vfr.low[1] + vfr.high[1]) / 2
    north, south = (middle, vfr.high[1]) if args.ground == "test" else (vfr.low[1], middle)
    east = min(int(path.name) for path in (args.folder / "tiles/vfr/10").iterdir()) * 128
    low = np.array([vfr.low[0], north]) + MARGIN_PX
    high = np.array([east * vfr.enlarged, south]) - MARGIN_PX
    places = random.uniform(low, high, (args.places, 2))
    if args.airports:
        airports = site_pixels(args.airports)
        inside = airports[((airports > low) & (airports < high)).all(axis=1)]
        places = random.permutation(inside)[: args.places]
    for place in places:
        a = vfr.chart(place)
        apart = places[np.abs(places - place).max(axis=1) > 2 * MARGIN_PX + reach]
        for centre, same in (place, True), (random.choice(apart), False):
            moved = random.uniform(
                np.maximum(centre - reach, low), np.minimum(centre + reach, high)
            )
            scale, angle = 1 + zoom * random.choice([-1, 1]), degrees * random.choice([-1, 1])
            offset = complex(*(centre - moved)) * scale / np.exp(1j * np.radians(angle))
            yield a, ifr.chart(moved, scale, angle), offset if same else None


def baseline(a, b, reach):
    """The peak, and its place, of the correlation of gradient orientations."""

    def orientations(image):
        down, across = torch.gradient(halved(image).float().mean(0))
        doubled = torch.complex(across, down) ** 2
        field = torch.view_as_real(doubled / (doubled.abs() + 20)).permute(2, 0, 1)
        field = torch.nn.functional.avg_pool2d(field, STRIDE)
        field = field - field.mean((1, 2), keepdim=True)
        return field / (field.norm() + 1e-9)

    surface, down, right = correlate(orientations(a), orientations(b), reach // CELL_PX + 1)
    row, column = divmod(int(surface.argmax()), len(right))
    return float(surface.max()), complex(right[column], down[row]) * CELL_PX


def measure(args, matcher):
    vfr, ifr = Sheet(args.folder, "vfr", 9), Sheet(args.folder, "ifr_low", 9)
    rows = []
    for condition in args.conditions:
        for a, b, offset in samples(args, vfr, ifr, condition):
            matcher.forget()  # so that both maps are described afresh
            start = time.perf_counter()
            (match,) = matcher.match([(a, b)])
            row = {"ms": 1000 * (time.perf_counter() - start), "p": match.probability}
            row["peak"], found = baseline(a, b, CONDITIONS[condition][0])
            if offset is not None:
                row["found"] = float(abs(complex(match.dx, match.dy) - offset) <= 10)
                row["baseline found"] = float(abs(found - offset) <= 10)
                row["overlap"] = (1 - abs(offset.real) / EDGE_PX) * (1 - abs(offset.imag) / EDGE_PX)
            rows.append({"condition": condition, "same": offset is not None, **row})
    return pd.DataFrame(rows).assign(right=lambda rows: (rows["p"] > 0.5) == rows["same"])


def summary(rows):
    error = rows["p"] - rows["same"]
    return pd.Series(
        {
            "n": len(rows),
            "accuracy": rows["right"].mean(),
            "recall": rows["right"][rows["same"]].mean(),
            "within 10 px": rows["found"].mean(),
            "Brier": (error**2).mean(),
            "ECE": error.groupby(rows["p"] // 0.1).sum().abs().sum() / len(rows),
            "baseline": max(((rows["peak"] >= cut) == rows["same"]).mean() for cut in rows["peak"]),
            "baseline 10 px": rows["baseline found"].mean(),
            "ms": rows["ms"].mean(),
        }
    )


def report(rows):
    print(rows.groupby("condition", sort=False).apply(summary).round(3).to_string())
    shifted = rows[rows["same"] & rows["condition"].isin(["shifted", "far shifted"])]
    overlap = shifted.groupby(pd.cut(shifted["overlap"], [0.25, 0.4, 0.55, 0.7, 0.85, 1]))
    columns = {"n": ("p", "size"), "recall": ("right", "mean"), "within 10 px": ("found", "mean")}
    print(overlap.agg(**columns).round(3).to_string())
    plain = rows[rows["condition"].isin(["aligned", "shifted"])]
    bands = plain.groupby(pd.cut(plain["p"], [-0.001, 0.02, 0.1, 0.5, 0.9, 0.98, 1]))
    print(
        bands.agg(n=("p", "size"), said=("p", "mean"), same=("same", "mean")).round(3).to_string()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folder", type=Path)
    add("--weights", type=Path, help="measure these, and do not train")
    add("--keep", type=Path, help="save the trained weights here")
    add("--steps", type=int, default=Matcher().steps)
    add("--device", default="cpu")
    add("--seed", type=int, default=0)
    add("--ground", choices=["development", "test"], default="test")
    add("--places", type=int, default=60, help="each gives two samples in each condition")
    add("--airports", type=Path, help="OurAirports' airports.csv, to centre samples on airports")
    add("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        matcher = load(args.weights) if args.weights else trained(args, Path(scratch))
    report(measure(args, matcher))


if __name__ == "__main__":
    main()
