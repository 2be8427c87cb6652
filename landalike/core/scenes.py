"""Which scenes a scene set holds, and where they lie on the map."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

import numpy as np

from landalike.core.errors import InputError, check_choice, check_count
from landalike.core.footprints import centres, footprints
from landalike.core.grid import Box, Floats, Grid
from landalike.core.ground import Length, as_length, ground_cell
from landalike.core.histograms import Array, Histograms
from landalike.core.limits import MAX_BLOCK, MAX_SCENE_SIDE, MIN_BLOCK
from landalike.core.progress import log
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named
from landalike.core.signatures.kind import Kind

Side = int | str  # cells, or a length such as "15km"
Size = Side | tuple[Side, Side]

DEFAULT_BLOCK = 100
BLOCKS_PER_SCENE = 5


@dataclass(frozen=True)
class SceneSpec:
    signature: str = "patch"
    width: int = 500
    height: int = 500
    step: int = 100
    connectivity: int = 8
    min_valid: float = 0.5

    @property
    def kind(self) -> Kind:
        return kind_named(self.signature)

    @property
    def area(self) -> int:
        return self.width * self.height

    def check(self, block: int) -> "SceneSpec":
        for option, cells in (("size", self.width), ("size", self.height), ("step", self.step)):
            if isinstance(cells, Length):
                raise InputError(f"Give {option} in cells here, not as {cells.text}.")
            if cells % block:
                near = max(round(cells / block), 1) * block
                raise InputError(
                    f"{option} {cells} is not a whole number of {block}-cell blocks; try {near}."
                )
        return self

    def exists_with(self, valid: Array) -> Array:
        """Whether a scene exists, for each count of cells with data."""
        exists: Array = (valid > 0) & (valid / self.area >= self.min_valid)
        return exists

    def in_blocks(self, block: int) -> tuple[int, int, int]:
        """Height, width and step."""
        return self.height // block, self.width // block, self.step // block

    def blocks_of(self, tile: Box, block: int) -> Box:
        """The blocks under the scenes of a tile of the lattice."""
        height, width, step = self.in_blocks(block)
        return Box(
            tile.row * step,
            tile.col * step,
            (tile.height - 1) * step + height,
            (tile.width - 1) * step + width,
        )

    def signature_from(
        self, codes: Sequence[int], histograms: Histograms, row: int = 0, area: int | None = None
    ) -> Signature:
        """A row of histograms that were counted this way, by default over one scene."""
        area = self.area if area is None else area
        return Signature.from_slots(self.signature, self.connectivity, area, codes, histograms, row)

    def __str__(self) -> str:
        size = self.width if self.width == self.height else f"{self.width} x {self.height}"
        return f"{self.signature}, size {size}, step {self.step}, connectivity {self.connectivity}"


def scene_options(
    signature: str | None = None,
    size: Size | None = None,
    step: Side | None = None,
    connectivity: int | None = None,
    min_valid: float | None = None,
) -> dict[str, Any]:
    """The `SceneSpec` fields that the user's options settle, checked. `in_cells` turns lengths into cells."""
    options: dict[str, Any] = {}
    if signature is not None:
        options["signature"] = kind_named(signature).name
    if size is not None:
        sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        options["width"], options["height"] = (_side("size", side) for side in sides)
    if step is not None:
        options["step"] = _side("step", step)
    if connectivity is not None:
        options["connectivity"] = int(check_choice("connectivity", connectivity, (8, 4)))
    if min_valid is not None:
        if not isinstance(min_valid, Real) or not 0 <= min_valid <= 1:
            raise InputError(f"min_valid is a share from 0 to 1, not {min_valid!r}.")
        options["min_valid"] = float(min_valid)
    return options


def first_spec(block: int, **given: Any) -> SceneSpec:
    """That of a new layer's scene set. `given` are arguments of `scene_options`."""
    block = check_count("block", block, MIN_BLOCK, MAX_BLOCK)
    side = BLOCKS_PER_SCENE * block
    return replace(SceneSpec(width=side, height=side, step=block), **scene_options(**given)).check(block)


def in_cells(options: dict[str, Any], grid: Grid, block: int) -> dict[str, Any]:
    """Each length becomes the nearest whole number of blocks."""
    lengths = {name: value for name, value in options.items() if isinstance(value, Length)}
    if not lengths:
        return options
    width, height = ground_cell(grid)
    cell_metres, cells = {"width": width, "height": height, "step": math.sqrt(width * height)}, {}
    notes: dict[str, Any] = {}
    for name, (metres, text) in lengths.items():
        option, block_metres = "step" if name == "step" else "size", block * cell_metres[name]
        cells[name] = round(metres / block_metres) * block
        if not 0 < cells[name] <= MAX_SCENE_SIDE:
            most = MAX_SCENE_SIDE * cell_metres[name]
            span = f"{block_metres / 1e3:.4g} km (one block) to {most / 1e3:.5g} km"
            raise InputError(f"On this layer, {option} must be from {span}, not {text}.")
        if not math.isclose(true := cells[name] * cell_metres[name], metres, rel_tol=0.01):
            notes[f"In whole blocks, {option} {text} is {cells[name]} cells ({true / 1e3:.4g} km)."] = None
    for note in notes:
        log.info(note)
    return options | cells


def _side(option: str, value: Any) -> int | Length:
    if isinstance(value, str) and value.strip()[-1:].isalpha():
        return as_length(option, value)
    return check_count(option, value, 1, MAX_SCENE_SIDE)


@dataclass(frozen=True)
class Lattice:
    """Every place where a scene could lie. Positions count row by row, which is the order of ties."""

    grid: Grid
    spec: SceneSpec

    @property
    def rows(self) -> int:
        return -(-self.grid.height // self.spec.step)

    @property
    def cols(self) -> int:
        return -(-self.grid.width // self.spec.step)

    @property
    def reach(self) -> tuple[int, int]:
        """How many steps apart, in rows and columns, two scenes can be and still share a cell."""
        return (self.spec.height - 1) // self.spec.step, (self.spec.width - 1) // self.spec.step

    def offsets(self, positions: Any) -> tuple[Any, Any]:
        """(row_off, col_off) in cells."""
        return positions // self.cols * self.spec.step, positions % self.cols * self.spec.step

    def box(self, position: int) -> Box:
        return Box(*self.offsets(int(position)), self.spec.height, self.spec.width)

    def position_of(self, box: Box) -> int | None:
        """None unless the box is exactly a scene's."""
        position = box.row // self.spec.step * self.cols + box.col // self.spec.step
        return position if self.box(position) == box else None

    def centres(self, positions: Array) -> tuple[Floats, Floats]:
        """Longitudes and latitudes."""
        return centres(self.grid, *self.offsets(positions), self.spec.height, self.spec.width)

    def footprints(self, positions: Array) -> Array:
        return footprints(self.grid, *self.offsets(positions), self.spec.height, self.spec.width)

    def overlapping(self, box: Box) -> Array:
        """Positions of the scenes that share a cell with a box."""
        rows = self._spanning(box.row, box.height, self.spec.height, self.rows)
        cols = self._spanning(box.col, box.width, self.spec.width, self.cols)
        positions: Array = (rows[:, None] * self.cols + cols).ravel()
        return positions

    def _spanning(self, start: int, length: int, size: int, count: int) -> Array:
        step = self.spec.step
        return np.arange(max((start - size) // step + 1, 0), min((start + length - 1) // step + 1, count))


def tiles(height: int, width: int, tile_height: int, tile_width: int) -> list[Box]:
    return [
        Box(row, col, min(tile_height, height - row), min(tile_width, width - col))
        for row in range(0, height, tile_height)
        for col in range(0, width, tile_width)
    ]
