"""Polygons: the region that places are kept in, and the named areas that they lie in."""

from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from cartobench.errors import UserError
from cartobench.places import columns
from cartobench.places.layers import read_layers
from cartobench.places.locating import Note
from cartobench.places.reading import tidy
from cartobench.text import name_key


def read_polygons(
    path: Path, note: Note, column: str | None = None, named: bool = True
) -> pd.DataFrame:
    """`name` and `shape`, in degrees."""
    layers = [
        (layer.table[polygons], layer.shapes[polygons])
        for layer in read_layers(path, note)
        if layer.shapes is not None
        and (polygons := layer.shapes.geom_type.isin(["Polygon", "MultiPolygon"])).any()
    ]
    if len(layers) != 1:
        raise UserError(f"{path} must hold one layer of polygons, but has {len(layers)}.")
    table, outlines = layers[0]
    in_degrees = outlines.to_crs(4326) if outlines.crs else outlines
    shapes = shapely.make_valid(shapely.force_2d(in_degrees.to_numpy()))
    if (np.abs(shapely.total_bounds(shapes)) > (180.001, 90, 180.001, 90)).any():
        raise UserError(f"{path} is not in degrees, and does not state its coordinate system.")
    column = column or columns.area_name_column(table)
    if named and column not in table:
        raise UserError(
            f"{path}: found no column of area names among {', '.join(table.columns) or 'none'}."
        )
    return pd.DataFrame({"name": tidy(table[column]).tolist() if named else "", "shape": shapes})


def read_region(path: Path, name: str | None, note: Note) -> shapely.Geometry:
    polygons = read_polygons(path, note, named=name is not None)
    if name is not None:
        chosen = polygons[polygons["name"].map(name_key) == name_key(name)]
        if chosen.empty:
            raise UserError(
                f"{path} has no polygon named {name}, only {', '.join(polygons['name'])[:300]}."
            )
        polygons = chosen
    region = shapely.union_all(polygons["shape"].to_numpy())
    shapely.prepare(region)
    return region


def inside_region(
    places: pd.DataFrame, region: shapely.Geometry, label: str, note: Note
) -> pd.DataFrame:
    lat, lon = places["lat"].to_numpy(float), places["lon"].to_numpy(float)
    inside = shapely.intersects_xy(region, lon, lat)
    if not inside.any() and shapely.intersects_xy(region, lat, lon).sum() > len(places) / 2:
        raise UserError(
            f"{label}: its places lie in the region only if latitude and longitude are swapped."
        )
    if not inside.all():
        note(f"{label}: left out {(~inside).sum()} of {len(places)} places, outside the region.")
    return places.iloc[np.flatnonzero(inside)]


def read_areas(
    path: Path, column: str | None, region: shapely.Geometry | None, note: Note
) -> pd.DataFrame:
    """The named polygons whose interior point is in the region. Those of one name become one."""
    polygons = read_polygons(path, note, column)
    polygons = polygons[polygons["name"] != ""]
    if region is not None:
        polygons = polygons[
            shapely.intersects(region, shapely.point_on_surface(polygons["shape"].to_numpy()))
        ]
    if polygons.empty:
        raise UserError(f"{path} has no named area in the region.")
    if repeated := sorted(set(polygons["name"][polygons["name"].duplicated()])):
        note(f"{path}: polygons that share a name count as one area: {', '.join(repeated)[:300]}.")
    shapes = {
        name: shapely.union_all(rows["shape"].to_numpy()) for name, rows in polygons.groupby("name")
    }
    return pd.DataFrame({"name": list(shapes), "shape": list(shapes.values())})


def area_of(places: pd.DataFrame, areas: pd.DataFrame) -> list[str]:
    """The smallest area that holds each place, or ""."""
    points = shapely.STRtree(shapely.points(places[["lon", "lat"]].to_numpy(float)))
    names = np.full(len(places), "", dtype=object)
    for name, shape in sorted(
        zip(areas["name"], areas["shape"], strict=True), key=lambda a: -a[1].area
    ):
        names[points.query(shape, predicate="intersects")] = name
    return list(names)
