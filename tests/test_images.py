import numpy as np
import pytest
from PIL import ExifTags, Image

from cartobench.images import ImageError, image_size, read_image

RAMP = np.arange(256, dtype=np.uint8).reshape(8, 32)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("eight.png", RAMP),
        ("sixteen.png", RAMP.astype(np.uint16) * 257),
        ("sixteen.tif", RAMP.astype(np.uint16) * 257),
        ("big-endian.tif", (RAMP.astype(np.uint16) * 257).astype(">u2")),
        ("eight-in-sixteen.tif", RAMP.astype(np.uint16)),
        ("twelve.tif", np.ceil(RAMP * (4095 / 255)).clip(0, 4095).astype(np.uint16)),
        ("thirty-two.tif", RAMP.astype(np.int32) * 257),
        ("fraction.tif", RAMP.astype(np.float32) / 255),
        ("heights.tif", RAMP.astype(np.float32) * 10 - 400),
    ],
)
def test_any_depth_gives_the_same_greys(tmp_path, name, values):
    Image.fromarray(values).save(tmp_path / name)
    assert np.array_equal(read_image(tmp_path / name), np.dstack([RAMP] * 3))


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(RAMP).save(tmp_path / "photo.jpg", exif=exif)
    assert read_image(tmp_path / "photo.jpg").size == image_size(tmp_path / "photo.jpg") == (8, 32)


def test_transparency_is_white_paper(tmp_path):
    Image.new("LA", (4, 4)).save(tmp_path / "clear.png")
    assert read_image(tmp_path / "clear.png").getpixel((0, 0)) == (255, 255, 255)
    assert read_image((tmp_path / "clear.png").read_bytes(), keep_alpha=True).mode == "RGBA"


def test_an_unusable_file_is_refused_with_its_cause(tmp_path):
    Image.new("1", (13_000, 13_000)).save(tmp_path / "huge.png")
    Image.fromarray(RAMP).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:50])
    causes = {"huge": "over the limit of 64 million", "cut": "damaged", "none": "No such file"}
    for name, cause in causes.items():
        with pytest.raises(ImageError, match=cause):
            read_image(tmp_path / f"{name}.png")
