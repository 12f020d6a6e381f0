"""`cartobench grade`: mark a table of replies against their true answers."""

import argparse
from pathlib import Path

from pydantic import ValidationError

from cartobench.config.grading import Grading
from cartobench.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "replies", type=Path, help="a table with kind, truth, reply and, for a choice, options"
    )
    parser.add_argument("--out", type=Path, required=True, help="that table with score and status")
    parser.add_argument(
        "--explain",
        action="store_true",
        help="add `parsed`, each answer as read, and the finer `outcome`",
    )
    parser.add_argument(
        "--language-file",
        type=Path,
        action="append",
        default=[],
        metavar="YAML",
        help="a further language, which the table names in a `language` column",
    )
    for name, field in Grading.model_fields.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=float,
            default=field.default,
            metavar="X",
            help=f"{field.description} (default {field.default:g})",
        )


def run(args: argparse.Namespace) -> None:
    from cartobench.files import refuse_overwriting
    from cartobench.scoring.grading import grade
    from cartobench.tables import make_room, read_table, write_table

    refuse_overwriting(args.out, args.replies, *args.language_file)
    try:
        bands = Grading(**{name: getattr(args, name) for name in Grading.model_fields})
    except ValidationError as error:
        problem = error.errors()[0]
        raise UserError(
            " ".join([*map(str, problem["loc"]), problem["msg"].removeprefix("Value error, ")])
        ) from error
    optional = ("options", "question", "language", "status")
    table = read_table(args.replies, ("kind", "truth", "reply"), optional, verbatim=["reply"])
    status = table["status"] if "status" in table else table["kind"].str[:0]
    empty = (table["reply"].str.strip() == "") & (status.str.lower() != "truncated")
    inputs = table.assign(status=status.mask(empty, "failed"))
    try:
        graded = grade(inputs, bands, args.language_file)
    except UserError as error:
        raise UserError(f"{args.replies}, {error}") from error
    added = {"score": graded["score"].map("{:g}".format), "status": graded["grade"]}
    if args.explain:
        added |= {"parsed": graded["parsed"], "outcome": graded["outcome"]}
    write_table(make_room(table, list(added)).assign(**added), args.out)
    outcomes = graded["outcome"].str.replace("_", " ").value_counts()
    counts = ", ".join(f"{n} {name}" for name, n in outcomes.items())
    print(f"Mean score {graded['score'].mean():.3f}: {counts}." if counts else "No replies.")
