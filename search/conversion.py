"""Examples from other maps: a raster file or another layer, brought to a layer's cells and classes."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from landalike.core.blocks import Blocks, cut, values_seen
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.histograms import Array
from landalike.core.legend import Legend
from landalike.core.limits import MAX_CLASSES, MAX_EXAMPLE_CELLS
from landalike.core.progress import progress_bar
from landalike.core.scenes import SceneSpec, tiles
from landalike.core.signature import Signature
from landalike.core.signatures.kind import Scenes, Summaries
from landalike.db.blocks import read_cells
from landalike.db.catalog import StoredLayer
from landalike.search.examples import outline_of
from landalike.search.outlines import Outline

NODATA = np.iinfo(np.int64).min
_BLOCK = 100
_TILE = 3_200


@dataclass(frozen=True)
class Excerpt:
    """A box of a map. `read` gives values for any box in it, and the class code of each value."""

    name: str
    grid: Grid
    legend: Legend
    box: Box
    read: Callable[[Box], tuple[Array, Array]]
    area: int | None = None  # of its footprint; by default, its valid cells

    @staticmethod
    def of_place(layer: StoredLayer, cells: Any) -> "Excerpt":
        outline, codes = Outline.on(layer, outline_of(cells)), np.full(256, NODATA)
        codes[1 : layer.slots] = layer.codes

        def read(box: Box) -> tuple[Array, Array]:
            return read_cells(layer.store, layer, box, mask=outline.mask), codes

        box = layer.grid.cells_under(outline.geometry.bounds)
        return Excerpt(f"layer {layer.name!r}", layer.grid, layer.legend, box, read, outline.area)

    def resampled(self, across: float, down: float) -> "Excerpt":
        """By nearest neighbour, with new cells this many old ones wide and high."""
        height, width = (
            math.ceil(n / by - 0.5) for n, by in ((self.box.height, down), (self.box.width, across))
        )
        if not height or not width:
            raise InputError("The example is smaller than a cell of the layer searched.")

        def read(box: Box) -> tuple[Array, Array]:
            rows = ((np.arange(box.height) + box.row + 0.5) * down).astype(int).clip(max=self.box.height - 1)
            cols = ((np.arange(box.width) + box.col + 0.5) * across).astype(int).clip(max=self.box.width - 1)
            return self._sampled(rows + self.box.row, cols + self.box.col)

        area = self.area and max(round(self.area / (across * down)), 1)
        return replace(self, box=Box(0, 0, height, width), read=read, area=area)

    def signature(self, spec: SceneSpec, new_codes: Mapping[int, int | None]) -> Signature:
        """Classes are recoded first, so patches that then touch are one. None drops a class."""
        codes, parts, all_places = list[int](), [], []
        for tile, values, code_of in self._tiles():
            cells, places = cut(values, _slots(values, code_of, new_codes, codes), _BLOCK)
            parts.append(spec.kind.summarise(Blocks.of(cells, 256), spec.connectivity))
            all_places.append(places + np.array(tile[:2]) // _BLOCK)
        if not codes:
            raise InputError(f"Every cell of the example is nodata in {self.name}.")
        summaries, places = Summaries.joined(parts), np.concatenate(all_places)
        layout = np.full(places.max(axis=0) + 1, -1, np.int32)
        layout[places[:, 0], places[:, 1]] = np.arange(len(places))
        scene = Scenes.of(layout, np.zeros((1, 2), np.int64), len(layout), layout.shape[1], summaries.cover)
        counts = spec.kind.compose(summaries, scene, spec.connectivity)
        return spec.signature_from(codes, counts, area=self.area or int(scene.cover.sum()))

    def codes(self) -> list[int]:
        """The classes that occur."""
        codes: list[int] = []
        for _, values, code_of in self._tiles():
            _slots(values, code_of, {}, codes)
        return codes

    def _tiles(self) -> Iterator[tuple[Box, Array, Array]]:
        box, cells = self.box, self.box.height * self.box.width
        if cells > MAX_EXAMPLE_CELLS:
            raise InputError(f"The example spans {cells:,} cells; clip it to {MAX_EXAMPLE_CELLS:,}.")
        with progress_bar("Example", cells, "cells") as bar:
            for tile in tiles(box.height, box.width, _TILE, _TILE):
                yield tile, *self.read(tile._replace(row=box.row + tile.row, col=box.col + tile.col))
                bar.update(tile.height * tile.width)

    def _sampled(self, rows: Array, cols: Array) -> tuple[Array, Array]:
        """The cells at these ascending rows and columns, read a bounded piece at a time."""
        sampled, codes = np.zeros((len(rows), len(cols)), np.uint8), list[int]()
        for down in _pieces(rows):
            for across in _pieces(cols):
                r, c = rows[down], cols[across]
                values, code_of = self.read(
                    Box(int(r[0]), int(c[0]), int(r[-1] - r[0] + 1), int(c[-1] - c[0] + 1))
                )
                values = np.ascontiguousarray(values[r - r[0]][:, c - c[0]])
                sampled[down, across] = _slots(values, code_of, {}, codes)[values]
        return sampled, np.array([NODATA, *codes, *[NODATA] * (255 - len(codes))])


def _pieces(ascending: Array) -> list[slice]:
    ends = [*(np.flatnonzero(np.diff((ascending - ascending[0]) // _TILE)) + 1).tolist(), len(ascending)]
    return list(map(slice, [0, *ends], ends))


def _slots(values: Array, code_of: Array, new_codes: Mapping[int, int | None], codes: list[int]) -> Array:
    """The slot of each value. Classes not met before are added to `codes`."""
    slot_of = np.zeros(256, np.uint8)
    for value in np.flatnonzero(values_seen(np.ascontiguousarray(values)) & (code_of != NODATA)):
        code = new_codes.get(int(code_of[value]), int(code_of[value]))
        if code is None:
            continue
        if code not in codes:
            if len(codes) == MAX_CLASSES:
                raise InputError(f"The example has over {MAX_CLASSES} classes; is it a categorical map?")
            codes.append(code)
        slot_of[value] = codes.index(code) + 1
    return slot_of
