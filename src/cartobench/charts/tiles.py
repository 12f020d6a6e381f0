"""Charts cut from XYZ tiles, in a folder or at a URL, or from georeferenced rasters."""

import glob
import hashlib
import math
import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

import numpy as np
from PIL import Image

from cartobench.charts.mercator import EDGE_PX, to_pixels
from cartobench.charts.mosaic import Box, Tile, TileCache, join, tiles_under
from cartobench.charts.quality import check_chart, check_holes, flattened, is_flat
from cartobench.charts.source import ChartError, ChartSource, ServiceError, Site, Style
from cartobench.config.charts import Charts
from cartobench.credentials import filled
from cartobench.errors import UserError
from cartobench.files import replacing, write_text
from cartobench.http import Client, HttpError, is_url, public_url
from cartobench.images import ImageError, image_size, on_white, read_image

MOST_LEVELS_FINER = 3.5  # about 800 tiles a chart

_PLACEHOLDER = re.compile(r"(?<!\$)\{([^{}]*)\}")
_TMS = "south (TMS); write {-y} in place of {y}"


class Layer(Protocol):
    def cut(self, site: Site, style: Style) -> Image.Image: ...

    def files(self, site: Site) -> list[Path]:
        """The user's files that the site's chart is cut from."""

    def reading(self, site: Site) -> str:
        """Text that keeps a stored chart from being reused, if it may have misread those files."""

    def extents(self) -> list[Box]:
        """Boxes, in the world's pixels, that hold all of the map. A server states none."""

    def window(self, box: Box, edge_px: int) -> Image.Image:
        """A square of the world's pixels in RGBA, transparent where there is no map."""

    def files_under(self, box: Box) -> list[Path]:
        """The user's files that a window is cut from."""


def open_layer(place: str, zoom: int | None, scale: float, downloads: "Downloads | None") -> Layer:
    if "{" in place or is_url(place) or Path(place).is_dir():
        return XyzLayer(place, zoom, scale, downloads if is_url(place) else None)
    from cartobench.charts.rasters import RasterLayer  # GDAL is slow to import

    return RasterLayer(place, scale)


class Tiles(ChartSource):
    def __init__(self, settings: Charts, scratch: Path) -> None:
        chosen = settings.faa if settings.source == "faa" else settings
        places = {"vfr": str(chosen.vfr), "ifr": str(chosen.ifr)}
        self._downloads = None
        if any(map(is_url, places.values())):
            self._downloads = Downloads(settings, scratch)
            self.threads = settings.connections
        self._layers = {
            style: open_layer(place, chosen.zoom, settings.scale, self._downloads)
            for style, place in places.items()
        }

    def chart(self, site: Site, style: Style) -> Image.Image:
        image = self._layers[style].cut(site, style)
        check_chart(image, style)
        return image

    def stamp(self, site: Site, style: Style) -> str:
        layer = self._layers[style]
        files = [(path, path.stat()) for path in layer.files(site) if path.exists()]
        stamps = [(path.parts[-3:], stat.st_size, stat.st_mtime_ns) for path, stat in files]
        return f"{stamps}{layer.reading(site)}"

    def interrupt(self) -> None:
        if self._downloads:
            self._downloads.interrupted = True

    def close(self) -> None:
        if self._downloads:
            self._downloads.close()


class Downloads:
    """Fetches each address once. Tiles wait on disk, so that a killed run need not ask again."""

    def __init__(self, settings: Charts, scratch: Path) -> None:
        self._client = Client(settings.attempts, settings.first_wait_s, timeout_s=30)
        self._folder = scratch / "tiles"
        self._absent = scratch / "absent"
        self.interrupted = False
        self._failed: dict[str, HttpError] = {}
        self.pool = ThreadPoolExecutor(settings.connections)

    def read(self, url: str) -> Image.Image:
        name = hashlib.sha256(url.encode()).hexdigest()
        path, absent = self._folder / name, self._absent / name
        if absent.exists():
            raise ChartError(absent.read_text(encoding="utf-8"))
        if path.exists():
            return _decode(path.read_bytes(), public_url(url))
        if url not in self._failed:
            try:
                content = self._client.get(filled(url)).content
            except HttpError as error:
                self._failed[url] = error
            else:
                tile = _decode(content, public_url(url))
                with replacing(path) as partial:
                    partial.write_bytes(content)
                return tile
        reason = str(self._failed[url]).removesuffix(".")
        if self._failed[url].status not in (404, 410):
            raise ServiceError(reason)
        write_text(absent, reason)
        raise ChartError(reason)

    def close(self) -> None:
        self.pool.shutdown(cancel_futures=True)
        self._client.close()
        if not self.interrupted:  # a fresh run asks again for what was absent
            shutil.rmtree(self._absent, ignore_errors=True)


class XyzLayer:
    def __init__(
        self, template: str, zoom: int | None, scale: float, downloads: Downloads | None
    ) -> None:
        self._template = template if downloads else str(Path(template).expanduser())
        check_template(self._template)
        other_end = "north (XYZ); write {y} in place of {-y}" if "{-y}" in template else _TMS
        self._other_rows = f"rows seem to count from the {other_end}"
        self._scale = scale
        self._downloads = downloads
        if downloads:
            self._zoom = math.ceil(scale) if zoom is None else zoom
        else:
            self._zoom = self._level_in_folder(zoom)
        if self._zoom > scale + MOST_LEVELS_FINER:
            finest = math.floor(scale + MOST_LEVELS_FINER)
            raise UserError(
                f"Zoom {self._zoom} needs too many tiles a chart; use {finest} or less."
            )
        across = math.ceil(EDGE_PX / 256 * 2 ** (self._zoom - scale)) + 1
        self._cache = TileCache(self._load, max(200, 2 * across**2))

    def cut(self, site: Site, style: Style) -> Image.Image:
        box = self._box(site)
        under = tiles_under(box)
        each = self._downloads.pool.map if self._downloads else map
        tiles = dict(zip(under, each(self._cache.get, under), strict=True))
        if len({tile.size for tile in tiles.values()}) > 1:
            raise ChartError("its tiles differ in size")
        if _join_only_upside_down(tiles):
            raise ChartError(f"its tiles do not join up, as {self._other_rows}")
        tile_px = tiles[under[0]].width
        if any(map(is_flat, tiles.values())):  # a blank tile may show as a mere sliver
            (first_x, first_y), (last_x, last_y) = under[0], under[-1]
            size = ((last_x - first_x + 1) * tile_px, (last_y - first_y + 1) * tile_px)
            whole = join(tiles, first_x * tile_px, first_y * tile_px, size)
            if whole.mode == "RGB":
                check_holes(whole, style, tile_px)
        return _resampled(tiles, box, EDGE_PX, flat=True)

    def files(self, site: Site) -> list[Path]:
        under = [] if self._downloads else tiles_under(self._box(site))
        return [Path(self._address(tile)) for tile in under]

    def reading(self, site: Site) -> str:
        return ""

    def extents(self) -> list[Box]:
        if self._downloads:
            return []
        number = re.compile(r"\\\{(x|\\-y|y)\\\}")
        level = self._template.replace("{z}", str(self._zoom))
        axes = number.findall(re.escape(level))
        name = re.compile(number.sub(r"(\\d+)", re.escape(level)))
        edge, boxes = 256 * 2 ** (self._scale - self._zoom), []
        for found in filter(None, map(name.fullmatch, self._files_at(self._zoom))):
            at = dict(zip(axes, map(int, found.groups()), strict=True))
            x, y = at["x"], at["y"] if "y" in at else 2**self._zoom - 1 - at[r"\-y"]
            boxes.append((x * edge, y * edge, (x + 1) * edge, (y + 1) * edge))
        return boxes

    def window(self, box: Box, edge_px: int) -> Image.Image:
        box = self._in_tiles(box)
        under = tiles_under(box)
        each = self._downloads.pool.map if self._downloads else map
        tiles = {
            at: tile for at, tile in zip(under, each(self._if_there, under), strict=True) if tile
        }
        if not tiles:
            return Image.new("RGBA", (edge_px, edge_px))
        if _join_only_upside_down(tiles):
            raise ChartError(f"its tiles do not join up, as {self._other_rows}")
        tile_px = max(tile.width for tile in tiles.values())
        tiles = {at: on_white(t).resize((tile_px,) * 2).convert("RGBA") for at, t in tiles.items()}
        return _resampled(tiles, box, edge_px, flat=False)

    def files_under(self, box: Box) -> list[Path]:
        under = [] if self._downloads else tiles_under(self._in_tiles(box))
        return [path for tile in under if (path := Path(self._address(tile))).is_file()]

    def _in_tiles(self, box: Box) -> Box:
        left, top, right, bottom = (px / 256 * 2 ** (self._zoom - self._scale) for px in box)
        return left, top, right, bottom

    def _if_there(self, tile: Tile) -> Image.Image | None:
        if not self._downloads:
            return self._load(tile) if Path(self._address(tile)).is_file() else None
        try:
            return self._load(tile)
        except ServiceError:
            raise
        except ChartError:
            return None

    def _files_at(self, zoom: int) -> Iterator[str]:
        any_tile = re.sub(r"\{(x|-?y)\}", "*", glob.escape(self._template))
        return glob.iglob(tile_address(any_tile, zoom, 0, 0))  # noqa: PTH207

    def _box(self, site: Site) -> Box:
        x, y = (float(pixel) / 256 for pixel in to_pixels(site.lat, site.lon, self._zoom))
        half = EDGE_PX / 2 / 256 * 2 ** (self._zoom - self._scale)
        return x - half, y - half, x + half, y + half

    def _address(self, tile: Tile) -> str:
        return tile_address(self._template, self._zoom, *tile)

    def _load(self, tile: Tile) -> Image.Image:
        address = self._address(tile)
        if self._downloads:
            return self._downloads.read(address)
        if Path(address).is_file():
            return _decode(Path(address).read_bytes(), address)
        if Path(self._address((tile[0], 2**self._zoom - 1 - tile[1]))).is_file():
            raise ChartError(f"there is no tile {address}, as {self._other_rows}")
        raise ChartError(f"there is no tile {address}")

    def _level_in_folder(self, zoom: int | None) -> int:
        """The coarsest level that needs no enlarging, else the finest that there is."""
        levels = [z for z in range(23) if any(self._files_at(z))]
        if not levels:
            raise UserError(f"No file matches {self._template}.")
        if zoom is None:
            return next((level for level in levels if level >= self._scale), levels[-1])
        if zoom not in levels:
            raise UserError(f"{self._template} has no zoom {zoom}, only {str(levels)[1:-1]}.")
        return zoom


def tile_address(template: str, z: int, x: int, y: int) -> str:
    """The address of an XYZ tile. {-y} is its row as TMS counts them, from the south."""
    parts = {"z": z, "x": x % 2**z, "y": y, "-y": 2**z - 1 - y, "s": "a", "r": ""}
    return _PLACEHOLDER.sub(lambda part: str(parts.get(part[1], part[0])), template)


def check_template(template: str) -> None:
    named = {name.removeprefix("-") for name in _PLACEHOLDER.findall(template)}
    if not named >= {"z", "x", "y"}:
        raise UserError(f"{public_url(template)}: tiles need {{z}}, {{x}} and {{y}} in it.")
    if unknown := _PLACEHOLDER.search(tile_address(template, 0, 0, 0)):
        raise UserError(f"{public_url(template)}: write the value of {unknown[0]} in its place.")
    if is_url(template):
        filled(template)  # an unset variable stops the run before it starts
    elif "{y}" in template:
        description = Path(template.partition("{")[0] + "_").with_name("tilemapresource.xml")
        if description.is_file():
            raise UserError(f"{description} shows that these tiles' rows count from the {_TMS}.")


def _resampled(
    tiles: dict[Tile, Image.Image], box: Box, edge_px: int, *, flat: bool
) -> Image.Image:
    """The part of the joined tiles within a box, which is measured in tiles."""
    tile_px = next(iter(tiles.values())).width
    left, top, right, bottom = (edge * tile_px for edge in box)
    x, y = math.floor(left), math.floor(top)
    joined = join(tiles, x, y, (math.ceil(right) - x, math.ceil(bottom) - y))
    exact = (left - x, top - y, right - x, bottom - y)
    picture = flattened(joined) if flat else joined
    return picture.resize((edge_px, edge_px), Image.Resampling.BICUBIC, box=exact)


def _join_only_upside_down(tiles: dict[Tile, Image.Image]) -> bool:
    """Whether each tile's map runs on into the tile above, as it should into the one below."""
    rows = {
        place: [
            np.asarray(on_white(tile.crop((0, y, tile.width, y + 1))), np.int16)
            for y in (0, tile.height - 1)
        ]
        for place, tile in tiles.items()
    }
    seams = [(rows[x, y], rows[x, y + 1]) for x, y in rows if (x, y + 1) in rows]
    as_read = [abs(upper[1] - lower[0]).mean() for upper, lower in seams]
    reversed_ = [abs(upper[0] - lower[1]).mean() for upper, lower in seams]
    broken = [read > 2 * other + 1 for read, other in zip(as_read, reversed_, strict=True)]
    return sum(broken) > max(1, 0.6 * len(seams)) and sum(as_read) > 2 * sum(reversed_)


def _decode(content: bytes, name: str) -> Image.Image:
    try:
        width, height = image_size(content, name)
        if width != height or width > 2048:
            raise ChartError(f"{name} is {width}x{height}, which is not a tile")
        return read_image(content, name, keep_alpha=True)
    except ImageError:
        raise ChartError(f"{name} is not a whole image") from None
