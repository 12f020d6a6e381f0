"""The VFR chart's ground: relief, built-up areas, water, roads and railways."""

import random

import numpy as np
from contourpy import contour_generator
from PIL import Image

from cartobench.charts.drawn.atlas import Link
from cartobench.charts.drawn.canvas import Canvas
from cartobench.charts.drawn.ground import GRID_PX, MARGIN_PX, TILE_PX, Ground, from_grid
from cartobench.charts.mercator import Floats

TINT_FLOORS_FT = (1000, 2000, 3000, 5000, 7000, 9000, 12000)
TINTS = np.array(
    [
        (214, 226, 184),
        (188, 204, 166),
        (240, 232, 190),
        (238, 214, 164),
        (232, 192, 130),
        (214, 160, 100),
        (190, 132, 84),
        (164, 110, 74),
    ]
)
WATER, SHORE = (188, 222, 240), (50, 96, 138)
BUILT_UP, BLACK, GREY = (250, 246, 92), (28, 28, 28), (112, 110, 104)
CONTOUR = (110, 100, 70, 95)


def paint_ground(ground: Ground) -> Image.Image:
    height = ground.elevation_ft
    down, across = np.gradient(height)
    light = 1 + 0.16 * np.tanh((down + across) / 110) - 0.03
    paper = from_grid(TINTS[np.digitize(height, TINT_FLOORS_FT)] * light[..., None])
    inner = (MARGIN_PX, MARGIN_PX, MARGIN_PX + TILE_PX, MARGIN_PX + TILE_PX)
    built = _built_up(ground).repeat(GRID_PX, axis=0).repeat(GRID_PX, axis=1)
    if built.any():
        edge = (built != np.roll(built, 1, axis=0)) | (built != np.roll(built, 1, axis=1))
        paper.paste(BUILT_UP, mask=Image.fromarray(built).crop(inner))
        paper.paste((84, 84, 48), mask=Image.fromarray(edge).crop(inner))
    paper.paste(WATER, mask=ground.water.crop(inner))
    return paper


def draw_ground(canvas: Canvas, ground: Ground) -> None:
    atlas = ground.atlas
    nodes = ground.grid_x - ground.box[0]
    dry = np.ma.array(ground.elevation_ft, mask=np.asarray(ground.water.reduce(GRID_PX)) > 0)
    contours = contour_generator(nodes, nodes, dry, line_type="Separate")
    for level in (250, *range(500, int(ground.elevation_ft.max()), 500)):
        for contour in contours.lines(level):
            canvas.line(np.asarray(contour), CONTOUR)
    for river in atlas.rivers.lines_near(ground.padded):
        for stretch in _on_land(ground, ground.local(river)):
            canvas.line(stretch, SHORE, 3.5)
            canvas.line(stretch, WATER, 1.5)
    for ring, _ in ground.shores:
        canvas.line(ring, SHORE)
    for link in atlas.roads.near(ground.padded):
        for stretch in _on_land(ground, _route(ground, link, 0.05)):
            canvas.line(stretch, GREY, 1.5)
    for link in atlas.highways.near(ground.padded):
        for stretch in _on_land(ground, _route(ground, link, 0.035)):
            canvas.line(stretch, GREY, 5)
            canvas.line(stretch, (222, 224, 200), 1.5)
    for link in atlas.railways.near(ground.padded):
        track = _route(ground, link, 0.045)
        for stretch in _on_land(ground, track):
            canvas.line(stretch, BLACK)
        ties, run = track[:-1:5], np.diff(track, axis=0)[::5]
        half = run[:, ::-1] * (1, -1) / np.linalg.norm(run, axis=1, keepdims=True) * 3.5
        on_land = ~ground.is_wet(ties)
        canvas.strokes((ties - half)[on_land], (ties + half)[on_land], BLACK)


def _built_up(ground: Ground) -> np.ndarray:
    """Ground as dense with people as a suburb; each town spreads by its population."""
    density = np.zeros((len(ground.grid_y), len(ground.grid_x)))
    for town in ground.atlas.towns.near(ground.padded, reach_nm=30):
        if town.population > 2500:
            spread = min(town.population**0.5 / 120, 6) * town.nm
            across = np.exp(-(((ground.grid_x - town.x) / spread) ** 2))
            down = np.exp(-(((ground.grid_y - town.y) / spread) ** 2))
            density += np.outer(down, across)
    return density * np.exp(1.6 * ground.noise(23) + ground.noise(9)) > 0.42


def _route(ground: Ground, link: Link, bend: float) -> Floats:
    """A winding way between two towns, the same from whichever tile it is seen."""
    start, end = ground.at(link.start), ground.at(link.end)
    dice = random.Random(f"{link.start.name} {link.end.name} {bend}")
    along = np.linspace(0, 1, int(np.hypot(*(end - start)) / 6) + 3)[:, None]
    waves = (1, 2, 3, 5, 8, 13, 21)
    aside = sum(dice.uniform(-1, 1) * np.sin(np.pi * wave * along) / wave**0.9 for wave in waves)
    return np.asarray(
        start + (end - start) * along + (end - start)[::-1] * (1, -1) * aside * bend * 1.5
    )


def _on_land(ground: Ground, points: Floats) -> list[Floats]:
    wet = ground.is_wet(points)
    cuts = np.flatnonzero(np.diff(wet)) + 1
    runs = np.split(points, cuts)[int(wet[0]) :: 2]
    return [run for run in runs if len(run) > 1]
