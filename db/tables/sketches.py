"""What lets a search skip scenes."""

from sqlalchemy import (
    BigInteger,
    Double,
    Integer,
    SmallInteger,
    Table,
    Text,
)
from sqlalchemy.dialects.postgresql import ARRAY

from landalike.db.tables.base import Cube, column, metadata, owner

space = Table(
    "space",
    metadata,
    owner("set_id", "scene_set", primary_key=True),
    column("number", SmallInteger, primary_key=True),
    column(
        "embedding", Text, comment="root: square roots of the shares. unit: the counts scaled to length 1."
    ),
    column("first_pooled", Integer, nullable=True, comment="Size bins from this one up were pooled first."),
    column("bins", ARRAY(Integer)),
    column("axes", ARRAY(Double, dimensions=2), comment="Orthonormal columns; one row for each of bins."),
    comment="A projection whose distances bound a measure. A last coordinate holds the length of the rest.",
)

cell = Table(
    "cell",
    metadata,
    owner("set_id", "scene_set", primary_key=True),
    column("space", SmallInteger, primary_key=True),
    column("cell", Integer, primary_key=True),
    column("centroid", Cube),
    comment="A k-means cell of a space.",
)

sketch = Table(
    "sketch",
    metadata,
    column("scene_id", BigInteger),
    column("set_id", Integer),
    column("cell", Integer),
    column("space", SmallInteger),
    column("point", Cube),
    comment="The first scene of each distinct signature, projected into each space. Stored in cell order.",
    postgresql_partition_by="LIST (set_id)",
)

twin = Table(
    "twin",
    metadata,
    column("scene_id", BigInteger),
    column("first_id", BigInteger),
    column("set_id", Integer),
    comment="Scenes whose signature equals that of an earlier one.",
    postgresql_partition_by="LIST (set_id)",
)
