"""Zones on a generated map, and their slow, obvious counts. Shapes here are in cell coordinates."""

from functools import cache

import geopandas
import numpy as np
import shapely

from tests import maps, naive

CELLS = maps.generated(300, 280, seed=4)
_MARGIN = 60


@cache
def outlines():
    """A jigsaw, and over it a ring, islands, one on the edge, one off the map and one with no cell."""
    points = shapely.multipoints(np.random.default_rng(0).uniform((0, 0), (280, 300), (30, 2)))
    cells = shapely.intersection(
        shapely.get_parts(shapely.voronoi_polygons(points)), shapely.box(0, 0, 280, 300)
    )
    return {f"{number:03}": cell for number, cell in enumerate(cells)} | {
        "ring": shapely.Point(140.2, 150.3).buffer(90) - shapely.Point(150, 150).buffer(55.1),
        "islands": shapely.box(3, 4, 28, 22) | shapely.box(240.5, 260.5, 270.5, 290.5),
        "edge": shapely.box(100, -10, 150, 40),
        "off": shapely.box(-50, -50, -20, -20),
        "speck": shapely.box(50.6, 50.6, 50.9, 50.9),
    }


def on_map(shape):
    return shapely.transform(shape, lambda cols, rows: maps.TRANSFORM @ (cols, rows), interleaved=False)


def frame():
    ids = list(outlines())
    columns = {"area": 1.5, "code": ids, "name": [f"Zone {each}" for each in ids]}
    return geopandas.GeoDataFrame(
        columns, geometry=[on_map(each) for each in outlines().values()], crs=maps.CRS
    )


def inside(shape, cells=CELLS):
    """The map with nodata outside a shape, and the shape's area in cells."""
    padded = np.pad(cells, _MARGIN, constant_values=naive.NODATA)
    rows, cols = np.indices(padded.shape) + 0.5 - _MARGIN
    held = shapely.contains_xy(shape, cols, rows)
    return np.where(held, padded, naive.NODATA), int(held.sum())


@cache
def counted(signature, connectivity=8):
    """{id: (counts, area)} of the zones that are at least half data."""
    found = {}
    for zone_id, shape in outlines().items():
        cells, area = inside(shape)
        if area and (cells != naive.NODATA).sum() >= area / 2:
            found[zone_id] = naive.SIGNATURES[signature](cells, connectivity), area
    return found


def similarity(first, second, signature, measure="mi"):
    """Of two (counts, area)."""
    areas = first[1], second[1]
    pair = [naive.pooled(each[0], *areas) if signature == "patch" else each[0] for each in (first, second)]
    return naive.MEASURES[measure](*pair)
