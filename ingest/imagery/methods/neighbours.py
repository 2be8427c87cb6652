"""k nearest neighbours, under four distances."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import check_choice, check_count
from landalike.core.grid import Floats
from landalike.core.kernels import vector_kernel
from landalike.core.validity import Labels
from landalike.ingest.imagery.methods.statistical import whitener
from landalike.ingest.imagery.methods.training import Training, are_labels, best_setting

Singles = NDArray[np.float32]

NORMS = {"l2": 2.0, "l1": 1.0, "chebyshev": np.inf, "mahalanobis": 2.0}
NEIGHBOUR_COUNTS = (5, 3, 1, 7, 9, 13, 19, 27)
MAX_NEIGHBOURS = 200
_LEAF = 64
_INFINITE = 0x7F800000  # as a float32


class Points:
    """Points in compact leaves, so that a query measures only the leaves that lie near it."""

    def __init__(self, points: Floats, norm: float = 2.0) -> None:
        self._rows, self._norm = _in_leaves(points, np.arange(len(points))), norm
        padded = np.pad(points[self._rows].astype(np.float32), ((0, -len(points) % _LEAF), (0, 0)), "edge")
        self._leaves = np.ascontiguousarray(padded.reshape(-1, _LEAF, points.shape[1]).transpose(0, 2, 1))
        self._bounds = np.ascontiguousarray([self._leaves.min(axis=2).T, self._leaves.max(axis=2).T])

    def nearest(self, values: Floats, k: int) -> tuple[Singles, Labels]:
        """Distances to the `k` nearest points of each row, nearest first, and which points they are."""
        queries, k = np.ascontiguousarray(values, np.float32), min(k, len(self._rows))
        distances, rows = _nearest(queries, self._leaves, self._bounds, self._rows, k, self._norm)
        return np.sqrt(distances) if self._norm == 2 else distances, rows

    def vote(self, values: Floats, k: int, labels: Labels, classes: int) -> Singles:
        """Each class's share of the vote of the `k` nearest points, each weighted by 1 / distance."""
        distances, rows = self.nearest(values, k)
        return _shares(distances, labels[rows], classes)


@dataclass(frozen=True)
class Neighbours:
    points: Floats
    labels: Labels
    axes: Floats  # distances are taken after this linear map
    norm: Floats
    k: Labels

    @cached_property
    def _points(self) -> Points:
        return Points(self.points @ self.axes, float(self.norm))

    def predict(self, values: Floats) -> Labels:
        shares = self._points.vote(values @ self.axes, int(self.k), self.labels, int(self.labels.max()) + 1)
        labels: Labels = shares.argmax(axis=1)
        return labels

    def is_sound(self, bands: int, classes: int) -> bool:
        shapes = self.points.shape[1:], self.axes.shape, self.norm.shape
        known = are_labels(self.labels, len(self.points), classes)
        return shapes == ((bands,), (bands, bands), ()) and known and 0 < int(self.k) <= MAX_NEIGHBOURS


def fit_knn(training: Training, *, k: int | None = None, distance: str = "l2") -> Neighbours:
    norm = np.array(NORMS[check_choice("distance", distance, NORMS)])
    axes = np.eye(training.values.shape[1])
    if distance == "mahalanobis":  # by the covariance within classes, so the gaps between them stay wide
        offsets = np.concatenate([cells - cells.mean(axis=0) for cells in training.by_class()])
        axes = whitener(np.cov(offsets.T)).T

    def rule(count: int, cells: Training) -> Neighbours:
        return Neighbours(cells.values, cells.labels, axes, norm, np.array(count))

    chosen = best_setting(training, counts_to_try(k), lambda n, fit, values: rule(n, fit).predict(values))
    return rule(chosen, training)


def counts_to_try(k: int | None) -> tuple[int, ...]:
    return NEIGHBOUR_COUNTS if k is None else (check_count("k", k, 1, MAX_NEIGHBOURS),)


def _in_leaves(points: Floats, rows: Labels) -> Labels:
    """Rows in the order of a k-d tree whose leaves are full, but for the last."""
    if len(rows) <= _LEAF:
        return rows
    rows = rows[np.argsort(points[rows, points[rows].var(axis=0).argmax()], kind="stable")]
    half = -(-len(rows) // (2 * _LEAF)) * _LEAF
    return np.concatenate([_in_leaves(points, rows[:half]), _in_leaves(points, rows[half:])])


@vector_kernel
def _measure(query: Singles, lows: Singles, highs: Singles, norm: float, out: Singles) -> None:
    """Distances (squared, for L2) to boxes, one in each column. A point is a box with no size."""
    out[:] = 0
    for axis in range(len(query)):
        at = query[axis]
        for i in range(len(out)):
            gap = max(max(lows[axis, i] - at, at - highs[axis, i]), np.float32(0))
            out[i] = out[i] + gap * gap if norm == 2 else out[i] + gap if norm == 1 else max(out[i], gap)


@vector_kernel
def _nearest(
    queries: Singles, leaves: Singles, bounds: Singles, rows: Labels, k: int, norm: float
) -> tuple[Singles, Labels]:
    """A key is a distance's bits above a row's number: keys sort as distances do, and move as one word."""
    distances, found = np.empty((len(queries), k), np.float32), np.empty((len(queries), k), np.intp)
    to_leaves, to_points = np.empty(len(leaves), np.float32), np.empty(_LEAF, np.float32)
    leaf_bits = to_leaves.view(np.int32)
    point_bits = to_points.view(np.int32)
    distance_bits = distances.view(np.int32)
    best, spare, near = np.zeros(k + 1, np.int64), np.zeros(k + 1, np.int64), np.empty(_LEAF, np.int64)
    lows, highs = bounds[0], bounds[1]
    for row in range(len(queries)):
        query = queries[row]
        _measure(query, lows, highs, norm, to_leaves)
        best[1:] = _INFINITE << 32
        home = int(np.argmin(leaf_bits))
        for turn in range(2 * len(leaves)):  # outwards from the nearest leaf, whose neighbours are near too
            leaf, reach = home + (turn + 1) // 2 * (1 if turn % 2 else -1), best[k] >> 32
            if not 0 <= leaf < len(leaves) or leaf_bits[leaf] >= reach:
                continue
            _measure(query, leaves[leaf], leaves[leaf], norm, to_points)
            count = 0
            for i in range(min(_LEAF, len(rows) - leaf * _LEAF)):
                near[count] = np.int64(point_bits[i]) << 32 | leaf * _LEAF + i
                count += point_bits[i] < reach
            for i in range(count):
                key = near[i]
                for place in range(k):  # a sorted insertion with no branch to mispredict
                    spare[place + 1] = max(best[place], min(best[place + 1], key))
                best, spare = spare, best
        for place in range(k):
            distance_bits[row, place] = best[place + 1] >> 32
            found[row, place] = rows[best[place + 1] & 0xFFFFFFFF]
    return distances, found


@vector_kernel
def _shares(distances: Singles, labels: Labels, classes: int) -> Singles:
    shares = np.zeros((len(labels), classes), np.float32)
    for row in range(len(labels)):
        total = 0.0
        for place in range(labels.shape[1]):
            weight = 1 / (distances[row, place] + 1e-6)
            shares[row, labels[row, place]] += weight
            total += weight
        for label in range(classes):
            shares[row, label] /= total
    return shares
