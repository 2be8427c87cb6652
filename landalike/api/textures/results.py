"""The answer to a texture search, and the list of a texture's clusters."""

from typing import TYPE_CHECKING, Any

import numpy as np

from landalike.api.results.matches import Matches
from landalike.api.results.rows import Result
from landalike.api.textures.examples import TextureExample
from landalike.core.histograms import Array
from landalike.db.catalog import StoredLayer
from landalike.search.textures.categories import Category, category_name
from landalike.search.textures.index import TextureIndex

if TYPE_CHECKING:
    from landalike.plots.picture import Picture


class TextureMatches(Matches):
    """`category` has the codes of the main classes that were searched, or is None for any."""

    example: TextureExample

    def __init__(
        self,
        matches: Matches,
        layer: StoredLayer,
        texture: TextureIndex,
        example: TextureExample,
        category: Category | None,
    ) -> None:
        super().__init__(texture.store, list(matches), example, matches.measure, layer.codes)
        self._layer, self._texture, self.category = layer, texture, category

    def columns(self) -> dict[str, list[Any]]:
        texture, columns = self._texture, super().columns()
        positions = np.array(columns["scene_id"], np.int64) - texture.texture.scene_set.first_id
        clusters = texture.labels[np.searchsorted(texture.positions, positions)].tolist()
        names = [category_name(texture.clusters[number].category, self._layer.legend) for number in clusters]
        return columns | {"category": names, "cluster": clusters}

    def plot(self) -> "Picture":
        """The example beside its best matches: the image of each, over its land cover."""
        from landalike.plots.scenes import Panel
        from landalike.plots.textures import MOST_PAIRS, draw_textures

        layer, example, shown = self._layer, self.example, self._matches[: MOST_PAIRS - 1]
        panels = [Panel(layer, example.cells, "Example", is_example=True)]
        panels += [Panel(layer, m.box, f"{m.rank}.  {m.similarity:.1%} alike") for m in shown]
        among = f"scenes of {category_name(self.category, layer.legend)}" if self.category else "all scenes"
        best = f"The best {len(shown)} of {len(self):,} matches" if len(shown) < len(self) else "Matches"
        title = f"{best} by texture, among {among}"
        cells = {layer.legend[code]: n for code, n in zip(layer.codes, example.cover.tolist(), strict=True)}
        chip = None if example.preview is None else (example.preview, cells)
        return draw_textures(self._store, self._texture.texture, panels, title, chip)

    _formats = (*Matches._formats[:4], ("cluster", "d"), ("main_classes", ""))
    _when_empty = (
        "Every other scene of the category overlaps the example or fails a filter; "
        "try smaller scenes, overlap, or the category any."
    )


class TextureClusters(Result):
    """A row for each cluster, by category. Its place is that of its most typical scene."""

    def __init__(self, layer: StoredLayer, texture: TextureIndex) -> None:
        self._store, self._layer, self._texture = texture.store, layer, texture
        self.spec = texture.texture.scene_set.spec
        self._lattice = layer.lattice(self.spec)

    def __len__(self) -> int:
        return len(self._texture.clusters)

    def columns(self) -> dict[str, list[Any]]:
        texture = self._texture
        lon, lat = self._lattice.centres(texture.typical)
        return {
            "cluster": list(range(len(self))),
            "category": [category_name(each.category, self._layer.legend) for each in texture.clusters],
            "scenes": np.bincount(texture.labels).tolist(),
            "validity": [each.validity for each in texture.clusters],
            "scene_id": (texture.texture.scene_set.first_id + texture.typical).tolist(),
            "lon": lon.tolist(),
            "lat": lat.tolist(),
        }

    def geometries(self) -> Array:
        return self._lattice.footprints(self._texture.typical)

    def plot(self) -> "Picture":
        """The most typical scene of each of the largest clusters."""
        from landalike.plots.scenes import Panel
        from landalike.plots.textures import MOST_PAIRS, draw_textures

        texture, lattice, columns = self._texture, self._lattice, self.columns()
        largest = np.sort(np.argsort(np.negative(columns["scenes"]), kind="stable")[:MOST_PAIRS])
        panels = [
            Panel(
                self._layer,
                lattice.box(texture.typical[number]),
                f"{columns['category'][number]}\ncluster {number}: {columns['scenes'][number]:,} scenes",
            )
            for number in largest
        ]
        which = (
            f"the {len(panels)} largest of {len(self):,} clusters"
            if len(panels) < len(self)
            else "each cluster"
        )
        return draw_textures(self._store, texture.texture, panels, f"The most typical scene of {which}")

    _formats = (
        ("cluster", "d"),
        ("category", ""),
        ("scenes", ",d"),
        ("validity", ".2f"),
        ("lon", ".4f"),
        ("lat", ".4f"),
    )
