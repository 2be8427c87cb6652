"""`triangular`: 1 minus half the triangular discrimination, the sum of `(p - q)^2 / (p + q)`.

Each term is at least `(sqrt(p) - sqrt(q))^2`, so the root space bounds it.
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
            total += (p[at] - q[at]) ** 2 / (p[at] + q[at] + 1e-300)
        similarities[i] = 1 - total / 2
    return similarities


MEASURE = Measure("triangular", _formula, "root")
