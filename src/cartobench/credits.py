"""Whose data a run rests on, and which pictures may leave the project."""

from cartobench.config.params import Params
from cartobench.config.places import Places

#: The sources whose charts may be redistributed.
CHART_CREDITS = {
    "drawn": "The charts are drawn from public data and are not real charts. Airports and navaids: "
    "OurAirports (public domain). Shores, lakes and rivers: GSHHG (Wessel and Smith, LGPL). "
    "Towns: GeoNames (CC BY 4.0).",
    "faa": "The charts are by the US Federal Aviation Administration (public domain).",
}


def picture_credit(source: str, params: Params) -> str | None:
    """The credit line for pictures from `source`, or None if they may not leave the project.

    The report, MLflow and the export all follow this. SkyVector's terms allow no copies, and a
    user's own charts need the licence that `charts.licence` states.
    """
    if source in ("tiles", "folder") and source == params.charts.source:
        return params.charts.licence
    return CHART_CREDITS.get(source)


def place_credits(places: Places) -> list[str]:
    credits = []
    if places.openstreetmap or not (places.files or places.downloads):
        credits.append("© OpenStreetMap contributors, ODbL 1.0 (share-alike).")
    if places.grid3:
        credits.append("GRID3 (data.grid3.org); each layer has its licence, mostly CC BY 4.0.")
    if places.overture:
        credits.append("Overture Maps Foundation: CDLA Permissive 2.0, Apache 2.0 or CC0.")
    if places.files:
        names = ", ".join(file.path.name for file in places.files)
        credits.append(f"Supplied files, under their own licences: {names}.")
    return credits
