import base64
import itertools

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from standins.chat_server import ChatServer, error
from standins.pictures import noise
from standins.tiny_chat_models import BUILDERS, save_model

from cartobench.cli import main
from cartobench.maps.layouts import LAYOUTS, arrange, difference, load_image


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    save_model(BUILDERS["idefics3"], folder)
    return str(folder)


@pytest.fixture
def score(tmp_path):
    for seed in range(3):
        noise(seed, (40, 40)).save(tmp_path / f"{seed}.png")

    def run(table, *options):
        samples, out = tmp_path / "samples.csv", tmp_path / "out.csv"
        samples.write_text(table)
        code = main(["score", "--samples", str(samples), "--out", str(out), *options])
        return code, pd.read_csv(out, dtype=str, keep_default_na=False) if out.exists() else None

    return run


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_row_per_sample_and_prompt_in_order(score, model, layout):
    options = "--model", model, "--layout", layout, "--tile-edge", "32"
    code, out = score("id,a,b\n07,2.png,1.png\nNA,0.png,1.png\n", *options, "--prompts", "all")
    assert code == 0 and list(out)[:7] == ["id", "a", "b", "prompt", "answer", "p_yes", "status"]
    assert list(out["id"] + out["prompt"]) == [a + b for a in ("07", "NA") for b in "12345678"]
    # Random weights put next to nothing on yes and no, so their forced choice is no answer.
    assert set(out["answer"]) == {""} and out["yes_no_mass"].astype(float).max() < 0.1
    assert set(out["status"]) == {"unparseable"}
    _, alone = score("A;B\n0.png;1.png\n", *options, "--prompts", "3")
    assert alone["p_yes"][0] == out["p_yes"][10] != out["p_yes"][2]


def test_a_table_with_no_rows(score, model):
    code, out = score("a,b\n", "--model", model)
    assert (code, len(out), out.columns[5]) == (0, 0, "status")


def test_a_servers_words_are_parsed(score):
    def respond(body):
        prompt = body["messages"][-1]["content"][-1]["text"]
        return "No, they differ." if prompt.startswith("Are") else "I see two maps."

    with ChatServer(respond=respond) as server:
        options = "--model", "any", "--base-url", server.url, "--prompts", "1,2"
        _, out = score("a,b\n0.png,1.png\n", *options)
    assert out[["answer", "status"]].to_numpy().tolist() == [
        ["no", "answered"],
        ["", "unparseable"],
    ]


def test_files_go_to_a_server_as_they_are_unless_they_hold_more_than_pixels(score, tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "my address"
    noise(5, (40, 40)).save(tmp_path / "photo.jpg", exif=exif)
    with ChatServer() as server:
        options = "--model", "any", "--base-url", server.url, "--prompts", "1"
        score("a,b\n0.png,1.png\n", *options)
        score("a,b\n0.png,photo.jpg\n", *options)
    urls = [request["messages"][0]["content"][1]["image_url"]["url"] for request in server.requests]
    plain, photo = (base64.b64decode(url.partition(",")[2]) for url in urls)
    assert plain == (tmp_path / "1.png").read_bytes() and b"my address" not in photo


def test_rows_so_far_are_written_and_a_rerun_asks_only_the_rest(score, capsys):
    served, table = itertools.count(), "a,b\n2.png,1.png\n0.png,1.png\n"
    broke = error(429, "Pay up", "insufficient_quota")
    with ChatServer(lambda _: "Yes" if next(served) < 5 else broke) as server:
        options = "--model", "any", "--base-url", server.url, "--concurrency", "1"
        code, out = score(table, *options)
        assert code == 1 and out["status"].value_counts().to_dict() == {"failed": 11, "answered": 5}
        assert "11 missing" in capsys.readouterr().err
        server.respond, server.requests = lambda _: "No", []
        code, out = score(table, *options)
        assert (code, len(server.requests), set(out["served_model"])) == (0, 11, {"stand-in"})
        assert set(score(table, *options, "--refresh")[1]["answer"]) == {"no"}


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("a,b\n0.png,9.png\n", "row 1: Cannot read 9.png"),
        ("a,b\n0.png,samples.csv\n", "not an image"),
        ("a,b\n0.png,\n", "column b is empty"),
        ("a,c\n0.png,1.png\n", "no column named b"),
    ],
)
def test_mistakes_get_one_line(score, model, capsys, table, cause):
    assert score(table, "--model", model) == (1, None)
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_input_columns_are_never_overwritten(score, model):
    _, out = score("a,b,answer\n0.png,1.png,mine\n", "--model", model, "--prompts", "1")
    assert out["input_answer"][0] == "mine" and out["answer"][0] != "mine"


def test_layouts_place_and_cap_each_map():
    maps = [Image.new("RGB", (60, 30), (level,) * 3) for level in (0, 90, 210)]
    [row], [column], [blend] = (arrange(maps, layout, 20) for layout in LAYOUTS[:3])
    assert (row.size, column.size, blend.size) == ((60, 10), (20, 30), (20, 10))
    for at, level in enumerate((0, 90, 210)):
        assert row.getpixel((20 * at, 0))[0] == column.getpixel((0, 10 * at))[0] == level
    assert blend.getpixel((0, 0))[0] == pytest.approx(100, abs=1)
    assert [image.size for image in arrange(maps, "separate", 100)] == [(60, 30)] * 3


def test_difference_is_absolute():
    for a, b in itertools.permutations([noise(0), noise(1)]):
        np.testing.assert_array_equal(difference(a, b), abs(np.asarray(a, int) - np.asarray(b)))


def test_transparent_and_deep_images_look_as_they_should(tmp_path):
    Image.new("RGBA", (2, 2)).save(tmp_path / "clear.png")
    Image.new("I;16", (2, 2), 257 * 100).save(tmp_path / "deep.png")
    assert load_image(tmp_path / "clear.png").getpixel((0, 0)) == (255, 255, 255)
    assert load_image(tmp_path / "deep.png").getpixel((0, 0)) == (100, 100, 100)
