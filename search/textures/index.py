"""The FAISS index of a stored texture. Its files are a cache, like those of the scene set beside them."""

import json
import shutil
from functools import cached_property, lru_cache, partial

import numpy as np
from numpy.typing import ArrayLike

from landalike.core.histograms import Array
from landalike.core.validity import centres_of
from landalike.db import textures
from landalike.db.catalog import LayerGoneError
from landalike.db.store import Store
from landalike.db.textures import Cluster, Recipe, TextureSet
from landalike.search.index.folder import Folder
from landalike.search.index.index import Index
from landalike.search.textures.categories import Category, points_of, spread_of


class TextureIndex:
    """A row for each scene that has texture, in lattice order."""

    def __init__(self, store: Store, texture: TextureSet, folder: Folder) -> None:
        self.store, self.texture = store, texture
        self.positions, self.labels = folder.read("positions", np.int64), folder.read("labels", np.int32)
        self.spread = folder.read("spread", float)
        self.centres = folder.read("centres", float).reshape(-1, len(self.spread))
        self.typical = folder.read("typical", np.int64)  # the position of the scene nearest each centre
        self._scenes: Array | None = None
        listed = json.loads((folder.path / "clusters.json").read_text())
        self.clusters = [Cluster(tuple(codes), validity) for codes, validity in listed]
        self.points = folder.read_faiss("points")

    @cached_property
    def recipe(self) -> Recipe:
        return textures.read_recipe(self.store, self.texture)

    @property
    def categories(self) -> list[Category]:
        """The largest first."""
        return list(dict.fromkeys(cluster.category for cluster in self.clusters))

    def scenes_in(self, index: Index) -> Array:
        """Each row's number in the index of its scene set."""
        if self._scenes is None:
            self._scenes = index.scenes_at(self.positions)
        return self._scenes

    def row_at(self, position: int) -> int | None:
        row = int(np.searchsorted(self.positions, position))
        return row if row < len(self.positions) and self.positions[row] == position else None

    def points_at(self, rows: ArrayLike) -> Array:
        return np.asarray(self.points.reconstruct_batch(np.asarray(rows)))


def open_index(store: Store, texture: TextureSet) -> TextureIndex:
    """Built from the database if its files are missing or have been touched."""
    folder = _folder(store, texture)
    try:
        return _opened(store, texture, folder, folder.ensure(partial(_write, store, texture)))
    except (OSError, RuntimeError):  # another process removed the files with their texture
        raise LayerGoneError("The texture was dropped or replaced while it was in use.") from None


def remove_index(store: Store, texture: TextureSet) -> None:
    shutil.rmtree(_folder(store, texture).path, ignore_errors=True)


@lru_cache(maxsize=8)
def _opened(store: Store, texture: TextureSet, folder: Folder, state: str) -> TextureIndex:
    return TextureIndex(store, texture, folder)


def _folder(store: Store, texture: TextureSet) -> Folder:
    return Folder.of(store, texture.scene_set.uid, f"texture-{texture.uid}")


def _write(store: Store, texture: TextureSet, folder: Folder) -> None:
    import faiss

    scenes = textures.read_scenes(store, texture)
    for other in folder.path.parent.glob("texture-*"):  # of textures that this one replaced
        if texture.uid not in other.name:
            shutil.rmtree(other, ignore_errors=True)
    spread = spread_of(scenes.features)
    points, index = points_of(scenes.features, spread), faiss.IndexFlatL2(len(spread))
    index.add(points)
    folder.write_faiss("points", index)
    folder.write("positions", scenes.positions)
    folder.write("labels", scenes.labels)
    folder.write("spread", spread)
    folder.write("centres", centres := centres_of(points, scenes.labels))
    points -= centres.astype(np.float32)[scenes.labels]
    order = np.lexsort((np.einsum("ij,ij->i", points, points), scenes.labels))
    folder.write("typical", scenes.positions[order[np.unique(scenes.labels[order], return_index=True)[1]]])
    (folder.path / "clusters.json").write_text(json.dumps(scenes.clusters))
