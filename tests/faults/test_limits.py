"""Input past a stated limit is refused before it takes memory."""

import sys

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
