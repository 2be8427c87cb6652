"""The steps of a write, in order: blocks, scenes, index, and one commit that shows them all."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from landalike.core.errors import DatabaseError, InputError
from landalike.core.limits import MAX_NAME_LENGTH
from landalike.core.progress import log
from landalike.core.scenes import SceneSpec
from landalike.db import catalog, drafts
from landalike.db.catalog import SceneSet, StoredLayer
from landalike.db.store import Store
from landalike.search.index.cache import Indexes

if TYPE_CHECKING:
    from landalike.ingest.sources import Source

_RESUME = (
    "Run the same command again to resume, or remove the unfinished work with `landalike drop --unfinished`."
)


def check_name(name: object) -> str:
    if not (
        isinstance(name, str)
        and name.isprintable()
        and 0 < len(name) <= MAX_NAME_LENGTH
        and name == name.strip()
    ):
        raise InputError(
            f"A layer needs a name of 1 to {MAX_NAME_LENGTH} printable characters, "
            f"with no space at either end; not {name!r}."
        )
    return name


def write_new_layer(
    store: Store,
    indexes: Indexes,
    source: "Source",
    name: str,
    block: int,
    spec: SceneSpec,
    replace: bool,
    scheduler: Any,
) -> None:
    from landalike.api.zones.writing import recount_after_ingest
    from landalike.ingest import job, runner, sources

    if ":" in spec.signature:  # a layer's first scenes must not depend on another layer
        raise InputError(
            f"Ingest the map first; then add {spec.signature} with add_scenes (`landalike scenes`)."
        )
    job.check_fits(source.grid, spec)
    with runner.dask_client(scheduler) as client, drafts.sole_writer(store, name):
        if not replace and name in [layer.name for layer in catalog.layers(store)]:
            raise InputError(
                f"Layer {name!r} exists in {store}; choose another name, or pass --replace (replace=True)."
            )
        log.info(
            sources.summarise(
                source, block=block, size=(spec.width, spec.height), step=spec.step, min_valid=spec.min_valid
            )
        )
        log.info(f"Writing layer {name!r} to {store}.")
        with _attempt(lambda: drafts.discard(store, name)):
            layer = job.write_layer(store, source, name, block, spec, client)
            _finish_scene_set(store, indexes, layer, drafts.begin_scene_set(store, layer.id, spec), client)
    indexes.prune()
    recount_after_ingest(store, name)


def write_new_scene_set(
    store: Store, indexes: Indexes, name: str, options: dict[str, Any], scheduler: Any
) -> SceneSpec:
    """Does nothing if a scene set fits the options already."""
    from landalike.ingest import runner

    with runner.dask_client(scheduler) as client, drafts.sole_writer(store, name):
        layer = catalog.layer_named(store, name)
        spec = layer.new_spec(options)
        if layer.scene_set(spec) is None:
            log.info(f"Writing scenes ({spec}) of layer {name!r} to {store}.")
            draft = drafts.begin_scene_set(store, layer.id, spec)
            with _attempt(lambda: drafts.discard_scene_set(store, draft)):
                _finish_scene_set(store, indexes, layer, draft, client)
    return spec


def _finish_scene_set(
    store: Store, indexes: Indexes, layer: StoredLayer, draft: SceneSet, client: Any
) -> None:
    from landalike.ingest import job

    scene_set = job.write_scene_set(store, layer, draft, client)
    indexes.create(layer, scene_set)
    drafts.publish(store, layer.id, scene_set)


@contextmanager
def _attempt(discard: Callable[[], None]) -> Iterator[None]:
    """Bad input leaves nothing behind. After any other failure, what is done is kept for the next run."""
    started = time.perf_counter()
    try:
        yield
    except InputError:
        discard()
        raise
    except DatabaseError as error:
        raise DatabaseError(f"{error} {_RESUME}") from error
    except KeyboardInterrupt:
        log.warning(f"Interrupted. {_RESUME}")
        raise
    log.info(f"Done in {time.perf_counter() - started:.1f} s.")
