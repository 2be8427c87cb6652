"""A scene set's spaces, and the sketches by which SQL skips scenes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sqlalchemy import exists, insert, select, text

from landalike.core.histograms import Array
from landalike.core.space import Space
from landalike.db import binary, partitions, tables
from landalike.db.catalog import SceneSet
from landalike.db.store import Store, driver


class CellSpace(NamedTuple):
    """A space, with the centroids of the k-means cells that divide it."""

    space: Space
    centroids: Array


def read_spaces(store: Store, scene_set: SceneSet) -> list[CellSpace]:
    query = select(tables.space).where(tables.space.c.set_id == scene_set.id).order_by(tables.space.c.number)
    spaces = []
    with store.transaction() as connection:
        for row in connection.execute(query).all():
            space = Space(
                scene_set.spec.signature,
                row.embedding,
                row.first_pooled,
                np.array(row.bins),
                np.array(row.axes),
            )
            cells = "SELECT centroid FROM landalike.cell WHERE set_id = %s AND space = %s ORDER BY cell"
            centroids = binary.Rows(driver(connection), cells, [scene_set.id, row.number]).cubes(0)
            spaces.append(CellSpace(space, centroids.reshape(-1, space.dimensions).astype(np.float32)))
    return spaces


def write_spaces(store: Store, scene_set: SceneSet, spaces: Sequence[CellSpace]) -> None:
    with store.transaction(write=True) as connection:
        for number, (space, centroids) in enumerate(spaces):
            row = {
                "embedding": space.embedding,
                "first_pooled": space.first_pooled,
                "bins": space.bins.tolist(),
                "axes": space.axes.tolist(),
            }
            connection.execute(insert(tables.space), {"set_id": scene_set.id, "number": number, **row})
            fields = _keys(scene_set, number, np.arange(len(centroids))) | {
                "centroid": binary.cubes(centroids)
            }
            binary.copy_in(driver(connection), tables.cell.fullname, fields)


def clear_sketches(store: Store, scene_set: SceneSet) -> None:
    """Remove what an interrupted attempt wrote."""
    names = ", ".join(partitions.name_of(table, scene_set.id) for table in (tables.sketch, tables.twin))
    with store.transaction(write=True) as connection:
        if connection.scalar(select(exists().where(tables.sketch.c.set_id == scene_set.id))):
            connection.execute(text(f"TRUNCATE {names}"))


def write_sketches(store: Store, scene_set: SceneSet, space: int, batch: tuple[Array, Array, Array]) -> None:
    cells, positions, points = batch
    fields = _keys(scene_set, space, cells)
    fields |= {
        "scene_id": binary.numbers(scene_set.first_id + positions, ">i8"),
        "point": binary.cubes(points),
    }
    with store.transaction(write=True) as connection:
        binary.copy_in(driver(connection), partitions.name_of(tables.sketch, scene_set.id), fields)


def write_twins(store: Store, scene_set: SceneSet, positions: Array, first_positions: Array) -> None:
    fields = {
        "scene_id": binary.numbers(scene_set.first_id + positions, ">i8"),
        "first_id": binary.numbers(scene_set.first_id + first_positions, ">i8"),
        "set_id": binary.numbers(np.full(len(positions), scene_set.id), ">i4"),
    }
    with store.transaction(write=True) as connection:
        binary.copy_in(driver(connection), partitions.name_of(tables.twin, scene_set.id), fields)


def _keys(scene_set: SceneSet, space: int, cells: Array) -> dict[str, binary.Field]:
    return {
        "set_id": binary.numbers(np.full(len(cells), scene_set.id), ">i4"),
        "space": binary.numbers(np.full(len(cells), space), ">i2"),
        "cell": binary.numbers(cells, ">i4"),
    }
