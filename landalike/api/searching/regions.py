"""Larger areas, made of top matches that share cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from landalike.api.results.rows import Result
from landalike.core.crs import ELLIPSOID
from landalike.core.footprints import on_earth
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.search.query import Query
from landalike.search.regions import merged_matches, outline_of_scenes

if TYPE_CHECKING:
    from landalike.plots.picture import Picture


@dataclass(frozen=True)
class Region:
    """`similarity` is that of its best scene, and `lon` and `lat` are its centroid. It can be an example."""

    rank: int
    similarity: float
    scenes: int
    area_km2: float
    lon: float
    lat: float
    geom: Any = field(repr=False)
    _cells: Any = field(repr=False, compare=False)

    @property
    def __geo_interface__(self) -> Any:
        return self.geom.__geo_interface__


class Regions(Result, Sequence[Region]):
    """Best first. `example` is what their scenes were compared with."""

    def __init__(self, query: Query, regions: list[Region]) -> None:
        self._store, self._query, self._regions, self.example = query.store, query, regions, query.example

    @staticmethod
    def of(query: Query, count: int, overlap: bool, least: float | None) -> "Regions":
        merged = merged_matches(query, count, overlap, least)
        return Regions(query, [_region(query, rank, *scenes) for rank, scenes in enumerate(merged, 1)])

    def __getitem__(self, which: Any) -> Any:
        return (
            Regions(self._query, self._regions[which]) if isinstance(which, slice) else self._regions[which]
        )

    def __len__(self) -> int:
        return len(self._regions)

    def __iter__(self) -> Iterator[Region]:
        return iter(self._regions)

    def columns(self) -> dict[str, list[Any]]:
        return {name: [getattr(region, name) for region in self] for name, _ in self._formats}

    def geometries(self) -> Array:
        return np.array([region.geom for region in self], object)

    def plot(self) -> "Picture":
        """The example beside the best regions."""
        from landalike.plots.scenes import MOST_PANELS, Panel, draw_scenes, example_panels

        panels = example_panels(self.example)[: MOST_PANELS // 3]
        shown = self._regions[: MOST_PANELS - len(panels)]
        panels += [
            Panel(self._query.layer, r._cells, f"{r.rank}.  {r.similarity:.1%}, {r.area_km2:,.0f} km²")
            for r in shown
        ]
        return draw_scenes(panels, f"{len(shown)} of {len(self):,} regions like the example")

    _formats = (
        ("rank", "d"),
        ("similarity", ".4f"),
        ("scenes", ",d"),
        ("area_km2", ",.1f"),
        ("lon", ".4f"),
        ("lat", ".4f"),
    )
    _when_empty = "No scene passes the filters."


def _region(query: Query, rank: int, positions: Array, similarities: Floats) -> Region:
    grid, cells = query.layer.grid, outline_of_scenes(query.lattice, positions)
    geom = on_earth(grid, cells)
    lon, lat = map(float, grid.to_lonlat(*cells.centroid.coords[0]))
    if np.isnan(lon) and not geom.is_empty:  # off the globe
        lon, lat = geom.point_on_surface().coords[0]
    area = ELLIPSOID.geometry_area_perimeter(shapely.orient_polygons(geom))[0] / 1e6
    return Region(rank, float(similarities[0]), len(positions), area, lon, lat, geom, cells)
