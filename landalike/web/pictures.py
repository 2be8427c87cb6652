"""A layer's cells as PNG files, and a similarity map as numbers for the page to colour.

The page shows a layer in its own grid, so no cell is reprojected and the poles and the antimeridian are
places like any other. At zoom 0 a cell is one pixel wide; each zoom below halves that.
"""

import base64
import io
import math
import zlib

import numpy as np
from PIL import Image

from landalike.api.results.maps import Map
from landalike.core.grid import Box, Grid
from landalike.core.ground import ground_cell
from landalike.core.histograms import Array
from landalike.db.catalog import StoredLayer
from landalike.db.overviews import LEVELS, read_overview
from landalike.db.store import Store
from landalike.web.models import Overlay

_TILE_PIXELS = 256
_THUMBNAIL_PIXELS = 320
_OVERLAY_SIDE = 2_048
_OVERLAY_STEPS = 1_000


def stretch(grid: Grid) -> float:
    """A cell's height over its width on the ground; negative where the rows must be flipped."""
    width, height = ground_cell(grid)
    return math.copysign(round(height / width, 3), -grid.transform.determinant)


def tile(store: Store, layer: StoredLayer, zoom: int, x: int, y: int) -> bytes:
    # Twice the pixels look smoother and cost little, unless they must come from a finer level.
    per_pixel = 2**-zoom
    every = per_pixel if per_pixel in (1, *LEVELS) else per_pixel // 2
    side = _TILE_PIXELS * per_pixel
    along = np.arange(0.5, side, every)
    return _picture(store, layer, (y * side + along) / stretch(layer.grid), x * side + along, every)


def thumbnail(store: Store, layer: StoredLayer, box: Box) -> bytes:
    every = math.ceil(max(box.height, box.width) / _THUMBNAIL_PIXELS)
    rows, cols = box.row + np.arange(0, box.height, every), box.col + np.arange(0, box.width, every)
    return _picture(store, layer, rows[:: 1 if stretch(layer.grid) > 0 else -1], cols, every)


def overlay(similarity: Map, step: int) -> Overlay:
    values = similarity.values
    merged = math.ceil(max(values.shape) / _OVERLAY_SIDE)
    for axis in (0, 1) if merged > 1 else ():  # the highest, so that no good match vanishes
        values = np.fmax.reduceat(values, np.arange(0, values.shape[axis], merged), axis)
    levels = np.fmax(values * _OVERLAY_STEPS + 1, 0).astype("<u2")  # fmax turns NaN into 0
    packed = base64.b64encode(zlib.compress(levels.tobytes(), 1)).decode()
    return Overlay(width=levels.shape[1], height=levels.shape[0], step=step * merged, values=packed)


def _picture(store: Store, layer: StoredLayer, rows: Array, cols: Array, every: int) -> bytes:
    """One pixel for each of these rows and columns, which may lie off the map."""
    rows, cols, grid = np.floor(rows).astype(int), np.floor(cols).astype(int), layer.grid
    down = np.flatnonzero((rows >= 0) & (rows < grid.height))
    across = np.flatnonzero((cols >= 0) & (cols < grid.width))
    slots = np.zeros((len(rows), len(cols)), np.uint8)
    if len(down) and len(across):
        rows, cols = rows[down], cols[across]
        box = Box(int(rows.min()), int(cols.min()), int(np.ptp(rows)) + 1, int(np.ptp(cols)) + 1)
        cells = read_overview(store, layer, box, every)
        shown = cells[(rows - box.row) // every][:, (cols - box.col) // every]
        slots[down[0] : down[-1] + 1, across[0] : across[-1] + 1] = shown
    image, file = Image.fromarray(slots), io.BytesIO()
    image.putpalette(layer.colours()[:, :3].tobytes())
    image.save(file, "PNG", transparency=0, compress_level=1)
    return file.getvalue()
