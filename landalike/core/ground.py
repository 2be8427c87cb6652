"""Lengths on the ground, and how many cells they span."""

import math
import re
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from landalike.core.crs import ELLIPSOID
from landalike.core.errors import InputError
from landalike.core.grid import Floats, Grid

LEAST_DEGREE_METRES = 110_000  # no degree of latitude is shorter
_METRES = {"m": 1.0, "km": 1_000.0, "ft": 0.3048, "mi": 1_609.344}
_NOMINAL_AREA_ERROR = 0.1


class Length(NamedTuple):
    metres: float
    text: str


def as_length(option: str, value: Any) -> Length:
    """A number of metres, or text such as "15km"."""
    text = f"{float(value):f}" if isinstance(value, Real) and not isinstance(value, bool) else str(value)
    found = re.fullmatch(r"\s*(\d{1,12}\.?\d*|\.\d+)\s*(m|km|ft|mi)?\s*", text.lower())
    if not found:
        raise InputError(f"{option} must be a length in {', '.join(_METRES)}, such as 15km; not {value!r}.")
    return Length(float(found[1]) * _METRES[found[2] or "m"], text.strip())


def cell_steps(grid: Grid, col: float, row: float) -> tuple[Floats, Floats]:
    """Bearings in degrees and lengths in metres, from a spot to the next column and to the next row."""
    lon, lat = grid.to_lonlat([col, col + 1, col], [row, row, row + 1])
    bearings, _, metres = ELLIPSOID.inv(np.repeat(lon[0], 2), np.repeat(lat[0], 2), lon[1:], lat[1:])
    return bearings, metres


@lru_cache(maxsize=64)
def ground_cell(grid: Grid) -> tuple[float, float]:
    """Width and height of a cell in metres: as stated or, where that misleads (degrees, Mercator), as
    measured at the map's centre."""
    col, row = grid.width / 2, grid.height / 2
    width, height = cell_steps(grid, col, row)[1].tolist()
    corners = ELLIPSOID.polygon_area_perimeter(*grid.to_lonlat([col, col + 1, col], [row, row, row + 1]))[0]
    misleads = abs(2 * abs(corners) / math.prod(grid.cell_size) - 1) > _NOMINAL_AREA_ERROR
    return (width, height) if misleads and width * height > 0 else grid.cell_size


def describe_cell(cell: tuple[float, float]) -> str:
    return " x ".join(dict.fromkeys(f"{side:.4g}" for side in cell)) + " m"
