"""Input past a stated limit is refused before it takes memory."""

import sys

import numpy as np
import pytest

from landalike.core import limits
from tests import maps
from tests.faults import scripts

_VRT = """<VRTDataset rasterXSize="{0}" rasterYSize="{0}"><SRS>EPSG:5070</SRS>
<GeoTransform>0, {1}, 0, 2000000, 0, -{1}</GeoTransform><VRTRasterBand dataType="Byte" band="1"/>
</VRTDataset>"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_each_limit_is_refused_under_a_cap_on_memory(sample, shared_db, tmp_path):
    script = """
        import resource, sys
        import numpy as np, psutil, shapely
        import landalike
        from landalike.core.limits import *
        from tests import maps

        db = landalike.connect(sys.argv[1])
        layer, place, cells = db.layer("sample"), maps.lonlat(150, 100), maps.generated(60, 60)
        layer.search(place)
        varied = np.arange(MAX_CLASSES + 1).repeat(400).reshape(320, -1)
        turn = np.linspace(0, 6.28, MAX_VERTICES + 1)
        polygon = shapely.polygons(place + np.stack([np.cos(turn), np.sin(turn)], axis=1) / 100)
        resource.setrlimit(resource.RLIMIT_DATA, (psutil.Process().memory_info().data + 2**29, -1))
        for attempt in (
            lambda: maps.ingest(db, varied, "no", legend=None, nodata="none"),
            lambda: maps.ingest(db, cells, "no", size=10**9),
            lambda: maps.ingest(db, cells, "no", block=10**9),
            lambda: maps.ingest(db, cells, "n" * 10**6),
            lambda: layer.search(place, size=10**9),
            lambda: layer.search(place, k=10**12),
            lambda: layer.search(polygon),
            lambda: layer.search(place, within=polygon),
            lambda: db.ingest(sys.argv[2], "no", nodata="none", legend="nlcd"),
        ):
            try:
                attempt()
            except landalike.InputError as error:
                print(str(error)[:300])
        print(db.unfinished())
    """
    (vast := tmp_path / "vast.vrt").write_text(_VRT.format(2 * 10**9, 0.0001))
    *refusals, unfinished = scripts.run(script, shared_db.url, vast)
    stated = [
        *(limits.MAX_CLASSES, limits.MAX_SCENE_SIDE, limits.MAX_BLOCK, limits.MAX_NAME_LENGTH),
        *(limits.MAX_SCENE_SIDE, limits.MAX_K, limits.MAX_VERTICES, limits.MAX_VERTICES, 10**10),
    ]
    for refusal, limit in zip(refusals, stated, strict=True):
        assert f"{limit:,}" in refusal
    assert unfinished == "[]"


def test_the_largest_k_gives_every_scene(sample):
    found = sample.layer.search(maps.lonlat(150, 100), k=limits.MAX_K, overlap=True)
    assert len(sample.signatures()) - 25 <= len(found) <= len(sample.signatures())


def _in_sql(db, signature):
    query = """SELECT scene_id, similarity
        FROM landalike.search('edge', ST_Point(%s, %s, 4326), signature => %s, k => 5)"""
    with db.engine.connect() as connection:
        return connection.exec_driver_sql(query, (*maps.lonlat(103, 103), signature)).all()


def test_sql_and_python_agree_on_the_most_classes(db):
    """From slot 128, a bin is a negative smallint."""
    cells = np.random.default_rng(0).integers(1, limits.MAX_CLASSES + 1, (50, 50)).repeat(4, 0).repeat(4, 1)
    layer = maps.ingest(db, cells, "edge", legend=None, nodata="none")
    for signature in ("patch", "cooccurrence", "composition"):
        layer.add_scenes(signature)
        found = layer.search(maps.lonlat(103, 103), signature=signature, k=5)
        assert _in_sql(db, signature) == [(m.scene_id, pytest.approx(m.similarity)) for m in found]


def test_counts_do_not_overflow_in_the_largest_scene(db):
    side = limits.MAX_SCENE_SIDE
    place = {"transform": maps.TRANSFORM, "crs": maps.CRS, "legend": "nlcd"}
    scenes = {"block": limits.MAX_BLOCK, "size": side, "step": side}
    layer = db.ingest(np.broadcast_to(np.uint8(11), (side, side)), "edge", **place, **scenes)
    layer.add_scenes("cooccurrence")
    pairs = 2 * (side - 1) * (2 * side - 1)
    for signature, total in (("patch", side**2), ("cooccurrence", pairs)):
        assert layer.signature(maps.lonlat(103, 103), signature=signature).values.sum() == total
        query = (
            "SELECT sum(count) FROM landalike.bins(landalike.signature('edge', ST_Point(%s, %s, 4326), %s))"
        )
        with db.engine.connect() as connection:
            assert connection.exec_driver_sql(query, (*maps.lonlat(103, 103), signature)).scalar() == total
