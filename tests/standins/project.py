"""A real project in a folder, with its own copy of the code, run by the real tools."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import yaml

import cartobench
from cartobench.project import init_project

TOOLS = Path(sys.executable).parent


class Project:
    def __init__(self, root, cache):
        self.root = root
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("MLFLOW", "GIT_"))},
            "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
            "CARTOBENCH_CACHE": str(cache),
            "DVC_SITE_CACHE_DIR": str(cache / "dvc"),
            **{f"GIT_{who}_NAME": "test" for who in ("AUTHOR", "COMMITTER")},
            **{f"GIT_{who}_EMAIL": "test@example.org" for who in ("AUTHOR", "COMMITTER")},
        }

    @classmethod
    def create(cls, root, cache, settings=None):
        init_project(root)
        shutil.copytree(Path(cartobench.__file__).parent, root / "src/cartobench")
        stages = (root / "dvc.yaml").read_text().replace("deps: [", "deps: [src/cartobench, ")
        (root / "dvc.yaml").write_text(stages)
        if settings:
            (root / "params.yaml").write_text(yaml.safe_dump(settings))
        return cls(root, cache)

    def call(self, *command, check=True):
        done = subprocess.run(
            command, cwd=self.root, env=self.environment, capture_output=True, text=True
        )
        assert not (check and done.returncode), done.stdout[-3000:] + done.stderr[-6000:]
        return done

    def work_of(self, *command):
        """Run a command; return the jobs that did work, as their stamps tell."""
        before = self.stamps()
        self.call(*command)
        return {job for job, written in self.stamps().items() - before.items()}

    def run(self, *options):
        return self.work_of("snakemake", "--cores", "8", *options)

    def stamps(self):
        patterns = ("data/**", "models", "reports", "runs", "logs")
        return {
            json.loads(path.read_bytes())["name"]: path.stat().st_mtime_ns
            for pattern in patterns
            for path in self.root.glob(f"{pattern}/.*.stamp")
        }

    def edit(self, file, added):
        with (self.root / file).open("a") as stream:
            stream.write(added)

    def change(self, key, value):
        path = self.root / "params.yaml"
        section = settings = yaml.safe_load(path.read_text())
        *sections, name = key.split(".")
        for part in sections:
            section = section.setdefault(part, {})
        section[name] = value
        path.write_text(yaml.safe_dump(settings))

    def commit(self):
        self.call("git", "add", "--all")
        self.call("git", "commit", "--quiet", "--allow-empty", "--message", "State")
        return self.call("git", "rev-parse", "HEAD").stdout.strip()

    def metrics(self):
        scores = self.results()[["model", "variant", "protocol", "n", "accuracy", "low", "high"]]
        return json.loads((self.root / "reports/metrics.json").read_text()), scores.to_dict()

    def results(self):
        return pd.read_csv(self.root / "reports/results.csv", keep_default_na=False)
