"""Scenes fall into categories by their main classes, and each category into clusters by texture."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.legend import Legend
from landalike.core.progress import progress_bar
from landalike.core.validity import choose_clusters
from landalike.db.textures import Cluster, Described

Category = tuple[int, ...]  # class codes, ascending

FEWEST_TO_CLUSTER = 10


def are_main(cover: Array, main_share: float) -> NDArray[np.bool_]:
    """Along the last axis: the classes that hold this share of the cells; where none does, the largest."""
    shares = cover / cover.sum(axis=-1, keepdims=True)
    main: NDArray[np.bool_] = shares >= np.minimum(main_share, shares.max(axis=-1, keepdims=True))
    return main


def category_of(main: NDArray[np.bool_], codes: Sequence[int]) -> Category:
    return tuple(sorted(codes[slot] for slot in np.flatnonzero(main).tolist()))


def category_name(category: Category, legend: Legend) -> str:
    return " + ".join(legend[code].name for code in category)


def spread_of(features: Array) -> Floats:
    spread = np.sqrt(features).std(axis=0, dtype=np.float64)
    return np.where(np.ptp(features, axis=0) > 0, spread, 1) * math.sqrt(features.shape[1])


def points_of(features: Array, spread: Floats) -> NDArray[np.float32]:
    """Textures as points whose squared distance is the mean squared difference, in the layer's deviations.

    The root comes first, or a few harsh scenes would set the scale for all the others.
    """
    return (np.sqrt(features) / spread).astype(np.float32)


def in_clusters(
    positions: Array, features: Array, main: NDArray[np.bool_], codes: Sequence[int], seed: int
) -> Described:
    """Clusters are numbered from the largest category's largest."""
    points, bits = points_of(features, spread_of(features)), np.packbits(main, axis=1)
    keys = np.ascontiguousarray(bits).view(f"V{bits.shape[1]}").ravel()
    _, category, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    groups = np.split(np.argsort(category, kind="stable"), np.cumsum(sizes)[:-1])
    labels, clusters = np.empty(len(points), np.int32), list[Cluster]()
    with progress_bar("Clustering", len(points), "scenes") as bar:
        for members in sorted(groups, key=lambda members: (-len(members), members[0])):
            counts = range(2, 11) if len(members) >= FEWEST_TO_CLUSTER else [1]
            found = choose_clusters(points[members], counts, seed=seed)
            labels[members] = len(clusters) + found.labels
            validity = found.validity if len(found.centres) > 1 else None
            clusters += [Cluster(category_of(main[members[0]], codes), validity)] * len(found.centres)
            bar.update(len(members))
    return Described(positions, features, labels, clusters)
