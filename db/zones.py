"""Writing and reading zones: the user's polygons, and what was counted in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import shapely
from sqlalchemy import Connection, delete, func, insert, select, update

from landalike.core.errors import NotFoundError
from landalike.core.histograms import Array, Histograms
from landalike.core.scenes import SceneSpec
from landalike.core.signatures.paired import partner_of
from landalike.db import binary, tables
from landalike.db.catalog import LayerGoneError, StoredLayer
from landalike.db.store import Store, driver
from landalike.db.tables.zones import zone, zone_count, zone_set

ZoneId = int | str


@dataclass(frozen=True)
class ZoneSet:
    id: int
    layer_id: int
    name: str
    signature: str
    connectivity: int
    min_valid: float
    crs: str
    whole_ids: bool
    counted: str | None
    zones: int

    @property
    def options(self) -> dict[str, Any]:
        return {"signature": self.signature, "connectivity": self.connectivity, "min_valid": self.min_valid}


class Polygons(NamedTuple):
    """One entry for each zone."""

    ids: list[ZoneId]
    labels: list[str | None]
    outlines: Array  # as the user drew them, in `crs`
    crs: str
    footprints: Array  # in longitude and latitude


class Counts(NamedTuple):
    areas: Array
    cover: Array  # (zones, slots - 1)
    signatures: Histograms  # empty for a zone with too little data


class Names(NamedTuple):
    ids: list[ZoneId]
    labels: list[str | None]
    lon: Array  # of a point inside each zone
    lat: Array


_SETS = """SELECT to_jsonb(s), (SELECT max(number) + 1 FROM landalike.zone WHERE set_id = s.id)
    FROM landalike.zone_set s WHERE {} ORDER BY s.id"""


def zone_sets(store: Store, layer: StoredLayer) -> dict[str, ZoneSet]:
    rows = store.fetch(_SETS.format("layer_id = %s"), [layer.id])
    return {row["name"]: ZoneSet(**row, zones=count) for row, count in rows}


def zone_set_named(store: Store, layer: StoredLayer, name: str) -> ZoneSet:
    known = zone_sets(store, layer)
    if not isinstance(name, str) or name not in known:
        remedy = (
            f"choose from {', '.join(known)}" if known else "add some with add_zones (`landalike zones add`)"
        )
        raise NotFoundError(f"Layer {layer.name!r} has no zones {name!r}; {remedy}.")
    return known[name]


def uncounted(layer_name: str, name: str) -> str:
    return (
        f"The zones {name!r} of layer {layer_name!r} are kept, but have no counts since a map of theirs was "
        "replaced or dropped; count them again with `landalike zones recount` (zones.recount())."
    )


def counted_from(connection: Connection, name: str) -> list[tuple[int, str, str]]:
    """(id, layer, name) of the zone sets whose signatures read the layer of this name."""
    partner = func.substring(zone_set.c.signature, ":(.*)")
    query = select(zone_set.c.id, tables.layer.c.name, zone_set.c.name).join_from(zone_set, tables.layer)
    rows = connection.execute(query.where((tables.layer.c.name == name) | (partner == name)))
    return sorted(map(tuple, rows))


def forget_counts(connection: Connection, set_ids: Sequence[int]) -> None:
    connection.execute(update(zone_set).where(zone_set.c.id.in_(set_ids)).values(counted=None))
    connection.execute(delete(zone_count).where(zone_count.c.set_id.in_(set_ids)))


def write_zones(
    store: Store, layer: StoredLayer, name: str, spec: SceneSpec, polygons: Polygons, counts: Counts
) -> None:
    """In one commit, and in place of any zones of this name."""
    parts, numbers = shapely.get_parts(polygons.footprints, return_index=True)
    shapes = shapely.multipolygons(parts, indices=numbers)
    geom, centre = (
        shapely.to_wkb(shapely.set_srid(each, 4326), hex=True, include_srid=True)
        for each in (shapes, shapely.point_on_surface(shapes))
    )
    row = insert(zone_set).values(
        layer_id=layer.id,
        name=name,
        signature=spec.signature,
        connectivity=spec.connectivity,
        min_valid=spec.min_valid,
        crs=polygons.crs,
        whole_ids=isinstance(polygons.ids[0], int),
    )
    with store.transaction(write=True) as connection:
        _hold_layers(connection, layer, spec)
        connection.execute(delete(zone_set).filter_by(layer_id=layer.id, name=name))
        set_id = connection.execute(row.returning(zone_set.c.id)).scalar_one()
        columns = polygons.ids, polygons.labels, shapely.to_wkb(polygons.outlines), geom, centre
        with driver(connection).cursor().copy(f"COPY {zone.fullname} FROM STDIN") as copy:
            for number, values in enumerate(zip(*columns, strict=True)):
                copy.write_row((set_id, number, *values))
        _write_counts(connection, set_id, counts)


def rewrite_counts(store: Store, layer: StoredLayer, set_id: int, spec: SceneSpec, counts: Counts) -> None:
    with store.transaction(write=True) as connection:
        _hold_layers(connection, layer, spec)
        forget_counts(connection, [set_id])
        _write_counts(connection, set_id, counts)


def drop_zones(store: Store, set_id: int) -> None:
    with store.transaction(write=True) as connection:
        connection.execute(delete(zone_set).where(zone_set.c.id == set_id))


def read_names(store: Store, zones: ZoneSet) -> Names:
    query = """SELECT zone_id, label, ST_X(centre), ST_Y(centre) FROM landalike.zone
        WHERE set_id = %s ORDER BY number"""
    ids, labels, lon, lat = zip(*_rows(store, query, zones.id, expected=zones.zones), strict=True)
    return Names(list(map(int, ids) if zones.whole_ids else ids), list(labels), np.array(lon), np.array(lat))


def read_counts(store: Store, layer: StoredLayer, zones: ZoneSet) -> Counts:
    query = """SELECT area, cover, bins, counts
        FROM landalike.zone_count c JOIN landalike.zone_set s ON s.id = c.set_id
        WHERE s.id = %s AND s.counted = %s::uuid ORDER BY number"""
    with store.transaction() as connection:
        rows = binary.Rows(driver(connection), query, [zones.id, zones.counted])
    if rows.count != zones.zones:
        raise LayerGoneError
    starts, bins = rows.arrays(2, np.int32)
    signatures = Histograms(starts, bins.astype(np.uint16), rows.arrays(3, np.int64)[1])
    cover = rows.arrays(1, np.int64)[1].reshape(rows.count, len(layer.codes))
    return Counts(rows.numbers(0, ">i8"), cover, signatures)


def read_shapes(store: Store, zones: ZoneSet, numbers: Sequence[int], *, as_drawn: bool = False) -> Array:
    """Footprints in longitude and latitude, or else the outlines in the set's own CRS."""
    query = f"""SELECT {"outline" if as_drawn else "ST_AsBinary(geom)"}
        FROM unnest(%s::int[]) WITH ORDINALITY AS wanted (number, place) JOIN landalike.zone USING (number)
        WHERE set_id = %s ORDER BY place"""
    rows = _rows(store, query, list(numbers), zones.id, expected=len(numbers))
    shapes: Array = shapely.from_wkb(np.array([wkb for (wkb,) in rows], object))
    return shapes


def zone_at(store: Store, zones: ZoneSet, lon: float, lat: float) -> int:
    """The number of the smallest zone that holds a point, or an error."""
    number: int = store.fetch("SELECT landalike._zone_at(%s, %s, %s)", [zones.id, lon, lat])[0][0]
    return number


def _rows(store: Store, query: str, *parameters: Any, expected: int) -> list[Any]:
    with store.transaction() as connection:
        rows = driver(connection).execute(query, parameters, prepare=False, binary=True).fetchall()
    if len(rows) != expected:
        raise LayerGoneError("The zones were dropped or replaced while they were in use.")
    return rows


def _hold_layers(connection: Connection, layer: StoredLayer, spec: SceneSpec) -> None:
    """Whoever replaces a map that was counted waits for this commit, and then sees the counts."""
    ids = {layer.id, (partner_of(spec.signature) or layer).id}
    query = select(tables.layer.c.id).where(tables.layer.c.id.in_(ids))
    if len(connection.execute(query.with_for_update(read=True, key_share=True)).all()) < len(ids):
        raise LayerGoneError


def _write_counts(connection: Connection, set_id: int, counts: Counts) -> None:
    (count, classes), signatures = counts.cover.shape, counts.signatures
    fields = {
        "set_id": binary.numbers(np.full(count, set_id), ">i4"),
        "number": binary.numbers(np.arange(count), ">i4"),
        "area": binary.numbers(counts.areas, ">i8"),
        "valid": binary.numbers(counts.cover.sum(axis=1), ">i8"),
        "cover": binary.arrays(np.arange(count + 1) * classes, counts.cover.ravel(), 8),
        "bins": binary.arrays(signatures.starts, signatures.bins, 4),
        "counts": binary.arrays(signatures.starts, signatures.counts, 8),
    }
    binary.copy_in(driver(connection), zone_count.fullname, fields)
    connection.execute(update(zone_set).where(zone_set.c.id == set_id).values(counted=func.gen_random_uuid()))
    for table in (
        zone,
        zone_count,
    ):  # without statistics, joins of the two take time in the square of the rows
        connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {table.fullname} (set_id, number)")
