"""The documented views, for use in SQLAlchemy expressions. `landalike.sql` maps classes onto them."""

from typing import Any

from geoalchemy2 import Geometry
from sqlalchemy import BigInteger, Column, DateTime, Double, Integer, MetaData, Table, Text
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.types import UserDefinedType

from landalike.db.tables import SCHEMA

_views = MetaData(schema=SCHEMA)  # apart from the user's, so that neither create_all nor Alembic sees them

FOOTPRINT = Geometry("MULTIPOLYGON", srid=4326, spatial_index=False)
CENTRE = Geometry("POINT", srid=4326, spatial_index=False)


class SignatureType(UserDefinedType[str]):
    """Fetched as text, which can be passed back."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return f"{SCHEMA}.signature"


def _view(view: str, key: str, **kinds: Any) -> Table:
    return Table(view, _views, *(Column(name, kind, primary_key=name == key) for name, kind in kinds.items()))


layers = _view(
    "layers",
    "layer_id",
    layer_id=Integer,
    name=Text,
    width=Integer,
    height=Integer,
    block=Integer,
    cell_metres=Double,
    srid=Integer,
    crs=Text,
    transform=ARRAY(Double),
    legend=Text,
    classes=Integer,
    source=Text,
    created_at=DateTime(timezone=True),
    geom=FOOTPRINT,
)

legends = _view(
    "legends",
    "class_id",
    class_id=BigInteger,
    layer=Text,
    code=Integer,
    name=Text,
    colour=Text,
    group_name=Text,
    cells=BigInteger,
    share=Double,
)

scene_sets = _view(
    "scene_sets",
    "set_id",
    set_id=Integer,
    layer=Text,
    kind=Text,
    size=Integer,
    height=Integer,
    step=Integer,
    connectivity=Integer,
    min_valid=Double,
    scenes=BigInteger,
)

blocks = _view(
    "blocks",
    "block_id",
    block_id=BigInteger,
    layer=Text,
    row_off=Integer,
    col_off=Integer,
    size=Integer,
    geom=FOOTPRINT,
    code=Integer,
    cover=JSONB,
    signature=SignatureType(),
)

scenes = _view(
    "scenes",
    "scene_id",
    scene_id=BigInteger,
    layer=Text,
    set_id=Integer,
    row_off=Integer,
    col_off=Integer,
    geom=FOOTPRINT,
    centre=CENTRE,
    kind=Text,
    size=Integer,
    height=Integer,
    step=Integer,
    connectivity=Integer,
    cover=JSONB,
    signature=SignatureType(),
)
