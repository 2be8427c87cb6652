"""The user's tables as places and features, wherever a vector file is accepted.

`gis.counties` is all rows, `gis.counties:name=Kent` those with that value, `gis.counties:7` the one with that
primary key, and `gis.counties.outline` picks among several geometry columns.
"""

import os
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from psycopg import errors, sql

from landalike.core import vectors
from landalike.core.crs import crs_text
from landalike.core.errors import InputError
from landalike.core.limits import MAX_VERTICES
from landalike.core.progress import log
from landalike.core.shapes import as_shape
from landalike.db.store import Store, driver
from landalike.db.table_names import Connection, Reference, UserTable, crs_of, find_table, tables_holding

GEOMETRIES = ("geometry", "geography")
SPATIAL = (*GEOMETRIES, "raster")
_FILE_ENDINGS = {
    *("gpkg", "shp", "geojson", "json", "fgb", "gml", "kml", "kmz", "gpx", "parquet", "gdb", "zip", "csv"),
    *("tif", "tiff", "img", "asc", "nc", "vrt", "jp2", "png", "jpg", "txt", "wkt", "xlsx", "npz"),
}


def resolve_place(store: Store, value: Any, crs: Any = None) -> Any:
    """A table's rows as one `Shape`. Anything else is returned as it is, and a file wins over a table."""
    found = table_named(store, value)
    if found is None:
        return value
    table, reference = found
    with store.transaction() as transaction:
        connection = driver(transaction)
        vertices = sql.SQL("sum(ST_NPoints({}::geometry))").format(
            sql.Identifier(table.only_column(GEOMETRIES, reference))
        )
        if (_select(connection, table, reference, [vertices])[0][0] or 0) > MAX_VERTICES:
            raise InputError(
                f"The rows of {table} have over {MAX_VERTICES:,} vertices; pick fewer, or simplify them."
            )
        _, geometries, own_crs = _read(connection, table, reference, [], crs)
    if reference.keys and len(geometries) > 1:
        log.info(f"{len(geometries):,} rows of {table} have that key; together they are the place.")
    whole = geometries[0] if len(geometries) == 1 else shapely.union_all(shapely.make_valid(geometries))
    return as_shape(whole, own_crs)


def read_features(store: Store | None, value: Any, crs: Any = None) -> Any:
    """A GeoDataFrame with a CRS, from a file, a table or a frame. `crs` is for one that has none."""
    import geopandas
    import pandas

    if isinstance(value, geopandas.GeoDataFrame | geopandas.GeoSeries):
        frame = value if hasattr(value, "columns") else geopandas.GeoDataFrame(geometry=value)
        if frame.active_geometry_name is None:
            raise InputError("The GeoDataFrame has no geometry column.")
        if frame.crs is None and crs is None:
            raise InputError("The GeoDataFrame has no CRS; give it one with set_crs.")
        return frame if frame.crs else frame.set_crs(crs_text(crs))
    if store is None or (found := table_named(store, value)) is None:
        if not isinstance(value, str | os.PathLike):
            raise InputError(
                f"Cannot read features from {type(value).__name__}; give a vector file, a table's name "
                "or a GeoDataFrame."
            )
        return vectors.read_features(value, crs=crs)
    table, reference = found
    fields = [column for column, kind in table.types.items() if kind not in SPATIAL]
    with store.transaction() as transaction:
        rows, geometries, own_crs = _read(driver(transaction), table, reference, fields, crs)
    frame = pandas.DataFrame.from_records(rows, columns=fields, coerce_float=True)
    name = table.only_column(GEOMETRIES, reference) if "geometry" in fields else "geometry"
    frame[name] = geopandas.GeoSeries(geometries, crs=own_crs)
    return geopandas.GeoDataFrame(frame, geometry=name)


def table_named(store: Store, value: Any) -> tuple[UserTable, Reference] | None:
    """None unless the value names a table, and no file."""
    reference = table_reference(value)
    if reference is None:
        return None
    with store.transaction() as transaction:
        connection = driver(transaction)
        if table := find_table(connection, reference):
            return table, reference
        if isinstance(value, str) and _looks_like_file(value):
            return None
        raise InputError(
            f"There is no {'file or ' * isinstance(value, str)}table {reference} in {store}"
            f"{tables_holding(connection, SPATIAL)}"
        )


def table_reference(value: Any) -> Reference | None:
    """None for a file that exists, and for whatever cannot be a table's name."""
    if isinstance(value, str) and any(
        path and os.path.exists(path)  # noqa: PTH110 (Path.exists raises on long text)
        for path in (value, value.rpartition(":")[0])
    ):
        return None
    return Reference.of(value)


def likely_table(value: Any) -> Reference | None:
    """Told without a database: None also for the name of a file that is missing."""
    reference = table_reference(value)
    return None if reference is None or _looks_like_file(str(value)) else reference


def _looks_like_file(text: str) -> bool:
    name, _, rest = text.partition(":")
    is_address = rest.startswith(("/", "\\", '"')) or (name.isupper() and "=" not in rest and "." in rest)
    return is_address or Path(name).suffix[1:].lower() in _FILE_ENDINGS


def _read(
    connection: Connection, table: UserTable, reference: Reference, fields: list[str], crs: Any
) -> tuple[list[tuple[Any, ...]], Any, str]:
    """The rows' fields, their geometries, and the CRS."""
    column = table.only_column(GEOMETRIES, reference)
    ewkb = sql.SQL("ST_AsEWKB(ST_CurveToLine(ST_Force2D({}::geometry)))").format(sql.Identifier(column))
    rows = _select(connection, table, reference, [ewkb, *map(sql.Identifier, fields)], table.primary_key)
    try:
        geometries = shapely.from_wkb(np.array([row[0] for row in rows], object), on_invalid="fix")
    except shapely.errors.ShapelyError as error:
        raise InputError(f"Cannot read the geometries of {table}: {error}") from None
    srids = sorted(set(shapely.get_srid(geometries).tolist()) - {-1})
    if not srids:
        raise InputError(f"The rows of {table} hold no geometry in {column}.")
    if len(srids) > 1:
        raise InputError(f"The geometries of {table} mix the SRIDs {srids}; transform them to one.")
    own_crs = crs_of(connection, srids[0]) or crs
    if own_crs is None:
        raise InputError(
            f"The geometries of {table} have SRID {srids[0]}, which names no CRS; "
            "set the true one with UpdateGeometrySRID."
        )
    return [row[1:] for row in rows], shapely.set_srid(geometries, 0), crs_text(own_crs)


def _select(
    connection: Connection,
    table: UserTable,
    reference: Reference,
    values: list[sql.Composable],
    order: tuple[str, ...] = (),
) -> list[tuple[Any, ...]]:
    query = sql.SQL("SELECT {} FROM {} WHERE {}").format(
        sql.SQL(", ").join(values), table.identifier, table.condition(reference.keys)
    )
    if order:
        query += sql.SQL(" ORDER BY {}").format(sql.SQL(", ").join(map(sql.Identifier, order)))
    try:
        rows = connection.execute(query, prepare=False).fetchall()
    except errors.DataError:
        if not reference.keys:
            raise
        rows = []  # no value of the key's type is spelt that way
    if not rows:
        raise table.no_rows(reference.keys)
    return rows
