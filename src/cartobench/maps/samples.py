"""One positive and one negative sample for each site, under each protocol.

Sites are shuffled, and negatives swap IFR charts within small blocks of that order. So every
chart is a negative as often as a positive, the first sites form a subsample that needs few other
charts, and added sites leave most samples as they were.
"""

import os
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from cartobench.errors import UserError
from cartobench.maps.splits import EDGES, Ground, areas, split_by_area
from cartobench.tables import read_table, write_table

BLOCK = 20
FORBIDDEN = 1e6


def read_sites(charts: Path) -> pd.DataFrame:
    sites = read_table(charts / "sites.csv")
    numbers = ["lat", "lon", *EDGES]
    sites[numbers] = sites[numbers].apply(pd.to_numeric)
    return sites


def write_samples(
    charts: Path, source: str, test_share: float, seed: int, strict: Path, study: Path
) -> None:
    tables = make_samples(read_sites(charts), charts, strict.parent, source, test_share, seed)
    write_table(tables["strict"], strict)
    write_table(tables["study"], study)


def make_samples(
    sites: pd.DataFrame, charts: Path, folder: Path, source: str, test_share: float, seed: int
) -> dict[str, pd.DataFrame]:
    """Each protocol's table, with image paths relative to `folder`. `sites` is in seeded order."""
    ground = Ground(sites)
    splits = split_by_area(ground, test_share, seed)
    at_random = _random_split(len(sites), test_share)
    if min(np.sum(way == split) for way in (splits, at_random) for split in ("train", "test")) < 2:
        raise UserError(
            f"The {len(sites)} sites cover too little ground for a training and a test split that "
            "share none. Add sites, or spread them over more than four charts' widths."
        )
    sites = sites.assign(cluster=areas(ground, splits), source=source)
    relative = Path(os.path.relpath(charts, folder)).as_posix()
    strict = pair_up(sites, _partners(ground, splits, seed), relative)
    anywhere = Ground(sites.assign(**dict.fromkeys(EDGES)))  # every other site may be a negative
    study = pair_up(sites, _partners(anywhere, at_random, seed), relative)
    return {
        # Without footprints the split is only by pair, and must not pass for one by area.
        "strict": strict.assign(
            split=np.repeat(splits, 2), protocol="strict" if ground.known else "by_pair"
        ),
        "study": study.assign(split=np.repeat(at_random, 2), protocol="study"),
    }


def pair_up(sites: pd.DataFrame, partners: NDArray[np.intp], charts: str) -> pd.DataFrame:
    """Each site's positive, then its negative, which takes the partner's IFR chart."""
    own = np.arange(len(sites))
    rows = sites.iloc[np.repeat(own, 2)].reset_index(drop=True)
    other = pd.Series(sites["ident"].to_numpy()[np.column_stack([own, partners]).ravel()])
    return pd.DataFrame(
        {
            "item": rows["ident"] + "~" + other,
            "a": f"{charts}/vfr/" + rows["ident"] + ".png",
            "b": f"{charts}/ifr/" + other + ".png",
            "truth": ["yes", "no"] * len(sites),
            "site_a": rows["ident"],
            "site_b": other,
            "order": np.repeat(own, 2),
            **{name: rows[name] for name in ("cluster", "lat", "lon", "source")},
        }
    )


def cheapest_partners(costs: NDArray[np.float64], forbidden: NDArray[np.bool_]) -> NDArray[np.intp]:
    """A partner for each row, one to one as far as the forbidden pairs allow; -1 if it has none."""
    costs = np.where(forbidden, FORBIDDEN, costs)
    rows, partners = linear_sum_assignment(costs)
    partners = np.where(forbidden[rows, partners], costs.argmin(axis=1), partners)
    return np.where(forbidden[rows, partners], -1, partners)


def _blocks(members: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """Blocks of BLOCK sites; the last also takes the remainder."""
    return np.split(members, range(BLOCK, len(members) - BLOCK + 1, BLOCK)) if len(members) else []


def _partners(ground: Ground, splits: NDArray[np.str_], seed: int) -> NDArray[np.intp]:
    """For each site, a random one of the same split that shares no ground with it."""
    partners = np.empty(len(splits), np.intp)
    for split in ("train", "test", "gap"):
        members = np.flatnonzero(splits == split)
        # Gap sites are never trained or tested on, so at need any ground will do for them.
        reserve = np.arange(len(splits)) if split == "gap" else members
        for block in _blocks(members):
            random = np.random.default_rng([seed, block[0]])
            costs = random.random((len(block), len(block)))
            chosen = cheapest_partners(costs, ground.overlap(block, block))
            partners[block] = block[chosen]
            for site in block[chosen < 0]:
                apart = reserve[~ground.overlap(np.array([site]), reserve)[0]]
                partners[site] = random.choice(apart)
    return partners


def _random_split(count: int, test_share: float) -> NDArray[np.str_]:
    """Deal the shuffled sites out evenly, so that any subsample holds the same share.

    A site's two samples stay together. Apart, a probe would learn each test chart with the
    opposite label, and score far below chance.
    """
    return np.where(np.diff(np.round(np.arange(count + 1) * test_share)), "test", "train")
