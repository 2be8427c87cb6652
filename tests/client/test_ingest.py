import numpy as np
import psycopg
import pyproj
import pytest
import shapely
from affine import Affine
from rasterio.windows import Window

import landalike
from landalike.core.grid import Box
from landalike.db import scenes
from landalike.db.blocks import read_cells
from landalike.ingest import tasks
from tests import maps, naive
from tests.stored import all_scenes, leftovers, query


@pytest.fixture
def _small_tasks(monkeypatch):
    monkeypatch.setattr(tasks, "_TASK_SIDE", 60)
    monkeypatch.setattr(scenes, "_TILE_CELLS", 40)


@pytest.mark.usefixtures("_small_tasks")
def test_stored_scenes_equal_a_fresh_count_whatever_the_tasks(db, tmp_path):
    cells = maps.generated(143, 171, seed=2)
    cells[100:, 150:] = 95  # a class that the first tasks never meet
    path = maps.write(tmp_path / "map.tif", cells, tiled=True, blockxsize=16, blockysize=16)
    layer = db.ingest(path, block=10, size=40, connectivity=4)
    path.unlink()
    layer.add_scenes(connectivity=8)
    layer.add_scenes("cooccurrence", size=(30, 20), step=20, min_valid=0.9)
    layer.add_scenes("cooccurrence", size=10, step=30, connectivity=8, min_valid=0)
    layer.add_scenes("composition")
    assert layer.name == "map"
    assert layer.cells == naive.composition(cells)
    assert len(layer.scene_sets) == 5
    for spec in layer.scene_sets:
        expected = naive.scenes(cells, (spec.width, spec.height), spec.step, spec.min_valid)
        count = naive.SIGNATURES[spec.signature]
        assert all_scenes(layer, spec) == {
            at: count(window, spec.connectivity) for at, window in expected.items()
        }


def test_blocks_keep_every_cell_and_their_own_counts(sample, shared_db):
    stored = sample.layer._stored
    codes = np.array([naive.NODATA, *stored.codes])
    whole = codes[read_cells(shared_db._store, stored, Box(0, 0, *sample.cells.shape))]
    assert (whole == sample.cells).all()
    rows = query(
        shared_db.url,
        f"SELECT block_row, block_col, pair_bins, pair_counts FROM landalike.block_{stored.id}",
    )
    blocks = naive.scenes(sample.cells, 10, 10, 0)
    assert len(rows) == len(blocks)
    for row, col, bins, counts in rows[::17]:
        pairs = {tuple(sorted(codes[[b >> 8, b & 255]])): n for b, n in zip(bins, counts, strict=True)}
        assert pairs == naive.cooccurrence(blocks[row * 10, col * 10])


def test_a_match_lies_where_its_row_says(sample, shared_db):
    match = sample.layer.search(Window(150, 100, 30, 30))[0]
    corners = [
        maps.lonlat(match.col_off + x, match.row_off + y) for x, y in ((0, 0), (0, 30), (30, 30), (30, 0))
    ]
    assert match.geom.equals_exact(shapely.Polygon(corners), 1e-9)
    assert (match.lon, match.lat) == pytest.approx(
        maps.lonlat(match.col_off + 15, match.row_off + 15), abs=1e-9
    )
    geom, centre = query(
        shared_db.url, f"SELECT geom, centre FROM landalike.scenes WHERE scene_id = {match.scene_id}"
    )[0]
    assert shapely.from_wkb(geom).equals(match.geom)
    assert shapely.from_wkb(centre).coords[0] == (match.lon, match.lat)
    counts = sample.signatures("composition")[match.row_off, match.col_off]
    assert match.cover == pytest.approx({code: n / sum(counts.values()) for code, n in counts.items()})
    assert match.cover["Forest"] == pytest.approx(match.cover[41] + match.cover[42])


@pytest.mark.parametrize(
    ("crs", "transform", "keep_grid"),
    [
        ("EPSG:3413", Affine(5_000, 0, -252_000, 0, -5_000, 247_000), False),  # round the north pole
        ("EPSG:32660", Affine(5_000, 0, 500_000, 0, -5_000, 5_500_000), False),  # across the antimeridian
        ("EPSG:4326", Affine(0.1, 0, 175.05, 0, -0.1, 5), False),  # longitudes past 180
        ("EPSG:4326", Affine(3.6, 0, -180, 0, -1.8, 90), True),  # the globe
    ],
)
def test_geometries_at_poles_and_the_antimeridian(db, crs, transform, keep_grid):
    cells = np.random.default_rng(0).choice(maps.CODES, (100, 100))
    layer = maps.ingest(db, cells, "edge", crs=crs, transform=transform, keep_grid=keep_grid)
    for table in ("block", "scene"):
        earth = "ST_MakeEnvelope(-180, -90, 180, 90, 4326)"
        sound = f"ST_IsValid(geom) AND NOT ST_IsEmpty(geom) AND ST_CoveredBy(geom, {earth})"
        assert query(db.url, f"SELECT bool_and({sound}) FROM landalike.{table}") == [(True,)]
    to_lonlat = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform
    matches = layer.search(Window(0, 0, 30, 30), 1000, overlap=True)
    for col, row in np.random.default_rng(1).integers(0, 10, (25, 2)) * 10 + 4.5:
        lon, lat = to_lonlat(*(transform @ (col, row)))
        point = shapely.Point((lon + 180) % 360 - 180, lat)
        inside = {m.scene_id for m in matches if 0 <= row - m.row_off < 30 and 0 <= col - m.col_off < 30}
        wraps = {
            m.scene_id for m in matches if keep_grid and m.col_off > 70
        }  # past the map's edge, at its other one
        assert {m.scene_id for m in matches if m.geom.contains(point)} - wraps == inside - wraps
        assert layer.search(point).example.geom.contains(point)
    across = layer.search(Window(0, 0, 30, 30), 1000, overlap=True, within=(179, -90, -179, 90))
    assert list(across.columns()["scene_id"]) == [m.scene_id for m in matches if abs(m.lon) >= 179]
    geod, middle = pyproj.Geod(ellps="WGS84"), matches[len(matches) // 2]
    near = layer.search(Window(0, 0, 30, 30), 1000, overlap=True, near=((middle.lon, middle.lat), 260_000))
    assert near.columns()["scene_id"] == [
        m.scene_id for m in matches if geod.inv(m.lon, m.lat, middle.lon, middle.lat)[2] <= 260_000
    ]


def test_codes_of_any_size_and_255_classes(db):
    codes = np.array([-7, 50_000, 2**31 - 1, *range(300, 552)])
    cells = np.random.default_rng(0).choice(codes, (30, 40)).repeat(2, 0).repeat(2, 1).astype(np.int32)
    layer = maps.ingest(
        db, cells, "many", legend={int(code): f"c{code}" for code in codes}, signature="cooccurrence"
    )
    assert all_scenes(layer) == {
        at: naive.cooccurrence(window) for at, window in naive.scenes(cells, 30, 10).items()
    }


def test_a_name_is_taken_until_it_is_replaced(db):
    first, second = maps.generated(60, 60, seed=1), maps.generated(80, 70, seed=2)
    layer = maps.ingest(db, first, "x'; DROP TABLE y; --")
    with pytest.raises(landalike.InputError, match=r"exists.*replace"):
        maps.ingest(db, second, layer.name)
    assert layer.cells == naive.composition(first)
    maps.ingest(db, second, layer.name, replace=True)
    assert layer.signature(Window(10, 10, 30, 30)).counts == naive.patch(second[10:40, 10:40])
    db.drop(layer.name)
    assert leftovers(db) == []
    with pytest.raises(landalike.NotFoundError, match="no layer"):
        layer.search(Window(10, 10, 30, 30))


def sparse():
    cells = np.full((90, 90), naive.NODATA)
    cells[::3] = 41
    return cells


@pytest.mark.parametrize(
    ("cells", "options", "cause"),
    [
        (maps.generated(12, 25), {}, "too few for a scene"),
        (sparse(), {}, "No scene of 30 x 30"),
        (np.full((60, 60), naive.NODATA), {}, "nodata"),
        (maps.generated(60, 60), {"size": 35}, "whole number of 10-cell blocks"),
        (maps.generated(60, 60), {"size": 10**6}, "size must be"),
        (maps.generated(60, 60), {"connectivity": 6}, "choose from 8, 4"),
        (maps.generated(60, 60), {"min_valid": 50}, "share"),
        (maps.generated(60, 60), {"signture": "patch"}, "Unknown option 'signture'; choose from"),
        (np.random.default_rng(0).random((60, 60)), {}, "fractions"),
    ],
)
def test_bad_input_leaves_nothing_behind(db, cells, options, cause):
    with pytest.raises(landalike.InputError, match=cause):
        maps.ingest(db, cells, "bad", **options)
    assert leftovers(db) == []


def test_a_failed_replacement_or_scene_set_leaves_the_layer_whole(db):
    layer = maps.ingest(db, maps.generated(60, 60), "kept")
    before = all_scenes(layer), leftovers(db)
    with pytest.raises(landalike.InputError, match="No scene"):
        maps.ingest(db, sparse(), "kept", replace=True)
    with pytest.raises(landalike.InputError, match="No scene"):
        layer.add_scenes(size=200)
    assert (all_scenes(layer), leftovers(db)) == before


def test_a_long_reader_delays_only_the_freeing_of_space(db):
    maps.ingest(db, maps.generated(60, 60), "old")
    with psycopg.connect(db.url) as reader:
        reader.execute("SELECT count(*) FROM landalike.scenes")
        db.drop("old")
        assert db.layers() == []
        assert leftovers(db) != []
    db.remove_unfinished()
    assert leftovers(db) == []
