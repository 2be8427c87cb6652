"""Legends from the user: a built-in's name, a mapping, a CSV table or a QGIS style."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from landalike.core.errors import InputError
from landalike.core.files import PathLike
from landalike.core.legend import Legend, LegendClass, default_colour
from landalike.core.legends.builtin import BUILT_IN
from landalike.core.tables import Row, match_columns, read_table, read_text
from landalike.core.text import squashed

CODE_HEADINGS = (
    "code",
    "value",
    "classcode",
    "classvalue",
    "gridcode",
    "pixelvalue",
    "classid",
    "id",
    "class",
)
_NAME_HEADINGS = (
    *("name", "classname", "classnames", "label", "class", "landcover", "landcoverclass"),
    *("nlcdlandcoverclass", "label3", "evtname", "category", "description"),
)
_DETAILS = {
    "name": _NAME_HEADINGS,
    "colour": ("colour", "color", "hex", "hexcolour", "hexcolor", "colorhex", "colourhex", "hexcode", "rgb"),
    "group": ("group", "classgroup", "parent"),
    "red": ("red", "r"),
    "green": ("green", "g"),
    "blue": ("blue", "b"),
}
_COLOUR_MAP_LINE = re.compile(r"^(-?\d+)(?:\.0*)?[, ](\d+[, ]\d+[, ]\d+)(?:[, ]\d+(?:[, ](.*))?)?$", re.M)


def as_legend(value: Any) -> Legend:
    """A Legend, a built-in's name, "none", a {code: name} or {code: (name, colour)} mapping, or a file."""
    if isinstance(value, Legend):
        return value
    if isinstance(value, Mapping):
        return _legend("The legend", (_from_item(code, entry) for code, entry in value.items()))
    name = squashed(str(value))
    for known, legend in {**BUILT_IN, "none": Legend()}.items():
        if name == known.replace("-", ""):
            return legend
    if isinstance(value, str | os.PathLike) and Path(value).expanduser().is_file():
        return read_legend(value)
    raise InputError(
        f"Unknown legend {str(value)!r}; choose from {', '.join(BUILT_IN)}, none, "
        "or give the path of a CSV table or a QGIS style."
    )


def read_legend(path: PathLike) -> Legend:
    text = read_text(path)
    if text.lstrip().startswith("<"):
        return _legend(str(path), _style_classes(path, text))
    if Path(path).suffix.lower() == ".clr" or "INTERPOLATION:" in text[:200]:  # a QGIS colour map
        entries = _COLOUR_MAP_LINE.findall(text)
        return _legend(
            str(path), (described(int(c), name, _colour(str(path), rgb)) for c, rgb, name in entries)
        )
    table = read_table(path, {"code": CODE_HEADINGS}, _DETAILS)
    if not table.columns.keys() & {"name", "colour", "red", "group"}:
        raise InputError(f"{path} needs a column headed name, colour or group beside the code.")
    return _legend(str(path), map(_from_row, table.rows))


def attribute_legend(headings: Sequence[str], records: Iterable[Sequence[str]]) -> Legend:
    """The classes of a raster attribute table. Without a column of codes, the row number is the code."""
    columns = match_columns(headings, {"code": ("value", "code"), **_DETAILS})
    classes = []
    for number, record in enumerate(records):
        row = Row("The attribute table", [cell.strip() for cell in record], columns)
        try:
            code = row.whole_number("code") if "code" in columns else number
            channels = [row.number(role) for role in ("red", "green", "blue") if role in columns]
        except InputError:
            return Legend()  # it describes something other than classes, and the map is usable without it
        scale = 255 if "." in row.text("red") + row.text("green") + row.text("blue") else 1
        whole = [channel * (scale if max(channels) <= 1 else 1) for channel in channels]
        classes.append(described(code, row.text("name"), hex_colour(whole) if len(whole) == 3 else None))
    return Legend(None, tuple(classes))


def described(code: int, name: str | None, colour: str | None, group: str | None = None) -> LegendClass:
    """A class, with the defaults for what is not known. A name that only repeats the code is no name."""
    name, group = (" ".join(re.sub(r"[\x00-\x1f]", " ", text or "").split()) for text in (name, group))
    name = f"Class {code}" if name in ("", str(code)) else name
    return LegendClass(code, name, colour or default_colour(code), group or None)


def is_named(entry: LegendClass) -> bool:
    return entry.name != f"Class {entry.code}"


def overlaid(top: Legend, under: Legend) -> Legend:
    """The classes of both, with what `top` leaves unsaid taken from `under`."""
    classes = []
    for code in sorted({entry.code for entry in (*top.classes, *under.classes)}):
        first, second = top[code], under[code]
        colour = second.colour if first.colour == default_colour(code) else first.colour
        name = first.name if is_named(first) else second.name
        classes.append(LegendClass(code, name, colour, first.group or second.group))
    return Legend(top.name or under.name, tuple(classes), top.fill or under.fill)


def hex_colour(channels: Sequence[float]) -> str:
    return "#" + "".join(f"{min(max(round(channel), 0), 255):02x}" for channel in channels[:3])


def as_code(value: Any, what: str) -> int:
    try:
        if float(value).is_integer() and abs(float(value) + 0.5) < 2**31:
            return int(float(value))
    except (TypeError, ValueError):
        pass
    raise InputError(f"{what} has the code {value!r}; class codes are whole numbers that fit 32 bits.")


def _legend(what: str, entries: Iterable[LegendClass]) -> Legend:
    classes: dict[int, LegendClass] = {}
    for entry in entries:
        if classes.setdefault(entry.code, entry) != entry:
            raise InputError(f"{what} describes the code {entry.code} twice, differently; keep one.")
    if not classes:
        raise InputError(f"{what} lists no classes; in QGIS, style the map as Paletted/Unique values.")
    return Legend(None, tuple(classes[code] for code in sorted(classes)))


def _from_item(code: Any, entry: Any) -> LegendClass:
    parts: list[Any] = list(entry) if isinstance(entry, tuple | list) else [entry]
    name, colour, group, *_ = [*parts, None, None, None]
    return described(as_code(code, "The legend"), str(name), _colour("The legend", colour), group)


def _from_row(row: Row) -> LegendClass:
    colour = row.text("colour") or " ".join(row.text(role) for role in ("red", "green", "blue")).strip()
    code = as_code(row.whole_number("code"), row.where)
    return described(code, row.text("name"), _colour(row.where, colour), row.text("group"))


def _style_classes(path: PathLike, text: str) -> Iterable[LegendClass]:
    try:
        style = ElementTree.fromstring(text.strip())
    except ElementTree.ParseError as error:
        raise InputError(f"{path} is not a readable QGIS style: {error}.") from None
    for entry in [*style.iter("paletteEntry"), *style.iterfind(".//colorrampshader/item")]:
        code = as_code(entry.get("value"), str(path))
        yield described(code, entry.get("label"), _colour(str(path), entry.get("color")))
    fills = {}
    for symbol in style.iterfind(".//renderer-v2/symbols/symbol"):
        options = [*symbol.iterfind(".//Option[@name='color']"), *symbol.iterfind(".//prop[@k='color']")]
        if options:
            fills[symbol.get("name")] = ",".join(
                options[0].get("value", options[0].get("v", "")).split(",")[:3]
            )
    for category in style.iter("category"):
        if category.get("value") not in ("", "NULL", None):  # QGIS's row for all other values
            colour = _colour(str(path), fills.get(category.get("symbol")))
            yield described(as_code(category.get("value"), str(path)), category.get("label"), colour)


def _colour(where: str, value: Any) -> str | None:
    text = str(value or "").strip().lower()
    if not text:
        return None
    if digits := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})(?:[0-9a-f]{2})?", text):
        return f"#{digits[1]}"
    numbers = re.fullmatch(r"(?:rgba?)?\(?(\d{1,3})\W+(\d{1,3})\W+(\d{1,3})(?:\W+[\d.]+)?\)?", text)
    if numbers and "." not in text[: numbers.end(3)] and max(map(int, numbers.groups())) < 256:
        return hex_colour([int(number) for number in numbers.groups()])
    from matplotlib.colors import is_color_like, to_hex

    if not text[0].isdigit() and is_color_like(text.replace(" ", "")):
        return to_hex(text.replace(" ", ""))
    raise InputError(f"{where}: {value!r} is not a colour; write it as #1c5f2c, as 28 95 44 or by name.")
