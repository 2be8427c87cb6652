"""From stored values of any type to class codes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import InputError
from landalike.core.kernels import kernel
from landalike.core.limits import MAX_CLASSES
from landalike.ingest.sources.reader import Header, Raw, holds_data, storable
from landalike.ingest.sources.source import NODATA, Cells

NOT_CLASSES = (
    "it looks like measurements, such as elevations, or a map resampled with interpolation. "
    "Classify it first, or resample the original by nearest neighbour."
)
_NO_MASK = np.ones((0, 0), bool)


def too_many_classes(name: str) -> InputError:
    return InputError(
        f"{name} has more than {MAX_CLASSES} distinct values. If they are classes, merge some "
        f"(merge=, --merge); otherwise {NOT_CLASSES}"
    )


class Coding:
    """Applies fill and merges. Bytes are passed on untouched; other types take one pass."""

    def __init__(self, header: Header, merges: Mapping[int, int]) -> None:
        self._name, self._fill, self._wraps = header.description, header.fill, header.wraps_bytes
        self._merges = dict(merges)
        self._byte_codes = None
        if header.dtype.itemsize == 1:
            self._byte_codes = self.codes(np.arange(256, dtype=np.uint8).view(header.dtype))
        # Values known to share a code share a palette entry, so that they do not use up the 256.
        self._known = storable([*header.fill, np.nan, *merges], header.dtype)
        self._known_codes, entries = np.unique([NODATA, *self.codes(self._known)], return_inverse=True)
        if len(self._known_codes) > MAX_CLASSES + 1:
            raise InputError(f"The merge leaves more than {MAX_CLASSES} classes; merge them further.")
        self._known_entries = entries[1:].astype(np.int16)

    def codes(self, values: NDArray[Any]) -> NDArray[np.int64]:
        """The class of each of a few values."""
        valid = holds_data(Raw(values), self._fill)
        numbers = np.where(valid, values, 0).astype(np.float64)
        if (fractions := numbers[numbers != np.round(numbers)]).size:
            raise InputError(f"{self._name} holds fractions, such as {fractions[0]:.8g}, so {NOT_CLASSES}")
        if (huge := numbers[np.abs(numbers + 0.5) > 2**31]).size:
            raise InputError(
                f"{self._name} holds {huge[0]:.0f}, too large for a class code; "
                f"if it means no data, pass nodata={huge[0]:.0f} (--nodata {huge[0]:.0f})."
            )
        codes = numbers.astype(np.int64)
        if self._wraps:
            codes %= 256
            valid &= ~np.isin(codes, self._fill)
        merged = np.array([self._merges.get(code, code) for code in codes.tolist()], np.int64)
        return np.where(valid, merged, NODATA)

    def cells(self, raw: Raw) -> Cells:
        values = np.ascontiguousarray(raw.values)
        if self._byte_codes is not None and raw.valid is None:
            return Cells(values.view(np.uint8), self._byte_codes)
        bits = np.dtype(f"u{values.itemsize}")
        valid = _NO_MASK if raw.valid is None else np.ascontiguousarray(raw.valid)
        entries, found, first = np.empty(values.shape, np.uint8), np.zeros(256, bits), len(self._known_codes)
        known = self._known.view(bits)
        used = _index_values(values.view(bits), valid, known, self._known_entries, first, found, entries)
        if used < 0:
            raise too_many_classes(self._name)
        codes = np.full(256, NODATA)
        codes[:first] = self._known_codes
        codes[first:used] = self.codes(found[first:used].view(values.dtype))
        return Cells(entries, codes)


@kernel
def _slot(key: Any, keys: Any, entries: Any) -> Any:
    last = len(keys) - 1
    slot = np.int64((np.uint64(key) * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(40)) & last
    while keys[slot] != key and entries[slot] >= 0:
        slot = (slot + 1) & last
    return slot


@kernel
def _index_values(
    values: Any, valid: Any, known: Any, known_entries: Any, used: int, found: Any, out: Any
) -> int:
    """Write each cell's palette entry (0 where masked), adding new values to `found`. -1 past 256 entries."""
    size = 4096
    while size < 8 * len(known):
        size *= 2
    keys, entries = np.zeros(size, values.dtype), np.full(size, -1, np.int16)
    for index in range(len(known)):
        slot = _slot(known[index], keys, entries)
        keys[slot], entries[slot] = known[index], known_entries[index]
    masked = valid.size > 0
    for row in range(values.shape[0]):
        for col in range(values.shape[1]):
            if masked and not valid[row, col]:
                out[row, col] = 0
                continue
            slot = _slot(values[row, col], keys, entries)
            if entries[slot] < 0:
                if used == 256:
                    return -1
                keys[slot] = found[used] = values[row, col]
                entries[slot] = used
                used += 1
            out[row, col] = entries[slot]
    return used
