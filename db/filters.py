"""Asking PostGIS which scenes pass the spatial filters."""

import struct
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from sqlalchemy import ARRAY, BigInteger, LargeBinary, Text, cast, column, func, literal, select, true

from landalike.core.crs import LONLAT, epsg_code, same_crs
from landalike.core.histograms import Array
from landalike.core.shapes import Shape
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.models import scenes
from landalike.db.store import Store

_CANDIDATES = """SELECT string_agg(int8send(id), '')
    FROM landalike._candidates(%s, %s::bytea, %s::bytea, %s::bytea, %s::bytea, %s::float8) AS id"""
_POINT_ZM, _MULTIPOINT_ZM_WITH_SRID = 0xC0000001, 0xE0000004  # in extended WKB


class SpatialFilter:
    def __init__(
        self,
        store: Store,
        layer: StoredLayer,
        scene_set: SceneSet,
        areas: Sequence[Shape | None],
        near: Shape | None,
        metres: float | None,
    ) -> None:
        """`areas` are `within` and `outside`."""
        self._store, self._layer, self._scene_set, self._metres = store, layer, scene_set, metres
        self._within, self._outside = (area and ewkb(area, layer) for area in areas)
        self._near = near and ewkb(near.to_crs(LONLAT), layer)

    def bounds(self) -> list[list[float]]:
        """Boxes of west, south, east and north, each of which holds every centre that passes."""
        if not (self._within or self._near):
            return []
        query = (
            "SELECT landalike._lonlat_bounds(%s::bytea, %s), landalike._near_bounds(%s::bytea, %s::float8)"
        )
        boxes = self._store.fetch(query, [self._within, self._layer.grid.crs, self._near, self._metres])[0]
        return [box for box in boxes if box]

    def all_passing(self) -> Array | None:
        """The positions that pass; None if there is no spatial filter."""
        return self._candidates(None) - self._scene_set.first_id if self._is_set else None

    def passing(self, positions: Array, lon: Array, lat: Array) -> Array:
        """Those of these positions that pass, given their centres."""
        if not self._is_set:
            return positions
        points = np.empty(len(positions), [("order", "u1"), ("type", "<u4"), ("at", "<f8", 4)])
        points["order"], points["type"] = 1, _POINT_ZM
        points["at"] = np.stack([lon, lat, *self._layer.lattice(self._scene_set.spec).offsets(positions)], 1)
        header = struct.pack("<BIII", 1, _MULTIPOINT_ZM_WITH_SRID, 4326, len(points))
        return positions.take(self._candidates(header + points.tobytes()))

    @property
    def _is_set(self) -> bool:
        return bool(self._within or self._outside or self._near)

    def _candidates(self, among: bytes | None) -> Array:
        arguments = [self._scene_set.id, among, self._within, self._outside, self._near, self._metres]
        return _numbers(self._store.fetch(_CANDIDATES, arguments)[0][0])


def passing_where(store: Store, scene_set: SceneSet, where: Any, among: Array | None) -> Array:
    """The positions, of these or of all, for which an expression over the `scenes` view holds."""
    passing = select(scenes.c.scene_id).distinct().where(scenes.c.set_id == scene_set.id, where)
    for table in passing.get_final_froms():
        if table is not scenes:  # the user's own, which `where` joins
            passing = passing.join(table, true())
    if among is not None:
        ids = "{" + ",".join(map(str, (among + scene_set.first_id).tolist())) + "}"
        passing = passing.where(scenes.c.scene_id == func.any(cast(literal(ids, Text), ARRAY(BigInteger))))
    packed = func.string_agg(func.int8send(column("scene_id")), literal(b"", LargeBinary))
    with store.transaction() as connection:
        return (
            _numbers(connection.scalar(select(packed).select_from(passing.subquery()))) - scene_set.first_id
        )


def _numbers(packed: bytes | None) -> Array:
    return np.frombuffer(packed or b"", ">i8").astype(np.int64)


def ewkb(shape: Shape, layer: StoredLayer) -> bytes:
    """In the shape's own CRS where that has an EPSG code, else in the layer's, which SRID 0 stands for."""
    srid = epsg_code(shape.crs)
    if srid is None or (srid != 4326 and same_crs(shape.crs, layer.grid.crs)):
        shape, srid = shape.to_crs(layer.grid.crs), 0
    return bytes(shapely.to_wkb(shapely.set_srid(shape.geometry, srid), include_srid=True))
