"""Where a grid lies on Earth, and how much ground its cells cover."""

import numpy as np

from landalike.core.crs import ELLIPSOID
from landalike.core.grid import Floats, Grid


def lattice(grid: Grid, count: int, inset: float = 0) -> tuple[Floats, Floats]:
    """(columns, rows) of count x count points from edge to edge."""
    cols, rows = np.meshgrid(*(np.linspace(inset, side - inset, count) for side in (grid.width, grid.height)))
    return cols.ravel(), rows.ravel()


def _unit_vectors(grid: Grid, cols: Floats, rows: Floats) -> Floats:
    lon, lat = np.radians(grid.to_lonlat(cols, rows))
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], axis=-1)


def cell_areas(grid: Grid) -> Floats:
    """Square metres of cells across the map, to within 1%. Empty if none lies on Earth."""
    cols, rows = lattice(grid, 21, inset=0.5)
    at_cols, at_rows = grid.to_cells(*grid.to_lonlat(cols, rows))
    on_earth = np.hypot(at_cols - cols, at_rows - rows) < 1  # past the world's edge, projections wrap around
    cols, rows, step = cols[on_earth], rows[on_earth], min(0.25, 100 / max(grid.cell_size))
    across = _unit_vectors(grid, cols + step, rows) - _unit_vectors(grid, cols - step, rows)
    down = _unit_vectors(grid, cols, rows + step) - _unit_vectors(grid, cols, rows - step)
    areas: Floats = (
        np.linalg.norm(np.cross(across, down), axis=1) * ELLIPSOID.a * ELLIPSOID.b / (2 * step) ** 2
    )
    return areas[areas > 0]


def centre_lonlat(grid: Grid) -> tuple[float, float, float]:
    """The map's centre, and the metres from there to its farthest part."""
    points = _unit_vectors(grid, *lattice(grid, 21))
    points = points[np.isfinite(points[:, 0])]
    x, y, z = middle = points.mean(axis=0)
    farthest = np.arccos(np.clip(points @ middle / np.linalg.norm(middle), -1, 1)).max()
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y))), farthest * ELLIPSOID.a


def lonlat_bounds(grid: Grid) -> tuple[float, float, float, float]:
    """West, south, east and north. West exceeds east for a map across the antimeridian."""
    # The outer edges of a world map may lie off the Earth, so look just inside them too.
    inside = lattice(grid, 41, inset=min(1, grid.height / 2))
    down_the_middle = np.full(4_001, grid.width / 2), np.linspace(0, grid.height, 4_001)
    lon, lat = grid.to_lonlat(*np.hstack([lattice(grid, 41), inside, down_the_middle]))
    lon, lat = np.sort(lon[np.isfinite(lon)]), lat[np.isfinite(lat)]
    gaps = np.diff(lon, append=lon[0] + 360)
    widest = int(gaps.argmax())
    west, east = (lon[(widest + 1) % len(lon)], lon[widest]) if gaps[widest] > 20 else (-180, 180)
    return float(west), float(lat.min()), float(east), float(lat.max())


def place_text(lon: float, lat: float) -> str:
    return f"{abs(lon):.2f}{'W' if lon < 0 else 'E'} {abs(lat):.2f}{'S' if lat < 0 else 'N'}"
