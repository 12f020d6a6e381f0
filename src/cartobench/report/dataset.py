"""The dataset section: where the sites are, how they are split, and what the charts look like."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from cartobench.report.basemap import CREDIT
from cartobench.report.exhibits import Drawing, Exhibit
from cartobench.report.geography import draw_sites
from cartobench.report.run import link
from cartobench.tables import read_table

CONTACT_SHEET_PAIRS = 12


def read_sites(charts_folder: Path, samples: Path | None, source: str) -> pd.DataFrame:
    """Each site with its split and the paths of its charts."""
    sites = read_table(charts_folder / "sites.csv", ["ident", "name", "region", "lat", "lon"])
    splits = pd.Series(dtype=str)
    if samples:
        rows = read_table(samples, ["site_a", "split", "source"]).drop_duplicates("site_a")
        splits, source = rows.set_index("site_a")["split"], next(iter(rows["source"]), source)
    folder = charts_folder.as_posix()
    return sites.assign(
        lat=pd.to_numeric(sites["lat"]),
        lon=pd.to_numeric(sites["lon"]),
        split=sites["ident"].map(splits).astype(object).fillna("unused"),
        source=source,
        images=[f"{folder}/vfr/{ident}.png|{folder}/ifr/{ident}.png" for ident in sites["ident"]],
    )


def dataset_exhibits(sites: pd.DataFrame) -> Iterator[Exhibit]:
    if len(located := sites.dropna(subset=["lat", "lon"])):
        yield Drawing(
            "sites",
            "Sites and splits",
            "Under the strict protocol, sites in the gap overlap the test split and are "
            "used for neither training nor testing. " + CREDIT,
            located[["ident", "name", "region", "split", "source", "lat", "lon"]],
            draw_sites(located),
        )
    counts = pd.crosstab(sites["region"].replace("", "unknown"), sites["split"])
    counts = counts[[name for name in ("train", "test", "gap", "unused") if name in counts]]
    counts.insert(0, "sites", counts.sum(axis=1))
    counts = pd.concat([counts, counts.sum().to_frame("All").T]).rename_axis("region")
    yield Exhibit(
        "site-counts",
        "Sites by state or region",
        "Each site has a VFR and an IFR chart. Cited: the study had 1,185 pairs, in Massachusetts, "
        "New York, Delaware, Arizona and Hawaii.",
        counts.reset_index().assign(source=sites["source"].iloc[0]),
    )


def contact_sheet(sites: pd.DataFrame, records: pd.DataFrame) -> pd.DataFrame:
    """Sites taken from each region in turn, each with a link to any records of its pair."""
    items = records.drop_duplicates("images").set_index("images")["item"]
    links = sites["images"].map(items).map(lambda item: link(item=item), na_action="ignore")
    sites = sites.assign(link=links.astype(object).fillna(""), unasked=links.isna())
    sites["turn"] = sites.groupby(["region", "unasked"]).cumcount()
    return sites.sort_values(["unasked", "turn"], kind="stable").head(CONTACT_SHEET_PAIRS)
