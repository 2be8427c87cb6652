"""Where some places lie, on a small map of their whole layer."""

import math
from collections.abc import Mapping

from matplotlib.axes import Axes

from landalike.core.grid import Box
from landalike.db.catalog import StoredLayer
from landalike.db.overviews import read_overview

_PIXELS = 900


def wideness(layer: StoredLayer) -> float:
    grid = layer.grid
    return grid.width * grid.cell_size[0] / (grid.height * grid.cell_size[1])


def draw_locator(axes: Axes, layer: StoredLayer, marks: Mapping[str, Box]) -> None:
    """`marks` are by label. Earlier ones are drawn over later ones."""
    grid = layer.grid
    every = math.ceil(max(grid.width, grid.height) / _PIXELS)
    slots = read_overview(layer.store, layer, Box(0, 0, grid.height, grid.width), every)
    aspect = grid.cell_size[1] / grid.cell_size[0]
    axes.imshow(layer.colours()[slots], extent=(0, grid.width, grid.height, 0), aspect=aspect, alpha=0.45)
    disc = {"boxstyle": "circle,pad=0.15", "facecolor": "white", "linewidth": 0.7}
    for label, box in reversed(list(marks.items())):
        x, y = box.col + box.width / 2, box.row + box.height / 2
        axes.text(x, y, label, ha="center", va="center", fontsize=7, bbox=disc)
    axes.set_title("Where they lie", fontsize=10)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set(linewidth=0.5, color="#888888")
