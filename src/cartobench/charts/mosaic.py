"""Cutting a chart out of square tiles that threads share."""

import math
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

from PIL import Image

Key = TypeVar("Key", bound=Hashable)
Tile = tuple[int, int]
Box = tuple[float, float, float, float]


class TileCache(Generic[Key]):
    """Keeps the tiles used last. Threads that want the same one wait for a single load."""

    def __init__(self, load: Callable[[Key], Image.Image], size: int) -> None:
        self._load = load
        self._size = size
        self._tiles: dict[Key, Future[Image.Image]] = {}
        self._lock = threading.Lock()

    def get(self, key: Key) -> Image.Image:
        with self._lock:
            known = self._tiles.pop(key, None)
            tile = self._tiles[key] = known or Future()
            if len(self._tiles) > self._size:
                del self._tiles[next(iter(self._tiles))]
        if known is None:
            try:
                tile.set_result(self._load(key))
            except Exception as error:
                tile.set_exception(error)
        if failure := tile.exception():
            raise failure.with_traceback(None)  # or a kept failure would hold every caller's frames
        return tile.result()


def tiles_under(box: Box) -> list[Tile]:
    """The tiles, row by row, under (left, top, right, bottom), measured in tiles."""
    left, top, right, bottom = box
    columns = range(math.floor(left), math.ceil(right))
    return [(x, y) for y in range(math.floor(top), math.ceil(bottom)) for x in columns]


def join(tiles: dict[Tile, Image.Image], left: int, top: int, size: tuple[int, int]) -> Image.Image:
    """The picture of `size` whose corner is at this pixel of the world."""
    clear = any(tile.mode == "RGBA" for tile in tiles.values())
    joined = Image.new("RGBA" if clear else "RGB", size)
    for (x, y), tile in tiles.items():
        joined.paste(tile, (x * tile.width - left, y * tile.height - top))
    return joined
