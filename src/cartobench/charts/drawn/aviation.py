"""What both styles show, each in its own ink: airways, navaids and the graticule."""

import random
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from cartobench.charts.drawn.canvas import Canvas, Colour, bearing_deg, regular, toward
from cartobench.charts.drawn.ground import Ground, stable_number
from cartobench.charts.drawn.lettering import Font
from cartobench.charts.mercator import Floats, to_pixels

CLASS_B_RINGS_NM = (5, 8.5, 15, 20)
CLASS_C_RINGS_NM = (5, 10)
MODE_C_NM = 30
SHORT_WORDS = {
    "International": "Intl",
    "Municipal": "Muni",
    "Regional": "Rgnl",
    "Memorial": "Meml",
    "Field": "Fld",
}


class Airway(NamedTuple):
    name: str
    start: Floats
    end: Floats
    bearing: float
    variation_deg: float
    length_nm: float

    def at_nm(self, distance_nm: float) -> Floats:
        return self.start + (self.end - self.start) * distance_nm / self.length_nm

    def beside(self, distance_nm: float, gap_px: float) -> Floats:
        """A point above the line as its text is read, or below it for a negative gap."""
        return self.at_nm(distance_nm) + gap_px * toward(self.bearing % 180 - 90)

    def radials(self, out_nm: float) -> list[tuple[float, str]]:
        """(distance from the start, magnetic bearing) near each end."""
        magnetic = round(self.bearing - self.variation_deg)
        back = self.length_nm - out_nm
        return [(out_nm, f"{magnetic % 360:03}"), (back, f"{(magnetic + 180) % 360:03}")]

    def legs(self) -> list[tuple[float, float]]:
        """(from, to) in nautical miles. A fix lies wherever two legs meet."""
        count = max(1, round(self.length_nm / 17))
        shifts = [stable_number(self.name, leg) % 40 / 100 - 0.2 for leg in range(1, count)]
        stops = np.array([0, *(np.arange(1, count) + shifts), count]) * self.length_nm / count
        return list(zip(stops[:-1].tolist(), stops[1:].tolist(), strict=True))


def airways(ground: Ground) -> Iterator[Airway]:
    for start, end in ground.atlas.airways.near(ground.padded):
        step = np.array([end.x - start.x, end.y - start.y])
        yield Airway(
            f"V{stable_number(start.ident, end.ident) % 590 + 2}",
            ground.at(start),
            ground.at(end),
            bearing_deg(step),
            start.variation_deg,
            float(np.hypot(*step)) / start.nm,
        )


def fix_name(*keys: object) -> str:
    """A made-up name that can be said aloud, as real ones can."""
    dice = random.Random(stable_number(*keys))
    letters = {"c": "BCDFGHJKLLMNNPRRSSTTVWZ", "v": "AAEEIOOUY"}
    return "".join(dice.choice(letters[kind]) for kind in dice.choice(["cvcvc", "cvccv", "vccvc"]))


def short_name(airport: Any) -> str:
    name = re.sub(r"\s*(\(.*\)|\b(Airport|Heliport|Helipad|Seaplane Base)\b)", "", airport.name)
    return " ".join(SHORT_WORDS.get(word, word) for word in name.split()[:5]) or airport.code


def megahertz(value: float) -> str:
    return str(round(float(value), 3))


def navaid_frequency(navaid: Any) -> str:
    return megahertz(navaid.frequency_khz / 1000) if navaid.vor else str(navaid.frequency_khz)


def draw_navaid(canvas: Canvas, at: Floats, navaid: Any, colour: Colour, radius: float) -> None:
    canvas.disc(at, 1.8, colour)
    canvas.reserve(at, (2.4 * radius,) * 2)
    if not navaid.vor:
        canvas.ring(at, radius * 0.45, colour)
        for share, count in ((0.8, 14), (1.15, 20), (1.5, 26)):
            for dot in regular(at, radius * share, count):
                canvas.disc(dot, 0.8, colour)
        return
    corners = regular(at, radius, 6, 30)
    canvas.line(corners, colour, 1.5)
    if navaid.type == "VOR-DME":
        canvas.line(at + (regular(at * 0, radius * 1.42, 4, 45)) * (1, 0.87), colour, 1.5)
    elif navaid.type == "VORTAC":
        for side, bearing in ((0, 60), (2, 180), (4, 300)):
            edge = corners[side : side + 2]
            canvas.polygon([*edge, *(edge[::-1] + toward(bearing) * radius * 0.6)], colour)


def draw_rose(
    canvas: Canvas, at: Floats, navaid: Any, radius: float, colour: Colour, font: Font
) -> None:
    """A compass rose, turned to magnetic north."""
    degrees = np.arange(0, 360, 5)
    steps = toward(degrees + navaid.variation_deg)
    lengths = np.where(degrees % 30 == 0, 15, np.where(degrees % 10 == 0, 10, 6))[:, None]
    canvas.ring(at, radius, colour, font.size / 9)
    canvas.strokes(at + steps * radius, at + steps * (radius - lengths), colour, font.size / 9)
    canvas.line([at + steps[0] * 14, at + steps[0] * (radius - 34)], colour)
    for degree, step in zip(degrees[::6], steps[::6], strict=True):
        turn = degree + navaid.variation_deg
        canvas.text(at + step * (radius - 25), str(degree // 10), font, colour, turn)


def draw_graticule(
    canvas: Canvas, ground: Ground, step_deg: float, tick_min: int, colour: Colour
) -> None:
    lats, lons = ground.graticule(step_deg)
    tick_lats, tick_lons = ground.graticule(tick_min / 60)
    left, top, right, bottom = ground.padded
    for lines, ticks, axis in ((lats, tick_lons, 1), (lons, tick_lats, 0)):
        lengths = np.where(np.round(ticks * 60) % 5 == 0, 11, 6)[:, None] * np.eye(2)[axis]
        for line in lines:
            same = np.full_like(ticks, line)
            x, y = to_pixels(same, ticks) if axis else to_pixels(ticks, same)
            ends = [(left, y[0]), (right, y[0])] if axis else [(x[0], top), (x[0], bottom)]
            canvas.line(ground.local(ends), colour)
            marks = ground.local(np.column_stack([x, y]))
            canvas.strokes(marks, marks - lengths, colour)


def draw_heights(
    canvas: Canvas, ground: Ground, cell_deg: float, clearance_ft: int, font: Font, colour: Colour
) -> None:
    """Each cell's safe height: thousands of feet, with the hundreds small and raised."""
    small = font._replace(size=font.size * 0.7)
    for lat, lon, at in ground.cells(cell_deg):
        hundreds = int(ground.highest_ft(lat, lon, cell_deg) * 1.1 + clearance_ft) // 100
        for shift in ((0, 0), (0, -60), (60, 0), (0, 60), (-60, 0)):
            if canvas.claim(centre := at + shift, (font.size * 1.7, font.size)):
                left = font.size * (0.02 + 0.2 * len(str(hundreds // 10)))
                canvas.text(centre - (left, 0), str(hundreds // 10), font, colour)
                raised = np.array([0.26, -0.12]) * font.size
                canvas.text(centre + raised, str(hundreds % 10), small, colour)
                break
