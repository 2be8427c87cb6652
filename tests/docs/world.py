"""The files, tables and layers that the manual's examples speak of."""

import geopandas
import numpy as np
import pyproj
import shapely
from affine import Affine
from scipy import ndimage

import landalike
from tests import maps, naive
from tests.stored import query

_SIDE = 3_000
_CODES = (11, 21, 22, 23, 41, 42, 43, 81, 82, 90)
_X, _Y = pyproj.Transformer.from_crs(4326, maps.CRS, always_xy=True).transform(-71.41, 41.82)
_TRANSFORM = Affine(30, 0, round(_X) - 15 * _SIDE, 0, -30, round(_Y) + 15 * _SIDE)


def make(folder, url):
    rng = np.random.default_rng(0)
    tile = maps.generated(_SIDE // 3, _SIDE // 3, codes=_CODES)
    tile[tile == naive.NODATA] = 41
    cells = np.block([[np.rot90(tile, row + col)[:: (-1) ** row] for col in range(3)] for row in range(3)])
    relief = ndimage.zoom(rng.random((30, 30)), _SIDE // 30, order=1)
    later = np.where((relief > 0.7) & (cells == 41), 22, cells)
    for name, values in (("nlcd", cells), ("nlcd_2021", later), ("landforms", 1 + relief * 4)):
        maps.write(folder / f"{name}.tif", values, _TRANSFORM)
    maps.write(folder / "elevation.tif", 300 * relief, _TRANSFORM, dtype="float32")
    _write_imagery(folder, cells, rng)
    counties = _write_vectors(folder)
    with landalike.connect(url) as db:
        for name in ("nlcd", "nlcd_2021"):
            db.ingest(folder / f"{name}.tif", name, legend="nlcd")
        query(url, "CREATE SCHEMA gis")
        counties.rename_geometry("geom").to_postgis("counties", db.engine, schema="gis")
        query(url, "ALTER TABLE gis.counties ADD PRIMARY KEY (fips)")


def _write_imagery(folder, cells, rng):
    for band in range(1, 5):
        brightness = rng.uniform(30, 220, 256)[cells] + rng.normal(0, 4, cells.shape)
        maps.write(folder / f"band{band}.tif", brightness, _TRANSFORM)
    sites = []
    for code, name in ((11, "water"), (22, "urban"), (41, "forest"), (82, "crops")):
        inside = np.argwhere(ndimage.binary_erosion(cells[:1000, :1000] == code, np.ones((5, 5))))
        for row, col in rng.choice(inside, 12, replace=False):
            sites.append((name, _box(col - 2, row - 2, 5)))
    geopandas.GeoDataFrame(sites, columns=["class", "geometry"], crs=maps.CRS).to_file(folder / "sites.gpkg")


def _write_vectors(folder):
    names = ("Providence", "Kent", "Washington", "Bristol", "Newport", "Norfolk", "Windham", "Worcester")
    places = [(1, 1), (1, 2), (0, 2), (2, 1), (2, 2), (2, 0), (0, 1), (0, 0)]
    fips = ["44007", "44003", "44009", "44001", "44005", "25021", "09015", "25027"]
    boxes = [_box(1000 * col, 1000 * row, 1000) for col, row in places]
    counties = geopandas.GeoDataFrame({"fips": fips, "name": names}, geometry=boxes, crs=maps.CRS)
    counties.to_file(folder / "counties.gpkg")
    counties[:5].dissolve().to_file(folder / "state.gpkg")
    (folder / "plots.csv").write_text("id,lon,lat\nA,-71.41,41.82\nB,-71.6,41.7\nC,-71.2,41.95\n")
    return counties


def _box(col, row, side):
    return shapely.box(*(_TRANSFORM @ (col, row + side)), *(_TRANSFORM @ (col + side, row)))
