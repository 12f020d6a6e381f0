"""The user's own files that a run reads."""

import glob
from pathlib import Path

from cartobench.config.params import Params


def own_files(params: Params) -> dict[str, list[Path]]:
    """Files and folders, by what they are for. Those of a study that is off are left out."""
    maps, geo = params.maps, params.geo
    files: dict[str, list[Path]] = {"charts": [], "photos": [], "places": [], "languages": []}
    if maps.protocols:
        files["charts"] = [*params.sites.input_files]
        files["charts"] += [path for each in params.charts.input_patterns for path in _tops(each)]
        files["photos"] = [maps.sanity.folder] if maps.sanity.photos and maps.sanity.folder else []
    if geo.methods:
        files["places"] = params.places.input_files
        files["languages"] = geo.language_files
    files["questions"] = [geo.own_questions] if geo.methods and geo.own_questions else []
    files["report"] = []
    return files


def _tops(pattern: str) -> list[Path]:
    """A glob's matches. Those of tiles/*/*/*.png are given by their folders, tiles/*."""
    if Path(pattern).exists():
        return [Path(pattern)]
    parts = Path(pattern).parts
    first = next((at for at, part in enumerate(parts) if glob.has_magic(part)), len(parts))
    tops = {Path(*Path(match).parts[: first + 1]) for match in glob.iglob(pattern)}  # noqa: PTH207
    return sorted(tops) or [Path(pattern)]
