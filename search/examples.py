"""From what the user points at to a signature, and to the scenes that it rules out."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from landalike.core.crs import LONLAT, parse_crs
from landalike.core.errors import InputError
from landalike.core.footprints import footprints, on_earth
from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.core.scenes import SceneSpec
from landalike.core.shapes import Shape, as_shape
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.index.index import Index
from landalike.search.outlines import DECIMALS, OffTheMapError, Outline

if TYPE_CHECKING:
    from landalike.search.conversion import Excerpt


@dataclass(frozen=True, eq=False)
class Example:
    """What was compared: a signature and, if it came from a map, its footprint."""

    signature: Signature
    layer: StoredLayer | None = field(default=None, repr=False)
    cells: Any = field(default=None, repr=False)  # a `Box`, or a polygon in the layer's cell coordinates
    taken: Array = field(default_factory=lambda: np.empty(0, np.int64), repr=False)
    file: "Excerpt | None" = field(default=None, repr=False)  # in place of a layer
    chosen_at: Shape | None = field(default=None, repr=False)  # the point that chose its scene
    # After feedback, the signature stands for these. The first of the liked gives the footprint.
    liked: tuple["Example", ...] = field(default=(), repr=False)
    disliked: tuple["Example", ...] = field(default=(), repr=False)

    @cached_property
    def geom(self) -> Any:
        """The footprint in longitude and latitude, or None."""
        if self.layer is None:
            return self.file and on_earth(self.file.grid, self.file.box.outline)
        if isinstance(self.cells, Box):
            row, col, height, width = self.cells
            return footprints(self.layer.grid, np.array([row]), np.array([col]), height, width)[0]
        return on_earth(self.layer.grid, self.cells)

    @property
    def footprint(self) -> Any:
        return self.geom

    def places_in(self, layer: StoredLayer) -> list[Any]:
        """The outline, in cell coordinates, of each liked example that is a place in this layer."""
        return [outline_of(each.cells) for each in self.liked or [self] if layer.is_same(each.layer)]

    def spots_in(self, layer: StoredLayer) -> list[tuple[float, float]]:
        """Longitude and latitude of the centres of those places, and of the points that chose them."""
        centres = [layer.grid.to_lonlat(*place.centroid.coords[0]) for place in self.places_in(layer)]
        points = [each.chosen_at for each in self.liked or [self] if layer.is_same(each.layer)]
        given = [point.to_crs(LONLAT).geometry.coords[0] for point in points if point]
        return [(float(lon), float(lat)) for lon, lat in centres + given]


def resolve(
    store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, given: Any, crs: Any
) -> Example:
    """`given` is a Signature, a Box or Window of cells, or anything that `as_shape` reads."""
    if isinstance(given, Signature):
        given.check_comparable(spec.signature, spec.connectivity)
        return Example(not_empty(given))
    if isinstance(given, Box) or type(given).__name__ == "Window":
        return example_at(store, layer, spec, index, given if isinstance(given, Box) else _box_of(given))
    shape = as_shape(given, crs)
    try:
        if shape.is_point:
            scene = _scene_at(store, layer, spec, index, shape)
            return replace(example_at(store, layer, spec, index, scene), chosen_at=shape)
        if shapely.get_dimensions(shape.geometry) != 2:
            kind = shape.geometry.geom_type
            remedy = "; for one search each, use search_many (--each)" * (kind == "MultiPoint")
            raise InputError(f"An example is one point or an area, not a {kind}{remedy}.")
        return example_at(store, layer, spec, index, shape.in_cells(layer.grid))
    except OffTheMapError as error:
        raise OffTheMapError(f"{error} {whereabouts(layer, shape)}") from None


def example_at(store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, cells: Any) -> Example:
    """`cells` is a Box, or a polygon in the layer's cell coordinates."""
    lattice, is_box = layer.lattice(spec), isinstance(cells, Box)
    if is_box and index is not None and (position := lattice.position_of(cells)) is not None:
        for scene in index.scenes_at(np.array([position])):
            signature = layer.own(not_empty(index.signature(scene)))
            return Example(signature, layer, cells, lattice.overlapping(cells))
    outline = Outline.on(layer, outline_of(cells))
    signature = layer.own(not_empty(outline.signature(store, layer, spec)))
    taken = lattice.overlapping(cells) if is_box else outline.overlapping(lattice)
    return Example(signature, layer, cells if is_box else outline.geometry, taken)


def outline_of(cells: Any) -> Any:
    return cells.outline if isinstance(cells, Box) else cells


def not_empty(signature: Signature) -> Signature:
    if not signature.values.any():
        raise InputError(
            f"The example's {signature.kind} signature is empty: it has no two cells side by side."
        )
    return signature


def _box_of(window: Any) -> Box:
    sides = (window.row_off, window.col_off, window.height, window.width)
    if any(abs(side - round(side)) > 10**-DECIMALS for side in sides) or min(sides[2:]) < 1:
        raise InputError(f"A Window must hold whole cells, and at least one; {window} does not.")
    return Box(*map(round, sides))


def _scene_at(store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, point: Shape) -> Box:
    """The existing scene whose centre is nearest, which must contain the point or have it on its border."""
    lattice, grid = layer.lattice(spec), layer.grid
    x, y = point.geometry.x, point.geometry.y
    col, row = (round(float(part), DECIMALS) for part in grid.to_cells(x, y, point.crs))
    if np.isfinite([col, row]).all() and max(abs(col), abs(row)) < 2**40:
        far = max(spec.width, spec.height)  # a scene with a centre further off can neither contain it nor win
        positions = lattice.overlapping(Box(int(row) - far, int(col) - far, 2 * far, 2 * far))
        rows, cols = lattice.offsets(positions)
        squares = (rows + spec.height / 2 - row) ** 2 + (cols + spec.width / 2 - col) ** 2
        nearest_first = positions[np.argsort(squares, kind="stable")]
        for position in _existing(store, layer, spec, index, nearest_first)[:1]:
            box = lattice.box(position)
            if box.row <= row <= box.row + box.height and box.col <= col <= box.col + box.width:
                return box
    if not (0 <= col < grid.width and 0 <= row < grid.height):
        raise OffTheMapError(f"The point ({x:g}, {y:g}) lies outside layer {layer.name!r}.")
    raise InputError(
        f"No scene of layer {layer.name!r} contains the point ({x:g}, {y:g}): "
        "the map there is nodata, or lies between scenes."
    )


def _existing(
    store: Store, layer: StoredLayer, spec: SceneSpec, index: Index | None, positions: Array
) -> Array:
    """Those at which a scene exists, in order; at least the first of them."""
    if index is not None:
        return np.take(index.positions, index.scenes_at(positions))
    from landalike.search.scan import Unstored

    scenes = Unstored(store, layer, replace(spec, signature="composition"))
    found = scenes.at(positions[:1]).positions
    return found if len(found) else np.extract(np.isin(positions, scenes.at(positions).positions), positions)


def whereabouts(layer: StoredLayer, shape: Shape) -> str:
    grid, centre = layer.grid, shape.geometry.centroid
    if parse_crs(shape.crs).is_geographic:
        col, row = grid.to_cells(centre.y, centre.x, shape.crs)
        if 0 <= col < grid.width and 0 <= row < grid.height:
            return "Longitude comes first, and these look swapped."
    west, south, east, north = on_earth(grid, grid.outline).bounds
    spans = f"The layer spans longitude {west:.2f} to {east:.2f} and latitude {south:.2f} to {north:.2f}."
    crs = parse_crs(shape.crs)
    return spans if crs.is_geographic else f"It was read in {crs.name}. {spans}"
