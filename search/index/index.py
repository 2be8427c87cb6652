"""An open index. Scenes are numbered in lattice order; everything is mapped from its files."""

import json
from functools import cached_property
from typing import Any

import numpy as np

from landalike.core.comparison import Comparison
from landalike.core.grid import Floats
from landalike.core.histograms import Array, Histograms
from landalike.core.signature import Signature
from landalike.core.space import Space
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.search.index.folder import Folder


class Index:
    def __init__(self, layer: StoredLayer, scene_set: SceneSet, folder: Folder, state: str) -> None:
        self.scene_set, self.codes, self.lattice = scene_set, layer.codes, layer.lattice(scene_set.spec)
        self.layer, self.folder, self.state = layer, folder, state
        read = folder.read
        self.positions = read("positions", np.int64)
        self.lon, self.lat = read("lon", float), read("lat", float)
        self.signatures = Histograms(
            read("starts", np.int64), read("bins", np.uint16), read("counts", np.int32)
        )
        self.valid = read("valid", np.int32)
        self.cover = read("cover", np.int32).reshape(len(layer.codes), -1)  # by slot from 1, then by scene
        # Equal signatures are scored once, as the first scene that has them; the others are its twins.
        self.first = read("first", np.int64)
        self.twin_starts, self.twins = read("twin_starts", np.int64), read("twins", np.int64)
        self.spaces: list[tuple[Space, Any]] = []
        for number, (embedding, first_pooled, bins) in enumerate(
            json.loads((folder.path / "spaces.json").read_text())
        ):
            axes = read(f"axes_{number}", float).reshape(len(bins), -1)
            space = Space(scene_set.spec.signature, embedding, first_pooled, np.array(bins), axes)
            self.spaces.append((space, folder.read_faiss(str(number))))

    def __len__(self) -> int:
        return len(self.positions)

    @cached_property
    def distinct(self) -> Array:
        """The first scene of each distinct signature."""
        return np.flatnonzero(self.first == np.arange(len(self)))

    def scenes_at(self, positions: Array) -> Array:
        """The numbers of the scenes that exist at these positions of the lattice."""
        found = np.minimum(np.searchsorted(self.positions, positions), len(self) - 1)
        return np.extract(self.positions[found] == positions, found)

    def signature(self, scene: int) -> Signature:
        return self.scene_set.spec.signature_from(self.codes, self.signatures, scene)

    def score_all(self, comparison: Comparison) -> Floats:
        similarities = np.empty(len(self))
        similarities[self.distinct] = comparison.score(self.signatures, self.distinct)
        similarities[self.twins] = similarities[self.first[self.twins]]
        return similarities
