"""Splitting sites by area, so that training and test share no ground."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

EDGES = ["west", "south", "east", "north"]
MERCATOR = 3857
#: A stretch of ground shorter than this many footprints would be mostly gap if it were cut.
SHORTEST_CUT = 2.5
#: Area edges in footprints. Larger areas share less ground, so the largest that fits is used.
AREA_EDGES = (3.0, 2.0, 1.5, 1.0)
ENOUGH_TEST_AREAS = 12


class Ground:
    """Where sites lie, in footprints, and which of them show some of the same ground.

    If any site has no footprint the ground is not `known`, and every site stands alone.
    """

    def __init__(self, sites: pd.DataFrame) -> None:
        count = len(sites)
        self.known = bool(sites[EDGES].notna().all(axis=None))
        if self.known:
            boxes = shapely.box(*sites[EDGES].to_numpy(float).T)
            footprints = gpd.GeoSeries(boxes, crs=4326).to_crs(MERCATOR)
            west, south, east, north = footprints.bounds.to_numpy().T
            self.xy = np.column_stack([west + east, south + north]) / 2 / np.max(east - west)
            first, second = footprints.sindex.query(footprints, predicate="intersects")
        else:
            self.xy = np.column_stack([np.arange(count) * max(AREA_EDGES), np.zeros(count)])
            first = second = np.arange(count)
        self.overlaps = sparse.csr_array((np.ones(len(first), bool), (first, second)))

    def overlap(self, these: NDArray[np.intp], those: NDArray[np.intp]) -> NDArray[np.bool_]:
        return np.asarray(self.overlaps[these][:, those].toarray())


def split_by_area(ground: Ground, test_share: float, seed: int) -> NDArray[np.str_]:
    """Label each site train, test, or gap (it shares ground with a test site).

    Each connected stretch of ground is cut once across its length, which loses the fewest sites
    to the gap and puts every region in both splits. Small stretches go whole to one split.
    """
    _, stretch_of = connected_components(ground.overlaps, directed=False)
    splits = np.full(len(stretch_of), "train")
    kept = tested = 0
    for stretch in np.argsort(-np.bincount(stretch_of), kind="stable"):
        members = np.flatnonzero(stretch_of == stretch)
        extent = np.ptp(ground.xy[members], axis=0)
        if extent.max() >= SHORTEST_CUT:
            end = np.random.default_rng([seed, members[0]]).choice([-1, 1])
            members = members[np.argsort(end * ground.xy[members, extent.argmax()], kind="stable")]
            splits[members] = _cut(ground.overlaps[members][:, members], test_share)
        elif tested + len(members) / 2 < test_share * (kept + len(members)):
            splits[members] = "test"
        kept += int(np.sum(splits[members] != "gap"))
        tested += int(np.sum(splits[members] == "test"))

    for split in ("train", "test"):  # a site needs a negative on other ground in its own split
        members = np.flatnonzero(splits == split)
        alone = ground.overlaps[members][:, members].sum(axis=1) == len(members)
        splits[members[alone]] = "gap"
    return splits


def _cut(overlaps: sparse.csr_array, test_share: float) -> NDArray[np.str_]:
    """Make the first sites the test split, and train on those that overlap none of them."""
    count = overlaps.shape[0]
    first_overlap = np.minimum.reduceat(overlaps.indices, overlaps.indptr[:-1])
    test_sizes = np.arange(1, count)
    train_sizes = count - np.searchsorted(np.sort(first_overlap), test_sizes)
    size = test_sizes[np.abs(test_sizes / (test_sizes + train_sizes) - test_share).argmin()]
    return np.where(np.arange(count) < size, "test", np.where(first_overlap < size, "gap", "train"))


def areas(ground: Ground, splits: NDArray[np.str_]) -> list[str]:
    """Name the square of ground that each site lies in: the unit that intervals resample."""
    for edge in AREA_EDGES:
        cells = np.floor(ground.xy / edge).astype(int)
        if len(np.unique(cells[splits == "test"], axis=0)) >= ENOUGH_TEST_AREAS:
            break
    return [f"x{x}y{y}" for x, y in cells]
