"""`cartobench compare`: paired differences between two systems or two runs."""

import argparse
from pathlib import Path
from typing import Any

from cartobench.errors import UserError

EXAMPLES = """\
A system is named by values from results.csv, joined by commas:
  cartobench compare zero_shot probe --only strict,prompt=best
  cartobench compare en yo
Two runs, by the names that they are kept under or by their projects' folders:
  cartobench compare default study
  cartobench compare ../before ../after
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = EXAMPLES
    parser.add_argument("first", nargs="?", help="systems, a kept run, or a project's folder")
    parser.add_argument("second", nargs="?", help="the same; differences are second less first")
    parser.add_argument("--only", default="", metavar="SYSTEMS", help="narrow both sides")
    parser.add_argument("--project", type=Path, default=Path(), help="where the systems are")
    parser.add_argument("--list", action="store_true", help="name the project's systems and runs")
    parser.add_argument("--out", type=Path, metavar="CSV", help="also write the table")


def run(args: argparse.Namespace) -> None:
    from cartobench.files import refuse_overwriting
    from cartobench.runs import run_names
    from cartobench.scoring import runs
    from cartobench.scoring.compare import name_of
    from cartobench.tables import write_table

    if args.list:
        for _, system in runs.open_run(args.project).select(args.only).iterrows():
            print(name_of(system))
        if kept := run_names(args.project):
            print(f"Kept runs: {', '.join(kept)}")
        return
    if args.second is None:
        raise UserError("name two systems or two kept runs; `--list` names them all.")
    if args.out:
        refuse_overwriting(args.out)
    table = runs.compare(args.first, args.second, args.project, args.only)

    refused = table[table["n"] == 0]
    if len(refused) < len(table):
        for row in table.to_dict("records"):
            print(_names(row), _outcome(row), sep="\n    ")
        print(f"Second less first. Tests in Holm's correction: {table['p'].count()}.")
        if args.out:
            write_table(table, args.out)
    if len(refused):
        row = refused.iloc[0].to_dict()
        raise UserError(f"refused {len(refused)} of {len(table)}. {_names(row)}: {row['note']}.")


def _names(row: dict[str, Any]) -> str:
    return str(row.get("system") or f"{row['first']}  ->  {row['second']}")


def _outcome(row: dict[str, Any]) -> str:
    from cartobench.scoring.statistics import ALPHA

    if not row["n"]:
        return str(row["note"])
    change = (
        f"{row['first_accuracy']:.1%} -> {row['second_accuracy']:.1%} on {row['n']} items: "
        f"{row['difference'] * 100:+.1f} points"
    )
    if row["note"]:
        return f"{change}; {row['note']}"
    verdict = "they differ" if row["p_holm"] < ALPHA else "no clear difference"
    interval = f"{row['low'] * 100:+.1f} to {row['high'] * 100:+.1f}"
    return f"{change} (95%: {interval}), corrected p = {row['p_holm']:.2g}: {verdict}"
