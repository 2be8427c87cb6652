"""What a measure must supply."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import Array, Histograms
from landalike.core.measures.aligned import Aligned, score_aligned
from landalike.core.signature import Shares

Embedding = Literal["root", "unit"]  # the square roots of the shares, or the shares scaled to length 1
Scorer = Callable[[Histograms, Array], Floats]  # (signatures, rows to score) -> similarities


@dataclass(frozen=True)
class Measure:
    """A similarity in [0, 1].

    With an `embedding`, the measure promises that two signatures whose embedded vectors lie d apart are
    no more similar than `ceiling(d * d)`, and the index can skip scenes. Without one, all are scored.
    """

    name: str
    formula: Callable[[Aligned], Floats]
    embedding: Embedding | None = None
    ceiling: Callable[[float], float] = lambda squared: 1 - squared / 2
    reach: Callable[[float], float] = lambda similarity: 2 * (1 - similarity)  # the inverse of `ceiling`
    quick_scorer: Callable[[Shares], Scorer] | None = None  # gives what `formula` does, for one example

    def scorer(self, example: Shares) -> Scorer:
        if self.quick_scorer:
            return self.quick_scorer(example)
        histogram = example.as_histogram()
        return lambda signatures, rows: self.pairs(histogram, np.zeros_like(rows), signatures, rows)

    def pairs(self, first: Histograms, ours: Array, second: Histograms, theirs: Array) -> Floats:
        """The similarity of each row `ours[i]` of `first` to row `theirs[i]` of `second`."""
        return score_aligned(self.formula, first, ours, second, theirs)
