"""Class maps on disk. In memory a class map is a function from a box to codes, with NONE for nodata."""

from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio.windows import Window

from landalike.core.errors import InputError
from landalike.core.files import PathLike, check_output, whole_file
from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend
from landalike.ingest.imagery.classes import MAX_CODE, checked_legend
from landalike.ingest.imagery.image import GDAL_CACHE_BYTES, stream, tiles
from landalike.ingest.sources import NODATA, Source

Codes = NDArray[np.int32]
ClassMap = Callable[[Box], Codes]
Mask = Callable[[Box], NDArray[np.bool_]]

NONE = -1
_LAYOUT = {"driver": "GTiff", "tiled": True, "compress": "deflate", "zlevel": 2, "bigtiff": "if_safer"}


def codes_from(source: Source) -> ClassMap:
    def read(box: Box) -> Codes:
        cells = source.read(box)
        unfit = (cells.codes != NODATA) & ((cells.codes < 0) | (cells.codes > MAX_CODE))
        if unfit.any() and unfit[cells.values].any():
            raise InputError(
                f"{source.description} has class codes outside 0 to {MAX_CODE:,}; renumber them."
            )
        codes: Codes = np.maximum(cells.codes, NONE).astype(np.int32)[cells.values]
        return codes

    return read


def classes_of(source: Source) -> Legend:
    """The classes that a map's cells really hold."""
    read, codes = codes_from(source), set()
    for _, counts in stream(lambda box: np.bincount(read(box).ravel() + 1), tiles(source.grid), "Reading"):
        codes.update(np.flatnonzero(counts[1:]).tolist())
    return checked_legend(source.legend.only(codes))


def recoding(changes: dict[int, int]) -> Codes:
    """A table to index with codes. Other codes, and NONE, stay as they are."""
    table = np.append(np.arange(MAX_CODE + 1), NONE).astype(np.int32)
    table[list(changes)] = list(changes.values())
    return table


def check_map_output(path: PathLike, overwrite: bool) -> Path:
    target = check_output(path, overwrite)
    if target.suffix.lower() not in (".tif", ".tiff"):
        raise InputError(f"A class map is written as a GeoTIFF; end {target.name} in .tif.")
    return target


def write_map(
    path: Path, read: ClassMap, grid: Grid, legend: Legend, boxes: list[Box], description: str
) -> dict[int, int]:
    """Write a GeoTIFF with a palette, and the class names beside it. Gives the cells of each class."""
    highest = legend.classes[-1].code
    dtype = np.dtype(np.uint8 if highest < 255 else np.uint16)
    nodata = 256**dtype.itemsize - 1 if 0 in legend else 0
    stored = recoding({NONE: nodata}).astype(dtype)
    palette = {entry.code: entry.rgb for entry in legend.classes}

    def encode(box: Box) -> tuple[NDArray[Any], NDArray[np.intp]]:
        codes = read(box)
        return stored[codes], np.bincount(codes.ravel() + 1, minlength=highest + 2)

    place = {"width": grid.width, "height": grid.height, "transform": grid.transform, "crs": grid.crs}
    cells = np.zeros(highest + 2, np.int64)
    with whole_file(path, overwrite=True) as partial, rasterio.Env(GDAL_CACHEMAX=GDAL_CACHE_BYTES):
        with rasterio.open(partial, "w", count=1, dtype=dtype, nodata=nodata, **place, **_LAYOUT) as dataset:
            dataset.write_colormap(1, palette)
            for box, (values, counts) in stream(encode, boxes, description):
                dataset.write(values, 1, window=Window(box.col, box.row, box.width, box.height))
                cells += counts
        if not cells[1:].any():
            raise InputError("No cell holds data, so there is no map to write; check the nodata value.")
        _write_names(partial, legend)
    return {entry.code: int(cells[entry.code + 1]) for entry in legend.classes}


def _write_names(path: Path, legend: Legend) -> None:
    """GeoTIFF has no place for category names, so GDAL and QGIS look for them in this sidecar."""
    root = ElementTree.Element("PAMDataset")
    names = ElementTree.SubElement(ElementTree.SubElement(root, "PAMRasterBand", band="1"), "CategoryNames")
    for code in range(legend.classes[-1].code + 1):
        ElementTree.SubElement(names, "Category").text = legend[code].name if code in legend else None
    ElementTree.ElementTree(root).write(f"{path}.aux.xml", encoding="utf-8")
