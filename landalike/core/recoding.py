"""The user's translation of another map's classes into a layer's."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from landalike.core.comparable import legend_conflict, whole_legend
from landalike.core.errors import InputError
from landalike.core.legend import Legend
from landalike.core.legends import merge_classes
from landalike.core.tables import looks_numeric, read_table

_COLUMNS = {
    "example's class": ("from", "old", "oldcode", "oldvalue", "source", "code", "value"),
    "layer's class": ("to", "new", "newcode", "newvalue", "target", "becomes", "into"),
}
_DROPPED = ("none", "nodata")


def new_codes(recode: Any, theirs: Legend, ours: Legend) -> dict[int, int | None]:
    """{code in the example: code in the layer, or None to drop it}. Classes left out keep their code."""
    if isinstance(recode, str) and recode.casefold() == "same":
        return {}
    if isinstance(recode, str) and recode.casefold() == "groups":
        merges, merged = merge_classes(whole_legend(theirs), "groups")
        if conflict := legend_conflict(merged, ours):
            raise InputError(f"Merged by groups, the example's classes still differ: {conflict}.")
        return dict(merges)
    codes: dict[int, int | None] = {}
    theirs, ours = whole_legend(theirs), whole_legend(ours)
    for where, old, new in _rules(recode):
        try:
            targets = [None] if str(new).strip().casefold() in _DROPPED else _codes(new, ours)
            if len(targets) > 1:
                raise InputError(f"{new!r} is several of the layer's classes; name one.")
            for code in _codes(old, theirs):
                if codes.setdefault(code, targets[0]) != targets[0]:
                    raise InputError(f"Class {code} is sent to two classes; keep one.")
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
    return codes


def _rules(recode: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(recode, Mapping):
        yield from (("In recode", old, new) for old, new in recode.items())
    elif isinstance(recode, str | os.PathLike) and Path(recode).expanduser().is_file():
        for row in read_table(recode, _COLUMNS).rows:
            if not all(map(row.text, _COLUMNS)):
                raise InputError(f"{row.where}: give both classes; to drop one, write nodata.")
            old, new = (
                row.whole_number(role) if looks_numeric(row.text(role)) else row.text(role)
                for role in _COLUMNS
            )
            yield row.where, old, new
    else:
        raise InputError(
            f"Unknown recode {str(recode)!r}; give {{old: new}}, a table with the columns from and to, "
            "groups, or same."
        )


def _codes(name: Any, legend: Legend) -> list[int]:
    return [int(name)] if re.fullmatch(r"-?\d{1,10}", str(name)) else legend.codes_of(name)
