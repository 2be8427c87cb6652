"""What the CF conventions say, and GDAL leaves in tags."""

import re
from pathlib import Path
from typing import Any

import numpy as np

_SECONDS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}


def time_steps(dataset: Any) -> list[str]:
    """A label for each band along the variable's third axis: a date where its units allow, else its value."""
    axes = [key for key in dataset.tags(1) if key.startswith("NETCDF_DIM_")]
    if not axes:
        return []
    values = {axis: [dataset.tags(band)[axis] for band in dataset.indexes] for axis in axes}
    axis = max(axes, key=lambda name: len(set(values[name])))
    tags, name = dataset.tags(), axis.removeprefix("NETCDF_DIM_")
    since = re.match(r"(day|hour|minute|second)s? since (\d+)-(\d+)-(\d+)", tags.get(f"{name}#units", ""))
    if not since or tags.get(f"{name}#calendar", "standard") not in (
        "standard",
        "gregorian",
        "proleptic_gregorian",
    ):
        return values[axis]
    start = np.datetime64("{:04}-{:02}-{:02}".format(*map(int, since.groups()[1:])), "s")
    moments = [
        start + np.timedelta64(round(float(value) * _SECONDS[since[1]]), "s") for value in values[axis]
    ]
    return [str(moment).removesuffix("T00:00:00") for moment in moments]


def implied_crs(dataset: Any) -> str | None:
    units = {text for key, text in dataset.tags().items() if key.endswith("#units")}
    in_range = max(map(abs, dataset.bounds)) <= 361
    return "EPSG:4326" if {"degrees_east", "degrees_north"} <= units and in_range else None


def least_length(file: Path, cell_bytes: int) -> int:
    """Classic files are never compressed. NetCDF-4 files record their own length, which HDF5 checks."""
    with file.open("rb") as stream:
        return cell_bytes if stream.read(3) == b"CDF" else 0
