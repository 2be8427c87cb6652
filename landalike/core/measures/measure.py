"""What a measure must supply."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from landalike.core.grid import Floats
from landalike.core.histograms import Array, Histograms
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
    scorer: Callable[[Shares], Scorer]  # prepares for one example
    embedding: Embedding | None = None
    ceiling: Callable[[float], float] = lambda squared: 1 - squared / 2
    reach: Callable[[float], float] = lambda similarity: 2 * (1 - similarity)  # the inverse of `ceiling`
