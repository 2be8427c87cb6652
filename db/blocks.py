"""Writing and reading a layer's blocks."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from landalike.core.blocks import Blocks, Packed, cover_of, unpack
from landalike.core.footprints import footprints_wkb
from landalike.core.grid import Box, Grid
from landalike.core.histograms import Array, Histograms
from landalike.core.scenes import SceneSpec, tiles
from landalike.core.signatures.kind import Summaries
from landalike.core.signatures.paired import partner_of
from landalike.db import binary, catalog, partitions, tables
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store, driver

_CELLS_PER_READ = 16_000_000

# Given the (row, column) of each block and its cells, sets to nodata the cells that must not count.
Mask = Callable[[Array, NDArray[np.uint8]], None]


def write_blocks(
    connection: Connection,
    layer_id: int,
    grid: Grid,
    side: int,
    places: Array,
    packed: Packed,
    pairs: Histograms,
) -> None:
    rows, cols, palettes = places[:, 0], places[:, 1], packed.palettes
    fields = {
        "layer_id": binary.numbers(np.full(len(rows), layer_id), ">i4"),
        "block_row": binary.numbers(rows, ">i4"),
        "block_col": binary.numbers(cols, ">i4"),
        "geom": binary.Field(*footprints_wkb(grid, rows * side, cols * side, side, side)),
        "palette": binary.arrays(palettes.starts, palettes.bins, 2),
        "cover": binary.arrays(palettes.starts, palettes.counts, 4),
        "pair_bins": binary.arrays(pairs.starts, pairs.bins, 2),
        "pair_counts": binary.arrays(pairs.starts, pairs.counts, 4),
        "cells": binary.Field(packed.run_starts, packed.runs),
    }
    binary.copy_in(driver(connection), partitions.name_of(tables.block, layer_id), fields)


def read_blocks(store: Store, layer: StoredLayer, box: Box) -> Iterator[tuple[Array, Blocks]]:
    """The stored blocks in a box of blocks, a bounded number at a time, each with its (row, column)."""
    for places, palettes, rows in _read_rows(store, layer, box, "cells"):
        yield places, unpack(Packed(palettes, *rows.bytes(0)), layer.block, layer.slots)


def read_stored_counts(store: Store, layer: StoredLayer, box: Box) -> tuple[NDArray[np.int32], Summaries]:
    """As `read_summaries`, from the class and pair counts alone, so with no edges."""
    all_places, parts = [], []
    for places, palettes, rows in _read_rows(store, layer, box, "pair_bins, pair_counts"):
        pairs = Histograms(*rows.arrays(0, np.uint16), rows.arrays(1, np.int32)[1])
        no_edges = np.empty((rows.count, 4, 0), np.uint8)
        all_places.append(places)
        parts.append(
            Summaries(cover_of(palettes, layer.slots), pairs, no_edges, Histograms.empty(rows.count))
        )
    return layout_of(box, np.concatenate(all_places)), Summaries.joined(parts)


def _read_rows(
    store: Store, layer: StoredLayer, box: Box, columns: str
) -> Iterator[tuple[Array, Histograms, binary.Rows]]:
    """Places, palettes, and rows that begin with `columns`."""
    query = f"""SELECT {columns}, block_row, block_col, palette, cover FROM landalike.block
        WHERE layer_id = %s AND block_row = ANY (%s::int[]) AND block_col BETWEEN %s AND %s"""
    at_once = max(_CELLS_PER_READ // layer.block**2, 1)
    width = min(box.width, at_once)
    for tile in tiles(box.height, box.width, at_once // width, width):
        row, col = box.row + tile.row, box.col + tile.col
        wanted = [layer.id, list(range(row, row + tile.height)), col, col + tile.width - 1]
        with store.transaction() as connection:
            rows = binary.Rows(driver(connection), query, wanted)
        places = np.stack([rows.numbers(-4, ">i4"), rows.numbers(-3, ">i4")], axis=1).astype(np.int64)
        yield places, Histograms(*rows.arrays(-2, np.uint16), rows.arrays(-1, np.int32)[1]), rows
    catalog.check_still_there(store, layer.id)


def read_planes(
    store: Store, layer: StoredLayer, box: Box, spec: SceneSpec
) -> Iterator[tuple[Array, list[Blocks]]]:
    """As `read_blocks`, with the blocks of the signature's partner, if it has one, at the same places."""
    partner, own = partner_of(spec.signature), read_blocks(store, layer, box)
    if partner is None:
        yield from ((places, [blocks]) for places, blocks in own)
        return
    other = read_blocks(store, replace(layer, id=partner.id, codes=partner.codes), box)
    for both in zip(own, other, strict=True):
        places, entries = np.unique(np.concatenate([at for at, _ in both]), axis=0, return_inverse=True)
        sides = zip(both, np.split(entries, [len(both[0][0])]), strict=True)
        yield places, [_spread(blocks, own_entries, len(places)) for (_, blocks), own_entries in sides]


def read_cells(
    store: Store, layer: StoredLayer, box: Box, every: int = 1, mask: Mask | None = None
) -> NDArray[np.uint8]:
    """The slots of a box of cells; with `every`, of only every so many rows and columns."""
    side = layer.block
    rows, cols = (
        np.arange(box.row, box.row + box.height, every),
        np.arange(box.col, box.col + box.width, every),
    )
    cells = np.zeros((len(rows), len(cols)), np.uint8)
    for places, blocks in read_blocks(store, layer, blocks_under(box, side)):
        if mask:
            mask(places, blocks.cells)
        tops, bottoms = (np.searchsorted(rows, (places[:, 0] + edge) * side) for edge in (0, 1))
        lefts, rights = (np.searchsorted(cols, (places[:, 1] + edge) * side) for edge in (0, 1))
        for i in np.flatnonzero((tops < bottoms) & (lefts < rights)):
            block = blocks.cells[i, rows[tops[i]] % side :: every, cols[lefts[i]] % side :: every]
            cells[tops[i] : bottoms[i], lefts[i] : rights[i]] = block[
                : bottoms[i] - tops[i], : rights[i] - lefts[i]
            ]
    return cells


def read_summaries(
    store: Store, layer: StoredLayer, box: Box, spec: SceneSpec, mask: Mask | None = None
) -> tuple[NDArray[np.int32], Summaries]:
    """Summaries of a box of blocks, and their layout in that box."""
    all_places, parts = [], []
    for places, planes in read_planes(store, layer, box, spec):
        for i, blocks in enumerate(planes):
            if mask:
                mask(places, blocks.cells)
                planes[i] = Blocks.of(blocks.cells, blocks.cover.shape[1])
        all_places.append(places)
        parts.append(spec.kind.summarise(planes[0], spec.connectivity, *planes[1:]))
    return layout_of(box, np.concatenate(all_places)), Summaries.joined(parts)


def blocks_under(cells: Box, side: int) -> Box:
    row, col = cells.row // side, cells.col // side
    return Box(
        row, col, -(-(cells.row + cells.height) // side) - row, -(-(cells.col + cells.width) // side) - col
    )


def _spread(blocks: Blocks, entries: Array, count: int) -> Blocks:
    """These blocks at some of `count` entries, and nodata at the others."""
    if np.array_equal(entries, np.arange(count)):
        return blocks
    cells = np.zeros((count, *blocks.cells.shape[1:]), np.uint8)
    cover = np.zeros((count, blocks.cover.shape[1]), np.int32)
    cells[entries], cover[entries] = blocks
    return Blocks(cells, cover)


def layout_of(box: Box, places: Array) -> NDArray[np.int32]:
    layout = np.full((box.height, box.width), -1, np.int32)
    layout[places[:, 0] - box.row, places[:, 1] - box.col] = np.arange(len(places))
    return layout
