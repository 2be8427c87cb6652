"""One signature, keyed by the user's class codes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import InputError
from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.legend import Legend
from landalike.core.signatures import kind_named
from landalike.core.signatures.paired import PairedName, partner_of

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

_POOLED_SIZES = 3  # size bins below the smaller area's own that are pooled with it


@dataclass(frozen=True, eq=False)
class Signature:
    """Counts that describe a pattern. `area` is the cells of its footprint, nodata included.

    It remembers the cell size (in metres) and the legend of its map, and is compared only with their like.
    """

    kind: str
    connectivity: int
    area: int
    keys: NDArray[np.int64]  # (bins, 2), ascending: a class code, then a size, a second class code or 0
    values: Array
    cell_size: tuple[float, float] | None = None
    legend: Legend | None = field(default=None, repr=False)

    @property
    def counts(self) -> dict[Any, Any]:
        """The filled bins: {(41, 3): 1200, ...}, {41: 1200, ...} or {(41, 3, "bulky"): 1200, ...}."""
        kind = kind_named(self.kind)
        keys: list[Any] = self.keys.tolist()
        if kind.second == "class":
            keys = [kind.pair(*key) for key in keys]
        else:
            keys = [(code, *kind.key(second)) if kind.second else code for code, second in keys]
        return dict(zip(keys, self.values.tolist(), strict=True))

    @property
    def codes(self) -> list[int]:
        """The classes in it."""
        pairs = kind_named(self.kind).second == "class"
        return sorted(set((self.keys if pairs else self.keys[:, 0]).ravel().tolist()))

    def plot(self) -> "Picture":
        from landalike.plots.signatures import draw_signature

        return draw_signature(self)

    def with_partner(self, layer: str) -> "Signature":
        """One over two layers, as an example for a pair whose second layer has this name."""
        base, _, partner = self.kind.partition(":")
        if not partner:
            raise InputError(f"A {self.kind} signature has no second layer.")
        name, old = f"{base}:{layer}", partner_of(self.kind)
        return replace(self, kind=PairedName.of(name, old) if old else name)

    def with_bins(self, keys: Array, values: Array) -> "Signature":
        ordered = Signature.of(self.kind, self.connectivity, self.area, keys, values)
        return replace(self, keys=ordered.keys, values=ordered.values)

    def recoded(self, new_codes: Mapping[int, int]) -> "Signature":
        """Bins move to their new classes. Patches that would join there stay apart."""
        if kind_named(self.kind).more_classes:
            raise InputError(
                f"A {self.kind} signature has the classes of two layers, and takes neither recode nor soft; "
                "ingest the layers with merge= (--merge) instead."
            )
        keys = self.keys.copy()
        for column in (0, 1) if kind_named(self.kind).second == "class" else (0,):
            keys[:, column] = [new_codes.get(code, code) for code in keys[:, column].tolist()]
        return self.with_bins(keys, self.values)

    @staticmethod
    def of(kind: str, connectivity: int, area: int, keys: Array, values: Array) -> "Signature":
        """Put keys in order, and add up the values of equal ones."""
        if kind_named(kind).second == "class":
            keys = np.sort(keys, axis=1)
        _, first, which = np.unique((keys[:, 0] << 32) + keys[:, 1], return_index=True, return_inverse=True)
        totals = np.bincount(which, values, len(first)).astype(np.result_type(values, np.int64))
        return Signature(kind, connectivity, area, keys[first], totals)

    @staticmethod
    def from_slots(
        kind: str, connectivity: int, area: int, codes: Sequence[int], histograms: Histograms, row: int = 0
    ) -> "Signature":
        """Row `row` of a layer's histograms. `codes[slot - 1]` is the class in each slot."""
        codes = kind_named(kind).all_codes(codes)
        entries = slice(histograms.starts[row], histograms.starts[row + 1])
        bins, code_of = histograms.bins[entries], np.array([0, *codes], np.int64)
        second = code_of[bins & 255] if kind_named(kind).second == "class" else bins & 255
        keys = np.stack([code_of[bins >> 8], second], axis=1)
        return Signature.of(kind, connectivity, area, keys, histograms.counts[entries])

    def in_slots(self, codes: Sequence[int]) -> "Shares":
        """As shares over the bins of a layer with these classes."""
        codes = kind_named(self.kind).all_codes(codes)
        first, second = _slots_of(self.keys[:, 0], codes), self.keys[:, 1]
        known = first > 0
        if kind_named(self.kind).second == "class":
            second = _slots_of(second, codes)
            known &= second > 0
            first, second = np.minimum(first, second), np.maximum(first, second)
        shares = self.values / self.values.sum()
        return Shares(((first << 8) | second)[known].astype(np.uint16), shares[known], shares[~known])

    def pooled(self, first_pooled: int | None) -> "Signature":
        pooling = kind_named(self.kind).pooling
        if first_pooled is None or pooling is None:
            return self
        keys = np.stack([self.keys[:, 0], pooling(first_pooled)[self.keys[:, 1]]], axis=1)
        return self.with_bins(keys, self.values)

    def is_comparable(self, kind: str, connectivity: int) -> bool:
        return kind == self.kind and (connectivity == self.connectivity or not kind_named(kind).second)

    def check_comparable(self, kind: str, connectivity: int) -> None:
        (base, _, partner), (own_base, _, own_partner) = kind.partition(":"), self.kind.partition(":")
        if base == own_base and partner != own_partner:
            raise InputError(
                f"A {self.kind} signature is not one of {kind}; if the two layers mean the same, "
                f"pass signature.with_partner({partner!r})."
            )
        if not self.is_comparable(kind, connectivity):
            raise InputError(
                f"A {self.kind} signature of connectivity {self.connectivity} cannot be compared with a "
                f"{kind} signature of connectivity {connectivity}."
            )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Signature) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[Any, ...]:
        return self.kind, self.connectivity, self.area, tuple(self.counts.items())

    def __repr__(self) -> str:
        return f"<Signature {self.kind}: {len(self.values)} bins over {self.area:,} cells>"


@dataclass(frozen=True)
class Shares:
    """A signature summing to 1, in one layer's bins."""

    bins: NDArray[np.uint16]
    shares: NDArray[np.float64]
    foreign: NDArray[np.float64]  # shares in bins of classes that the layer lacks

    def dense(self) -> NDArray[np.float64]:
        by_bin = np.zeros(BINS)
        by_bin[self.bins] = self.shares
        return by_bin

    def as_histogram(self) -> Histograms:
        """Foreign bins go under the nodata slot, where no scene has counts."""
        bins = np.concatenate([self.bins, np.zeros(len(self.foreign), np.uint16)])
        return Histograms(np.array([0, len(bins)]), bins, np.concatenate([self.shares, self.foreign]))


def first_pooled_size(kind: str, area: int, other_area: int) -> int | None:
    """From which size bin upward two signatures are pooled before they are compared; None if they are not."""
    smaller, larger = sorted((int(area), int(other_area)))
    if kind_named(kind).pooling is None or larger <= 2 * smaller:
        return None
    return max(smaller.bit_length() - 1 - _POOLED_SIZES, 0)


def pooled_bins(kind: str, first_pooled: int) -> NDArray[np.uint16]:
    """Where each bin goes in that pooling."""
    pooling = kind_named(kind).pooling
    assert pooling is not None
    return ((np.arange(256)[:, None] << 8) | pooling(first_pooled)).astype(np.uint16).ravel()


def _slots_of(wanted: Array, codes: Sequence[int]) -> Array:
    slot_of = {code: slot for slot, code in enumerate(codes, 1)}
    return np.array([slot_of.get(code, 0) for code in wanted.tolist()], np.int64)
