"""`cartobench export`: a run's test sets, for Hugging Face, Inspect, lmms-eval and other runs."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("export"), help="a new or empty folder (default: export)")
    add("--run", metavar="NAME", help="a kept run (default: the last finished one)")
    add("--without-answers", action="store_true", help="the form to hand out for a blind test")
    add(
        "--charts-licence",
        metavar="TEXT",
        help="the licence and credit under which your own tiles or pairs may be redistributed "
        "(default: charts.licence); without one their images are left out",
    )


def run(args: argparse.Namespace) -> None:
    from cartobench.export.dataset import export_run
    from cartobench.runs import finished_run

    finished = finished_run(name=args.run)
    for line in export_run(finished, args.out, args.charts_licence, not args.without_answers):
        print(line)
