"""A request as a call of the Python client."""

import shlex
from dataclasses import dataclass
from typing import Any

from landalike.api.layer import Layer
from landalike.api.results.maps import Map
from landalike.api.results.matches import Matches
from landalike.api.searching.explanation import Explanation
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.measures import measure_named
from landalike.core.scenes import SceneSpec, scene_options
from landalike.core.shapes import as_shape
from landalike.search.tallies import SUMMED
from landalike.web.models import Query
from landalike.web.places import as_area, as_example

# Rough rates, to refuse at once what could not end within the time limit.
_CELLS_A_SECOND = 50e6
_BLOCKS_A_SECOND = 250e3  # joined into scenes


@dataclass(frozen=True)
class Call:
    layer: Layer
    example: Any
    k: int
    options: dict[str, Any]  # only those that differ from the client's defaults
    spec: SceneSpec

    @staticmethod
    def of(layer: Layer, query: Query) -> "Call":
        options = {
            "signature": query.signature,
            "size": query.size,
            "measure": None if measure_named(query.measure).name == "mi" else query.measure,
            "within": query.within and as_area(query.within),
            "liked": [as_example(point) for point in query.liked] or None,
            "disliked": [as_example(point) for point in query.disliked] or None,
        }
        given = {name: value for name, value in options.items() if value is not None}
        spec = layer._stored.spec_for(scene_options(query.signature, query.size))
        return Call(layer, as_example(query.example), query.k, given, spec)

    @property
    def is_stored(self) -> bool:
        return self.layer._stored.scene_set(self.spec) is not None

    def within_limit(self, seconds: float) -> "Call":
        stored, spec = self.layer._stored, self.spec
        if not self.is_stored and spec.signature not in SUMMED:
            cells = sum(stored.cells.values())
            blocks = cells / spec.step**2 * spec.area / stored.block**2
            if cells / _CELLS_A_SECOND + blocks / _BLOCKS_A_SECOND > seconds:
                size = spec.width if spec.width == spec.height else f"{spec.width}x{spec.height}"
                options = f"--signature {shlex.quote(spec.signature)} --size {size}"
                raise InputError(
                    f"Describing this whole layer afresh would take over {seconds:g} s; choose stored "
                    f"scenes, or store these with: landalike scenes {shlex.quote(stored.name)} {options}"
                )
        if not isinstance(self.example, tuple):
            box = stored.grid.cells_under(as_shape(self.example).in_cells(stored.grid).bounds)
            if (cells := max(box.height, 0) * box.width) > (most := round(seconds * _CELLS_A_SECOND)):
                raise InputError(f"The example spans {cells:,} cells; choose one of at most {most:,}.")
        return self

    def matches(self) -> Matches:
        return self.layer.search(self.example, self.k, **self.options)

    def explain(self, row_off: int, col_off: int) -> Explanation:
        options = {name: value for name, value in self.options.items() if name != "within"}
        scene = Box(row_off, col_off, self.spec.height, self.spec.width)
        return self.layer.explain(self.example, scene, **options)

    def similarity_map(self) -> Map:
        return self.layer.similarity_map(self.example, **self.options)
