"""Matches that keep a least distance from each other, or a least similarity."""

from collections.abc import Sequence

import numpy as np

from landalike.core.crs import ELLIPSOID
from landalike.core.grid import Floats
from landalike.core.ground import LEAST_DEGREE_METRES, ground_cell
from landalike.core.histograms import Array
from landalike.core.progress import log
from landalike.search.query import Query, Scored
from landalike.search.ranking import Rule

Spot = tuple[float, float]  # longitude, latitude


def spaced_matches(
    query: Query, k: int, overlap: bool, least: float | None, metres: float, shunned: Sequence[Spot]
) -> Scored:
    """The ranking rule, which also skips each scene whose centre is nearer than `metres` to that of a match
    already returned, to a `shunned` spot or, unless `overlap` is set, to the example."""
    spots = [*shunned, *([] if overlap or not metres else query.example.spots_in(query.layer))]
    if 0 < metres < query.lattice.spec.step * min(ground_cell(query.layer.grid)) and not shunned:
        log.warning(f"min_distance is {metres:g} m, less than a step; for kilometres, write {metres:g}km.")
    for positions, similarities in query.rankings(overlap, least):
        if metres:
            picked = _walk(query, positions, k, overlap, metres, spots)
        else:
            picked = Rule(query.lattice, k, overlap, query.example.taken).pick(positions, similarities)
        if len(picked) == k:
            break
    return positions[picked], similarities[picked]


def _walk(query: Query, positions: Array, k: int, overlap: bool, metres: float, spots: list[Spot]) -> Array:
    lattice = query.lattice
    crowd = _Crowd(*lattice.centres(positions), metres)
    lon, lat = np.reshape(spots, (-1, 2)).T
    others = _Crowd(lon, lat, metres)
    shares_cells, picked = np.zeros(lattice.rows * lattice.cols, bool), []
    for number, position in enumerate(positions.tolist()):
        if not crowd.is_free[number] or shares_cells[position]:
            continue
        # A batch has many spots, of which few are near any good scene; so each is met as it turns up.
        if len(too_near := others.near(crowd.lon[number], crowd.lat[number])):
            crowd.clear_around(*spots[too_near[0]])
            continue
        picked.append(number)
        if len(picked) == k:
            break
        crowd.clear_around(crowd.lon[number], crowd.lat[number])
        shares_cells[lattice.overlapping(lattice.box(position))] = not overlap
    return np.array(picked, np.int64)


class _Crowd:
    """Points, of which those too near a chosen one stop being free."""

    def __init__(self, lon: Floats, lat: Floats, metres: float) -> None:
        self.lon, self.lat, self.is_free = lon, lat, np.ones(len(lon), bool)
        self._metres, self._degrees = metres, metres / LEAST_DEGREE_METRES
        self._by_latitude = np.argsort(lat)
        self._sorted_lon, self._sorted_lat = lon[self._by_latitude], lat[self._by_latitude]

    def clear_around(self, lon: float, lat: float) -> None:
        self.is_free[self.near(lon, lat)] = False

    def near(self, lon: float, lat: float) -> Array:
        """The free points that are too near this one."""
        band = slice(*np.searchsorted(self._sorted_lat, (lat - self._degrees, lat + self._degrees)))
        across = 180 - np.abs(180 - np.abs(self._sorted_lon[band] - lon))
        narrowest = np.cos(np.radians(min(abs(lat) + self._degrees, 90)))
        near = self._by_latitude[band][across * narrowest <= self._degrees]
        near = near[self.is_free[near]]
        away = ELLIPSOID.inv(np.full(len(near), lon), np.full(len(near), lat), self.lon[near], self.lat[near])
        return np.extract(away[2] < self._metres, near)
