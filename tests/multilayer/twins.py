"""Slow, obvious twins of the signatures over two layers, and maps to try them on."""

from collections import Counter

import numpy as np

from tests import maps, naive
from tests.naive import NODATA

COVER = maps.generated(130, 125, seed=2)
LANDFORMS = maps.generated(130, 125, seed=3, codes=(1, 11, 300, 7))[::-1, ::-1]
LATER = np.where(maps.generated(130, 125, seed=5) == 82, maps.generated(130, 125, 6, (21, 23, 41, 71)), COVER)
WEIGHTS = np.where(LANDFORMS == NODATA, NODATA, np.random.default_rng(0).integers(0, 101, COVER.shape))


def joint(own, other, connectivity=8):
    both = (own != NODATA) & (other != NODATA)
    return dict(Counter(zip(own[both].tolist(), other[both].tolist(), strict=True)))


def transition(own, other, connectivity=8):
    counts = Counter()
    for (before, after), cells in joint(own, other).items():
        counts[(-1, -1) if before == after else (before, after)] += cells
    return dict(counts)


def neighbours(cells, connectivity):
    """The map as seen in each direction from every cell."""
    padded, (height, width) = np.pad(cells, 1, constant_values=NODATA), cells.shape
    steps = [(r, c) for r in range(3) for c in range(3) if 0 < abs(r - 1) + abs(c - 1) <= connectivity // 4]
    return [padded[r : r + height, c : c + width] for r, c in steps]


def incove(own, other, connectivity=8):
    cross = sum((Counter(joint(own, beside)) for beside in neighbours(other, connectivity)), Counter())
    parts = {
        "own": naive.cooccurrence(own, connectivity),
        "cross": cross,
        "partner": naive.cooccurrence(other, connectivity),
    }
    return {
        (*key, name): n / sum(part.values()) * 1e9 / 3
        for name, part in parts.items()
        for key, n in part.items()
    }


def wecove(own, weights, connectivity=8):
    weights, sums = np.maximum(weights, 0), Counter()
    for beside, its_weights in zip(
        neighbours(own, connectivity), neighbours(weights, connectivity), strict=True
    ):
        for a, b in joint(own, beside):
            sums[min(a, b), max(a, b)] += ((weights + its_weights)[(own == a) & (beside == b)] / 2).sum()
    return {key: total / sum(sums.values()) * 1e9 for key, total in sums.items() if total}


SIGNATURES = {
    "transition:later": (transition, LATER),
    "joint:landforms": (joint, LANDFORMS),
    "incove:landforms": (incove, LANDFORMS),
    "wecove:weights": (wecove, WEIGHTS),
}


def scenes(signature, size=30, step=10, connectivity=8):
    """{(row_off, col_off): counts} of every scene that exists."""
    count, other = SIGNATURES[signature]
    counted = COVER if count is wecove else np.where(other == NODATA, NODATA, COVER)
    width, height = (size, size) if isinstance(size, int) else size
    return {
        (r, c): count(*(cells[r : r + height, c : c + width] for cells in (COVER, other)), connectivity)
        for r, c in naive.scenes(counted, size, step)
    }


def ingest_weights(db, values, name, like, **options):
    masked = np.ma.masked_equal(values, NODATA)
    return db.ingest_weights(masked, name, like=like, transform=maps.TRANSFORM, crs=maps.CRS, **options)
