"""Ingest through the command line, from its start to a searchable layer, beside GeoPAT 2."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
import rasterio

from benchmarks.harness import Bench, Row


def ingest(source: Path, name: str, *options: str) -> tuple[float, int]:
    """Seconds, and peak memory in bytes."""
    command = [sys.executable, "-m", "landalike", "--quiet", "ingest", source, "--name", name, "--replace"]
    started = time.perf_counter()
    process, peak = psutil.Popen([*command, *options], stdout=subprocess.DEVNULL), 0
    while process.poll() is None:  # the peak that the system keeps would start from this process's own
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise SystemExit(f"The ingest of {source} failed.")
    return time.perf_counter() - started, peak


def stored_bytes(bench: Bench) -> int:
    return bench.db._store.fetch(
        """SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
        WHERE relnamespace = 'landalike'::regnamespace AND relkind = 'r'"""
    )[0][0]


def first_row(bench: Bench, seconds: float, memory: int) -> Row:
    cells, scenes = sum(bench.layer.cells.values()), next(iter(bench.layer.scene_sets.values()))
    note = f"{cells / seconds / 1e6:.0f} M cells/s; {scenes:,} scenes; "
    note += f"{memory / 1e9:.2f} GB of memory; {stored_bytes(bench) / 1e9:.2f} GB stored"
    target = 25 if cells >= 10**9 else 10
    return Row("Ingest, size 500, step 100", [seconds], *_gridhis(bench, 500), target, note)


def rows(bench: Bench) -> Iterator[Row]:
    seconds, memory = ingest(bench.source, "pairs", "--signature", "cooccurrence", "--size", "100")
    bench.db.drop("pairs")
    note = f"{memory / 1e9:.2f} GB of memory"
    yield Row("Ingest, cooccurrence, size 100, step 100", [seconds], *_gridhis(bench, 100), 2, note)


def _gridhis(bench: Bench, size: int) -> tuple[str, float | None]:
    """GeoPAT would take over an hour on a continent, so it reads the sample and its time is scaled."""
    options = ("-s", "cooc", "-z", size, "-f", 100, "-n", "pdf")
    seconds = bench.geopat("gpat_gridhis", "-i", bench.sample, "-o", f"ingest{size}.grd", *options)
    with rasterio.open(bench.sample) as sample:
        read, cells = sample.width * sample.height, sum(bench.layer.cells.values())
    scaled = f", scaled from {read / 1e6:,.0f} M cells" * (cells != read)
    return f"gpat_gridhis{scaled}", seconds and seconds * cells / read
