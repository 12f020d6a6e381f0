import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartobench.coordinates import (
    NOTATIONS,
    bearing_deg,
    distance_km,
    find_points,
    format_point,
    parse_point,
)


@given(st.floats(-79.9, 83.9), st.floats(-179.99, 179.99), st.sampled_from(NOTATIONS))
def test_a_written_point_is_found_again_within_three_metres(lat, lon, notation):
    written = format_point(lat, lon, notation)
    text = f"Is 12 Marina at {written}, 3 km away?"
    [found] = find_points(text)
    assert (text[found.start : found.end], found.notation) == (written, notation)
    assert distance_km(lat, lon, found.lat, found.lon) < 0.003


@pytest.mark.parametrize(
    "text",
    [
        "6.455,3.394",
        "3.394 e, 6.455 n",
        "(6.455° N, 3.394° E)",
        "N 6°27.3' E 3°23.64'",
        "6 27 18 N 3 23 38 E",
        "3°23′38″E 6°27′18″N",
        "longitude 3.394 and latitude 6.455",
        "**Latitude:** 6.455\n- **Longitude:** 3.394",
        "6 degrees 27 minutes 18 seconds north, 3 degrees 23 minutes 38 seconds east",
        "31N 543566mE 713519mN",
        "Easting 543,566, Northing 713,519 (zone 31 North)",
    ],
)
def test_notations_as_people_write_them(text):
    assert parse_point(text) == pytest.approx((6.455, 3.394), abs=2e-4)


@pytest.mark.parametrize(
    "text",
    [
        "12.50 and 13.75 km",
        "2.25-3.75 km",
        "95.123, 3.394",
        "6°75'N 3°23'E",
        "543566 713519",
        "5, 6",
    ],
)
def test_other_numbers_are_not_points(text):
    assert find_points(text) == []


def test_a_one_letter_word_after_a_bare_pair_is_no_hemisphere():
    text = "ibi ti 6.455, 3.394 n toka si"
    (found,) = find_points(text)
    assert (found.lat, found.lon, text[found.end :]) == (6.455, 3.394, " n toka si")


def test_a_nearby_point_supplies_the_zone_and_settles_the_letter_s():
    assert parse_point("543566 713519", near=(6, 3)) == pytest.approx((6.455, 3.394), abs=2e-4)
    assert parse_point("54S 381514 3884906", near=(35, 139))[0] == pytest.approx(35.1, abs=1e-4)
    assert parse_point("54S 381514 3884906")[0] < 0


def test_the_geodesic_from_flinders_peak_to_buninyong():
    """Geoscience Australia's worked example."""
    start = parse_point("37°57'03.72030\"S 144°25'29.52440\"E")
    end = parse_point("37°39'10.15610\"S 143°55'35.38390\"E")
    assert distance_km(*start, *end) == pytest.approx(54.972271, abs=1e-6)
    assert bearing_deg(*start, *end) == pytest.approx(306 + 52 / 60 + 5.37 / 3600, abs=1e-5)
