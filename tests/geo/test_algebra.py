import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from standins.postgres import find_programs, running_server
from standins.town import places, town

from cartobench.config.geo import Geo
from cartobench.config.places import Places, PlacesFile
from cartobench.coordinates import distance_km
from cartobench.geo.algebra.query import SIDES, Unanswerable, parse_query
from cartobench.geo.algebra.sql import run_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.questions.second_truth import SecondTruth, Unclear
from cartobench.geo.questions.table import make_questions
from cartobench.places.build import build_database, open_store

HALL = {"from": "Elm Hall"}
MARKETS = {"kind": "market", **HALL}
#: Worked out from the town's coordinates.
KNOWN = [
    ({"get": "count", **MARKETS, "min_km": 2}, "2"),
    ({"get": "count", **MARKETS, "min_km": 2, "max_km": 4}, "1"),
    ({"get": "count", "kind": "market", "not": {"area": "Westvale"}}, "1"),
    ({"get": "count", "kind": "market", "not": {"from": "Kobi Market", "max_km": 3}}, "1"),
    ({"get": "count", "kind": "market", "from": {"kind": "hospital"}, "max_km": 2}, "1"),
    ({"get": "count", "kind": "market", "from": {"kind": "market"}, "min_km": 3}, "1"),
    ({"get": "name", **MARKETS, "order": "nearest", "rank": 2}, "Fernwood Modern Market"),
    ({"get": "name", **MARKETS, "order": "nearest", "rank": 4}, ""),
    ({"get": "name", **MARKETS, "order": "farthest"}, "Market"),
    ({"get": "name", **HALL, "order": "nearest", "side": "north-east"}, "Brill Skatepark"),
    ({"get": "distance", "named": "Elm Hall", "from": {**MARKETS, "order": "nearest"}}, "1.11"),
    ({"get": "direction", "named": ["6.4, 3.4"], **HALL}, "south"),
    ({"get": "area_with_most", "kind": "market"}, "Westvale"),
    ({"get": "area_with_fewest", "kind": "hospital"}, "Westvale; Ọ̀ṣùnlé"),
    (
        {"get": "farthest_pair", "named": ["Kobi Market", "Elm Hall", "Shobande Clinic"]},
        "Elm Hall; Shobande Clinic",
    ),
]


def value(fields, gazetteer):
    return run_query(parse_query(fields), gazetteer.store, gazetteer).value


def test_known_answers():
    gazetteer = Gazetteer(town())
    assert [value(fields, gazetteer) for fields, _ in KNOWN] == [said for _, said in KNOWN]
    assert value({"get": "area", "named": "6.4, 3.6"}, gazetteer) == "Ọ̀ṣùnlé"
    with pytest.raises(Unanswerable, match="one place"):
        value({"get": "name", "from": {"kind": "market"}, "order": "nearest"}, gazetteer)


KINDS = st.sampled_from(["market", "bank", "hospital"])
ORIGINS = st.sampled_from(["Elm Hall", "Kobi Market", "6.55, 3.52"])
CONDITIONS = st.fixed_dictionaries(
    {"from": ORIGINS},
    optional={
        "area": st.just("Westvale"),
        "min_km": st.floats(0.1, 4),
        "max_km": st.floats(5, 12),
        "side": st.sampled_from(SIDES),
    },
)


@pytest.fixture(scope="module")
def indexed(crowded):
    gazetteer = Gazetteer(crowded)
    rows = crowded.table("places").set_index("id", drop=False)
    return gazetteer, rows


@settings(max_examples=60, deadline=None, derandomize=True)
@given(KINDS, CONDITIONS, st.sampled_from(["nearest", "farthest"]), st.integers(1, 3))
def test_indexed_ranking_equals_sorting_every_row(indexed, kind, conditions, order, rank):
    gazetteer, rows = indexed
    query = parse_query({"get": "name", "kind": kind, "order": order, "rank": rank} | conditions)
    origin, wanted = gazetteer.place(query.origin), []
    for row in rows[rows.category.isin(gazetteer.categories(kind))].itertuples():
        km = distance_km(origin.lat, origin.lon, row.lat, row.lon)
        sides = {"north" if row.lat > origin.lat else "south" * (row.lat < origin.lat)}
        sides |= {"east" if row.lon > origin.lon else "west" * (row.lon < origin.lon)}
        if (
            row.id != origin.id
            and (query.min_km or -1) < km <= (query.max_km or 999)
            and query.area in (None, row.area)
            and (not query.side or sides >= set(query.side.split("-")))
        ):
            wanted.append((km if order == "nearest" else -km, row.id))
    result = run_query(query, gazetteer.store, gazetteer)
    assert [row["id"] for row in result.rows] == [n for _, n in sorted(wanted)[rank - 1 : rank]]


@pytest.mark.parametrize(
    "fields",
    [
        {"get": "name", **HALL, "order": "nearest"},  # a hospital and a market, both at 1.106 km
        {"get": "count", **MARKETS, "max_km": 1.106},
        {"get": "count", **MARKETS, "side": "north"},  # a market is only just north
    ],
)
def test_near_ties_are_unclear(fields):
    store, query = town(), parse_query(fields)
    gazetteer = Gazetteer(store)
    truth = SecondTruth(store, store.table("places").set_index("id", drop=False), gazetteer)
    with pytest.raises(Unclear):
        truth.confirmed(query)


def test_both_databases_give_the_same_questions_and_answers(tmp_path):
    if (programs := find_programs()) is None:
        pytest.skip("PostgreSQL is not installed")
    path = tmp_path / "town.csv"
    places(crowd=200).to_csv(path, index=False)
    build_database(Places(files=[PlacesFile(path=path, columns={"area": "area"})]), tmp_path)

    def answers(url):
        with open_store(Places(database_url=url), tmp_path) as store:
            asked, gazetteer = make_questions(Geo(questions=48), store, seed=0), Gazetteer(store)
            return asked.truth.tolist(), [value(fields, gazetteer) for fields, _ in KNOWN]

    with running_server(programs) as url:
        assert answers(url) == answers(None)
