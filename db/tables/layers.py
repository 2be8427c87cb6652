"""Layers and their cells."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    DateTime,
    Double,
    Integer,
    LargeBinary,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
    false,
    func,
)
from sqlalchemy.dialects.postgresql import ARRAY

from landalike.db.tables.base import column, geometry, metadata, owner

layer = Table(
    "layer",
    metadata,
    column("id", Integer, primary_key=True),
    column("name", Text),
    column("ready", Boolean, server_default=false(), comment="False until the ingest is whole."),
    column(
        "version", Uuid, server_default=func.gen_random_uuid(), comment="New whenever its scene sets change."
    ),
    column("crs", Text),
    column("srid", Integer, nullable=True, comment="The EPSG code that means the same as crs, if one does."),
    column("full_turn", Double, nullable=True, comment="360 degrees in the units of a geographic crs."),
    column("reach", ARRAY(Double), comment="Bounds in degrees around the map, which crs draws in one piece."),
    column("transform", ARRAY(Double), comment="x = a col + b row + c; y = d col + e row + f."),
    column("width", Integer),
    column("height", Integer),
    column("block", Integer),
    column("codes", ARRAY(Integer), server_default="{}", comment="The class code in each slot."),
    column("legend", Text, nullable=True, comment="The name of a built-in legend."),
    column("source", Text),
    column(
        "recipe", Text, nullable=True, comment="Digest of source and settings; a resumed ingest must match."
    ),
    column("created_at", DateTime(timezone=True), server_default=func.now()),
    UniqueConstraint("name", "ready"),
)

legend_class = Table(
    "legend_class",
    metadata,
    owner("layer_id", "layer", primary_key=True),
    column("code", Integer, primary_key=True),
    column("name", Text),
    column("colour", Text),
    column("group_name", Text, nullable=True),
    column("cells", BigInteger),
)

task = Table(
    "task",
    metadata,
    owner("layer_id", "layer", primary_key=True),
    column("set_id", Integer, primary_key=True, comment="0 for a task that writes blocks."),
    column("number", Integer, primary_key=True),
    column("counts", ARRAY(BigInteger), comment="Cells by slot, or the one count of scenes."),
    comment="Finished pieces of an unfinished ingest.",
)

block = Table(
    "block",
    metadata,
    column("layer_id", Integer),
    column("block_row", Integer),
    column("block_col", Integer),
    geometry("geom", "MULTIPOLYGON"),
    column("palette", ARRAY(SmallInteger), comment="The slots in use, ascending; 0 is nodata."),
    column("cover", ARRAY(Integer), comment="Cells for each entry of palette."),
    column(
        "pair_bins", ARRAY(SmallInteger), comment="As scene.bins, for pairs of 8-neighbours in the block."
    ),
    column("pair_counts", ARRAY(Integer)),
    column(
        "cells", LargeBinary, comment="Byte b is b % s + 1 cells of palette[b / s + 1]; s = 256 / its length."
    ),
    postgresql_partition_by="LIST (layer_id)",
)

overview = Table(
    "overview",
    metadata,
    owner("layer_id", "layer", primary_key=True),
    column("every", Integer, primary_key=True, comment="It holds the rows and columns that this divides."),
    column("row_off", Integer, primary_key=True, comment="This and the next three count held cells."),
    column("col_off", Integer, primary_key=True),
    column("height", Integer),
    column("width", Integer),
    column("slots", LargeBinary, comment="One byte a cell, row by row, deflated."),
    comment="A piece of a layer at a coarse scale, for drawing.",
)
