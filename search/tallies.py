"""This machine's cache of a layer's block tallies, and the scenes that are summed from it."""

from functools import partial

import numpy as np

from landalike.core.grid import Box
from landalike.core.histograms import Histograms, starts_of
from landalike.core.kernels import in_order
from landalike.core.progress import log, progress_bar
from landalike.core.scenes import SceneSpec, tiles
from landalike.core.tallies import sum_scenes, tally
from landalike.db.blocks import read_summaries
from landalike.db.catalog import StoredLayer
from landalike.db.scenes import SceneRows
from landalike.db.store import Store
from landalike.search.index.folder import Folder

SUMMED = ("cooccurrence", "composition")
_BLOCKS_PER_STRIP = 32_768
_SLOW_BUILD_CELLS = 500_000_000


class Tallies:
    def __init__(self, store: Store, layer: StoredLayer, spec: SceneSpec) -> None:
        self._store, self._layer, self._spec = store, layer, spec
        self._has_pairs = spec.signature == "cooccurrence"
        self._rows, self._cols = -(-layer.grid.height // layer.block), -(-layer.grid.width // layer.block)
        self._dtype = np.uint16 if 4 * layer.block**2 < 2**16 else np.int32
        part = f"pairs_{spec.connectivity}" if self._has_pairs else "cells"
        self._folder = Folder.of(store, layer.scene_sets[0].uid, part)

    @property
    def is_cached(self) -> bool:
        return self._folder.state() is not None

    def open(self) -> "partial[SceneRows]":
        """A function from a tile of the lattice to its scenes."""
        self._folder.ensure(self._write)
        read = self._folder.read
        return partial(
            self._sum,
            Histograms(read("starts", np.int64), read("bins", np.uint16), read("counts", self._dtype)),
        )

    def _sum(self, tallies: Histograms, tile: Box) -> SceneRows:
        layer, spec = self._layer, self._spec
        box, scene = spec.blocks_of(tile, layer.block), spec.in_blocks(layer.block)
        cover, pairs = sum_scenes(tallies, self._cols, tuple(box), scene, layer.slots, self._has_pairs)
        kept = np.flatnonzero(spec.exists_with(cover.sum(axis=1)))
        if len(kept) < len(cover):
            cover, pairs = cover[kept], pairs.take(kept)
        positions = (tile.row + kept // tile.width) * layer.lattice(spec).cols + tile.col + kept % tile.width
        signatures = pairs if self._has_pairs else Histograms.of_cover(np.pad(cover, ((0, 0), (1, 0))))
        return SceneRows(positions, cover, signatures)

    def _write(self, folder: Folder) -> None:
        layer, spec = self._layer, self._spec
        if sum(layer.cells.values()) > _SLOW_BUILD_CELLS:
            log.info(
                f"Caching the block counts of layer {layer.name!r} on this machine (once, for all sizes)."
            )

        def read(strip: Box) -> Histograms:
            box = strip._replace(height=strip.height + 1, width=strip.width + 1)
            connectivity = spec.connectivity if self._has_pairs else None
            return tally(*read_summaries(self._store, layer, box, spec), connectivity)

        strips = tiles(self._rows, self._cols, max(_BLOCKS_PER_STRIP // self._cols, 4), self._cols)
        with progress_bar("Blocks", self._rows * self._cols, "blocks") as bar:
            for strip, found in zip(strips, in_order(read, strips), strict=True):
                folder.write("lengths", np.diff(found.starts))
                folder.write("bins", found.bins)
                folder.write("counts", found.counts.astype(self._dtype))
                bar.update(strip.height * strip.width)
        folder.write("starts", starts_of(folder.take("lengths", np.int64)))
