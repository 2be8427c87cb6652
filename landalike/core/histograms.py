"""Many sparse histograms in three flat arrays: the form in which kernels see signatures.

Inside a layer each class has a *slot* from 1 to 255, and slot 0 is nodata. A bin is
`slot * 256 + second`, where `second` is a size, another slot, or 0.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from landalike.core.kernels import kernel

BINS = 1 << 16
Array = NDArray[Any]


class Histograms(NamedTuple):
    """Histogram i is `bins[starts[i]:starts[i + 1]]`, with the counts at the same positions."""

    starts: NDArray[np.int64]
    bins: NDArray[np.uint16]
    counts: Array

    @property
    def size(self) -> int:
        return len(self.starts) - 1

    def take(self, rows: Array) -> "Histograms":
        starts = starts_of(self.starts[rows + 1] - self.starts[rows])
        return Histograms(
            starts, _take(self.bins, self.starts, rows, starts), _take(self.counts, self.starts, rows, starts)
        )

    def rebinned(self, rows: Array, new_bin: NDArray[np.uint16]) -> "Histograms":
        """The chosen rows with each bin moved to `new_bin[bin]`. Bins that meet are added up."""
        entries = int((self.starts[rows + 1] - self.starts[rows]).sum())
        return Histograms(*_rebin(*self, rows, new_bin, entries))

    @staticmethod
    def joined(parts: Sequence["Histograms"]) -> "Histograms":
        return Histograms(
            starts_of(np.concatenate([np.diff(part.starts) for part in parts])),
            np.concatenate([part.bins for part in parts]),
            np.concatenate([part.counts for part in parts]),
        )

    @staticmethod
    def empty(size: int) -> "Histograms":
        return Histograms(np.zeros(size + 1, np.int64), np.empty(0, np.uint16), np.empty(0, np.int32))

    @staticmethod
    def of_cover(cover: Array) -> "Histograms":
        """Class counts, from one row of counts by slot for each histogram."""
        rows, slots = np.nonzero(cover[:, 1:])
        starts = starts_of(np.bincount(rows, minlength=len(cover)))
        return Histograms(starts, ((slots + 1) << 8).astype(np.uint16), cover[rows, slots + 1])


def starts_of(lengths: Array) -> NDArray[np.int64]:
    starts = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=starts[1:])
    return starts


@kernel
def copy_into(target: Array, source: Array) -> None:
    """Many times faster than Numba's slice assignment, and quicker to compile."""
    for i in range(len(source)):
        target[i] = source[i]


@kernel
def with_room(array: Array, needed: int) -> Array:
    if needed <= len(array):
        return array
    grown = np.empty(2 * needed, array.dtype)
    copy_into(grown, array)
    return grown


@kernel
def present_slots(cover: Array, slots: Array) -> Array:
    """The slots with cells, nodata aside, written to the front of `slots`."""
    found = 0
    for slot in range(1, len(cover)):
        slots[found] = slot
        found += cover[slot] > 0
    return slots[:found]


@kernel
def add_row(totals: Array, histograms: Histograms, row: int) -> None:
    start, end = histograms.starts[row], histograms.starts[row + 1]
    bins, counts = histograms.bins[start:end], histograms.counts[start:end]
    for i in range(len(bins)):
        totals[bins[i]] += counts[i]


@kernel
def drain(totals: Array, slots: Array, seconds: Array, bins: Array, counts: Array, end: int) -> Any:
    """Move the filled bins among slots x seconds from `totals` to the end of `bins` and `counts`."""
    needed = end + len(slots) * len(seconds) + 1
    bins, counts = with_room(bins, needed), with_room(counts, needed)
    for slot in slots:
        for second in seconds:
            at = (slot << 8) | second
            bins[end], counts[end] = at, totals[at]
            end += totals[at] != 0
            totals[at] = 0
    return bins, counts, end


@kernel
def _take(values: Array, starts: Array, rows: Array, new_starts: Array) -> Array:
    taken = np.empty(new_starts[-1], values.dtype)
    for i, row in enumerate(rows):
        copy_into(taken[new_starts[i] :], values[starts[row] : starts[row + 1]])
    return taken


@kernel
def _rebin(starts: Array, bins: Array, counts: Array, rows: Array, new_bin: Array, entries: int) -> Any:
    new_starts = np.zeros(len(rows) + 1, np.int64)
    new_bins, new_counts = np.empty(entries + 1, np.uint16), np.empty(entries, counts.dtype)
    totals = np.zeros(BINS, counts.dtype)
    end = 0
    for i, row in enumerate(rows):
        for entry in range(starts[row], starts[row + 1]):
            at = new_bin[bins[entry]]
            new_bins[end] = at
            end += totals[at] == 0
            totals[at] += counts[entry]
        for entry in range(new_starts[i], end):
            new_counts[entry] = totals[new_bins[entry]]
            totals[new_bins[entry]] = 0
        new_starts[i + 1] = end
    return new_starts, new_bins[:end], new_counts[:end]
