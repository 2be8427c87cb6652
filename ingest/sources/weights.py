"""A continuous raster as a layer of weights, whose codes are amounts in fixed point.

A cell is one byte, so a raster with over 255 values is rounded to levels. They are evenly spaced on a log
scale, because a signature is normalised: only a weight's relative error matters.
"""

import hashlib
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.histograms import Array
from landalike.core.kernels import in_order
from landalike.core.legend import Legend, LegendClass
from landalike.core.limits import MAX_CLASSES
from landalike.core.progress import log, progress_bar
from landalike.core.scenes import tiles
from landalike.core.signatures.paired import WEIGHTS
from landalike.ingest.sources import regrid
from landalike.ingest.sources.meaning import as_nodata
from landalike.ingest.sources.opening import raster_reader
from landalike.ingest.sources.reader import Reader, as_transform, holds_data
from landalike.ingest.sources.source import NODATA, Cells

_TILE = 2_048
_SAMPLE_EVERY = 997  # where a sample has too many values already, the rest need no sorting
_LOWEST_LEVEL = 1e-6  # of the highest
_HIGHEST_CODE = 2e9


def open_weights(
    source: Any,
    grid: Grid,
    *,
    nodata: Any = None,
    crs: Any = None,
    transform: Any = None,
    band: int | None = None,
    variable: str | None = None,
    time: Any = None,
) -> "WeightSource":
    reader = raster_reader(source, crs, as_transform(transform), band, variable, time)
    try:
        reader.header.fill = (*reader.header.fill, *as_nodata(nodata).values)
        regrid.check_overlap(reader, grid)
        return WeightSource(regrid.on_grid(reader, grid))
    finally:
        reader.close()


class WeightSource:
    def __init__(self, reader: Reader) -> None:
        header, self._reader = reader.header, reader
        self.grid, self.description, self.chunk = header.grid, header.description, header.chunk
        self._levels = levels = _levels(reader)
        is_whole = levels[-1] <= _HIGHEST_CODE and (levels % 1 == 0).all()
        scale = 1 if is_whole else 10.0 ** math.floor(math.log10(_HIGHEST_CODE / levels[-1]))
        self._codes = np.full(256, NODATA)
        self._codes[: len(levels)] = np.rint(levels * scale)
        shades = np.linspace(245, 30, len(levels)).astype(int).tolist()
        classes = {
            code: LegendClass(code, f"{level:.5g}", "#" + f"{shade:02x}" * 3)
            for code, level, shade in zip(self._codes.tolist(), levels.tolist(), shades, strict=False)
        }
        self.legend = Legend(WEIGHTS, tuple(classes.values()))
        settings = repr((header.fingerprint, header.fill, levels.tolist())).encode()
        self.fingerprint = header.fingerprint and hashlib.sha256(settings).hexdigest()

    def read(self, box: Box) -> Cells:
        raw, cells = self._reader.read(box), np.empty(box[2:], np.uint8)
        between = (self._levels[1:] + self._levels[:-1]) / 2
        for row, values in zip(cells, raw.values, strict=True):
            row[:] = np.searchsorted(between, values)
        cells[~holds_data(raw, self._reader.header.fill)] = 255
        return Cells(cells, self._codes)

    def check_classes(self, cells_by_code: Mapping[int, int]) -> None:
        pass

    def close(self) -> None:
        self._reader.close()


def _levels(reader: Reader) -> Array:
    """Ascending from 0: the raster's own values, if they are few enough."""
    header = reader.header

    def survey(box: Box) -> tuple[Array, int]:
        raw = reader.read(box)
        values = raw.values[holds_data(raw, header.fill)]
        return _few(values[values > 0]), int(np.count_nonzero(values < 0))

    boxes, found, negative = tiles(header.grid.height, header.grid.width, _TILE, _TILE), np.empty(0), 0
    with progress_bar("Range", len(boxes), "tiles") as bar:
        for values, below_zero in in_order(survey, boxes):
            found, negative = _few(np.concatenate([found, values])), negative + below_zero
            bar.update()
    if not len(found):
        raise InputError(f"{header.description} holds no weight above 0 on the layer's grid.")
    if negative:
        log.warning(f"{negative:,} cells of {header.description} are below 0, and get the weight 0.")
    if len(found) >= MAX_CLASSES:
        found = np.geomspace(max(found[0], found[-1] * _LOWEST_LEVEL), found[-1], MAX_CLASSES - 1)
        error = (found[1] - found[0]) / (found[1] + found[0])
        log.info(f"Weights from {found[0]:.4g} to {found[-1]:.4g} are rounded by at most {error:.1%}.")
    return np.append(0.0, found)


def _few(values: Array) -> Array:
    """The distinct values, ascending; of too many, enough to show that, with the least and the greatest."""
    sample = np.unique(values[::_SAMPLE_EVERY])
    distinct = np.unique(values if len(sample) < MAX_CLASSES else [*sample, values.min(), values.max()])
    return np.delete(distinct.astype(float), np.s_[MAX_CLASSES:-1])
