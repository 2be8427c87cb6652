"""The similarity map: one cell for each step, holding the best of the scenes that contain its centre."""

import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.scenes import Lattice


def similarity_surface(lattice: Lattice, positions: Array, similarities: Floats) -> Array:
    spec = lattice.spec
    best = np.full((lattice.rows, lattice.cols), -1, np.float32)
    best.ravel()[positions] = similarities.astype(np.float32)
    for axis, size in enumerate((spec.height, spec.width)):
        best = _trailing_maximum(best, axis, (2 * size + spec.step - 1) // (2 * spec.step))
    np.copyto(best, np.nan, where=best < 0)
    return best


def _trailing_maximum(values: Array, axis: int, count: int) -> Array:
    """Of each cell and the `count - 1` before it, by doubling."""
    if not count:
        return np.full_like(values, -1)
    values, spare, spanned = values.swapaxes(0, axis), np.empty_like(values).swapaxes(0, axis), 1
    while spanned < count:
        shift = min(spanned, count - spanned)
        spare[:shift] = values[:shift]
        np.maximum(values[shift:], values[:-shift], out=spare[shift:])
        values, spare, spanned = spare, values, spanned + shift
    return values.swapaxes(0, axis)
