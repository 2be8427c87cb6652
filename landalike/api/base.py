"""What every feature of a layer builds on."""

from collections.abc import Callable
from typing import TypeVar

from landalike.core.scenes import SceneSpec
from landalike.db import catalog
from landalike.db.catalog import LayerGoneError, StoredLayer
from landalike.db.scenes import SceneRows
from landalike.db.store import Store
from landalike.search.index.cache import Indexes
from landalike.search.index.index import Index

T = TypeVar("T")

_ATTEMPTS = 3


class LayerBase:
    """A layer is known by its name: after a `replace`, it answers from the new map."""

    def __init__(self, store: Store, indexes: Indexes, stored: StoredLayer) -> None:
        self._store, self._indexes, self._stored = store, indexes, stored

    @property
    def name(self) -> str:
        return self._stored.name

    def _current(self) -> StoredLayer:
        self._stored = stored = catalog.current(self._store, self._stored)
        return stored

    def _read(self, work: Callable[[StoredLayer], T]) -> T:
        """Run `work` on the current layer, and again if that was replaced half-way."""
        for _ in range(_ATTEMPTS - 1):
            try:
                return work(self._current())
            except LayerGoneError:
                continue
        return work(self._current())

    def _stored_index(self, layer: StoredLayer, spec: SceneSpec) -> Index | None:
        scene_set = layer.scene_set(spec)
        return None if scene_set is None else self._indexes.get(layer, scene_set)

    def _scenes(self, layer: StoredLayer, spec: SceneSpec) -> SceneRows:
        """All scenes of any spec, in lattice order: mapped from its index, or else composed in memory."""
        if (index := self._stored_index(layer, spec)) is not None:
            return SceneRows(index.positions, index.cover.T, index.signatures)
        from landalike.search.scan import all_composed

        return all_composed(self._store, layer, layer.lattice(spec))
