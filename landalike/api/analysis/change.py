"""The change between two layers: its map, and the places that changed most."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.results.maps import MAP_FORMATS, Map
from landalike.api.results.matches import Cover
from landalike.api.results.places import WHEREABOUTS, Place, Places, SceneTable
from landalike.api.results.rows import FORMATS
from landalike.core.errors import check_count
from landalike.core.files import PathLike, check_ending
from landalike.core.grid import Box, Floats
from landalike.core.kernels import in_order
from landalike.core.legend import Legend
from landalike.core.progress import log, progress_bar
from landalike.db import catalog
from landalike.db.blocks import read_cells
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.analysis.change import CommonClasses
from landalike.search.analysis.selection import Selection
from landalike.search.ranking import Rule

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

MAX_CHANGES = 10_000  # the cells of each are read
_NAMED_TRANSITIONS = 2
_JUMP = 10  # a loss of similarity this many times the share of changed cells


@dataclass(frozen=True)
class Change(Place):
    """A place at two dates. Its `cover` and `signature` are those of the first; `after` has the second's."""

    rank: int
    similarity: float
    after: Place = field(repr=False)
    # The share of the cells with data at both dates that went from one class to another, largest first.
    transitions: dict[tuple[int, int], float] = field(repr=False, compare=False)
    _classes: CommonClasses = field(repr=False, compare=False)

    @property
    def changed(self) -> float:
        """The share of the cells that changed class."""
        return sum(self.transitions.values(), 0.0)

    @property
    def gains(self) -> dict[int, float]:
        """How much each class's share grew, from the largest gain to the largest loss."""
        classes = self._classes
        before, after = (
            Cover(classes.legend, classes.codes, classes.cover(side, place._alone.cover(0)))
            for side, place in enumerate((self, self.after))
        )
        gains = {
            code: after.get(code, 0.0) - before.get(code, 0.0)
            for code in sorted(before.keys() | after.keys())
        }
        return dict(sorted((pair for pair in gains.items() if pair[1]), key=lambda pair: -pair[1]))

    @property
    def what_changed(self) -> str:
        main = list(self.transitions.items())[:_NAMED_TRANSITIONS]
        described = (_describe(self._classes.legend, *pair, share) for pair, share in main)
        return "; ".join(described) or "Only the cells with data differ"


class Changes(Places[Change]):
    """The most changed first."""

    _formats = (
        ("rank", "d"),
        ("similarity", ".4f"),
        ("lon", ".4f"),
        ("lat", ".4f"),
        ("changed", ".1%"),
        ("what_changed", ""),
    )
    _when_empty = "No scene changed."

    def columns(self) -> dict[str, list[Any]]:
        return self._fields("rank", "similarity", *WHEREABOUTS, "changed", "what_changed")

    def records(self) -> list[dict[str, Any]]:
        records = super().records()
        for record, place in zip(records, self, strict=True):
            record["gains"] = place.gains
            record["transitions"] = [
                {"from": old, "to": new, "share": share} for (old, new), share in place.transitions.items()
            ]
        return records

    def plot(self) -> "Picture":
        """The first places, before and after."""
        from landalike.plots.analysis import MOST_PAIRS, draw_pairs
        from landalike.plots.scenes import Panel

        pairs = []
        for place in self[:MOST_PAIRS]:
            before, after = place._alone.layer, _in_colours_of(place._alone.layer, place.after._alone.layer)
            titles = f"{place.rank}.  {before.name}", f"{after.name}:  {place.similarity:.0%} alike"
            pairs.append((Panel(before, place.box, titles[0]), Panel(after, place.box, titles[1])))
        return draw_pairs(pairs, "most changed", "before and after")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ChangeMap(Map):
    """The similarity of each scene to itself at the other date: 1 where its signature stayed the same."""

    _store: Store
    _sides: tuple[Selection, Selection]
    _classes: CommonClasses

    @staticmethod
    def of(
        store: Store,
        sides: tuple[Selection, Selection],
        classes: CommonClasses,
        similarities: Floats,
        measure: str,
    ) -> "ChangeMap":
        before, after = sides
        return ChangeMap(
            before.raster(similarities, np.nan),
            before.grid.transform,
            before.grid.crs,
            f"Change from {before.layer.name} to {after.layer.name} ({before.spec.signature}, {measure})",
            "similarity",
            ramp="magma",
            _store=store,
            _sides=sides,
            _classes=classes,
        )

    @property
    def scenes(self) -> SceneTable:
        """The same similarities, with a row for each scene."""
        return SceneTable(self._store, self._sides[0], {"similarity": self._similarities})

    def most_changed(self, k: int = 10, *, overlap: bool = False) -> Changes:
        """The `k` least similar places that changed at all. With `overlap`, they may share cells."""
        k, similarities = check_count("k", k, 1, MAX_CHANGES), self._similarities
        changed = np.flatnonzero(similarities < 1)
        rule = Rule(self._sides[0].lattice, k, overlap, np.empty(0, np.int64))
        picked = changed[rule.pick(self._sides[0].positions[changed], -similarities[changed])]
        before, after = (side.only(picked) for side in self._sides)
        places = Change.each_of(
            before,
            rank=range(1, len(picked) + 1),
            similarity=similarities[picked].tolist(),
            after=Place.each_of(after),
            transitions=self._transitions(list(map(before.lattice.box, before.positions))),
            _classes=[self._classes] * len(picked),
        )
        if before.spec.kind.pooling and (jumps := [str(place.rank) for place in places if _is_jump(place)]):
            log.warning(
                f"Few cells changed at rank {', '.join(jumps[:10])}: a large patch only moved to another "
                'size class. signature="cooccurrence" (--signature) is not swayed by that.'
            )
        return Changes(self._store, places)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """As a GeoTIFF or a picture; or with a row for each scene as .gpkg, .geojson, .fgb, .csv or .json."""
        ending = check_ending(path, dict.fromkeys(MAP_FORMATS + FORMATS))
        save = super().save if ending in MAP_FORMATS else self.scenes.save
        save(path, overwrite=overwrite)

    def to_table(self, name: str, *, overwrite: bool = False) -> str:
        """Save a row for each scene as a table of yours. Returns its full name."""
        return self.scenes.to_table(name, overwrite=overwrite)

    @property
    def _similarities(self) -> Floats:
        similarities: Floats = self.values.ravel()[self._sides[0].positions]
        return similarities

    def _transitions(self, boxes: list[Box]) -> list[dict[tuple[int, int], float]]:
        def count(box: Box) -> dict[tuple[int, int], float]:
            return self._classes.transitions(
                *(read_cells(self._store, side.layer, box) for side in self._sides)
            )

        found = []
        with progress_bar("Changes", len(boxes), "places") as bar:
            for transitions in in_order(count, boxes):
                found.append(transitions)
                bar.update()
        for side in self._sides:
            catalog.check_still_there(self._store, side.layer.id)
        return found


def _in_colours_of(model: StoredLayer, layer: StoredLayer) -> StoredLayer:
    """Two dates often come with slightly different palettes."""
    classes = (
        model.legend[c.code] if model.legend[c.code].name == c.name else c for c in layer.legend.classes
    )
    return replace(layer, legend=replace(layer.legend, classes=tuple(classes)))


def _is_jump(place: Change) -> bool:
    return 1 - place.similarity > max(_JUMP * place.changed, 0.1)


def _describe(legend: Legend, old: int, new: int, share: float) -> str:
    return f"{legend[old].name} to {legend[new].name} {share:.{0 if share >= 0.01 else 2}%}"
