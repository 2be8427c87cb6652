"""Brute force for any example at any size."""

import numpy as np
import pytest
import shapely

from tests import maps, naive

POINT = maps.lonlat(163, 118)  # in the scene of size 30 at row 100, column 150
AREA = shapely.Polygon([maps.TRANSFORM @ corner for corner in [(40, 30), (300, 90), (330, 390), (90, 300)]])


def scored(sample, counts, signature="patch", size=30, step=10, connectivity=8, area=None, measure="mi"):
    """{(row_off, col_off): similarity} of every scene."""
    scene_area = np.prod(np.broadcast_to(size, 2))

    def pooled(some):
        return naive.pooled(some, area or scene_area, scene_area) if signature == "patch" else some

    scenes = sample.signatures(signature, size, step, connectivity)
    return {at: naive.MEASURES[measure](pooled(counts), pooled(scene)) for at, scene in scenes.items()}


def cells_of(sample, *boxes):
    taken = np.zeros(sample.cells.shape, bool)
    for row, col, height, width in boxes:
        taken[row : row + height, col : col + width] = True
    return taken


def assert_same(matches, expected):
    assert [(match.row_off, match.col_off) for match in matches] == [at for at, _ in expected]
    assert [match.similarity for match in matches] == pytest.approx([s for _, s in expected], abs=1e-11)


def on_the_map(in_cells):
    return shapely.affinity.affine_transform(in_cells, maps.TRANSFORM.to_shapely())
