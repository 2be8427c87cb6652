"""Asking PostGIS which scenes pass the spatial filters."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from sqlalchemy import (
    BigInteger,
    Double,
    Integer,
    LargeBinary,
    Text,
    cast,
    column,
    func,
    literal,
    select,
    true,
)
from sqlalchemy.dialects.postgresql import ARRAY

from landalike.core.crs import LONLAT, epsg_code, same_crs
from landalike.core.histograms import Array
from landalike.core.shapes import Shape
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.models import scenes
from landalike.db.store import Store

_CANDIDATES = "landalike._candidates(%s, %s::bigint[], %s::bytea, %s::bytea, %s::bytea, %s::float8)"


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

    def passing(self, among: Array | None, where: Any = None) -> Array:
        """The positions that pass, of these or of all. `where` is an expression over the `scenes` view."""
        first_id = self._scene_set.first_id
        ids = None if among is None else "{" + ",".join(map(str, (among + first_id).tolist())) + "}"
        arguments = [self._scene_set.id, ids, self._within, self._outside, self._near, self._metres]
        if where is None:
            found = self._store.fetch(
                f"SELECT string_agg(int8send(id), '') FROM {_CANDIDATES} AS id", arguments
            )[0][0]
        else:
            found = self._passing_where(arguments, where)
        return np.asarray(np.frombuffer(found or b"", ">i8") - first_id)

    def _passing_where(self, arguments: list[Any], where: Any) -> Any:
        set_id, ids, *shapes, metres = arguments
        among = cast(literal(ids, Text), ARRAY(BigInteger))
        passing = select(scenes.c.scene_id).distinct().where(scenes.c.set_id == set_id, where)
        for table in passing.get_final_froms():
            if table is not scenes:  # the user's own, which `where` joins
                passing = passing.join(table, true())
        if any(shapes):
            given = [cast(literal(shape, LargeBinary), LargeBinary) for shape in shapes]
            spatial = func.landalike._candidates(
                literal(set_id, Integer), among, *given, literal(metres, Double)
            )
            passing = passing.where(scenes.c.scene_id.in_(select(spatial)))
        if ids is not None:
            passing = passing.where(scenes.c.scene_id == func.any(among))
        query = select(
            func.string_agg(func.int8send(column("scene_id")), literal(b"", LargeBinary))
        ).select_from(passing.subquery())
        with self._store.transaction() as connection:
            return connection.scalar(query)


def ewkb(shape: Shape, layer: StoredLayer) -> bytes:
    """In the shape's own CRS where that has an EPSG code, else in the layer's, which SRID 0 stands for."""
    srid = epsg_code(shape.crs)
    if srid is None or (srid != 4326 and same_crs(shape.crs, layer.grid.crs)):
        shape, srid = shape.to_crs(layer.grid.crs), 0
    return bytes(shapely.to_wkb(shapely.set_srid(shape.geometry, srid), include_srid=True))
