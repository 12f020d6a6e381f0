"""Whole runs: the quick preset with real weights, and the study preset with stand-ins."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
import yaml
from PIL import Image
from standins.chat_server import ChatServer
from standins.map_page import MapPage
from standins.project import Project
from standins.tiny_models import save_study_models

from cartobench import api
from cartobench.runs import finished_run
from cartobench.scoring.outcomes import OUTCOMES

ROOT = Path(__file__).parents[2]


def pets(folder):
    random = np.random.default_rng(0)
    for name in ("cat/Bengal_1", "cat/Persian_1", "dog/pug_1", "dog/beagle_1"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(random.integers(0, 255, (64, 80, 3), np.uint8)).save(folder / f"{name}.jpg")
    return {"photos": 4, "folder": str(folder)}


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quick")
    project = Project.create(folder / "project", folder / "cache")
    project.change("maps.sanity", pets(folder / "pets"))
    project.work = project.work_of("cartobench", "run", "--configfile", "presets/quick.yaml")
    return project


def test_the_quick_preset_runs_every_rule_that_needs_nothing_of_the_users(quick):
    rules = "".join(path.read_text() for path in (ROOT / "workflow/rules").glob("*.smk"))
    ours = set(re.findall(r"\nrule (?!exported_|human|submissions)(\w+):", rules))
    assert {job.partition("/")[0] for job in quick.work} == ours
    results = quick.results()
    assert set(results["experiment"]) == {
        "sanity", "zero_shot", "chain_of_thought", "probe", "difference", "matcher", "control",
        "cue", "harder", "closed_book", "rag", "oracle", "rule_assisted", "no_model",
    }  # fmt: skip
    assert (results[list(OUTCOMES)].sum(axis=1) == results["n"]).all()
    whole = results[results["complete"]]
    scores = (whole["correct"] + whole["close"] / 2) / whole["n"]
    assert whole["accuracy"].astype(float).tolist() == pytest.approx(scores.tolist(), abs=1e-4)
    assert set(results.query("study == 'maps'")["source"]) == {"drawn", "pets"}
    assert set(results.query("study == 'geo'")["language"]) == {"en", "yo"}
    assert len(list(quick.root.glob("models/probes/*/*.joblib"))) == 2 * 3
    assert quick.run("--configfile", "presets/quick.yaml") == set()
    kept = finished_run(quick.root, "quick").root
    assert len(list(kept.glob("models/probes/*/*.joblib"))) == 2 * 3
    assert (kept / "models/matcher.safetensors").exists()
    assert all(
        (kept / name).exists()
        for name in "|".join(api.records(quick.root)["images"]).split("|")
        if name
    )
    assert {f"logs/{job}.tsv" for job in quick.work} <= {
        str(path.relative_to(quick.root)) for path in quick.root.glob("logs/**/*.tsv")
    }


def test_the_api_reads_the_run(quick):
    by_api = api.results(quick.root)
    assert sorted(by_api["n"]) == sorted(quick.results()["n"])
    assert api.records(quick.root).shape[0] == by_api["n"].sum()
    assert len(api.compare("en", "yo", quick.root)) == 6
    assert api.grade_reply("About 31 km by road.", "distance", "34") == (0.5, "close")
    matches = api.match(
        quick.root / "data/samples/study.csv", quick.root / "models/matcher.safetensors"
    )
    assert len(matches) == 12


def test_export_holds_the_samples_with_their_images(quick):
    quick.call("cartobench", "export")
    card = (quick.root / "export/README.md").read_text()
    configs = yaml.safe_load(card.split("---")[1])["configs"]
    assert [config["config_name"] for config in configs] == [
        "maps_strict", "maps_harder", "places_en", "places_yo",
    ]  # fmt: skip
    assert "OpenStreetMap" in card
    rows = pq.read_table(quick.root / "export/maps_strict/test.parquet").to_pylist()
    samples = pd.read_csv(quick.root / "data/samples/strict.csv").query("split == 'test'")
    assert [row["truth"] for row in rows] == samples["truth"].tolist()
    chart = quick.root / "data/samples" / samples["b"].iloc[1]
    assert rows[1]["images"][1] == {"bytes": chart.read_bytes(), "path": None}
    assert "not empty" in quick.call("cartobench", "export", check=False).stderr


def test_the_study_preset_runs_on_stand_ins(tmp_path):
    study = yaml.safe_load((ROOT / "presets/study.yaml").read_text())
    tiny = save_study_models(tmp_path / "weights")
    maps, geo = study["maps"], study["geo"]
    project = Project.create(tmp_path / "project", tmp_path / "cache")
    with MapPage() as page, ChatServer() as chat:
        stand_ins = {
            "preset": "presets/study.yaml",
            "sites": {"count": 8},
            "charts": {"skyvector": {"url": page.url, "delay_s": 0}},
            "maps": {
                "models": [
                    tiny[model["name"]] | model | {"id": tiny[model["name"]]["id"]}
                    for model in maps["models"]
                ],
                "encoders": [
                    tiny[model["name"]] | model | {"id": tiny[model["name"]]["id"]}
                    for model in maps["encoders"]
                ],
                "sanity": pets(tmp_path / "pets"),
            },
            "places": dict.fromkeys(study["places"]),
            "geo": {
                "questions": 3,
                "models": [model | {"server": {"base_url": chat.url}} for model in geo["models"]],
            },
        }
        (project.root / "stand-ins.yaml").write_text(yaml.safe_dump(stand_ins))
        project.run("reports/index.html", "--configfile", "stand-ins.yaml")

    results = project.results()
    models = results.groupby("experiment")["model"].agg(set)
    answering = {"BLIP-2", "ViLT", "LXMERT-VQA", "LXMERT-GQA"}
    assert models["zero_shot"] == models["sanity"] == answering
    assert models["probe"] == {*answering, "FLAVA", "GIT"}
    assert models["difference"] == {"CLIP"}
    assert models["closed_book"] == models["rag"] == {model["id"] for model in geo["models"]}
    too_long = results.query("model == 'ViLT' and variant.str.contains('prompt=8')")
    assert set(too_long["accuracy"]) == {""}
    assert "skipped" in too_long["note"].iloc[0]

    assert "without images" in project.call("cartobench", "export").stdout
    assert "images" not in pq.read_schema(project.root / "export/maps_study/test.parquet").names
