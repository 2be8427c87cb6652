"""The SQL functions and views as SQLAlchemy expressions, to compose with the user's own models.

    matches = sql.search("nlcd", (-71.41, 41.82), k=10)
    select(matches.c.rank, County.name).join(County, func.ST_Contains(County.geom, matches.c.centre))

Options are spelt as in `Layer.search`, with sizes in cells. Any argument may be a SQL expression.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Double,
    Integer,
    LargeBinary,
    Select,
    Text,
    cast,
    column,
    func,
    literal,
    literal_column,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import DeclarativeBase, deferred
from sqlalchemy.sql.selectable import TableValuedAlias

from landalike.core.crs import LONLAT, epsg_code
from landalike.core.errors import InputError, check_choice
from landalike.core.ground import as_length
from landalike.core.shapes import as_shape
from landalike.core.signature import Signature
from landalike.db import models
from landalike.db.models import CENTRE, FOOTPRINT, SignatureType

_SCENES = ("signature", "size", "step", "connectivity")
_FILTERS = ("within", "outside", "near", "cover", "among")
_RANKED: dict[str, Any] = {
    "rank": Integer,
    "similarity": Double,
    "scene_id": BigInteger,
    "row_off": Integer,
    "col_off": Integer,
    "geom": FOOTPRINT,
    "centre": CENTRE,
}
_WHOLE = 2**52  # SQL counts are whole numbers, so shares become parts of this


class _View(DeclarativeBase):
    metadata = models.scenes.metadata


class Layer(_View):
    __table__ = models.layers


class LegendClass(_View):
    __table__ = models.legends


class SceneSet(_View):
    __table__ = models.scene_sets


class Block(_View):
    __table__ = models.blocks
    cover = deferred(models.blocks.c.cover)
    signature = deferred(models.blocks.c.signature)


class Scene(_View):
    __table__ = models.scenes
    cover = deferred(models.scenes.c.cover)
    signature = deferred(models.scenes.c.signature)


def search(layer: Any, example: Any, k: Any = 10, *, crs: Any = None, **options: Any) -> TableValuedAlias:
    """Rows of rank, similarity, scene_id, row_off, col_off, geom, centre and cover."""
    named = _named({"k": k, **options}, crs, "k", "measure", *_SCENES, *_FILTERS, "overlap", "exact")
    return _rows(func.landalike.search(_name(layer), _example(example, crs), *named), **_RANKED, cover=JSONB)


def similarity_map(layer: Any, example: Any, *, crs: Any = None, **options: Any) -> TableValuedAlias:
    """Rows of cell_id, similarity, row_off, col_off and geom."""
    named = _named(options, crs, "measure", *_SCENES, "within")
    call = func.landalike.similarity_map(_name(layer), _example(example, crs), *named)
    return _rows(
        call, cell_id=BigInteger, similarity=Double, row_off=Integer, col_off=Integer, geom=FOOTPRINT
    )


def compare(layer: Any, other: Any, k: Any = None, *, crs: Any = None, **options: Any) -> TableValuedAlias:
    """Rows as from `search`, most changed first, with gains in place of cover."""
    named = _named({"k": k, **options}, crs, "k", "measure", *_SCENES, *_FILTERS, "overlap")
    return _rows(func.landalike.compare(_name(layer), _name(other), *named), **_RANKED, gains=JSONB)


def signature(
    layer: Any, geom: Any, signature: Any = None, *, crs: Any = None, **options: Any
) -> ColumnElement[str]:
    named = _named({"signature": signature, **options}, crs, *_SCENES)
    return func.landalike.signature(_name(layer), _shape(geom, crs), *named, type_=SignatureType())


def similarity(first: Any, second: Any, measure: Any = "mi") -> ColumnElement[float]:
    return func.landalike.similarity(_signature(first), _signature(second), measure, type_=Double)


def pool(signatures: Any) -> ColumnElement[str]:
    """The aggregate."""
    return func.landalike.pool(signatures, type_=SignatureType())


def bins(signature: Any) -> TableValuedAlias:
    """Rows of code, name, size_bin, shape, other_code, other_name, count and share."""
    return _rows(
        func.landalike.bins(_signature(signature)),
        code=Integer,
        name=Text,
        size_bin=Integer,
        shape=Text,
        other_code=Integer,
        other_name=Text,
        count=BigInteger,
        share=Double,
    )


def cover(layer: Any, geom: Any, *, crs: Any = None) -> TableValuedAlias:
    """Rows of code, name, cells and share."""
    call = func.landalike.cover(_name(layer), _shape(geom, crs))
    return _rows(call, code=Integer, name=Text, cells=BigInteger, share=Double)


def _rows(call: Any, **kinds: Any) -> TableValuedAlias:
    columns = [column(name, kind) for name, kind in kinds.items()]
    rows: TableValuedAlias = call.table_valued(*columns, joins_implicitly=True)
    return rows


def _named(options: Mapping[str, Any], crs: Any, *choices: str) -> list[Any]:
    """`name => value` for each option that is given."""
    arguments: dict[str, Any] = {}
    for name, value in options.items():
        check_choice("option", name, (*choices, "crs"))
        if value is not None:
            arguments |= _arguments(name, value.item() if isinstance(value, np.generic) else value, crs)
    return [literal_column(name).op("=>")(value) for name, value in arguments.items()]


def _arguments(name: str, value: Any, crs: Any) -> dict[str, Any]:
    if name in ("within", "outside"):
        return {name: _shape(value, crs)}
    if name == "near":
        if not isinstance(value, tuple | list) or len(value) != 2:
            raise InputError("near is a point and a distance in metres, as in ((-71.41, 41.82), 50_000).")
        metres = value[1] if _is_sql(value[1]) else as_length("The distance of near", value[1]).metres
        return {"near": _shape(value[0], crs), "metres": cast(metres, Double)}
    if name in ("size", "step") and isinstance(value, str):
        raise InputError(f"In SQL, {name} is a number of cells, not {value!r}.")
    if name == "size" and isinstance(value, tuple | list) and len(value) == 2:
        return {"size": cast(value[0], Integer), "height": cast(value[1], Integer)}
    if name == "cover":
        return {name: cast(value, JSONB)}
    if name == "among":
        if isinstance(value, Select):
            return {name: func.array(value.scalar_subquery())}
        return {name: cast(value if _is_sql(value) else [int(each) for each in value], ARRAY(BigInteger))}
    return {name: value if _is_sql(value) else literal(value)}


def _is_sql(value: Any) -> bool:
    return isinstance(value, ColumnElement) or hasattr(value, "__clause_element__")


def _name(layer: Any) -> Any:
    return layer if isinstance(layer, str) or _is_sql(layer) else layer.name


def _example(example: Any, crs: Any) -> Any:
    return _signature(example) if isinstance(example, Signature) else _shape(example, crs)


def _shape(value: Any, crs: Any) -> Any:
    """Sent as bytes, which PostgreSQL turns into a geometry wherever PostGIS is installed."""
    if isinstance(value, Select):
        return value.scalar_subquery()
    if _is_sql(value):
        return value
    shape = as_shape(value, crs)
    shape = shape if epsg_code(shape.crs) else shape.to_crs(LONLAT)
    ewkb = shapely.to_wkb(shapely.set_srid(shape.geometry, epsg_code(shape.crs)), include_srid=True)
    return cast(ewkb, LargeBinary)


def _signature(value: Any) -> Any:
    if isinstance(value, Select):
        return value.scalar_subquery()
    if not isinstance(value, Signature):
        return value if _is_sql(value) else cast(value, SignatureType())
    shares = value.in_slots(value.codes)
    counts = value.values if value.values.dtype.kind in "iu" else (shares.shares * _WHOLE).round()
    row = func.row(
        None,
        str(value.kind),
        value.connectivity,
        value.area,
        value.legend and value.legend.name,
        value.cell_size and float(np.sqrt(np.prod(value.cell_size))),
        cast(value.codes, ARRAY(Integer)),
        cast(shares.bins.tolist(), ARRAY(Integer)),
        cast(counts.astype(np.int64).tolist(), ARRAY(BigInteger)),
    )
    return cast(row, SignatureType())
