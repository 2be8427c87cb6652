"""The stored tables. Users read them through the views in `sql/`.

`block`, `scene`, `sketch` and `twin` have one partition for each layer or scene set, so that loading
needs no index and dropping leaves no bloat. Their keys are on the partitions alone: with keys on a
parent that an extension owns, pg_restore loses the rows.
"""

from landalike.db.tables import textures, zones
from landalike.db.tables.base import IDS_PER_SET, SCHEMA, Cube, metadata
from landalike.db.tables.layers import block, layer, legend_class, overview, task
from landalike.db.tables.scenes import scene, scene_set
from landalike.db.tables.sketches import cell, sketch, space, twin

__all__ = [
    "IDS_PER_SET",
    "SCHEMA",
    "Cube",
    "block",
    "cell",
    "layer",
    "legend_class",
    "metadata",
    "overview",
    "scene",
    "scene_set",
    "sketch",
    "space",
    "task",
    "textures",
    "twin",
    "zones",
]
