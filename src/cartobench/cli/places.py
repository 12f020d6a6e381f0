"""`cartobench places`: read, clean and merge files of places."""

import argparse
import sys
from pathlib import Path

from cartobench.config.places import Places, PlacesFile
from cartobench.errors import UserError
from cartobench.files import refuse_overwriting


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="CSV, Excel, GeoJSON, GeoPackage, Shapefile, KML, GPX, or a zip of these",
    )
    add("--out", type=Path, required=True, help="a CSV of name, category, lat, lon and source")
    add(
        "--column",
        action="append",
        default=[],
        metavar="ROLE=NAME",
        help="the column for a role: name, category, lat, lon or point (repeatable)",
    )
    add("--category", help="one category for every place")
    add("--crs", help="the coordinate system of files that state none, such as EPSG:32631")
    add("--region", metavar="FILE", help="keep only the places inside these polygons")
    add("--areas", metavar="FILE", help="named polygons; adds the column `area`")
    add(
        "--merge-within",
        type=float,
        default=Places().merge_within_m,
        metavar="METRES",
        help="merge places of one name that lie this close (default %(default)g)",
    )


def run(args: argparse.Namespace) -> None:
    from cartobench.places.build import gather
    from cartobench.places.columns import parse_choice
    from cartobench.tables import write_table

    if not 0 <= args.merge_within <= 100_000:
        raise UserError("--merge-within must be between 0 and 100000 metres.")
    shared = {
        "columns": dict(map(parse_choice, args.column)),
        "category": args.category,
        "crs": args.crs,
    }
    settings = Places.from_options(
        files=[PlacesFile(path=path, **shared) for path in args.files],
        region=args.region,
        areas=args.areas,
        merge_within_m=args.merge_within,
    )
    refuse_overwriting(args.out, *settings.input_files)
    notes: list[str] = []  # held back, so that a failure is one line
    places, areas = gather(settings, notes.append)
    shown = ["name", "category", "lat", "lon", "source", *([] if areas is None else ["area"])]
    write_table(places[shown], args.out)
    for note in notes:
        print(note, file=sys.stderr)
    merged = places["origin"].str.count(r"\|").sum()
    print(f"Wrote {len(places)} places to {args.out}; {merged} duplicates were merged.")
