"""What ingest needs from a map, whatever its format."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend

NODATA = np.iinfo(np.int64).min


class Cells(NamedTuple):
    """Cells as a palette image: cell (r, c) has the class `codes[values[r, c]]`, which may be NODATA.

    Several values may share a code, and `codes` may list classes that no cell has.
    """

    values: NDArray[np.uint8]
    codes: NDArray[np.int64]  # 256 entries; classes fit 32 bits


class Source(Protocol):
    """A checked categorical map. It can be pickled, and several threads can read it at once."""

    @property
    def grid(self) -> Grid: ...

    @property
    def legend(self) -> Legend: ...

    @property
    def description(self) -> str:
        """A short name for messages, with no password and no folder."""

    @property
    def fingerprint(self) -> str | None:
        """Changes whenever the cells or the options that shape them do. None where that cannot be known."""

    @property
    def chunk(self) -> tuple[int, int]:
        """(rows, columns) of the pieces that the format decodes whole: a tile, or a strip."""

    def read(self, box: Box) -> Cells:
        """The cells of a box that lies inside the grid."""

    def check_classes(self, cells_by_code: Mapping[int, int]) -> None:
        """Given the whole map's counts, refuse what sampling missed and report codes the legend lacks."""

    def close(self) -> None: ...
