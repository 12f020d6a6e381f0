"""Locating the maps that a user names, and writing what was found."""

import itertools
import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from cartobench.charts.mercator import MAX_LATITUDE, STUDY_SCALE, to_degrees, world_px
from cartobench.errors import UserError
from cartobench.files import refuse_overwriting
from cartobench.images import image_size, read_image
from cartobench.matcher.georeferencing import write_control_points, write_geotiff, write_overlay
from cartobench.matcher.locating import Locator, Placement
from cartobench.matcher.sources import open_source, own_scale
from cartobench.matcher.weights import load
from cartobench.tables import write_table

COLUMNS = ("map", "found", "probability", "lat", "lon", "rotation_deg", "scale", "geotiff")
SUFFIXES = (".tif", ".points", "-overlay.png")
#: Without a range, the scale is searched from its hint times the first to times the second.
SCALES = (0.8, 1.25)
WIDEST_SCALES = 4.0


def locate_maps(
    maps: Sequence[Path],
    reference: str,
    out: Path,
    weights: Path | None = None,
    scale: Sequence[float] = (1.0,),
    near: tuple[float, float, float] | None = None,
) -> pd.DataFrame:
    """A row for each map, also written to located.csv in `out` as each is finished."""
    scales = _checked_scales(scale)
    if near and not (abs(near[0]) <= MAX_LATITUDE and abs(near[1]) <= 180 and near[2] > 0):
        raise UserError(
            f"The place must be a latitude, a longitude and a radius in km, not {near}."
        )
    for path in maps:  # before any work is spent
        image_size(path)
    matcher, stems = load(weights), _distinct_stems(maps)
    rows, table = [], pd.DataFrame(columns=COLUMNS)
    with open_source(reference, matcher.scale or _assumed_scale(reference)) as source:
        sheets = [] if "{" in reference else source.extents
        inputs = {*maps, *(path for box in sheets for path in source.files_under(box))}
        for name in ["located.csv", *(stem + suffix for stem in stems for suffix in SUFFIXES)]:
            refuse_overwriting(out / name, *inputs)
        out.mkdir(parents=True, exist_ok=True)
        locator = Locator(matcher, source, scales, near)
        for path, stem in zip(tqdm(maps, "Locating", disable=None), stems, strict=True):
            image = read_image(path, keep_alpha=True)
            placed = locator.locate(image, path)
            row = {
                "map": str(path),
                "found": placed.found,
                "probability": round(placed.probability, 6),
            }
            if placed.found:
                geotiff, points, overlay = (out / (stem + suffix) for suffix in SUFFIXES)
                placed_here = _in_first_world(placed, source.scale)
                write_geotiff(image, placed_here, source.scale, geotiff)
                write_control_points(image, placed_here, source.scale, points)
                write_overlay(image, placed, source, overlay)
                row |= _measures(placed_here, source.scale) | {"geotiff": geotiff.name}
            elif placed.one_style:
                print(f"{path} seems to be in the reference's own style; the matcher compares "
                      "the two styles that it was trained on.", file=sys.stderr)  # fmt: skip
            rows.append(row)
            table = pd.DataFrame(rows, columns=COLUMNS)
            write_table(
                table.assign(found=np.where(table["found"], "true", "false")), out / "located.csv"
            )
    return table


def _measures(placed: Placement, scale: float) -> dict[str, float]:
    lat, lon = to_degrees(placed.centre.real, placed.centre.imag, scale)
    return {
        "lat": round(float(lat), 7),
        "lon": round(float(lon), 7),
        "rotation_deg": round(-math.degrees(np.angle(placed.turn)), 2) % 360,
        "scale": round(1 / abs(placed.turn), 4),
    }


def _in_first_world(placed: Placement, scale: float) -> Placement:
    """A reference may run on past the date line."""
    return replace(placed, centre=complex(placed.centre.real % world_px(scale), placed.centre.imag))


def _checked_scales(scale: Sequence[float]) -> tuple[float, float]:
    if len(scale) not in (1, 2) or not all(0.25 <= value <= 64 for value in scale):
        raise UserError(f"The scale is one number or a range, from 0.25 to 64, not {list(scale)}.")
    low, high = sorted(scale) if len(scale) == 2 else (scale[0] * side for side in SCALES)
    if high > low * WIDEST_SCALES:
        raise UserError(f"A range of scales may span a factor of {WIDEST_SCALES:g} at most.")
    return low, high


def _assumed_scale(reference: str) -> float:
    """For weights that do not know theirs: the charts' usual one, if the reference is near it."""
    own = own_scale(reference)
    scale = own if own and abs(own - STUDY_SCALE) > 3 else STUDY_SCALE
    print(f"The weights do not record their scale; taking zoom level {scale:.3g}.", file=sys.stderr)
    return scale


def _distinct_stems(maps: Sequence[Path]) -> list[str]:
    stems: dict[str, str] = {}
    for path in maps:
        names = (
            path.stem if count == 1 else f"{path.stem}-{count}" for count in itertools.count(1)
        )
        stem = next(name for name in names if name.lower() not in stems)
        stems[stem.lower()] = stem
    return list(stems.values())
