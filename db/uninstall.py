"""Removing the `landalike` schema, and nothing of the user's with it."""

import re
from typing import Any

import psycopg
from psycopg import errors

from landalike.core.errors import DatabaseError
from landalike.core.progress import log
from landalike.db import schema
from landalike.db.store import Store
from landalike.migrations import script

_MOST_NAMED = 10

# `ours` is what the script names, and `gone` adds what PostgreSQL drops with that: partitions, indexes and
# the like. Whatever else depends on those, or lies in the schema, is the user's.
_OBJECTS = """
WITH RECURSIVE in_schema AS (
    SELECT classid, objid FROM pg_depend
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = 'landalike'::regnamespace
), ours AS (
    SELECT classid, objid, o.type, o.identity FROM in_schema, pg_identify_object(classid, objid, 0) o
    WHERE substring(o.identity FROM '^landalike\\."?(\\w+)') = ANY (%s) AND o.type <> 'sequence'
        OR o.type = 'extension' AND o.identity = 'landalike'
), gone AS (
    SELECT classid, objid FROM ours
    UNION
    SELECT d.classid, d.objid FROM gone g
    JOIN pg_depend d ON (d.refclassid, d.refobjid) = (g.classid, g.objid) AND d.deptype <> 'n'
), theirs AS (
    SELECT classid, objid, 0 AS objsubid FROM in_schema WHERE classid <> 'pg_default_acl'::regclass
    UNION
    SELECT d.classid, d.objid, d.objsubid FROM gone g
    JOIN pg_depend d ON (d.refclassid, d.refobjid) = (g.classid, g.objid)
)
SELECT
    ARRAY(SELECT format('DROP %%s %%s', type, identity) FROM ours ORDER BY objid DESC),
    ARRAY(SELECT DISTINCT replace(pg_describe_object(classid, objid, objsubid), 'rule _RETURN on ', '')
          FROM theirs WHERE (classid, objid) NOT IN (SELECT * FROM gone) ORDER BY 1)
"""


def uninstall(store: Store, *, drop_layers: bool = False) -> bool:
    """Whole or not at all. PostGIS and cube stay. Returns whether there was a schema."""
    found = schema.installed(store)
    if found is None:
        return False
    schema.check_may_write(store)
    names = sorted(set(re.findall(r"^\s*CREATE [A-Z ]+ landalike\.(\w+)", script.body(), re.MULTILINE)))
    with schema.changing(store) as connection:
        connection.execute("SET LOCAL search_path = pg_catalog")
        connection.execute("LOCK landalike.layer")
        [(drops, theirs)] = connection.execute(_OBJECTS, [names]).fetchall()
        if theirs:
            raise DatabaseError(
                f"Nothing was removed from {store}, since these depend on the landalike schema: "
                f"{_some(theirs)}. Drop or move them first."
            )
        layers = connection.execute("SELECT DISTINCT name FROM landalike.layer ORDER BY 1").fetchall()
        if layers and not drop_layers:
            raise DatabaseError(
                f"Nothing was removed from {store}, since it holds layers "
                f"({_some([repr(name) for (name,) in layers])}); pass --drop-layers to lose them."
            )
        log.info(f"Removing the landalike schema from {store}.")
        _drop_all(connection, ["DROP EXTENSION landalike"] if found.is_extension else drops)
        connection.execute("DROP SCHEMA landalike")
    return True


def _drop_all(connection: psycopg.Connection[Any], drops: list[str]) -> None:
    """An object that others of ours still need waits for a later round."""
    while drops:
        waiting = []
        for drop in drops:
            try:
                with connection.transaction():
                    connection.execute(drop.encode())
            except errors.DependentObjectsStillExist:
                waiting.append(drop)
                if waiting == drops:
                    raise
        drops = waiting


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
