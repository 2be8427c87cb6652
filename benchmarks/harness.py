"""What every benchmark shares: the map under test, timing, and rows of ours beside a baseline."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

import landalike


@dataclass(frozen=True)
class Row:
    """Times are seconds for one call; several give a median and a 95th percentile."""

    work: str
    times: list[float]
    baseline: str = ""
    baseline_seconds: float | None = None
    target: float | None = None  # the least ratio of baseline to our median
    note: str = ""

    def __str__(self) -> str:
        median = float(np.median(self.times))
        slow = duration(float(np.percentile(self.times, 95))) if len(self.times) >= 10 else ""
        beside, ratio = "", ""
        if self.baseline_seconds is not None:
            beside, times = (
                f"{self.baseline}: {duration(self.baseline_seconds)}",
                self.baseline_seconds / median,
            )
            ratio = f"{times:,.1f}x"
            if self.target:
                ratio += f" ({'meets' if times >= self.target else 'MISSES'} {self.target:,g}x)"
        return f"| {self.work} | {duration(median)} | {slow} | {beside} | {ratio} | {self.note} |"


HEADER = "| Work | Median | 95% | Beside | Ratio | Note |\n|---|---|---|---|---|---|"


@dataclass
class Bench:
    db: landalike.Database
    layer: landalike.Layer  # patch, size 500, step 100
    source: Path | None  # the layer's raster
    scratch: Path
    queries: int = 40
    measured: dict[str, float] = field(default_factory=dict)  # baselines that several benchmarks share
    sample: Path | None = None  # a smaller map of the same texture, all land

    def points(self, count: int | None = None, seed: int = 0) -> list[tuple[float, float]]:
        """Centres of seeded scenes that hold more than one class."""
        query = """SELECT ST_X(centre), ST_Y(centre)
            FROM landalike.scene TABLESAMPLE SYSTEM (%s) REPEATABLE (%s)
            WHERE set_id = %s AND cardinality(bins) > 1 ORDER BY md5(row_off || ' ' || col_off) LIMIT %s"""
        scene_set, count = self.layer._stored.scene_sets[0], count or self.queries
        percent = min(100 * 50 * count / scene_set.scenes, 100)
        with self.db.engine.connect() as connection:
            return [
                tuple(row) for row in connection.exec_driver_sql(query, (percent, seed, scene_set.id, count))
            ]

    def command(self, *words: object) -> float:
        """Seconds for a landalike command, on this database."""
        return python("-m", "landalike", *words, LANDALIKE_DATABASE_URL=self.db.url)

    def geopat(self, *command: object) -> float | None:
        """Seconds for a GeoPAT 2 command, run in the scratch folder; None where it is not on the PATH."""
        if not shutil.which(str(command[0])):
            return None
        words = list(map(str, command))
        seconds = timed(lambda: subprocess.run(words, cwd=self.scratch, check=True, capture_output=True))
        # It exits with 0 after most errors.
        if not any(file.stat().st_size for file in self.scratch.glob(f"{words[words.index('-o') + 1]}*")):
            raise RuntimeError(f"{' '.join(words)} wrote nothing")
        return seconds


def python(*words: object, **settings: str) -> float:
    """Seconds for a Python process, which may cache its bytecode."""
    command, env = [sys.executable, *map(str, words)], os.environ | settings | {"PYTHONDONTWRITEBYTECODE": ""}
    return timed(lambda: subprocess.run(command, check=True, capture_output=True, env=env))


def timed(call: Callable[[], Any]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def timed_each(call: Callable[[Any], Any], inputs: Iterable[Any]) -> list[float]:
    """After one call to warm up."""
    inputs = list(inputs)
    call(inputs[0])
    return [timed(lambda each=each: call(each)) for each in inputs]  # type: ignore[misc]


def duration(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms" if seconds < 1 else f"{seconds:,.1f} s"


def run_alone(rows: Callable[[Bench], Iterator[Row]]) -> None:
    """Run one module's rows on a layer that is in the database already."""
    parser = argparse.ArgumentParser()
    parser.add_argument("layer")
    parser.add_argument("--source", type=Path, help="the layer's raster, for the baselines that read it")
    parser.add_argument("--queries", type=int, default=40)
    given = parser.parse_args()
    with landalike.connect() as db, tempfile.TemporaryDirectory() as scratch:
        print(HEADER)
        for row in rows(Bench(db, db.layer(given.layer), given.source, Path(scratch), given.queries)):
            print(row, flush=True)
