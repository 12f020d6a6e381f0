"""Overture Maps' places, read from its GeoParquet files."""

from typing import Any

import pandas as pd
import shapely

from cartobench.config.places import Overture
from cartobench.credentials import concealed, filled
from cartobench.errors import UserError
from cartobench.http import Client, public_url
from cartobench.places.sources.replies import json_object


def _release(settings: Overture, client: Client) -> str:
    release = settings.release or json_object(client.get(filled(settings.catalog_url))).get(
        "latest"
    )
    if not release:
        raise UserError(f"{public_url(settings.catalog_url)} names no latest release; set release.")
    return str(release)


def _read(settings: Overture, release: str) -> Any:
    """Only the row groups whose boxes meet the bounds are fetched."""
    import pyarrow
    from pyarrow import dataset, fs

    west, south, east, north = settings.bounds
    x, y = dataset.field("bbox", "xmin"), dataset.field("bbox", "ymin")
    wanted = (x >= west) & (x <= east) & (y >= south) & (y <= north)
    confidence, status = dataset.field("confidence"), dataset.field("operating_status")
    wanted &= confidence.is_null() | (confidence >= settings.min_confidence)
    try:
        if settings.url.startswith("s3://"):
            folder = settings.url.removeprefix("s3://")
            files = fs.S3FileSystem(
                anonymous=True,
                region=settings.s3_region,
                endpoint_override=settings.s3_endpoint and filled(settings.s3_endpoint),
            )
        else:
            folder, files = settings.url, fs.LocalFileSystem()
        path = f"{folder.rstrip('/')}/{release}/theme=places/type=place"
        parts = dataset.dataset(path, filesystem=files, format="parquet")
        if "operating_status" in parts.schema.names:
            wanted &= status.is_null() | ~status.isin(["permanently_closed", "closed"])
        return parts.to_table(["id", "names", "basic_category", "taxonomy", "geometry"], wanted)
    except FileNotFoundError as error:
        raise UserError(
            f"{settings.url} has no release {release}; each is deleted after 60 days."
        ) from error
    except (OSError, pyarrow.ArrowException) as error:
        raise UserError(f"{settings.url}: {concealed(str(error).splitlines()[0])}") from error


def fetch(settings: Overture, client: Client) -> pd.DataFrame:
    release = _release(settings, client)
    rows = []
    for place in _read(settings, release).sort_by("id").to_pylist():
        taxonomy = place["taxonomy"] or {}
        terms = {
            place["basic_category"],
            taxonomy.get("primary"),
            *(taxonomy.get("hierarchy") or ()),
        }
        fitting = (
            name for name, wanted in settings.categories.items() if terms.intersection(wanted)
        )
        if category := next(fitting, None):
            point = shapely.from_wkb(place["geometry"])
            name = (place["names"] or {}).get("primary")
            rows.append((place["id"], name, category, point.y, point.x, release))
    return pd.DataFrame(rows, columns=["id", "name", "category", "lat", "lon", "release"])
