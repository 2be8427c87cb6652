"""Sketches: short vectors whose distances bound how alike two signatures can be.

A signature is embedded as a vector of length 1 and projected onto a few orthonormal axes. One more
coordinate holds the length of what the axes miss. Two sketches are then never further apart than the
embedded vectors, whatever the axes are; good axes only make the bound tight.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.kernels import vector_kernel
from landalike.core.measures.measure import Embedding
from landalike.core.signature import Signature, pooled_bins
from landalike.core.signatures import kind_named

SLACK = 5.1e-4  # stored sketches are rounded to float16, which moves one of length 1 by at most 2 ** -11

_MOST_BINS = 1_024  # rarer bins fall to the last coordinate
_LANES = 16  # FAISS vectorises its distances at multiples of this


class Design(NamedTuple):
    embedding: Embedding
    # Pooling never lowers `mi`, so a space of pooled bins bounds it under every finer pooling.
    first_pooled: int | None
    dimensions: int


def designs(kind: str) -> list[Design]:
    plain = [Design("root", None, 64), Design("unit", None, 32)]
    return [*plain, Design("root", 7, 32)] if kind_named(kind).pooling else plain


@dataclass(frozen=True, eq=False)
class Space:
    kind: str
    embedding: Embedding
    first_pooled: int | None
    bins: Array
    axes: NDArray[np.float64]  # (bins, dimensions - 1)

    @staticmethod
    def fit(kind: str, design: Design, sample: Histograms) -> "Space":
        """The principal axes of a sample of signatures."""
        sample = _pooled(kind, design.first_pooled, sample)
        rows = np.repeat(np.arange(sample.size), np.diff(sample.starts))
        values = np.sqrt(sample.counts) if design.embedding == "root" else sample.counts.astype(float)
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        weight = np.bincount(sample.bins, values**2, BINS)
        bins = np.sort(np.argsort(-weight, kind="stable")[: min(np.count_nonzero(weight), _MOST_BINS)])
        bins = bins if len(bins) else np.array([1 << 8])  # a map of lone cells has no pairs at all
        vectors = np.zeros((sample.size, len(bins) + 1), np.float32)
        vectors[rows, _row_of(bins, len(bins))[sample.bins]] = values
        principal = np.linalg.eigh((vectors.T @ vectors)[:-1, :-1].astype(float))[1][:, ::-1]
        dimensions = min(design.dimensions, -(-(len(bins) + 1) // _LANES) * _LANES)
        axes = np.zeros((len(bins), dimensions - 1))
        axes[:, : len(bins)] = principal[:, : dimensions - 1]
        return Space(kind, design.embedding, design.first_pooled, bins, axes)

    @property
    def dimensions(self) -> int:
        return int(self.axes.shape[1]) + 1

    def bounds(self, embedding: Embedding | None, first_pooled: int | None) -> bool:
        """Whether distances here bound those in this embedding, after this pooling."""
        if first_pooled is None or self.first_pooled is None:
            return (embedding, first_pooled) == (self.embedding, self.first_pooled)
        return embedding == self.embedding == "root" and self.first_pooled <= first_pooled

    def sketch(self, signatures: Histograms) -> NDArray[np.float32]:
        return self._project(_pooled(self.kind, self.first_pooled, signatures))

    def sketch_example(self, example: Signature, codes: Sequence[int]) -> NDArray[np.float32]:
        return self._project(example.pooled(self.first_pooled).in_slots(codes).as_histogram())

    def _project(self, signatures: Histograms) -> NDArray[np.float32]:
        return _project(signatures, *self._lookup, self.embedding == "root")

    @cached_property
    def _lookup(self) -> tuple[Array, Array]:
        return _row_of(self.bins, len(self.bins)), np.pad(self.axes, ((0, 1), (0, 1)))


def _pooled(kind: str, first_pooled: int | None, signatures: Histograms) -> Histograms:
    if first_pooled is None:
        return signatures
    return signatures.rebinned(np.arange(signatures.size), pooled_bins(kind, first_pooled))


def _row_of(bins: Array, missing: int) -> Array:
    row_of = np.full(BINS, missing, np.uint16)
    row_of[bins] = np.arange(len(bins))
    return row_of


@vector_kernel
def _project(signatures: Histograms, row_of: Array, axes: Array, root: bool) -> NDArray[np.float32]:
    sketches = np.empty((len(signatures.starts) - 1, axes.shape[1]), np.float32)
    point = np.empty(axes.shape[1])
    for row in range(len(sketches)):
        point[:] = 0
        squares = 0.0
        for entry in range(signatures.starts[row], signatures.starts[row + 1]):
            count = np.float64(signatures.counts[entry])
            value = np.sqrt(count) if root else count
            squares += value * value
            axis = row_of[signatures.bins[entry]]
            for i in range(len(point)):
                point[i] += value * axes[axis, i]
        scale, kept = 1 / np.sqrt(squares) if squares > 0 else 0.0, 0.0
        for i in range(len(point)):
            sketches[row, i] = point[i] * scale
            kept += (point[i] * scale) ** 2
        sketches[row, -1] = np.sqrt(max(1 - kept, 0.0))
    return sketches
