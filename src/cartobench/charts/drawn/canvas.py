"""Smooth lines, symbols and labels on one tile, in the tile's own pixels."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from cartobench.charts.drawn.ground import TILE_PX
from cartobench.charts.drawn.lettering import OVERSAMPLE, Font, text_mask, width_px
from cartobench.charts.mercator import Floats
from cartobench.config.charts import Cue

Colour = tuple[int, ...]
Line = tuple[str, Font]
LEADING = 1.12


def toward(bearing_deg: ArrayLike) -> Floats:
    """Unit steps (..., 2) along bearings, clockwise from north."""
    angle = np.radians(bearing_deg)
    return np.stack([np.sin(angle), -np.cos(angle)], axis=-1)


def bearing_deg(step: Floats) -> float:
    return math.degrees(math.atan2(step[0], -step[1])) % 360


def regular(centre: Floats, radius: float, corners: int, turn_deg: float = 0) -> Floats:
    """A closed regular polygon; with many corners, a circle."""
    return centre + radius * toward(np.linspace(0, 360, corners + 1) + turn_deg)


class Canvas:
    """A cue that is left out still takes up its room, so that nothing else moves."""

    def __init__(self, paper: Image.Image, without: Collection[Cue]) -> None:
        self._image = paper.resize((TILE_PX * OVERSAMPLE,) * 2, Image.Resampling.NEAREST)
        self._pen = ImageDraw.Draw(self._image, "RGBA")
        self._without = without
        self._muted = False
        self._taken = np.zeros((TILE_PX, TILE_PX), bool)

    def finished(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLE)

    @contextmanager
    def cue(self, cue: Cue) -> Iterator[None]:
        before = self._muted
        self._muted = before or cue in self._without
        yield
        self._muted = before

    def line(self, points: ArrayLike, colour: Colour, width: float = 1) -> None:
        if not self._muted:
            self._pen.line(_flat(points), colour, round(width * OVERSAMPLE))

    def strokes(self, starts: Floats, ends: Floats, colour: Colour, width: float = 1) -> None:
        """Many short lines, such as ticks or dashes."""
        if not self._muted:
            seen = (np.abs(starts - TILE_PX / 2) < TILE_PX / 2 + 40).all(axis=1)
            for stroke in (np.hstack([starts, ends])[seen] * OVERSAMPLE).tolist():
                self._pen.line(stroke, colour, round(width * OVERSAMPLE))

    def polygon(self, points: ArrayLike, colour: Colour) -> None:
        if not self._muted:
            self._pen.polygon(_flat(points), colour)

    def disc(self, centre: Floats, radius: float, colour: Colour) -> None:
        if not self._muted:
            self._pen.ellipse(_flat([centre - radius, centre + radius]), colour)

    def ring(self, centre: Floats, radius: float, colour: Colour, width: float = 1) -> None:
        if not self._muted:
            box = _flat([centre - radius - width / 2, centre + radius + width / 2])
            self._pen.ellipse(box, None, colour, round(width * OVERSAMPLE))

    def dashed_ring(self, centre: Floats, radius: float, colour: Colour, width: float) -> None:
        corners = regular(centre, radius, 3 * max(6, round(radius / 3)))
        self.strokes(corners[:-1:3], corners[2::3], colour, width)

    def text(self, at: Floats, text: str, font: Font, colour: Colour, turn_deg: float = 0) -> None:
        """Centred on a point, and turned clockwise."""
        if self._muted or "names" in self._without:
            return
        mask = text_mask(text, font)
        if turn_deg:
            mask = mask.rotate(-turn_deg, Image.Resampling.BILINEAR, expand=True)
        x, y = at * OVERSAMPLE
        self._image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def along(self, at: Floats, bearing: float, text: str, font: Font, colour: Colour) -> None:
        """Text that runs along a bearing, the right way up, if there is room for it."""
        step = np.abs(toward(bearing))
        if self.claim(at, step * width_px(text, font) + step[::-1] * font.size):
            self.text(at, text, font, colour, bearing % 180 - 90)

    def reserve(self, centre: Floats, size: ArrayLike) -> None:
        left, top, right, bottom = (max(edge, 0) for edge in _edges(centre, size))
        self._taken[top:bottom, left:right] = True

    def claim(self, centre: Floats, size: ArrayLike) -> bool:
        """Take a free box. It must lie within the tile, so no tile depends on another."""
        left, top, right, bottom = _edges(centre, size)
        if min(left, top) < 0 or max(right, bottom) > TILE_PX:
            return False
        if self._taken[top:bottom, left:right].any():
            return False
        self._taken[top:bottom, left:right] = True
        return True

    def label(
        self,
        at: Floats,
        lines: Sequence[Line],
        colour: Colour,
        sides: Sequence[int],
        gaps: Sequence[float],
        frame: Colour | None = None,
    ) -> None:
        """Centred lines beside a point: at the first gap and bearing that has room, if any."""
        heights = [font.size * LEADING for _, font in lines]
        size = np.array([max(width_px(*line) for line in lines) + 2, sum(heights)])
        size += 8 * (frame is not None)
        steps = toward(sides)
        steps /= np.abs(steps).max(axis=1, keepdims=True)
        places = (at + step * (size / 2 + gap) for gap in gaps for step in steps)
        centre = next((place for place in places if self.claim(place, size)), None)
        if centre is None:
            return
        if frame:
            with self.cue("names"):
                corners = centre + size / 2 * [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
                self.polygon(corners, frame)
                self.line(corners, colour, 1.5)
        y = -sum(heights) / 2
        for (text, font), height in zip(lines, heights, strict=True):
            self.text(np.add(centre, (0, y + height / 2)), text, font, colour)
            y += height


def _flat(points: ArrayLike) -> list[float]:
    return list((np.ravel(points) * float(OVERSAMPLE)).tolist())


def _edges(centre: Floats, size: ArrayLike) -> tuple[int, int, int, int]:
    (x, y), (width, height) = centre.tolist(), np.asarray(size).tolist()
    left, top = math.floor(x - width / 2), math.floor(y - height / 2)
    return left, top, left + int(width), top + int(height)
