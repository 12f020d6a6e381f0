"""Merging rows that describe one place."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from math import dist

import numpy as np
import pandas as pd

from cartobench.text import fold, name_key

_EARTH_RADIUS_M = 6_371_008


def _union(lists: Iterable[str]) -> str:
    return "|".join(dict.fromkeys(item for items in lists for item in items.split("|") if item))


def _diacritics(name: str) -> int:
    return sum(map(bool, map(unicodedata.combining, unicodedata.normalize("NFD", name))))


@dataclass
class _Cell:
    """The first rows of the groups of one name in one cube of space."""

    by_category: dict[str, list[int]] = field(default_factory=dict)
    by_source: dict[str, list[int]] = field(default_factory=dict)


def _groups(places: pd.DataFrame, within_m: float) -> Iterable[list[int]]:
    """Rows within reach of their group's first row, so that a chain of neighbours stays apart.

    A row is held only against the first rows of groups, so a crowded spot costs no more per row.
    """
    keys = [name_key(name) for name in places["name"].tolist()]
    lat, lon = np.radians(places[["lat", "lon"]].to_numpy(float)).T
    on_globe = np.c_[np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)]
    xyz = (on_globe * _EARTH_RADIUS_M).tolist()
    categories, sources = places["category"].tolist(), places["source"].tolist()
    folded = {category: fold(category) for category in set(categories)}
    cells: dict[tuple[str | int, ...], _Cell] = {}
    groups: dict[int, list[int]] = {}
    for row in np.flatnonzero(pd.Series(keys).duplicated(keep=False)).tolist():
        key, point, category, source = keys[row], xyz[row], folded[categories[row]], sources[row]
        reach = within_m if key else 0  # nothing else ties unnamed places
        edge = 8 * reach or 1  # wide, so that most rows reach into few cubes
        cubes = product(*({int((x - reach) // edge), int((x + reach) // edge)} for x in point))
        candidates = []
        for cell in filter(None, (cells.get((key, *cube)) for cube in cubes)):
            candidates.append(cell.by_category.get(category, []))
            # Sources name kinds differently. One word, though, names a town and its bus stop alike.
            if " " in key:
                candidates += [rows for other, rows in cell.by_source.items() if other != source]
        first = min(
            (next((n for n in rows if dist(xyz[n], point) <= reach), row) for rows in candidates),
            default=row,
        )
        groups.setdefault(first, []).append(row)
        if first == row:
            cell = cells.setdefault((key, *(int(x // edge) for x in point)), _Cell())
            cell.by_category.setdefault(category, []).append(row)
            cell.by_source.setdefault(source, []).append(row)
    return (group for group in groups.values() if len(group) > 1)


def merge_duplicates(places: pd.DataFrame, within_m: float) -> pd.DataFrame:
    """Each group keeps its first position, the name with most diacritics, and every source."""
    places = places.reset_index(drop=True)
    joined = ("aliases", "source", "origin")
    cells = {column: places[column].tolist() for column in (*joined, "name", "area", "well_known")}
    keep = np.ones(len(places), dtype=bool)
    for group in _groups(places, within_m):
        first = group[0]
        keep[group[1:]] = False
        for column in joined:
            cells[column][first] = _union(cells[column][row] for row in group)
        cells["name"][first] = max((cells["name"][row] for row in group), key=_diacritics)
        cells["area"][first] = max((cells["area"][row] for row in group), key=bool)
        cells["well_known"][first] = max(cells["well_known"][row] for row in group)
    return places.assign(**cells)[keep].reset_index(drop=True)
