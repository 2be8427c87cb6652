"""A search's filters, as the user gave them, checked."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, TextClause

from landalike.core.crs import ELLIPSOID, LONLAT, same_crs
from landalike.core.errors import InputError
from landalike.core.footprints import on_earth
from landalike.core.ground import LEAST_DEGREE_METRES, as_length, ground_cell
from landalike.core.histograms import Array
from landalike.core.scenes import Lattice, SceneSpec
from landalike.core.shapes import Shape, as_area, as_shape
from landalike.db.catalog import StoredLayer
from landalike.search.examples import whereabouts


@dataclass(frozen=True)
class CoverBound:
    slots: tuple[int, ...]
    lowest: float
    highest: float


@dataclass(frozen=True)
class Filters:
    within: Shape | None = None
    outside: Shape | None = None
    near: Shape | None = None
    metres: float | None = None
    cover: tuple[CoverBound, ...] = ()
    where: Any = None

    @staticmethod
    def of(
        layer: StoredLayer,
        crs: Any,
        within: Any = None,
        outside: Any = None,
        near: Any = None,
        cover: Any = None,
        where: Any = None,
    ) -> "Filters":
        if where is not None and not isinstance(where, ColumnElement | TextClause):
            raise InputError("where must be a SQLAlchemy expression, such as layer.scenes.c.row_off < 5000.")
        if cover is not None and not isinstance(cover, Mapping):
            raise InputError('cover maps classes to shares, as in {"Forest": (0.3, 0.6), 11: (0, 0.1)}.')
        point, metres = (None, None) if near is None else _near(near, crs)
        return Filters(
            None if within is None else as_area(within, crs, "within"),
            None if outside is None else as_area(outside, crs, "outside"),
            point,
            metres,
            tuple(_cover_bound(layer, name, shares) for name, shares in (cover or {}).items()),
            where,
        )

    @property
    def need_database(self) -> bool:
        return any(part is not None for part in (self.within, self.outside, self.near, self.where))

    def likely_mistake(self, layer: StoredLayer, spec: SceneSpec) -> str | None:
        """What to say when no scene passes."""
        grid = layer.grid
        extent = on_earth(grid, grid.outline)
        for option, shape in (("within", self.within), ("near", self.near)):
            with suppress(InputError):  # part of the shape has no longitude
                if shape and not extent.intersects(shape.to_crs(LONLAT).geometry):
                    return f"The place of {option} lies outside the layer. {whereabouts(layer, shape)}"
        if self.metres is not None and self.metres < spec.step * min(ground_cell(grid)):
            return f"The distance of near is only {self.metres:g} m; for kilometres, write {self.metres:g}km."
        return None

    def centres_pass(self, lattice: Lattice, positions: Array) -> Array:
        """The spatial filters on scenes that PostGIS cannot test, because they are not stored."""
        spec, keep = lattice.spec, np.ones(len(positions), bool)
        if self.where is not None:
            raise InputError(f"where tests stored scenes; store those of {spec} with add_scenes.")
        if self.within:
            keep &= _centres_in(self.within, lattice, positions)
        if self.outside:
            keep[keep] = ~_centres_in(self.outside, lattice, positions[keep])
        if self.near and self.metres is not None:
            lon, lat = lattice.centres(positions[keep])
            x, y = self.near.to_crs(LONLAT).geometry.coords[0]
            close = np.abs(lat - y) <= self.metres / LEAST_DEGREE_METRES
            xs, ys, lon, lat = np.broadcast_arrays(x, y, lon[close], lat[close])
            close[close] = ELLIPSOID.inv(xs, ys, lon, lat)[2] <= self.metres
            keep[keep] = close
        return keep


def _centres_in(area: Shape, lattice: Lattice, positions: Array) -> Array:
    grid, spec = lattice.grid, lattice.spec
    if same_crs(area.crs, LONLAT):  # the very numbers that a stored scene would have
        return area.holds(*lattice.centres(positions), LONLAT)
    rows, cols = lattice.offsets(positions)
    return area.holds(*grid.to_xy(cols + spec.width / 2, rows + spec.height / 2), grid.crs)


def _near(near: Any, crs: Any) -> tuple[Shape, float]:
    if (
        not isinstance(near, tuple | list)
        or len(near) not in (2, 3)
        or (len(near) == 2 and isinstance(near[0], Real))
    ):
        raise InputError("near is a point and a distance in metres, as in ((-71.41, 41.82), 50_000).")
    point, metres = as_shape(near[0] if len(near) == 2 else near[:2], crs), near[-1]
    if not point.is_point:
        raise InputError(f"near needs a point, not a {point.geometry.geom_type}; for an area, use within.")
    if isinstance(metres, str):
        metres = as_length("The distance of near", metres).metres
    if not isinstance(metres, Real) or not 0 <= float(metres) < math.inf:
        raise InputError(f"The distance of near must be 0 metres or more, not {metres!r}.")
    return point, float(metres)


def _cover_bound(layer: StoredLayer, name: Any, shares: Any) -> CoverBound:
    """`shares` is a least share, or (least, most) with None for no bound."""
    pair = shares if isinstance(shares, tuple | list) and len(shares) == 2 else (shares, None)
    lowest, highest = (
        default if share is None else share for share, default in zip(pair, (0, 1), strict=True)
    )
    if not (
        isinstance(lowest, Real) and isinstance(highest, Real) and 0 <= float(lowest) <= float(highest) <= 1
    ):
        raise InputError(
            f"The cover of {name!r} must be a share from 0 to 1, or (least, most); not {shares!r}."
        )
    slots = tuple(layer.codes.index(code) + 1 for code in layer.legend.codes_of(name))
    return CoverBound(slots, float(lowest), float(highest))
