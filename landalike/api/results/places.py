"""Scenes as the analyses return them: one by one, in short lists, or as a table with a row for each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike

from landalike.api.results.maps import Map
from landalike.api.results.matches import Cover
from landalike.api.results.rows import Result
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.core.legend import Legend, LegendClass, default_colour
from landalike.core.signature import Signature
from landalike.db.store import Store
from landalike.search.analysis.selection import Selection

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

WHEREABOUTS = ("scene_id", "row_off", "col_off", "lon", "lat")
_SHOWN_ROWS, _SHOWN_COLUMNS = 10, 10
_DISTINCT_COLOURS = (
    "#1f77b4 #ff7f0e #2ca02c #d62728 #9467bd #8c564b #e377c2 #bcbd22 #17becf #555555 "
    "#aec7e8 #ffbb78 #98df8a #ff9896 #c5b0d5 #c49c94 #f7b6d2 #dbdb8d #9edae5 #393b79"
)


@dataclass(frozen=True)
class Place:
    """A scene. To find more like it, search with its `window`."""

    scene_id: int | None
    row_off: int
    col_off: int
    lon: float
    lat: float
    _alone: Selection = field(repr=False, compare=False)

    @classmethod
    def each_of(cls, scenes: Selection, **more: Sequence[Any]) -> list[Self]:
        """`more` holds the fields that a subclass adds, with a value for each scene."""
        columns = {name: values.tolist() for name, values in scenes.whereabouts().items()} | more
        return [
            cls(_alone=scenes.only(slice(i, i + 1)), **{name: values[i] for name, values in columns.items()})
            for i in range(len(scenes))
        ]

    @property
    def box(self) -> Box:
        return self._alone.lattice.box(self._alone.positions[0])

    @property
    def window(self) -> Any:
        from rasterio.windows import Window

        return Window(self.col_off, self.row_off, self.box.width, self.box.height)

    @property
    def geom(self) -> Any:
        """Its footprint in longitude and latitude, as a shapely shape."""
        return self._alone.footprints()[0]

    @property
    def cover(self) -> Cover:
        return Cover(self._alone.layer.legend, self._alone.layer.codes, self._alone.cover(0))

    @property
    def signature(self) -> Signature:
        return self._alone.signature(0)


P = TypeVar("P", bound=Place)


class Places(Result, Sequence[P], Generic[P]):
    def __init__(self, store: Store, places: list[P]) -> None:
        self._store, self._places = store, places

    @overload
    def __getitem__(self, which: int) -> P: ...
    @overload
    def __getitem__(self, which: slice) -> Self: ...
    def __getitem__(self, which: int | slice) -> P | Self:
        return (
            type(self)(self._store, self._places[which]) if isinstance(which, slice) else self._places[which]
        )

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[P]:
        return iter(self._places)

    def geometries(self) -> Array:
        return np.array([place.geom for place in self], object)

    def _fields(self, *names: str) -> dict[str, list[Any]]:
        return {name: [getattr(place, name) for place in self] for name in names}


class SceneTable(Result):
    """A row for each scene, with its footprint as the geometry."""

    _formats = (("row_off", "d"), ("col_off", "d"), ("lon", ".4f"), ("lat", ".4f"))

    def __init__(self, store: Store, scenes: Selection, values: dict[str, Array]) -> None:
        self._store, self._scenes, self._values = store, scenes, values

    def __len__(self) -> int:
        return len(self._scenes)

    def columns(self) -> dict[str, list[Any]]:
        return {name: values.tolist() for name, values in self._arrays(slice(None)).items()}

    def geometries(self) -> Array:
        return self._scenes.footprints()

    def to_pandas(self) -> Any:
        import pandas

        return pandas.DataFrame(self._arrays(slice(None)))

    def to_map(self, values: ArrayLike, label: str = "value") -> Map:
        """A map of a value for each row, such as a model's predictions. Integers and text become classes."""
        given, title = np.asarray(values), f"Scenes of {self._scenes.layer.name}"
        if given.shape != (len(self),):
            raise InputError(f"Give one value for each of the {len(self):,} scenes, not shape {given.shape}.")
        if given.dtype.kind == "f":
            grid = self._scenes.grid
            return Map(self._scenes.raster(given, np.nan), grid.transform, grid.crs, title, label)
        names, which = np.unique(
            given if given.dtype.kind in "iu" else given.astype(str), return_inverse=True
        )
        codes = names.astype(np.int64) if given.dtype.kind in "iu" else np.arange(1, len(names) + 1)
        return class_map(
            self._scenes, codes[which], dict(zip(codes.tolist(), map(str, names), strict=True)), title, label
        )

    def plot(self) -> "Picture":
        label, values = next(iter(self._values.items()))
        return self.to_map(values, label).plot()

    def _arrays(self, rows: slice) -> dict[str, Array]:
        return self._scenes.only(rows).whereabouts() | {name: of[rows] for name, of in self._values.items()}

    def _text(self, most: int | None) -> str:
        return f"{self._head().to_string(index=False, max_cols=_SHOWN_COLUMNS)}\nScenes in all: {len(self):,}"

    def _repr_html_(self) -> str:
        return f"{self._head().to_html(index=False, max_cols=_SHOWN_COLUMNS)}Scenes in all: {len(self):,}"

    def _head(self) -> Any:
        import pandas

        return pandas.DataFrame(self._arrays(slice(_SHOWN_ROWS))).round(4)


def class_map(scenes: Selection, codes: Array, names: dict[int, str], title: str, label: str) -> Map:
    """A code for each scene, in colours that are easy to tell apart."""
    colours, nodata = _DISTINCT_COLOURS.split(), 0 if min(names) > 0 else min(names) - 1
    classes = tuple(
        LegendClass(code, name, colours[i] if i < len(colours) else default_colour(i))
        for i, (code, name) in enumerate(names.items())
    )
    grid = scenes.grid
    return Map(
        scenes.raster(codes, nodata), grid.transform, grid.crs, title, label, Legend(None, classes), nodata
    )
