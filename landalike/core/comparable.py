"""Whether the cells and the class codes of two maps mean the same."""

import math

from landalike.core.legend import Legend
from landalike.core.text import squashed

_CELL_TOLERANCE = 0.05


def same_cells(first: tuple[float, float] | None, second: tuple[float, float] | None) -> bool:
    if first is None or second is None:
        return True
    return all(math.isclose(a, b, rel_tol=_CELL_TOLERANCE) for a, b in zip(first, second, strict=True))


def whole_legend(legend: Legend) -> Legend:
    """With the classes of its built-in legend that the map lacks."""
    from landalike.core.legends.builtin import BUILT_IN

    known = BUILT_IN.get(legend.name or "", legend)
    classes = {entry.code: entry for entry in (*known.classes, *legend.classes)}
    return Legend(legend.name, tuple(classes[code] for code in sorted(classes)), known.fill)


def class_names(legend: Legend) -> dict[int, str]:
    from landalike.core.legends.files import is_named

    return {entry.code: entry.name for entry in legend.classes if is_named(entry)}


def legend_conflict(first: Legend | None, second: Legend | None) -> str | None:
    """Why two maps' codes do not mean the same classes; None if nothing says so."""
    if first is None or second is None or first is second or (first.name and first.name == second.name):
        return None
    if first.name and second.name:
        return f"the legends are {first.name} and {second.name}"
    ours, theirs = (class_names(whole_legend(legend)) for legend in (first, second))
    for code in sorted(ours.keys() & theirs.keys()):
        if squashed(ours[code]) != squashed(theirs[code]):
            return f"class {code} is {ours[code]!r} in one and {theirs[code]!r} in the other"
    for legend, other, names in ((first, second, theirs), (second, first, ours)):
        strange = [entry.code for entry in legend.classes if entry.code not in names]
        if other.name and 2 * len(strange) > len(legend.classes):
            return f"the legend {other.name} has no class {', '.join(map(str, strange[:5]))}"
    return None
