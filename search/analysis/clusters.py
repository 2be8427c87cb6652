"""Landscape types: FAISS k-means on the square roots of the shares."""

from collections.abc import Sequence
from typing import NamedTuple

import faiss
import numpy as np

from landalike.core.histograms import Array
from landalike.core.validity import davies_bouldin, nearest_centres, refined_centres
from landalike.search.analysis.pairs import in_parts
from landalike.search.analysis.quality import ranked_by_size
from landalike.search.analysis.selection import Selection
from landalike.search.analysis.table import Columns

_MOST_COLUMNS = 512  # rarer bins share one more
_SCENES_TO_FIT, _SCENES_PER_TYPE = 50_000, 100  # centres barely move past this many; all are assigned
_SCENES_TO_CHOOSE = 8_000
_STARTING_AXES = 16
_ROUNDS = 25
_USUAL_TYPES = range(2, 13)
# Where types blend into each other, the index always favours splitting off one oddity, such as water.
_CLEARLY_APART, _FEWEST_BLURRED = 0.5, 4


class Typing(NamedTuple):
    labels: Array  # from 0 for the largest type
    validity: dict[int, float]  # the Davies-Bouldin index of each number tried; lower is better


def cluster(selection: Selection, given: Sequence[int] | None, seed: int) -> Typing:
    """With the best of these numbers of types, or of the usual ones."""
    counts = given or _USUAL_TYPES
    rng, signatures, rows = np.random.default_rng(seed), selection.signatures, selection.rows
    drawn = rng.permutation(rows)[: max(_SCENES_TO_FIT, _SCENES_PER_TYPE * max(counts))]
    columns = Columns.of(selection.spec.signature, selection.layer.codes, signatures, drawn, _MOST_COLUMNS)
    sample = columns.embedded(signatures, drawn)
    few = sample[: max(_SCENES_TO_CHOOSE, 20 * max(counts))]
    # A type of one scene has no scatter and flatters the index, so many types need many scenes.
    tried = [k for k in counts if k * k <= len(rows)] or [min(counts)]
    flat = _on_main_axes(few)
    fits = {k: _settle(few, _starting_centres(few, flat, k, seed)) for k in tried}
    validity = {k: davies_bouldin(few, nearest_centres(few, centres)[0]) for k, centres in fits.items()}
    if not given and min(validity.values()) > _CLEARLY_APART and max(validity) >= _FEWEST_BLURRED:
        validity = {k: index for k, index in validity.items() if k >= _FEWEST_BLURRED}
    centres = _settle(sample, fits[min(validity, key=lambda k: round(validity[k], 6))])
    labels = in_parts(
        lambda part: nearest_centres(columns.embedded(signatures, rows[part]), centres)[0], len(rows)
    )
    return Typing(ranked_by_size(labels), validity)


def _on_main_axes(points: Array) -> Array:
    centred = points - points.mean(axis=0)
    axes = np.linalg.eigh((centred.T @ centred).astype(float))[1][:, -_STARTING_AXES:]
    return np.asarray(centred @ axes, np.float32)


def _starting_centres(points: Array, flat: Array, k: int, seed: int) -> Array:
    """FAISS would start from random points, which often puts two centres in one type and none in another."""
    flat = flat.round(4)  # so that equal signatures stay equal, and are not split to make up the number
    labels = nearest_centres(flat, refined_centres(flat, k, np.random.default_rng(seed)))[0]
    return np.array([points[labels == label].mean(axis=0) for label in np.unique(labels)])


def _settle(points: Array, centres: Array) -> Array:
    limits = {"min_points_per_centroid": 1, "max_points_per_centroid": len(points)}
    kmeans = faiss.Kmeans(points.shape[1], len(centres), niter=_ROUNDS, **limits)
    kmeans.train(points, init_centroids=centres)
    return np.asarray(kmeans.centroids)
