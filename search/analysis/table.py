"""Signatures as rows of a table, whose columns follow the class codes and not a layer's slots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.kernels import kernel
from landalike.core.measures.aligned import row_of
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named
from landalike.search.analysis.pairs import each_part

_ROWS_PER_TOTAL = 131_072


@dataclass(frozen=True, eq=False)
class Columns:
    kind: str
    keys: Array  # (columns, 2), as in a `Signature`
    column_of: Array  # by bin; one past the last for bins that have no column

    @staticmethod
    def of(
        kind: str, codes: Sequence[int], signatures: Histograms, rows: Array, most: int = BINS
    ) -> "Columns":
        """The bins that these rows fill; of more than `most`, the heaviest."""
        totals = np.sum(
            each_part(lambda part: _totals(signatures, rows[part]), len(rows), _ROWS_PER_TOTAL), axis=0
        )
        bins = np.sort(np.argsort(-totals, kind="stable")[: min(most, np.count_nonzero(totals))])
        filled = Histograms(np.array([0, len(bins)]), bins.astype(np.uint16), totals[bins])
        keys = Signature.from_slots(kind, 8, 0, codes, filled).keys
        return Columns.with_keys(kind, codes, keys)

    @staticmethod
    def with_keys(kind: str, codes: Sequence[int], keys: Array) -> "Columns":
        """These columns, for a layer with these classes. It need not have all of theirs."""
        column_of = np.full(BINS, len(keys), np.int32)
        # As a signature that counts each column's number, the keys find their bins in the usual way.
        numbers = np.arange(1, len(keys) + 1)
        placed = Signature(kind, 8, 0, keys, numbers).in_slots(codes)
        column_of[placed.bins] = np.rint(placed.shares * numbers.sum()) - 1
        return Columns(kind, keys, column_of)

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def bins(self) -> list[Any]:
        """As the keys of `Signature.counts`."""
        return list(Signature(self.kind, 8, 0, self.keys, np.zeros(len(self))).counts)

    @property
    def names(self) -> list[str]:
        """`c41` for a class, `c41_s3` for its patches of size 3, and `c41_c42` for a pair."""
        prefixes = ("c", "s" if kind_named(self.kind).second == "size" else "c", "")
        keys = (key if isinstance(key, tuple) else (key,) for key in self.bins)
        return [
            "_".join(part if isinstance(part, str) else f"{prefixes[i]}{part}" for i, part in enumerate(key))
            for key in keys
        ]

    def dense(self, signatures: Histograms, rows: Array, shares: bool, dtype: Any) -> Array:
        table = np.zeros((len(rows), len(self) + 1), dtype)  # the last column takes the bins that have none
        each_part(lambda part: _fill(table[part], signatures, rows[part], self.column_of, shares), len(rows))
        return table[:, :-1]

    def embedded(self, signatures: Histograms, rows: Array, root: bool = True) -> Array:
        """Vectors of length 1: the square roots of the shares, or else the shares scaled.

        One more column holds the length of the bins that have none, so no two come out further apart.
        """
        table = np.zeros((len(rows), len(self) + 1), np.float32)
        each_part(lambda part: _embed(table[part], signatures, rows[part], self.column_of, root), len(rows))
        return table


@kernel
def _totals(signatures: Histograms, rows: Array) -> Array:
    """Of squares, so that a bin that fills a few scenes counts for more than a trace in many."""
    totals = np.zeros(BINS)
    for row in rows:
        for entry in range(signatures.starts[row], signatures.starts[row + 1]):
            totals[signatures.bins[entry]] += np.float64(signatures.counts[entry]) ** 2
    return totals


@kernel
def _fill(table: Array, signatures: Histograms, rows: Array, column_of: Array, shares: bool) -> None:
    for i, row in enumerate(rows):
        bins, counts, scale = row_of(signatures, row)
        for entry in range(len(bins)):
            table[i, column_of[bins[entry]]] = counts[entry] * (scale if shares else 1)


@kernel
def _embed(table: Array, signatures: Histograms, rows: Array, column_of: Array, root: bool) -> None:
    for i, row in enumerate(rows):
        bins, counts, _ = row_of(signatures, row)
        vector, total = table[i], 0.0
        for entry in range(len(bins)):
            square = np.float64(counts[entry]) if root else np.float64(counts[entry]) ** 2
            vector[column_of[bins[entry]]] += square
            total += square
        scale = np.float32(1 / total if total else 0)
        for column in range(len(vector)):
            vector[column] = np.sqrt(vector[column] * scale)
        vector[-1] += not total  # signatures with no counts are alike
