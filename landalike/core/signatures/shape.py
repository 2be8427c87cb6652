"""`shape`: cells by class, patch size and patch shape.

A patch of A cells with a perimeter of P cell sides has the fractal dimension D = 2 ln(P / 4) / ln(A). It is
bulky up to D = 1.25, irregular up to 1.5, and dendritic above; a lone cell is bulky. Every side that does
not face a cell of the same patch counts, so holes, nodata and the scene's border do too.

P is 4 A less twice the sides that the patch's cells share. Those add up across seams, as cells do.
"""

import math
from typing import Any

import numpy as np

from landalike.core.blocks import Blocks
from landalike.core.histograms import BINS, Array, Histograms, add_row, drain, present_slots, with_room
from landalike.core.kernels import kernel
from landalike.core.signatures.kind import EAST, NORTH, SOUTH, WEST, Kind, Scenes, Summaries

SHAPES = ("bulky", "irregular", "dendritic")
_PER_SIZE = 4  # a bin's second byte is size * 4 + shape
_SIDES_SHIFT = 32  # a node's count holds its shared sides above its cells


def _summarise(blocks: Blocks, connectivity: int) -> Summaries:
    seconds = _seconds(blocks.cells[:1].size)
    inner, edges, nodes = _measure_blocks(blocks.cells, blocks.cover, seconds, connectivity == 8)
    return Summaries(blocks.cover, Histograms(*inner), edges, Histograms(*nodes))


def _compose(summaries: Summaries, scenes: Scenes, connectivity: int) -> Histograms:
    seconds = _seconds(scenes.height * scenes.width * summaries.edges.shape[2] ** 2)
    return Histograms(*_measure_scenes(summaries, scenes, seconds, connectivity == 8))


def _seconds(area: int) -> Array:
    return np.arange(int(area).bit_length() * _PER_SIZE, dtype=np.uint8)


def _pooling(first: int) -> Array:
    size, shape = np.divmod(np.arange(256), _PER_SIZE)
    pooled: Array = np.minimum(size, first) * _PER_SIZE + shape
    return pooled


KIND = Kind(
    "shape",
    "size",
    _summarise,
    _compose,
    pooling=_pooling,
    per_size=_PER_SIZE,
    key=lambda second: (second // _PER_SIZE, SHAPES[second % _PER_SIZE]),
)


@kernel
def _count_patch(totals: Array, slot: int, cells: int, shared_sides: int) -> None:
    square = (cells - shared_sides / 2) ** 2  # (P / 4) ** 2; roots, unlike logarithms, are exact on a tie
    root = math.sqrt(cells)
    shape = int(square > cells * math.sqrt(root)) + int(square > cells * root)
    totals[(slot << 8) | (math.frexp(float(cells))[1] - 1) * _PER_SIZE + shape] += cells


@kernel
def _root(parent: Array, piece: int) -> Any:
    while parent[piece] != piece:
        parent[piece] = parent[parent[piece]]
        piece = parent[piece]
    return piece


@kernel
def _merge(parent: Array, first: int, second: int) -> Any:
    first, second = _root(parent, first), _root(parent, second)
    parent[max(first, second)] = min(first, second)
    return min(first, second)


@kernel
def _gather(parent: Array, cells: Array, sides: Array, count: int) -> None:
    """Give each root the totals of its pieces."""
    for piece in range(count):
        root = parent[piece] = _root(parent, piece)
        if root != piece:
            cells[root] += cells[piece]
            sides[root] += sides[piece]


@kernel
def _find_pieces(block: Array, diagonal: bool, piece_at: Array, work: Any) -> int:
    """A piece is a run of equal cells. Returns their number."""
    parent, cells, sides, slot_of = work
    side, count = len(block), 0
    for r in range(side):
        for c in range(side):
            slot = block[r, c]
            is_start = c == 0 or block[r, c - 1] != slot
            if is_start:
                parent[count], cells[count], sides[count], slot_of[count] = count, 0, -1, slot
                count += 1
            piece = piece_at[r, c] = count - 1
            under_same = r > 0 and block[r - 1, c] == slot
            cells[piece] += 1
            sides[piece] += 1 + under_same
            if under_same:
                if is_start or block[r - 1, c - 1] != slot:
                    _merge(parent, piece, piece_at[r - 1, c])
            elif diagonal and r > 0:
                if is_start and c > 0 and block[r - 1, c - 1] == slot:
                    _merge(parent, piece, piece_at[r - 1, c - 1])
                if c + 1 < side and block[r - 1, c + 1] == slot:
                    _merge(parent, piece, piece_at[r - 1, c + 1])
    return count


@kernel
def _measure_blocks(blocks: Array, cover: Array, seconds: Array, diagonal: bool) -> Any:
    """Patches that touch a block's border become nodes. Edges hold each border cell's node, or -1."""
    side = blocks.shape[1]
    parent, cells, sides, slot_of, node_of = np.empty((5, side * side), np.int64)
    piece_at, edges = np.empty((side, side), np.int32), np.full((len(blocks), 4, side), -1, np.int16)
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    starts, node_starts = np.zeros(len(blocks) + 1, np.int64), np.zeros(len(blocks) + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int32)
    node_slots, node_counts = np.empty(0, np.uint16), np.empty(0, np.int64)
    for block in range(len(blocks)):
        pieces = _find_pieces(blocks[block], diagonal, piece_at, (parent, cells, sides, slot_of))
        _gather(parent, cells, sides, pieces)
        node_of[:pieces] = -1
        first = end = node_starts[block]
        node_slots = with_room(node_slots, end + 4 * side)
        node_counts = with_room(node_counts, end + 4 * side)
        for edge in range(4):
            line = side - 1 if edge in (SOUTH, EAST) else 0
            for i in range(side):
                patch = parent[piece_at[i, line] if edge >= WEST else piece_at[line, i]]
                if slot_of[patch] and node_of[patch] < 0:
                    node_of[patch], node_slots[end] = end - first, slot_of[patch]
                    node_counts[end] = (sides[patch] << _SIDES_SHIFT) | cells[patch]
                    end += 1
                edges[block, edge, i] = node_of[patch]
        node_starts[block + 1] = end
        for patch in range(pieces):
            if parent[patch] == patch and slot_of[patch] and node_of[patch] < 0:
                _count_patch(totals, slot_of[patch], cells[patch], sides[patch])
        present = present_slots(cover[block], slots)
        bins, counts, starts[block + 1] = drain(totals, present, seconds, bins, counts, starts[block])
    nodes = (node_starts, node_slots[: node_starts[-1]], node_counts[: node_starts[-1]])
    return (starts, bins[: starts[-1]], counts[: starts[-1]]), edges, nodes


@kernel
def _stitch(ours: Array, base: Any, theirs: Array, other_base: Any, shift: int, work: Any) -> None:
    """Join the nodes of one class where cell i of our edge meets cell i + shift of theirs."""
    parent, _, sides, slot_of = work
    last, other_last = -1, -1
    for i in range(max(-shift, 0), len(ours) - max(shift, 0)):
        node, other = base + ours[i], other_base + theirs[i + shift]
        if node >= base and other >= other_base and slot_of[node] == slot_of[other]:
            sides[node] += shift == 0
            if node != last or other != other_last:
                _merge(parent, node, other)
                last, other_last = node, other


@kernel
def _measure_scenes(summaries: Summaries, scenes: Scenes, seconds: Array, diagonal: bool) -> Any:
    nodes, edges, height, width = summaries.nodes, summaries.edges, scenes.height, scenes.width
    totals, slots = np.zeros(BINS, np.int64), np.empty(256, np.uint8)
    starts = np.zeros(len(scenes.origins) + 1, np.int64)
    bins, counts = np.empty(0, np.uint16), np.empty(0, np.int64)
    base, last = np.empty((height, width), np.int64), edges.shape[2] - 1
    for scene, (top, left) in enumerate(scenes.origins):
        layout, count = scenes.layout[top : top + height, left : left + width], 0
        for (r, c), block in np.ndenumerate(layout):
            base[r, c] = count
            count += 0 if block < 0 else nodes.starts[block + 1] - nodes.starts[block]
        parent, cells, sides, slot_of = np.empty((4, count), np.int64)
        work = (parent, cells, sides, slot_of)
        for (r, c), block in np.ndenumerate(layout):
            if block < 0:
                continue
            add_row(totals, summaries.inner, int(block))
            for node, at in enumerate(range(nodes.starts[block], nodes.starts[block + 1]), int(base[r, c])):
                parent[node], slot_of[node] = node, nodes.bins[at]
                sides[node], cells[node] = divmod(nodes.counts[at], 1 << _SIDES_SHIFT)
            for up, back, near, far in ((0, 1, WEST, EAST), (1, 0, NORTH, SOUTH)):
                if r >= up and c >= back and layout[r - up, c - back] >= 0:
                    ours, theirs = edges[block, near], edges[layout[r - up, c - back], far]
                    for shift in range(-int(diagonal), int(diagonal) + 1):
                        _stitch(ours, base[r, c], theirs, base[r - up, c - back], shift, work)
            for beside, shift in ((c - 1, last), (c + 1, -last)):
                if diagonal and r > 0 and 0 <= beside < width and layout[r - 1, beside] >= 0:
                    ours, theirs = edges[block, NORTH], edges[layout[r - 1, beside], SOUTH]
                    _stitch(ours, base[r, c], theirs, base[r - 1, beside], shift, work)
        _gather(parent, cells, sides, count)
        for node in range(count):
            if parent[node] == node:
                _count_patch(totals, slot_of[node], cells[node], sides[node])
        present = present_slots(scenes.cover[scene], slots)
        bins, counts, starts[scene + 1] = drain(totals, present, seconds, bins, counts, starts[scene])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
