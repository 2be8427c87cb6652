"""Any example: shapes, files, tables, and places in other layers."""

import geopandas
import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine
from rasterio.windows import Window

import landalike
from landalike.search import conversion
from tests import maps, naive
from tests.examples.reference import POINT, assert_same, cells_of, on_the_map, scored

RING = shapely.Point(200, 200).buffer(60).difference(shapely.Point(205, 200).buffer(25))
PIECES = shapely.MultiPolygon([RING, shapely.box(20.2, 30.7, 61, 55)])
TO_WORLDCOVER = {11: 80, 21: 50, 41: 10, 42: 20, 82: 40, 90: 90}
TO_NLCD = {new: old for old, new in TO_WORLDCOVER.items()}


def translated(cells, table):
    return np.vectorize(lambda code: table.get(code, code))(cells)


@pytest.fixture(scope="module")
def finer(shared_db, sample):
    """A corner of the sample, with each cell cut in nine."""
    cells = sample.cells[:160, :200].repeat(3, axis=0).repeat(3, axis=1)
    return maps.ingest(
        shared_db, cells, "finer", transform=maps.TRANSFORM @ Affine.scale(1 / 3), block=30, size=90
    )


@pytest.fixture(scope="module")
def worldcover(shared_db, sample):
    cells = translated(sample.cells[:160, :200], TO_WORLDCOVER)
    return maps.ingest(shared_db, cells, "worldcover", legend="worldcover")


@pytest.mark.parametrize("signature", naive.SIGNATURES)
def test_a_multipolygon_with_a_hole_in_a_file_or_a_table(sample, shared_db, tmp_path, signature):
    rows, cols = np.indices(sample.cells.shape)
    inside = shapely.contains_xy(PIECES, cols + 0.5, rows + 0.5)
    counts = naive.SIGNATURES[signature](np.where(inside, sample.cells, naive.NODATA))
    features = geopandas.GeoDataFrame(geometry=list(on_the_map(PIECES).geoms), crs=5070)
    features.to_file(tmp_path / "pieces.gpkg")
    features.to_postgis(f"pieces_{signature}", shared_db.engine)
    expected = naive.ranking(scored(sample, counts, signature, area=inside.sum()), 10, 30, taken=inside)
    for example in (tmp_path / "pieces.gpkg", f"pieces_{signature}"):
        assert_same(sample.layer.search(example, signature=signature), expected)
    within = sample.layer.search(POINT, within=f"pieces_{signature}")
    assert len(within) == 10
    assert within == sample.layer.search(POINT, within=features)


@pytest.mark.parametrize("signature", naive.SIGNATURES)
def test_a_raster_file_means_its_valid_cells_matched_by_code(sample, tmp_path, monkeypatch, signature):
    monkeypatch.setattr(conversion, "_TILE", 100)
    cells = maps.generated(130, 215, seed=9, codes=(95, 82, 11, 71))  # two classes are not in the layer
    matches = sample.layer.search(maps.write(tmp_path / "away.tif", cells), signature=signature)
    counts, area = naive.SIGNATURES[signature](cells), (cells != naive.NODATA).sum()
    assert (matches.example.signature.counts, matches.example.signature.area) == (counts, area)
    assert_same(matches, naive.ranking(scored(sample, counts, signature, area=area), 10, 30))
    assert matches.example.geom.contains(shapely.Point(maps.lonlat(200, 120)))


def test_a_raster_files_fill_and_crs_can_be_given(sample, tmp_path):
    cells = np.pad(sample.cells[100:130, 150:180].clip(0), 8)
    file = maps.write(tmp_path / "bare.tif", cells, crs=None)
    with pytest.raises(landalike.InputError, match="no CRS"):
        sample.layer.search(file)
    matches = sample.layer.search(file, crs=5070, nodata=0, legend="nlcd")
    assert (matches[0].row_off, matches[0].col_off, matches[0].similarity) == (100, 150, 1)
    matches.save(tmp_path / "beside.png")


def test_a_point_in_a_table_of_points(sample, tmp_path):
    (tmp_path / "site.csv").write_text("My site\nLat;Lon\n{1};{0}\n".format(*POINT).replace(".", ","))
    assert sample.layer.search(tmp_path / "site.csv") == sample.layer.search(POINT)


def test_other_cells_are_refused_or_resampled(sample, finer, to_point, tmp_path):
    match = finer.search(POINT, 1, overlap=True)[0]
    file = maps.write(
        tmp_path / "f.tif", sample.cells[100:130, 150:180].repeat(3, 0).repeat(3, 1), finer.grid.transform
    )
    for example, options in [(POINT, {"source": "finer"}), (match, {}), (file, {})]:
        with pytest.raises(landalike.InputError, match=r"cells of 10 m and layer 'sample' of 30 m.*resample"):
            sample.layer.search(example, **options)
        assert_same(sample.layer.search(example, resample=True, **options), naive.ranking(to_point, 10, 30))
    assert sample.layer.signature(match, resample=False).counts == match.signature.counts
    assert finer.signature(POINT, source=sample.layer, resample=True) == match.signature
    with pytest.raises(landalike.InputError, match="no cells to resample"):
        sample.layer.search(match.signature, resample=True)
    with pytest.raises(landalike.InputError, match="10 m and 30 m"):
        landalike.similarity(match.signature, sample.layer.signature(POINT))


def test_other_classes_are_refused_or_recoded(sample, worldcover, to_point, tmp_path):
    for example, options in [(POINT, {"source": worldcover}), (worldcover.signature(POINT), {})]:
        with pytest.raises(landalike.InputError, match=r"worldcover and nlcd.*recode"):
            sample.layer.search(example, **options)
        with pytest.raises(landalike.InputError, match="leaves out class"):
            sample.layer.search(example, recode={80: 11}, **options)
        assert_same(sample.layer.search(example, recode=TO_NLCD, **options), naive.ranking(to_point, 10, 30))
    (tmp_path / "codes.csv").write_text(
        "From;To\n80;open water\n50;nodata\nTree cover;41\n20;41\n40;82\n90;90\n"
    )
    merged = translated(sample.cells[100:130, 150:180], {42: 41, 21: naive.NODATA})
    found = sample.layer.signature(POINT, source="worldcover", recode=tmp_path / "codes.csv")
    assert found.counts == naive.patch(merged)
    assert sample.layer.signature(POINT, source="worldcover", recode="same") == worldcover.signature(POINT)


def test_several_layers_rank_together(sample, shared_db, finer, to_point):
    cells = np.fliplr(sample.cells[60:190, 100:230])
    far = maps.ingest(shared_db, cells, "far", transform=maps.TRANSFORM @ Affine.translation(9_000, 0))
    there = scored(maps.Sample(far, cells), sample.signatures()[100, 150])
    expected = [("far", *each) for each in naive.ranking(there, 12, 30)]
    expected += [
        ("sample", *each)
        for each in naive.ranking(to_point, 12, 30, taken=cells_of(sample, (100, 150, 30, 30)))
    ]
    expected = sorted(expected, key=lambda each: -round(each[2], 12))[:12]
    matches = shared_db.search([far, sample.layer], POINT, 12)
    assert_same(matches, [each[1:] for each in expected])
    assert matches.columns()["layer"] == [each[0] for each in expected]
    assert (matches[0].similarity, matches.columns()["rank"]) == (1, list(range(1, 13)))
    assert {matches[0].scene_id, matches[1].scene_id}.isdisjoint(m.scene_id for m in matches.refine([1], [2]))
    none = shared_db.search([sample.layer], POINT, min_similarity=1)
    assert str(none) == "No other scene reaches a similarity of 1."
    with pytest.raises(landalike.InputError, match="resample"):
        shared_db.search([sample.layer, finer], POINT)
    best = shared_db.search([sample.layer, finer], POINT, resample=True)[0]
    assert (best.layer, best.spec.width, best.similarity) == ("finer", 90, 1)


@pytest.mark.parametrize(
    ("example", "options", "cause"),
    [
        (None, {}, "Give an example"),
        (42, {}, "Cannot read a place"),
        ("missing.tif", {}, "missing.tif"),
        ("no_such_table", {}, "no_such_table"),
        (shapely.MultiPoint([POINT, (0, 0)]), {}, "search_many"),
        (POINT, {"source": "nowhere"}, "no layer 'nowhere'"),
        (POINT, {"soft": "yes"}, "soft takes"),
        (POINT, {"min_similarity": 90}, "from 0 to 1"),
        (POINT, {"min_distance": "far"}, "such as 15km"),
        (POINT, {"resample": "bilinear"}, "Unknown resample"),
        (POINT, {"recode": {41: 42}}, "another"),
        (POINT, {"mindistance": 5}, "choose from .*min_distance"),
        (Window(150, 100, 30, 30), {"disliked": [(0, 0)]}, "outside"),
    ],
)
def test_a_bad_example_names_its_cause(sample, example, options, cause):
    with pytest.raises(landalike.Error, match=cause):
        sample.layer.search(example, **options)


def test_an_example_with_nothing_in_it_is_refused_for_every_answer(sample, tmp_path):
    empty = maps.write(tmp_path / "empty.tif", np.full((40, 40), naive.NODATA))
    for ask in (
        sample.layer.search,
        sample.layer.similarity_map,
        sample.layer.regions,
        sample.layer.signature,
    ):
        for example in (empty, Window(370, 5, 20, 20), maps.lonlat(385, 10)):
            with pytest.raises(landalike.InputError, match="nodata"):
                ask(example, size=40)


def test_a_file_with_no_legend_is_judged_by_the_codes_in_it(sample, tmp_path):
    halves = np.indices((40, 40))[0] // 20
    with pytest.raises(landalike.InputError, match="nlcd has no class 1, 2"):
        sample.layer.search(maps.write(tmp_path / "other.tif", halves + 1))
    with rasterio.open(maps.write(tmp_path / "palette.tif", halves * 10 + 11), "r+") as file:
        file.write_colormap(1, {code: (code, 9, 9, 255) for code in range(256)})
    assert sample.layer.signature(tmp_path / "palette.tif", "composition").counts == {11: 800, 21: 800}
