"""Finding which column of a file plays which role."""

import re
from collections.abc import Mapping, Sequence
from typing import get_args

import pandas as pd

from cartobench.config.places import Role
from cartobench.errors import UserError
from cartobench.text import fold

ROLES: tuple[str, ...] = get_args(Role)
_ROLE_SPELLINGS = {
    **dict.fromkeys(("latitude", "y"), "lat"),
    **dict.fromkeys(("longitude", "lng", "long", "x"), "lon"),
    **dict.fromkeys(("coordinates", "geometry", "wkt"), "point"),
}

_LATITUDE = r"lat|latitude|latitud|latitudine|lattitude|breite|breitengrad"
_LONGITUDE = r"lon|lng|long|longitude|longitud|longitudine|longtitude|lange|laenge|langengrad"
_AXES = {"degrees": (_LATITUDE, _LONGITUDE), "xy": ("y|northings?", "x|eastings?")}
_PART_OF_AN_ANGLE = re.compile(r"\* (deg|degrees|min|minutes|sec|seconds|hemis|hemisphere)")
_POINT = re.compile(
    r".*\b(wkt|geom|geometry|shape|gps|coords?|coordinates|coordonnees|coordenadas|location|position"
    r"|point|geopoint|geolocation|georeference|centroid|utm"
    r"|(lat|lon|lng)[a-z]* ?(lat|lon|lng)[a-z]*)\b.*"
)
_NAMES = (
    "name", "canonical name", "place name", "primary name", "poi name", "facility name",
    "site name", "business name", "nom", "nombre", "nome", "naam", "oruko",
)  # fmt: skip
_LABELS = ("title", "place", "label")
_LIKE_A_NAME = re.compile(r".*(name|\bnam|\bnm| n)( en| \d)?|(name|nom|nombre|nome) .*")
_NOT_THE_PLACE = re.compile(
    r"\b(ward|lga|state|country|county|city|town|district|region|province|boro|borough|admin|adm\d"
    r"|neighbou?rhood|street|road|owner|operator|contact|manager|user|editor|first|last|alt|old"
    r"|other|file(?= ?name)|layer|type|category|source|agency)(name)?\b"
)
_CATEGORIES = (
    "category", "categories", "basic category", "primary category", "place category", "amenity",
    "fclass", "place type", "placetype", "wof placetype", "poi type", "facility type", "factype",
    "feature type", "site type", "business type", "type", "kind", "class", "categorie", "categoria",
    "kategorie", "tipo",
)  # fmt: skip
#: The tags that say what an OpenStreetMap feature is, the most telling first.
OSM_KEYS = (
    "amenity", "shop", "tourism", "leisure", "office", "craft", "healthcare", "historic",
    "emergency", "aeroway", "railway", "public_transport", "man_made", "power", "military",
    "natural", "waterway", "place", "highway", "landuse", "building",
)  # fmt: skip
_LIKE_A_CATEGORY = re.compile(r".*(types?|categor[a-z]*|\b(typ|cat|kind|class|group|sector))\b.*")
_ANY_PLACE = re.compile(
    r"(facilit|place|site|business|feature|amenit|venue|service|establishment|institution|point"
    r"|asset|typ|cat|kind|class|group|sector|main|primary|select|name|desc)[a-z]*|\w{1,2}|poi|the"
    r"|what|which|this"
)
_NOT_A_CATEGORY = re.compile(
    r"\b(geom|geometry|shape|osm|element|gps|location|data|source|owner|ownership|id|code)\b"
)
_ALIASES = re.compile(
    r"alias(es)?|(alt|alternate|alternative|other|short) names?|name (en|yor?)\b.*"
)
_NOT_TEXT_OF_A_NAME = re.compile(
    r"addr|street|url|web|mail|phone|desc|note|comment|date|time|id\b|code"
)

#: Names by which the header row is told from a title above it.
USUAL = (
    *_NAMES,
    *_LABELS,
    *_CATEGORIES,
    "lat",
    "lon",
    "lng",
    "latitude",
    "longitude",
    "x",
    "y",
    "wkt",
    "geometry",
    "gps",
)


def words(column: str) -> str:
    """A header as folded words: "FacilityName" and "facility_name" give "facility name"."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|^[xyXY](?=(?i:coord))", r"\g<0> ", column))


def chosen_columns(columns: Sequence[str], choices: Mapping[str, str]) -> dict[str, str]:
    """The user's choices, by role, as the file spells them."""
    by_key = {fold(column): column for column in columns}
    chosen = {}
    for role, column in choices.items():
        if column not in columns and fold(column) not in by_key:
            raise UserError(f"no column named {column}. Its columns: {', '.join(columns)}.")
        chosen[role] = column if column in columns else by_key[fold(column)]
    if ("lat" in chosen) != ("lon" in chosen):
        role, other = ("lat", "lon") if "lat" in chosen else ("lon", "lat")
        usual = [pair[other == "lon"] for kind in _AXES for pair in axis_pairs(columns, kind)]
        lone = [c for c in columns if re.fullmatch(_AXES["degrees"][other == "lon"], words(c))]
        partners = [column for column in (*lone, *usual) if column != chosen[role]]
        if not lone or not partners:
            raise UserError(f"the {role} column is named, so name the {other} column too.")
        chosen[other] = partners[0]
    return chosen


def parse_choice(text: str) -> tuple[str, str]:
    """Read ROLE=NAME."""
    role, _, column = text.partition("=")
    role = _ROLE_SPELLINGS.get(role.strip().lower(), role.strip().lower())
    if role not in ROLES or not column:
        raise UserError(f"--column {text}: write ROLE=NAME, with a role from {', '.join(ROLES)}.")
    return role, column


def axis_pairs(columns: Sequence[str], kind: str) -> list[tuple[str, str]]:
    """Pairs of north and east columns whose names differ only in the axis; the plainest first."""
    north, east = (
        {
            re.sub(rf"\b({axis})\b( [ns]$| [ew]$)?", "*", words(column)): column
            for column in reversed(columns)
            if re.search(rf"\b({axis})\b", words(column))
        }
        for axis in _AXES[kind]
    )
    shared = sorted(north.keys() & east.keys(), key=lambda name: (len(name), name))
    # Beside LAT_MIN, as in NASR's tables, LAT_DEG is only a part of the angle.
    if any(_PART_OF_AN_ANGLE.fullmatch(name) and "min" in name for name in shared):
        shared = [name for name in shared if not _PART_OF_AN_ANGLE.fullmatch(name)]
    return [(north[name], east[name]) for name in shared if north[name] != east[name]]


def lacking_axis(columns: Sequence[str]) -> str | None:
    has_lat, has_lon = (
        any(re.search(rf"\b({axis})\b", words(column)) for column in columns)
        for axis in _AXES["degrees"]
    )
    return None if has_lat == has_lon else f"{'longitude' if has_lat else 'latitude'} column"


def point_columns(columns: Sequence[str]) -> list[str]:
    return [column for column in columns if _POINT.fullmatch(words(column))]


def says_longitude_first(column: str) -> bool | None:
    """What a name such as "lng_lat" says of the order of its two numbers, if anything."""
    order = re.findall("lat|lon|lng", words(column))
    return order[0] != "lat" if len(order) == 2 else None


def _first_named(table: pd.DataFrame, names: Sequence[str]) -> str | None:
    filled = {words(c): c for c in reversed(table.columns) if table[c].head(10_000).ne("").any()}
    return next((filled[name] for name in names if name in filled), None)


def _variety(cells: pd.Series) -> float:
    """The share of rows that hold a new piece of worded text."""
    sample = cells.head(2000)
    return float(sample[sample.str.contains(r"[^\d\s_.,:/-]{3}")].nunique() / max(len(sample), 1))


def name_column(table: pd.DataFrame) -> str | None:
    if usual := _first_named(table, _NAMES):
        return usual
    likely = [
        c
        for c in table.columns
        if _LIKE_A_NAME.fullmatch(words(c)) and not _NOT_THE_PLACE.search(words(c))
    ]
    best = max(likely, key=lambda column: _variety(table[column]), default=None)
    is_one_label = best and table[best].nunique() == 1 and "_" in table[best].iloc[0]
    return (
        best
        if best and _variety(table[best]) and not is_one_label
        else _first_named(table, _LABELS)
    )


def guess_name_column(table: pd.DataFrame) -> str | None:
    """With no column called a name: the first whose cells are distinct phrases."""
    for column in table.columns:
        label = words(column)
        is_other = _NOT_THE_PLACE.search(label) or _NOT_TEXT_OF_A_NAME.search(label)
        is_worded = table[column].head(2000).str.contains(r"\d.*\d|_").mean() < 0.5
        is_category = label in _CATEGORIES or _LIKE_A_CATEGORY.fullmatch(label)
        if not (is_other or is_category) and is_worded and _variety(table[column]) > 0.6:
            return str(column)
    return None


def area_name_column(table: pd.DataFrame) -> str | None:
    """For polygons: of the columns called a name, the one that tells most of them apart."""
    likely = [
        c
        for c in table.columns
        if _LIKE_A_NAME.fullmatch(words(c))
        or words(c) in (*_NAMES, *_LABELS, "lga", "ward", "area", "district", "state")
    ]
    best = max(likely, key=lambda c: (_variety(table[c]), words(c) == "name"), default=None)
    return best if best and _variety(table[best]) else guess_name_column(table)


def is_osm_key(column: str) -> bool:
    return column.lower() in OSM_KEYS


def category_columns(table: pd.DataFrame) -> list[str]:
    """The column with a usual name, or OpenStreetMap's tags, of which each row has its own."""
    usual = _first_named(table, _CATEGORIES)
    tags = [column for key in OSM_KEYS for column in table.columns if column.lower() == key]
    has_osm_ids = any(re.fullmatch(r"@id|osm_?id", column.lower()) for column in table.columns)
    tags = [column for column in tags if table[column].ne("").any()]
    # Elsewhere a column such as `shop` or `place` holds names, not lower-case tags.
    if usual not in tags and not has_osm_ids:
        tags = [c for c in tags if table[c].str.fullmatch(r"[a-z_;]*").mean() > 0.9]
    are_tags = has_osm_ids or len(tags) > 1 or any(c.lower() in OSM_KEYS[:4] for c in tags)
    # OpenStreetMap's own `type` is node, way or multipolygon.
    if tags and are_tags and (usual is None or usual in tags or _holds_osm_types(table[usual])):
        return tags
    return [usual] if usual else []


def _holds_osm_types(cells: pd.Series) -> bool:
    return bool(cells.isin(["", "node", "way", "relation", "multipolygon", "site"]).mean() > 0.9)


def guess_category_column(table: pd.DataFrame, stem: str) -> str | None:
    """With no usual name: the first such as "Type of facility" that holds words.

    `mrkt_type` or `road_type` may tell places of one category apart, or describe something else.
    """
    named = words(name_column(table) or "").split()
    for column in table.columns:
        label = words(column)
        is_called_so = _LIKE_A_CATEGORY.fullmatch(label) and not _NOT_A_CATEGORY.search(label)
        subjects = [word for word in label.split() if not _ANY_PLACE.fullmatch(word)]
        is_of_the_place = " of " in label or set(subjects) <= set(named)
        is_subtype = any(word in words(stem) for word in subjects)  # of a file of schools, say
        if is_called_so and is_of_the_place and not is_subtype and _variety(table[column]):
            return str(column)
    return None


def alias_columns(columns: Sequence[str]) -> list[str]:
    return [column for column in columns if _ALIASES.fullmatch(words(column))]


def named_exactly(table: pd.DataFrame, name: str) -> str | None:
    return _first_named(table, [name])
