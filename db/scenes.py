"""Composing, writing and reading the scenes of a scene set."""

from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection

from landalike.core.footprints import centres, footprints_wkb, points_wkb
from landalike.core.grid import Box
from landalike.core.histograms import Array, Histograms
from landalike.core.scenes import Lattice, tiles
from landalike.core.signatures.kind import Scenes
from landalike.db import binary, partitions, tables
from landalike.db.blocks import read_stored_counts, read_summaries
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.store import Store, driver

_TILE_CELLS = 9_600  # the side of a tile; neighbouring tiles label the blocks along their border twice
_MOST_TILE_BLOCKS = 128
_FEWEST_TILES = 8


class SceneRows(NamedTuple):
    positions: Array  # in the lattice, ascending
    cover: Array  # (scenes, slots - 1)
    signatures: Histograms


def lattice_tiles(lattice: Lattice, block: int) -> list[Box]:
    """The lattice in pieces that are worked on alone. They depend on nothing but the layer and the spec."""
    spec = lattice.spec
    cells = min(_TILE_CELLS, _MOST_TILE_BLOCKS * block)
    while cells > 16 * block and lattice.grid.width * lattice.grid.height < _FEWEST_TILES * cells**2:
        cells = cells * 3 // 4
    rows, cols = (-(-max(cells, 2 * size) // spec.step) for size in (spec.height, spec.width))
    return tiles(lattice.rows, lattice.cols, rows, cols)


def compose_scenes(store: Store, layer: StoredLayer, lattice: Lattice, tile: Box) -> SceneRows:
    """The scenes that exist in a tile of the lattice, from the stored blocks."""
    spec = lattice.spec
    height, width, step = spec.in_blocks(layer.block)
    box = spec.blocks_of(tile, layer.block)
    is_one_blocks_pairs = (spec.signature, spec.connectivity, height, width) == ("cooccurrence", 8, 1, 1)
    if is_one_blocks_pairs or spec.signature == "composition":
        layout, summaries = read_stored_counts(store, layer, box)
    else:
        layout, summaries = read_summaries(store, layer, box, spec)
    origins = np.argwhere(np.ones((tile.height, tile.width), bool)) * step
    scenes = Scenes.of(layout, np.ascontiguousarray(origins), height, width, summaries.cover)
    scenes = scenes.only(spec.exists_with(scenes.cover.sum(axis=1)))
    rows, cols = (scenes.origins // step + (tile.row, tile.col)).T
    return SceneRows(
        rows * lattice.cols + cols,
        scenes.cover[:, 1:],
        spec.kind.compose(summaries, scenes, spec.connectivity),
    )


def write_scenes(connection: Connection, scene_set: SceneSet, lattice: Lattice, scenes: SceneRows) -> None:
    rows, cols = lattice.offsets(scenes.positions)
    rectangles = (lattice.grid, rows, cols, lattice.spec.height, lattice.spec.width)
    signatures, count = scenes.signatures, len(rows)
    fields = {
        "scene_id": binary.numbers(scene_set.first_id + scenes.positions, ">i8"),
        "set_id": binary.numbers(np.full(count, scene_set.id), ">i4"),
        "row_off": binary.numbers(rows, ">i4"),
        "col_off": binary.numbers(cols, ">i4"),
        "geom": binary.Field(*footprints_wkb(*rectangles)),
        "centre": binary.Field(*points_wkb(*centres(*rectangles))),
        "cover": binary.arrays(np.arange(count + 1) * scenes.cover.shape[1], scenes.cover.ravel(), 4),
        "bins": binary.arrays(signatures.starts, signatures.bins, 2),
        "counts": binary.arrays(signatures.starts, signatures.counts, 4),
    }
    binary.copy_in(driver(connection), partitions.name_of(tables.scene, scene_set.id), fields)


def read_scenes(store: Store, layer: StoredLayer, scene_set: SceneSet, positions: range | Array) -> SceneRows:
    """The stored scenes among some positions of the lattice."""
    if isinstance(positions, range):
        condition, ids = (
            "BETWEEN %s AND %s",
            [scene_set.first_id + positions[0], scene_set.first_id + positions[-1]],
        )
    else:
        condition, ids = "= ANY (%s::bigint[])", [(scene_set.first_id + positions).tolist()]
    query = f"""SELECT scene_id, cover, bins, counts FROM landalike.scene
        WHERE set_id = %s AND scene_id {condition} ORDER BY scene_id"""
    with store.transaction() as connection:
        rows = binary.Rows(driver(connection), query, [scene_set.id, *ids])
    return SceneRows(
        rows.numbers(0, ">i8") - scene_set.first_id,
        rows.arrays(1, np.int32)[1].reshape(rows.count, len(layer.codes)),
        Histograms(*rows.arrays(2, np.uint16), rows.arrays(3, np.int32)[1]),
    )
