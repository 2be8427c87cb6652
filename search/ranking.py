"""The ranking rule: by similarity, then position; by default only other, distinct places."""

from dataclasses import dataclass

import numpy as np

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.core.scenes import Lattice


@dataclass(frozen=True)
class Rule:
    lattice: Lattice
    k: int
    overlap: bool
    taken: Array  # positions of the scenes that share a cell with the example

    @property
    def depth(self) -> int:
        """How far down the raw ranking the k-th match can lie."""
        rows, cols = self.lattice.reach
        return self.k if self.overlap else self.k * (2 * rows + 1) * (2 * cols + 1) + len(self.taken)

    def pick(self, positions: Array, similarities: Floats) -> Array:
        """Which of these scenes are the matches, best first."""
        order = raw_ranking(positions, similarities, self.depth)
        if self.overlap:
            return order
        blocked = np.zeros((self.lattice.rows, self.lattice.cols), np.bool_)
        blocked.ravel()[self.taken] = True
        return order[_walk(positions[order], blocked, *self.lattice.reach, self.k)]


def raw_ranking(positions: Array, similarities: Floats, depth: int) -> Array:
    """The first `depth` scenes of the raw ranking."""
    contenders = np.arange(len(positions))
    if len(positions) > depth:
        contenders = np.flatnonzero(similarities >= np.partition(similarities, -depth)[-depth])
    return contenders[np.lexsort((positions[contenders], -similarities[contenders]))[:depth]]


@kernel
def _walk(positions: Array, blocked: Array, reach_rows: int, reach_cols: int, k: int) -> Array:
    picked, count = np.empty(min(k, len(positions)), np.int64), 0
    for i in range(len(positions)):
        row, col = divmod(positions[i], blocked.shape[1])
        if blocked[row, col]:
            continue
        blocked[
            max(row - reach_rows, 0) : row + reach_rows + 1, max(col - reach_cols, 0) : col + reach_cols + 1
        ] = True
        picked[count] = i
        count += 1
        if count == k:
            break
    return picked[:count]
