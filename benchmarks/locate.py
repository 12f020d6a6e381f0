"""Measure `locate` on maps that played no part in training, beside a keypoint baseline.

    python benchmarks/locate.py charts FOLDER --weights W [--split development]
    python benchmarks/locate.py aerial FOLDER --weights W

For charts, FOLDER holds tiles/{vfr,ifr_low}/9/{x}/{y}.jpg. Each region's IFR chart is a sheet, and
the maps are 600 px VFR excerpts. For aerial, FOLDER holds {photo,map}/N.jpg. Street maps after
number 120 are joined into sheets of 5 by 5, and the maps are 280 px excerpts of their photographs.
Maps lie at any angle, from 0.8 to 1.25 times the trained scale, and a third come from another
sheet. Needs `pip install opencv-python-headless`, unless run with --no-baseline.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from matcher_parts.sheets import REGIONS, Patchwork, Region, excerpt
from tqdm import trange

from cartobench.charts.mercator import STUDY_SCALE
from cartobench.matcher.georeferencing import write_geotiff
from cartobench.matcher.located import SCALES
from cartobench.matcher.locating import FOUND_ABOVE, Locator, Placement
from cartobench.matcher.sources import open_source
from cartobench.matcher.weights import load


def measure(args, scratch):
    matcher, random = load(args.weights), np.random.default_rng(0)
    if args.data == "charts":
        named = {name: Region(args.folder, tiles) for name, tiles in REGIONS[args.split].items()}
    else:
        named = {f"from {first}": Patchwork(args.folder, first) for first in (121, 146, 171)}
    regions = list(named.values())
    for index, (name, region) in enumerate(named.items()):
        middle, path = complex(*region.size) / 2, scratch / f"{index}.tif"
        write_geotiff(region.ifr, Placement(1, region.corner + middle, 1, False), STUDY_SCALE, path)
        if args.baseline:
            from matcher_parts.keypoints import align, describe

            sheet_keypoints = describe(region.ifr)
        with open_source(str(path), STUDY_SCALE) as source:
            locator = Locator(matcher, source, SCALES, None)
            for number in trange(args.maps, desc=name, disable=None):
                origin = region if number % 3 else regions[index - 1 - number % 2]
                centre = origin.any_centre(random)
                warp = complex(random.uniform(*np.log(SCALES)), random.uniform(0, 2 * np.pi))
                image = excerpt(origin.vfr, centre, origin.MAP_PX, np.exp(warp))
                start = time.perf_counter()
                placed = locator.locate(image, name)
                row = {
                    "sheet": name,
                    "on sheet": origin is region,
                    "seconds": time.perf_counter() - start if number else np.nan,
                    "p": placed.probability,
                    "error": abs(placed.centre - origin.corner - centre),
                }
                if args.baseline:
                    row["inliers"], at = align(describe(image), sheet_keypoints)
                    row["SIFT error"] = abs(region.corner + middle + at - origin.corner - centre)
                yield row


def summary(rows):
    found, present = rows["p"] > FOUND_ABOVE, rows["on sheet"].sum()
    figures = {
        "on sheet": present,
        "off sheet": len(rows) - present,
        "within 10 px": (found & (rows["error"] <= 10)).sum(),
        "10 to 30 px": (found & rows["error"].between(10, 30, "right")).sum(),
        "wrong": (found & (rows["error"] > 30)).sum(),
        "best pose within 30 px": (rows["error"] <= 30).sum(),
        "Brier": ((rows["p"] - (rows["error"] <= 30)) ** 2).mean(),
        "seconds": rows["seconds"].median(),
    }
    if "inliers" in rows:
        figures["SIFT within 30 px"] = (rows["SIFT error"] <= 30).sum()
    return pd.Series(figures)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("data", choices=["charts", "aerial"])
    add("folder", type=Path)
    add("--weights", type=Path, required=True)
    add("--split", choices=REGIONS, default="test")
    add("--maps", type=int, default=30, help="for each of three sheets")
    add("--baseline", action=argparse.BooleanOptionalAction, default=True)
    with tempfile.TemporaryDirectory() as scratch:
        rows = pd.DataFrame(measure(parser.parse_args(), Path(scratch)))
    table = rows.groupby("sheet").apply(summary)
    table.loc["all"] = summary(rows)
    print(table.round(3).to_string())


if __name__ == "__main__":
    main()
