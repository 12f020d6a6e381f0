import json
import shutil
import subprocess

import pandas as pd
import pyarrow.parquet as pq
import pytest
import yaml
from standins.project import Project

from cartobench.cli import main
from cartobench.errors import UserError
from cartobench.export import run_data
from cartobench.export.harness import Export
from cartobench.export.test_sets import read_test_sets
from cartobench.runs import finished_run


def test_one_id_names_a_test_set_in_the_results_the_report_and_the_export(published):
    ids = set(published.results()["test_set"])
    subsets = Export(published.root / "export").manifest.subsets
    assert ids == {subset.test_set for subset in subsets.values()} and len(ids) == len(subsets)
    for page in ("reports/index.html", "export/README.md", "blind/README.md"):
        assert all(name in (published.root / page).read_text() for name in ids)


def test_the_id_follows_the_content_and_not_the_place(published, tmp_path):
    def id_of(root):
        return read_test_sets([root / "samples/strict.csv"], None)[0].id

    copy = shutil.copytree(published.root / "export/run", tmp_path / "copy")
    assert id_of(copy) == id_of(published.root / "data")
    shutil.copy(*sorted(copy.glob("charts/ifr/*.png"))[:2])
    assert id_of(copy) != id_of(published.root / "data")


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_checksums_cover_every_file(published):
    folder = published.root / "export"
    checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=folder)
    assert len(checked.splitlines()) == sum(path.is_file() for path in folder.rglob("*")) - 1


def test_tasks_ask_what_the_run_asked(published, server):
    def said(content):
        return (content, 0) if isinstance(content, str) else (content[-1]["text"], len(content) - 1)

    ours = {
        tuple((turn["role"], *said(turn["content"])) for turn in request["messages"])
        for request in server.requests
    }
    export = Export(published.root / "export")
    rows = [row for name in export.manifest.subsets for row in export.rows(name)]
    theirs = {
        tuple((role, text, len(images)) for role, text, images in export.turns(row)) for row in rows
    }
    assert theirs == ours and len(rows) == published.results()["n"].sum()


def test_the_form_without_answers_gives_none_away(published):
    folder = published.root / "blind"
    assert not (folder / "run").exists()
    true_ids = set(pd.read_csv(published.root / "data/samples/strict.csv")["item"])
    true_ids |= set(pd.read_parquet(published.root / "data/questions.parquet")["item"])
    for file in folder.glob("*/*.parquet"):
        rows = pq.read_table(file).to_pandas()
        assert not {"truth", "site_a", "site_b", "cluster", "lat", "wording"} & set(rows)
        assert true_ids.isdisjoint(rows["item"]) and rows["item"].is_monotonic_increasing
        assert "unanswerable" not in set(rows["kind"]) | set(rows["category"])


def test_a_run_takes_an_export_as_its_data_and_others_replies_as_submissions(
    published, settings, tmp_path
):
    records = pd.concat(map(pd.read_parquet, finished_run(published.root).grades))
    records.assign(model="theirs")[["model", "item", "language", "reply"]].to_csv(
        tmp_path / "a.csv"
    )
    other = settings | {
        "seed": 5,
        "models": [],
        "maps": settings["maps"] | {"models": []},
        "geo": settings["geo"] | {"models": []},
        "test_set": str(published.root / "export"),
        "submissions": [str(tmp_path / "*.csv")],
    }
    project = Project.create(tmp_path / "project", tmp_path / "cache", other)
    project.run("reports/index.html")
    columns = ["test_set", "n", "accuracy", "low", "high"]
    ours, theirs = (it.results()[columns].sort_values(columns) for it in (published, project))
    assert theirs.to_numpy().tolist() == ours.to_numpy().tolist()
    assert "theirs" in (project.root / "reports/index.html").read_text()


def test_a_changed_or_blind_export_is_refused_as_data(published, tmp_path):
    copy = shutil.copytree(published.root / "export", tmp_path / "copy")
    next(copy.glob("run/charts/vfr/*.png")).write_bytes(b"other")
    for folder, cause in [(copy, "was changed"), (published.root / "blind", "has no answers")]:
        with pytest.raises(UserError, match=cause):
            run_data.unpack_charts(folder, tmp_path / "charts/sites.csv")
    assert not (tmp_path / "charts").exists()


def test_an_unfinished_run_is_not_exported(published, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(published.root, tmp_path / "copy", symlinks=True))
    questions = pd.read_parquet("data/questions.parquet")
    questions[:3].to_parquet("data/questions.parquet")
    assert main(["export", "--out", "again"]) == 1
    assert "no finished run" in capsys.readouterr().err


def test_the_citation_names_the_packages_version(pytestconfig):
    citation = yaml.safe_load((pytestconfig.rootpath / "CITATION.cff").read_text())
    stated = f"version = {json.dumps(citation['version'])}"
    assert stated in (pytestconfig.rootpath / "pyproject.toml").read_text()
