import pytest

from tests import maps
from tests.zones import shapes


@pytest.fixture(scope="session")
def zoned(shared_db):
    """A layer with the zones of `shapes.frame()`, once for each basic signature, and named after it."""
    layer = maps.ingest(shared_db, shapes.CELLS, "zoned")
    for signature in ("cooccurrence", "patch", "composition"):
        layer.add_zones(shapes.frame(), signature, signature=signature)
    return layer
