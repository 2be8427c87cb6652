"""The pieces of an ingest. Each writes its rows in one transaction, and running one twice changes nothing."""

from dataclasses import dataclass

import numpy as np
from sqlalchemy import insert

from landalike.core import blocks
from landalike.core.grid import Box
from landalike.core.scenes import tiles
from landalike.core.signatures.cooccurrence import inner_pairs
from landalike.db import drafts, tables
from landalike.db.blocks import write_blocks
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.overviews import overview_rows
from landalike.db.scenes import compose_scenes, write_scenes
from landalike.db.store import Store
from landalike.ingest.sources.source import NODATA, Source

_TASK_SIDE = 6_400  # a multiple of both the default block and the usual 256-cell tile
_MOST_TASK_BLOCKS = 65_536
_FEWEST_TASKS = 8
_CELLS_PER_WRITE = 8_000_000


@dataclass(frozen=True)
class BlockTask:
    """Reads a box of the source and writes its blocks."""

    store: Store
    source: Source
    layer_id: int
    block: int

    def __call__(self, number: int, box: Box) -> None:
        values, code_of = self.source.read(box)
        has_class = blocks.values_seen(values) & (code_of != NODATA)
        codes = drafts.claim_slots(self.store, self.layer_id, code_of[has_class].tolist())
        slot_of = np.zeros(256, np.uint8)
        slot_of[has_class] = [codes.index(code) + 1 for code in code_of[has_class].tolist()]
        side, rows_at_once = self.block, max(_CELLS_PER_WRITE // (box.width * self.block), 1) * self.block
        parts, cover = [], np.zeros(len(codes) + 1, np.int64)
        for row in range(0, box.height if has_class.any() else 0, rows_at_once):
            cells, places = blocks.cut(values[row : row + rows_at_once], slot_of, side)
            if len(places):
                packed, counted = blocks.pack(cells, len(cover))
                parts.append(
                    (places + np.array([box.row + row, box.col]) // side, packed, inner_pairs(counted, 8))
                )
                cover += counted.cover.sum(axis=0)
        overviews = overview_rows(box, values, slot_of)
        del values
        with self.store.transaction(write=True) as connection:
            if drafts.claim_task(connection, self.layer_id, 0, number, cover[1:].tolist()):
                for part in parts:
                    write_blocks(connection, self.layer_id, self.source.grid, side, *part)
                if overviews:
                    connection.execute(insert(tables.overview).values(layer_id=self.layer_id), overviews)


@dataclass(frozen=True)
class SceneTask:
    """Composes the scenes of a tile of the lattice from the stored blocks, and writes them."""

    store: Store
    layer: StoredLayer
    scene_set: SceneSet

    def __call__(self, number: int, tile: Box) -> None:
        lattice = self.layer.lattice(self.scene_set.spec)
        scenes = compose_scenes(self.store, self.layer, lattice, tile)
        count = len(scenes.positions)
        with self.store.transaction(write=True) as connection:
            if drafts.claim_task(connection, self.layer.id, self.scene_set.id, number, [count]) and count:
                write_scenes(connection, self.scene_set, lattice, scenes)


def source_boxes(source: Source, block: int) -> list[Box]:
    """Boxes of whole blocks that follow the source's own pieces, so that few of those are decoded twice."""
    grid = source.grid
    cells = min(_TASK_SIDE**2, _MOST_TASK_BLOCKS * block**2)
    is_striped = source.chunk[1] >= grid.width
    width = grid.width if is_striped else min(grid.width, int(cells**0.5))
    height = min(cells, max(grid.width * grid.height // _FEWEST_TASKS, cells // 16)) // width
    return tiles(grid.height, grid.width, max(height // block, 1) * block, -(-width // block) * block)
