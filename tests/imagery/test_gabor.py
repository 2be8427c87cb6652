import numpy as np
import pytest
from scipy.signal import fftconvolve
from sklearn.decomposition import PCA

from landalike.core.scenes import Lattice, SceneSpec
from landalike.ingest.imagery.component import component, fit_component
from landalike.ingest.imagery.gabor import Bank, kernels
from landalike.ingest.imagery.image import open_image
from tests.imagery.scenes import waves, write


def described(path, bank, spec, fitted=None):
    """{(row_off, col_off): texture}, and the component."""
    with open_image(path) as image:
        plane = component(image, *(fitted or fit_component(image.sample(50_000, 0))))
        lattice = Lattice(image.grid, spec)
        positions, textures = bank.describe_scenes(plane, image.extent, lattice)
        return dict(zip(map(lattice.offsets, positions), textures, strict=True)), plane(image.extent)


@pytest.mark.parametrize(("width", "height", "step"), [(90, 60, 30), (50, 50, 100)])
def test_scenes_equal_plain_convolution_across_tiles(tmp_path, width, height, step):
    bands = np.random.default_rng(0).normal(100, 10, (3, 410, 395)).astype(np.float32)
    bands[1] += bands[0]
    bank, spec = Bank.of(3, 3), SceneSpec(width=width, height=height, step=step)
    found, plane = described(write(tmp_path / "image.tif", bands), bank, spec)
    table = bands.reshape(3, -1).T
    assert abs(np.corrcoef(plane.ravel(), PCA(1).fit_transform(table / table.std(0))[:, 0])[0, 1]) > 0.999
    padded = np.pad(plane.astype(float), 40, "edge")
    magnitudes = np.abs([fftconvolve(padded, kernel, "same")[40:-40, 40:-40] for kernel in kernels(bank)])
    expected = {}
    for row in range(0, 410, step):
        for col in range(0, 395, step):
            scene = magnitudes[:, row : row + height, col : col + width].reshape(9, -1)
            if scene.shape[1] >= width * height / 2:
                expected[row, col] = np.r_[scene.mean(1), scene.std(1)]
    assert list(found) == list(expected)
    np.testing.assert_allclose(list(found.values()), list(expected.values()), rtol=1e-3)


def test_nodata_and_brightness_draw_no_texture(tmp_path):
    flat = np.full((2, 100, 150), 250, np.float32)
    flat[:, :, :70] = -9999
    path, spec = write(tmp_path / "flat.tif", flat, nodata=-9999), SceneSpec(width=50, height=50, step=50)
    found, _ = described(path, Bank.of(4, 6), spec, (np.full(2, 100), np.full(2, 0.05)))
    assert list(found) == [(0, 50), (0, 100), (50, 50), (50, 100)]
    assert np.abs(list(found.values())).max() < 1e-4


def test_ripples_ring_the_filter_of_their_scale_and_direction(tmp_path):
    kinds = [(0.2, 0), (0.2, np.pi / 2), (0.05, 0), (0.1, np.pi / 3)]
    path = write(tmp_path / "image.tif", np.concatenate([waves(100, 100, *kind) for kind in kinds], axis=2))
    found, _ = described(path, Bank.of(4, 6), SceneSpec(width=100, height=100, step=100))
    assert [(len(each), each[:24].argmax()) for each in found.values()] == [(48, i) for i in (6, 9, 18, 14)]
