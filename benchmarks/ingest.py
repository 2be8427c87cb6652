"""Ingest through the command line, from its start to a searchable layer, beside GeoPAT 2."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench, Row


def ingest(source: Path, name: str, *options: str) -> tuple[float, int]:
    """Seconds, and peak memory in bytes."""
    command = [sys.executable, "-m", "landalike", "--quiet", "ingest", source, "--name", name, "--replace"]
    started = time.perf_counter()
    process = subprocess.Popen([*command, *options], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"The ingest of {source} failed.")
    return time.perf_counter() - started, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def stored_bytes(bench: Bench) -> int:
    return bench.db._store.fetch(
        """SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
        WHERE relnamespace = 'landalike'::regnamespace AND relkind = 'r'"""
    )[0][0]


def gridhis(bench: Bench, source: Path, size: int) -> float | None:
    options = ("-s", "cooc", "-z", size, "-f", 100, "-n", "pdf")
    return bench.geopat("gpat_gridhis", "-i", source, "-o", f"ingest{size}.grd", *options)


def first_row(bench: Bench, seconds: float, memory: int, sample: Path, sample_cells: int) -> Row:
    """GeoPAT would take most of an hour on a continent, so it reads a sample and its time is scaled."""
    cells, peer = sum(bench.layer.cells.values()), gridhis(bench, sample, 500)
    scenes = next(iter(bench.layer.scene_sets.values()))
    note = f"{cells / seconds / 1e6:.0f} M cells/s; {scenes:,} scenes; "
    note += f"{memory / 1e9:.2f} GB of memory; {stored_bytes(bench) / 1e9:.2f} GB stored"
    beside = "gpat_gridhis" + (
        f", scaled from {sample_cells / 1e6:,.0f} M cells" if cells != sample_cells else ""
    )
    target = 25 if cells >= 10**9 else 10
    return Row(
        "Ingest, size 500, step 100", [seconds], beside, peer and peer * cells / sample_cells, target, note
    )


def rows(bench: Bench) -> Iterator[Row]:
    seconds, memory = ingest(bench.source, "pairs", "--signature", "cooccurrence", "--size", "100")
    bench.db.drop("pairs")
    peer = gridhis(bench, bench.source, 100)
    note = f"{memory / 1e9:.2f} GB of memory"
    yield Row("Ingest, cooccurrence, size 100, step 100", [seconds], "gpat_gridhis", peer, 2, note)
