"""Scenes side by side, in their legend's colours."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from matplotlib.axes import Axes

from landalike.core.footprints import centres
from landalike.core.grid import Box, Grid
from landalike.core.ground import cell_steps
from landalike.core.histograms import Array
from landalike.core.legend import LegendClass, palette
from landalike.core.signatures.paired import partner_of
from landalike.db.catalog import StoredLayer, layer_with_id
from landalike.db.overviews import read_overview
from landalike.db.store import Store
from landalike.plots.locator import draw_locator, wideness
from landalike.plots.picture import Picture, plain
from landalike.search.conversion import NODATA, Excerpt
from landalike.search.examples import Example

MOST_PANELS = 30
_PANEL_INCHES = 2.5
_PANEL_PIXELS = 700
_LEAST_KEY_SHARE = 0.003  # of any one panel


@dataclass(frozen=True)
class Panel:
    layer: StoredLayer | Excerpt
    cells: Any  # a `Box`, or a polygon in the layer's cell coordinates
    title: str
    is_example: bool = False


def example_panels(example: Example, title: str = "Example") -> list[Panel]:
    """None for a bare signature; after feedback, one for each example."""
    titled = [(each, "Liked") for each in example.liked] + [(each, "Disliked") for each in example.disliked]
    panels = []
    for each, name in titled or [(example, title)]:
        if each.layer:
            panels.append(Panel(each.layer, each.cells, name, True))
        elif each.file:
            panels.append(Panel(each.file, each.file.box, name, True))
    return panels


def with_partner(
    store: Store, panels: list[Panel], title: str, signature: str
) -> tuple[list[Panel], str, int | None]:
    """The arguments of `draw_scenes`. For a signature over two layers, each place is shown in both."""
    partner = partner_of(signature)
    if partner is None:
        return panels, title, None
    other, pairs = layer_with_id(store, partner.id), []
    for panel in panels:
        pairs += [panel, replace(panel, layer=other, title=other.name)]
    return pairs, title, 6 if len(panels) > 4 else 4


def draw_scenes(
    panels: Sequence[Panel | None],
    title: str,
    columns: int | None = None,
    located: tuple[StoredLayer, Mapping[str, Box]] | None = None,
) -> Picture:
    """With `located`, the panels are followed by a map of that layer, with those marks."""
    spare = min(max(round(wideness(located[0])), 1), 3) if located else 0
    count = len(panels) + spare
    columns = columns or max(min(count, math.ceil(math.sqrt(1.3 * count))), spare, 1)
    rows = max(math.ceil(count / columns), 1)
    picture = Picture(max(columns, 2) * _PANEL_INCHES, rows * (_PANEL_INCHES + 0.4) + 0.4)
    picture.suptitle(plain(title), fontsize=12)
    seen: Counter[LegendClass] = Counter()
    for number, panel in enumerate(panels, 1):
        if panel:
            drawn = Counter(draw_panel(picture.add_subplot(rows, columns, number), panel))
            least = max(_LEAST_KEY_SHARE * drawn.total(), 1)
            seen.update({entry: cells for entry, cells in drawn.items() if cells >= least})
    if located:
        first = max(len(panels), (rows - 1) * columns) + 1
        draw_locator(picture.add_subplot(rows, columns, (first, rows * columns)), *located)
    picture.add_key_of_commonest(seen)
    return picture


def draw_panel(axes: Axes, panel: Panel) -> dict[LegendClass, int]:
    """Returns the cells drawn of each class."""
    layer = panel.layer
    box = panel.cells if isinstance(panel.cells, Box) else layer.grid.cells_under(panel.cells.bounds)
    slots, classes = _slots_and_classes(layer, box)
    image = palette([None, *classes])[slots]
    extent = (box.col, box.col + box.width, box.row + box.height, box.row)
    if not isinstance(panel.cells, Box):
        cols, rows = np.linspace(*extent[:2], slots.shape[1]), np.linspace(box.row, extent[2], slots.shape[0])
        shapely.prepare(panel.cells)
        image[~shapely.contains_xy(panel.cells, cols, rows[:, None]), 3] //= 6
    cell_width, cell_height = layer.grid.cell_size
    axes.imshow(image, extent=extent, aspect=cell_height / cell_width, interpolation="auto")
    lon, lat = centres(layer.grid, np.array([box.row]), np.array([box.col]), box.height, box.width)
    axes.set_title(plain(panel.title), fontsize=10, fontweight="bold" if panel.is_example else "normal")
    axes.set_xlabel(
        f"{lon[0]:.3f}, {lat[0]:.3f}{_width_text(layer.grid, box)}", fontsize=8.5, color="#555555"
    )
    axes.set(xticks=[], yticks=[])
    for spine in axes.spines.values():
        spine.set(
            linewidth=2.5 if panel.is_example else 0.5, color="black" if panel.is_example else "#888888"
        )
    counts = np.bincount(slots.ravel(), minlength=len(classes) + 1)[1:].tolist()
    return dict(zip(classes, counts, strict=True))


def _width_text(grid: Grid, box: Box) -> str:
    """Measured on the ground at its centre, since an equal-area grid stretches its cells."""
    col, row = box.col + box.width / 2, box.row + box.height / 2
    km = cell_steps(grid, col, row)[1][0] * box.width / 1_000
    return "" if math.isnan(km) else f"; {km:,.0f} km wide" if km >= 10 else f"; {km:.2g} km wide"


def _slots_and_classes(layer: StoredLayer | Excerpt, box: Box) -> tuple[Array, list[LegendClass]]:
    every = math.ceil(max(box.height, box.width) / _PANEL_PIXELS)
    if isinstance(layer, Excerpt):
        thinned = layer.resampled(min(every, box.width), min(every, box.height))
        slots, codes = thinned.read(thinned.box)
        return slots, [layer.legend[code] for code in codes[codes != NODATA].tolist()]
    return read_overview(layer.store, layer, box, every), [layer.legend[code] for code in layer.codes]
