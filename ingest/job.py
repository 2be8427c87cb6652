"""From a source to a draft layer, and from stored blocks to a draft scene set. Both resume."""

import hashlib
from dataclasses import replace
from typing import Any

import numpy as np

from landalike.core.errors import DatabaseError, InputError
from landalike.core.grid import Grid
from landalike.core.progress import log
from landalike.core.scenes import Lattice, SceneSpec
from landalike.db import catalog, drafts, partitions, tables
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.scenes import lattice_tiles
from landalike.db.store import Store
from landalike.ingest.runner import run_tasks
from landalike.ingest.sources.source import Source
from landalike.ingest.tasks import BlockTask, SceneTask, source_boxes


def check_fits(grid: Grid, spec: SceneSpec) -> None:
    """Refuse, before any work, a map on which no scene can exist, or too many to number."""
    lattice = Lattice(grid, spec)
    if lattice.rows * lattice.cols > tables.IDS_PER_SET:
        raise InputError(
            f"The map's {grid.width:,} x {grid.height:,} cells have room for over {tables.IDS_PER_SET:,} "
            f"scenes at step {spec.step}; choose a larger step, or clip the map."
        )
    if min(grid.width, spec.width) * min(grid.height, spec.height) < spec.min_valid * spec.area:
        raise InputError(
            f"The map's {grid.width:,} x {grid.height:,} cells are too few for a scene of "
            f"{spec.width} x {spec.height}; choose a smaller size, and a block and step to match."
        )


def write_layer(
    store: Store, source: Source, name: str, block: int, spec: SceneSpec, client: Any
) -> StoredLayer:
    boxes = source_boxes(source, block)
    settings = repr((source.fingerprint, source.grid, block, spec, boxes))
    recipe = hashlib.sha256(settings.encode()).hexdigest() if source.fingerprint else None
    layer_id, resumed = drafts.begin_layer(store, name, source.grid, block, source.description, recipe)
    if resumed:
        log.info("Resuming an earlier ingest of the same source and settings.")
    task = BlockTask(store, source, layer_id, block)
    counts = _finish(store, task, boxes, (layer_id, 0), client, "Blocks", "cells")
    codes = catalog.layer_with_id(store, layer_id).codes
    totals = sum(np.pad(np.array(row, np.int64), (0, len(codes) - len(row))) for row in counts)
    cells = dict(zip(codes, np.asarray(totals).tolist(), strict=True))
    if not cells:
        raise InputError(f"Every cell of {source.description} is nodata.")
    source.check_classes(cells)
    drafts.record_legend(store, layer_id, source.legend, cells)
    partitions.index(store, partitions.OF_LAYER, layer_id)
    return catalog.layer_with_id(store, layer_id)


def write_scene_set(store: Store, layer: StoredLayer, draft: SceneSet, client: Any) -> SceneSet:
    spec = draft.spec
    tiles = lattice_tiles(layer.lattice(spec), layer.block)
    counts = _finish(
        store, SceneTask(store, layer, draft), tiles, (layer.id, draft.id), client, "Scenes", "places"
    )
    scenes = sum(count for (count,) in counts)
    if not scenes:
        raise InputError(
            f"No scene of {spec.width} x {spec.height} cells has {spec.min_valid:.0%} of them with data; "
            "choose a smaller size or min_valid."
        )
    partitions.index(store, (tables.scene,), draft.id)
    return replace(draft, scenes=scenes)


def _finish(
    store: Store, task: Any, boxes: list[Any], owner: tuple[int, int], client: Any, *words: str
) -> list[list[int]]:
    """Run the tasks that are not done yet, and return what the database has recorded of all of them."""
    run_tasks(task, boxes, drafts.finished_tasks(store, *owner), client, *words)
    done = drafts.finished_tasks(store, *owner)
    if len(done) != len(boxes):
        raise DatabaseError(f"{store} lost finished work during the ingest; run it again to resume.")
    return list(done.values())
