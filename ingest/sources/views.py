"""Readers over other readers that move whole cells: flips, mosaics and clips."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from affine import Affine

from landalike.core.crs import same_crs
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.shapes import Shape
from landalike.ingest.sources.reader import Header, Raw, Reader, holds_data, slices, storable

ALIGNED_WITHIN = 0.02  # of a cell, anywhere on the map
_MOST_OPEN_TILES = 16
_recent_lock = threading.Lock()


class View(Reader):
    def __init__(self, inner: Reader, header: Header) -> None:
        self.inner, self.header = inner, header

    def close(self) -> None:
        self.inner.close()


class _Turned(View):
    def __init__(self, inner: Reader, swap: bool, flip_rows: bool, flip_cols: bool) -> None:
        self._swap, self._flip_rows, self._flip_cols = swap, flip_rows, flip_cols
        old = inner.header.grid
        transform = old.transform @ Affine.permutation() if swap else old.transform
        width, height = (old.height, old.width) if swap else (old.width, old.height)
        transform @= Affine.translation(width * flip_cols, height * flip_rows)
        transform @= Affine.scale(-1 if flip_cols else 1, -1 if flip_rows else 1)
        rows, cols = inner.header.chunk
        chunk = (cols, rows) if swap else (rows, cols)
        super().__init__(
            inner, replace(inner.header, grid=Grid(width, height, transform, old.crs), chunk=chunk)
        )

    def read(self, box: Box) -> Raw:
        grid = self.header.grid
        row = grid.height - box.row - box.height if self._flip_rows else box.row
        col = grid.width - box.col - box.width if self._flip_cols else box.col
        raw = self.inner.read(
            Box(col, row, box.width, box.height) if self._swap else box._replace(row=row, col=col)
        )
        return Raw(self._turn(raw.values), None if raw.valid is None else self._turn(raw.valid))

    def _turn(self, cells: Any) -> Any:
        return (cells.T if self._swap else cells)[
            :: -1 if self._flip_rows else 1, :: -1 if self._flip_cols else 1
        ]


def north_up(reader: Reader) -> Reader:
    """Rows from north to south and columns from west to east. A grid at an angle stays as it is."""
    a, b, _, d, e, _ = reader.header.grid.transform[:6]
    if a == e == 0:
        return _Turned(reader, True, d > 0, b < 0)
    return _Turned(reader, False, e > 0, a < 0) if b == d == 0 and (a < 0 or e > 0) else reader


def place_on(grid: Grid, part: Grid) -> Box | None:
    """Where `part` lies in `grid`, if their cells coincide."""
    if not same_crs(grid.crs, part.crs):
        return None
    cols, rows = np.array([0, part.width, 0]), np.array([0, 0, part.height])
    at_cols, at_rows = ~grid.transform @ part.transform @ (cols, rows)
    col, row = round(at_cols[0]), round(at_rows[0])
    off = max(np.abs(at_cols - cols - col).max(), np.abs(at_rows - rows - row).max())
    return Box(row, col, part.height, part.width) if off <= ALIGNED_WITHIN else None


class Mosaic(Reader):
    """Tiles at their places in a grid. Where they overlap, the first that holds data wins."""

    def __init__(self, tiles: Sequence[Reader], places: Sequence[Box], header: Header) -> None:
        self._tiles, self.header = tiles, header
        self._starts = np.array([place[:2] for place in places], np.int64).reshape(-1, 2)
        self._ends = self._starts + np.array([place[2:] for place in places], np.int64).reshape(-1, 2)
        self._recent: dict[int, None] = {}

    def read(self, box: Box) -> Raw:
        starts = np.maximum(self._starts, box[:2])
        sizes = np.minimum(self._ends, (box.row + box.height, box.col + box.width)) - starts
        touched = np.flatnonzero((sizes > 0).all(axis=1)).tolist()
        fill, dtype = self.header.fill, self.header.dtype
        blank = storable(fill, dtype)[:1]
        values, valid = np.full(box[2:], blank[0] if len(blank) else 0, dtype), np.zeros(box[2:], bool)
        for index in touched:
            size, tile = sizes[index].tolist(), self._tiles[index]
            raw = tile.read(Box(*(starts[index] - self._starts[index]).tolist(), *size))
            self._note_use(index)
            alike = tile.header.dtype == dtype and set(tile.header.fill) <= set(fill)
            if len(touched) == 1 and alike and tuple(size) == box[2:]:
                return raw
            part = slices(Box(*(starts[index] - box[:2]).tolist(), *size))
            new = holds_data(raw, tuple({*tile.header.fill, *fill})) & ~valid[part]
            np.copyto(values[part], raw.values, where=new)
            valid[part] |= new
        return Raw(values, None if len(blank) else valid)

    def _note_use(self, index: int) -> None:
        """Thousands of tiles cannot all stay open."""
        with _recent_lock:
            self._recent.pop(index, None)
            self._recent[index] = None
            if len(self._recent) > _MOST_OPEN_TILES:
                oldest = next(iter(self._recent))
                del self._recent[oldest]
                self._tiles[oldest].close()

    def close(self) -> None:
        for tile in self._tiles:
            tile.close()


def mosaic(tiles: Sequence[Reader], description: str) -> Reader:
    if len(tiles) == 1:
        return tiles[0]
    headers = [tile.header for tile in tiles]
    first, names = headers[0], dict[Box, str]()
    for header in headers:
        place = place_on(first.grid, header.grid)
        if place is None:
            fault = "cell size or alignment" if same_crs(first.grid.crs, header.grid.crs) else "CRS"
            raise InputError(
                f"{first.description} and {header.description} differ in {fault}, so they are not tiles of "
                "one map; ingest them apart, or join them first with gdalwarp -r near."
            )
        if place in names:
            raise InputError(
                f"{names[place]} and {header.description} cover the same ground, so they are not tiles of "
                "one map; name one of them (inside a zip: variable=, --variable)."
            )
        names[place] = header.description
    top, left = min(place.row for place in names), min(place.col for place in names)
    places = [place._replace(row=place.row - top, col=place.col - left) for place in names]
    height, width = max(p.row + p.height for p in places), max(p.col + p.width for p in places)
    prints = [header.fingerprint for header in headers]
    whole = replace(
        first,
        grid=first.grid.window(Box(top, left, height, width)),
        dtype=np.result_type(*{header.dtype for header in headers}),
        description=description,
        fill=tuple(value for value in first.fill if all(value in header.fill for header in headers)),
        fingerprint=repr(prints) if all(prints) else None,
    )
    return Mosaic(tiles, places, whole)


def framed(reader: Reader, grid: Grid, place: Box) -> Reader:
    """The reader's cells at `place` in another grid."""
    return Mosaic([reader], [place], replace(reader.header, grid=grid))


class _Masked(View):
    def __init__(self, inner: Reader, area: Any) -> None:
        super().__init__(inner, replace(inner.header))
        self._area = area  # in cell coordinates

    def read(self, box: Box) -> Raw:
        from rasterio.features import rasterize

        part = shapely.clip_by_rect(
            self._area, box.col - 1, box.row - 1, box.col + box.width + 1, box.row + box.height + 1
        )
        if part.area == 0:
            return Raw(np.zeros(box[2:], self.header.dtype), np.zeros(box[2:], bool))
        raw = self.inner.read(box)
        inside = rasterize(
            [part], box[2:], transform=Affine.translation(box.col, box.row), dtype="uint8"
        ).view(bool)
        return raw if inside.all() else Raw(raw.values, inside if raw.valid is None else inside & raw.valid)


def masked(reader: Reader, area: Shape) -> Reader:
    """Only the cells whose centres the area contains."""
    return _Masked(reader, area.in_cells(reader.header.grid))


def cropped(reader: Reader, area: Shape) -> Reader:
    """The smallest part of the grid that holds the cells whose centres the area may contain."""
    grid = reader.header.grid
    inside = shapely.intersection(shapely.make_valid(area.in_cells(grid)), grid.outline)
    left, top, right, bottom = (round(edge) for edge in (inside.bounds if inside.area else (0, 0, 0, 0)))
    if left == right or top == bottom:
        raise InputError(
            f"The clip area holds no cell of {reader.header.description}; check that longitude comes first."
        )
    window = grid.window(Box(top, left, bottom - top, right - left))
    return framed(reader, window, Box(-top, -left, grid.height, grid.width))
