"""The explorer, served by its own process: `python -m benchmarks.web LAYER`.

The browser's rows need Debian's Chromium, and are left out without it.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.harness import Bench, Row, duration, run_alone, timed, timed_each

_CHROMIUM = Path("/usr/bin/chromium")
_CLIENTS, _LOAD_SECONDS = 20, 60
_TILE_PIXELS = 256

# Resolves with the seconds from a click on the map's centre to the cards, and to the overlay.
_CLICK = """() => new Promise((done) => {
    const map = document.querySelector("#map"), { x, y, width, height } = map.getBoundingClientRect();
    const times = [], started = performance.now();
    for (const selector of ["#matches", "#histogram"]) {
        new MutationObserver((_, watch) => {
            watch.disconnect();
            if (times.push((performance.now() - started) / 1000) === 2) done(times);
        }).observe(document.querySelector(selector), { childList: true });
    }
    map.dispatchEvent(new MouseEvent("click", { clientX: x + width / 2, clientY: y + height / 2 }));
})"""


def rows(bench: Bench) -> Iterator[Row]:
    points = bench.points()
    python = float(np.median(timed_each(bench.layer.search, points)))
    allowed = (f"3x the Python call ({duration(python)}) plus 50 ms", 3 * python + 0.05, 1)
    second = ("the allowance", 1.0, 1)
    with _server(bench) as (address, process), _Visitor(bench, address) as visitor:
        yield Row("Explorer: matches by the API", timed_each(visitor.search, points), *allowed)
        yield Row("Explorer: overlay by the API", timed_each(visitor.overlay, points), *second)
        if _CHROMIUM.exists():
            cards, overlays = _clicks(bench, address, points)
            yield Row("Explorer: click to ranked cards, in Chromium", cards, *allowed)
            yield Row("Explorer: click to overlay, in Chromium", overlays, *second)
        by_zoom = {zoom: timed_each(lambda at, z=zoom: visitor.tile(at, z), points) for zoom in visitor.zooms}
        slowest = max(by_zoom, key=lambda zoom: float(np.median(by_zoom[zoom])))
        yield Row(
            "Explorer: a tile at the slowest zoom", by_zoom[slowest], note=f"{2**-slowest} cells a pixel"
        )
        yield _load(bench, address, process)


class _Visitor(httpx.Client):
    def __init__(self, bench: Bench, address: str) -> None:
        super().__init__(base_url=f"{address}api/", timeout=120, trust_env=False)
        self.layer, self.grid = bench.layer.name, bench.layer.grid
        self.zooms = range(-max(int(np.log2(self.grid.width / _TILE_PIXELS)), 0), 1)

    def search(self, point: Any) -> None:
        self._ask("search", point)

    def overlay(self, point: Any) -> None:
        self._ask("overlay", point)

    def tile(self, point: Any, zoom: int) -> None:
        x, y = (int(cells * 2**zoom / _TILE_PIXELS) for cells in self.grid.to_cells(*point))
        self.get(f"tiles/{zoom}/{x}/{y}.png", params={"layer": self.layer}).raise_for_status()

    def _ask(self, path: str, point: Any) -> None:
        query = {"layer": self.layer, "example": {"type": "Point", "coordinates": point}}
        self.post(path, json=query).raise_for_status()


@contextmanager
def _server(bench: Bench) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "landalike", "serve", "--port", "0", "--no-open"]
    settings = {**os.environ, "LANDALIKE_DATABASE_URL": bench.db.url, "LANDALIKE_TOKEN": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as process:
        try:
            yield re.findall(r"http://\S+", process.stdout.readline())[0], psutil.Process(process.pid)
        finally:
            process.terminate()


def _clicks(bench: Bench, address: str, points: list[Any]) -> tuple[list[float], list[float]]:
    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_CHROMIUM)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        for point in [points[0], *points]:
            view = "{:.0f},{:.0f},-5".format(*bench.layer.grid.to_cells(*point))
            page.goto(f"{address}#{httpx.QueryParams(layer=bench.layer.name, view=view)}")
            page.wait_for_selector(".leaflet-tile-loaded")
            page.wait_for_selector("img.leaflet-tile:not(.leaflet-tile-loaded)", state="detached")
            page.wait_for_timeout(300)  # a person looks before clicking
            times.append(page.evaluate(_CLICK))
    cards, overlays = zip(*times[1:], strict=True)
    return list(cards), list(overlays)


def _load(bench: Bench, address: str, process: psutil.Process) -> Row:
    """Each client asks for matches, the overlay and four tiles, again and again with no pause."""
    points, end = bench.points(1_000, seed=1), time.monotonic() + _LOAD_SECONDS

    def visit(seed: int) -> tuple[list[float], int]:
        random, times, errors = np.random.default_rng(seed), [], 0
        with _Visitor(bench, address) as visitor:
            while time.monotonic() < end:
                point = points[random.integers(len(points))]
                try:
                    times.append(timed(lambda point=point: visitor.search(point)))
                    visitor.overlay(point)
                    for zoom in random.choice(visitor.zooms, 4).tolist():
                        visitor.tile(point, zoom)
                except httpx.HTTPError:
                    errors += 1
        return times, errors

    with ThreadPoolExecutor(_CLIENTS) as clients:
        visits, megabytes = clients.map(visit, range(_CLIENTS)), []
        while time.monotonic() < end:
            memory = process.memory_info()
            megabytes.append((memory.rss - getattr(memory, "shared", 0)) / 1e6)  # without the mapped index
            time.sleep(0.25)
        times, errors = zip(*visits, strict=True)
    searches = [each for some in times for each in some]
    quarters = ", ".join(f"{part.max():,.0f}" for part in np.array_split(np.array(megabytes), 4))
    note = f"{6 * len(searches):,} requests, {sum(errors)} errors; peak MB by quarter: {quarters}"
    return Row(f"Explorer: matches among {_CLIENTS} busy clients, for {_LOAD_SECONDS} s", searches, note=note)


if __name__ == "__main__":
    run_alone(rows)
