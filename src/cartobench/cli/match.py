"""`cartobench match`."""

import argparse
from pathlib import Path

from cartobench.errors import UserError
from cartobench.files import refuse_overwriting


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("maps", nargs="*", type=Path, metavar="MAP", help="two images, A and B")
    add("--samples", type=Path, metavar="CSV", help="a table with image paths in columns a and b")
    add("--out", type=Path, metavar="CSV", help="the table of results (default: print it)")
    add("--weights", type=Path, metavar="FILE", help="default: the last trained in this project")
    add("--overlay", type=Path, metavar="PNG", help="where to draw A over B (default: A-on-B.png)")


def run(args: argparse.Namespace) -> None:
    if len(args.maps) != (0 if args.samples else 2):
        raise UserError("Give either two images or --samples.")
    if args.samples and args.overlay:
        raise UserError("--overlay draws one pair; give two images in place of --samples.")

    from cartobench.matcher.samples import match_table, match_two
    from cartobench.tables import write_table

    if args.out:
        refuse_overwriting(args.out, *args.maps, args.samples, args.weights)
    if args.samples:
        table = match_table(args.samples, args.weights)
    else:
        a, b = args.maps
        table = match_two(a, b, args.weights, args.overlay or Path(f"{a.stem}-on-{b.stem}.png"))
    if args.out:
        write_table(table, args.out)
    else:
        print(table.to_csv(index=False), end="")
