"""Places of known class, on a grid: polygons, points or a raster, in any CRS."""

import os
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
import rasterio
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.features import rasterize

from landalike.core.crs import crs_text
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend
from landalike.core.limits import MAX_VERTICES
from landalike.core.progress import log
from landalike.core.shapes import Shape
from landalike.core.tables import POINT_TABLE_SUFFIXES, match_columns, read_points
from landalike.core.text import listing, squashed
from landalike.ingest.imagery.classes import name_classes
from landalike.ingest.imagery.maps import NONE, Codes, Mask, codes_from
from landalike.ingest.sources import Source, open_source
from landalike.ingest.sources.locations import shown

_VECTOR_SUFFIXES = (*POINT_TABLE_SUFFIXES, ".tab")  # GDAL would read x, y, code as a raster


class Labelled(NamedTuple):
    codes: Codes
    shapes: Codes | None = None  # which shape each cell lies in


class Sites(Protocol):
    @property
    def legend(self) -> Legend: ...

    def read(self, box: Box) -> Labelled | None:
        """None where the box holds no site."""


class ShapeSites:
    """A polygon holds the cells whose centres it contains. A cell that two classes claim has neither."""

    def __init__(
        self, features: Any, name: str, field: str | None, grid: Grid, legend: Any, crs: Any
    ) -> None:
        if features.crs is None and crs is None:
            raise InputError(f"{name} has no CRS; give one (crs=, --crs).")
        features = features[~(features.geometry.isna() | features.geometry.is_empty)]
        if not len(features):
            raise InputError(f"{name} holds no sites.")
        codes, self.legend = name_classes(_classes(features, name, field), legend)
        parts, owners = shapely.get_parts(features.geometry.to_numpy(), return_index=True)
        self.codes: Codes = codes[owners].astype(np.int32)
        self._tree = shapely.STRtree(in_cells(parts, crs_text(features.crs or crs), grid))
        self.outside = len(parts) - len(self._tree.query(grid.outline, "intersects"))
        if self.outside == len(parts):
            west, south, *_ = (
                features.geometry.to_crs(4326).total_bounds if features.crs else features.total_bounds
            )
            lon, lat = grid.to_lonlat(grid.width / 2, grid.height / 2)
            raise InputError(
                f"Every site of {name} lies outside the image: they are near ({west:.2f}, {south:.2f}) "
                f"and it is near ({lon:.2f}, {lat:.2f}); check their CRS, and that longitude comes first."
            )

    def paint(self, box: Box, order: NDArray[np.intp] | None = None) -> Codes | None:
        """The index of the last shape over each cell, or NONE."""
        near = self._near(box) if order is None else order
        return burn(self._tree.geometries[near], near, box) if len(near) else None

    def read(self, box: Box) -> Labelled | None:
        near = self._near(box)
        by_class = near[np.argsort(self.codes[near], kind="stable")]
        top, bottom = self.paint(box, by_class), self.paint(box, by_class[::-1])
        if top is None or bottom is None:
            return None
        agreed = (top != NONE) & (self.codes[top] == self.codes[bottom])
        return Labelled(np.where(agreed, self.codes[top], NONE).astype(np.int32), top)

    def _near(self, box: Box) -> NDArray[np.intp]:
        return np.sort(self._tree.query(box.outline))


class RasterSites:
    def __init__(self, source: Source) -> None:
        self.legend, self._read = source.legend, codes_from(source)

    def read(self, box: Box) -> Labelled | None:
        codes = self._read(box)
        return Labelled(codes) if (codes != NONE).any() else None


@contextmanager
def open_sites(
    sites: Any, grid: Grid, *, field: str | None = None, legend: Any = None, crs: Any = None
) -> Iterator[Sites]:
    """`sites` is a GeoDataFrame, a vector file, a table of points, or a raster of class codes."""
    header = raster_header(sites)
    if header is None:
        yield shape_sites(sites, grid, field=field, legend=legend, crs=crs)
        return
    if field is not None:
        raise InputError(f"{sites} is a raster, whose values are its classes; leave out field= (--field).")
    if header["nodata"] is None:
        log.info("%s declares no nodata value, so 0 is taken to mean no site.", sites)
    nodata, crs = 0 if header["nodata"] is None else None, None if header["crs"] else crs
    with closing(
        open_source(sites, like=grid, keep_grid=True, legend=legend, nodata=nodata, crs=crs)
    ) as source:
        yield RasterSites(source)


def shape_sites(
    sites: Any, grid: Grid, *, field: str | None, legend: Any = None, crs: Any = None
) -> ShapeSites:
    is_file = isinstance(sites, str | os.PathLike)
    if not is_file and not hasattr(sites, "geometry"):
        raise InputError(f"Cannot read sites from {type(sites).__name__}; give a file or a GeoDataFrame.")
    name = shown(sites) if is_file else "the GeoDataFrame"
    found = ShapeSites(read_points(sites, crs) if is_file else sites, name, field, grid, legend, crs)
    if found.outside:
        log.warning("%d of the %d sites of %s lie outside the image.", found.outside, len(found.codes), name)
    return found


def raster_header(value: Any) -> dict[str, Any] | None:
    """None unless the value is the path of a raster."""
    if not isinstance(value, str | os.PathLike) or Path(value).suffix.lower() in _VECTOR_SUFFIXES:
        return None
    try:
        with (
            warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
            rasterio.open(os.path.expanduser(value)) as dataset,  # noqa: PTH111 (keeps URLs)
        ):
            return dict(dataset.meta)
    except RasterioError:
        return None


def in_cells(parts: NDArray[Any], crs: str, grid: Grid) -> NDArray[Any]:
    if shapely.get_num_coordinates(parts).sum() > MAX_VERTICES:
        raise InputError(f"The sites have over {MAX_VERTICES:,} vertices, the limit; simplify them.")
    together = Shape(shapely.geometrycollections(shapely.force_2d(parts)), crs)
    converted: NDArray[Any] = shapely.get_parts(together.to_crs(grid.crs).in_cells(grid))
    return converted


def burn(geometries: Any, values: Any, box: Box) -> Codes:
    """Geometries in cell coordinates, each over those before, on a ground of NONE."""
    cells = np.full(box[2:], NONE, np.int32)
    rasterize(zip(geometries, values, strict=True), out=cells, transform=Affine.translation(box.col, box.row))
    return cells


def covered_by(area: Any) -> Mask:
    """The cells whose centres lie in an area, given in cell coordinates."""
    parts = shapely.STRtree(shapely.get_parts(area))

    def covered(box: Box) -> NDArray[np.bool_]:
        near = parts.query(box.outline)
        return np.not_equal(burn(parts.geometries[near], near, box), NONE)

    return covered


def _classes(features: Any, name: str, field: str | None) -> Any:
    columns = [str(column) for column in features.columns if column != features.geometry.name]
    if field is None and len(columns) == 1:
        field = columns[0]
    if field not in columns:
        headings = (squashed(field),) if field else ("class",)
        if not (found := match_columns(columns, {"class": headings})):
            fault = f"has no column {field!r}" if field else "has no column called class"
            raise InputError(
                f"{name} {fault}; name the class column (field=, --field): {listing(columns, 30)}."
            )
        field = columns[found["class"]]
    values = features.rename(columns=str)[field]
    blank = values.isna() | (values.astype(str).str.strip() == "")
    if blank.any():
        raise InputError(
            f"{blank.sum():,} of the sites of {name} have no {field}, the first being number "
            f"{blank.to_numpy().argmax() + 1}; give each a class, or remove it."
        )
    return values.to_numpy()
