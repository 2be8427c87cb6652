"""Search from plain SQL, beside ordering every scene by the measure: python -m benchmarks.sql LAYER"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import psycopg

from benchmarks.harness import Bench, Row, run_alone, timed, timed_each

_BASELINE = "ORDER BY similarity"
_POINT = "ST_Point(%(x)s, %(y)s, 4326)"
_WITHIN_SCENES = 10_000
_MOST_SLOW_QUERIES = 12


def rows(bench: Bench) -> Iterator[Row]:
    layer, points = bench.layer, bench.points()
    spec, few = next(iter(layer.scene_sets)), points[:_MOST_SLOW_QUERIES]
    with psycopg.connect(bench.db.url, autocommit=True, prepare_threshold=None) as connection:

        def fetch(query: str, point: tuple[float, float]) -> list[Any]:
            given = {"layer": layer.name, "x": point[0], "y": point[1]}
            return [row[0] for row in connection.execute(query, given)]

        def times(query: str, places: list[tuple[float, float]]) -> list[float]:
            return timed_each(lambda point: fetch(query, point), places)

        def square(cells: float) -> str:
            metres = cells * layer.grid.cell_size[0] / 2
            return f"ST_Envelope(ST_Buffer({_POINT}::geography, {metres})::geometry)"

        every_row = f"""SELECT scene_id FROM landalike.scenes
            WHERE set_id = (SELECT min(set_id) FROM landalike.scene_sets WHERE layer = %(layer)s)
            ORDER BY landalike.similarity(signature, (SELECT landalike.signature(%(layer)s, {_POINT}))) DESC
            LIMIT 10"""
        baseline = timed(lambda: fetch(every_row, points[0]))

        exact, inexact = _search(_POINT), _search(_POINT, "exact => false")
        recall = np.mean([np.isin(fetch(exact, point), fetch(inexact, point)).mean() for point in points])
        near = square(_WITHIN_SCENES**0.5 * spec.step)
        searches = [
            ("exact", exact, points, 100, ""),
            ("exact, overlap", _search(_POINT, "overlap => true"), points, 100, ""),
            (
                "exact, a polygon of a tenth of a scene",
                _search(square(spec.area**0.5 / 10**0.5)),
                few,
                20,
                "",
            ),
            ("exact, a polygon of 400 cells", _search(square(20)), few, 20, "bounded by class shares"),
            ("exact => false", inexact, points, 600, f"recall@10 {recall:.3f}"),
            ("exact, within 10,000 scenes", _search(_POINT, f"within => {near}"), points, 600, ""),
            ("exact, outside 10,000 scenes", _search(_POINT, f"outside => {near}"), few, None, ""),
            ("exact, cosine", _search(_POINT, "measure => 'cosine'"), few, None, ""),
        ]
        for name, query, places, target, note in searches:
            yield Row(f"SQL search, {name}", times(query, places), _BASELINE, baseline, target, note)

        others = {
            "signature of a polygon as large as a scene": f"signature(%(layer)s, {square(spec.area**0.5)})",
            "cover of 100 million cells": f"cover(%(layer)s, {square(10_000)})",
            "similarity_map within 10,000 scenes": f"similarity_map(%(layer)s, {_POINT}, within => {near})",
        }
        for name, call in others.items():
            yield Row(f"SQL {name}", times(f"SELECT count(*) FROM landalike.{call}", few))


def _search(*arguments: str) -> str:
    return f"SELECT scene_id FROM landalike.search(%(layer)s, {', '.join(arguments)})"


if __name__ == "__main__":
    run_alone(rows)
