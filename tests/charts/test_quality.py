import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from standins.map_page import pattern_tile

from cartobench.charts.quality import check_chart, flattened
from cartobench.charts.source import ChartError
from cartobench.png import encode_png


def chart(style):
    return pattern_tile(style, 1, 2, 3).resize((600, 600)) if style == "ifr" else dense()


def dense():
    return Image.fromarray(np.random.default_rng(0).integers(0, 200, (600, 600, 3), np.uint8))


@pytest.mark.parametrize("colour", ["white", "black", "lightblue"])
def test_blank_is_rejected(colour):
    with pytest.raises(ChartError, match="blank"):
        check_chart(Image.new("RGB", (600, 600), colour), "ifr")


def test_one_faint_line_is_a_chart():
    sparse = Image.new("RGB", (600, 600), "white")
    ImageDraw.Draw(sparse).line((500, 0, 500, 600), (200, 200, 240))
    assert check_chart(sparse, "ifr") is None


def test_open_sea_is_no_hole():
    coast = dense()
    coast.paste((190, 222, 240), (0, 0, 600, 500))
    assert check_chart(coast, "vfr") is None


@given(
    st.sampled_from([("vfr", "white"), ("vfr", "#ddd"), ("ifr", "#ddd"), ("ifr", "black")]),
    *[st.integers(-280, 520)] * 2,
)
def test_a_missing_tile_is_rejected_wherever_it_falls(case, left, top):
    style, colour = case
    image = chart(style)
    image.paste(colour, (left, top, left + 362, top + 362))
    with pytest.raises(ChartError, match="not drawn"):
        check_chart(image, style)


def test_transparency_is_paper_under_bare_ink_but_not_beside_paper():
    ink = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(ink).line((0, 0, 600, 600), "blue", 2)
    assert flattened(ink).getpixel((500, 10)) == (255, 255, 255)
    edge = Image.new("RGBA", (600, 600))
    edge.paste(chart("ifr"), (200, 0))
    with pytest.raises(ChartError, match="does not cover"):
        flattened(edge)


@given(st.integers(1, 40), st.integers(1, 40))
def test_png_is_lossless(width, height):
    pixels = np.random.default_rng(width).integers(0, 256, (height, width, 3), np.uint8)
    png = encode_png(Image.fromarray(pixels))
    Image.open(io.BytesIO(png)).verify()
    assert np.array_equal(Image.open(io.BytesIO(png)), pixels)
