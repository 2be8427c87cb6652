"""Zones over their map, by their similarity, and as a matrix."""

import textwrap
from collections import Counter
from typing import Any

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.path import Path
from matplotlib.patheffects import withStroke

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.legend import LegendClass
from landalike.core.shapes import Shape
from landalike.core.signature import Signature
from landalike.db.store import Store
from landalike.db.zones import read_shapes
from landalike.plots.picture import Picture, plain
from landalike.plots.scenes import Panel, draw_panel
from landalike.search.zones.counting import in_cells
from landalike.search.zones.ranking import CountedZones

_WIDTH_INCHES = 10
_PANELS = 4
_MOST_NAMED = 60
_FINEST_DETAIL = 1 / 3_000  # of the map's side
_HALO = [withStroke(linewidth=2.5, foreground="white")]


def draw_zones(store: Store, zones: CountedZones) -> Picture:
    layer, shapes = zones.layer, _shapes(store, zones)
    extent = layer.grid.cells_under(shapely.total_bounds(shapes[zones.has_signature]))
    picture = Picture(_WIDTH_INCHES, _map_inches(zones, extent) + 0.8)
    axes = picture.add_subplot()
    seen = draw_panel(axes, Panel(layer, extent, f"{len(shapes):,} zones: {zones.stored.name}"))
    width = 0.8 if len(shapes) < 500 else 0.25
    axes.add_collection(
        PathCollection(_paths(shapes), facecolors="none", edgecolors="black", lw=width), False
    )
    axes.set_xlabel("")
    if len(shapes) <= _MOST_NAMED:
        for number, zone_id in enumerate(zones.names.ids):
            _write(axes, zones, number, str(zone_id))
    picture.add_key_of_commonest(seen)
    return picture


def draw_matches(
    store: Store,
    zones: CountedZones,
    best: Array,
    example: Signature,
    place: int | Shape | None,
    measure: str,
) -> Picture:
    layer, shapes, scored = zones.layer, _shapes(store, zones), np.flatnonzero(zones.has_signature)
    scores = np.full(len(shapes), np.nan)
    scores[scored] = zones.similarities(example, measure, scored)
    panels = [
        Panel(layer, shapes[number], _wrapped(f"{rank}. {_name(zones, number)}: {scores[number]:.1%}"))
        for rank, number in enumerate(best[:_PANELS], 1)
    ]
    if place is not None:
        if isinstance(place, Shape):
            own, title = in_cells(layer, place), "Example"
        else:
            own, title = shapes[place], f"Example: {_name(zones, place)}"
        panels = [Panel(layer, own, _wrapped(title), is_example=True), *panels[: _PANELS - 1]]
    extent = layer.grid.cells_under(shapely.total_bounds(shapes[scored]))
    height = _map_inches(zones, extent)
    picture = Picture(_WIDTH_INCHES, height + 3.6)
    rows = picture.add_gridspec(2, _PANELS, height_ratios=(height, 2.5))
    axes = picture.add_subplot(rows[0, :])
    filled = PathCollection(_paths(shapes[scored]), array=scores[scored], edgecolors="white", lw=0.3)
    filled.set_clim(min(np.quantile(scores[scored], 0.05), 0.99), 1)
    axes.add_collection(filled)
    picture.colorbar(filled, ax=axes, label="Similarity", shrink=0.8, pad=0.01)
    if place is not None:
        axes.add_collection(
            PathCollection(_paths([panels[0].cells]), facecolors="none", edgecolors="crimson", lw=1.6)
        )
    for rank, number in enumerate(best[:10], 1):
        _write(axes, zones, number, str(rank))
    cell_width, cell_height = layer.grid.cell_size
    axes.set(xlim=(extent.col, extent.col + extent.width), ylim=(extent.row + extent.height, extent.row))
    axes.set(xticks=[], yticks=[], aspect=cell_height / cell_width, frame_on=False)
    axes.set_title(plain(f"{zones.stored.name} by {example.kind} and {measure}"), fontsize=12)
    seen: Counter[LegendClass] = Counter()
    for column, panel in enumerate(panels):
        seen.update(draw_panel(picture.add_subplot(rows[1, column]), panel))
    picture.add_key_of_commonest(seen)
    return picture


def draw_distances(zones: CountedZones, numbers: Array, matrix: Floats, measure: str) -> Picture:
    order = _chain(matrix)
    picture = Picture(9.5, 8)
    axes = picture.add_subplot(xticks=[], yticks=[])
    image = axes.imshow(matrix[np.ix_(order, order)], cmap="viridis_r", vmin=0, interpolation="nearest")
    picture.colorbar(image, ax=axes, label=f"1 - {measure}", shrink=0.7)
    if len(order) <= _MOST_NAMED:
        ids = [str(zones.names.ids[number]) for number in numbers[order]]
        names = [textwrap.shorten(_name(zones, number), 50, placeholder="…") for number in numbers[order]]
        names = [name if name == own else f"{name} ({own})" for name, own in zip(names, ids, strict=True)]
        axes.set_xticks(range(len(order)), [plain(each[:20]) for each in ids], rotation=90, fontsize=8)
        axes.set_yticks(range(len(order)), [plain(name[:60]) for name in names], fontsize=8)
    axes.set_title(plain(f"Distances between {zones.stored.name}, by {zones.spec.signature}"), fontsize=12)
    return picture


def _chain(matrix: Floats) -> list[int]:
    """From the oddest zone, always on to the one nearest to those so far."""
    order = [int(matrix.sum(axis=1).argmax())]
    nearest = matrix[order[0]].copy()
    for _ in range(len(matrix) - 1):
        nearest[order] = np.inf
        order.append(int(nearest.argmin()))
        np.minimum(nearest, matrix[order[-1]], out=nearest)
    return order


def _shapes(store: Store, zones: CountedZones) -> Array:
    drawn = read_shapes(store, zones.stored, range(zones.stored.zones), as_drawn=True)
    return np.array([in_cells(zones.layer, Shape(each, zones.stored.crs)) for each in drawn], object)


def _paths(shapes: Any) -> list[Path]:
    west, north, east, south = shapely.total_bounds(shapes)
    shapes = shapely.orient_polygons(
        shapely.simplify(shapes, _FINEST_DETAIL * max(east - west, south - north))
    )
    rings = (shapely.get_rings(shapely.get_parts(shape)) for shape in shapes if shape is not None)
    return [Path.make_compound_path(*(Path(ring.coords, closed=True) for ring in some)) for some in rings]


def _map_inches(zones: CountedZones, extent: Any) -> float:
    cell_width, cell_height = zones.layer.grid.cell_size
    return float(
        np.clip((_WIDTH_INCHES - 1) * extent.height * cell_height / (extent.width * cell_width), 2, 7)
    )


def _write(axes: Axes, zones: CountedZones, number: int, text: str) -> None:
    col, row = map(float, zones.layer.grid.to_cells(zones.names.lon[number], zones.names.lat[number]))
    axes.annotate(plain(text[:20]), (col, row), ha="center", va="center", fontsize=8.5, path_effects=_HALO)


def _name(zones: CountedZones, number: int) -> str:
    return zones.names.labels[number] or str(zones.names.ids[number])


def _wrapped(title: str) -> str:
    return textwrap.fill(title, 28, max_lines=4, placeholder="…")
