"""The documented views, for use in SQLAlchemy expressions."""

from geoalchemy2 import Geometry
from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text

from landalike.db.tables import SCHEMA

scenes = Table(
    "scenes",
    MetaData(schema=SCHEMA),
    Column("scene_id", BigInteger, primary_key=True),
    Column("layer", Text),
    Column("set_id", Integer),
    Column("row_off", Integer),
    Column("col_off", Integer),
    Column("geom", Geometry("MULTIPOLYGON", srid=4326, spatial_index=False)),
    Column("centre", Geometry("POINT", srid=4326, spatial_index=False)),
)
