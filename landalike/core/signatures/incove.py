"""`incove`: motif's integrated co-occurrence vector (Nowosad and Stepinski).

A third of it is the layer's own `cooccurrence`, a third the partner's, and a third counts the cells of each
own class that have a neighbour of each of the partner's.
"""

from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms, drain
from landalike.core.kernels import kernel
from landalike.core.signatures.kind import PARTNER
from landalike.core.signatures.paired import Paired, Partner, pair_bin


def _count(rows: Array, offsets: Array, partner: Partner) -> Histograms:
    return Histograms(*_count_pairs(rows, offsets, len(partner.own_codes), len(partner.codes)))


def _parts(partner: Partner) -> Array:
    is_partners = np.arange(256) > len(partner.own_codes)
    return np.add.outer(is_partners, is_partners, dtype=np.int64).ravel()


def _pair(first: int, second: int) -> tuple[Any, ...]:
    others = [code > PARTNER // 2 for code in (first, second)]
    return first - PARTNER * others[0], second - PARTNER * others[1], ("own", "cross", "partner")[sum(others)]


PAIRED = Paired("incove", "classes", _count, adjacent=True, parts=_parts, pair=_pair)


@kernel
def _count_pairs(rows: Array, offsets: Array, own_classes: int, other_classes: int) -> Any:
    """The tables are small and dense, so that they stay in the processor's cache."""
    side = np.uint32(max(own_classes, other_classes) + 1)
    own, cross, mirrored, other = np.zeros((4, side * side), np.int32)
    totals, slots = np.zeros(BINS), np.arange(1, own_classes + other_classes + 1).astype(np.uint8)
    starts, bins, counts = np.zeros(len(rows) + 1, np.int64), np.empty(0, np.uint16), np.empty(0)
    for row in range(len(rows)):
        for offset in offsets:
            here, beside = rows[row], rows[row, offset:]
            for i in range(len(beside)):
                a, b = np.uint32(here[i] >> 8) * side, np.uint32(here[i] & 255) * side
                next_a, next_b = np.uint32(beside[i] >> 8), np.uint32(beside[i] & 255)
                own[a + next_a] += 1
                cross[a + next_b] += 1
                mirrored[b + next_a] += 1
                other[b + next_b] += 1
        for first in range(1, np.int64(side)):
            for second in range(1, np.int64(side)):
                at, shift = first * side + second, own_classes
                totals[pair_bin(first, second)] += own[at]
                totals[pair_bin(first, second + shift)] += cross[at] + mirrored[second * side + first]
                totals[pair_bin(first + shift, second + shift)] += other[at]
        own[:], cross[:], mirrored[:], other[:] = 0, 0, 0, 0
        bins, counts, starts[row + 1] = drain(totals, slots, slots, bins, counts, starts[row])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
