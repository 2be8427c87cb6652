"""`euclidean`: 1 minus the distance between the shares, over its greatest value, `sqrt(2)`.

Neither embedding bounds it usefully, so a search scores every scene.
"""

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
            total += (p[at] - q[at]) ** 2
        similarities[i] = 1 - np.sqrt(total / 2)
    return similarities


MEASURE = Measure("euclidean", _formula)
