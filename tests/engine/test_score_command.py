import itertools

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from standins.chat_server import ChatServer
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
    assert code == 0 and list(out) == ["id", "a", "b", "prompt", "answer", "p_yes", "status"]
    assert list(out["id"] + out["prompt"]) == [a + b for a in ("07", "NA") for b in "12345678"]
    assert list(out["answer"]) == ["yes" if float(p) >= 0.5 else "no" for p in out["p_yes"]]
    _, alone = score("A;B\n0.png;1.png\n", *options, "--prompts", "3")
    assert alone["p_yes"][0] == out["p_yes"][10] != out["p_yes"][2]


def test_a_table_with_no_rows(score, model):
    code, out = score("a,b\n", "--model", model)
    assert (code, len(out), out.columns[-1]) == (0, 0, "status")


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


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("a,b\n0.png,9.png\n", "row 1: 9.png"),
        ("a,b\n0.png,samples.csv\n", "cannot identify"),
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
    assert out["input_answer"][0] == "mine" and out["answer"][0] in ("yes", "no")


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
