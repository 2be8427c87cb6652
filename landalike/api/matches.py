"""The answer to a search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from landalike.api.results import Result
from landalike.core.footprints import footprints
from landalike.core.grid import Box, Floats
from landalike.core.histograms import Array
from landalike.core.legend import Legend
from landalike.core.scenes import SceneSpec
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.examples import Example
from landalike.search.index.index import Index

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

_MAIN_CLASSES = 3


class Cover(dict[int, float]):
    """Shares of the valid cells by class code, largest first. Class and group names work as keys too."""

    def __init__(self, legend: Legend, codes: Sequence[int], cells: Array) -> None:
        shares = sorted(
            zip(codes, (cells / cells.sum()).tolist(), strict=True), key=lambda pair: (-pair[1], pair[0])
        )
        super().__init__(pair for pair in shares if pair[1])
        self._legend = legend

    def __missing__(self, name: int | str) -> float:
        return sum(self.get(code, 0.0) for code in self._legend.codes_of(name))

    def describe(self) -> str:
        main = [pair for pair in list(self.items())[:_MAIN_CLASSES] if pair[1] >= 0.005]
        return "; ".join(f"{self._legend[code].name} {share:.0%}" for code, share in main)


@dataclass(frozen=True)
class Match:
    """A scene, with its similarity to the example."""

    rank: int
    similarity: float
    scene_id: int
    row_off: int
    col_off: int
    lon: float
    lat: float
    stored_layer: StoredLayer = field(repr=False, compare=False)
    _index: Index = field(repr=False, compare=False)
    _scene: int = field(repr=False, compare=False)

    @property
    def layer(self) -> str:
        return self.stored_layer.name

    @property
    def spec(self) -> SceneSpec:
        return self._index.lattice.spec

    @property
    def box(self) -> Box:
        return Box(self.row_off, self.col_off, self.spec.height, self.spec.width)

    @cached_property
    def geom(self) -> Any:
        """Its footprint in longitude and latitude, as a shapely shape."""
        return _footprints([self])[0]

    @cached_property
    def cover(self) -> Cover:
        return Cover(self.stored_layer.legend, self.stored_layer.codes, self._index.cover[:, self._scene])

    @property
    def signature(self) -> Signature:
        return self._index.signature(self._scene)


class Matches(Result, Sequence[Match]):
    """Best first. `example` is what they were compared with."""

    def __init__(self, store: Store, matches: list[Match], example: Example, measure: str) -> None:
        self._store, self._matches, self.example, self.measure = store, matches, example, measure

    @staticmethod
    def of(
        store: Store,
        layer: StoredLayer,
        index: Index,
        example: Example,
        measure: str,
        scenes: Array,
        similarities: Floats,
    ) -> "Matches":
        positions = index.positions[scenes]
        columns = (
            similarities,
            index.scene_set.first_id + positions,
            *index.lattice.offsets(positions),
            index.lon[scenes],
            index.lat[scenes],
            scenes,
        )
        matches = [
            Match(rank, similarity, scene_id, row, col, lon, lat, layer, index, scene)
            for rank, (similarity, scene_id, row, col, lon, lat, scene) in enumerate(
                zip(*(c.tolist() for c in columns), strict=True), 1
            )
        ]
        return Matches(store, matches, example, measure)

    @overload
    def __getitem__(self, which: int) -> Match: ...
    @overload
    def __getitem__(self, which: slice) -> "Matches": ...
    def __getitem__(self, which: int | slice) -> "Match | Matches":
        if isinstance(which, slice):
            return Matches(self._store, self._matches[which], self.example, self.measure)
        return self._matches[which]

    def __len__(self) -> int:
        return len(self._matches)

    def __iter__(self) -> Iterator[Match]:
        return iter(self._matches)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def columns(self) -> dict[str, list[Any]]:
        names = ("rank", "similarity", "scene_id", "row_off", "col_off", "lon", "lat")
        columns = {name: [getattr(match, name) for match in self] for name in names}
        return columns | {"main_classes": [match.cover.describe() for match in self]}

    def records(self) -> list[dict[str, Any]]:
        return [
            record | {"cover": dict(match.cover)}
            for record, match in zip(super().records(), self, strict=True)
        ]

    def geometries(self) -> Array:
        return _footprints(self._matches)

    def plot(self) -> "Picture":
        """The example beside its best matches, in the legend's colours."""
        from landalike.plots.scenes import MOST_PANELS, Panel, draw_scenes

        panels = [
            Panel(m.stored_layer, m.box, f"{m.rank}.  {m.similarity:.1%} alike")
            for m in self._matches[: MOST_PANELS - 1]
        ]
        if self.example.layer is not None:
            panels.insert(0, Panel(self.example.layer, self.example.cells, "Example", is_example=True))
        shown = min(len(self), MOST_PANELS - 1)
        title = (
            f"The best {shown} of {len(self):,} matches"
            if shown < len(self)
            else f"{shown} match{'es' * (shown != 1)}"
        )
        return draw_scenes(
            self._store, panels, f"{title} by {self.example.signature.kind} and {self.measure}"
        )

    _formats = (("rank", "d"), ("similarity", ".4f"), ("lon", ".4f"), ("lat", ".4f"), ("main_classes", ""))
    _when_empty = "No scene passes the filters."


def _footprints(matches: Sequence[Match]) -> Array:
    shapes = np.empty(len(matches), object)
    by_index: dict[int, list[int]] = {}
    for number, match in enumerate(matches):
        by_index.setdefault(id(match._index), []).append(number)
    for numbers in by_index.values():
        rows, cols = np.array([matches[number].box[:2] for number in numbers]).T
        first = matches[numbers[0]]
        shapes[numbers] = footprints(first.stored_layer.grid, rows, cols, first.spec.height, first.spec.width)
    return shapes
