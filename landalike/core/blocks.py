"""Blocks of cells: cutting a map into them, and packing them at one byte a run.

A packed block has a palette, the slots that it uses in ascending order, and one byte for each run of
equal cells. With `span = 256 // len(palette)`, byte b stands for `b % span + 1` cells of
`palette[b // span]`. Runs go row by row and never cross the end of a row. SQL reads the same bytes.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from landalike.core.histograms import Array, Histograms, copy_into, with_room
from landalike.core.kernels import kernel
from landalike.core.runs import find_runs, run_buffers

_STROKE = 32  # cells written at once when unpacking; the next run overwrites the excess


class Blocks(NamedTuple):
    cells: NDArray[np.uint8]  # (blocks, side, side) of slots
    cover: NDArray[np.int32]  # (blocks, slots): cells in each slot, nodata included

    @staticmethod
    def of(cells: NDArray[np.uint8], slots: int) -> "Blocks":
        return Blocks(cells, _count_cover(cells.reshape(len(cells), cells.shape[1] ** 2), slots))


class Packed(NamedTuple):
    palettes: Histograms  # the bins are plain slots
    run_starts: NDArray[np.int64]
    runs: NDArray[np.uint8]


def cut(values: NDArray[np.uint8], slot_of: NDArray[np.uint8], side: int) -> tuple[Array, Array]:
    """The blocks of a map that hold data, as (cells, their (row, column) in blocks)."""
    # Large arrays are made by NumPy, which asks for huge pages as Numba does not.
    cells = np.zeros((-(-values.shape[0] // side), -(-values.shape[1] // side), side, side), np.uint8)
    _cut(np.ascontiguousarray(values), (slot_of[:, None].astype(np.uint16) << 8 | slot_of).ravel(), cells)
    has_data = cells.max(axis=(2, 3)) > 0
    return cells.reshape(-1, side, side) if has_data.all() else cells[has_data], np.argwhere(has_data)


def pack(cells: NDArray[np.uint8], slots: int) -> tuple[Packed, Blocks]:
    run_starts, runs, cover = _pack(cells, slots)
    rows, used = np.nonzero(cover)
    starts = np.searchsorted(rows, np.arange(len(cells) + 1))
    palettes = Histograms(starts, used.astype(np.uint16), cover[rows, used])
    return Packed(palettes, run_starts, runs), Blocks(cells, cover)


def unpack(packed: Packed, side: int, slots: int) -> Blocks:
    palettes, count = packed.palettes, packed.palettes.size
    cells = np.empty(count * side * side + _STROKE, np.uint8)
    _unpack(palettes.starts, palettes.bins, packed.run_starts, packed.runs, side, cells)
    return Blocks(cells[:-_STROKE].reshape(count, side, side), cover_of(palettes, slots))


def cover_of(palettes: Histograms, slots: int) -> NDArray[np.int32]:
    cover = np.zeros((palettes.size, slots), np.int32)
    cover[np.repeat(np.arange(palettes.size), np.diff(palettes.starts)), palettes.bins] = palettes.counts
    return cover


@kernel
def values_seen(values: NDArray[np.uint8]) -> NDArray[np.bool_]:
    seen = np.zeros(256, np.bool_)
    for row in values:
        for i in range(len(row)):
            seen[row[i]] = True
    return seen


@kernel
def _cut(values: Array, slots_of_two: Array, cells: Array) -> None:
    """Looks up two cells at a time."""
    side, width = cells.shape[2], values.shape[1]
    line = np.zeros(width + width % 2, np.uint8)
    twos = line.view(np.uint16)
    for r in range(len(values)):
        copy_into(line, values[r])
        for i in range(len(twos)):
            twos[i] = slots_of_two[twos[i]]
        for col in range(cells.shape[1]):
            copy_into(cells[r // side, col, r % side], line[col * side : min((col + 1) * side, width)])


@kernel
def _count_cover(cells: Array, slots: int) -> Array:
    cover = np.zeros((len(cells), slots), np.int32)
    for block in range(len(cells)):
        for i in range(cells.shape[1]):
            cover[block, cells[block, i]] += 1
    return cover


@kernel
def _pack(cells: Array, slots: int) -> Any:
    side = cells.shape[1]
    framed, starts, run_of = run_buffers(side)
    here = framed[side + 2 :]
    cover = np.zeros((len(cells), slots), np.int32)
    run_starts = np.zeros(len(cells) + 1, np.int64)
    runs = np.empty(cells.size // 3, np.uint8)
    first_byte = np.zeros(256, np.int64)
    for block in range(len(cells)):
        count = find_runs(cells[block], framed, starts, run_of)
        counts = cover[block]
        for run in range(count):
            counts[here[starts[run]]] += starts[run + 1] - starts[run]
        counts[0] -= side  # the frame
        span = 256 // np.count_nonzero(counts)
        byte = 0
        for slot in range(slots):
            first_byte[slot] = byte
            byte += span * (counts[slot] > 0)
        runs = with_room(runs, run_starts[block] + side * side)
        out, written, run = runs[run_starts[block] :], 0, 0
        for r in range(side):
            while starts[run] < r * (side + 1) + side:
                byte, length = first_byte[here[starts[run]]], np.int64(starts[run + 1] - starts[run])
                while length > span:
                    out[written] = byte + span - 1
                    written, length = written + 1, length - span
                out[written] = byte + length - 1
                written, run = written + 1, run + 1
            run += 1
        run_starts[block + 1] = run_starts[block] + written
    return run_starts, runs[: run_starts[-1]], cover


@kernel
def _unpack(
    palette_starts: Array, palettes: Array, run_starts: Array, runs: Array, side: int, cells: Array
) -> None:
    count = len(run_starts) - 1
    slot_of, length_of = np.zeros(256, np.uint8), np.zeros(256, np.uint64)
    for block in range(count):
        palette = palettes[palette_starts[block] : palette_starts[block + 1]]
        span = 256 // len(palette)
        for i in range(len(palette)):
            for length in range(span):
                slot_of[i * span + length], length_of[i * span + length] = palette[i], length + 1
        at = np.uint64(block * side * side)
        end = at + np.uint64(side * side)
        for byte in runs[run_starts[block] : run_starts[block + 1]]:
            slot, after = slot_of[byte], min(at + length_of[byte], end)
            while at < after:
                for k in range(_STROKE):
                    cells[at + np.uint64(k)] = slot
                at += np.uint64(_STROKE)
            at = after
