"""Zones beside gpat_polygon, and the signatures over two layers.

python -m benchmarks.zones LAYER --source RASTER
"""

import math
from collections.abc import Iterator
from typing import Any

import geopandas
import numpy as np
import rasterio
import rasterio.features
import shapely
from rasterio.windows import Window

from benchmarks.harness import Bench, Row, run_alone, timed, timed_each
from landalike.core.grid import Grid

COUNTIES = 3_000
_PEER_SIDE = 8_000  # the peer runs on a window of the map, and its time is scaled by cells


def rows(bench: Bench) -> Iterator[Row]:
    layer, made = bench.layer, []
    cells = sum(layer.cells.values())
    frame = counties(layer.grid, COUNTIES * layer.grid.width * layer.grid.height // cells)
    layer.add_zones(frame.iloc[::100], "benchmark", connectivity=4, replace=True)  # compiles the kernels
    seconds = timed(lambda: made.append(layer.add_zones(frame, "benchmark", connectivity=4, replace=True)))
    try:
        zones, window = made[0], _cut_window(bench)
        ids = list(zones.signatures().index)
        peer = window and _gpat_polygon(bench, frame, window)
        yield Row(
            f"Count and store {len(ids):,} zones",
            [seconds],
            "gpat_polygon, scaled from a window" if peer else "",
            peer and peer * cells,
            2,
            f"{cells / seconds / 1e6:,.0f} M cells/s",
        )
        examples = ids[:: max(len(ids) // bench.queries, 1)]
        yield Row("Search them by id, Python", timed_each(zones.search, examples))
        query = "SELECT * FROM landalike.search_zones(%s, 'benchmark', %s::text)"
        with bench.db.engine.connect() as connection:
            times = timed_each(
                lambda each: connection.exec_driver_sql(query, (layer.name, each)).all(), examples[:10]
            )
        yield Row("Search them by id, SQL", times)
        zones.distances(among=ids[:2])
        yield Row("Their distance matrix", [timed(zones.distances)])
    finally:
        layer.drop_zones("benchmark")
    if window:
        yield from _two_layers(bench)


def counties(grid: Grid, count: int) -> Any:
    """A jigsaw over the whole grid, with winding borders of about 500 vertices."""
    whole, side = shapely.box(0, 0, grid.width, grid.height), math.sqrt(grid.width * grid.height / count)
    seeds = shapely.multipoints(np.random.default_rng(0).uniform(0, (grid.width, grid.height), (count, 2)))
    pieces = shapely.intersection(shapely.get_parts(shapely.voronoi_polygons(seeds, extend_to=whole)), whole)

    def winding(cols: Any, rows: Any) -> Any:
        return grid.to_xy(
            cols + side / 40 * np.sin(30 * rows / side), rows + side / 40 * np.sin(27 * cols / side)
        )

    shapes = shapely.transform(shapely.segmentize(pieces, side / 125), winding, interleaved=False)
    return geopandas.GeoDataFrame({"id": np.arange(1, len(shapes) + 1)}, geometry=shapes, crs=grid.crs)


def _cut_window(bench: Bench) -> dict[str, Any] | None:
    """Write the middle of the map, and a second layer for it, as scratch files. Returns their profile."""
    if bench.source is None:
        return None
    with rasterio.open(bench.source) as file:
        width, height = min(file.width, _PEER_SIDE), min(file.height, _PEER_SIDE)
        window = Window((file.width - width) // 2, (file.height - height) // 2, width, height)
        profile = file.profile | {
            "width": width,
            "height": height,
            "transform": file.window_transform(window),
        }
        cells = file.read(1, window=window)
    for name, values in (("window", cells), ("partner", cells[::-1])):
        with rasterio.open(bench.scratch / f"{name}.tif", "w", **profile) as file:
            file.write(values, 1)
    return dict(profile)


def _gpat_polygon(bench: Bench, frame: Any, profile: dict[str, Any]) -> float | None:
    """Seconds for each cell. It needs the zones as a raster, and making that is not counted."""
    shape = profile["height"], profile["width"]
    ids = rasterio.features.rasterize(
        zip(frame.geometry, frame.id, strict=True), shape, transform=profile["transform"], dtype="int32"
    )
    with rasterio.open(bench.scratch / "ids.tif", "w", **profile | {"dtype": "int32", "nodata": 0}) as file:
        file.write(ids, 1)
    seconds = bench.geopat("gpat_polygon", "-i", "window.tif", "-e", "ids.tif", "-o", "zones.txt", "-t", 2)
    return seconds and seconds / math.prod(shape)


def _two_layers(bench: Bench) -> Iterator[Row]:
    db, names = bench.db, ("benchmark window", "benchmark partner", "benchmark weights")
    layer = db.ingest(bench.scratch / "window.tif", names[0], replace=True)
    try:
        db.ingest(bench.scratch / "partner.tif", names[1], replace=True)
        db.ingest_weights(bench.scratch / "partner.tif", names[2], like=layer, replace=True)
        for kind in ("joint", "transition", "incove", "wecove"):
            name = f"{kind}:{names[2 if kind == 'wecove' else 1]}"
            layer.add_scenes(name, size=1000, step=1000)  # compiles the kernels
            seconds = timed(lambda name=name: layer.add_scenes(name))  # type: ignore[misc]
            rate = f"{sum(layer.cells.values()) / seconds / 1e6:,.0f} M cells/s"
            yield Row(f"Build `{kind}` scenes, size 500, step 100", [seconds], note=rate)
    finally:
        for name in {each.name for each in db.layers()}.intersection(names):
            db.drop(name)


if __name__ == "__main__":
    run_alone(rows)
