"""`wecove`: `cooccurrence` in which each pair counts the mean weight of its two cells, as in motif.

The partner is a layer of weights. Where it has no data, the weight is 0.
"""

from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms, drain
from landalike.core.kernels import kernel
from landalike.core.signatures.paired import Paired, Partner, pair_bin


def _count(rows: Array, offsets: Array, partner: Partner) -> Histograms:
    return Histograms(*_weigh_pairs(rows, offsets, len(partner.own_codes), np.array([0, *partner.codes])))


PAIRED = Paired("wecove", "weights", _count, adjacent=True, parts=lambda _: np.zeros(BINS, np.int64))


@kernel
def _weigh_pairs(rows: Array, offsets: Array, classes: int, weights: Array) -> Any:
    side = np.uint32(classes + 1)
    sums = np.zeros(side * side, np.int64)
    totals = np.zeros(BINS)
    slots = np.arange(1, classes + 1).astype(np.uint8)
    starts, bins, counts = np.zeros(len(rows) + 1, np.int64), np.empty(0, np.uint16), np.empty(0)
    for row in range(len(rows)):
        for offset in offsets:
            here, beside = rows[row], rows[row, offset:]
            for i in range(len(beside)):
                at = np.uint32(here[i] >> 8) * side + np.uint32(beside[i] >> 8)
                sums[at] += weights[np.uint8(here[i])] + weights[np.uint8(beside[i])]
        for first in range(1, classes + 1):
            for second in range(1, classes + 1):
                totals[pair_bin(first, second)] += sums[first * side + second]
        sums[:] = 0
        bins, counts, starts[row + 1] = drain(totals, slots, slots, bins, counts, starts[row])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
