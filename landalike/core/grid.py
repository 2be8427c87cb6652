"""A layer's cells and where on Earth they lie."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from affine import Affine
from numpy.typing import ArrayLike, NDArray

from landalike.core.crs import LONLAT, central_meridian, metres_per_unit, parse_crs, transformer

Floats = NDArray[np.float64]

_SPARE_DEGREES = 15
_SEAM_DEGREES = 1e-7  # keeps a vertex on its own side of a seam, and off a pole


class Box(NamedTuple):
    """A rectangle of cells, or of blocks. It may reach past the map's edge."""

    row: int
    col: int
    height: int
    width: int

    @property
    def outline(self) -> Any:
        """As a polygon in cell coordinates."""
        return shapely.box(self.col, self.row, self.col + self.width, self.row + self.height)


@dataclass(frozen=True)
class Grid:
    """Cell coordinates are (column, row), with (0, 0) at the top-left corner of the top-left cell."""

    width: int
    height: int
    transform: Affine
    crs: str

    @property
    def cell_size(self) -> tuple[float, float]:
        """Width and height of a cell in metres; for a grid in degrees, at the equator."""
        a, b, _, d, e, _ = self.transform[:6]
        unit = metres_per_unit(self.crs)
        return math.hypot(a, d) * unit, math.hypot(b, e) * unit

    @property
    def outline(self) -> Any:
        """As a polygon in cell coordinates."""
        return shapely.box(0, 0, self.width, self.height)

    def to_xy(self, cols: ArrayLike, rows: ArrayLike) -> tuple[Floats, Floats]:
        return _apply(self.transform, cols, rows)

    def to_lonlat(self, cols: ArrayLike, rows: ArrayLike) -> tuple[Floats, Floats]:
        """Longitudes lie in [-180, 180]. Both are NaN where the projection has no place on Earth."""
        x, y = self.to_xy(cols, rows)
        if parse_crs(self.crs).is_geographic:
            pole = 90 * metres_per_unit(LONLAT) / metres_per_unit(self.crs)
            y = np.clip(y, -pole, pole)
        lon, lat = (np.asarray(part) for part in transformer(self.crs, LONLAT).transform(x, y))
        on_earth = np.isfinite(lon) & np.isfinite(lat)
        lon, lat = np.where(on_earth, lon, np.nan), np.where(on_earth, lat, np.nan)
        return np.where(np.abs(lon) > 180, (lon + 180) % 360 - 180, lon), lat

    def to_cells(self, x: Any, y: Any, crs: str = LONLAT) -> tuple[Floats, Floats]:
        """(columns, rows) of coordinates in any CRS; not finite where they have no place in the grid's."""
        if crs != self.crs:
            x, y = transformer(crs, self.crs).transform(x, y)
        with np.errstate(invalid="ignore"):
            if parse_crs(self.crs).is_geographic:  # a map may run from 0 to 360 degrees
                middle, turn = self.to_xy(self.width / 2, self.height / 2)[0], self.full_turn
                x = np.where(np.abs(x - middle) > turn / 2, x - turn * np.round((x - middle) / turn), x)
            return _apply(~self.transform, x, y)

    @property
    def full_turn(self) -> float:
        """360 degrees in the units of a geographic CRS."""
        return round(360 * metres_per_unit(LONLAT) / metres_per_unit(self.crs), 6)

    @cached_property
    def reach(self) -> tuple[float, float, float, float]:
        """West, south, east and north of ground that holds the map with room to spare, and that its
        projection draws in one piece. The longitudes may run past 180."""
        if parse_crs(self.crs).is_geographic:
            return -180, -90, 180, 90
        steps, middle = np.linspace(0, 1, 65), central_meridian(self.crs)
        lon, lat = self.to_lonlat(*np.meshgrid(steps * self.width, steps * self.height))
        spots = np.stack([(lon - middle + 180) % 360 - 180, lat], axis=2)[~np.isnan(lon)]
        ends = np.array([180, 90]) - _SEAM_DEGREES
        west, south = np.maximum(spots.min(axis=0, initial=180) - _SPARE_DEGREES, -ends).tolist()
        east, north = np.minimum(spots.max(axis=0, initial=-180) + _SPARE_DEGREES, ends).tolist()
        return middle + west, south, middle + east, north

    def cells_under(self, bounds: tuple[float, float, float, float]) -> Box:
        """The grid's cells under bounds in cell coordinates. Its sides are 0 or less where there are none."""
        left, top, right, bottom = bounds
        row, col = max(math.floor(top), 0), max(math.floor(left), 0)
        return Box(
            row, col, min(math.ceil(bottom), self.height) - row, min(math.ceil(right), self.width) - col
        )

    def window(self, box: Box) -> "Grid":
        return Grid(box.width, box.height, self.transform @ Affine.translation(box.col, box.row), self.crs)


def _apply(transform: Affine, first: Any, second: Any) -> tuple[Floats, Floats]:
    a, b, c, d, e, f = transform[:6]
    first, second = np.asarray(first, np.float64), np.asarray(second, np.float64)
    return a * first + b * second + c, d * first + e * second + f
