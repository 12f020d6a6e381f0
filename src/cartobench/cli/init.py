"""`cartobench init`: make a project."""

import argparse
from pathlib import Path

from cartobench.project import init_project


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")


def run(args: argparse.Namespace) -> None:
    init_project(args.folder)
    print(f"Made {args.folder}. Its settings are in params.yaml; start it with `cartobench run`.")
