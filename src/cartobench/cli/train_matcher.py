"""`cartobench train-matcher`."""

import argparse
from pathlib import Path

from cartobench.config.matcher import Matcher
from cartobench.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    default = Matcher()
    add = parser.add_argument
    add("--pairs", type=Path, required=True, metavar="DIR", help="holds vfr/NAME and ifr/NAME")
    add("--out", type=Path, required=True, metavar="FILE", help="the weights (safetensors)")
    add("--steps", type=int, default=default.steps, help="training steps (%(default)s)")
    add("--device", choices=["auto", "cpu", "cuda"], default=default.device)
    add("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> None:
    from cartobench.matcher.pairs import find_pairs

    if args.steps < 1 or args.seed < 0:
        raise UserError("--steps must be at least 1, and --seed at least 0.")
    if args.out.is_dir():
        raise UserError(f"--out {args.out} is a folder; name a file, such as matcher.safetensors.")
    pairs = find_pairs(args.pairs)
    args.out.parent.mkdir(parents=True, exist_ok=True)  # fails now, rather than after training

    from cartobench.matcher.training import train
    from cartobench.matcher.weights import remember

    train(pairs, args.out, Matcher(steps=args.steps, device=args.device), args.seed)
    remember(args.out)
    print(f"Wrote {args.out}.")
