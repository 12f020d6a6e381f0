from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartobench.charts.mercator import footprint, to_degrees, to_pixels
from cartobench.charts.sites import candidate_sites, file_stem, read_sites, shuffled
from cartobench.config.charts import STUDY_REGIONS, Charts, Sites
from cartobench.errors import UserError


@pytest.fixture
def read(tmp_path):
    def from_text(text, **settings):
        (tmp_path / "s.csv").write_text(text, encoding="utf-8")
        return candidate_sites(Sites(file=tmp_path / "s.csv", **settings))

    return from_text


def test_the_default_is_the_studys_five_states_in_a_stable_order():
    sites = candidate_sites(Sites())
    assert len(sites) > 1185
    assert set(sites.region) == set(STUDY_REGIONS)
    assert {"heliport", "large_airport"} <= set(sites.type)
    order = list(shuffled(sites, 1).ident)
    assert order != list(shuffled(sites, 2).ident)
    fewer = sites[::-2]
    assert list(shuffled(fewer, 1).ident) == [i for i in order if i in set(fewer.ident)]


def test_a_country_and_a_box():
    sites = candidate_sites(Sites(regions=["ng"], bbox=(3, 6, 4, 7)))
    assert "DNMM" in set(sites.ident)
    assert sites.lat.between(6, 7).all()


def test_a_box_across_the_date_line(read):
    sites = read("name,lat,lon\na,0,179\nb,0,-179\nc,0,0\n", bbox=(170, -5, -170, 5))
    assert list(sites.ident) == ["a", "b"]


def test_nasr_keeps_ids_as_text_and_drops_closed_sites(read):
    sites = read(
        "SITE_TYPE_CODE,STATE_CODE,ARPT_ID,ARPT_NAME,LAT_DECIMAL,LONG_DECIMAL,ARPT_STATUS\n"
        "H,MA,1E5,ONE,42.1,-71.2,O\nA,MA,007,TWO,42.2,-71.3,CI\nA,NY,008,THREE,43,-75,O\n",
        regions=["US-MA"],
    )
    assert sites.values.tolist() == [["1E5", "ONE", "heliport", "US-MA", 42.1, -71.2]]


def test_plain_names_become_safe_and_distinct_idents(read):
    sites = read("Name,Latitude,Longitude\n../Ìkẹjà,6.6,3.3\nPark,1,2\npark,3,4\nPark,1,2\n")
    assert list(sites.ident) == ["Ikeja", "Park_1.00000_2.00000", "park_3.00000_4.00000"]


@pytest.mark.parametrize(
    ("text", "settings", "cause"),
    [
        ("name,lat\na,1\n", {}, "no longitude column"),
        ("name,lat,lon\na,-111,34\n", {}, "swapped .* latitude -111"),
        ("name,lat,lon\na,,34\n", {}, "no row has usable coordinates"),
        ("ident,lat,lon\nX,1,2\nx,3,4\n", {}, "two different sites"),
        ("ident,region,lat,lon\nX,US-MA,1,2\n", {"regions": ["US-M"]}, "region 'US-M'"),
        ("ident,type,lat,lon\nX,heliport,1,2\n", {"types": ["helipad"]}, "there are: heliport"),
    ],
)
def test_mistakes_are_named(read, text, settings, cause):
    with pytest.raises(UserError, match=cause):
        read(text, **settings)


@given(st.floats(-84, 84), st.floats(-180, 180))
def test_a_footprint_is_600_pixels_around_its_site(lat, lon):
    x, y = to_pixels(lat, lon)
    assert to_degrees(x, y) == pytest.approx((lat, lon), abs=1e-9)
    west, south, east, north = footprint(lat, lon)
    assert to_pixels(north, west) == pytest.approx((x - 300, y - 300), abs=1e-6)
    assert to_pixels(south, east) == pytest.approx((x + 300, y + 300), abs=1e-6)


@given(st.floats(-84, 84), st.floats(-180, 180))
def test_coordinates_survive_a_table(tmp_path_factory, lat, lon):
    path = tmp_path_factory.getbasetemp() / "one.csv"
    path.write_text(f"name,lat,lon\nHere,{lat},{lon}\n")
    assert read_sites(path)[["lat", "lon"]].values.tolist() == [[lat, lon]]


@given(st.text())
def test_a_file_stem_stays_in_its_folder_and_is_its_own_stem(text):
    stem = file_stem(text)
    assert not set(stem) & set("/\\:\0") and not stem.startswith(".")
    assert file_stem(stem) == stem


def test_identity_holds_only_what_changes_pixels():
    slow = Charts(source="skyvector", skyvector={"delay_s": 9}, attempts=1)
    assert slow.identity() == Charts(source="skyvector").identity()
    assert slow.identity() != Charts(source="skyvector", skyvector={"vfr_zoom": 3}).identity()
    assert Charts(without=["names"]).identity() != Charts().identity()


def test_decimal_commas_and_minutes(read):
    sites = read("name;latitude;longitude\na;41,25;-80,5\nb;41°15'N;80°30'W\n")
    assert sites[["lat", "lon"]].values.tolist() == [[41.25, -80.5]] * 2


def test_rows_that_are_no_sites_are_passed_over(read, caplog):
    files = Path(__file__).parent / "files"
    assert list(read_sites(files / "sites-with-hashtags.csv").ident) == ["ZZ01", "ZZ02"]
    polar = Sites(file=files / "sites-with-a-pole.csv", regions=["US-MA"])
    assert list(candidate_sites(polar).ident) == ["ZZ01"]
    sites = read("name,lat,lon\na,42,-71\nb,,\nc,42.5,-71.5\nTotal,84.5,-142.5\n")
    assert list(sites.ident) == ["a", "c"]
    assert "row 2 with missing" in caplog.text and "row 4 with the total" in caplog.text


def test_sites_are_read_as_places_are(read):
    expected = [["Logan", 42.36, -71.01]]
    parts = "LAT_DEG,LAT_MIN,LAT_DECIMAL,LONG_DEG,LONG_MIN,LONG_DECIMAL"
    for text, settings in [
        ("Site Name,WKT\nLogan,POINT (-71.01 42.36)", {}),
        (f"ARPT_NAME,{parts}\nLogan,42,21,42.36,71,0,-71.01", {}),
        ("name,n,e\nLogan,42.36,-71.01", {"columns": {"lat": "n", "lon": "e"}}),
    ]:
        assert read(text, **settings)[["ident", "lat", "lon"]].values.tolist() == expected
