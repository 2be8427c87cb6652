"""One example searched in several layers, ranked together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from landalike.api.results.matches import Match, Matches
from landalike.api.searching.asking import Asker, Options, as_place, check_options, examples_in
from landalike.api.searching.foreign import is_raster
from landalike.api.searching.methods import RANKING_OPTIONS, Ranking, Searching, with_feedback
from landalike.core.errors import InputError
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.search.examples import Example
from landalike.search.outlines import OffTheMapError

_FEEDBACK = ("liked", "disliked")


def search_layers(
    layers: Sequence[Searching], example: Any, k: int | None, options: dict[str, Any]
) -> Matches:
    ranking = Ranking.taken_from(options, k)
    check_options(options, Options, *RANKING_OPTIONS)
    if not layers or len({(str(layer._store), layer.name) for layer in layers}) < len(layers):
        raise InputError("Name one or more layers to search, each once.")
    if ranking.metres and len(layers) > 1:
        raise InputError("min_distance keeps apart the matches of one layer; search each layer by itself.")
    return _search(layers, example, ranking, options)


def _search(layers: Sequence[Searching], example: Any, ranking: Ranking, options: dict[str, Any]) -> Matches:
    store, stored = layers[0]._store, [layer._current() for layer in layers]
    first = Asker(layers[0], stored[0], options, example)
    settings = [options | first.scenes_like_these(each) for each in stored]
    readers = [
        Asker(layer, each, own | dict.fromkeys((*_FEEDBACK, "recode")), None)
        for layer, each, own in zip(layers, stored, settings, strict=True)
    ]
    given = {name: examples_in(store, options.get(name), options.get("crs")) for name in _FEEDBACK}
    given["liked"] = [example] * (example is not None) + given["liked"]
    if options.get("source") is None:
        given = {name: [_located(readers, each) for each in some] for name, some in given.items()}

    found = []
    for layer, each, own in zip(layers, stored, settings, strict=True):
        needless = {"recode": None} if _shares_legend(each, given["liked"]) else {}
        found.append(ranking.matches(Asker(layer, each, own | given | needless, None).query(None)))
    every = sorted((match for matches in found for match in matches), key=lambda match: -match.similarity)
    ranked = [replace(match, rank=rank) for rank, match in enumerate(every[: ranking.k], 1)]

    again = partial(_again, layers, example, ranking, options)
    codes = {code for layer in stored for code in layer.codes}
    matches = Matches(store, ranked, found[0].example, found[0].measure, codes)
    if not ranked:
        matches._when_empty = str(found[0])
    return matches.finished(again, ("layer", *ranking.extras))


def _again(
    layers: Sequence[Searching], example: Any, ranking: Ranking, options: dict[str, Any], *feedback: list[Any]
) -> Matches:
    return _search(layers, example, ranking, with_feedback(options, *feedback))


def _located(readers: list[Asker], given: Any) -> Any:
    """A place becomes an example in the first layer that can read it."""
    if isinstance(given, Match | Signature | Example) or is_raster(given):
        return given
    errors, given = [], as_place(readers[0].store, given, readers[0].crs)
    for reader in readers:
        try:
            return reader.example(given)
        except InputError as error:
            errors.append(error)
    raise min(errors, key=lambda error: isinstance(error, OffTheMapError))


def _shares_legend(layer: StoredLayer, examples: list[Any]) -> bool:
    legends = [getattr(getattr(each, "signature", each), "legend", None) for each in examples]
    return bool(layer.legend.name) and all(legend and legend.name == layer.legend.name for legend in legends)
