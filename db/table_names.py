"""Finding the user's tables by name. Names and keys reach the server only quoted, never as SQL."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import psycopg
import sqlalchemy
from psycopg import sql
from pyproj import CRS
from pyproj.exceptions import CRSError

from landalike.core.errors import InputError
from landalike.core.text import listing

Connection = psycopg.Connection[Any]

_NAME = r'(?:"(?:[^"\0]|"")+"|\w[\w$-]*)'
_REFERENCE = re.compile(rf"({_NAME}(?:\.{_NAME}){{0,2}})(?::(?:\s*({_NAME})\s*=)?\s*([^\0]+))?")

_TABLES = """
SELECT n.nspname, c.relname, c.relkind, c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND c.relname = ANY (%(names)s::text[])
    AND CASE WHEN %(schemas)s::text[] IS NULL THEN pg_table_is_visible(c.oid) AND n.nspname <> 'landalike'
        ELSE n.nspname = ANY (%(schemas)s::text[]) END
ORDER BY array_position(%(schemas)s::text[], n.nspname::text),
    array_position(%(names)s::text[], c.relname::text)
"""
_COLUMNS = """
SELECT a.attname, coalesce(base.typname, t.typname), a.attnum = ANY (k.conkey)
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid LEFT JOIN pg_type base ON base.oid = t.typbasetype
LEFT JOIN pg_constraint k ON k.conrelid = a.attrelid AND k.contype = 'p'
WHERE a.attrelid = %s AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum
"""
_HOLDING = """
SELECT DISTINCT format('%%I.%%I', n.nspname, c.relname)
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
JOIN pg_class c ON c.oid = a.attrelid JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE t.typname = ANY (%s) AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname <> 'landalike'
    AND NOT c.relispartition AND c.relname <> 'raster_columns' AND has_table_privilege(c.oid, 'SELECT')
ORDER BY 1
"""


@dataclass(frozen=True)
class Reference:
    """`schema.table.column:key=value`, of which only the table is needed. Names keep their quotes."""

    names: tuple[str, ...]
    keys: Mapping[str | None, Any] = field(default_factory=dict)  # None stands for the primary key

    @staticmethod
    def of(value: Any) -> "Reference | None":
        """From text, or from a SQLAlchemy table, model or row of a model."""
        if isinstance(value, Reference):
            return value
        if isinstance(value, str):
            parts = _REFERENCE.fullmatch(value.strip())
            if parts is None:
                return None
            names, key, wanted = parts.groups()
            picked = {} if wanted is None else {key: re.sub(r"""^(['"])(.*)\1$""", r"\2", wanted)}
            return Reference(tuple(re.findall(_NAME, names)), picked)
        table, keys = getattr(value, "__table__", value), dict[str | None, Any]()
        if hasattr(type(value), "__table__"):
            row = sqlalchemy.inspect(value)
            if row.identity is None:
                raise InputError(f"This {type(value).__name__} is not saved yet; pass its geometry instead.")
            keys = dict(zip((quoted(c.name) for c in row.mapper.primary_key), row.identity, strict=True))
        if not isinstance(table, sqlalchemy.Table):
            return None
        return Reference(tuple(quoted(name) for name in (table.schema, table.name) if name), keys)

    def __str__(self) -> str:
        return ".".join(self.names)


class UserTable(NamedTuple):
    schema: str
    name: str
    kind: str  # as pg_class.relkind
    types: dict[str, str]  # by column
    primary_key: tuple[str, ...]

    @property
    def identifier(self) -> sql.Identifier:
        return sql.Identifier(self.schema, self.name)

    def column(self, name: str) -> str:
        for spelling in spellings(name):
            if spelling in self.types:
                return spelling
        raise InputError(f"Table {self} has no column {name}; choose from {', '.join(self.types)}.")

    def columns_of(self, types: Sequence[str]) -> list[str]:
        return [column for column, kind in self.types.items() if kind in types]

    def only_column(self, types: Sequence[str], reference: Reference) -> str:
        """The one that the reference names, else the only one of these types, else the usual name."""
        columns = self.columns_of(types)
        if not columns:
            raise InputError(f"Table {self} has no {types[0]} column.")
        if len(reference.names) == 3:
            chosen = [self.column(reference.names[2])]
        else:
            chosen = [column for column in columns if column in ("geom", "geometry", "rast")] or columns
        if len(chosen) > 1 or chosen[0] not in columns:
            raise InputError(
                f"The {types[0]} columns of {self} are {', '.join(columns)}; "
                f"name one, as in {self}.{shown(columns[0])}"
            )
        return chosen[0]

    def condition(self, keys: Mapping[str | None, Any]) -> sql.Composable:
        """Values go as untyped text, which the server reads as the column's own type."""
        conditions: list[sql.Composable] = [sql.SQL("true")]
        for key, wanted in keys.items():
            if key is None and len(self.primary_key) != 1:
                raise InputError(
                    f"Table {self} has no primary key of one column; name a column, as in "
                    f"{self}:{shown(next(iter(self.types)))}={wanted}"
                )
            column = sql.Identifier(self.primary_key[0] if key is None else self.column(key))
            values = [wanted] if isinstance(wanted, str) or not hasattr(wanted, "__iter__") else wanted
            texts = [sql.NULL, *(sql.Literal(str(value)) for value in values)]
            test = "{} IS NULL" if wanted is None else "{} IN ({})"
            conditions.append(sql.SQL(test).format(column, sql.SQL(", ").join(texts)))
        return sql.SQL(" AND ").join(conditions)

    def no_rows(self, keys: Mapping[str | None, Any]) -> InputError:
        tests = [f"{self.column(key) if key else self.primary_key[0]} = {keys[key]!r}" for key in keys]
        return InputError(f"Table {self} has no row{' with ' if tests else 's'}{' and '.join(tests)}.")

    def __str__(self) -> str:
        return f"{shown(self.schema)}.{shown(self.name)}"


def find_table(connection: Connection, reference: Reference) -> UserTable | None:
    """A table or a view. With no schema named, it must be on the search path."""
    *schema, name = reference.names[:2]
    wanted = {"names": spellings(name), "schemas": spellings(schema[0]) if schema else None}
    for found_schema, found_name, kind, oid in connection.execute(_TABLES, wanted, prepare=False):
        columns = connection.execute(_COLUMNS, [oid], prepare=False).fetchall()
        types, key = {column: of for column, of, _ in columns}, tuple(c for c, _, in_key in columns if in_key)
        return UserTable(found_schema, found_name, kind, types, key)
    return None


def tables_holding(connection: Connection, types: Sequence[str]) -> str:
    """The end of a message about a table that was not found."""
    names = [name for (name,) in connection.execute(_HOLDING, [list(types)], prepare=False)]
    return f"; its spatial tables are {listing(names)}." if names else "."


def crs_of(connection: Connection, srid: int) -> str | None:
    """What an SRID means in this database, where it need not be an EPSG code."""
    query = "SELECT auth_name || ':' || auth_srid, srtext, proj4text FROM spatial_ref_sys WHERE srid = %s"
    for text in filter(None, connection.execute(query, [srid], prepare=False).fetchone() or ()):
        try:
            CRS.from_user_input(text)
        except CRSError:
            continue
        return str(text)
    return None


def spellings(name: str) -> list[str]:
    """As SQL reads a name, and then as it was typed."""
    return [name[1:-1].replace('""', '"')] if name.startswith('"') else [name.lower(), name]


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def shown(name: str) -> str:
    return name if re.fullmatch(r"[a-z_][a-z0-9_]*", name) else quoted(name)
