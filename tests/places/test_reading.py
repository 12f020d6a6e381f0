from pathlib import Path
from zipfile import ZipFile

import geopandas as gpd
import pandas as pd
import pytest
import shapely

from cartobench.cli import main
from cartobench.places import merging

FILES = Path(__file__).parent / "files"
POINTS = [("Ọjà Ọba", 6.45, 3.39), ("Alade", 6.6, 3.35), ("Sabo", 6.5, 3.38)]
LAYER = gpd.GeoDataFrame(
    {"Name": [name for name, *_ in POINTS]},
    geometry=[shapely.Point(lon, lat) for _, lat, lon in POINTS],
    crs=4326,
)


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Run the command on files, given as text or already saved. Gives its table and its errors."""
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for stem, text in files.items():
            (tmp_path / f"{stem}.csv").write_text(text, encoding="utf-8")
        failed = main(["places", *(f"{stem}.csv" for stem in files), *words, "--out", "out.csv"])
        errors = capsys.readouterr().err
        assert not failed or errors.count("\n") == 1
        return None if failed else pd.read_csv("out.csv", keep_default_na=False), errors

    return run


def table(header, row):
    return "\n".join([header, *(row.format(name=n, lat=lat, lon=lon) for n, lat, lon in POINTS)])


def assert_points(places):
    assert places["name"].tolist() == [name for name, *_ in POINTS]
    expected = [angle for _, *point in POINTS for angle in point]
    assert places[["lat", "lon"]].to_numpy().ravel() == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("name,lat,lon", "{name},{lat},{lon}"),
        ("LONGITUDE;LATITUDE;Nom", "{lon};{lat};{name}"),
        ("wardname,market_nam,x,y", "Ward,{name},{lon},{lat}"),
        ("FacilityName,XCoord,YCoord,Latitude,Longitude", "{name},912345,123456,{lat},{lon}"),
        ("name,geom:latitude,geom:longitude", "{name},{lat}° N,{lon}° E"),
        ("name,the_geom", "{name},POINT ({lon} {lat})"),
        ("name,Location 1", '{name},"1 Marina\n({lat}, {lon})"'),
        ("name,gps", "{name},{lat} {lon} 75.4 5.0"),
        ("name,lng_lat", '{name},"{lon},{lat}"'),
        ("name,geo_shape", '{name},"{{""type"": ""Point"", ""coordinates"": [{lon}, {lat}]}}"'),
    ],
)
def test_columns_are_found_by_their_usual_names(run, header, row):
    places, errors = run(markets=table(header, row))
    assert_points(places)
    assert list(places) == ["name", "category", "lat", "lon", "source"]
    assert (set(places["category"]), set(places["source"])) == ({"markets"}, {"markets.csv"})
    assert errors.count("\n") == 1 and "so the category is 'markets'" in errors


def test_decimal_commas(run):
    assert_points(run(a=table("name;lat;lon", "{name};{lat};{lon}").replace(".", ","))[0])


@pytest.mark.parametrize(("suffix", "crs"), [("geojson", 4326), ("gpkg", 32631), ("shp", 3857)])
def test_files_of_shapes_in_any_crs(run, suffix, crs):
    LAYER.to_crs(crs).to_file(f"markets.{suffix}")
    assert_points(run(f"markets.{suffix}")[0])


def test_a_workbook_and_a_file_of_several_layers(run):
    pd.DataFrame(POINTS, columns=["name", "lat", "lon"]).to_excel("book.xlsx", startrow=2)
    assert_points(run("book.xlsx")[0])
    LAYER[:1].to_file("all.gpkg", layer="markets")
    LAYER[1:].to_file("all.gpkg", layer="banks")
    assert run("all.gpkg")[0]["category"].tolist() == ["markets", "banks", "banks"]


def test_projected_columns_need_their_crs(run):
    metres = LAYER.to_crs(32631)
    rows = [
        f'{row.Name},"{row.geometry.x:,.1f}",{row.geometry.y:.1f}' for row in metres.itertuples()
    ]
    text = "\n".join(["name,Easting,Northing", *rows])
    assert "--crs" in run(a=text.replace('"543,', '"543').replace('"538,', '"538'))[1]
    assert_points(run("--crs", "EPSG:32631", a=text)[0])


def test_columns_can_be_named(run):
    text = table("a,b,c,d", "{name},{lon},{lat},shop")
    assert "--column lat=NAME" in run(places=text)[1]
    roles = [f"--column={role}" for role in ("name=A", "lon=b", "latitude=c", "category=d")]
    places, _ = run(*roles, places=text)
    assert_points(places)
    assert set(places["category"]) == {"shop"}
    assert "no column named e" in run("--column=name=e", places=text)[1]


def test_a_swapped_file_is_refused_unless_the_user_insists(run):
    text = table("name,lat,lon", "{name},{lon},{lat}")
    places, errors = run(a=text)
    assert places is None
    assert "swapped" in errors
    assert_points(run("--column=lat=lon", "--column=lon=lat", a=text)[0])
    assert "swapped" in run(a="name,lat,lon\nTokyo,139.7,35.7")[1]


def test_a_pair_in_no_stated_order_is_turned_round_aloud(run):
    places, errors = run(a=table("name,coordinates", '{name},"[{lon}, {lat}]"'))
    assert_points(places)
    assert "as longitude, latitude" in errors


@pytest.mark.parametrize(
    ("row", "fault"),
    [("3.39,6.45", "swapped"), ("96.4,3.3", "impossible"), ("0,0", "impossible"), (",", "missing")],
)
def test_a_faulty_row_is_left_out_and_named(run, row, fault):
    places, errors = run(a=table("name,lat,lon", "{name},{lat},{lon}") + f"\nBad,{row}")
    assert_points(places)
    assert "row 4" in errors
    assert fault in errors


def test_conflicting_coordinates(run):
    places, errors = run(a=table("name,x,y,latitude,longitude", "{name},7.4,6.9,{lat},{lon}"))
    assert_points(places)
    assert "conflict" in errors
    text = table("name,wkt,lat,lon", "{name},POINT (7.4 6.9),{lat},{lon}")
    assert run(a=text)[0] is None
    assert set(run("--column=point=wkt", a=text)[0]["lon"]) == {7.4}


def test_duplicates_merge_and_keep_their_marks_and_sources(run):
    places, _ = run(
        a="name,type,lat,lon\nOja Oba,market,6.45,3.39\nOja Oba,market,6.46,3.39\n"
        "Sabo,market,6.5,3.38\nSabo,bus stop,6.5,3.38\n,bank,6.6,3.3\n,bank,6.6001,3.3",
        b="name,lat,lon\nỌjà\u00a0 Ọba ,6.4502,3.39",
    )
    assert places["name"].tolist() == ["Ọjà Ọba", "Oja Oba", "Sabo", "Sabo", "", ""]
    assert places.iloc[0][["lat", "source"]].tolist() == [6.45, "a.csv|b.csv"]


def test_a_region_filters_and_areas_label(run):
    boxes = [shapely.box(3, 6.4, 4, 6.48), shapely.box(3, 6.48, 4, 6.55)]
    areas = {"state_name": "Lagos", "lga_name": ["Island", "Yaba"]}
    gpd.GeoDataFrame(areas, geometry=boxes, crs=4326).to_crs(32631).to_file("areas.gpkg")
    text = table("name,lat,lon", "{name},{lat},{lon}")
    places, errors = run("--region=areas.gpkg", "--areas=areas.gpkg", a=text)
    assert places["area"].tolist() == ["Island", "Yaba"]
    assert "1 of 3" in errors


@pytest.mark.parametrize("name", ["a.geojson", "a.gpkg", "a.xlsx", "a.xls", "a.csv", "out.csv"])
def test_a_broken_or_absent_file_is_one_line(run, tmp_path, name):
    assert name in run(name)[1]
    (tmp_path / name).write_text("not places")
    assert name in run(name)[1]


@pytest.mark.parametrize(
    ("file", "categories"),
    [
        ("osm-export.geojson", "marketplace clinic school supermarket hotel park"),
        ("kobo.csv", "market clinic school restaurant hotel market"),
        ("point-column.csv", "Market Clinic School"),
        ("no-cpg/pois.shp", "market clinic school restaurant hotel market"),
        ("folder-in.zip", "market clinic school restaurant hotel market"),
        ("map.kml", "east east east west west west"),
    ],
)
def test_files_as_other_programs_export_them(run, file, categories):
    places, _ = run(str(FILES / file))
    assert places["category"].tolist() == categories.split()
    assert places.iloc[1][["name", "lat", "lon"]].tolist() == [
        "Harbour View Clinic",
        6.4412,
        3.4105,
    ]
    assert places["name"][0] in ("Ọjà Àlàáfíà", "Alafia Market")


def test_kinds_of_school_do_not_replace_the_category_of_a_file_of_schools(run):
    text = table("school_name,school_type,lat,lon", "{name},Primary,{lat},{lon}")
    assert set(run(schools=text)[0]["category"]) == {"schools"}
    assert set(run(survey=text)[0]["category"]) == {"Primary"}


def test_a_missing_header_is_named(run):
    assert "no header row" in run(str(FILES / "no-header.txt"))[1]
    assert "no header row" in run(a="Sabo,6.5012,3.3801")[1]


@pytest.mark.parametrize(
    ("archive", "member"), [("a.kmz", "doc.kml"), ("a.zip", "x/y/b.csv"), ("a.zip", "x/b.gpx")]
)
def test_an_archive_gives_what_it_holds(run, archive, member):
    Path("b.csv").write_text(table("name,lat,lon", "{name},{lat},{lon}"), encoding="utf-8")
    LAYER.to_file("doc.kml", driver="KML")
    LAYER.rename(columns=str.lower).to_file("b.gpx")
    with ZipFile(archive, "w") as packed:
        packed.write(Path(member).name, member)
        packed.writestr("__MACOSX/x/._b.csv", b"\0\5\26\7")
        packed.writestr("x/README.txt", "Places")
    assert_points(run(archive)[0])


def test_a_shapefile_in_a_code_page_is_read_aloud(run):
    LAYER.assign(Name="Café").to_file("a.shp", encoding="ISO-8859-1")
    Path("a.cpg").unlink()
    places, errors = run("a.shp")
    assert set(places["name"]) == {"Café"} and ".cpg" in errors


def test_a_column_of_shop_names_is_no_tag(run):
    assert set(run(a=table("shop,lat,lon", "{name},{lat},{lon}"))[0]["category"]) == {"a"}


def test_packed_tags_and_rows_with_no_category(run):
    tags = ['"shop"=>"yes"', '"amenity"=>"bank","atm"=>"yes"', None]
    LAYER.assign(other_tags=tags, type="node").to_file("pois.gpkg")
    places, errors = run("pois.gpkg")
    assert places["category"].tolist() == ["shop", "bank", "pois"]
    assert "'pois' to row 3" in errors


@pytest.mark.parametrize("row", ["TOTAL,20,10", ",19.55,10.12", "Average,6.51667,3.37333"])
def test_a_row_of_totals_is_no_place(run, row):
    places, errors = run(a=table("name,lat,lon", "{name},{lat},{lon}") + f"\n{row}")
    assert_points(places)
    assert "row 4 with the total" in errors


def test_round_numbers_that_happen_to_add_up_are_places(run):
    assert len(run(a="name,lat,lon\nA,6,7\nB,7,4\nC,13,11")[0]) == 3


def test_a_petrol_station_and_a_far_place_are_kept(run):
    places, errors = run(
        a=table("name,lat,lon", "{name},{lat},{lon}") + "\nKano,12,8.5\nTotal,6.5,3.3"
    )
    assert len(places) == 5 and "kept row 4" in errors


@pytest.mark.parametrize("kinds", [1, 2000])
def test_a_crowded_spot_costs_a_comparison_a_row_at_most(monkeypatch, kinds):
    measured, real = [], merging.dist
    monkeypatch.setattr(merging, "dist", lambda *points: measured.append(1) or real(*points))
    text = dict.fromkeys(["aliases", "area", "origin", "source"], "")
    categories = [f"kind {n % kinds}" for n in range(2000)]
    crowd = {"name": "Oja Oba", "category": categories, "lat": 6.5, "lon": 3.4, "well_known": 0}
    assert len(merging.merge_duplicates(pd.DataFrame(crowd | text), 50)) == kinds
    assert len(measured) < 2000


def test_every_real_lagos_file_loads_with_no_options(run, reference_data):
    lagos = reference_data / "lagos"
    for path in [*lagos.glob("*.csv"), *lagos.glob("grid3/*.csv")]:
        places, errors = run(str(path))
        assert len(places) > 0.85 * len(pd.read_csv(path))
        assert (places["lat"].between(6.3, 6.9) & places["lon"].between(2.6, 4.5)).mean() > 0.99
        assert ("conflict" in errors) == (path.stem == "fire_stations")
        assert (places["name"] != "").mean() > 0.95 or path.stem == "fire_stations"
    for path in [*lagos.glob("grid3_raw/*.csv"), *lagos.glob("boundaries/*")]:
        assert len(run(str(path))[0])
