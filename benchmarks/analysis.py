"""Change and segmentation beside GeoPAT 2, and every analysis on the whole layer and on a quarter of it.

python -m benchmarks.analysis LAYER --source MAP.tif
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio.windows import Window

import landalike
from benchmarks.harness import Bench, Row, duration, run_alone, timed, timed_each
from landalike.api.analysis.groups import Segments
from landalike.search.analysis.quality import ranked_by_size

SIDE, SCENE = 16_000, 50  # cells; that is 102,400 scenes, for which gpat_segment takes minutes
SHIFT = 7  # the second date is the first, moved by this many cells
DATES = ("analysis-before", "analysis-after")
REPEATS = range(3)


def rows(bench: Bench) -> Iterator[Row]:
    if bench.source is not None:
        try:
            before, after = _two_dates(bench, bench.source)
            yield _compare(bench, before, after)
            yield from _segment(bench, before)
        finally:
            for name in {layer.name for layer in bench.db.layers()} & set(DATES):
                bench.db.drop(name)
    yield from _whole_layer(bench)


def _two_dates(bench: Bench, source: Path) -> Iterator[landalike.Layer]:
    """From the middle of the map, as our layers and as GeoPAT's grids."""
    options = {"signature": "cooccurrence", "connectivity": 4, "block": SCENE, "size": SCENE, "replace": True}
    with rasterio.open(source) as whole:
        side = min(SIDE, (min(whole.shape) - SHIFT) // SCENE * SCENE)
        col, row = ((length - side - SHIFT) // 2 for length in (whole.width, whole.height))
        place = {
            "transform": whole.window_transform(Window(col, row, side, side)),
            "width": side,
            "height": side,
        }
        for name, shift in zip(DATES, (0, SHIFT), strict=True):
            path = bench.scratch / f"{name}.tif"
            with rasterio.open(path, "w", **{**whole.profile, **place, "compress": None}) as part:
                part.write(whole.read(window=Window(col + shift, row + shift, side, side)))
            bench.geopat("gpat_gridhis", "-i", path, "-o", f"{name}.grd", "-z", SCENE, "-f", SCENE, "-t", 2)
            yield bench.db.ingest(path, name, **options)
            path.unlink()


def _compare(bench: Bench, before: landalike.Layer, after: landalike.Layer) -> Row:
    grids = [word for name in DATES for word in ("-i", f"{name}.grd")]
    theirs = [bench.geopat("gpat_compare", *grids, "-o", "their-change.tif", "-t", 2) for _ in REPEATS]
    output = bench.scratch / "change.tif"
    times = timed_each(lambda _: before.compare(after).save(output, overwrite=True), REPEATS)
    note = f"whole command: {_command(bench, 'compare', *DATES, '-o', output)}"
    work = f"`compare` {_count(before):,} scenes, saved as GeoTIFF"
    return Row(work, times, "`gpat_compare`", min(filter(None, theirs), default=None), 2, note)


def _segment(bench: Bench, layer: landalike.Layer) -> Iterator[Row]:
    """At the lowest threshold, in hundredths, at which our regions are as uniform as GeoPAT's."""
    outputs = ("-o", "their-regions.tif", "-v", "their-regions.gpkg")
    seconds = bench.geopat("gpat_segment", "-i", f"{DATES[0]}.grd", *outputs, "--quad", "-t", 2)
    ours, note = layer.segment(), ""
    if seconds is not None:
        theirs, low, high = _their_regions(ours, bench.scratch / outputs[1]), 0, 100
        while high - low > 1:
            middle = (low + high) // 2
            is_uniform = layer.segment(middle / 100).inhomogeneity <= theirs.inhomogeneity
            low, high = (low, middle) if is_uniform else (middle, high)
        ours = layer.segment(high / 100)
        note = f"GeoPAT: {len(theirs):,} of {theirs.inhomogeneity:.3f}; "
    paths = [bench.scratch / f"regions.{ending}" for ending in ("tif", "gpkg")]

    def run(_: int) -> None:
        regions = layer.segment(ours.threshold)
        for path in paths:
            regions.save(path, overwrite=True)

    command = _command(
        bench, "segment", layer.name, "--threshold", ours.threshold, "-o", paths[0], "-o", paths[1]
    )
    note = f"{len(ours):,} regions of inhomogeneity {ours.inhomogeneity:.3f}; {note}whole command: {command}"
    work = f"`segment` {_count(layer):,} scenes, saved as GeoTIFF and polygons"
    yield Row(work, timed_each(run, REPEATS), "`gpat_segment`", seconds, 2, note)


def _their_regions(ours: Segments, path: Path) -> Segments:
    """GeoPAT's regions of our scenes, so that one yardstick measures both."""
    scenes = ours._scenes
    with rasterio.open(path) as file:
        numbers = file.read(1, masked=True).filled(0)
    numbers = np.pad(
        numbers, [(0, max(a - b, 0)) for a, b in zip(ours.map.values.shape, numbers.shape, strict=True)]
    )
    numbers = numbers[np.divmod(scenes.positions, scenes.lattice.cols)]
    return Segments(
        ours._store, scenes.only(numbers > 0), ranked_by_size(numbers[numbers > 0]), ours._measure, 0
    )


def _whole_layer(bench: Bench) -> Iterator[Row]:
    layer, ingest = bench.layer, bench.measured.get("ingest")
    quarter = {
        "where": layer.scenes.c.row_off
        <= int(np.quantile(layer.signatures()._scenes.whereabouts()["row_off"], 0.25))
    }
    analyses: dict[str, Callable[..., Any]] = {
        "`cluster`, choosing the number, with its figures": lambda **only: layer.cluster(**only).columns(),
        "`segment`, with its figures": lambda **only: layer.segment(**only).columns(),
        "`unusual`, top 10": layer.unusual,
        "`signatures`, as a sparse array": lambda **only: layer.signatures(**only).to_sparse(),
    }
    for work, run in analyses.items():
        (part,) = timed_each(lambda _, run=run: run(**quarter), [0])
        beside = ("ingesting the layer", ingest, 1) if "cluster" in work and ingest else ("", None, None)
        yield Row(
            f"{work}: {_count(layer):,} scenes", [timed(run)], *beside, f"a quarter of them: {duration(part)}"
        )


def _command(bench: Bench, *words: object) -> str:
    return duration(bench.command(*words, "--overwrite"))


def _count(layer: landalike.Layer) -> int:
    return next(iter(layer.scene_sets.values()))


if __name__ == "__main__":
    run_alone(rows)
