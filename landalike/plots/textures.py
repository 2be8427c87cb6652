"""Scenes side by side: the image of each in grey, over its land cover."""

import math
import textwrap
from collections import Counter

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm

from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.core.legend import LegendClass
from landalike.db.store import Store
from landalike.db.textures import TextureSet, read_component
from landalike.plots.picture import Picture, plain
from landalike.plots.scenes import Panel, draw_panel

MOST_PAIRS = 12
_COLUMNS = 6
_PANEL_INCHES = 2.1
_PANEL_PIXELS = 500
_TITLE_LETTERS = 28
_NODATA_COLOUR = "#f3dfee"  # white would pass for a bright roof, and blue for water


def draw_textures(
    store: Store,
    texture: TextureSet,
    panels: list[Panel],
    title: str,
    chip: tuple[Array, dict[LegendClass, int]] | None = None,
) -> Picture:
    """A panel with no cells stands for the `chip`: its image, and its estimated cells of each class."""
    columns = min(len(panels), _COLUMNS)
    rows = math.ceil(len(panels) / columns)
    headings = [
        "\n".join(textwrap.fill(line, _TITLE_LETTERS) for line in panel.title.splitlines())
        for panel in panels
    ]
    lines = max(len(heading.splitlines()) for heading in headings)
    picture = Picture(max(columns, 3) * _PANEL_INCHES, rows * (2 * _PANEL_INCHES + 0.3 + 0.17 * lines) + 0.4)
    picture.suptitle(plain(title), fontsize=12)
    strips, seen = picture.subfigures(rows, squeeze=False, hspace=0.03)[:, 0], Counter[LegendClass]()
    grids = [strip.add_gridspec(2, columns) for strip in strips]
    images = [chip[0] if chip and panel.cells is None else _image(store, texture, panel) for panel in panels]
    # One stretch for all, so that a smooth scene looks smooth.
    ends = [np.nanpercentile(image.astype(float), [2, 98]) for image in images if np.isfinite(image).any()]
    darkest, lightest = np.min(ends), np.max(ends)
    for number, (panel, image, heading) in enumerate(zip(panels, images, headings, strict=True)):
        row, column = divmod(number, columns)
        above, below = (strips[row].add_subplot(grids[row][half, column]) for half in (0, 1))
        width, height = panel.layer.grid.cell_size
        above.imshow(
            image.astype(float), "gray", PowerNorm(0.75, darkest, lightest, clip=True), aspect=height / width
        )
        above.set_title(plain(heading), fontsize=9.5, fontweight="bold" if panel.is_example else "normal")
        above.set(xticks=[], yticks=[], facecolor=_NODATA_COLOUR)
        above.spines[:].set_linewidth(2.5 if panel.is_example else 0.5)
        if chip and panel.cells is None:
            seen.update(_draw_shares(below, chip[1]))
        else:
            seen.update(draw_panel(below, Panel(panel.layer, panel.cells, "", panel.is_example)))
    picture.add_key_of_commonest(seen)
    return picture


def _image(store: Store, texture: TextureSet, panel: Panel) -> Array:
    box = panel.cells if isinstance(panel.cells, Box) else panel.layer.grid.cells_under(panel.cells.bounds)
    every = math.ceil(max(box.height, box.width) / _PANEL_PIXELS)
    image = read_component(store, texture, box, every)
    if not isinstance(panel.cells, Box):
        rows, cols = np.indices(image.shape) * every + 0.5
        shapely.prepare(panel.cells)
        image[~shapely.contains_xy(panel.cells, box.col + cols, box.row + rows)] = np.nan
    return image


def _draw_shares(axes: Axes, cells: dict[LegendClass, int]) -> dict[LegendClass, int]:
    shares = np.array(list(cells.values())) / sum(cells.values())
    axes.bar(0, shares, 1, np.cumsum(shares) - shares, color=[entry.colour for entry in cells])
    axes.set(xticks=[], yticks=[], xlim=(-0.5, 0.5), ylim=(0, 1), box_aspect=1)
    axes.set_xlabel("estimated shares", fontsize=8.5, color="#555555")
    return cells
