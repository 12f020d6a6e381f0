import pandas as pd
import pytest
from standins.map_page import MapPage, pattern_tile

from cartobench.charts.mercator import to_pixels

PLACES = {"A": (42.0, -75.0), "B": (42.05, -75.1), "C": (34.0, -111.0), "D": (39.0, -75.5)}


@pytest.fixture
def sites_file(tmp_path):
    """Writes a sites table of the named places, or of others given as ident=(lat, lon)."""

    def write(idents="ABCD", **others):
        places = {ident: PLACES[ident] for ident in idents} | others
        rows = [(ident, f"Field {ident}", *place) for ident, place in places.items()]
        path = tmp_path / "sites.csv"
        pd.DataFrame(rows, columns=["ident", "name", "lat", "lon"]).to_csv(path, index=False)
        return path

    return write


@pytest.fixture
def tile_folder(tmp_path):
    """Settings for a folder of zoom 10 tiles around every place."""
    for lat, lon in PLACES.values():
        left, top = (int(pixel // 256) - 1 for pixel in to_pixels(lat, lon, 10))
        for style in ("vfr", "ifr"):
            for x in range(left, left + 3):
                (tmp_path / f"tiles/{style}/10/{x}").mkdir(parents=True, exist_ok=True)
                for y in range(top, top + 3):
                    tile = pattern_tile(style, 10, x, y)
                    tile.save(tmp_path / f"tiles/{style}/10/{x}/{y}.png", compress_level=0)
    templates = {s: f"{tmp_path}/tiles/{s}/{{z}}/{{x}}/{{y}}.png" for s in ("vfr", "ifr")}
    return {"source": "tiles", **templates}


@pytest.fixture
def page():
    with MapPage() as served:
        yield served


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"
