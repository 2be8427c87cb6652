"""Matches that keep a least distance from each other, or a least similarity."""

import numpy as np

from landalike.core.crs import ELLIPSOID
from landalike.core.footprints import centres
from landalike.core.grid import Floats
from landalike.core.ground import LEAST_DEGREE_METRES
from landalike.core.histograms import Array
from landalike.search.query import Query, Scored
from landalike.search.ranking import Rule


def spaced_matches(query: Query, k: int, overlap: bool, least: float | None, metres: float) -> Scored:
    """The ranking rule, which also skips each scene whose centre is nearer than `metres` to that of a match
    already returned or, unless `overlap` is set, of the example."""
    for positions, similarities in query.rankings(overlap, least):
        if metres:
            picked = _walk(query, positions, k, overlap, metres)
        else:
            picked = Rule(query.lattice, k, overlap, query.example.taken).pick(positions, similarities)
        if len(picked) == k:
            break
    return positions[picked], similarities[picked]


def _walk(query: Query, positions: Array, k: int, overlap: bool, metres: float) -> Array:
    lattice, spec, grid = query.lattice, query.lattice.spec, query.layer.grid
    crowd = _Crowd(*centres(grid, *lattice.offsets(positions), spec.height, spec.width), metres)
    for place in [] if overlap else query.example.places_in(query.layer):
        crowd.clear_around(*map(float, grid.to_lonlat(*place.centroid.coords[0])))
    shares_cells, picked = np.zeros(lattice.rows * lattice.cols, bool), []
    for number, position in enumerate(positions.tolist()):
        if crowd.is_free[number] and not shares_cells[position]:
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
        band = slice(*np.searchsorted(self._sorted_lat, (lat - self._degrees, lat + self._degrees)))
        across = 180 - np.abs(180 - np.abs(self._sorted_lon[band] - lon))
        narrowest = np.cos(np.radians(min(abs(lat) + self._degrees, 90)))
        near = self._by_latitude[band][across * narrowest <= self._degrees]
        near = near[self.is_free[near]]
        away = ELLIPSOID.inv(np.full(len(near), lon), np.full(len(near), lat), self.lon[near], self.lat[near])
        self.is_free[near] = away[2] >= self._metres
