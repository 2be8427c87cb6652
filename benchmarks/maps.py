"""Similarity maps, and searches at sizes that were never built, beside GeoPAT 2."""

import shutil
from collections.abc import Iterator

import numpy as np
import rasterio
from rasterio.windows import Window

from benchmarks.harness import Bench, Row, run_alone, timed, timed_each
from landalike.core.scenes import Size
from landalike.search.index.folder import Folder

_SAMPLE_SIDE = 4_000
_PEER_SCENES = 200_000
_FEW = 5


def rows(bench: Bench) -> Iterator[Row]:
    layer, points = bench.layer, bench.points()
    few, cells, scenes = points[:_FEW], sum(layer.cells.values()), next(iter(layer.scene_sets.values()))
    per_scene, per_cell = _geopat_rates(bench)
    search = per_scene and per_scene * scenes
    note = "GeoPAT 2's time for a scene, times the scenes"
    yield Row(
        "Similarity map, `patch`", timed_each(layer.similarity_map, points), "`gpat_search`", search, 10, note
    )

    def at_any_size(point: tuple[float, float], size: Size) -> None:
        layer.search(point, signature="cooccurrence", size=size, connectivity=4, step=100)

    stored = layer._stored
    shutil.rmtree(Folder.of(layer._store, stored.scene_sets[0].uid, "pairs_4").path, ignore_errors=True)
    rebuild, note = per_cell and per_cell * cells, "GeoPAT 2's time for a cell at size 500, times the cells"
    first = [timed(lambda: at_any_size(points[0], 400))]
    yield Row("`cooccurrence` at a size never built, first call", first, "`gpat_gridhis`", rebuild, note=note)
    for size in (400, (300, 200), 2_000):
        times = timed_each(lambda point, size=size: at_any_size(point, size), few)  # type: ignore[misc]
        yield Row(
            f"The same, block counts cached, size {size}", times, "`gpat_gridhis`", rebuild, 1_000, note
        )

    others = {
        "Similarity map, saved as a GeoTIFF": lambda p: layer.similarity_map(p).save(
            bench.scratch / "m.tif", overwrite=True
        ),
        "Ten regions": layer.regions,
        "Top 10, 200 km apart": lambda p: layer.search(p, min_distance="200km"),
        "Top 10 with their rarity": lambda p: layer.search(p, rarity=True).columns(),
        "Top 10 after feedback on four": lambda p: layer.search(p, liked=points[-2:], disliked=points[-4:-2]),
        "Top 10, soft": lambda p: layer.search(p, soft=True),
    }
    for work, call in others.items():
        yield Row(work, timed_each(call, few))


def _geopat_rates(bench: Bench) -> tuple[float | None, float | None]:
    """Seconds to compare one scene, and to count one cell, in the map's middle. All of it takes hours."""
    if not (bench.source and shutil.which("gpat_gridhis")):
        return None, None
    with rasterio.open(bench.source) as file:
        side = min(_SAMPLE_SIDE, file.width, file.height)
        window = Window((file.width - side) // 2, (file.height - side) // 2, side, side)
        profile = file.profile | {"width": side, "height": side, "transform": file.window_transform(window)}
        with rasterio.open(bench.scratch / "middle.tif", "w", **profile) as middle:
            middle.write(file.read(window=window))
            x, y = middle.xy(side // 2, side // 2)
    cooc = ("-i", "middle.tif", "-s", "cooc", "-n", "pdf")
    counting = bench.geopat("gpat_gridhis", *cooc, "-o", "coarse.grd", "-z", 500, "-f", 100)
    # Comparing costs the same at any scene size, so small scenes give many of them quickly.
    step = max(int(side / np.sqrt(_PEER_SCENES)), 10)
    bench.geopat("gpat_gridhis", *cooc, "-o", "fine.grd", "-z", 5 * step, "-f", step)
    bench.geopat("gpat_pointshis", *cooc, "-o", "example.txt", "-z", 500, "-x", x, "-y", y)
    search = ("gpat_search", "-r", "example.txt", "-m", "jsd", "-t", 2, "-o", "similarity", "-i")
    many, few = (
        min(bench.geopat(*search, grid) or 0 for _ in range(3)) for grid in ("fine.grd", "coarse.grd")
    )
    assert counting is not None
    return (many - few) / ((side // step - 4) ** 2 - (side // 100 - 4) ** 2), counting / side**2


if __name__ == "__main__":
    run_alone(rows)
