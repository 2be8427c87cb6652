"""Opening indexes, and keeping the cache in step with the database."""

import copyreg
import os
import sys
import threading
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np

from landalike.core.histograms import Array
from landalike.core.kernels import in_order
from landalike.core.progress import log
from landalike.db import catalog, partitions, sketches, tables
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.store import Store
from landalike.search.index.folder import Folder, cached_uids, remove_caches
from landalike.search.index.index import Index

_SKETCHES_PER_WRITE = 32_768
_SLOW_BUILD_SCENES = 50_000


class Indexes:
    """The indexes that one client has open. Safe to share between threads."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, Index] = {}
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared_indexes, (self._store,)

    def get(self, layer: StoredLayer, scene_set: SceneSet) -> Index:
        """Built from the database if its files are missing or have been touched."""
        index = self._open.get(scene_set.uid)
        if index is not None and index.folder.state() == index.state:
            return index
        folder = Folder.of(self._store, scene_set.uid)
        state = folder.ensure(partial(self._rebuild, layer, scene_set))
        try:
            index = Index(layer, scene_set, folder, state)
        except (OSError, RuntimeError):  # another process removed the files with their layer
            catalog.check_still_there(self._store, layer.id)
            raise
        with self._lock:
            self._open[scene_set.uid] = index
        return index

    def create(self, layer: StoredLayer, scene_set: SceneSet) -> None:
        """Finish a draft scene set: fit its spaces, build its index, and store its sketches for SQL."""
        from landalike.search.index.build import fit_spaces, write_index

        store = self._store
        if not sketches.read_spaces(store, scene_set):
            sketches.write_spaces(store, scene_set, fit_spaces(store, layer, scene_set))
        folder = Folder.of(store, scene_set.uid)
        index = Index(layer, scene_set, folder, folder.ensure(partial(write_index, store, layer, scene_set)))
        sketches.clear_sketches(store, scene_set)
        for number, (_, lists) in enumerate(index.spaces):
            write = partial(sketches.write_sketches, store, scene_set, number)
            list(in_order(write, _by_cell(lists, index.positions)))
        if len(index.twins):
            sketches.write_twins(
                store, scene_set, index.positions[index.twins], index.positions[index.first[index.twins]]
            )
        partitions.index(store, (tables.sketch, tables.twin), scene_set.id)

    def prune(self) -> None:
        """Forget the scene sets that the database no longer has."""
        with self._lock:
            gone = (cached_uids(self._store) | self._open.keys()) - catalog.scene_set_uids(self._store)
            for uid in gone:
                self._open.pop(uid, None)
        remove_caches(gone)

    def _rebuild(self, layer: StoredLayer, scene_set: SceneSet, folder: Folder) -> None:
        from landalike.search.index.build import write_index

        if scene_set.scenes > _SLOW_BUILD_SCENES:
            log.info(f"Building this machine's index of layer {layer.name!r} from the database (once).")
        self.prune()
        write_index(self._store, layer, scene_set, folder)


@lru_cache(maxsize=8)
def _shared_indexes(store: Store) -> Indexes:
    """A worker process opens an index once for all its tasks."""
    return Indexes(store)


def _reopen(layer: StoredLayer, scene_set: SceneSet) -> Index:
    return _shared_indexes(layer.store).get(layer, scene_set)


def _forget_openmp_threads() -> None:
    """A fork does not copy OpenMP's threads, and FAISS would wait for them for ever."""
    if faiss := sys.modules.get("faiss"):
        faiss.omp_set_num_threads(1)


copyreg.pickle(Index, lambda index: (_reopen, (index.layer, index.scene_set)))
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_openmp_threads)


def _by_cell(index: Any, positions: Array) -> Iterator[tuple[Array, Array, Array]]:
    """(cells, positions, sketches) of a FAISS index, in batches of whole cells."""
    from faiss.contrib.inspect_tools import get_invlist

    batch, size = [], 0
    for cell in range(index.nlist):
        scenes, codes = get_invlist(index.invlists, cell)
        batch.append((np.full(len(scenes), cell), positions[scenes], codes.view(np.float16)))
        size += len(scenes)
        if size >= _SKETCHES_PER_WRITE or (size and cell == index.nlist - 1):
            cells, found, points = map(np.concatenate, zip(*batch, strict=True))
            yield cells, found, points
            batch, size = [], 0
