"""From files and downloads to a store."""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from cartobench.config.places import Places, PlacesFile
from cartobench.credentials import filled
from cartobench.errors import UserError
from cartobench.files import write_text
from cartobench.places import downloads
from cartobench.places.areas import area_of, inside_region, read_areas, read_region
from cartobench.places.locating import Note
from cartobench.places.merging import merge_duplicates
from cartobench.places.reading import COLUMNS, read_places
from cartobench.places.schema import STRIPS_PER_DEGREE, TABLES
from cartobench.places.sqlite import SqliteStore, write_sqlite
from cartobench.places.store import PlacesStore
from cartobench.tables import write_table
from cartobench.text import fold, name_key

BUNDLED_PLACES = Path(__file__).parent / "data" / "osm-lagos.csv"


def to_stderr(text: str) -> None:
    print(text, file=sys.stderr)


def gather(settings: Places, note: Note = to_stderr) -> tuple[pd.DataFrame, pd.DataFrame | None]:
    """The clean, merged places, and the polygons of the areas if there are any."""
    files = [*settings.files, *downloads.download_places(settings, note)]
    files = files or [PlacesFile(path=BUNDLED_PLACES)]
    region = None
    if settings.region:
        region = read_region(downloads.local(settings.region, settings), settings.region_name, note)
    parts = []
    for file in files:
        part = read_places(file, note)
        if len(part):
            parts.append(inside_region(part, region, str(file.path), note) if region else part)
    if not sum(map(len, parts)):
        paths = ", ".join(str(file.path) for file in files)
        raise UserError(f"No places{' of the region' if region else ''} in {paths}.")
    places = merge_duplicates(pd.concat(parts), settings.merge_within_m)
    if not settings.areas:  # Eti Osa and Eti-Osa are one area
        spellings = places["area"].map({name: name_key(name) for name in places["area"].unique()})
        return places.assign(area=places["area"].groupby(spellings).transform("first")), None
    areas = read_areas(
        downloads.local(settings.areas, settings), settings.areas_column, region, note
    )
    places = places.assign(area=area_of(places, areas))
    if (places["area"] == "").all():
        raise UserError(f"No place lies in any area of {settings.areas}.")
    return places, areas


def _area_table(places: pd.DataFrame, polygons: pd.DataFrame | None) -> pd.DataFrame:
    if polygons is None:
        areas = places[places["area"] != ""].groupby("area")[["lat", "lon"]].median()
        areas = areas.reset_index(names="name").assign(boundary="")
    else:
        shapes = polygons["shape"].to_numpy()
        lon, lat = shapely.get_coordinates(shapely.point_on_surface(shapes)).round(7).T
        areas = polygons.assign(
            lat=lat, lon=lon, boundary=shapely.to_wkt(shapes, rounding_precision=7)
        )
    return areas.assign(id=range(1, len(areas) + 1), key=[fold(name) for name in areas["name"]])


def _as_tables(places: pd.DataFrame, polygons: pd.DataFrame | None) -> dict[str, pd.DataFrame]:
    defaults: dict[str, str | int] = {"aliases": "", "area": "", "source": "", "well_known": 0}
    names = places["name"].tolist()
    places = places.assign(
        **{column: value for column, value in defaults.items() if column not in places},
        id=range(1, len(places) + 1),
        key=[fold(name) for name in names],
        strip=np.floor(places["lat"].to_numpy(float) * STRIPS_PER_DEGREE).astype(int),
    ).astype({"well_known": int})
    keys = [
        (key, place_id)
        for place_id, (name, aliases) in enumerate(
            zip(names, places["aliases"].tolist(), strict=True), 1
        )
        for key in dict.fromkeys(name_key(each) for each in (name, *aliases.split("|")) if each)
        if key
    ]
    return {
        "places": places,
        "names": pd.DataFrame(keys, columns=list(TABLES["names"])),
        "areas": _area_table(places, polygons),
    }


def build_database(settings: Places, out: Path) -> None:
    """Write places.csv, places.sqlite and notes.txt in `out`, and load PostgreSQL if it is set."""
    notes: list[str] = []
    places, areas = gather(settings, notes.append)
    for note in notes:
        to_stderr(note)
    write_sqlite(_as_tables(places, areas), out / "places.sqlite")
    write_table(places[COLUMNS], out / "places.csv")
    write_text(out / "notes.txt", "".join(f"{note}\n" for note in notes))
    open_store(settings, out).close()


def open_store(settings: Places, folder: Path) -> PlacesStore:
    """The store that `build_database` left in `folder`."""
    if settings.database_url is None:
        return SqliteStore.open(folder / "places.sqlite")
    from cartobench.places.postgres import PostgresStore

    return PostgresStore.mirroring(folder / "places.sqlite", filled(settings.database_url))


def store_from_files(places: Sequence[Path], areas: Path | None = None) -> PlacesStore:
    """A store in memory. With no files it holds the bundled places."""
    files = [PlacesFile(path=path) for path in places]
    return store_from_frame(*gather(Places(files=files, areas=str(areas) if areas else None)))


def store_from_frame(places: pd.DataFrame, areas: pd.DataFrame | None = None) -> PlacesStore:
    """A store in memory of clean rows: name, category, lat, lon and any other column of places."""
    return SqliteStore.in_memory(_as_tables(places, areas))
