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
    """A file or glob."""
    category: str | None = None
    """One for all its rows."""
    columns: dict[Role, str] = {}
    """Its column for each role."""
    crs: str | None = None
    """Its coordinate system, such as EPSG:32631."""


class Grid3(Section):
    url: Address = "https://services3.arcgis.com/BU6Aadhn6tbBEdyk/arcgis/rest/services"
    """The ArcGIS folder."""
    state: str | None = "Lagos"
    """Null fetches all Nigeria."""
    layers: dict[str, str] = _GRID3_LAYERS
    """Each category's service."""


class OpenStreetMap(Section):
    url: Address = "https://overpass-api.de/api/interpreter"
    """An Overpass server."""
    area: str = "NG-LA"
    """An ISO 3166-2 code."""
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
    """Each category's required tags, as `key` or `key=value`."""


class Overture(Section):
    catalog_url: Address = "https://stac.overturemaps.org/catalog.json"
    """Names the latest release."""
    release: str | None = None
    """An earlier one; each is deleted after 60 days."""
    url: Address = "s3://overturemaps-us-west-2/release"
    """The releases, on S3 or disk."""
    s3_region: str = "us-west-2"
    """The bucket's region."""
    s3_endpoint: Address | None = None
    """Replaces Amazon's."""
    bounds: tuple[float, float, float, float] = (2.69, 6.37, 4.37, 6.71)
    """West, south, east, north."""
    min_confidence: NonNegativeFloat = 0.5
    """Less certain places are left out."""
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
    """Each category's taxonomy terms; the first fit wins."""


class Places(Section):
    label: str | None = None
    """The data's name in results."""
    files: list[PlacesFile] = []
    """Paths, or the settings below."""
    grid3: Grid3 | None = None
    openstreetmap: OpenStreetMap | None = None
    overture: Overture | None = None
    download_version: int = 1
    """Raise it to download again."""
    first_retry_s: NonNegativeFloat = 5
    """The first retry's wait; it doubles. Overpass gets six times as long."""
    region: Address | None = None
    """A file or URL of polygons to stay within."""
    region_name: str | None = None
    """The one polygon to use."""
    areas: Address | None = None
    """A file or URL of named polygons."""
    areas_column: str | None = None
    """Their column of names."""
    merge_within_m: NonNegativeFloat = 50
    """The distance within which duplicates merge."""
    database_url: Address | None = None
    """PostgreSQL, in place of SQLite."""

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
