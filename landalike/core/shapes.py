"""Points and areas as users give them, each with its CRS."""

import copy
import os
import sys
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any

import numpy as np
import shapely
import shapely.affinity
from affine import Affine
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from landalike.core.crs import LONLAT, crs_text, metres_per_unit, parse_crs, same_crs, transformer
from landalike.core.errors import InputError
from landalike.core.footprints import on_earth
from landalike.core.grid import Grid
from landalike.core.limits import MAX_VERTICES

# An edge is straight in the CRS that it was drawn in. Cut this short, it bends by millimetres in another.
EDGE_PIECE_METRES = 500


@dataclass(frozen=True)
class Shape:
    geometry: BaseGeometry
    crs: str

    @property
    def is_point(self) -> bool:
        return isinstance(self.geometry, shapely.Point)

    def to_crs(self, crs: str) -> "Shape":
        """The same ground in another CRS, with its edges where the user drew them."""
        if same_crs(self.crs, crs):
            return Shape(self.geometry, crs)
        convert = transformer(self.crs, crs).transform
        return Shape(_finite(shapely.transform(self._in_short_edges(), convert, interleaved=False)), crs)

    def in_cells(self, grid: Grid) -> BaseGeometry:
        """The geometry in a grid's cell coordinates. An area across the grid's own seam is cut there."""
        if not isinstance(self.geometry, shapely.Polygon | shapely.MultiPolygon):
            geometry = self.to_crs(grid.crs).geometry
            return _finite(
                shapely.transform(geometry, partial(grid.to_cells, crs=grid.crs), interleaved=False)
            )
        if same_crs(self.crs, grid.crs) or self._lies_in(grid.reach):
            area = self.to_crs(grid.crs).geometry
        elif (part := self._part_in(grid.reach)).geometry.is_empty:
            return shapely.box(-2, -2, -1, -1)  # just off the map
        else:
            area = united([part.to_crs(grid.crs).geometry])
        if parse_crs(grid.crs).is_geographic:  # a map may run from 0 to 360 degrees
            (left, bottom, right, top), turn = area.bounds, grid.full_turn
            west = float(grid.to_xy(grid.width / 2, grid.height / 2)[0]) - turn / 2
            if left < west or right > west + turn:
                area = _turned_into(shapely.box(west, bottom, west + turn, top), area, turn)
        return shapely.affinity.affine_transform(area, (~grid.transform).to_shapely())

    def holds(self, x: Any, y: Any, crs: str) -> NDArray[np.bool_]:
        """Which of these points lie in it or on its boundary, tested in its own CRS."""
        if not same_crs(self.crs, crs):
            x, y = transformer(crs, self.crs).transform(x, y)
        geometry = copy.copy(self.geometry)  # a prepared shape is not safe to share between threads
        shapely.prepare(geometry)
        inside: NDArray[np.bool_] = shapely.intersects_xy(geometry, x, y)
        if parse_crs(self.crs).is_geographic:  # either may run past the antimeridian
            inside |= shapely.intersects_xy(geometry, x - 360 * np.sign(x), y)
        return inside

    def footprint(self) -> BaseGeometry:
        """An area in longitude and latitude, cut at the antimeridian and closed round a pole."""
        footprint: BaseGeometry = on_earth(Grid(1, 1, Affine.identity(), self.crs), self.geometry)
        return footprint

    def _lies_in(self, bounds: tuple[float, ...]) -> bool:
        west, south, east, north = self.geometry.bounds
        if not same_crs(self.crs, LONLAT):
            west, south, east, north = transformer(self.crs, LONLAT).transform_bounds(
                west, south, east, north
            )
        return bool(bounds[0] < west < east < bounds[2] and bounds[1] < south < north < bounds[3])

    def _part_in(self, bounds: tuple[float, ...]) -> "Shape":
        """In longitude and latitude, with the longitudes that the bounds use."""
        drawn = self.geometry if parse_crs(self.crs).is_geographic else self._in_short_edges()
        whole = Shape(drawn, self.crs).footprint()
        return Shape(_turned_into(shapely.box(*bounds), whole, 360), LONLAT)

    def _in_short_edges(self) -> BaseGeometry:
        return shapely.segmentize(self.geometry, EDGE_PIECE_METRES / metres_per_unit(self.crs))


def _turned_into(window: BaseGeometry, area: BaseGeometry, turn: float) -> BaseGeometry:
    """The parts of an area that lie in a window, as they are or a full turn to the east or west."""
    moved = [shapely.affinity.translate(area, turns * turn) for turns in (-1, 0, 1)]
    return united(shapely.intersection(shapely.make_valid(moved), window))


def united(geometries: Any) -> BaseGeometry:
    """The ground that any of their polygons covers."""
    valid = shapely.make_valid(geometries, method="structure", keep_collapsed=False)
    parts = shapely.get_parts(shapely.get_parts(valid))
    return shapely.union_all(parts[shapely.get_dimensions(parts) == 2])


def as_shape(value: Any, crs: Any = None) -> Shape:
    """Read (x, y), (west, south, east, north), shapely, GeoJSON, GeoPandas, GeoAlchemy2 or a vector file.

    `crs` applies to what carries none of its own, and defaults to longitude and latitude. Several
    features become one shape.
    """
    if isinstance(value, Shape):
        return _checked(value)
    if isinstance(value, str | os.PathLike):
        from landalike.core.vectors import read_features

        value = read_features(value, crs=crs)
    geometry, own_crs = _geometry_and_crs(value)
    return _checked(Shape(geometry, crs_text(own_crs or crs or LONLAT)))


def as_area(value: Any, crs: Any, option: str) -> Shape:
    shape = as_shape(value, crs)
    if shapely.get_dimensions(shape.geometry) != 2:
        raise InputError(f"{option} needs a polygon or a box, not a {shape.geometry.geom_type}.")
    return shape


def _geometry_and_crs(value: Any) -> tuple[BaseGeometry, Any]:
    if isinstance(value, BaseGeometry):
        return value, None
    if isinstance(value, tuple | list | np.ndarray) and all(isinstance(part, Real) for part in value):
        return _from_numbers(np.asarray(value, float)), None
    if hasattr(value, "union_all"):  # GeoPandas
        return _merged(value.geometry.to_numpy()), value.crs
    if "geoalchemy2" in sys.modules and hasattr(value, "srid"):
        from geoalchemy2.shape import to_shape

        return to_shape(value), value.srid if value.srid > 0 else None
    geojson = getattr(value, "__geo_interface__", value)
    if isinstance(geojson, dict):
        return _from_geojson(geojson), None
    raise InputError(
        f"Cannot read a place from {type(value).__name__}; give (longitude, latitude), a box, "
        "a shapely or GeoPandas shape, or a vector file."
    )


def _from_numbers(numbers: Any) -> BaseGeometry:
    if len(numbers) not in (2, 4) or not np.isfinite(numbers).all():
        raise InputError(f"A place is (x, y) or (west, south, east, north), not {tuple(numbers.tolist())}.")
    if len(numbers) == 2:
        return shapely.Point(numbers)
    west, south, east, north = numbers
    # Wrapping more than half way round the globe, it is far likelier to have west and east swapped.
    wraps = west - east >= 180 and max(west, -east, north, -south) <= 180
    if south >= north or (west >= east and not wraps):
        raise InputError(f"The box {tuple(numbers.tolist())} is not in the order west, south, east, north.")
    if west > east:  # across the antimeridian, as GeoJSON writes it
        return shapely.union(shapely.box(west, south, 180, north), shapely.box(-180, south, east, north))
    return shapely.box(west, south, east, north)


def _from_geojson(geojson: dict[str, Any]) -> BaseGeometry:
    try:
        features = geojson.get("features", [geojson])
        return _merged([shapely.geometry.shape(feature.get("geometry", feature)) for feature in features])
    except (AttributeError, LookupError, TypeError, ValueError, shapely.errors.ShapelyError) as error:
        raise InputError(f"The shape is not valid GeoJSON: {error}") from None


def _merged(geometries: Any) -> BaseGeometry:
    _check_vertices(geometries)
    if len(geometries) == 1 and geometries[0] is not None:
        single: BaseGeometry = geometries[0]
        return single
    return shapely.union_all(shapely.make_valid(geometries))


def _check_vertices(geometries: Any) -> None:
    vertices = int(np.sum(shapely.get_num_coordinates(geometries)))
    if vertices > MAX_VERTICES:
        raise InputError(f"The shape has {vertices:,} vertices; simplify it to at most {MAX_VERTICES:,}.")


def _checked(shape: Shape) -> Shape:
    geometry = shape.geometry
    if geometry.is_empty:
        raise InputError("The shape is empty.")
    _check_vertices(geometry)
    west, south, east, north = geometry.bounds
    if parse_crs(shape.crs).is_geographic and (max(-south, north) > 90.000001 or max(-west, east) > 360):
        where = f"({west:g}, {south:g})" if shape.is_point else f"({west:g}, {south:g}, {east:g}, {north:g})"
        swapped = max(-west, east) <= 90 and max(-south, north) <= 180
        remedy = "longitude comes first, and these look swapped" if swapped else "give its CRS (crs=, --crs)"
        raise InputError(f"{where} is not longitude and latitude; {remedy}.")
    if geometry.geom_type == "GeometryCollection" and shapely.get_dimensions(geometry) == 2:
        geometry = united([geometry])  # its polygons may overlap
    if not geometry.is_valid:
        geometry = shapely.make_valid(geometry, method="structure", keep_collapsed=False)
    if geometry.geom_type == "MultiPoint" and shapely.get_num_geometries(geometry) == 1:
        geometry = shapely.get_parts(geometry)[0]
    return Shape(shapely.force_2d(geometry), shape.crs)


def _finite(geometry: BaseGeometry) -> BaseGeometry:
    if not np.isfinite(shapely.get_coordinates(geometry)).all():
        raise InputError("The place lies outside the map: the map's projection does not reach that far.")
    return geometry
