"""Polygons with a class column, rasterised a box at a time: a cell takes the class under its centre."""

import hashlib
from typing import Any

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from landalike.core.crs import crs_text, metres_per_unit, same_crs, transformer
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend
from landalike.core.legends.files import as_code, described
from landalike.core.shapes import EDGE_PIECE_METRES
from landalike.core.text import listing
from landalike.ingest.sources.reader import Header, Raw, Reader
from landalike.ingest.sources.regrid import covering_grid, target_crs


class PolygonReader(Reader):
    """Where polygons overlap, the later one wins."""

    def __init__(self, polygons: NDArray[Any], codes: NDArray[np.int64], header: Header) -> None:
        self._codes, self.header = codes, header
        self._tree = shapely.STRtree(polygons)  # in cell coordinates

    def read(self, box: Box) -> Raw:
        from rasterio.features import rasterize

        values = np.full(box[2:], self.header.fill[0], self.header.dtype)
        frame = (box.col - 1, box.row - 1, box.col + box.width + 1, box.row + box.height + 1)
        near = np.sort(self._tree.query(shapely.box(*frame)))
        parts, owners = shapely.get_parts(
            shapely.clip_by_rect(self._tree.geometries[near], *frame), return_index=True
        )
        if len(parts):
            _, points, (rings, polygons) = shapely.to_ragged_array(parts)
            outlines = [ring.tolist() for ring in np.split(points, rings[1:-1])]
            shapes = (
                ({"type": "Polygon", "coordinates": outlines[first:last]}, code)
                for first, last, code in zip(
                    polygons, polygons[1:], self._codes[near[owners]].tolist(), strict=False
                )
                if last > first
            )
            rasterize(shapes, out=values, transform=Affine.translation(box.col, box.row))
        return Raw(values)


def polygon_reader(
    features: Any,
    name: str,
    *,
    field: str | None,
    cell_size: float | None,
    crs: Any = None,
    to_crs: Any = None,
    like: Grid | None = None,
    legend: Legend | None = None,
) -> Reader:
    """`features` is a GeoDataFrame. Classes given as names get the legend's codes, else 1, 2, ... by name."""
    field = _class_column(features, name, field)
    if cell_size is None and like is None:
        raise InputError(
            f"{name} holds polygons; give the size of a cell in metres (cell_size=, --cell-size)."
        )
    if not (crs or features.crs):
        raise InputError(f"{name} has no CRS; give one (crs=, --crs).")
    classes = (
        features[field].astype(object).where(features[field].notna(), "").map(str).str.strip().to_numpy()
    )
    polygons, owners = _polygons(features.geometry.to_numpy()[classes != ""])
    if not len(polygons):
        raise InputError(f"{name} holds no polygons with a value in {field}.")
    labels, label_of = np.unique(classes[classes != ""][owners], return_inverse=True)
    codes, own = _codes(name, labels.tolist(), legend)

    source = crs_text(crs or features.crs)
    target = like.crs if like else source
    if to_crs is not None:
        west, south, east, north = shapely.total_bounds(polygons)
        target = target_crs(Grid(1, 1, Affine(east - west, 0, west, 0, south - north, north), source), to_crs)
    if not same_crs(source, target):
        polygons = shapely.segmentize(polygons, EDGE_PIECE_METRES / metres_per_unit(source))
        polygons = shapely.transform(polygons, transformer(source, target).transform, interleaved=False)
    if not np.isfinite(shapely.get_coordinates(polygons)).all():
        raise InputError(f"Some polygons of {name} lie beyond the reach of the CRS; check it (crs=, --crs).")
    grid = like or covering_grid(shapely.total_bounds(polygons), cell_size or 0, target)
    polygons = shapely.transform(polygons, lambda x, y: ~grid.transform @ (x, y), interleaved=False)

    digest = hashlib.sha256(b"".join(shapely.to_wkb(polygons)) + codes[label_of].tobytes()).hexdigest()
    dtype = next(np.dtype(kind) for kind in ("u1", "i2", "i8") if _has_room(np.iinfo(kind), codes))
    header = Header(grid, dtype, name, fingerprint=digest, legend=own, hints=name)
    header.fill = (255 if dtype == np.uint8 else np.iinfo(dtype).min,)
    header.is_classified = True
    return PolygonReader(polygons, codes[label_of], header)


def _has_room(limits: Any, codes: NDArray[np.int64]) -> bool:
    """For the codes, and for one more value that means no polygon."""
    return bool(codes.min() >= limits.min + (limits.min < 0) and codes.max() < limits.max)


def _class_column(features: Any, name: str, field: str | None) -> Any:
    columns = [column for column in features.columns if column != features.geometry.name]
    found = [c for c in columns if c == field] or [c for c in columns if str(c).lower() == str(field).lower()]
    if not found:
        fault = f"has no column {field!r}" if field else "holds polygons"
        raise InputError(
            f"{name} {fault}; name the class column (field=, --field), one of {listing(columns, 30)}."
        )
    return found[0]


def _polygons(geometries: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """Single valid polygons, and the feature that each came from."""
    geometries = shapely.force_2d(geometries)
    broken = ~shapely.is_valid(geometries)
    geometries[broken] = shapely.make_valid(geometries[broken], method="structure")
    parts, owners = shapely.get_parts(geometries, return_index=True)
    parts, within = shapely.get_parts(parts, return_index=True)  # collections may hold multipolygons
    has_area = shapely.area(parts) > 0
    return parts[has_area], owners[within][has_area]


def _codes(name: str, labels: list[str], legend: Legend | None) -> tuple[NDArray[np.int64], Legend]:
    if all(label.lstrip("-").replace(".", "", 1).isdigit() for label in labels):
        return np.array([as_code(label, name) for label in labels]), Legend()
    spellings = {label.casefold(): label for label in reversed(labels)}
    if legend is None or not legend.classes:
        named = [described(code, spellings[key], None) for code, key in enumerate(sorted(spellings), 1)]
        legend = Legend(None, tuple(named))
    code_of = {entry.name.casefold(): entry.code for entry in legend.classes}
    if missing := [label for key, label in spellings.items() if key not in code_of]:
        raise InputError(
            f"The legend has no class named {listing(missing)}; add them, or leave out the legend."
        )
    return np.array([code_of[label.casefold()] for label in labels]), legend
