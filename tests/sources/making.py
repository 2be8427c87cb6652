"""Small maps in many forms, and reading a source back as plain codes."""

import numpy as np
import rasterio
from affine import Affine

from landalike.core.grid import Box
from landalike.ingest.sources import summarise

ALBERS = "EPSG:5070"
PLACE = Affine(30, 0, 1_200_000, 0, -30, 1_500_000)
NLCD_CODES = (11, 21, 24, 41, 42, 52, 82, 90)


def patches(codes=NLCD_CODES, shape=(90, 120), side=3, seed=0, dtype="uint8"):
    coarse = np.random.default_rng(seed).choice(codes, (-(-shape[0] // side), -(-shape[1] // side)))
    return coarse.repeat(side, 0).repeat(side, 1)[: shape[0], : shape[1]].astype(dtype)


def save(path, cells, transform=PLACE, crs=ALBERS, driver="GTiff", mask=None, palette=None, **profile):
    bands = cells if cells.ndim == 3 else cells[None]
    count, height, width = bands.shape
    with rasterio.open(
        path, "w", driver, width, height, count, crs, transform, bands.dtype, **profile
    ) as file:
        file.write(bands)
        if mask is not None:
            file.write_mask(mask)
        if palette:
            file.write_colormap(
                1, {code: tuple(bytes.fromhex(colour[1:])) for code, colour in palette.items()}
            )
    return path


def codes_of(source, side=37):
    """The whole map, read in boxes that line up with nothing."""
    height, width = source.grid.height, source.grid.width
    codes = np.empty((height, width), np.int64)
    for row in range(0, height, side):
        for col in range(0, width, side):
            cells = source.read(Box(row, col, min(side, height - row), min(side, width - col)))
            assert (
                cells.values.dtype == np.uint8 and cells.values.flags.c_contiguous and len(cells.codes) == 256
            )
            codes[row : row + side, col : col + side] = cells.codes[cells.values]
    return codes


def summary_of(source, block=10, size=(30, 30), step=10, min_valid=0.5):
    return summarise(source, block=block, size=size, step=step, min_valid=min_valid)
