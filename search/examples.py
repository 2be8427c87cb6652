"""From what the user points at to a signature, and to the scenes that it rules out."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from landalike.core.crs import parse_crs
from landalike.core.errors import InputError
from landalike.core.footprints import footprints, on_earth
from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.core.scenes import Lattice, SceneSpec
from landalike.core.shapes import Shape, as_shape
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.index.index import Index
from landalike.search.outlines import DECIMALS, OffTheMapError, Outline


@dataclass(frozen=True, eq=False)
class Example:
    """What was compared: a signature and, if it is a place, its footprint."""

    signature: Signature
    layer: StoredLayer | None = field(default=None, repr=False)
    cells: Any = field(default=None, repr=False)  # a `Box`, or a polygon in the layer's cell coordinates
    taken: Array = field(default_factory=lambda: np.empty(0, np.int64), repr=False)

    @cached_property
    def geom(self) -> Any:
        """The footprint in longitude and latitude, or None."""
        if self.layer is None:
            return None
        if isinstance(self.cells, Box):
            row, col, height, width = self.cells
            return footprints(self.layer.grid, np.array([row]), np.array([col]), height, width)[0]
        return on_earth(self.layer.grid, self.cells)

    @property
    def footprint(self) -> Any:
        return self.geom


def resolve(
    store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, given: Any, crs: Any
) -> Example:
    """`given` is a Signature, a Box or Window of cells, or anything that `as_shape` reads."""
    if isinstance(given, Signature):
        given.check_comparable(spec.signature, spec.connectivity)
        example = Example(given)
    elif isinstance(given, Box) or type(given).__name__ == "Window":
        example = _box_example(store, layer, spec, index, given if isinstance(given, Box) else _box_of(given))
    else:
        example = _shape_example(store, layer, spec, index, as_shape(given, crs))
    if not example.signature.values.any():
        raise InputError(
            f"The example's {spec.signature} signature is empty: it has no two cells side by side."
        )
    return example


def _box_of(window: Any) -> Box:
    sides = (window.row_off, window.col_off, window.height, window.width)
    if any(abs(side - round(side)) > 10**-DECIMALS for side in sides) or min(sides[2:]) < 1:
        raise InputError(f"A Window must hold whole cells, and at least one; {window} does not.")
    return Box(*map(round, sides))


def _box_example(store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, box: Box) -> Example:
    lattice = layer.lattice(spec)
    taken = lattice.overlapping(box)
    position = box.row // spec.step * lattice.cols + box.col // spec.step
    if index is not None and lattice.box(position) == box:
        for scene in index.scenes_at(np.array([position])):
            return Example(index.signature(scene), layer, box, taken)
    outline = Outline.on(layer, shapely.box(box.col, box.row, box.col + box.width, box.row + box.height))
    return Example(outline.signature(store, layer, spec), layer, box, taken)


def _shape_example(
    store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, shape: Shape
) -> Example:
    lattice = layer.lattice(spec)
    try:
        if shape.is_point:
            assert index is not None
            return _box_example(store, layer, spec, index, _scene_at(layer, lattice, index, shape))
        if shapely.get_dimensions(shape.geometry) != 2:
            raise InputError(f"An example is one point or an area, not a {shape.geometry.geom_type}.")
        outline = Outline.on(layer, shape.in_cells(layer.grid))
    except OffTheMapError as error:
        raise InputError(f"{error} {_whereabouts(layer, shape)}") from None
    return Example(
        outline.signature(store, layer, spec), layer, outline.geometry, outline.overlapping(lattice)
    )


def _scene_at(layer: StoredLayer, lattice: Lattice, index: Index, point: Shape) -> Box:
    """The existing scene whose centre is nearest, which must contain the point."""
    spec, grid = lattice.spec, layer.grid
    x, y = point.geometry.x, point.geometry.y
    col, row = (round(float(part), DECIMALS) for part in grid.to_cells(x, y, point.crs))
    if np.isfinite([col, row]).all() and max(abs(col), abs(row)) < 2**40:
        far = max(spec.width, spec.height)  # a scene with a centre further off can neither contain it nor win
        positions = index.positions[
            index.scenes_at(lattice.overlapping(Box(int(row) - far, int(col) - far, 2 * far, 2 * far)))
        ]
        if len(positions):
            rows, cols = lattice.offsets(positions)
            box = lattice.box(
                positions[np.argmin((rows + spec.height / 2 - row) ** 2 + (cols + spec.width / 2 - col) ** 2)]
            )
            if box.row <= row < box.row + box.height and box.col <= col < box.col + box.width:
                return box
    if not (0 <= col < grid.width and 0 <= row < grid.height):
        raise OffTheMapError(f"The point ({x:g}, {y:g}) lies outside layer {layer.name!r}.")
    raise InputError(
        f"No scene of layer {layer.name!r} contains the point ({x:g}, {y:g}): "
        "the map there is nodata, or lies between scenes."
    )


def _whereabouts(layer: StoredLayer, shape: Shape) -> str:
    grid, centre = layer.grid, shape.geometry.centroid
    if parse_crs(shape.crs).is_geographic:
        col, row = grid.to_cells(centre.y, centre.x, shape.crs)
        if 0 <= col < grid.width and 0 <= row < grid.height:
            return "Longitude comes first, and these look swapped."
    west, south, east, north = on_earth(grid, shapely.box(0, 0, grid.width, grid.height)).bounds
    return f"The layer spans longitude {west:.2f} to {east:.2f} and latitude {south:.2f} to {north:.2f}."
