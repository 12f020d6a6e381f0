"""Maps of where the sites lie and where systems go wrong."""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from scipy.cluster.hierarchy import fcluster, linkage

from cartobench.report import words
from cartobench.report.basemap import CREDIT, draw_basemap
from cartobench.report.exhibits import Drawing
from cartobench.report.plots import MUTED, WIDTH, panels, saved, shortened, styled
from cartobench.report.run import Run

SPLIT_COLOURS = {"train": "#0072b2", "test": "#c8501e", "gap": "#9aa1a8", "unused": "#c9ced3"}
_REGION_GAP_DEG = 4  # ground farther apart than this gets its own panel
_MAX_REGIONS = 4
_CELLS_ACROSS = 16
_MAX_BACKDROP = 1500  # grey dots in one panel


def accuracy_map(
    run: Run, systems: pd.DataFrame, sites: pd.DataFrame | None, name: str
) -> Iterator[Drawing]:
    """Each system's mean score in small squares of ground."""
    located = [
        run.of(system)[["lat", "lon", "score", "source"]].assign(system=words.full_name(system))
        for _, system in systems.iterrows()
    ]
    answers = pd.concat(located).dropna(subset=["lat", "lon"]) if located else pd.DataFrame()
    if answers.empty:
        return
    ground = pd.concat([answers, sites])[["lat", "lon"]].dropna().drop_duplicates()
    ground = ground.assign(panel=_regions(ground))
    extents = ground.groupby("panel")[["lat", "lon"]].agg(np.ptp).max(axis=1).clip(lower=0.05)
    answers = answers.merge(ground)
    edge = answers["panel"].map(extents) / _CELLS_ACROSS
    square = [(answers[axis] // edge).rename(f"{axis}_cell") for axis in ("lat", "lon")]
    cells = answers.groupby(["system", "source", "panel", *square], sort=False).agg(
        lat=("lat", "mean"), lon=("lon", "mean"), n=("score", "size"), accuracy=("score", "mean")
    )
    table = cells.reset_index().drop(columns=["lat_cell", "lon_cell"])
    yield Drawing(
        f"{name}-accuracy-map",
        "Accuracy on a map",
        "The highest-scoring system of each kind. A dot is a small square of ground, larger where "
        "it holds more items; one dot alone is too few to judge by. Grey points are single sites "
        f"or places. {CREDIT}",
        table.drop(columns="panel"),
        _draw_accuracy(table, ground[ground["panel"].isin(table["panel"])]),
    )


@styled()
def draw_sites(sites: pd.DataFrame) -> bytes:
    regions = list(sites.groupby(_regions(sites)))
    figure, plots = panels(len(regions), len(regions), 3.2, foot=0.55)
    for plot, (_, rows) in zip(plots, regions, strict=True):
        _frame(plot, rows)
        names = ", ".join(filter(None, rows["region"].value_counts().index))
        plot.set_title(shortened(names, 110 // len(regions)), loc="left")
        for split, members in rows.groupby("split"):
            plot.plot(members["lon"], members["lat"], "o", color=SPLIT_COLOURS[split], ms=3, mew=0)
    for place, (split, count) in enumerate(sites["split"].value_counts().items()):
        at = 0.055 + 0.14 * place, 0.35 / figure.get_figheight()
        figure.text(*at, f"● {split} ({count:,})", color=SPLIT_COLOURS[split])
    return saved(figure, words.sources(sites["source"]))


@styled()
def _draw_accuracy(cells: pd.DataFrame, ground: pd.DataFrame) -> bytes:
    regions = list(ground.groupby("panel"))
    systems = list(cells.groupby("system", sort=False))
    columns = len(regions) if len(regions) > 1 else min(len(systems), 2)
    figure, plots = panels(len(regions) * len(systems), columns, 2.4, foot=0.7)
    scale = ScalarMappable(Normalize(0, 1), "RdYlBu")
    remaining = iter(plots)
    for system, rows in systems:
        for place, (panel, points) in enumerate(regions):
            plot, shown = next(remaining), rows[rows["panel"] == panel]
            _frame(plot, points)
            if place == 0:
                plot.set_title(shortened(system, 110 * len(regions) // columns), loc="left")
            backdrop = points.iloc[:: math.ceil(len(points) / _MAX_BACKDROP)]
            plot.plot(
                backdrop["lon"], backdrop["lat"], "o", color="#aab0b6", ms=2.2, mew=0, zorder=0
            )
            sizes = 12 + 90 * np.sqrt(shown["n"] / rows["n"].max())
            colours = scale.to_rgba(shown["accuracy"].to_numpy(float))
            plot.scatter(
                shown["lon"], shown["lat"], sizes, colours, edgecolors=MUTED, linewidths=0.4
            )
    height = figure.get_figheight()
    bar = figure.add_axes((0.72, 0.45 / height, 0.25, 0.1 / height))
    figure.colorbar(scale, bar, orientation="horizontal", ticks=[0, 0.5, 1], format="{x:.0%}")
    figure.text(0.72 - 0.1 / WIDTH, 0.45 / height, "Score", ha="right", color=MUTED)
    return saved(figure, words.sources(cells["source"]))


def _regions(points: pd.DataFrame) -> np.ndarray:
    """A panel's number for each point, from west to east. Scattered ground shares one panel."""
    cells, cell_of = np.unique(points[["lon", "lat"]].round(), axis=0, return_inverse=True)
    if len(cells) > 1:
        region = fcluster(linkage(cells, "single"), _REGION_GAP_DEG, "distance")
        if region.max() <= _MAX_REGIONS:
            return np.asarray(pd.factorize(region)[0][cell_of.ravel()])
    return np.zeros(len(points), int)


def _frame(plot: Axes, points: pd.DataFrame) -> None:
    """Fill the panel with the points' ground, at the same scale across as up."""
    (west, south), (east, north) = points[["lon", "lat"]].min(), points[["lon", "lat"]].max()
    lon, lat = (west + east) / 2, (south + north) / 2
    width, height = plot.bbox.size
    across = width / height / max(math.cos(math.radians(lat)), 0.1)  # degrees across for one up
    reach = max(north - south, (east - west) / across, 0.05) * 0.56
    plot.set(xlim=(lon - reach * across, lon + reach * across), ylim=(lat - reach, lat + reach))
    draw_basemap(plot)
    plot.locator_params(nbins=3)
    plot.tick_params(labelsize=7.5)
    plot.xaxis.set_major_formatter(lambda x, _: f"{abs(x):g}°{'W' if x < 0 else 'E'}")
    plot.yaxis.set_major_formatter(lambda y, _: f"{abs(y):g}°{'S' if y < 0 else 'N'}")
