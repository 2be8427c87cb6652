"""Generated maps. Cells hold class codes, and `naive.NODATA` for nodata."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyproj
import rasterio
from affine import Affine
from scipy import ndimage

from tests import naive

CRS = "EPSG:5070"
TRANSFORM = Affine(30, 0, 1_500_015, 0, -30, 2_000_025)
CODES = (11, 21, 41, 42, 82, 90)


def generated(height, width, seed=0, codes=CODES):
    """Patches of many sizes, a lake of identical scenes, holes of nodata and a corner without any."""
    rng = np.random.default_rng(seed)
    noise = sum(
        ndimage.gaussian_filter(rng.normal(size=(len(codes), height, width)), (0, scale, scale)) * scale
        for scale in (0.7, 3, 15)
    )
    cells = np.array(codes)[noise.argmax(axis=0)]
    cells[height // 2 : height * 3 // 4, : width // 4] = codes[0]
    cells[ndimage.gaussian_filter(rng.normal(size=cells.shape), 4) > 0.15] = naive.NODATA
    cells[height // 2 : height * 7 // 10, : width // 5] = codes[0]
    cells[: height // 6, width * 4 // 5 :] = naive.NODATA
    return cells


def write(path, cells, transform=TRANSFORM, crs=CRS, **profile):
    height, width = cells.shape
    profile = {"driver": "GTiff", "count": 1, "dtype": "uint8", "nodata": 255} | profile
    with rasterio.open(
        path, "w", height=height, width=width, transform=transform, crs=crs, **profile
    ) as file:
        file.write(np.where(cells == naive.NODATA, profile["nodata"], cells).astype(profile["dtype"]), 1)
    return path


def ingest(db, cells, name, **options):
    options = {"transform": TRANSFORM, "crs": CRS, "block": 10, "size": 30, "legend": "nlcd"} | options
    return db.ingest(np.ma.masked_equal(cells, naive.NODATA), name, **options)


def lonlat(col, row):
    """Of a place in cell coordinates."""
    return _to_lonlat().transform(*(TRANSFORM @ (col, row)))


@cache
def _to_lonlat():
    return pyproj.Transformer.from_crs(CRS, 4326, always_xy=True)


@dataclass(eq=False)
class Sample:
    layer: object
    cells: np.ndarray

    @cache  # noqa: B019 (a sample lasts for the whole run)
    def signatures(self, signature="patch", size=30, step=10, connectivity=8):
        """{(row_off, col_off): counts}, each scene counted afresh."""
        count = naive.SIGNATURES[signature]
        return {at: count(cells, connectivity) for at, cells in naive.scenes(self.cells, size, step).items()}
