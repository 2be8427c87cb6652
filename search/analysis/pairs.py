"""Scoring many pairs of signatures, on all cores."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from landalike.core.comparison import settled
from landalike.core.grid import Floats
from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import on_all_cores
from landalike.core.measures.measure import Measure

T = TypeVar("T")

PAIRS_PER_TASK = 8_192


def pair_similarities(measure: Measure, signatures: Histograms, ours: Array, theirs: Array) -> Floats:
    """The similarity of each row `ours[i]` to row `theirs[i]`."""
    return settled(
        in_parts(lambda part: measure.pairs(signatures, ours[part], signatures, theirs[part]), len(ours))
    )


def each_part(work: Callable[[slice], T], count: int, at_once: int = PAIRS_PER_TASK) -> list[T]:
    """`work` on consecutive slices of `range(count)`."""
    if count <= at_once:
        return [work(slice(0, count))]
    return on_all_cores(work, (slice(at, at + at_once) for at in range(0, count, at_once)))


def in_parts(work: Callable[[slice], Array], count: int) -> Array:
    return np.concatenate(each_part(work, count))
