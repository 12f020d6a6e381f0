import numpy as np
import pytest
from PIL import Image
from standins.map_page import MapPage, tile_at

from cartobench.charts.dataset import chart_sites
from cartobench.charts.skyvector import SkyVector
from cartobench.charts.source import ChartError, Site
from cartobench.config.charts import Charts, Sites
from cartobench.errors import UserError


def settings(page, **options):
    skyvector = {"url": page.url, "delay_s": 0, **options}
    return Charts(source="skyvector", skyvector=skyvector, attempts=2, first_wait_s=0)


def site(lat, lon):
    return Site("X", "", "", "", lat, lon, 0, 0, 0, 0)


@pytest.fixture(scope="module")
def one_browser():
    with MapPage() as page:
        source = SkyVector(settings(page))
        yield page, source
        source.close()


@pytest.fixture
def capture(one_browser):
    """Captures from a page that misbehaves as told. New ground keeps the browser's cache out."""
    page, source = one_browser

    def capture(place, style="ifr", **behaviour):
        vars(page).update(vars(MapPage(**behaviour)))
        return np.asarray(source.chart(site(*place), style))

    return capture


@pytest.mark.parametrize(
    ("lon", "behaviour"),
    [
        (-70, {"tile_delay_s": 0.4}),
        (-72, {"start_delay_ms": 600, "canvas": True}),
        (-74, {"fade": True}),
        (-76, {"overlay": True}),
        (-78, {"redirect": "/map?{query}"}),
        (-80, {"clock": True}),
        (-82, {"errors": {tile_at(40, -82): [500]}}),
    ],
)
def test_the_finished_map_is_captured(lon, behaviour, capture):
    awkward = capture((40, lon), **behaviour)
    plain = capture((40, lon), canvas=behaviour.get("canvas", False))
    assert np.array_equal(awkward, plain)


@pytest.mark.parametrize(("lon", "canvas"), [(-90, False), (-92, True)])
def test_a_lost_tile_is_noticed_even_on_white_paper(lon, canvas, capture):
    with pytest.raises(ChartError, match="a tile did not load"):
        capture((40, lon), errors={tile_at(40, lon): [404] * 9}, background="white", canvas=canvas)


def test_a_lost_tile_outside_the_clip_does_no_harm(capture, one_browser):
    outside = tile_at(40, -93.4)  # starts 396 px right of the site
    assert capture((40, -93.9), errors={outside: [404] * 9}).shape == (600, 600, 3)
    assert one_browser[0].asked(outside)


def test_a_redirect_to_another_view_is_no_chart(capture):
    with pytest.raises(ChartError, match="another view"):
        capture((40, -96), redirect="/home")


def test_it_backs_off_for_as_long_as_asked(capture, one_browser):
    capture((40, -98), errors={"ll=": [429]}, retry_after="1")
    first, second = one_browser[0].asked("ll=")
    assert second.time - first.time >= 1


def test_it_is_polite_matches_the_tiles_and_resumes(page, sites_file, out, tmp_path):
    page.robots = "User-agent: cartobench\nCrawl-delay: 0.5\n"
    page.errors = {"chart=302": [403]}
    sites = Sites(file=sites_file("A"), count=None)
    with pytest.raises(UserError, match=r"refuses this tool \(HTTP 403\)"):
        chart_sites(sites, settings(page), out)
    assert not list(out.glob("?fr/*"))
    assert not chart_sites(sites, settings(page), out)
    vfr, refused, ifr = page.asked("ll=42.000000,-75.000000")
    assert vfr.path.endswith("chart=301&zoom=2") and ifr.path.endswith("chart=302&zoom=1")
    assert refused.time - vfr.time >= 0.5
    assert all("cartobench" in request.agent for request in page.requests)

    tiles = Charts(source="tiles", vfr=page.tiles("vfr"), ifr=page.tiles("ifr"), zoom=10)
    chart_sites(sites, tiles, tmp_path / "cut")
    captured, cut = (
        np.asarray(Image.open(folder / "ifr/A.png").convert("L")) < 128
        for folder in (out, tmp_path / "cut")
    )
    assert (captured & cut).sum() > 0.9 * cut.sum()


@pytest.mark.parametrize(
    ("behaviour", "cause", "never"),
    [
        ({"robots": "User-agent: *\nDisallow: /\n"}, "does not allow", "ll="),
        ({"errors": {"robots": [503] * 9}}, "rules are unknown", "ll="),
        ({"redirect": "/private?{query}"}, "does not allow", "private"),
        ({"errors": {"ll=": [429] * 9}}, "HTTP 429", "tiles"),
    ],
)
def test_it_stops_where_it_is_not_wanted(behaviour, cause, never, sites_file, out):
    with MapPage(**behaviour) as page, pytest.raises(UserError, match=cause):
        chart_sites(Sites(file=sites_file(), count=None), settings(page), out)
    assert not page.asked(never)
