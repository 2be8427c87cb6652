"""The stored tables. Users read them through the views in `sql/`.

`block`, `scene`, `sketch` and `twin` have one partition for each layer or scene set, so that loading
needs no index and dropping leaves no bloat. Their keys are on the partitions alone: with keys on a
parent that an extension owns, pg_restore loses the rows.
"""

from typing import Any

from geoalchemy2 import Geometry
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
    false,
    func,
)
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.types import UserDefinedType

SCHEMA = "landalike"
IDS_PER_SET = 10**10  # scene_id = set_id * IDS_PER_SET + position in the lattice

metadata = MetaData(schema=SCHEMA)


class Cube(UserDefinedType[Any]):
    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "cube"


def _column(name: str, *kind: Any, **options: Any) -> Column[Any]:
    return Column(name, *kind, **{"nullable": False, **options})


def _geometry(name: str, kind: str) -> Column[Any]:
    return _column(name, Geometry(kind, srid=4326, spatial_index=False))


def _owner(name: str, table: str, **options: Any) -> Column[Any]:
    return _column(name, Integer, ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


layer = Table(
    "layer",
    metadata,
    _column("id", Integer, primary_key=True),
    _column("name", Text),
    _column("ready", Boolean, server_default=false(), comment="False until the ingest is whole."),
    _column(
        "version", Uuid, server_default=func.gen_random_uuid(), comment="New whenever its scene sets change."
    ),
    _column("crs", Text),
    _column("srid", Integer, nullable=True, comment="The EPSG code that means the same as crs, if one does."),
    _column("full_turn", Double, nullable=True, comment="360 degrees in the units of a geographic crs."),
    _column("transform", ARRAY(Double), comment="x = a col + b row + c; y = d col + e row + f."),
    _column("width", Integer),
    _column("height", Integer),
    _column("block", Integer),
    _column("codes", ARRAY(Integer), server_default="{}", comment="The class code in each slot."),
    _column("legend", Text, nullable=True, comment="The name of a built-in legend."),
    _column("source", Text),
    _column(
        "recipe", Text, nullable=True, comment="Digest of source and settings; a resumed ingest must match."
    ),
    _column("created_at", DateTime(timezone=True), server_default=func.now()),
    UniqueConstraint("name", "ready"),
)

legend_class = Table(
    "legend_class",
    metadata,
    _owner("layer_id", "layer", primary_key=True),
    _column("code", Integer, primary_key=True),
    _column("name", Text),
    _column("colour", Text),
    _column("group_name", Text, nullable=True),
    _column("cells", BigInteger),
)

scene_set = Table(
    "scene_set",
    metadata,
    _column("id", Integer, primary_key=True),
    _owner("layer_id", "layer"),
    _column("ready", Boolean, server_default=false()),
    _column("uid", Uuid, server_default=func.gen_random_uuid(), comment="Names its index files."),
    _column("signature", Text),
    _column("width", Integer),
    _column("height", Integer),
    _column("step", Integer),
    _column("connectivity", Integer),
    _column("min_valid", Double),
    _column("scenes", BigInteger, server_default="0"),
)

task = Table(
    "task",
    metadata,
    _owner("layer_id", "layer", primary_key=True),
    _column("set_id", Integer, primary_key=True, comment="0 for a task that writes blocks."),
    _column("number", Integer, primary_key=True),
    _column("counts", ARRAY(BigInteger), comment="Cells by slot, or the one count of scenes."),
    comment="Finished pieces of an unfinished ingest.",
)

block = Table(
    "block",
    metadata,
    _column("layer_id", Integer),
    _column("block_row", Integer),
    _column("block_col", Integer),
    _geometry("geom", "MULTIPOLYGON"),
    _column("palette", ARRAY(SmallInteger), comment="The slots in use, ascending; 0 is nodata."),
    _column("cover", ARRAY(Integer), comment="Cells for each entry of palette."),
    _column(
        "pair_bins", ARRAY(SmallInteger), comment="As scene.bins, for pairs of 8-neighbours in the block."
    ),
    _column("pair_counts", ARRAY(Integer)),
    _column(
        "cells", LargeBinary, comment="Byte b is b % s + 1 cells of palette[b / s + 1]; s = 256 / its length."
    ),
    postgresql_partition_by="LIST (layer_id)",
)

scene = Table(
    "scene",
    metadata,
    _column("scene_id", BigInteger),
    _column("set_id", Integer),
    _column("row_off", Integer),
    _column("col_off", Integer),
    _geometry("geom", "MULTIPOLYGON"),
    _geometry("centre", "POINT"),
    _column("cover", ARRAY(Integer), comment="Cells by slot."),
    _column("bins", ARRAY(SmallInteger), comment="bin & 65535 is slot * 256 + a size, a second slot or 0."),
    _column("counts", ARRAY(Integer)),
    postgresql_partition_by="LIST (set_id)",
)

space = Table(
    "space",
    metadata,
    _owner("set_id", "scene_set", primary_key=True),
    _column("number", SmallInteger, primary_key=True),
    _column(
        "embedding", Text, comment="root: square roots of the shares. unit: the counts scaled to length 1."
    ),
    _column("first_pooled", Integer, nullable=True, comment="Size bins from this one up were pooled first."),
    _column("bins", ARRAY(Integer)),
    _column("axes", ARRAY(Double, dimensions=2), comment="Orthonormal columns; one row for each of bins."),
    comment="A projection whose distances bound a measure. A last coordinate holds the length of the rest.",
)

cell = Table(
    "cell",
    metadata,
    _owner("set_id", "scene_set", primary_key=True),
    _column("space", SmallInteger, primary_key=True),
    _column("cell", Integer, primary_key=True),
    _column("centroid", Cube),
    comment="A k-means cell of a space.",
)

sketch = Table(
    "sketch",
    metadata,
    _column("scene_id", BigInteger),
    _column("set_id", Integer),
    _column("cell", Integer),
    _column("space", SmallInteger),
    _column("point", Cube),
    comment="The first scene of each distinct signature, projected into each space. Stored in cell order.",
    postgresql_partition_by="LIST (set_id)",
)

twin = Table(
    "twin",
    metadata,
    _column("scene_id", BigInteger),
    _column("first_id", BigInteger),
    _column("set_id", Integer),
    comment="Scenes whose signature equals that of an earlier one.",
    postgresql_partition_by="LIST (set_id)",
)
