"""Scene sets and their scenes."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Integer,
    SmallInteger,
    Table,
    Text,
    Uuid,
    false,
    func,
)
from sqlalchemy.dialects.postgresql import ARRAY

from landalike.db.tables.base import column, geometry, metadata, owner

scene_set = Table(
    "scene_set",
    metadata,
    column("id", Integer, primary_key=True),
    owner("layer_id", "layer"),
    column("ready", Boolean, server_default=false()),
    column("uid", Uuid, server_default=func.gen_random_uuid(), comment="Names its index files."),
    column("signature", Text),
    column("width", Integer),
    column("height", Integer),
    column("step", Integer),
    column("connectivity", Integer),
    column("min_valid", Double),
    owner("partner_id", "layer", nullable=True, comment="The other layer of a signature over two."),
    column("scenes", BigInteger, server_default="0"),
)

scene = Table(
    "scene",
    metadata,
    column("scene_id", BigInteger),
    column("set_id", Integer),
    column("row_off", Integer),
    column("col_off", Integer),
    geometry("geom", "MULTIPOLYGON"),
    geometry("centre", "POINT"),
    column("cover", ARRAY(Integer), comment="Cells by slot."),
    column("bins", ARRAY(SmallInteger), comment="bin & 65535 is slot * 256 + a size, a second slot or 0."),
    column("counts", ARRAY(Integer)),
    postgresql_partition_by="LIST (set_id)",
)
