"""A PostGIS raster table, as raster2pgsql loads one: a tile in each row, all on one grid."""

import hashlib
from typing import Any

import numpy as np
from affine import Affine
from numpy.typing import NDArray
from psycopg import errors, sql

from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.db.store import Store, driver
from landalike.db.table_names import Reference, UserTable, crs_of
from landalike.ingest.sources.arrays import ArrayReader
from landalike.ingest.sources.choices import choose_band
from landalike.ingest.sources.reader import Header, Raw, Reader, placed_grid
from landalike.ingest.sources.views import ALIGNED_WITHIN, Mosaic

# The well-known binary of a raster, up to the flags of its first band.
_WKB = np.dtype(
    [
        ("little_endian", "u1"),
        ("version_and_bands", "u2", 2),
        ("scale", "f8", 2),
        ("corner", "f8", 2),
        ("skew", "f8", 2),
        ("srid", "i4"),
        ("width", "u2"),
        ("height", "u2"),
        ("flags", "u1"),
    ]
)
_CELL_TYPES = ("u1", "u1", "u1", "i1", "u1", "i2", "u2", "i4", "u4", "f2", "f4", "f8")  # by flags & 15
_HAS_NODATA = 0x40
_TILES = """
SELECT tile.key::text, stamp::text, srid, numbands,
    scalex, skewx, upperleftx, skewy, scaley, upperlefty, height, width
FROM {} AS tile, ST_MetaData(cells) WHERE width > 0 AND height > 0
ORDER BY tile.key, upperlefty DESC, upperleftx
"""


class RasterTableReader(Reader):
    """Fetches the tiles under a box in one statement. Where tiles overlap, the first by key wins."""

    def __init__(
        self, store: Store, table: UserTable, reference: Reference, band: int | None, crs: Any
    ) -> None:
        self._store, name = store, f"Table {table}"
        self._column = sql.Identifier(table.only_column(["raster"], reference))
        self._key = _key_of(table)
        self._from = sql.SQL("{} AS tile WHERE {}").format(table.identifier, table.condition(reference.keys))
        self._last: tuple[list[int], Mosaic] | None = None
        rows = self._list_tiles(table, reference)
        self._keys, stamps, srids, bands = ([row[i] for row in rows] for i in range(4))
        if len(set(srids)) > 1:
            raise InputError(f"The tiles of {table} mix the SRIDs {sorted(set(srids))}; keep those of one.")
        self._band = choose_band(name, band, max(min(bands), 1))
        if not crs:
            with store.transaction() as connection:
                crs = crs_of(driver(connection), srids[0])
        self._places, transform = _places(table, np.array([row[4:] for row in rows], float))
        height, width = (self._places[:, :2] + self._places[:, 2:]).max(axis=0).tolist()
        grid = placed_grid(name, (height, width), transform, crs)
        [(first, is_outside)] = self._fetch(
            "{band}, (ST_BandMetaData({column}, {number})).isoutdb", self._among([0], grid), "LIMIT 1"
        )
        _, cells, fill = _decode(first)
        self.header = Header(grid, cells.dtype, str(table), chunk=cells.shape, fill=fill, hints=table.name)
        if all(stamps) and not is_outside:
            self.header.fingerprint = hashlib.sha256(repr((table, self._band, rows)).encode()).hexdigest()

    def read(self, box: Box) -> Raw:
        starts, ends = self._places[:, :2], self._places[:, :2] + self._places[:, 2:]
        touched = (starts < (box.row + box.height, box.col + box.width)) & (ends > box[:2])
        wanted, last = np.flatnonzero(touched.all(axis=1)).tolist(), self._last
        if last is not None and last[0] == wanted:
            return last[1].read(box)
        tiles = self._tiles(wanted)
        if len(wanted) == 1:  # a map that was loaded untiled would be sent whole for every box
            self._last = wanted, tiles
        return tiles.read(box)

    def close(self) -> None:
        self._last = None

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_last": None}

    def _tiles(self, wanted: list[int]) -> Mosaic:
        header, found = self.header, {}
        for (wkb,) in self._fetch("{band}", self._among(wanted, header.grid)) if wanted else ():
            corner, cells, fill = _decode(wkb)
            if cells.dtype != header.dtype:
                raise InputError(
                    f"The tiles of {header.description} mix {header.dtype} and {cells.dtype} cells; "
                    "give them one type with ST_Reclass."
                )
            col, row = ~header.grid.transform @ corner
            own = Header(header.grid, header.dtype, header.description, fill=fill)
            found[Box(round(row), round(col), *cells.shape)] = ArrayReader(cells, own)
        places = [Box(*place) for place in self._places[wanted].tolist()]
        if not found.keys() >= set(places):
            raise InputError(f"Table {header.description} changed while it was read; run the ingest again.")
        return Mosaic([found[place] for place in places], places, header)

    def _among(self, tiles: list[int], grid: Grid) -> sql.Composable:
        """By key. A view has none, so by place, which may give more tiles than these."""
        if self._key is not None:
            keys = sql.SQL(", ").join(sql.Literal(self._keys[tile]) for tile in tiles)
            return sql.SQL("{} IN ({})").format(self._key, keys)
        places = self._places[tiles]
        rows, cols = (places[:, :2] + places[:, 2:] / 2).T
        x, y = grid.transform @ (cols, rows)
        return sql.SQL("{} && ST_MakeEnvelope({}, {}, {}, {})").format(
            self._column, *map(float, (x.min(), y.min(), x.max(), y.max()))
        )

    def _fetch(self, values: str, among: sql.Composable, limit: str = "") -> list[tuple[Any, ...]]:
        band = sql.SQL("ST_AsBinary(ST_Band({}, {}), true)").format(self._column, self._band)
        query = sql.SQL(f"SELECT {values} FROM {{tiles}} AND {{among}} {limit}").format(
            band=band, column=self._column, number=self._band, tiles=self._from, among=among
        )
        with self._store.transaction() as connection:
            return driver(connection).execute(query, prepare=False, binary=True).fetchall()

    def _list_tiles(self, table: UserTable, reference: Reference) -> list[tuple[Any, ...]]:
        """A row's xmin changes whenever the row does, so an interrupted ingest can tell whether to resume."""
        rows_of = sql.SQL("(SELECT {} AS key, {} AS stamp, {} AS cells FROM {})").format(
            self._key or sql.SQL("NULL::text"),
            sql.SQL("xmin" if table.kind in "rpm" else "NULL"),
            self._column,
            self._from,
        )
        query = sql.SQL(_TILES).format(rows_of)
        with self._store.transaction() as connection:
            try:
                rows = driver(connection).execute(query, prepare=False).fetchall()
            except errors.InvalidTextRepresentation:  # no value of the key's type is spelt that way
                raise table.no_rows(reference.keys) from None
        if not rows:
            raise table.no_rows(reference.keys)
        return rows


def _key_of(table: UserTable) -> sql.Identifier | None:
    if len(table.primary_key) == 1:
        return sql.Identifier(table.primary_key[0])
    return sql.Identifier("ctid") if table.kind in "rm" else None


def _places(table: UserTable, tiles: NDArray[np.float64]) -> tuple[NDArray[np.int64], Affine]:
    """From each tile's transform and shape: its row, column, height and width, and the whole's transform."""
    a, b, x, d, e, y, heights, widths = tiles.T
    first = Affine(*tiles[0, :6].tolist())
    if first.is_degenerate:
        raise InputError(f"The tiles of {table} have no cell size; set it with ST_SetGeoReference.")
    corners = np.round(~first @ (x, y))
    for across, down in ((0 * widths, 0 * heights), (widths, 0 * heights), (0 * widths, heights)):
        true = ~first @ (a * across + b * down + x, d * across + e * down + y)
        if not np.abs(np.array(true) - corners - (across, down)).max() <= ALIGNED_WITHIN:
            raise InputError(
                f"The tiles of {table} differ in cell size or alignment, so they are not one map; pick "
                f"those of one by a column, as in {table}:column=value"
            )
    left, top = corners.min(axis=1).tolist()
    places = np.stack([corners[1] - top, corners[0] - left, heights, widths], axis=1).astype(np.int64)
    if len(np.unique(places, axis=0)) < len(places):
        raise InputError(
            f"Several tiles of {table} cover the same ground, so they are not one map; pick those of one "
            f"by a column, as in {table}:year=2021"
        )
    return places, first @ Affine.translation(left, top)


def _decode(wkb: bytes) -> tuple[tuple[float, float], NDArray[Any], tuple[float, ...]]:
    """A one-band raster's corner, cells and nodata."""
    order: Any = "<" if wkb[0] else ">"
    head = np.frombuffer(wkb, _WKB.newbyteorder(order), 1)[0]
    dtype, shape = np.dtype(_CELL_TYPES[head["flags"] & 15]), (int(head["height"]), int(head["width"]))
    values = np.frombuffer(wkb, dtype.newbyteorder(order), 1 + shape[0] * shape[1], _WKB.itemsize)
    fill = (float(values[0]),) if head["flags"] & _HAS_NODATA else ()
    return tuple(head["corner"].tolist()), values[1:].astype(dtype, copy=False).reshape(shape), fill
