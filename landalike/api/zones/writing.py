"""Adding zones to a layer, counting them again on a new map, and dropping them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from landalike.api.writing import check_name
from landalike.core.errors import Error, InputError
from landalike.core.progress import log
from landalike.core.scenes import SceneSpec
from landalike.core.text import listing
from landalike.db import catalog, drafts, zones
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.db.user_tables import likely_table
from landalike.db.zones import Counts, Polygons, ZoneId
from landalike.search.zones.counting import count_zones


def name_for(polygons: Any, name: str | None) -> str:
    if name is None and (table := likely_table(polygons)):
        name = table.names[:2][-1].strip('"')
    elif name is None and isinstance(polygons, str | os.PathLike):
        name = Path(polygons).stem
    try:
        return check_name(name)
    except InputError as error:
        raise InputError(str(error).replace("A layer needs", "Zones need")) from None


def write_zone_set(
    store: Store,
    layer_name: str,
    name: str,
    read: Callable[[], Polygons],
    options: dict[str, Any],
    replace: bool,
) -> None:
    with _writing(store, layer_name) as layer:
        if not replace and name in zones.zone_sets(store, layer):
            raise InputError(
                f"Layer {layer.name!r} has zones {name!r}; choose another name, or --replace (replace=True)."
            )
        spec, polygons = layer.new_spec(options), read()
        log.info(f"Writing the zones {name!r} ({spec.signature}) of layer {layer.name!r} to {store}.")
        counts = count_zones(store, layer, spec, polygons.outlines, polygons.crs)
        _check_counts(layer, spec, polygons.ids, counts)
        zones.write_zones(store, layer, name, spec, polygons, counts)


def recount(store: Store, layer_name: str, name: str) -> None:
    with _writing(store, layer_name) as layer:
        stored = zones.zone_set_named(store, layer, name)
        spec = layer.new_spec(stored.options)
        log.info(f"Counting the zones {name!r} of layer {layer.name!r} again, in {store}.")
        outlines = zones.read_shapes(store, stored, range(stored.zones), as_drawn=True)
        counts = count_zones(store, layer, spec, outlines, stored.crs)
        _check_counts(layer, spec, zones.read_names(store, stored).ids, counts)
        zones.rewrite_counts(store, layer, stored.id, spec, counts)


def recount_after_ingest(store: Store, ingested: str) -> None:
    """The ingest is whole by now, so zones that cannot be counted only wait."""
    with store.transaction() as connection:
        waiting = zones.counted_from(connection, ingested)
    for _, layer_name, name in waiting:
        try:
            recount(store, layer_name, name)
        except Error as error:
            log.warning(f"{error} {zones.uncounted(layer_name, name)}")


def drop_zone_set(store: Store, layer_name: str, name: str) -> None:
    with _writing(store, layer_name) as layer:
        stored = zones.zone_set_named(store, layer, name)
        log.info(f"Dropping the zones {name!r} of layer {layer.name!r} from {store}.")
        zones.drop_zones(store, stored.id)


@contextmanager
def _writing(store: Store, layer_name: str) -> Iterator[StoredLayer]:
    with drafts.sole_writer(store, layer_name):
        yield catalog.layer_named(store, layer_name)


def _check_counts(layer: StoredLayer, spec: SceneSpec, ids: list[ZoneId], counts: Counts) -> None:
    empty = np.flatnonzero(np.diff(counts.signatures.starts) == 0)
    if not counts.cover.any():
        raise InputError(f"No zone holds a cell of layer {layer.name!r}; check the polygons' CRS.")
    lack = f"under {spec.min_valid:.0%} of their cells hold data in layer {layer.name!r} (min_valid)"
    if len(empty) == len(ids):
        raise InputError(f"No zone has a signature: {lack}, or they are too small.")
    if len(empty):
        log.warning(
            f"{len(empty):,} of {len(ids):,} zones have no signature and will match nothing, since {lack}, "
            f"or they are too small: {listing([ids[number] for number in empty], 8)}."
        )
