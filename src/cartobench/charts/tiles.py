"""Charts cut from XYZ tiles, in a folder or at a URL, or from georeferenced rasters."""

import glob
import hashlib
import io
import math
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

from PIL import Image

from cartobench.charts.mercator import EDGE_PX, to_pixels
from cartobench.charts.mosaic import Box, Tile, TileCache, join, tiles_under
from cartobench.charts.quality import check_chart, check_holes, is_flat, on_white
from cartobench.charts.source import ChartError, ChartSource, ServiceError, Site, Style
from cartobench.config.charts import Charts
from cartobench.errors import UserError
from cartobench.files import replacing, write_text
from cartobench.http import Client, HttpError, is_url, public_url

MOST_LEVELS_FINER = 3.5  # about 800 tiles a chart


class Layer(Protocol):
    def cut(self, site: Site, style: Style) -> Image.Image: ...

    def files(self, site: Site) -> list[Path]:
        """The user's files that the site's chart is cut from."""


class Tiles(ChartSource):
    def __init__(self, settings: Charts, scratch: Path) -> None:
        chosen = settings.faa if settings.source == "faa" else settings
        places = {"vfr": str(chosen.vfr), "ifr": str(chosen.ifr)}
        self._downloads = None
        if any(map(is_url, places.values())):
            self._downloads = Downloads(settings, scratch)
            self.threads = settings.connections
        self._layers = {
            style: self._open(place, chosen.zoom, settings.scale) for style, place in places.items()
        }

    def chart(self, site: Site, style: Style) -> Image.Image:
        image = self._layers[style].cut(site, style)
        check_chart(image, style)
        return image

    def stamp(self, site: Site, style: Style) -> str:
        files = [(path, path.stat()) for path in self._layers[style].files(site) if path.exists()]
        return str([(path.parts[-3:], stat.st_size, stat.st_mtime_ns) for path, stat in files])

    def interrupt(self) -> None:
        if self._downloads:
            self._downloads.interrupted = True

    def close(self) -> None:
        if self._downloads:
            self._downloads.close()

    def _open(self, place: str, zoom: int | None, scale: float) -> Layer:
        if "{" in place or is_url(place) or Path(place).is_dir():
            return XyzLayer(place, zoom, scale, self._downloads if is_url(place) else None)
        from cartobench.charts.rasters import RasterLayer  # GDAL is slow to import

        return RasterLayer(place, scale)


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
                content = self._client.get(url).content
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
        if not all(part in template for part in ("{z}", "{x}", "{y}")):
            raise UserError(f"{public_url(template)}: tiles need {{z}}, {{x}} and {{y}} in it.")
        self._template = template if downloads else str(Path(template).expanduser())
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
        tile_px = tiles[under[0]].width
        left, top, right, bottom = (edge * tile_px for edge in box)
        x, y = math.floor(left), math.floor(top)
        ground = on_white(join(tiles, x, y, (math.ceil(right) - x, math.ceil(bottom) - y)))
        if any(map(is_flat, tiles.values())):  # a blank tile may show as a mere sliver
            (first_x, first_y), (last_x, last_y) = under[0], under[-1]
            size = ((last_x - first_x + 1) * tile_px, (last_y - first_y + 1) * tile_px)
            whole = join(tiles, first_x * tile_px, first_y * tile_px, size)
            if whole.mode == "RGB":
                check_holes(whole, style, tile_px)
        exact = (left - x, top - y, right - x, bottom - y)
        return ground.resize((EDGE_PX, EDGE_PX), Image.Resampling.BICUBIC, box=exact)

    def files(self, site: Site) -> list[Path]:
        under = [] if self._downloads else tiles_under(self._box(site))
        return [Path(self._address(tile)) for tile in under]

    def _box(self, site: Site) -> Box:
        x, y = (float(pixel) / 256 for pixel in to_pixels(site.lat, site.lon, self._zoom))
        half = EDGE_PX / 2 / 256 * 2 ** (self._zoom - self._scale)
        return x - half, y - half, x + half, y + half

    def _address(self, tile: Tile) -> str:
        return _fill(self._template, self._zoom, tile[0] % 2**self._zoom, tile[1])

    def _load(self, tile: Tile) -> Image.Image:
        address = self._address(tile)
        if self._downloads:
            return self._downloads.read(address)
        if not Path(address).is_file():
            raise ChartError(f"there is no tile {address}")
        return _decode(Path(address).read_bytes(), address)

    def _level_in_folder(self, zoom: int | None) -> int:
        """The coarsest level that needs no enlarging, else the finest that there is."""
        patterns = (_fill(glob.escape(self._template), z, "*", "*") for z in range(23))
        levels = [z for z, files in enumerate(patterns) if any(glob.iglob(files))]  # noqa: PTH207
        if not levels:
            raise UserError(f"No file matches {self._template}.")
        if zoom is None:
            return next((level for level in levels if level >= self._scale), levels[-1])
        if zoom not in levels:
            raise UserError(f"{self._template} has no zoom {zoom}, only {str(levels)[1:-1]}.")
        return zoom


def _fill(template: str, z: int, x: int | str, y: int | str) -> str:
    return template.replace("{z}", str(z)).replace("{x}", str(x)).replace("{y}", str(y))


def _decode(content: bytes, name: str) -> Image.Image:
    try:
        tile = Image.open(io.BytesIO(content))
        if tile.width != tile.height or tile.width > 2048:
            raise ChartError(f"{name} is {tile.width}x{tile.height}, which is not a tile")
        return tile.convert("RGBA" if tile.has_transparency_data else "RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ChartError(f"{name} is not a whole image") from None
