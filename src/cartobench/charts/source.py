"""What every source of charts provides."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from PIL import Image

Style = Literal["vfr", "ifr"]
STYLES: tuple[Style, Style] = ("vfr", "ifr")


class Site(NamedTuple):
    """A row of sites.csv. The numbers are NaN for a pair with no known place."""

    ident: str
    name: str
    type: str
    region: str
    lat: float
    lon: float
    west: float
    south: float
    east: float
    north: float


class ChartError(Exception):
    """This site has no usable chart. Other sites may."""


class ServiceError(ChartError):
    """The service failed for this site; many of these in a row mean that it is down."""


class ChartSource(ABC):
    """Makes charts, for several threads at once. A `UserError` stops the whole run."""

    threads = 1
    """How many sites it takes at once to keep the source busy, however few the cores."""

    @abstractmethod
    def chart(self, site: Site, style: Style) -> Image.Image:
        """The site's RGB chart, 600 pixels square, or a `ChartError`."""

    def stamp(self, site: Site, style: Style) -> str:
        """Text that changes when the user's files behind this chart do."""
        return ""

    def interrupt(self) -> None:  # noqa: B027
        """The run is ending early: give up on charts that are waiting their turn."""

    def close(self) -> None:  # noqa: B027
        """Release connections and processes."""
