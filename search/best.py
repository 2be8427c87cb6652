"""The best matches in an index: filters pick candidates, FAISS orders them, the measure ranks them."""

from typing import Any

import numpy as np

from landalike.core.comparison import Comparison
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.search.candidates import Candidates
from landalike.search.frontier import Frontier
from landalike.search.index.index import Index
from landalike.search.ranking import Rule, raw_ranking

_FEWEST_GUESSES = 192
_EVERY_SCENE = np.empty(0, np.bool_)


def best_matches(
    index: Index, comparison: Comparison, rule: Rule, candidates: Candidates, exact: bool
) -> tuple[Array, Floats]:
    """The numbers of the matching scenes, best first, and their similarities."""
    frontier = Frontier(index, comparison, exact)
    if candidates.allowed is not None:
        frontier.restrict(candidates.allowed)
    wanted = max(min(4 * rule.k, rule.depth) + rule.depth // 2, _FEWEST_GUESSES, 0 if exact else 16 * rule.k)
    frontier.advance(None, wanted)
    while True:
        allowed = _EVERY_SCENE if candidates.allowed is None else candidates.allowed
        scenes, similarities = _with_twins(
            frontier.scenes, frontier.similarities, index.twin_starts, index.twins, allowed, rule.depth
        )
        picked = rule.pick(index.positions[scenes], similarities)
        needed = float(similarities[picked[-1]]) if len(picked) == rule.k else None
        # Scenes that were not picked change nothing, so it is enough that the picked ones pass the filters.
        if not candidates.confirm(scenes[picked]):
            ahead = candidates.batch
            scenes, similarities = _with_twins(
                frontier.scenes, frontier.similarities, index.twin_starts, index.twins, allowed, ahead
            )
            candidates.sift(scenes[raw_ranking(scenes, similarities, ahead)])
            frontier.restrict(candidates.allowed_mask())
        elif frontier.is_spent or (needed is not None and needed > frontier.ceiling):
            return scenes[picked], similarities[picked]
        else:
            frontier.advance(needed, wanted)


@kernel
def _with_twins(
    firsts: Array, similarities: Floats, twin_starts: Array, twins: Array, allowed: Array, most: int
) -> Any:
    """The allowed scenes that have these signatures: of each, only the first `most` can be reached."""
    room = len(firsts)
    for first in firsts:
        room += min(twin_starts[first + 1] - twin_starts[first], most)
    scenes, scores, count = np.empty(room, np.int64), np.empty(room), 0
    for i, first in enumerate(firsts):
        limit = count + most
        for twin in range(twin_starts[first] - 1, twin_starts[first + 1]):
            scene = first if twin < twin_starts[first] else twins[twin]
            if len(allowed) == 0 or allowed[scene]:
                scenes[count], scores[count] = scene, similarities[i]
                count += 1
                if count == limit:
                    break
    return scenes[:count], scores[:count]
