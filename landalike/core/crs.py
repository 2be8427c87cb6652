"""Coordinate reference systems, held as text and compared by meaning."""

import math
import re
from functools import lru_cache
from typing import Any

import pyproj
from pyproj.exceptions import CRSError, ProjError

from landalike.core.errors import InputError

LONLAT = "EPSG:4326"
ELLIPSOID = pyproj.Geod(ellps="WGS84")


def crs_text(crs: Any) -> str:
    """Text for an EPSG code, a PROJ string, WKT, or a rasterio or pyproj CRS."""
    text = f"EPSG:{crs}" if isinstance(crs, int) else crs.to_wkt() if hasattr(crs, "to_wkt") else str(crs)
    parse_crs(text)
    return text


@lru_cache(maxsize=256)
def parse_crs(text: str) -> pyproj.CRS:
    try:
        return pyproj.CRS.from_user_input(text)
    except CRSError:
        raise InputError(f"Unknown CRS {text!r}; give an EPSG code such as EPSG:5070, or WKT.") from None


@lru_cache(maxsize=256)
def epsg_code(text: str) -> int | None:
    return parse_crs(text).to_epsg(min_confidence=70)


@lru_cache(maxsize=256)
def same_crs(first: str, second: str) -> bool:
    if first == second or parse_crs(first).equals(parse_crs(second), ignore_axis_order=True):
        return True
    return epsg_code(first) is not None and epsg_code(first) == epsg_code(second)


@lru_cache(maxsize=256)
def transformer(source: str, target: str) -> pyproj.Transformer:
    """Takes and gives x before y, whatever the CRS says. Points with no image become infinite."""
    try:
        return pyproj.Transformer.from_crs(parse_crs(source), parse_crs(target), always_xy=True)
    except ProjError:
        names = f"{parse_crs(source).name!r} to {parse_crs(target).name!r}"
        raise InputError(f"No way is known to convert coordinates from {names}; give the true CRS.") from None


def central_meridian(text: str) -> float:
    """Of a projection, in degrees. If it has a seam, that lies opposite."""
    crs = parse_crs(text).to_2d()
    operation = (crs.source_crs or crs if crs.is_bound else crs).coordinate_operation
    for parameter in operation.params if operation else ():
        if re.search("longitude|lon_0", parameter.name, re.I):
            return math.degrees(float(parameter.value) * parameter.unit_conversion_factor)
    return 0.0


def metres_per_unit(text: str) -> float:
    """The length of one coordinate unit; for angles, along the equator."""
    crs = parse_crs(text)
    factor = crs.axis_info[0].unit_conversion_factor
    return factor * ELLIPSOID.a if crs.is_geographic else factor
