"""A layer's analyses of all its scenes.

Each takes the options of `search` that choose scenes: signature, size, step, connectivity, within, outside,
near, cover, where and crs. Its modules load on first use, so that a search does not wait for them.
"""

import math
from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.base import LayerBase
from landalike.api.searching.asking import as_place
from landalike.core.alignment import check_one_grid
from landalike.core.errors import InputError, check_count, check_keywords
from landalike.core.measures import measure_named
from landalike.core.progress import log
from landalike.core.scenes import SceneSpec, Side, Size, scene_options
from landalike.core.shapes import as_area
from landalike.db import catalog
from landalike.db.catalog import StoredLayer
from landalike.search.analysis.selection import Selection
from landalike.search.candidates import Candidates, within_cover
from landalike.search.filters import Filters

if TYPE_CHECKING:
    from landalike.api.analysis.change import ChangeMap
    from landalike.api.analysis.groups import Segments, Types
    from landalike.api.analysis.signature_table import SignatureTable
    from landalike.api.analysis.unusual import UnusualPlaces

MAX_TYPES = 256
MAX_UNUSUAL = 1_000  # each takes a search of its own


class Analysing(LayerBase):
    def compare(
        self,
        other: LayerBase | str,
        *,
        measure: str = "mi",
        recode: Any = None,
        merge: Any = None,
        **which: Any,
    ) -> "ChangeMap":
        """How alike each scene is to the one at its place in another layer on the same grid.

        `recode` maps the other layer's classes to this one's; `merge` joins classes of both. Signature, size,
        step and filters are as for `search`; filters test this layer's scenes.
        """
        from landalike.api.analysis.change import ChangeMap
        from landalike.search.analysis.change import CommonClasses, in_both, scene_similarities

        check_keywords(which, self.compare, self._select)
        chosen = measure_named(measure)

        def run(layer: StoredLayer) -> ChangeMap:
            later = self._sibling(other)
            check_one_grid(layer.name, layer.grid, later.name, later.grid)
            classes = CommonClasses.of(layer, later, recode, merge)
            before = self._select(layer, **which)
            classes.check_for(before.spec.kind)
            sides = in_both(before, self._filtered(later, before.spec.check(later.block), Filters()))
            if not len(sides[0]):
                raise InputError(f"No chosen scene has data in both {layer.name!r} and {later.name!r}.")
            return ChangeMap.of(
                self._store, sides, classes, scene_similarities(*sides, classes, chosen), measure
            )

        return self._read(run)

    def cluster(
        self, k: int | Iterable[int] | None = None, *, measure: str = "mi", seed: int = 0, **which: Any
    ) -> "Types":
        """Sort the scenes into `k` landscape types; given several numbers, or none, into the most valid.

        `measure` is that of the types' figures. Signature, size, step and filters are as for `search`.
        """
        from landalike.api.analysis.groups import Types
        from landalike.search.analysis.clusters import cluster

        check_keywords(which, self.cluster, self._select)
        counts, chosen, seed = _counts(k), measure_named(measure), check_count("seed", seed, 0, 2**31 - 1)
        scenes = self._read(lambda layer: self._select(layer, **which))
        labels, validity = cluster(scenes, counts, seed)
        types = Types(self._store, scenes, labels, chosen, validity)
        if counts and len(types) < counts[0]:
            log.warning(f"The scenes differ too little for {counts[0]} types; they form {len(types)}.")
        elif len(validity) > 1:
            log.info(f"{len(types)} types have the best validity of {min(validity)} to {max(validity)}.")
        return types

    def segment(
        self, threshold: float | None = None, *, min_area: float = 0, measure: str = "mi", **which: Any
    ) -> "Segments":
        """Divide the layer into connected regions of uniform pattern.

        Neighbours join while their scenes' mean similarity reaches `threshold`: by default, the median of
        scenes that lie side by side, up to 0.85. Then each region of under `min_area` square kilometres joins
        its most similar neighbour. Signature, size, step and filters are as for `search`.
        """
        from landalike.api.analysis.groups import Segments
        from landalike.search.analysis.ground import cell_areas
        from landalike.search.analysis.segments import segment, usual_threshold

        check_keywords(which, self.segment, self._select)
        if threshold is not None and not (isinstance(threshold, Real) and 0 <= threshold <= 1):
            raise InputError(f"threshold is a similarity from 0 to 1, not {threshold!r}.")
        if not (isinstance(min_area, Real) and 0 <= min_area < math.inf):
            raise InputError(f"min_area is a number of square kilometres, 0 or more; not {min_area!r}.")
        chosen, scenes = measure_named(measure), self._read(lambda layer: self._select(layer, **which))
        if threshold is None:
            threshold = usual_threshold(scenes, chosen)
            log.info(f"The threshold is {threshold:g}; raise it for smaller, more uniform regions.")
        labels = segment(scenes, chosen, threshold, cell_areas(scenes.grid, scenes.positions), min_area)
        return Segments(self._store, scenes, labels, chosen, threshold)

    def unusual(
        self, k: int = 10, *, against: Any = None, measure: str = "mi", overlap: bool = False, **which: Any
    ) -> "UnusualPlaces":
        """The `k` places whose best match is the worst. A match shares no cell with its place.

        Matches come from the area `against`, or else from the same scenes as the places. With `overlap`,
        the places may share cells. Signature, size, step and filters are as for `search`.
        """
        from landalike.api.analysis.unusual import UnusualPlaces
        from landalike.search.analysis.unusual import most_unusual

        check_keywords(which, self.unusual, self._select)
        k, chosen = check_count("k", k, 1, MAX_UNUSUAL), measure_named(measure)
        crs = which.get("crs")
        area = None if against is None else as_area(as_place(self._store, against, crs), crs, "against")

        def run(layer: StoredLayer) -> UnusualPlaces:
            scenes = references = self._select(layer, **which)
            if area is not None:
                references = self._filtered(layer, scenes.spec, Filters(within=area))
                if not len(references):
                    raise InputError(
                        f"No scene of {layer.name!r} has its centre in the area given as against."
                    )
            return UnusualPlaces.of(
                self._store, scenes, references, most_unusual(scenes, references, chosen, k, overlap)
            )

        return self._read(run)

    def signatures(
        self,
        signature: str | None = None,
        *,
        shares: bool = True,
        like: "SignatureTable | None" = None,
        **which: Any,
    ) -> "SignatureTable":
        """The scenes' signatures as a table: shares that sum to 1, or else counts.

        `like` is a table whose columns this one must have, such as one that a model was trained on. Size,
        step and filters are as for `search`.
        """
        from landalike.api.analysis.signature_table import SignatureTable

        check_keywords(which, self.signatures, self._select)
        if not isinstance(like, SignatureTable | None):
            raise InputError(f"like must be a table from signatures(), not {type(like).__name__}.")
        scenes = self._read(lambda layer: self._select(layer, signature=signature, **which))
        return SignatureTable(self._store, scenes, shares, like)

    def _select(
        self,
        layer: StoredLayer,
        *,
        signature: str | None = None,
        size: Size | None = None,
        step: Side | None = None,
        connectivity: int | None = None,
        crs: Any = None,
        within: Any = None,
        outside: Any = None,
        near: Any = None,
        cover: Any = None,
        where: Any = None,
    ) -> Selection:
        spec = layer.spec_for(scene_options(signature, size, step, connectivity))
        within, outside = (as_place(self._store, area, crs) for area in (within, outside))
        scenes = self._filtered(layer, spec, Filters.of(layer, crs, within, outside, near, cover, where))
        if not len(scenes):
            cause = "passes the filters" if len(scenes.scenes.positions) else f"has enough data for {spec}"
            raise InputError(f"No scene of {layer.name!r} {cause}.")
        return scenes

    def _filtered(self, layer: StoredLayer, spec: SceneSpec, filters: Filters) -> Selection:
        index, scenes = self._stored_index(layer, spec), self._scenes(layer, spec)
        if index is not None:
            passes = Candidates(self._store, layer, index, filters).settle()
        else:
            passes = filters.centres_pass(layer.lattice(spec), scenes.positions)
            for bound in filters.cover:
                passes &= within_cover(scenes.cover.T, scenes.cover.sum(axis=1), bound)
        return Selection(layer, spec, scenes, np.flatnonzero(passes))

    def _sibling(self, other: LayerBase | str) -> StoredLayer:
        if not isinstance(other, LayerBase | str):
            raise InputError(
                f"Compare with a layer or its name, not {type(other).__name__}; ingest the map first."
            )
        if isinstance(other, str):
            return catalog.layer_named(self._store, other)
        theirs = other._current()
        if other._store is not self._store and not any(map(theirs.is_same, catalog.layers(self._store))):
            raise InputError(f"Layer {other.name!r} is in {other._store}; ingest both into one database.")
        return theirs


def _counts(k: int | Iterable[int] | None) -> list[int] | None:
    if k is None:
        return None
    given = k if isinstance(k, Iterable) and not isinstance(k, str) else [k]
    counts = sorted({check_count("k", count, 1, MAX_TYPES) for count in given})
    if not counts:
        raise InputError(
            "k holds no number of types to try; pass one such as 6, or several such as range(4, 9)."
        )
    return counts
