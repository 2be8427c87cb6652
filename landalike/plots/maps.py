"""Rasters: values with their histogram, or classes with their key."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from landalike.core.grid import Grid
from landalike.core.histograms import Array
from landalike.core.legend import Legend, palette
from landalike.plots.picture import Picture, plain

_WIDTH_INCHES = 8.5
_HISTOGRAM_INCHES = 1.3
_HISTOGRAM_BARS = 60
_MOST_PIXELS = 2_400
_MOST_KEY_CLASSES = 30
_NO_VALUE = "#ececec"
_SMALL_MARK = 1 / 40  # of the map's side; a smaller outline gets a ring, so that it can be found


def draw_values(
    values: Array,
    label: str,
    limits: tuple[float, float],
    ramp: str,
    grid: Grid,
    title: str,
    marks: Sequence[Any],
) -> Picture:
    height = _map_inches(grid)
    picture = Picture(_WIDTH_INCHES, height + _HISTOGRAM_INCHES + 1)
    above, below = picture.subplots(2, 1, height_ratios=(height, _HISTOGRAM_INCHES))
    found = values[~np.isnan(values)]
    low, high = limits if limits[0] < limits[1] else (limits[0] - 0.01, limits[0])
    scale = Normalize(low, high)
    _draw(above, colormaps[ramp](scale(_thinned(values)), bytes=True), grid, title, marks)
    ends = (found.min(initial=low), found.max(initial=high))
    counts, edges = np.histogram(found.astype(float), _HISTOGRAM_BARS, ends)
    colours = colormaps[ramp](scale((edges[:-1] + edges[1:]) / 2))
    shares = 100 * counts / max(len(found), 1)
    strip = max(shares.max(), 1) / 7  # the colour ramp runs under the bars
    below.bar(edges[:-1], shares, np.diff(edges), align="edge", color=colours, edgecolor="white", lw=0.4)
    below.imshow(colours[None], extent=(edges[0], edges[-1], -strip, -strip / 6), aspect="auto")
    below.set(xlim=(edges[0], edges[-1]), ylim=(-strip, 7.3 * strip), ylabel="% of the map")
    below.set_yticks([tick for tick in MaxNLocator(3).tick_values(0, 7 * strip) if tick <= 7.3 * strip])
    below.set_xlabel(plain(label[:1].upper() + label[1:]))
    below.spines[["top", "right"]].set_visible(False)
    return picture


def draw_classes(
    values: Array, nodata: int, legend: Legend, grid: Grid, title: str, marks: Sequence[Any]
) -> Picture:
    picture, shown = Picture(_WIDTH_INCHES, _map_inches(grid) + 0.6), _thinned(values)
    codes, which = np.unique(shown, return_inverse=True)
    colours = palette(None if code == nodata else legend[code] for code in codes.tolist())
    _draw(picture.add_subplot(), colours[which.reshape(shown.shape)], grid, title, marks)
    if len(legend.classes) <= _MOST_KEY_CLASSES:
        picture.add_key(legend.classes)
    return picture


def _map_inches(grid: Grid) -> float:
    cell_width, cell_height = grid.cell_size
    return min(max((_WIDTH_INCHES - 0.7) * grid.height * cell_height / (grid.width * cell_width), 2), 7)


def _thinned(values: Array) -> Array:
    every = -(-max(values.shape) // _MOST_PIXELS)
    return values[::every, ::every]


def _draw(axes: Axes, image: Array, grid: Grid, title: str, marks: Sequence[Any]) -> None:
    cell_width, cell_height = grid.cell_size
    axes.imshow(
        image, extent=(0, grid.width, grid.height, 0), aspect=cell_height / cell_width, interpolation="auto"
    )
    line: dict[str, Any] = {"lw": 1.2, "path_effects": [withStroke(linewidth=2.8, foreground="black")]}
    for mark in marks:
        west, north, east, south = mark.bounds
        if max(east - west, south - north) < _SMALL_MARK * max(grid.width, grid.height):
            axes.plot((west + east) / 2, (north + south) / 2, "o", ms=13, mfc="none", mec="white", **line)
            continue
        for ring in shapely.get_rings(shapely.get_parts(mark)):
            axes.plot(*shapely.get_coordinates(ring).T, color="white", **line)
    axes.set(xticks=[], yticks=[], xlim=(0, grid.width), ylim=(grid.height, 0), facecolor=_NO_VALUE)
    axes.set_title(plain(title), fontsize=12, wrap=True)
    axes.spines[:].set(color="#888888", linewidth=0.5)
