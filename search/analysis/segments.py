"""Growing regions of uniform pattern.

Every scene starts as a region. Round by round, regions join the neighbour that is most like them, while
the scenes of the two are on average similar enough (average linkage). Then the regions that are still
too small join theirs, however unlike it is.
"""

import numpy as np

from landalike.core.comparison import DECIMALS
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.core.measures.measure import Measure
from landalike.core.progress import progress_bar
from landalike.search.analysis.pairs import pair_similarities
from landalike.search.analysis.quality import Groups, linkage, ranked_by_size
from landalike.search.analysis.selection import Selection

_SAMPLED_PAIRS = 10_000
_HIGHEST_USUAL = 0.85  # on a very even map, the median would split it along its noise
_MOST_PAIRS = 32  # scored for one pair of regions
_STALE_GROWTH = 1.2  # a region's links are scored again once it has grown by this factor
_NEARLY_BEST = 1.15  # waiting for exactly the best neighbour would take many more rounds


def segment(selection: Selection, measure: Measure, threshold: float, areas: Floats, least: float) -> Array:
    """Each scene's region, from 0 for the largest. `least` is in the unit of the scenes' `areas`."""
    regions = _Regions(selection, measure, areas)
    with progress_bar("Regions", 0, "joins") as bar:
        for smallest in (0.0, least):
            while joined := regions.join(round(1 - threshold, DECIMALS), smallest):
                bar.update(joined)
    return ranked_by_size(regions.labels)


def usual_threshold(selection: Selection, measure: Measure) -> float:
    """The median similarity of scenes that lie side by side, which suits any signature and measure."""
    rows, cols = selection.lattice.reach
    pairs = adjacent(selection, rows + 1, cols + 1)
    ours, theirs = selection.rows[pairs[:, :: pairs.shape[1] // _SAMPLED_PAIRS + 1]]
    similarities = pair_similarities(measure, selection.signatures, ours, theirs)
    return min(round(float(np.median(similarities)), 2) if len(ours) else 1, _HIGHEST_USUAL)


def adjacent(selection: Selection, down: int = 1, across: int = 1) -> Array:
    """Two rows of scenes, with a column for each two that are so many steps apart in a row or a column."""
    scenes = selection.raster(np.arange(len(selection)), -1)
    in_rows = scenes[:, :-across].ravel(), scenes[:, across:].ravel()
    pairs = np.hstack([in_rows, (scenes[:-down].ravel(), scenes[down:].ravel())])
    return pairs[:, pairs.min(axis=0) >= 0]


class _Regions:
    def __init__(self, selection: Selection, measure: Measure, areas: Floats) -> None:
        self.labels = np.arange(len(selection))
        self._selection, self._measure = selection, measure
        self._areas: Array = areas
        self._scored_at = areas
        self._first, self._second = adjacent(selection)
        self._distances = np.full(len(self._first), np.nan)

    def join(self, furthest: float, smallest: float) -> int:
        """One round. Returns how many regions joined another."""
        self._score()
        count = len(self._areas)
        first, second, distances = self._first, self._second, self._distances
        is_small = self._areas < smallest
        links = np.flatnonzero((distances <= furthest) | is_small[first] | is_small[second])
        if len(links):
            links = links[np.argsort(distances[links], kind="stable")]
            self._merge(_hosts(first[links], second[links], distances[links], self._areas))
        return count - len(self._areas)

    def _score(self) -> None:
        links = np.flatnonzero(np.isnan(self._distances))
        groups = Groups.of(self.labels, self._selection.rows, len(self._areas))
        ends = self._first[links], self._second[links]
        self._distances[links] = linkage(
            self._measure, self._selection.signatures, groups, *ends, _MOST_PAIRS
        )

    def _merge(self, hosts: Array) -> None:
        stays = hosts == np.arange(len(hosts))
        renamed = (stays.cumsum() - 1)[hosts]
        self.labels, self._areas = renamed[self.labels], np.bincount(renamed, self._areas)
        has_grown = self._areas > _STALE_GROWTH * self._scored_at[stays]
        self._scored_at = np.where(has_grown, self._areas, self._scored_at[stays])
        is_stale = ~stays | has_grown[renamed]
        distances = np.where(is_stale[self._first] | is_stale[self._second], np.nan, self._distances)
        first, second, count = renamed[self._first], renamed[self._second], len(self._areas)
        keys = np.minimum(first, second) * count + np.maximum(first, second)
        links = np.flatnonzero(first != second)
        links = links[np.argsort(keys[links], kind="stable")]
        distinct = np.flatnonzero(np.diff(keys[links], prepend=-1))
        self._first, self._second = np.divmod(keys[links[distinct]], count)
        self._distances = np.fmin.reduceat(distances[links], distinct)


@kernel
def _hosts(first: Array, second: Array, distances: Floats, areas: Floats) -> Array:
    """The region that each joins, or itself. Links come nearest first.

    The smaller of two regions moves. A host at most doubles, so its links still describe it.
    """
    hosts, taken, best = np.arange(len(areas)), np.zeros(len(areas)), np.full(len(areas), np.inf)
    for link in range(len(distances)):
        host, mover, distance = first[link], second[link], distances[link]
        best[host], best[mover] = min(best[host], distance), min(best[mover], distance)
        if areas[mover] > areas[host]:
            host, mover = mover, host
        is_free = hosts[host] == host and hosts[mover] == mover and taken[mover] == 0
        has_room = taken[host] + areas[mover] <= areas[host]
        if is_free and has_room and distance <= _NEARLY_BEST * best[mover]:
            hosts[mover] = host
            taken[host] += areas[mover]
    return hosts
