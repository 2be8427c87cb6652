"""Which scenes of an index pass a search's filters.

PostGIS decides the spatial ones. Listing all that a wide filter holds takes longer than the search, so
it is first asked only about the best scenes, and about more each time that some fail.
"""

import numpy as np

from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.db import catalog
from landalike.db.catalog import StoredLayer
from landalike.db.filters import SpatialFilter, passing_where
from landalike.db.store import Store
from landalike.search.filters import CoverBound, Filters
from landalike.search.index.index import Index

_FIRST_BATCH = 512
_LARGEST_BATCH = 16_384  # past this, one full listing costs less


class Candidates:
    """`allowed` marks the scenes not known to fail; None stands for all."""

    def __init__(self, store: Store, layer: StoredLayer, index: Index, filters: Filters) -> None:
        self.allowed: Array | None = None
        self.batch = _FIRST_BATCH
        self._store, self._layer, self._index, self._where = store, layer, index, filters.where
        self._is_settled = not filters.need_database
        for bound in filters.cover:
            self._narrow(within_cover(index.cover, index.valid, bound))
        if filters.need_database:
            self._passed = np.zeros(len(index), bool)
            areas = (filters.within, filters.outside)
            self._spatial = SpatialFilter(store, layer, index.scene_set, areas, filters.near, filters.metres)
            for box in self._spatial.bounds():
                self._narrow(_in_box(index.lon, index.lat, *box))

    def allowed_mask(self) -> Array:
        if self.allowed is None:
            self.allowed = np.ones(len(self._index), bool)
        return self.allowed

    def confirm(self, scenes: Array) -> bool:
        """Whether all these scenes pass."""
        self._ask(scenes)
        return self.allowed is None or bool(self.allowed[scenes].all())

    def sift(self, scenes: Array) -> None:
        """Find out about the `batch` next best scenes, and prepare to ask about more next time."""
        if self.batch > _LARGEST_BATCH:
            self.settle()
        self._ask(scenes)
        self.batch *= 2 if len(scenes) < self.batch else 4

    def settle(self) -> Array:
        """Find out about every scene, and return which pass."""
        if not self._is_settled:
            self._mark(self._spatial.all_passing())
            self._narrow(self._passed)
            self._is_settled = True
        return self.allowed_mask()

    def _ask(self, scenes: Array) -> None:
        if self._is_settled or not len(unknown := scenes[~self._passed[scenes]]):
            return
        index = self._index
        self._mark(self._spatial.passing(index.positions[unknown], index.lon[unknown], index.lat[unknown]))
        if len(failed := unknown[~self._passed[unknown]]):
            self.allowed_mask()[failed] = False

    def _mark(self, positions: Array | None) -> None:
        """Mark as passed those of these positions, or of all, for which `where` holds."""
        if positions is None or (self._where is not None and len(positions)):
            positions = passing_where(self._store, self._index.scene_set, self._where, positions)
        if not len(positions):
            catalog.check_still_there(self._store, self._layer.id)
        self._passed[self._index.scenes_at(positions)] = True

    def _narrow(self, keep: Array) -> None:
        self.allowed = keep if self.allowed is None else self.allowed & keep


def within_cover(cover: Array, valid: Array, bound: CoverBound) -> Array:
    """`cover` is by slot from 1, then by scene."""
    shares = sum(cover[slot - 1] for slot in bound.slots) / valid
    keep: Array = (shares >= bound.lowest) & (shares <= bound.highest)
    return keep


@kernel
def _in_box(lon: Array, lat: Array, west: float, south: float, east: float, north: float) -> Array:
    inside = np.empty(len(lon), np.bool_)
    for i in range(len(lon)):
        inside[i] = (lon[i] >= west) & (lon[i] <= east) & (lat[i] >= south) & (lat[i] <= north)
    return inside
