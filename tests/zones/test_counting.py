"""Zones hold exactly the cells whose centres they contain, and keep the user's ids."""

import geopandas
import numpy as np
import pytest
import shapely
from affine import Affine

import landalike
from landalike.search.zones import counting
from tests import maps, naive
from tests.shared import shared_file
from tests.stored import query
from tests.zones import shapes


def all_counts(zones):
    return {zone_id: zones[zone_id].signature.counts for zone_id in zones.signatures().index}


@pytest.mark.parametrize("signature", naive.SIGNATURES)
def test_counts_equal_a_fresh_count(zoned, signature):
    zones, expected = zoned.zones(signature), shapes.counted(signature)
    assert [zone.zone_id for zone in zones] == list(shapes.outlines())
    assert all_counts(zones) == {zone_id: counts for zone_id, (counts, _) in expected.items()}
    assert [zones[zone_id].signature.area for zone_id in expected] == [area for _, area in expected.values()]


@pytest.mark.parametrize("signature", ["patch", "cooccurrence"])
def test_zones_across_many_tiles_read_each_block_once(db, monkeypatch, signature):
    layer, read, read_planes = maps.ingest(db, shapes.CELLS, "map"), [], counting.read_planes

    def recording(*arguments):
        for places, planes in read_planes(*arguments):
            read.extend(map(tuple, places.tolist()))
            yield places, planes

    monkeypatch.setattr(counting, "_TILE_CELLS", 70)
    monkeypatch.setattr(counting, "read_planes", recording)
    zones = layer.add_zones(shapes.frame(), "zones", signature=signature, connectivity=4)
    assert all_counts(zones) == {key: counts for key, (counts, _) in shapes.counted(signature, 4).items()}
    assert len(read) == len(set(read))


def test_zones_without_data_are_kept_and_say_so(zoned):
    zones = zoned.zones("cooccurrence")
    assert (zones["off"].cells, zones["off"].cover, zones["edge"].valid_share <= 0.8) == (0, {}, True)
    with pytest.raises(landalike.InputError, match="'speck' has no signature"):
        zones.search("speck")


def test_files_and_tables_in_any_crs_give_the_same(db, tmp_path):
    layer, frame = maps.ingest(db, shapes.CELLS, "map"), shapes.frame()[:30]
    frame = frame.set_geometry(frame.segmentize(100).to_crs(4326)).assign(code=np.arange(30) * 7.0)
    frame.to_file(tmp_path / "parts.gpkg")
    frame.to_postgis("own", db.engine)
    expected = {
        7 * int(key): counts for key, (counts, _) in shapes.counted("cooccurrence").items() if key.isdigit()
    }
    for source in (tmp_path / "parts.gpkg", "public.own"):
        assert all_counts(layer.add_zones(source, id="CODE")) == expected
    assert layer.zone_sets == {"parts": 30, "own": 30}
    assert layer.zones("own")[7].label == "Zone 001"
    by_id, by_label = (
        query(
            db.url,
            f"SELECT zone_id FROM landalike.search_zones('map', 'own', '{name}'::text)",
        )
        for name in ("7", "Zone 001")
    )
    assert by_label == by_id


def test_dissolve_joins_features_across_their_borders(db):
    layer, boxes = (
        maps.ingest(db, shapes.CELLS, "map"),
        [shapely.box(x, 60, x + 25, 130) for x in (20, 45, 100)],
    )
    frame = geopandas.GeoDataFrame(
        {"kind": ["a", "a", "b"]}, geometry=list(map(shapes.on_map, boxes)), crs=maps.CRS
    )
    with pytest.raises(landalike.InputError, match=r"same kind \(a\).*dissolve"):
        layer.add_zones(frame, "kinds", id="kind")
    zones = layer.add_zones(frame, "kinds", id="kind", dissolve=True)
    assert zones["a"].signature.counts == naive.cooccurrence(shapes.CELLS[60:130, 20:70])
    assert [zone.zone_id for zone in layer.add_zones(frame, "rows")] == [1, 2, 3]


def test_a_zone_across_the_antimeridian(db):
    crs = "+proj=laea +lon_0=180 +lat_0=-17 +datum=WGS84"
    layer = maps.ingest(db, shapes.CELLS, "fiji", crs=crs, transform=Affine(30, 0, -4200, 0, -30, 4500))
    frame = geopandas.GeoDataFrame(
        geometry=[shapely.box(-900, 0, 900, 900), shapely.box(0, -900, 900, 0)], crs=crs
    )
    zones = layer.add_zones(frame, "zones")
    assert zones[1].signature.counts == naive.cooccurrence(shapes.CELLS[120:150, 110:170])
    assert zones[1].geom.area < 0.001
    assert [zones.search((lon, -16.995), overlap=True)[0].zone_id for lon in (179.995, -179.995)] == [1, 1]


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda frame: frame, {"id": "fips"}, "no column 'fips'; they have area, code, name"),
        (lambda frame: frame.assign(code=None), {"id": "code"}, "code is empty in row 1"),
        (lambda frame: frame.set_geometry(frame.centroid), {}, "Zones are polygons"),
        (lambda frame: frame.set_geometry(frame.translate(1e5)), {}, "No zone holds a cell"),
        (lambda frame: frame[:0], {}, "There are 0 features"),
        (lambda frame: frame, {"signature": "cove"}, "Unknown signature"),
        (lambda frame: frame, {"name": None}, "Zones need a name"),
        (lambda frame: frame, {"name": "patch"}, "--replace"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(zoned, change, options, message):
    with pytest.raises(landalike.InputError, match=message):
        zoned.add_zones(change(shapes.frame()), **{"name": "bad"} | options)
    assert list(zoned.zone_sets) == ["cooccurrence", "patch", "composition"]


def test_new_guinea_by_ecoregion(db):
    import rasterio.features

    path = shared_file("data/landcover/esa_cci_new_guinea_2015.tif")
    regions = geopandas.read_file(shared_file("data/vector/ecoregions_new_guinea.gpkg"))
    zones = db.ingest(path, "guinea", size=1000, step=1000).add_zones(regions, "regions", id="id")
    with rasterio.open(path) as file:
        regions, cells = regions.to_crs(file.crs), file.read(1)
        ids = rasterio.features.rasterize(
            zip(regions.geometry, regions.id, strict=True), file.shape, transform=file.transform
        )
    for zone_id in (6, 11, 18):
        assert zones[zone_id].cells == np.count_nonzero(cells[ids == zone_id] != 255)
    assert "rain forests" in zones.search("Huon Peninsula montane rain forests")[0].label
