"""`cartobench export`: the project's datasets, for Hugging Face, Inspect and lmms-eval."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("export"), help="a new or empty folder (default: export)")
    add(
        "--charts-licence",
        metavar="TEXT",
        help="the licence and credit under which your own tiles or pairs may be redistributed; "
        "without it their images are left out",
    )


def run(args: argparse.Namespace) -> None:
    from cartobench.export.dataset import export_project

    for line in export_project(args.out, args.charts_licence):
        print(line)
