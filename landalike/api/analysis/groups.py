"""Scenes in groups: landscape types, or regions. Figures are worked out when they are first asked for."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from landalike.api.results.maps import RASTER_FORMATS, Map
from landalike.api.results.matches import Cover
from landalike.api.results.places import Place, SceneTable, class_map
from landalike.api.results.rows import FORMATS, Result
from landalike.core.files import PathLike, check_ending
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.measures.measure import Measure
from landalike.db.store import Store
from landalike.search.analysis import quality
from landalike.search.analysis.ground import cell_areas, outlines
from landalike.search.analysis.segments import adjacent
from landalike.search.analysis.selection import Selection

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

GROUP_FORMATS = (*RASTER_FORMATS, *FORMATS)
_PAIRS_IN_ALL, _FEWEST_PAIRS, _MOST_PAIRS = 400_000, 32, 20_000  # scored for one figure
_SHOWN_GROUPS, _EXAMPLES = 16, 4


@dataclass(frozen=True)
class Group:
    """A type or a region. `isolation` and `quality` are None where it has no other to be compared with."""

    id: int
    scenes: int
    area_km2: float
    inhomogeneity: float
    isolation: float | None
    quality: float | None
    typical: Place
    cover: Cover = field(repr=False, compare=False)
    _owner: "Groups" = field(repr=False, compare=False)

    @property
    def geom(self) -> Any:
        """Its cells of the map, in longitude and latitude."""
        return self._owner.geometries()[self.id - 1]


class Groups(Result):
    """Numbered from 1, for the one with the most scenes."""

    _noun: ClassVar[str]
    _figure_formats = (
        ("scenes", ",d"),
        ("area_km2", ",.0f"),
        ("inhomogeneity", ".3f"),
        ("isolation", ".3f"),
        ("typical_lon", ".4f"),
        ("typical_lat", ".4f"),
        ("main_classes", ""),
    )

    def __init__(self, store: Store, scenes: Selection, labels: Array, measure: Measure) -> None:
        self._store, self._scenes, self._labels, self._measure = store, scenes, labels, measure
        self._groups = quality.Groups.of(labels, scenes.rows, labels.max() + 1)

    def __len__(self) -> int:
        return len(self._groups.sizes)

    def __getitem__(self, which: Any) -> Any:
        return self._items[which]

    def __iter__(self) -> Iterator[Group]:
        return iter(self._items)

    @cached_property
    def map(self) -> Map:
        """One cell for each scene, `step` wide and centred on it, holding its group's number; else 0."""
        names = dict(enumerate(self._names(), 1))
        return class_map(self._scenes, (self._labels + 1).astype(np.int32), names, self._title, self._noun)

    @property
    def scenes(self) -> SceneTable:
        """A row for each scene, with its group's number."""
        return SceneTable(self._store, self._scenes, {self._noun: self._labels + 1})

    @property
    def inhomogeneity(self) -> float:
        """The groups' mean, weighted by their scenes."""
        return float(np.average(self._inhomogeneity, weights=self._groups.sizes))

    def columns(self) -> dict[str, list[Any]]:
        typical = self._typical.whereabouts()
        return (
            {self._noun: list(range(1, len(self) + 1))}
            | self._figures
            | {"main_classes": [cover.describe() for cover in self._covers]}
            | {f"typical_{name}": values.tolist() for name, values in typical.items()}
        )

    def geometries(self) -> Array:
        return self._outlines

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """As polygons (.gpkg, .geojson, .fgb), a table (.csv, .json), the map (.tif) or a picture."""
        is_raster = check_ending(path, GROUP_FORMATS) in RASTER_FORMATS
        (self.map.save if is_raster else super().save)(path, overwrite=overwrite)

    def plot_examples(self) -> "Picture":
        """For each of the largest groups, its most typical scene and then ever less typical ones."""
        from landalike.plots.analysis import draw_examples

        rows = {}
        for group, (start, size) in enumerate(
            zip(self._groups.starts[:_SHOWN_GROUPS], self._groups.sizes, strict=False)
        ):
            ranked = self._by_typicality[start : start + size]
            shown = ranked[np.unique(np.arange(_EXAMPLES) * size // _EXAMPLES)]
            name = f"{self._noun.capitalize()} {group + 1}  ({size / len(self._scenes):.0%})"
            rows[name] = list(map(self._scenes.lattice.box, self._scenes.positions[shown]))
        which = f"the {len(rows)} largest" if len(rows) < len(self) else "each"
        title = f"{self._title}. Of {which}, the most typical scene (framed), then less typical ones"
        return draw_examples(self._scenes.layer, rows, _EXAMPLES, title)

    @abstractmethod
    def _isolation(self) -> Floats: ...

    @abstractmethod
    def _names(self) -> list[str]: ...

    @property
    def _title(self) -> str:
        return f"{len(self):,} {self._noun}{'s' * (len(self) != 1)} in {self._scenes.layer.name}"

    @property
    def _most_pairs(self) -> int:
        return min(max(_PAIRS_IN_ALL // len(self), _FEWEST_PAIRS), _MOST_PAIRS)

    @cached_property
    def _inhomogeneity(self) -> Floats:
        return quality.inhomogeneity(self._measure, self._scenes.signatures, self._groups, self._most_pairs)

    @cached_property
    def _figures(self) -> dict[str, list[Any]]:
        within, between = self._inhomogeneity, self._isolation()
        figures = {
            "scenes": self._groups.sizes,
            "area_km2": np.bincount(
                self._labels, cell_areas(self._scenes.grid, self._scenes.positions)
            ).round(6),
            "inhomogeneity": within,
            "isolation": between,
            "quality": 1 - within / np.where(between > 0, between, np.nan),
        }
        return {
            name: [None if math.isnan(v) else v for v in values.tolist()] for name, values in figures.items()
        }

    @cached_property
    def _covers(self) -> list[Cover]:
        scenes, layer = self._scenes, self._scenes.layer
        cells = np.stack(
            [np.bincount(self._labels, slot[scenes.rows]) for slot in scenes.scenes.cover.T], axis=1
        )
        return [Cover(layer.legend, layer.codes, row) for row in cells]

    @cached_property
    def _by_typicality(self) -> Array:
        """The scenes, group by group, with the most typical first."""
        scenes, (rows, _, sizes) = self._scenes, self._groups
        closeness = quality.closeness(scenes.signatures, self._groups)
        order = np.argsort(2 * np.repeat(np.arange(len(self)), sizes) - closeness.round(7), kind="stable")
        return np.searchsorted(scenes.rows, rows)[order]

    @cached_property
    def _typical(self) -> Selection:
        return self._scenes.only(self._by_typicality[self._groups.starts])

    @cached_property
    def _outlines(self) -> Array:
        return outlines(self._scenes.grid, self._scenes.raster(self._labels + 1, 0))

    @cached_property
    def _items(self) -> list[Group]:
        return [
            Group(
                i + 1,
                **{name: of[i] for name, of in self._figures.items()},
                typical=place,
                cover=self._covers[i],
                _owner=self,
            )
            for i, place in enumerate(Place.each_of(self._typical))
        ]


class Types(Groups):
    """Landscape types. `validity` is the Davies-Bouldin index of each number tried; lower is better."""

    _noun = "type"
    _formats = (("type", "d"), *Groups._figure_formats)

    def __init__(
        self, store: Store, scenes: Selection, labels: Array, measure: Measure, validity: dict[int, float]
    ) -> None:
        super().__init__(store, scenes, labels, measure)
        self.validity = validity

    def plot(self) -> "Picture":
        picture = self.map.plot()
        picture.draw_without_rendering()  # the first layout cuts off the title
        return picture

    def _isolation(self) -> Floats:
        return quality.isolation_from_all(
            self._measure, self._scenes.signatures, self._groups, self._most_pairs
        )

    def _names(self) -> list[str]:
        legend = self._scenes.layer.legend
        mains = (next(iter(cover.items())) for cover in self._covers)
        return [f"{number}: {share:.0%} {legend[code].name}" for number, (code, share) in enumerate(mains, 1)]


class Segments(Groups):
    """Connected regions of uniform pattern."""

    _noun = "region"
    _formats = (("region", "d"), *Groups._figure_formats)

    def __init__(
        self, store: Store, scenes: Selection, labels: Array, measure: Measure, threshold: float
    ) -> None:
        super().__init__(store, scenes, labels, measure)
        self.threshold = threshold

    def plot(self) -> "Picture":
        """The regions' borders over the land cover."""
        from landalike.plots.analysis import draw_borders

        return draw_borders(self._store, self._scenes, self._labels, self._title)

    def _isolation(self) -> Floats:
        borders = self._labels[adjacent(self._scenes)]
        borders = borders[:, borders[0] != borders[1]]
        return quality.isolation_from_neighbours(
            self._measure, self._scenes.signatures, self._groups, borders, self._most_pairs
        )

    def _names(self) -> list[str]:
        return [f"Region {number}" for number in range(1, len(self) + 1)]
