"""A bounded look at a map, for the checks and the summary."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.grid import Box
from landalike.ingest.sources.reader import Header, Reader, holds_data

_WHOLE_MAP_CELLS = 2**20  # a map this small is read whole
_KEPT_CELLS = 2**19
_MOST_DECODED_CELLS = 2**25
_ENOUGH_DATA = 2**15  # with fewer valid cells, a nearly empty map gets a second, denser look


@dataclass(frozen=True)
class Sample:
    """Rows of cells, end to end, as runs of equal values. `kinds` indexes `values`, with -1 for nodata."""

    values: NDArray[Any]  # distinct and sorted
    kinds: NDArray[np.intp]
    lengths: NDArray[np.intp]
    continues: NDArray[np.bool_]  # whether the run touches the one before it
    border: NDArray[np.float64]  # by value, its share of the map's edge
    is_whole: bool

    @property
    def cells(self) -> NDArray[np.int64]:
        return self.total(self.lengths)

    @property
    def runs(self) -> NDArray[np.int64]:
        return self.total(np.ones_like(self.lengths))

    def total(self, by_run: NDArray[Any]) -> NDArray[np.int64]:
        """Sums by value."""
        return np.bincount(self.kinds + 1, by_run, len(self.values) + 1)[1:].astype(np.int64)


def take_sample(reader: Reader) -> Sample:
    header = reader.header
    grid = header.grid
    if grid.width * grid.height <= _WHOLE_MAP_CELLS:
        return _sample(reader, [Box(0, 0, grid.height, grid.width)], is_whole=True)
    sample = _sample(reader, _boxes(header, 1))
    # Empty tiles decode several times as fast.
    return sample if sample.cells.sum() >= _ENOUGH_DATA else _sample(reader, _boxes(header, 6))


def _boxes(header: Header, effort: int) -> list[Box]:
    """Thin boxes spread from edge to edge, few enough that decoding their chunks is quick."""
    grid = header.grid
    chunk_rows, chunk_cols = min(header.chunk[0], grid.height), min(header.chunk[1], grid.width)
    decoded = min(_MOST_DECODED_CELLS, max(grid.width * grid.height // 16, 2**23)) * effort
    count = min(max(decoded // (chunk_rows * max(chunk_cols, 256)), 9), 256 * effort)
    if grid.width * grid.height <= decoded:
        count = 256
    if chunk_cols == grid.width or grid.width * chunk_rows * 16 <= decoded:
        across, down = 1, min(max(decoded // (grid.width * chunk_rows), 3), 64 * effort)
        if grid.width * grid.height <= 8 * decoded and chunk_rows * 8 > grid.height:
            down = 64  # the same few chunks serve every box
        width = grid.width
    else:
        width = min(max(chunk_cols, 256), grid.width)
        across = max(
            min(round(math.sqrt(count * grid.width / grid.height)), grid.width // width, count // 3), 2
        )
        down = max(count // across, 3)
    down = min(down, grid.height)
    height = max(min(_KEPT_CELLS * effort // (down * across * width), grid.height // down), 1)
    rows = np.linspace(0, grid.height - height, down).astype(int).tolist()
    cols = np.linspace(0, grid.width - width, across).astype(int).tolist()
    cols = [col // chunk_cols * chunk_cols for col in cols[:-1]] + cols[-1:]
    return [Box(row, col, height, width) for row in rows for col in cols]


def _sample(reader: Reader, boxes: list[Box], is_whole: bool = False) -> Sample:
    grid, fill = reader.header.grid, reader.header.fill
    runs, sides, ends = list[Any](), list[Any](), list[Any]()
    for box in boxes:
        raw = reader.read(box)
        valid = holds_data(raw, fill)
        cells = np.where(valid, raw.values, raw.values.dtype.type(0))
        starts = np.ones(cells.shape, bool)
        starts[:, 1:] = (cells[:, 1:] != cells[:, :-1]) | (valid[:, 1:] != valid[:, :-1])
        first = np.flatnonzero(starts)
        runs.append(
            (
                cells.ravel()[first],
                valid.ravel()[first],
                np.diff(first, append=cells.size),
                first % box.width > 0,
            )
        )
        for edges, edge, lies_on_edge in (
            (ends, np.s_[0], box.row == 0),
            (ends, np.s_[-1], box.row + box.height == grid.height),
            (sides, np.s_[:, 0], box.col == 0),
            (sides, np.s_[:, -1], box.col + box.width == grid.width),
        ):
            if lies_on_edge:
                edges.append((cells[edge], valid[edge]))
    run_values, run_valid, lengths, continues = map(np.concatenate, zip(*runs, strict=True))
    values = np.unique(run_values[run_valid])
    border = np.zeros(len(values))
    for edges, length in ((ends, grid.width), (sides, grid.height)):
        cells, valid = map(np.concatenate, zip(*edges, strict=True))
        counts = np.bincount(np.searchsorted(values, cells[valid]), minlength=len(values))
        border += counts / len(cells) * length / (grid.width + grid.height)
    kinds = np.where(run_valid, np.searchsorted(values, run_values), -1)
    return Sample(values, kinds, lengths, continues, border, is_whole)
