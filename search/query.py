"""One example against the scenes of one spec, stored or not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from landalike.core.comparison import Comparison
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.scenes import Lattice
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.best import best_matches
from landalike.search.candidates import Candidates
from landalike.search.examples import Example
from landalike.search.filters import Filters
from landalike.search.index.index import Index
from landalike.search.ranking import Rule, raw_ranking

if TYPE_CHECKING:
    from landalike.search.scan import Table, Unstored

Scored = tuple[Array, Floats]  # positions in the lattice, and their similarities

_FIRST_DEPTH = 512
_MOST_INDEXED_DEPTH = 8_192  # past this, scoring every scene is quicker than the index


@dataclass(frozen=True, eq=False)
class Query:
    store: Store
    layer: StoredLayer
    scenes: "Index | Unstored"
    example: Example
    comparison: Comparison
    filters: Filters

    @property
    def lattice(self) -> Lattice:
        return self.scenes.lattice

    def best(self, k: int, overlap: bool, exact: bool = True) -> Scored:
        """By the ranking rule."""
        rule = Rule(self.lattice, k, overlap, self.example.taken)
        if isinstance(index := self.scenes, Index):
            scenes, similarities = best_matches(index, self.comparison, rule, self._candidates(index), exact)
            return index.positions[scenes], similarities
        positions, similarities = self.scores()
        picked = rule.pick(positions, similarities)
        return positions[picked], similarities[picked]

    def scores(self, rough: bool = False) -> Scored:
        """Every scene that passes the filters. `rough` allows single precision."""
        if not isinstance(index := self.scenes, Index):
            return index.scores(self.comparison, self.filters)
        from landalike.search.rough import roughly

        comparison = roughly(self.comparison, len(index)) if rough else self.comparison
        if not (self.filters.need_database or self.filters.cover):
            return index.positions, index.score_all(comparison)
        passing = np.flatnonzero(self._candidates(index).settle())
        return index.positions[passing], comparison.score(index.signatures, passing)

    def rankings(self, with_example: bool, least: float | None, depth: int = 0) -> Iterator[Scored]:
        """Ever longer beginnings of the raw ranking, down to the similarity `least`. The last is whole."""
        depth, every = max(depth, _FIRST_DEPTH) + len(self.example.taken), None
        while True:
            if isinstance(self.scenes, Index) and depth <= _MOST_INDEXED_DEPTH:
                positions, similarities = self.best(depth, overlap=True)
            else:
                every = every or self.scores()
                order = raw_ranking(*every, depth)
                positions, similarities = every[0][order], every[1][order]
            keep = similarities >= (least or 0)
            is_whole = len(positions) < depth or not keep.all()
            if not with_example:
                keep &= ~np.isin(positions, self.example.taken)
            yield positions[keep], similarities[keep]
            if is_whole:
                return
            depth *= 8

    def rarity(self, similarity: float) -> float:
        """The share of all the layer's scenes, filters aside, that are at least this similar."""
        ascending = self._ascending
        return 1 - int(np.searchsorted(ascending, similarity)) / len(ascending)

    def table(self, positions: Array) -> "Index | Table":
        """What holds the centres, covers and signatures of these scenes."""
        return self.scenes if isinstance(self.scenes, Index) else self.scenes.at(positions)

    @cached_property
    def _ascending(self) -> Floats:
        return np.sort(replace(self, filters=Filters()).scores()[1])

    def _candidates(self, index: Index) -> Candidates:
        return Candidates(self.store, self.layer, index, self.filters)
