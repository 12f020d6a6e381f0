"""`cartobench locate`."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("maps", nargs="+", type=Path, metavar="MAP", help="images that have no coordinates")
    add(
        "--reference",
        required=True,
        metavar="REF",
        help="a GeoTIFF, a quoted glob of them, or a tile template with {z}, {x} and {y}",
    )
    add("--out", type=Path, required=True, metavar="DIR", help="gets located.csv and the GeoTIFFs")
    add("--weights", type=Path, metavar="FILE", help="default: the last trained in this project")
    add(
        "--scale",
        nargs="+",
        type=float,
        default=[1.0],
        metavar="S",
        help="a map's pixels for each pixel of the training pairs: roughly, or least and most",
    )
    add(
        "--near",
        nargs=3,
        type=float,
        metavar=("LAT", "LON", "KM"),
        help="search only for centres this far from a place",
    )


def run(args: argparse.Namespace) -> None:
    from cartobench.matcher.located import locate_maps

    near = tuple(args.near) if args.near else None
    table = locate_maps(args.maps, args.reference, args.out, args.weights, args.scale, near)
    print(f"Found {table['found'].sum()} of {len(table)} maps; see {args.out / 'located.csv'}.")
