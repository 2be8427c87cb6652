"""Ingest from tables of rasters and polygons."""

import json
import pickle

import geopandas
import numpy as np
import pytest
from affine import Affine

import landalike
from landalike.core.grid import Box
from landalike.ingest.sources import NODATA, open_source
from tests import maps, naive, shared
from tests.install.example import CELLS, cli
from tests.install.programs import call, psql
from tests.install.servers import EXTENSIONS, as_role, run
from tests.stored import all_scenes

OPTIONS = {"block": 10, "size": 30, "legend": "nlcd"}


@pytest.fixture(scope="module")
def sql(host, common):
    """Runs a script as the owner, with PostGIS on the path."""
    run(as_role(common.url), f"CREATE EXTENSION postgis_raster SCHEMA {EXTENSIONS}")
    return lambda script: psql(host.cluster.server, common.url, f"SET search_path = {EXTENSIONS};\n{script}")


@pytest.fixture(scope="module")
def load(host, sql, tmp_path_factory):
    def load(table, *options, cells=CELLS, srid=5070, **profile):
        path = maps.write(tmp_path_factory.mktemp("raster") / "map.tif", cells, **profile)
        sql(call(host.cluster.server, "raster2pgsql", "-s", srid, *options, path, table))
        return table

    load("gis.cover", "-t", "64x50", "-I", "-C")
    return load


def cells_of(db, source, **options):
    """Read in uneven pieces, by a copy such as a Dask worker gets."""
    source = pickle.loads(pickle.dumps(open_source(source, db._store, **options)))
    grid = source.grid
    pieces = [
        source.read(Box(row, 0, min(37, grid.height - row), grid.width)) for row in range(0, grid.height, 37)
    ]
    cells = np.concatenate([codes[values] for values, codes in pieces])
    return np.where(cells == NODATA, naive.NODATA, cells), grid


def test_a_raster_table_gives_the_layer_that_its_file_gives(common, load):
    layer = common.ingest("gis.cover", **OPTIONS)
    assert layer.name == "cover" and layer.grid.transform == maps.TRANSFORM
    assert all_scenes(layer) == all_scenes(common.layer("map"))


@pytest.mark.parametrize(
    ("name", "options", "profile"),
    [
        ("untiled", [], {}),
        ("padded", ["-t", "70x70", "-P"], {}),
        ("signed", ["-t", "7x200"], {"dtype": "int16", "nodata": -9999}),
        ("wide", ["-t", "300x9"], {"dtype": "uint32", "nodata": 2**32 - 1}),
        ("floats", ["-t", "99x99"], {"dtype": "float32", "nodata": -3.4e38}),
        ("rotated", ["-t", "99x99"], {"transform": maps.TRANSFORM @ Affine.rotation(15)}),
    ],
)
def test_any_tiling_and_cell_type_gives_the_same_cells(common, load, name, options, profile):
    cells, grid = cells_of(common, load(f"gis.{name}", *options, **profile))
    assert np.array_equal(cells[:120, :300], CELLS) and (cells[120:] == naive.NODATA).all()
    assert grid.transform.almost_equals(profile.get("transform", maps.TRANSFORM))


def test_a_south_up_table_is_turned(common, load):
    upwards = maps.TRANSFORM @ Affine.translation(0, 120) @ Affine.scale(1, -1)
    cells, grid = cells_of(common, load("gis.south_up", "-t", "64x50", cells=CELLS[::-1], transform=upwards))
    assert np.array_equal(cells, CELLS) and grid.transform == maps.TRANSFORM


def test_views_keyless_tables_bands_and_missing_tiles(common, load, sql):
    sql("""
        CREATE VIEW gis.seen AS SELECT rast FROM gis.cover ORDER BY rid DESC;
        CREATE TABLE gis.holed AS SELECT CASE WHEN rid > 1 THEN rast END AS tile FROM gis.cover;
        CREATE TABLE gis.banded AS SELECT ST_AddBand(rast, 1, '16BSI', 41, NULL) AS rast FROM gis.cover;""")
    assert np.array_equal(cells_of(common, "gis.seen")[0], CELLS)
    assert np.array_equal(cells_of(common, "gis.banded", band=2)[0], CELLS)
    holed = CELLS.copy()
    holed[:50, :64] = naive.NODATA
    assert np.array_equal(cells_of(common, "gis.holed")[0], holed)
    source = open_source("gis.holed", common._store)
    values, codes = source.read(Box(0, 0, 5, 5))
    assert (codes[values] == NODATA).all()
    with pytest.raises(landalike.InputError, match="has 2 bands"):
        cells_of(common, "gis.banded")


def test_a_key_picks_one_of_several_maps_in_a_table(common, load, sql):
    sql("CREATE TABLE gis.years AS SELECT year, rast FROM gis.cover, unnest('{2016,2021}'::int[]) AS year")
    with pytest.raises(landalike.InputError, match="cover the same ground"):
        cells_of(common, "gis.years")
    assert np.array_equal(cells_of(common, "gis.years:year=2021")[0], CELLS)
    with pytest.raises(landalike.InputError, match="no row with year = 'last'"):
        cells_of(common, "gis.years:year=last")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("ST_SetSRID(rast, 3857)", "mix the SRIDs"),
        ("ST_SetScale(rast, 31, -31)", "differ in cell size or alignment"),
        ("ST_SetUpperLeft(rast, ST_UpperLeftX(rast) + 11, ST_UpperLeftY(rast))", "differ in cell size or"),
        ("ST_Reclass(rast, '0-255:0-255', '16BUI')", "mix uint8 and uint16"),
    ],
)
def test_tiles_that_are_not_one_map_are_refused(common, load, sql, change, message):
    sql(f"""DROP TABLE IF EXISTS gis.bad;
        CREATE TABLE gis.bad AS SELECT CASE rid WHEN 7 THEN {change} ELSE rast END AS rast FROM gis.cover""")
    with pytest.raises(landalike.InputError, match=message):
        common.ingest("gis.bad", **OPTIONS)
    assert not common.unfinished()


def test_a_table_with_no_srid_asks_for_a_crs(common, load, sql):
    sql("CREATE TABLE gis.unplaced AS SELECT ST_SetSRID(rast, 0) AS rast FROM gis.cover")
    with pytest.raises(landalike.InputError, match="has no CRS"):
        cells_of(common, "gis.unplaced")
    assert cells_of(common, "gis.unplaced", crs=5070)[1].crs == "EPSG:5070"


def test_a_change_to_the_table_is_noticed(common, load, sql):
    table = load("gis.changing", "-t", "64x50")
    source = open_source(table, common._store)
    assert source.fingerprint and source.fingerprint == open_source(table, common._store).fingerprint
    sql(f"UPDATE {table} SET rast = ST_SetValue(rast, 1, 1, 90) WHERE rid = 2")
    assert source.fingerprint != open_source(table, common._store).fingerprint
    sql(f"DELETE FROM {table} WHERE rid = 2")
    with pytest.raises(landalike.InputError, match="changed while it was read"):
        source.read(Box(0, 0, 120, 300))


def test_a_table_of_polygons_gives_back_the_map_that_it_was_traced_from(common, load, sql):
    sql("""CREATE TABLE gis.traced AS
        SELECT val::int AS code, geom FROM gis.cover, ST_DumpAsPolygons(rast)""")
    cli(
        "ingest",
        "gis.traced",
        "--field",
        "code",
        "--like",
        "map",
        "--block",
        10,
        "--size",
        30,
        "--db",
        common.url,
    )
    assert all_scenes(common.layer("traced")) == all_scenes(common.layer("map"))
    with pytest.raises(landalike.InputError, match=r"gis\.traced holds polygons; name the class column"):
        common.ingest("gis.traced", "other")


def test_real_polygons_are_alike_from_a_table_and_from_a_file(common, sql):
    path = shared.shared_file("data/vector/corine_lanjaron.gpkg")
    frame = geopandas.read_file(path, layer="clc")
    rows = ", ".join(
        f"('{row.CODE_18}', ST_SetSRID('{row.geometry.wkb_hex}'::geometry, 25830))"
        for row in frame.itertuples()
    )
    sql(f'CREATE TABLE gis.corine AS SELECT * FROM (VALUES {rows}) AS v ("CODE_18", geom)')
    (cells, grid), expected = (
        cells_of(common, each, field="code_18", cell_size=25) for each in ("gis.corine", path)
    )
    assert np.array_equal(cells, expected[0]) and grid.transform == expected[1].transform


def test_polygons_in_degrees_get_square_cells(common, sql):
    sql("CREATE VIEW gis.degrees AS SELECT name, ST_Transform(geom, 4326) AS geom FROM gis.counties")
    cells, grid = cells_of(common, "gis.degrees", field="name", cell_size=100)
    assert (grid.transform.a, grid.transform.e) == (100, -100)
    assert [(cells == code).sum() for code in (1, 2)] == pytest.approx([140 * 200, 60 * 200], rel=0.01)
    assert cells_of(common, "gis.degrees", field="name", cell_size=100, keep_grid=True)[1].transform.a < 0.001


def test_inspect_and_clip_take_tables(common, load):
    found = json.loads(
        cli("inspect", "gis.cover", "--clip", "gis.counties:name=West", "--json", "--db", common.url).stdout
    )
    assert (found["width"], found["height"]) == (200, 120)
    assert "gis.cover" in cli("ingest", "gis.cuver", "--db", common.url, fails=True).output
    assert "no file or folder cover.tif" in cli("ingest", "cover.tif", "--db", common.url, fails=True).output


def test_inspect_sets_up_no_server_for_a_misspelt_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))
    assert "no file or folder tiles" in cli("inspect", "tiles", fails=True).output
    assert not list(tmp_path.iterdir())
