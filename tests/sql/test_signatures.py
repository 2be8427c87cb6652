"""Signatures counted in SQL, against cells counted afresh."""

from collections import Counter

import numpy as np
import pytest
import shapely
from shapely import Point, box

import landalike
from landalike.core.signatures import KINDS
from tests import maps, naive
from tests.sql.analyst import Sql, call, lonlat, on_ground


def polygons():
    """In cell coordinates. Vertices on half cells put many centres on edges."""
    rng = np.random.default_rng(0)
    for _ in range(8):
        corners = rng.integers(0, 120, (7, 2)) / 2 + rng.integers(-10, 300, 2) + (0, 70)
        yield shapely.make_valid(shapely.Polygon(corners), method="structure", keep_collapsed=False)
    yield box(100, 100, 130, 130)
    yield box(100.5, 100.5, 140.5, 120.5).difference(box(110.5, 105.5, 120, 110))
    yield shapely.union(box(20, 20, 45, 31), box(20, 33, 45, 50))
    yield box(350, 400, 450, 470)
    yield box(200.2, 200.2, 201.8, 200.8)


def inside(cells, polygon):
    rows, cols = np.indices(cells.shape) + 0.5
    return np.where(shapely.contains_xy(polygon, cols, rows), cells, naive.NODATA)


@pytest.mark.parametrize("signature", naive.SIGNATURES)
@pytest.mark.parametrize("connectivity", [8, 4])
def test_a_polygon_means_the_cells_whose_centres_it_contains(guest, signature, connectivity):
    for polygon in polygons():
        polygon, options = shapely.set_precision(polygon, 0.1), {"connectivity": connectivity, "crs": 5070}
        ours = call("signature", "map", on_ground(polygon), signature, **options)
        python = guest.layer.signature(on_ground(polygon), signature, **options)
        assert guest.sql.counts(ours) == python.counts
        assert guest.sql.value(Sql(f"({ours.text}).area", ours.parameters)) == python.area
        assert python.counts == naive.SIGNATURES[signature](inside(guest.cells, polygon), connectivity)


def test_many_classes_and_large_blocks(guest):
    cells = np.random.default_rng(0).integers(1, 201, (75, 100)).repeat(4, axis=0).repeat(3, axis=1)
    layer = maps.ingest(guest.db, cells, "many", block=150, size=150, legend=None, signature="cooccurrence")
    polygon = Point(150, 150).buffer(70)
    for signature, count in naive.SIGNATURES.items():
        assert guest.sql.counts(call("signature", "many", on_ground(polygon), signature, crs=5070)) == count(
            inside(cells, polygon)
        )
    assert guest.search_both(lonlat(Point(70, 70)), layer)


def test_invalid_curved_and_three_dimensional_shapes_are_read(guest):
    bow_tie = lonlat(shapely.Polygon([(100, 100), (140, 140), (140, 100), (100, 140)]))
    for shape in (
        bow_tie,
        shapely.force_3d(lonlat(Point(99, 99)), 5),
        shapely.MultiPoint([lonlat(Point(99, 99))]),
    ):
        assert guest.sql.counts(call("signature", "map", shape)) == guest.layer.signature(shape).counts
    circle = "SRID=5070;CURVEPOLYGON(CIRCULARSTRING(1503000 1996000, 1504200 1996000, 1503000 1996000))"
    assert guest.sql.call("signature", "map", circle)[0].area == pytest.approx(np.pi * 20**2, rel=0.02)


def test_cover_is_the_share_of_the_cells_with_data(guest):
    polygon = Point(300, 90).buffer(70)
    counts = naive.composition(inside(guest.cells, polygon))
    rows = guest.sql.call("cover", "map", on_ground(polygon), crs=5070)
    assert [(row.code, row.cells) for row in rows] == Counter(counts).most_common()
    assert [row.share for row in rows] == pytest.approx([row.cells / sum(counts.values()) for row in rows])
    assert [row.name for row in rows] == [guest.layer.legend[row.code].name for row in rows]
    assert guest.sql.call("cover", "map", box(10, 10, 11, 11)) == []


@pytest.mark.parametrize("signature", ["patch", "cooccurrence"])
@pytest.mark.parametrize("measure", ["mi", "cosine"])
def test_similarity_equals_pythons(guest, later, signature, measure):
    places = [
        (guest.layer, Point(207, 143)),
        (guest.layer, Point(35, 255)),
        (guest.layer, box(50, 50, 56, 57)),
    ]
    places += [(later, Point(270, 200)), (later, Point(270, 200).buffer(35))]
    ours = [
        guest.sql.value(call("signature", layer.name, lonlat(place), signature)) for layer, place in places
    ]
    python = [layer.signature(lonlat(place), signature) for layer, place in places]
    for i, j in np.ndindex(len(places), len(places)):
        found = guest.sql.value(call("similarity", ours[i], ours[j], measure))
        assert found == pytest.approx(landalike.similarity(python[i], python[j], measure), abs=1e-9)
        assert found == 1 if i == j else 0 <= found < 1


def test_nearly_equal_signatures_stay_in_range(guest):
    one, other = (f'(,composition,8,1,,,"{{1,2}}","{{256,512}}","{{{10**15},{10**15 + n}}}")' for n in (0, 1))
    assert [guest.sql.value(call("similarity", one, other, name)) for name in ("mi", "cosine")] == [1, 1]


def test_pool_adds_counts_by_class_code(guest, later):
    scenes = """FROM landalike.scenes
        WHERE layer IN ('later', 'map') AND kind = 'cooccurrence' AND row_off = 200 AND col_off > 280"""
    expected = sum(
        (Counter(guest.sql.counts(row.signature)) for row in guest.sql.rows(f"SELECT signature {scenes}")),
        Counter(),
    )
    for order in ("ASC", "DESC"):
        assert (
            guest.sql.counts(Sql(f"(SELECT landalike.pool(signature ORDER BY layer {order}) {scenes})", []))
            == expected
        )


def test_bins_name_their_classes(guest):
    [row] = guest.sql.call("bins", call("signature", "map", lonlat(Point(35, 255))))
    assert row == (11, "Open water", 9, None, None, None, 900, 1)
    place = lonlat(Point(207, 143))
    assert (
        guest.sql.counts(call("signature", "map", place, "shape"))
        == guest.layer.signature(place, "shape").counts
    )


def test_sql_knows_how_every_kind_pools(guest):
    for name, kind in KINDS.items():
        assert guest.sql.value(call("_counts_pairs", name)) == (kind.second == "class")
        [row] = guest.sql.rows(
            """SELECT array_agg(landalike._pooled(n, landalike._per_size(%s), first) ORDER BY n) AS bins
            FROM generate_series(0, 255) n, landalike._first_pooled(%s, 256, 999) AS first""",
            name,
            name,
        )
        assert row.bins == list(kind.pooling(5) if kind.pooling else range(256))
