import pandas as pd
import pytest
from standins.chat_server import ChatServer, error, tool_call
from standins.town import places

from cartobench.cli import main
from cartobench.geo import asking
from cartobench.geo.parsing.reading import Reader


@pytest.fixture
def town_file(tmp_path):
    path = tmp_path / "town.csv"
    places()[["name", "category", "lat", "lon"]].to_csv(path, index=False)
    return str(path)


def written(tmp_path, text):
    (tmp_path / "asked.csv").write_text(text)
    return ["ask", "--questions", str(tmp_path / "asked.csv"), "--out", str(tmp_path / "out.csv")]


def read_out(tmp_path):
    return pd.read_csv(tmp_path / "out.csv", dtype=str, keep_default_na=False)


def test_a_table_keeps_its_rows_and_columns(tmp_path, town_file):
    rows = "id,question,value\n07,How far is Elm Hall from Kobi Market?,1\n08,,\n09,Where is Oz?,\n"
    assert main([*written(tmp_path, rows), "--places", town_file]) == 0  # loads no model
    table = read_out(tmp_path)
    assert list(table) == ["id", "question", "input_value", "answer", "value", "evidence"]
    assert table[["id", "value"]].to_numpy().tolist() == [["07", "1.11"], ["08", ""], ["09", ""]]


@pytest.mark.parametrize(("words", "value"), [("There are two.", "2"), ("I cannot tell.", "")])
def test_a_server_answers_through_the_tools(town_file, capsys, words, value):
    def respond(body):
        query = {"get": "count", "kind": ["market"], "from": "elm hal", "min_km": 2}
        return words if body["messages"][-1]["role"] == "tool" else tool_call("query", query)

    with ChatServer(respond) as server:
        options = ["--places", town_file, "--model", "any", "--base-url", server.url]
        assert main(["ask", "Markets that are a long walk from Elm Hall?", *options]) == 0
    restated = "Looked up: the number of markets more than 2 km from elm hal."
    assert capsys.readouterr().out.startswith(f"{words} {restated}\nvalue: {value}\n")


def test_the_rows_so_far_are_written_when_it_stops(tmp_path, town_file, monkeypatch):
    read = Reader.read

    def interrupted(self, text):
        if text == "stop":
            raise KeyboardInterrupt
        return read(self, text)

    monkeypatch.setattr(Reader, "read", interrupted)
    monkeypatch.setattr(asking, "_AT_ONCE", 1)
    command = written(tmp_path, "question\nHow many markets are there?\nstop\n")
    assert main([*command, "--places", town_file, "--model", "none"]) != 0
    assert read_out(tmp_path).value.tolist() == ["3", ""]


def test_a_failing_model_is_reported(town_file, capsys):
    with ChatServer(lambda body: error(400, "bad request")) as server:
        options = ["--places", town_file, "--model", "any", "--base-url", server.url]
        assert main(["ask", "Where is Elm Hall?", *options]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_one_question_on_the_bundled_places(capsys):
    assert main(["ask", "Papako ofurufu melo lo wa ni Eko?", "--model", "none"]) == 0
    assert capsys.readouterr().out.startswith("2 ni iye pápákọ̀ òfurufú")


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
