"""The views, and what the catalogue says of the functions."""

import pytest
from shapely import Point

from landalike.db import models
from tests import naive
from tests.sql.analyst import call, lonlat

VIEWS = [models.layers, models.legends, models.scene_sets, models.blocks, models.scenes]
POINT = lonlat(Point(207, 143))


@pytest.mark.parametrize("view", VIEWS, ids=str)
def test_a_view_has_an_integer_key_first_and_the_columns_of_its_model(guest, later, view):
    described = guest.sql.connection.execute(f"SELECT * FROM {view} LIMIT 1").description
    assert [column.name for column in described] == view.columns.keys()
    keys = [key for (key,) in guest.sql.rows(f"SELECT {described[0].name} FROM {view}")]
    assert len(set(keys)) == len(keys) > 1
    assert {type(key) for key in keys} == {int}


def test_postgis_lists_the_geometries_with_their_types(guest):
    listed = guest.sql.rows("""SELECT f_table_name, f_geometry_column, type, srid
        FROM "Geo Tools".geometry_columns
        WHERE f_table_schema = 'landalike' AND f_table_name IN ('layers', 'blocks', 'scenes')""")
    polygons = {(name, "geom", "MULTIPOLYGON", 4326) for name in ("layers", "blocks", "scenes")}
    assert set(listed) == polygons | {("scenes", "centre", "POINT", 4326)}


def test_legends_and_blocks_describe_the_cells(guest):
    legend = guest.sql.rows("SELECT * FROM landalike.legends WHERE layer = 'map'")
    assert {row.code: row.cells for row in legend} == naive.composition(guest.cells)
    assert sum(row.share for row in legend) == pytest.approx(1)
    for block in guest.sql.rows("SELECT * FROM landalike.blocks WHERE layer = 'map' AND row_off = 70"):
        cells = guest.cells[70:80, block.col_off : block.col_off + 10]
        counts = naive.composition(cells)
        assert counts[block.code] == max(counts.values())
        assert block.cover == pytest.approx(
            {guest.layer.legend[c].name: n / sum(counts.values()) for c, n in counts.items()}
        )
        assert guest.sql.counts(block.signature) == naive.cooccurrence(cells)


def test_ordering_the_view_by_similarity_is_the_raw_ranking(guest):
    example = guest.sql.value(call("signature", "map", POINT))
    query = """SELECT scene_id, landalike.similarity(signature, %s) FROM landalike.scenes
        WHERE layer = 'map' AND kind = 'patch' AND size = 30 ORDER BY 2 DESC, 1 LIMIT 20"""
    rows, matches = guest.sql.rows(query, example), guest.sql.call("search", "map", POINT, 20, overlap=True)
    assert [row.scene_id for row in rows] == [match.scene_id for match in matches]
    assert [row.similarity for row in rows] == pytest.approx(
        [match.similarity for match in matches], abs=1e-9
    )


def test_every_function_is_described_and_safe_on_any_path(guest):
    functions = guest.sql.rows("""
        SELECT proname, obj_description(oid, 'pg_proc') AS comment, provolatile, prosecdef,
            proconfig::text LIKE '%search_path%' OR prosqlbody IS NOT NULL OR prokind = 'a' AS is_bound
        FROM pg_proc WHERE pronamespace = 'landalike'::regnamespace""")
    assert [f.proname for f in functions if not f.comment or f.provolatile == "v" or f.prosecdef] == []
    assert [f.proname for f in functions if not f.is_bound and not f.proname.startswith("_")] == []


def test_functions_run_in_a_parallel_worker(guest, later):
    polygon = POINT.buffer(0.005)
    calls = [
        call("search", "map", polygon, within=POINT.buffer(0.02)),
        call("similarity_map", "map", POINT, within=polygon),
        call("compare", "map", "later", 2),
        call("cover", "map", polygon),
    ]
    for each in calls:
        query = f"SELECT {each.text}::text AS row"
        expected = guest.sql.rows(query, *each.parameters)
        with guest.sql.connection.transaction():
            guest.sql.rows("""SELECT set_config(name, 'on', true) FROM pg_settings
                WHERE name IN ('force_parallel_mode', 'debug_parallel_query')""")
            assert "Gather" in guest.sql.rows(f"EXPLAIN {query}", *each.parameters)[0][0]
            assert guest.sql.rows(query, *each.parameters) == expected != []
