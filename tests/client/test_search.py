"""Each search equals brute force."""

import geopandas
import numpy as np
import pyproj
import pytest
import shapely
import sqlalchemy as sa
from geoalchemy2 import Geometry
from geoalchemy2.shape import from_shape
from hypothesis import given
from hypothesis import strategies as st
from rasterio.windows import Window

import landalike
from landalike.search import candidates, frontier
from tests import maps, naive

AREA = shapely.Polygon([maps.TRANSFORM @ corner for corner in [(40, 30), (300, 90), (330, 390), (90, 300)]])
TO_LONLAT = pyproj.Transformer.from_crs(maps.CRS, 4326, always_xy=True).transform


@pytest.fixture(autouse=True, scope="module")
def _as_on_a_large_layer():
    """With the real thresholds, a layer this small would be scored whole."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(frontier, "_FEW", 16)
        patch.setattr(frontier, "_MOST_GUESSED_SHARE", 1)
        patch.setattr(candidates, "_FIRST_BATCH", 8)
        patch.setattr(candidates, "_LARGEST_BATCH", 200)
        yield


def brute_force(
    sample, counts, k=10, *, signature="patch", measure="mi", overlap=False, taken=None, keep=None, area=900
):
    def pooled(some):
        return naive.pooled(some, area, 900) if signature == "patch" else some

    scenes = {at: scene for at, scene in sample.signatures(signature).items() if keep is None or keep(*at)}
    similarities = {
        at: naive.MEASURES[measure](pooled(counts), pooled(scene)) for at, scene in scenes.items()
    }
    return naive.ranking(similarities, k, 30, overlap, taken)


def assert_same(matches, expected):
    assert [(match.row_off, match.col_off) for match in matches] == [at for at, _ in expected]
    assert [match.similarity for match in matches] == pytest.approx(
        [value for _, value in expected], abs=1e-11
    )
    assert [match.rank for match in matches] == list(range(1, len(expected) + 1))


def cells_of(sample, row, col, height=30, width=30):
    taken = np.zeros(sample.cells.shape, bool)
    taken[max(row, 0) : row + height, max(col, 0) : col + width] = True
    return taken


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize("measure", ["mi", "cosine"])
@pytest.mark.parametrize("signature", ["patch", "cooccurrence", "composition"])
@pytest.mark.parametrize(("row", "col", "k"), [(100, 150, 10), (240, 20, 4), (380, 360, 1), (20, 20, 3000)])
def test_a_point(sample, signature, measure, overlap, row, col, k):
    options = {"signature": signature, "measure": measure, "overlap": overlap}
    matches = sample.layer.search(maps.lonlat(col + 13, row + 18), k, **options)
    counts = sample.signatures(signature)[row, col]
    assert matches.example.signature.counts == counts
    assert_same(matches, brute_force(sample, counts, k, taken=cells_of(sample, row, col), **options))


@pytest.mark.parametrize("measure", ["mi", "cosine"])
@pytest.mark.parametrize(
    "window", [(103, 57, 31, 28), (5, 5, 9, 12), (120, 80, 140, 170), (-7, -9, 40, 40), (410, 370, 30, 30)]
)
def test_a_window_means_exactly_its_cells(sample, window, measure):
    row, col, height, width = window
    counts = naive.patch(sample.cells[max(row, 0) : row + height, max(col, 0) : col + width])
    matches = sample.layer.search(Window(col, row, width, height), measure=measure)
    assert (matches.example.signature.counts, matches.example.signature.area) == (counts, height * width)
    assert_same(
        matches,
        brute_force(sample, counts, measure=measure, taken=cells_of(sample, *window), area=height * width),
    )


@given(st.lists(st.tuples(st.integers(200, 360), st.integers(200, 360)), min_size=3, max_size=7, unique=True))
def test_a_polygon_means_the_cells_whose_centres_it_contains(sample, halves):
    """Corners lie on half cells, so many edges run exactly through centres."""
    in_cells = shapely.MultiPoint(np.array(halves) / 2).convex_hull
    rows, cols = np.indices(sample.cells.shape)
    inside = shapely.contains_xy(in_cells, cols + 0.5, rows + 0.5)
    counts = naive.patch(np.where(inside, sample.cells, naive.NODATA))
    if in_cells.area and counts:
        signature = sample.layer.signature(
            shapely.affinity.affine_transform(in_cells, maps.TRANSFORM.to_shapely()), crs=5070
        )
        assert (signature.counts, signature.area) == (counts, inside.sum())


def test_a_polygon_rules_out_only_scenes_that_share_its_cells(sample):
    ring = shapely.Point(200, 200).buffer(70).difference(shapely.Point(200, 200).buffer(62))
    rows, cols = np.indices(sample.cells.shape)
    inside = shapely.contains_xy(ring, cols + 0.5, rows + 0.5)
    matches = sample.layer.search(
        shapely.affinity.affine_transform(ring, maps.TRANSFORM.to_shapely()), 500, crs=5070
    )
    counts = naive.patch(np.where(inside, sample.cells, naive.NODATA))
    assert_same(matches, brute_force(sample, counts, 500, taken=inside, area=inside.sum()))


def test_a_match_is_a_place_and_a_signature_is_not(sample):
    best = sample.layer.search(maps.lonlat(165, 115), signature="cooccurrence")[0]
    counts = sample.signatures("cooccurrence")[best.row_off, best.col_off]
    taken = cells_of(sample, best.row_off, best.col_off)
    assert_same(sample.layer.search(best), brute_force(sample, counts, signature="cooccurrence", taken=taken))
    assert_same(sample.layer.search(best.signature), brute_force(sample, counts, signature="cooccurrence"))


def centre(row, col):
    return shapely.Point(maps.TRANSFORM @ (col + 15, row + 15))


def in_area(row, col):
    return AREA.intersects(centre(row, col))


def in_lonlat(shape):
    return shapely.transform(shape.segmentize(20), TO_LONLAT, interleaved=False)


def metres_away(row, col):
    return pyproj.Geod(ellps="WGS84").inv(*maps.lonlat(col + 15, row + 15), *maps.lonlat(300, 300))[2]


def share(sample, row, col, *codes):
    counts = sample.signatures("composition")[row, col]
    return sum(counts.get(code, 0) for code in codes) / sum(counts.values())


SKEWED = AREA.buffer(7.3)  # no centre on its boundary, so that it survives a change of CRS
CUSTOM = "+proj=laea +lat_0=39 +lon_0=-78 +ellps=GRS80"
FILTERS = {
    "within, with centres on the boundary": lambda s: ({"within": AREA, "crs": 5070}, in_area),
    "outside": lambda s: ({"outside": geopandas.GeoSeries([AREA], crs=5070)}, lambda *at: not in_area(*at)),
    "longitude and latitude": lambda s: (
        {"within": in_lonlat(SKEWED)},
        lambda *at: SKEWED.intersects(centre(*at)),
    ),
    "GeoAlchemy2": lambda s: ({"within": from_shape(AREA, srid=5070)}, in_area),
    "UTM": lambda s: (
        {"outside": geopandas.GeoSeries([SKEWED], crs=5070).segmentize(20).to_crs(32617)},
        lambda *at: not SKEWED.intersects(centre(*at)),
    ),
    "a CRS with no code": lambda s: (
        {"within": geopandas.GeoSeries([SKEWED], crs=5070).segmentize(20).to_crs(CUSTOM)},
        lambda *at: SKEWED.intersects(centre(*at)),
    ),
    "near": lambda s: ({"near": (maps.lonlat(300, 300), 2500)}, lambda *at: metres_away(*at) <= 2500),
    "nothing near": lambda s: ({"near": ((0, 0), 2500)}, lambda *at: False),
    "cover": lambda s: (
        {"cover": {"forest": 0.4, 11: (None, 0.1)}},
        lambda *at: share(s, *at, 41, 42) >= 0.4 and share(s, *at, 11) <= 0.1,
    ),
    "a few of many equal scenes": lambda s: (
        {"where": s.layer.scenes.c.col_off == 30, "cover": {"Open water": 1}},
        lambda row, col: col == 30 and share(s, row, col, 11) == 1,
    ),
    "where": lambda s: ({"where": s.layer.scenes.c.row_off % 70 == 0}, lambda row, col: row % 70 == 0),
    "all together": lambda s: (
        {
            "within": geopandas.GeoSeries([AREA], crs=5070),
            "near": (maps.lonlat(300, 300), 5000),
            "cover": {82: 0.05},
            "where": s.layer.scenes.c.row_off > 200,
        },
        lambda row, col: (
            in_area(row, col)
            and metres_away(row, col) <= 5000
            and share(s, row, col, 82) >= 0.05
            and row > 200
        ),
    ),
}


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize(("row", "col"), [(100, 150), (240, 20)])
@pytest.mark.parametrize("name", FILTERS)
def test_filters(sample, name, row, col, overlap):
    options, keep = FILTERS[name](sample)
    matches = sample.layer.search(Window(col, row, 30, 30), 6, overlap=overlap, **options)
    counts, taken = sample.signatures()[row, col], cells_of(sample, row, col)
    assert_same(matches, brute_force(sample, counts, 6, overlap=overlap, taken=taken, keep=keep))


def test_where_can_join_the_users_own_table(sample, shared_db):
    parks = sa.Table(
        "parks", sa.MetaData(), sa.Column("name", sa.Text), sa.Column("geom", Geometry(srid=4326))
    )
    with shared_db.engine.begin() as connection:
        parks.create(connection)
        connection.execute(
            parks.insert(), [{"name": n, "geom": from_shape(in_lonlat(SKEWED), 4326)} for n in "ab"]
        )
    matches = sample.layer.search(
        Window(150, 100, 30, 30), where=parks.c.geom.ST_Contains(sample.layer.scenes.c.centre)
    )
    assert matches == sample.layer.search(Window(150, 100, 30, 30), within=SKEWED, crs=5070)


def test_the_approximate_search_finds_most_and_reports_true_similarities(sample, monkeypatch):
    monkeypatch.setattr(frontier, "_FEWEST_PROBES", 8)
    scenes, found = sample.signatures(), 0
    for row, col in list(scenes)[::40]:
        quick, exact = (
            sample.layer.search(Window(col, row, 30, 30), overlap=True, exact=e) for e in (False, True)
        )
        found += len({m.scene_id for m in quick} & {m.scene_id for m in exact})
        for match in quick:
            assert match.similarity == pytest.approx(
                naive.mi(scenes[row, col], scenes[match.row_off, match.col_off])
            )
    assert found >= 0.95 * 10 * len(list(scenes)[::40])


def test_a_point_between_two_centres_means_the_earlier_scene(sample):
    assert sample.layer.signature(maps.lonlat(170, 120)).counts == sample.signatures()[100, 150]


@pytest.mark.parametrize(
    ("example", "options", "cause"),
    [
        ((0, 0), {}, "outside layer 'sample'. The layer spans"),
        (maps.lonlat(100, 100)[::-1], {}, "swapped"),
        ((40, -120), {}, "swapped"),
        ((1_503_000, 1_997_000), {}, "give its CRS"),
        (maps.lonlat(385, 10), {}, "nodata"),
        (Window(370, 5, 20, 20), {}, "nodata"),
        (Window(900, 5, 20, 20), {}, "outside"),
        (Window(0.5, 5, 20, 20), {}, "whole cells"),
        (shapely.Point(maps.lonlat(100, 100)).buffer(1e-6), {}, "smaller than a cell"),
        (Window(100, 100, 1, 1), {"signature": "cooccurrence"}, "empty"),
        (shapely.LineString([(0, 0), (1, 1)]), {}, "not a LineString"),
        (Window(0, 0, 30, 30), {"measure": "mutual"}, "choose from mi, cosine"),
        (Window(0, 0, 30, 30), {"signature": "cooc"}, "choose from patch"),
        (Window(0, 0, 30, 30), {"whithin": AREA}, "Unknown option 'whithin'"),
        (Window(0, 0, 30, 30), {"k": 0}, "k must be"),
        (Window(0, 0, 30, 30), {"k": 10**9}, "k must be"),
        (Window(0, 0, 30, 30), {"size": 35}, "blocks"),
        (Window(0, 0, 30, 30), {"cover": {"Forrest": 0.2}}, "Unknown class"),
        (Window(0, 0, 30, 30), {"cover": {41: 30}}, "share from 0 to 1"),
        (Window(0, 0, 30, 30), {"near": (1, 2)}, "near is"),
        (Window(0, 0, 30, 30), {"within": (1, 2)}, "polygon"),
        (Window(0, 0, 30, 30), {"where": "true"}, "SQLAlchemy"),
    ],
)
def test_a_bad_query_names_its_cause(sample, example, options, cause):
    with pytest.raises(landalike.Error, match=cause):
        sample.layer.search(example, **options)


@pytest.mark.parametrize("classes", [6, 130])
def test_an_approximate_search_finds_nearly_all_with_exact_similarities(db, classes):
    cells = maps.generated(600, 600, seed=3, codes=tuple(range(1, classes + 1)))
    layer, found = maps.ingest(db, cells, "many", legend="none"), []
    for row, col in np.random.default_rng(0).integers(12, 55, (30, 2)) * 10:
        exact, quick = (
            {(m.scene_id, m.similarity) for m in layer.search(Window(col, row, 30, 30), exact=exact)}
            for exact in (True, False)
        )
        found.append(len(exact & quick) / len(exact))
    assert np.mean(found) >= 0.95
