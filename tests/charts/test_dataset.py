import hashlib
import shutil

import pandas as pd
import pytest
from PIL import Image
from standins.map_page import tile_at

from cartobench.charts.dataset import build_dataset
from cartobench.charts.store import adopt_charts
from cartobench.cli import main
from cartobench.config.charts import Charts, Sites
from cartobench.errors import UserError

NOWHERE = (10.0, 10.0)


def chosen(out):
    return list(pd.read_csv(out / "sites.csv").ident)


def written(out):
    return {path: path.stat().st_mtime_ns for path in out.glob("?fr/*.png")}


def test_the_manifest_describes_every_image(sites_file, tile_folder, out):
    build_dataset(Sites(file=sites_file(), count=None), Charts(**tile_folder), 0, out)
    assert {path.name for path in out.iterdir()} == {"vfr", "ifr", "sites.csv", "manifest.csv"}
    manifest = pd.read_csv(out / "manifest.csv", parse_dates=["time"])
    assert len(manifest) == 8 and set(manifest.source) == {"tiles"}
    for row in manifest.itertuples():
        assert hashlib.sha256((out / row.file).read_bytes()).hexdigest() == row.sha256
        assert row.west < row.lon < row.east and row.south < row.lat < row.north
        assert Image.open(out / row.file).size == (600, 600)
    header = (out / "sites.csv").read_text().splitlines()[0]
    assert header == "ident,name,type,region,lat,lon,west,south,east,north"


def test_changing_the_count_keeps_sites_and_images(sites_file, tile_folder, out):
    def build(count):
        build_dataset(Sites(file=sites_file(), count=count), Charts(**tile_folder), 3, out)
        return chosen(out), written(out)

    (two, before), (three, after), (one, last) = build(2), build(3), build(1)
    assert (len(three), three[:2], three[:1]) == (3, two, one)
    assert before.items() < after.items() and last == after


def test_failed_sites_are_named_and_replaced(sites_file, tile_folder, out, caplog):
    file = sites_file(**{f"X{n}": NOWHERE for n in range(12)})
    build_dataset(Sites(file=file, count=4), Charts(**tile_folder), 0, out)
    assert sorted(chosen(out)) == list("ABCD") and len(written(out)) == 8
    assert f"Left out {pd.read_csv(out / 'failed.csv').ident[0]}" in caplog.text
    with pytest.raises(UserError, match="Only 4 of 5"):
        build_dataset(Sites(file=file, count=5), Charts(**tile_folder), 0, out)
    assert not (out / "sites.csv").exists()
    with pytest.raises(UserError, match="only 16 sites fit"):
        build_dataset(Sites(file=file), Charts(**tile_folder), 0, out)


def test_a_replacement_stays_when_the_failed_site_recovers(sites_file, page, out, tmp_path):
    charts = Charts(source="tiles", vfr=page.tiles("vfr"), ifr=page.tiles("ifr"), zoom=10)
    sites = Sites(file=sites_file("ACD"), count=1)
    build_dataset(sites, charts, 0, tmp_path / "healthy")
    first = pd.read_csv(tmp_path / "healthy/sites.csv").iloc[0]
    page.errors = {tile_at(first.lat, first.lon): [404]}
    build_dataset(sites, charts, 0, out)
    replacement = chosen(out)
    build_dataset(sites, charts, 0, out)
    assert chosen(out) == replacement != [first.ident]


@pytest.mark.parametrize("change", ["scale", "place", "tile", "damage"])
def test_no_stale_image_is_kept(change, sites_file, tile_folder, out, tmp_path):
    sites, charts = Sites(file=sites_file("A"), count=None), Charts(**tile_folder)
    build_dataset(sites, charts, 0, out)
    if change == "scale":
        charts = Charts(**tile_folder, scale=11)
    elif change == "place":
        sites_file("", A=(34.0, -111.0))
    elif change == "tile":
        tiles = tmp_path / "tiles/vfr"
        shutil.copy(tiles / f"{tile_at(34, -111)}.png", tiles / f"{tile_at(42, -75)}.png")
    else:
        (out / "vfr/A.png").write_bytes(b"cut short")
    old = (out / "vfr/A.png").read_bytes()
    build_dataset(sites, charts, 0, out)
    build_dataset(sites, charts, 0, tmp_path / "fresh")
    assert (out / "vfr/A.png").read_bytes() == (tmp_path / "fresh/vfr/A.png").read_bytes() != old
    assert [path.read_bytes() for path in out.glob("replaced/vfr/*")] == [old]


def test_the_command_keeps_good_sites_and_names_the_rest(sites_file, tile_folder, out, capsys):
    command = ["charts", *(f"--{key}={value}" for key, value in tile_folder.items())]
    command += [f"--out={out}", f"--sites={sites_file('CAB')}"]
    assert main(command) == 0
    assert chosen(out) == list("CAB")
    sites_file("CB", A=NOWHERE)
    assert main(command) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert "A (VFR: there is no tile" in message
    assert sorted(path.stem for path in written(out)) == list("BBCC")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--source tiles", "needs both vfr and ifr"),
        ("--url http://localhost", "--url needs --source skyvector"),
        ("--source tiles --vfr a/{z}/{x}/{y}.png --ifr b", "No file matches"),
        ("--source tiles --vfr a/{z}.png --ifr b", "need {z}, {x} and {y}"),
        ("--source folder --folder none", "holds no images"),
        ("--bbox 0 9 1 8", "west, south, east, north"),
    ],
)
def test_a_mistake_is_one_line(options, cause, out, capsys):
    assert main(["charts", "--out", str(out), *options.split()]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


def test_a_folder_of_pairs_with_and_without_places(sites_file, tile_folder, out, tmp_path):
    own = tmp_path / "own"
    build_dataset(Sites(file=sites_file(), count=None), Charts(**tile_folder, scale=11), 0, own)
    charts = Charts(source="folder", folder=own)
    build_dataset(Sites(count=None), charts, 0, out)
    assert (out / "sites.csv").read_text() == (own / "sites.csv").read_text()
    (own / "sites.csv").unlink()
    (own / "ifr/B.png").unlink()
    Image.open(own / "vfr/C.png").resize((300, 200)).save(own / "vfr/C.JPG")
    (own / "vfr/C.png").unlink()
    build_dataset(Sites(count=None), charts, 0, out)
    assert sorted(chosen(out)) == list("ACD")
    assert pd.read_csv(out / "sites.csv").loc[:, "lat":].isna().all(axis=None)
    assert Image.open(out / "vfr/C.png").size == (600, 600)
    with pytest.raises(UserError, match="another folder"):
        build_dataset(Sites(count=None), charts, 0, own)


def test_charts_fetched_with_a_token_written_out_are_kept(sites_file, page, tmp_path, monkeypatch):
    def with_key(key):
        layers = {style: f"{page.tiles(style)}?key={key}" for style in ("vfr", "ifr")}
        return Charts().model_copy(update={"source": "tiles", "zoom": 10, **layers})

    sites, old, new = (
        Sites(file=sites_file("A"), count=1),
        tmp_path / "tiles-1",
        tmp_path / "tiles-2",
    )
    build_dataset(sites, with_key("hunter2"), 0, old)
    page.requests.clear()
    monkeypatch.setenv("TILE_KEY", "hunter2")
    adopt_charts(new, with_key("${TILE_KEY}"))
    build_dataset(sites, with_key("${TILE_KEY}"), 0, new)
    assert not page.requests and list(written(new).values()) == list(written(old).values())
    assert len(written(old)) == 2
