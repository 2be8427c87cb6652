"""Scoring an index's signatures in FAISS's order, with a ceiling on all that are not yet scored."""

import math
from typing import Any

import faiss
import numpy as np

from landalike.core.comparison import Comparison
from landalike.core.histograms import Array
from landalike.core.space import SLACK
from landalike.search.index.index import Index

_FEW = 2_048  # scoring this many costs less than asking FAISS which to score
_FEW_SHARE = 1 / 48  # and so does scoring this share of an index
_PROBED_SHARE = 1 / 40  # of the k-means cells, for a first guess and for `exact=False`
_FEWEST_PROBES = 16
_MOST_GUESSED_SHARE = 1 / 16  # of the scenes; past this, scoring them all is quicker
_TRUSTED_REST = 0.1  # of a sketch's squared length, in its last coordinate
_MARGIN = 1e-5  # puts the ceiling strictly under the similarity that was asked for, rounding included


class Frontier:
    """`scenes` are first scenes of distinct signatures. No other has a similarity above `ceiling`.

    With `exact` off and no filter, only the k-means cells nearest to the example are looked at; and in the
    first space, whose sketches are the longest, the nearest sketches are taken to hold the best.
    """

    def __init__(self, index: Index, comparison: Comparison, exact: bool) -> None:
        self.scenes, self.similarities = np.empty(0, np.int64), np.empty(0)
        self.ceiling = math.inf
        self._index, self._comparison, self._exact = index, comparison, exact
        self._is_scored = np.zeros(len(index), bool)
        self._pending, self._distances, self._radius = np.empty(0, np.int64), np.empty(0), 0.0
        self._guesses, self._batch = 0, _FEW
        self._allowed: Array | None = None
        self._lists: Any = None
        for space, lists in index.spaces:
            if self._lists is None and space.bounds(comparison.measure.embedding, comparison.first_pooled):
                self._lists, self._sketch = lists, space.sketch_example(comparison.example, comparison.codes)
                self._probes = max(round(lists.nlist * _PROBED_SHARE), _FEWEST_PROBES)

    @property
    def is_spent(self) -> bool:
        return self.ceiling < 0

    def restrict(self, allowed: Array) -> None:
        """Leave out from now on each signature that has no allowed scene."""
        index = self._index
        self._allowed = allowed.copy()
        self._allowed[index.first[index.twins[allowed[index.twins]]]] = True
        self._allowed[index.twins] = False
        self._keep_pending(self._allowed[self._pending])

    def advance(self, needed: float | None, wanted: int) -> None:
        """Score more. `needed` is a similarity that the ceiling must get under; until one is known,
        `wanted` is roughly how many scenes it takes to know one."""
        size = len(self._index) if self._allowed is None else int(np.count_nonzero(self._allowed))
        is_few = size <= max(_FEW, _FEW_SHARE * len(self._index))
        self._guesses = max(wanted, 4 * self._guesses) if needed is None else self._guesses
        if self._lists is None or is_few or self._guesses > size * _MOST_GUESSED_SHARE or needed == 0:
            self._score(self._index.distinct if self._allowed is None else np.flatnonzero(self._allowed))
            self.ceiling = -1.0
        elif needed is None:
            self._guess(size)
        elif not self._exact and self._allowed is None and self._lists is self._index.spaces[0][1]:
            self.ceiling = -1.0
        else:
            self._close_in(math.sqrt(max(self._comparison.measure.reach(needed), 0)) + SLACK + _MARGIN)

    def _guess(self, size: int) -> None:
        # The more of the example its sketch misses, as with many classes, the worse sketches are ordered.
        doubt = 1 if self._exact else max(float(self._sketch[0, -1]) ** 2 / _TRUSTED_REST, 1)
        guesses = round(doubt * self._guesses)
        self._probes = max(self._probes, math.ceil(8 * guesses * self._lists.nlist / size))
        selector = None
        if self._allowed is not None:
            bitmap = np.packbits(self._allowed, bitorder="little")
            selector = faiss.IDSelectorBitmap(len(bitmap), faiss.swig_ptr(bitmap))
        parameters = faiss.SearchParametersIVF(nprobe=min(self._probes, self._lists.nlist), sel=selector)
        found = self._lists.search(self._sketch, guesses, params=parameters)[1][0]
        self._score(found[found >= 0])

    def _close_in(self, radius: float) -> None:
        if radius > self._radius:
            # With no selector, which would halve its speed.
            every_cell = self._exact or self._allowed is not None
            cells = faiss.SearchParametersIVF(nprobe=self._lists.nlist if every_cell else 2 * self._probes)
            _, squared, self._pending = self._lists.range_search(self._sketch, radius**2, params=cells)
            self._distances = np.sqrt(squared, dtype=float)
            if self._allowed is not None:
                self._keep_pending(self._allowed[self._pending])
        self._radius = radius
        self._keep_pending(self._distances <= radius)
        if len(self._pending) > self._batch:  # the nearest may raise the need, and so spare the others
            radius = float(np.partition(self._distances, self._batch)[self._batch])
            self._batch *= 4
        is_near = self._distances <= radius
        self._score(self._pending[is_near])
        self._keep_pending(~is_near)
        self.ceiling = self._comparison.measure.ceiling(max(radius - SLACK - _MARGIN / 2, 0) ** 2)

    def _keep_pending(self, keep: Array) -> None:
        self._pending, self._distances = self._pending[keep], self._distances[keep]

    def _score(self, scenes: Array) -> None:
        scenes = np.sort(scenes[~self._is_scored[scenes]])
        self._is_scored[scenes] = True
        self.scenes = np.concatenate([self.scenes, scenes])
        self.similarities = np.concatenate(
            [self.similarities, self._comparison.score(self._index.signatures, scenes)]
        )
