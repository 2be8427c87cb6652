"""Zones as answers: one, a list, a ranking, or a matrix of distances."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from landalike.api.results.matches import Cover
from landalike.api.results.rows import Result
from landalike.core.files import PathLike, whole_file
from landalike.core.grid import Floats
from landalike.core.histograms import Array
from landalike.core.shapes import Shape
from landalike.core.signature import Signature
from landalike.db.store import Store
from landalike.db.zones import read_shapes
from landalike.search.zones.ranking import CountedZones

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

_SHOWN_SIDE = 12


@dataclass(frozen=True)
class Zone:
    """`lon` and `lat` lie inside it. In a search's answer it has a rank and a similarity."""

    zone_id: int | str
    label: str | None
    cells: int  # those with data
    valid_share: float
    lon: float
    lat: float
    layer: str
    zones: str
    rank: int | None
    similarity: float | None
    _source: tuple[Store, CountedZones, int] = field(repr=False, compare=False)

    @staticmethod
    def of(
        store: Store,
        counted: CountedZones,
        number: int,
        rank: int | None = None,
        similarity: float | None = None,
    ) -> "Zone":
        ids, labels, lon, lat = counted.names
        cells = int(counted.counts.cover[number].sum())
        return Zone(
            ids[number],
            labels[number],
            cells,
            cells / max(int(counted.counts.areas[number]), 1),
            float(lon[number]),
            float(lat[number]),
            counted.layer.name,
            counted.stored.name,
            rank,
            similarity,
            (store, counted, number),
        )

    @cached_property
    def geom(self) -> Any:
        """Its footprint in longitude and latitude, as a shapely shape."""
        store, counted, number = self._source
        return read_shapes(store, counted.stored, [number])[0]

    @property
    def __geo_interface__(self) -> Any:
        return self.geom.__geo_interface__

    @property
    def cover(self) -> Cover:
        _, counted, number = self._source
        some = slice(None if self.cells else 0)
        return Cover(counted.layer.legend, counted.layer.codes[some], counted.counts.cover[number, some])

    @property
    def signature(self) -> Signature:
        _, counted, number = self._source
        return counted.signature(number)


class ZoneRows(Result):
    """A row for each of some zones."""

    _fields: tuple[str, ...] = ("zone_id", "label", "cells", "valid_share", "lon", "lat")
    _formats = (("zone_id", ""), ("label", ""), ("cells", ",d"), ("valid_share", ".0%"), ("main_classes", ""))

    @abstractmethod
    def _rows(self) -> tuple[CountedZones, Array]:
        """The zones, and the number of the one in each row."""

    def __len__(self) -> int:
        return len(self._rows()[1])

    def __iter__(self) -> Iterator[Zone]:
        counted, numbers = self._rows()
        return (Zone.of(self._store, counted, number) for number in numbers.tolist())

    def columns(self) -> dict[str, list[Any]]:
        zones = list(self)
        columns = {name: [getattr(zone, name) for zone in zones] for name in self._fields}
        return columns | {"main_classes": [zone.cover.describe() for zone in zones]}

    def geometries(self) -> Array:
        counted, numbers = self._rows()
        return read_shapes(self._store, counted.stored, numbers.tolist())

    def plot(self) -> "Picture":
        """The zones' borders over the map."""
        from landalike.plots.zones import draw_zones

        return draw_zones(self._store, self._rows()[0])


class ZoneMatches(ZoneRows):
    """Best first. `example` is the signature that they were compared with."""

    _fields = ("rank", "similarity", *ZoneRows._fields)
    _formats = (("rank", "d"), ("similarity", ".4f"), ("zone_id", ""), ("label", ""), ("main_classes", ""))
    _when_empty = "No other zone passes the filters."

    def __init__(
        self,
        store: Store,
        counted: CountedZones,
        numbers: Array,
        similarities: Floats,
        example: Signature,
        place: int | Shape | None,
        measure: str,
    ) -> None:
        self._store, self._counted, self._numbers, self._similarities = store, counted, numbers, similarities
        self.example, self._place, self.measure = example, place, measure

    def __iter__(self) -> Iterator[Zone]:
        return iter(self._zones)

    def __getitem__(self, which: Any) -> Any:
        return self._zones[which]

    def plot(self) -> "Picture":
        """All zones by their similarity, above the example and its best matches."""
        from landalike.plots.zones import draw_matches

        return draw_matches(
            self._store, self._counted, self._numbers, self.example, self._place, self.measure
        )

    def _rows(self) -> tuple[CountedZones, Array]:
        return self._counted, self._numbers

    @cached_property
    def _zones(self) -> list[Zone]:
        pairs = enumerate(zip(self._numbers.tolist(), self._similarities.tolist(), strict=True), 1)
        return [Zone.of(self._store, self._counted, number, rank, score) for rank, (number, score) in pairs]


class ZoneDistances(Result):
    """A square matrix, `values`, in the order of `ids`. It works as an array.

    As a DataFrame or a CSV file it stays square. Elsewhere it has a row for each pair, with a line between
    the two zones' centres.
    """

    _formats = (("zone_id", ""), ("other_id", ""), ("distance", ".4f"))

    def __init__(
        self, store: Store, counted: CountedZones, numbers: Array, values: Floats, measure: str
    ) -> None:
        self._store, self._counted, self._numbers = store, counted, numbers
        self.ids = [counted.names.ids[number] for number in numbers]
        self.values = values
        self.measure = measure

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype, copy=copy)

    def columns(self) -> dict[str, list[Any]]:
        ids, (rows, cols) = np.array(self.ids, object), np.triu_indices(len(self.ids), 1)
        distances = self.values[rows, cols]
        return {"zone_id": ids[rows].tolist(), "other_id": ids[cols].tolist(), "distance": distances.tolist()}

    def geometries(self) -> Array:
        names = self._counted.names
        centres = np.stack([names.lon, names.lat], axis=1)[self._numbers]
        lines: Array = shapely.linestrings(centres[np.stack(np.triu_indices(len(self.ids), 1), axis=1)])
        return lines

    def to_pandas(self) -> Any:
        import pandas

        return pandas.DataFrame(self.values, pandas.Index(self.ids, name="zone_id"), self.ids)

    def to_geopandas(self) -> Any:
        import geopandas

        return geopandas.GeoDataFrame(self.columns(), geometry=self.geometries(), crs=4326)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        if Path(path).suffix.lower() != ".csv":
            return super().save(path, overwrite=overwrite)
        import csv

        from landalike.core.tables import spreadsheet_text

        ids = list(map(spreadsheet_text, self.ids))
        with whole_file(path, overwrite) as file, file.open("w", encoding="utf-8", newline="") as text:
            writer = csv.writer(text, lineterminator="\n")
            writer.writerow(["zone_id", *ids])
            writer.writerows([zone_id, *row.tolist()] for zone_id, row in zip(ids, self.values, strict=True))
        return None

    def plot(self) -> "Picture":
        """The matrix, with alike zones brought together."""
        from landalike.plots.zones import draw_distances

        return draw_distances(self._counted, self._numbers, self.values, self.measure)

    def _text(self, most: int | None) -> str:
        corner = self.to_pandas().to_string(
            max_rows=_SHOWN_SIDE, max_cols=_SHOWN_SIDE, float_format="{:.4f}".format
        )
        return f"{corner}\n{len(self.ids):,} zones, 1 - {self.measure}"

    def _repr_html_(self) -> str:
        return str(self.to_pandas().to_html(max_rows=_SHOWN_SIDE, max_cols=_SHOWN_SIDE))
