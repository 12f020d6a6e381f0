"""The run's charts, and the same charts with a cue removed."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from cartobench.charts.dataset import build_dataset
from cartobench.config.charts import Charts, Sites
from cartobench.tables import read_table, write_table
from cartobench.threads import usable_threads


def make_charts(sites: Sites, charts: Charts, seed: int, out: Path) -> None:
    build_dataset(sites, charts, seed, out, workers=usable_threads())
    if charts.source == "drawn":  # the same settings as drawn by other code; captures are kept
        for older in out.parent.glob(f"{out.name.rpartition('-')[0]}-*"):
            if older != out:
                shutil.rmtree(older)


def redraw_test_sites(samples: Path, plain: Path, charts: Charts, out: Path) -> None:
    tested = read_table(samples).query("split == 'test'")["site_a"]
    sites = read_table(plain / "sites.csv")
    with TemporaryDirectory() as scratch:
        file = Path(scratch) / "sites.csv"
        write_table(sites[sites["ident"].isin(tested)], file)
        make_charts(Sites(file=file, count=tested.nunique()), charts, 0, out)
