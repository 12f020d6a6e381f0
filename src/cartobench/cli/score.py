"""`cartobench score`: ask a model whether pairs of maps show the same place."""

import argparse
import sys
from pathlib import Path

from cartobench.cli.model_options import add_model_options, model_spec
from cartobench.maps.layouts import LAYOUTS
from cartobench.maps.prompts import PROMPTS


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--samples", type=Path, required=True, help="a CSV with image paths in columns a and b")
    add("--model", required=True, help="a Hugging Face id, a folder, or a name on the chat server")
    add("--layout", choices=LAYOUTS, default="separate", help="how the two maps are shown")
    add("--prompts", type=_prompts, default="all", help="all, or numbers such as 1,2,5")
    add("--out", type=Path, required=True, help="the CSV to write: a row per sample and prompt")
    add_model_options(parser)


def run(args: argparse.Namespace) -> int:
    from cartobench.maps.score import score_file

    shortfall = score_file(args.samples, model_spec(args), args.layout, args.prompts, args.out)
    if shortfall.note:
        print(f"cartobench score: {shortfall.note}", file=sys.stderr)
    return int(shortfall.is_missing)


def _prompts(text: str) -> list[int]:
    if text.strip().lower() == "all":
        return list(PROMPTS)
    words = text.replace(",", " ").split()
    if not words or not set(words) <= set(map(str, PROMPTS)):
        raise argparse.ArgumentTypeError(f"{text!r} is not 'all' or numbers 1 to {len(PROMPTS)}")
    return list(dict.fromkeys(map(int, words)))
