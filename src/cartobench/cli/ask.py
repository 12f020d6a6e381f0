"""`cartobench ask`: answer questions about places from the data."""

import argparse
import sys
from pathlib import Path

from cartobench.cli.model_options import add_model_options, model_spec
from cartobench.config.geo import DEFAULT_MODEL
from cartobench.errors import UserError

OUTPUTS = ("answer", "value", "evidence")


def configure(parser: argparse.ArgumentParser) -> None:
    asked = parser.add_mutually_exclusive_group(required=True)
    asked.add_argument("text", nargs="?", metavar="TEXT", help="one question, in English or Yoruba")
    asked.add_argument(
        "--questions", type=Path, metavar="CSV", help="a table with a question column"
    )
    parser.add_argument("--out", type=Path, metavar="CSV", help="where to write the answers")
    parser.add_argument(
        "--places",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a file of places; repeatable (default: OpenStreetMap's Lagos)",
    )
    parser.add_argument(
        "--areas", type=Path, metavar="FILE", help="named polygons, such as districts"
    )
    parser.add_argument(
        "--model",
        default=DEFAULT_MODEL,
        metavar="ID",
        help="the model, or 'none' for the rules alone (default: %(default)s)",
    )
    parser.add_argument(
        "--language-file",
        type=Path,
        action="append",
        default=[],
        metavar="YAML",
        help="a further or corrected language; repeatable",
    )
    add_model_options(parser)


def run(args: argparse.Namespace) -> int:
    import pandas as pd

    from cartobench.files import refuse_overwriting
    from cartobench.geo.asking import ask
    from cartobench.geo.lookup.gazetteer import Gazetteer
    from cartobench.geo.parsing.answering import Answer
    from cartobench.places.build import store_from_files
    from cartobench.tables import make_room, read_table, write_table

    if args.questions and not args.out:
        raise UserError("--questions needs --out, the file to write the answers to.")
    if args.out:
        refuse_overwriting(args.out, args.questions, args.areas, *args.places, *args.language_file)
    if args.questions:
        table = read_table(args.questions, required=["question"], verbatim=["question"])
    elif args.text.strip():
        table = pd.DataFrame({"question": [args.text]})
    else:
        raise UserError("The question is empty.")
    spec = None if args.model == "none" else model_spec(args)
    answers: list[Answer] = []
    with store_from_files(args.places, args.areas) as store:
        try:
            ask(table["question"].tolist(), Gazetteer(store, args.language_file), spec, answers)
        finally:
            if args.out and (answers or table.empty):
                blank = [""] * (len(table) - len(answers))
                columns = {name: [getattr(a, name) for a in answers] + blank for name in OUTPUTS}
                write_table(make_room(table, OUTPUTS).assign(**columns), args.out)
    if not args.out and answers[0].status == "answered":
        print(answers[0].answer)
        print(f"value: {answers[0].value}\nevidence: {answers[0].evidence}")
    if failed := [answer for answer in answers if answer.status != "answered"]:
        reason = failed[0].evidence.rpartition("\n")[2] or failed[0].status
        print(
            f"cartobench ask: no reply to {len(failed)} of {len(answers)} questions: {reason}",
            file=sys.stderr,
        )
    return int(bool(failed))
