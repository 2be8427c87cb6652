"""Slow, obvious twins of the measures and of the figures of groups. SciPy is the judge where it can be."""

from itertools import combinations, product

import numpy as np
from scipy.spatial import distance

from tests import naive


def _triangular(p, q):
    return 1 - sum((a - b) ** 2 / (a + b) for a, b in zip(p, q, strict=True) if a + b) / 2


OF_SHARES = {
    "mi": lambda p, q: 1 - np.nan_to_num(distance.jensenshannon(p, q, base=2)) ** 2,
    "cosine": lambda p, q: 1 - distance.cosine(p, q),
    "euclidean": lambda p, q: 1 - distance.euclidean(p, q) / np.sqrt(2),
    "hellinger": lambda p, q: 1 - distance.euclidean(np.sqrt(p), np.sqrt(q)) / np.sqrt(2),
    "jaccard": lambda p, q: p @ q / (p @ p + q @ q - p @ q),
    "triangular": _triangular,
}


def similarity(first, second, measure="mi"):
    return float(OF_SHARES[measure](*naive.aligned(first, second)))


def inhomogeneity(signatures):
    return np.mean([1 - similarity(a, b) for a, b in combinations(signatures, 2)] or [0])


def linkage(ours, theirs):
    return np.mean([1 - similarity(a, b) for a, b in product(ours, theirs)])
