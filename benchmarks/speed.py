"""Make a seeded map, ingest it into a private embedded database, and time every feature on it."""

import argparse
import importlib
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import landalike
from benchmarks import ingest
from benchmarks.harness import HEADER, Bench
from benchmarks.quilt import CONTINENT, write_quilt
from landalike.db.embedded import Server

PARTS = ("search", "commands", "maps", "sql", "web", "analysis", "zones", "user_tables", "ingest")
_TARGETS_ON_THE_CONTINENT = ("search", "maps", "sql", "ingest")
_WARM_UP_SIDE = 1_500


def main() -> None:
    given = _arguments()
    width, height = CONTINENT if given.continent else given.size
    texture = {"seed": given.seed, "classes": given.classes, "striped": given.striped}
    with tempfile.TemporaryDirectory(prefix="landalike-bench-") as folder:
        scratch = Path(folder)
        scratch.chmod(0o755)  # as root, the server runs under another account
        os.environ.pop("LANDALIKE_DATABASE_URL", None)
        os.environ["LANDALIKE_HOME"] = str(scratch / "home")
        source, sample, tiny = (scratch / f"{name}.tif" for name in ("map", "sample", "tiny"))
        write_quilt(source, width, height, given.rasters, all_land=not given.continent, **texture)
        for path, side in ((sample, given.peer_side), (tiny, _WARM_UP_SIDE)):
            write_quilt(path, side, side, given.rasters, all_land=True, **texture)
        try:
            with landalike.connect() as db:
                for signature in ("patch", "cooccurrence"):  # compiles the kernels
                    ingest.ingest(tiny, "bench", "--signature", signature)
                measured = ingest.ingest(source, "bench")
                bench = Bench(
                    db, db.layer("bench"), source, scratch, given.queries, {"ingest": measured[0]}, sample
                )
                print(f"{width:,} x {height:,} synthetic cells, {given.classes} classes\n\n{HEADER}")
                print(ingest.first_row(bench, *measured), flush=True)
                for part in given.only:
                    has_targets = given.continent or part not in _TARGETS_ON_THE_CONTINENT
                    for row in importlib.import_module(f"benchmarks.{part}").rows(bench):
                        print(row if has_targets else replace(row, target=None), flush=True)
        finally:
            Server.default().stop("immediate")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rasters", type=Path, nargs="*", help="land cover to cut the texture from")
    parser.add_argument("--size", type=int, nargs=2, default=(10_000, 10_000), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--continent", action="store_true", help="NLCD's size, with a coast and a sea")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--classes", type=int, default=16)
    parser.add_argument("--striped", action="store_true", help="write the map in strips, not tiles")
    parser.add_argument("--peer-side", type=int, default=10_000, help="of the sample that GeoPAT 2 ingests")
    parser.add_argument("--queries", type=int, default=40)
    parser.add_argument("--only", nargs="*", choices=PARTS, default=PARTS)
    return parser.parse_args()


if __name__ == "__main__":
    main()
