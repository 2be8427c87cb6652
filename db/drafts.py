"""Layers and scene sets under construction. Readers see one only after it is published, in one commit."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, delete, func, insert, select, text, update
from sqlalchemy.dialects.postgresql import insert as upsert

from landalike.core.crs import epsg_code, parse_crs
from landalike.core.errors import Error, InputError
from landalike.core.grid import Grid
from landalike.core.legend import Legend
from landalike.core.limits import MAX_CLASSES
from landalike.core.progress import log
from landalike.core.scenes import SceneSpec
from landalike.core.signatures.paired import partner_of
from landalike.db import partitions, schema, zones
from landalike.db.catalog import LayerGoneError, SceneSet, scene_set_of
from landalike.db.store import Store
from landalike.db.tables import layer, legend_class, scene_set, task
from landalike.db.tables.zones import zone_set


class BusyError(Error):
    """Another process is writing a layer of this name."""


@dataclass(frozen=True)
class Draft:
    """Work that has not finished: a whole layer, or a scene set of a finished one."""

    layer: str
    scene_set: str | None
    started_at: datetime | None
    bytes: int


@contextmanager
def sole_writer(store: Store, name: str) -> Iterator[None]:
    """The lock lives in an open transaction, so it works through a pooler and ends with a killed client."""
    schema.check_may_write(store)
    with store.transaction() as connection:
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        if not connection.scalar(
            select(func.pg_try_advisory_xact_lock(func.hashtextextended(f"landalike {name}", 0)))
        ):
            raise BusyError(f"Another process is writing layer {name!r}; wait for it to end.")
        yield


def begin_layer(
    store: Store, name: str, grid: Grid, block: int, source: str, recipe: str | None
) -> tuple[int, bool]:
    """The id of the draft to write to, and whether it is an earlier one with the same recipe."""
    this_draft = (layer.c.name == name) & ~layer.c.ready
    with store.transaction(write=True) as connection:
        earlier = connection.execute(select(layer.c.id, layer.c.recipe).where(this_draft)).first()
        if earlier and recipe and earlier.recipe == recipe:
            return earlier.id, True
        connection.execute(delete(layer).where(this_draft))
        row = insert(layer).values(
            name=name,
            crs=parse_crs(grid.crs).to_wkt(),
            srid=epsg_code(grid.crs),
            reach=list(map(float, grid.reach)),
            full_turn=grid.full_turn if parse_crs(grid.crs).is_geographic else None,
            transform=list(grid.transform[:6]),
            width=grid.width,
            height=grid.height,
            block=block,
            source=source,
            recipe=recipe,
        )
        layer_id: int = connection.execute(row.returning(layer.c.id)).scalar_one()
        partitions.create(connection, partitions.OF_LAYER, layer_id)
    partitions.drop_orphans(store)
    return layer_id, False


def claim_slots(store: Store, layer_id: int, codes: Sequence[int]) -> list[int]:
    """Give each of these classes a slot, if it has none. Returns the code in every slot so far."""
    query = select(layer.c.codes).where(layer.c.id == layer_id).with_for_update(key_share=True)
    with store.transaction(write=True) as connection:
        known: list[int] | None = connection.scalar(query)
        if known is None:
            raise LayerGoneError
        if new := sorted(set(codes) - set(known)):
            known = known + new
            if len(known) > MAX_CLASSES:
                raise InputError(
                    f"The map has over {MAX_CLASSES} different values. If they are classes, merge some "
                    "(merge=, --merge); if they are measurements, classify them first."
                )
            connection.execute(update(layer).where(layer.c.id == layer_id).values(codes=known))
    return known


def record_legend(store: Store, layer_id: int, legend: Legend, cells: Mapping[int, int]) -> None:
    rows = [
        {
            "layer_id": layer_id,
            "code": c.code,
            "name": c.name,
            "colour": c.colour,
            "group_name": c.group,
            "cells": cells[c.code],
        }
        for c in legend.only(cells).classes
    ]
    with store.transaction(write=True) as connection:
        connection.execute(update(layer).where(layer.c.id == layer_id).values(legend=legend.name))
        connection.execute(delete(legend_class).where(legend_class.c.layer_id == layer_id))
        connection.execute(insert(legend_class), rows)


def begin_scene_set(store: Store, layer_id: int, spec: SceneSpec) -> SceneSet:
    """A new draft, or the earlier one with this spec."""
    partner = partner_of(spec.signature)
    fields = {"layer_id": layer_id, "partner_id": partner and partner.id, **asdict(spec)}
    with store.transaction(write=True) as connection:
        row = connection.execute(select(scene_set).filter_by(**fields)).first()
        if row is None:
            row = connection.execute(insert(scene_set).values(fields).returning(scene_set)).one()
            partitions.create(connection, partitions.OF_SCENE_SET, row.id)
    return replace(scene_set_of(row._mapping), spec=spec)


def finished_tasks(store: Store, layer_id: int, set_id: int) -> dict[int, list[int]]:
    query = "SELECT number, counts FROM landalike.task WHERE layer_id = %s AND set_id = %s"
    return dict(store.fetch(query, [layer_id, set_id]))


def claim_task(
    connection: Connection, layer_id: int, set_id: int, number: int, counts: Sequence[int]
) -> bool:
    """False if the task is done already. Write its rows in this transaction, and they count once."""
    row = upsert(task).values(layer_id=layer_id, set_id=set_id, number=number, counts=list(counts))
    return connection.scalar(row.on_conflict_do_nothing().returning(task.c.number)) is not None


def publish(store: Store, layer_id: int, finished: SceneSet) -> None:
    """Show a scene set, and its layer in place of any other of that name, whose zones it takes over."""
    with store.transaction(write=True) as connection:
        name = connection.scalar(select(layer.c.name).where(layer.c.id == layer_id))
        if name is None:
            raise LayerGoneError
        if old_id := connection.scalar(
            select(layer.c.id).where(layer.c.name == name, layer.c.id != layer_id)
        ):
            connection.execute(
                update(zone_set).where(zone_set.c.layer_id == old_id).values(layer_id=layer_id)
            )
            _remove(connection, old_id, name)
        connection.execute(
            delete(task).where(task.c.layer_id == layer_id, task.c.set_id.in_([0, finished.id]))
        )
        shown = (
            update(scene_set).where(scene_set.c.id == finished.id).values(ready=True, scenes=finished.scenes)
        )
        if not connection.execute(shown).rowcount:  # it went with its partner
            raise LayerGoneError
        connection.execute(
            update(layer).where(layer.c.id == layer_id).values(ready=True, version=func.gen_random_uuid())
        )
    partitions.drop_orphans(store)


def discard(store: Store, name: str) -> None:
    """Remove the unfinished work under this name."""
    of_this_name = select(layer.c.id).where(layer.c.name == name)
    with store.transaction(write=True) as connection:
        connection.execute(delete(task).where(task.c.layer_id.in_(of_this_name)))
        connection.execute(
            delete(scene_set).where(scene_set.c.layer_id.in_(of_this_name), ~scene_set.c.ready)
        )
        connection.execute(delete(layer).where(layer.c.name == name, ~layer.c.ready))
    partitions.drop_orphans(store)


def discard_scene_set(store: Store, draft: SceneSet) -> None:
    with store.transaction(write=True) as connection:
        connection.execute(delete(task).where(task.c.set_id == draft.id))
        connection.execute(delete(scene_set).where(scene_set.c.id == draft.id))
    partitions.drop_orphans(store)


def drop(store: Store, name: str) -> None:
    """Remove a layer, finished or not."""
    with store.transaction(write=True) as connection:
        for _, layer_name, zones_name in zones.counted_from(connection, name):
            if layer_name == name:
                log.warning(f"Its zones {zones_name!r} go with it.")
            else:
                log.warning(zones.uncounted(layer_name, zones_name))
        if old_id := connection.scalar(select(layer.c.id).where(layer.c.name == name, layer.c.ready)):
            _remove(connection, old_id, name)
        connection.execute(delete(layer).where(layer.c.name == name))
    partitions.drop_orphans(store)


def _remove(connection: Connection, layer_id: int, name: str) -> None:
    """Remove a finished layer, and all that was counted with it as a partner."""
    connection.execute(select(layer.c.id).where(layer.c.id == layer_id).with_for_update())
    paired = delete(scene_set).where(scene_set.c.partner_id == layer_id).returning(scene_set)
    for row in connection.execute(paired).all():
        changed = update(layer).where(layer.c.id == row.layer_id).values(version=func.gen_random_uuid())
        log.warning(
            f"Layer {connection.scalar(changed.returning(layer.c.name))!r} loses its scenes "
            f"({scene_set_of(row._mapping).spec}), which were counted with the old {name!r}; "
            "`landalike scenes` (add_scenes) builds them again."
        )
        connection.execute(delete(task).where(task.c.set_id == row.id))
    connection.execute(delete(layer).where(layer.c.id == layer_id))
    zones.forget_counts(connection, [set_id for set_id, _, _ in zones.counted_from(connection, name)])


def unfinished(store: Store) -> list[Draft]:
    size = "coalesce(pg_total_relation_size(to_regclass('landalike.' || {})), 0)"
    rows = store.fetch(f"""
        SELECT l.name, l.ready, to_jsonb(s), l.created_at,
            {size.format("'scene_' || s.id")}
            + CASE WHEN l.ready THEN 0 ELSE {size.format("'block_' || l.id")} END
        FROM landalike.layer l LEFT JOIN landalike.scene_set s ON s.layer_id = l.id AND NOT s.ready
        WHERE NOT l.ready OR s.id IS NOT NULL ORDER BY l.name, s.id""")
    return [
        Draft(name, str(scene_set_of(row).spec), None, size) if ready else Draft(name, None, started_at, size)
        for name, ready, row, started_at, size in rows
    ]
