"""The texture of imagery under each scene. All of it hangs from a scene set, and goes with that."""

from sqlalchemy import REAL, BigInteger, Double, Integer, LargeBinary, Table, Text, Uuid, func
from sqlalchemy.dialects.postgresql import ARRAY

from landalike.db.tables.base import column, metadata, owner

texture_set = Table(
    "texture_set",
    metadata,
    column("id", Integer, primary_key=True),
    owner("set_id", "scene_set", unique=True),
    column("uid", Uuid, server_default=func.gen_random_uuid(), comment="Names its index files."),
    column("band_names", ARRAY(Text)),
    column("mean", ARRAY(Double), comment="Of each band."),
    column("component", ARRAY(Double), comment="The bands' weights in the first principal component."),
    column("frequencies", ARRAY(Double), comment="Of each Gabor filter, in cycles per cell."),
    column("angles", ARRAY(Double), comment="Of each Gabor filter, in radians."),
    column("sample_bands", ARRAY(REAL, dimensions=2), comment="Cells that teach the classes of a chip."),
    column("sample_slots", ARRAY(Integer)),
    column("main_share", Double, comment="A class with this share of a scene is one of its main classes."),
    comment="How the texture of one scene set was described. Its rows never change.",
)

texture_cluster = Table(
    "texture_cluster",
    metadata,
    owner("texture_id", "texture_set", primary_key=True),
    column("cluster", Integer, primary_key=True),
    column("category", ARRAY(Integer), comment="The codes of its scenes' main classes, ascending."),
    column("validity", Double, nullable=True, comment="The Davies-Bouldin index of its category's clusters."),
)

texture = Table(
    "texture",
    metadata,
    owner("texture_id", "texture_set", primary_key=True),
    column("scene_id", BigInteger, primary_key=True),
    column("cluster", Integer),
    column("features", ARRAY(REAL), comment="Each filter's mean magnitude, then each filter's deviation."),
)

texture_tile = Table(
    "texture_tile",
    metadata,
    owner("texture_id", "texture_set", primary_key=True),
    column("row_off", Integer, primary_key=True),
    column("col_off", Integer, primary_key=True),
    column("cells", LargeBinary, comment="A square of 16-bit floats, NaN for nodata, deflated."),
    comment="The first principal component on the layer's grid, for pictures and for examples of any shape.",
)
