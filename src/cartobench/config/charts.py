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
    """How many sites to sample; null takes them all. Raising it keeps the earlier sites."""
    file: Path | None = None
    """Your own sites: an OurAirports or NASR table, or any file of points, as for places."""
    columns: dict[Literal["name", "lat", "lon", "point"], str] = {}
    """The column of `file` for each role, where the usual names do not find it."""
    regions: tuple[str, ...] | None = None
    """States (US-MA) or countries (NG). With no file and no bbox: the study's five states."""
    bbox: tuple[float, float, float, float] | None = None
    """Keeps the sites within west, south, east, north, in degrees."""
    types: tuple[str, ...] | None = None
    """Keeps these kinds of site, such as heliport or small_airport; null keeps all."""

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
    """The FAA's sectional tiles."""
    ifr: Address = FAA_TILES.format("IFR_AreaLow")
    """The FAA's low-altitude enroute tiles."""
    zoom: Zoom = 11
    """The level to read."""


class SkyVector(Section):
    url: Address = "https://skyvector.com/"
    """The public map page. Check the site's terms before you use it."""
    vfr_chart: int = 301
    """The page's `chart` parameter for World VFR."""
    ifr_chart: int = 302
    """The page's `chart` parameter for World Lo."""
    vfr_zoom: int = 2
    """The page's `zoom` parameter for World VFR; smaller is closer."""
    ifr_zoom: int = 1
    """The page's `zoom` parameter for World Lo, at the same scale as `vfr_zoom`."""
    delay_s: NonNegativeFloat = 3
    """The least time between page loads. A longer Crawl-delay in robots.txt overrides it."""
    timeout_s: PositiveFloat = 45
    """How long one capture may take to finish drawing."""
    hide: tuple[str, ...] = ()
    """CSS selectors of more things to hide, for an overlay that is not found unaided."""
    chromium: str | None = None
    """The browser's path, where it is not on PATH."""


class Charts(Section):
    source: Source = "drawn"
    """Where charts come from. Only `drawn` needs neither a service nor files of yours."""
    vfr: Address | None = None
    """For `tiles`: a path or URL with {z}, {x} and {y} ({-y} for TMS), or GeoTIFF files (a path
    or a glob). ${NAME} in a URL stands for a secret in the environment."""
    ifr: Address | None = None
    """For `tiles`: the second map, in the same forms."""
    zoom: Zoom | None = None
    """For `tiles`: the level to read. Null takes the best in a folder, or 11 at a URL."""
    scale: Annotated[float, Field(ge=4, le=20)] = 10.5
    """A chart's footprint, as a web-mercator zoom; 10.5 is 48 km across at Boston."""
    folder: Path | None = None
    """For `folder`: holds vfr/NAME.png and ifr/NAME.png, and a sites.csv if places are known."""
    licence: str | None = None
    """For `tiles` and `folder`: the charts' licence and credit. Without it they are not copied into
    the report, MLflow or an export."""
    without: tuple[Cue, ...] = ()
    """For `drawn`: cues to leave out, any of terrain, lines and names."""
    faa: Faa = Faa()
    """For `faa`: the tile services."""
    skyvector: SkyVector = SkyVector()
    """For `skyvector`: the page, and how to drive it."""
    connections: PositiveInt = 8
    """The most tile requests in flight."""
    attempts: PositiveInt = 4
    """How often a tile or page is tried before its site fails."""
    first_wait_s: NonNegativeFloat = 1
    """The wait before the second try; it doubles after each."""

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
