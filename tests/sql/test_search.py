"""SQL and Python give the same matches."""

import itertools

import numpy as np
import pyproj
import pytest
import rasterio
import shapely
from affine import Affine
from rasterio.windows import Window
from shapely import Point, box

from tests import maps, naive
from tests.shared import shared_file
from tests.sql.analyst import assert_same, call, lonlat, on_ground

POINT = lonlat(Point(207, 143))
LAKE = lonlat(Point(35, 255))
WEST = lonlat(box(-5, -5, 203, 500))
EXAMPLES = {
    "point": POINT,
    "lake": LAKE,
    "polygon": lonlat(Point(150, 100).buffer(19)),
    "large polygon": lonlat(Point(250, 250).buffer(60).difference(Point(250, 250).buffer(30))),
    "small polygon": lonlat(box(121.2, 51.2, 127.8, 58.8)),
}
FILTERS = {
    "narrow": {"within": lonlat(Point(80, 240).buffer(70))},
    "wide": {"within": WEST},
    "outside": {"outside": WEST},
    "near": {"near": (lonlat(Point(300, 300)), 2_500)},
    "cover": {"cover": {"Forest": (0.3, 0.6), 11: (None, 0.1), "cultivated CROPS": 0.01}},
    "rare cover": {"cover": {21: 0.45}},
    "all at once": {"within": WEST, "outside": LAKE.buffer(0.01), "near": (POINT, 6_000), "cover": {11: 0.1}},
    "nowhere": {"within": box(10, 10, 11, 11)},
}


@pytest.mark.parametrize("signature", naive.SIGNATURES)
@pytest.mark.parametrize("measure", ["mi", "cosine"])
def test_every_example_signature_and_measure(guest, signature, measure):
    for example in EXAMPLES.values():
        for overlap in (False, True):
            assert (
                len(guest.search_both(example, signature=signature, measure=measure, overlap=overlap)) == 10
            )


@pytest.mark.parametrize("name", FILTERS)
def test_every_filter(guest, name):
    for example in (POINT, LAKE, EXAMPLES["small polygon"]):
        for options in ({}, {"overlap": True, "k": 60, "measure": "cosine"}):
            assert bool(guest.search_both(example, **FILTERS[name], **options)) == (name != "nowhere")


def test_a_point_on_the_border_of_two_scenes_means_the_first(guest):
    layer = maps.ingest(guest.db, guest.cells[:60, :90], "abutting", step=30, min_valid=0)
    (best,) = guest.search_both(on_ground(Point(30, 45)), layer, k=1, crs=5070, overlap=True)
    assert (best.row_off, best.col_off) == (30, 0)


def test_seeded_places_and_depths(guest):
    rng = np.random.default_rng(0)
    for _, row, col in rng.choice(
        guest.sql.rows("SELECT 1, row_off, col_off FROM landalike.scenes WHERE set_id = 1 ORDER BY scene_id"),
        25,
    ):
        guest.search_both(
            lonlat(Point(col + 14, row + 16)), k=int(rng.integers(1, 40)), overlap=bool(row % 20)
        )


def test_a_large_k_gives_all_that_the_rule_allows(guest):
    assert 50 < len(guest.search_both(POINT, k=100_000)) < 250
    assert len(guest.search_both(POINT, k=100_000, overlap=True)) == next(
        iter(guest.layer.scene_sets.values())
    )


def test_options_choose_the_scene_set(guest):
    for options in ({"size": (60, 40)}, {"connectivity": 4}, {"step": 20}):
        assert all(row.row_off % 20 == 0 for row in guest.search_both(EXAMPLES["polygon"], **options))


def test_a_filter_keeps_its_own_crs_and_its_boundary(guest):
    options = {"within": on_ground(box(105, 105, 135, 125)), "crs": 5070, "overlap": True, "k": 50}
    assert len(guest.search_both(on_ground(Point(207, 143)), **options)) == 4 * 3


@pytest.mark.parametrize("every", [2, 50])
def test_among_is_where(guest, every):
    ids = [row.scene_id for row in guest.sql.rows("SELECT scene_id FROM landalike.scenes")][::every]
    matches = guest.layer.search(POINT, where=guest.layer.scenes.c.scene_id.in_(ids))
    assert_same(guest.sql.call("search", "map", POINT, among=ids), matches)
    assert guest.sql.call("search", "map", POINT, among=[]) == []


@pytest.mark.parametrize("signature", [*naive.SIGNATURES, "shape"])
def test_a_signature_means_itself(guest, signature):
    rows = guest.sql.call("search", "map", call("signature", "map", POINT, signature))
    assert_same(rows, guest.layer.search(guest.layer.signature(POINT, signature)))
    assert rows[0].similarity == 1


def test_a_signature_that_sql_cannot_count_is_searched_from_a_point(guest, later):
    guest.layer.add_scenes("transition:later")
    for signature in ("shape", "transition:later"):
        for measure in ("mi", "cosine"):
            guest.search_both(lonlat(Point(270, 200)), signature=signature, measure=measure)
    bins = guest.sql.call("bins", call("signature", "map", lonlat(Point(270, 200)), "transition:later"))
    assert ("Deciduous forest", "Developed, medium intensity (later)") in {
        (b.name, b.other_name) for b in bins
    }


def test_shapes_of_another_area_are_pooled(guest):
    other = maps.ingest(guest.db, guest.cells[:200, :200], "shapes", signature="shape", size=80)
    place = lonlat(Point(100, 100))
    rows = guest.sql.call("search", "map", call("signature", "shapes", place))
    assert_same(rows, guest.layer.search(other.signature(place)))


@pytest.mark.parametrize("signature", ["patch", "cooccurrence"])
def test_classes_of_another_layer_match_by_code(guest, later, signature):
    for place in (lonlat(Point(270, 200)), lonlat(Point(270, 200).buffer(40))):
        for measure in ("mi", "cosine"):
            example = later.signature(place, signature)
            rows = guest.sql.call(
                "search", "map", call("signature", "later", place, signature), measure=measure
            )
            assert 23 in example.codes
            assert_same(rows, guest.layer.search(example, measure=measure))


def test_matches_carry_their_ground_and_cover(guest):
    [row], [match] = guest.sql.call("search", "map", POINT, 1), guest.layer.search(POINT, 1)
    assert shapely.from_wkb(row.geom).symmetric_difference(match.geom).area < 1e-15
    assert shapely.from_wkb(row.centre).coords[0] == pytest.approx((match.lon, match.lat))
    assert row.cover == pytest.approx({guest.layer.legend[c].name: share for c, share in match.cover.items()})


def test_a_quoted_literal_is_a_place_and_null_is_none(guest):
    assert guest.sql.call("search", "map", f"SRID=4326;{POINT}") == guest.sql.call("search", "map", POINT)
    assert guest.sql.call("search", "map", None) == guest.sql.call("similarity_map", "map", None) == []


def test_a_lateral_join_equals_single_calls(guest):
    rows = guest.sql.rows("""
        SELECT c.id, m.* FROM gis.counties c, landalike.search('map', c.geom, k => 3, outside => c.geom) m""")
    for county in guest.sql.rows("SELECT * FROM gis.counties"):
        shape = shapely.from_wkb(county.geom)
        matches = guest.layer.search(shape, 3, outside=shape, crs=5070)
        assert_same([row for row in rows if row.id == county.id], matches)


def test_inexact_search_finds_most_and_scores_exactly(guest):
    found = 0
    for at in range(120, 370, 25):
        place = lonlat(Point(at, at))
        every = {match.scene_id: match for match in guest.layer.search(place, 2_000, overlap=True)}
        for row in guest.sql.call("search", "map", place, overlap=True, exact=False):
            assert row.similarity == pytest.approx(every[row.scene_id].similarity, abs=1e-9)
            found += every[row.scene_id].rank <= 10
    assert found >= 95


def test_an_exact_search_reads_few_scenes(guest):
    fetched = (
        "SELECT idx_tup_fetch + seq_tup_read AS n FROM pg_stat_xact_user_tables WHERE relname = 'scene_1'"
    )
    with guest.sql.connection.transaction():
        guest.sql.rows("SELECT set_config('enable_seqscan', 'off', true)")  # quicker on a table this small
        before = guest.sql.rows(fetched)[0].n
        guest.sql.call("search", "map", POINT, 3, overlap=True)
        assert 0 < guest.sql.rows(fetched)[0].n - before < 300


def test_each_sketch_is_in_the_cell_of_its_nearest_centroid(guest):
    """An exact search skips cells on that ground."""
    [row] = guest.sql.rows("""
        SELECT max("Geo Tools".cube_distance(point, own.centroid) ^ 2
            - "Geo Tools".cube_distance(point, c.centroid) ^ 2) AS excess
        FROM landalike.sketch JOIN landalike.cell own USING (set_id, space, cell)
        JOIN landalike.cell c USING (set_id, space)""")
    assert row.excess < 1e-5


@pytest.mark.parametrize(
    ("name", "crs", "transform"),
    [
        ("own crs", "+proj=aea +lat_1=31 +lat_2=44 +lat_0=23 +lon_0=-91 +ellps=GRS80", maps.TRANSFORM),
        ("dateline", "EPSG:4326", Affine(0.01, 0, 179.4, 0, -0.01, 10)),
        ("rotated", maps.CRS, maps.TRANSFORM @ Affine.rotation(15)),
        ("pole", "EPSG:3031", Affine(1000, 0, -62_000, 0, -1000, 57_000)),
    ],
)
def test_awkward_grids(guest, name, crs, transform):
    layer = maps.ingest(guest.db, guest.cells[60:190, 100:230], name, crs=crs, transform=transform)
    grid = layer.grid

    def placed(shape):
        return shapely.transform(shape, grid.to_lonlat, interleaved=False)

    area = placed(box(72.3, 20.3, 125.1, 110.6))
    for example in (placed(Point(97, 64)), placed(Point(95, 90).buffer(14))):
        assert guest.search_both(example, layer, k=5, within=area, overlap=True)
    cells = shapely.from_wkb(
        [row.geom for row in guest.sql.call("similarity_map", name, placed(Point(97, 64)))]
    )
    [whole] = shapely.from_wkb(guest.sql.rows("SELECT geom FROM landalike.layers WHERE name = %s", name)[0])
    assert shapely.is_valid([*cells, whole]).all()
    assert np.abs(shapely.bounds([*cells, whole])).max() <= 180
    assert shapely.area(cells).sum() == pytest.approx(whole.area, rel=0.05)


def test_a_real_map(guest):
    layer = guest.db.ingest(shared_file("data/landcover/nlcd_rhode_island_2016.tif"), "real")
    city, forest = Point(-71.41, 41.82), Point(-71.70, 41.62)
    for example in (city, forest.buffer(0.05), city.buffer(0.002)):
        for measure in ("mi", "cosine"):
            assert len(guest.search_both(example, layer, measure=measure)) == 10
    assert guest.search_both(forest, layer, within=box(-71.9, 41.7, -71.5, 42.1), cover={"Forest": 0.5})


def test_a_real_texture_of_another_area_finds_its_own_region(guest):
    """Three regions side by side, each 400 cells wide and cut from another part of the country."""
    regions = []
    for name, (col, row) in {
        "landcover/nlcd_rhode_island_2016.tif": (400, 1500),
        "landcover/nlcd_augusta_2006.tif": (100, 100),
        "awkward/wrong_crs_nlcd_frederick_md_2016.tif": (200, 100),
    }.items():
        with rasterio.open(shared_file(f"data/{name}")) as file:
            regions.append(file.read(1, window=Window(col, row, 400, 400)).astype(int))
    layer = maps.ingest(guest.db, np.hstack(regions), "regions", size=100, block=50)
    for region, area in itertools.product(range(3), (0.1, 10)):
        cut = Point(400 * region + 200, 200).buffer(50 * area**0.5, cap_style="square")
        rows = guest.search_both(on_ground(cut), layer, crs=5070, overlap=True, k=3)
        assert {(row.col_off + 50) // 400 for row in rows} == {region}


PACIFIC = "+proj=cea +lon_0=150 +lat_ts=30 +datum=WGS84"
WORLDS = {
    "equal area": ("EPSG:6933", Affine(173_700, 0, -17_367_530, 0, -72_000, 7_200_000)),
    "pacific": (PACIFIC, Affine(173_700, 0, -17_367_530, 0, -72_000, 7_200_000)),
    "degrees": ("EPSG:4326", Affine(1.8, 0, -180, 0, -0.9, 90)),
    "from greenwich": ("EPSG:4326", Affine(1.8, 0, 0, 0, -0.9, 90)),
    "polar": ("EPSG:3413", Affine(40_000, 0, -4_000_000, 0, -40_000, 4_000_000)),
    "utm": ("EPSG:32660", Affine(3_000, 0, 400_000, 0, -3_000, 7_400_000)),
}
ACROSS_SEAMS = [
    (box(170.2, 50.1, 190.2, 70.1), 4326),
    (box(-40.1, 55.1, 20.1, 70.1) - box(-33.1, 60.1, 3.1, 65.1), 4326),
    (box(-180, -90, 180, 90), 4326),
    (Point(640_000, 7_100_000).buffer(400_000), 32660),
    (Point(0, 0).buffer(3_300_000), 3995),
]


@pytest.mark.parametrize("name", WORLDS)
def test_areas_across_a_seam_or_round_a_pole_mean_their_own_cells(guest, name):
    crs, transform = WORLDS[name]
    cells = np.random.default_rng(0).choice([11, 41, 82], (200, 200))
    layer = maps.ingest(guest.db, cells, name, transform=transform, crs=crs, keep_grid=True, step=100)
    centres = transform @ tuple(np.indices(cells.shape)[::-1] + 0.5)
    for area, srid in ACROSS_SEAMS:
        x, y = pyproj.Transformer.from_crs(crs, srid, always_xy=True).transform(*centres)
        turns = (-360, 0, 360) if srid == 4326 else (0,)
        inside = np.any([shapely.intersects_xy(area, x + turn, y) for turn in turns], axis=0)
        expected = naive.composition(cells[inside])
        assert {row.code: row.cells for row in guest.sql.call("cover", name, area, crs=srid)} == expected
        if expected:
            assert layer.signature(area, "composition", crs=srid).counts == expected


def test_overlapping_parts_of_a_collection_count_once(guest):
    outer, inner = lonlat(box(100.2, 100.2, 160.2, 150.2)), lonlat(box(110, 110, 130, 130))
    both = guest.search_both(shapely.GeometryCollection([outer, inner]))
    assert both == guest.search_both(outer)


def test_a_point_past_the_edge_means_the_scene_that_hangs_over_it(guest):
    layer = maps.ingest(guest.db, guest.cells[100:130, 100:134], "overhang", min_valid=0.1)
    (best,) = guest.search_both(lonlat(Point(45, 15)), layer, k=1, overlap=True)
    assert (best.row_off, best.col_off) == (0, 30)
