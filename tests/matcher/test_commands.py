import os
import shutil
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image

from cartobench.cli import main
from cartobench.matcher.weights import load


@pytest.fixture(autouse=True)
def maps(new_land, weights, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    new_land.chart("vfr", 500, 400).save("in/a.png")
    new_land.chart("ifr", 460, 430).convert("RGBA").save("in/b.png")
    new_land.chart("ifr", 1500, 400).save("in/far.jpg")
    shutil.copy(weights, "w")


def test_a_table_keeps_its_rows_and_columns():
    Path("in/s.csv").write_text("id;A;B;dx\n007;a.png;far.jpg;\n\n008;a.png;b.png;40\n")
    assert main(["match", "--samples", "in/s.csv", "--out", "o.csv", "--weights", "w"]) == 0
    table = pd.read_csv("o.csv", dtype=str)
    assert list(table) == ["id", "a", "b", "input_dx", "same", "probability", "dx", "dy"]
    assert table[["id", "same"]].to_numpy().tolist() == [["007", "false"], ["008", "true"]]
    assert table.loc[1, ["dx", "dy"]].astype(float).tolist() == pytest.approx([40, -30], abs=4)


def test_a_table_with_no_rows_gives_a_header(capsys):
    Path("s.csv").write_text("a,b\n")
    assert main(["match", "--samples", "s.csv", "--weights", "w"]) == 0
    assert capsys.readouterr().out == "a,b,same,probability,dx,dy\n"


def test_two_maps_give_a_row_and_an_overlay(capsys):
    assert main(["match", "in/a.png", "in/b.png", "--weights", "w"]) == 0
    assert capsys.readouterr().out.splitlines()[1].startswith("in/a.png,in/b.png,true,")
    assert Image.open("a-on-b.png").size == pytest.approx((360, 350), abs=4)


def test_two_maps_of_one_style_are_pointed_out(capsys):
    assert main(["match", "in/b.png", "in/far.jpg", "--weights", "w"]) == 0
    assert "two maps of one style" in capsys.readouterr().err


def test_the_newest_of_the_projects_weights_are_the_default(weights, tmp_path, monkeypatch):
    project = shutil.copytree(weights.parent, tmp_path / "moved")
    monkeypatch.chdir(project)
    assert load().decision == load(weights).decision
    Path("models").mkdir()
    Path("models/matcher.safetensors").write_text("newer")
    assert main(["match", "../in/a.png", "../in/b.png"]) == 1
    os.utime("models/matcher.safetensors", (0, 0))
    assert main(["match", "../in/a.png", "../in/b.png"]) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("match in/a.png in/b.png", "train-matcher --pairs"),
        ("match in/a.png --weights w", "two images or --samples"),
        ("match in/a.png in/b.png --weights gone", "no weights file at gone"),
        ("match in/a.png in/b.png --weights in/a.png", "not written by train-matcher"),
        ("match in/a.png w --weights w", "not an image"),
        ("match in/a.png tiny.png --weights w", "tiny.png is 20x20"),
        ("match in/a.png in/b.png --weights w --overlay in/b.png", "also an input"),
        ("match --samples s.csv --out s.csv --weights w", "also an input"),
        ("match --samples s.csv --out o.csv --weights w", "row 2: there is no file gone.png"),
        ("train-matcher --pairs in --out o", "no images in in/vfr"),
        ("train-matcher --pairs lone --out o", "has no partner"),
        ("train-matcher --pairs unequal --out o", "at the same size"),
        ("train-matcher --pairs unequal --out in", "is a folder"),
        ("train-matcher --pairs unequal --out o --steps 0", "at least 1"),
    ],
)
def test_a_mistake_gets_one_line(words, cause, capsys):
    Image.new("RGB", (20, 20)).save("tiny.png")
    Path("s.csv").write_text("a,b\nin/a.png,in/b.png\nin/a.png,gone.png\n")
    for edge, name in enumerate(["lone/vfr/x", "lone/ifr/y", "unequal/VFR/x", "unequal/ifr/X"], 80):
        Path(name).parent.mkdir(parents=True)
        Image.new("RGB", (edge, edge)).save(f"{name}.png")
    assert main(words.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
