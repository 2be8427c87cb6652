"""`hellinger`: 1 minus the Hellinger distance, `|sqrt(p) - sqrt(q)| / sqrt(2)`."""

import math

import numpy as np

from landalike.core.grid import Floats
from landalike.core.kernels import vector_kernel
from landalike.core.measures.aligned import Aligned, shares_of
from landalike.core.measures.measure import Measure


@vector_kernel
def _formula(pairs: Aligned) -> Floats:
    similarities = np.empty(len(pairs.starts) - 1)
    for i in range(len(similarities)):
        p, q = shares_of(pairs, i)
        total = 0.0
        for at in range(len(p)):
            total += (np.sqrt(p[at]) - np.sqrt(q[at])) ** 2
        similarities[i] = 1 - np.sqrt(total / 2)
    return similarities


MEASURE = Measure(
    "hellinger",
    _formula,
    "root",
    ceiling=lambda squared: 1 - math.sqrt(squared / 2),
    reach=lambda similarity: 2 * (1 - similarity) ** 2,
)
