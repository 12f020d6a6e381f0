"""Aligned pairs to train on: from a folder, or cut from two georeferenced sources."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from tqdm import tqdm

from cartobench.charts.mercator import EDGE_PX, STUDY_SCALE
from cartobench.errors import UserError
from cartobench.matcher.ground import Ground
from cartobench.matcher.layout import lay_out
from cartobench.matcher.pixels import as_tensor, halved, read_map
from cartobench.matcher.sources import area, check_area, open_source, own_scale, squares_under
from cartobench.tables import read_table
from cartobench.threads import ordered_map, usable_threads

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"}
#: Of more pairs than this a seeded sample is read; 2,000 charts' pairs take 1 GB.
MOST_PAIRS = 2000
#: Pairs cut from sources are this far apart, so that they overlap.
SPACING_PX = EDGE_PX // 3


class Pairs(NamedTuple):
    ground: Ground
    scale: float | None  # their zoom level, where it is known


def find_pairs(folder: Path) -> list[tuple[Path, Path]]:
    """Images in vfr/ and ifr/ with the same name, whatever its letter case and image format."""
    first, second = _images(folder, "vfr"), _images(folder, "ifr")
    if alone := sorted(first.keys() ^ second.keys()):
        example = (first | second)[alone[0]]
        raise UserError(
            f"{example} has no partner of the same name in the other folder "
            f"({len(alone)} such in all). Add the partner, or remove the file."
        )
    return [(first[name], second[name]) for name in sorted(first)]


def read_pairs(paths: Sequence[tuple[Path, Path]], steps: int, seed: int) -> Pairs:
    if not paths:
        raise UserError("The matcher needs at least one pair of maps to train on.")
    chosen = np.sort(np.random.default_rng(seed).permutation(len(paths))[: _most(steps)])
    pairs = list(ordered_map(_read_pair, [paths[index] for index in chosen], usable_threads()))
    return Pairs(Ground(pairs, lay_out(pairs)), _scale_of_charts(paths[0][0].parent.parent))


def cut_pairs(first: str, second: str, scale: float | None, steps: int, seed: int) -> Pairs:
    """Pairs from wherever both sources have a map, by default at the first one's resolution."""
    scale = scale or own_scale(first) or STUDY_SCALE
    with open_source(first, scale) as one, open_source(second, scale) as other:
        bounded = [source for source in (one, other) if source.extents]
        if not bounded:
            raise UserError("Tile servers have no edge, so one of the two sources must be files.")
        source = min(bounded, key=lambda source: area(source.extents))
        check_area(source.extents, 250_000 * SPACING_PX**2, source.name)
        squares = squares_under(source.extents, SPACING_PX)
        pairs, corners = [], []
        for left, top in tqdm(
            np.random.default_rng(seed).permutation(squares) * SPACING_PX, "Cutting", delay=2
        ):
            box = left, top, left + EDGE_PX, top + EDGE_PX
            if not all(each.files_under(box) for each in bounded):
                continue
            pair = torch.stack([as_tensor(each.window(box, EDGE_PX // 2)) for each in (one, other)])
            if pair[:, 3].min() > 0:
                pairs.append(pair[:, :3].contiguous())
                corners.append((top // 2, left // 2))
            if len(pairs) == _most(steps):
                break
    if not pairs:
        raise UserError(
            f"{one.name} and {other.name} share no square of {EDGE_PX} px at zoom level "
            f"{scale:.3g}. Check that they overlap, or give a higher --scale."
        )
    return Pairs(Ground(pairs, np.array(corners) - np.min(corners, axis=0)), scale)


def _most(steps: int) -> int:
    return min(MOST_PAIRS, max(32, steps))


def _scale_of_charts(folder: Path) -> float | None:
    """From the footprints that `cartobench charts` lists beside its images."""
    if not (folder / "sites.csv").is_file():
        return None
    edges = read_table(folder / "sites.csv").reindex(columns=["west", "east"])
    west, east = (pd.to_numeric(edges[side], errors="coerce") for side in edges)
    degrees = (east - west).median()
    return round(math.log2(EDGE_PX / 256 * 360 / degrees), 3) if degrees > 0 else None


def _read_pair(paths: tuple[Path, Path]) -> Tensor:
    first, second = map(read_map, paths)
    if first.size != second.size:
        sizes = f"{paths[0]} is {first.size} but {paths[1]} is {second.size}"
        raise UserError(f"{sizes}; a training pair shows the same place at the same size.")
    return torch.stack([halved(first), halved(second)]).contiguous()


def _images(folder: Path, style: str) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("*/[!.]*")):
        if path.parent.name.lower() != style or path.suffix.lower() not in SUFFIXES:
            continue
        if (rival := found.setdefault(path.stem.lower(), path)) != path:
            raise UserError(f"{rival} and {path} have the same name; rename or remove one.")
    if not found:
        raise UserError(f"There are no images in {folder / style}; pairs go in vfr/ and ifr/.")
    return found
