"""An image's bands, read tile by tile."""

import math
import os
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio.enums import MaskFlags, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from landalike.core import scenes
from landalike.core.crs import crs_text, same_crs
from landalike.core.errors import InputError
from landalike.core.files import PathLike
from landalike.core.grid import Box, Grid
from landalike.core.kernels import in_order
from landalike.core.progress import log, progress_bar
from landalike.ingest.sources.locations import Location, shown, without_secrets
from landalike.ingest.sources.reader import Raw, holds_data

R = TypeVar("R")
Bands = PathLike | Sequence[PathLike]

MAX_BANDS = 500
TILE = 512
GDAL_CACHE_BYTES = 256 * 2**20  # holds a row of tiles of a Sentinel-2 scene that is stored in strips


class Tile(NamedTuple):
    values: NDArray[np.float32]  # band, row, column
    valid: NDArray[np.bool_]  # where every band holds data
    gaps: NDArray[np.intp]  # each band's cells of nodata

    def cells(self, where: NDArray[np.bool_] | None = None) -> NDArray[np.float32]:
        """A row of band values for each valid cell, or for each cell in `where`."""
        chosen = (self.valid if where is None else where).ravel()
        bands = self.values.reshape(len(self.values), -1)
        return (bands if chosen.all() else bands.compress(chosen, axis=1)).T


class Image:
    """Aligned bands. Several threads can read at once."""

    def __init__(self, files: "_Files", grid: Grid, extent: Box | None = None, average: bool = False) -> None:
        self._files, self.grid, self._average = files, grid, average
        self.extent = extent or Box(0, 0, grid.height, grid.width)  # the cells that may hold data
        self.paths, self.band_names = files.paths, files.band_names

    @property
    def bands(self) -> int:
        return len(self.band_names)

    def on_grid(self, grid: Grid, extent: Box | None = None, *, average: bool = False) -> "Image":
        """The same image resampled to other cells: by nearest neighbour, or else by their average."""
        return Image(self._files, grid, extent, average)

    def tiles(self) -> list[Box]:
        return tiles(self.extent, TILE if self.bands <= 32 else TILE // 2)

    def read(self, box: Box) -> Tile:
        """The cells of a box that lies inside the grid."""
        values = np.empty((self.bands, box.height, box.width), np.float32)
        valid, gaps = np.ones(values.shape[1:], bool), np.zeros(self.bands, np.intp)
        for index, (stored, has_data) in enumerate(self._bands(box)):
            with np.errstate(over="ignore"):
                values[index] = stored
            valid &= has_data
            gaps[index] = has_data.size - np.count_nonzero(has_data)
        if self.bands > 1:  # no sensor reads 0 in every band, and many products leave that fill undeclared
            valid &= values.any(axis=0)
        for band, (scale, offset) in zip(values, self._files.scaling, strict=True):
            if (scale, offset) != (1, 0):
                band[valid] = band[valid] * scale + offset
        return Tile(values, valid, gaps)

    def _bands(self, box: Box) -> Iterator[tuple[NDArray[Any], NDArray[np.bool_]]]:
        window = Window(box.col, box.row, box.width, box.height)
        for dataset in self._files.datasets(self.grid, self._average):
            try:
                is_masked = MaskFlags.per_dataset in dataset.mask_flag_enums[0]
                unmasked = dataset.read_masks(1, window=window) > 0 if is_masked else None
                bands = dataset.read(window=window)
            except RasterioError as error:
                raise InputError(f"Cannot read {_name(dataset)}: {_reason(error, dataset.name)}") from None
            for stored, own in zip(bands, dataset.nodatavals, strict=True):
                fill = tuple(value for value in (own, self._files.nodata) if value is not None)
                yield stored, holds_data(Raw(stored, unmasked), fill)

    def sample(
        self, cells: int, seed: int, beside: Callable[[Box], NDArray[Any]] | None = None
    ) -> NDArray[np.float32]:
        """Band values of up to this many valid cells, drawn evenly from the whole image, in random order.

        `beside` reads one more band, which becomes the last column.
        """

        def draw(box: Box) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
            tile = self.read(box)
            values = tile.cells() if beside is None else np.c_[tile.cells(), beside(box)[tile.valid]]
            return values, np.random.default_rng([seed, box.row, box.col]).random(len(values))

        kept, tickets = np.empty((0, self.bands + (beside is not None)), np.float32), np.empty(0)
        for _, (values, more) in stream(draw, self.tiles(), "Sampling"):
            lucky = more < (tickets.max() if len(tickets) == cells else 1)
            kept, tickets = np.concatenate([kept, values[lucky]]), np.concatenate([tickets, more[lucky]])
            if len(tickets) > cells:
                best = np.argpartition(tickets, cells)[:cells]
                kept, tickets = kept[best], tickets[best]
        if not len(kept):
            raise InputError("No cell of the image holds data in every band; check its nodata value.")
        return kept[np.argsort(tickets)]


class _Files:
    """GDAL's handles cannot be shared, so each thread that reads has its own."""

    def __init__(self, paths: list[str], nodata: float | None, crs: Any, unplaced: Grid | None) -> None:
        self.paths, self.nodata = paths, nodata
        self._handles: dict[tuple[int, Grid | None], list[Any]] = {}
        datasets = self._open()
        self.grid = _shared_grid(datasets, crs, unplaced)
        self.band_names = [
            description
            or (Path(_name(dataset)).stem if dataset.count == 1 else f"{Path(_name(dataset)).stem} {band}")
            for dataset in datasets
            for band, description in enumerate(dataset.descriptions, 1)
        ]
        self.scaling = [
            pair for dataset in datasets for pair in zip(dataset.scales, dataset.offsets, strict=True)
        ]
        if len(self.band_names) > MAX_BANDS:
            raise InputError(f"The image has {len(self.band_names):,} bands; the limit is {MAX_BANDS}.")

    def datasets(self, grid: Grid, average: bool) -> list[Any]:
        if same_cells(grid, self.grid):
            return self._open()
        key = threading.get_ident(), grid
        if key not in self._handles:
            self._handles[key] = [self._warped(dataset, grid, average) for dataset in self._open()]
        return self._handles[key]

    def _open(self) -> list[Any]:
        key = threading.get_ident(), None
        if key not in self._handles:
            self._handles[key] = [_open_raster(path) for path in self.paths]
        return self._handles[key]

    def _warped(self, dataset: Any, grid: Grid, average: bool) -> Any:
        place = {"crs": grid.crs, "transform": grid.transform, "width": grid.width, "height": grid.height}
        return WarpedVRT(
            dataset,
            src_crs=self.grid.crs,
            src_nodata=self.nodata if dataset.nodata is None else dataset.nodata,
            nodata=np.nan,
            dtype="float32",
            resampling=Resampling.average if average else Resampling.nearest,
            **place,
        )

    def close(self) -> None:
        for datasets in reversed(self._handles.values()):
            for dataset in datasets:
                dataset.close()


@contextmanager
def open_image(
    bands: Bands, *, nodata: float | None = None, crs: Any = None, unplaced: Grid | None = None
) -> Iterator[Image]:
    """Open one multi-band file, or several files whose bands follow each other in the order given.

    A file with no georeferencing is refused, unless it may take the cells of the grid `unplaced`.
    """
    given = [bands] if isinstance(bands, str | os.PathLike) else list(bands)
    if not given or not all(isinstance(path, str | os.PathLike) for path in given):
        raise InputError("Give the image as a file, or as a list of files with one for each band.")
    if len(given) > MAX_BANDS:
        raise InputError(f"The image has {len(given):,} files; the limit is {MAX_BANDS} bands.")
    with ExitStack() as stack:
        stack.enter_context(rasterio.Env(GDAL_CACHEMAX=GDAL_CACHE_BYTES))
        paths = [os.path.expanduser(path) for path in given]  # noqa: PTH111 (keeps URLs)
        files = _Files(paths, nodata, crs, unplaced)
        stack.callback(files.close)
        yield Image(files, files.grid)


def tiles(area: Grid | Box, side: int = TILE) -> list[Box]:
    row, col = area[:2] if isinstance(area, Box) else (0, 0)
    pieces = scenes.tiles(area.height, area.width, side, side)
    return [piece._replace(row=row + piece.row, col=col + piece.col) for piece in pieces]


def widened(box: Box, margin: int, grid: Grid) -> tuple[Box, tuple[slice, slice]]:
    """The box with a margin, cut at the grid's edge, and where the box lies in that."""
    row, col = max(0, box.row - margin), max(0, box.col - margin)
    bottom = min(grid.height, box.row + box.height + margin)
    right = min(grid.width, box.col + box.width + margin)
    top, left = box.row - row, box.col - col
    return Box(row, col, bottom - row, right - col), np.s_[top : top + box.height, left : left + box.width]


def stream(work: Callable[[Box], R], boxes: Sequence[Box], description: str) -> Iterator[tuple[Box, R]]:
    """Each box with its result, in order. All cores work, and only a few results wait at a time."""
    with progress_bar(description, sum(box.height * box.width for box in boxes), "cells") as bar:
        for box, result in zip(boxes, in_order(work, boxes), strict=True):
            yield box, result
            bar.update(box.height * box.width)


def same_cells(first: Grid, second: Grid) -> bool:
    """Whether two grids have the same cells, to a hundredth of one."""
    if (first.width, first.height) != (second.width, second.height) or not same_crs(first.crs, second.crs):
        return False
    corners, shift = [(0, 0), (first.width, 0), (0, first.height)], ~first.transform @ second.transform
    return all(math.dist(corner, shift @ corner) < 0.01 for corner in corners)


def _open_raster(path: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
            dataset = rasterio.open(path)
    except RasterioError as error:
        raise InputError(f"Cannot read {shown(path)} as an image: {_reason(error, path)}") from None
    if not dataset.count:
        choices = _reason(", ".join(dataset.subdatasets[:8]), path)
        raise InputError(f"{shown(path)} has no bands of its own; name one of {choices}.")
    if any(dtype.startswith("complex") for dtype in dataset.dtypes):
        raise InputError(f"{shown(path)} holds complex numbers; convert them to amplitudes first.")
    return dataset


def _name(dataset: Any) -> str:
    return shown(dataset.name)


def _reason(error: Any, path: str) -> str:
    return without_secrets(str(getattr(error, "__cause__", None) or error), Location(path, shown(path)))


def _grid_of(dataset: Any, crs: Any, unplaced: Grid | None) -> Grid:
    if dataset.transform.is_identity or dataset.transform.is_degenerate:
        if unplaced is None:
            raise InputError(f"{_name(dataset)} is not georeferenced; place it first, as with gdalwarp.")
        log.warning("%s is not georeferenced, so its cells are taken to be the layer's size.", _name(dataset))
        return unplaced.window(Box(unplaced.height // 2, unplaced.width // 2, dataset.height, dataset.width))
    if not (crs or dataset.crs):
        raise InputError(f"{_name(dataset)} has no CRS; give one (crs=, --crs).")
    return Grid(dataset.width, dataset.height, dataset.transform, crs_text(dataset.crs or crs))


def _shared_grid(datasets: list[Any], crs: Any, unplaced: Grid | None) -> Grid:
    grids = []
    for dataset in datasets:
        grids.append(_grid_of(dataset, crs, unplaced))
        if not same_cells(grids[0], grids[-1]):
            other_crs = "" if same_crs(grids[0].crs, grids[-1].crs) else ", in another CRS"
            raise InputError(
                f"The bands do not align: {_name(datasets[0])} has {_extent(grids[0])}, but "
                f"{_name(dataset)} has {_extent(grids[-1])}{other_crs}; leave it out, or resample it with "
                "gdalwarp."
            )
    return grids[0]


def _extent(grid: Grid) -> str:
    west, north = grid.transform.c, grid.transform.f
    return f"{grid.width} x {grid.height} cells of {grid.cell_size[0]:.4g} m from ({west:.10g}, {north:.10g})"
