"""Samples whose two maps are shifted by a known offset."""

from collections.abc import Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
import pandas as pd
from tqdm import tqdm

from cartobench.images import read_image
from cartobench.matcher.windows import save_beside, window
from cartobench.tables import write_table
from cartobench.threads import ordered_map, usable_threads


def make_shifted(
    samples: pd.DataFrame, charts_folder: Path, out_csv: Path, seed: int, max_shift_px: int = 150
) -> pd.DataFrame:
    """Write these rows of a samples table again, with windows of their charts as `a` and `b`.

    Windows are `max_shift_px` smaller than the charts (at most a quarter), and are cut alike
    whatever the truth. `dx` and `dy` are where the centre of `a` lies in `b`; NaN for negatives.
    """

    def cut(numbered: tuple[int, Sequence[str]]) -> tuple[object, ...]:
        number, (site_a, site_b) = numbered
        vfr = read_image(charts_folder / "vfr" / f"{site_a}.png")
        ifr = read_image(charts_folder / "ifr" / f"{site_b}.png")
        size = min(*vfr.size, *ifr.size)
        reach = min(max_shift_px, size // 4) // 2
        random = np.random.default_rng([seed, crc32(f"{site_a} {site_b}".encode())])
        shift = random.integers(-2 * reach, 2 * reach + 1, size=2)
        place = random.integers(np.maximum(shift, 0) - reach, np.minimum(shift, 0) + reach + 1)
        a = save_beside(out_csv, f"{number}-a", window(vfr, size - 2 * reach, *place))
        b = save_beside(out_csv, f"{number}-b", window(ifr, size - 2 * reach, *(place - shift)))
        return (a, b, *(shift if site_a == site_b else (np.nan, np.nan)))

    sites = enumerate(zip(samples["site_a"], samples["site_b"], strict=True))
    done = ordered_map(cut, sites, usable_threads())
    rows = list(tqdm(done, "Shifting", len(samples), mininterval=2, delay=5))
    table = samples.assign(**pd.DataFrame(rows, samples.index, ["a", "b", "dx", "dy"]))
    write_table(table, out_csv)
    return table
