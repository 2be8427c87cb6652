"""The places whose best match is the worst.

Any other scene gives a floor under a scene's best similarity. All scenes are tried against a few; those
with the lowest floors against more, and so on. Only the few whose floors stay low are searched in full.
"""

import heapq
from typing import NamedTuple

import faiss
import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.measures.measure import Measure
from landalike.core.progress import log
from landalike.core.space import Design, Space
from landalike.search.analysis.pairs import in_parts, pair_similarities
from landalike.search.analysis.selection import Selection

_DIMENSIONS, _SCENES_FOR_AXES = 64, 4_096
_FIRST_TRIED, _GROWTH = 256, 4
_SCORED = 2  # of the nearest in each stage
_KEPT_PER_PLACE = 50  # scenes that reach the last stage
_SEARCHES, _SEARCHES_PER_PLACE = 500, 20  # without a limit, a map of even noise would be quadratic
_MARGIN = 1e-4  # on squared distances in float32


class Loner(NamedTuple):
    similarity: float
    scene: int
    closest: int  # among the references


def most_unusual(
    scenes: Selection, references: Selection, measure: Measure, k: int, overlap: bool
) -> list[Loner]:
    """Least similar first. Both selections are of the same scenes; a match shares no cell with its scene."""
    matcher = _Matcher(scenes, references, measure)
    floors = matcher.floors(_KEPT_PER_PLACE * k)
    waiting = np.argsort(floors, kind="stable")
    searches = _SEARCHES + _SEARCHES_PER_PLACE * k
    is_blocked = np.zeros(scenes.lattice.rows * scenes.lattice.cols, bool)
    searched: list[Loner] = []
    found: list[Loner] = []

    def accept_before(limit: tuple[float, int]) -> None:
        while searched and len(found) < k and searched[0][:2] < limit:
            loner = heapq.heappop(searched)
            if not is_blocked[position := scenes.positions[loner.scene]]:
                found.append(loner)
                is_blocked[scenes.lattice.overlapping(scenes.lattice.box(position))] |= not overlap

    for scene in map(int, waiting):
        accept_before((floors[scene], scene))
        if len(found) == k:
            break
        if is_blocked[scenes.positions[scene]]:
            continue
        if (searches := searches - 1) < 0:
            log.warning("No place stands far out, so a slightly more unusual one may have been missed.")
            break
        if loner := matcher.search(scene, floors[scene]):
            heapq.heappush(searched, loner)
    accept_before((np.inf, 0))
    return found


class _Matcher:
    def __init__(self, scenes: Selection, references: Selection, measure: Measure) -> None:
        self._scenes, self._references, self._measure = scenes, references, measure
        self._shuffled = np.random.default_rng(0).permutation(len(references))
        signatures, design = scenes.signatures, Design(measure.embedding or "unit", None, _DIMENSIONS)
        sample = signatures.take(references.rows[self._shuffled[:_SCENES_FOR_AXES]])
        space = Space.fit(scenes.spec.signature, design, sample)

        def sketch(rows: Array) -> Array:
            return in_parts(lambda part: space.sketch(signatures.take(rows[part])), len(rows))

        self._theirs = sketch(references.rows)
        self._ours = self._theirs if np.array_equal(scenes.rows, references.rows) else sketch(scenes.rows)

    def floors(self, fewest: int) -> Floats:
        """For each scene, a similarity that its best match reaches."""
        floors, kept, tried = np.zeros(len(self._scenes)), len(self._scenes), _FIRST_TRIED
        while True:
            lowest = np.sort(np.argsort(floors, kind="stable")[: max(kept, fewest)])
            floors[lowest] = np.maximum(floors[lowest], self._try(lowest, np.sort(self._shuffled[:tried])))
            if tried >= len(self._references):
                return floors
            kept, tried = kept // _GROWTH, tried * _GROWTH

    def search(self, scene: int, floor: float) -> Loner | None:
        """Its best match, which is known to reach `floor`; None if every reference shares a cell with it."""
        others = np.arange(len(self._references))
        if self._measure.embedding and floor > 0:
            squared = 2 - 2 * (self._theirs @ self._ours[scene])
            others = np.flatnonzero(squared <= self._measure.reach(floor) + _MARGIN)
        others = others[self._apart(np.array(scene), others)]
        if not len(others):
            return None
        similarities = self._score(np.full(len(others), scene), others)
        return Loner(float(similarities.max()), scene, int(others[similarities.argmax()]))

    def _try(self, scenes: Array, others: Array) -> Floats:
        rows, cols = self._scenes.lattice.reach
        overlapping = (2 * rows + 1) * (2 * cols + 1) * len(others) // len(self._references)
        wanted = min(_SCORED + 1 + overlapping, len(others))
        nearest = others[faiss.knn(self._ours[scenes], self._theirs[others], wanted)[1]]
        is_apart = self._apart(scenes[:, None], nearest)
        which, rank = np.nonzero(is_apart & (is_apart.cumsum(axis=1) <= _SCORED))
        best = np.zeros(len(scenes))
        np.maximum.at(best, which, self._score(scenes[which], nearest[which, rank]))
        return best

    def _apart(self, scenes: Array, others: Array) -> Array:
        lattice = self._scenes.lattice
        row, col = np.divmod(self._scenes.positions[scenes], lattice.cols)
        other_row, other_col = np.divmod(self._references.positions[others], lattice.cols)
        is_apart: Array = (abs(row - other_row) > lattice.reach[0]) | (
            abs(col - other_col) > lattice.reach[1]
        )
        return is_apart

    def _score(self, scenes: Array, others: Array) -> Floats:
        ours, theirs = self._scenes.rows[scenes], self._references.rows[others]
        return pair_similarities(self._measure, self._scenes.signatures, ours, theirs)
