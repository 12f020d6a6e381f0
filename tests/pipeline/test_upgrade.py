"""A project that version 0.1 (f27d887) made and ran: the study of places, with no model."""

import tarfile
from pathlib import Path

import yaml
from standins.project import Project

from cartobench import api
from cartobench.runs import finished_run, run_names


def contents(root, *patterns):
    files = (path for pattern in patterns for path in root.glob(pattern) if path.is_file())
    return {path.relative_to(root): path.read_bytes() for path in files}


def test_it_opens_and_runs_again_with_nothing_lost(tmp_path):
    project = Project(root := tmp_path / "project", tmp_path / "cache")
    with tarfile.open(Path(__file__).with_name("project-0.1.tar.xz")) as archive:
        archive.extractall(root, filter="data")
    project.edit("Snakefile", "\nrule mine:\n    output: touch('mine.txt')\n")
    project.edit("workflow/profiles/slurm/config.yaml", "default-resources: {slurm_account: lab}\n")
    (root / "reports/figures/mine.svg").write_text("mine")
    results = ("reports/**/*", "data/grades/*", "data/places/*", "data/*")
    before, settings = contents(root, *results), (root / "params.yaml").read_bytes()
    scores = api.results(root)
    assert scores["n"].tolist() == [2]
    assert "`cartobench run` updates it" in project.call("snakemake", check=False).stderr

    project.call("cartobench", "run", "dataset", "mine", "--config", "seed=4")

    assert contents(root, "data/questions.parquet").items().isdisjoint(before.items())
    assert run_names(root) == ["unnamed"]
    kept = finished_run(root)
    assert kept.params.seed == 3
    assert before.items() <= contents(kept.root, *results).items()
    assert api.results(root).equals(scores)
    assert (root / "params.yaml").read_bytes() == settings
    assert len(list(root.rglob("dvc.yaml"))) == 1
    assert (root / "mine.txt").exists()
    assert "mine.svg" not in (root / "reports/.written").read_text()
    cluster = yaml.safe_load((root / "workflow/profiles/slurm/config.yaml").read_text())
    assert cluster["default-resources"]["slurm_account"] == "lab"
