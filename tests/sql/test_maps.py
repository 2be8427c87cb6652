"""Similarity maps and change, against Python's."""

import numpy as np
import pytest
import shapely
from shapely import Point, box

from tests.sql.analyst import assert_same, call, lonlat, on_ground

POINT = lonlat(Point(207, 143))


def raster(rows, shape, step):
    values = np.full(shape, np.nan)
    for row in rows:
        values[row.row_off // step, row.col_off // step] = row.similarity
    return values


@pytest.mark.parametrize(
    ("example", "options"),
    [(POINT, {}), (POINT.buffer(0.002), {"measure": "cosine"}), (POINT, {"size": (60, 40), "step": 20})],
)
def test_a_similarity_map_equals_pythons(guest, example, options):
    rows = guest.sql.call("similarity_map", "map", example, **options)
    expected = guest.layer.similarity_map(example, **options).values
    np.testing.assert_allclose(raster(rows, expected.shape, options.get("step", 10)), expected, atol=1e-6)
    assert len({row.cell_id for row in rows}) == len(rows)


def test_within_keeps_the_cells_whose_centres_it_holds(guest):
    whole = guest.sql.call("similarity_map", "map", call("signature", "map", POINT))
    area = Point(150, 150).buffer(43)
    expected = [row for row in whole if area.contains(Point(row.col_off + 5, row.row_off + 5))]
    assert guest.sql.call("similarity_map", "map", POINT, within=lonlat(area)) == expected
    assert (
        guest.sql.call("similarity_map", "map", f"SRID=4326;{POINT}", within=on_ground(area), crs=5070)
        == expected
    )
    for row in expected:
        square = lonlat(box(row.col_off, row.row_off, row.col_off + 10, row.row_off + 10))
        assert shapely.from_wkb(row.geom).hausdorff_distance(square) < 1e-8


@pytest.mark.parametrize("options", [{}, {"signature": "cooccurrence", "measure": "cosine"}])
def test_compare_equals_pythons(guest, later, options):
    change = guest.layer.compare(later, **options)
    rows = guest.sql.call("compare", "map", "later", **options)
    np.testing.assert_allclose(raster(rows, change.values.shape, 10), change.values, atol=1e-6)
    assert [row.similarity for row in rows] == sorted(row.similarity for row in rows)
    for overlap in (False, True):
        rows, places = (
            guest.sql.call("compare", "map", "later", 500, overlap=overlap, **options),
            change.most_changed(500, overlap=overlap),
        )
        assert_same(rows, places)
    assert rows[0].gains == pytest.approx(
        {later.legend[code].name: gain for code, gain in places[0].gains.items()}
    )


def test_compare_takes_filters(guest, later):
    options = {"within": lonlat(box(0, 0, 400, 203)), "cover": {"Forest": 0.3}}
    rows = guest.sql.call("compare", "map", "later", 5, **options)
    assert len(rows) == 5
    assert_same(rows, guest.layer.compare(later, **options).most_changed(5))
