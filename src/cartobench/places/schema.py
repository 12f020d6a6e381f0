"""The places database, the same on SQLite and PostgreSQL."""

import math

FORMAT_VERSION = 1

#: A strip is a band of latitude about 1.1 km high. Indexed with longitude, it makes a grid.
STRIPS_PER_DEGREE = 100

TABLES = {
    "places": {
        "id": "INTEGER PRIMARY KEY",
        "name": "TEXT NOT NULL",  # with its marks; empty for a place that has none
        "key": "TEXT NOT NULL",  # text.fold(name)
        "aliases": "TEXT NOT NULL",  # split by |
        "category": "TEXT NOT NULL",
        "lat": "DOUBLE PRECISION NOT NULL",
        "lon": "DOUBLE PRECISION NOT NULL",
        "area": "TEXT NOT NULL",  # areas.name, or empty
        "source": "TEXT NOT NULL",  # split by |
        "well_known": "INTEGER NOT NULL",
        "strip": "INTEGER NOT NULL",
    },
    # One row for each name and alias, as text.name_key spells it.
    "names": {"key": "TEXT NOT NULL", "place_id": "INTEGER NOT NULL"},
    "areas": {
        "id": "INTEGER PRIMARY KEY",
        "name": "TEXT NOT NULL",
        "key": "TEXT NOT NULL",
        "lat": "DOUBLE PRECISION NOT NULL",  # a point inside the area
        "lon": "DOUBLE PRECISION NOT NULL",
        "boundary": "TEXT NOT NULL",  # WKT; empty if the areas came from a column
    },
}

INDEXES = (
    "places (strip, lon, lat)",
    "places (category, strip, lon, lat)",
    "places (area, category)",
    "places (key)",
    "names (key, place_id)",
)

CREATE_TABLES = [
    f"CREATE TABLE {table} ({', '.join(f'{name} {kind}' for name, kind in columns.items())})"
    for table, columns in TABLES.items()
]
CREATE_INDEXES = [f"CREATE INDEX index_{n} ON {index}" for n, index in enumerate(INDEXES)]

_SHORTEST_DEGREE_KM = 110.5  # of latitude; one of longitude is at least this times cos(lat)
_LONGEST_DEGREE_KM = 111.7
_MOST_LISTED_STRIPS = 64


def literal(value: str | float) -> str:
    """A value as SQL text that means the same on both engines."""
    if isinstance(value, str):
        return "'" + value.replace("\0", "").replace("'", "''") + "'"
    return f"({value})" if value < 0 else str(value)


def within(lat: float, lon: float, km: float) -> str:
    """A condition on `places` that holds at most `km` from a point, and that uses the indexes."""
    exact = f"distance_km({literal(lat)}, {literal(lon)}, lat, lon) <= {literal(km)}"
    reach = km / _SHORTEST_DEGREE_KM
    first, last = (math.floor((lat + way * reach) * STRIPS_PER_DEGREE) for way in (-1, 1))
    strips = f"strip BETWEEN {first} AND {last}"
    if 0 <= last - first < _MOST_LISTED_STRIPS:
        strips = f"strip IN ({', '.join(map(str, range(first, last + 1)))})"
    narrowest = math.cos(math.radians(min(abs(lat) + reach, 90)))
    if abs(lon) + reach / narrowest > 180:  # a pole or the antimeridian is in reach
        return f"{strips} AND {exact}"
    widest = math.cos(math.radians(max(abs(lat) - reach, 0)))
    west, east = lon - reach / narrowest - 1e-6, lon + reach / narrowest + 1e-6
    # Flat bounds settle all but a thin ring, which keeps the geodesic off most rows.
    north_south = f"(lat - {literal(lat)}) * (lat - {literal(lat)})"
    east_west = f"(lon - {literal(lon)}) * (lon - {literal(lon)})"
    inside = f"{north_south} + {widest**2:.6f} * {east_west} < {(km / _LONGEST_DEGREE_KM) ** 2:.6g}"
    outside = f"{north_south} + {narrowest**2:.6f} * {east_west} > {reach**2:.6g}"
    return (
        f"{strips} AND lon BETWEEN {west:.6f} AND {east:.6f}"
        f" AND CASE WHEN {inside} THEN TRUE WHEN {outside} THEN FALSE ELSE {exact} END"
    )
