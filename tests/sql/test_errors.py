"""Bad input gets a message that names the cause, and a hint."""

import psycopg
import pytest
import shapely
from affine import Affine
from shapely import Point, box

from tests import maps
from tests.sql.analyst import assert_same, call, lonlat

POINT = lonlat(Point(207, 143))
BAD_INPUT, NOT_FOUND, NOT_SUPPORTED = "22023", "P0002", "0A000"


def refusal(guest, *arguments, **options):
    with pytest.raises(psycopg.Error) as caught:
        guest.sql.call(*arguments, **options)
    assert caught.value.diag.message_hint, caught.value
    return caught.value.sqlstate, f"{caught.value.diag.message_primary} {caught.value.diag.message_hint}"


@pytest.mark.parametrize(
    ("example", "words"),
    [
        (Point(POINT.y, POINT.x), "swapped"),
        (Point(40, -120), "swapped"),
        (Point(10, 50), "outside layer 'map'. The nearest data is at longitude -78"),
        (lonlat(box(500, 0, 600, 100)), "outside layer"),
        (Point(1_500_000, 2_000_000), "not in longitude and latitude"),
        (lonlat(Point(390, 5)), "nodata"),
        (lonlat(box(350, 5, 380, 40)), "Every cell of the example is nodata"),
        (lonlat(box(100.6, 100.6, 100.9, 100.9)), "smaller than a cell"),
        (shapely.LineString([POINT, (0, 0)]), "not a LineString"),
        (shapely.MultiPoint([POINT, (0, 0)]), "not a MultiPoint"),
        (shapely.Polygon(), "is empty"),
        (shapely.Polygon([POINT, POINT, (0, 0)]), "no area"),
        ("POINT(-78 40)", "SRID 0"),
        ("SRID=123456;POINT(-78 40)", "SRID 123456"),
        ("SRID=4326;POINT(NaN 40)", "not on Earth"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_examples(guest, example, words):
    for function in ("search", "signature", "similarity_map"):
        code, message = refusal(guest, function, "map", example)
        assert (code, words in message) == (BAD_INPUT, True), message


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ({"measure": "cosin"}, BAD_INPUT, "Choose from mi, cosine."),
        ({"measure": None}, BAD_INPUT, "Unknown measure NULL"),
        ({"signature": "pach"}, BAD_INPUT, "composition, cooccurrence, patch"),
        ({"connectivity": 6}, BAD_INPUT, "Choose from 8, 4."),
        ({"size": 50}, NOT_FOUND, "no scenes for patch, size 50, step 10"),
        ({"k": 0}, BAD_INPUT, "k must be from 1"),
        ({"k": None}, BAD_INPUT, "not NULL"),
        ({"within": POINT}, BAD_INPUT, "within must be an area"),
        ({"outside": "POLYGON((0 0, 1 1, 1 0, 0 0))"}, BAD_INPUT, "outside has SRID 0"),
        ({"near": POINT}, BAD_INPUT, "give both"),
        ({"near": (POINT, -1)}, BAD_INPUT, "0 or more"),
        ({"near": (POINT, float("nan"))}, BAD_INPUT, "0 or more"),
        ({"near": (POINT.buffer(1), 5)}, BAD_INPUT, "near must be one point"),
        ({"cover": {"Forrest": 0.5}}, BAD_INPUT, "41 (Deciduous forest)"),
        ({"cover": "[1]"}, BAD_INPUT, "cover maps classes"),
        *(
            ({"cover": {41: bad}}, BAD_INPUT, "from 0 to 1")
            for bad in (30, "0.5", [0.6, 0.3], [0.1], [0, 1, 1], [], True, {})
        ),
        ({"among": [2 * 10**10]}, BAD_INPUT, "WHERE set_id = 1"),
    ],
    ids=str,
)
def test_bad_options(guest, options, code, words):
    found, message = refusal(guest, "search", "map", POINT, **options)
    assert (found, words in message) == (code, True), message


def test_an_unknown_layer_lists_the_choices(guest):
    code, message = refusal(guest, "search", "mapp", POINT)
    assert (code, "'map'" in message) == (NOT_FOUND, True)


def test_examples_that_give_no_signature(guest):
    assert refusal(guest, "search", "map", POINT.buffer(0.01), signature="shape")[0] == NOT_SUPPORTED
    one_cell = lonlat(box(207.2, 143.2, 207.8, 143.8))
    assert "no two cells" in refusal(guest, "search", "map", one_cell, signature="cooccurrence")[1]


def test_unlike_signatures_and_grids_are_not_compared(guest):
    cells, here = guest.cells[:200, :250], call("signature", "map", POINT)
    maps.ingest(guest.db, cells, "coarse", transform=maps.TRANSFORM @ Affine.scale(2))
    maps.ingest(guest.db, cells, "shifted", transform=maps.TRANSFORM @ Affine.translation(1, 0))
    maps.ingest(guest.db, cells, "part")
    maps.ingest(guest.db, cells.clip(-1, 10), "worldcover", legend="worldcover")
    assert "cannot be compared" in refusal(guest, "search", "map", here, signature="cooccurrence")[1]
    for there, words in (
        (call("signature", "map", POINT, connectivity=4), "connectivity 4"),
        (call("signature", "coarse", POINT), "30.0 m and 60.0 m"),
        (call("signature", "worldcover", POINT), "different legends"),
    ):
        assert words in refusal(guest, "similarity", here, there)[1]
    assert "different legends" in refusal(guest, "search", "worldcover", here)[1]
    assert "different legends" in refusal(guest, "compare", "part", "worldcover")[1]
    for other in ("map", "coarse", "shifted"):
        assert "--like 'part'" in refusal(guest, "compare", "part", other)[1]


def test_hostile_names_are_just_names(guest):
    name, label = "x'; DROP TABLE y; --", '%s"); DROP TABLE public.y; -- $1 \\'
    layer = maps.ingest(guest.db, guest.cells[:200, :250], name, legend={41: label})
    rows = guest.search_both(POINT, layer, cover={label: 0.1})
    assert rows[0].cover[label] >= 0.1
    assert_same(guest.sql.call("compare", name, name, 1), [])
    assert guest.sql.call("similarity_map", name, POINT)
    assert label in [row.name for row in guest.sql.call("bins", call("signature", name, POINT.buffer(0.01)))]
    assert refusal(guest, "search", "map", POINT, cover={label: 0.1})[0] == BAD_INPUT
    assert guest.sql.rows("SELECT * FROM public.y") == [(1,)]


def test_a_layer_replaced_under_a_snapshot_is_an_error_and_not_an_empty_answer(guest):
    maps.ingest(guest.db, guest.cells[:200, :250], "replaced")
    with guest.sql.connection.transaction(force_rollback=True):
        guest.sql.connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        guest.sql.rows("SELECT 1")
        maps.ingest(guest.db, guest.cells[:200, :250], "replaced", replace=True)
        assert refusal(guest, "cover", "replaced", POINT.buffer(0.01))[0] == "40001"
    assert guest.sql.call("cover", "replaced", POINT.buffer(0.01))
