"""Between GeoJSON, which the API speaks, and cell coordinates, in which the page draws."""

from typing import Any

import numpy as np
import shapely

from landalike.api.layer import Layer
from landalike.core.crs import LONLAT, metres_per_unit
from landalike.core.errors import InputError
from landalike.core.footprints import on_earth
from landalike.core.grid import Grid
from landalike.core.shapes import as_shape
from landalike.web import limits
from landalike.web.models import Area, Pair, Place, Point, Polygon, Rings

_PLACES_DRAWN = 8  # the most varied wins, so that open sea rarely does
_EDGES_AT_ONCE = 32
_DECIMALS = 6  # of a degree: about 10 cm
_UNSEEN_CELLS = 0.2  # how far an edge may move when it is simplified


def as_example(place: Place) -> Any:
    """What the client takes: (longitude, latitude), or a shapely shape."""
    return place.coordinates[:2] if isinstance(place, Point) else as_area(place)


def as_area(area: Area) -> Any:
    """One valid shape. Its polygons may touch or overlap, as the features of a file do."""
    parts = [area.coordinates] if isinstance(area, Polygon) else area.coordinates
    vertices = sum(len(ring) for rings in parts for ring in rings)
    _check_amount(vertices, "vertices", limits.MAX_VERTICES)
    polygons = np.array([_polygon(rings) for rings in parts])
    west, south, east, north = shapely.total_bounds(polygons)
    if max(-south, north) > 90 or max(-west, east) > 360:
        raise InputError("The shape is not in longitude and latitude; save it as GeoJSON in EPSG:4326.")
    _check_amount(round(shapely.length(polygons).sum()), "degrees of outline", limits.MAX_OUTLINE_DEGREES)
    _check_tangles(polygons)
    whole = shapely.union_all(shapely.make_valid(polygons, method="structure", keep_collapsed=False))
    if whole.is_empty:
        raise InputError("The shape encloses no area.")
    return whole


def any_place(layer: Layer) -> Pair:
    stored = layer._stored
    index = layer._indexes.get(stored, stored.scene_sets[0])
    some = np.random.default_rng().integers(len(index), size=_PLACES_DRAWN)
    cover = index.cover[:, some]
    scene = some[np.argmax(cover.sum(axis=0) - cover.max(axis=0))]
    return float(index.lon[scene]), float(index.lat[scene])


def to_lonlat(grid: Grid, cells: list[Pair]) -> list[Pair | None]:
    lon, lat = grid.to_lonlat(*np.array(cells).T)
    return [None if np.isnan(x) else (x, y) for x, y in zip(lon.tolist(), lat.tolist(), strict=True)]


def to_area(grid: Grid, corners: list[Pair]) -> Any:
    """The part of a drawn outline that lies on the layer, with enough vertices to keep its edges."""
    drawn = shapely.make_valid(shapely.Polygon(corners), method="structure", keep_collapsed=False)
    if drawn.is_empty:
        raise InputError("The shape encloses no area.")
    drawn = drawn.intersection(grid.outline)
    area = on_earth(grid, drawn) if drawn.area else shapely.Polygon()
    if area.is_empty:
        raise InputError("The shape lies outside the layer.")
    degrees = _UNSEEN_CELLS * min(grid.cell_size) / metres_per_unit(LONLAT)
    return shapely.transform(area.simplify(degrees), lambda points: points.round(_DECIMALS)).__geo_interface__


def to_cells(grid: Grid, place: Place) -> Rings:
    """Nothing, for a place that the layer's projection does not reach."""
    shape = as_shape(as_example(place))
    try:
        return rings_of(shape.in_cells(grid))
    except InputError:
        return []


def rings_of(cells: Any) -> Rings:
    """A point is one ring of one vertex."""
    if isinstance(cells, shapely.Point):
        return [[(cells.x, cells.y)]]
    rings = shapely.get_rings(shapely.get_parts(cells.simplify(_UNSEEN_CELLS, preserve_topology=False)))
    return [list(map(tuple, shapely.get_coordinates(ring).round(2).tolist())) for ring in rings]


def _polygon(rings: list[list[tuple[float, ...]]]) -> Any:
    shell, *holes = ([position[:2] for position in ring] for ring in rings)
    return shapely.Polygon(shell, holes)


def _check_tangles(polygons: Any) -> None:
    """Count edges whose bounds overlap, a few at a time, since there may be billions of pairs."""
    points, ring = shapely.get_coordinates(shapely.get_rings(polygons), return_index=True)
    edges = shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]])
    tree, tangles = shapely.STRtree(edges), 0
    for first in range(0, len(edges), _EDGES_AT_ONCE):
        ours, others = tree.query(edges[first : first + _EDGES_AT_ONCE])
        tangles += int(np.count_nonzero(others > first + ours + 1))
        if tangles > limits.MAX_TANGLES:
            raise InputError("The shape's edges cross or crowd each other too often; simplify it first.")


def _check_amount(amount: int, things: str, most: int) -> None:
    if amount > most:
        raise InputError(f"The shape has {amount:,} {things}; simplify it to at most {most:,}.")
