from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cartobench.charts.dataset import build_dataset
from cartobench.charts.drawn.ground import Ground
from cartobench.charts.drawn.source import Drawn, load_atlas
from cartobench.charts.mercator import to_degrees, to_pixels
from cartobench.charts.quality import check_chart
from cartobench.charts.source import STYLES, ChartError, Site
from cartobench.config.charts import VERSIONS, Charts, Sites

BOSTON = (42.3643, -71.0052)


def draw(place, style, without=(), ident="X"):
    site = Site(ident, "", "", "", *place, 0, 0, 0, 0)
    return np.asarray(Drawn(without).chart(site, style)).astype(int)


@pytest.fixture(scope="module")
def boston():
    return {style: draw(BOSTON, style) for style in STYLES}


@pytest.mark.parametrize("style", STYLES)
def test_neighbours_show_the_same_ground_pixel_for_pixel(style, boston):
    x, y = to_pixels(*BOSTON)
    neighbour = draw(to_degrees(x + 130, y + 70), style, ident="Y")
    assert np.array_equal(neighbour[:-70, :-130], boston[style][70:, 130:])


def test_other_pixels_need_a_new_version(boston):
    """Stored charts are reused while the version stands. Raise it, and save a new picture."""
    now = Image.fromarray(np.hstack(list(boston.values())).astype(np.uint8)).reduce(4)
    then = Image.open(Path(__file__).parent / "files" / f"drawn-{VERSIONS['drawn']}.png")
    assert (abs(np.asarray(now, int) - then) > 8).mean() < 0.0005


def test_the_sea_lies_east_of_boston_in_both_styles(boston):
    for chart in boston.values():
        watery = (chart[..., 2] - chart[..., 0] > 18) & (chart[..., 1] - chart[..., 0] > 14)
        assert watery[200:350, 480:].mean() > 0.7 > 0.4 > watery[200:350, :120].mean()


def test_vfr_is_dense_and_ifr_is_sparse_and_white():
    vfr, ifr = (draw((42.5, -77.9), style) for style in STYLES)
    assert (vfr.min(axis=-1) > 240).mean() < 0.01 and (vfr.mean(axis=-1) < 130).mean() > 0.04
    assert (ifr.min(axis=-1) > 240).mean() > 0.85


def test_the_styles_lie_a_few_pixels_apart():
    point = np.array(to_pixels(*BOSTON))
    vfr, ifr = (Ground(load_atlas(), 0, 0, misfit).local(point) for misfit in (False, True))
    assert 2 < np.linalg.norm(vfr - ifr) < 6


@pytest.mark.parametrize("cue", ["terrain", "lines", "names"])
def test_leaving_out_a_cue_changes_both_styles(cue, boston):
    for style in STYLES:
        changed = (draw(BOSTON, style, [cue]) != boston[style]).any(axis=-1).mean()
        assert 0.01 < changed < (0.25 if cue == "names" else 1)


def test_leaving_out_terrain_takes_the_water_and_moves_no_label(boston):
    bare = draw(BOSTON, "vfr", ["terrain"])
    assert not (bare == (188, 222, 240)).all(axis=-1).any()
    blue, blue_after = ((chart == (14, 72, 132)).all(axis=-1) for chart in (boston["vfr"], bare))
    assert (blue & blue_after).sum() > 0.97 * blue.sum() > 1000


@pytest.mark.parametrize("place", [(61.17, -150.0), (52.71, 174.11), (18.44, -66.0)])
def test_the_far_corners_are_drawn(place):
    for style in STYLES:
        assert check_chart(Image.fromarray(draw(place, style).astype(np.uint8)), style) is None


@pytest.mark.parametrize("place", [(6.58, 3.32), (45.32, -75.67), (30, -60)])
def test_other_ground_is_refused(place):
    with pytest.raises(ChartError, match="only the United States"):
        draw(place, "vfr")


def test_one_folders_sites_make_another(tmp_path, out):
    build_dataset(Sites(count=2, regions=["US-DE"]), Charts(), 0, out)
    again = Sites(file=out / "sites.csv", count=None)
    build_dataset(again, Charts(without=["names"]), 0, tmp_path / "bare")
    assert (tmp_path / "bare/sites.csv").read_text() == (out / "sites.csv").read_text()
