"""The scenes nearest in texture: clusters and filters pick candidates, and FAISS orders them."""

import numpy as np

from landalike.core.comparison import DECIMALS
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.search.candidates import Candidates
from landalike.search.ranking import Rule
from landalike.search.textures.categories import Category
from landalike.search.textures.index import TextureIndex

_FEWEST_ASKED = 64
_ROUNDING = 1e-4  # of FAISS's single-precision distances, at most


def similarity(squares: Floats | float) -> Floats:
    return np.asarray(np.round(1 / (1 + squares), DECIMALS))


def nearest(
    index: TextureIndex,
    scenes: Array,
    point: Array,
    category: Category | None,
    rule: Rule,
    candidates: Candidates,
    exact: bool,
) -> tuple[Array, Floats]:
    """The rows of the matches, best first, and their similarities. `scenes` numbers rows for `candidates`.

    With `exact` off, the category's other clusters are searched only if the nearest has too few matches.
    """
    searched = np.array([category in (None, cluster.category) for cluster in index.clusters])
    if not exact:
        squares = np.where(searched, ((index.centres - point) ** 2).sum(axis=1), np.inf)
        found = _nearest_among(index.labels == squares.argmin(), index, scenes, point, rule, candidates)
        if len(found[0]) == rule.k:
            return found
    return _nearest_among(searched[index.labels], index, scenes, point, rule, candidates)


def _nearest_among(
    members: Array, index: TextureIndex, scenes: Array, point: Array, rule: Rule, candidates: Candidates
) -> tuple[Array, Floats]:
    import faiss

    asked = max(rule.depth + 1, _FEWEST_ASKED)
    while True:
        pool = members if candidates.allowed is None else members & candidates.allowed[scenes]
        size, bits = int(np.count_nonzero(pool)), np.packbits(pool, bitorder="little")
        if not size:
            return np.empty(0, np.int64), np.empty(0)
        only = faiss.SearchParameters(sel=faiss.IDSelectorBitmap(len(bits), faiss.swig_ptr(bits)))
        (rough,), (rows,) = index.points.search(point[None], min(asked, size), params=only)
        similarities = similarity(((index.points_at(rows) - point.astype(np.float64)) ** 2).sum(axis=1))
        picked = rule.pick(index.positions[rows], similarities)
        ceiling = similarity(float(rough[-1]) * (1 - _ROUNDING))  # of the scenes that FAISS left out
        if not candidates.confirm(scenes[rows[picked]]):
            candidates.sift(scenes[rows])
            asked = max(asked, candidates.batch)
        elif asked >= size or (len(picked) == rule.k and similarities[picked[-1]] > ceiling):
            return rows[picked], similarities[picked]
        else:
            asked *= 8
