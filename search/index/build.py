"""Building an index from the database, in memory that barely grows with the layer."""

import json
import math
from typing import Any

import faiss
import numpy as np

from landalike.core.histograms import Array, Histograms, starts_of
from landalike.core.kernels import in_order, kernel
from landalike.core.progress import progress_bar
from landalike.core.space import Space, designs
from landalike.db import catalog
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.scenes import SceneRows, read_scenes
from landalike.db.sketches import CellSpace, read_spaces
from landalike.db.store import Store
from landalike.search.index.folder import Folder

_POSITIONS_PER_READ = 16_384
_SAMPLE_PER_CELL = 24
_SMALLEST_SAMPLE = 2_048
_ADDED_AT_ONCE = 65_536


def fit_spaces(store: Store, layer: StoredLayer, scene_set: SceneSet) -> list[CellSpace]:
    """Axes and k-means cells, from a seeded sample of the stored scenes."""
    lattice, cells = layer.lattice(scene_set.spec), math.isqrt(scene_set.scenes)
    places = lattice.rows * lattice.cols
    draws = max(cells * _SAMPLE_PER_CELL, _SMALLEST_SAMPLE) * places // scene_set.scenes
    positions = np.sort(np.random.default_rng(0).choice(places, min(draws, places), replace=False))
    parts = np.array_split(positions, -(-len(positions) // _POSITIONS_PER_READ))
    sample = Histograms.joined(
        list(in_order(lambda part: read_scenes(store, layer, scene_set, part).signatures, parts))
    )
    sample = sample.take(np.flatnonzero(_first_equal(_digests(sample)) == np.arange(sample.size)))
    spaces = []
    for design in designs(scene_set.spec.signature):
        space = Space.fit(scene_set.spec.signature, design, sample)
        kmeans = faiss.Kmeans(
            space.dimensions, min(cells, sample.size), niter=6, seed=1, min_points_per_centroid=1
        )
        kmeans.train(space.sketch(sample))
        spaces.append(CellSpace(space, kmeans.centroids))
    return spaces


def write_index(store: Store, layer: StoredLayer, scene_set: SceneSet, folder: Folder) -> None:
    spaces = read_spaces(store, scene_set)
    _stream_scenes(store, layer, scene_set, [space for space, _ in spaces], folder)
    folder.write("starts", starts_of(folder.take("lengths", np.int64)))
    first = _first_equal(folder.take("digests", np.uint64).reshape(-1, 2))
    is_first = first == np.arange(len(first))
    twins = np.flatnonzero(~is_first)
    folder.write("first", first)
    folder.write("twins", twins[np.argsort(first[twins], kind="stable")])
    folder.write("twin_starts", starts_of(np.bincount(first[twins], minlength=len(first))))
    for number, (space, centroids) in enumerate(spaces):
        sketches = folder.take(f"sketches_{number}", np.float16).reshape(-1, space.dimensions)
        folder.write_faiss(str(number), _faiss_index(centroids, sketches, np.flatnonzero(is_first)))
        folder.write(f"axes_{number}", space.axes)
    described = [[space.embedding, space.first_pooled, space.bins.tolist()] for space, _ in spaces]
    (folder.path / "spaces.json").write_text(json.dumps(described))


def _stream_scenes(
    store: Store, layer: StoredLayer, scene_set: SceneSet, spaces: list[Space], folder: Folder
) -> None:
    lattice = layer.lattice(scene_set.spec)
    places = range(lattice.rows * lattice.cols)

    def read(start: int) -> tuple[SceneRows, dict[str, Array]]:
        scenes = read_scenes(store, layer, scene_set, places[start : start + _POSITIONS_PER_READ])
        signatures = scenes.signatures
        lon, lat = lattice.centres(scenes.positions)
        columns = {
            "positions": scenes.positions,
            "lon": lon,
            "lat": lat,
            "valid": scenes.cover.sum(axis=1, dtype=np.int32),
        }
        columns |= {
            "lengths": np.diff(signatures.starts),
            "bins": signatures.bins,
            "counts": signatures.counts,
        }
        columns |= {
            f"sketches_{i}": space.sketch(signatures).astype(np.float16) for i, space in enumerate(spaces)
        }
        return scenes, columns | {"digests": _digests(signatures)}

    written = 0
    with progress_bar("Index", scene_set.scenes, "scenes") as bar:
        for scenes, columns in in_order(read, places[::_POSITIONS_PER_READ]):
            for name, values in columns.items():
                folder.write(name, values)
            for slot, cells in enumerate(scenes.cover.T):
                folder.write("cover", cells, at=slot * scene_set.scenes + written)
            written += len(scenes.positions)
            bar.update(len(scenes.positions))
    if written != scene_set.scenes or not spaces:
        raise catalog.LayerGoneError


def _faiss_index(centroids: Array, sketches: Array, scenes: Array) -> Any:
    dimensions = centroids.shape[1]
    quantizer = faiss.IndexFlatL2(dimensions)
    quantizer.add(centroids)
    index = faiss.IndexIVFScalarQuantizer(
        quantizer, dimensions, len(centroids), faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_L2, False
    )
    index.is_trained = True  # the cells are given, and float16 needs no training
    for start in range(0, len(scenes), _ADDED_AT_ONCE):
        some = scenes[start : start + _ADDED_AT_ONCE]
        index.add_with_ids(sketches[some].astype(np.float32), some)
    return index


def _first_equal(digests: Array) -> Array:
    """For each row, the first row with the same digest."""
    order = np.lexsort(digests.T)
    starts_group = np.append(True, (np.diff(digests[order], axis=0) != 0).any(axis=1))
    first = np.empty(len(order), np.int64)
    first[order] = order[starts_group][np.cumsum(starts_group) - 1]
    return first


@kernel
def _digests(signatures: Histograms) -> Array:
    """128 bits for each signature: two chains of multiply and fold, too long to collide by chance."""
    digests = np.empty((len(signatures.starts) - 1, 2), np.uint64)
    for row in range(len(digests)):
        one, two = np.uint64(1), np.uint64(2)
        for entry in range(signatures.starts[row], signatures.starts[row + 1]):
            word = np.uint64(np.int64(signatures.counts[entry]) << 16 | signatures.bins[entry])
            one = (one ^ (one >> np.uint64(32)) ^ word) * np.uint64(0x9E3779B97F4A7C15)
            two = ((two ^ (two >> np.uint64(29))) + word) * np.uint64(0xBF58476D1CE4E5B9)
        digests[row, 0], digests[row, 1] = one, two
    return digests
