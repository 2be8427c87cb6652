"""A layer: one categorical map in the database."""

from typing import Any

from sqlalchemy import Table

from landalike.api.analysis.methods import Analysing
from landalike.api.searching.methods import Searching
from landalike.api.textures.methods import Texturing
from landalike.api.writing import write_new_scene_set
from landalike.api.zones.methods import Zoning
from landalike.core.grid import Grid
from landalike.core.legend import Legend
from landalike.core.scenes import SceneSpec, Side, Size, scene_options
from landalike.db import models


class Layer(Searching, Analysing, Zoning, Texturing):
    @property
    def grid(self) -> Grid:
        """Its `width`, `height`, `transform`, `crs` and `cell_size`."""
        return self._current().grid

    @property
    def block(self) -> int:
        return self._current().block

    @property
    def legend(self) -> Legend:
        """The classes that occur, with their names and colours."""
        return self._current().legend

    @property
    def cells(self) -> dict[int, int]:
        """Cells by class code."""
        return dict(self._current().cells)

    @property
    def scene_sets(self) -> dict[SceneSpec, int]:
        """The number of scenes in each scene set, oldest first."""
        return {scene_set.spec: scene_set.scenes for scene_set in self._current().scene_sets}

    @property
    def scenes(self) -> Table:
        """The `landalike.scenes` view, for `where=`."""
        return models.scenes

    def add_scenes(
        self,
        signature: str | None = None,
        *,
        size: Size | None = None,
        step: Side | None = None,
        connectivity: int | None = None,
        min_valid: float | None = None,
        scheduler: Any = None,
    ) -> SceneSpec:
        """Build and keep another scene set, from the database alone. Missing options come from the first."""
        options = scene_options(signature, size, step, connectivity, min_valid)
        return write_new_scene_set(self._store, self._indexes, self.name, options, scheduler)

    def __repr__(self) -> str:
        stored = self._stored
        sets = "; ".join(f"{each.scenes:,} scenes ({each.spec})" for each in stored.scene_sets)
        cells = f"{stored.grid.width:,} x {stored.grid.height:,} cells"
        return f"<Layer {stored.name!r}: {cells}, {len(stored.codes)} classes; {sets}>"
