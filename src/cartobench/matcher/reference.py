"""The features of a georeferenced map, described once, a window at a time, and cached."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from itertools import product

import numpy as np
import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor
from torch.nn.functional import avg_pool2d
from tqdm import tqdm

from cartobench.charts.mosaic import Box, Tile, tiles_under
from cartobench.errors import UserError
from cartobench.files import cache_folder, replacing
from cartobench.images import on_white
from cartobench.matcher.evidence import describe
from cartobench.matcher.network import FEATURES, Features, Tower
from cartobench.matcher.pixels import CELL_PX, STRIDE, as_tensor
from cartobench.matcher.sources import Source, area, check_area, squares_under

WINDOW_PX = 1024
#: A cell's features depend on the map this far around it.
MARGIN_PX = 64
MOST_WINDOWS = 10_000
CACHE_VERSION = 1

_NOTHING = Features(torch.zeros(1, 0, 0), torch.zeros(1, 0, 0))


class Reference:
    def __init__(self, source: Source, tower: Tower, boxes: list[Box]) -> None:
        """`boxes` bound a map's centre. Describes whatever is around them and not yet cached."""
        self.source, self.boxes, self._tower = source, boxes, tower
        self._weights = hashlib.sha256(safetensors.torch.save(tower.state_dict())).hexdigest()
        self._features = lru_cache(32)(self._load)
        check_area(boxes, MOST_WINDOWS * WINDOW_PX**2, source.name)
        windows = squares_under(boxes, WINDOW_PX)
        windows = sorted(
            {(x + i, y + j) for x, y in windows for i, j in product((-1, 0, 1), repeat=2)}
        )
        progress = tqdm(windows, "Describing the reference", mininterval=2, delay=2)
        covered = [int(self._features(window).coarse.any(0).sum()) for window in progress]
        if not any(covered):
            raise UserError(f"{source.name} has no map in the area to search.")
        self._windows = {window for window, cells in zip(windows, covered, strict=True) if cells}
        self.area_px = min(area(boxes), sum(covered) * (2 * CELL_PX) ** 2)

    def crop(self, left: int, top: int, edge: int, coarse: bool = False) -> Tensor:
        """A square of features, measured in cells of that level. They are 0 off the map."""
        size = WINDOW_PX // CELL_PX // (1 + coarse)
        square = torch.zeros(FEATURES, edge, edge)
        box = left / size, top / size, (left + edge) / size, (top + edge) / size
        for window in self._windows.intersection(tiles_under(box)):
            x, y = window[0] * size - left, window[1] * size - top
            part = self._features(window)[coarse][:, max(-y, 0) : edge - y, max(-x, 0) : edge - x]
            x, y = max(x, 0), max(y, 0)
            square[:, y : y + part.shape[1], x : x + part.shape[2]] = part
        return square

    def _load(self, window: Tile) -> Features:
        left, top = (index * WINDOW_PX - MARGIN_PX for index in window)
        edge = WINDOW_PX + 2 * MARGIN_PX
        box = left, top, left + edge, top + edge
        files = [(path.resolve(), path.stat()) for path in self.source.files_under(box)]
        if self.source.extents and not files:
            return _NOTHING
        stamps = [(path, stat.st_size, stat.st_mtime_ns) for path, stat in files]
        key = CACHE_VERSION, self._weights, stamps or self.source.name, self.source.scale, box
        name = hashlib.sha256(repr(key).encode()).hexdigest()
        path = cache_folder() / "references" / f"{name}.safetensors"
        with suppress(OSError, SafetensorError):  # absent or damaged: describe it again
            return Features(**safetensors.torch.load_file(path))
        features = self._describe(box, edge)
        with replacing(path) as partial:
            safetensors.torch.save_file(features._asdict(), partial)
        return features

    def _describe(self, box: Box, edge_px: int) -> Features:
        picture = self.source.window(box, edge_px // CELL_PX * STRIDE)
        opaque = torch.from_numpy(np.array(picture.getchannel("A")))[None] / 255
        levels = []
        for level in describe(self._tower, as_tensor(on_white(picture))):
            covered = avg_pool2d(opaque, picture.width // level.shape[1]) > 0.9
            margin = MARGIN_PX * level.shape[1] // edge_px
            levels.append((level * covered)[:, margin:-margin, margin:-margin].half().contiguous())
        return Features(*levels)
