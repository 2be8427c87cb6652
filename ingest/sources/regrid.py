"""Putting a map on another grid: each cell takes the class under its centre."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from landalike.core.crs import LONLAT, crs_text, metres_per_unit, parse_crs, same_crs, transformer
from landalike.core.errors import InputError
from landalike.core.grid import Box, Floats, Grid
from landalike.core.kernels import kernel
from landalike.ingest.sources.ground import cell_areas, centre_lonlat, lattice
from landalike.ingest.sources.reader import Raw, Reader, slices, storable
from landalike.ingest.sources.views import View, framed, place_on

_SPACING = 16  # cells between the points that are projected; those between them are interpolated
_MOST_CELLS = 2**22  # of the new grid at a time
_MOST_SOURCE_CELLS = 2**25
_OUTSIDE, _IN_DOUBT = -1, -2
_WORLD_EQUAL_AREA = "EPSG:6933"


def on_grid(reader: Reader, grid: Grid) -> Reader:
    place = place_on(grid, reader.header.grid)
    if place == (0, 0, grid.height, grid.width):
        return _Same(reader, replace(reader.header, grid=grid))
    if place:
        return framed(reader, grid, place)
    side = 256 if grid.width * grid.height < 2**28 else 1024  # fewer samples where each may be dear
    return _Regridded(reader, replace(reader.header, grid=grid, chunk=(side, side)))


def check_overlap(reader: Reader, grid: Grid) -> None:
    for one, other in ((reader.header.grid, grid), (grid, reader.header.grid)):
        cols, rows = other.to_cells(*one.to_xy(*lattice(one, 101, inset=0.5)), one.crs)
        if ((cols >= 0) & (cols <= other.width) & (rows >= 0) & (rows <= other.height)).any():
            return
    raise InputError(f"{reader.header.description} lies outside the grid to put it on; check its CRS.")


class _Same(View):
    def read(self, box: Box) -> Raw:
        return self.inner.read(box)


class _Regridded(View):
    """Unlike GDAL's warper, it gives a cell the same class whatever box it is read in."""

    def read(self, box: Box) -> Raw:
        values, valid = np.zeros(box[2:], self.header.dtype), np.zeros(box[2:], bool)
        pieces = [box]
        while pieces:
            piece = pieces.pop()
            part = slices(piece._replace(row=piece.row - box.row, col=piece.col - box.col))
            if piece.height * piece.width > _MOST_CELLS or not self._fill(piece, values[part], valid[part]):
                pieces += _halves(piece)
        if len(blank := storable(self.header.fill, self.header.dtype)):
            values[~valid] = blank[0]
            return Raw(values)
        return Raw(values, valid)

    def _fill(self, box: Box, values: NDArray[Any], valid: NDArray[np.bool_]) -> bool:
        """False if the box draws on too much of the source at once."""
        rows, cols = self._source_cells(box)
        top, left, bottom, right = _extent(rows, cols)
        if bottom < 0:
            return True
        if (bottom - top + 1) * (right - left + 1) > _MOST_SOURCE_CELLS:
            return False
        raw = self.inner.read(Box(top, left, bottom - top + 1, right - left + 1))
        bits = f"u{values.itemsize}"
        values[:] = _gather(np.ascontiguousarray(raw.values).view(bits), rows, cols, top, left).view(
            values.dtype
        )
        valid[:] = rows >= 0
        if raw.valid is not None:
            valid &= _gather(np.ascontiguousarray(raw.valid).view(np.uint8), rows, cols, top, left).view(bool)
        return True

    def _source_cells(self, box: Box) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        source = self.inner.header.grid
        down, across = (np.arange(-1, side // _SPACING + 3) * _SPACING for side in box[2:])
        x, y = self._project(*np.meshgrid(box.col + across, box.row + down))
        rows, cols = np.empty(box[2:], np.int32), np.empty(box[2:], np.int32)
        _interpolate(
            x[1:-1, 1:-1].copy(),
            y[1:-1, 1:-1].copy(),
            _bend(x) + _bend(y),
            source.height,
            source.width,
            rows,
            cols,
        )
        doubted = np.divmod(np.flatnonzero(rows == _IN_DOUBT), box.width)
        x, y = self._project(box.col + doubted[1], box.row + doubted[0])
        inside = (x >= 0) & (x < source.width) & (y >= 0) & (y < source.height)
        rows[doubted], cols[doubted] = np.where(inside, y, _OUTSIDE), np.where(inside, x, _OUTSIDE)
        return rows, cols

    def _project(self, cols: Any, rows: Any) -> tuple[Floats, Floats]:
        """Where the centres of cells lie in the source, or NaN off the Earth."""
        grid, source = self.header.grid, self.inner.header.grid
        x, y = grid.to_xy(cols + 0.5, rows + 0.5)
        if not same_crs(grid.crs, source.crs):
            convert, before = transformer(grid.crs, source.crs).transform, (x, y)
            x, y = convert(x, y)
            if not parse_crs(grid.crs).is_geographic:  # past the world's edge, projections wrap around
                back = convert(x, y, direction="INVERSE")
                cell = math.sqrt(abs(grid.transform.determinant))
                x = np.where(np.hypot(back[0] - before[0], back[1] - before[1]) < cell, x, np.nan)
        at_cols, at_rows = source.to_cells(x, y, source.crs)
        known = np.isfinite(at_cols) & np.isfinite(at_rows)
        # A centre exactly on an edge must fall the same way whatever the rounding.
        return np.where(known, at_cols + 1e-6, np.nan), np.where(known, at_rows + 1e-6, np.nan)


def _halves(box: Box) -> list[Box]:
    if box.height >= box.width:
        half = box.height // 2
        return [box._replace(row=box.row + half, height=box.height - half), box._replace(height=half)]
    half = box.width // 2
    return [box._replace(col=box.col + half, width=box.width - half), box._replace(width=half)]


def _bend(points: Floats) -> Floats:
    """For each square of inner points, twice the error of interpolating in it, from second differences."""
    bend = np.abs(np.diff(points, 2, axis=0))[:, 1:-1] + np.abs(np.diff(points, 2, axis=1))[1:-1]
    most: Floats = np.maximum(
        np.maximum(bend[:-1, :-1], bend[1:, 1:]), np.maximum(bend[1:, :-1], bend[:-1, 1:])
    )
    return most / 4 + 1e-8


@kernel
def _interpolate(x: Any, y: Any, error: Any, height: int, width: int, rows: Any, cols: Any) -> None:
    """The source cell under each cell, or _IN_DOUBT where the error could put it in a neighbour."""
    for row in range(rows.shape[0]):
        i, down = row // _SPACING, row % _SPACING / _SPACING
        for j in range((rows.shape[1] + _SPACING - 1) // _SPACING):
            x0 = x[i, j] + (x[i + 1, j] - x[i, j]) * down
            x1 = x[i, j + 1] + (x[i + 1, j + 1] - x[i, j + 1]) * down
            y0 = y[i, j] + (y[i + 1, j] - y[i, j]) * down
            y1 = y[i, j + 1] + (y[i + 1, j + 1] - y[i, j + 1]) * down
            margin = error[i, j]
            for col in range(j * _SPACING, min((j + 1) * _SPACING, rows.shape[1])):
                across = col % _SPACING / _SPACING
                at_x, at_y = x0 + (x1 - x0) * across, y0 + (y1 - y0) * across
                cell_x, cell_y = np.floor(at_x), np.floor(at_y)
                if not (abs(at_x - cell_x - 0.5) < 0.5 - margin and abs(at_y - cell_y - 0.5) < 0.5 - margin):
                    rows[row, col] = _IN_DOUBT
                elif 0 <= cell_x < width and 0 <= cell_y < height:
                    rows[row, col], cols[row, col] = cell_y, cell_x
                else:
                    rows[row, col] = _OUTSIDE


@kernel
def _extent(rows: Any, cols: Any) -> tuple[int, int, int, int]:
    top, left, bottom, right = 2**31, 2**31, -1, -1
    for row in range(rows.shape[0]):
        for col in range(rows.shape[1]):
            if rows[row, col] >= 0:
                top, bottom = min(top, rows[row, col]), max(bottom, rows[row, col])
                left, right = min(left, cols[row, col]), max(right, cols[row, col])
    return top, left, bottom, right


@kernel
def _gather(source: Any, rows: Any, cols: Any, top: int, left: int) -> Any:
    out = np.zeros(rows.shape, source.dtype)
    for row in range(rows.shape[0]):
        for col in range(rows.shape[1]):
            if rows[row, col] >= 0:
                out[row, col] = source[rows[row, col] - top, cols[row, col] - left]
    return out


def asks_equal_area(to_crs: Any) -> bool:
    return isinstance(to_crs, str) and to_crs.casefold().replace("_", "-") == "equal-area"


def target_crs(grid: Grid, to_crs: Any) -> str:
    """For "equal-area": azimuthal about the map's centre or, past a continent's size, EASE-Grid 2.0."""
    if not asks_equal_area(to_crs):
        return crs_text(to_crs)
    lon, lat, reach = centre_lonlat(grid)
    if reach > 5_000_000:
        return _WORLD_EQUAL_AREA
    return crs_text(parse_crs(f"+proj=laea +lat_0={lat:.1f} +lon_0={lon:.1f} +datum=WGS84 +units=m +no_defs"))


def projected_grid(grid: Grid, crs: str, cell_size: float | None) -> Grid:
    """Square cells over the whole map. By default they have the ground area of the map's typical cell."""
    lon, lat = grid.to_lonlat(*lattice(grid, 201))
    x, y = transformer(LONLAT, crs).transform(lon, lat)
    reached = np.isfinite(x) & np.isfinite(y)
    if not reached.any():
        raise InputError(
            f"{parse_crs(crs).name} does not reach the map; choose another CRS (to_crs=, --to-crs)."
        )
    x, y = x[reached], y[reached]
    metres = cell_size or float(f"{math.sqrt(np.median(cell_areas(grid))):.3g}")
    return covering_grid((x.min(), y.min(), x.max(), y.max()), metres, crs)


def covering_grid(bounds: Any, metres: float, crs: str) -> Grid:
    """Cell edges fall on multiples of the cell size, so that maps made apart line up."""
    cell = metres / metres_per_unit(crs)
    west, south = (math.floor(edge / cell + 1e-6) for edge in bounds[:2])
    east, north = (math.ceil(edge / cell - 1e-6) for edge in bounds[2:])
    width, height = max(east - west, 1), max(north - south, 1)
    if max(width, height) >= 2**31 or width * height > 2e13:
        raise InputError(
            f"Cells of {metres:g} m make a map of {width:,} x {height:,}; give a larger cell_size."
        )
    return Grid(width, height, Affine(cell, 0, west * cell, 0, -cell, north * cell), crs)
