import io

import pyarrow as pa
import pytest
import shapely
from pyarrow import parquet
from standins.place_services import PlaceServices

from cartobench import http
from cartobench.config.places import Places
from cartobench.errors import UserError
from cartobench.http import backoff_s
from cartobench.places.build import gather


@pytest.fixture
def services():
    with PlaceServices() as services:
        services.layers["Markets"] = [
            {
                "attributes": {
                    "FID": n,
                    "statename": "Ogun" if n == 3 else "Lagos",
                    "market_nam": f"Ọjà {n}",
                },
                "geometry": {"x": 3.3, "y": 6.5 + n / 100},
            }
            for n in range(6, 0, -1)
        ]
        yield services


def fetched(**settings):
    return gather(Places(first_retry_s=0, **settings), [].append)[0]


def grid3(services, **layers):
    return {"url": f"{services.url}/arcgis", "layers": {"markets": "Markets", **layers}}


def test_grid3_is_paged_through_failures(services):
    busy = (200, {"error": {"code": 503, "message": "Busy"}})
    services.faults = [None, None, (502, b""), busy]
    places = fetched(grid3=grid3(services))
    assert places["name"].tolist() == [f"Ọjà {n}" for n in (1, 2, 4, 5, 6)]
    assert places.iloc[0][["category", "lat", "lon"]].tolist() == ["markets", 6.51, 3.3]


def test_a_download_resumes_at_the_layer_that_failed(services):
    with pytest.raises(UserError, match=r"499, Token Required.*data\.grid3\.org"):
        fetched(grid3=grid3(services, farms="Private"))
    services.layers["Private"] = [
        {
            "attributes": {
                "FID": 1,
                "state_name": "Lagos",
                "poi_name": "Oko",
                "latitude": 6.6,
                "longitude": 3.9,
            },
            "geometry": {"x": 7.4, "y": 6.9},
        }
    ]
    services.requests.clear()
    places = fetched(grid3=grid3(services, farms="Private"))
    assert places.iloc[-1][["name", "lat", "lon"]].tolist() == ["Oko", 6.6, 3.9]
    assert not any("Markets" in path for path, _ in services.requests)
    fetched(grid3=grid3(services), download_version=2)
    assert any("Markets" in path for path, _ in services.requests)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [({"features": [], "exceededTransferLimit": True}, "has more rows"), (b"<html>", "not a JSON")],
)
def test_a_broken_page_is_never_taken_for_the_end(services, fault, cause):
    services.faults = [None, None, (200, fault)]
    with pytest.raises(UserError, match=cause):
        fetched(grid3=grid3(services))


def test_overpass_backs_off_and_refuses_half_an_answer(services):
    mosque = {"amenity": "place_of_worship", "religion": "muslim", "name": "Central Mosque"}
    services.elements = [
        {"type": "node", "id": 1, "lat": 6.5, "lon": 3.3, "tags": {"shop": "books", "name": "Ìwé"}},
        {
            "type": "way",
            "id": 2,
            "center": {"lat": 6.4, "lon": 3.4},
            "tags": mosque | {"name:yo": "Mọ́ṣáláṣí", "wikidata": "Q1"},
        },
    ]
    timed_out = {"elements": [], "remark": "runtime error: Query timed out."}
    services.faults = [(429, b""), (504, b""), (200, timed_out)]
    settings = {"url": f"{services.url}/overpass"}
    with pytest.raises(UserError, match="timed out"):
        fetched(openstreetmap=settings)
    places = fetched(openstreetmap=settings)
    assert places[["name", "category", "lat", "aliases", "well_known"]].to_numpy().tolist() == [
        ["Ìwé", "shop", 6.5, "", 0],
        ["Central Mosque", "mosque", 6.4, "Mọ́ṣáláṣí", 1],
    ]


def test_overpass_is_left_alone_for_30_s_and_an_unknown_area_is_not_kept(services, monkeypatch):
    waits = []
    monkeypatch.setattr(http, "backoff_s", lambda *args: waits.append(backoff_s(*args)) or 0)
    services.faults = [(429, b"")]
    settings = Places(openstreetmap={"url": f"{services.url}/overpass", "area": "NG-XX"})
    with pytest.raises(UserError, match="ISO 3166-2"):
        gather(settings)
    assert max(waits) >= 30
    services.elements = [{"type": "node", "id": 1, "lat": 6.5, "lon": 3.3, "tags": {"shop": "x"}}]
    assert len(gather(settings)[0]) == 1


def test_grid3_goes_on_without_an_absent_layer_and_keeps_its_token_secret(services, monkeypatch):
    monkeypatch.setenv("GRID3_TOKEN", "hunter2")
    services.layers["Fire"] = [
        {
            "attributes": {"FID": n, "statename": "Lagos", "lganame": lga, "poi_file_n": name},
            "geometry": {"x": 3.4, "y": 6.4 + n / 100},
        }
        for n, (name, lga) in enumerate([("Onikan Fire", "Eti Osa"), ("Lekki Fire", "Eti-Osa")])
    ]
    url, notes = services.url + "/arcgis?token=${GRID3_TOKEN}", []
    settings = Places(grid3={"url": url, "layers": {"farms": "Farms", "fire": "Fire"}})
    places, _ = gather(settings, notes.append)
    assert places["name"].tolist() == ["Onikan Fire", "Lekki Fire"]
    assert set(places["area"]) == {"Eti Osa"}
    assert "Left out the category farms" in notes[0] and "hunter2" not in str(notes)
    assert {query["token"] for _, query in services.requests} == {"hunter2"}


def overture_place(name, hierarchy, lon, confidence=0.9, status=None):
    return {
        "id": name,
        "names": {"primary": name},
        "basic_category": hierarchy[-1],
        "taxonomy": {"primary": hierarchy[-1], "hierarchy": hierarchy},
        "confidence": confidence,
        "operating_status": status,
        "geometry": shapely.Point(lon, 6.5).wkb,
        "bbox": {"xmin": lon, "xmax": lon, "ymin": 6.5, "ymax": 6.5},
    }


def test_overture_reads_the_latest_release_within_the_bounds(services, monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")  # the S3 client stays on loopback
    rows = [
        overture_place("Buka", ["food_and_drink", "restaurant", "african_restaurant"], 3.3),
        overture_place("Shut", ["restaurant"], 3.31, status="permanently_closed"),
        overture_place("Unrated", ["restaurant"], 3.32, confidence=None, status="open"),
        overture_place("Far", ["restaurant"], 9.0),
        overture_place("Doubtful", ["restaurant"], 3.4, confidence=0.1),
        overture_place("Dentist", ["dentist"], 3.5),
    ]
    part = io.BytesIO()
    parquet.write_table(pa.Table.from_pylist(rows), part)
    services.files["/catalog.json"] = {"latest": "2026-12-16.0"}
    services.files["/bucket/release/2026-12-16.0/theme=places/type=place/part-0.parquet"] = (
        part.getvalue()
    )
    settings = {
        "catalog_url": f"{services.url}/catalog.json",
        "url": "s3://bucket/release",
        "s3_endpoint": services.url,
    }
    services.faults = [(503, b"")]
    places = fetched(overture=settings)
    assert places[["name", "category", "lat", "lon"]].to_numpy().tolist() == [
        ["Buka", "restaurant", 6.5, 3.3],
        ["Unrated", "restaurant", 6.5, 3.32],
    ]
    with pytest.raises(UserError, match="deleted after 60 days"):
        fetched(overture=settings | {"release": "2025-01-01.0"})


def test_a_region_and_its_areas_may_be_urls(services):
    def polygons(*boxes):
        features = [
            {
                "type": "Feature",
                "properties": {"shapeName": name},
                "geometry": shapely.box(3, south, 4, north).__geo_interface__,
            }
            for name, south, north in boxes
        ]
        return {"type": "FeatureCollection", "features": features}

    services.files["/adm1.geojson"] = polygons(("Lagos", 6, 6.555), ("Oyo", 6.555, 9))
    services.files["/adm2.geojson"] = polygons(
        ("Surulere", 6, 6.53), ("Ikeja", 6.53, 6.555), ("Surulere", 6.555, 9)
    )
    settings = Places(
        grid3=grid3(services),
        region=f"{services.url}/adm1.geojson",
        region_name="lagos",
        areas=f"{services.url}/adm2.geojson",
    )
    places, areas = gather(settings, [].append)
    assert places["area"].tolist() == ["Surulere", "Surulere", "Ikeja", "Ikeja"]
    assert areas.set_index("name")["shape"]["Surulere"].bounds == (3, 6, 4, 6.53)
