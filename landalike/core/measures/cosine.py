"""`cosine`: the cosine of the angle between two signatures."""

import numpy as np

from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import vector_kernel
from landalike.core.measures.measure import Measure, Scorer
from landalike.core.signature import Shares


def _scorer(example: Shares) -> Scorer:
    unit = example.dense() / np.linalg.norm(example.as_histogram().counts)
    return lambda signatures, rows: _score(unit, signatures, rows)


MEASURE = Measure("cosine", _scorer, "unit")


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
