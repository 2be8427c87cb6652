"""`transition`: cells by their class before and after. The partner is the later date.

All unchanged cells share the bin (-1, -1). They are nearly all of a scene, and by class they would make it
a search for the same cover, not for the same change. `joint` keeps them by class.
"""

from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.signatures.joint import count_cells
from landalike.core.signatures.kind import PARTNER
from landalike.core.signatures.paired import UNCHANGED, Paired, Partner


def _count(rows: Array, offsets: Array, partner: Partner) -> Histograms:
    own, new_bin = partner.own_codes, np.arange(BINS, dtype=np.uint16)
    last = len(own) + len(partner.classes)
    for slot, code in enumerate(partner.codes, len(own) + 1):
        if code in own:
            new_bin[(own.index(code) + 1) << 8 | slot] = last << 8 | last
    return count_cells(rows, offsets, partner).rebinned(np.arange(len(rows)), new_bin)


def _pair(before: int, after: int) -> tuple[Any, ...]:
    return (-1, -1) if before == UNCHANGED else (before, after - PARTNER)


PAIRED = Paired("transition", "date", _count, pair=_pair, link="{} to {}")
