"""`cooccurrence`: pairs of adjacent cells by their two classes, each pair once."""

from typing import Any

import numpy as np

from landalike.core.blocks import Blocks
from landalike.core.histograms import BINS, Array, Histograms, add_row, drain, present_slots
from landalike.core.kernels import kernel
from landalike.core.runs import find_runs, run_buffers
from landalike.core.signatures.kind import EAST, NORTH, SOUTH, WEST, Kind, Scenes, Summaries, neighbours


def inner_pairs(blocks: Blocks, connectivity: int) -> Histograms:
    return Histograms(*_count_inner(blocks.cells, blocks.cover, connectivity == 8))


def _summarise(blocks: Blocks, connectivity: int) -> Summaries:
    cells = blocks.cells
    edges = np.stack([cells[:, 0], cells[:, -1], cells[:, :, 0], cells[:, :, -1]], axis=1)
    return Summaries(blocks.cover, inner_pairs(blocks, connectivity), edges, Histograms.empty(len(cells)))


def seam_pairs(summaries: Summaries, layout: Array, connectivity: int) -> tuple[Histograms, Histograms]:
    """For each block, the pairs across its east seam and across its south seam."""
    edges, cover, diagonal = summaries.edges, summaries.cover, connectivity == 8
    east, south = np.full((2, len(cover) + 1), -1)
    east[layout[:, :-1]], south[layout[:-1]] = layout[:, 1:], layout[1:]
    return _seams(edges, cover, east, south, diagonal)


def _compose(summaries: Summaries, scenes: Scenes, connectivity: int) -> Histograms:
    edges, cover, diagonal = summaries.edges, summaries.cover, connectivity == 8
    east, south = neighbours(scenes, len(cover))
    seams = _seams(edges, cover, east, south, diagonal)
    return Histograms(*_sum_scenes(summaries.inner, *seams, edges, scenes, diagonal))


def _seams(
    edges: Array, cover: Array, east: Array, south: Array, diagonal: bool
) -> tuple[Histograms, Histograms]:
    return (
        Histograms(*_count_seams(edges, cover, east, EAST, WEST, diagonal)),
        Histograms(*_count_seams(edges, cover, south, SOUTH, NORTH, diagonal)),
    )


KIND = Kind("cooccurrence", "class", _summarise, _compose)


@kernel
def _drain_pairs(totals: Array, slots: Array, bins: Array, counts: Array, end: int) -> Any:
    """Fold (b, a) onto (a, b) first. Pairs with nodata stay behind in `totals`, and are never read."""
    for i in range(len(slots)):
        for j in range(i):
            mirrored = (slots[i] << 8) | slots[j]
            totals[(slots[j] << 8) | slots[i]] += totals[mirrored]
            totals[mirrored] = 0
    return drain(totals, slots, slots, bins, counts, end)


@kernel
def _count_inner(cells: Array, cover: Array, diagonal: bool) -> Any:
    """Works at the starts of runs only.

    Where two rows keep the same two classes from position x to y, they hold y - x pairs: so each start
    adds its position to the pair that ends there, and takes it from the pair that begins. Diagonal
    pairs equal the vertical ones, except beside a start.
    """
    side = cells.shape[1]
    framed, starts, run_of = run_buffers(side)
    above_left, above = framed[0:], framed[1:]
    left, here, below = framed[side + 1 :], framed[side + 2 :], framed[2 * side + 3 :]
    corner = 1 if diagonal else 0
    row_weight = (side + 1) * (1 + 2 * corner)  # a pair's position is that of its lower cell
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    out_starts = np.zeros(len(cells) + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int32)
    for block in range(len(cells)):
        for run in range(find_runs(cells[block], framed, starts, run_of)):
            at = starts[run]
            before, now = np.uint32(left[at]) << 8, np.uint32(here[at]) << 8
            weight = np.int64(at) * (1 + 2 * corner)
            totals[np.uint16(before | above_left[at])] += weight - corner
            totals[np.uint16(now | above_left[at])] -= weight - corner
            totals[np.uint16(before | above[at])] += corner
            totals[np.uint16(now | above[at])] -= corner
            totals[np.uint16(before | below[at])] += weight + row_weight
            totals[np.uint16(now | below[at])] -= weight + row_weight
            totals[np.uint16(before | here[at])] += 1
            totals[np.uint16(now | here[at])] -= 1
        present = present_slots(cover[block], slots)
        for slot in present:
            totals[(slot << 8) | slot] += cover[block, slot]
        bins, counts, out_starts[block + 1] = _drain_pairs(totals, present, bins, counts, out_starts[block])
    return out_starts, bins[: out_starts[-1]], counts[: out_starts[-1]]


@kernel
def _count_seams(edges: Array, cover: Array, across: Array, near: int, far: int, diagonal: bool) -> Any:
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    starts = np.zeros(len(edges) + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int32)
    for block in range(len(edges)):
        starts[block + 1] = starts[block]
        if across[block] < 0:
            continue
        ours, theirs = edges[block, near], edges[across[block], far]
        for i in range(len(ours)):
            totals[np.uint16((ours[i] << 8) | theirs[i])] += 1
            if diagonal and i > 0:
                totals[np.uint16((ours[i] << 8) | theirs[i - 1])] += 1
                totals[np.uint16((theirs[i] << 8) | ours[i - 1])] += 1
        present = present_slots(cover[block] + cover[across[block]], slots)
        bins, counts, starts[block + 1] = _drain_pairs(totals, present, bins, counts, starts[block])
    return starts, bins[: starts[-1]], counts[: starts[-1]]


@kernel
def _sum_scenes(
    inner: Histograms, east: Histograms, south: Histograms, edges: Array, scenes: Scenes, diagonal: bool
) -> Any:
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    starts = np.zeros(len(scenes.origins) + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int64)
    height, width = scenes.height, scenes.width
    for scene in range(len(scenes.origins)):
        layout = scenes.layout[scenes.origins[scene, 0] :, scenes.origins[scene, 1] :]
        for r in range(height):
            for c in range(width):
                block = layout[r, c]
                if block < 0:
                    continue
                add_row(totals, inner, block)
                if c + 1 < width:
                    add_row(totals, east, block)
                if r + 1 < height:
                    add_row(totals, south, block)
                    if diagonal and c + 1 < width and layout[r + 1, c + 1] >= 0:
                        totals[(edges[block, SOUTH, -1] << 8) | edges[layout[r + 1, c + 1], NORTH, 0]] += 1
                    if diagonal and c > 0 and layout[r + 1, c - 1] >= 0:
                        totals[(edges[block, SOUTH, 0] << 8) | edges[layout[r + 1, c - 1], NORTH, -1]] += 1
        present = present_slots(scenes.cover[scene], slots)
        bins, counts, starts[scene + 1] = _drain_pairs(totals, present, bins, counts, starts[scene])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
