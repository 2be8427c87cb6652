"""The places that are least like any other."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.results.places import WHEREABOUTS, Place, Places
from landalike.db.store import Store
from landalike.search.analysis.selection import Selection
from landalike.search.analysis.unusual import Loner

if TYPE_CHECKING:
    from landalike.plots.picture import Picture


@dataclass(frozen=True)
class UnusualPlace(Place):
    """`similarity` is to `closest`, its best match."""

    rank: int
    similarity: float
    closest: Place = field(repr=False)


class UnusualPlaces(Places[UnusualPlace]):
    """The most unusual first."""

    _formats = (("rank", "d"), ("similarity", ".4f"), ("lon", ".4f"), ("lat", ".4f"), ("main_classes", ""))
    _when_empty = "No scene has another to be compared with that shares no cell with it."

    @staticmethod
    def of(store: Store, scenes: Selection, references: Selection, loners: list[Loner]) -> "UnusualPlaces":
        ours, theirs = np.array([(each.scene, each.closest) for each in loners], np.int64).reshape(-1, 2).T
        places = UnusualPlace.each_of(
            scenes.only(ours),
            rank=range(1, len(loners) + 1),
            similarity=[each.similarity for each in loners],
            closest=Place.each_of(references.only(theirs)),
        )
        return UnusualPlaces(store, places)

    def columns(self) -> dict[str, list[Any]]:
        return self._fields("rank", "similarity", *WHEREABOUTS) | {
            "main_classes": [place.cover.describe() for place in self],
            "closest_lon": [place.closest.lon for place in self],
            "closest_lat": [place.closest.lat for place in self],
        }

    def plot(self) -> "Picture":
        """The first places, each beside its best match."""
        from landalike.plots.analysis import MOST_PAIRS, draw_pairs
        from landalike.plots.scenes import Panel

        pairs = [
            (
                Panel(place._alone.layer, place.box, f"{place.rank}.", is_example=True),
                Panel(
                    place.closest._alone.layer,
                    place.closest.box,
                    f"Best match:  {place.similarity:.0%} alike",
                ),
            )
            for place in self[:MOST_PAIRS]
        ]
        return draw_pairs(pairs, "most unusual", "each beside its best match")
