"""A layer's searches. docs/searching.md describes the examples and options that they share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from landalike.api.base import LayerBase
from landalike.api.results.matches import Matches
from landalike.api.searching.asking import Asker, ExampleOptions, Options, check_options
from landalike.core.errors import InputError, check_choice, check_count
from landalike.core.ground import as_length
from landalike.core.limits import MAX_K
from landalike.core.signature import Signature
from landalike.search.query import Query

if TYPE_CHECKING:
    from landalike.api.results.maps import Map
    from landalike.api.searching.batches import Batch
    from landalike.api.searching.explanation import Explanation
    from landalike.api.searching.regions import Regions

T = TypeVar("T")

DEFAULT_K = 10
RANKING_OPTIONS = ("overlap", "exact", "min_similarity", "min_distance", "rarity")


@dataclass(frozen=True)
class Ranking:
    """Which of a query's scenes are its matches."""

    k: int
    overlap: bool
    exact: bool
    least: float | None
    metres: float
    extras: tuple[str, ...]
    shunned: tuple[tuple[float, float], ...] = ()  # longitudes and latitudes to keep `metres` from

    @staticmethod
    def of(
        k: int | None = None,
        overlap: bool = False,
        exact: bool = True,
        min_similarity: float | None = None,
        min_distance: float | str | None = None,
        rarity: bool = False,
    ) -> "Ranking":
        least = min_similarity
        if least is not None and not (isinstance(least, Real) and 0 <= least <= 1):
            raise InputError(f"min_similarity must be from 0 to 1, not {least!r}.")
        k = check_count("k", k, 1, MAX_K) if k is not None else DEFAULT_K if least is None else 2**40
        metres = 0 if min_distance is None else as_length("min_distance", min_distance).metres
        return Ranking(k, overlap, exact, least, metres, ("rarity",) * bool(rarity))

    def matches(self, query: Query) -> Matches:
        if self.least is None and not self.metres:
            positions, similarities = query.best(self.k, self.overlap, self.exact)
        else:
            from landalike.search.spacing import spaced_matches

            positions, similarities = spaced_matches(
                query, self.k, self.overlap, self.least, self.metres, self.shunned
            )
        table, measure = query.table(positions), query.comparison.measure.name
        scenes = table.scenes_at(positions)
        matches = Matches.of(
            query.store, query.layer, table, query.example, measure, scenes, similarities, query
        )
        if not matches:
            matches._when_empty = self._why_none(query)
        return matches

    def _why_none(self, query: Query) -> str:
        if mistake := query.filters.likely_mistake(query.layer, query.lattice.spec):
            return f"No scene passes the filters. {mistake}"
        if self.least is not None:
            return f"No other scene reaches a similarity of {self.least:g}."
        if self.metres:
            return f"No scene that passes the filters is {self.metres:,.0f} m from the other places."
        return Matches._when_empty

    @staticmethod
    def taken_from(options: dict[str, Any], k: int | None) -> "Ranking":
        return Ranking.of(k, **{name: options.pop(name) for name in RANKING_OPTIONS if name in options})


class Searching(LayerBase):
    def search(
        self,
        example: Any = None,
        k: int | None = None,
        *,
        overlap: bool = False,
        exact: bool = True,
        min_similarity: float | None = None,
        min_distance: float | str | None = None,
        rarity: bool = False,
        **options: Unpack[Options],
    ) -> Matches:
        """The `k` places most like an example: 10 by default, or all that reach `min_similarity`.

        An example is a point, an area, a Window, a vector or raster file, a table, a Match or a Signature.
        With `overlap`, matches may share cells with each other and with the example. With `exact=False`, a
        match may be missed, to save time. `min_distance` keeps centres apart; `rarity` adds that column.

        Scenes: signature, size, step, connectivity. Comparison: measure, soft. Filters: within, outside,
        near, cover, where. Feedback: liked, disliked. The example: crs, source, resample, recode, and
        for a raster file nodata, legend, band, variable and time.
        """
        check_options(options, Options, *RANKING_OPTIONS)
        ranking = Ranking.of(k, overlap, exact, min_similarity, min_distance, rarity)
        return self._search(example, ranking, options)

    def search_many(
        self,
        examples: Any,
        k: int | None = None,
        *,
        id: str | None = None,
        errors: str = "raise",
        **options: Any,
    ) -> "Batch":
        """One search for each example, under the user's ids. It takes the options of `search`.

        `examples` is a dict, a list, a GeoDataFrame, a table or a file, whose column `id` names them. With
        `errors="skip"`, those that cannot be used are listed in the result's `skipped`. With `min_distance`,
        each match also keeps that far from all the examples and from the matches of earlier ones.
        """
        from landalike.api.searching.batches import search_each

        ranking = Ranking.taken_from(options, k)
        check_options(options, Options, *RANKING_OPTIONS, "id", "errors")
        skip = check_choice("errors", errors, ("raise", "skip")) == "skip"
        return search_each(self, examples, id, skip, ranking, options)

    def similarity_map(
        self, example: Any = None, *, stretch: bool = False, **options: Unpack[Options]
    ) -> "Map":
        """One cell for each step, holding the best similarity among the scenes that contain its centre.

        With `stretch`, the values run from 0 at the lowest similarity found to 1 at the highest.
        """
        from landalike.api.searching.surfaces import similarity_map

        check_options(options, Options, "stretch")
        return self._ask(example, options, lambda query: similarity_map(query, stretch))

    def regions(
        self,
        example: Any = None,
        k: int | None = None,
        *,
        overlap: bool = False,
        min_similarity: float | None = None,
        **options: Unpack[Options],
    ) -> "Regions":
        """Top matches that share cells, merged; more are taken until there are `k` regions.

        With `overlap`, the example's own place counts too.
        """
        from landalike.api.searching.regions import Regions

        check_options(options, Options, "overlap", "min_similarity")
        rule = Ranking.of(k, overlap, min_similarity=min_similarity)
        return self._ask(example, options, lambda query: Regions.of(query, rule.k, overlap, rule.least))

    def signature(
        self, example: Any = None, signature: str | None = None, **options: Unpack[ExampleOptions]
    ) -> Signature:
        """The signature of an example, in this layer's cells and classes."""
        check_options(options, ExampleOptions, "signature")
        given = {"signature": signature, **options}
        return self._read(lambda layer: Asker(self, layer, given, example).example(example).signature)

    def explain(
        self,
        first: Any,
        second: Any,
        *,
        signature: str | None = None,
        measure: str = "mi",
        **options: Unpack[ExampleOptions],
    ) -> "Explanation":
        """What makes two examples differ. `source`, `liked` and `disliked` apply to the first."""
        from landalike.api.searching.explanation import Explanation

        check_options(options, ExampleOptions, "signature", "measure")
        given = {"signature": signature, **options}

        def run(layer: Any) -> Explanation:
            one = Asker(self, layer, given, first).example(first)
            plain = given | dict.fromkeys(("source", "liked", "disliked"))
            return Explanation(one, Asker(self, layer, plain, first).example(second), measure)

        return self._read(run)

    def _search(self, example: Any, ranking: Ranking, options: Mapping[str, Any]) -> Matches:
        return self._ask(example, options, lambda query: self._answer(query, example, ranking, options))

    def _answer(self, query: Query, example: Any, ranking: Ranking, options: Mapping[str, Any]) -> Matches:
        return ranking.matches(query).finished(
            partial(self._again, example, ranking, options), ranking.extras
        )

    def _again(
        self, example: Any, ranking: Ranking, options: Mapping[str, Any], *feedback: list[Any]
    ) -> Matches:
        return self._search(example, ranking, with_feedback(options, *feedback))

    def _ask(self, example: Any, options: Mapping[str, Any], answer: Callable[[Query], T]) -> T:
        return self._read(lambda layer: answer(Asker(self, layer, options, example).query(example)))


def with_feedback(options: Mapping[str, Any], liked: list[Any], disliked: list[Any]) -> dict[str, Any]:
    return {
        **options,
        "liked": [options.get("liked"), liked],
        "disliked": [options.get("disliked"), disliked],
    }
