"""Signatures as rows of a table, whose columns follow the class codes and not a layer's slots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.kernels import kernel
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named
from landalike.search.analysis.pairs import in_parts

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
        """The bins that these rows fill; of more than `most`, those that hold the most."""
        totals = in_parts(lambda part: _totals(signatures, rows[part])[None], len(rows), _ROWS_PER_TOTAL).sum(
            axis=0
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
        second = kind_named(self.kind).second
        if second is None:
            return [f"c{code}" for code in self.bins]
        return [f"c{code}_{second[0]}{'_'.join(map(str, rest))}" for code, *rest in self.bins]

    def dense(self, signatures: Histograms, rows: Array, shares: bool, dtype: Any) -> Array:
        """With one more column, for the bins that have none."""
        table = np.zeros((len(rows), len(self) + 1), dtype)
        in_parts(lambda part: _fill(table[part], signatures, rows[part], self.column_of, shares), len(rows))
        return table

    def roots(self, signatures: Histograms, rows: Array) -> Array:
        """The square roots of the shares."""
        table = self.dense(signatures, rows, True, np.float32)
        return np.sqrt(table, out=table)


@kernel
def _totals(signatures: Histograms, rows: Array) -> Array:
    totals = np.zeros(BINS)
    for row in rows:
        for entry in range(signatures.starts[row], signatures.starts[row + 1]):
            totals[signatures.bins[entry]] += signatures.counts[entry]
    return totals


@kernel
def _fill(table: Array, signatures: Histograms, rows: Array, column_of: Array, shares: bool) -> Array:
    """Returns each row's total."""
    totals = np.zeros(len(rows))
    for i, row in enumerate(rows):
        start, end = signatures.starts[row], signatures.starts[row + 1]
        bins, counts = signatures.bins[start:end], signatures.counts[start:end]
        total, left_over = counts.sum(), 0.0
        scale = 1 / total if shares and total else 1.0
        for entry in range(len(bins)):
            column = column_of[bins[entry]]
            table[i, column] = counts[entry] * scale
            left_over += counts[entry] * (column == table.shape[1] - 1)
        table[i, -1], totals[i] = left_over * scale, total
    return totals
