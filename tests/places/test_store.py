from types import SimpleNamespace

import numpy as np
import pandas as pd
import psycopg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from standins.postgres import find_programs, running_server

from cartobench.config.places import Places
from cartobench.coordinates import bearing_deg, distance_km
from cartobench.errors import UserError
from cartobench.geo.algebra.query import Query
from cartobench.geo.algebra.sql import Place, run_query
from cartobench.places.build import build_database, open_store, store_from_files
from cartobench.places.schema import literal, within
from cartobench.places.store import QueryError

CENTRES = [(6.5, 3.4), (-17.0, 179.99), (89.9, 10.0)]  # Lagos, the antimeridian, the pole


@pytest.fixture(scope="module")
def server():
    if (programs := find_programs()) is None:
        pytest.skip("PostgreSQL is not installed")
    with running_server(programs) as url:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("CREATE TABLE secrets AS SELECT 'key' AS value")
            connection.execute("GRANT SELECT ON secrets TO PUBLIC")
            connection.execute("CREATE ROLE plain LOGIN")
            connection.execute("CREATE DATABASE plain OWNER plain")
        yield url


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("places")
    offsets = np.random.default_rng(0).uniform(-0.09, 0.09, (600, 2))
    lat, lon = (np.repeat(CENTRES, 200, axis=0) + offsets).T
    names = ["Ọjà Oṣòdì", "St. Mary's \\ 100%", *(f"Place {n}" for n in range(598))]
    rows = {
        "name": names,
        "type": ["market", "bank"] * 300,
        "lat": lat,
        "lon": (lon + 180) % 360 - 180,
    }
    pd.DataFrame(rows).to_csv(folder / "input.csv", index=False)
    file = {"path": folder / "input.csv", "columns": {"lat": "lat", "lon": "lon"}}
    build_database(Places(files=[file]), folder)
    return folder


@pytest.fixture(scope="module", params=["sqlite", "postgres", "postgres without roles"])
def store(request, folder):
    url = None if request.param == "sqlite" else request.getfixturevalue("server")
    if request.param == "postgres without roles":
        url = url.replace("admin@/postgres", "plain@/plain")
    with open_store(Places(database_url=url), folder) as store:
        yield store


@pytest.fixture(scope="module")
def places(folder):
    return pd.read_csv(folder / "places.csv").assign(id=lambda rows: rows.index + 1)


def km_from(places, lat, lon):
    return np.array(
        [distance_km(lat, lon, *point) for point in zip(places.lat, places.lon, strict=True)]
    )


def test_names_are_found_despite_marks_and_quotes(store):
    assert [row["name"] for row in store.named("oja OSHODI").dicts()] == ["Ọjà Oṣòdì"]
    name = "St. Mary's \\ 100%"
    assert store.query(f"SELECT id FROM places WHERE name = {literal(name)}").rows == [(2,)]


@given(st.floats(-89, 89), st.floats(-180, 180), st.floats(-60, 60), st.floats(-100, 100))
def test_both_engines_measure_the_geodesic(store, lat1, lon1, lat2, span):
    angles = [round(angle, 5) for angle in (lat1, lon1, lat2, lon1 + span)]
    written = ", ".join(map(literal, angles))
    [(km, bearing)] = store.query(f"SELECT distance_km({written}), bearing_deg({written})").rows
    assert km == pytest.approx(distance_km(*angles), abs=2e-6)
    assert km < 0.01 or abs((bearing - bearing_deg(*angles) + 180) % 360 - 180) < 1e-4


@pytest.mark.parametrize(("lat", "lon"), [*CENTRES, (40.0, -70.0)])
def test_indexed_queries_agree_with_a_full_scan(store, places, lat, lon):
    km = km_from(places, lat, lon)
    for radius in (0, 1, 5, 50, 9000):
        found = store.query(f"SELECT id FROM places WHERE {within(lat, lon, radius)} ORDER BY id")
        assert [row[0] for row in found.rows] == places["id"][km <= radius].tolist()
    banks = places.assign(km=km).query("category == 'bank'").sort_values("km")["id"].tolist()
    lookup = SimpleNamespace(place=lambda _: Place(None, "", lat, lon), categories=lambda k: [k])
    for order, wanted in (("nearest", banks[1:4]), ("farthest", banks[-2:-5:-1])):
        query = Query(get="name", kind="bank", origin="here", order=order, rank=2, limit=3)
        assert [row["id"] for row in run_query(query, store, lookup).rows] == wanted


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("SELECT count(*) FROM places WHERE name LIKE 'pLACE 1%';", [(111,)]),
        ("select count(*) from PLACES; -- all", [(600,)]),
        (
            "WITH b AS (SELECT id FROM places WHERE category = 'bank') SELECT count(*) FROM b",
            [(300,)],
        ),
        ("SELECT a.id, b.id FROM places a, places b WHERE a.id = 1 AND b.id = 2", [(1, 2)]),
        ("SELECT round(distance_km(0, 0, 0, 1), 1), upper('a') || 1", [(111.3, "A1")]),
        (
            "SELECT category, avg(well_known) FROM places GROUP BY 1 ORDER BY 1",
            [("bank", 0), ("market", 0)],
        ),
        ("SELECT distance_km(NULL, 0, 0, 0)", [(None,)]),
    ],
)
def test_a_models_select_gives_the_same_rows_on_both_engines(store, sql, rows):
    assert store.query_untrusted(sql).rows == rows


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM places",
        "DROP TABLE places",
        "SELECT 1; DELETE FROM places",
        "SELECT 1) AS q; COMMIT; DELETE FROM places; SELECT (1",
        "WITH gone AS (DELETE FROM places RETURNING id) SELECT * FROM gone",
        "CREATE TEMP TABLE copy AS SELECT * FROM places",
        "SELECT * INTO copy FROM places",
        "ATTACH ':memory:' AS other",
        "PRAGMA query_only = OFF",
        "BEGIN",
        "SELECT * FROM sqlite_master",
        "SELECT count(*) FROM sqlite_master",
        "SELECT count(*) FROM dbstat",
        "SELECT * FROM pragma_database_list",
        "SELECT * FROM public.secrets",
        "SELECT (SELECT count(*) FROM pg_roles)",
        "SELECT * FROM information_schema.tables",
        "SELECT set_config('statement_timeout', '0', true)",
        "SELECT query_to_xml('SELECT * FROM public.secrets', true, true, '')",
        "SELECT pg_read_file('PG_VERSION')",
        "SELECT zeroblob(1000000000)",
        "SELECT repeat('x', 1000000000)",
        "SELECT distance_km('a', 'b', 'c', 'd')",
        "SELEC name",
        "",
    ],
)
def test_a_model_can_do_nothing_else(store, sql):
    with pytest.raises(QueryError):
        store.query_untrusted(sql)
    assert store.query_untrusted("SELECT count(*) FROM places").rows == [(600,)]


def test_time_and_rows_are_limited(store):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"
    with pytest.raises(QueryError, match="time limit"):
        store.query_untrusted(endless.format("count(*)"), seconds=0.1)
    assert store.query_untrusted(endless.format("i"), max_rows=2) == (["i"], [(1,), (2,)], True)


def test_the_table_of_places_says_where_each_came_from(places):
    assert places["origin"].tolist()[:2] == ["input.csv#1", "input.csv#2"]


def test_settings_hold_no_password():
    with pytest.raises(ValidationError, match="password in an environment variable"):
        Places(database_url="postgresql://me:secret@localhost/places")


def test_a_server_that_is_down_is_one_line(folder, tmp_path):
    with pytest.raises(UserError, match=r"^PostgreSQL: [^\n]*$"):
        open_store(Places(database_url=f"postgresql:///places?host={tmp_path}"), folder)


def test_the_default_is_the_bundled_extract():
    with store_from_files([]) as store:
        [lagos] = store.named("Èkó").dicts()
        assert (lagos["name"], lagos["well_known"]) == ("Lagos", 1)
        assert len(store.table("places")) > 2000
