"""`cartobench ask`: answer questions about places from the data."""

import argparse
import sys
from pathlib import Path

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
        help="the model that chooses the query, or 'none' (default: %(default)s)",
    )
    parser.add_argument("--base-url", metavar="URL", help="a chat server that runs the model")
    parser.add_argument(
        "--language-file",
        type=Path,
        action="append",
        default=[],
        metavar="YAML",
        help="a further or corrected language; repeatable",
    )


def run(args: argparse.Namespace) -> int:
    import pandas as pd

    from cartobench.config.models import ModelSpec
    from cartobench.config.server import Server
    from cartobench.geo.grounded import Grounded
    from cartobench.geo.language import load_languages
    from cartobench.geo.methods.answering import open_text_model
    from cartobench.places.build import store_from_files
    from cartobench.tables import read_table, refuse_overwriting, write_table

    if args.questions and not args.out:
        raise UserError("--questions needs --out, the file to write the answers to.")
    if args.out:
        refuse_overwriting(args.out, *filter(None, [args.questions, args.areas, *args.places]))
    if args.questions:
        table = read_table(args.questions, required=["question"], verbatim=["question"])
    elif args.text.strip():
        table = pd.DataFrame({"question": [args.text]})
    else:
        raise UserError("The question is empty.")
    languages = load_languages(args.language_file)
    with store_from_files(args.places, args.areas) as store:
        server = Server(base_url=args.base_url) if args.base_url else None
        spec = ModelSpec(id=args.model, server=server)
        model = None if args.model == "none" else open_text_model(spec)
        answers = Grounded(store, languages).answer(table["question"].tolist(), model)
    if args.out:
        # A column of the input with one of these names may hold the user's own answers.
        table = table.rename(columns={name: f"{name}_given" for name in OUTPUTS})
        columns = {name: [getattr(answer, name) for answer in answers] for name in OUTPUTS}
        write_table(table.assign(**columns), args.out)
    elif answers[0].status == "answered":
        print(answers[0].answer)
        print(f"value: {answers[0].value}\nevidence: {answers[0].evidence}")
    if failed := [answer for answer in answers if answer.status != "answered"]:
        reason = " ".join(failed[0].evidence.split()) or failed[0].status
        print(
            f"cartobench ask: the model failed on {len(failed)} of {len(answers)}: {reason}",
            file=sys.stderr,
        )
    return int(bool(failed))
