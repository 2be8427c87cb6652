"""What a format has to supply: raw windows, and what it says about itself. All checks come later."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from landalike.core.crs import crs_text, parse_crs
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend


class Raw(NamedTuple):
    values: NDArray[Any]  # as stored; the caller does not write to it
    valid: NDArray[np.bool_] | None = None  # False where a mask hides the cell


@dataclass
class Header:
    grid: Grid
    dtype: np.dtype[Any]
    description: str  # for messages: no password and no folder
    chunk: tuple[int, int] = (256, 256)  # (rows, columns) that the format decodes whole
    fill: tuple[float, ...] = ()  # values that mean nodata; the checks add those that they find
    fingerprint: str | None = None
    legend: Legend = field(default_factory=Legend)  # its own palette and class names
    hints: str = ""  # text that may name the product, such as tags
    wraps_bytes: bool = False  # codes above 127 are stored as negative bytes
    is_classified: bool = False  # each cell was given its class, so none is interpolated or undeclared fill


class Reader(ABC):
    """It can be pickled, and several threads can read it at once."""

    header: Header

    @abstractmethod
    def read(self, box: Box) -> Raw:
        """The cells of a box inside the grid. Raises InputError where they cannot be read."""

    def close(self) -> None:  # noqa: B027
        """Release files. A later read opens them again."""


def placed_grid(name: str, shape: tuple[int, ...], transform: Affine | None, crs: Any) -> Grid:
    """The grid of a map of (rows, columns), or the reason why it has no place on Earth."""
    if transform is None or transform.is_degenerate:
        raise InputError(
            f"{name} is not georeferenced; give its transform and CRS (transform=, crs=; --transform, --crs)."
        )
    if not crs or not (parse_crs(crs_text(crs)).is_geographic or parse_crs(crs_text(crs)).is_projected):
        x, y = transform @ (shape[1] / 2, shape[0] / 2)
        guess = "look like degrees, as in EPSG:4326" if abs(x) <= 360 and abs(y) <= 90 else "are not degrees"
        raise InputError(
            f"{name} has no CRS; give one (crs=, --crs). Its centre's coordinates, {x:.8g} and {y:.8g}, "
            f"{guess}."
        )
    return Grid(shape[1], shape[0], transform, crs_text(crs))


def as_transform(transform: Any) -> Affine | None:
    if transform is None or isinstance(transform, Affine):
        return transform
    try:
        return Affine(*map(float, tuple(transform)[:6]))
    except (TypeError, ValueError):
        raise InputError("transform must be an Affine, or its six numbers a, b, c, d, e, f.") from None


def slices(box: Box) -> tuple[slice, slice]:
    return slice(box.row, box.row + box.height), slice(box.col, box.col + box.width)


def storable(values: Any, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Those of the values that a cell of this type can hold."""
    if dtype.kind == "f":
        with np.errstate(over="ignore"):
            return np.array(list(values), np.float64).astype(dtype)
    limits = np.iinfo(dtype)
    return np.array([int(v) for v in values if limits.min <= v <= limits.max and v == int(v)], dtype)


def holds_data(raw: Raw, fill: tuple[float, ...]) -> NDArray[np.bool_]:
    valid = np.ones(raw.values.shape, bool) if raw.valid is None else raw.valid.copy()
    for value in storable(fill, raw.values.dtype):
        valid &= raw.values != value
    if raw.values.dtype.kind == "f":
        valid &= np.abs(raw.values) < np.float32(1e30)  # NaN, and the many spellings of -3.4e38
    return valid
