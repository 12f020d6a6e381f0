"""`cartobench estimate`: what a run would still ask, and what that would cost."""

import argparse
import json


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON, with each model's tasks")
    add("--preset", "--configfile", help="overrides to apply, such as presets/api.yaml")
    add("--limit", type=int, metavar="N", help="for a trial on N items of each task")


def run(args: argparse.Namespace) -> None:
    from cartobench.config.params import load_params
    from cartobench.estimate.summary import estimate, in_words

    given = {"preset": args.preset, "limit": args.limit}
    found = estimate(load_params({name: v for name, v in given.items() if v is not None}))
    print(json.dumps(found, indent=1) if args.json else in_words(found))
