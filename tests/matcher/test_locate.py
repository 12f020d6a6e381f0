import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import rasterio
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from rasterio.transform import from_origin, rowcol

from cartobench import api
from cartobench.charts.mercator import EQUATOR_M, STUDY_SCALE, to_pixels, world_px
from cartobench.cli import main
from cartobench.matcher import reference
from cartobench.matcher.georeferencing import write_control_points, write_geotiff
from cartobench.matcher.locating import Placement, probability
from cartobench.matcher.pairs import cut_pairs
from cartobench.matcher.search import Pose
from cartobench.matcher.weights import load

PIXEL_M = EQUATOR_M / world_px(STUDY_SCALE)
TILE_PX = 256 * 2**0.5
#: The sheet's top left corner in the world's pixels: that of a zoom 10 tile.
CORNER = complex(280, 380) * TILE_PX
WEST, NORTH = CORNER.real * PIXEL_M - EQUATOR_M / 2, EQUATOR_M / 2 - CORNER.imag * PIXEL_M


def save_sheet(image, path, finer=1.0):
    image = image.resize((round(image.width * finer), round(image.height * finer)))
    placing = from_origin(WEST, NORTH, PIXEL_M / finer, PIXEL_M / finer)
    with rasterio.open(path, "w", "GTiff", *image.size, 3, "EPSG:3857", placing, "uint8") as sheet:
        sheet.write(np.asarray(image).transpose(2, 0, 1))


def scanned(image, x, y, degrees, scale, edge=400):
    """The map around (x, y), turned clockwise and enlarged."""
    turned = image.rotate(-degrees, Image.Resampling.BICUBIC, center=(x, y))
    half = edge / 2 / scale
    return turned.resize((edge, edge), box=(x - half, y - half, x + half, y + half))


def error_px(row, x, y):
    return abs(complex(*to_pixels(row["lat"], row["lon"])) - CORNER - complex(x, y))


@pytest.fixture(autouse=True)
def files(new_land, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_sheet(new_land.ifr.crop((0, 0, 1100, 900)), "sheet.tif", finer=1.5)
    scanned(new_land.vfr, 610, 430, 130, 1.15).save("here.png")


def test_a_turned_map_is_georeferenced_and_a_stranger_is_not(new_land, weights):
    Path("more").mkdir()
    scanned(new_land.vfr, 1900, 450, 20, 0.9).save("more/here.jpg")
    words = f"locate more/here.jpg here.png --reference sheet.tif --out o --weights {weights}"
    assert main(words.split()) == 0
    stranger, found = pd.read_csv("o/located.csv", dtype={"found": str}).to_dict("records")
    assert (stranger["found"], found["found"]) == ("false", "true")
    assert stranger["probability"] < 0.1 and np.isnan(stranger["lat"])
    assert error_px(found, 610, 430) < 4
    assert found["rotation_deg"] == pytest.approx(130, abs=2.5)  # a cell, at the edge
    assert found["scale"] == pytest.approx(1.15, abs=0.03)
    written = sorted(path.name for path in Path("o").iterdir())
    assert written == ["here-2-overlay.png", "here-2.points", "here-2.tif", "located.csv"]
    with rasterio.open("o/here-2.tif") as placed:
        x, y = np.meshgrid(np.arange(510, 710, 2), np.arange(330, 530, 2))
        metres = WEST + x.ravel() * PIXEL_M, NORTH - y.ravel() * PIXEL_M
        rows, columns = rowcol(placed.transform, *metres)
        shown = placed.read(2)[rows, columns]
    assert np.corrcoef(shown, np.asarray(new_land.vfr)[y, x, 1].ravel())[0, 1] > 0.6


def test_a_large_scan_of_either_style_is_found_on_tiles(new_land, weights):
    for x, y in np.ndindex(5, 2):
        box = np.array([x, y, x + 1, y + 1]) * TILE_PX
        Path(f"10/{280 + x}").mkdir(parents=True, exist_ok=True)
        new_land.vfr.resize((256, 256), box=tuple(box)).save(f"10/{280 + x}/{380 + y}.png")
    scanned(new_land.ifr, 900, 400, 0, 2, edge=1560).save("large.png")
    (row,) = api.locate("large.png", "{z}/{x}/{y}.png", "o", weights, (2, 2)).to_dict("records")
    assert error_px(row, 900, 400) < 4
    assert row["scale"] == pytest.approx(2, abs=0.02)


def test_a_tile_server_is_searched_around_a_place(new_land, weights, tmp_path):
    for x, y in np.ndindex(6, 4):
        box = np.array([x, y, x + 1, y + 1]) * TILE_PX / 2
        Path(f"11/{560 + x}").mkdir(parents=True, exist_ok=True)
        new_land.ifr.resize((256, 256), box=tuple(box)).save(f"11/{560 + x}/{760 + y}.png")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/{{z}}/{{x}}/{{y}}.png"
        table = api.locate("here.png", url, "o", weights, (1.1, 1.2), near=(41.8, -81, 10))
        server.shutdown()
    assert error_px(table.iloc[0], 610, 430) < 4


def test_the_reference_is_described_again_only_when_it_changes(new_land, weights, monkeypatch):
    described, describe = [], reference.describe
    monkeypatch.setattr(reference, "describe", lambda *a: described.append(1) or describe(*a))

    def found():
        return api.locate("here.png", "sheet.tif", "o", weights, (1.15, 1.15))["found"][0]

    assert found()
    described.clear()
    assert found() and not described
    save_sheet(new_land.ifr.crop((1300, 0, 2400, 900)), "sheet.tif")
    assert not found()


def test_a_wider_search_or_a_close_rival_lowers_the_probability():
    best, weak, rival = (Pose(0, 0, evidence) for evidence in (40, 5, 39))
    assert probability([best, weak], 1e6, 0.55) > 0.95
    assert probability([best, weak], 1e12, 0.55) < 0.1
    assert probability([best, rival], 1e6, 0.55) < 0.5


@given(st.floats(0, 6.28), st.floats(0.3, 3))
def test_the_geotiff_and_the_control_points_agree(tmp_path_factory, radians, size):
    folder, image = tmp_path_factory.mktemp("placed"), Image.new("RGB", (90, 60), "white")
    image.paste("red", (0, 0, 12, 12))
    placed = Placement(1, CORNER, size * np.exp(1j * radians), False)
    write_geotiff(image, placed, STUDY_SCALE, folder / "a.tif")
    write_control_points(image, placed, STUDY_SCALE, folder / "a.points")
    points = pd.read_csv(folder / "a.points", skiprows=1)
    source = np.column_stack([points["sourceX"], -points["sourceY"], np.ones(len(points))])
    affine = np.linalg.lstsq(source, points[["mapX", "mapY"]])[0]
    assert (45, 30, 1) @ affine == pytest.approx([WEST, NORTH], abs=0.01)
    with rasterio.open(folder / "a.tif") as raster:
        red, white = raster.sample([(6, 6, 1) @ affine, (84, 6, 1) @ affine])
    assert (red.tolist(), white.tolist()) == ([255, 0, 0, 255], [255] * 4)


def test_pairs_are_cut_from_two_sources_where_both_have_a_map(new_land):
    save_sheet(new_land.ifr.crop((0, 0, 2000, 900)), "wide.tif", finer=0.7)
    pairs = cut_pairs("wide.tif", "sheet.tif", STUDY_SCALE, steps=1, seed=0)
    assert 2 <= len(pairs.ground.pairs) <= 6
    for first, second in pairs.ground.pairs:
        assert np.corrcoef(first.flatten(), second.flatten())[0, 1] > 0.9
    words = "train-matcher --maps sheet.tif --reference wide.tif --out w --steps 1"
    assert main(words.split()) == 0
    assert load(Path("w")).scale == pytest.approx(STUDY_SCALE + np.log2(1.5))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("gone.png --reference sheet.tif", "Cannot read gone.png"),
        ("here.png --reference here.png", "no coordinate system"),
        ("here.png --reference gone*.tif", "No file matches"),
        ("here.png --reference sheet.tif --near 6.5 3.4 50", "no map within 50 km"),
        ("here.png --reference sheet.tif --near 106.5 3.4 50", "a latitude"),
        ("here.png --reference sheet.tif --scale 0.5 8", "a factor of 4"),
        ("here.png --reference sheet.tif --scale 30", "under 64 px"),
        ("here.png --reference http://127.0.0.1/{z}/{x}/{y}.png", "--near"),
        ("sheet.tif --reference sheet.tif", "also an input"),
    ],
)
def test_a_mistake_gets_one_line(words, cause, weights, capsys):
    assert main(["locate", *words.split(), "--out", ".", "--weights", str(weights)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
