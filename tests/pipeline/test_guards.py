"""Settings that are refused at once, and those that are worked out from others."""

import pytest
import yaml

from cartobench.cli import main
from cartobench.config.params import load_params
from cartobench.errors import UserError
from cartobench.project import init_project

SERVER = {"base_url": "http://localhost:8000/v1"}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    init_project(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def bomb(entry):
    levels = (f"k{n}: &k{n} " + entry.format(", ".join([f"*k{n - 1}"] * 9)) for n in range(1, 10))
    return "\n".join(["k0: &k0 {a: 1}", *levels])


def tiles(address):
    return yaml.safe_dump({"charts": {"source": "tiles", "vfr": address, "ifr": address}})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (bomb("[{}]"), "over 50,000 values"),
        (bomb("{{<<: [{}]}}"), "over 50,000 values"),
        ("a: &a [*a]", "over 50,000 values"),
        ("a: " + "[" * 1000, "Cannot read"),
        ("#" * 300_000, "too large"),
        (
            "geo: {questions: 1000000000}",
            "geo.questions is 1,000,000,000, and the limit is 100,000",
        ),
        (tiles("https://me:hunter2@tiles.example/{z}/{x}/{y}.png"), "${MY_SECRET}"),
        (tiles("https://tiles.example/{z}/{x}/{y}.png?access_token=hunter2"), "${MY_SECRET}"),
        ("models: [{id: a, server: {extra_body: {auth: {api_key: hunter2}}}}]", "${MY_SECRET}"),
        ("charts: {vfr: 'https://me:hunter2@x", "Cannot read"),
    ],
    ids=lambda text: text[:20],
)
def test_a_run_refuses_in_one_line_before_it_writes_anything(here, capsys, text, cause):
    (here / "bad.yaml").write_text(text)
    before = set(here.iterdir())
    assert main(["run", "--configfile", "bad.yaml"]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert "hunter2" not in message
    assert set(here.iterdir()) == before


def test_ordinary_aliases_and_named_secrets_pass(here):
    (here / "params.yaml").write_text(
        "geo:\n  models:\n  - &a {id: a, server: {base_url: 'http://localhost:8000/v1',"
        " extra_body: {api_key: '${KEY}', max_tokens: 5, eos_token: x}}}\n  - {<<: *a, id: b}"
    )
    assert [model.id for model in load_params().geo.models] == ["a", "b"]


def test_a_model_declared_once_answers_in_both_studies(here):
    both = {"id": "both", "server": SERVER, "layouts": ["overlay"]}
    declared = {"models": [both, {"id": "text", "server": SERVER, "studies": ["geo"]}]}
    params = load_params(declared)
    assert [model.label for model in params.maps.models] == ["SmolVLM-256M", "both"]
    assert [model.label for model in params.geo.models] == ["SmolLM2-360M", "both", "text"]
    assert params.maps.models[1].layouts == ["overlay"]

    (here / "params.yaml").write_text(yaml.safe_dump(declared))
    assert [model.id for model in load_params().maps.models] == ["both"]
    with pytest.raises(UserError, match="two models are called both"):
        load_params({"geo": {"models": [{"id": "both"}]}})


def test_the_api_preset_downloads_and_trains_nothing():
    params = load_params({"preset": "presets/api.yaml"})
    assert params.maps.models and all(m.server for m in [*params.maps.models, *params.geo.models])
    assert not (params.maps.encoders or params.maps.matcher or params.maps.sanity.photos)


def test_a_limit_shrinks_every_task_and_never_grows_one():
    models = [{"id": "paid", "server": SERVER}]
    params = load_params({"preset": "presets/full.yaml", "limit": 4, "models": models})
    assert (params.geo.questions, params.maps.harder.count, params.maps.sanity.photos) == (4, 4, 4)
    assert [model.sites for model in params.maps.models] == [12, 12, 2]
    assert (params.sites.count, params.run_name) == (12, "full-limit4")
    assert load_params({"preset": "presets/quick.yaml", "limit": 100}).sites.count == 6


def test_a_run_is_named_by_its_setting_or_its_preset(here):
    assert load_params().run_name == "default"
    assert load_params({"preset": "presets/quick.yaml"}).run_name == "quick"
    assert load_params({"name": 2027}, [here / "mine.yaml"]).run_name == "2027"
    with pytest.raises(UserError, match="must name a folder"):
        load_params({"name": "../elsewhere"})


def test_globs_list_files(here):
    for name in ("b.csv", "a.csv", "[x].csv", "xx.yaml"):
        (here / name).touch()
    files = [{"path": "?.csv", "category": "bank"}, "[x].csv", "none*.csv"]
    params = load_params({"places": {"files": files}, "geo": {"language_files": ["x*.yaml"]}})
    assert [(str(file.path), file.category) for file in params.places.files] == [
        ("a.csv", "bank"), ("b.csv", "bank"), ("[x].csv", None), ("none*.csv", None),
    ]  # fmt: skip
    assert list(map(str, params.geo.language_files)) == ["xx.yaml"]
