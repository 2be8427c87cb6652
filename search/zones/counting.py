"""Counting in many zones at once.

The map is read once, tile by tile, and only where a zone lies. Each zone takes its blocks from a tile and
keeps their summaries; when the sweep has passed it, it is composed from them as a scene is.
"""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import shapely

from landalike.core.blocks import Blocks
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import on_all_cores
from landalike.core.progress import progress_bar
from landalike.core.scenes import SceneSpec
from landalike.core.shapes import Shape
from landalike.core.signatures.kind import Scenes, Summaries
from landalike.db.blocks import layout_of, read_planes
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.db.zones import Counts
from landalike.search.outlines import Outline

_TILE_CELLS = 3_200
_MOST_TILE_BLOCKS = 128
_LARGE_CELLS = 500_000


@dataclass(eq=False)
class _Zone:
    number: int
    outline: Outline
    held: Array  # the blocks of the outline's box in which it has a cell
    pieces: dict[tuple[int, int], tuple[Array, Summaries]] = field(default_factory=dict)


def count_zones(store: Store, layer: StoredLayer, spec: SceneSpec, outlines: Array, crs: str) -> Counts:
    """A zone with less than `spec.min_valid` of its cells holding data gets no bins."""
    side, count = min(max(_TILE_CELLS // layer.block, 1), _MOST_TILE_BLOCKS), len(outlines)
    areas, cover = np.zeros(count, np.int64), np.zeros((count, len(layer.codes)), np.int64)
    signatures = [Histograms.empty(1)] * count
    shapes = np.array([in_cells(layer, Shape(outline, crs)) for outline in outlines], object)
    strips = -(-layer.grid.height // (side * layer.block))
    first_strip = np.nan_to_num(shapely.bounds(shapes)[:, 1] // (side * layer.block)).clip(0, strips - 1)

    def finish(zone: _Zone) -> None:
        number, box = zone.number, zone.outline.box
        areas[number] = zone.outline.area
        if not zone.pieces:
            return
        places, parts = zip(*zone.pieces.values(), strict=True)
        summaries, origin = Summaries.joined(parts), np.zeros((1, 2), np.int64)
        scene = Scenes.of(layout_of(box, np.concatenate(places)), origin, *box[2:], summaries.cover)
        cover[number] = scene.cover[0, 1:]
        if cover[number].any() and cover[number].sum() / areas[number] >= spec.min_valid:
            signatures[number] = spec.kind.compose(summaries, scene, spec.connectivity)

    zones: list[_Zone] = []
    with progress_bar("Zones", count, "zones") as bar:
        for strip in range(strips):
            starting = np.flatnonzero(first_strip == strip).tolist()
            # The many short steps of small zones only make threads wait for each other.
            each: Any = on_all_cores if _are_large(shapes[starting]) else map
            zones += filter(None, each(lambda at: _begin(layer, at, shapes[at]), starting))
            on_all_cores(partial(_summarise_tile, store, layer, spec), _tiles(zones, strip * side, side))
            passed = {z for z in zones if z.outline.box.row + z.outline.box.height <= (strip + 1) * side}
            list(each(finish, passed))
            zones = [zone for zone in zones if zone not in passed]
            bar.update(int((first_strip <= strip).sum()) - len(zones) - bar.n)
    return Counts(areas, cover, Histograms.joined(signatures))


def in_cells(layer: StoredLayer, shape: Shape) -> shapely.Geometry | None:
    try:
        return shape.in_cells(layer.grid)
    except InputError:  # beyond the reach of the map's projection
        return None


def _are_large(shapes: Array) -> bool:
    return bool(np.nansum(shapely.area(shapes)) >= _LARGE_CELLS * len(shapes))


def _begin(layer: StoredLayer, number: int, shape: shapely.Geometry | None) -> _Zone | None:
    """None if it holds no cell of the map."""
    try:
        outline = shape and Outline.on(layer, shape)
    except InputError:
        return None
    return _Zone(number, outline, outline.held()) if outline else None


def _tiles(zones: list[_Zone], top: int, side: int) -> list[dict[_Zone, Array]]:
    """For each tile of a strip that is needed, the (row, column) of each zone's blocks in it."""
    tiles: dict[int, dict[_Zone, Array]] = {}
    for zone in zones:
        box = zone.outline.box
        skipped = max(top - box.row, 0)
        places = np.argwhere(zone.held[skipped : max(top + side - box.row, 0)])
        places += (box.row + skipped, box.col)
        columns = places[:, 1] // side
        for column in np.unique(columns).tolist():
            tiles.setdefault(column, {})[zone] = places[columns == column]
    return list(tiles.values())


def _summarise_tile(store: Store, layer: StoredLayer, spec: SceneSpec, wanted: dict[_Zone, Array]) -> None:
    every = np.concatenate(list(wanted.values()))
    corner = every.min(axis=0)
    box = Box(*corner.tolist(), *(every.max(axis=0) + 1 - corner).tolist())
    for stored, planes in read_planes(store, layer, box, spec):
        layout = layout_of(box, stored)
        for zone, places in wanted.items():
            entries = layout[*(places - corner).T]
            if (entries >= 0).any():
                places, entries = places[entries >= 0], entries[entries >= 0]
                own, *others = (_inside(zone.outline, places, plane, entries) for plane in planes)
                zone.pieces[*places[0]] = places, spec.kind.summarise(own, spec.connectivity, *others)


def _inside(outline: Outline, places: Array, blocks: Blocks, entries: Array) -> Blocks:
    cells, cover = blocks.cells[entries], blocks.cover[entries]
    outline.mask(places, cells)
    cut = ~outline.whole[*(places - outline.box[:2]).T]
    cover[cut] = Blocks.of(cells[cut], cover.shape[1]).cover
    return Blocks(cells, cover)
