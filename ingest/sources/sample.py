"""A bounded look at a map, for the checks and the summary."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.grid import Box
from landalike.ingest.sources.reader import Header, Reader, holds_data

_WHOLE_MAP_CELLS = 2**20  # a map this small is read whole
_KEPT_CELLS = 2**19
_LEAST_DECODED_CELLS, _MOST_DECODED_CELLS = 2**23, 2**25
_GOLDEN_RATIO = 0.618034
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
    grid = reader.header.grid
    if grid.width * grid.height <= _WHOLE_MAP_CELLS:
        return _sample(reader, [Box(0, 0, grid.height, grid.width)], [])
    sample = _sample(reader, *_boxes(reader.header, 1))
    # Empty tiles decode several times as fast.
    return sample if sample.cells.sum() >= _ENOUGH_DATA else _sample(reader, *_boxes(reader.header, 6))


def _boxes(header: Header, effort: int) -> tuple[list[Box], list[Box]]:
    """Thin boxes spread evenly over the map, and more on its edges: few enough to decode quickly."""
    grid = header.grid
    chunk_rows, chunk_cols = min(header.chunk[0], grid.height), min(header.chunk[1], grid.width)
    cells = grid.width * grid.height
    budget = min(_MOST_DECODED_CELLS, max(cells // 16, _LEAST_DECODED_CELLS)) * effort
    full_rows = chunk_cols == grid.width or cells <= budget or 32 * chunk_rows * grid.width <= budget
    width = grid.width if full_rows else min(max(chunk_cols, 256), grid.width)
    affordable = budget // (chunk_rows * width) if cells > budget else cells
    count = min(max(affordable, 8), (64 if full_rows else 256) * effort, grid.height)
    height = min(max(_KEPT_CELLS * effort // (count * width), 1), grid.height // count)
    bottom, right = grid.height - height, grid.width - width

    def at(down: float, across: float) -> Box:
        col = right if across == 1 else min(int(across * grid.width) // chunk_cols * chunk_cols, right)
        return Box(int(down * bottom), col, height, width)

    spread = [at((index + 0.5) / count, index * _GOLDEN_RATIO % 1) for index in range(count)]
    along = [0.0] if full_rows else np.linspace(0, 1, max(count // 12, 3)).tolist()
    edges = {at(end, part) for end in (0, 1) for part in along}
    edges |= {at(part, end) for end in (0, 1) for part in along}
    return spread, sorted(edges - set(spread))


def _sample(reader: Reader, spread: list[Box], on_edges: list[Box]) -> Sample:
    """Boxes chosen for lying on an edge count towards the border alone, or they would skew the shares."""
    grid, fill = reader.header.grid, reader.header.fill
    runs, sides, ends = list[Any](), list[Any](), list[Any]()
    for box in sorted(spread + on_edges):
        raw = reader.read(box)
        valid = holds_data(raw, fill)
        cells = np.where(valid, raw.values, raw.values.dtype.type(0))
        if box not in on_edges:
            runs.append(_runs(cells, valid))
        for edges, edge, lies_on_edge in (
            (ends, np.s_[0], box.row == 0),
            (ends, np.s_[-1], box.row + box.height == grid.height),
            (sides, np.s_[:, 0], box.col == 0),
            (sides, np.s_[:, -1], box.col + box.width == grid.width),
        ):
            if lies_on_edge:
                edges.append((cells[edge], valid[edge]))
    run_values, run_valid, lengths, continues = map(np.concatenate, zip(*runs, strict=True))
    values = np.unique(np.concatenate([run_values[run_valid], *(part[has] for part, has in sides + ends)]))
    border = np.zeros(len(values))
    for edges, length in ((ends, grid.width), (sides, grid.height)):
        cells, valid = map(np.concatenate, zip(*edges, strict=True))
        counts = np.bincount(np.searchsorted(values, cells[valid]), minlength=len(values))
        border += counts / len(cells) * length / (grid.width + grid.height)
    kinds = np.where(run_valid, np.searchsorted(values, run_values), -1)
    return Sample(values, kinds, lengths, continues, border, spread == [(0, 0, grid.height, grid.width)])


def _runs(cells: NDArray[Any], valid: NDArray[np.bool_]) -> tuple[NDArray[Any], ...]:
    """Each run's value, whether it holds data, its length, and whether it continues a row."""
    starts = np.ones(cells.shape, bool)
    starts[:, 1:] = (cells[:, 1:] != cells[:, :-1]) | (valid[:, 1:] != valid[:, :-1])
    first = np.flatnonzero(starts)
    return (
        cells.ravel()[first],
        valid.ravel()[first],
        np.diff(first, append=cells.size),
        first % cells.shape[1] > 0,
    )
