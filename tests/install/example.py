"""One small layer, and questions that touch everything stored about it."""

import pytest
import shapely
from click.testing import CliRunner

import landalike
from landalike.cli import main
from tests import maps
from tests.install.servers import EXTENSIONS, run

CELLS = maps.generated(120, 300, seed=3)
POINT = maps.lonlat(150, 40)
WEST = shapely.box(1500015, 1980025, 1506015, 2000025, ccw=False)  # as in gis.counties
EAST = shapely.box(1506015, 1980025, 1520015, 2000025, ccw=False)
RESERVE = shapely.Point(1503100, 1999000).buffer(500)


def ingest(db, name="map", cells=CELLS, **options):
    return maps.ingest(db, cells, name, **options)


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
