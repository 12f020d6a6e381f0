"""Maps of where the sites lie and where systems go wrong."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial import KDTree

from cartobench.places.sqlite import SqliteStore
from cartobench.report import words
from cartobench.report.basemap import CREDIT, draw_basemap
from cartobench.report.exhibits import ErrorMap
from cartobench.report.plots import MUTED, panels, saved, shortened, styled
from cartobench.report.run import ReportedRun

SPLIT_COLOURS = {"train": "#0072b2", "test": "#c8501e", "gap": "#9aa1a8", "unused": "#c9ced3"}
_SCORE_COLOURS = ("#c8501e", "#f4efe2", "#0072b2")  # as in page.js
_REGION_GAP_DEG = 4  # points farther apart than this get their own panel
_MAX_REGIONS = 4
_CELLS_ACROSS = {"maps": 12, "places": 36}
_MAX_BACKDROP = 1500  # grey dots in one panel


def read_gazetteer(folder: Path | None) -> tuple[pd.DataFrame | None, pd.DataFrame | None]:
    """The places, and the landmarks to name: areas, then settlements and well-known places."""
    if folder is None:
        return None, None
    with SqliteStore.open(folder / "places.sqlite") as store:
        places, areas = store.table("places"), store.table("areas")
    areas["boundary"] = [shapely.from_wkt(text or None) for text in areas["boundary"]]
    named = places.assign(town=places["category"] == "settlement").query("town or well_known == 1")
    near = KDTree(places[["lat", "lon"]]).query_ball_point(
        named[["lat", "lon"]], 0.02, return_length=True
    )
    named = named.assign(near=near).sort_values(["town", "well_known", "near"], ascending=False)
    return places, pd.concat([areas, named.assign(boundary=None)])


def error_map(
    run: ReportedRun,
    name: str,
    offered: pd.DataFrame,
    drawn: pd.DataFrame,
    others: pd.DataFrame | None,
    landmarks: pd.DataFrame | None = None,
) -> Iterator[ErrorMap]:
    """Mean scores in small squares. Each record gains its square as `cell`, for links.

    The page offers the systems `offered`, the exported figure shows those `drawn`, and `others`
    are further points for the background.
    """
    asked = run.records_of(offered).dropna(subset=["lat", "lon"])
    if asked.empty:
        return
    points = pd.concat([asked, others])[["lat", "lon"]].dropna().drop_duplicates()
    points = points.assign(panel=_regions(points))
    asked = asked.join(points.set_index(["lat", "lon"]), on=["lat", "lon"])
    # Sites are spread thinly, so their panels hold them all; places zoom in on what was asked.
    framed = (points if name == "maps" else asked)[["panel", "lat", "lon"]]
    extents = framed.groupby("panel")[["lat", "lon"]].agg(np.ptp).max(axis=1).clip(lower=0.05)
    edge = asked["panel"].map(extents) / _CELLS_ACROSS[name]
    squares = asked.groupby(["panel", asked["lat"] // edge, asked["lon"] // edge]).ngroup()
    run.records.loc[asked.index, "cell"] = asked["cell"] = name + "-" + squares.astype(str)
    cells = asked.drop_duplicates(["lat", "lon"]).groupby("cell")[["panel", "lat", "lon"]].mean()
    table = pd.concat(
        run.of(system)
        .groupby(["cell", "source"], as_index=False)
        .agg(n=("score", "size"), accuracy=("score", "mean"))
        .assign(system=words.full_name(system))
        for _, system in (drawn if len(drawn) else offered.head(1)).iterrows()
    ).join(cells, on="cell")
    scene = _Scene(cells, framed, points, landmarks)
    yield ErrorMap(
        f"{name}-accuracy-map",
        "Where a system goes wrong",
        "A dot stands for the items in a small square, and is larger where it holds more; one dot "
        f"alone is too few to judge by. Grey points are all the sites or places. {CREDIT}",
        table[["system", "source", "lat", "lon", "n", "accuracy"]],
        scene.draw_scores(table),
        *scene.draw_backdrop(),
        list(pd.concat([drawn, offered])["key"].unique()),
    )


@dataclass(frozen=True)
class _Scene:
    cells: pd.DataFrame
    framed: pd.DataFrame
    points: pd.DataFrame
    landmarks: pd.DataFrame | None

    def _panels(self, rows: int, foot: float) -> tuple[Figure, list[tuple[Axes, pd.DataFrame]]]:
        """For each of `rows` systems, a panel for each region with its cells."""
        regions = [cells for _, cells in self.cells.groupby("panel")]
        height = 2.9 if len(regions) == 1 else 5.6 / len(regions)
        figure, plots = panels(len(regions) * rows, len(regions), height, foot)
        for plot, cells in zip(plots, regions * rows, strict=True):
            panel = cells["panel"].iloc[0]
            _frame(plot, self.framed[self.framed["panel"] == panel], self.landmarks)
            grey = self.points[self.points["panel"] == panel]
            grey = grey.iloc[:: math.ceil(len(grey) / _MAX_BACKDROP)]
            plot.plot(grey["lon"], grey["lat"], "o", color="#c3c8cd", ms=1.5, mew=0, zorder=0)
        return figure, list(zip(plots, regions * rows, strict=True))

    @styled()
    def draw_backdrop(self) -> tuple[bytes, dict[str, tuple[float, float]]]:
        figure, plots = self._panels(1, foot=0)
        spots: dict[str, tuple[float, float]] = {}
        for plot, cells in plots:
            shares = plot.transData.transform(cells[["lon", "lat"]]) / figure.bbox.size
            spots |= {cell: (x, 1 - y) for cell, (x, y) in zip(cells.index, shares, strict=True)}
        return saved(figure, "", ["svg"])["svg"], spots

    @styled()
    def draw_scores(self, table: pd.DataFrame) -> dict[str, bytes]:
        systems = list(table.groupby("system", sort=False))
        figure, plots = self._panels(len(systems), foot=0.5)
        scale = ScalarMappable(
            Normalize(0, 1), LinearSegmentedColormap.from_list("", _SCORE_COLOURS)
        )
        across = len(plots) // len(systems)
        for place, (plot, cells) in enumerate(plots):
            system, rows = systems[place // across]
            if place % across == 0:
                plot.set_title(shortened(system, 100), loc="left")
            shown = rows[rows["cell"].isin(cells.index)]
            sizes = 10 + 60 * np.sqrt(shown["n"] / rows["n"].max())
            colours = scale.to_rgba(shown["accuracy"].to_numpy(float))
            plot.scatter(shown["lon"], shown["lat"], sizes, colours, ec=MUTED, linewidths=0.4)
        height = figure.get_figheight()
        bar = figure.add_axes((0.72, 0.3 / height, 0.25, 0.1 / height))
        figure.colorbar(scale, bar, orientation="horizontal", ticks=[0, 0.5, 1], format="{x:.0%}")
        figure.text(0.7, 0.3 / height, "Score", ha="right", color=MUTED)
        return saved(figure, words.sources(table["source"]))


@styled()
def draw_sites(sites: pd.DataFrame) -> dict[str, bytes]:
    regions = list(sites.groupby(_regions(sites)))
    figure, plots = panels(len(regions), len(regions), 2.4, foot=0.5)
    for plot, (_, rows) in zip(plots, regions, strict=True):
        _frame(plot, rows)
        names = ", ".join(filter(None, rows["region"].value_counts().index))
        plot.set_title(shortened(names, 90 // len(regions)), loc="left")
        for split, members in rows.groupby("split"):
            plot.plot(members["lon"], members["lat"], "o", color=SPLIT_COLOURS[split], ms=3, mew=0)
    for place, (split, count) in enumerate(sites["split"].value_counts().items()):
        at = 0.07 + 0.18 * place, 0.32 / figure.get_figheight()
        figure.text(*at, f"● {split} ({count:,})", color=SPLIT_COLOURS[split])
    return saved(figure, words.sources(sites["source"]))


def _regions(points: pd.DataFrame) -> np.ndarray:
    """A panel's number for each point, from west to east. Scattered points share one panel."""
    cells, cell_of = np.unique(points[["lon", "lat"]].round(), axis=0, return_inverse=True)
    if len(cells) > 1:
        region = fcluster(linkage(cells, "single"), _REGION_GAP_DEG, "distance")
        if region.max() <= _MAX_REGIONS:
            return np.asarray(pd.factorize(region)[0][cell_of.ravel()])
    return np.zeros(len(points), int)


def _frame(plot: Axes, points: pd.DataFrame, landmarks: pd.DataFrame | None = None) -> None:
    """Fill the panel with the points' extent, at the same scale across as up."""
    (west, south), (east, north) = points[["lon", "lat"]].min(), points[["lon", "lat"]].max()
    lon, lat = (west + east) / 2, (south + north) / 2
    width, height = plot.bbox.size
    across = width / height / max(math.cos(math.radians(lat)), 0.1)  # degrees across for one up
    reach = max(north - south, (east - west) / across, 1.5 if landmarks is None else 0.05) * 0.56
    plot.set(xlim=(lon - reach * across, lon + reach * across), ylim=(lat - reach, lat + reach))
    draw_basemap(plot, landmarks)
    plot.locator_params(nbins=3)
    plot.tick_params(labelsize=6.5)
    plot.xaxis.set_major_formatter(lambda x, _: f"{abs(x):g}°{'W' if x < 0 else 'E'}")
    plot.yaxis.set_major_formatter(lambda y, _: f"{abs(y):g}°{'S' if y < 0 else 'N'}")
