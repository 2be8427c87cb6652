"""A layer's zones: the user's own polygons as scenes."""

from typing import TYPE_CHECKING, Any

from landalike.api.base import LayerBase
from landalike.db.catalog import StoredLayer

if TYPE_CHECKING:
    from landalike.api.zones.zone_set import Zones


class Zoning(LayerBase):
    def add_zones(
        self,
        polygons: Any,
        name: str | None = None,
        *,
        id: str | None = None,
        label: str | None = None,
        dissolve: bool = False,
        signature: str = "cooccurrence",
        connectivity: int | None = None,
        min_valid: float = 0.5,
        crs: Any = None,
        replace: bool = False,
    ) -> "Zones":
        """Count and keep each polygon of a vector file, a table or a GeoDataFrame.

        `id` and `label` name its columns. `dissolve` joins the features that share an id. A zone with less
        than `min_valid` of its cells holding data is kept, but matches nothing. `name` defaults to the
        file's or the table's, and `crs` is for polygons that have none.
        """
        from landalike.api.zones.writing import name_for, write_zone_set
        from landalike.core.scenes import scene_options
        from landalike.db.user_tables import read_features
        from landalike.ingest.zones import polygons_of

        options = scene_options(signature, None, None, connectivity, min_valid)
        store, name = self._store, name_for(polygons, name)
        write_zone_set(
            store,
            self.name,
            name,
            lambda: polygons_of(read_features(store, polygons, crs), id, label, dissolve),
            options,
            replace,
        )
        return self.zones(name)

    def zones(self, name: str) -> "Zones":
        from landalike.api.zones.zone_set import Zones

        return Zones(self, name)

    @property
    def zone_sets(self) -> dict[str, int]:
        """The number of zones under each name, oldest first."""
        from landalike.db.zones import zone_sets

        def sizes(layer: StoredLayer) -> dict[str, int]:
            return {name: each.zones for name, each in zone_sets(self._store, layer).items()}

        return self._read(sizes)

    def drop_zones(self, name: str) -> None:
        from landalike.api.zones.writing import drop_zone_set

        drop_zone_set(self._store, self.name, name)
