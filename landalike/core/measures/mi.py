"""`mi`: 1 minus the Jensen-Shannon divergence in bits.

That equals the sum, over the bins that both signatures fill, of
`-(p log2(p / (p + q)) + q log2(q / (p + q))) / 2`, which has no cancellation.
"""

import math
from typing import Any

import numpy as np

from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import vector_kernel
from landalike.core.measures.aligned import Aligned, shares_of
from landalike.core.measures.measure import Measure, Scorer
from landalike.core.signature import Shares

_LANES = 32  # rows are padded to this, since a vector loop's remainder runs one by one
_ROOT_HALF_BITS = int(np.float64(math.sqrt(0.5)).view(np.int64))
_LN2 = math.log(2)


def _scorer(example: Shares) -> Scorer:
    dense = example.dense()
    return lambda signatures, rows: _score(dense, len(example.bins), signatures, rows)


@vector_kernel
def _log(x: float) -> Any:
    """The natural logarithm to double precision, in operations that vectorise. Finite at 0."""
    bits = np.float64(x).view(np.int64)
    exponent = (bits - _ROOT_HALF_BITS) >> 52
    mantissa = np.int64(bits - (exponent << 52)).view(np.float64)
    s = (mantissa - 1) / (mantissa + 1)
    z = s * s
    series = 1 / 11 + z * (1 / 13 + z * (1 / 15 + z * (1 / 17)))
    series = 1 + z * (1 / 3 + z * (1 / 5 + z * (1 / 7 + z * (1 / 9 + z * series))))
    return 2 * s * series + np.int32(exponent) * _LN2


@vector_kernel
def _score(example: Array, filled: int, signatures: Histograms, rows: Array) -> Array:
    similarities = np.empty(len(rows))
    ours, theirs = np.empty(filled + _LANES), np.empty(filled + _LANES)
    for i in range(len(rows)):
        start, end = signatures.starts[rows[i]], signatures.starts[rows[i] + 1]
        bins, counts = signatures.bins[start:end], signatures.counts[start:end]
        shared, total = np.uint64(0), 0.0
        for entry in range(len(bins)):
            total += counts[entry]
        for entry in range(len(bins)):
            share = example[bins[entry]]
            ours[shared], theirs[shared] = share, counts[entry]
            shared += np.uint64(share > 0)
        for lane in range(_LANES):
            ours[shared + np.uint64(lane)], theirs[shared + np.uint64(lane)] = 1.0, 0.0
        scale, information = 1 / total, 0.0
        for entry in range(-(-np.int64(shared) // _LANES) * _LANES):
            p, q = ours[entry], theirs[entry] * scale
            inverse = 1 / (p + q)
            information -= p * _log(p * inverse) + q * _log(q * inverse)
        similarities[i] = information / (2 * _LN2)
    return similarities


@vector_kernel
def _formula(pairs: Aligned) -> Array:
    similarities = np.empty(len(pairs.starts) - 1)
    for i in range(len(similarities)):
        p, q = shares_of(pairs, i)
        information = 0.0
        for at in range(len(p)):
            inverse = 1 / (p[at] + q[at] + 1e-300)
            information -= p[at] * _log(p[at] * inverse) + q[at] * _log(q[at] * inverse)
        similarities[i] = information / (2 * _LN2)
    return similarities


MEASURE = Measure("mi", _formula, "root", quick_scorer=_scorer)
