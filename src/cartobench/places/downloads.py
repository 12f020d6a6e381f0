"""Fetching places from GRID3, OpenStreetMap and Overture.

Each layer is kept as a CSV file in the cache, so an interrupted download resumes at that layer.
"""

import hashlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import pandas as pd
from tqdm import tqdm

from cartobench.config.places import Places, PlacesFile
from cartobench.files import cache_folder
from cartobench.http import Client, is_url
from cartobench.places.sources import arcgis, overpass, overture
from cartobench.tables import write_table

#: A file's name, what its content depends on, its one category if it has one, and its fetcher.
_Layer = tuple[str, object, str | None, Callable[[Client], pd.DataFrame]]


def _cached(identity: object, settings: Places, name: str) -> Path:
    digest = hashlib.sha256(repr((identity, settings.download_version)).encode()).hexdigest()
    return cache_folder() / "places" / digest[:16] / name.replace("/", "-")


def local(location: str, settings: Places) -> Path:
    """A path as it is; a URL, downloaded once."""
    if not is_url(location):
        return Path(location)
    path = _cached(location, settings, PurePosixPath(urlsplit(location).path).name or "download")
    if not path.exists():
        with Client() as client:
            client.download(location, path)
    return path


def _layers(settings: Places) -> Iterator[_Layer]:
    if grid3 := settings.grid3:
        for category, service in grid3.layers.items():
            url = f"{grid3.url.rstrip('/')}/{service}/FeatureServer/0"
            yield (
                f"grid3-{category}",
                (url, grid3.state),
                category,
                partial(arcgis.fetch, url, grid3.state),
            )
    if osm := settings.openstreetmap:
        for category, tags in osm.tags.items():
            request = (osm.url, osm.area, tags)
            yield f"osm-{category}", request, category, partial(overpass.fetch, *request)
    if release := settings.overture:
        yield "overture", release.model_dump_json(), None, partial(overture.fetch, release)


def download_places(settings: Places) -> list[PlacesFile]:
    files: list[PlacesFile] = []
    if not settings.downloads:
        return files
    with Client(first_wait_s=settings.first_retry_s) as client:
        for name, identity, category, fetch in tqdm(
            list(_layers(settings)), "places", unit="layer", mininterval=2, delay=5
        ):
            path = _cached(identity, settings, f"{name}.csv")
            if not path.exists():
                write_table(fetch(client), path)
            files.append(PlacesFile(path=path, category=category))
    return files
