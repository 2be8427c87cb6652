"""Cleaning a class map. Each step wraps the one before it, and nodata stays nodata."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio.features

from landalike.core.errors import InputError, check_choice, check_count
from landalike.core.files import PathLike
from landalike.core.grid import Box, Grid
from landalike.core.kernels import kernel
from landalike.core.legend import Legend
from landalike.core.legends import as_legend
from landalike.core.legends.files import is_named
from landalike.core.progress import log
from landalike.core.shapes import as_area
from landalike.ingest.imagery.classes import checked_legend, code_of, rename, with_classes
from landalike.ingest.imagery.image import open_image, stream, tiles, widened
from landalike.ingest.imagery.maps import (
    NONE,
    ClassMap,
    Codes,
    Mask,
    check_map_output,
    classes_of,
    codes_from,
    recoding,
    write_map,
)
from landalike.ingest.imagery.sites import ShapeSites, covered_by, raster_header, shape_sites
from landalike.ingest.sources import open_source
from landalike.ingest.sources.reader import slices

Edit = Callable[[Box, Codes], Codes]

MAX_WINDOW = 99


def clean(
    classes: Any,
    output: PathLike,
    *,
    names: Mapping[int, Any] | PathLike | None = None,
    legend: Any = None,
    majority: int | None = None,
    sieve: int | None = None,
    connectivity: int = 8,
    reclassify: Mapping[Any, Any] | None = None,
    mask: Any = None,
    corrections: Any = None,
    field: str | None = None,
    nodata: Any = None,
    crs: Any = None,
    overwrite: bool = False,
) -> Path:
    """Write a cleaned copy of a class map. The steps run in this order:

    `names`, a table or {code: name}, names and merges clusters, with codes and colours from `legend`.
    `majority` gives each cell the commonest class in a square this many cells wide.
    `sieve` merges patches of fewer cells than this into their largest neighbour.
    `reclassify`, {old: new}, changes classes under `mask`: an area, or a raster's cells that are not 0.
    `corrections` paints polygons with the class in their column `field`.
    """
    target = check_map_output(output, overwrite)
    if all(step is None for step in (names, majority, sieve, reclassify or None, corrections)):
        raise InputError("There is nothing to do; give names, majority, sieve, reclassify or corrections.")
    if majority is not None and check_count("majority", majority, 3, MAX_WINDOW) % 2 == 0:
        raise InputError(
            f"majority is the width of a window around a cell, so it must be odd, not {majority}."
        )
    if mask is not None and not reclassify:
        raise InputError(
            "A mask says where to reclassify; say which classes too (reclassify=, --reclassify)."
        )
    check_choice("connectivity", connectivity, (4, 8))
    with ExitStack() as stack:
        own = None if names is not None else legend
        source = stack.enter_context(closing(open_source(classes, legend=own, nodata=nodata, keep_grid=True)))
        if sieve is not None:
            check_count("sieve", sieve, 2, min(source.grid.width * source.grid.height, 2**31) - 1)
        grid, read, present = source.grid, codes_from(source), classes_of(source)
        known = (
            with_classes(source.legend, (entry.code for entry in present.classes))
            if source.legend.name
            else present
        )
        if names is not None:
            changes, present = rename(present, names, legend)
            known = (
                with_classes(as_legend(legend), (entry.code for entry in present.classes))
                if legend
                else present
            )
            read = _recoded(read, changes)
        codes, edits = {entry.code for entry in present.classes}, []
        if reclassify:
            known = _with_new(known, reclassify.values())
            changes = {
                old: code_of(known, new) for name, new in reclassify.items() for old in known.codes_of(name)
            }
            codes.update(changes.values())
            edits.append(
                _reclassifier(changes, None if mask is None else stack.enter_context(_mask(mask, grid, crs)))
            )
        if corrections is not None:
            sites = shape_sites(corrections, grid, field=field, crs=crs)
            wanted = {
                entry.code: entry.name if is_named(entry) else entry.code for entry in sites.legend.classes
            }
            known = _with_new(known, wanted.values())
            changes = {code: code_of(known, name) for code, name in wanted.items()}
            codes.update(changes.values())
            edits.append(_corrector(sites, changes))
        final = checked_legend(known.only(codes))
        if majority:
            read = _smoothed(read, grid, majority // 2)
        if sieve:
            read = stack.enter_context(_sieved(read, grid, sieve, connectivity, target.parent))

        def edited(box: Box) -> Codes:
            cells = read(box)
            for edit in edits:
                cells = np.where(cells == NONE, cells, edit(box, cells))
            return cells

        write_map(target, edited, grid, final, tiles(grid), "Cleaning")
    return target


def _with_new(legend: Legend, names: Any) -> Legend:
    wider = with_classes(legend, names)
    if added := [entry.name for entry in wider.classes if entry.code not in legend]:
        log.warning("Adding classes that the map did not have: %s.", ", ".join(added))
    return wider


def _recoded(read: ClassMap, changes: dict[int, int]) -> ClassMap:
    table = recoding(changes)
    return lambda box: table[read(box)]


def _reclassifier(changes: dict[int, int], under: Mask | None) -> Edit:
    table = recoding(changes)
    return lambda box, cells: np.where(under is None or under(box), table[cells], cells)


def _corrector(sites: ShapeSites, changes: dict[int, int]) -> Edit:
    codes = recoding(changes)[sites.codes]

    def correct(box: Box, cells: Codes) -> Codes:
        shapes = sites.paint(box)
        return cells if shapes is None else np.where(shapes == NONE, cells, codes[shapes])

    return correct


@contextmanager
def _mask(mask: Any, grid: Grid, crs: Any) -> Iterator[Mask]:
    if raster_header(mask) is not None:
        with open_image(mask, nodata=0, crs=crs) as image:
            if image.bands > 1:
                raise InputError(f"{mask} has {image.bands} bands; a mask has one.")
            inside: Mask = lambda box: image.on_grid(grid).read(box).valid  # noqa: E731
            if not any(inside(box).any() for box in tiles(grid)):
                raise InputError(f"{mask} is 0 or nodata over the whole map; check that they overlap.")
            yield inside
        return
    area = as_area(mask, crs, "mask").to_crs(grid.crs).in_cells(grid)
    if not area.intersects(grid.outline):
        raise InputError("The mask lies outside the map; check its CRS, and that longitude comes first.")
    yield covered_by(area)


def _smoothed(read: ClassMap, grid: Grid, reach: int) -> ClassMap:
    def smooth(box: Box) -> Codes:
        around, inner = widened(box, reach, grid)
        return majority_filter(read(around), reach)[inner]

    return smooth


@kernel
def majority_filter(codes: Codes, reach: int) -> Codes:
    """A cell keeps its class unless another is commoner in its window. Among those, the lowest code wins."""
    height, width = codes.shape
    filtered = codes.copy()
    counts = np.zeros(codes.max() + 2, np.int32)  # NONE counts in the last
    classes = np.flatnonzero(np.bincount(codes.ravel() + 1)[1:])
    for row in range(height):
        top, bottom = max(0, row - reach), min(height, row + reach + 1)
        counts[classes] = 0
        for col in range(-reach, width):
            for other in range(top, bottom):
                if col + reach < width:
                    counts[codes[other, col + reach]] += 1
                if col > reach:
                    counts[codes[other, col - reach - 1]] -= 1
            if col >= 0 and codes[row, col] != NONE:
                winner = codes[row, col]
                most = counts[winner]
                if 2 * most < (2 * reach + 1) ** 2:
                    for code in classes:
                        winner, most = (code, counts[code]) if counts[code] > most else (winner, most)
                    filtered[row, col] = winner
    return filtered


@contextmanager
def _sieved(read: ClassMap, grid: Grid, size: int, connectivity: int, folder: Path) -> Iterator[ClassMap]:
    """Patches cross tiles, so GDAL sieves the whole map, a row at a time, in memory-mapped scratch files."""
    with tempfile.TemporaryFile(dir=folder) as first, tempfile.TemporaryFile(dir=folder) as second:
        shape = grid.height, grid.width
        cells = np.memmap(first, np.uint16, "w+", shape=shape)
        valid = np.memmap(second, np.uint8, "w+", shape=shape)
        for box, codes in stream(read, tiles(grid), "Preparing the sieve"):
            cells[slices(box)], valid[slices(box)] = codes + 1, codes != NONE
        rasterio.features.sieve(cells, size, out=cells, mask=valid, connectivity=connectivity)
        yield lambda box: np.array(cells[slices(box)], np.int32) - 1
