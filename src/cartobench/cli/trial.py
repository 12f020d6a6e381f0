"""`cartobench trial`: serve the human study of the project in the current folder."""

import argparse
from pathlib import Path

from cartobench.errors import UserError
from cartobench.files import refuse_overwriting


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Defaults come from `trial` in params.yaml."
    parser.add_argument("--task", choices=["pairs", "harder"], help="what people answer")
    parser.add_argument("--trials", type=int, help="scored trials for each participant")
    parser.add_argument("--practice-trials", type=int, help="unscored trials with feedback")
    parser.add_argument("--exposure-s", type=float, help="seconds that the maps stay on screen")
    parser.add_argument("--host", help="address to listen on; 0.0.0.0 serves others by secret link")
    parser.add_argument("--port", type=int, help="port to listen on; 0 takes a free one")
    parser.add_argument(
        "--share", action="store_true", help="use the secret link on loopback too, behind a proxy"
    )
    parser.add_argument(
        "--rehearsal", action="store_true", help="try the study; the answers are never reported"
    )
    parser.add_argument(
        "--export", type=Path, metavar="CSV", help="write people's answers and timings, and stop"
    )


def run(args: argparse.Namespace) -> None:
    from pydantic import ValidationError

    from cartobench.config.params import load_params
    from cartobench.config.trial import Trial
    from cartobench.project import show_to_dvc
    from cartobench.tables import write_table
    from cartobench.trial.records import human_records
    from cartobench.trial.server import FOLDER, serve

    if args.export:
        refuse_overwriting(args.export)
        records = human_records(FOLDER, unseen=True)
        if records.empty:
            raise UserError(f"{FOLDER}/ holds no scored answer of a person.")
        write_table(records, args.export)
        return
    given = {
        name: value for name in Trial.model_fields if (value := vars(args).get(name)) is not None
    }
    configured = load_params().trial.model_dump()
    try:
        settings = Trial(**configured | given)
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"--{str(first['loc'][0]).replace('_', '-')}: {first['msg']}.") from error
    try:
        serve(settings, args.share, args.rehearsal)
    finally:
        show_to_dvc()
