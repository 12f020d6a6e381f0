"""`cartobench check`: the preflight that every run starts with."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", help="check with these overrides, such as presets/study.yaml")


def run(args: argparse.Namespace) -> None:
    from cartobench.config.params import load_params
    from cartobench.pipeline.plan import plan
    from cartobench.pipeline.preflight import require_ready
    from cartobench.pipeline.receipts import outdated

    params = load_params({"preset": args.preset} if args.preset else {})
    jobs = plan(params)
    to_run = outdated(jobs)
    require_ready(params, to_run)
    print(f"Nothing is missing. {len(to_run)} of {len(jobs)} jobs would run.")
