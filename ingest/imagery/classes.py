"""From the user's class names to codes and colours, and the table that names clusters."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from unicodedata import normalize

import numpy as np

from landalike.core.errors import InputError
from landalike.core.files import PathLike
from landalike.core.legend import Legend, LegendClass, default_colour
from landalike.core.legends import as_legend
from landalike.core.legends.files import CODE_HEADINGS, as_code, is_named
from landalike.core.limits import MAX_CLASSES
from landalike.core.tables import read_table
from landalike.core.validity import Labels

MAX_CODE = 65_534  # a palette has at most 65,536 entries, and one is nodata

# A class named with one of these words gets the colour that map readers expect.
_COLOURS = {
    "wetland|marsh|swamp|mangrove": "#6c9fb8",
    "water|lake|river|ocean": "#466b9f",
    "urban|develop|built|city|settle|residen": "#d6302b",
    "forest|tree|wood": "#1c5f2c",
    "shrub|scrub|range": "#ccb879",
    "grass|herb|pasture|meadow": "#a9d66b",
    "agri|crop|farm|arable": "#ab6c28",
    "bare|barren|soil|sand|rock|sediment": "#b3ac9f",
    "snow|ice|glacier": "#d1def8",
}
# Other classes get these first, which pass for neither water nor forest.
_SPARE_COLOURS = ("#f2c14e", "#b05fa8", "#f08a4b", "#f4b6c2", "#6b4226", "#f5f0a3", "#6a4c93", "#7a7a7a")


def name_classes(values: Any, legend: Any = None) -> tuple[Labels, Legend]:
    """The code of each class name or code, and the legend of those.

    Names take their codes from `legend`, or else count from 1 in alphabetical order. Letter case,
    spacing and a final full stop do not tell names apart.
    """
    distinct, which = np.unique(np.asarray(values).astype(str), return_inverse=True)
    spellings: dict[str, str] = {}
    tidied = (" ".join(name.split()) for name in distinct.tolist())
    names = [spellings.setdefault(normalize("NFKC", name).casefold().rstrip("."), name) for name in tidied]
    known = Legend() if legend is None else as_legend(legend)
    if not known.classes and not all(map(_is_number, names)):
        known = with_classes(known, sorted(names, key=str.casefold), numbers_are_codes=False)
        codes = [
            next(e.code for e in known.classes if e.name.casefold() == name.casefold()) for name in names
        ]
    else:
        codes = [code_of(known, name) for name in names]
    return np.array(codes, np.intp)[which], checked_legend(known.only(set(codes)))


def code_of(legend: Legend, name: Any) -> int:
    if _is_number(str(name)):
        return as_code(name, "A class")
    codes = legend.codes_of(name)
    if len(codes) > 1:
        raise InputError(f"{name!r} could be any of {', '.join(legend[c].name for c in codes)}; name one.")
    return codes[0]


def with_classes(legend: Legend, names: Iterable[Any], *, numbers_are_codes: bool = True) -> Legend:
    """The legend with a class added for each name or code that it does not know."""
    classes = {entry.code: entry for entry in legend.classes}
    known = {text.casefold() for entry in legend.classes for text in (entry.name, entry.group or "")}
    for name in map(str, names):
        if numbers_are_codes and _is_number(name):
            classes.setdefault(code := code_of(legend, name), legend[code])
        elif name.casefold() not in known:
            known.add(name.casefold())
            code, taken = max(classes, default=0) + 1, {entry.colour for entry in classes.values()}
            usual = [colour for words, colour in _COLOURS.items() if re.search(rf"\b({words})", name, re.I)]
            free = (colour for colour in (*usual[:1], *_SPARE_COLOURS) if colour not in taken)
            classes[code] = LegendClass(code, name, next(free, default_colour(code)))
        _check_count(len(classes))
    return replace(legend, classes=tuple(classes[code] for code in sorted(classes)))


def checked_legend(legend: Legend) -> Legend:
    """The legend, if a GeoTIFF's palette can hold it."""
    _check_count(len(legend.classes))
    for entry in legend.classes:
        if not isinstance(entry.code, int) or not 0 <= entry.code <= MAX_CODE:
            raise InputError(
                f"Class codes run from 0 to {MAX_CODE:,}, so {entry.code} cannot be one; renumber it."
            )
        if not re.fullmatch("#[0-9a-fA-F]{6}", entry.colour) or re.search("[\0-\x1f]", entry.name):
            raise InputError(f"The class {entry.name!r} needs a printable name and a colour such as #1c5f2c.")
    return legend


def rename(
    old: Legend, names: Mapping[int, Any] | PathLike, legend: Any = None
) -> tuple[dict[int, int], Legend]:
    """{old code: new code} and the new legend. Classes given one name merge, and the rest keep theirs."""
    given = dict(names) if isinstance(names, Mapping) else read_names(names)
    if not given:
        raise InputError(f"{names} names no cluster; fill in its name column.")
    if strangers := [code for code in given if code not in old]:
        codes = ", ".join(str(entry.code) for entry in old.classes)
        raise InputError(f"There is no cluster {strangers[0]!r} to name; the clusters are {codes}.")
    kept = {entry.code: entry.name if is_named(entry) else entry.code for entry in old.classes}
    new_codes, new = name_classes([str(name) for name in (kept | given).values()], legend)
    return dict(zip(kept, new_codes.tolist(), strict=True)), new


def read_names(path: PathLike) -> dict[int, str]:
    columns = {"cluster": ("cluster", *CODE_HEADINGS[:-1]), "name": ("name", "class", "classname", "label")}
    names: dict[int, str] = {}
    for row in read_table(path, columns).rows:
        if name := " ".join(row.text("name").split()):
            cluster = row.whole_number("cluster")
            if names.setdefault(cluster, name).casefold() != name.casefold():
                raise InputError(
                    f"{row.where}: cluster {cluster} is already named {names[cluster]}; keep one name."
                )
    return names


def _is_number(text: str) -> bool:
    return re.fullmatch(r"[+-]?\d+(\.\d*)?", text) is not None


def _check_count(classes: int) -> None:
    if classes > MAX_CLASSES:
        raise InputError(
            f"There are over {MAX_CLASSES} classes, the limit; check that the column holds classes."
        )
