"""From a place in the layer, or an image chip from anywhere, to its texture and its category."""

import os
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from landalike.api.results.matches import Match
from landalike.api.searching.asking import as_place
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.histograms import Array
from landalike.core.progress import log
from landalike.core.signature import Signature
from landalike.db import textures
from landalike.db.catalog import StoredLayer
from landalike.search.examples import Example, outline_of, resolve
from landalike.search.index.index import Index
from landalike.search.textures.categories import Category, are_main, category_name, category_of, points_of
from landalike.search.textures.index import TextureIndex


@dataclass(frozen=True, eq=False, kw_only=True)
class TextureExample(Example):
    category: Category
    point: Array = field(repr=False)  # its texture, as the index holds textures
    cover: Array = field(repr=False)  # cells by slot
    preview: Array | None = field(default=None, repr=False)  # a chip's first principal component


def texture_example(
    layer: StoredLayer, index: Index, texture: TextureIndex, given: Any, nodata: float | None, crs: Any
) -> TextureExample:
    if _is_chip(given):
        return _chip_example(layer, texture, given, nodata, crs)
    if nodata is not None:
        raise InputError("nodata is that of an image chip; leave it out where the example is a place.")
    if isinstance(given, Signature):
        raise InputError("A signature holds no texture; give a place in the layer, or an image chip.")
    if isinstance(given, Match):
        if not layer.is_same(given.stored_layer):
            raise InputError(f"The match is from another layer than {layer.name!r}; pass its geom.")
        given = given.box
    lattice, given = index.lattice, as_place(texture.store, given, crs)
    place = resolve(texture.store, layer, replace(lattice.spec, signature="composition"), index, given, crs)
    example = partial(TextureExample, place.signature, layer, place.cells, place.taken)
    position = lattice.position_of(place.cells) if isinstance(place.cells, Box) else None
    if position is not None and len(scene := index.scenes_at(np.array([position]))):
        if (row := texture.row_at(position)) is None:
            raise InputError(f"The image under layer {layer.name!r} covers too little of that scene.")
        category, point = texture.clusters[texture.labels[row]].category, texture.points_at([row])[0]
        return example(category=category, point=point, cover=index.cover[:, scene[0]])
    cover = np.array([place.signature.counts.get(code, 0) for code in layer.codes])
    return example(**_described(layer, texture, _texture_of_area(layer, texture, place.cells), cover))


def category_for(
    layer: StoredLayer, index: Index, texture: TextureIndex, example: TextureExample, asked: Any
) -> Category | None:
    """The category to search; None for all."""
    if isinstance(asked, str) and asked == "any":
        return None
    if asked is not None:
        names = asked if isinstance(asked, list | tuple | set) else [asked]
        category = tuple(sorted({code for name in names for code in layer.legend.codes_of(name)}))
        if category not in texture.categories:
            known = "; ".join(category_name(each, layer.legend) for each in texture.categories[:12])
            raise InputError(f"No scene has the main classes {asked!r}; the largest categories are {known}.")
        return category
    if example.category in texture.categories:
        return example.category
    cover = index.cover[:, texture.scenes_in(index)].T
    gaps = np.abs(cover / cover.sum(axis=1, keepdims=True) - example.cover / example.cover.sum()).sum(axis=1)
    nearest: Category = texture.clusters[texture.labels[gaps.argmin()]].category
    own, other = (category_name(each, layer.legend) for each in (example.category, nearest))
    log.warning(f"No scene is in the example's category, {own}; searching the nearest, {other}.")
    return nearest


def _is_chip(given: Any) -> bool:
    if isinstance(given, list | tuple):
        return bool(given) and all(isinstance(path, str | os.PathLike) for path in given)
    if not isinstance(given, str | os.PathLike):
        return False
    from landalike.ingest.imagery.sites import raster_header

    return raster_header(given) is not None


def _described(layer: StoredLayer, texture: TextureIndex, features: Array, cover: Array) -> dict[str, Any]:
    category = category_of(are_main(cover, texture.recipe.main_share), layer.codes)
    return {"category": category, "point": points_of(features, texture.spread), "cover": cover}


def _bank(texture: TextureIndex) -> Any:
    from landalike.ingest.imagery.gabor import Bank
    from landalike.ingest.imagery.model import require_imagery

    require_imagery()
    return Bank(tuple(texture.recipe.frequencies.tolist()), tuple(texture.recipe.angles.tolist()))


def _texture_of_area(layer: StoredLayer, texture: TextureIndex, cells: Any) -> Any:
    from landalike.ingest.imagery.sites import covered_by

    is_box = isinstance(cells, Box)
    bounds = outline_of(cells).bounds
    plane = partial(textures.read_component, texture.store, texture.texture)
    found = _bank(texture).describe(
        plane, layer.grid.cells_under(bounds), None if is_box else covered_by(cells)
    )
    if found is None:
        raise InputError(f"The image under layer {layer.name!r} covers no cell of the example.")
    return found


def _chip_example(
    layer: StoredLayer, texture: TextureIndex, bands: Any, nodata: float | None, crs: Any
) -> TextureExample:
    from landalike.ingest.imagery.classify import check_fit
    from landalike.ingest.imagery.component import component, estimated_cover, in_cells_of, thumbnail
    from landalike.ingest.imagery.image import open_image

    bank, recipe = _bank(texture), texture.recipe
    span = np.array([recipe.sample_bands.min(axis=0), recipe.sample_bands.max(axis=0)])
    with open_image(bands, nodata=nodata, crs=crs, unplaced=layer.grid) as given:
        check_fit(given, recipe.band_names.tolist(), span, "texture")
        chip = in_cells_of(given, layer.grid)
        cover = estimated_cover(chip, recipe.sample_bands, recipe.sample_slots - 1, len(layer.codes))
        plane = component(chip, recipe.mean, recipe.component)
        features, preview = bank.describe(plane, chip.extent), thumbnail(plane, chip.extent)
    keys = np.c_[layer.codes, np.zeros(len(cover), np.int64)]
    signature = Signature.of("composition", 8, int(cover.sum()), keys[cover > 0], cover[cover > 0])
    return TextureExample(
        layer.own(signature), preview=preview, **_described(layer, texture, features, cover)
    )
