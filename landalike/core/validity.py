"""k-means, a validity index for its clusters, and the choice of k. Time is linear in the points."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from landalike.core.errors import InputError, check_count
from landalike.core.grid import Floats
from landalike.core.kernels import kernel

Labels = NDArray[np.intp]

MAX_CLUSTERS = 4_096
SUBSAMPLES = 10
POINTS_TO_FIT = 50_000  # centres barely move past this many; every point is still assigned
_ROUNDS = 100


class Clusters(NamedTuple):
    """Cluster 0 is the largest, and none is empty."""

    centres: Floats
    labels: Labels
    validity: float  # the Davies-Bouldin index: lower is better, infinite for one cluster


def kmeans(points: ArrayLike, k: int, *, seed: int = 0) -> Clusters:
    """Cluster the rows of `points`. Fewer than `k` clusters come back where fewer rows differ."""
    k = check_count("The number of clusters", k, 1, MAX_CLUSTERS)
    rows = np.asarray(points)
    if rows.ndim != 2 or not rows.size or not np.isfinite(rows).all():
        raise InputError("Clustering needs a table of finite numbers with at least one row.")
    middle = rows.mean(axis=0, dtype=np.float64)  # distances in float32 are only good near the origin
    rows = np.subtract(rows, middle, out=np.empty(rows.shape, np.float32), casting="same_kind")
    rng = np.random.default_rng(seed)
    fitted = _subsample(rows, max(POINTS_TO_FIT, 40 * k), rng)
    centres = _settle(fitted, refined_centres(fitted, k, rng))[0]
    labels = nearest_centres(rows, centres)[0]
    sizes = np.bincount(labels, minlength=len(centres))
    by_size = np.argsort(-sizes, kind="stable")
    labels = np.argsort(by_size)[labels]
    return Clusters(
        centres[by_size[: np.count_nonzero(sizes)]] + middle, labels, davies_bouldin(rows, labels)
    )


def choose_clusters(points: ArrayLike, counts: Iterable[int] = range(2, 11), *, seed: int = 0) -> Clusters:
    """The k-means clustering with the best validity, among these numbers of clusters.

    A cluster of one point has no scatter and flatters the index, so k stays within the root of the rows.
    """
    rows, counts = np.asarray(points), sorted(counts)
    if not counts:
        raise InputError("Give at least one number of clusters to try.")
    tried = [k for k in counts if k * k <= len(rows)] or counts[:1]
    return min((kmeans(rows, k, seed=seed) for k in tried), key=lambda clusters: clusters.validity)


def davies_bouldin(points: ArrayLike, labels: ArrayLike) -> float:
    """The mean, over clusters, of the worst ratio of two clusters' scatter to the gap between them."""
    rows = np.asarray(points)
    if len(rows) != np.size(labels):
        raise InputError(f"There are {len(rows):,} points and {np.size(labels):,} labels; give one each.")
    _, members, sizes = np.unique(np.asarray(labels), return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        return float("inf")
    centres = centres_of(rows, members)
    squares = np.zeros(len(rows))
    for column, centre in zip(rows.T, centres.T, strict=True):
        squares += (column - centre[members]) ** 2
    scatter = np.bincount(members, np.sqrt(squares)) / sizes
    gaps = np.array([np.linalg.norm(centres - centre, axis=1) for centre in centres])
    ratios = np.divide(scatter[:, None] + scatter, gaps, out=np.full_like(gaps, np.inf), where=gaps > 0)
    np.fill_diagonal(ratios, 0)
    return float(ratios.max(axis=1).mean())


def centres_of(points: NDArray[np.floating], labels: NDArray[np.integer]) -> Floats:
    """The mean of each cluster. Labels count from 0, and leave no number out."""
    sizes = np.bincount(labels)
    return _sums(points, labels.astype(np.intp), len(sizes)) / sizes[:, None]


def refined_centres(points: NDArray[np.float32], k: int, rng: np.random.Generator) -> Floats:
    """Starting centres after Bradley and Fayyad (1998).

    Small subsamples are clustered, their centres pooled, and the pool clustered from each subsample's
    answer in turn. The best fit to the pool wins.
    """
    size = max(20 * k, len(points) // (2 * SUBSAMPLES), 200)
    subsamples = (_subsample(points, size, rng) for _ in range(SUBSAMPLES))
    answers = [_settle(subsample, _spread_out(subsample, k, rng))[0] for subsample in subsamples]
    if min(map(len, answers)) < k:  # mostly duplicates, so subsamples miss the few rows that differ
        return _spread_out(points, k, rng)
    pool = np.concatenate(answers).astype(np.float32)
    return min((_settle(pool, answer) for answer in answers), key=lambda fit: fit[1])[0]


def nearest_centres(points: ArrayLike, centres: ArrayLike) -> tuple[Labels, NDArray[np.float32]]:
    """Each point's nearest centre, and the squared distance to it."""
    rows, targets = np.asarray(points, np.float32), np.asarray(centres, np.float32)
    labels, squares = np.empty(len(rows), np.intp), np.empty(len(rows), np.float32)
    lengths, at_once = (targets**2).sum(axis=1), max(64, 2**18 // targets.size)
    for start in range(0, len(rows), at_once):
        part = slice(start, start + at_once)
        labels[part] = (lengths - rows[part] @ (2 * targets.T)).argmin(axis=1)
        offsets = rows[part] - targets[labels[part]]
        squares[part] = np.einsum("ij,ij->i", offsets, offsets)
    return labels, squares


def _settle(points: NDArray[np.float32], centres: Floats) -> tuple[Floats, float]:
    """Lloyd's rounds. Gives the centres and the sum of squared distances to them."""
    cost = np.inf
    for _ in range(_ROUNDS):
        labels, squares = nearest_centres(points, centres)
        sizes = np.bincount(labels, minlength=len(centres))
        centres = _sums(points, labels, len(centres)) / np.maximum(sizes, 1)[:, None]
        previous, cost = cost, float(squares.sum(dtype=np.float64))
        if not sizes.all():
            centres[sizes.argmin()] = points[squares.argmax()]
        elif cost >= previous * (1 - 1e-4):
            break
    return centres, cost


def _spread_out(points: NDArray[np.float32], k: int, rng: np.random.Generator) -> Floats:
    """Up to `k` distinct points, each the best of a few drawn by squared distance (greedy k-means++)."""

    def squares_to(point: NDArray[np.float32]) -> Floats:
        offsets = points - point
        return np.asarray(np.einsum("ij,ij->i", offsets, offsets), np.float64)

    chosen = [points[rng.integers(len(points))]]
    squares = squares_to(chosen[0])
    while len(chosen) < k and squares.any():
        drawn = points[rng.choice(len(points), 2 + int(np.log(k)), p=squares / squares.sum())]
        tried = np.minimum(squares, [squares_to(point) for point in drawn])
        best = tried.sum(axis=1).argmin()
        chosen.append(drawn[best])
        squares = tried[best]
    return np.array(chosen, np.float64)


@kernel
def _sums(points: NDArray[np.floating], labels: Labels, k: int) -> Floats:
    sums = np.zeros((k, points.shape[1]))
    for row in range(len(points)):
        for column in range(points.shape[1]):
            sums[labels[row], column] += points[row, column]
    return sums


def _subsample(points: NDArray[np.float32], size: int, rng: np.random.Generator) -> NDArray[np.float32]:
    return points if len(points) <= size else points[rng.choice(len(points), size, replace=False)]
