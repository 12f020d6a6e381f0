"""Negatives that are easy to mistake: neighbouring ground, and charts that look alike."""

from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image
from scipy.spatial.distance import cdist
from scipy.stats import rankdata
from tqdm import tqdm

from cartobench.errors import UserError
from cartobench.images import read_image
from cartobench.maps.samples import cheapest_partners
from cartobench.maps.splits import Ground

WATER_BLUE_OVER_RED = 20
EDGE_CONTRAST = 32


def hard_samples(
    test: pd.DataFrame, sites: pd.DataFrame, charts: Path, control: str
) -> pd.DataFrame:
    """The test samples with each negative's IFR chart replaced; still no ground is shared."""
    sites = sites.set_index("ident").loc[test["site_a"].unique()]
    ground = Ground(sites)
    if control == "lookalikes":
        looks = [_appearance(charts, ident) for ident in tqdm(sites.index, desc="Look-alikes")]
        points = rankdata(looks, axis=0) / len(sites)
    elif ground.known:
        points = ground.xy
    else:
        raise UserError("The neighbours control needs to know where each pair of maps lies.")
    everyone = np.arange(len(sites))
    partners = cheapest_partners(cdist(points, points), ground.overlap(everyone, everyone))

    samples = test.copy()
    negative = samples["truth"] == "no"
    partner_of = pd.Series(sites.index[partners], index=sites.index)
    samples.loc[negative, "site_b"] = samples["site_a"].map(partner_of)
    samples["b"] = samples["site_b"].map(test[~negative].set_index("site_b")["b"])
    return samples.assign(item=samples["site_a"] + "~" + samples["site_b"])


def _appearance(charts: Path, ident: str) -> tuple[float, float, float]:
    """The VFR chart's share of water, and how densely each chart is drawn."""
    vfr, ifr = (read_image(charts / style / f"{ident}.png") for style in ("vfr", "ifr"))
    red, _, blue = np.asarray(vfr.reduce(8), np.int16).transpose(2, 0, 1)
    return float(np.mean(blue - red > WATER_BLUE_OVER_RED)), _density(vfr), _density(ifr)


def _density(chart: Image.Image) -> float:
    steps = np.abs(np.diff(np.asarray(chart.convert("L"), np.int16)))
    return float(np.mean(steps > EDGE_CONTRAST))
