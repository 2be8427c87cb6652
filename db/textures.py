"""Writing and reading the texture of a scene set. It is written in one transaction, and never changed."""

import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import delete, insert

from landalike.core.grid import Box, Floats
from landalike.core.histograms import Array
from landalike.db import binary
from landalike.db.catalog import LayerGoneError, SceneSet, StoredLayer
from landalike.db.store import Store, driver
from landalike.db.tables import textures as tables

TILE = 256
_ROWS_PER_COPY = 50_000
_REAL_OID = 700

Cells = NDArray[np.float16]


@dataclass(frozen=True)
class TextureSet:
    id: int
    uid: str
    scene_set: SceneSet

    def __str__(self) -> str:
        spec = self.scene_set.spec
        size = spec.width if spec.width == spec.height else f"{spec.width} x {spec.height}"
        return f"size {size}, step {spec.step}"


@dataclass(frozen=True)
class Recipe:
    """All that is needed to describe another image in the same way."""

    band_names: Array
    mean: Floats
    component: Floats
    frequencies: Floats
    angles: Floats
    sample_bands: Array
    sample_slots: Array
    main_share: float


class Cluster(NamedTuple):
    category: tuple[int, ...]  # class codes
    validity: float | None  # of the category's clusters; None where it has one


class Described(NamedTuple):
    positions: Array  # in the lattice, ascending
    features: NDArray[np.float32]
    labels: Array  # each scene's number in `clusters`
    clusters: list[Cluster]


def texture_sets(store: Store, layer: StoredLayer) -> list[TextureSet]:
    """In the order of their scene sets."""
    query = "SELECT set_id, id, uid::text FROM landalike.texture_set WHERE set_id = ANY (%s::int[])"
    found = {row[0]: row[1:] for row in store.fetch(query, [[each.id for each in layer.scene_sets]])}
    return [
        TextureSet(found[each.id][0], found[each.id][1], each)
        for each in layer.scene_sets
        if each.id in found
    ]


def write(
    store: Store, scene_set: SceneSet, recipe: Recipe, scenes: Described, tiles: Iterable[tuple[Box, bytes]]
) -> None:
    """In place of any texture that the scene set had. `tiles` hold what `packed` gives."""
    values = {name: np.asarray(value).tolist() for name, value in asdict(recipe).items()}
    with store.transaction(write=True) as connection:
        connection.execute(delete(tables.texture_set).filter_by(set_id=scene_set.id))
        row = insert(tables.texture_set).values(set_id=scene_set.id, **values)
        owner = connection.execute(row.returning(tables.texture_set.c.id)).scalar_one()
        clusters = [
            {"texture_id": owner, "cluster": number, "category": list(category), "validity": validity}
            for number, (category, validity) in enumerate(scenes.clusters)
        ]
        connection.execute(insert(tables.texture_cluster), clusters)
        for start in range(0, len(scenes.positions), _ROWS_PER_COPY):
            positions, features, labels = (column[start : start + _ROWS_PER_COPY] for column in scenes[:3])
            columns = {
                "texture_id": binary.numbers(np.full(len(positions), owner), ">i4"),
                "scene_id": binary.numbers(scene_set.first_id + np.asarray(positions), ">i8"),
                "cluster": binary.numbers(np.asarray(labels), ">i4"),
                "features": _real_arrays(np.asarray(features)),
            }
            binary.copy_in(driver(connection), tables.texture.fullname, columns)
        statement = (
            "COPY landalike.texture_tile (texture_id, row_off, col_off, cells) FROM STDIN (FORMAT binary)"
        )
        with driver(connection).cursor().copy(statement) as copy:
            copy.set_types(["int4", "int4", "int4", "bytea"])
            for box, cells in tiles:
                if cells:
                    copy.write_row((owner, box.row, box.col, cells))


def drop(store: Store, texture: TextureSet) -> None:
    with store.transaction(write=True) as connection:
        connection.execute(delete(tables.texture_set).filter_by(id=texture.id))


def read_recipe(store: Store, texture: TextureSet) -> Recipe:
    names = ", ".join(field.name for field in fields(Recipe))
    for *arrays, share in store.fetch(
        f"SELECT {names} FROM landalike.texture_set WHERE id = %s", [texture.id]
    ):
        values: list[Any] = [*map(np.array, arrays), share]
        return Recipe(*values)
    raise LayerGoneError


def read_scenes(store: Store, texture: TextureSet) -> Described:
    query = (
        "SELECT scene_id, features, cluster FROM landalike.texture WHERE texture_id = %s ORDER BY scene_id"
    )
    with store.transaction() as connection:
        rows = binary.Rows(driver(connection), query, [texture.id])
    query = "SELECT category, validity FROM landalike.texture_cluster WHERE texture_id = %s ORDER BY cluster"
    clusters = [Cluster(tuple(codes), validity) for codes, validity in store.fetch(query, [texture.id])]
    if not (rows.count and clusters):
        raise LayerGoneError
    return Described(
        rows.numbers(0, ">i8") - texture.scene_set.first_id,
        rows.arrays(1, np.int32)[1].view(np.float32).reshape(rows.count, -1),
        rows.numbers(2, ">i4"),
        clusters,
    )


def tiles_under(box: Box) -> list[Box]:
    return [
        Box(row, col, TILE, TILE)
        for row in range(box.row // TILE * TILE, box.row + box.height, TILE)
        for col in range(box.col // TILE * TILE, box.col + box.width, TILE)
    ]


def packed(cells: Cells) -> bytes:
    """Empty for a tile with no data."""
    return b"" if np.isnan(cells).all() else zlib.compress(cells.astype("<f2").tobytes(), 1)


def read_component(store: Store, texture: TextureSet, box: Box, every: int = 1) -> Cells:
    """The first principal component in any box; with `every`, in only every so many rows and columns."""
    rows, cols = (np.arange(at, at + length, every) for at, length in (box[::2], box[1::2]))
    cells = np.full((len(rows), len(cols)), np.nan, np.float16)
    query = """SELECT t.col_off, t.cells FROM landalike.texture_set s LEFT JOIN landalike.texture_tile t
        ON t.texture_id = s.id AND t.row_off = %s AND t.col_off BETWEEN %s AND %s WHERE s.id = %s"""
    for top in np.unique(rows // TILE * TILE).tolist():
        found = store.fetch(query, [top, box.col - TILE + 1, int(cols[-1]), texture.id])
        if not found:
            raise LayerGoneError("The texture was dropped or replaced while it was in use.")
        for left, data in found:
            if data is not None:
                tile = np.frombuffer(zlib.decompress(data), "<f2").reshape(TILE, TILE)
                down, across = (
                    slice(*np.searchsorted(held, [at, at + TILE])) for held, at in ((rows, top), (cols, left))
                )
                cells[down, across] = tile[rows[down] - top][:, cols[across] - left]
    return cells


def _real_arrays(rows: NDArray[np.float32]) -> binary.Field:
    """As `binary.arrays` has integers of their width, but for the element type."""
    field = binary.arrays(np.arange(len(rows) + 1) * rows.shape[1], rows.view(np.int32).ravel(), 4)
    field.data.view(">i4").reshape(len(rows), -1)[:, 2] = _REAL_OID
    return field
