"""`cartobench review`: a blind sheet of replies or wordings, for a person to grade."""

import argparse
from itertools import count
from pathlib import Path

from cartobench.errors import UserError
from cartobench.scoring.sheets import FOLDER


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("what", nargs="?", choices=["replies", "wordings"], default="replies")
    add("--count", type=int, default=100, metavar="N", help="rows, at most (default: 100)")
    add("--seed", type=int, help="which rows are drawn (default: the run's seed)")
    add("--only", default="", metavar="SYSTEMS", help="as for `compare`, such as yo,closed_book")
    add("--run", metavar="NAME", help="a kept run (default: the last finished one)")
    add("--out", type=Path, metavar="CSV", help="default: a new file in human/reviews/")


def run(args: argparse.Namespace) -> None:
    import pandas as pd

    from cartobench.project import show_to_dvc
    from cartobench.runs import finished_run
    from cartobench.scoring import review
    from cartobench.scoring.runs import Graded
    from cartobench.tables import write_table

    names = (FOLDER / f"{args.what}-{number}.csv" for number in count(1))
    out = args.out or next(name for name in names if not name.exists())
    if out.exists():
        raise UserError(f"{out} exists, and may hold someone's grades; name a new file.")
    if args.count < 1:
        raise UserError(f"--count is {args.count}; it must be at least 1.")
    finished = finished_run(name=args.run)
    graded = Graded(finished.grades)
    systems = [graded.of(system) for _, system in graded.select(args.only).iterrows()]
    records = pd.concat(systems or [graded.records])
    seed = finished.params.seed if args.seed is None else args.seed
    if args.what == "replies":
        sheet = review.reply_sheet(records, args.count, seed)
    else:
        english = graded.records[graded.records["language"] == "en"]
        asked = pd.concat([records, english]).query("study == 'geo'")
        sheet = review.wording_sheet(asked.drop_duplicates(["item", "language"]), args.count, seed)
    if sheet.empty:
        lacking = "written replies" if args.what == "replies" else "questions but in English"
        raise UserError(f"the run {finished.name} has no {lacking} to review.")
    write_table(sheet, out)
    out.write_bytes(b"\xef\xbb\xbf" + out.read_bytes())  # or Excel garbles the diacritics
    show_to_dvc()
    place = "" if out.parent == FOLDER else f" put it in {FOLDER}/,"
    print(f"{out}: {len(sheet)} {args.what}. Fill in grades and your name,{place} and run again.")
