"""The similarity map: one cell for each step, holding the best of the scenes that contain its centre."""

import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.core.scenes import Lattice


def similarity_surface(lattice: Lattice, positions: Array, similarities: Floats) -> Array:
    spec = lattice.spec
    down, across = ((2 * size + spec.step - 1) // (2 * spec.step) for size in (spec.height, spec.width))
    best = np.full((lattice.rows, lattice.cols), -1, np.float32)
    _spread(best, positions, similarities, down, across)
    return best


@kernel
def _spread(best: Array, positions: Array, similarities: Floats, down: int, across: int) -> None:
    """Give each cell the highest of the scenes at it and in the `down` x `across` before it, or NaN."""
    cells, highest = best.reshape(best.size), np.empty(best.shape[1], np.float32)
    for scene in range(len(positions)):
        cells[positions[scene]] = abs(similarities[scene])  # never -0.0, whose bits are the lowest
    for row in range(len(best) - 1, -1, -1):  # upward, so that the rows still needed are untouched
        highest[:] = -1
        for above in range(max(row - down + 1, 0), row + 1):
            _raise_to(highest, best[above])
        line = best[row]
        line[:] = -1
        for shift in range(min(across, len(line))):
            _raise_to(line[shift:], highest)
        for col in range(len(line)):
            line[col] = line[col] if line[col] >= 0 else np.float32(np.nan)


@kernel
def _raise_to(values: Array, others: Array) -> None:
    """Floats from 0 up are ordered as their bits are, and the integer maximum is vectorised."""
    ours, theirs = values.view(np.int32), others.view(np.int32)
    for i in range(len(ours)):
        ours[i] = max(ours[i], theirs[i])
