"""`mi` in single precision, for maps of many scenes. Its error stays under 2e-6."""

import copy
import math
from typing import Any

import numpy as np

from landalike.core.comparison import Comparison
from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import vector_kernel

_FEWEST_SCENES = 4_000  # fewer are scored exactly in no time
_LANES = 16
_F = np.float32
_ROOT_HALF_BITS = int(_F(math.sqrt(0.5)).view(np.int32))


def _fitted(function: Any, low: float, high: float, terms: int) -> tuple[Any, ...]:
    series = np.polynomial.Chebyshev.interpolate(function, terms - 1, (low, high))
    return tuple(map(_F, series.convert(kind=np.polynomial.Polynomial).coef))


_LOG = _fitted(lambda x: np.log1p(x) / math.log(2) / x, math.sqrt(0.5) - 1, math.sqrt(2) - 1, 7)
_REST = _fitted(lambda u: -(1 - u) * np.log1p(-u) / math.log(2) / u, 0, 0.5, 6)


def roughly(comparison: Comparison, scenes: int) -> Comparison:
    if type(comparison) is not Comparison or comparison.measure.name != "mi" or scenes < _FEWEST_SCENES:
        return comparison
    quick, example = copy.copy(comparison), comparison.shares.dense().astype(_F)
    quick.scorer = lambda signatures, rows: _score(example, signatures, rows)
    return quick


@vector_kernel
def _score(example: Array, signatures: Histograms, rows: Array) -> Array:
    """A bin adds (p + q) H(u) / 2, where H is the binary entropy and u = min(p, q) / (p + q)."""
    (starts, bins, counts), room = signatures, 0
    for row in rows:
        room = max(room, starts[row + 1] - starts[row] + _LANES)
    similarities, ours, theirs = np.empty(len(rows)), np.zeros(room, _F), np.zeros(room, _F)
    for i in range(len(rows)):
        start, length, total = np.uint64(starts[rows[i]]), starts[rows[i] + 1] - starts[rows[i]], 0
        for entry in range(length):  # apart from the look-up, so that it is vectorised
            theirs[entry] = counts[start + np.uint64(entry)]
            total += counts[start + np.uint64(entry)]
        for entry in range(length):
            ours[entry] = example[bins[start + np.uint64(entry)]]
        for lane in range(_LANES):
            ours[np.uint64(length + lane)], theirs[np.uint64(length + lane)] = 1, 0
        scale, information = _F(1) / _F(total), _F(0)
        for entry in range(-(-length // _LANES) * _LANES):
            p, q = ours[entry], theirs[entry] * scale
            least = p if p < q else q
            u = least / (p + q)
            bits = _F(u).view(np.int32)
            exponent = np.int32(np.int32(bits - _ROOT_HALF_BITS) >> 23)
            x = np.int32(bits - (exponent << 23)).view(np.float32) - _F(1)
            log = _LOG[3] + x * (_LOG[4] + x * (_LOG[5] + x * _LOG[6]))
            log = _F(exponent) + x * (_LOG[0] + x * (_LOG[1] + x * (_LOG[2] + x * log)))
            rest = _REST[0] + u * (_REST[1] + u * (_REST[2] + u * (_REST[3] + u * (_REST[4] + u * _REST[5]))))
            information += least * (rest - log)
        similarities[i] = information / 2
    return similarities
