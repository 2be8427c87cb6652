"""Scenes of a spec that has no scene set, composed from the stored blocks when they are needed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from landalike.core.comparison import Comparison
from landalike.core.grid import Box, Floats
from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import in_order
from landalike.core.progress import log, progress_bar
from landalike.core.scenes import Lattice, SceneSpec
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.db.scenes import SceneRows, compose_scenes, lattice_tiles
from landalike.db.store import Store
from landalike.search.candidates import within_cover
from landalike.search.filters import Filters
from landalike.search.tallies import SUMMED, Tallies

T = TypeVar("T")

_WORTH_CACHING = 0.25  # of the lattice; for less, reading its blocks is quicker than caching all
_SLOW_CELLS = 500_000_000


class Table:
    """Some composed scenes, which answer as those of an `Index` do."""

    def __init__(self, layer: StoredLayer, lattice: Lattice, scenes: SceneRows) -> None:
        self.codes, self.lattice = layer.codes, lattice
        self.positions, self.cover, self.signatures = scenes.positions, scenes.cover.T, scenes.signatures
        self.lon, self.lat = lattice.centres(self.positions)

    def scenes_at(self, positions: Array) -> Array:
        return np.searchsorted(self.positions, positions)

    def signature(self, scene: int) -> Signature:
        return self.lattice.spec.signature_from(self.codes, self.signatures, scene)


class Unstored:
    """With `keep`, scenes that are slow to compose stay in memory for the next example."""

    def __init__(self, store: Store, layer: StoredLayer, spec: SceneSpec, keep: bool = False) -> None:
        self._store, self._layer, self.lattice = store, layer, layer.lattice(spec)
        self._tallies = Tallies(store, layer, spec) if spec.signature in SUMMED else None
        self._kept: dict[Box, SceneRows] | None = {} if keep and not self._tallies else None

    def scores(self, comparison: Comparison, filters: Filters) -> tuple[Array, Floats]:
        """The positions of the scenes that pass the filters, in no order, and their similarities."""
        lattice, allowed = self.lattice, None
        tiles = lattice_tiles(lattice, self._layer.block)
        if filters.need_database:
            allowed = filters.centres_pass(lattice, np.arange(lattice.rows * lattice.cols))
            tiles = [self._around(positions) for positions in self._by_tile(np.flatnonzero(allowed))]

        def score(scenes: SceneRows) -> tuple[Array, Floats]:
            keep = np.ones(len(scenes.positions), bool) if allowed is None else allowed[scenes.positions]
            for bound in filters.cover:
                keep &= within_cover(scenes.cover.T, scenes.cover.sum(axis=1), bound)
            return scenes.positions[keep], comparison.score_here(scenes.signatures, np.flatnonzero(keep))

        nothing = (np.empty(0, np.int64), np.empty(0))
        positions, similarities = zip(nothing, *self.each(score, tiles), strict=True)
        return np.concatenate(positions), np.concatenate(similarities)

    def at(self, positions: Array) -> Table:
        """The scenes that exist at these positions."""
        spec, tiles = self.lattice.spec, []
        for some in self._by_tile(positions):
            around = self._around(some)
            is_sparse = len(some) * spec.area < around.height * around.width * spec.step**2
            tiles += [self._around(one) for one in some[:, None]] if is_sparse else [around]
        parts = self.each(lambda scenes: _only(scenes, np.isin(scenes.positions, positions)), tiles)
        return Table(self._layer, self.lattice, self.joined(parts))

    def each(self, work: Callable[[SceneRows], T], tiles: list[Box]) -> Iterator[T]:
        """`work` on the scenes of each tile, on all cores."""
        places = sum(tile.height * tile.width for tile in tiles)
        compose = self._composer(places / (self.lattice.rows * self.lattice.cols))
        with progress_bar("Scenes", places, "places") as bar:
            for tile, result in zip(tiles, in_order(lambda tile: work(compose(tile)), tiles), strict=True):
                bar.update(tile.height * tile.width)
                yield result

    def joined(self, parts: Iterable[SceneRows]) -> SceneRows:
        """In lattice order."""
        nothing = SceneRows(
            np.empty(0, np.int64), np.empty((0, len(self._layer.codes)), int), Histograms.empty(0)
        )
        positions, covers, signatures = zip(nothing, *parts, strict=True)
        every = SceneRows(np.concatenate(positions), np.concatenate(covers), Histograms.joined(signatures))
        return _only(every, np.argsort(every.positions))

    def _composer(self, share: float) -> Callable[[Box], SceneRows]:
        if self._tallies and (share >= _WORTH_CACHING or self._tallies.is_cached):
            return self._tallies.open()
        if share * sum(self._layer.cells.values()) > _SLOW_CELLS and not (self._kept or self._tallies):
            log.info(f"Composing scenes ({self.lattice.spec}); keep them with add_scenes (landalike scenes).")
        compose, kept = partial(compose_scenes, self._store, self._layer, self.lattice), self._kept
        return (
            compose if kept is None else lambda tile: kept.get(tile) or kept.setdefault(tile, compose(tile))
        )

    def _by_tile(self, positions: Array) -> list[Array]:
        first = lattice_tiles(self.lattice, self._layer.block)[0]
        rows, cols = divmod(positions, self.lattice.cols)
        tile = rows // first.height * self.lattice.cols + cols // first.width
        order = np.argsort(tile, kind="stable")
        return np.split(positions[order], np.flatnonzero(np.diff(tile[order])) + 1) if len(order) else []

    def _around(self, positions: Array) -> Box:
        rows, cols = divmod(positions, self.lattice.cols)
        return Box(int(rows.min()), int(cols.min()), int(np.ptp(rows)) + 1, int(np.ptp(cols)) + 1)


def all_composed(store: Store, layer: StoredLayer, lattice: Lattice) -> SceneRows:
    unstored = Unstored(store, layer, lattice.spec)
    return unstored.joined(unstored.each(lambda scenes: scenes, lattice_tiles(lattice, layer.block)))


def _only(scenes: SceneRows, which: Array) -> SceneRows:
    rows = np.arange(len(scenes.positions))[which]
    return SceneRows(scenes.positions[rows], scenes.cover[rows], scenes.signatures.take(rows))
