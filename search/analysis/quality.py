"""How alike the scenes of a group are, and how unlike those of other groups.

A distance is 1 minus a similarity. Each figure is a mean over pairs of scenes: over all of them where
they are few, and else over an even sample, so that the work stays linear in the scenes.
"""

from typing import Any, NamedTuple

import numpy as np

from landalike.core.comparison import settled
from landalike.core.grid import Floats
from landalike.core.histograms import BINS, Array, Histograms, starts_of
from landalike.core.kernels import kernel, on_all_cores
from landalike.core.measures.aligned import row_of
from landalike.core.measures.measure import Measure
from landalike.search.analysis.pairs import PAIRS_PER_TASK

_GOLDEN = 0.6180339887498949  # its multiples spread most evenly over the unit interval


class Groups(NamedTuple):
    """Group g holds the `sizes[g]` signatures whose rows begin at `members[starts[g]]`."""

    members: Array
    starts: Array
    sizes: Array

    @staticmethod
    def of(labels: Array, rows: Array, count: int) -> "Groups":
        """`rows[i]` belongs to group `labels[i]`, from 0 to `count - 1`."""
        sizes = np.bincount(labels, minlength=count)
        starts = starts_of(sizes)[:-1]
        return Groups(_by_label(labels, rows, starts.copy()), starts, sizes)

    def members_of(self, group: int) -> Array:
        return self.members[self.starts[group] : self.starts[group] + self.sizes[group]]


def ranked_by_size(labels: Array) -> Array:
    """The same groups numbered from 0, largest first, then by their first member."""
    _, first, which, sizes = np.unique(labels, return_index=True, return_inverse=True, return_counts=True)
    return np.argsort(np.lexsort((first, -sizes)))[which]


def linkage(
    measure: Measure, signatures: Histograms, groups: Groups, first: Array, second: Array, most_pairs: int
) -> Floats:
    """The mean distance between the scenes of groups `first[i]` and `second[i]`; 0 where there is no pair."""
    sizes, other_sizes = groups.sizes[first], groups.sizes[second]
    counts = np.minimum(np.where(first == second, sizes * (sizes - 1) // 2, sizes * other_sizes), most_pairs)

    def score(part: slice) -> Floats:
        ours, theirs, owners = _draw_pairs(groups, first[part], second[part], counts[part], most_pairs)
        distances = 1 - settled(measure.pairs(signatures, ours, signatures, theirs))
        return np.bincount(owners, distances, len(counts[part])) / np.maximum(counts[part], 1)

    cuts = (np.flatnonzero(np.diff(counts.cumsum() // PAIRS_PER_TASK)) + 1).tolist()
    parts = list(map(slice, [0, *cuts], [*cuts, len(counts)]))
    return settled(np.concatenate(on_all_cores(score, parts) if cuts else [score(parts[0])]))


def inhomogeneity(measure: Measure, signatures: Histograms, groups: Groups, most_pairs: int) -> Floats:
    """The mean distance between two scenes of each group."""
    each = np.arange(len(groups.sizes))
    return linkage(measure, signatures, groups, each, each, most_pairs)


def isolation_from_all(measure: Measure, signatures: Histograms, groups: Groups, most_pairs: int) -> Floats:
    """The mean distance from each group's scenes to all other scenes; NaN where there are none."""
    members, starts, sizes = groups
    each, others = np.arange(len(sizes)), len(members) - sizes
    # With the members listed twice, all the others follow each group in one run.
    both = Groups(np.tile(members, 2), np.append(starts, starts + sizes), np.append(sizes, others))
    return np.where(
        others > 0, linkage(measure, signatures, both, each, each + len(each), most_pairs), np.nan
    )


def isolation_from_neighbours(
    measure: Measure, signatures: Histograms, groups: Groups, borders: Array, most_pairs: int
) -> Floats:
    """The mean distance from each group to those that it borders, weighted by the length of the border.

    `borders` has two rows of groups, and a column for each unit of border. NaN where a group has none.
    """
    count = len(groups.sizes)
    keys, lengths = np.unique(borders.min(axis=0) * count + borders.max(axis=0), return_counts=True)
    ends = np.divmod(keys, count)
    weighted = lengths * linkage(measure, signatures, groups, *ends, most_pairs)
    total, length = (sum(np.bincount(end, each, count) for end in ends) for each in (weighted, lengths))
    return np.where(length > 0, total / np.maximum(length, 1), np.nan)


@kernel
def closeness(signatures: Histograms, groups: Groups) -> Floats:
    """For each of `groups.members`, the product of its root shares with the mean of its group's.

    Root shares have length 1, so the highest product is that of the scene nearest to the mean.
    """
    products, sums = np.zeros(len(groups.members)), np.zeros(BINS)
    for group in range(len(groups.sizes)):
        members = range(groups.starts[group], groups.starts[group] + groups.sizes[group])
        for member in members:
            bins, counts, scale = row_of(signatures, groups.members[member])
            for entry in range(len(bins)):
                sums[bins[entry]] += np.sqrt(np.float32(counts[entry] * scale))
        for member in members:
            bins, counts, scale = row_of(signatures, groups.members[member])
            product = 0.0
            for entry in range(len(bins)):
                product += sums[bins[entry]] * np.sqrt(np.float32(counts[entry] * scale))
            products[member] = product / groups.sizes[group]
        for member in members:
            row = groups.members[member]
            for at in signatures.bins[signatures.starts[row] : signatures.starts[row + 1]]:
                sums[at] = 0
    return products


@kernel
def _by_label(labels: Array, rows: Array, ends: Array) -> Array:
    members = np.empty(len(rows), np.int64)
    for i in range(len(rows)):
        members[ends[labels[i]]] = rows[i]
        ends[labels[i]] += 1
    return members


@kernel
def _draw_pairs(groups: Groups, first: Array, second: Array, counts: Array, most_pairs: int) -> Any:
    drawn, end = np.empty((3, counts.sum()), np.int64), 0
    for link in range(len(counts)):
        size, other_size = groups.sizes[first[link]], groups.sizes[second[link]]
        within = first[link] == second[link]
        is_whole = (size * (size - 1) // 2 if within else size * other_size) <= most_pairs
        for pair in range(counts[link]):
            if is_whole:
                j, i = divmod(pair, size)
            else:
                i = (2 * pair + 1) * size // (2 * most_pairs)
                j = int((pair + 0.5) * _GOLDEN % 1 * (other_size - within))
            if within:  # j counts on from i, round the group
                j = (i + 1 + j) % size
            drawn[0, end] = groups.members[groups.starts[first[link]] + i]
            drawn[1, end] = groups.members[groups.starts[second[link]] + j]
            drawn[2, end] = link
            end += 1
    return drawn[0], drawn[1], drawn[2]
