"""`cartobench charts`: a VFR and an IFR chart for each site."""

import argparse
from pathlib import Path
from typing import Any, get_args

from cartobench.config.charts import Charts, Cue, Sites, SkyVector, Source
from cartobench.errors import UserError

# The sources that each option means something to.
APPLIES_TO = {
    "vfr": ("tiles", "faa"),
    "ifr": ("tiles", "faa"),
    "zoom": ("tiles", "faa"),
    "url": ("skyvector",),
    "delay": ("skyvector",),
    "hide": ("skyvector",),
    "folder": ("folder",),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--source", choices=get_args(Source), default="drawn", help="default: drawn")
    add("--out", type=Path, required=True, metavar="DIR", help="gets vfr/, ifr/ and a manifest")
    add = parser.add_argument_group("sites (default: all in MA, NY, DE, AZ and HI)").add_argument
    add("--sites", type=Path, metavar="CSV", help="OurAirports, NASR, or any file of points")
    add("--column", action="append", default=[], metavar="ROLE=NAME", help="name, lat, lon, point")
    add("--regions", nargs="+", metavar="CODE", help="states (US-MA) or countries (NG)")
    add("--bbox", nargs=4, type=float, metavar=("W", "S", "E", "N"), help="in degrees")
    add("--count", type=int, metavar="N", help="a seeded sample; failed sites are replaced")
    add("--seed", type=int, default=0, help="of the sample (default: 0)")
    add = parser.add_argument_group("sources").add_argument
    add("--vfr", metavar="T", help="tiles: a path or URL with {z}, {x} and {y} or {-y}; GeoTIFFs")
    add("--ifr", metavar="T", help="tiles: the second map")
    add("--zoom", type=int, metavar="Z", help="tiles, faa: the level to read")
    add("--scale", type=float, help="tiles, faa: the footprint, as a zoom (default: 10.5)")
    add("--url", metavar="U", help="skyvector: the map page")
    add("--delay", type=float, help=f"skyvector: seconds between pages ({SkyVector().delay_s:g})")
    add("--hide", nargs="+", metavar="CSS", help="skyvector: more elements to hide")
    add("--folder", type=Path, metavar="DIR", help="folder: holds vfr/NAME.png and ifr/NAME.png")
    add("--without", nargs="+", choices=get_args(Cue), help="drawn: cues to leave out")


def run(args: argparse.Namespace) -> None:
    sites, charts = _settings(args)
    from cartobench.charts.dataset import build_dataset, chart_sites

    if sites.count:
        build_dataset(sites, charts, args.seed, args.out)
    elif failures := chart_sites(sites, charts, args.out):
        named = "; ".join(f"{ident} ({reason})" for ident, reason in list(failures.items())[:3])
        others = ", ".join(list(failures)[3:50]) + (", ..." if len(failures) > 50 else "")
        raise UserError(
            f"no charts for {named}{'; nor for ' if others else ''}{others}. "
            f"Other sites are kept; see {args.out / 'failed.csv'}."
        )
    print(f"Charts from the source {charts.source} are in {args.out}.")


def _settings(args: argparse.Namespace) -> tuple[Sites, Charts]:
    from cartobench.places.columns import parse_choice

    for option, sources in APPLIES_TO.items():
        if getattr(args, option) is not None and args.source not in sources:
            raise UserError(f"--{option} needs --source {' or '.join(sources)}.")
    columns = dict(map(parse_choice, args.column))
    tiles = _given(vfr=args.vfr, ifr=args.ifr, zoom=args.zoom)
    sites = Sites.from_options(
        count=args.count, file=args.sites, columns=columns, regions=args.regions, bbox=args.bbox
    )
    charts = Charts.from_options(
        source=args.source,
        **_given(scale=args.scale, folder=args.folder, without=args.without),
        **_given(skyvector=_given(url=args.url, delay_s=args.delay, hide=args.hide)),
        **({"faa": tiles} if args.source == "faa" else tiles),
    )
    return sites, charts


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
