"""Reading one file of places, whatever its format and column names."""

import json
import re
import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from pyproj import CRS

from cartobench.config.places import PlacesFile
from cartobench.errors import UserError
from cartobench.places import columns
from cartobench.places.checking import Note, checked_position
from cartobench.places.locating import Reading, find_readings, from_shapes, parse_crs
from cartobench.tables import read_table

VECTOR_SUFFIXES = (".geojson", ".json", ".geojsonl", ".gpkg", ".shp", ".zip", ".fgb")
COLUMNS = ["name", "category", "lat", "lon", "source", "aliases", "area", "well_known", "origin"]

_MISSING = ("NA", "N/A", "n/a", "#N/A", "NULL", "null", "<Null>", "nan", "NaN", "-")
_TRUE = ("1", "1.0", "true", "yes", "y")


def read_layers(path: Path) -> dict[str, Any]:
    """The GeoDataFrame of each layer that has geometry."""
    import geopandas  # only files of shapes pay for it
    from pyogrio.errors import DataLayerError, DataSourceError

    if not path.is_file():
        raise UserError(f"{path}: no such file.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # GDAL's remarks on ids and field types
            layers = geopandas.list_layers(path).dropna()["name"].tolist()
            found = {layer: geopandas.read_file(path, layer=layer) for layer in layers}
    except (DataSourceError, DataLayerError, ValueError) as error:
        cause = str(error).split("; It might help")[0]
        raise UserError(
            f"{path} cannot be read as GeoJSON, GeoPackage or Shapefile: {cause}"
        ) from error
    if not found:
        raise UserError(f"{path} holds no layer with geometry.")
    return found


def attributes(layer: Any) -> pd.DataFrame:
    """A layer's columns as text."""
    table = pd.DataFrame(layer.drop(columns=layer.geometry.name))
    return table.map(_as_text).astype(str)


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return str(value.get("primary") or json.dumps(value, default=str))
    if pd.api.types.is_list_like(value):
        return "|".join(map(str, value))
    return "" if pd.isna(value) else str(value).strip()


def tidy(cells: pd.Series) -> pd.Series:
    """One line, single spaces, composed marks. Words for "missing" become empty."""
    tidied = {
        cell: unicodedata.normalize("NFC", " ".join(cell.replace("\0", "").split()))
        for cell in cells.unique().tolist()
    }
    return cells.map(tidied | dict.fromkeys(_MISSING, "")).astype(str)


def read_places(file: PlacesFile, note: Note) -> pd.DataFrame:
    """The file's usable rows, as `COLUMNS`. Whatever is left out or assumed goes to `note`."""
    parts = []
    for stem, table, crs, geometry in _tables(file):
        label = str(file.path) if stem == file.path.stem else f"{file.path}, layer {stem}"

        def note_of_file(text: str, label: str = label) -> None:
            note(f"{label}: {text}")

        if not len(table):
            note_of_file("has no rows.")
            continue
        try:
            parts.append(_places(file, stem, table, crs, geometry, note_of_file))
        except UserError as error:
            raise UserError(f"{label}: {error}") from error
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=COLUMNS)


def _tables(file: PlacesFile) -> Iterator[tuple[str, pd.DataFrame, CRS | None, Reading | None]]:
    path, given = file.path, parse_crs(file.crs) if file.crs else None
    if path.suffix.lower() in VECTOR_SUFFIXES:
        layers = read_layers(path)
        for name, layer in layers.items():
            # GeoJSON is reported as degrees even when it holds metres.
            crs = given if given and (not layer.crs or not layer.crs.is_projected) else layer.crs
            if crs and crs.is_projected and crs == layer.crs:
                geometry = from_shapes("geometry", layer.to_crs(4326).geometry.to_numpy(), None)
            else:
                geometry = from_shapes("geometry", layer.geometry.to_numpy(), crs)
            yield name if len(layers) > 1 else path.stem, attributes(layer), crs, geometry
        return
    if path.suffix.lower() in (".xls", ".ods"):
        raise UserError(f"{path}: save it as .xlsx or CSV first.")
    table = read_table(path, optional=[*columns.USUAL, *file.columns.values()])
    yield path.stem, table, given or _stated_crs(path, table), None


def _stated_crs(path: Path, table: pd.DataFrame) -> CRS | None:
    if (sidecar := path.with_suffix(".prj")).is_file():
        return parse_crs(sidecar.read_text(encoding="utf-8"))
    for name in ("crs", "epsg", "srid"):
        if column := columns.named_exactly(table, name):
            stated = table[column][table[column] != ""].unique()
            if len(stated) > 1:
                raise UserError(
                    f"{path} mixes coordinate systems ({', '.join(stated[:3])}); split it."
                )
            return parse_crs(stated[0])
    return None


def _places(
    file: PlacesFile,
    stem: str,
    table: pd.DataFrame,
    crs: CRS | None,
    geometry: Reading | None,
    note: Note,
) -> pd.DataFrame:
    offered = [*table.columns, *(["geometry"] if geometry else [])]
    chosen = columns.chosen_columns(
        offered, {str(role): name for role, name in file.columns.items()}
    )
    readings = find_readings(table, chosen, crs, geometry)
    lat, lon, keep = checked_position(readings, bool(chosen.keys() & {"lat", "point"}), note)

    def text(column: str | None) -> pd.Series:
        return tidy(table[column]) if column else pd.Series("", table.index, dtype=str)

    category = text(
        None if file.category else chosen.get("category") or columns.category_column(table)
    )
    area = text(chosen.get("area") or columns.named_exactly(table, "area"))
    aliases = [chosen["aliases"]] if "aliases" in chosen else columns.alias_columns(offered)
    well_known = text(chosen.get("well_known") or columns.named_exactly(table, "well known"))
    origin = file.path.name if stem == file.path.stem else f"{file.path.name}/{stem}"
    places = pd.DataFrame(
        {
            "name": text(chosen.get("name") or _name_column(table, geometry, note)),
            "category": category.mask(category == "", file.category or stem),
            "lat": lat.round(7),
            "lon": lon.round(7),
            "source": file.path.name,
            "aliases": [
                "|".join(filter(None, map(str.strip, re.split("[;|]", ";".join(cells)))))
                for cells in zip(*(text(column).tolist() for column in aliases), strict=True)
            ]
            or "",
            "area": area.mask(area.str.fullmatch(r"[\d.,]+"), ""),  # a size is no area's name
            "well_known": well_known.str.lower().isin(_TRUE).astype(int),
            "origin": [f"{origin}#{row}" for row in range(1, len(table) + 1)],
        }
    )
    return places[keep]


def _name_column(table: pd.DataFrame, geometry: Reading | None, note: Note) -> str | None:
    are_areas = geometry is not None and geometry.weak
    if column := columns.name_column(table) or (
        columns.area_name_column(table) if are_areas else None
    ):
        return column
    if column := columns.guess_name_column(table):
        note(f"took the names from {column}; --column name=NAME chooses another column.")
    else:
        note("found no column of names, so its places are unnamed; --column name=NAME names one.")
    return column
