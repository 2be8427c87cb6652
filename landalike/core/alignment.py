"""Whether two layers can be read cell against cell."""

import numpy as np

from landalike.core.crs import parse_crs, same_crs
from landalike.core.errors import InputError
from landalike.core.grid import Grid

_CELL_TOLERANCE = 0.01  # how far two grids' corners may lie apart


def check_one_grid(name: str, ours: Grid, other_name: str, theirs: Grid) -> None:
    corners = np.array([[0, theirs.width, 0], [0, 0, theirs.height]])
    shifts = np.array(ours.to_cells(*theirs.to_xy(*corners), ours.crs)) - corners
    if not same_crs(ours.crs, theirs.crs):
        fault = f"their CRSs are {parse_crs(ours.crs).name!r} and {parse_crs(theirs.crs).name!r}"
    elif np.ptp(shifts, axis=1).max() > _CELL_TOLERANCE:
        sizes = " and ".join("{:g} x {:g} m".format(*grid.cell_size) for grid in (ours, theirs))
        fault = f"their cells differ in size or direction ({sizes})"
    elif np.abs(shifts).max() > _CELL_TOLERANCE:
        fault = "their corners are {:g} columns and {:g} rows apart".format(*np.abs(shifts[:, 0]).round(2))
    elif (ours.width, ours.height) != (theirs.width, theirs.height):
        fault = "they have " + " and ".join(f"{g.width:,} x {g.height:,}" for g in (ours, theirs)) + " cells"
    else:
        return
    raise InputError(
        f"Layers {name!r} and {other_name!r} are not on one grid: {fault}. "
        f"Ingest {other_name!r} again with like={name!r} (--like)."
    )
