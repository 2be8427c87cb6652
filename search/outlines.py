"""The signature of any outline on a layer: the cells whose centres it contains."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.core.scenes import Lattice, SceneSpec
from landalike.core.signature import Signature
from landalike.core.signatures.kind import Scenes
from landalike.db.blocks import blocks_under, read_summaries
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store

DECIMALS = 6  # of a cell; conversion noise below this must not move a centre across an edge


@dataclass(frozen=True)
class Outline:
    """A polygon in a layer's cell coordinates, and the blocks in which it holds a cell."""

    geometry: Any
    box: Box  # of blocks
    whole: NDArray[np.bool_]  # the blocks of `box` that lie wholly inside
    partial: dict[tuple[int, int], Array]  # for blocks on the edge, their cells inside, as packed bits
    side: int
    area: int

    @staticmethod
    def on(layer: StoredLayer, geometry: Any) -> "Outline":
        geometry = shapely.transform(geometry, lambda points: points.round(DECIMALS))
        side, grid = layer.block, layer.grid
        west, north, east, south = geometry.bounds
        cells = grid.cells_under(geometry.bounds)
        if cells.height <= 0 or cells.width <= 0:
            raise OffTheMapError(f"The example lies outside layer {layer.name!r}.")
        box = blocks_under(cells, side)
        edges, whole, area, partial = _edges(geometry), np.zeros((box.height, box.width), bool), 0, {}
        tops, bottoms = edges[:, 1::2].min(axis=1), edges[:, 1::2].max(axis=1)
        for r in range(box.height):
            top = (box.row + r) * side
            near = edges[(bottoms >= top) & (tops <= top + side)]
            for start, end, is_crossed in _stretches(near, box, side):
                left = (box.col + start) * side
                if not is_crossed:
                    whole[r, start:end] = _cells_inside(near, top, left, 1, 1)[0, 0]
                    continue
                band = _cells_inside(near, top, left, side, (end - start) * side)
                counts = band.view(np.uint8).sum(axis=0, dtype=np.uint16).reshape(-1, side).sum(axis=1)
                whole[r, start:end] = counts == side**2
                for c in np.flatnonzero((counts > 0) & (counts < side**2)).tolist():
                    inside = band[:, c * side : (c + 1) * side]
                    partial[box.row + r, box.col + start + c] = np.packbits(inside)
                    area += int(counts[c])
        area += int(whole.sum()) * side**2
        if not area:
            if not geometry.intersects(grid.outline):
                raise OffTheMapError(f"The example lies outside layer {layer.name!r}.")
            raise InputError("The example is smaller than a cell: it holds no cell's centre.")
        stored = (0, 0, -(-grid.width // side) * side, -(-grid.height // side) * side)
        if west < 0 or north < 0 or east > stored[2] or south > stored[3]:
            area += round(
                geometry.area - shapely.make_valid(geometry).intersection(shapely.box(*stored)).area
            )
        return Outline(geometry, box, whole, partial, side, area)

    def held(self) -> NDArray[np.bool_]:
        """The blocks of `box` in which it has a cell."""
        held = self.whole.copy()
        for row, col in self.partial:
            held[row - self.box.row, col - self.box.col] = True
        return held

    def mask(self, places: Array, cells: NDArray[np.uint8]) -> None:
        for i in np.flatnonzero(~self.whole[places[:, 0] - self.box.row, places[:, 1] - self.box.col]):
            bits = self.partial.get(tuple(places[i].tolist()))
            cells[i] *= 0 if bits is None else np.unpackbits(bits, count=self.side**2).reshape(cells[i].shape)

    def signature(self, store: Store, layer: StoredLayer, spec: SceneSpec) -> Signature:
        layout, summaries = read_summaries(store, layer, self.box, spec, self.mask)
        scene = Scenes.of(
            layout, np.zeros((1, 2), np.int64), self.box.height, self.box.width, summaries.cover
        )
        if not scene.cover.any():
            raise InputError(f"Every cell of the example is nodata in layer {layer.name!r}.")
        counts = spec.kind.compose(summaries, scene, spec.connectivity)
        return spec.signature_from(layer.codes, counts, area=self.area)

    def overlapping(self, lattice: Lattice) -> Array:
        """Positions of the scenes that share a cell with it. Scenes are whole blocks, so blocks decide."""
        box, side, spec = self.box, self.side, lattice.spec
        before = np.pad(self.held().cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        positions = lattice.overlapping(Box(*(blocks * side for blocks in box)))
        rows, cols = lattice.offsets(positions)
        top, bottom = (np.clip((rows + extra) // side - box.row, 0, box.height) for extra in (0, spec.height))
        left, right = (np.clip((cols + extra) // side - box.col, 0, box.width) for extra in (0, spec.width))
        blocks_held = before[bottom, right] - before[top, right] - before[bottom, left] + before[top, left]
        return np.extract(blocks_held > 0, positions)


class OffTheMapError(InputError):
    pass


def _edges(geometry: Any) -> Array:
    """(x0, y0, x1, y1) of every edge of every ring."""
    points, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(geometry)), return_index=True)
    edges: Array = np.hstack([points[:-1], points[1:]])[ring[:-1] == ring[1:]]
    return edges


@kernel
def _stretches(edges: Array, box: Box, side: int) -> list[tuple[int, int, bool]]:
    """A row of the box's blocks, split into those that an edge may cross and those that none does."""
    crossed = np.zeros(box.width, np.bool_)
    for x0, _, x1, _ in edges:
        first, last = math.floor(min(x0, x1) / side) - box.col, math.floor(max(x0, x1) / side) - box.col
        crossed[max(first, 0) : max(last + 1, 0)] = True
    ends = [c for c in range(1, box.width + 1) if c == box.width or crossed[c] != crossed[c - 1]]
    return [(ends[i - 1] if i else 0, end, crossed[end - 1]) for i, end in enumerate(ends)]


@kernel
def _cells_inside(edges: Array, row: int, col: int, height: int, width: int) -> Array:
    """By the even-odd rule along each row of centres. A centre on an edge is outside."""
    # Bit 0: an edge passes just left of the centre; bit 1: through it.
    state = np.zeros((height, width + 1), np.uint8)
    for x0, y0, x1, y1 in edges:
        if y0 > y1:
            x0, y0, x1, y1 = x1, y1, x0, y0
        for r in range(max(math.ceil(y0 - 0.5) - row, 0), min(math.floor(y1 - 0.5) - row + 1, height)):
            y = row + r + 0.5
            left, right = min(x0, x1), max(x0, x1)
            if y0 < y1:
                left = right = x1 if y == y1 else x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            if y < y1:
                state[r, min(max(math.ceil(left - 0.5) - col, 0), width)] ^= 1
            for c in range(
                max(math.ceil(left - 0.5) - col, 0), min(math.floor(right - 0.5) - col + 1, width)
            ):
                state[r, c] |= 2
    inside = np.empty((height, width), np.bool_)
    for r in range(height):
        crossings = 0
        for c in range(width):
            crossings ^= state[r, c] & 1
            inside[r, c] = crossings == 1 and state[r, c] < 2
    return inside
