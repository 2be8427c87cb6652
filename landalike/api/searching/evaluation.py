"""How well a search found the places that are known to be relevant."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from numbers import Integral
from typing import Any

import numpy as np
import shapely

from landalike.api.results.rows import Result
from landalike.api.searching.asking import examples_in, features_of, shapes_of
from landalike.core.crs import LONLAT
from landalike.core.errors import InputError, check_count
from landalike.core.histograms import Array
from landalike.core.limits import MAX_K
from landalike.core.shapes import as_shape
from landalike.core.text import text_table
from landalike.db.store import Store


@dataclass(frozen=True)
class Evaluation:
    k: int
    known: int
    found: int  # known places among the first k results
    relevant: tuple[int, ...]  # the ranks of the relevant results
    precision: float  # the share of the first k results that are relevant
    average_precision: float  # the mean, over relevant places, of the precision where each is found, or 0
    coverage: float  # found / known
    novelty: float | None  # the share of the relevant results that were not known; needs judgements

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1)

    def __str__(self) -> str:
        rows = [
            [
                f"precision at {self.k}",
                f"{self.precision:.3f}",
                f"relevant results: {len(self.relevant):,} of {self.k:,}",
            ],
            ["average precision", f"{self.average_precision:.3f}", ""],
            ["coverage", f"{self.coverage:.3f}", f"known places found: {self.found:,} of {self.known:,}"],
        ]
        if self.novelty is not None:
            rows.append(["novelty", f"{self.novelty:.3f}", "the share of relevant results not known before"])
        return text_table(rows[0], rows[1:], [False, True, False])


def evaluate(
    results: Any,
    known: Any,
    relevant: Any = None,
    *,
    k: int | None = None,
    crs: Any = None,
    store: Store | None = None,
) -> Evaluation:
    """Score ranked results: matches of any kind, regions, or a file or GeoDataFrame of them.

    `known` are places: a list, a file, a table or a GeoDataFrame. A result finds one if either holds the
    other's centre. `relevant` judges the results: the ranks of the good ones, or True or False for each.
    """
    store = results._store if isinstance(results, Result) else store
    footprints = _footprints(results, store)
    judged = None if relevant is None else _judgements(relevant, len(footprints))
    k = max(len(footprints), 1) if k is None else check_count("k", k, 1, MAX_K)
    places, footprints = _places(known, store, crs), footprints[:k]

    result, place = _hits(footprints, places)
    is_known = np.isin(np.arange(len(footprints)), result)
    is_new = np.zeros(len(footprints), bool) if judged is None else judged[:k] & ~is_known
    is_relevant = is_known | is_new
    precisions = is_relevant.cumsum() / np.arange(1, len(footprints) + 1)
    first_found = np.full(len(places), k)
    np.minimum.at(first_found, place, result)
    found = first_found[first_found < k]
    return Evaluation(
        k,
        len(places),
        len(found),
        tuple((np.flatnonzero(is_relevant) + 1).tolist()),
        precision=float(is_relevant.sum() / k),
        average_precision=float(
            (precisions[found].sum() + precisions[is_new].sum()) / (len(places) + is_new.sum())
        ),
        coverage=len(found) / len(places),
        novelty=None if judged is None else float(is_new.sum() / max(is_relevant.sum(), 1)),
    )


def _footprints(results: Any, store: Store | None) -> Array:
    if isinstance(results, Result):
        ranks, footprints = results.columns().get("rank"), results.geometries()
    else:
        features = features_of(store, results, None)
        ranks, footprints = features.get("rank"), features.geometry.to_crs(LONLAT).to_numpy()
        if (shapely.get_dimensions(footprints) != 2).any():
            raise InputError("The results need their footprints; save them as .gpkg, .geojson or .fgb.")
    if ranks is not None and len(set(ranks)) < len(footprints):
        raise InputError("The results repeat a rank; evaluate those of one example at a time.")
    return np.asarray(footprints if ranks is None else footprints[np.argsort(np.asarray(ranks))])


def _places(known: Any, store: Store | None, crs: Any) -> Array:
    is_file = isinstance(known, str | os.PathLike)
    given = shapes_of(features_of(store, known, crs)) if is_file else examples_in(store, known, crs)
    if not given:
        raise InputError("There are no known places to look for.")
    return np.array(
        [getattr(p, "geom", None) or as_shape(p, crs).to_crs(LONLAT).geometry for p in given], object
    )


def _hits(footprints: Array, places: Array) -> Array:
    """Pairs of a result's number and a place's."""

    def holding(areas: Array, others: Array) -> Array:
        pairs: Array = shapely.STRtree(shapely.point_on_surface(others)).query(areas, "intersects")
        return pairs

    return np.hstack([holding(footprints, places), holding(places, footprints)[::-1]])


def _judgements(relevant: Any, count: int) -> Array:
    if isinstance(relevant, Mapping):
        relevant = [rank for rank, is_good in relevant.items() if is_good]
    items = list(relevant) if isinstance(relevant, Iterable) else [relevant]
    if items and all(isinstance(item, bool | np.bool_) for item in items):
        if len(items) != count:
            raise InputError(f"There are {len(items):,} judgements for {count:,} results; give one for each.")
        return np.array(items)
    ranks = [getattr(item, "rank", item) for item in items]
    if not all(isinstance(rank, Integral) and 1 <= int(rank) <= count for rank in ranks):
        raise InputError(f"relevant takes ranks from 1 to {count:,}, or True or False for each result.")
    if len(set(ranks)) < len(ranks):
        raise InputError("relevant repeats a rank; to judge each result in turn, use True and False.")
    return np.isin(np.arange(1, count + 1), ranks)
