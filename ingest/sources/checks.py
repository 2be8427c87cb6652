"""Reasons to stop before a map gives wrong answers. They see a sample and a grid, never a format."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from landalike.core.crs import parse_crs
from landalike.core.errors import InputError
from landalike.core.grid import Grid
from landalike.ingest.sources.ground import cell_areas, centre_lonlat, lattice
from landalike.ingest.sources.sample import Sample

MOST_AREA_RATIO = 1.25
OFTEN_FILL = (0, 255, -1)
_ALWAYS_FILL = {-128, -999, -9999, -99999, -32767, -32768, 32767, 65535, -(2**31), -(2**31) + 1, 2**31 - 1}
# West, south, east and north of the states and of Puerto Rico.
_NLCD_GROUND = ((-180, 15, -60, 73), (170, 50, 180, 56))


def check_on_earth(name: str, grid: Grid) -> None:
    crs = parse_crs(grid.crs)
    x, y = grid.to_xy(*lattice(grid, 2, inset=0.5))
    if crs.is_geographic:
        misplaced = np.abs(y).max() > grid.full_turn / 4 * 1.001 or np.abs(x).max() > grid.full_turn * 1.5
    else:
        misplaced = np.abs(x).max() <= 360 and np.abs(y).max() <= 90 and max(grid.cell_size) < 0.1  # degrees
    if misplaced or not len(cell_areas(grid)):
        raise InputError(
            f"The coordinates of {name}, such as {x[0]:.8g} and {y[0]:.8g}, do not fit its CRS "
            f"({crs.name}); give the true one (crs=, --crs)."
        )


def area_ratio(grid: Grid) -> float:
    areas = cell_areas(grid)
    return float(areas.max() / areas.min())


def check_equal_area(name: str, grid: Grid) -> None:
    if (ratio := area_ratio(grid)) > MOST_AREA_RATIO:
        raise InputError(
            f"Some cells of {name} cover {ratio:,.{2 if ratio < 10 else 0}f} times the ground of others, so "
            'its scenes would too. Reproject it with to_crs="equal-area" (--to-crs equal-area), or accept '
            "that with keep_grid=True (--keep-grid)."
        )


def is_in_nlcd_country(grid: Grid) -> bool:
    lon, lat, _ = centre_lonlat(grid)
    return any(west <= lon <= east and south <= lat <= north for west, south, east, north in _NLCD_GROUND)


def check_no_fill_codes(name: str, codes: Collection[int], classes: Collection[int]) -> None:
    for code in sorted(_ALWAYS_FILL.intersection(codes).difference(classes)):
        raise _undeclared_fill(f"{name} holds {code}, a usual mark of no data,", code)


def check_no_collar(name: str, sample: Sample, codes: NDArray[np.int64], classes: Collection[int]) -> None:
    """A collar holds much of the border and few of the runs; a class holds like shares of both.

    The border is the map's edge or, where declared nodata surrounds the map, the cells beside that.
    """
    kinds, runs = sample.kinds, sample.runs
    gap = kinds < 0
    beside_gap = np.zeros(len(kinds), bool)
    beside_gap[1:] |= gap[:-1] & sample.continues[1:]
    beside_gap[:-1] |= gap[1:] & sample.continues[1:]
    inner = sample.total(beside_gap)
    inner_border = inner / max(inner.sum(), 100) * (1 - sample.border.sum())
    for kind in np.flatnonzero(np.isin(codes, OFTEN_FILL) & ~np.isin(codes, list(classes))):
        border, run_share = sample.border[kind] + inner_border[kind], runs[kind] / max(runs.sum(), 1)
        frames = border > 0.9 and border > 1.3 * sample.cells[kind] / sample.cells.sum() and len(codes) > 2
        if frames or (border > 0.1 and border > 5 * run_share) or (border > 0.02 and border > 20 * run_share):
            raise _undeclared_fill(
                f"The value {codes[kind]} lines the border of {name}, as fill does,", codes[kind]
            )


def _undeclared_fill(finding: str, code: int) -> InputError:
    return InputError(
        f"{finding} but is not declared as nodata. Pass nodata={code} (--nodata {code}) or, if it is a "
        'class, nodata="none" (--nodata none).'
    )


def is_continuous(sample: Sample, codes: NDArray[np.int64], is_class: NDArray[np.bool_]) -> bool:
    """Whether the values behave as numbers: nearly all in a range occur, and neighbours differ little.

    For classes, `nearness` is about 1 (0.6 to 1.1 on real land cover, whose codes are also sparse).
    """
    if is_class.sum() < 20 or np.mean(np.diff(np.sort(codes[is_class])) == 1) < 0.85:
        return False
    ranks = np.append(np.where(is_class, np.argsort(np.argsort(codes)), -1), -1)[sample.kinds]
    touching = sample.continues[1:] & (ranks[1:] >= 0) & (ranks[:-1] >= 0)
    left, right = ranks[:-1][touching], ranks[1:][touching]
    by_chance = np.abs(left - np.random.default_rng(0).permutation(right))
    if np.count_nonzero(by_chance) < 200:
        return False
    nearness = np.abs(left - right).mean() / by_chance[by_chance > 0].mean()
    patchless = is_class & (sample.cells < 1.5 * sample.runs)
    if patchless.sum() < 10:
        return bool(is_class.sum() >= 40 and nearness < 0.15)
    # A blend lies between its neighbours; a stray class does so one time in three at most.
    strays = touching[:-1] & touching[1:] & patchless[sample.kinds[1:-1]]
    steps = np.diff(ranks)
    between = np.count_nonzero((steps[:-1] * steps[1:] > 0) & strays)
    return bool(nearness < 0.75 or between > 0.55 * max(strays.sum(), 200))


def oversampling(sample: Sample) -> int:
    """About how many cells wide the map's finest detail is, where that is four or more; else 1."""
    whole_runs = sample.lengths[:-1][sample.continues[:-1] & sample.continues[1:] & (sample.kinds[:-1] >= 0)]
    if len(whole_runs) < 1000:
        return 1
    commonest = int(np.bincount(whole_runs).argmax())
    return commonest if commonest >= 4 and np.mean(whole_runs < commonest - 1) < 0.03 else 1
