"""The user's own files that a run reads."""

import glob
from pathlib import Path

from cartobench.config.params import Params


def own_files(params: Params) -> dict[str, list[Path]]:
    """Files and folders, by what they are for."""
    sanity, geo = params.maps.sanity, params.geo
    tiles = (path for pattern in params.charts.input_patterns for path in _tops(pattern))
    return {
        "charts": [*params.sites.input_files, *tiles],
        "photos": [sanity.folder] if sanity.photos and sanity.folder else [],
        "places": params.places.input_files,
        "languages": geo.language_files,
        "questions": [geo.own_questions] if geo.own_questions else [],
        "report": params.submissions,
        "test_set": [params.test_set] if params.test_set else [],
    }


def _tops(pattern: str) -> list[Path]:
    """A glob's matches. Those of tiles/*/*/*.png are given by their folders, tiles/*."""
    if Path(pattern).exists():
        return [Path(pattern)]
    parts = Path(pattern).parts
    first = next((at for at, part in enumerate(parts) if glob.has_magic(part)), len(parts))
    tops = {Path(*Path(match).parts[: first + 1]) for match in glob.iglob(pattern)}  # noqa: PTH207
    return sorted(tops) or [Path(pattern)]
