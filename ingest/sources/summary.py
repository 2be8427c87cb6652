"""What ingest would assume about a map, and roughly what it would store."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from landalike.core.crs import epsg_code, parse_crs
from landalike.core.grid import Box, Grid
from landalike.core.legend import Legend
from landalike.core.text import listing
from landalike.ingest.sources import checks
from landalike.ingest.sources.checked import CheckedSource
from landalike.ingest.sources.ground import lonlat_bounds, place_text
from landalike.ingest.sources.meaning import Meaning, named_codes
from landalike.ingest.sources.reader import Header, Raw, Reader
from landalike.ingest.sources.sample import take_sample
from landalike.ingest.sources.source import NODATA, Source

BYTES_PER_RUN = 1.05
BYTES_PER_BLOCK = 900
BYTES_PER_SCENE = 2_400
_MOST_CLASSES_SHOWN = 20


class ClassShare(NamedTuple):
    code: int
    name: str
    colour: str
    share: float  # of the valid cells sampled


@dataclass(frozen=True)
class Summary:
    source: str
    width: int
    height: int
    cell_size: tuple[float, float]  # metres
    crs: str
    bounds: tuple[float, float, float, float]  # west, south, east and north, in degrees
    legend: str | None
    legend_origin: str
    fill: tuple[float, ...]
    valid_share: float
    classes: tuple[ClassShare, ...]  # commonest first
    sampled: bool
    scene_size: tuple[int, int]
    step: int
    scenes: int
    bytes: int
    notes: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"classes": [entry._asdict() for entry in self.classes]}

    def __str__(self) -> str:
        west, south, east, north = self.bounds
        across, down = (
            side * cell / 1000 for side, cell in zip(self.scene_size, self.cell_size, strict=True)
        )
        cell = " x ".join(dict.fromkeys(f"{side:,.1f}".removesuffix(".0") for side in self.cell_size))
        fill = ", ".join(f"{value:.10g}" for value in self.fill) or "none declared"
        lines = [
            ("Map", f"{self.source}: {self.width:,} x {self.height:,} cells of {cell} m"),
            ("CRS", _crs_name(self.crs)),
            ("Where", f"{place_text(west, south)} to {place_text(east, north)}"),
            ("Legend", f"{self.legend or 'none built in'} ({self.legend_origin})"),
            ("Fill", f"{fill}; about {self.valid_share:.0%} of the cells hold data"),
            ("Classes", f"{len(self.classes)}{' in a sample' if self.sampled else ''}"),
            *(("", f"{c.share:6.1%} {c.code:>5}  {c.name}") for c in self.classes[:_MOST_CLASSES_SHOWN]),
            *([("", "   ...")] if len(self.classes) > _MOST_CLASSES_SHOWN else []),
            (
                "Scenes",
                f"about {self.scenes:,} of {self.scene_size[0]} x {self.scene_size[1]} cells "
                f"({across:,.4g} x {down:,.4g} km), every {self.step} cells",
            ),
            ("Storage", f"about {_bytes_text(self.bytes)}"),
            *(("Note", note) for note in self.notes),
        ]
        return "\n".join(f"{label:<9}{text}" for label, text in lines)


def summarise(source: Source, *, block: int, size: tuple[int, int], step: int, min_valid: float) -> Summary:
    grid, checked = source.grid, source if isinstance(source, CheckedSource) else None
    if checked and checked.sample:
        sample, codes = checked.sample, checked.coding.codes(checked.sample.values)
    else:
        sample = take_sample(_Codes(source))
        codes = sample.values
    run_codes = np.append(codes, NODATA)[sample.kinds]
    totals: dict[int, int] = {}
    for code, cells in zip(codes.tolist(), sample.cells.tolist(), strict=True):
        totals[code] = totals.get(code, 0) + cells
    totals.pop(NODATA, None)
    valid, looked_at, area = sum(totals.values()), int(sample.lengths.sum()), grid.width * grid.height

    # Long runs of nodata empty whole blocks and scenes; short ones only thin them.
    empty = (run_codes == NODATA) & (sample.lengths >= min(block, size[0], 256) / 2)
    occupied = 1 - int(sample.lengths[empty].sum()) / looked_at
    density = valid / (looked_at * occupied) if valid else 0
    scenes = round(_scene_places(grid, size, step, min_valid / density) * occupied) if valid else 0
    blocks = -(-grid.width // block) * -(-grid.height // block) * occupied
    changes = np.count_nonzero(sample.continues[1:] & (run_codes[1:] != run_codes[:-1]))
    runs = changes / looked_at * area + blocks * block

    legend = source.legend
    return Summary(
        source=source.description,
        width=grid.width,
        height=grid.height,
        cell_size=_ground_cell_size(grid),
        crs=grid.crs,
        bounds=lonlat_bounds(grid),
        legend=legend.name,
        legend_origin=_origin(source.legend, checked.meaning) if checked else "the source's own",
        fill=checked.fill if checked else (),
        valid_share=valid / looked_at,
        classes=tuple(
            ClassShare(code, legend[code].name, legend[code].colour, cells / max(valid, 1))
            for code, cells in sorted(totals.items(), key=lambda item: (-item[1], item[0]))
        ),
        sampled=not sample.is_whole,
        scene_size=size,
        step=step,
        scenes=scenes,
        bytes=round(runs * BYTES_PER_RUN + blocks * BYTES_PER_BLOCK + scenes * BYTES_PER_SCENE),
        notes=tuple(_notes(checked, list(totals))) if checked else (),
    )


class _Codes(Reader):
    """A source's classes as raw cells, to be sampled."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.header = Header(source.grid, np.dtype(np.int64), source.description, source.chunk, (NODATA,))

    def read(self, box: Box) -> Raw:
        cells = self._source.read(box)
        return Raw(cells.codes[cells.values])


def _scene_places(grid: Grid, size: tuple[int, int], step: int, least_share: float) -> int:
    """How many scenes have at least this share of their cells inside the map."""
    widths, heights = (
        np.minimum(side - np.arange(0, side, step), length)
        for side, length in ((grid.width, size[0]), (grid.height, size[1]))
    )
    least_heights: NDArray[np.float64] = least_share * size[0] * size[1] / widths - 1e-9
    return int((len(heights) - np.searchsorted(heights[::-1], least_heights)).sum())


def _ground_cell_size(grid: Grid) -> tuple[float, float]:
    width, height = grid.cell_size
    if parse_crs(grid.crs).is_geographic:
        width *= float(np.cos(np.radians(grid.to_lonlat(grid.width / 2, grid.height / 2)[1])))
    return width, height


def _notes(source: CheckedSource, codes: list[int]) -> list[str]:
    notes, named = list(source.meaning.doubts), named_codes(source.legend)
    if source.grid != source.original_grid:
        old = source.original_grid
        notes.append(f"The original has {old.width:,} x {old.height:,} cells, in {_crs_name(old.crs)}.")
    elif source.oversampling > 1:
        notes.append(
            f"Its finest detail is about {source.oversampling} cells wide, as in a map resampled from "
            f"about {source.oversampling * _ground_cell_size(source.grid)[0]:,.0f} m; --cell-size makes it "
            "coarser."
        )
    if (ratio := checks.area_ratio(source.grid)) > checks.MOST_AREA_RATIO:
        notes.append(f"Some cells cover {ratio:,.1f} times the ground of others.")
    if named_codes(source.meaning.legend):
        if strange := sorted(set(codes) - named):
            notes.append(f"The legend lacks the codes {listing(strange)}.")
    else:
        notes += [
            f"{code} counts as a class; if it means no data, pass --nodata {code}."
            for code in (0, 255)
            if code in codes and not source.nodata.is_complete
        ]
    return notes


def _origin(legend: Legend, meaning: Meaning) -> str:
    was_merged = meaning.legend.name and not legend.name
    return f"merged from {meaning.legend.name}, {meaning.origin}" if was_merged else meaning.origin


def _crs_name(text: str) -> str:
    crs, code = parse_crs(text), epsg_code(text)
    if code:
        return f"EPSG:{code} ({parse_crs(f'EPSG:{code}').name})"
    crs = crs.source_crs if crs.is_bound and crs.source_crs else crs
    method = crs.coordinate_operation.method_name if crs.coordinate_operation else "longitude and latitude"
    return f"{method}, with no EPSG code"


def _bytes_text(count: float) -> str:
    power = min((len(str(int(count))) - 1) // 3, 4)
    return f"{float(f'{count / 1000**power:.2g}'):g} {('bytes', 'kB', 'MB', 'GB', 'TB')[power]}"
