"""Fetching places from GRID3, OpenStreetMap and Overture.

Each layer is kept as a CSV file in the cache, so an interrupted download resumes at that layer.
"""

import hashlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

import pandas as pd
from tqdm import tqdm

from cartobench.config.places import Grid3, OpenStreetMap, Overture, Places, PlacesFile
from cartobench.credentials import filled
from cartobench.errors import UserError
from cartobench.files import cache_folder
from cartobench.http import Client, HttpError, is_url
from cartobench.places.locating import Note
from cartobench.places.sources import arcgis, overpass, overture
from cartobench.tables import write_table

#: Overpass blocks a client that comes back within 30 s, which is this many default first waits.
_OVERPASS_PATIENCE = 6
_LGA_COLUMNS = ("lganame", "lga_name", "lga_standard", "lga")


class _Layer(NamedTuple):
    name: str
    identity: object  # what its content depends on
    category: str | None
    fetch: Callable[[Client], pd.DataFrame]


def _cached(identity: object, settings: Places, name: str) -> Path:
    digest = hashlib.sha256(repr((identity, settings.download_version)).encode()).hexdigest()
    return cache_folder() / "places" / digest[:16] / name.replace("/", "-")


def local(location: str, settings: Places) -> Path:
    """A path as it is; a URL, downloaded once."""
    if not is_url(location):
        return Path(location)
    name = PurePosixPath(urlsplit(location).path).name or "download"
    path = _cached(location, settings, name if "." in name else f"{name}.geojson")
    if not path.exists():
        with Client() as client:
            client.download(filled(location), path)
    return path


def download_places(settings: Places, note: Note) -> list[PlacesFile]:
    files: list[PlacesFile] = []
    wait_s = settings.first_retry_s
    if grid3 := settings.grid3:
        empty = f"GRID3 has no place in the state {grid3.state!r}; check its spelling."
        layers = _fetched(_grid3_layers(grid3), Client(5, wait_s), settings, note, empty)
        # Counts by area would be wrong if other sources' places lay in no area.
        alone = settings.downloads == ["grid3"] and not settings.files
        files += map(_with_lga_as_area, layers) if alone else layers
    if osm := settings.openstreetmap:
        empty = f"OpenStreetMap has no such place in {osm.area!r}; check that ISO 3166-2 code."
        client = Client(3, wait_s * _OVERPASS_PATIENCE)
        files += _fetched(_osm_layers(osm), client, settings, note, empty)
    if release := settings.overture:
        empty = "Overture has no such place within the bounds: west, south, east, north."
        files += _fetched(_overture_layers(release), Client(5, wait_s), settings, note, empty)
    return files


def _grid3_layers(grid3: Grid3) -> Iterator[_Layer]:
    for category, service in grid3.layers.items():
        request = (arcgis.below(grid3.url, f"{service}/FeatureServer/0"), grid3.state)
        yield _Layer(f"grid3-{category}", request, category, partial(arcgis.fetch, *request))


def _osm_layers(osm: OpenStreetMap) -> Iterator[_Layer]:
    for category, tags in osm.tags.items():
        request = (osm.url, osm.area, tags)
        yield _Layer(f"osm-{category}", request, category, partial(overpass.fetch, *request))


def _overture_layers(release: Overture) -> Iterator[_Layer]:
    yield _Layer("overture", release.model_dump_json(), None, partial(overture.fetch, release))


def _fetched(
    layers: Iterator[_Layer], client: Client, settings: Places, note: Note, if_empty: str
) -> list[PlacesFile]:
    """One service's layers. One that fails does not stop the others, unless the service is down."""
    files, refusals, absent = [], [], []
    with client:
        for layer in tqdm(list(layers), "places", unit="layer", mininterval=2, delay=5):
            path = _cached(layer.identity, settings, f"{layer.name}.csv")
            try:
                if not path.exists():
                    write_table(layer.fetch(client), path)
                files.append(PlacesFile(path=path, category=layer.category))
            except arcgis.NoSuchLayerError as error:
                absent.append(error)
                note(f"Left out the category {layer.category}, which has no layer. {error}")
            except HttpError:
                raise
            except UserError as error:
                refusals.append(error)
    if refusals or (absent and not files):
        raise (refusals or absent)[0]
    if files and all(pd.read_csv(file.path, nrows=1).empty for file in files):
        for file in files:
            file.path.unlink()
        raise UserError(if_empty)
    return files


def _with_lga_as_area(file: PlacesFile) -> PlacesFile:
    header = pd.read_csv(file.path, nrows=0).columns
    found = [column for column in header if column.lower() in _LGA_COLUMNS]
    return file.model_copy(update={"columns": {"area": found[0]}}) if found else file
