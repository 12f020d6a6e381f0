"""Merging rows that describe one place."""

import unicodedata
from collections.abc import Iterable

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from cartobench.text import fold, name_key

_EARTH_RADIUS_M = 6_371_008


def _union(lists: Iterable[str]) -> str:
    return "|".join(dict.fromkeys(item for items in lists for item in items.split("|") if item))


def _marks(name: str) -> int:
    return sum(map(bool, map(unicodedata.combining, unicodedata.normalize("NFD", name))))


def _groups(places: pd.DataFrame, within_m: float) -> Iterable[list[int]]:
    """Rows within reach of their group's first row, so that a chain of neighbours stays apart."""
    keys = [name_key(name) for name in places["name"].tolist()]
    rows = np.flatnonzero(pd.Series(keys).duplicated(keep=False))
    if not len(rows):
        return
    lat, lon = np.radians(places[["lat", "lon"]].to_numpy(float)[rows]).T
    on_globe = np.c_[np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)]
    # A fourth axis keeps different names out of one another's reach.
    name_axis = pd.factorize(np.array(keys, dtype=object)[rows])[0] * (2 * within_m + 1)
    tree = KDTree(np.c_[on_globe * _EARTH_RADIUS_M, name_axis])
    free = tree.query(tree.data, k=2)[0][:, 1] <= within_m
    category, source = places["category"].tolist(), places["source"].tolist()

    def same_place(a: int, b: int) -> bool:
        # Sources name kinds differently. One word, though, names a town and its bus stop alike.
        return fold(category[a]) == fold(category[b]) or (source[a] != source[b] and " " in keys[a])

    for first in np.flatnonzero(free):
        if free[first]:
            reach = within_m if keys[rows[first]] else 0  # nothing else ties unnamed places
            near = tree.query_ball_point(tree.data[first], reach, return_sorted=True)
            group = [n for n in near if free[n] and same_place(rows[first], rows[n])]
            free[group] = False
            if len(group) > 1:
                yield rows[group].tolist()


def merge_duplicates(places: pd.DataFrame, within_m: float) -> pd.DataFrame:
    """Each group keeps its first row's position, its most fully marked name and every source."""
    places = places.reset_index(drop=True)
    joined = ("aliases", "source", "origin")
    cells = {column: places[column].tolist() for column in (*joined, "name", "area", "well_known")}
    keep = np.ones(len(places), dtype=bool)
    for group in _groups(places, within_m):
        first = group[0]
        keep[group[1:]] = False
        for column in joined:
            cells[column][first] = _union(cells[column][row] for row in group)
        cells["name"][first] = max((cells["name"][row] for row in group), key=_marks)
        cells["area"][first] = max((cells["area"][row] for row in group), key=bool)
        cells["well_known"][first] = max(cells["well_known"][row] for row in group)
    return places.assign(**cells)[keep].reset_index(drop=True)
