"""The client's entry point: a database and its layers."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Engine, SingletonThreadPool, StaticPool

from landalike.api.layer import Layer
from landalike.api.results.matches import Matches
from landalike.api.writing import check_name, write_new_layer
from landalike.core.errors import InputError, check_keywords
from landalike.core.progress import log
from landalike.core.scenes import BLOCKS_PER_SCENE, DEFAULT_BLOCK, Size, first_spec
from landalike.db import catalog, drafts, partitions, schema, user_tables
from landalike.db.drafts import Draft
from landalike.db.store import Store
from landalike.db.table_names import Reference
from landalike.search.index.cache import Indexes


def connect(database: str | URL | Engine | None = None) -> "Database":
    """Open a database by URL, libpq string or SQLAlchemy Engine.

    With none, $LANDALIKE_DATABASE_URL is used; without that, the embedded server, which starts by itself.
    """
    if isinstance(database, Engine) and isinstance(database.pool, StaticPool | SingletonThreadPool):
        raise InputError(
            f"landalike uses several connections at once, which a {type(database.pool).__name__} lacks; "
            "pass the Engine's URL, or an Engine with the default pool."
        )
    return Database(Store.open(database))


class Database:
    """Safe to share between threads."""

    def __init__(self, store: Store) -> None:
        self._store, self._indexes = store, Indexes(store)
        self._has_schema = schema.is_installed(store)
        if store.embedded:
            self._ensure_schema()

    @property
    def url(self) -> str:
        """A libpq URL, for psql or QGIS."""
        return self._store.url

    @property
    def engine(self) -> Engine:
        return self._store.engine

    def layers(self) -> list[Layer]:
        if not self._is_set_up():
            return []
        self._indexes.prune()
        return [Layer(self._store, self._indexes, stored) for stored in catalog.layers(self._store)]

    def layer(self, name: str) -> Layer:
        if not self._is_set_up():
            raise catalog.unknown_layer(self._store, name, [])
        return Layer(self._store, self._indexes, catalog.layer_named(self._store, name))

    def search(
        self, layers: Sequence[Layer | str], example: Any = None, k: int | None = None, **options: Any
    ) -> Matches:
        """One example in several layers, ranked together. It takes the options of `Layer.search`.

        A place is read from `source`, or else from the first layer that has data there. All layers are
        searched with the signature and the scene size of the first. Ties go to the earlier layer.
        """
        from landalike.api.searching.several import search_layers

        named = [layers] if isinstance(layers, Layer | str) else layers
        return search_layers([self._layer_of(each) for each in named], example, k, options)

    def ingest(
        self,
        source: Any,
        name: str | None = None,
        *,
        block: int = DEFAULT_BLOCK,
        signature: str = "patch",
        size: Size | None = None,
        step: int | None = None,
        connectivity: int = 8,
        min_valid: float = 0.5,
        replace: bool = False,
        like: Layer | str | None = None,
        scheduler: Any = None,
        **reading: Any,
    ) -> Layer:
        """Store a categorical map as a layer with one scene set. An interrupted ingest resumes.

        `source` is a file, an array, or a table of rasters or polygons in this database. `size` defaults to
        five blocks, `step` to one, and `name` to the source's. `like` puts the map on another layer's grid.
        `scheduler` is a Dask address or `distributed.Client`. Other options say how to read the map: legend,
        nodata, merge, crs, to_crs, keep_grid, clip, band, variable, time, field, cell_size and transform.
        """
        from landalike.ingest.sources import open_source

        check_keywords(reading, open_source, self.ingest)
        name = check_name(self._name_of(source) if name is None else name)
        spec = first_spec(
            block, signature=signature, size=size, step=step, connectivity=connectivity, min_valid=min_valid
        )
        if like is not None:
            reading["like"] = self._layer_of(like).grid
        schema.check_may_write(self._store)
        opened = open_source(source, self._store, **reading)
        try:
            self._ensure_schema()
            write_new_layer(self._store, self._indexes, opened, name, int(block), spec, replace, scheduler)
        finally:
            opened.close()
        return self.layer(name)

    def ingest_weights(
        self,
        source: Any,
        name: str | None = None,
        *,
        like: Layer | str,
        replace: bool = False,
        **reading: Any,
    ) -> Layer:
        """Store a continuous raster on the grid of `like`, as a layer for the signature "wecove:NAME".

        Other options say how to read it: nodata, crs, band, variable, time and transform.
        """
        from landalike.ingest.sources.weights import open_weights

        check_keywords(reading, open_weights, self.ingest_weights)
        name = check_name(self._name_of(source) if name is None else name)
        like = self._layer_of(like)
        if name == like.name:
            raise InputError(f"The weights need another name than their layer's, {name!r}.")
        schema.check_may_write(self._store)
        weights, side = open_weights(source, like.grid, **reading), BLOCKS_PER_SCENE * like.block
        scenes: dict[str, Any] = {"signature": "composition", "size": side, "step": side, "min_valid": 0}
        return self.ingest(weights, name, block=like.block, replace=replace, **scenes)

    def features(self, table: Any, /, **keys: Any) -> Any:
        """Rows of your own table as a GeoDataFrame, which serves as an example, a filter or a source.

        `db.features("gis.counties", name="Kent")` picks rows by their columns; a list means any value in it.
        """
        reference = Reference.of(table)
        if reference is None:
            raise InputError(f"{table!r} is not a table's name; write it as counties or gis.counties.")
        picked = dict([*reference.keys.items(), *keys.items()])
        return user_tables.read_features(self._store, Reference(reference.names, picked))

    def drop(self, name: str) -> None:
        """Remove a layer, any unfinished work under its name, and this machine's index files for it."""
        if name not in [draft.layer for draft in self.unfinished()]:
            self.layer(name)
        schema.check_may_write(self._store)
        log.info(f"Dropping layer {name!r} from {self._store}.")
        with drafts.sole_writer(self._store, name):
            drafts.drop(self._store, name)
        self._indexes.prune()

    def unfinished(self) -> list[Draft]:
        """Ingests that are running or were interrupted."""
        return drafts.unfinished(self._store) if self._is_set_up() else []

    def remove_unfinished(self) -> list[Draft]:
        """Remove the work of interrupted ingests, and return it. Running ones are left alone."""
        schema.check_may_write(self._store)
        removed = []
        for draft in self.unfinished():
            try:
                with drafts.sole_writer(self._store, draft.layer):
                    log.info(f"Removing unfinished work on layer {draft.layer!r} from {self._store}.")
                    drafts.discard(self._store, draft.layer)
                removed.append(draft)
            except drafts.BusyError:
                log.info(f"Layer {draft.layer!r} is being written now, and is left alone.")
        if self._is_set_up():
            partitions.drop_orphans(self._store)
            self._indexes.prune()
        return removed

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Database: {self._store}>"

    def _layer_of(self, given: Layer | str) -> Layer:
        return given if isinstance(given, Layer) else self.layer(given)

    def _name_of(self, source: Any) -> str | None:
        if found := user_tables.table_named(self._store, source):
            return found[0].name
        if isinstance(source, str | os.PathLike) and "://" not in str(source):
            from landalike.ingest.sources.locations import locate

            if (path := Path(source).expanduser()).exists():
                return path.resolve().stem
            locate(source)  # a missing file is the first fault to name
        return None

    def _is_set_up(self) -> bool:
        self._has_schema = self._has_schema or schema.is_installed(self._store)
        return self._has_schema

    def _ensure_schema(self) -> None:
        if not self._is_set_up():
            schema.upgrade(self._store)
