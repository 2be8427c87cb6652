"""Going through all the scenes of any spec, stored or not."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np

from landalike.core.histograms import Histograms
from landalike.core.kernels import in_order
from landalike.core.progress import progress_bar
from landalike.core.scenes import Lattice
from landalike.db.catalog import StoredLayer
from landalike.db.scenes import SceneRows, compose_scenes, lattice_tiles
from landalike.db.store import Store

T = TypeVar("T")


def composed(
    store: Store, layer: StoredLayer, lattice: Lattice, work: Callable[[SceneRows], T]
) -> Iterator[T]:
    """`work` on the scenes of each tile, composed from the stored blocks on all cores."""
    tiles = lattice_tiles(lattice, layer.block)
    with progress_bar("Scenes", lattice.rows * lattice.cols, "places") as bar:
        done = in_order(lambda tile: work(compose_scenes(store, layer, lattice, tile)), tiles)
        for tile, result in zip(tiles, done, strict=True):
            bar.update(tile.height * tile.width)
            yield result


def all_composed(store: Store, layer: StoredLayer, lattice: Lattice) -> SceneRows:
    positions, covers, signatures = zip(*composed(store, layer, lattice, lambda rows: rows), strict=True)
    joined = np.concatenate(positions)
    order = np.argsort(joined)
    return SceneRows(joined[order], np.concatenate(covers)[order], Histograms.joined(signatures).take(order))
