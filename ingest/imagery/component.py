"""An image as a layer's texture sees it: in the layer's cells, and as its first principal component."""

import math

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from landalike.core.errors import InputError
from landalike.core.grid import Box, Floats, Grid
from landalike.core.ground import cell_steps, describe_cell, ground_cell
from landalike.core.limits import MAX_SCENE_SIDE
from landalike.core.progress import log
from landalike.core.scenes import tiles
from landalike.core.shapes import Shape
from landalike.core.validity import Labels
from landalike.ingest.imagery.gabor import Plane
from landalike.ingest.imagery.image import Image, same_cells
from landalike.ingest.imagery.methods.neighbours import Points

_SAME_SIZE = 0.02
_SAME_DIRECTION = 0.05  # radians; turning by less would blur more than it mends
_FINER = 1.4  # cells this much finer than the layer's are averaged; picking one of them would alias
_CELLS_TO_VOTE = 10_000
_VOTERS = 9
_THUMBNAIL_PIXELS = 500
_LARGEST = float(np.finfo(np.float16).max)


def fit_component(cells: NDArray[np.float32]) -> tuple[Floats, Floats]:
    """The bands' means, and the weights that give their standardised first component a deviation of 1."""
    rows, varies = cells.astype(np.float64), np.ptp(cells, axis=0) > 0
    if not varies.any():
        raise InputError("Every cell of the image has the same value, so it has no texture.")
    deviation = np.where(varies, rows.std(axis=0), 1)
    variances, axes = np.linalg.eigh(np.atleast_2d(np.cov((rows / deviation).T)))
    brighter = axes[:, -1] * np.copysign(1, axes[:, -1].sum())
    return rows.mean(axis=0), brighter / deviation / np.sqrt(variances[-1])


def component(image: Image, mean: Floats, weights: Floats) -> Plane:
    def read(box: Box) -> NDArray[np.float16]:
        cells, part = np.full(box[2:], np.nan, np.float16), _intersection(box, image.extent)
        if part is not None:
            tile = image.read(part)
            plane = np.zeros(tile.valid.shape, np.float32)
            for band, middle, weight in zip(tile.values, mean.tolist(), weights.tolist(), strict=True):
                plane += (np.where(tile.valid, band, middle) - middle) * weight
            top, left = part.row - box.row, part.col - box.col
            held = np.where(tile.valid, plane.clip(-_LARGEST, _LARGEST), np.nan)
            cells[top : top + part.height, left : left + part.width] = held
        return cells

    return read


def thumbnail(plane: Plane, box: Box) -> NDArray[np.float16]:
    every = math.ceil(max(box.height, box.width) / _THUMBNAIL_PIXELS)
    strips = tiles(box.height, box.width, 16 * every, box.width)
    return np.concatenate([plane(strip)[::every, ::every].copy() for strip in strips])


def under_layer(image: Image, grid: Grid) -> Image:
    """The image on a layer's grid. It may cover any part of that."""
    own = image.grid
    if same_cells(own, grid):
        return image
    outline = shapely.transform(own.outline, own.to_xy, interleaved=False)
    extent = grid.cells_under(Shape(outline, own.crs).in_cells(grid).bounds)
    if min(extent[2:]) <= 0:
        (lon, lat), (x, y) = (each.to_lonlat(each.width / 2, each.height / 2) for each in (own, grid))
        raise InputError(
            f"The image lies outside the layer: it is near ({lon:.2f}, {lat:.2f}), and the layer's centre "
            f"is at ({x:.2f}, {y:.2f})."
        )
    return _resampled(image, grid, extent, ground_cell(grid))


def in_cells_of(chip: Image, grid: Grid) -> Image:
    """A chip from anywhere, in cells of a layer's size that run the same way on the ground."""
    own, wanted = chip.grid, ground_cell(grid)
    there = np.array(grid.to_cells(*own.to_lonlat(own.width / 2, own.height / 2)))
    size = np.array([grid.width, grid.height])
    nearest = there.clip(0, size) if np.isfinite(there).all() else size / 2
    turn = np.linalg.solve(_directions(own, own.width / 2, own.height / 2), _directions(grid, *nearest))
    if np.allclose(turn, turn.round(), atol=_SAME_DIRECTION):
        turn = turn.round()
    steps = turn * wanted / np.array(ground_cell(own))[:, None]  # the layer's cell, in the chip's cells
    if np.allclose(steps, np.eye(2), atol=_SAME_SIZE):
        return chip
    corners = np.linalg.solve(steps, [[0, own.width, 0, own.width], [0, 0, own.height, own.height]])
    width, height = (max(1, round(side)) for side in np.ptp(corners, axis=1))
    if max(width, height) > MAX_SCENE_SIDE:
        raise InputError(
            f"The chip spans {width:,} x {height:,} of the layer's cells; the limit is {MAX_SCENE_SIDE:,}."
        )
    to_own = Affine(*steps[0], 0, *steps[1], 0) @ Affine.translation(*corners.min(axis=1))
    return _resampled(chip, Grid(width, height, own.transform @ to_own, own.crs), None, wanted)


def _directions(grid: Grid, col: float, row: float) -> Floats:
    """Columns of (east, north), each of length 1: the ways that the next cell and the next row lie."""
    bearings = np.radians(cell_steps(grid, col, row)[0])
    bearings = bearings if np.isfinite(bearings).all() else np.radians([90, 180])  # off the globe
    return np.stack([np.sin(bearings), np.cos(bearings)])


def estimated_cover(chip: Image, bands: Floats, labels: Labels, classes: int) -> Labels:
    """About how many of a chip's cells are of each class, by the vote of the nearest cells of known class."""
    cells = chip.sample(_CELLS_TO_VOTE, 0)
    deviation = np.where(np.ptp(bands, axis=0) > 0, bands.std(axis=0), 1)
    votes = Points(bands / deviation).vote(cells / deviation, _VOTERS, labels, classes)
    cover: Labels = votes.sum(axis=0, dtype=float).round().astype(np.intp)
    return cover


def _intersection(first: Box, second: Box) -> Box | None:
    row, col = max(first.row, second.row), max(first.col, second.col)
    height = min(first.row + first.height, second.row + second.height) - row
    width = min(first.col + first.width, second.col + second.width) - col
    return Box(row, col, height, width) if height > 0 and width > 0 else None


def _resampled(image: Image, grid: Grid, extent: Box | None, cell: tuple[float, float]) -> Image:
    own = ground_cell(image.grid)
    if not np.allclose(own, cell, rtol=_SAME_SIZE):
        log.info(f"Resampling the image from {describe_cell(own)} to the layer's {describe_cell(cell)}.")
    return image.on_grid(grid, extent, average=math.prod(cell) > _FINER**2 * math.prod(own))
