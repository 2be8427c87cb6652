"""Zones are never lost or stale without a word."""

import numpy as np
import psycopg
import pytest
from affine import Affine

import landalike
from landalike.api.zones import writing as zone_writing
from tests import maps, naive
from tests.stored import query
from tests.zones import shapes

LATER = np.where(shapes.CELLS == 41, 52, shapes.CELLS)
RING = shapes.outlines()["ring"]


@pytest.fixture
def zones(db):
    zones = maps.ingest(db, shapes.CELLS, "map").add_zones(shapes.frame(), "parts")
    assert zones.search("ring")
    return zones


def test_a_replaced_layer_keeps_its_zones_and_counts_them_again(db, zones):
    maps.ingest(
        db, LATER[20:], "map", replace=True, block=15, transform=maps.TRANSFORM @ Affine.translation(0, 20)
    )
    assert zones["ring"].signature.counts == naive.cooccurrence(shapes.inside(RING, LATER)[0])


def test_after_an_interrupted_count_they_refuse_to_answer(db, zones, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(zone_writing, "count_zones", interrupt)
        maps.ingest(db, LATER, "map", replace=True)
    with pytest.raises(landalike.NotFoundError, match="zones recount"):
        zones.search("ring")
    with pytest.raises(psycopg.Error, match="have no counts"):
        query(db.url, "SELECT * FROM landalike.search_zones('map', 'parts', 'ring')")
    assert query(db.url, "SELECT count(*), count(cells) FROM landalike.zones") == [(35, 0)]
    zones.recount()
    assert 52 in zones["ring"].cover


def test_a_map_of_somewhere_else_keeps_the_polygons(db, zones, capsys):
    maps.ingest(db, LATER, "map", replace=True, transform=maps.TRANSFORM @ Affine.translation(9000, 0))
    assert "are kept, but have no counts" in capsys.readouterr().err
    maps.ingest(db, LATER, "map", replace=True)
    assert 52 in zones["ring"].cover


def test_replaced_zones_and_a_dropped_layer(db, zones, capsys):
    db.layer("map").add_zones(shapes.frame()[:5], "parts", replace=True)
    assert len(zones) == 5
    db.drop("map")
    assert "Its zones 'parts' go with it" in capsys.readouterr().err
    assert query(db.url, "SELECT FROM landalike.zone UNION ALL SELECT FROM landalike.zone_count") == []
