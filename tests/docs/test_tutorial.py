"""The tutorial and the README, followed as their pages give them."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import yaml
from standins.chat_server import ChatServer, agree
from standins.manual import ROOT, blocks
from standins.project import Project

from cartobench import api
from cartobench.cli import main
from cartobench.project import init_project


def respond(body):
    is_about_maps = "aviation" in str(body["messages"][0])
    return agree(body) if is_about_maps else "It is about 5 km away."


def fill_in(sheet):
    rows = pd.read_csv(sheet)
    [grade] = rows.filter(like="grade").columns
    rows.assign(**{grade: "correct", "reviewer": "stand-in"}).to_csv(sheet, index=False)


def shrunk(text, url):
    """The page's settings on the stand-in, at the trial's size, so that the run reuses its jobs."""
    settings = yaml.safe_load(text.replace("http://localhost:8000/v1", url))
    return yaml.safe_dump(settings | {"limit": 4})


def test_the_tutorial_leads_to_the_table(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    said, asked = {}, {}

    def follow(line):
        program, *words = shlex.split(line, comments=True)
        before = len(server.requests)
        if program == "cd":
            monkeypatch.chdir(*words)
        elif program == "cartobench":
            assert main(words) == 0, line
        else:
            subprocess.run(line, shell=True, check=True)
        said[line], asked[line] = capfd.readouterr().out, len(server.requests) - before
        if words[0] == "review":
            fill_in("human/reviews/replies-1.csv")

    with ChatServer(respond) as server:
        for language, text in blocks(ROOT / "docs/tutorial.md"):
            if language == "yaml":
                Path("params.yaml").write_text(shrunk(text, server.url))
            elif language == "python":
                exec(text, {})
            else:
                for line in text.splitlines():
                    follow(line)

    assert asked["cartobench run --limit 4"] > 0
    assert asked["cartobench estimate"] == asked["cartobench run"] == 0
    assert ["points" in said[line] for line in said if "compare" in line] == [True, True]
    results = pd.read_csv("reports/results.csv")
    ours = results[results["variant"].str.contains("ours", na=False)]
    assert set(ours["study"]) == {"maps", "geo"}
    assert set(ours["repeats"]) == {3}
    card = Path("export/README.md").read_text()
    assert all(re.fullmatch(r"v2-\w{12}", name) and name in card for name in results["test_set"])
    assert "stand-in" in set(api.records(run="default-limit4")["reviewer"])
    table = Path("reports/tables/paper.tex").read_text()
    assert "my-model" in table
    assert "always-yes" in table


def test_the_readmes_commands_start_their_work(tmp_path):
    """tests/test_setup.py runs the set-up, and test_presets.py the quick preset to its end."""
    init_project(tmp_path)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "scripts/setup").write_text("#!/bin/sh\n")
    (tmp_path / ".venv").symlink_to(Path(sys.prefix))
    (tmp_path / "test_one.py").write_text("def test_one(): pass\n")
    checkout = Project(tmp_path, tmp_path / "cache")
    effects = {"scripts/run": ("--dry-run", "report"), "scripts/test": ("-n0", "1 passed")}
    for _, text in blocks(ROOT / "README.md"):
        for line in text.splitlines():
            command = line.partition("#")[0].split()
            option, expected = effects[command[0]]
            done = checkout.call(*command, option)
            assert expected in done.stdout + done.stderr
