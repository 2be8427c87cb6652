"""From the user's features to zones: one valid polygon for each id."""

import re
from typing import Any

import numpy as np
import shapely

from landalike.core.crs import LONLAT, crs_text
from landalike.core.errors import InputError
from landalike.core.histograms import Array
from landalike.core.kernels import on_all_cores
from landalike.core.limits import MAX_VERTICES
from landalike.core.progress import log
from landalike.core.shapes import Shape, as_shape, united
from landalike.core.text import listing
from landalike.db.zones import Polygons, ZoneId

MAX_ZONES = 500_000
_USUAL_IDS = r"(?i)(geoid|fips|huc)\d*|(\w*_)?(id|code)|objectid"


def polygons_of(features: Any, id_column: str | None, label_column: str | None, dissolve: bool) -> Polygons:
    if not 0 < len(features) <= MAX_ZONES:
        raise InputError(f"There are {len(features):,} features; zones take from 1 to {MAX_ZONES:,}.")
    fields = features.drop(columns=features.geometry.name)
    if fields.index.name is not None and fields.index.name not in fields:
        fields = fields.reset_index()
    fields = fields.rename(columns=str)
    if dissolve and id_column is None:
        raise InputError("To dissolve, name the column whose values are the zones (id=, --id).")
    id_column = _named(fields, id_column) if id_column else _likely_ids(fields)
    ids: list[ZoneId] = list(range(1, len(fields) + 1)) if id_column is None else _ids(fields[id_column])
    rows_of: dict[ZoneId, list[int]] = {}
    for row, zone_id in enumerate(ids):
        rows_of.setdefault(zone_id, []).append(row)
    if not dissolve and (repeated := [zone_id for zone_id, rows in rows_of.items() if len(rows) > 1]):
        raise InputError(
            f"Several features have the same {id_column} ({listing(repeated, 5)}); choose another column "
            "(id=, --id), or join them into one zone (dissolve=True, --dissolve)."
        )
    named = [name for name in fields if "name" in name.lower() and name != id_column and not dissolve]
    label_column = _named(fields, label_column) if label_column else next(iter(named), None)
    labels = [None] * len(ids) if label_column is None else _labels(fields[label_column])
    geometries, crs = _areas(features.geometry.to_numpy(), ids), crs_text(features.crs)
    shapes = on_all_cores(lambda zone_id: _shapes(zone_id, geometries[rows_of[zone_id]], crs), rows_of)
    outlines, footprints = np.array(shapes, object).T
    return Polygons(list(rows_of), [labels[rows[0]] for rows in rows_of.values()], outlines, crs, footprints)


def _named(fields: Any, wanted: str) -> str:
    names: list[str] = [name for name in fields if name == wanted]
    names += [name for name in fields if name.casefold() == str(wanted).strip().casefold()]
    if not names:
        raise InputError(
            f"The features have no column {wanted!r}; they have {listing(list(fields), 40) or 'none'}."
        )
    return names[0]


def _likely_ids(fields: Any) -> str | None:
    fitting: list[str] = [
        name
        for name, values in fields.items()
        if values.dtype.kind in "iuO" and values.notna().all() and values.astype(str).is_unique
    ]
    chosen = min(fitting, key=lambda name: not re.fullmatch(_USUAL_IDS, name), default=None)
    said = f"their column {chosen}" if chosen else "their row, from 1"
    log.info(f"The zones are known by {said}; to change that, name a column (id=, --id).")
    return chosen


def _ids(values: Any) -> list[ZoneId]:
    texts = _labels(values)
    if rows := [row for row, text in enumerate(texts, 1) if not (text and text.strip())]:
        raise InputError(
            f"{values.name} is empty in row {listing(rows, 5)}; fill it in, or name another (id=, --id)."
        )
    if values.dtype.kind in "iuf" and (values % 1 == 0).all():
        return [int(value) for value in values.tolist()]
    return list(map(str, texts))


def _labels(values: Any) -> list[str | None]:
    pairs = zip(values.tolist(), values.isna().tolist(), strict=True)
    return [None if missing else str(value).replace("\0", "") for value, missing in pairs]


def _areas(geometries: Array, ids: list[ZoneId]) -> Array:
    flat = np.flatnonzero((shapely.get_dimensions(geometries) != 2) | shapely.is_empty(geometries))
    if len(flat):
        raise InputError(
            f"Zones are polygons, and these features have none: {listing([ids[row] for row in flat], 5)}. "
            "Remove them, or buffer points and lines."
        )
    if (most := shapely.get_num_coordinates(geometries).max()) > MAX_VERTICES:
        raise InputError(f"A feature has {most:,} vertices; simplify it to at most {MAX_VERTICES:,}.")
    return geometries


def _shapes(zone_id: ZoneId, parts: Array, crs: str) -> tuple[Any, Any]:
    """A zone's outline in its own CRS, and its footprint."""
    try:
        outline = parts[0]
        if len(parts) > 1 or outline.geom_type == "GeometryCollection":
            outline = united(parts)
        shape = as_shape(outline, crs)
        if shape.geometry.is_empty or (footprint := _footprint(shape)).is_empty:
            raise InputError("It has no area.")
        return shape.geometry, footprint
    except InputError as error:
        raise InputError(f"Zone {zone_id}: {error}") from None


def _footprint(shape: Shape) -> Any:
    plain = shape.to_crs(LONLAT).geometry
    west, _, east, _ = plain.bounds
    is_drawn_so = plain is shape.geometry
    if west >= -180 and east <= 180 and (is_drawn_so or (east - west < 180 and plain.is_valid)):
        return plain
    return shape.footprint()
