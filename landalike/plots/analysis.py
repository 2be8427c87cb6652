"""Pictures of the analyses: places in pairs, examples of groups, and regions over the land cover."""

import math

import numpy as np
from matplotlib.collections import LineCollection

from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.db.catalog import StoredLayer
from landalike.db.overviews import read_overview
from landalike.db.store import Store
from landalike.plots.picture import Picture, plain
from landalike.plots.scenes import Panel, draw_scenes
from landalike.search.analysis.selection import Selection

MOST_PAIRS, _PAIRS_ACROSS = 12, 3
_MOST_ROWS = 4  # more groups than this stand two abreast
_MAP_INCHES, _MAP_PIXELS = 11, 1_500
_MOST_NUMBERED = 60


def draw_pairs(pairs: list[tuple[Panel, Panel]], which: str, how: str) -> Picture:
    across = min(_PAIRS_ACROSS, math.ceil(math.sqrt(len(pairs) / 2))) or 1
    title = f"The {len(pairs)} {which} places, {how}" if len(pairs) != 1 else f"The {which} place, {how}"
    return draw_scenes([panel for pair in pairs for panel in pair], title, 2 * across)


def draw_examples(layer: StoredLayer, rows: dict[str, list[Box]], each: int, title: str) -> Picture:
    """`each` panels for every name. A group with fewer boxes leaves the others blank."""
    panels: list[Panel] = []
    blanks: list[int] = []
    for name, boxes in rows.items():
        blanks += range(len(panels) + len(boxes), len(panels) + each)
        panels += [Panel(layer, boxes[0], name, is_example=True)]
        panels += [Panel(layer, box, "") for box in (boxes * each)[1:each]]
    picture = draw_scenes(panels, title, each * (1 if len(rows) <= _MOST_ROWS else 2))
    for blank in blanks:
        picture.axes[blank].set_visible(False)
    return picture


def draw_borders(store: Store, scenes: Selection, labels: Array, title: str) -> Picture:
    """`labels` count from 0, and are shown from 1."""
    layer, regions = scenes.layer, scenes.raster(labels + 1, 0)
    to_cells = ~layer.grid.transform @ scenes.grid.transform
    rows, cols = np.divmod(scenes.positions, regions.shape[1])
    left, top = to_cells @ (cols.min() - 1, rows.min() - 1)
    right, bottom = to_cells @ (cols.max() + 2, rows.max() + 2)
    box = layer.grid.cells_under((left, top, right, bottom))
    slots = read_overview(store, layer, box, math.ceil(max(box.height, box.width) / _MAP_PIXELS))

    cell_width, cell_height = layer.grid.cell_size
    tallness = box.height * cell_height / (box.width * cell_width)
    picture = Picture(_MAP_INCHES, min(max(_MAP_INCHES * tallness, 2), _MAP_INCHES) + 0.4)
    axes = picture.add_subplot()
    extent = (box.col, box.col + box.width, box.row + box.height, box.row)
    axes.imshow(layer.colours()[slots], extent=extent, aspect=cell_height / cell_width, alpha=0.85)
    lines = np.stack(to_cells @ tuple(np.moveaxis(_borders(regions), 2, 0)), axis=2)
    width = min(max(120 / max(np.ptp(rows), np.ptp(cols), 1), 0.15), 1.3)
    axes.add_collection(
        LineCollection([lines.reshape(-1, 2)], colors="black", linewidths=width, capstyle="projecting")
    )
    if labels.max() < _MOST_NUMBERED:
        label_box = {"boxstyle": "round,pad=0.15", "facecolor": "white", "alpha": 0.85, "linewidth": 0}
        for label in range(labels.max() + 1):
            x, y = to_cells @ _middle(cols[labels == label], rows[labels == label])
            axes.text(
                x, y, str(label + 1), ha="center", va="center", fontsize=8, bbox=label_box, clip_on=True
            )
    axes.set(xticks=[], yticks=[], xlim=extent[:2], ylim=extent[2:])
    axes.set_title(plain(title), fontsize=12)
    counts = np.bincount(slots.ravel(), minlength=layer.slots)[1:].tolist()
    picture.add_key_of_commonest({layer.legend[code]: n for code, n in zip(layer.codes, counts, strict=True)})
    return picture


def _borders(regions: Array) -> Array:
    """(sides, 3, 2): the two ends of each side between unlike cells, then NaN to lift the pen."""
    padded = np.pad(regions, 1)
    lift = (np.nan, np.nan)
    upright = np.argwhere((padded[1:-1, :-1] != padded[1:-1, 1:]).T)[:, None] + [(0, 0), (0, 1), lift]
    level = np.argwhere((padded[:-1, 1:-1] != padded[1:, 1:-1]).T)[:, None] + [(0, 0), (1, 0), lift]
    return np.concatenate([upright, level])


def _middle(cols: Array, rows: Array) -> tuple[float, float]:
    """The centre of the cell that is nearest to their mean."""
    nearest = np.hypot(cols - cols.mean(), rows - rows.mean()).argmin()
    return cols[nearest] + 0.5, rows[nearest] + 0.5
