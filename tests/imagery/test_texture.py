import dataclasses

import numpy as np
import pytest
from affine import Affine
from scipy.signal import fftconvolve
from sklearn.decomposition import PCA

from landalike.core.errors import InputError
from landalike.core.grid import Grid
from landalike.imagery import TextureFilters, fit_texture, open_image
from tests.imagery.scenes import TRANSFORM, write


def waves(height, width, frequency, angle, seed=0):
    rows, cols = np.indices((height, width))
    wave = np.sin(2 * np.pi * frequency * (cols * np.cos(angle) + rows * np.sin(angle)))
    noise = np.random.default_rng(seed).normal(0, 2, (2, height, width))
    return (100 + np.array([20, 10])[:, None, None] * wave + noise).astype(np.float32)


@pytest.mark.parametrize(("size", "step"), [((90, 60), 30), ((50, 50), 100)])
def test_scenes_equal_plain_convolution_across_tiles(tmp_path, size, step):
    bands = np.random.default_rng(0).normal(100, 10, (3, 410, 395)).astype(np.float32)
    bands[1] += bands[0]
    with open_image(write(tmp_path / "image.tif", bands)) as image:
        filters = fit_texture(image, scales=3, orientations=3)
        found = filters.describe_scenes(image, size, step)
    plane = np.tensordot(filters.component, bands - filters.mean[:, None, None], 1)
    table = bands.reshape(3, -1).T
    assert abs(np.corrcoef(plane.ravel(), PCA(1).fit_transform(table / table.std(0))[:, 0])[0, 1]) > 0.999
    padded = np.pad(plane, 40, "edge")
    magnitudes = np.abs([fftconvolve(padded, kernel, "same")[40:-40, 40:-40] for kernel in filters.kernels()])
    expected = {}
    for row in range(0, 410, step):
        for col in range(0, 395, step):
            scene = magnitudes[:, row : row + size[1], col : col + size[0]].reshape(9, -1)
            if scene.shape[1] >= size[0] * size[1] / 2:
                expected[row, col] = np.r_[scene.mean(1), scene.std(1)]
    assert list(zip(found.row_off, found.col_off, strict=True)) == list(expected)
    np.testing.assert_allclose(found.values, list(expected.values()), rtol=1e-3)


def test_nodata_and_brightness_draw_no_texture(tmp_path):
    with open_image(write(tmp_path / "image.tif", waves(100, 100, 0.1, 0))) as image:
        filters = fit_texture(image)
    flat = np.full((2, 100, 150), 250, np.float32)
    flat[:, :, :70] = -9999
    with open_image(write(tmp_path / "flat.tif", flat, nodata=-9999)) as image:
        found = filters.describe_scenes(image, 50, 50)
    assert found.col_off.tolist() == [50, 100, 50, 100]
    assert np.abs(found.values).max() < 1e-4


def test_an_outside_chip_finds_its_texture_at_any_cell_size(tmp_path):
    kinds = [(0.2, 0), (0.2, np.pi / 2), (0.05, 0), (0.1, np.pi / 3)]
    mosaic = np.concatenate([waves(100, 100, *kind) for kind in kinds], axis=2)
    with open_image(write(tmp_path / "image.tif", mosaic)) as image:
        filters = fit_texture(image)
        scenes = filters.describe_scenes(image, 100, 100).values
        shifted = Grid(300, 100, TRANSFORM @ Affine.translation(200, 0), image.grid.crs)
        on_layer = filters.describe_scenes(image.on_grid(shifted), 100, 100)
    assert scenes.shape == (4, 48)
    assert scenes[:, :24].argmax(1).tolist() == [6, 9, 18, 14]
    assert on_layer.values[:, :24].argmax(1).tolist() == [18, 14]
    np.savez(tmp_path / "filters.npz", **dataclasses.asdict(filters))
    loaded = TextureFilters(**np.load(tmp_path / "filters.npz", allow_pickle=False))
    for index, (frequency, angle) in enumerate(kinds):
        for zoom in 1, 3:
            bands = waves(80 * zoom, 70 * zoom, frequency / zoom, angle, seed=1)
            with open_image(write(tmp_path / "chip.tif", bands, TRANSFORM @ Affine.scale(1 / zoom))) as chip:
                assert np.linalg.norm(scenes - loaded.describe(chip), axis=1).argmin() == index
    with (
        open_image(write(tmp_path / "chip.tif", mosaic[0])) as chip,
        pytest.raises(InputError, match="2 bands"),
    ):
        filters.describe(chip)
