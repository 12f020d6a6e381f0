"""Sheets, tiles and images as other programs write them."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import rasterio
from PIL import Image
from rasterio.control import GroundControlPoint
from rasterio.transform import from_bounds
from rasterio.warp import transform

from cartobench.charts.mercator import footprint
from cartobench.cli import main

FILES = Path(__file__).parent / "files"
pytestmark = pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")


@pytest.fixture
def chart(out, capsys):
    """Runs the command on one layer. Gives the chart of site S1, or the error."""

    def run(layer, sites):
        layers = [f"--{style}={layer}" for style in ("vfr", "ifr")]
        if main(["charts", "--source=tiles", f"--sites={sites}", f"--out={out}", *layers]):
            return capsys.readouterr().err
        return pixels(out / "vfr/S1.png")

    return run


def pixels(path):
    return np.asarray(Image.open(path).convert("RGB")).astype(int)


def assert_shows(chart, case):
    assert not isinstance(chart, str), chart
    right = pixels(FILES / case / "right.png")
    assert abs(chart - right).mean() < 4  # a shift of one pixel gives more
    assert chart[right.max(axis=-1) < 20].mean() < 70  # the ink stays dark


def resaved(path, change, **settings):
    with rasterio.open(FILES / "nodata/sheet.tif") as sheet:
        bands, profile = change(sheet.read()), sheet.profile | settings
    with rasterio.open(path, "w", **profile | {"dtype": bands.dtype}) as copy:
        copy.write(bands)
    return path


@pytest.mark.parametrize("case", ["nodata", "date-line"])
def test_black_ink_and_the_date_line(chart, case):
    assert_shows(chart(FILES / case / "sheet.tif", FILES / case / "sites.csv"), case)


@pytest.mark.parametrize("scale", [np.uint16(257), np.float32(1 / 255)])
def test_a_sheet_of_any_depth(chart, tmp_path, scale):
    sheet = resaved(tmp_path / "deep.tif", lambda bands: bands * scale, nodata=None)
    assert_shows(chart(sheet, FILES / "nodata/sites.csv"), "nodata")


def test_a_sheet_with_control_points(chart, tmp_path):
    with rasterio.open(FILES / "nodata/sheet.tif") as sheet:
        corners = [(row, column) for row in (0, 450, 900) for column in (0, 450, 900)]
        x, y = zip(*(sheet.xy(*corner, offset="ul") for corner in corners), strict=True)
        degrees = zip(*transform(sheet.crs, "EPSG:4326", x, y), strict=True)
    gcps = [GroundControlPoint(*at, *place) for at, place in zip(corners, degrees, strict=True)]
    scan = resaved(tmp_path / "scan.tif", np.copy, gcps=gcps, crs="EPSG:4326", transform=None)
    assert_shows(chart(scan, FILES / "nodata/sites.csv"), "nodata")


def test_a_margin_of_nodata_is_missing_and_another_sheet_fills_it(chart, tmp_path):
    resaved(tmp_path / "west.tif", lambda bands: bands * (np.arange(900) < 600))
    assert "does not cover" in chart(tmp_path / "*.tif", FILES / "nodata/sites.csv")
    resaved(tmp_path / "east.tif", lambda bands: bands * (np.arange(900) > 300))
    assert_shows(chart(tmp_path / "*.tif", FILES / "nodata/sites.csv"), "nodata")


@pytest.mark.parametrize("lon", [179.95, -179.95])
@pytest.mark.parametrize("west", [179, -181])
def test_a_footprint_across_the_date_line(chart, sites_file, tmp_path, lon, west):
    grid = from_bounds(west, -1, west + 2, 1, 900, 900)
    halves = np.where(
        np.arange(900) < 450, *np.uint8([[[[200]], [[90]], [[90]]], [[[90]], [[90]], [[200]]]])
    )
    sheet = resaved(
        tmp_path / "a.tif", lambda bands: bands * 0 + halves, crs="EPSG:4326", transform=grid
    )
    is_red = chart(sheet, sites_file("", S1=(0, lon)))[300, :, 0] > 150
    left, _, right, _ = footprint(0, lon % 360)
    assert is_red.mean() == pytest.approx((180 - left) / (right - left), abs=0.01)


def test_tms_tiles_are_never_read_upside_down(chart, tmp_path):
    tiles, sites = shutil.copytree(FILES / "tms/tiles", tmp_path / "t"), FILES / "tms/sites.csv"
    assert "TMS" in chart(tiles / "{z}/{x}/{y}.png", sites)
    (tiles / "tilemapresource.xml").unlink()
    assert "TMS" in chart(tiles / "{z}/{x}/{y}.png", sites)
    assert_shows(chart(tiles / "{z}/{x}/{-y}.png", sites), "tms")


def test_sixteen_bits_come_out_like_eight(out):
    assert not main(["charts", "--source=folder", f"--folder={FILES}/sixteen-bit", f"--out={out}"])
    assert np.array_equal(pixels(out / "vfr/a.png"), pixels(out / "ifr/a.png"))


def test_a_site_at_a_pole_fails_alone(chart, sites_file, out):
    error = chart(FILES / "nodata/sheet.tif", sites_file("", S1=(42.4, -71.3), POLE=(-90, 0)))
    assert "POLE (VFR: web-mercator maps end at latitude 85)" in error
    assert list(pd.read_csv(out / "sites.csv").ident) == ["S1"]


def test_a_token_comes_from_the_environment_and_is_never_written(
    chart, sites_file, page, out, monkeypatch
):
    sites, template = sites_file("", S1=(42, -75), S2=(34, -111)), page.tiles("vfr") + "?key="
    error = chart(template + "hunter2", sites)
    assert "environment" in error and "hunter2" not in error and not out.exists()
    assert "TILE_KEY" in chart(template + "${TILE_KEY}", sites)
    monkeypatch.setenv("TILE_KEY", "hunter2")
    page.errors = {"vfr/11/392": [403] * 99}
    error = chart(template + "${TILE_KEY}", sites)
    assert "HTTP 403" in error and "hunter2" not in error
    assert all("hunter2" in request.path for request in page.requests)
    assert not any(b"hunter2" in file.read_bytes() for file in out.rglob("*") if file.is_file())
