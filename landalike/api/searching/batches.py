"""Many examples in one call."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.results.matches import Matches
from landalike.api.results.rows import Result
from landalike.api.searching.asking import Asker, features_of, shapes_of
from landalike.core.errors import InputError, check_choice
from landalike.core.histograms import Array
from landalike.core.progress import log, progress_bar
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.search.examples import Example

if TYPE_CHECKING:
    from landalike.api.searching.methods import Ranking, Searching
    from landalike.plots.picture import Picture

_MOST_ROWS_DRAWN, _MOST_MATCHES_DRAWN = 8, 4


class Batch(Result, Mapping[Any, Matches]):
    """The matches of each example, by its id. `skipped` says why others could not be used."""

    def __init__(self, store: Store, found: dict[Any, Matches], skipped: dict[Any, str]) -> None:
        self._store, self._found, self.skipped = store, found, skipped
        self._first = next(iter(found.values()))
        self._formats = (("example", ""), *self._first._formats)

    def __getitem__(self, id: Any) -> Matches:
        return self._found[id]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def columns(self) -> dict[str, list[Any]]:
        parts = [matches.columns() for matches in self.values()]
        ids = [id for id, matches in self.items() for _ in matches]
        return {"example": ids} | {
            name: [value for part in parts for value in part[name]] for name in parts[0]
        }

    def records(self) -> list[dict[str, Any]]:
        return [{"example": id} | record for id, matches in self.items() for record in matches.records()]

    def geometries(self) -> Array:
        return np.concatenate([matches.geometries() for matches in self.values()])

    def plot(self) -> "Picture":
        """A row for each of the first examples, with its best matches."""
        from landalike.plots.scenes import Panel, draw_scenes, example_panels

        shown = list(self.items())[:_MOST_ROWS_DRAWN]
        columns = 1 + min(max(len(matches) for _, matches in shown), _MOST_MATCHES_DRAWN)
        panels: list[Panel | None] = []
        for id, matches in shown:
            row = [*example_panels(matches.example, str(id)), None][:1]
            row += [Panel(m.stored_layer, m.box, f"{m.similarity:.1%} alike") for m in matches[: columns - 1]]
            panels += row + [None] * (columns - len(row))
        title = f"The best matches of {len(shown)} of {len(self):,} examples"
        return draw_scenes(panels, title, columns)

    _when_empty = Matches._when_empty


def search_each(
    owner: "Searching",
    given: Any,
    column: str | None,
    skip: bool,
    ranking: "Ranking",
    options: dict[str, Any],
) -> Batch:
    examples = _by_id(owner._store, given, column, options.get("crs"), skip)

    def run(layer: StoredLayer) -> Batch:
        asker = Asker(owner, layer, options, next(iter(examples.values())), keep=True)
        usable: dict[Any, Example] = {}
        skipped: dict[Any, str] = {}
        asker.check_filters()
        for id, example in examples.items():
            try:
                usable[id] = asker.example(example)
            except InputError as error:
                if not skip or len(skipped) == len(examples) - 1:
                    remedy = ' To leave such examples out, pass errors="skip" (--skip-errors).' * (not skip)
                    raise InputError(f"Example {id!r}: {error}{remedy}") from None
                skipped[id] = str(error)
                log.warning(f"Skipped example {id!r}: {error}")
        found, rule = {}, ranking
        if rule.metres and not rule.overlap:
            rule = replace(
                rule, shunned=tuple(spot for each in usable.values() for spot in each.spots_in(layer))
            )
        with progress_bar("Searches", len(usable), "examples") as bar:
            for id, resolved in usable.items():
                found[id] = owner._answer(asker.query_for(resolved), examples[id], rule, options)
                if rule.metres:
                    rule = replace(rule, shunned=(*rule.shunned, *((m.lon, m.lat) for m in found[id])))
                bar.update()
        return Batch(owner._store, found, skipped)

    return owner._read(run)


def _by_id(store: Store, given: Any, column: str | None, crs: Any, blanks: bool) -> dict[Any, Any]:
    if isinstance(given, str | os.PathLike) or hasattr(given, "union_all"):
        features = features_of(store, given, crs, blanks)
        ids, examples = _ids(features, column, is_frame=hasattr(given, "union_all")), shapes_of(features)
    elif hasattr(given, "columns"):
        raise InputError("A DataFrame has no geometries; pass a GeoDataFrame or a CSV file.")
    elif column is not None:
        raise InputError("id names a column, so the examples must be a file, a table or a GeoDataFrame.")
    elif isinstance(given, Mapping):
        ids, examples = list(given), list(given.values())
    elif isinstance(given, Iterable):
        examples = list(given)
        ids = list(range(len(examples)))
    else:
        raise InputError("The examples must be a list, a dict, a file, a table or a GeoDataFrame.")
    if not ids:
        raise InputError("There are no examples.")
    repeated, times = Counter(ids).most_common(1)[0]
    if times > 1:
        raise InputError(
            f"{times} examples have the id {repeated!r}; name a column without repeats (id=, --id)."
        )
    return dict(zip(ids, examples, strict=True))


def _ids(features: Any, column: str | None, is_frame: bool) -> list[Any]:
    """By default a column called id; else a frame's index, a file's first column if that can tell its rows
    apart, or their numbers from 1."""
    names = [name for name in features.columns if name != features.geometry.name]
    wanted = "id" if column is None else column
    found = wanted if wanted in names else next((n for n in names if str(n).lower() == wanted.lower()), None)
    if found is None and column is None and not is_frame and names and _names_rows(features[names[0]]):
        found = names[0]
        log.info(f"The examples are named by their column {found!r}.")
    if found is None and column is None:
        return list(features.index.tolist() if is_frame else range(1, len(features) + 1))
    ids = features[check_choice("id column", found or column, names)]
    if (missing := ids.isna() | (ids.astype(str).str.strip() == "")).any():
        raise InputError(f"Example number {missing.argmax() + 1} has no {found}; give each an id.")
    return list(ids.tolist())


def _names_rows(values: Any) -> bool:
    return bool(values.is_unique) and all(isinstance(value, str) and value.strip() for value in values)
