"""The sectional style: coloured ground, crowded with airspace, airports and obstacles."""

import random
import textwrap
from collections.abc import Collection
from typing import Any

import numpy as np
import shapely
from PIL import Image

from cartobench.charts.drawn import aviation
from cartobench.charts.drawn.aviation import CLASS_B_RINGS_NM, CLASS_C_RINGS_NM, megahertz
from cartobench.charts.drawn.canvas import Canvas, Line, regular, toward
from cartobench.charts.drawn.ground import GRID_PX, MARGIN_PX, TILE_PX, Ground, from_grid
from cartobench.charts.drawn.lettering import GROTESQUE, SERIF, Font
from cartobench.charts.drawn.terrain import BLACK, TINTS, draw_ground, paint_ground
from cartobench.charts.mercator import Floats
from cartobench.config.charts import Cue

BLUE, MAGENTA, WHITE = (14, 72, 132), (148, 32, 84), (245, 245, 240)
CLASS_B, CLASS_C, AIRWAY = (30, 116, 178, 215), (148, 44, 92, 205), (70, 160, 210, 120)
NAME = Font(GROTESQUE, 13.5, 0.45, stretch=0.97)
BOLD = Font(GROTESQUE, 13.5, 0.9)
FIGURES = Font(GROTESQUE, 14, 0.35, slant=0.22)
CITY = Font(SERIF, 19, 0.3, stretch=1.1)
LIMITS = Font(GROTESQUE, 23, 1.6, stretch=0.85)
HEIGHTS = Font(GROTESQUE, 44, 2.6, stretch=0.85)
SIDES = (0, 315, 45, 270, 90, 180, 225, 135)


def draw_vfr(ground: Ground, without: Collection[Cue]) -> Image.Image:
    if "terrain" in without:
        paper = Image.new("RGB", (TILE_PX, TILE_PX), tuple(TINTS[0].tolist()))
    else:
        paper = paint_ground(ground)
    if "lines" not in without:
        paper.paste((132, 66, 84), mask=_class_e_vignette(ground))
    canvas = Canvas(paper, without)
    atlas = ground.atlas
    airports = atlas.airports.near(ground.padded)
    for airport in airports:
        canvas.reserve(ground.at(airport), (30, 30))
    with canvas.cue("terrain"):
        draw_ground(canvas, ground)
    with canvas.cue("lines"):
        aviation.draw_graticule(canvas, ground, 0.5, 1, BLACK)
        _draw_borders(canvas, ground)
        _draw_airways(canvas, ground)
        _draw_airspace(canvas, ground)
    for navaid in atlas.navaids.near(ground.padded):
        aviation.draw_navaid(canvas, ground.at(navaid), navaid, BLUE if navaid.vor else MAGENTA, 9)
    for airport in airports:
        _draw_airport(canvas, ground.at(airport), airport)
    _label(canvas, ground)
    _draw_obstacles(canvas, ground)
    return canvas.finished()


def _class_e_vignette(ground: Ground) -> Image.Image:
    depth = np.full((len(ground.grid_y), len(ground.grid_x)), -99.0)
    for airport in ground.atlas.enroute_airports.near(ground.padded, reach_nm=11):
        if radius_nm := {"B": 11, "C": 10.6, "D": 8.5, "E": 7}.get(airport.airspace):
            depth = np.maximum(depth, radius_nm * airport.nm - ground.distance_px(airport))
    return from_grid(175 * (depth / 3 + 0.5).clip(0, 1) * (1 - depth / 27).clip(0, 1))


def _draw_borders(canvas: Canvas, ground: Ground) -> None:
    for border in ground.atlas.borders.near(ground.padded):
        marks = shapely.line_interpolate_point(border, np.arange(0, border.length, 6))
        points = ground.local(shapely.get_coordinates(marks))
        canvas.strokes(points[:-2:3], points[2::3], BLACK, 1.5)


def _draw_airways(canvas: Canvas, ground: Ground) -> None:
    colour = (52, 136, 190)
    for airway in aviation.airways(ground):
        canvas.line([airway.at_nm(1.5), airway.at_nm(airway.length_nm - 1.5)], AIRWAY, 6)
        for start, end in airway.legs()[::2]:
            at = airway.beside(start * 0.3 + end * 0.7, 12)
            canvas.along(at, airway.bearing, airway.name.replace("V", "V "), BOLD, colour)
        for distance, radial in airway.radials(6):
            canvas.along(airway.beside(distance, 12), airway.bearing, radial, BOLD, colour)
    for navaid in ground.atlas.navaids.near(ground.padded, reach_px=200):
        if navaid.vor:
            aviation.draw_rose(canvas, ground.at(navaid), navaid, 190, BLUE, BOLD._replace(size=17))


def _draw_airspace(canvas: Canvas, ground: Ground) -> None:
    for airport in ground.atlas.airports.near(ground.padded, reach_nm=aviation.MODE_C_NM):
        if airport.airspace > "D":
            break
        at = ground.at(airport)
        if airport.airspace == "D":
            canvas.dashed_ring(at, 4.3 * airport.nm, BLUE, 2)
            ceiling = f"[{(airport.elevation_ft + 2550) // 100:.0f}]"
            canvas.label(at, [(ceiling, LIMITS)], BLUE, (200, 140, 250), (2 * airport.nm,))
            continue
        is_b = airport.airspace == "B"
        rings, colour = (CLASS_B_RINGS_NM, CLASS_B) if is_b else (CLASS_C_RINGS_NM, CLASS_C)
        if is_b:
            canvas.ring(at, aviation.MODE_C_NM * airport.nm, MAGENTA, 2)
        field = int(airport.elevation_ft // 100)
        for shelf, radius_nm in enumerate(rings):
            canvas.ring(at, radius_nm * airport.nm, colour, 5.5)
            ceiling, floor = str(field + (70 if is_b else 40)), field + 12 * shelf
            for step in toward(np.array([170, 290, 50][: shelf + 1]) + 25 * shelf):
                place = at + step * (radius_nm - 1.7) * airport.nm
                if canvas.claim(place, (38, 48)):
                    canvas.text(place - (0, 13), ceiling, LIMITS, colour[:3])
                    canvas.text(
                        place - (0, -13), str(floor) if shelf else "SFC", LIMITS, colour[:3]
                    )
                    canvas.line([place - (15, 0), place - (-15, 0)], colour, 2.5)


def _draw_airport(canvas: Canvas, at: Floats, airport: Any) -> None:
    colour = BLUE if airport.tower else MAGENTA
    if not (airport.paved and airport.public):
        canvas.ring(at, 11, colour, 2.5)
        if not airport.public:
            canvas.text(
                at, "H" if airport.type == "heliport" else "R", BOLD._replace(size=16), colour
            )
        return
    runways = toward([int(heading) for heading in airport.headings.split()])
    if airport.runway_ft > 8069:  # the longest runway that a sectional draws inside a circle
        halves = runways * np.array([22, 17, 14])[: len(runways), None]
        canvas.strokes(at - halves * 1.1, at + halves * 1.1, colour, 8)
        canvas.strokes(at - halves, at + halves, WHITE, 3)
        return
    canvas.disc(at, 12.5, colour)
    if airport.enroute:
        ticks = toward([0, 90]) * 17
        canvas.strokes(at - ticks, at + ticks, colour, 6)
        canvas.polygon(regular(at - (0, 22), 6.5, 5)[[0, 2, 4, 1, 3]], colour)
    halves = runways * min(10.5, 4 + airport.runway_ft / 1000)
    canvas.strokes(at - halves, at + halves, WHITE, 2.5)


def _airport_lines(airport: Any) -> list[Line]:
    name = aviation.short_name(airport).upper()
    named = f"{name} ({airport.code})" if airport.public and airport.code else name
    lines = [(line, NAME) for line in textwrap.wrap(named, 24 if airport.public else 16)]
    if not airport.public:
        lines.insert(0, ("(Pvt)", NAME))
    if airport.tower:
        lines.append((f"CT - {megahertz(airport.tower)}", BOLD))
    if airport.weather:
        lines.append(
            (f"{'ATIS' if airport.tower else 'AWOS-3'} {megahertz(airport.weather)}", NAME)
        )
    figures = f"{airport.elevation_ft:.0f}"
    if airport.runway_ft > 500:
        figures += f" {'*L' if airport.enroute else '-'} {airport.runway_ft // 100:.0f}"
    if airport.traffic:
        figures += f" {megahertz(airport.traffic)}"
    return [*lines, (figures, FIGURES)]


def _label(canvas: Canvas, ground: Ground) -> None:
    atlas = ground.atlas
    airports = atlas.airports.near(ground.box)

    def label_airports(public: bool) -> None:
        for airport in airports:
            if airport.public == public:
                colour, gaps = (
                    BLUE if airport.tower else MAGENTA,
                    (17, 34, 55, 80) if public else (17,),
                )
                canvas.label(ground.at(airport), _airport_lines(airport), colour, SIDES, gaps)

    label_airports(public=True)
    for navaid in atlas.navaids.near(ground.box):
        tuning = f"{aviation.navaid_frequency(navaid)}  {navaid.ident}"
        lines = [(navaid.name.upper(), NAME), (tuning, BOLD)]
        colour = BLUE if navaid.vor else MAGENTA
        canvas.label(ground.at(navaid), lines, colour, SIDES[::-1], (26, 60), (*WHITE, 110))
    aviation.draw_heights(canvas, ground, 0.5, 700, HEIGHTS, (22, 92, 156))
    for town in atlas.named_towns.near(ground.box):
        at = ground.at(town)
        if town.population <= 2500:
            with canvas.cue("terrain"):
                canvas.ring(at, 3.5, BLACK)
        name = town.name.upper() if town.population > 25000 else town.name
        font = CITY if town.population > 150000 else NAME
        canvas.label(at, [(name, font)], BLACK, (90, 270, 180, 0), (7,))
    label_airports(public=False)


def _draw_obstacles(canvas: Canvas, ground: Ground) -> None:
    """Made-up masts, thickest near towns, and spot heights."""
    dice = random.Random(str(ground.box))
    towns = [ground.at(town) for town in ground.atlas.towns.near(ground.box)[:45]]
    places = [town + np.array([dice.gauss(0, 60), dice.gauss(0, 60)]) for town in towns * 7]
    places += [
        np.array([dice.random(), dice.random()]) * TILE_PX for _ in range(16 + 5 * len(towns))
    ]
    for index, at in enumerate(places):
        if ground.is_wet(at) or not canvas.claim(at - (0, 7), (17, 20)):
            continue
        column, row = ((at + MARGIN_PX) // GRID_PX).astype(int)
        base_ft, mast_ft = round(ground.elevation_ft[row, column]), dice.randint(200, 520)
        if index % 7 == 0 or index >= len(places) - 12:
            with canvas.cue("terrain"):
                canvas.disc(at, 2, BLACK)
                canvas.label(
                    at - (0, 7), [(str(base_ft), FIGURES._replace(size=12))], BLACK, SIDES, (10,)
                )
            continue
        for foot in [at - (4, 0), at - (-4, 0)] if index % 5 == 0 else [at]:
            canvas.polygon(foot - [(0, 17), (-8, -1), (-5, -1), (0, 9), (5, -1), (8, -1)], BLUE)
            canvas.disc(foot, 1.6, BLUE)
        lines = [(str(base_ft + mast_ft), FIGURES), (f"({mast_ft})", NAME._replace(weight=0.2))]
        canvas.label(at - (0, 7), lines[: 1 + (index % 3 > 0)], BLUE, (90, 270, 0, 180), (11,))
