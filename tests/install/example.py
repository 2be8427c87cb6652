"""One small layer, and questions that touch everything stored about it."""

import pytest
import shapely
from click.testing import CliRunner
from geoalchemy2 import Geometry
from sqlalchemy import ARRAY, Uuid, func, insert, literal_column, select

import landalike
from landalike.cli import main
from landalike.db import drafts
from landalike.db.tables import metadata
from tests import maps
from tests.install.servers import EXTENSIONS, run

CELLS = maps.generated(120, 300, seed=3)
POINT = maps.lonlat(150, 40)
WEST = shapely.box(1500015, 1980025, 1506015, 2000025, ccw=False)  # as in gis.counties
EAST = shapely.box(1506015, 1980025, 1520015, 2000025, ccw=False)
RESERVE = shapely.Point(1503100, 1999000).buffer(500)


def ingest(db, name="map", cells=CELLS, **options):
    return maps.ingest(db, cells, name, **options)


def fill_every_table(db):
    """The layer, and an interrupted ingest that has a made-up row in each table that is still empty."""
    layer = ingest(db)
    draft, _ = drafts.begin_layer(db._store, "interrupted", layer.grid, 10, "nowhere", None)
    drafts.begin_scene_set(db._store, draft, next(iter(layer.scene_sets)))
    with db._store.transaction(write=True) as connection:
        for table in metadata.sorted_tables:
            if not connection.scalar(select(func.count()).select_from(table)):
                needed = [
                    c
                    for c in table.columns
                    if c.server_default is None and c is not table.autoincrement_column
                ]
                connection.execute(insert(table).values({column: _made_up(column) for column in needed}))


def _made_up(column):
    for key in column.foreign_keys:
        return select(func.max(key.column)).scalar_subquery()
    if isinstance(column.type, Uuid):
        return func.gen_random_uuid()
    if isinstance(column.type, Geometry):
        return literal_column(f"'SRID=4326;{column.type.geometry_type} EMPTY'")
    return literal_column("'{1}'" if isinstance(column.type, ARRAY) else "'1'")


def places(matches):
    return [(match.row_off, match.col_off, match.similarity) for match in matches]


def answers(url, name="map"):
    """From Python and from SQL, which must agree."""
    with landalike.connect(url) as db:
        layer = db.layer(name)
        found = [places(layer.search(POINT, 5)), places(layer.search(RESERVE, 5, within=EAST, crs=5070))]
    point, shape = (f"{EXTENSIONS}.ST_GeomFromText(%s, {srid})" for srid in (4326, 5070))
    search = "SELECT row_off, col_off, similarity FROM landalike.search(%s, {}, k => 5{}) ORDER BY rank"
    in_sql = [
        run(url, search.format(point, ""), [name, shapely.Point(POINT).wkt]),
        run(url, search.format(shape, f", within => {shape}"), [name, RESERVE.wkt, EAST.wkt]),
    ]
    assert [len(matches) for matches in found] == [5, 5]
    assert in_sql == [[pytest.approx(match, abs=1e-9) for match in matches] for matches in found]
    return found


def cli(*arguments, fails=False):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert bool(result.exit_code) == fails, result.output
    return result
