"""The one reader of files of points, for places and for sites."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd
from pyproj import CRS

from cartobench.config.places import PlacesFile
from cartobench.errors import UserError
from cartobench.places import columns
from cartobench.places.checking import Flags, checked_position, totals_rows
from cartobench.places.layers import Layer, read_layers
from cartobench.places.locating import Floats, Note, Reading, find_readings, from_shapes, parse_crs


class Points(NamedTuple):
    """A layer of a file, with where its rows lie."""

    name: str
    table: pd.DataFrame
    lat: Floats
    lon: Floats
    usable: Flags  # the other rows have been named in a note
    chosen: dict[str, str]  # the column that the user named for a role
    are_areas: bool
    note: Note  # names the file


def read_points(
    file: PlacesFile, note: Note, usual: Sequence[str] = (), *, anywhere: bool = False
) -> Iterator[Points]:
    """Unless they may be `anywhere`, points far from all towns are taken for swapped."""
    given = parse_crs(file.crs) if file.crs else None
    layers = read_layers(file.path, note, [*columns.USUAL, *usual, *file.columns.values()])
    for layer in layers:
        label = f"{file.path}, layer {layer.name}" if len(layers) > 1 else str(file.path)

        def about(text: str, label: str = label) -> None:
            note(f"{label}: {text}")

        if not len(layer.table):
            about("has no rows.")
            continue
        try:
            crs, geometry = _geometry(layer, given)
            offered = [*layer.table.columns, *(["geometry"] if geometry else [])]
            chosen = columns.chosen_columns(offered, {str(k): v for k, v in file.columns.items()})
            readings = find_readings(layer.table, chosen, crs, geometry, about)
            totals = totals_rows(layer.table, readings[0])
            trusted = bool(chosen.keys() & {"lat", "point"})
            position = checked_position(readings, totals, about, trusted=trusted, anywhere=anywhere)
        except UserError as error:
            raise UserError(f"{label}: {error}") from error
        are_areas = geometry is not None and geometry.weak
        yield Points(layer.name, layer.table, *position, chosen, are_areas, about)


def _geometry(layer: Layer, given: CRS | None) -> tuple[CRS | None, Reading | None]:
    if layer.shapes is None:
        return given or layer.crs, None
    if layer.crs and layer.crs.is_projected:
        return layer.crs, from_shapes("geometry", layer.shapes.to_crs(4326).to_numpy(), None)
    crs = given or layer.crs  # GeoJSON is reported as degrees even when it holds metres
    return crs, from_shapes("geometry", layer.shapes.to_numpy(), crs)
