"""A layer at coarse scales, so that drawing any part of it takes about the same time."""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.grid import Box
from landalike.db import catalog
from landalike.db.blocks import read_cells
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store

LEVELS = (16, 128)  # each holds the rows and columns that it divides


def overview_rows(box: Box, values: NDArray[np.uint8], slot_of: NDArray[np.uint8]) -> list[dict[str, Any]]:
    """Rows of the overview table for a box of a source's values."""
    rows = []
    for every in LEVELS:
        slots = slot_of[values[-box.row % every :: every, -box.col % every :: every]]
        if slots.any():
            place = {"every": every, "row_off": -(-box.row // every), "col_off": -(-box.col // every)}
            height, width = slots.shape
            rows.append(
                place | {"height": height, "width": width, "slots": zlib.compress(slots.tobytes(), 1)}
            )
    return rows


def read_overview(store: Store, layer: StoredLayer, box: Box, every: int) -> NDArray[np.uint8]:
    """The slots of every so many rows and columns of a box, each from less than `every` cells before it."""
    level = max((level for level in LEVELS if level <= every), default=None)
    if level is None:
        return read_cells(store, layer, box, every)
    rows = np.arange(box.row, box.row + box.height, every) // level
    cols = np.arange(box.col, box.col + box.width, every) // level
    pieces = store.fetch(
        """SELECT row_off, col_off, height, width, slots FROM landalike.overview
        WHERE layer_id = %s AND every = %s
            AND row_off <= %s AND row_off + height > %s AND col_off <= %s AND col_off + width > %s""",
        [layer.id, level, int(rows[-1]), int(rows[0]), int(cols[-1]), int(cols[0])],
    )
    if not pieces:
        catalog.check_still_there(store, layer.id)
    cells = np.zeros((len(rows), len(cols)), np.uint8)
    for row, col, height, width, packed in pieces:
        piece = np.frombuffer(zlib.decompress(packed), np.uint8).reshape(height, width)
        down = slice(*np.searchsorted(rows, (row, row + height)))
        across = slice(*np.searchsorted(cols, (col, col + width)))
        cells[down, across] = piece[rows[down] - row][:, cols[across] - col]
    return cells
