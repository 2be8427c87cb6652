"""Small made-up images and sites."""

from contextlib import closing

import geopandas
import numpy as np
import rasterio
import shapely
from affine import Affine
from click.testing import CliRunner

from landalike.cli import main
from landalike.ingest.sources import open_source

CRS = "EPSG:32617"
TRANSFORM = Affine(30, 0, 500_000, 0, -30, 4_000_000)
NAMES = ["forest", "urban", "water"]
MEANS = np.array([[40, 120, 60], [130, 110, 140], [30, 20, 10]])


def write(path, values, transform=TRANSFORM, crs=CRS, **profile):
    bands = values.reshape(-1, *values.shape[-2:])
    count, height, width = bands.shape
    with rasterio.open(
        path, "w", "GTiff", width, height, count, crs, transform, bands.dtype, **profile
    ) as file:
        file.write(bands)
    return path


def read(path):
    with rasterio.open(path) as file:
        return file.read(1)


def stripes(height=60, width=90):
    """Three upright stripes, with the codes 1 to 3, and noisy bands that show them."""
    truth = np.tile(np.arange(width) * 3 // width, (height, 1))
    bands = MEANS[truth].transpose(2, 0, 1) + np.random.default_rng(0).normal(0, 2, (3, height, width))
    return bands.round().clip(1).astype(np.uint8), (truth + 1).astype(np.uint8)


def cells(row, col, height, width):
    return shapely.box(*TRANSFORM @ (col, row + height), *TRANSFORM @ (col + width, row))


def frame(classes, shapes):
    return geopandas.GeoDataFrame({"class": classes}, geometry=list(shapes), crs=CRS)


def sites():
    """Four squares of 36 cells in each stripe."""
    places = [
        (name, cells(row, 30 * i + 10, 6, 6)) for i, name in enumerate(NAMES) for row in (2, 16, 30, 44)
    ]
    return frame(*map(list, zip(*places, strict=True)))


def legend_of(path):
    with closing(open_source(path)) as source:
        return source.legend


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def waves(height, width, frequency, angle, seed=0):
    """Two noisy bands of ripples."""
    rows, cols = np.indices((height, width))
    wave = np.sin(2 * np.pi * frequency * (cols * np.cos(angle) + rows * np.sin(angle)))
    noise = np.random.default_rng(seed).normal(0, 2, (2, height, width))
    return (100 + np.array([20, 10])[:, None, None] * wave + noise).astype(np.float32)
