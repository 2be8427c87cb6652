"""Soft comparison: neighbouring patch sizes and kindred classes count as partly the same.

Each size bin gives a quarter of its count to the size below and a quarter to the one above. The similarity
is then the mean of that by class and that by group of kindred classes. For `mi`, that mean equals moving
half of each count to a bin that its whole group shares.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from landalike.core.comparable import whole_legend
from landalike.core.comparison import Comparison, settled
from landalike.core.errors import InputError
from landalike.core.grid import Floats
from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.kernels import kernel
from landalike.core.legend import Legend
from landalike.core.legends import merge_classes
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named


def kindred(soft: Any, legend: Legend, example: Signature) -> dict[int, int]:
    """The code that stands for each class's group. `soft` is True, "sizes", "groups", or as `merge=`."""
    classes = {entry.code: entry for entry in (example.legend or Legend()).classes}
    legend = whole_legend(legend)
    legend = replace(legend, classes=tuple((classes | {c.code: c for c in legend.classes}).values()))
    if soft is True:
        soft = "groups" if any(entry.group for entry in legend.classes) else "sizes"
    if not (isinstance(soft, str) and soft == "sizes"):
        try:
            return merge_classes(legend, soft)[0]
        except InputError as error:
            raise InputError(
                f"soft takes True, sizes, groups or a table of kindred classes. {error}"
            ) from None
    if kind_named(example.kind).second != "size":
        raise InputError(
            f"A {example.kind} signature has no sizes, so soft needs kindred classes: "
            "a legend with groups, or a table of classes and their groups."
        )
    return {}


class SoftComparison(Comparison):
    """No index bounds it, so its measure has no embedding."""

    def __init__(
        self, example: Signature, measure: str, codes: Sequence[int], area: int, groups: Mapping[int, int]
    ) -> None:
        super().__init__(example, measure, codes, area)
        self._arguments += (groups,)
        kind = kind_named(example.kind)
        self._stride = kind.per_size if kind.second == "size" else 0
        self._views = []
        for merges in ({}, groups) if groups else ({},):
            merged = [merges.get(code, code) for code in codes]
            new_codes = sorted(set(merged))
            slot_of = np.zeros(256, np.int64)
            slot_of[1 : len(codes) + 1] = np.searchsorted(new_codes, merged) + 1
            first, second = np.divmod(
                np.arange(BINS) if self._pooled_bins is None else self._pooled_bins, 256
            )
            first = slot_of[first]
            if kind.second == "class":
                first, second = np.minimum(first, slot_of[second]), np.maximum(first, slot_of[second])
            shares = _spread_one(example.pooled(self.first_pooled).recoded(merges), self._stride)
            self._views.append(
                (((first << 8) | second).astype(np.uint16), self.measure.scorer(shares.in_slots(new_codes)))
            )
        self.measure = replace(self.measure, embedding=None)

    def score_here(self, signatures: Histograms, rows: Array) -> Floats:
        total = np.zeros(len(rows))
        for new_bin, scorer in self._views:
            moved = signatures.rebinned(rows, new_bin)
            total += scorer(
                Histograms(*_spread(moved, self._stride)) if self._stride else moved, np.arange(len(rows))
            )
        return settled(total / len(self._views))


def _spread_one(signature: Signature, stride: int) -> Signature:
    keys, values = signature.keys, signature.values.astype(float)
    below = np.where(keys[:, 1:] >= stride, keys - (0, stride), keys)
    return signature.with_bins(
        np.concatenate([below, keys, keys + np.array([0, stride])]),
        np.concatenate([values, 2 * values, values]),
    )


@kernel
def _spread(signatures: Histograms, stride: int) -> Any:
    starts, totals = np.zeros(len(signatures.starts), np.int64), np.zeros(BINS)
    bins, counts = np.empty(3 * len(signatures.bins) + 1, np.uint16), np.empty(3 * len(signatures.bins))
    end = 0
    for row in range(len(starts) - 1):
        for entry in range(signatures.starts[row], signatures.starts[row + 1]):
            at, count = np.int64(signatures.bins[entry]), np.float64(signatures.counts[entry])
            below = at - stride if at & 255 >= stride else at
            for target, weight in ((below, 1.0), (at, 2.0), (at + stride, 1.0)):
                bins[end] = target
                end += totals[np.uint16(target)] == 0
                totals[np.uint16(target)] += weight * count
        for entry in range(starts[row], end):
            counts[entry], totals[bins[entry]] = totals[bins[entry]], 0
        starts[row + 1] = end
    return starts, bins[:end], counts[:end]
