"""The run's charts, and the same charts with a cue removed."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from cartobench.charts.dataset import build_dataset
from cartobench.charts.folder import Folder
from cartobench.charts.sites import candidate_sites
from cartobench.charts.store import adopt_charts
from cartobench.code_digest import code_digests
from cartobench.config.charts import Charts, Cue, Sites
from cartobench.digests import digest_of
from cartobench.files import write_text
from cartobench.tables import read_table, write_table
from cartobench.threads import usable_threads


def make_charts(
    sites: Sites, charts: Charts, seed: int, sites_table: Path, at_most: int | None = None
) -> None:
    out = sites_table.parent
    if at_most and not sites.count:
        folder = charts.folder if charts.source == "folder" else None
        if len(Folder(folder).sites(sites) if folder else candidate_sites(sites)) > at_most:
            sites = sites.model_copy(update={"count": at_most})
    adopt_charts(out, charts)
    if charts.source == "drawn":
        _drop_if_drawn_by_other_code(out)
    build_dataset(sites, charts, seed, out, workers=usable_threads())


def redraw_test_sites(
    samples: Path, plain: Path, charts: Charts, cue: Cue, sites_table: Path
) -> None:
    tested = read_table(samples).query("split == 'test'")["site_a"]
    sites = read_table(plain)
    without = charts.model_copy(update={"without": (*charts.without, cue)})
    with TemporaryDirectory() as scratch:
        file = Path(scratch) / "sites.csv"
        write_table(sites[sites["ident"].isin(tested)], file)
        make_charts(Sites(file=file, count=tested.nunique()), without, 0, sites_table)


def _drop_if_drawn_by_other_code(out: Path) -> None:
    """Only drawn charts follow the code. An edit never repeats a capture or a download."""
    code = code_digests("cartobench.charts.drawn.source")
    drawer = digest_of([digest for file, digest in code.items() if file.startswith("charts/")])
    note = out / ".drawn-by"
    if note.exists() and note.read_text() != drawer:
        for style in ("vfr", "ifr", ".resume"):
            shutil.rmtree(out / style, ignore_errors=True)
    write_text(note, drawer)
