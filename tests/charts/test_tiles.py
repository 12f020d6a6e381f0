import subprocess
import sys
import time
from collections import Counter

import numpy as np
import pandas as pd
import pytest
import rasterio
from PIL import Image, ImageDraw
from rasterio.transform import from_origin
from rasterio.warp import transform
from standins.map_page import pattern_tile, tile_at

from cartobench.charts.dataset import chart_sites
from cartobench.config.charts import Charts, Sites
from cartobench.errors import UserError
from cartobench.http import USER_AGENT, Client, HttpError, backoff_s


def build(file, out, **settings):
    return chart_sites(Sites(file=file, count=None), Charts(first_wait_s=0, **settings), out)


def served(page):
    return {"source": "tiles", "vfr": page.tiles("vfr"), "ifr": page.tiles("ifr"), "zoom": 10}


def red_centre(path):
    pixels = np.asarray(Image.open(path)).astype(int)
    y, x = np.nonzero(pixels[..., 0] - pixels[..., 1] > 120)
    return x.mean() + 0.5, y.mean() + 0.5


@pytest.mark.parametrize("tile_px", [256, 512])
def test_the_site_is_at_the_centre(tile_px, sites_file, tmp_path, out):
    # 0N 0E is the corner of four tiles; the mark is 40 px east of it at zoom 10.
    world = Image.new("RGB", (512, 512), "white")
    ImageDraw.Draw(world).rectangle((292, 252, 299, 259), "red")
    for x, y in np.ndindex(2, 2):
        (tmp_path / f"10/{511 + x}").mkdir(parents=True, exist_ok=True)
        tile = world.crop((256 * x, 256 * y, 256 * x + 256, 256 * y + 256))
        tile.resize((tile_px, tile_px)).save(tmp_path / f"10/{511 + x}/{511 + y}.png")
    template = f"{tmp_path}/{{z}}/{{x}}/{{y}}.png"
    assert not build(sites_file("", O=(0, 0)), out, source="tiles", vfr=template, ifr=template)
    assert red_centre(out / "vfr/O.png") == pytest.approx((300 + 40 * 2**0.5, 300), abs=0.5)


@pytest.mark.parametrize("fault", ["absent", "cut short", "white", "transparent"])
def test_a_bad_tile_fails_only_its_sites(fault, sites_file, tile_folder, tmp_path, out):
    style = "vfr" if fault == "white" else "ifr"
    tile = tmp_path / f"tiles/{style}/{tile_at(34, -111)}.png"
    if fault == "absent":
        tile.unlink()
    elif fault == "cut short":
        tile.write_bytes(tile.read_bytes()[:9000])
    else:
        Image.new("RGBA", (256, 256), (255, 255, 255, 255 * (fault == "white"))).save(tile)
    assert list(build(sites_file("AC"), out, **tile_folder)) == ["C"]
    assert [path.name for path in out.glob("?fr/*")] == ["A.png"] * 2


def test_each_tile_is_fetched_once_and_retried(sites_file, page, tile_folder, tmp_path, out):
    flaky = f"vfr/{tile_at(42, -75)}"
    page.errors = {flaky: [503, 429]}
    assert not build(sites_file(), out, **served(page))
    counts = Counter(request.path for request in page.requests)
    assert counts.pop(f"/tiles/{flaky}.png") == 3 and set(counts.values()) == {1}
    assert {request.agent for request in page.requests} == {USER_AGENT}
    build(sites_file(), tmp_path / "local", **tile_folder)
    assert (out / "vfr/A.png").read_bytes() == (tmp_path / "local/vfr/A.png").read_bytes()


def test_faa_asks_for_y_before_x_at_zoom_11(sites_file, page, out):
    faa = {
        style: f"{page.url}tiles/{style}/{template.split('/tile/')[1]}.png"
        for style, template in Charts().faa.model_dump(exclude={"zoom"}).items()
    }
    assert not build(sites_file("A"), out, source="faa", faa=faa)
    z, x, y = tile_at(42, -75, 11).split("/")
    assert page.asked(f"ifr/{z}/{y}/{x}")


def test_an_outage_stops_the_run(sites_file, page, out):
    page.errors = {"tiles": [503] * 9999}
    file = sites_file("", **{f"S{n}": (42, -75 + n / 1000) for n in range(30)})
    with pytest.raises(UserError, match=r"20 sites in a row.*503"):
        build(file, out, **served(page), attempts=1)


def test_a_killed_run_resumes_without_repeating_a_request(sites_file, page, out):
    file = sites_file("", **{f"S{n}": (42, -100 + n) for n in range(12)})
    options = [f"--{key}={value}" for key, value in served(page).items()]
    code = "from cartobench.cli import main; main()"
    reply, held = page.reply, []

    def stall_after_a_while(path):
        if len(page.requests) > 110:
            held.append(path)
            time.sleep(3)
        return reply(path)

    page.reply = stall_after_a_while
    command = [sys.executable, "-c", code, "charts", f"--sites={file}", f"--out={out}", *options]
    with subprocess.Popen(command) as run:
        while len(held) < Charts().connections and run.poll() is None:
            time.sleep(0.02)
        run.kill()
    assert not (out / "sites.csv").exists()
    page.reply = reply
    assert not build(file, out, **served(page))
    counts = Counter(request.path for request in page.requests)
    assert {path for path, count in counts.items() if count > 1} <= set(held)
    assert len(pd.read_csv(out / "manifest.csv")) == 24


def write_raster(path, west_m, paletted):
    """90 km of UTM zone 18 at 100 m a pixel, with a red mark on 42N 75.2W."""
    (x,), (y,) = transform("EPSG:4326", "EPSG:32618", [-75.2], [42.0])
    image = pattern_tile("vfr", 0, 0, 0).resize((900, 900), Image.Resampling.NEAREST)
    column = -west_m // 100
    ImageDraw.Draw(image).rectangle((column - 6, 444, column + 5, 455), "red")
    image = image.quantize() if paletted else image
    bands = np.atleast_3d(image).transpose(2, 0, 1)
    place = {"crs": "EPSG:32618", "transform": from_origin(x + west_m, y + 45000, 100, 100)}
    with rasterio.open(path, "w", "GTiff", 900, 900, len(bands), dtype="uint8", **place) as raster:
        raster.write(bands)
        if paletted:
            raster.write_colormap(1, dict(enumerate(np.reshape(image.getpalette(), (-1, 3)))))


def test_geotiffs_are_reprojected_and_joined(sites_file, tmp_path, out):
    write_raster(tmp_path / "whole.tif", -45000, paletted=False)
    write_raster(tmp_path / "part-east.tif", -10000, paletted=True)
    write_raster(tmp_path / "part-west.tif", -80000, paletted=True)
    file = sites_file("", IN=(42, -75.2), EDGE=(42.3, -75.2))
    rasters = {"vfr": f"{tmp_path}/whole.tif", "ifr": f"{tmp_path}/part-*.tif"}
    assert "do not cover" in build(file, out, source="tiles", **rasters)["EDGE"]
    for style in ("vfr", "ifr"):
        assert red_centre(out / style / "IN.png") == pytest.approx((300, 300), abs=1)


def test_a_raster_with_no_place_is_refused(sites_file, tmp_path, out):
    plain = str(tmp_path / "plain.tif")
    Image.new("RGB", (9, 9)).save(plain)
    with pytest.raises(UserError, match="no coordinate system"):
        build(sites_file(), out, source="tiles", vfr=plain, ifr=plain)


def test_the_client_gives_up_at_once_on_a_lasting_error_and_hides_keys(page):
    page.errors = {"gone": [403]}
    with Client() as client, pytest.raises(HttpError) as failure:
        client.get(f"{page.url}gone?key=secret")
    assert failure.value.status == 403 and "secret" not in str(failure.value)
    assert len(page.requests) == 1


def test_backoff_doubles_and_obeys_retry_after():
    assert [backoff_s(attempt, 1) for attempt in (1, 2, 3)] == [1, 2, 4]
    assert backoff_s(1, 1, "30") == 30 and backoff_s(1, 1, "soon") == 1
    assert backoff_s(1, 1, "Fri, 01 Jan 2100 00:00:00 GMT") > 1e6


def test_the_sparsest_real_charts_are_kept(reference_data, out):
    charts = reference_data / "charts"
    tiles = {
        style: f"{charts}/tiles/{folder}/{{z}}/{{x}}/{{y}}.jpg"
        for style, folder in (("vfr", "vfr"), ("ifr", "ifr_low"))
    }
    assert not build(charts / "sites.csv", out, source="tiles", **tiles)
    ink = [(np.asarray(Image.open(path).convert("L")) < 200).mean() for path in out.glob("ifr/*")]
    assert min(ink) < 0.02
