"""A result that is a raster: a similarity map, a change map, or a map of clusters."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from affine import Affine

from landalike.api.results.rows import PICTURE_FORMATS
from landalike.core.files import PathLike, check_ending, whole_file
from landalike.core.grid import Grid
from landalike.core.histograms import Array
from landalike.core.legend import Legend

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

RASTER_FORMATS = (".tif", ".tiff")
MAP_FORMATS = (*RASTER_FORMATS, *PICTURE_FORMATS)


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """Floats with NaN where there is none; or, with a `legend`, its codes and `nodata`."""

    values: Array
    transform: Affine
    crs: str
    title: str = ""
    label: str = "value"  # what a cell holds
    legend: Legend | None = None
    nodata: int = 0
    limits: tuple[float, float] | None = None  # of the colour ramp; by default the lowest and highest value
    ramp: str = "viridis"  # a Matplotlib colour map
    marks: tuple[Any, ...] = field(default=())  # shapes to outline, in this map's cell coordinates

    @property
    def grid(self) -> Grid:
        return Grid(self.values.shape[1], self.values.shape[0], self.transform, self.crs)

    @property
    def has_value(self) -> Array:
        mask: Array = ~np.isnan(self.values) if self.legend is None else self.values != self.nodata
        return mask

    @property
    def span(self) -> tuple[float, float]:
        """The lowest and highest value; (0, 1) if there is none."""
        found = self.values[self.has_value]
        return (float(found.min()), float(found.max())) if len(found) else (0.0, 1.0)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """As a Cloud-Optimised GeoTIFF with a QGIS style (.tif), or a picture (.png, .pdf, .svg)."""
        is_raster = check_ending(path, MAP_FORMATS) in RASTER_FORMATS
        if not is_raster:
            with whole_file(path, overwrite) as file:
                self.plot().savefig(file)
            return
        from landalike.api.results.geotiff import write_geotiff, write_style

        with whole_file(path, overwrite) as file:
            write_geotiff(self, file)
        write_style(self, Path(path).expanduser())

    def plot(self) -> "Picture":
        """The map, with the histogram of its values or the key to its classes."""
        from landalike.plots.maps import draw_classes, draw_values

        frame = (self.grid, self.title, self.marks)
        if self.legend is not None:
            return draw_classes(self.values, self.nodata, self.legend, *frame)
        return draw_values(self.values, self.label, self.limits or self.span, self.ramp, *frame)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype, copy=copy)

    def describe(self) -> str:
        height, width = self.values.shape
        if self.legend is not None:
            holds = f"{len(self.legend.classes):,} classes"
        else:
            holds = "{} from {:.4g} to {:.4g}".format(self.label, *self.span)
        holds = holds if self.has_value.any() else "empty"
        return f"{width:,} x {height:,} cells, {holds}"

    def __repr__(self) -> str:
        return f"<Map {self.title!r}: {self.describe()}>"

    def _repr_png_(self) -> bytes:
        return self.plot()._repr_png_()
