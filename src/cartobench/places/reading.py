"""Reading one file of places: their names, categories and areas."""

import re
import unicodedata

import pandas as pd

from cartobench.config.places import PlacesFile
from cartobench.places import columns
from cartobench.places.checking import rows_named
from cartobench.places.locating import Note
from cartobench.places.points import Points, read_points

COLUMNS = ["name", "category", "lat", "lon", "source", "aliases", "area", "well_known", "origin"]

_MISSING = ("NA", "N/A", "n/a", "#N/A", "NULL", "null", "<Null>", "nan", "NaN", "-")
_TRUE = ("1", "1.0", "true", "yes", "y")


def tidy(cells: pd.Series) -> pd.Series:
    """One line, single spaces, composed diacritics. Words for "missing" become empty."""
    tidied = {
        cell: unicodedata.normalize("NFC", " ".join(cell.replace("\0", "").split()))
        for cell in cells.unique().tolist()
    }
    return cells.map(tidied | dict.fromkeys(_MISSING, "")).astype(str)


def read_places(file: PlacesFile, note: Note) -> pd.DataFrame:
    """The file's usable rows, as `COLUMNS`. Whatever is left out or assumed goes to `note`."""
    parts = [_places(file, points) for points in read_points(file, note)]
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=COLUMNS)


def _text(table: pd.DataFrame, column: str | None) -> pd.Series:
    return tidy(table[column]) if column else pd.Series("", table.index, dtype=str)


def _places(file: PlacesFile, points: Points) -> pd.DataFrame:
    table, chosen, source = points.table, points.chosen, file.path.name
    area = _text(table, chosen.get("area") or columns.named_exactly(table, "area"))
    aliases = [chosen["aliases"]] if "aliases" in chosen else columns.alias_columns(list(table))
    well_known = chosen.get("well_known") or columns.named_exactly(table, "well known")
    origin = source if points.name == file.path.stem else f"{source}/{points.name}"
    places = pd.DataFrame(
        {
            "name": _text(table, chosen.get("name") or _name_column(points)),
            "category": file.category or _categories(points),
            "lat": points.lat.round(7),
            "lon": points.lon.round(7),
            "source": source,
            "aliases": [
                "|".join(filter(None, map(str.strip, re.split("[;|]", ";".join(cells)))))
                for cells in zip(*(_text(table, name).tolist() for name in aliases), strict=True)
            ]
            or "",
            "area": area.mask(area.str.fullmatch(r"[\d.,]+"), ""),  # a size is no area's name
            "well_known": _text(table, well_known).str.lower().isin(_TRUE).astype(int),
            "origin": [f"{origin}#{row}" for row in range(1, len(table) + 1)],
        }
    )
    return places[points.usable]


def _name_column(points: Points) -> str | None:
    table = points.table
    if column := columns.name_column(table) or (
        columns.area_name_column(table) if points.are_areas else None
    ):
        return column
    if column := columns.guess_name_column(table):
        points.note(f"took the names from {column}; --column name=NAME chooses another column.")
    else:
        points.note("found no column of names, so it names no place; --column name=NAME names one.")
    return column


def _categories(points: Points) -> pd.Series:
    """Each row's first filled column of categories, or else the layer's name."""
    table, chosen = points.table, points.chosen.get("category")
    found = [chosen] if chosen else columns.category_columns(table)
    if not found and (guess := columns.guess_category_column(table, points.name)):
        points.note(f"took the categories from {guess}; --column category=NAME chooses another.")
        found = [guess]
    categories = _text(table, None)
    for column in found:
        cells = _text(table, column)
        if columns.is_osm_key(column):  # shop=yes is a shop
            cells = cells.replace({"yes": column.lower(), "no": ""})
        categories = categories.mask(categories == "", cells)
    blank = (categories == "").to_numpy() & points.usable
    if not found:
        points.note(
            f"found no column of categories, so the category is {points.name!r};"
            " --column category=NAME or --category sets another."
        )
    elif blank.any():
        points.note(f"gave the category {points.name!r} to {rows_named(blank)} with none.")
    return categories.mask(blank, points.name)
