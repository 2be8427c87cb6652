"""Signatures as a table, for pandas and scikit-learn."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.results.places import SceneTable, class_map
from landalike.core.comparison import check_alike
from landalike.core.errors import InputError, require_extra
from landalike.core.histograms import Array
from landalike.db.store import Store
from landalike.search.analysis.selection import Selection
from landalike.search.analysis.table import Columns

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

MAX_DENSE_VALUES = 500_000_000


class SignatureTable(SceneTable):
    """A row for each scene and a column for each bin that any of them fills. It works as an array."""

    def __init__(self, store: Store, scenes: Selection, shares: bool, like: "SignatureTable | None") -> None:
        super().__init__(store, scenes, {})
        kind, codes, self._shares = scenes.spec.signature, scenes.layer.codes, shares
        self._columns: Columns
        if like is None:
            self._columns = Columns.of(kind, codes, scenes.signatures, scenes.rows)
        else:
            check_alike(like._scenes.signature(0), scenes.signature(0))
            self._columns = Columns.with_keys(kind, codes, like._columns.keys)

    @property
    def names(self) -> list[str]:
        """Those of the bins' columns, such as `c41`, `c41_s3` or `c41_c42`."""
        return self._columns.names

    @property
    def bins(self) -> list[Any]:
        """The same, as the keys of `Signature.counts`."""
        return self._columns.bins

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self._columns)

    @cached_property
    def values(self) -> Array:
        return self._dense(slice(None))

    def to_sparse(self) -> Any:
        """The same values as a SciPy `csr_array`, for layers with many classes."""
        require_extra("imagery", "scipy")
        from scipy.sparse import csr_array

        starts, bins, counts = self._scenes.signatures.take(self._scenes.rows)
        index = np.int32 if starts[-1] < 2**31 else np.int64  # scikit-learn takes only the former
        where = (self._columns.column_of[bins], starts.astype(index))
        table = csr_array((counts.astype(self._dtype), *where), (len(self), len(self._columns) + 1))
        if self._shares:
            table.data /= np.repeat(table.sum(axis=1), np.diff(starts))
        return table[:, :-1].sorted_indices()

    def plot(self) -> "Picture":
        """Where the scenes lie, coloured by their main class."""
        scenes, layer = self._scenes, self._scenes.layer
        main = np.array(layer.codes)[scenes.cover(np.arange(len(scenes))).argmax(axis=1)]
        legend = layer.legend.only(np.unique(main).tolist())
        title = f"Main class of each scene of {layer.name}"
        names = {entry.code: entry.name for entry in legend.classes}
        return replace(class_map(scenes, main, names, title, "class"), legend=legend).plot()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype, copy=copy)

    @property
    def _dtype(self) -> Any:
        return np.float64 if self._shares else np.result_type(self._scenes.signatures.counts, np.int64)

    def _arrays(self, rows: slice) -> dict[str, Array]:
        return super()._arrays(rows) | dict(zip(self.names, self._dense(rows).T, strict=True))

    def _dense(self, rows: slice) -> Array:
        chosen = self._scenes.rows[rows]
        if len(chosen) * len(self._columns) > MAX_DENSE_VALUES:
            raise InputError(
                f"{len(chosen):,} scenes by {len(self._columns):,} bins is over {MAX_DENSE_VALUES:,} values. "
                "Take fewer scenes (within, or a larger step), or use to_sparse() in Python."
            )
        return self._columns.dense(self._scenes.signatures, chosen, self._shares, self._dtype)
