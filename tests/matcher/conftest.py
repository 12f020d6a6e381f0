import numpy as np
import pytest
from PIL import Image, ImageDraw

from cartobench.cli import main


class Land:
    """Invented ground in two styles that share roads and towns, and each have their own clutter."""

    def __init__(self, seed, size=(2400, 900)):
        random = np.random.default_rng(seed)
        self.vfr, self.ifr = (
            Image.new("RGB", size, (190, 205, 170)),
            Image.new("RGB", size, "white"),
        )
        vfr, ifr = ImageDraw.Draw(self.vfr), ImageDraw.Draw(self.ifr)
        for x, y, reach_x, reach_y, own_x, own_y in random.random((size[0] * size[1] // 5000, 6)):
            x, y = x * size[0], y * size[1]
            road = (x, y, x + 200 * (reach_x - 0.5), y + 200 * (reach_y - 0.5))
            vfr.line(road, (40, 90, 160), 6)
            ifr.line(road, "black", 3)
            vfr.circle((x, y), 9, (150, 30, 90))
            ifr.circle((x, y), 8, None, (0, 150, 0), 3)
            vfr.text((own_x * size[0], own_y * size[1]), "1234", "black", font_size=14)
            ifr.text((own_y * size[0], own_x * size[1]), "ABC", "blue", font_size=14)

    def chart(self, style, x, y, size=(320, 320)):
        left, top = x - size[0] // 2, y - size[1] // 2
        return getattr(self, style).crop((left, top, left + size[0], top + size[1]))


@pytest.fixture(scope="session")
def known_land():
    return Land(seed=0)


@pytest.fixture(scope="session")
def new_land():
    return Land(seed=1)


@pytest.fixture(scope="session")
def pairs_folder(known_land, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pairs")
    centres = np.random.default_rng(0).integers((160, 160), (2240, 740), (30, 2))
    for style in ("vfr", "ifr"):
        (folder / style).mkdir()
        for number, (x, y) in enumerate(centres):
            known_land.chart(style, x, y).save(folder / style / f"{number}.png")
    return folder


@pytest.fixture(scope="session")
def weights(pairs_folder, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project)
        patch.setenv("CARTOBENCH_CACHE", str(project / "cache"))
        words = f"train-matcher --pairs {pairs_folder} --out w.safetensors --steps 70 --device cpu"
        assert main([*words.split(), "--scale", "10.5"]) == 0
    return project / "w.safetensors"
