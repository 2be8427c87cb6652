"""Rectangles and shapes of cells as longitude and latitude, cut at the antimeridian."""

import math
import struct
from typing import Any

import numpy as np
import shapely
import shapely.affinity

from landalike.core.grid import Floats, Grid
from landalike.core.histograms import Array, starts_of

_METRES_PER_EDGE_PIECE = 50_000
_MOST_EDGE_PIECES = 16
_PLAIN_LONGITUDE_SPAN = 20  # a ring wider than this may wrap, or bend sharply near a pole
_FINE_EDGE_PIECES = 32


def centres(grid: Grid, rows: Array, cols: Array, height: int, width: int) -> tuple[Floats, Floats]:
    """Longitude and latitude of each rectangle's centre; where that is off the globe, of its footprint's."""
    lon, lat = grid.to_lonlat(cols + width / 2, rows + height / 2)
    for i in np.flatnonzero(np.isnan(lon)):
        footprint = on_earth(grid, shapely.box(cols[i], rows[i], cols[i] + width, rows[i] + height))
        if not footprint.is_empty:
            lon[i], lat[i] = footprint.point_on_surface().coords[0]
    return lon, lat


def footprints(grid: Grid, rows: Array, cols: Array, height: int, width: int) -> Array:
    """A shapely polygon for each rectangle; a multipolygon where it is cut."""
    rings, awkward = _rings(grid, rows, cols, height, width)
    polygons: Array = shapely.polygons(rings)
    polygons[list(awkward)] = list(awkward.values())
    return polygons


def footprints_wkb(grid: Grid, rows: Array, cols: Array, height: int, width: int) -> tuple[Array, Array]:
    """The same, as (starts, bytes) of multipolygon EWKB, without making an object for each."""
    rings, awkward = _rings(grid, rows, cols, height, width)
    header = struct.pack("<BIII", 1, 0x20000006, 4326, 1) + struct.pack("<BIII", 1, 3, 1, rings.shape[1])
    plain = _with_header(header, rings)
    if not awkward:
        return np.arange(len(plain) + 1) * plain.shape[1], plain.ravel()
    pieces = list(plain)
    for i, footprint in awkward.items():
        multipolygon = shapely.set_srid(shapely.MultiPolygon(list(shapely.get_parts(footprint))), 4326)
        pieces[i] = np.frombuffer(shapely.to_wkb(multipolygon, include_srid=True), np.uint8)
    return starts_of(np.array([len(piece) for piece in pieces])), np.concatenate(pieces)


def points_wkb(lon: Floats, lat: Floats) -> tuple[Array, Array]:
    points = _with_header(struct.pack("<BII", 1, 0x20000001, 4326), np.stack([lon, lat], axis=1))
    return np.arange(len(points) + 1) * points.shape[1], points.ravel()


def on_earth(grid: Grid, cells: Any) -> Any:
    """Any polygon or multipolygon in cell coordinates, as a valid one in longitude and latitude."""
    west, north, east, south = cells.bounds
    piece = min(
        max(east - west, south - north) / _FINE_EDGE_PIECES, _METRES_PER_EDGE_PIECE / max(grid.cell_size)
    )
    parts = []
    for polygon in shapely.get_parts(shapely.segmentize(cells, piece)):
        outer, *holes = (_inside_ring(grid, ring) for ring in shapely.get_rings(polygon))
        parts.append(outer.difference(shapely.union_all(holes)) if holes else outer)
    return _polygons_of(shapely.union_all(parts))


def _with_header(header: bytes, coordinates: Floats) -> Array:
    body = coordinates.astype("<f8").reshape(len(coordinates), -1).view(np.uint8)
    return np.hstack([np.broadcast_to(np.frombuffer(header, np.uint8), (len(body), len(header))), body])


def _rings(grid: Grid, rows: Array, cols: Array, height: int, width: int) -> tuple[Floats, dict[int, Any]]:
    """Closed rings for all rectangles, and proper footprints for those that a plain ring would get wrong."""
    metres = max(height, width) * max(grid.cell_size)
    pieces = min(math.ceil(metres / _METRES_PER_EDGE_PIECE), _MOST_EDGE_PIECES)
    along, corners = np.arange(4 * pieces) / pieces, np.arange(5)
    down, across = np.interp(along, corners, [0, 1, 1, 0, 0]), np.interp(along, corners, [0, 0, 1, 1, 0])
    rings = np.stack(grid.to_lonlat(cols[:, None] + across * width, rows[:, None] + down * height), axis=2)
    is_plain = np.ptp(rings[:, :, 0], axis=1) < _PLAIN_LONGITUDE_SPAN
    is_plain &= np.abs(rings[:, :, 1]).max(axis=1) < 90
    rings[~is_plain] = 0
    awkward = {
        int(i): on_earth(grid, shapely.box(cols[i], rows[i], cols[i] + width, rows[i] + height))
        for i in np.flatnonzero(~is_plain)
    }
    return np.concatenate([rings, rings[:, :1]], axis=1), awkward


def _inside_ring(grid: Grid, ring: Any) -> Any:
    lon, lat = grid.to_lonlat(*shapely.get_coordinates(ring).T)
    lon, lat = lon[~np.isnan(lon)], lat[~np.isnan(lon)]
    if len(lon) < 3:
        return shapely.Polygon()
    lon, lat = np.unwrap(np.append(lon, lon[0]), period=360), np.append(lat, lat[0])
    if abs(lon[-1] - lon[0]) > 180:  # the ring goes round a pole
        pole = math.copysign(90, lat.mean())
        lon, lat = np.append(lon, [lon[-1], lon[0]]), np.append(lat, [pole, pole])
    inside = shapely.make_valid(shapely.Polygon(np.stack([lon, lat], axis=1)), method="structure")
    turns = range(math.floor((lon.min() + 180) / 360), math.ceil((lon.max() + 180) / 360))
    world = shapely.box(-180, -90, 180, 90)
    shifted = [shapely.make_valid(shapely.affinity.translate(inside, -360 * turn)) for turn in turns]
    return _polygons_of(shapely.union_all(shapely.intersection(shifted, world)))


def _polygons_of(geometry: Any) -> Any:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    polygons = [part for part in parts if part.area > 0]
    return polygons[0] if len(polygons) == 1 else shapely.MultiPolygon(polygons)
