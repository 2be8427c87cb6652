"""`open_source`: choosing the reader for what the user has."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import numpy as np

from landalike.core import vectors
from landalike.core.crs import crs_text, parse_crs
from landalike.core.errors import InputError
from landalike.core.grid import Grid
from landalike.core.legends import as_legend
from landalike.core.shapes import as_area
from landalike.db.store import Store
from landalike.db.user_tables import read_features, resolve_place, table_named
from landalike.ingest.sources import views
from landalike.ingest.sources.arrays import array_reader, xarray_reader
from landalike.ingest.sources.checked import CheckedSource, check_cell_size
from landalike.ingest.sources.gdal import gdal_reader
from landalike.ingest.sources.locations import VECTOR_SUFFIXES, locate
from landalike.ingest.sources.meaning import as_nodata
from landalike.ingest.sources.polygons import polygon_reader
from landalike.ingest.sources.raster_table import RasterTableReader
from landalike.ingest.sources.reader import Reader, as_transform
from landalike.ingest.sources.source import Source


def open_source(
    source: Any,
    store: Store | None = None,
    *,
    nodata: Any = None,
    crs: Any = None,
    to_crs: Any = None,
    keep_grid: bool = False,
    legend: Any = None,
    band: int | None = None,
    variable: str | None = None,
    time: Any = None,
    clip: Any = None,
    like: Grid | None = None,
    merge: Any = None,
    transform: Any = None,
    field: str | None = None,
    cell_size: float | None = None,
) -> Source:
    """Open a categorical map and check a sample of it. docs/maps.md describes each option.

    `source` is a path, URL, zip, folder or list of tiles; a NumPy array with `transform` and `crs`; an
    xarray DataArray; polygons (a file or a GeoDataFrame) with `field` and `cell_size`; or a `Reader`.
    With a `store`, it may name a table of rasters or polygons there, and so may `clip`.
    """
    if hasattr(type(source), "check_classes"):
        return cast(Source, source)
    check_cell_size(cell_size)
    if like is not None and (to_crs is not None or cell_size is not None):
        raise InputError("like sets the CRS and the cell size; leave out to_crs and cell_size.")
    given = None if legend is None else as_legend(legend)
    if isinstance(source, list | tuple) and len(source) == 1:
        source = source[0]
    table = None
    if store is not None:
        clip, found = resolve_place(store, clip), table_named(store, source)
        if found and field is None and found[0].columns_of(["raster"]):
            source = RasterTableReader(store, *found, band, crs)
        elif found:
            source, table = read_features(store, found[1], crs), str(found[0])
    fill, area = as_nodata(nodata), None if clip is None else as_area(clip, None, "clip")

    if field is not None or _holds_features(source):
        features, name = _features(source, crs, field)
        name = table or name
        if to_crs is None and like is None and not keep_grid and _is_in_degrees(crs or features.crs):
            to_crs = "equal-area"  # polygons have no grid to keep, and only so are the cells square
        reader = polygon_reader(
            features, name, field=field, cell_size=cell_size, crs=crs, to_crs=to_crs, like=like, legend=given
        )
        to_crs = cell_size = None
    else:
        reader = raster_reader(source, crs, as_transform(transform), band, variable, time)
    try:
        return CheckedSource(
            reader,
            legend=given,
            nodata=fill,
            merge=merge,
            clip=area,
            like=like,
            to_crs=to_crs,
            cell_size=cell_size,
            keep_grid=keep_grid,
        )
    finally:
        reader.close()  # a refused map must not stay open, and reading opens it again


def raster_reader(
    source: Any, crs: Any, transform: Any, band: int | None, variable: str | None, time: Any
) -> Reader:
    if isinstance(source, Reader):
        return views.north_up(source)
    if isinstance(source, np.ndarray):
        return views.north_up(array_reader(source, transform, crs, band))
    if hasattr(source, "coords") and hasattr(source, "dims"):
        return views.north_up(xarray_reader(source, transform, crs, band, variable, time))
    paths = list(_paths(source))
    locations = sorted(
        {place for path in paths for place in locate(path, variable)}, key=lambda place: place.path
    )
    if not locations:
        raise InputError("The list of tiles is empty.")
    tiles = [
        gdal_reader(
            place, crs=crs, transform=transform, band=band, variable=variable, time=time, with_legend=not i
        )
        for i, place in enumerate(locations)
    ]
    description = f"{locations[0].name} and {len(tiles) - 1:,} more {'tiles' if len(tiles) > 2 else 'tile'}"
    return views.mosaic([views.north_up(tile) for tile in tiles], description)


def _paths(source: Any) -> Iterator[Any]:
    for item in source if isinstance(source, list | tuple | set | Iterator) else [source]:
        path = item.name if hasattr(item, "read_masks") else item  # an open rasterio dataset
        if not isinstance(path, str | os.PathLike):
            raise InputError(
                f"Cannot read a map from {type(item).__name__}; give a path, a URL, a NumPy array, "
                "a DataArray or a GeoDataFrame."
            )
        yield path


def _holds_features(source: Any) -> bool:
    if not isinstance(source, str | os.PathLike):
        return hasattr(source, "set_geometry")
    path = Path(source).expanduser()
    if ".gpkg:" in path.name.lower():
        return "://" not in str(source)
    if path.suffix.lower() == ".gpkg" and path.is_file():  # it may hold rasters instead
        return bool(vectors.layer_names(path))
    return path.suffix.lower() in VECTOR_SUFFIXES and path.exists()


def _is_in_degrees(crs: Any) -> bool:
    return bool(crs) and parse_crs(crs_text(crs)).is_geographic


def _features(source: Any, crs: Any, field: str | None) -> tuple[Any, str]:
    if hasattr(source, "set_geometry"):
        return source, "The GeoDataFrame"
    paths = list(_paths(source))
    if len(paths) != 1 or "://" in str(paths[0]):
        raise InputError("Polygons are read from one local file; download or join them first.")
    path = Path(paths[0]).expanduser()
    return vectors.read_features(_with_layer(path, field), crs=crs), path.name


def _with_layer(path: Path, field: str | None) -> str:
    """Of several layers, the only one that has the class column needs no naming."""
    layers = vectors.layer_names(path)
    if len(layers) > 1:
        import pyogrio

        columns = {layer: map(str.lower, pyogrio.read_info(path, layer=layer)["fields"]) for layer in layers}
        if len(having := [layer for layer in layers if str(field).lower() in columns[layer]]) == 1:
            return f"{path}:{having[0]}"
    return str(path)
