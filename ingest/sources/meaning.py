"""Deciding what a map's values mean: its legend, and which of them are fill."""

import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from landalike.core.crs import epsg_code
from landalike.core.errors import InputError
from landalike.core.legend import Legend
from landalike.core.legends import builtin
from landalike.core.legends.files import is_named, overlaid
from landalike.core.legends.recognition import Evidence, recognise
from landalike.ingest.sources import checks
from landalike.ingest.sources.coding import NOT_CLASSES, Coding
from landalike.ingest.sources.ground import centre_lonlat, place_text
from landalike.ingest.sources.reader import Header
from landalike.ingest.sources.sample import Sample
from landalike.ingest.sources.source import NODATA


@dataclass(frozen=True)
class Nodata:
    values: tuple[float, ...] = ()
    is_complete: bool = False  # the user says that nothing else is fill, beyond what the file declares


@dataclass(frozen=True)
class Meaning:
    legend: Legend
    origin: str  # how the legend was come by
    doubts: tuple[str, ...] = ()


def as_nodata(nodata: Any) -> Nodata:
    """A value, "none", or several of either."""
    if nodata is None:
        return Nodata()
    parts = nodata if isinstance(nodata, list | tuple | set | range | np.ndarray) else [nodata]
    words = [word.strip().casefold() for part in parts for word in str(part).split(",")]
    try:
        return Nodata(tuple(float(word) for word in words if word != "none"), "none" in words)
    except ValueError:
        raise InputError(f"nodata must be numbers or none, not {', '.join(words)!r}.") from None


def decide_meaning(header: Header, sample: Sample, given: Legend | None, nodata: Nodata) -> Meaning:
    """Choose the legend, add its fill to the header's, and refuse values that are not classes."""
    name = header.description
    header.wraps_bytes = _wraps_bytes(header, sample, given)
    codes = Coding(header, {}).codes(sample.values)
    meaning = _choose_legend(header, frozenset(codes[codes != NODATA].tolist()), given)
    legend = meaning.legend
    fill = () if nodata.is_complete else (*legend.fill, *_named_as_fill(legend))
    legend = replace(legend, classes=tuple(c for c in legend.classes if c.code not in fill), fill=fill)
    header.fill = tuple(dict.fromkeys((*header.fill, *fill)))

    is_class = (codes != NODATA) & ~np.isin(codes, fill)
    if sample.is_whole and not is_class.any():
        raise InputError(f"Every cell of {name} is nodata; check the file, and nodata= (--nodata).")
    if not header.is_classified:
        named = named_codes(legend)
        vouched = given == Legend() or (legend.name is None and named >= set(codes[is_class].tolist()))
        if not vouched and checks.is_continuous(sample, codes, is_class):
            raise not_classes(name, codes[is_class].tolist(), legend)
        if not nodata.is_complete:
            checks.check_no_fill_codes(name, codes[is_class].tolist(), named)
            checks.check_no_collar(name, sample, codes, {*named, *fill})
    return replace(meaning, legend=legend)


def named_codes(legend: Legend) -> set[int]:
    return {entry.code for entry in legend.classes if is_named(entry)}


def not_classes(name: str, codes: list[int], legend: Legend) -> InputError:
    found = f"{name} holds {len(codes)} values from {min(codes)} to {max(codes)}"
    if legend.name:
        return InputError(
            f"{found}, with blends of neighbouring {legend.name} classes: it was resampled with "
            "interpolation. Resample the original by nearest neighbour (gdalwarp -r near), or ingest the "
            "original with --to-crs."
        )
    return InputError(
        f"{found} that shade into one another, so {NOT_CLASSES} If they are classes, pass a legend that "
        'names them, or legend="none" (--legend none).'
    )


def _choose_legend(header: Header, codes: frozenset[int], given: Legend | None) -> Meaning:
    own = header.legend
    if given == Legend():
        return Meaning(Legend(), "as asked")
    if given is not None:
        return Meaning(given if given.name else overlaid(given, own), "as given")
    found = recognise(Evidence(codes, own, header.hints, header.grid))
    if found is None:
        says = "names and colours" if named_codes(own) else "colours"
        return Meaning(own, f"the file's own {says}" if own.classes else "no known product was recognised")
    legend = found.legend
    meaning = Meaning(
        overlaid(own.only(c.code for c in own.classes if c.code in legend or is_named(c)), legend),
        f"recognised by its {'palette' if found.by_palette else 'codes'}",
    )
    if legend is builtin.NLCD and not checks.is_in_nlcd_country(header.grid):
        return replace(meaning, doubts=(_misplaced_nlcd(header, found.by_palette),))
    return meaning


def _misplaced_nlcd(header: Header, by_palette: bool) -> str:
    where = place_text(*centre_lonlat(header.grid)[:2])
    doubt = (
        f"{header.description} looks like NLCD, a map of the United States, but its CRS puts it at {where}."
    )
    if by_palette and epsg_code(header.grid.crs) is None:
        raise InputError(
            f"{doubt} Give its true CRS (crs=, --crs; NLCD's own is EPSG:5070) or, if the place is right, "
            "pass --legend nlcd."
        )
    return doubt


def _named_as_fill(legend: Legend) -> list[int]:
    return [
        entry.code
        for entry in legend.classes
        if re.fullmatch(r"no.?data|fill|missing", entry.name, re.I)
        or (entry.code in checks.OFTEN_FILL and re.fullmatch("background|unclassified", entry.name, re.I))
    ]


def _wraps_bytes(header: Header, sample: Sample, given: Legend | None) -> bool:
    """Whether negative bytes stand for the codes from 128 up. Small ones, as in -1, 0, 1, do not."""
    if not header.wraps_bytes and header.dtype != np.int8:
        return False
    negative = [int(value) for value in sample.values if value < 0]
    if negative and (min(negative) > -10 or any(code in (given or Legend()) for code in negative)):
        return False
    legend = given or builtin.ESA_CCI
    return header.wraps_bytes or (bool(negative) and all(code + 256 in legend for code in negative))
