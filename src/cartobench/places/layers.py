"""Opening a file of points or shapes as tables of text: one for each layer, or member of a zip."""

import json
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import pandas as pd
from pyproj import CRS

from cartobench.errors import UserError
from cartobench.places import columns
from cartobench.places.locating import Note, parse_crs
from cartobench.tables import EXCEL_SUFFIXES, read_table

SHAPE_SUFFIXES = (
    ".geojson", ".json", ".geojsonl", ".geojsons", ".jsonl", ".ndjson", ".topojson", ".gpkg",
    ".shp", ".fgb", ".kml", ".kmz", ".gpx", ".gml", ".mif", ".sqlite", ".gdb", ".osm", ".pbf",
)  # fmt: skip
MAX_UNZIPPED_BYTES = 2 * 10**9

_TABLE_SUFFIXES = (".csv", ".tsv", *EXCEL_SUFFIXES)
_HSTORE = re.compile(r'"([^"]+)"=>"((?:[^"\\]|\\.)*)"')


class Layer(NamedTuple):
    name: str
    table: pd.DataFrame
    shapes: Any  # a GeoSeries, or None for a plain table
    crs: CRS | None


def read_layers(path: Path, note: Note, usual: Sequence[str] = ()) -> list[Layer]:
    """A file with one layer lends it its stem. `usual` column names tell a header from a title."""
    suffix = path.suffix.lower()
    if not path.exists():
        raise UserError(f"{path}: no such file.")
    if suffix in (".zip", ".kmz"):
        layers = _zipped(path, note, usual)
    elif suffix in SHAPE_SUFFIXES:
        layers = list(_with_shapes(path, note))
    else:
        table = read_table(path, optional=usual)
        layers = [Layer(path.stem, table, None, _stated_crs(path, table))]
    layers = [layer for layer in layers if len(layer.table)] or layers[:1]
    if not layers:
        raise UserError(f"{path} holds no layer with geometry.")
    return layers if len(layers) > 1 else [layers[0]._replace(name=path.stem)]


def _zipped(path: Path, note: Note, usual: Sequence[str]) -> list[Layer]:
    with TemporaryDirectory() as scratch:
        try:
            with ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
                    raise UserError(f"{path} holds over 2 GB. Unzip it, and name its files.")
                archive.extractall(scratch)
        except (BadZipFile, RuntimeError) as error:
            raise UserError(f"{path} cannot be unzipped: {error}.") from error
        members = sorted(Path(scratch).rglob("[!.]*"))
        shapes, tables = (
            [member for member in members if member.suffix.lower() in suffixes]
            for suffixes in (SHAPE_SUFFIXES, _TABLE_SUFFIXES)
        )
        if len(shapes + tables) > 1:  # such as metadata.json
            shapes = [m for m in shapes if m.suffix != ".json" or b'"type"' in m.read_bytes()]
        if not shapes and not tables:
            raise UserError(f"{path} holds no table, and no file of shapes.")
        if shapes and tables:
            note(f"{path}: read its shapes, and not {', '.join(t.name for t in tables)[:200]}.")

        def named(text: object) -> str:
            return str(text).replace(scratch, str(path))

        try:
            return [
                layer
                for member in shapes or tables
                for layer in read_layers(member, lambda text: note(named(text)), usual)
            ]
        except UserError as error:
            raise UserError(named(error)) from error


def _with_shapes(path: Path, note: Note) -> Iterator[Layer]:
    import geopandas  # only files of shapes pay for it
    from pyogrio.errors import DataLayerError, DataSourceError

    # A Shapefile states its encoding in a .cpg. GDAL takes one that has none for Latin-1.
    stated = path.suffix.lower() != ".shp" or any(
        path.with_suffix(suffix).exists() for suffix in (".cpg", ".CPG")
    )
    try:
        with warnings.catch_warnings(action="ignore"):  # GDAL's remarks on ids and field types
            names = geopandas.list_layers(path).dropna()["name"].tolist()
            try:
                options = {} if stated else {"encoding": "UTF-8"}
                frames = [geopandas.read_file(path, layer=name, **options) for name in names]
            except UnicodeDecodeError:
                frames = [geopandas.read_file(path, layer=name) for name in names]
                note(
                    f"{path}: has no .cpg and is not UTF-8, so it was read in its own code page, or"
                    " as Latin-1. If letters are wrong, name the encoding in a .cpg file."
                )
    except (DataSourceError, DataLayerError, ValueError) as error:
        cause = str(error).split("; It might help")[0].replace(f"'{path}' ", "it is ")
        if "json" in path.suffix.lower() and "not recognized" in cause:
            cause = "it is not GeoJSON. Export it as that, or as CSV."
        raise UserError(f"{path} cannot be read as a file of shapes: {cause}") from error
    for name, frame in zip(names, frames, strict=True):
        table = _with_tags(pd.DataFrame(frame.drop(columns=frame.geometry.name)))
        yield Layer(name, table.map(_as_text).astype(str), frame.geometry, frame.crs)


def _with_tags(table: pd.DataFrame) -> pd.DataFrame:
    """OpenStreetMap exports may pack tags in one column; the useful ones become columns."""
    for packed in table.columns.intersection(["tags", "other_tags"]):
        tags = [
            cell if isinstance(cell, dict) else dict(_HSTORE.findall(str(cell)))
            for cell in table[packed]
        ]
        present = {key for row in tags for key in row} - set(table.columns)
        useful = sorted(
            present & {"name", *columns.OSM_KEYS, *columns.alias_columns(list(present))}
        )
        table = table.assign(**{key: [row.get(key) for row in tags] for key in useful})
    return table


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return str(value.get("primary") or json.dumps(value, default=str))
    if pd.api.types.is_list_like(value):
        return "|".join(map(str, value))
    return "" if pd.isna(value) else str(value).strip()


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
