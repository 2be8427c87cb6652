"""Where the cells of a map of scenes lie on the ground: their areas, and the outlines of their groups."""

import numpy as np
import rasterio.features
import shapely

from landalike.core.crs import ELLIPSOID
from landalike.core.footprints import on_earth
from landalike.core.grid import Floats, Grid
from landalike.core.histograms import Array

_MEASURED_ROWS, _MEASURED_COLUMNS = 256, 24  # area changes slowly, and mostly with latitude
_PROBE = 0.01  # of a cell
_OFF_THE_GLOBE = 999


def cell_areas(grid: Grid, positions: Array) -> Floats:
    """In square kilometres on the ellipsoid, for cells counted row by row."""
    down, across = -(-grid.height // _MEASURED_ROWS), -(-grid.width // _MEASURED_COLUMNS)
    rows, cols = np.mgrid[: grid.height : down, : grid.width : across]
    rows = rows + np.minimum(down, grid.height - rows) / 2
    cols = cols + np.minimum(across, grid.width - cols) / 2
    here = grid.to_lonlat(cols, rows)
    east, _, width = ELLIPSOID.inv(*here, *grid.to_lonlat(cols + _PROBE, rows))
    south, _, height = ELLIPSOID.inv(*here, *grid.to_lonlat(cols, rows + _PROBE))
    metres = np.abs(width * height * np.sin(np.radians(east - south))) / _PROBE**2
    nominal = np.prod(grid.cell_size)
    # Rounded, so that cells of an equal-area grid are equal. Those off the globe count as nominal.
    scale = np.where(np.isnan(metres), 1, np.maximum((metres / nominal).round(4), 1e-4))
    areas: Floats = scale[positions // grid.width // down, positions % grid.width // across] * nominal / 1e6
    return areas


def outlines(grid: Grid, labels: Array) -> Array:
    """For each label from 1, its cells as a polygon or multipolygon in longitude and latitude."""
    traced = sorted(rasterio.features.shapes(labels.astype(np.int32), labels > 0), key=lambda pair: pair[1])
    rings = [(piece, ring) for piece, (shape, _) in enumerate(traced) for ring in shape["coordinates"]]
    corners = [corner for _, ring in rings for corner in ring]
    ring_of = np.repeat(np.arange(len(rings)), [len(ring) for _, ring in rings])
    polygons = shapely.polygons(
        shapely.linearrings(corners, indices=ring_of), indices=[piece for piece, _ in rings]
    )
    # A vertex at every corner of a cell, so that neighbours bend alike and leave no gaps.
    in_cells = shapely.segmentize(polygons, 1)
    pieces = shapely.transform(
        in_cells, lambda xy: np.nan_to_num(np.stack(grid.to_lonlat(*xy.T), axis=1), nan=_OFF_THE_GLOBE)
    )
    west, _, east, _ = shapely.bounds(pieces).T
    for i in np.flatnonzero((east - west > 180) | (east == _OFF_THE_GLOBE) | ~shapely.is_valid(pieces)):
        pieces[i] = on_earth(grid, in_cells[i])
    parts, piece = shapely.get_parts(pieces, return_index=True)
    owners = np.array([int(label) - 1 for _, label in traced])[piece]
    shapes = np.full(labels.max(), shapely.MultiPolygon())
    shapely.multipolygons(parts, indices=owners, out=shapes)
    touching = ~shapely.is_valid(shapes)  # pieces that were redrawn may cut into those at their corners
    shapes[touching] = shapely.make_valid(shapes[touching], method="structure", keep_collapsed=False)
    return np.where(shapely.get_num_geometries(shapes) == 1, shapely.get_geometry(shapes, 0), shapes)
