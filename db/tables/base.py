"""What the tables are made of."""

from typing import Any

from geoalchemy2 import Geometry
from sqlalchemy import (
    Column,
    ForeignKey,
    Integer,
    MetaData,
)
from sqlalchemy.types import UserDefinedType

SCHEMA = "landalike"
IDS_PER_SET = 10**10  # scene_id = set_id * IDS_PER_SET + position in the lattice

metadata = MetaData(schema=SCHEMA)


class Cube(UserDefinedType[Any]):
    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "cube"


def column(name: str, *kind: Any, **options: Any) -> Column[Any]:
    return Column(name, *kind, **{"nullable": False, **options})


def geometry(name: str, kind: str) -> Column[Any]:
    return column(name, Geometry(kind, srid=4326, spatial_index=False))


def owner(name: str, table: str, **options: Any) -> Column[Any]:
    return column(name, Integer, ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)
