"""Counts by block from which `cooccurrence` and `composition` scenes of any size are summed.

A block has five tallies: its cells by class, its inner pairs, and the pairs across its east seam, its south
seam and its south-east corner. Running sums over them make the cost of a scene independent of its size.
"""

from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms, starts_of, with_room
from landalike.core.kernels import kernel
from landalike.core.signatures.cooccurrence import seam_pairs
from landalike.core.signatures.kind import NORTH, SOUTH, Summaries

PARTS = 5
_CELLS, _INNER, _EAST, _SOUTH, _CORNER = range(PARTS)


def tally(layout: Array, summaries: Summaries, connectivity: int | None) -> Histograms:
    """`PARTS` histograms for each place of a layout, less its last row and column, which only lend their
    edges. With no connectivity, pairs are left out."""
    here, blocks = layout[:-1, :-1].ravel(), len(summaries.cover)
    parts = [Histograms.empty(1), Histograms.of_cover(summaries.cover)]
    rows = np.zeros((len(here), PARTS), np.int64)
    if connectivity and blocks:
        parts += [summaries.inner, *seam_pairs(summaries, layout, connectivity)]
    for part in range(len(parts) - 1):
        rows[:, part] = np.where(here < 0, 0, 1 + part * blocks + here)
    if connectivity == 8 and blocks:
        parts.append(_corner_pairs(layout, summaries.edges))
        rows[:, _CORNER] = 1 + _CORNER * blocks + np.arange(len(here))
    return Histograms.joined(parts).take(rows.ravel())


def sum_scenes(
    tallies: Histograms, cols: int, box: tuple[int, ...], scene: tuple[int, ...], slots: int, pairs: bool
) -> tuple[Array, Histograms]:
    """Cover by slot from 1, and pairs, of all scenes in a box of blocks, row by row.

    `tallies` are those of a map `cols` blocks wide. `scene` is (height, width, step) in blocks.
    """
    present = np.flatnonzero(_slots_in(tallies, cols, *box))
    first, second = np.triu_indices(len(present) if pairs else 0)
    bins = np.concatenate([np.arange(1, slots) << 8, present[first] << 8 | present[second]]).astype(np.uint16)
    cover, *signatures = _slide(tallies, cols, box, scene, bins, slots - 1)
    return cover, Histograms(*signatures)


def _corner_pairs(layout: Array, edges: Array) -> Histograms:
    def corner(blocks: Array, edge: int, end: int) -> Array:
        return np.where(blocks < 0, 0, edges[blocks, edge, end]).ravel().astype(np.uint16)

    above = np.stack([corner(layout[:-1, :-1], SOUTH, -1), corner(layout[:-1, 1:], SOUTH, 0)], axis=1)
    below = np.stack([corner(layout[1:, 1:], NORTH, 0), corner(layout[1:, :-1], NORTH, -1)], axis=1)
    low, high = np.minimum(above, below), np.maximum(above, below)
    bins = (low << 8 | high)[low > 0]
    return Histograms(starts_of((low > 0).sum(axis=1)), bins, np.ones(len(bins), np.int32))


@kernel
def _slots_in(tallies: Histograms, cols: int, top: int, left: int, height: int, width: int) -> Array:
    seen = np.zeros(256, np.bool_)
    for row in range(top, min(top + height, len(tallies.starts) // (PARTS * cols))):
        for col in range(left, min(left + width, cols)):
            at = (row * cols + col) * PARTS + _CELLS
            for entry in range(tallies.starts[at], tallies.starts[at + 1]):
                seen[tallies.bins[entry] >> 8] = True
    return seen


@kernel
def _add_row(
    columns: Array, tallies: Histograms, cols: int, row: int, left: int, parts: Any, lane: Array, sign: int
) -> None:
    """`columns[1]` sums what crosses to the east, and `columns[0]` the rest."""
    if not 0 <= row < len(tallies.starts) // (PARTS * cols):
        return
    for col in range(min(columns.shape[1], cols - left)):
        at = (row * cols + left + col) * PARTS
        for part in range(*parts):
            sums = columns[int(part in (_EAST, _CORNER)), col]
            start, end = tallies.starts[at + part], tallies.starts[at + part + 1]
            bins, counts = tallies.bins[start:end], tallies.counts[start:end]
            for entry in range(len(bins)):
                sums[lane[bins[entry]]] += sign * counts[entry]


@kernel
def _add_column(total: Array, columns: Array, col: int, seam: int, sign: int) -> None:
    inside, across = columns[0, col], columns[1, seam]
    for i in range(len(total)):
        total[i] += sign * (inside[i] + across[i])


@kernel
def _slide(tallies: Histograms, cols: int, box: Any, scene: Any, bins: Array, classes: int) -> Any:
    (top, left, box_height, box_width), (height, width, step) = box, scene
    down, across = (box_height - height) // step + 1, (box_width - width) // step + 1
    lane = np.full(BINS, len(bins), np.uint16)  # the last lane takes pairs with blocks outside the box
    lane[bins] = np.arange(len(bins))
    columns, total = np.zeros((2, box_width, len(bins) + 1), np.int32), np.zeros(len(bins), np.int32)
    cover, starts = np.zeros((down * across, classes), np.int64), np.zeros(down * across + 1, np.int64)
    found, counts, done = np.empty(0, np.uint16), np.empty(0, np.int32), 0
    for bottom in range(box_height):
        # Each row enters with the seam above it, and leaves with the seam below it.
        _add_row(columns, tallies, cols, top + bottom, left, (_CELLS, _SOUTH), lane, 1)
        if bottom:
            _add_row(columns, tallies, cols, top + bottom - 1, left, (_SOUTH, PARTS), lane, 1)
        if bottom >= height:
            _add_row(columns, tallies, cols, top + bottom - height, left, (_CELLS, PARTS), lane, -1)
        if bottom + 1 < height or (bottom + 1 - height) % step:
            continue
        needed = starts[done] + across * (len(bins) - classes) + 1
        found, counts = with_room(found, needed), with_room(counts, needed)
        for i in range(len(total)):
            total[i] = -columns[1, 0, i]
        for right in range(box_width):
            _add_column(total, columns, right, max(right - 1, 0), 1)
            if right >= width:
                _add_column(total, columns, right - width, right - width, -1)
            if right + 1 < width or (right + 1 - width) % step:
                continue
            end, valid = np.uint64(starts[done]), 0
            for i in range(classes):
                cover[done, i] = total[i]
                valid += total[i]
            for i in range(classes, len(total) if valid else 0):
                found[end], counts[end] = bins[i], total[i]
                end += np.uint64(total[i] != 0)
            done += 1
            starts[done] = end
    return cover, starts, found[: starts[-1]], counts[: starts[-1]]
