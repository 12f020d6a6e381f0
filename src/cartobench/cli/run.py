"""`cartobench run`: Snakemake, in the project in the current folder."""

import argparse
import os
import sys
from pathlib import Path

from cartobench.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "cartobench run [snakemake options]"
    parser.epilog = "For example: cartobench run --configfile presets/quick.yaml --cores 4"
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> None:
    if not Path("Snakefile").is_file():
        raise UserError("There is no project here. Make one with `cartobench init DIR`.")
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *args.passed_on])
