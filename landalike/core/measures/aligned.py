"""Pairs of signatures laid side by side, bin against bin: the form in which every measure can score them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.kernels import vector_kernel

_LANES = 16  # pairs are padded to this, since a vector loop's remainder runs one by one
_ENTRIES_AT_ONCE = 1 << 16  # so that they stay in the processor's cache
_FIRST_CLASS_BIN = 256  # lower bins hold classes that the other side lacks, and may repeat


class Aligned(NamedTuple):
    """Pair i has the shares `p[starts[i]:starts[i + 1]]` and the same slice of `q`. Both may be 0."""

    starts: Array
    p: Floats
    q: Floats


def score_aligned(
    formula: Callable[[Aligned], Floats], first: Histograms, ours: Array, second: Histograms, theirs: Array
) -> Floats:
    """The similarity of each row `ours[i]` of `first` to row `theirs[i]` of `second`."""
    similarities, done = np.empty(len(ours)), 0
    by_bin = np.zeros(BINS)
    p, q = np.empty((2, _ENTRIES_AT_ONCE + 2 * BINS + _LANES))
    while done < len(ours):
        starts = _align(first, ours[done:], second, theirs[done:], by_bin, p, q)
        similarities[done : done + len(starts) - 1] = formula(Aligned(starts, p, q))
        done += len(starts) - 1
    return similarities


@vector_kernel
def shares_of(pairs: Aligned, i: int) -> tuple[Floats, Floats]:
    start, end = pairs.starts[i], pairs.starts[i + 1]
    return pairs.p[start:end], pairs.q[start:end]


@vector_kernel
def row_of(signatures: Histograms, row: int) -> Any:
    """Its bins, its counts, and what turns a count into a share."""
    start, end = signatures.starts[row], signatures.starts[row + 1]
    counts, total = signatures.counts[start:end], 0.0
    for entry in range(len(counts)):
        total += counts[entry]
    return signatures.bins[start:end], counts, 1 / total


@vector_kernel
def _align(
    first: Histograms, ours: Array, second: Histograms, theirs: Array, by_bin: Array, p: Array, q: Array
) -> Array:
    """Fill `p` and `q` with as many pairs as fit, and return their starts."""
    starts = np.zeros(min(len(ours), _ENTRIES_AT_ONCE // _LANES) + 1, np.int64)
    pair, end, one = 0, np.uint64(0), np.uint64(1)
    while pair < len(ours) and end < _ENTRIES_AT_ONCE:
        bins, counts, scale = row_of(first, ours[pair])
        other_bins, other_counts, other_scale = row_of(second, theirs[pair])
        if len(bins) and len(other_bins):
            for entry in range(len(bins)):
                by_bin[bins[entry]] = counts[entry]
            for entry in range(len(other_bins)):
                at = other_bins[entry]
                p[end], q[end] = by_bin[at] * scale, other_counts[entry] * other_scale
                by_bin[at] = 0
                end += one
            for entry in range(len(bins)):
                at = bins[entry]
                p[end], q[end] = counts[entry] * scale, 0
                end += np.uint64((by_bin[at] != 0) | (at < _FIRST_CLASS_BIN))
                by_bin[at] = 0
        else:  # lone cells make no pairs; such a signature is like its own kind and no other
            alike = len(bins) == len(other_bins)
            p[end], q[end], p[end + one], q[end + one] = 1, alike, 0, not alike
            end += one + one
        for lane in range(_LANES):
            p[end + np.uint64(lane)], q[end + np.uint64(lane)] = 0, 0
        pair += 1
        starts[pair] = -(-np.int64(end) // _LANES) * _LANES
        end = np.uint64(starts[pair])
    return starts[: pair + 1]
