"""A layer's searches."""

from typing import Any

from landalike.api.base import LayerBase
from landalike.api.matches import Match, Matches
from landalike.core.comparison import Comparison
from landalike.core.errors import InputError, NotFoundError, check_count, check_keywords
from landalike.core.limits import MAX_K
from landalike.core.measures import measure_named
from landalike.core.scenes import SceneSpec, Size, scene_options
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.search.best import best_matches
from landalike.search.candidates import Candidates
from landalike.search.examples import Example, resolve
from landalike.search.filters import Filters
from landalike.search.index.index import Index
from landalike.search.ranking import Rule


class Searching(LayerBase):
    def search(
        self,
        example: Any,
        k: int = 10,
        *,
        measure: str = "mi",
        signature: str | None = None,
        size: Size | None = None,
        step: int | None = None,
        connectivity: int | None = None,
        within: Any = None,
        outside: Any = None,
        near: Any = None,
        cover: Any = None,
        where: Any = None,
        overlap: bool = False,
        exact: bool = True,
        crs: Any = None,
        **unknown: Any,
    ) -> Matches:
        """The `k` places most like an example: a point, a polygon, a Window, a Match or a Signature.

        `within` and `outside` take areas; `near` takes (point, metres); `cover` maps classes to a least
        share or to (least, most); `where` is a SQLAlchemy expression over `layer.scenes`. `crs` is that of
        bare coordinates and shapely shapes. With `overlap`, matches may share cells with each other and
        with the example. With `exact=False`, a match may be missed, to save time.
        """
        check_keywords(unknown, self.search)
        k, _ = check_count("k", k, 1, MAX_K), measure_named(measure)
        options = scene_options(signature, size, step, connectivity)

        def run(layer: StoredLayer) -> Matches:
            filters = Filters.of(layer, crs, within, outside, near, cover, where)
            spec = _spec_for(layer, example, options)
            index = self._index(layer, spec)
            found = self._example(layer, spec, index, example, crs)
            comparison = Comparison(found.signature, measure, layer.codes, spec.area)
            rule = Rule(index.lattice, k, overlap, found.taken)
            scenes, similarities = best_matches(
                index, comparison, rule, Candidates(self._store, layer, index, filters), exact
            )
            return Matches.of(self._store, layer, index, found, measure, scenes, similarities)

        return self._read(run)

    def signature(
        self,
        example: Any,
        signature: str | None = None,
        *,
        size: Size | None = None,
        step: int | None = None,
        connectivity: int | None = None,
        crs: Any = None,
    ) -> Signature:
        """The signature of an example."""
        options = scene_options(signature, size, step, connectivity)

        def run(layer: StoredLayer) -> Signature:
            spec = _spec_for(layer, example, options)
            scene_set = layer.scene_set(spec)
            index = self._indexes.get(layer, scene_set) if scene_set else None
            return self._example(layer, spec, index, example, crs).signature

        return self._read(run)

    def _index(self, layer: StoredLayer, spec: SceneSpec) -> Index:
        scene_set = layer.scene_set(spec)
        if scene_set is None:
            raise NotFoundError(f"Layer {layer.name!r} has no scenes for {spec}; build them with add_scenes.")
        return self._indexes.get(layer, scene_set)

    def _example(
        self, layer: StoredLayer, spec: SceneSpec, index: Index | None, given: Any, crs: Any
    ) -> Example:
        if isinstance(given, Match):
            if given.stored_layer.id != layer.id:
                raise InputError(f"The match is from another layer than {layer.name!r}; pass its signature.")
            given = given.box
        return resolve(self._store, layer, spec, index, given, crs)


def _spec_for(layer: StoredLayer, example: Any, options: dict[str, Any]) -> SceneSpec:
    """A Match or a Signature means itself, so it supplies the options that were not given."""
    if isinstance(example, Match):
        spec = example.spec
        own = scene_options(spec.signature, (spec.width, spec.height), spec.step, spec.connectivity)
        return layer.spec_for(options or own)
    if isinstance(example, Signature):
        own = {"signature": example.kind} | (
            {"connectivity": example.connectivity} if example.kind != "composition" else {}
        )
        return layer.spec_for(own | options)
    return layer.spec_for(options)
