"""`jaccard`: `p.q / (p.p + q.q - p.q)`, the form for shares that motif and GeoPAT use.

For a cosine of c it is at most `c / (2 - c)`, which it reaches where p and q are equally long.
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
        product, apart = 0.0, 0.0
        for at in range(len(p)):
            product += p[at] * q[at]
            apart += (p[at] - q[at]) ** 2
        similarities[i] = product / (product + apart)
    return similarities


MEASURE = Measure(
    "jaccard",
    _formula,
    "unit",
    ceiling=lambda squared: (2 - squared) / (2 + squared),
    reach=lambda similarity: 2 * (1 - similarity) / (1 + similarity),
)
