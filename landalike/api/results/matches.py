"""The answer to a search."""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

import numpy as np

from landalike.api.results.rows import Formats, Result
from landalike.core.errors import InputError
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
from landalike.search.query import Query

if TYPE_CHECKING:
    from landalike.api.searching.evaluation import Evaluation
    from landalike.api.searching.explanation import Explanation
    from landalike.plots.picture import Picture
    from landalike.search.scan import Table

T = TypeVar("T")
Again = Callable[[list[Any], list[Any]], "Matches"]  # repeats a search with more liked and disliked examples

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
    """A scene, with its similarity to the example. One that is not stored has no `scene_id`."""

    rank: int
    similarity: float
    scene_id: int | None
    row_off: int
    col_off: int
    lon: float
    lat: float
    stored_layer: StoredLayer = field(repr=False, compare=False)
    _table: "Index | Table" = field(repr=False, compare=False)
    _scene: int = field(repr=False, compare=False)
    _query: Query | None = field(repr=False, compare=False)

    @property
    def layer(self) -> str:
        return self.stored_layer.name

    @property
    def spec(self) -> SceneSpec:
        return self._table.lattice.spec

    @property
    def box(self) -> Box:
        return Box(self.row_off, self.col_off, self.spec.height, self.spec.width)

    @cached_property
    def geom(self) -> Any:
        """Its footprint in longitude and latitude, as a shapely shape."""
        return _footprints([self])[0]

    @property
    def __geo_interface__(self) -> Any:
        return self.geom.__geo_interface__

    @cached_property
    def cover(self) -> Cover:
        return Cover(self.stored_layer.legend, self.stored_layer.codes, self._table.cover[:, self._scene])

    @property
    def valid_share(self) -> float:
        """The share of its cells that hold data."""
        return int(self._table.cover[:, self._scene].sum()) / self.spec.area

    @property
    def signature(self) -> Signature:
        return self.stored_layer.own(self._table.signature(self._scene))

    @property
    def rarity(self) -> float:
        """The share of the layer's scenes that are at least as like the example: 0.001 is one in 1,000."""
        return _by_signature(self._query, "rarity").rarity(self.similarity)

    def explain(self) -> "Explanation":
        """Which classes, and which patch sizes or adjacencies, make it differ from the example."""
        from landalike.api.searching.explanation import Explanation

        query = _by_signature(self._query, "explain")
        return Explanation(
            query.example, self.as_example(), query.comparison.measure.name, ("example", "match")
        )

    def as_example(self) -> Example:
        return Example(self.signature, self.stored_layer, self.box)


class Matches(Result, Sequence[Match]):
    """Best first. `example` is what they were compared with."""

    _again: Again | None = None
    _extras: tuple[str, ...] = ()

    def __init__(
        self, store: Store, matches: list[Match], example: Example, measure: str, codes: Iterable[int]
    ) -> None:
        self._store, self._matches, self.example, self.measure = store, matches, example, measure
        self._shares = {f"share_{code}": code for code in sorted(codes)}

    @staticmethod
    def of(
        store: Store,
        layer: StoredLayer,
        table: "Index | Table",
        example: Example,
        measure: str,
        scenes: Array,
        similarities: Floats,
        query: Query | None = None,
    ) -> "Matches":
        positions = table.positions[scenes]
        ids = table.scene_set.first_id + positions if isinstance(table, Index) else np.full(len(scenes), None)
        columns = (
            similarities,
            ids,
            *table.lattice.offsets(positions),
            table.lon[scenes],
            table.lat[scenes],
            scenes,
        )
        matches = [
            Match(rank, similarity, scene_id, row, col, lon, lat, layer, table, scene, query)
            for rank, (similarity, scene_id, row, col, lon, lat, scene) in enumerate(
                zip(*(column.tolist() for column in columns), strict=True), 1
            )
        ]
        return Matches(store, matches, example, measure, layer.codes)

    def finished(self, again: Again, extras: tuple[str, ...]) -> Self:
        """Learn how to repeat the search, and which columns to add: `layer`, `rarity`."""
        self._again, self._extras = again, extras
        added = ((name, ".3%" if name == "rarity" else "") for name in extras)
        self._formats = (*self._formats[:2], *added, *self._formats[2:])
        return self

    def refine(self, liked: Any = (), disliked: Any = ()) -> "Matches":
        """The same search, with more feedback. Give matches, their ranks, or any other examples."""
        return _by_signature(self._again, "refine")(self._judged(liked), self._judged(disliked))

    def evaluate(self, known: Any, relevant: Any = None, **options: Any) -> "Evaluation":
        """How well these found the places `known` to be relevant; see `landalike.evaluate`."""
        from landalike.api.searching.evaluation import evaluate

        return evaluate(self, known, relevant, **options)

    def _judged(self, given: Any) -> list[Any]:
        given = given.tolist() if isinstance(given, np.ndarray) and given.dtype.kind in "iu" else given
        by_rank = {match.rank: match for match in self}
        is_point = isinstance(given, tuple) and any(isinstance(part, float) for part in given)
        items = given if isinstance(given, list | tuple | set | range | Matches) and not is_point else [given]
        for item in items:
            if isinstance(item, Integral) and item not in by_rank:
                raise InputError(f"No match has the rank {item}; ranks count from 1.")
        return [by_rank[int(item)] if isinstance(item, Integral) else item for item in items]

    @overload
    def __getitem__(self, which: int) -> Match: ...
    @overload
    def __getitem__(self, which: slice) -> "Matches": ...
    def __getitem__(self, which: int | slice) -> "Match | Matches":
        if isinstance(which, slice):
            some = copy.copy(self)
            some._matches = self._matches[which]
            return some
        return self._matches[which]

    def __len__(self) -> int:
        return len(self._matches)

    def __iter__(self) -> Iterator[Match]:
        return iter(self._matches)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def columns(self) -> dict[str, list[Any]]:
        names = ("rank", "similarity", "scene_id", "row_off", "col_off", "lon", "lat", *self._extras)
        columns = {name: [getattr(match, name) for match in self] for name in names}
        columns["valid_share"] = [match.valid_share for match in self]
        columns["main_classes"] = [match.cover.describe() for match in self]
        return columns | {name: [m.cover.get(code, 0.0) for m in self] for name, code in self._shares.items()}

    def records(self) -> list[dict[str, Any]]:
        return [
            {name: record[name] for name in record if name not in self._shares} | {"cover": dict(match.cover)}
            for record, match in zip(super().records(), self, strict=True)
        ]

    def geometries(self) -> Array:
        return _footprints(self._matches)

    def plot(self) -> "Picture":
        """The example beside its best matches, in the legend's colours."""
        from landalike.plots.scenes import MOST_PANELS, Panel, draw_scenes, example_panels, with_partner

        panels = example_panels(self.example)[: MOST_PANELS // 3]
        shown = min(len(self), MOST_PANELS - len(panels))
        for match in self._matches[:shown]:
            where = f" in {match.layer}" * ("layer" in self._extras)
            panels.append(
                Panel(match.stored_layer, match.box, f"{match.rank}.  {match.similarity:.1%} alike{where}")
            )
        title = (
            f"The best {shown} of {len(self):,} matches"
            if shown < len(self)
            else f"{shown} match{'es' * (shown != 1)}"
        )
        kind = self.example.signature.kind
        title = f"{title}, by the {kind} signature and the {self.measure} measure"
        return draw_scenes(*with_partner(self._store, panels, title, kind), self._located(shown))

    def _located(self, shown: int) -> tuple[StoredLayer, dict[str, Box]] | None:
        if not shown or "layer" in self._extras:
            return None
        layer = self[0].stored_layer
        places = self.example.places_in(layer)
        marks = {"★": layer.grid.cells_under(places[0].bounds)} if places else {}
        return layer, marks | {str(match.rank): match.box for match in self._matches[:shown]}

    _formats: Formats = (
        ("rank", "d"),
        ("similarity", ".4f"),
        ("lon", ".4f"),
        ("lat", ".4f"),
        ("main_classes", ""),
    )
    _when_empty = "No scene passes the filters."


def _by_signature(needed: T | None, feature: str) -> T:
    if needed is None:
        raise InputError(f"{feature} is for the matches of a search by signature, such as layer.search.")
    return needed


def _footprints(matches: Sequence[Match]) -> Array:
    shapes = np.empty(len(matches), object)
    by_table: dict[int, list[int]] = {}
    for number, match in enumerate(matches):
        by_table.setdefault(id(match._table), []).append(number)
    for numbers in by_table.values():
        rows, cols = np.array([matches[number].box[:2] for number in numbers]).T
        first = matches[numbers[0]]
        shapes[numbers] = footprints(first.stored_layer.grid, rows, cols, first.spec.height, first.spec.width)
    return shapes
