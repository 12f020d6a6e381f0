from pathlib import Path

import pytest
import yaml
from standins.project import Project

from cartobench.cli import main
from cartobench.config.params import load_params
from cartobench.config.reference import settings_page
from cartobench.errors import UserError
from cartobench.project import init_project

ROOT = Path(__file__).parents[2]


@pytest.fixture
def here(tmp_path, monkeypatch):
    init_project(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_settings_page_is_current():
    """Regenerate it with the command at its top."""
    assert (ROOT / "docs/settings.md").read_text() == settings_page()


@pytest.mark.parametrize("preset", sorted(path.name for path in ROOT.glob("presets/*.yaml")))
def test_every_preset_gives_a_graph(here, preset, tmp_path):
    options = ["--dag", "--configfile", f"presets/{preset}", "--config", "shards=2"]
    assert "report" in Project(here, tmp_path / "cache").call("snakemake", *options).stdout
    assert not {"data", "logs", ".cartobench"} & {path.name for path in here.iterdir()}


def test_overrides_beat_the_preset_which_beats_params(here):
    params = load_params({"preset": "presets/quick.yaml", "geo": {"questions": 7}})
    assert (params.geo.questions, params.sites.count, params.geo.languages) == (7, 6, ["en", "yo"])


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"maps": {"promts": [1]}}, "maps.promts is not a setting"),
        ({"maps": {"prompts": [2, 9]}}, "maps.prompts.1.number: .* not 9"),
        ({"maps": {"prompts": [1], "main_prompt": 2}}, "main_prompt 2 is not among"),
        ({"maps": {"models": [{"id": "a"}, {"id": "a"}]}}, "two models are called a"),
        ({"charts": {"source": "faa"}, "maps": {"cues": ["names"]}}, "needs drawn charts"),
        ({"preset": "nowhere.yaml"}, "Cannot read nowhere.yaml"),
    ],
)
def test_a_bad_setting_is_named(here, overrides, message):
    with pytest.raises(UserError, match=message):
        load_params(overrides)


def test_a_bad_setting_stops_snakemake_before_any_job(here, tmp_path):
    project = Project(here, tmp_path / "cache")
    project.change("sites.count", -1)
    done = project.call("snakemake", check=False)
    assert done.returncode
    assert "sites.count" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
    assert not (here / "data").exists()


def test_the_workflow_lints_clean(here, tmp_path):
    assert "good condition" in Project(here, tmp_path / "cache").call("snakemake", "--lint").stderr


def test_the_preflight_names_everything_that_is_missing(here, monkeypatch, capsys):
    monkeypatch.delenv("NO_SUCH_KEY", raising=False)
    (here / "weights").mkdir()
    server = {"base_url": "http://localhost:9/v1", "key_env": "NO_SUCH_KEY"}
    settings = {
        "sites": {"file": "sites.csv"},
        "charts": {"source": "skyvector", "skyvector": {"chromium": "no-such-browser"}},
        "maps": {"models": [{"id": "weights"}], "encoders": []},
        "geo": {"models": [{"id": "paid", "server": server}]},
    }
    (here / "params.yaml").write_text(yaml.safe_dump(settings))
    assert main(["check"]) == 1
    message = capsys.readouterr().err
    assert all(part in message for part in ("sites.csv", "Chromium", "weights", "NO_SUCH_KEY"))


def test_init_never_overwrites(here, capsys):
    (here / "params.yaml").write_text("seed: 5")
    assert main(["init", str(here)]) == 1
    assert "already has" in capsys.readouterr().err
    assert (here / "params.yaml").read_text() == "seed: 5"
