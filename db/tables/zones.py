"""The user's polygons as scenes. The polygons outlive a replaced map; their counts do not."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
)
from sqlalchemy.dialects.postgresql import ARRAY

from landalike.db.tables.base import column, geometry, metadata, owner

zone_set = Table(
    "zone_set",
    metadata,
    column("id", Integer, primary_key=True),
    owner("layer_id", "layer"),
    column("name", Text),
    column("signature", Text),
    column("connectivity", Integer),
    column("min_valid", Double),
    column("crs", Text, comment="That of zone.outline."),
    column("whole_ids", Boolean, comment="Whether the user's ids are whole numbers, or else text."),
    column("counted", Uuid, nullable=True, comment="New with each count; NULL while there is none."),
    UniqueConstraint("layer_id", "name"),
)

zone = Table(
    "zone",
    metadata,
    owner("set_id", "zone_set", primary_key=True),
    column("number", Integer, primary_key=True, comment="Its place in the user's order, from 0."),
    column("zone_id", Text),
    column("label", Text, nullable=True),
    column("outline", LargeBinary, comment="WKB of the polygon as the user drew it."),
    geometry("geom", "MULTIPOLYGON"),
    geometry("centre", "POINT"),
    UniqueConstraint("set_id", "zone_id"),
)

zone_count = Table(
    "zone_count",
    metadata,
    owner("set_id", "zone_set", primary_key=True),
    column("number", Integer, primary_key=True),
    column("area", BigInteger, comment="Cells of its footprint, nodata included."),
    column("valid", BigInteger, comment="Cells with data."),
    column("cover", ARRAY(BigInteger), comment="Cells by slot."),
    column("bins", ARRAY(Integer), comment="As scene.bins. Empty for a zone with too little data."),
    column("counts", ARRAY(BigInteger)),
)
