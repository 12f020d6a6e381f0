import json

import pandas as pd
import pytest
from standins.chat_server import ChatServer, error
from standins.town import places

from cartobench.cli import main


@pytest.fixture
def town_file(tmp_path):
    path = tmp_path / "town.csv"
    places()[["name", "category", "lat", "lon"]].to_csv(path, index=False)
    return str(path)


def test_a_table_keeps_its_rows_and_columns(tmp_path, town_file):
    asked, out = tmp_path / "asked.csv", tmp_path / "out.csv"
    asked.write_text(
        "id,question\n07,How far is Elm Hall from Kobi Market?\n08,\n09,Where is Oz?\n"
    )
    with ChatServer(lambda body: json.dumps({"answer": "distance"})) as server:
        options = ["--places", town_file, "--model", "any", "--base-url", server.url]
        assert main(["ask", "--questions", str(asked), "--out", str(out), *options]) == 0
    table = pd.read_csv(out, dtype=str, keep_default_na=False)
    assert list(table) == ["id", "question", "answer", "value", "evidence"]
    assert table[["id", "value"]].to_numpy().tolist() == [["07", "1.11"], ["08", ""], ["09", ""]]


def test_a_failing_model_is_reported(town_file, capsys):
    with ChatServer(lambda body: error(400, "bad request")) as server:
        options = ["--places", town_file, "--model", "any", "--base-url", server.url]
        assert main(["ask", "Where is Elm Hall?", *options]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_one_question_on_the_bundled_places(capsys):
    assert main(["ask", "Papako ofurufu melo lo wa ni Eko?", "--model", "none"]) == 0
    assert capsys.readouterr().out.startswith("Pápákọ̀ òfurufú 2 ni ó wà")


@pytest.mark.parametrize(
    "words", [["--questions", "asked.csv"], [" "], ["Where?", "--places", "no.csv"]]
)
def test_a_mistake_is_one_line(words, capsys):
    assert main(["ask", *words, "--model", "none"]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_grid3_files_with_their_areas(reference_data, capsys):
    lagos = reference_data / "lagos"
    data = ["--places", lagos / "grid3/markets.csv", "--areas", lagos / "boundaries/lgas.geojson"]
    assert main(["ask", "Ọjà mélòó ni ó wà ní Ẹ̀pẹ́?", "--model", "none", *map(str, data)]) == 0
    stated = pd.read_csv(lagos / "grid3/markets.csv").lganame.eq("Epe").sum()
    assert f"value: {stated}\n" in capsys.readouterr().out
