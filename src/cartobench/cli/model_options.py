"""The options that name a model and its server, for `score` and `ask`."""

import argparse
import json
from datetime import UTC, datetime

from pydantic import ValidationError

from cartobench.config.models import ModelSpec
from cartobench.config.server import Server
from cartobench.errors import UserError

_LOCAL = ("device", "precision", "fast_path", "revision", "tile_edge")


def add_model_options(parser: argparse.ArgumentParser) -> None:
    """An option for every setting of a server, and for those of local weights; not `--model`."""
    local = parser.add_argument_group("the model")
    served = parser.add_argument_group("a chat server")
    fields = {name: (local, ModelSpec.model_fields[name]) for name in _LOCAL}
    fields |= {name: (served, field) for name, field in Server.model_fields.items()}
    for name, (group, field) in fields.items():
        group.add_argument(
            "--" + name.replace("_", "-"),
            metavar=name.rpartition("_")[2].upper(),
            help=" ".join((field.description or "").replace("%", "%%").split()),
        )
    served.add_argument("--refresh", action="store_true", help="Ask again what is cached.")


def model_spec(args: argparse.Namespace) -> ModelSpec:
    """The model that `args.model` and those options name. `null` unsets a setting."""

    def given(names: tuple[str, ...]) -> dict[str, object]:
        texts = {name: text for name in names if (text := getattr(args, name)) is not None}
        return {name: None if text == "null" else text for name, text in texts.items()}

    server = given(tuple(Server.model_fields))
    if args.refresh:
        server["refresh_before"] = datetime.now(UTC)
    if server and not args.base_url:
        raise UserError("The options of a chat server need --base-url.")
    try:
        if args.extra_body:
            server["extra_body"] = json.loads(args.extra_body)
    except ValueError as error:
        raise UserError(f'--extra-body must be JSON, such as {{"top_p": 0.9}}: {error}') from None
    try:
        return ModelSpec.model_validate(
            {"id": args.model, "server": server or None} | given(_LOCAL)
        )
    except ValidationError as error:
        first = error.errors()[0]
        name = next((str(part) for part in first["loc"] if part != "server"), "")
        cause = first["msg"].removeprefix("Value error, ")
        raise UserError(f"--{name.replace('_', '-')}: {cause}" if name else cause) from None
