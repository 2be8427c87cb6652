"""The scenes that an analysis works on, and the map that has one cell for each."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from affine import Affine

from landalike.core.grid import Grid
from landalike.core.histograms import Array, Histograms
from landalike.core.scenes import Lattice, SceneSpec
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.db.scenes import SceneRows


@dataclass(frozen=True, eq=False)
class Selection:
    """`rows` are the chosen ones among `scenes`."""

    layer: StoredLayer
    spec: SceneSpec
    scenes: SceneRows
    rows: Array

    def __len__(self) -> int:
        return len(self.rows)

    def only(self, which: Array | slice) -> "Selection":
        return replace(self, rows=self.rows[which])

    @property
    def signatures(self) -> Histograms:
        """Of all scenes, chosen or not."""
        return self.scenes.signatures

    @cached_property
    def positions(self) -> Array:
        positions: Array = self.scenes.positions[self.rows]
        return positions

    @property
    def lattice(self) -> Lattice:
        return self.layer.lattice(self.spec)

    @property
    def grid(self) -> Grid:
        """One cell for each place in the lattice, `step` wide and centred on its scene."""
        spec, grid = self.spec, self.layer.grid
        corner = Affine.translation((spec.width - spec.step) / 2, (spec.height - spec.step) / 2)
        transform = grid.transform @ corner @ Affine.scale(spec.step)
        return Grid(self.lattice.cols, self.lattice.rows, transform, grid.crs)

    def raster(self, values: Array, elsewhere: Any) -> Array:
        """A value for each chosen scene, laid out on `grid`."""
        cells = np.full((self.lattice.rows, self.lattice.cols), elsewhere, values.dtype)
        cells.ravel()[self.positions] = values
        return cells

    def cover(self, scenes: Array | int) -> Array:
        """Cells by slot from 1."""
        cells: Array = self.scenes.cover[self.rows[scenes]]
        return cells

    def signature(self, scene: int) -> Signature:
        return self.layer.own(self.spec.signature_from(self.layer.codes, self.signatures, self.rows[scene]))

    def whereabouts(self) -> dict[str, Array]:
        """The columns that say where each scene is. Scenes that are not stored have no id."""
        rows, cols = self.lattice.offsets(self.positions)
        lon, lat = self.lattice.centres(self.positions)
        scene_set = self.layer.scene_set(self.spec)
        ids = np.full(len(self), None) if scene_set is None else scene_set.first_id + self.positions
        return {"scene_id": ids, "row_off": rows, "col_off": cols, "lon": lon, "lat": lat}

    def footprints(self) -> Array:
        return self.lattice.footprints(self.positions) if len(self) else np.empty(0, object)
