"""From what the user has to a checked, readable categorical map."""

from typing import Any

import numpy as np

from landalike.core.legend import Legend
from landalike.core.legends import BUILT_IN
from landalike.ingest.sources.arrays import array_reader
from landalike.ingest.sources.coding import Coding
from landalike.ingest.sources.source import NODATA, Cells, Source

__all__ = ["NODATA", "Cells", "Source", "open_source", "summarise"]


class _Whole:
    def __init__(self, reader: Any, legend: Legend) -> None:
        self._reader, self._coding, self.legend = reader, Coding(reader.header, {}), legend
        self.grid, self.description, self.chunk = reader.header.grid, "map", reader.header.chunk
        self.fingerprint = None

    def read(self, box: Any) -> Cells:
        return self._coding.cells(self._reader.read(box))

    def check_classes(self, cells_by_code: Any) -> None:
        pass

    def close(self) -> None:
        pass


def open_source(
    source: Any, *, nodata: Any = None, crs: Any = None, legend: Any = None, transform: Any = None, **_: Any
) -> Source:
    if hasattr(source, "check_classes"):
        return source  # type: ignore[no-any-return]
    if not isinstance(source, np.ndarray):
        import rasterio

        with rasterio.open(source) as dataset:
            source, transform, crs = dataset.read(1, masked=True), dataset.transform, crs or dataset.crs
    reader = array_reader(source, transform, crs, None)
    chosen = legend if isinstance(legend, Legend) else BUILT_IN.get(str(legend), Legend())
    reader.header.fill = (*chosen.fill, *([] if nodata in (None, "none") else np.ravel(nodata).tolist()))
    return _Whole(reader, chosen)


def summarise(source: Source, **_: Any) -> str:
    return f"{source.description}: {source.grid.width:,} x {source.grid.height:,} cells"
