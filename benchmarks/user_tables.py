"""The user's tables as sources, filters and outputs, each beside the same work with a file."""

import subprocess
from collections.abc import Iterator
from statistics import median

import rasterio
import shapely
from rasterio.windows import Window

from benchmarks.harness import Bench, Row, run_alone, timed, timed_each
from landalike.db.embedded import Server

_SCHEMA = "landalike_benchmark"
_SIDE = 10_000


def rows(bench: Bench) -> Iterator[Row]:
    _execute(bench, f"CREATE SCHEMA {_SCHEMA}")
    try:
        yield from _filter_and_output(bench)
        if bench.source and (Server.default().programs / "bin/raster2pgsql").exists():
            yield _ingest(bench)
    finally:
        _execute(bench, f"DROP SCHEMA {_SCHEMA} CASCADE")


def _filter_and_output(bench: Bench) -> Iterator[Row]:
    layer, points, table = bench.layer, bench.points(), f"{_SCHEMA}.area"
    area = shapely.Point(points[0]).buffer(1, quad_segs=250)
    _execute(bench, f"CREATE TABLE {table} AS SELECT 'SRID=4326;{area.wkt}'::geometry AS geom")
    bench.db.features(table).to_file(file := bench.scratch / "area.gpkg")
    ours, by_file = (
        timed_each(lambda point, within=within: layer.search(point, within=within), points)
        for within in (table, file)
    )
    yield Row("Search within a table's polygon", ours, "within a GeoPackage", median(by_file))

    matches = layer.search(points[0], 5_000, overlap=True)
    ours = timed_each(lambda _: matches.to_table(f"{_SCHEMA}.matches", overwrite=True), range(3))
    by_file = timed_each(lambda _: matches.save(bench.scratch / "matches.gpkg", overwrite=True), range(3))
    yield Row(f"Save {len(matches):,} matches to a table", ours, "to a GeoPackage", median(by_file))


def _ingest(bench: Bench) -> Row:
    """The middle of the map, in tiles of 256 cells."""
    file, table, programs = (
        bench.scratch / "middle.tif",
        f"{_SCHEMA}.tiles",
        Server.default().programs / "bin",
    )
    with rasterio.open(bench.source) as source:
        height, width = min(source.height, _SIDE), min(source.width, _SIDE)
        window = Window((source.width - width) // 2, (source.height - height) // 2, width, height)
        placed = {"height": height, "width": width, "transform": source.window_transform(window)}
        with rasterio.open(file, "w", **source.profile | placed) as middle:
            middle.write(source.read(window=window))
    _execute(bench, "CREATE EXTENSION IF NOT EXISTS postgis_raster")
    script = subprocess.check_output([programs / "raster2pgsql", "-t", "256x256", "-Y", "1000", file, table])
    subprocess.run([programs / "psql", "-Xq", bench.db.url], input=script, check=True)
    seconds = []
    for each in (file, table, file):  # the first warms up
        seconds.append(timed(lambda each=each: bench.db.ingest(each, _SCHEMA, crs=bench.layer.grid.crs)))
        bench.db.drop(_SCHEMA)
    work = f"Ingest {height * width / 1e6:,.0f} M cells from a raster table"
    return Row(work, seconds[1:2], "from a GeoTIFF", seconds[2])


def _execute(bench: Bench, statement: str) -> None:
    with bench.db.engine.begin() as connection:
        connection.exec_driver_sql(statement)


if __name__ == "__main__":
    run_alone(rows)
