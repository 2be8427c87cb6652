"""Tables as people type and save them, and text that stays text in a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from landalike.core.crs import LONLAT, crs_text, parse_crs
from landalike.core.errors import InputError
from landalike.core.files import PathLike

Roles = Mapping[str, Sequence[str]]  # what a column is for -> the headings that it goes by, best first

POINT_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
MAX_TABLE_BYTES = 50_000_000
_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 50
_POINT_COLUMNS = {
    "longitude": ("longitude", "lon", "long", "lng", "decimallongitude", "x", "easting", "pointx", "xcoord"),
    "latitude": ("latitude", "lat", "decimallatitude", "y", "northing", "pointy", "ycoord"),
}


@dataclass(frozen=True)
class Row:
    where: str  # the file and line, for messages
    cells: list[str]
    columns: Mapping[str, int]

    def text(self, role: str) -> str:
        return self.cells[self.columns[role]] if role in self.columns else ""

    def number(self, role: str, *, has_thousands: bool = True) -> float:
        """Takes a decimal comma, unless it could as well mark thousands."""
        text = self.text(role).replace("\N{MINUS SIGN}", "-")
        if has_thousands and re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
            raise InputError(f"{self.where}: the comma in the {role} {text} is ambiguous; write it without.")
        if not re.fullmatch(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?", text):
            raise InputError(f"{self.where}: the {role} must be a plain number, not {text!r}.")
        return float(text.replace(",", "."))

    def whole_number(self, role: str) -> int:
        number = self.number(role)
        if not number.is_integer():
            raise InputError(f"{self.where}: the {role} must be a whole number, not {self.text(role)!r}.")
        return int(number)


@dataclass(frozen=True)
class Table:
    headings: list[str]
    columns: Mapping[str, int]
    rows: list[Row]


def read_text(path: PathLike) -> str:
    file = Path(path).expanduser()
    try:
        if file.stat().st_size > MAX_TABLE_BYTES:
            raise InputError(f"{file} is larger than {MAX_TABLE_BYTES // 10**6} MB, the limit for a table.")
        return unicodedata.normalize("NFC", file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{file} is not UTF-8 text; save it as CSV UTF-8.") from None


def read_table(path: PathLike, required: Roles, optional: Roles | None = None) -> Table:
    """The header is the first row that names every required column, with any separator and letter case."""
    lines = io.StringIO(read_text(path)).readlines()
    start, separator, headings = _find_header(path, lines, required)
    columns = match_columns(headings, {**required, **(optional or {})})
    for role, index in columns.items():
        if [_plain(heading) for heading in headings].count(_plain(headings[index])) > 1:
            raise InputError(f"{path} has two columns headed {headings[index]!r}; keep one as the {role}.")
    rows, reader = [], csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
    try:
        for record in reader:
            cells, where = _trimmed(record), f"{path}, line {start + 1 + reader.line_num}"
            if not cells or cells == headings or (len(cells) == 1 and cells[0].startswith("#")):
                continue
            if len(cells) > len(headings):
                raise InputError(
                    f"{where}: more cells than headings; put quotes around any value that holds "
                    f"{separator!r}."
                )
            if any(cell.count("\n") and cell.count(separator) >= len(headings) - 1 for cell in cells):
                raise InputError(f"{where}: a quote opened above is not closed on its own row; close it.")
            rows.append(Row(where, cells + [""] * (len(headings) - len(cells)), columns))
    except csv.Error as error:
        raise InputError(f"{path}, line {start + 1 + reader.line_num}: {error}; check its quotes.") from None
    if not rows:
        raise InputError(f"{path} has no rows below its header.")
    return Table(headings, columns, rows)


def looks_numeric(text: str) -> bool:
    """Whether it was meant as a number, and not as a name."""
    return re.fullmatch(r"[+-]?\d[\d.,]*([eE][+-]?\d+)?", text.strip()) is not None


def match_columns(headings: Sequence[str], roles: Roles) -> dict[str, int]:
    plain, columns = [_plain(heading) for heading in headings], dict[str, int]()
    for role, names in roles.items():
        found = [plain.index(name) for name in names if name in plain]
        if free := [index for index in found if index not in columns.values()]:
            columns[role] = free[0]
    return columns


def _find_header(path: PathLike, lines: list[str], required: Roles) -> tuple[int, str, list[str]]:
    for start, line in enumerate(lines[:_MOST_TITLE_ROWS]):
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            record = next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True), [])
            if len(match_columns(record, required)) == len(required):
                return start, separator, _trimmed(record)
    wanted = " and ".join(f"the {role} ({', '.join(names[:5])})" for role, names in required.items())
    raise InputError(f"{path} needs a header row that names {wanted}, parted by commas, semicolons or tabs.")


def _plain(heading: str) -> str:
    """'Class_Name' and 'class name (short)' are one heading."""
    return re.sub(r"\(.*\)|[\W_]", "", heading.casefold())


def _trimmed(record: list[str]) -> list[str]:
    cells = [cell.strip() for cell in record]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def read_points(path: PathLike, crs: Any = None, blanks: bool = False) -> Any:
    """A GeoDataFrame from a table of longitudes and latitudes (or x and y, in `crs`), or a vector file.

    With `blanks`, a row that lacks a coordinate has no geometry, instead of being refused.
    """
    import geopandas
    import pandas
    import shapely

    if Path(path).suffix.lower() not in POINT_TABLE_SUFFIXES:
        from landalike.core.vectors import read_features

        return read_features(path, crs=crs)
    crs = crs_text(crs or LONLAT)
    in_degrees = parse_crs(crs).is_geographic
    roles = {role: names if in_degrees else names[::-1] for role, names in _POINT_COLUMNS.items()}
    table = read_table(path, roles)
    if not in_degrees and _plain(table.headings[table.columns["latitude"]]).startswith(("lat", "decimal")):
        crs, in_degrees = LONLAT, True  # the headings say what they hold, as a vector file would
    points = [
        None if blanks and not all(map(row.text, _POINT_COLUMNS)) else shapely.Point(_point(row, in_degrees))
        for row in table.rows
    ]
    others = {}
    for index, heading in enumerate(table.headings):
        cells = [row.cells[index] for row in table.rows]
        if index not in table.columns.values() and (heading or any(cells)):
            taken = not heading or heading in others or heading == "geometry"
            name = f"{heading or 'column'}_{index + 1}" if taken else heading
            # Only plain whole numbers are converted: 007 and 1.400 stay as typed.
            plain = all(re.fullmatch(r"-?(0|[1-9]\d{0,14})|", cell) for cell in cells) and any(cells)
            others[name] = pandas.to_numeric(cells) if plain else cells
    return geopandas.GeoDataFrame(others, geometry=points, crs=crs)


def _point(row: Row, in_degrees: bool) -> tuple[float, float]:
    x, y = (row.number(role, has_thousands=not in_degrees) for role in _POINT_COLUMNS)
    if in_degrees and (abs(x) > 360 or abs(y) > 90):
        swapped = abs(x) <= 90 and abs(y) <= 180
        remedy = "the two columns look swapped" if swapped else "give the points' CRS (crs=, --crs)"
        raise InputError(f"{row.where}: ({x:g}, {y:g}) is not a longitude and latitude; {remedy}.")
    return x, y


def spreadsheet_text(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe. All else is unchanged."""
    runs = isinstance(value, str) and (value.lstrip()[:1] in tuple("=+-@") or value[:1] in tuple("\t\r"))
    return f"'{value}" if runs else value


def spreadsheet_frame(frame: Any) -> Any:
    """A copy of a DataFrame whose headings and cells are safe to write as CSV."""
    safe = frame.apply(lambda column: column.map(spreadsheet_text) if column.dtype.kind == "O" else column)
    return safe.rename(columns=spreadsheet_text)
