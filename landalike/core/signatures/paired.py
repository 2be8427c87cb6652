"""What the signatures over two layers share. Each is named with its partner, as in "incove:landforms".

The partner's classes take the slots after the layer's own, under codes of their own. A bin is then a pair
of slots, as in `cooccurrence`, and whatever stores, indexes or compares signatures needs nothing new.
To add one, write a module here with a `PAIRED`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np

from landalike.core.blocks import Blocks
from landalike.core.errors import InputError
from landalike.core.histograms import BINS, Array, Histograms, add_row, drain, present_slots, starts_of
from landalike.core.kernels import kernel
from landalike.core.legend import Legend, LegendClass
from landalike.core.signatures.kind import EAST, NORTH, PARTNER, SOUTH, WEST, Kind, Scenes, Summaries

WEIGHTS = "weights"  # the legend of a layer whose codes are amounts
UNCHANGED = 2_000_000_000  # the code of the last slot
WHOLE = 1_000_000_000  # shares are stored as parts of this, since counts are 32-bit integers


@dataclass(frozen=True, eq=False)
class Partner:
    """The other layer, as seen from one with `own_codes`."""

    id: int
    name: str
    codes: tuple[int, ...]
    legend: Legend
    own_codes: tuple[int, ...]

    @cached_property
    def classes(self) -> tuple[LegendClass, ...]:
        """Those that take slots, in order."""
        if self.legend.name == WEIGHTS:
            return ()
        entries = [self.legend[code] for code in self.codes]
        renamed = [
            LegendClass(
                c.code + PARTNER, f"{c.name} ({self.name})", c.colour, c.group and f"{c.group} ({self.name})"
            )
            for c in entries
        ]
        return (*renamed, LegendClass(UNCHANGED, "Unchanged", "#d9d9d9"))


class PairedName(str):
    """A signature's name that knows its partner, so that the partner goes wherever the name is passed."""

    partner: Partner

    @staticmethod
    def of(name: str, partner: Partner) -> "PairedName":
        named = PairedName(name)
        named.partner = partner
        return named


def partner_of(name: str) -> Partner | None:
    return name.partner if isinstance(name, PairedName) else None


@dataclass(frozen=True)
class Paired:
    """`count` gets rows of cells, each `own slot << 8 | the partner's own slot`, and gives a histogram a row.

    Where adjacent cells count, cell i of a row lies beside cell `i + offset`, for each offset given.
    """

    name: str
    partner: Literal["date", "classes", "weights"]  # what the other layer must be
    count: Callable[[Array, Array, Partner], Histograms]  # (rows, offsets, partner)
    adjacent: bool = False
    # For shares in place of counts: by bin, which of some equal parts of the whole it lies in.
    parts: Callable[[Partner], Array] | None = None
    pair: Callable[[int, int], tuple[Any, ...]] = lambda first, second: (first, second)  # as users read it
    link: str = "{} beside {}"  # a bin in words, from the names of its two classes

    def kind(self, name: str) -> Kind:
        partner: Any = partner_of(name)
        return Kind(
            name,
            "class",
            partial(_summarise, self, partner),
            partial(_compose, self, partner),
            more_classes=partner.classes if partner else (),
            pair=self.pair,
            link=self.link,
        )


def _summarise(
    paired: Paired, partner: Partner | None, own: Blocks, connectivity: int, other: Blocks | None = None
) -> Summaries:
    if partner is None or other is None:
        raise InputError(
            f"A {paired.name} signature needs two layers, so its example must be a place in them."
        )
    count, side = own.cells.shape[:2]
    framed, cover = _join(own.cells, other.cells, own.cover, paired.partner != "weights")
    offsets = np.array([1, side + 1, side, side + 2][: connectivity // 2])
    cells = framed[:, :, :side]
    edges = np.stack([cells[:, 0], cells[:, side - 1], cells[:, :side, 0], cells[:, :side, -1]], axis=1)
    inner = paired.count(framed.reshape(count, (side + 1) ** 2), offsets, partner)
    return Summaries(cover, inner, edges, Histograms.empty(count))


def _compose(
    paired: Paired, partner: Partner, summaries: Summaries, scenes: Scenes, connectivity: int
) -> Histograms:
    layout, side, diagonal = scenes.layout, summaries.edges.shape[2], connectivity == 8
    # Toward each neighbouring block: the step to it, and what lies on the near and the far side.
    seams: list[Any] = [((0, 1), (EAST, slice(None)), (WEST, slice(None)))]
    seams += [((1, 0), (SOUTH, slice(None)), (NORTH, slice(None)))]
    if diagonal:
        seams += [((1, 1), (SOUTH, [-1]), (NORTH, [0])), ((1, -1), (SOUTH, [0]), (NORTH, [-1]))]
    edges = np.concatenate([summaries.edges, np.zeros((1, 4, side), np.uint16)])  # entry -1 is nodata
    steps, parts, beyond = [(0, 0)], [summaries.inner], np.pad(layout, 1, constant_values=-1)
    for (down, right), near, far in seams if paired.adjacent else ():
        if down < scenes.height and abs(right) < scenes.width:
            across = np.full(len(edges), -1)
            across[layout] = beyond[1 + down :, 1 + right :][: layout.shape[0], : layout.shape[1]]
            ours, theirs = edges[:-1, *near], edges[:, *far][across[:-1]]
            rows = np.pad(np.stack([ours, theirs], axis=1), ((0, 0), (0, 0), (0, 1)))
            width = rows.shape[2]
            offsets = np.array([width, width - 1, width + 1][: 3 if diagonal and width > 2 else 1])
            steps.append((down, right))
            parts.append(paired.count(rows.reshape(len(rows), 2 * width), offsets, partner))
    sums = Histograms(*_sum_scenes(Histograms.joined(parts), np.array(steps), scenes))
    if paired.parts is None:
        return sums._replace(counts=sums.counts.astype(np.int64))
    return _as_shares(sums, paired.parts(partner))


def _as_shares(sums: Histograms, part_of: Array) -> Histograms:
    parts, rows = part_of.max() + 1, np.repeat(np.arange(sums.size), np.diff(sums.starts))
    groups = rows * parts + part_of[sums.bins]
    counts = np.rint(sums.counts * (WHOLE / parts) / np.bincount(groups, sums.counts)[groups]).astype(
        np.int64
    )
    kept = counts > 0
    return Histograms(starts_of(np.bincount(rows[kept], minlength=sums.size)), sums.bins[kept], counts[kept])


@kernel
def pair_bin(first: int, second: int) -> Any:
    return np.uint16((min(first, second) << 8) | max(first, second))


@kernel
def _join(own: Array, other: Array, own_cover: Array, needs_both: bool) -> Any:
    """Both layers' slots in one, with nodata after each row and below; and the cover where both hold data."""
    count, side = own.shape[:2]
    framed, cover = np.zeros((count, side + 1, side + 1), np.uint16), own_cover.copy()
    for block in range(count):
        for r in range(side):
            ours, theirs, joined, lacking = own[block, r], other[block, r], framed[block, r], False
            for c in range(side):
                joined[c] = (np.uint16(ours[c]) << 8) | theirs[c]
                lacking |= theirs[c] == 0
            for c in range(side if lacking and needs_both else 0):
                cover[block, ours[c]] -= theirs[c] == 0
    return framed, cover


@kernel
def _sum_scenes(parts: Histograms, steps: Array, scenes: Scenes) -> Any:
    """Each block adds the part for each step that stays inside the scene."""
    blocks = (len(parts.starts) - 1) // len(steps)
    totals, seen, slots = np.zeros(BINS), np.zeros(256, np.int32), np.empty(256, np.uint8)
    for at in parts.bins:
        seen[at >> 8] = seen[at & 255] = 1
    present = present_slots(seen, slots)
    starts, bins, counts = np.zeros(len(scenes.origins) + 1, np.int64), np.empty(0, np.uint16), np.empty(0)
    for scene in range(len(scenes.origins)):
        layout = scenes.layout[scenes.origins[scene, 0] :, scenes.origins[scene, 1] :]
        for part, (down, right) in enumerate(steps):
            for r in range(scenes.height - down):
                for c in range(max(-right, 0), scenes.width - max(right, 0)):
                    if layout[r, c] >= 0:
                        add_row(totals, parts, part * blocks + layout[r, c])
        bins, counts, starts[scene + 1] = drain(totals, present, present, bins, counts, starts[scene])
    return starts, bins[: starts[-1]], counts[: starts[-1]]
