import numpy as np
import pytest
import rasterio
from affine import Affine
from rasterio.windows import Window

from landalike.search import rough
from tests import maps
from tests.examples.reference import AREA, POINT, scored


def naive_map(shape, similarities, size, step):
    width, height = np.broadcast_to(size, 2)
    rows, cols = ((np.arange(-(-side // step)) + 0.5) * step for side in shape)
    best = np.full((len(rows), len(cols)), np.nan)
    for (row, col), similarity in similarities.items():
        inside = np.ix_((row <= rows) & (rows < row + height), (col <= cols) & (cols < col + width))
        best[inside] = np.fmax(best[inside], similarity)
    return best


@pytest.mark.parametrize(
    ("size", "step"), [(30, 10), ((60, 40), 20), ((40, 70), 30), ((30, 50), 20), (10, 20)]
)
def test_a_cell_holds_the_best_scene_over_its_centre(sample, size, step):
    options = {"signature": "composition", "size": size, "step": step}
    found = sample.layer.similarity_map(Window(150, 100, 30, 30), **options)
    similarities = scored(sample, sample.signatures("composition")[100, 150], **options)
    np.testing.assert_allclose(
        found.values, naive_map(sample.cells.shape, similarities, size, step), atol=1e-7
    )
    assert found.transform == maps.TRANSFORM @ Affine.scale(step)


@pytest.mark.parametrize("window", [Window(150, 100, 30, 30), Window(20, 240, 30, 30), Window(99, 77, 9, 9)])
def test_single_precision_stays_within_its_bound(sample, monkeypatch, window):
    exact = sample.layer.similarity_map(window).values
    monkeypatch.setattr(rough, "_FEWEST_SCENES", 0)
    quick = sample.layer.similarity_map(window).values
    np.testing.assert_allclose(quick, exact, rtol=0, atol=2e-6)
    assert 0 <= np.nanmin(quick) <= np.nanmax(quick) <= 1


def test_filters_and_stretch(sample, to_point):
    kept = {(row, col): s for (row, col), s in to_point.items() if row >= 200}
    expected = naive_map(sample.cells.shape, kept, 30, 10)
    lowest, highest = np.nanmin(expected), np.nanmax(expected)
    found = sample.layer.similarity_map(POINT, where=sample.layer.scenes.c.row_off >= 200, stretch=True)
    np.testing.assert_allclose(found.values, (expected - lowest) / (highest - lowest), atol=1e-6)
    assert np.isnan(sample.layer.similarity_map(POINT, within=(0, 0, 1, 1), stretch=True).values).all()


def test_it_saves_as_a_cloud_optimised_geotiff_and_a_picture(sample, tmp_path):
    found = sample.layer.similarity_map(AREA, crs=5070)
    found.save(tmp_path / "map.tif")
    found.save(tmp_path / "map.png")
    with rasterio.open(tmp_path / "map.tif") as file:
        assert (file.crs.to_epsg(), file.transform) == (5070, found.transform)
        assert file.tags(ns="IMAGE_STRUCTURE")["LAYOUT"] == "COG"
        np.testing.assert_array_equal(file.read(1), found.values)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["map.png", "map.qml", "map.tif"]
