"""The steps from an image to a layer's stored texture."""

from typing import Any, NamedTuple

import numpy as np

from landalike.api.writing import write_new_scene_set
from landalike.core.errors import InputError
from landalike.core.progress import log
from landalike.core.scenes import SceneSpec
from landalike.db import catalog, drafts, textures
from landalike.db.blocks import read_cells
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store
from landalike.db.textures import Recipe
from landalike.ingest.imagery.component import component, fit_component, under_layer
from landalike.ingest.imagery.gabor import Bank
from landalike.ingest.imagery.image import Bands, Image, open_image, stream
from landalike.ingest.imagery.model import require_imagery
from landalike.search.index.cache import Indexes
from landalike.search.index.index import Index
from landalike.search.textures.categories import are_main, in_clusters

_CELLS_TO_FIT = 100_000
_CELLS_TO_KEEP = 20_000  # with a quarter as many, twice as many chips fell into a wrong category


class Plan(NamedTuple):
    scales: int
    orientations: int
    main_share: float
    seed: int
    replace: bool


def write_texture(
    store: Store,
    indexes: Indexes,
    name: str,
    bands: Bands,
    nodata: float | None,
    crs: Any,
    options: dict[str, Any],
    plan: Plan,
) -> SceneSpec:
    require_imagery()
    bank = Bank.of(plan.scales, plan.orientations)
    with open_image(bands, nodata=nodata, crs=crs) as given:
        layer = catalog.layer_named(store, name)
        spec, image = layer.spec_for(options), under_layer(given, layer.grid)
        _check_is_new(store, layer, spec, plan)
        recipe = _recipe(store, layer, image, bank, plan)
        plane = component(image, recipe.mean, recipe.component)
        positions, features = bank.describe_scenes(plane, image.extent, layer.lattice(spec))
        _check_some(len(positions), spec)
        if layer.scene_set(spec) is None:
            write_new_scene_set(store, indexes, name, options, None)
        with drafts.sole_writer(store, name):
            now = catalog.layer_named(store, name)
            if now.id != layer.id or (scene_set := now.scene_set(spec)) is None:
                raise catalog.LayerGoneError
            _check_is_new(store, now, spec, plan)
            scenes = _in_clusters(indexes.get(now, scene_set), positions, features, plan)
            log.info(f"Writing the texture of {len(scenes.positions):,} scenes of layer {name!r} to {store}.")
            boxes = textures.tiles_under(image.extent)
            tiles = stream(lambda box: textures.packed(plane(box)), boxes, "Storing texture")
            textures.write(store, scene_set, recipe, scenes, tiles)
    return spec


def _recipe(store: Store, layer: StoredLayer, image: Image, bank: Bank, plan: Plan) -> Recipe:
    cells = image.sample(_CELLS_TO_FIT, plan.seed, beside=lambda box: read_cells(store, layer, box))
    mapped = cells[cells[:, -1] > 0]
    if not len(mapped):
        raise InputError(f"Layer {layer.name!r} is nodata wherever the image holds data.")
    return Recipe(
        np.array(image.band_names),
        *fit_component(mapped[:, :-1]),
        np.array(bank.frequencies),
        np.array(bank.angles),
        mapped[:_CELLS_TO_KEEP, :-1],
        mapped[:_CELLS_TO_KEEP, -1].astype(int),
        plan.main_share,
    )


def _in_clusters(index: Index, positions: Any, features: Any, plan: Plan) -> textures.Described:
    exists = np.isin(positions, index.positions)
    _check_some(exists.sum(), index.lattice.spec)
    main = are_main(index.cover[:, index.scenes_at(positions)].T, plan.main_share)
    return in_clusters(positions[exists], features[exists], main, index.codes, plan.seed)


def _check_is_new(store: Store, layer: StoredLayer, spec: SceneSpec, plan: Plan) -> None:
    for each in textures.texture_sets(store, layer):
        if each.scene_set.spec == spec and not plan.replace:
            raise InputError(f"Layer {layer.name!r} has a texture at {each}; pass --replace (replace=True).")


def _check_some(scenes: int, spec: SceneSpec) -> None:
    if not scenes:
        raise InputError(
            f"The image covers {spec.min_valid:.0%} of no scene of {spec.width} x {spec.height} cells; "
            "choose smaller scenes (size=, --size)."
        )
