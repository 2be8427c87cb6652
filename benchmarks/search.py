"""Searching stored scenes from Python."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import faiss
import numpy as np
import shapely

from benchmarks.harness import Bench, Row, run_alone, timed_each

_FLAT = "FAISS flat L2"


def rows(bench: Bench) -> Iterator[Row]:
    layer, points, flat = bench.layer, bench.points(), flat_scan(bench)

    def row(work: str, target: float | None, examples: list[Any] = points, **options: Any) -> Row:
        return Row(work, timed_each(partial(layer.search, **options), examples), _FLAT, flat, target)

    yield row("Exact top 10, overlap=True", 8, overlap=True)
    yield row("Exact top 10, default", 3)
    for name, options in filters(bench).items():
        yield row(f"Exact top 10, {name}", 3, **options)
    for name, options in (("default", {}), ("overlap=True", {"overlap": True})):
        times = timed_each(partial(layer.search, exact=False, **options), points)
        yield Row(f"exact=False, {name}", times, _FLAT, flat, 25, f"recall {recall(bench, options):.3f}")
    yield row("Exact top 10, cosine", 3, measure="cosine")
    yield row("Exact top 10, a polygon of 5 km", None, [shapely.Point(at).buffer(0.025) for at in points])
    yield row("Exact top 10,000, overlap=True", None, points[:10], k=10_000, overlap=True)
    yield row("Exact top 10,000, default", None, points[:10], k=10_000)
    at_sea, twins = open_water(bench)
    yield row(f"Exact top 10, among {twins:,} identical scenes", 3, [at_sea] * 10)


def flat_scan(bench: Bench) -> float:
    """FAISS's exhaustive search of the square roots of the shares, which is not even exact."""
    index = _index(bench)
    starts, bins, counts = index.signatures
    used = np.flatnonzero(np.bincount(bins))
    flat = faiss.IndexFlatL2(len(used))
    for first in range(0, len(index), 50_000):
        span = starts[first : first + 50_001]
        vectors = np.zeros((len(span) - 1, len(used)), np.float32)
        entries = slice(span[0], span[-1])
        rows = np.repeat(np.arange(len(vectors)), np.diff(span))
        vectors[rows, np.searchsorted(used, bins[entries])] = counts[entries]
        flat.add(np.sqrt(vectors / vectors.sum(axis=1, keepdims=True)))
    examples = [flat.reconstruct(int(i))[None] for i in np.linspace(0, len(index) - 1, 15)]
    return float(np.median(timed_each(lambda example: flat.search(example, 10), examples)))


def filters(bench: Bench) -> dict[str, dict[str, Any]]:
    index, scenes = _index(bench), bench.layer.scenes
    middle = shapely.Point(np.median(index.lon), np.median(index.lat))
    away = np.hypot(index.lon - middle.x, index.lat - middle.y)
    narrow, wide = (middle.buffer(np.quantile(away, share), quad_segs=250) for share in (0.01, 0.5))
    commonest = max(bench.layer.cells, key=bench.layer.cells.__getitem__)
    return {
        "within 1% of the scenes": {"within": narrow},
        "within half of the scenes": {"within": wide},
        "outside half of the scenes": {"outside": wide},
        "near, 200 km": {"near": ((middle.x, middle.y), 200_000)},
        "cover": {"cover": {commonest: (0.3, 0.6)}},
        "where, half of the scenes": {"where": scenes.c.row_off < bench.layer.grid.height // 2},
    }


def recall(bench: Bench, options: dict[str, Any]) -> float:
    found = []
    for point in bench.points(5 * bench.queries, seed=1):
        exact, quick = (
            {match.scene_id for match in bench.layer.search(point, exact=exact, **options)}
            for exact in (True, False)
        )
        found.append(len(exact & quick) / len(exact))
    return float(np.mean(found))


def open_water(bench: Bench) -> tuple[tuple[float, float], int]:
    """A point in the largest group of identical scenes, and the size of that group."""
    index = _index(bench)
    group = np.flatnonzero(index.first == np.argmax(np.bincount(index.first)))
    scene = group[len(group) // 2]
    return (float(index.lon[scene]), float(index.lat[scene])), len(group)


def _index(bench: Bench) -> Any:
    stored = bench.layer._current()
    return bench.layer._indexes.get(stored, stored.scene_sets[0])


if __name__ == "__main__":
    run_alone(rows)
