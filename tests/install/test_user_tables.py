"""The user's tables as examples, filters and outputs."""

import datetime
import json

import geopandas
import numpy as np
import pandas
import pytest
import shapely
from sqlalchemy import Column, Integer, create_engine
from sqlalchemy.orm import DeclarativeBase, Session

import landalike
from landalike.db import user_tables
from landalike.db.result_tables import write_table
from landalike.db.user_tables import read_features, resolve_place
from tests.install.example import EAST, POINT, WEST, cli, places
from tests.install.servers import EXTENSIONS, as_role
from tests.install.servers import run as run_plainly

HOSTILE = "x'; DROP TABLE y; --%s"


def run(db, statement):
    return run_plainly(f"{db.url}&options=-csearch_path%3Dpublic,%22Geo%5C%20Tools%22", statement)


@pytest.fixture(scope="module")
def db(common):
    run(
        common,
        f"""
        CREATE TABLE gis."Odd: 100%" AS SELECT $${HOSTILE}$$ AS "Full Name", 2.5 AS score, geom AS "Shape"
            FROM gis.counties WHERE id = 1;
        CREATE TABLE "Parks" AS SELECT name, ST_Transform(geom, 4326)::geography AS outline,
            ST_Centroid(geom) AS middle FROM gis.counties;
        CREATE VIEW gis.east AS SELECT * FROM gis.counties WHERE id = 2;
        CREATE TABLE gis.round AS
            SELECT 'SRID=5070;CURVEPOLYGON Z(CIRCULARSTRING Z(0 0 1, 200 0 1, 0 0 1))'::geometry AS geom;
        CREATE TABLE gis.unplaced AS SELECT ST_SetSRID(geom, 0) AS geom FROM gis.counties;
        CREATE TABLE gis.mixed AS SELECT ST_Transform(geom, 4326) AS geom
            FROM gis.counties WHERE id = 1 UNION ALL SELECT geom FROM gis.counties;
        CREATE TABLE gis.nothing AS TABLE gis.counties WITH NO DATA;
        CREATE TABLE gis.blank AS SELECT NULL::geometry AS geom;
        """,
    )
    return common


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("gis.counties", WEST | EAST),
        ("GIS.Counties:2", EAST),
        ("gis.counties:name=West", WEST),
        ("gis.counties: NAME = 'West'", WEST),
        ('"gis"."counties".geom:id=1', WEST),
        ("gis.east", EAST),
        ("public.Parks.middle:name=East", EAST.centroid),
        (f'gis."Odd: 100%":"Full Name"={HOSTILE}', WEST),
    ],
)
def test_a_reference_gives_its_rows_in_their_own_crs(db, reference, expected):
    shape = resolve_place(db._store, reference)
    assert shape.geometry.equals(expected) and shape.crs == "EPSG:5070"
    assert run(db, "TABLE y") == [(1,)]


def test_geography_curves_and_private_srids_are_read(db):
    assert resolve_place(db._store, "public.Parks.outline").crs == "EPSG:4326"
    assert resolve_place(db._store, "gis.round").geometry.area == pytest.approx(np.pi * 100**2, rel=1e-3)
    own = "+proj=laea +lat_0=38 +lon_0=-78 +datum=WGS84"
    run_plainly(
        as_role(db.url), f"INSERT INTO {EXTENSIONS}.spatial_ref_sys VALUES (990001, 'me', 1, '', '{own}')"
    )
    run(db, "CREATE TABLE gis.own AS SELECT ST_Point(0, 0, 990001) AS geom")
    assert resolve_place(db._store, "gis.own").to_crs("EPSG:4326").geometry.coords[0] == pytest.approx(
        (-78, 38)
    )
    assert resolve_place(db._store, "gis.unplaced", 5070).crs == "EPSG:5070"


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("gis.countys", "no file or table gis.countys .* spatial tables are .*gis.counties"),
        ("counties", "no file or table counties"),
        ("gis.counties:name=Kent", "no row with name = 'Kent'"),
        ("gis.counties:West", "no row with id = 'West'"),
        ("gis.counties:id=1 OR true", "no row with id"),
        ("gis.counties:name=x' OR '1'='1", "no row with name"),
        ("gis.counties:nom=West", "no column nom; choose from id, name, geom"),
        ("gis.east:2", "no primary key .* gis.east:id=2"),
        ("Parks", r'columns of public."Parks" are outline, middle; .* public."Parks".outline'),
        ("gis.counties.name", "geometry columns of gis.counties are geom"),
        ("y", "has no geometry column"),
        ("gis.unplaced", "SRID 0"),
        ("gis.mixed", r"mix the SRIDs \[4326, 5070\]"),
        ("gis.nothing", "has no rows"),
        ("gis.blank", "no geometry in geom"),
    ],
)
def test_a_bad_reference_is_explained(db, reference, message):
    with pytest.raises(landalike.InputError, match=message):
        resolve_place(db._store, reference)


def test_too_many_vertices_are_refused(db, monkeypatch):
    monkeypatch.setattr(user_tables, "MAX_VERTICES", 9)
    assert resolve_place(db._store, "gis.counties:1")
    with pytest.raises(landalike.InputError, match="over 9 vertices"):
        resolve_place(db._store, "gis.counties")


def test_files_come_first_and_all_else_passes_through(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gis.counties").touch()
    frame = geopandas.GeoDataFrame(geometry=[WEST], crs=5070)
    others = ["missing.gpkg", "missing.gpkg:roads", "a/b.c", "https://host/x", "y; DROP TABLE y", "x " * 999]
    for value in ["gis.counties", "gis.counties:1", tmp_path / "y", POINT, WEST, frame, None, *others]:
        assert resolve_place(db._store, value) is value


def test_models_and_their_rows_are_references(db):
    class Base(DeclarativeBase):
        pass

    class County(Base):
        __tablename__, __table_args__ = "counties", {"schema": "gis"}
        id = Column(Integer, primary_key=True)

    engine = create_engine(db.url.replace("postgresql:", "postgresql+psycopg:"))
    with Session(engine) as session:
        assert resolve_place(db._store, session.get(County, 2)).geometry.equals(EAST)
    engine.dispose()
    for whole in (County, County.__table__):
        assert resolve_place(db._store, whole).geometry.equals(WEST | EAST)
    with pytest.raises(landalike.InputError, match="not saved yet"):
        resolve_place(db._store, County())


def test_features_are_alike_from_a_table_a_file_and_a_frame(db, tmp_path):
    frame = db.features("gis.counties")
    assert frame.to_dict("list") == {"id": [1, 2], "name": ["West", "East"], "geometry": [WEST, EAST]}
    frame.to_file(tmp_path / "counties.gpkg")
    for value in ("gis.counties", tmp_path / "counties.gpkg", frame):
        features = read_features(db._store, value)
        assert features.to_dict("list") == frame.to_dict("list") and features.crs.to_epsg() == 5070
    assert db.features("gis.counties", id=[2, 7], name="East")["id"].tolist() == [2]
    assert db.features('gis."Odd: 100%"', **{"Full Name": HOSTILE})["score"].dtype == float
    with pytest.raises(landalike.InputError, match="no row with id = 1 and name = 'East'"):
        db.features("gis.counties", id=1, name="East")
    with pytest.raises(landalike.InputError, match="no CRS"):
        read_features(db._store, geopandas.GeoSeries([WEST]))


def test_a_search_takes_tables_and_rows(db):
    layer = db.layer("map")
    expected = places(layer.search(WEST, within=EAST, crs=5070))
    assert expected
    assert places(layer.search("gis.counties:1", within="gis.counties:name=East")) == expected
    assert places(layer.search(db.features("gis.counties", id=1), outside="gis.counties:1")) == expected


def test_the_shell_reads_and_writes_tables(db):
    search = ["search", "map", "--db", db.url, "--at", "{},{}".format(*POINT), "--within", "gis.east"]
    printed = json.loads(cli(*search, "--json", "--to-table", "gis.from_shell").stdout)
    expected = [match.scene_id for match in db.layer("map").search(POINT, within="gis.counties:2")]
    assert [match["scene_id"] for match in printed] == expected
    assert "exists" in cli(*search, "-k", 1, "--to-table", "gis.from_shell", fails=True).output
    assert run(db, "SELECT scene_id FROM gis.from_shell ORDER BY rank") == [(each,) for each in expected]
    cli(*search, "-k", 1, "--to-table", "gis.from_shell", "--overwrite")
    assert run(db, "SELECT scene_id FROM gis.from_shell") == [(expected[0],)]


def test_matches_become_a_table_that_a_gis_can_draw(db):
    matches = db.layer("map").search(POINT, 4)
    assert matches.to_table("Found") == "public.found"
    saved = db.features("found")
    assert saved.drop(columns=["fid", "geometry"]).to_dict("list") == matches.columns()
    assert shapely.equals(saved.geometry.to_numpy(), matches.geometries()).all()
    assert run(db, "SELECT type, srid FROM geometry_columns WHERE f_table_name = 'found'") == [
        ("MULTIPOLYGON", 4326)
    ]
    assert run(db, "SELECT count(*) FROM pg_indexes WHERE tablename = 'found'") == [(2,)]


def test_every_kind_of_result_becomes_a_table(db):
    layer = db.layer("map")
    zones = layer.add_zones("gis.counties", id="id", min_valid=0.01)
    results = [
        layer.search_many([POINT, "gis.counties:1"], 2),
        layer.regions(POINT),
        layer.cluster(3),
        layer.segment(),
        layer.unusual(3),
        layer.signatures(),
        zones.search(POINT),
        zones.distances(),
    ]
    for result in results:
        saved, columns = db.features(result.to_table("gis.any", overwrite=True)), result.columns()
        assert list(saved.columns) == ["fid", *columns, "geometry"]
        pandas.testing.assert_frame_equal(saved[list(columns)], pandas.DataFrame(columns), check_dtype=False)
        assert shapely.equals(saved.geometry.to_numpy(), result.geometries()).all()


def test_a_table_is_replaced_only_when_asked_and_keeps_its_views(db):
    matches = db.layer("map").search(POINT, 4)
    matches[:0].to_table("gis.kept")
    run(db, "CREATE VIEW gis.over_kept AS SELECT count(*) FROM gis.kept")
    with pytest.raises(landalike.InputError, match=r"gis\.kept exists"):
        matches.to_table("gis.kept")
    for count in (4, 0, 2):
        matches[:count].to_table("gis.kept", overwrite=True)
        assert run(db, "TABLE gis.over_kept") == [(count,)]


def test_what_depends_on_a_table_is_never_lost(db):
    matches = db.layer("map").search(POINT, 4)
    run(db, "CREATE TABLE gis.other AS SELECT 1 AS x; CREATE VIEW gis.over_other AS TABLE gis.other")
    matches.to_table("gis.cited")
    run(db, "CREATE TABLE gis.notes (fid int8 REFERENCES gis.cited ON DELETE CASCADE)")
    run(db, "INSERT INTO gis.notes VALUES (1)")
    for table, dependant in (("gis.other", "gis.over_other"), ("gis.cited", "notes")):
        with pytest.raises(landalike.InputError, match=f"cannot be replaced .*{dependant}"):
            matches.to_table(table, overwrite=True)
    assert run(db, "TABLE gis.over_other UNION ALL TABLE gis.notes") == [(1,), (1,)]
    run(db, "DROP VIEW gis.over_other")
    matches.to_table("gis.other", overwrite=True)
    assert run(db, "SELECT max(rank) FROM gis.other") == [(4,)]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (HOSTILE, "not a table's name"),
        ("gis.counties:1", "not a table's name"),
        ("nowhere.matches", "no schema nowhere"),
        ("landalike.layer", "not a plain table of your own"),
        ("landalike.mine", "not a plain table of your own"),
        ("gis.east", "not a plain table of your own"),
        (f"{EXTENSIONS}.spatial_ref_sys", "not a plain table of your own"),
        (f"{EXTENSIONS}.mine", "may not create"),
        ("x" * 64, "63 bytes"),
    ],
)
def test_a_bad_target_is_refused(db, name, message):
    with pytest.raises(landalike.Error, match=message):
        db.layer("map").search(POINT, 1).to_table(name, overwrite=True)


def test_any_values_and_names_are_kept(db):
    columns = {
        "fid": [HOSTILE, "a\tb\\\n"],
        "geom": [np.int64(2**40), None],
        'a "b" %s': [0.1, float("nan")],
        "share": [1, np.float32(0.5)],
        "flag": [True, np.False_],
        "day": [datetime.date(2021, 3, 4), None],
        "cover": [{"41": 0.5}, None],
    }
    table = f'gis."{HOSTILE}"'
    write_table(db._store, table, columns, [shapely.Point(1, 2), None], overwrite=False, usual_types={})
    assert [row[1:-1] for row in run(db, f"TABLE {table}")] == [
        (HOSTILE, 2**40, 0.1, 1.0, True, datetime.date(2021, 3, 4), {"41": 0.5}),
        ("a\tb\\\n", None, None, 0.5, False, None, None),
    ]
    assert db.features(table).geometry.tolist() == [shapely.Point(1, 2), None]
