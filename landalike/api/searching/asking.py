"""From an example and its options, as the user gave them, to a query."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np
import shapely

from landalike.api.base import LayerBase
from landalike.api.results.matches import Match
from landalike.api.searching.foreign import adopted, is_raster, raster_example
from landalike.core.comparison import Comparison
from landalike.core.crs import crs_text
from landalike.core.errors import InputError, check_choice
from landalike.core.ground import ground_cell
from landalike.core.measures import measure_named
from landalike.core.scenes import SceneSpec, Side, Size, scene_options
from landalike.core.shapes import Shape
from landalike.core.signature import Signature
from landalike.core.tables import POINT_TABLE_SUFFIXES, read_points
from landalike.db import catalog
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.examples import Example, example_at, resolve
from landalike.search.filters import Filters
from landalike.search.index.index import Index
from landalike.search.query import Query

if TYPE_CHECKING:
    from landalike.search.scan import Unstored


class ExampleOptions(TypedDict, total=False):
    size: Size | None  # cells, (width, height), or a length such as "15km"
    step: Side | None
    connectivity: int | None
    crs: Any  # of bare coordinates and shapely shapes; by default longitude and latitude
    source: Any  # the layer, or its name, in which the example lies
    resample: bool | None  # True brings other cells to the layer's size; False compares cell for cell
    recode: Any  # {old: new}, a table, "groups" or "same"
    nodata: Any  # this and the next four say how to read a raster file
    legend: Any
    band: int | None
    variable: str | None
    time: Any
    liked: Any
    disliked: Any


class Options(ExampleOptions, total=False):
    signature: str | None
    measure: str
    soft: Any  # True, "sizes", "groups", or a table of kindred classes
    within: Any
    outside: Any
    near: Any  # (point, metres)
    cover: Any  # {class: least share, or (least, most)}
    where: Any  # a SQLAlchemy expression over `layer.scenes`


def check_options(given: Mapping[str, Any], known: Any, *others: str) -> None:
    """`known` is one of the classes above, and `others` are the caller's own options."""
    for name in given.keys() - known.__optional_keys__:
        check_choice("option", name, sorted([*known.__optional_keys__, *others]))
    measure_named(given.get("measure", "mi"))
    check_choice("resample", given.get("resample"), (True, False, None))


class Asker:
    """What examples share: a layer, its scenes at one spec, and filters. `like` helps to choose the spec."""

    def __init__(
        self, owner: LayerBase, layer: StoredLayer, options: Mapping[str, Any], like: Any, keep: bool = False
    ) -> None:
        self.store, self.layer = owner._store, layer
        self._owner, self._options, self._keep = owner, options, keep
        self.crs = options.get("crs")
        if like is None:
            like = next(iter(examples_in(self.store, options.get("liked"), self.crs)), None)
        self.spec = _spec_for(layer, like, options)
        self._index = owner._stored_index(layer, self.spec)

    def query(self, given: Any) -> Query:
        self.check_filters()
        return self.query_for(self.example(given))

    def query_for(self, example: Example) -> Query:
        return Query(self.store, self.layer, self._scenes, example, self._comparison(example), self._filters)

    def check_filters(self) -> Filters:
        return self._filters

    def scenes_like_these(self, other: StoredLayer) -> dict[str, Any]:
        """Options for scenes of another layer, as near to the size of these as its blocks allow."""
        spec, cells = self.spec, zip(ground_cell(self.layer.grid), ground_cell(other.grid), strict=True)
        scales = [ours / theirs if self._options.get("resample") else 1 for ours, theirs in cells]
        size = tuple(
            max(round(side * scale / other.block), 1) * other.block
            for side, scale in zip((spec.width, spec.height), scales, strict=True)
        )
        return {"signature": spec.signature, "size": size, "connectivity": spec.connectivity}

    def example(self, given: Any) -> Example:
        """With the feedback of `liked` and `disliked`."""
        liked, disliked = (
            examples_in(self.store, self._options.get(name), self.crs) for name in ("liked", "disliked")
        )
        liked = liked if given is None else [given, *liked]
        self._check_recode([*liked, *disliked])
        if not liked:
            raise InputError("Give an example: a point, an area, a file, a Match or a Signature.")
        if len(liked) == 1 and not disliked:
            return self._one(liked[0])
        from landalike.core.feedback import refined

        good, bad = (tuple(map(self._one, some)) for some in (liked, disliked))
        signature = refined([e.signature for e in good], [e.signature for e in bad], self.spec.area)
        taken = np.unique(np.concatenate([each.taken for each in good + bad]))
        return replace(good[0], signature=signature, taken=taken, liked=good, disliked=bad)

    def _one(self, given: Any) -> Example:
        layer, spec, options = self.layer, self.spec, self._options
        if isinstance(given, Match | Signature):
            given = given.as_example() if isinstance(given, Match) else Example(given)
        if not isinstance(given, Example):
            given = as_place(self.store, given, self.crs)
            if not isinstance(given, tuple | shapely.Geometry) and is_raster(given):
                return raster_example(given, layer, spec, options)
            if options.get("source") is None:
                return resolve(self.store, layer, spec, self._index, given, self.crs)
            given = self._in_source(options["source"], given)
        if layer.is_same(given.layer) and not given.liked:
            return example_at(self.store, layer, spec, self._index, given.cells)
        return adopted(given, layer, spec, options)

    def _check_recode(self, examples: list[Any]) -> None:
        if self._options.get("recode") is None or self._options.get("source") is not None:
            return
        if not any(isinstance(each, Match | Signature | Example) or is_raster(each) for each in examples):
            raise InputError("recode is for an example from another map; name its layer (source=, --from).")

    def _in_source(self, source: Any, given: Any) -> Example:
        owner = source if isinstance(source, LayerBase) else self._owner
        home = source._current() if owner is source else catalog.layer_named(self.store, source)
        spec = (
            self.spec
            if home.is_same(self.layer)
            else home.spec_for(scene_options(**self.scenes_like_these(home)))
        )
        return resolve(owner._store, home, spec, owner._stored_index(home, spec), given, self.crs)

    def _comparison(self, example: Example) -> Comparison:
        arguments = (example.signature, self._options.get("measure", "mi"), self.layer.codes, self.spec.area)
        soft = self._options.get("soft")
        if soft is None or soft is False:
            return Comparison(*arguments)
        from landalike.core.soft import SoftComparison, kindred

        return SoftComparison(*arguments, kindred(soft, self.layer.legend, example.signature))

    @cached_property
    def _filters(self) -> Filters:
        get: Callable[[str], Any] = self._options.get
        within, outside = (as_place(self.store, get(name), self.crs) for name in ("within", "outside"))
        return Filters.of(self.layer, self.crs, within, outside, get("near"), get("cover"), get("where"))

    @cached_property
    def _scenes(self) -> "Index | Unstored":
        if self._index is not None:
            return self._index
        from landalike.search.scan import Unstored

        return Unstored(self.store, self.layer, self.spec, self._keep)


def as_place(store: Store, value: Any, crs: Any) -> Any:
    """A database table or a table of points is read. Anything else is returned as it is."""
    if value is None or isinstance(value, tuple | shapely.Geometry):
        return value
    if _is_table_of_points(value):
        return features_of(store, value, crs)
    from landalike.db.user_tables import resolve_place

    return resolve_place(store, value, crs)


def features_of(store: Store | None, value: Any, crs: Any, blanks: bool = False) -> Any:
    """A GeoDataFrame from a table of points, a vector file, a database table or a frame."""
    from landalike.db.user_tables import read_features

    if _is_table_of_points(value) or (store is None and isinstance(value, str | os.PathLike)):
        return read_points(value, crs, blanks)
    return read_features(store, value, crs)


def shapes_of(features: Any) -> list[Any]:
    """Each feature as a place of its own."""
    crs = crs_text(features.crs)
    return [Shape(shapely.Point() if shape is None else shape, crs) for shape in features.geometry]


def _is_table_of_points(value: Any) -> bool:
    return isinstance(value, str | os.PathLike) and Path(value).suffix.lower() in POINT_TABLE_SUFFIXES


def examples_in(store: Store | None, value: Any, crs: Any) -> list[Any]:
    """The examples in `liked` or `disliked`: one, or a list. Each feature of a file counts as one."""
    if value is None:
        return []
    if isinstance(value, str | os.PathLike) or hasattr(value, "union_all"):
        return [value] if is_raster(value) else shapes_of(features_of(store, value, crs))
    if isinstance(value, Iterable) and not isinstance(value, Mapping) and not hasattr(value, "dims"):
        items = list(value)
        if not items or not all(isinstance(item, Real) for item in items):
            return [example for item in items for example in examples_in(store, item, crs)]
    return [value]


def _spec_for(layer: StoredLayer, example: Any, given: Mapping[str, Any]) -> SceneSpec:
    """A Match or a Signature means itself, so it supplies the options that were not given."""
    options = scene_options(*(given.get(name) for name in ("signature", "size", "step", "connectivity")))
    if isinstance(example, Match):
        spec = example.spec
        if layer.is_same(example.stored_layer):
            return layer.spec_for(options) if options else spec
        example = example.signature
    if isinstance(example, Example):
        example = example.signature
    if isinstance(example, Signature):
        connectivity = None if example.kind == "composition" else example.connectivity
        options = scene_options(example.kind, connectivity=connectivity) | options
    return layer.spec_for(options)
