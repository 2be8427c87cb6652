import pytest

import landalike
from landalike.db.embedded import MAJOR
from tests import maps
from tests.install.servers import MAJORS, Host, guest_database
from tests.sql.analyst import Analyst, Guest


@pytest.fixture(scope="package", params=MAJORS, ids="postgresql-{}".format)
def guest(request, cluster):
    """Tests give the layers that they add names of their own."""
    database = Host(cluster).database() if request.param == MAJOR else guest_database(request.param)
    with database as url, landalike.connect(url) as db:
        cells = maps.generated(430, 395, seed=1)
        layer = maps.ingest(db, cells, "map")
        for signature in ("cooccurrence", "composition", "shape"):
            layer.add_scenes(signature)
        layer.add_scenes("patch", size=(60, 40), step=20, connectivity=4)
        analyst = Analyst(url)
        with analyst.connection:
            yield Guest(db, analyst, layer, cells)


@pytest.fixture(scope="package")
def later(guest):
    """The map at a second date, when its east has a town, of a class that the first lacks."""
    cells = guest.cells.copy()
    town = cells[100:300, 220:330]
    town[town == 41] = 23
    layer = maps.ingest(guest.db, cells, "later")
    layer.add_scenes("cooccurrence")
    return layer
