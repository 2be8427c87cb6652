"""Which scenes a scene set holds, and where they lie on the map."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from landalike.core.errors import InputError, check_choice, check_count
from landalike.core.grid import Box, Grid
from landalike.core.histograms import Array
from landalike.core.limits import MAX_SCENE_SIDE
from landalike.core.signatures import kind_named
from landalike.core.signatures.kind import Kind

Size = int | tuple[int, int]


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
            if cells % block:
                near = max(round(cells / block), 1) * block
                raise InputError(
                    f"{option} {cells} is not a whole number of {block}-cell blocks; try {near}."
                )
        return self

    def __str__(self) -> str:
        size = self.width if self.width == self.height else f"{self.width} x {self.height}"
        return f"{self.signature}, size {size}, step {self.step}, connectivity {self.connectivity}"


def scene_options(
    signature: str | None = None,
    size: Size | None = None,
    step: int | None = None,
    connectivity: int | None = None,
    min_valid: float | None = None,
) -> dict[str, Any]:
    """The `SceneSpec` fields that the user's options settle, checked."""
    options: dict[str, Any] = {}
    if signature is not None:
        options["signature"] = kind_named(signature).name
    if size is not None:
        sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        options["width"], options["height"] = (check_count("size", side, 1, MAX_SCENE_SIDE) for side in sides)
    if step is not None:
        options["step"] = check_count("step", step, 1, MAX_SCENE_SIDE)
    if connectivity is not None:
        options["connectivity"] = int(check_choice("connectivity", connectivity, (8, 4)))
    if min_valid is not None:
        if not isinstance(min_valid, Real) or not 0 <= min_valid <= 1:
            raise InputError(f"min_valid is a share from 0 to 1, not {min_valid!r}.")
        options["min_valid"] = float(min_valid)
    return options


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
