"""Settings of sites and charts."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from cartobench.config.base import Section
from cartobench.credentials import Address
from cartobench.files import with_companions

Source = Literal["drawn", "tiles", "faa", "skyvector", "folder"]
Cue = Literal["terrain", "lines", "names"]
Zoom = Annotated[int, Field(ge=0, le=22)]

# Raise a source's number when the same settings would give other pixels.
VERSIONS = {"drawn": 1, "tiles": 1, "faa": 1, "skyvector": 1, "folder": 1}
STUDY_REGIONS = ("US-MA", "US-NY", "US-DE", "US-AZ", "US-HI")
FAA_TILES = (
    "https://tiles.arcgis.com/tiles/ssFJjBXIUyZDrSYZ/arcgis/rest/services/"
    "{}/MapServer/tile/{{z}}/{{y}}/{{x}}"
)


class Sites(Section):
    count: PositiveInt | None = 1185
    """Sites to sample; null takes all."""
    file: Path | None = None
    """Your own sites."""
    columns: dict[Literal["name", "lat", "lon", "point"], str] = {}
    """Its column for each role."""
    regions: tuple[str, ...] | None = None
    """States (US-MA) or countries (NG)."""
    bbox: tuple[float, float, float, float] | None = None
    """West, south, east, north."""
    types: tuple[str, ...] | None = None
    """Such as `heliport` or `small_airport`."""

    @property
    def input_files(self) -> list[Path]:
        return with_companions([self.file] if self.file else [])

    @model_validator(mode="after")
    def _check_bbox(self) -> Self:
        if self.bbox:
            west, south, east, north = self.bbox
            if not (-90 <= south < north <= 90 and abs(west) <= 180 and abs(east) <= 180):
                raise ValueError("bbox must be west, south, east, north, in degrees")
        return self


class Faa(Section):
    vfr: Address = FAA_TILES.format("VFR_Sectional")
    """Sectional tiles."""
    ifr: Address = FAA_TILES.format("IFR_AreaLow")
    """Low-altitude enroute tiles."""
    zoom: Zoom = 11
    """The level to read."""


class SkyVector(Section):
    url: Address = "https://skyvector.com/"
    """The map page."""
    vfr_chart: int = 301
    """Its World VFR."""
    ifr_chart: int = 302
    """Its World Lo."""
    vfr_zoom: int = 2
    """Smaller is closer."""
    ifr_zoom: int = 1
    """At the same scale."""
    delay_s: NonNegativeFloat = 3
    """The wait between pages, unless robots.txt asks more."""
    timeout_s: PositiveFloat = 45
    """The wait for one capture."""
    hide: tuple[str, ...] = ()
    """CSS selectors of further overlays."""
    chromium: str | None = None
    """The browser's path."""


class Charts(Section):
    source: Source = "drawn"
    """Where charts come from."""
    vfr: Address | None = None
    """For `tiles`: a tile template or rasters."""
    ifr: Address | None = None
    """The second map, likewise."""
    zoom: Zoom | None = None
    """The tile level to read; by default 11, or a folder's best."""
    scale: Annotated[float, Field(ge=4, le=20)] = 10.5
    """The footprint of tiles and rasters, as a web-mercator zoom."""
    folder: Path | None = None
    """Your own pairs."""
    licence: str | None = None
    """Your own charts' licence and credit."""
    without: tuple[Cue, ...] = ()
    """Cues to leave out."""
    faa: Faa = Faa()
    skyvector: SkyVector = SkyVector()
    connections: PositiveInt = 8
    """Tile requests in flight."""
    attempts: PositiveInt = 4
    """Tries per tile or page."""
    first_wait_s: NonNegativeFloat = 1
    """The first retry's wait; it doubles."""

    @model_validator(mode="after")
    def _check_source(self) -> Self:
        if self.source == "tiles" and not (self.vfr and self.ifr):
            raise ValueError("the source tiles needs both vfr and ifr")
        if self.source == "folder" and not self.folder:
            raise ValueError("the source folder needs folder")
        if self.without and self.source != "drawn":
            raise ValueError("only drawn charts can be made without a cue")
        if self.scale != 10.5 and self.source not in ("tiles", "faa"):
            raise ValueError("only the sources tiles and faa can change scale")
        return self

    @property
    def input_patterns(self) -> list[str]:
        """Paths and globs of the user's local files that charts are made from."""
        if self.source == "folder":
            return [str(self.folder)]
        chosen = self.faa if self.source == "faa" else self
        layers = [chosen.vfr, chosen.ifr] if self.source in ("tiles", "faa") else []
        local = [path for path in layers if path and "://" not in path]
        return [re.sub(r"\{[^{}]*\}", "*", str(Path(path).expanduser())) for path in local]

    def identity(self) -> dict[str, Any]:
        """The settings that decide the pixels and the footprint of a site's charts."""
        page = {"url", "vfr_chart", "ifr_chart", "vfr_zoom", "ifr_zoom", "hide"}
        by_source: dict[str, dict[str, Any]] = {
            "drawn": {"without": sorted(set(self.without))},
            "tiles": self.model_dump(include={"vfr", "ifr", "zoom", "scale"}),
            "faa": {**self.faa.model_dump(), "scale": self.scale},
            "skyvector": self.skyvector.model_dump(mode="json", include=page),
            "folder": {"folder": str(self.folder)},
        }
        return {"source": self.source, "version": VERSIONS[self.source], **by_source[self.source]}
