"""Scoring zones. There are few enough to score them all, and each has an area of its own."""

import difflib
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np

from landalike.core.comparison import DECIMALS, Comparison
from landalike.core.crs import ELLIPSOID, LONLAT
from landalike.core.errors import InputError, NotFoundError
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import on_all_cores
from landalike.core.scenes import SceneSpec
from landalike.core.shapes import Shape
from landalike.core.signature import Signature, first_pooled_size
from landalike.db.catalog import StoredLayer
from landalike.db.zones import Counts, Names, ZoneSet
from landalike.search.filters import Filters

MAX_MATRIX_ZONES = 10_000


@dataclass(frozen=True, eq=False)
class CountedZones:
    """A zone set as it was counted once. Zones are numbered in the user's order."""

    layer: StoredLayer
    stored: ZoneSet
    spec: SceneSpec
    names: Names
    counts: Counts

    @cached_property
    def has_signature(self) -> Array:
        return np.diff(self.counts.signatures.starts) > 0

    @cached_property
    def number_of(self) -> dict[str, int]:
        return {str(zone_id): number for number, zone_id in enumerate(self.names.ids)}

    def named(self, zone_id: Any) -> int | None:
        """The number of the zone with this id, or else of the only one with this label."""
        if not isinstance(zone_id, str | Integral):
            return None
        if str(zone_id) in self.number_of:
            return self.number_of[str(zone_id)]
        labelled = [number for number, label in enumerate(self.names.labels) if label == zone_id]
        if len(labelled) > 1:
            ids = ", ".join(str(self.names.ids[number]) for number in labelled[:5])
            raise InputError(f"{len(labelled)} zones are called {zone_id!r}; give an id, such as {ids}.")
        return next(iter(labelled), None)

    def number(self, zone_id: Any) -> int:
        if (number := self.named(zone_id)) is not None:
            return number
        known = [*self.number_of, *filter(None, self.names.labels)]
        close = difflib.get_close_matches(str(zone_id)[:200], known[:20_000])
        close = close or [name for name in known if str(zone_id).casefold() in name.casefold()][:3]
        remedy = f"did you mean {' or '.join(map(repr, close))}?" if close else f"the first is {known[0]!r}."
        raise NotFoundError(f"There is no zone {zone_id!r} in {self.stored.name!r}; {remedy}")

    def signature(self, number: int) -> Signature:
        self.check_signatures([number])
        return self.layer.own(self._bins(number))

    def check_signatures(self, numbers: Any) -> None:
        for number in np.extract(~self.has_signature[numbers], numbers):
            raise InputError(
                f"Zone {self.names.ids[number]!r} has no signature: {self.counts.cover[number].sum():,} "
                f"cells hold data in layer {self.layer.name!r}, and min_valid is {self.spec.min_valid:.0%}."
            )

    def _bins(self, number: int) -> Signature:
        areas, _, signatures = self.counts
        return self.spec.signature_from(self.layer.codes, signatures, number, int(areas[number]))

    def similarities(self, example: Signature, measure: str, numbers: Array) -> Floats:
        areas, pooling = self.counts.areas[numbers], np.zeros(len(numbers))
        if self.spec.kind.pooling:
            pooling = np.array(
                [str(first_pooled_size(example.kind, example.area, a)) for a in areas.tolist()]
            )
        scores = np.empty(len(numbers))
        for first in np.unique(pooling, return_index=True)[1]:
            alike = pooling == pooling[first]
            comparison = Comparison(example, measure, self.layer.codes, areas[first])
            scores[alike] = comparison.score(self.counts.signatures, numbers[alike])
        return scores

    def distances(self, measure: str, numbers: Array) -> Floats:
        if len(numbers) > MAX_MATRIX_ZONES:
            raise InputError(
                f"A matrix takes up to {MAX_MATRIX_ZONES:,} zones, not {len(numbers):,}; "
                "choose some (among=, --among)."
            )
        self.check_signatures(numbers)
        matrix = np.zeros((len(numbers), len(numbers)))

        def fill(row: int) -> None:
            scores = self.similarities(self._bins(numbers[row]), measure, numbers[:row])
            matrix[row, :row] = matrix[:row, row] = (1 - scores).round(DECIMALS)

        on_all_cores(fill, range(1, len(numbers)))
        return matrix

    def passing(self, filters: Filters) -> Array:
        """Which zones have a signature and pass the filters."""
        keep, cover = self.has_signature.copy(), self.counts.cover
        if filters.within:
            keep &= self.centred_in(filters.within)
        if filters.outside:
            keep &= ~self.centred_in(filters.outside)
        if filters.near:
            lon, lat = (np.full(len(keep), part) for part in filters.near.to_crs(LONLAT).geometry.coords[0])
            keep &= ELLIPSOID.inv(lon, lat, self.names.lon, self.names.lat)[2] <= filters.metres
        for bound in filters.cover:
            share = cover[:, np.array(bound.slots) - 1].sum(axis=1) / np.maximum(cover.sum(axis=1), 1)
            keep &= (bound.lowest <= share) & (share <= bound.highest)
        return keep

    def centred_in(self, area: Shape) -> Array:
        return area.holds(self.names.lon, self.names.lat, LONLAT)
