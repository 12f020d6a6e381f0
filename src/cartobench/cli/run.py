"""`cartobench run`: Snakemake, in the project in the current folder."""

import argparse
import csv
import os
import re
import signal
import subprocess
import sys
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from tempfile import NamedTemporaryFile

from cartobench.errors import UserError
from cartobench.files import write_text

CHATTER, LINK = Path("logs/snakemake.log"), Path("logs/mlflow.txt")
_PART = re.compile(r"(dataset|maps|places|map_\w+|place_answers)$|data/|models/")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "cartobench run [--limit N] [dataset | maps | places] [snakemake options]"
    parser.epilog = "For example: cartobench run --configfile presets/quick.yaml --cores 4"
    parser.allow_abbrev = False
    parser.add_argument(
        "--limit", type=int, metavar="N", help="a cheap trial, on N items of each task"
    )
    parser.add_argument("--refresh", action="store_true", help="ask servers again, and pay again")
    parser.add_argument("--prepare-dvc", action="store_true", help="the first stage of dvc.yaml")
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    from cartobench.config.guards import read_settings
    from cartobench.progress import STEPS_VARIABLE, follow
    from cartobench.project import make_stage_folders, prepare_dvc, upgrade_project

    if not Path("Snakefile").is_file():
        raise UserError("There is no project here. Make one with `cartobench init DIR`.")
    words = list(args.passed_on)
    for file in _values(words, "--configfile", "--configfiles"):
        read_settings(Path(file))  # Snakemake would read it first, and with no limits
    if args.limit is not None:
        _add_setting(words, f"limit={args.limit}")
    if args.refresh:
        _add_setting(words, f"refresh_before={datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}")
    upgrade_project()
    if args.prepare_dvc:
        prepare_dvc()
        return 0
    if stage := os.environ.get("DVC_STAGE"):
        make_stage_folders(stage)

    with NamedTemporaryFile() as steps, NamedTemporaryFile() as chatter:
        snakemake = subprocess.Popen(
            [sys.executable, "-m", "snakemake", *words],
            stderr=chatter,
            env=os.environ | {STEPS_VARIABLE: steps.name, "PYTHONUNBUFFERED": "1"},
        )
        signal.signal(signal.SIGINT, lambda *_: None)  # it reaches Snakemake, which stops the jobs
        signal.signal(signal.SIGTERM, lambda *_: snakemake.terminate())
        ended = follow(snakemake, Path(steps.name), Path(chatter.name))
        said, began = Path(chatter.name).read_text(errors="replace"), Path(steps.name).read_text()
    idle = "Nothing to be done" in said
    if began:
        write_text(CHATTER, said)
    elif not (idle or snakemake.returncode):  # such as --lint
        print(said, end="", file=sys.stderr)
    if idle:
        print("Everything is up to date.")
    succeeded = {step for step, how in ended.items() if not how.startswith("failed")}
    if "report" in succeeded:
        _print_results(kept="keep" in succeeded, tracked="track" in succeeded)
    elif idle and not any(map(_PART.match, words)):
        _print_results(kept=False, tracked=True)
    elif any(step.startswith("grade/") for step in succeeded) and not snakemake.returncode:
        print("The graded answers are in data/grades/. A run with no target writes the report.")
    if snakemake.returncode:
        print(_failure(said, ended, bool(began)), file=sys.stderr)
    return snakemake.returncode and 1


def _add_setting(words: list[str], setting: str) -> None:
    """Snakemake reads only its last --config."""
    places = [at for at, word in enumerate(words) if word in ("--config", "-C")]
    if places:
        words.insert(places[-1] + 1, setting)
    else:
        words += ["--config", setting]


def _values(words: list[str], *options: str) -> list[str]:
    split = [
        part for word in words for part in (word.split("=", 1) if word[:2] == "--" else [word])
    ]
    after = (split[at + 1 :] for at, word in enumerate(split) if word in options)
    return [value for rest in after for value in takewhile(lambda word: word[:1] != "-", rest)]


def _print_results(kept: bool, tracked: bool) -> None:
    headlines = Path("reports/headlines.csv")
    if not headlines.exists():
        return
    with headlines.open(encoding="utf-8-sig", newline="") as lines:
        rows = list(csv.DictReader(lines))
    width = max((len(row["system"]) for row in rows), default=0)
    print()
    for row in rows:
        score = row["note"] or "not measured"
        if row["accuracy"]:
            score = f"{float(row['accuracy']):6.1%}"
            score += f" ({float(row['low']):.0%} to {float(row['high']):.0%})" if row["low"] else ""
            score += f", n = {row['n']}" + (f"; {row['note']}" if row["note"] else "")
        print(f"{row['system']:{width}}  {score}")
    print("\nThe report is reports/index.html.")
    if kept:
        print(f"The run is kept in runs/{Path('runs/latest.txt').read_text().strip()}.")
    print(LINK.read_text() if tracked and LINK.exists() else "", end="")


def _failure(said: str, ended: dict[str, str], began: bool) -> str:
    if failed := [f"{step}: {how}" for step, how in ended.items() if how.startswith("failed")]:
        return f"cartobench run: {failed[0].replace(': failed. ', ': ', 1).removeprefix('keep: ')}"
    if ours := re.search(r"^cartobench: (.*(?:\n- .*)*)", said, re.MULTILINE):
        return f"cartobench run: {ours[1]}"
    if absent := re.search(r"Missing input files.*?affected files:\n((?: +[^\n]+\n)+)", said, re.S):
        files = ", ".join(map(str.strip, absent[1].splitlines()))
        return f"cartobench run: There is no file at {files}."
    return f"cartobench run: The run stopped; {CHATTER} says why." if began else said.rstrip()
