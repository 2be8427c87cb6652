"""`cosine`: the cosine of the angle between two signatures."""

import numpy as np

from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import vector_kernel
from landalike.core.measures.aligned import Aligned, shares_of
from landalike.core.measures.measure import Measure, Scorer
from landalike.core.signature import Shares


def _scorer(example: Shares) -> Scorer:
    unit = example.dense() / np.linalg.norm(example.as_histogram().counts)
    return lambda signatures, rows: _score(unit, signatures, rows)


@vector_kernel
def _score(unit: Array, signatures: Histograms, rows: Array) -> Array:
    similarities = np.zeros(len(rows))
    for i in range(len(rows)):
        start, end = signatures.starts[rows[i]], signatures.starts[rows[i] + 1]
        bins, counts = signatures.bins[start:end], signatures.counts[start:end]
        product, squares = 0.0, 0.0
        for entry in range(len(bins)):
            count = np.float64(counts[entry])
            product += unit[bins[entry]] * count
            squares += count * count
        if squares > 0:
            similarities[i] = product / np.sqrt(squares)
    return similarities


@vector_kernel
def _formula(pairs: Aligned) -> Array:
    similarities = np.empty(len(pairs.starts) - 1)
    for i in range(len(similarities)):
        p, q = shares_of(pairs, i)
        product, ours, theirs = 0.0, 0.0, 0.0
        for at in range(len(p)):
            product += p[at] * q[at]
            ours += p[at] * p[at]
            theirs += q[at] * q[at]
        similarities[i] = product / np.sqrt(ours * theirs)
    return similarities


MEASURE = Measure("cosine", _formula, "unit", quick_scorer=_scorer)
