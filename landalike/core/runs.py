"""Finding the runs of equal cells in a block, eight cells at a time."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from landalike.core.histograms import Array, copy_into
from landalike.core.kernels import kernel

_LANES = 8
_GATHER_BITS = np.uint64(0x0102040810204080)  # times eight bytes of 0 or 1, puts them in the top byte
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
# For each pattern of eight cells that start a run or do not: where the starts are, and how many so far.
_PLACES = np.argsort(1 - _BITS, axis=1, kind="stable").astype(np.uint32).ravel()
_SO_FAR = _BITS.cumsum(axis=1, dtype=np.uint32).ravel()


@kernel
def run_buffers(side: int) -> Any:
    """Scratch arrays for `find_runs`."""
    size = (side + 2) * (side + 1) + 2 + _LANES
    return np.zeros(size, np.uint8), np.zeros(size, np.uint32), np.zeros(size, np.uint32)


@kernel
def find_runs(block: Array, framed: Array, starts: Array, run_of: Array) -> int:
    """Copy a block into a frame of nodata, and list where its runs start. Returns their number.

    Cell (r, c) goes to `framed[1 + (r + 1) * (side + 1) + c]`, so its neighbours need no bounds checks.
    Starts count from cell (0, 0), and the frame cell that ends each row is a run of its own. `run_of` is
    laid out as `framed`, and numbers the runs from 1.
    """
    side = len(block)
    cells, first = side * (side + 1), side + 2
    for r in range(side):
        copy_into(framed[first + r * (side + 1) :], block[r])
    here, before = framed[first:], framed[first - 1 :]
    is_start = np.zeros(-(-cells // _LANES) * _LANES, np.uint8)
    for at in range(cells):
        is_start[at] = here[at] != before[at]
    for r in range(side):
        is_start[r * (side + 1)] = is_start[r * (side + 1) + side] = 1
    words, count = is_start.view(np.uint64), 0
    for word in range(len(words)):
        pattern = np.int64((words[word] * _GATHER_BITS) >> np.uint64(56)) * _LANES
        _add_lanes(starts, count, _PLACES, pattern, word * _LANES)
        _add_lanes(run_of, first + word * _LANES, _SO_FAR, pattern, count)
        count += _SO_FAR[np.uint64(pattern + _LANES - 1)]
    starts[count] = cells
    return count


def _add_lanes_type(_: Any, target: Any, at: Any, source: Any, start: Any, offset: Any) -> Any:
    """`target[at : at + 8] = source[start : start + 8] + offset` for uint32; Numba makes a loop of that."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        vector = ir.VectorType(ir.IntType(32), _LANES)

        def lanes(argument: int) -> Any:
            data = context.make_array(signature.args[argument])(context, builder, values[argument]).data
            return builder.bitcast(builder.gep(data, [values[argument + 1]]), vector.as_pointer())

        offsets = ir.Constant(vector, None)
        for lane in range(_LANES):
            offsets = builder.insert_element(offsets, values[4], ir.IntType(32)(lane))
        builder.store(builder.add(builder.load(lanes(2), align=4), offsets), lanes(0), align=4)

    return types.void(target, types.int64, source, types.int64, types.uint32), write


_add_lanes = intrinsic(_add_lanes_type)
