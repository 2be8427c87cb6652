"""The places whose best match is the worst.

Any other scene gives a floor under a scene's best similarity. The scenes with the lowest floors are always
the next to be tried against more, until the lowest floor is that of a scene searched in full. So a common
scene is left alone after a few tries.
"""

from typing import NamedTuple

import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.core.measures.measure import Measure
from landalike.core.progress import log, progress_bar
from landalike.search.analysis.pairs import pair_similarities
from landalike.search.analysis.quality import Groups
from landalike.search.analysis.selection import Selection
from landalike.search.analysis.table import Columns

# Principal axes would be shorter, but they miss the rare bins that make a scene unusual.
_FEWEST_COLUMNS, _MOST_COLUMNS, _MOST_VALUES = 64, 1_024, 250_000_000
_PRODUCTS_AT_ONCE = 1 << 25
_MARGIN = 1e-4  # on squared distances in float32


class _Stage(NamedTuple):
    batch: int  # scenes that are tried together
    in_cell: int | None  # how many references with the same fullest bin they meet; None for all references
    scored: int  # of the nearest in the embedding


_STAGES = (_Stage(262_144, 128, 1), _Stage(16_384, 2_048, 2), _Stage(32, None, 32))
_SEARCHED = len(_STAGES) + 1  # the level of a scene that has passed them all, and been searched in full
# Without limits, a map of even noise would be quadratic. These are (for each place, over the references).
_MOST_WIDE_TRIES, _MOST_SEARCHES = (500, 10_000_000_000), (10, 50_000_000)


class Loner(NamedTuple):
    similarity: float
    scene: int
    closest: int  # among the references


def most_unusual(
    scenes: Selection, references: Selection, measure: Measure, k: int, overlap: bool
) -> list[Loner]:
    """Least similar first. Both selections are of the same scenes; a match shares no cell with its scene."""
    matcher, lattice = _Matcher(scenes, references, measure), scenes.lattice
    floors, levels = np.zeros(len(scenes)), np.zeros(len(scenes), np.int8)
    scene_at = scenes.raster(np.arange(len(scenes)), -1).ravel()
    tries, searches = (
        each * k + total // len(references) for each, total in (_MOST_WIDE_TRIES, _MOST_SEARCHES)
    )
    searched: dict[int, Loner | None] = {}
    found: list[Loner] = []
    is_hurried = False
    with progress_bar("Unusual", k, "places") as bar:
        while len(found) < k and floors[scene := int(floors.argmin())] < np.inf:
            level = levels[scene]
            if not is_hurried and level < _SEARCHED and min(tries, searches) <= 0:
                log.warning("No place stands far out, so a more unusual one may have been missed.")
                floors[levels < len(_STAGES)] += 2  # to the back of the queue
                is_hurried = True
            elif level < len(_STAGES) and not is_hurried:
                stage = _STAGES[level]
                batch = _lowest(floors, np.flatnonzero((levels == level) & (floors < np.inf)), stage.batch)
                floors[batch] = np.maximum(floors[batch], matcher.guess(batch, stage))
                levels[batch] = level + 1
                tries -= 0 if stage.in_cell else len(batch)
            elif level < _SEARCHED:
                searched[scene] = loner = matcher.search(scene, floors[scene] if floors[scene] <= 1 else 0)
                levels[scene], searches = _SEARCHED, searches - 1
                floors[scene] = np.inf if loner is None else -1 if is_hurried else loner.similarity
            else:
                found += filter(None, [searched[scene]])
                near = scene_at[lattice.overlapping(lattice.box(scenes.positions[scene]))]
                floors[scene if overlap else near[near >= 0]] = np.inf
                bar.update()
    return sorted(found)


def _lowest(floors: Floats, scenes: Array, count: int) -> Array:
    if len(scenes) <= count:
        return scenes
    limit = np.partition(floors[scenes], count)[count]
    below = scenes[floors[scenes] < limit]
    return np.append(below, scenes[floors[scenes] == limit][: count - len(below)])


class _Matcher:
    def __init__(self, scenes: Selection, references: Selection, measure: Measure) -> None:
        self._scenes, self._references, self._measure = scenes, references, measure
        signatures, root = scenes.signatures, measure.embedding == "root"
        shuffled = np.random.default_rng(0).permutation(len(references))
        is_same = np.array_equal(scenes.rows, references.rows)
        rows = len(scenes) + (0 if is_same else len(references))
        most = min(max(_MOST_VALUES // rows, _FEWEST_COLUMNS), _MOST_COLUMNS)
        columns = Columns.of(scenes.spec.signature, scenes.layer.codes, signatures, scenes.rows, most)
        self._ours = columns.embedded(signatures, scenes.rows, root)
        self._theirs = self._ours if is_same else columns.embedded(signatures, references.rows, root)
        self._cell_of = self._ours.argmax(axis=1)
        their_cells = self._cell_of if is_same else self._theirs.argmax(axis=1)
        self._cells = Groups.of(their_cells[shuffled], shuffled, len(columns) + 1)
        self._our_places, self._their_places = (
            np.stack(np.divmod(side.positions, side.lattice.cols), axis=1) for side in (scenes, references)
        )

    def guess(self, scenes: Array, stage: _Stage) -> Floats:
        """For each scene, a similarity that its best match reaches."""
        if stage.in_cell is None:
            nearest = self._nearest(scenes, slice(None), stage.scored)
        else:
            nearest = np.full((len(scenes), stage.scored), -1)
            asking = Groups.of(self._cell_of[scenes], np.arange(len(scenes)), len(self._cells.sizes))
            for cell in np.flatnonzero(asking.sizes * self._cells.sizes).tolist():
                which, others = asking.members_of(cell), self._cells.members_of(cell)[: stage.in_cell]
                nearest[which] = np.append(others, -1)[self._nearest(scenes[which], others, stage.scored)]
        is_found, similarities = nearest >= 0, np.zeros(nearest.shape)
        ours = self._scenes.rows[scenes[is_found.nonzero()[0]]]
        theirs = self._references.rows[nearest[is_found]]
        similarities[is_found] = pair_similarities(self._measure, self._scenes.signatures, ours, theirs)
        floors: Floats = similarities.max(axis=1)
        return floors

    def search(self, scene: int, floor: float) -> Loner | None:
        """Its best match, which is known to reach `floor`; None if every reference shares a cell with it."""
        scenes, others = self._scenes, np.arange(len(self._references))
        if self._measure.embedding and floor > 0:
            squared = 2 - 2 * (self._theirs @ self._ours[scene])
            others = np.flatnonzero(squared <= self._measure.reach(floor) + _MARGIN)
        others = others[
            (abs(self._their_places[others] - self._our_places[scene]) > scenes.lattice.reach).any(axis=1)
        ]
        if not len(others):
            return None
        ours, theirs = np.full(len(others), scenes.rows[scene]), self._references.rows[others]
        similarities = pair_similarities(self._measure, scenes.signatures, ours, theirs)
        return Loner(float(similarities.max()), scene, int(others[similarities.argmax()]))

    def _nearest(self, scenes: Array, others: Array | slice, count: int) -> Array:
        """Which of `others` lie nearest and share no cell with each scene; -1 for none."""
        ours, theirs, places = self._ours[scenes], self._theirs[others], self._their_places[others]
        at_once, reach = max(_PRODUCTS_AT_ONCE // len(theirs), 1), self._scenes.lattice.reach
        parts = (slice(at, at + at_once) for at in range(0, len(scenes), at_once))
        return np.concatenate(
            [
                _highest_apart(ours[part] @ theirs.T, self._our_places[scenes[part]], places, *reach, count)
                for part in parts
            ]
        )


@kernel
def _highest_apart(products: Array, ours: Array, theirs: Array, rows: int, cols: int, count: int) -> Array:
    """In no order. Places within `rows` and `cols` of each other are passed over."""
    highest, values = np.full((len(products), count), -1), np.empty(count, np.float32)
    for i in range(len(products)):
        values[:], weakest, bar = -2, 0, np.float32(-2)
        for j, product in enumerate(products[i]):
            if product > bar and (
                abs(ours[i, 0] - theirs[j, 0]) > rows or abs(ours[i, 1] - theirs[j, 1]) > cols
            ):
                highest[i, weakest], values[weakest] = j, product
                weakest = int(values.argmin())
                bar = values[weakest]
    return highest
