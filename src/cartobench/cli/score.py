"""`cartobench score`: ask a model whether pairs of maps show the same place."""

import argparse
import sys
from pathlib import Path

from cartobench.errors import UserError
from cartobench.maps.layouts import LAYOUTS
from cartobench.maps.prompts import PROMPTS


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--samples", type=Path, required=True, help="a CSV with image paths in columns a and b")
    add("--model", required=True, help="a Hugging Face id, a folder, or a name on the chat server")
    add("--layout", choices=LAYOUTS, default="separate", help="how the two maps are shown")
    add("--prompts", type=_prompts, default="all", help="all, or numbers such as 1,2,5")
    add("--out", type=Path, required=True, help="the CSV to write: a row per sample and prompt")
    add("--tile-edge", type=_pixels, metavar="N", help="cap each map's edge at N pixels")
    add("--base-url", metavar="URL", help="an OpenAI-compatible chat server that runs the model")
    add("--device", choices=("auto", "cpu", "cuda", "mps"), default="auto")
    add("--precision", choices=("auto", "fp32", "bf16", "fp16"), default="auto")


def run(args: argparse.Namespace) -> None:
    from pydantic import ValidationError

    from cartobench.config.models import ModelSpec
    from cartobench.config.server import Server
    from cartobench.maps.score import score_file

    try:
        spec = ModelSpec(
            id=args.model,
            server=None if args.base_url is None else Server(base_url=args.base_url),
            device=args.device,
            precision=args.precision,
            tile_edge=args.tile_edge,
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{first['loc'][0]}: {first['msg']}") from error
    failures = score_file(args.samples, spec, args.layout, args.prompts, args.out)
    if failures:
        print(f"cartobench score: {failures}", file=sys.stderr)


def _prompts(text: str) -> list[int]:
    if text.strip().lower() == "all":
        return list(PROMPTS)
    words = text.replace(",", " ").split()
    if not words or not set(words) <= set(map(str, PROMPTS)):
        raise argparse.ArgumentTypeError(f"{text!r} is not 'all' or numbers 1 to {len(PROMPTS)}")
    return list(dict.fromkeys(map(int, words)))


def _pixels(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number of pixels")
    return int(text)
