"""Choosing sites: from the bundled list of airports, or from the user's table."""

import hashlib
import logging
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import geopandas as gpd
import pandas as pd
import shapely

from cartobench.charts.mercator import footprint
from cartobench.config.charts import STUDY_REGIONS, Sites
from cartobench.config.places import PlacesFile
from cartobench.errors import UserError
from cartobench.places.columns import name_column
from cartobench.places.points import Points, read_points
from cartobench.text import fold, unmark

AIRPORTS = Path(__file__).parent / "data" / "airports.csv.xz"
EDGES = ["west", "south", "east", "north"]
DESCRIPTION = ["ident", "name", "type", "region", "lat", "lon"]
# Headers, folded, in order of preference: ours, OurAirports', NASR's, then plain ones.
HEADERS = {
    "ident": ("ident", "arpt id", "identifier", "code", "icao", "id"),
    "name": ("name", "arpt name", "site", "airport"),
    "type": ("type", "site type code"),
    "region": ("region", "iso region", "state code", "state"),
    "status": ("arpt status",),
}
NASR_TYPES = {
    "A": "airport",
    "B": "balloonport",
    "C": "seaplane_base",
    "G": "gliderport",
    "H": "heliport",
    "U": "ultralight",
}

log = logging.getLogger(__name__)


def candidate_sites(settings: Sites) -> pd.DataFrame:
    """Every open site that the settings allow, in its table's order."""
    regions = settings.regions
    if settings.file:
        sites = read_sites(settings.file, settings.columns)
    else:
        sites = pd.read_csv(
            AIRPORTS, usecols=DESCRIPTION, dtype={"ident": str}, keep_default_na=False
        )
        sites["ident"] = sites.ident.map(file_stem)
        sites = sites[~sites.ident.str.casefold().duplicated()]
        regions = regions or (None if settings.bbox else STUDY_REGIONS)
    if regions:
        sites = sites[_in_regions(sites, regions)]
    if settings.bbox:
        sites = sites[_points(sites).intersects(_box(*settings.bbox))]
    if settings.types:
        sites = _of_types(sites, settings.types)
    elif (closed := sites.type.str.lower() == "closed").any():
        log.warning(
            "Left out %d closed sites, such as %s.", closed.sum(), sites.ident[closed].min()
        )
        sites = sites[~closed]
    if sites.empty:
        raise UserError(f"{settings.file or 'The list of airports'} has no open site that fits.")
    if (repeated := sites.ident[sites.ident.str.casefold().duplicated()]).size:
        raise UserError(f"{settings.file}: two different sites have the ident {repeated.iloc[0]}.")
    return sites[DESCRIPTION].reset_index(drop=True)


def read_sites(path: Path, columns: Mapping[Any, str] | None = None) -> pd.DataFrame:
    """A table from OurAirports or NASR, or any file of points that could serve as places."""
    notes: list[str] = []  # held back, so that a failure is one line
    file = PlacesFile(path=path, columns=dict(columns or {}))
    usual = [header for headers in HEADERS.values() for header in headers]
    layers = [_described(each) for each in read_points(file, notes.append, usual, anywhere=True)]
    if not layers:
        raise UserError(f"{path} has no rows.")
    for note in notes:
        log.warning(note)
    sites = pd.concat(layers, ignore_index=True)
    return _with_idents(sites.drop_duplicates(["ident", "name", "lat", "lon"]))


def _described(points: Points) -> pd.DataFrame:
    table = points.table
    by_header = {fold(column): column for column in reversed(table.columns)}
    found = {
        role: next((by_header[header] for header in headers if header in by_header), None)
        for role, headers in HEADERS.items()
    }
    found["name"] = points.chosen.get("name") or found["name"] or name_column(table)
    sites = pd.DataFrame(
        {role: table[column] if column else "" for role, column in found.items()}, table.index
    )
    if found["type"] == by_header.get("site type code", ""):
        sites["type"] = sites.type.replace(NASR_TYPES)
        sites["region"] = ("US-" + sites.region).where(sites.region != "", "")
    sites.loc[~sites.status.str.upper().isin(["", "O"]), "type"] = "closed"
    return sites.assign(lat=points.lat, lon=points.lon)[points.usable]


def file_stem(text: str) -> str:
    """A name that is safe as a file's on any system."""
    return re.sub(r"[^\w.-]+", "_", unmark(text)).strip("._")[:60]


def shuffled(sites: pd.DataFrame, seed: int) -> pd.DataFrame:
    """A seeded order, in which two sites keep their turn whatever other sites there are."""
    turns = sites.ident.map(lambda ident: hashlib.sha256(f"{seed}/{ident}".encode()).hexdigest())
    return sites.reindex(turns.sort_values().index)


def with_footprints(sites: pd.DataFrame, scale: float) -> pd.DataFrame:
    edges = footprint(sites.lat.to_numpy(float), sites.lon.to_numpy(float), scale)
    return sites.assign(**{name: edge.round(6) for name, edge in zip(EDGES, edges, strict=True)})


def neighbours_together(sites: pd.DataFrame) -> pd.DataFrame:
    """Along a Hilbert curve, so that a small cache of tiles serves any number of sites."""
    if sites.empty or sites.lat.isna().any():
        return sites
    along = _points(sites).hilbert_distance(total_bounds=(-180, -90, 180, 90))
    return sites.reindex(along.sort_values(kind="stable").index)


def _points(sites: pd.DataFrame) -> gpd.GeoSeries:
    return gpd.GeoSeries.from_xy(sites.lon, sites.lat, index=sites.index, crs=4326)


def _box(west: float, south: float, east: float, north: float) -> shapely.Geometry:
    if west <= east:
        return shapely.box(west, south, east, north)
    return shapely.box(west, south, 180, north) | shapely.box(-180, south, east, north)


def _in_regions(sites: pd.DataFrame, regions: tuple[str, ...]) -> pd.Series:
    known = sites.region.str.upper()
    chosen = pd.Series(False, index=sites.index)
    for region in regions:
        inside = (known + "-").str.startswith(region.strip().upper() + "-")
        if not inside.any():
            raise UserError(
                f"No site lies in the region {region!r}. Write a state as US-NY, a country as NG."
            )
        chosen |= inside
    return chosen


def _of_types(sites: pd.DataFrame, types: tuple[str, ...]) -> pd.DataFrame:
    known, wanted = sites.type.str.lower(), {kind.lower() for kind in types}
    if unknown := wanted - set(known):
        there = ", ".join(sorted(set(known)))
        raise UserError(f"No site has the type {min(unknown)!r}. The types there are: {there}.")
    return sites[known.isin(wanted)]


def _with_idents(sites: pd.DataFrame) -> pd.DataFrame:
    """Name each site's files by its ident, else its name; namesakes also by their place."""
    given = sites.ident.map(file_stem)
    place = [f"{lat:.5f}_{lon:.5f}" for lat, lon in zip(sites.lat, sites.lon, strict=True)]
    idents = given.where(given != "", sites.name.map(file_stem))
    unclear = (given == "") & ((idents == "") | idents.str.casefold().duplicated(keep=False))
    idents = idents.mask(unclear, (idents + "_" + pd.Series(place, sites.index)).str.lstrip("_"))
    return sites.assign(ident=idents)[DESCRIPTION]
