import pytest

import landalike
from tests import maps
from tests.multilayer import twins


@pytest.fixture(scope="session")
def paired_db(cluster):
    """Layer `cover`, with a scene set for each signature over two layers. Change none."""
    with cluster.database() as url, landalike.connect(url) as db:
        layer = maps.ingest(db, twins.COVER, "cover")
        maps.ingest(db, twins.LATER, "later")
        maps.ingest(db, twins.LANDFORMS, "landforms", legend={1: "Flat", 7: "Slope", 11: "Ridge", 300: "Pit"})
        twins.ingest_weights(db, twins.WEIGHTS, "weights", layer)
        for signature in twins.SIGNATURES:
            layer.add_scenes(signature)
        yield db


@pytest.fixture
def cover(paired_db):
    return paired_db.layer("cover")
