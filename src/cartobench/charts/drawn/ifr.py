"""The low enroute style: white paper, airways, fixes and only the larger airports."""

from collections.abc import Collection
from typing import Any

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from cartobench.charts.drawn import aviation
from cartobench.charts.drawn.aviation import fix_name, megahertz
from cartobench.charts.drawn.canvas import Canvas, Colour, Line, regular, toward
from cartobench.charts.drawn.ground import GRID_PX, TILE_PX, Ground, from_grid, stable_number
from cartobench.charts.drawn.lettering import HUMANIST, Font
from cartobench.charts.mercator import Floats
from cartobench.config.charts import Cue

BLACK, WHITE, BLUE = (20, 20, 20), (255, 255, 255), (24, 28, 168)
GREEN, BROWN, TAN = (36, 148, 52), (140, 108, 68), (176, 156, 124)
GRID, AIRSPACE, WATER, COAST = (150, 150, 224), (225, 224, 240), (204, 226, 232), (96, 200, 124)
PLAIN = Font(HUMANIST, 12.5, 0.25, stretch=0.9)
BOLD = Font(HUMANIST, 12.5, 0.55, stretch=0.88)
FIGURES = Font(HUMANIST, 14, 0.35, stretch=0.9)
HEIGHTS = Font(HUMANIST, 58, 1.2, stretch=0.85)
SIDES = (90, 135, 180, 45, 225, 270, 0, 315)


def draw_ifr(ground: Ground, without: Collection[Cue]) -> Image.Image:
    paper = Image.new("RGB", (TILE_PX, TILE_PX), WHITE)
    airspace = _airspace(ground)
    if "lines" not in without:
        for outline in airspace:
            ImageDraw.Draw(paper).polygon(outline.ravel().tolist(), AIRSPACE)
    if "terrain" not in without:
        _paint_water(paper, ground)
    canvas = Canvas(paper, without)
    atlas = ground.atlas
    with canvas.cue("lines"):
        aviation.draw_graticule(canvas, ground, 1, 10, GRID)
        _draw_lines(canvas, ground, airspace)
    for navaid in atlas.navaids.near(ground.padded):
        canvas.disc(ground.at(navaid), 11, WHITE)
        aviation.draw_navaid(canvas, ground.at(navaid), navaid, BLACK if navaid.vor else BROWN, 11)
    for airport in atlas.enroute_airports.near(ground.padded):
        at = ground.at(airport)
        canvas.ring(at, 8, _ink(airport), 1.5)
        ticks = toward([0, 90, 180, 270])
        canvas.strokes(at + ticks * 8, at + ticks * 13, _ink(airport), 1.5)
        canvas.reserve(at, (26, 26))
    for airport in atlas.enroute_airports.near(ground.box):
        canvas.label(
            ground.at(airport), _airport_lines(airport), _ink(airport), SIDES, (16, 36, 60)
        )
    for navaid in atlas.navaids.near(ground.box):
        tuning = f"{aviation.navaid_frequency(navaid)} {navaid.ident}"
        lines = [(navaid.name.upper(), FIGURES), (tuning, FIGURES)]
        colour = BLACK if navaid.vor else BROWN
        canvas.label(ground.at(navaid), lines, colour, SIDES[1:], (34, 70), WHITE)
    with canvas.cue("lines"):
        _annotate_airways(canvas, ground)
    _draw_waypoints(canvas, ground)
    aviation.draw_heights(canvas, ground, 1, 2200, HEIGHTS, TAN)
    return canvas.finished()


def _paint_water(paper: Image.Image, ground: Ground) -> None:
    """Coasts and large lakes, generalised, with a green band on the water's side."""
    if not ground.shores:
        return
    small = ground.water.reduce(GRID_PX)
    near = np.asarray(small.filter(ImageFilter.BoxBlur(1))) / 255
    far = np.asarray(small.filter(ImageFilter.GaussianBlur(2.4))) / 255
    wet = ((near - 0.45) * 5).clip(0, 1) * ((far - 0.33) * 8).clip(0, 1)
    paper.paste(WATER, mask=from_grid(wet * 215))
    paper.paste(COAST, mask=from_grid(wet * ((1 - far) * 2.2).clip(0, 1) * 255))


def _airspace(ground: Ground) -> list[Floats]:
    """The outlines of class B and C airspace, merged where they overlap."""
    outer_nm = {"B": aviation.CLASS_B_RINGS_NM[-1], "C": aviation.CLASS_C_RINGS_NM[-1]}
    circles = [
        shapely.Point(airport.x, airport.y).buffer(outer_nm[airport.airspace] * airport.nm, 40)
        for airport in ground.atlas.enroute_airports.near(ground.padded, reach_nm=outer_nm["B"])
        if airport.airspace in outer_nm
    ]
    merged = shapely.get_parts(shapely.union_all(circles))
    return [ground.local(area.exterior.coords) for area in merged]


def _draw_lines(canvas: Canvas, ground: Ground, airspace: list[Floats]) -> None:
    for outline in airspace:
        canvas.line(outline, BLUE, 1.5)
    for airport in ground.atlas.enroute_airports.near(ground.padded, reach_nm=aviation.MODE_C_NM):
        if airport.airspace == "B":
            canvas.ring(ground.at(airport), aviation.MODE_C_NM * airport.nm, GRID, 1.5)
    for airway in aviation.airways(ground):
        canvas.line([airway.start, airway.end], BLACK, 2)
    for navaid in ground.atlas.navaids.near(ground.padded, reach_px=100):
        if navaid.vor and navaid.use != "TERMINAL":
            aviation.draw_rose(
                canvas, ground.at(navaid), navaid, 92, BLACK, PLAIN._replace(size=10)
            )


def _annotate_airways(canvas: Canvas, ground: Ground) -> None:
    for airway in aviation.airways(ground):
        bearing = airway.bearing
        for distance, radial in airway.radials(5.5):
            canvas.along(airway.beside(distance, 11), bearing, radial, FIGURES, BLACK)
        for start, end in airway.legs():
            if start and canvas.claim(fix := airway.at_nm(start), (20, 20)):
                canvas.polygon(regular(fix, 9, 3), WHITE)
                canvas.line(regular(fix, 9, 3), BLACK, 1.5)
                name = fix_name(airway.name, round(start))
                canvas.label(fix, [(name, BOLD)], BLACK, SIDES[1:], (12,))
            middle = (start + end) / 2
            at, run, rise = airway.at_nm(middle), toward(bearing), toward(bearing + 90)
            if not canvas.claim(at, np.abs(run) * 48 + np.abs(rise) * 52):
                continue
            turn = bearing % 180 - 90
            lowest_ft = int(ground.elevation_ft.max() // 500 + 5) * 500
            with canvas.cue("names"):
                corners = [(-22, -8), (22, -8), (22, 8), (-22, 8)]
                canvas.polygon([at + run * x + rise * y for x, y in corners], BLACK)
            canvas.text(at, airway.name, BOLD, WHITE, turn)
            canvas.text(airway.beside(middle, 18), str(lowest_ft), FIGURES, BLACK, turn)
            canvas.text(airway.beside(middle, -18), f"{end - start:.0f}", FIGURES, BLACK, turn)


def _draw_waypoints(canvas: Canvas, ground: Ground) -> None:
    """Made-up approach fixes, off the ends of each main runway."""
    star = toward(np.arange(0, 360, 45)) * np.tile([13, 5], 4)[:, None]
    for airport in ground.atlas.enroute_airports.near(ground.box, reach_nm=14):
        for end in (0, 180):
            number = stable_number(airport.ident, end)
            course = int(airport.headings.split()[0]) + end + number % 50 - 25
            at = ground.at(airport) + toward(course) * (7 + number % 7) * airport.nm
            if number % 5 < 3 and canvas.claim(at, (26, 26)):
                canvas.polygon(at + star, BLUE)
                canvas.disc(at, 4.2, WHITE)
                canvas.label(at, [(fix_name(airport.ident, end), BOLD)], BLUE, SIDES[1:], (14,))


def _ink(airport: Any) -> Colour:
    return BROWN if airport.airspace == "G" else GREEN


def _airport_lines(airport: Any) -> list[Line]:
    name = aviation.short_name(airport)
    lines = [] if airport.town in name else [airport.town.upper()]
    lines += [name, f"({airport.code or airport.ident}){' [D]' * (airport.airspace == 'D')}"]
    lines.append(f"{airport.elevation_ft:.0f} L {airport.runway_ft // 100:.0f}")
    if airport.weather:
        lines.append(f"{'(A)' if airport.tower else 'AWOS-3'} {megahertz(airport.weather)}")
    return [(line, PLAIN) for line in lines]
