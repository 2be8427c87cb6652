"""Comparing one example with many signatures."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from landalike.core.comparable import legend_conflict, same_cells
from landalike.core.errors import InputError
from landalike.core.grid import Floats
from landalike.core.ground import describe_cell
from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import on_all_cores
from landalike.core.measures import measure_named
from landalike.core.signature import Signature, first_pooled_size, pooled_bins

DECIMALS = 12  # similarities are rounded to this, so that the order of a sum never decides a rank
_ROWS_PER_TASK = 16_384


def settled(similarities: Floats) -> Floats:
    """Without the noise that depends on the order of a sum."""
    return similarities.clip(0, 1).round(DECIMALS)


class Comparison:
    """Scores signatures of one area, whose slots hold `codes`, against an example."""

    def __init__(self, example: Signature, measure: str, codes: Sequence[int], area: int) -> None:
        self.example, self.codes = example, codes
        self._arguments: tuple[Any, ...] = (example, measure, codes, area)
        self.measure = measure_named(measure)
        self.first_pooled = first_pooled_size(example.kind, example.area, area)
        self.shares = example.pooled(self.first_pooled).in_slots(codes)
        self._pooled_bins = (
            None if self.first_pooled is None else pooled_bins(example.kind, self.first_pooled)
        )
        self.scorer = self.measure.scorer(self.shares)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def score(self, signatures: Histograms, rows: Array | None = None) -> Floats:
        chosen = np.arange(signatures.size) if rows is None else rows.astype(np.int64, copy=False)
        if len(chosen) <= _ROWS_PER_TASK:
            return self.score_here(signatures, chosen)
        tasks = np.array_split(chosen, -(-len(chosen) // _ROWS_PER_TASK))
        return np.concatenate(on_all_cores(lambda part: self.score_here(signatures, part), tasks))

    def score_here(self, signatures: Histograms, rows: Array) -> Floats:
        """On the calling thread."""
        if self._pooled_bins is not None:
            signatures, rows = signatures.rebinned(rows, self._pooled_bins), np.arange(len(rows))
        return settled(self.scorer(signatures, rows))


def check_alike(first: Signature, second: Signature) -> None:
    first.check_comparable(second.kind, second.connectivity)
    remedy = "convert one with layer.signature(example, {}=...)"
    if conflict := legend_conflict(first.legend, second.legend):
        raise InputError(f"The signatures' classes differ: {conflict}; {remedy.format('recode')}.")
    if first.cell_size and second.cell_size and not same_cells(first.cell_size, second.cell_size):
        sizes = f"{describe_cell(first.cell_size)} and {describe_cell(second.cell_size)}"
        raise InputError(f"The signatures count cells of {sizes}; {remedy.format('resample')}.")


def similarity(first: Signature, second: Signature, measure: str = "mi") -> float:
    """How alike two signatures are, from 0 to 1. Classes match by code."""
    check_alike(first, second)
    codes = second.codes
    comparison = Comparison(first, measure, codes, second.area)
    return float(comparison.score(second.in_slots(codes).as_histogram())[0])
