"""Slow, obvious twins of the kernels and of the ranking rule. Maps hold class codes, and -1 for nodata."""

from collections import Counter
from math import floor, log2

import numpy as np
from scipy import ndimage
from scipy.stats import entropy

NODATA = -1


def composition(cells, connectivity=8):
    codes, counts = np.unique(cells[cells != NODATA], return_counts=True)
    return dict(zip(codes.tolist(), counts.tolist(), strict=True))


def patch(cells, connectivity=8):
    structure = ndimage.generate_binary_structure(2, 2 if connectivity == 8 else 1)
    counts = Counter()
    for code in composition(cells):
        labels, _ = ndimage.label(cells == code, structure)
        for size in np.bincount(labels.ravel())[1:].tolist():
            counts[code, floor(log2(size))] += size
    return dict(counts)


def cooccurrence(cells, connectivity=8):
    pairs = [(cells[:, :-1], cells[:, 1:]), (cells[:-1], cells[1:])]
    if connectivity == 8:
        pairs += [(cells[:-1, :-1], cells[1:, 1:]), (cells[:-1, 1:], cells[1:, :-1])]
    counts = Counter()
    for first, second in pairs:
        valid = (first != NODATA) & (second != NODATA)
        low, high = np.minimum(first, second)[valid], np.maximum(first, second)[valid]
        counts.update(zip(low.tolist(), high.tolist(), strict=True))
    return dict(counts)


SIGNATURES = {"patch": patch, "cooccurrence": cooccurrence, "composition": composition}


def scenes(cells, size, step, min_valid=0.5):
    """{(row_off, col_off): cells} of every scene that exists. `size` is an int or (width, height)."""
    width, height = (size, size) if isinstance(size, int) else size
    padded = np.pad(cells, ((0, height), (0, width)), constant_values=NODATA)
    found = {}
    for row in range(0, cells.shape[0], step):
        for col in range(0, cells.shape[1], step):
            window = padded[row : row + height, col : col + width]
            valid = np.count_nonzero(window != NODATA)
            if valid and valid / window.size >= min_valid:
                found[row, col] = window
    return found


def pooled(counts, area, other_area):
    """A patch signature as it is compared with one of another area."""
    if max(area, other_area) <= 2 * min(area, other_area):
        return counts
    first = max(floor(log2(min(area, other_area))) - 3, 0)
    merged = Counter()
    for (code, size), count in counts.items():
        merged[code, min(size, first)] += count
    return dict(merged)


def aligned(first, second):
    bins = sorted(first.keys() | second.keys())
    p, q = (np.array([counts.get(key, 0) for key in bins], float) for counts in (first, second))
    return p / p.sum(), q / q.sum()


def mi(first, second):
    p, q = aligned(first, second)
    return 1 - (entropy((p + q) / 2, base=2) - (entropy(p, base=2) + entropy(q, base=2)) / 2)


def cosine(first, second):
    p, q = aligned(first, second)
    return p @ q / np.linalg.norm(p) / np.linalg.norm(q)


MEASURES = {"mi": mi, "cosine": cosine}


def ranking(similarities, k, size, overlap=False, taken=None):
    """[(offset, similarity)] from {offset: similarity}. `taken` marks the example's cells on the map."""
    width, height = (size, size) if isinstance(size, int) else size
    matches = []
    for (row, col), similarity in sorted(
        similarities.items(), key=lambda item: (-round(item[1], 12), item[0])
    ):
        on_example = taken is not None and taken[row : row + height, col : col + width].any()
        on_match = any(abs(row - r) < height and abs(col - c) < width for (r, c), _ in matches)
        if len(matches) < k and (overlap or not (on_example or on_match)):
            matches.append(((row, col), similarity))
    return matches
