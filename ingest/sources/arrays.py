"""Maps held in memory: NumPy arrays and xarray DataArrays."""

from typing import Any

import numpy as np
from affine import Affine

from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.ingest.sources.choices import choose_band, choose_time, choose_variable
from landalike.ingest.sources.reader import Header, Raw, Reader, placed_grid, slices

_X_NAMES = ("x", "lon", "longitude", "easting")
_Y_NAMES = ("y", "lat", "latitude", "northing")


class ArrayReader(Reader):
    """`cells` is indexed a box at a time, so a lazy DataArray or a memory map is never loaded whole."""

    def __init__(self, cells: Any, header: Header) -> None:
        self._cells, self.header = cells, header

    def read(self, box: Box) -> Raw:
        part = self._cells[slices(box)]
        valid = ~np.ma.getmaskarray(part) if np.ma.is_masked(part) else None
        return Raw(np.asarray(part, self.header.dtype), valid)


def array_reader(cells: Any, transform: Affine | None, crs: Any, band: int | None) -> Reader:
    name = "The array"
    if cells.ndim == 3:
        cells = cells[choose_band(name, band, len(cells)) - 1]
    dtype = _cell_type(name, cells)
    return ArrayReader(cells, Header(placed_grid(name, cells.shape, transform, crs), dtype, name))


def xarray_reader(
    data: Any, transform: Affine | None, crs: Any, band: int | None, variable: str | None, time: Any
) -> Reader:
    mappings = [*data.coords.values(), *getattr(data, "data_vars", {}).values()]
    if hasattr(data, "data_vars"):
        maps = [str(name) for name, values in data.data_vars.items() if values.ndim >= 2]
        data = data[choose_variable("The Dataset", variable, maps)]
    name = "The DataArray"
    if data.ndim < 2:
        _cell_type(name, data)
    by_name = {str(dim).lower(): dim for dim in data.dims}
    x = next((by_name[axis] for axis in _X_NAMES if axis in by_name), data.dims[-1])
    y = next((by_name[axis] for axis in _Y_NAMES if axis in by_name), data.dims[-2])
    for dim in [dim for dim in data.dims if dim not in (x, y)]:
        if dim == "band" or band is not None:
            data = data.isel({dim: choose_band(name, band, data.sizes[dim]) - 1})
        else:
            data = data.isel({dim: choose_time(name, time, [str(step) for step in data[dim].to_numpy()])})
    data = data.transpose(y, x)
    attributes = {key: value for mapping in mappings for key, value in mapping.attrs.items()} | data.attrs
    crs = crs or next(
        (attributes[key] for key in ("crs_wkt", "spatial_ref", "crs") if key in attributes), None
    )
    if crs is None and data[x].attrs.get("units") == "degrees_east":
        crs = "EPSG:4326"
    if transform is None and x in data.coords and y in data.coords:
        (left, across), (top, down) = _edge_and_step(data[x]), _edge_and_step(data[y])
        transform = Affine(across, 0, left, 0, down, top)
    fill = [data.attrs[key] for key in ("_FillValue", "missing_value", "nodata") if key in data.attrs]
    header = Header(
        placed_grid(name, data.shape, transform, crs),
        _cell_type(name, data),
        name,
        fill=tuple(float(value) for value in fill if value is not None),
        hints=f"{data.name} {data.attrs.get('long_name', '')}",
        wraps_bytes=data.encoding.get("dtype") == np.int8,
    )
    return ArrayReader(data.variable, header)


def _edge_and_step(axis: Any) -> tuple[float, float]:
    centres = axis.to_numpy().astype(np.float64)
    step = (centres[-1] - centres[0]) / max(len(centres) - 1, 1)
    if step == 0 or np.abs(np.diff(centres) - step).max() > abs(step) / 10:
        raise InputError(f"The coordinates of {axis.name} are not evenly spaced; give the grid's transform=.")
    return float(centres[0] - step / 2), float(step)


def _cell_type(name: str, cells: Any) -> np.dtype[Any]:
    if cells.ndim != 2 or not cells.size or cells.dtype.kind not in "buif":
        raise InputError(
            f"{name} must have rows and columns of class codes, not shape {cells.shape} of {cells.dtype}."
        )
    dtype: np.dtype[Any] = np.dtype(np.uint8) if cells.dtype == bool else cells.dtype.newbyteorder("=")
    return np.promote_types(dtype, np.float32) if dtype.kind == "f" else dtype
