"""`patch`: cells by class and by floor(log2) of the size of their patch within the scene.

Each block is labelled once. Patches that do not touch its border are settled. The others become nodes,
and a scene joins its blocks' nodes with a small union-find.
"""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros

from landalike.core.blocks import Blocks
from landalike.core.histograms import (
    BINS,
    Array,
    Histograms,
    add_row,
    copy_into,
    drain,
    present_slots,
    with_room,
)
from landalike.core.kernels import kernel
from landalike.core.runs import find_runs, run_buffers
from landalike.core.signatures.kind import EAST, NORTH, SOUTH, WEST, Kind, Scenes, Summaries, neighbours


def _summarise(blocks: Blocks, connectivity: int) -> Summaries:
    inner, edges, nodes = _label_blocks(
        blocks.cells, blocks.cover, _size_bins(blocks.cells[:1].size), connectivity == 8
    )
    return Summaries(blocks.cover, Histograms(*inner), edges, Histograms(*nodes))


def _compose(summaries: Summaries, scenes: Scenes, connectivity: int) -> Histograms:
    edges, nodes, diagonal = summaries.edges, summaries.nodes, connectivity == 8
    east, south = neighbours(scenes, len(edges))
    east_links = Histograms(*_link_seams(edges, nodes, east, EAST, WEST, diagonal))
    south_links = Histograms(*_link_seams(edges, nodes, south, SOUTH, NORTH, diagonal))
    sizes = _size_bins(scenes.height * scenes.width * edges.shape[2] ** 2)
    return Histograms(
        *_join_scenes(summaries.inner, edges, nodes, east_links, south_links, scenes, sizes, diagonal)
    )


def _size_bins(area: int) -> Array:
    return np.arange(int(area).bit_length(), dtype=np.uint8)


KIND = Kind("patch", "size", _summarise, _compose, pooling=lambda first: np.minimum(np.arange(256), first))


@kernel
def _bin(slot: int, cells: int) -> Any:
    return np.uint16((slot << 8) | (63 - leading_zeros(np.int64(cells) | 1)))


@kernel
def _union(parent: Array, first: Any, second: Any) -> None:
    """Rem's algorithm. A parent is never later than its child, so one pass in order resolves all roots."""
    first, second = np.uint32(first), np.uint32(second)
    while parent[first] != parent[second]:
        if parent[first] < parent[second]:
            first, second = second, first
        above = parent[first]
        parent[first] = parent[second]
        first = above


@kernel
def _label_runs(
    framed: Array, starts: Array, run_of: Array, count: int, side: int, diagonal: bool, work: Any
) -> int:
    """Give each run the label of its patch, and return how many labels were used. Runs count from 1.

    Two runs touch only where one of them starts, so each start looks up once and down once.
    """
    label, parent, upper, lower = work
    above_left, above, here = framed[0:], framed[1:], framed[side + 2 :]
    below_left, below = framed[2 * side + 2 :], framed[2 * side + 3 :]
    run_below_left = run_of[2 * side + 2 :]
    labels, links = np.uint64(1), np.uint64(0)
    # Choices are made by arithmetic on indexes, since branches here would be mispredicted half the time.
    for run in range(count):
        at = starts[run]
        slot = here[at]
        straight = np.uint32(above[at] == slot)
        touches = straight | np.uint32(diagonal & (above_left[at] == slot))
        label[run + 1] = run_of[np.uint32((at + straight) * touches)]  # the run above, or 0 for none
        upper[links], lower[links] = run + 1, run_below_left[at]
        links += np.uint64((slot != 0) & (below_left[at] == slot) & (diagonal | (below[at] == slot)))
    for run in range(count):
        run_above = label[run + 1]
        label[0] = labels
        label[run + 1] = label[run_above]
        labels += np.uint64(run_above == 0)
    for each in range(np.int64(labels)):
        parent[each] = each
    distinct = np.uint64(0)
    for link in range(np.int64(links)):
        first, second = label[upper[link]], label[lower[link]]
        upper[distinct], lower[distinct] = first, second
        distinct += np.uint64(first != second)
    for link in range(np.int64(distinct)):
        _union(parent, upper[link], lower[link])
    for each in range(np.int64(labels)):
        parent[each] = parent[parent[each]]
    return np.int64(labels)  # type: ignore[return-value]


@kernel
def _label_blocks(cells: Array, cover: Array, size_bins: Array, diagonal: bool) -> Any:
    """Edges hold 1 + the number of the node at each border cell, or 0 for nodata."""
    blocks, side = len(cells), cells.shape[1]
    framed, starts, run_of = run_buffers(side)
    here, run_here = framed[side + 2 :], run_of[side + 2 :]
    room = len(framed)
    label, parent = np.zeros(room, np.uint32), np.zeros(room, np.uint32)
    work = (label, parent, np.zeros(room, np.uint32), np.zeros(room, np.uint32))
    sizes, slot_of, node_of = np.zeros(room, np.uint32), np.zeros(room, np.uint8), np.zeros(room, np.uint16)
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    edges = np.empty((blocks, 4, side), np.uint16)
    inner_starts, node_starts = np.zeros(blocks + 1, np.int64), np.zeros(blocks + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int32)
    node_slots, node_sizes = np.empty(0, np.uint16), np.empty(0, np.int32)
    for block in range(blocks):
        count = find_runs(cells[block], framed, starts, run_of)
        labels = _label_runs(framed, starts, run_of, count, side, diagonal, work)
        for run in range(count):
            patch = parent[label[run + 1]]
            sizes[patch] += starts[run + 1] - starts[run]
            slot_of[patch] = here[starts[run]]
        first, nodes = node_starts[block], 0
        node_slots = with_room(node_slots, first + 4 * side + 1)
        node_sizes = with_room(node_sizes, first + 4 * side + 1)
        for edge in range(4):
            at = (side - 1) * (side + 1 if edge == SOUTH else 1 if edge == EAST else 0)
            stride = side + 1 if edge >= WEST else 1
            for i in range(side):
                patch = parent[label[run_here[at + i * stride]]]
                new = (slot_of[patch] != 0) & (node_of[patch] == 0)
                node_slots[first + nodes], node_sizes[first + nodes] = slot_of[patch], sizes[patch]
                nodes += new
                node_of[patch] |= nodes * new
                edges[block, edge, i] = node_of[patch]
        node_starts[block + 1] = first + nodes
        for patch in range(1, labels):
            totals[_bin(slot_of[patch], sizes[patch])] += sizes[patch] * (node_of[patch] == 0)
            sizes[patch], node_of[patch] = 0, 0
        present = present_slots(cover[block], slots)
        bins, counts, inner_starts[block + 1] = drain(
            totals, present, size_bins, bins, counts, inner_starts[block]
        )
    inner = (inner_starts, bins[: inner_starts[-1]], counts[: inner_starts[-1]])
    return inner, edges, (node_starts, node_slots[: node_starts[-1]], node_sizes[: node_starts[-1]])


@kernel
def _link_seams(edges: Array, nodes: Histograms, across: Array, near: int, far: int, diagonal: bool) -> Any:
    """For each block, its nodes and the nodes across the seam that they join, laid out as histograms."""
    side = edges.shape[2]
    starts = np.zeros(len(edges) + 1, np.int64)
    ours, theirs = np.empty(0, np.uint16), np.empty(0, np.int32)
    slots, other_slots = np.zeros(4 * side + 1, np.uint16), np.zeros(4 * side + 1, np.uint16)  # by node
    for block in range(len(edges)):
        end, other = starts[block], across[block]
        if other >= 0:
            ours, theirs = with_room(ours, end + 3 * side + 1), with_room(theirs, end + 3 * side + 1)
            copy_into(slots[1:], nodes.bins[nodes.starts[block] : nodes.starts[block + 1]])
            copy_into(other_slots[1:], nodes.bins[nodes.starts[other] : nodes.starts[other + 1]])
            left, left_slot, other_left, other_left_slot = 0, 0, 0, 0
            for i in range(side):
                node, other_node = edges[block, near, i], edges[other, far, i]
                slot, other_slot = slots[node], other_slots[other_node]
                ours[end], theirs[end] = node - 1, other_node - 1
                end += (slot != 0) & (slot == other_slot) & ((node != left) | (other_node != other_left))
                # Where one side runs on, a corner joins nothing that an edge does not.
                corner = diagonal & (node != left) & (other_node != other_left)
                ours[end], theirs[end] = node - 1, other_left - 1
                end += corner & (slot != 0) & (slot == other_left_slot)
                ours[end], theirs[end] = left - 1, other_node - 1
                end += corner & (left_slot != 0) & (left_slot == other_slot)
                left, left_slot, other_left, other_left_slot = node, slot, other_node, other_slot
        starts[block + 1] = end
    return starts, ours[: starts[-1]], theirs[: starts[-1]]


@kernel
def _join_scenes(
    inner: Histograms,
    edges: Array,
    nodes: Histograms,
    east: Histograms,
    south: Histograms,
    scenes: Scenes,
    size_bins: Array,
    diagonal: bool,
) -> Any:
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    starts = np.zeros(len(scenes.origins) + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int64)
    height, width = scenes.height, scenes.width
    first = np.empty((height, width), np.int64)  # where each block's nodes begin among the scene's
    parent, sizes, slot_of = np.empty(0, np.uint32), np.empty(0, np.int64), np.empty(0, np.uint8)
    for scene in range(len(scenes.origins)):
        layout = scenes.layout[scenes.origins[scene, 0] :, scenes.origins[scene, 1] :]
        count = 0
        for r in range(height):
            for c in range(width):
                first[r, c] = count
                if layout[r, c] >= 0:
                    count += nodes.starts[layout[r, c] + 1] - nodes.starts[layout[r, c]]
        parent, sizes, slot_of = with_room(parent, count), with_room(sizes, count), with_room(slot_of, count)
        for node in range(count):
            parent[node] = node
        for r in range(height):
            for c in range(width):
                block, base = layout[r, c], first[r, c]
                if block < 0:
                    continue
                add_row(totals, inner, block)
                start, end = nodes.starts[block], nodes.starts[block + 1]
                copy_into(sizes[base:], nodes.counts[start:end])
                copy_into(slot_of[base:], nodes.bins[start:end])
                if c + 1 < width:
                    for link in range(east.starts[block], east.starts[block + 1]):
                        _union(parent, base + east.bins[link], first[r, c + 1] + east.counts[link])
                if r + 1 == height:
                    continue
                for link in range(south.starts[block], south.starts[block + 1]):
                    _union(parent, base + south.bins[link], first[r + 1, c] + south.counts[link])
                for beside, ours, theirs in ((c + 1, -1, 0), (c - 1, 0, -1)):
                    if diagonal and 0 <= beside < width and layout[r + 1, beside] >= 0:
                        other = layout[r + 1, beside]
                        at = np.int64(edges[block, SOUTH, ours]) - 1
                        other_at = np.int64(edges[other, NORTH, theirs]) - 1
                        if min(at, other_at) >= 0 and (
                            nodes.bins[start + at] == nodes.bins[nodes.starts[other] + other_at]
                        ):
                            _union(parent, base + at, first[r + 1, beside] + other_at)
        for node in range(count - 1, -1, -1):
            size = sizes[node]
            totals[_bin(slot_of[node], size)] += size * (parent[node] == node)
            sizes[parent[node]] += size
        present = present_slots(scenes.cover[scene], slots)
        bins, counts, starts[scene + 1] = drain(totals, present, size_bins, bins, counts, starts[scene])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
