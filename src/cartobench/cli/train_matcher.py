"""`cartobench train-matcher`."""

import argparse
from pathlib import Path

from cartobench.config.matcher import Matcher
from cartobench.errors import UserError
from cartobench.files import refuse_overwriting


def configure(parser: argparse.ArgumentParser) -> None:
    default = Matcher()
    add = parser.add_argument
    add("--pairs", type=Path, metavar="DIR", help="holds vfr/NAME and ifr/NAME")
    add("--maps", metavar="SOURCE", help="in place of --pairs: georeferenced maps of one style")
    add("--reference", metavar="SOURCE", help="with --maps: the other style; rasters or tiles")
    add("--scale", type=float, metavar="ZOOM", help="the zoom level of the pairs' pixels")
    add("--out", type=Path, required=True, metavar="FILE", help="the weights (safetensors)")
    add("--steps", type=int, default=default.steps, help="training steps (%(default)s)")
    add("--device", choices=["auto", "cpu", "cuda"], default=default.device)
    add("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> None:
    if args.steps < 1 or args.seed < 0:
        raise UserError("--steps must be at least 1, and --seed at least 0.")
    if [bool(args.maps), bool(args.reference)] != [not args.pairs] * 2:
        raise UserError("Give either --pairs, or both --maps and --reference.")
    if args.scale is not None and not 1 <= args.scale <= 24:
        raise UserError(f"--scale is a zoom level from 1 to 24, not {args.scale:g}.")
    refuse_overwriting(args.out)
    args.out.parent.mkdir(parents=True, exist_ok=True)  # fails now, rather than after training

    from cartobench.matcher.pairs import cut_pairs, find_pairs, read_pairs
    from cartobench.matcher.training import train
    from cartobench.matcher.weights import remember

    if args.pairs:
        pairs = read_pairs(find_pairs(args.pairs), args.steps, args.seed)
    else:
        pairs = cut_pairs(args.maps, args.reference, args.scale, args.steps, args.seed)
    pairs = pairs._replace(scale=args.scale or pairs.scale)
    train(pairs, args.out, Matcher(steps=args.steps, device=args.device), args.seed)
    remember(args.out)
    print(f"Wrote {args.out}.")
