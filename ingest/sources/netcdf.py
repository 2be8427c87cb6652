"""What the CF conventions say, and GDAL leaves in tags."""

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

_TYPE_BYTES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 4, 6: 8}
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


def least_length(file: Path) -> int:
    """Where a classic file's header says that its data ends. For NetCDF-4, HDF5 checks that itself."""
    with file.open("rb") as stream:
        magic = stream.read(4)
        if magic not in (b"CDF\x01", b"CDF\x02"):
            return 0

        def number(size: int = 4) -> int:
            return int.from_bytes(stream.read(size))

        def skip(item_bytes: int = 1) -> None:
            stream.seek(-(-number() * item_bytes // 4) * 4, os.SEEK_CUR)

        def named_items() -> Iterator[None]:
            number()  # the kind of list
            for _ in range(number()):
                skip()  # the name
                yield

        def skip_attributes() -> None:
            for _ in named_items():
                skip(_TYPE_BYTES[number()])

        records = number()
        lengths = [number() for _ in named_items()]  # 0 for the record dimension
        skip_attributes()
        fixed_end, in_records = 0, []
        for _ in named_items():
            shape = [lengths[number()] for _ in range(number())]
            skip_attributes()
            size = _TYPE_BYTES[number()] * math.prod(filter(None, shape))
            number()  # its size again, padded, and wrong past 4 GB
            end = number(4 * magic[3]) + size
            if 0 in shape:
                in_records.append((size, end))
            else:
                fixed_end = max(fixed_end, end)
    stride = sum(size + -size % 4 * (len(in_records) > 1) for size, _ in in_records)
    return max([fixed_end, *(end + (records - 1) * stride for _, end in in_records)])
