"""Whose data a run rests on."""

from cartobench.config.places import Places

#: The sources whose charts may be redistributed.
CHART_CREDITS = {
    "drawn": "The charts are drawn from public data and are not real charts. Airports and navaids: "
    "OurAirports (public domain). Shores, lakes and rivers: GSHHG (Wessel and Smith, LGPL). "
    "Towns: GeoNames (CC BY 4.0).",
    "faa": "The charts are by the US Federal Aviation Administration (public domain).",
}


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
