"""Choosing sites: from the bundled list of airports, or from the user's table."""

import hashlib
import logging
import re
from pathlib import Path

import geopandas as gpd
import pandas as pd
import shapely

from cartobench.charts.mercator import MAX_LATITUDE, footprint
from cartobench.config.charts import STUDY_REGIONS, Sites
from cartobench.errors import UserError
from cartobench.places.coordinates import parse_angle
from cartobench.tables import read_table
from cartobench.text import fold, unmark

AIRPORTS = Path(__file__).parent / "data" / "airports.csv.xz"
DECIMAL = r"[-+]?\d*[.,]?\d+([eE][-+]\d+)?"  # no angle reaches 1,000, so a comma is a point
EDGES = ["west", "south", "east", "north"]
DESCRIPTION = ["ident", "name", "type", "region", "lat", "lon"]
# Headers, folded, in order of preference: ours, OurAirports', NASR's, then plain ones.
HEADERS = {
    "ident": ("ident", "arpt id", "identifier", "code", "icao", "id"),
    "name": ("name", "arpt name", "site", "airport"),
    "type": ("type", "site type code"),
    "region": ("region", "iso region", "state code", "state"),
    "lat": ("lat", "latitude deg", "lat decimal", "latitude"),
    "lon": ("lon", "longitude deg", "long decimal", "longitude", "lng", "long"),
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
        sites = read_sites(settings.file)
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
    return sites[DESCRIPTION].reset_index(drop=True)


def read_sites(path: Path) -> pd.DataFrame:
    """A table from OurAirports, from NASR, or with just names, latitudes and longitudes."""
    table = read_table(path)
    by_header = {fold(column.replace("_", " ")): column for column in table.columns}
    found = {
        role: next((by_header[header] for header in headers if header in by_header), None)
        for role, headers in HEADERS.items()
    }
    for role, wanted in (("lat", "latitude"), ("lon", "longitude")):
        if not found[role]:
            raise UserError(f"{path}: no {wanted} column among {', '.join(table.columns)}.")
    sites = pd.DataFrame(
        {role: table[column].str.strip() if column else "" for role, column in found.items()}
    )
    if found["type"] == by_header.get("site type code", ""):
        sites["type"] = sites.type.replace(NASR_TYPES)
        sites["region"] = ("US-" + sites.region).where(sites.region != "", "")
    sites.loc[~sites.status.str.upper().isin(["", "O"]), "type"] = "closed"
    labels = [ident or name for ident, name in zip(sites.ident, sites.name, strict=True)]
    for role in ("lat", "lon"):
        sites[role] = [
            _angle(text, role, f"{path}, site {row} {label}".strip())
            for row, (text, label) in enumerate(zip(sites[role], labels, strict=True), start=1)
        ]
    return _with_idents(sites.drop_duplicates(["ident", "name", "lat", "lon"]), path)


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


def _angle(text: str, role: str, where: str) -> float:
    name, limit = ("latitude", MAX_LATITUDE) if role == "lat" else ("longitude", 180)
    try:
        is_decimal = re.fullmatch(DECIMAL, text)
        degrees = float(text.replace(",", ".")) if is_decimal else parse_angle(text)
    except ValueError:
        raise UserError(f"{where}: {name} {text!r} is not an angle in degrees.") from None
    if not abs(degrees) <= limit:
        raise UserError(
            f"{where}: {name} {text} is outside -{limit:g}..{limit:g}. "
            "Check whether latitude and longitude are swapped."
        )
    return degrees


def _with_idents(sites: pd.DataFrame, path: Path) -> pd.DataFrame:
    """Name each site's files by its ident, else its name; namesakes also by their place."""
    given = sites.ident.map(file_stem)
    place = [f"{lat:.5f}_{lon:.5f}" for lat, lon in zip(sites.lat, sites.lon, strict=True)]
    idents = given.where(given != "", sites.name.map(file_stem))
    unclear = (given == "") & ((idents == "") | idents.str.casefold().duplicated(keep=False))
    idents = idents.mask(unclear, (idents + "_" + pd.Series(place, sites.index)).str.lstrip("_"))
    if (repeated := idents.str.casefold().duplicated()).any():
        raise UserError(f"{path}: two different sites have the ident {idents[repeated].iloc[0]}.")
    return sites.assign(ident=idents)[DESCRIPTION]
