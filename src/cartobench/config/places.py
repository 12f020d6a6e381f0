"""Where the places come from, and which database holds them."""

from pathlib import Path
from typing import Literal, Self

from pydantic import NonNegativeFloat, field_validator, model_validator

from cartobench.config.base import Section
from cartobench.credentials import Address
from cartobench.files import with_companions

Role = Literal["name", "category", "lat", "lon", "point", "aliases", "area", "well_known"]

_GRID3_LAYERS = {
    "churches": "Churches_in_Nigeria",
    "substations": "Energy_and_electricity_substations_in_Nigeria",
    "factories": "Factories_and_industrial_sites_in_Nigeria",
    "farms": "Farms_in_Nigeria",
    "filling_stations": "Map",
    "fire_stations": "GRID3_NGA_Fire_Stations",
    "government_buildings": "GRID3_NGA_Government_Buildings",
    "health_facilities": "GRID3_NGA_health_facilities_v2_0",
    "markets": "Markets_in_Nigeria",
    "mosques": "Mosques_in_Nigeria",
    "police_stations": "GRID3_NGA_Police_Stations",
    "schools": "Schools_in_Nigeria",
    "settlements": "Settlements_in_Nigeria",
}


class PlacesFile(Section):
    path: Path
    """A CSV, Excel, GeoJSON, GeoPackage, Shapefile, KML or GPX file of places, or a zip."""
    category: str | None = None
    """One category for all its rows, in place of its category column or its stem."""
    columns: dict[Role, str] = {}
    """The column for each role, where the usual names do not find it."""
    crs: str | None = None
    """The coordinate system of a file that does not state one, such as EPSG:32631."""


class Grid3(Section):
    url: Address = "https://services3.arcgis.com/BU6Aadhn6tbBEdyk/arcgis/rest/services"
    """The ArcGIS folder that holds the layers."""
    state: str | None = "Lagos"
    """The Nigerian state to fetch; null fetches all."""
    layers: dict[str, str] = _GRID3_LAYERS
    """The service that supplies each category."""


class OpenStreetMap(Section):
    url: Address = "https://overpass-api.de/api/interpreter"
    """An Overpass server."""
    area: str = "NG-LA"
    """The ISO 3166-2 code of the region."""
    tags: dict[str, list[str]] = {
        "hotel": ["tourism=hotel"],
        "restaurant": ["amenity=restaurant"],
        "shop": ["shop"],
        "school": ["amenity=school"],
        "park": ["leisure=park"],
        "church": ["amenity=place_of_worship", "religion=christian"],
        "mosque": ["amenity=place_of_worship", "religion=muslim"],
        "bank": ["amenity=bank"],
        "hospital": ["amenity=hospital"],
        "market": ["amenity=marketplace"],
    }
    """The tags, `key` or `key=value`, that a place of each category must all have."""


class Overture(Section):
    catalog_url: Address = "https://stac.overturemaps.org/catalog.json"
    """The catalogue that names the latest release."""
    release: str | None = None
    """A release to read in place of the latest. Overture deletes each after 60 days."""
    url: Address = "s3://overturemaps-us-west-2/release"
    """The folder of releases, on S3 or on disk."""
    s3_region: str = "us-west-2"
    """The bucket's region."""
    s3_endpoint: Address | None = None
    """An S3 server other than Amazon's."""
    bounds: tuple[float, float, float, float] = (2.69, 6.37, 4.37, 6.71)
    """West, south, east and north, in degrees."""
    min_confidence: NonNegativeFloat = 0.5
    """Places that Overture is less sure of are left out, as are those closed for good."""
    categories: dict[str, list[str]] = {
        "hotel": ["hotel"],
        "restaurant": ["restaurant"],
        "school": ["school"],
        "park": ["park"],
        "church": ["christian_place_of_worship", "church_cathedral"],
        "mosque": ["muslim_place_of_worship", "mosque"],
        "bank": ["bank", "bank_or_credit_union"],
        "hospital": ["hospital"],
        "market": ["market", "farmers_market"],
        "shop": ["shopping"],
    }
    """The taxonomy terms, at any level, of each category. The first that fits is taken."""


class Places(Section):
    label: str | None = None
    """What results call this data; by default, a list of its sources."""
    files: list[PlacesFile] = []
    """Files of places, each a path or a group of settings. With no files and no download, the
    bundled extract of OpenStreetMap for Lagos is used."""
    grid3: Grid3 | None = None
    """Download GRID3's layers; `{}` takes the defaults."""
    openstreetmap: OpenStreetMap | None = None
    """Download from OpenStreetMap; `{}` takes the defaults."""
    overture: Overture | None = None
    """Download from Overture Places; `{}` takes the defaults."""
    download_version: int = 1
    """Downloads are kept. Raise this to fetch them again."""
    first_retry_s: NonNegativeFloat = 5
    """The wait before a failed request is repeated; it doubles each time. Overpass gets six
    times as long, since it blocks a client that returns within 30 s."""
    region: Address | None = None
    """A file or URL of polygons. Places and areas outside them are left out."""
    region_name: str | None = None
    """The one polygon of `region` to use, by name."""
    areas: Address | None = None
    """A file or URL of named polygons, such as local government areas."""
    areas_column: str | None = None
    """The column of `areas` that holds the names, where the usual names do not find it."""
    merge_within_m: NonNegativeFloat = 50
    """Places of one name and kind that lie this close are merged."""
    database_url: Address | None = None
    """A PostgreSQL URL; by default the embedded SQLite file is used. A password belongs in
    PGPASSWORD or ~/.pgpass, or in a variable that the URL names as ${NAME}."""

    @field_validator("files", mode="before")
    @classmethod
    def _paths_as_files(cls, files: object) -> object:
        if not isinstance(files, list | tuple):
            return files
        for file in files:
            if "://" in str(file.get("path") if isinstance(file, dict) else file):
                raise ValueError("must be local files; download the file first")
        return [{"path": file} if isinstance(file, str | Path) else file for file in files]

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith(("postgresql://", "postgres://")):
            raise ValueError("must start with postgresql://")
        return url

    @model_validator(mode="after")
    def _names_have_their_files(self) -> Self:
        if self.region_name and not self.region:
            raise ValueError("region_name needs region")
        return self

    @property
    def downloads(self) -> list[str]:
        return [name for name in ("grid3", "openstreetmap", "overture") if getattr(self, name)]

    @property
    def name(self) -> str:
        """The `source` of every record made from these places."""
        sources = [*self.downloads, *(["files"] if self.files else [])]
        return self.label or "+".join(sources) or "osm-lagos"

    @property
    def input_files(self) -> list[Path]:
        """The local files that the database is made from, with each Shapefile's companions."""
        outlines = [Path(at) for at in (self.region, self.areas) if at and "://" not in at]
        return with_companions([*(file.path for file in self.files), *outlines])
