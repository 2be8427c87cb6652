"""Telling which product a map is. Where two could be meant, the answer is none."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from landalike.core.crs import epsg_code
from landalike.core.grid import Grid
from landalike.core.legend import Legend, LegendClass
from landalike.core.legends import builtin

# Products without a built-in legend whose codes overlap NLCD's.
_NLCD_1992 = {11, 12, 21, 22, 23, 31, 32, 33, 41, 42, 43, 51, 61, 71, 81, 82, 83, 84, 85, 91, 92}
_CORINE_LEVEL_2 = {entry.code // 10 for entry in builtin.CORINE.classes}
_CORINE_CRS_CODES = (3035, 4559, 2972, 2975, 4471)  # Europe, and France overseas
_COLOUR_TOLERANCE = 20  # per channel; editions and converters round a product's colours differently
_MODIS_CELL_METRES = 463.3127


@dataclass(frozen=True)
class Evidence:
    codes: frozenset[int]  # those seen in the map
    own: Legend  # the file's palette
    hints: str  # its name and tags
    grid: Grid

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.hints, re.IGNORECASE) is not None

    def has_cells_of(self, metres: float) -> bool:
        return abs(self.grid.cell_size[0] / metres - 1) < 0.005


@dataclass(frozen=True)
class Recognition:
    legend: Legend
    by_palette: bool


def recognise(evidence: Evidence) -> Recognition | None:
    """By palette, some codes may be strange to the legend; by other evidence, none may."""
    coloured = [legend for legend in builtin.BUILT_IN.values() if _palette_matches(legend, evidence)]
    if len(coloured) > 1:  # the two IGBP codings differ only in water
        coloured = [legend for legend in coloured if _fits(legend, evidence)]
    if len(coloured) == 1:
        return Recognition(coloured[0], by_palette=True)
    fitting = [
        legend
        for legend, is_marked in _MARKS
        if _fits(legend, evidence) and is_marked(set(evidence.codes) - set(legend.fill), evidence)
    ]
    return Recognition(fitting[0], by_palette=False) if len(fitting) == 1 else None


def _fits(legend: Legend, evidence: Evidence) -> bool:
    return all(code in legend or code in legend.fill for code in evidence.codes)


def _palette_matches(legend: Legend, evidence: Evidence) -> bool:
    shown = [code for code in evidence.codes if code in legend and code in evidence.own]
    alike = [code for code in shown if _alike(legend[code], evidence.own[code])]
    return len(alike) >= 3 and len(alike) >= 0.8 * len(shown)


def _alike(first: LegendClass, second: LegendClass) -> bool:
    pairs = zip(first.rgb, second.rgb, strict=True)
    return all(abs(one - other) <= _COLOUR_TOLERANCE for one, other in pairs)


def _is_nlcd(codes: set[int], evidence: Evidence) -> bool:
    rivals = (_NLCD_1992, _CORINE_LEVEL_2, {entry.code for entry in builtin.ESA_CCI.classes})
    enough = len(codes) >= 4 or evidence.says("nlcd")
    return enough and not any(codes <= rival for rival in rivals)


def _is_corine(codes: set[int], evidence: Evidence) -> bool:
    return len(codes) >= 5 or (bool(codes) and evidence.says("corine|clc"))


def _is_corine_grid(codes: set[int], evidence: Evidence) -> bool:
    """Small numbers alone prove nothing. A region has CORINE's towns and forests, and lacks some classes."""
    like_a_region = len(codes) >= 8 and 2 in codes and bool(codes & {23, 24, 25}) and len(codes) < max(codes)
    if evidence.says("corine|clc"):
        return like_a_region or len(codes) == len(builtin.CORINE.classes)
    official_grid = evidence.has_cells_of(100) and epsg_code(evidence.grid.crs) in _CORINE_CRS_CODES
    return like_a_region and official_grid and max(codes) >= 40


def _is_worldcover(codes: set[int], evidence: Evidence) -> bool:
    official_grid = evidence.has_cells_of(111_319.5 / 12_000)
    return bool(codes) and (
        evidence.says("world.?cover") or (len(codes) >= 4 and (95 in codes or official_grid))
    )


def _is_esa_cci(codes: set[int], evidence: Evidence) -> bool:
    """Multiples of ten are also those of GlobCover, FROM-GLC and others; its regional codes are its own."""
    regional = len(codes) >= 5 and max(codes) > 100 and any(code % 10 for code in codes)
    return regional or (bool(codes) and evidence.says(r"(?<![a-z])(esa)?cci(?![a-z])|c3s|lccs_class"))


def _is_igbp(codes: set[int], evidence: Evidence) -> bool:
    """MODIS's other schemes share its grid, and stop short of 16."""
    modis = evidence.says("mcd12q1") or evidence.has_cells_of(_MODIS_CELL_METRES)
    return evidence.says("igbp|lc_type1") or (modis and len(codes) >= 5 and max(codes) >= 16)


def _is_igbp_water_0(codes: set[int], evidence: Evidence) -> bool:
    """In a piece of MCD12Q1, 0 may be fill, so only the 0.05 degree product counts."""
    climate_grid = evidence.says("mcd12c1") or evidence.has_cells_of(111_319.5 / 20)
    return climate_grid and 0 in codes and (evidence.says("igbp") or (len(codes) >= 8 and 16 in codes))


_MARKS: list[tuple[Legend, Callable[[set[int], Evidence], bool]]] = [
    (builtin.NLCD, _is_nlcd),
    (builtin.CORINE, _is_corine),
    (builtin.CORINE_GRID, _is_corine_grid),
    (builtin.WORLDCOVER, _is_worldcover),
    (builtin.ESA_CCI, _is_esa_cci),
    (builtin.IGBP, _is_igbp),
    (builtin.IGBP_WATER_0, _is_igbp_water_0),
]
