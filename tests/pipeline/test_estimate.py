import json

import pytest
import yaml
from standins.chat_server import ChatServer, agree
from standins.pictures import noise

from cartobench.cli import main
from cartobench.project import init_project


@pytest.fixture
def project(tmp_path, monkeypatch):
    init_project(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    for number, style in enumerate(("vfr", "ifr")):
        (tmp_path / "own" / style).mkdir(parents=True)
        for site in range(20):
            noise(2 * site + number, (64, 64)).save(tmp_path / "own" / style / f"{site}.png")
    return tmp_path


def test_the_estimate_is_what_a_run_asks_less_what_is_cached(project, capfd):
    def estimate():
        capfd.readouterr()
        assert main(["estimate", "--json"]) == 0
        return json.loads(capfd.readouterr().out)

    with ChatServer(lambda body: agree(body) if "tools" not in body else "Yes") as server:
        served = {"base_url": server.url, "input_usd_per_million": 2, "output_usd_per_million": 8}
        settings = {
            "sites": {"count": 20},
            "charts": {"source": "folder", "folder": "own"},
            "models": [{"id": "m", "server": served, "repeats": 2}],
            "maps": {"prompts": [1, 2], "encoders": [], "matcher": False},
            "geo": {"questions": 6, "methods": ["closed_book", "tools"]},
        }
        (project / "params.yaml").write_text(yaml.safe_dump(settings))
        before = estimate()
        assert not server.requests
        assert before["usd"] == pytest.approx(
            (2 * before["input_tokens"] + 8 * before["output_tokens"]) / 1e6
        )
        assert main(["run", "map_answers", "place_answers", "--cores", "2"]) == 0
        assert f"{before['requests']}" in capfd.readouterr().out
    # This model calls no tool, so each of its 24 tool questions takes one request and not two.
    assert len(server.requests) == before["requests"] - 24 == 2 * (80 + 24)
    assert estimate()["requests"] == 0
    settings["maps"]["prompts"].append({"name": "mine", "text": "Same?"})
    settings["models"][0]["repeats"] = 3
    (project / "params.yaml").write_text(yaml.safe_dump(settings))
    after = estimate()
    assert after["requests"] == 3 * (120 + 24) - len(server.requests)
    assert after["output_tokens"] == 5 * after["requests"]  # as in the cached replies
