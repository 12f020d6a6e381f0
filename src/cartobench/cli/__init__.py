"""The `cartobench` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from cartobench.errors import UserError
from cartobench.memory import tune_memory

COMMANDS = {
    "init": "make a new project in a folder",
    "run": "run the project in the current folder",
    "check": "name every missing key, model, file or browser before a run",
    "estimate": "count the requests, tokens, dollars and hours of a run",
    "charts": "make a VFR and an IFR chart for each site",
    "score": "ask a model whether pairs of maps show the same place",
    "train-matcher": "train the matcher on aligned pairs of maps",
    "match": "find whether and where two maps align",
    "locate": "georeference maps that have no coordinates",
    "trial": "serve the human study",
    "places": "read, clean and merge files of places",
    "ask": "answer questions about places from the data",
    "grade": "grade replies against their true answers",
    "compare": "test paired differences between systems or runs",
    "review": "write a blind sheet of replies or wordings for a person to grade",
    "export": "write the datasets for Hugging Face, Inspect and lmms-eval",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = _Parser(
        prog="cartobench", description="Measure how well models understand maps and places."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # only the chosen command pays for its imports
            module = import_module(f"cartobench.cli.{name.replace('-', '_')}")
            module.configure(command)
    args, unknown = parser.parse_known_args(words)
    if "passed_on" in args:
        args.passed_on = unknown
    elif unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    tune_memory()
    try:
        return int(module.run(args) or 0)
    except (UserError, OSError) as error:
        print(f"cartobench {args.command}: {' '.join(str(error).split())}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
