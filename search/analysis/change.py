"""Two layers on one grid, scene against scene."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from landalike.core.comparable import legend_conflict
from landalike.core.comparison import settled
from landalike.core.errors import InputError
from landalike.core.grid import Floats
from landalike.core.histograms import BINS, Array, Histograms
from landalike.core.kernels import kernel
from landalike.core.legend import Legend
from landalike.core.legends.files import overlaid
from landalike.core.legends.merging import merge_classes
from landalike.core.limits import MAX_CLASSES
from landalike.core.measures.measure import Measure
from landalike.core.recoding import new_codes
from landalike.core.signatures.kind import Kind
from landalike.db.catalog import StoredLayer
from landalike.search.analysis.pairs import in_parts
from landalike.search.analysis.selection import Selection


@dataclass(frozen=True, eq=False)
class CommonClasses:
    """The classes in which two layers are compared."""

    legend: Legend
    codes: tuple[int, ...]  # by slot from 1
    slots: tuple[Array, Array]  # for each layer, the common slot of each of its own

    @staticmethod
    def of(layer: StoredLayer, other: StoredLayer, recode: Any, merge: Any) -> "CommonClasses":
        """`recode` takes the other layer's classes to the first's; `merge` then joins classes of both."""
        mapped = _mapped(layer, other, recode)
        legend = layer.legend
        if all(old == new for old, new in mapped.items()):
            legend = overlaid(layer.legend, other.legend)
        merges, legend = ({}, legend) if merge is None else merge_classes(legend, merge)
        sides = [[merges.get(code, code) for code in side] for side in (layer.codes, mapped.values())]
        codes = tuple(dict.fromkeys(sides[0] + sides[1]))
        if len(codes) > MAX_CLASSES:
            raise InputError(f"The layers have {len(codes)} classes together; merge some, to {MAX_CLASSES}.")
        ours, theirs = (np.array([0, *(codes.index(code) + 1 for code in side)]) for side in sides)
        return CommonClasses(legend, codes, (ours, theirs))

    def check_for(self, kind: Kind) -> None:
        if ":" in kind.name:
            raise InputError(
                f"compare takes a signature of one layer, such as cooccurrence; not {kind.name}."
            )
        if kind.second == "size" and any(len(set(slots)) < len(slots) for slots in self.slots):
            raise InputError(
                f"Merged classes form larger patches, which {kind.name} signatures cannot tell afterwards. "
                'Compare with signature="cooccurrence" (--signature), or ingest with merge= (--merge).'
            )

    def new_bins(self, side: int, kind: Kind) -> Array | None:
        """Where each bin of a layer goes; None if all stay."""
        slots = self.slots[side]
        if np.array_equal(slots, np.arange(len(slots))):
            return None
        slots = np.pad(slots, (0, 256 - len(slots)))
        first, second = slots[np.arange(BINS) >> 8], np.arange(BINS) & 255
        if kind.second == "class":
            first, second = np.minimum(first, slots[second]), np.maximum(first, slots[second])
        return np.asarray(first << 8 | second, np.uint16)

    def cover(self, side: int, cells: Array) -> Array:
        """A layer's cells by slot from 1, as cells of the common classes."""
        return np.bincount(self.slots[side][1:], cells, len(self.codes) + 1)[1:]

    def transitions(self, before: Array, after: Array) -> dict[tuple[int, int], float]:
        """From the two layers' slots in one box: the share of the cells with data in both that went from
        one class to another, largest first."""
        cells = _count_pairs(before, after, *self.slots)[1:, 1:]
        total = cells.sum()
        np.fill_diagonal(cells, 0)
        found = {
            (self.codes[old], self.codes[new]): float(cells[old, new] / total)
            for old, new in np.argwhere(cells)
        }
        return dict(sorted(found.items(), key=lambda pair: (-pair[1], pair[0])))


def in_both(before: Selection, after: Selection) -> tuple[Selection, Selection]:
    partners = after.raster(np.arange(len(after)), -1).ravel()[before.positions]
    return before.only(partners >= 0), after.only(partners[partners >= 0])


def scene_similarities(
    before: Selection, after: Selection, classes: CommonClasses, measure: Measure
) -> Floats:
    """Of each scene to the one at its place."""
    sides = [
        (scenes, classes.new_bins(side, before.spec.kind)) for side, scenes in enumerate((before, after))
    ]

    def score(part: slice) -> Floats:
        ours, theirs = (_in_bins(scenes.signatures, scenes.rows[part], bins) for scenes, bins in sides)
        return measure.pairs(*ours, *theirs)

    return settled(in_parts(score, len(before)))


@kernel
def _count_pairs(before: Array, after: Array, ours: Array, theirs: Array) -> Array:
    slots = max(ours.max(), theirs.max()) + 1
    cells = np.zeros((slots, slots), np.int64)
    for row in range(before.shape[0]):
        for col in range(before.shape[1]):
            cells[ours[before[row, col]], theirs[after[row, col]]] += 1
    return cells


def _in_bins(signatures: Histograms, rows: Array, new_bins: Array | None) -> tuple[Histograms, Array]:
    return (
        (signatures, rows)
        if new_bins is None
        else (signatures.rebinned(rows, new_bins), np.arange(len(rows)))
    )


def _mapped(layer: StoredLayer, other: StoredLayer, recode: Any) -> dict[int, int]:
    """For each class of the other layer, in slot order, the code that it has in the first."""
    given = {} if recode is None else new_codes(recode, other.legend, layer.legend)
    if None in given.values():
        raise InputError(
            f"recode cannot drop a class here; ingest {other.name!r} with it as nodata (--nodata)."
        )
    is_same = isinstance(recode, str) and recode.casefold() == "same"
    left = [code for code in other.codes if code not in given]
    if left and not is_same and (conflict := _conflict(layer, other, left)):
        remedy = (
            f"Map the classes of {other.name!r} to those of {layer.name!r} with recode= (--recode), "
            'or pass "same" there if equal codes mean the same.'
            if recode is None
            else f"Add these classes of {other.name!r} to recode: {', '.join(map(str, sorted(left)))}."
        )
        raise InputError(f"Layers {layer.name!r} and {other.name!r} cannot be compared: {conflict}. {remedy}")
    return {code: code if (new := given.get(code)) is None else new for code in other.codes}


def _conflict(layer: StoredLayer, other: StoredLayer, codes: list[int]) -> str | None:
    """Why these codes of the other layer cannot be taken to mean the same in the first."""
    conflict = legend_conflict(layer.legend, other.legend.only(codes))
    is_one_legend = layer.legend.name and layer.legend.name == other.legend.name
    return conflict or (
        None if is_one_legend or set(layer.codes) & set(other.codes) else "they share no class code"
    )
