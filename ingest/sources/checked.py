"""From any reader to a Source: checks, legend, merges, clip and regridding."""

import hashlib
import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

from landalike.core.crs import parse_crs, same_crs
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend
from landalike.core.legends import merge_classes
from landalike.core.limits import MAX_CLASSES
from landalike.core.progress import log
from landalike.core.shapes import Shape
from landalike.core.text import listing
from landalike.ingest.sources import checks, regrid, views
from landalike.ingest.sources.coding import Coding, too_many_classes
from landalike.ingest.sources.meaning import Meaning, Nodata, decide_meaning, named_codes, not_classes
from landalike.ingest.sources.reader import Reader
from landalike.ingest.sources.sample import Sample, take_sample
from landalike.ingest.sources.source import NODATA, Cells

_MOST_STRANGE_CODES = 20  # past this, codes that a built-in legend lacks are not slips


class CheckedSource:
    def __init__(
        self,
        reader: Reader,
        *,
        legend: Legend | None,
        nodata: Nodata,
        merge: Any,
        clip: Shape | None,
        like: Grid | None,
        to_crs: Any,
        cell_size: float | None,
        keep_grid: bool,
    ) -> None:
        header = reader.header
        self.description = name = header.description
        checks.check_on_earth(name, header.grid)
        self.nodata = nodata
        stated_fill = header.fill = (*header.fill, *nodata.values)
        sample = take_sample(reader)
        self.meaning: Meaning = decide_meaning(header, sample, legend, nodata)
        merges, self.legend = (
            ({}, self.meaning.legend) if merge is None else merge_classes(self.meaning.legend, merge)
        )
        self._merged = set(merges.values())
        self.coding = Coding(header, merges)
        codes = self.coding.codes(sample.values)
        if len(set(codes.tolist()) - {NODATA}) > MAX_CLASSES:
            raise too_many_classes(name)
        in_use = (*(nodata.values if header.is_classified else stated_fill), *sample.values[codes == NODATA])
        self.fill = tuple(sorted({float(value) for value in in_use if math.isfinite(value)}))

        self.reader = _placed(reader, clip, like, to_crs, cell_size)
        self.grid, self.chunk = self.reader.header.grid, self.reader.header.chunk
        if not keep_grid and like is None:
            checks.check_equal_area(name, self.grid)
        self.sample: Sample | None = sample if self.reader is reader else None
        self.original_grid = header.grid
        self.oversampling = 1 if header.is_classified else checks.oversampling(sample)

        settings = (
            header.fingerprint,
            [(grid.width, grid.height, grid.transform[:6], grid.crs) for grid in (header.grid, self.grid)],
            sorted(repr(float(value)) for value in header.fill),
            header.wraps_bytes,
            sorted(merges.items()),
            clip and (clip.geometry.wkb, clip.crs),
        )
        self.fingerprint = header.fingerprint and hashlib.sha256(repr(settings).encode()).hexdigest()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"sample": None}

    def read(self, box: Box) -> Cells:
        return self.coding.cells(self.reader.read(box))

    def check_classes(self, cells_by_code: Mapping[int, int]) -> None:
        counts = {
            int(code): int(cells) for code, cells in sorted(cells_by_code.items()) if cells and code != NODATA
        }
        if len(counts) > MAX_CLASSES:
            raise too_many_classes(self.description)
        named = named_codes(self.legend) | self._merged
        if not self.nodata.is_complete and not self.reader.header.is_classified:
            checks.check_no_fill_codes(self.description, counts, named)
        strange = [code for code in counts if code not in named]
        if self.legend.name and len(strange) > _MOST_STRANGE_CODES:
            if max(strange) - min(strange) < 2 * len(strange) and len(strange) < len(counts):
                raise not_classes(self.description, list(counts), self.legend)
            raise InputError(
                f"{self.description} holds {len(strange)} codes that the legend {self.legend.name} lacks "
                f"({listing(strange)}); name its true legend, or none (legend=, --legend)."
            )
        if strange and named_codes(self.meaning.legend):
            log.warning(
                "The legend lacks these codes, which are kept as classes (to drop one, pass it as nodata): "
                "%s.",
                listing([f"{code} ({counts[code]:,} cells)" for code in strange], 30),
            )

    def close(self) -> None:
        self.reader.close()


def check_cell_size(cell_size: Any) -> None:
    if cell_size is not None and not (isinstance(cell_size, Real) and 0 < float(cell_size) < math.inf):
        raise InputError(f"cell_size must be a positive number of metres, not {cell_size!r}.")


def _placed(
    reader: Reader, clip: Shape | None, like: Grid | None, to_crs: Any, cell_size: float | None
) -> Reader:
    """The map on the grid that the options ask for."""
    if like is not None:
        regrid.check_overlap(reader, like)
        placed = regrid.on_grid(reader, like)
    else:
        placed = reader if clip is None else views.cropped(reader, clip)
        grid = placed.header.grid
        if _needs_new_grid(grid, to_crs) or cell_size is not None:
            crs = grid.crs if to_crs is None else regrid.target_crs(grid, to_crs)
            placed = regrid.on_grid(reader, regrid.projected_grid(grid, crs, cell_size))
    return placed if clip is None else views.masked(placed, clip)


def _needs_new_grid(grid: Grid, to_crs: Any) -> bool:
    if to_crs is None:
        return False
    if regrid.asks_equal_area(to_crs):
        return parse_crs(grid.crs).is_geographic or checks.area_ratio(grid) > 1.02
    return not (same_crs(grid.crs, regrid.target_crs(grid, to_crs)) and grid.transform.is_rectilinear)
