"""`joint`: cells by their class in each of two layers."""

from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms, drain
from landalike.core.kernels import kernel
from landalike.core.signatures.kind import PARTNER
from landalike.core.signatures.paired import Paired, Partner


def count_cells(rows: Array, offsets: Array, partner: Partner) -> Histograms:
    slots = (np.arange(1, last + 1, dtype=np.uint8) for last in (len(partner.own_codes), len(partner.codes)))
    starts, bins, counts = _count(rows, *slots)
    return Histograms(starts, bins + np.uint16(len(partner.own_codes)), counts)


PAIRED = Paired(
    "joint", "classes", count_cells, pair=lambda own, other: (own, other - PARTNER), link="{} on {}"
)


@kernel
def _count(rows: Array, own_slots: Array, other_slots: Array) -> Any:
    starts, bins, counts = np.zeros(len(rows) + 1, np.int64), np.empty(0, np.uint16), np.empty(0)
    tally = np.zeros(BINS, np.int32)
    for row in range(len(rows)):
        cells = rows[row]
        for i in range(len(cells)):
            tally[cells[i]] += 1
        bins, counts, starts[row + 1] = drain(tally, own_slots, other_slots, bins, counts, starts[row])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
