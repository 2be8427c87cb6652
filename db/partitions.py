"""The partitions that hold one layer's blocks, or one scene set's rows."""

import time

from psycopg import errors
from sqlalchemy import ARRAY, Connection, LargeBinary, Table, exc, text

from landalike.core.kernels import on_all_cores
from landalike.db import tables
from landalike.db.store import Store

OF_LAYER = (tables.block,)
OF_SCENE_SET = (tables.scene, tables.sketch, tables.twin)

_INDEXES = {  # the first is unique
    "block": ("(block_row, block_col)", "USING gist (geom)"),
    "scene": ("(scene_id)", "USING gist (centre)", "USING gist (geom)"),
    "sketch": ("(space, scene_id)", "(space, cell)"),
    "twin": ("(scene_id)", "(first_id, scene_id)"),
}
# Rows never change, so vacuum has no work. Compressing them costs far more than it saves.
_OPTIONS = "toast_tuple_target = 8160, autovacuum_enabled = off"
_DROP_ATTEMPTS = 5

_ORPHANS = """
SELECT child.relname FROM pg_inherits i
JOIN pg_class child ON child.oid = i.inhrelid JOIN pg_class parent ON parent.oid = i.inhparent
WHERE parent.relnamespace = 'landalike'::regnamespace AND parent.relkind = 'p' AND child.relname NOT IN (
    SELECT 'block_' || id FROM landalike.layer
    UNION ALL SELECT parent.relname || '_' || id FROM landalike.scene_set WHERE parent.relname <> 'block')
"""


def name_of(table: Table, owner_id: int) -> str:
    return f"{table.fullname}_{int(owner_id)}"


def create(connection: Connection, parents: tuple[Table, ...], owner_id: int) -> None:
    """Attaching, unlike CREATE TABLE ... PARTITION OF, does not wait for the readers of other layers."""
    for parent in parents:
        name = name_of(parent, owner_id)
        role = connection.scalar(
            text("SELECT relowner::regrole::text FROM pg_class WHERE oid = CAST(:t AS regclass)"),
            {"t": parent.fullname},
        )
        changes = [f"OWNER TO {role}"]
        for column in parent.columns:
            if isinstance(column.type, ARRAY | LargeBinary | tables.Cube):
                changes.append(f"ALTER {column.name} SET STATISTICS 0")
            if isinstance(column.type, ARRAY | LargeBinary):
                changes.append(f"ALTER {column.name} SET STORAGE EXTERNAL")
        for statement in (
            f"CREATE TABLE {name} (LIKE {parent.fullname}) WITH ({_OPTIONS})",
            f"ALTER TABLE {name} {', '.join(changes)}",
            f"ALTER TABLE {parent.fullname} ATTACH PARTITION {name} FOR VALUES IN ({int(owner_id)})",
        ):
            connection.exec_driver_sql(statement.replace("%", "%%"))


def index(store: Store, parents: tuple[Table, ...], owner_id: int) -> None:
    """Index loaded partitions and gather their statistics. It may be called again."""
    statements = []
    for parent in parents:
        name = name_of(parent, owner_id)
        for number, definition in enumerate(_INDEXES[parent.name]):
            kind = "INDEX" if number else "UNIQUE INDEX"
            statements.append(
                f"CREATE {kind} IF NOT EXISTS {parent.name}_{owner_id}_{number} ON {name} {definition}"
            )

    def run(statement: str) -> None:
        with store.transaction(write=True) as connection:
            connection.execute(text("SET LOCAL default_statistics_target = 10"))
            connection.execute(text(statement))

    on_all_cores(run, statements)
    on_all_cores(run, [f"ANALYZE {name_of(parent, owner_id)}" for parent in parents])


def orphans(store: Store) -> list[str]:
    """Partitions whose layer or scene set is gone."""
    return [name for (name,) in store.fetch(_ORPHANS)]


def drop_orphans(store: Store) -> None:
    """A drop that waits for readers holds up new ones, so it gives up soon."""
    for attempt in range(_DROP_ATTEMPTS):
        time.sleep(0.1 * attempt)
        try:
            for name in orphans(store):
                with store.transaction(write=True) as connection:
                    connection.execute(text("SET LOCAL lock_timeout = '200ms'"))
                    _drop(connection, name)
        except _BusyError:
            continue
        return


class _BusyError(Exception):
    pass


def _drop(connection: Connection, name: str) -> None:
    try:
        connection.execute(
            text(f"DROP TABLE IF EXISTS {tables.SCHEMA}.{connection.dialect.identifier_preparer.quote(name)}")
        )
    except exc.DBAPIError as error:
        if isinstance(error.orig, errors.LockNotAvailable | errors.DependentObjectsStillExist):
            raise _BusyError from None
        raise
