"""Searching among a layer's zones."""

import re
from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.zones.results import Zone, ZoneDistances, ZoneMatches, ZoneRows
from landalike.core.crs import LONLAT
from landalike.core.errors import InputError, NotFoundError, check_count, check_keywords
from landalike.core.histograms import Array
from landalike.core.limits import MAX_K
from landalike.core.measures import measure_named
from landalike.core.shapes import Shape, as_shape
from landalike.core.signature import Signature
from landalike.db import user_tables, zones
from landalike.db.catalog import StoredLayer
from landalike.search.filters import Filters
from landalike.search.ranking import raw_ranking
from landalike.search.zones.ranking import CountedZones

if TYPE_CHECKING:
    from landalike.api.base import LayerBase


class Zones(ZoneRows):
    """The zones of one name, in the user's order. After a `replace`, they answer from the new map."""

    def __init__(self, layer: "LayerBase", name: str) -> None:
        self._layer: Any = layer
        self._store, self.name = layer._store, name
        self._loaded: CountedZones | None = None
        layer._read(lambda stored: zones.zone_set_named(self._store, stored, name))

    def __getitem__(self, zone_id: int | str) -> Zone:
        counted = self._counted()
        return Zone.of(self._store, counted, counted.number(zone_id))

    def __contains__(self, zone_id: object) -> bool:
        return str(zone_id) in self._counted().number_of

    def search(
        self,
        example: Any,
        k: int = 10,
        *,
        measure: str = "mi",
        within: Any = None,
        outside: Any = None,
        near: Any = None,
        cover: Any = None,
        among: Iterable[int | str] | None = None,
        overlap: bool = False,
        crs: Any = None,
        **unknown: Any,
    ) -> ZoneMatches:
        """The `k` zones most like an example: a zone's id, a point in a zone, a polygon or a Signature.

        Filters are those of `Layer.search`, and `among` lists ids. The example's own zone, or those whose
        centre lies in its polygon, are left out unless `overlap` is true.
        """
        check_keywords(unknown, self.search)
        k, _, counted = check_count("k", k, 1, MAX_K), measure_named(measure), self._counted()
        within, outside = (user_tables.resolve_place(self._store, area, crs) for area in (within, outside))
        keep = counted.passing(Filters.of(counted.layer, crs, within, outside, near, cover))
        if among is not None:
            keep &= np.isin(np.arange(len(keep)), _numbers(counted, among))
        signature, place = self._example(counted, example, crs)
        if place is not None and not overlap:
            keep[counted.centred_in(place) if isinstance(place, Shape) else place] = False
        numbers = np.flatnonzero(keep)
        scores = counted.similarities(signature, measure, numbers)
        best = raw_ranking(numbers, scores, k)
        return ZoneMatches(self._store, counted, numbers[best], scores[best], signature, place, measure)

    def signature(self, example: Any, *, crs: Any = None) -> Signature:
        """That of a zone, or of any other example as it would be compared with the zones."""
        return self._example(self._counted(), example, crs)[0]

    def distances(self, measure: str = "mi", *, among: Iterable[int | str] | None = None) -> ZoneDistances:
        """1 minus the similarity of every two zones that have a signature, or of those listed."""
        counted, _ = self._counted(), measure_named(measure)
        numbers = np.flatnonzero(counted.has_signature) if among is None else _numbers(counted, among)
        if not len(numbers):
            raise InputError("among lists no zones.")
        return ZoneDistances(self._store, counted, numbers, counted.distances(measure, numbers), measure)

    def signatures(self, *, shares: bool = True) -> Any:
        """A DataFrame with a row for each zone that has a signature, and a column for each bin."""
        import pandas

        from landalike.search.analysis.table import Columns

        counted = self._counted()
        histograms, numbers = counted.counts.signatures, np.flatnonzero(counted.has_signature)
        columns = Columns.of(counted.spec.signature, counted.layer.codes, histograms, numbers)
        values = columns.dense(histograms, numbers, shares, np.float64 if shares else np.int64)
        ids = pandas.Index([counted.names.ids[number] for number in numbers], name="zone_id")
        return pandas.DataFrame(values, ids, columns.names)

    def recount(self) -> None:
        """Count them again. An ingest does this itself, unless it is interrupted or they do not fit."""
        from landalike.api.zones.writing import recount

        recount(self._store, self._layer.name, self.name)

    def _rows(self) -> tuple[CountedZones, Array]:
        counted = self._counted()
        return counted, np.arange(counted.stored.zones)

    def _counted(self) -> CountedZones:
        counted: CountedZones = self._layer._read(self._load)
        self._loaded = counted
        return counted

    def _load(self, layer: StoredLayer) -> CountedZones:
        store, stored = self._store, zones.zone_set_named(self._store, layer, self.name)
        if stored.counted is None:
            raise NotFoundError(zones.uncounted(layer.name, self.name))
        if self._loaded and self._loaded.stored == stored:
            return self._loaded
        spec, names = layer.new_spec(stored.options), zones.read_names(store, stored)
        return CountedZones(layer, stored, spec, names, zones.read_counts(store, layer, stored))

    def _example(self, counted: CountedZones, given: Any, crs: Any) -> tuple[Signature, int | Shape | None]:
        """Its signature, and the zone or the polygon that it is."""
        if isinstance(given, Zone):
            if (given.layer, given.zones) == (counted.layer.name, self.name):
                return self._example(counted, given.zone_id, crs)
            given = given.signature
        if counted.named(given) is not None or _is_only_an_id(given):
            number = counted.number(given)
            return counted.signature(number), number
        shape = None
        if not isinstance(given, Signature) and not hasattr(given, "row_off"):  # a Window or a Match
            given = shape = as_shape(user_tables.resolve_place(self._store, given, crs), crs)
            if shape.is_point:
                return self._example(counted, self._id_at(counted, shape), crs)
        spec = counted.spec
        return self._layer.signature(given, spec.signature, connectivity=spec.connectivity), shape

    def _id_at(self, counted: CountedZones, point: Shape) -> int | str:
        lon, lat = point.to_crs(LONLAT).geometry.coords[0]
        return counted.names.ids[zones.zone_at(self._store, counted.stored, lon, lat)]


def _is_only_an_id(given: Any) -> bool:
    """Other text names a file, or a table with its schema or a key."""
    if isinstance(given, str):
        return not re.search(r"[./:][^\W\d]|^\w+:", given)
    return isinstance(given, Integral)


def _numbers(counted: CountedZones, among: Any) -> Array:
    if isinstance(among, str) or not isinstance(among, Iterable):
        raise InputError(f"among is a list of zone ids, not {among!r}.")
    return np.array(list(dict.fromkeys(map(counted.number, among))), np.int64)
