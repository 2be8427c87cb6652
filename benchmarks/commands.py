"""Commands from start to exit, with warm caches: python -m benchmarks.commands LAYER"""

from collections.abc import Iterator

import numpy as np

from benchmarks.harness import Bench, Row, duration, python, run_alone, timed_each

_DEPENDENCIES = (
    "import click, faiss, geoalchemy2, numba, numpy, psycopg, pyproj, rasterio, shapely, sqlalchemy"
)
_PROCESSES = 7


def rows(bench: Bench) -> Iterator[Row]:
    at, other = ("{},{}".format(*point) for point in bench.points(2))
    example, out = (bench.layer.name, "--at", at), bench.scratch / "out"

    pairs = [(bench.command("search", *example), python("-c", _DEPENDENCIES)) for _ in range(_PROCESSES + 1)]
    ours, imports = np.array(pairs[1:]).T
    more = np.median(ours) - np.median(imports)
    note = f"{more:+.2f} s ({'meets' if more <= 0.5 else 'MISSES'} +0.5 s); "
    note += f"--help takes {duration(python('-m', 'landalike', '--help'))}"
    yield Row("`landalike search`", list(ours), "its imports", np.median(imports), note=note)

    commands = {
        "`search`, to a GeoPackage": ("search", *example, "--overwrite", "-o", f"{out}.gpkg"),
        "`search`, to a picture": ("search", *example, "--overwrite", "-o", f"{out}.png"),
        "`map`, to a GeoTIFF": ("map", *example, "--overwrite", "-o", f"{out}.tif"),
        "`regions`": ("regions", *example),
        "`explain`": ("explain", *example, "--and", other),
        "`layers`": ("layers",),
    }
    if bench.source:
        commands["`inspect`"] = ("inspect", bench.source)
    for work, words in commands.items():
        yield Row(work, timed_each(lambda _, words=words: bench.command(*words), range(3)))


if __name__ == "__main__":
    run_alone(rows)
