"""Saving results as tables of the user's, keyed and indexed so that QGIS draws them."""

import datetime
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from numbers import Integral, Real
from typing import Any

import numpy as np
import shapely
from psycopg import errors, sql

from landalike.core.errors import DatabaseError, InputError
from landalike.core.progress import log
from landalike.db.schema import check_not_read_only
from landalike.db.store import Store, driver
from landalike.db.table_names import Connection, Reference, UserTable, find_table, spellings
from landalike.db.tables import SCHEMA

_LONGEST_NAME = 63  # bytes; the server would cut a longer one short without an error
_MOST_COLUMNS = 950  # of eight bytes each, so that a row fits a page
_MISSING = ("NoneType", "NAType", "NaTType")
_TYPES: tuple[tuple[Any, str], ...] = (
    (bool | np.bool_, "bool"),
    (Integral, "int8"),
    (Real, "float8"),
    (datetime.datetime, "timestamptz"),
    (datetime.date, "date"),
    (dict | list | tuple, "jsonb"),
)
_SHAPES = {
    "Point": "Point",
    "LineString": "LineString",
    "Polygon": "MultiPolygon",
    "MultiPolygon": "MultiPolygon",
}


def check_table(store: Store, name: str, overwrite: bool) -> None:
    """Refuse a table that cannot be written. Call it before long work."""
    check_not_read_only(store)
    with store.transaction() as transaction:
        _target(driver(transaction), name, overwrite)


def write_table(
    store: Store,
    name: str,
    columns: Mapping[str, Sequence[Any]],
    geometries: Any,
    *,
    overwrite: bool,
    usual_types: Mapping[str, str],
) -> str:
    """Whole or not at all. `usual_types` are for columns with no value. Returns the table's full name."""
    check_not_read_only(store)
    _check_lengths(*columns)
    if len(columns) > _MOST_COLUMNS:
        raise InputError(
            f"The result has {len(columns):,} columns, and a table holds {_MOST_COLUMNS}; save it as a file."
        )
    key, geom = _unused("fid", columns), _unused("geom", columns)
    types = {column: _type_of(values) for column, values in columns.items()}
    shapes = {_SHAPES.get(shape.geom_type, "Geometry") for shape in geometries if shape is not None}
    shape = shapes.pop() if len(shapes) == 1 else "Geometry" if shapes else "MultiPolygon"
    with store.transaction(write=True) as transaction:
        connection = driver(transaction)
        table, exists = _target(connection, name, overwrite)
        log.info(f"Writing table {table} to {store}.")
        connection.execute("SET LOCAL lock_timeout = '10s'", prepare=False)
        wanted = {key: "int8", **types, geom: "geometry"}
        is_kept = exists and _fits(connection, table, wanted, geom, shape if len(geometries) else None)
        if exists:
            _clear(connection, table, is_kept)
        if not is_kept:
            definitions = {key: "int8 PRIMARY KEY"}
            definitions |= {column: of or usual_types.get(column, "text") for column, of in types.items()}
            definitions[geom] = f"geometry({shape}, 4326)"
            parts = [sql.Identifier(column) + sql.SQL(f" {of}") for column, of in definitions.items()]
            _run(connection, "CREATE TABLE {} ({})", table.identifier, sql.SQL(", ").join(parts))
        cells = [_cells(values, types[column]) for column, values in columns.items()]
        with connection.cursor().copy(sql.SQL("COPY {} FROM STDIN").format(table.identifier)) as copy:
            for row in zip(range(1, len(geometries) + 1), *cells, _as_text(geometries, shape), strict=True):
                copy.write_row(row)
        if not is_kept:
            _run(connection, "CREATE INDEX ON {} USING gist ({})", table.identifier, sql.Identifier(geom))
        _run(connection, "ANALYZE {}", table.identifier)
    return str(table)


def _target(connection: Connection, name: str, overwrite: bool) -> tuple[UserTable, bool]:
    """The table, and whether it exists."""
    reference = Reference.of(name)
    if reference is None or reference.keys or len(reference.names) > 2:
        raise InputError(
            f'{name!r} is not a table\'s name; write it as matches, gis.matches or gis."My matches".'
        )
    *schemas, own_name = (spellings(part) for part in reference.names)
    _check_lengths(own_name[0])
    existing = find_table(connection, reference)
    found = connection.execute(
        """SELECT nspname, has_schema_privilege(oid, 'CREATE'), quote_ident(current_user)
        FROM unnest(coalesce(%s::name[], array_remove(current_schemas(false), 'landalike')))
            WITH ORDINALITY AS wanted (nspname, place) JOIN pg_namespace USING (nspname) ORDER BY place""",
        [[existing.schema] if existing else schemas[0] if schemas else None],
        prepare=False,
    ).fetchone()
    if found is None:
        fault = f"There is no schema {reference.names[0]}" if schemas else "The search path is empty"
        raise InputError(f"{fault}; name a schema that exists, as in public.{reference.names[-1]}")
    schema, may_create, user = found
    table = existing or UserTable(schema, own_name[0], "r", {}, ())
    if schema == SCHEMA or table.name == "spatial_ref_sys" or table.kind != "r":
        raise InputError(f"{table} is not a plain table of your own; choose another name or schema.")
    if existing and not overwrite:
        raise InputError(f"Table {table} exists; choose another name, or pass --overwrite (overwrite=True).")
    if not existing and not may_create:
        raise DatabaseError(f"Role {user} may not create {table}; name a schema in which it has CREATE.")
    return table, existing is not None


def _fits(
    connection: Connection, table: UserTable, wanted: Mapping[str, str | None], geom: str, shape: str | None
) -> bool:
    """Then it is filled again, and keeps its grants and the views over it."""
    if list(table.types) != list(wanted) or any(of not in (None, table.types[c]) for c, of in wanted.items()):
        return False
    query = """SELECT postgis_typmod_srid(atttypmod), postgis_typmod_type(atttypmod) FROM pg_attribute
        WHERE attrelid = %s::regclass AND attname = %s"""
    [(srid, held)] = connection.execute(query, [table.identifier.as_string(), geom], prepare=False)
    return bool(srid == 4326 and shape in (None, held))


def _clear(connection: Connection, table: UserTable, keep: bool) -> None:
    try:
        _run(connection, "TRUNCATE ONLY {}" if keep else "DROP TABLE {}", table.identifier)
    except (errors.DependentObjectsStillExist, errors.FeatureNotSupported) as error:
        needs = (error.diag.message_detail or "").replace("\n", "; ").rstrip(".")
        raise InputError(f"Table {table} cannot be replaced ({needs}); choose another name.") from None
    except errors.LockNotAvailable:
        raise DatabaseError(f"Another session is using {table}; try again when it has finished.") from None


def _run(connection: Connection, statement: str, *parts: sql.Composable) -> None:
    connection.execute(sql.SQL(statement).format(*parts), prepare=False)


def _type_of(values: Sequence[Any]) -> str | None:
    kinds = {kind for kind in set(map(type, values)) if kind.__name__ not in _MISSING}
    found = {next((name for of, name in _TYPES if issubclass(kind, of)), "text") for kind in kinds}
    if len(found) > 1:
        return "float8" if found == {"int8", "float8"} else "text"
    return found.pop() if found else None


def _cells(values: Sequence[Any], kind: str | None) -> Iterator[str | None]:
    spell: Callable[[Any], str] = partial(json.dumps, default=str) if kind == "jsonb" else str
    for value in values:
        yield None if type(value).__name__ in _MISSING or value != value else spell(value)  # or NaN


def _as_text(geometries: Any, shape: str) -> list[str | None]:
    shapes = np.array(geometries, object)
    if shape == "MultiPolygon":
        single = shapely.get_type_id(shapes) == shapely.GeometryType.POLYGON
        shapes[single] = shapely.multipolygons(shapes[single, None])
    return list(shapely.to_wkb(shapely.set_srid(shapes, 4326), True, 2, include_srid=True))


def _unused(name: str, taken: Mapping[str, Any]) -> str:
    return _unused(f"{name}_", taken) if name in taken else name


def _check_lengths(*names: str) -> None:
    for name in names:
        if len(name.encode()) > _LONGEST_NAME:
            raise InputError(f"PostgreSQL allows names of {_LONGEST_NAME} bytes, and {name!r} is longer.")
