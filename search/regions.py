"""Regions: top matches that share cells, merged."""

from typing import Any

import numpy as np
import shapely

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.kernels import kernel
from landalike.core.scenes import Lattice
from landalike.search.query import Query


def merged_matches(
    query: Query, count: int, overlap: bool, least: float | None
) -> list[tuple[Array, Floats]]:
    """The positions and similarities of each region's scenes; both regions and scenes come best first.

    Matches are taken until there are `count` regions. If there never are, then down to the similarity
    `least` or, with none, until there are as many as there ever will be.
    """
    lattice = query.lattice
    for ranking in query.rankings(overlap, least):
        positions, similarities = ranking
        firsts, counts = _merge(positions, lattice.rows, lattice.cols, *lattice.reach, count)
        if len(counts) and counts[-1] == count:
            break
    else:
        if least is None and len(counts):
            firsts, _ = _merge(positions, lattice.rows, lattice.cols, *lattice.reach, counts.max())
    order = np.argsort(firsts, kind="stable")
    regions = np.split(order, np.flatnonzero(np.diff(firsts[order])) + 1) if len(order) else []
    return [(positions[scenes], similarities[scenes]) for scenes in regions]


def outline_of_scenes(lattice: Lattice, positions: Array) -> Any:
    """Their union in cell coordinates. Neighbours in a row are joined first, which leaves few to unite."""
    spec = lattice.spec
    rows, cols = lattice.offsets(np.sort(positions))
    is_first = np.append(True, (np.diff(rows) > 0) | (np.diff(cols) > spec.width))
    is_last = np.roll(is_first, -1)
    strips = shapely.box(
        cols[is_first], rows[is_first], cols[is_last] + spec.width, rows[is_last] + spec.height
    )
    return shapely.simplify(shapely.union_all(strips), 0)


@kernel
def _merge(positions: Array, rows: int, cols: int, reach_rows: int, reach_cols: int, wanted: int) -> Any:
    """For each scene taken, the first scene of its region, and the number of regions once it was taken."""
    scene_at = np.full((rows, cols), -1, np.int32)
    parent, counts = np.arange(len(positions)), np.empty(len(positions), np.int64)
    taken = regions = 0
    while taken < len(positions) and regions < wanted:
        row, col = divmod(positions[taken], cols)
        ours, regions = taken, regions + 1
        for r in range(max(row - reach_rows, 0), min(row + reach_rows + 1, rows)):
            for theirs in scene_at[r, max(col - reach_cols, 0) : col + reach_cols + 1]:
                while theirs >= 0 and parent[theirs] != theirs:
                    parent[theirs] = parent[parent[theirs]]
                    theirs = parent[theirs]
                if theirs >= 0 and theirs != ours:
                    parent[max(ours, theirs)] = min(ours, theirs)
                    ours, regions = min(ours, theirs), regions - 1
        scene_at[row, col], counts[taken] = taken, regions
        taken += 1
    for scene in range(taken):
        parent[scene] = parent[parent[scene]]
    return parent[:taken], counts[:taken]
