"""Merging classes, by a legend's groups or by the user's table."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from landalike.core.errors import InputError
from landalike.core.files import PathLike
from landalike.core.legend import Legend, LegendClass
from landalike.core.legends.files import CODE_HEADINGS, as_code, is_named
from landalike.core.tables import looks_numeric, read_table

_COLUMNS = {
    "class to merge": ("from", "old", "oldcode", "oldvalue", "source", "is", *CODE_HEADINGS),
    "merged class": ("to", "new", "newcode", "newvalue", "target", "becomes", "into", "group", "newname"),
}
_NAMES = {"name": ("newname", "toname", "name", "label")}

Rule = tuple[Any, Any, str]  # the classes to merge, their new code or name, and a name for a new code


def merge_classes(legend: Legend, merge: Any) -> tuple[dict[int, int], Legend]:
    """{old code: new code} and the merged legend. Classes that `merge` leaves out stay as they are.

    `merge` is "groups", {old: new}, {new: [old, ...]} or the path of a table. Old classes are codes or
    names. A new class given by name takes the lowest code of its members.
    """
    members: dict[int | str, list[int]] = {}
    names: dict[int | str, set[str]] = {}
    for old, new, name in _rules(legend, merge):
        target = as_code(new, "The merge") if _is_number(new) else str(new).strip()
        target = next((known for known in members if str(known).casefold() == str(target).casefold()), target)
        members.setdefault(target, []).extend(
            [as_code(old, "The merge")] if _is_number(old) else legend.codes_of(old)
        )
        names.setdefault(target, set()).update([name] if name else [])
    merges: dict[int, int] = {}
    classes: dict[int, LegendClass] = {}
    for target, codes in members.items():
        code = target if isinstance(target, int) else min(codes)
        if code in classes or (isinstance(target, str) and code in members):
            raise InputError(f"The merge gives the code {code} to two classes; use either codes or names.")
        for old in codes:
            if merges.setdefault(old, code) != code:
                raise InputError(f"The merge sends class {old} to two classes; keep one.")
        classes[code] = _merged_class(
            legend, code, codes, {target} if isinstance(target, str) else names[target]
        )
    for code in classes.keys() - merges.keys():  # a class that others join keeps its name
        if code in legend and is_named(legend[code]) and not names.get(code):
            classes[code] = legend[code]
    kept = {entry.code: entry for entry in legend.classes if entry.code not in merges} | classes
    title = f"{legend.name}-groups" if legend.name and _by_groups(merge) else None
    fill = tuple(code for code in legend.fill if code not in kept)
    return merges, Legend(title, tuple(kept[code] for code in sorted(kept)), fill)


def _merged_class(legend: Legend, code: int, codes: list[int], names: set[str]) -> LegendClass:
    if len({name.casefold() for name in names}) > 1:
        raise InputError(
            f"The merge names class {code} {' and '.join(map(repr, sorted(names)))}; keep one name."
        )
    parts = [legend[old] for old in sorted(set(codes))]
    groups = {part.group for part in parts}
    group = groups.pop() if len(groups) == 1 else None
    whole_group = group and len(parts) > 1 and len(parts) == sum(e.group == group for e in legend.classes)
    joined = " + ".join(part.name for part in parts if is_named(part))
    name = min(names) if names else group if whole_group else joined
    return replace(parts[len(parts) // 2], code=code, name=name or f"Class {code}", group=group)


def _by_groups(merge: Any) -> bool:
    return isinstance(merge, str) and merge.casefold() == "groups"


def _rules(legend: Legend, merge: Any) -> Iterator[Rule]:
    if _by_groups(merge):
        if not any(entry.group for entry in legend.classes):
            raise InputError("The map's legend has no groups; name one that has (legend=, --legend).")
        yield from ((entry.code, entry.group, "") for entry in legend.classes if entry.group)
    elif isinstance(merge, Mapping):
        for key, value in merge.items():
            if isinstance(value, list | tuple | set | range):
                yield from ((old, key, "") for old in value)
            else:
                yield key, value, ""
    elif isinstance(merge, str | os.PathLike) and Path(merge).expanduser().is_file():
        yield from _table_rules(merge)
    else:
        raise InputError(f"Unknown merge {str(merge)!r}; give groups, a mapping, or the path of a table.")


def _table_rules(path: PathLike) -> Iterator[Rule]:
    rows = read_table(path, _COLUMNS, _NAMES).rows
    # In a column of codes, other text is a slip such as "n/a", not a name.
    of_codes = {role: any(_is_number(row.text(role)) for row in rows) for role in _COLUMNS}
    for row in rows:
        if not all(map(row.text, _COLUMNS)):
            raise InputError(f"{row.where}: give both the class to merge and the merged class.")
        old, new = (row.whole_number(role) if of_codes[role] else row.text(role) for role in _COLUMNS)
        yield old, new, row.text("name")


def _is_number(value: Any) -> bool:
    if value is None:
        raise InputError("A merge cannot drop a class; pass it as nodata (nodata=, --nodata).")
    return looks_numeric(str(value))
