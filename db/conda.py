"""Installs conda-forge's PostgreSQL and PostGIS: `python -m landalike.db.conda FOLDER MAJOR`."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

import rattler


async def install(prefix: Path, major: str) -> None:
    shutil.rmtree(prefix, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=prefix.parent) as downloads:
        records = await rattler.solve(
            ["conda-forge"],
            [f"postgresql {major}.*", "postgis"],
            gateway=rattler.Gateway(cache_dir=Path(downloads, "channel")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=Path(downloads, "packages"), show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(Path(sys.argv[1]), sys.argv[2]))
    except Exception as error:  # py-rattler's errors share no root
        print(" ".join(str(error).split()), file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)  # py-rattler's threads can outlive the interpreter and crash its shutdown
