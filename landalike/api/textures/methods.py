"""A layer's search by the texture of imagery. What reads imagery is imported only where it is needed."""

from dataclasses import replace
from numbers import Real
from typing import Any

from landalike.api.base import LayerBase
from landalike.api.results.matches import Match, Matches
from landalike.api.searching.asking import as_place
from landalike.api.textures.examples import category_for, texture_example
from landalike.api.textures.results import TextureClusters, TextureMatches
from landalike.core.errors import InputError, NotFoundError, check_count, check_keywords
from landalike.core.limits import MAX_K
from landalike.core.progress import log
from landalike.core.scenes import Side, Size, in_cells, scene_options
from landalike.db import drafts, textures
from landalike.db.catalog import StoredLayer
from landalike.db.textures import TextureSet
from landalike.search.candidates import Candidates
from landalike.search.filters import Filters
from landalike.search.ranking import Rule
from landalike.search.textures.index import open_index, remove_index
from landalike.search.textures.nearest import nearest


class Texturing(LayerBase):
    def add_texture(
        self,
        bands: Any,
        *,
        size: Size | None = None,
        step: Side | None = None,
        scales: int = 4,
        orientations: int = 6,
        main_share: float = 0.25,
        nodata: float | None = None,
        crs: Any = None,
        seed: int = 0,
        replace: bool = False,
        **unknown: Any,
    ) -> TextureClusters:
        """Store the texture of an image under each scene that it covers. `bands` is a file or a list of them.

        The image may have any grid and CRS. Scenes of this `size` and `step` are built if the layer has none.
        A scene's category is the classes that each hold `main_share` of it, or else its largest class.
        """
        from landalike.api.textures.writing import Plan, write_texture

        check_keywords(unknown, self.add_texture)
        if isinstance(main_share, bool) or not (isinstance(main_share, Real) and 0 < main_share <= 1):
            raise InputError(f"main_share is a share above 0 and up to 1, not {main_share!r}.")
        plan = Plan(scales, orientations, float(main_share), check_count("seed", seed, 0, 2**32 - 1), replace)
        options = scene_options(size=size, step=step)
        spec = write_texture(self._store, self._indexes, self.name, bands, nodata, crs, options, plan)
        return self.texture_clusters(size=(spec.width, spec.height), step=spec.step)

    def search_texture(
        self,
        example: Any,
        k: int = 10,
        *,
        category: Any = None,
        size: Size | None = None,
        step: Side | None = None,
        within: Any = None,
        outside: Any = None,
        near: Any = None,
        cover: Any = None,
        where: Any = None,
        overlap: bool = False,
        exact: bool = True,
        nodata: float | None = None,
        crs: Any = None,
        **unknown: Any,
    ) -> TextureMatches:
        """The `k` scenes of the example's category whose texture is nearest to its own.

        The example is a point, a polygon, a Window or a Match in this layer, or an image chip from anywhere:
        a file, or a list of files, with the bands of the stored image. `category` names the main classes of
        another category to search, or is "any". With `exact=False`, only the nearest cluster is searched.
        The other options are those of `search`.
        """
        check_keywords(unknown, self.search_texture)
        k, options = check_count("k", k, 1, MAX_K), scene_options(size=size, step=step)

        def run(layer: StoredLayer) -> TextureMatches:
            inside, apart = (as_place(self._store, area, crs) for area in (within, outside))
            filters = Filters.of(layer, crs, inside, apart, near, cover, where)
            texture = open_index(self._store, self._texture_set(layer, options, example))
            index = self._indexes.get(layer, texture.texture.scene_set)
            found = texture_example(layer, index, texture, example, nodata, crs)
            searched = category_for(layer, index, texture, found, category)
            scenes, rule = texture.scenes_in(index), Rule(index.lattice, k, overlap, found.taken)
            candidates = Candidates(self._store, layer, index, filters)
            rows, similarities = nearest(texture, scenes, found.point, searched, rule, candidates, exact)
            if len(rows) < k and searched and len(texture.categories) > 1:
                log.info('The category has too few matches; category="any" (--category any) searches all.')
            plain = Matches.of(self._store, layer, index, found, "texture", scenes[rows], similarities)
            return TextureMatches(plain, layer, texture, found, searched)

        return self._read(run)

    def texture_clusters(self, *, size: Size | None = None, step: Side | None = None) -> TextureClusters:
        """The categories of a stored texture, and the clusters in each."""
        options = scene_options(size=size, step=step)
        return self._read(
            lambda layer: TextureClusters(layer, open_index(self._store, self._texture_set(layer, options)))
        )

    def drop_texture(self, *, size: Size | None = None, step: Side | None = None) -> None:
        """Remove a stored texture. Its scenes stay."""
        with drafts.sole_writer(self._store, self.name):
            texture = self._texture_set(self._current(), scene_options(size=size, step=step))
            log.info(f"Dropping the texture ({texture}) of layer {self.name!r} from {self._store}.")
            textures.drop(self._store, texture)
        remove_index(self._store, texture)

    def _texture_set(self, layer: StoredLayer, options: dict[str, Any], example: Any = None) -> TextureSet:
        """That of the oldest scene set that fits; for a Match, of its own scene set if that has one."""
        stored, wanted = textures.texture_sets(self._store, layer), in_cells(options, layer.grid, layer.block)
        fitting = [each for each in stored if replace(each.scene_set.spec, **wanted) == each.scene_set.spec]
        if not fitting:
            others = f" of that size and step, but has {'; '.join(map(str, stored))}" if stored else ""
            raise NotFoundError(
                f"Layer {layer.name!r} has no texture{others}; add one (add_texture, landalike texture add)."
            )
        own = example.spec if isinstance(example, Match) else None
        return next((each for each in fitting if each.scene_set.spec == own), fitting[0])
