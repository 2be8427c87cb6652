"""The image's cells under the training sites, each with its class and its site."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.legend import Legend
from landalike.core.validity import Labels
from landalike.ingest.imagery.classes import checked_legend, code_of
from landalike.ingest.imagery.image import Image, stream, widened
from landalike.ingest.imagery.maps import NONE
from landalike.ingest.imagery.sites import ShapeSites, Sites


class Samples(NamedTuple):
    values: NDArray[np.float32]
    codes: Labels
    sites: Labels  # cells of one class share a site if they lie in one shape, or touch
    legend: Legend


class _Cells(NamedTuple):
    values: NDArray[np.float32]
    codes: NDArray[Any]
    patches: NDArray[Any]
    tickets: NDArray[np.float64]  # a class keeps its cells with the lowest

    def thinned(self, most: int) -> "_Cells":
        order = np.lexsort((self.tickets, self.codes))
        codes = self.codes[order]
        kept = order[np.arange(len(order)) - np.searchsorted(codes, codes) < most]
        return _Cells(self.values[kept], self.codes[kept], self.patches[kept], self.tickets[kept])

    def plus(self, other: "_Cells") -> "_Cells":
        parts: Any = zip(self, other, strict=True)
        return _Cells._make(np.concatenate(pair) for pair in parts)


def draw_samples(
    image: Image, sites: Sites, cells_per_class: int, seed: int, without: Sequence[Any] = ()
) -> Samples:
    """Memory holds the cells that are kept, and a few numbers for each patch of sites."""
    from skimage.measure import label

    unwanted = [code_of(sites.legend, name) for name in without]

    def draw(box: Box) -> tuple[_Cells, NDArray[np.int64], Labels] | None:
        """A tile's cells, (patch, key) links and gaps. Patches that share a key are one site."""
        around, inner = widened(box, 1, image.grid)
        labelled = sites.read(around)
        if labelled is None:
            return None
        patches = label(labelled.codes, background=NONE, connectivity=2).astype(np.int64)
        shared = patches > 0
        shared[2:-2, 2:-2] = False  # the next tile sees the same cells along the seam
        rows, cols = np.nonzero(shared)
        links = [np.c_[patches[shared], (around.row + rows) * image.grid.width + around.col + cols]]
        if labelled.shapes is not None:
            pairs = np.unique(patches[patches > 0] << 32 | labelled.shapes[patches > 0])
            links.append(np.c_[pairs >> 32, -1 - (pairs & 0xFFFFFFFF)])
        tile = image.read(box)
        usable = tile.valid & (patches[inner] > 0) & ~np.isin(labelled.codes[inner], unwanted)
        tickets = np.random.default_rng([seed, box.row, box.col]).random(usable.sum())
        first = box.row * image.grid.width + box.col << 20  # sets this tile's patches apart from others'
        cells = _Cells(
            tile.cells(usable), labelled.codes[inner][usable], patches[inner][usable] + first, tickets
        )
        return cells.thinned(cells_per_class), np.concatenate(links) + np.array([first, 0]), tile.gaps

    kept, links, gaps = None, [], np.zeros(image.bands, np.intp)
    for _, drawn in stream(draw, image.tiles(), "Reading sites"):
        if drawn is not None:
            kept = (drawn[0] if kept is None else kept.plus(drawn[0])).thinned(cells_per_class)
            checked_legend(sites.legend.only(np.unique(kept.codes).tolist()))
            links.append(drawn[1])
            gaps += drawn[2]
    if kept is None or not len(kept.codes):
        raise InputError(
            "No training site holds the centre of a cell with data in every band: they lie outside the "
            "image, on its nodata, or are smaller than a cell."
        )
    legend = sites.legend.only(np.unique(kept.codes).tolist())
    lost = [
        entry.name
        for entry in sites.legend.classes
        if entry.code not in legend and entry.code not in unwanted
    ]
    if lost and isinstance(sites, ShapeSites):  # a raster's legend may list classes that it never held
        patchiest = (
            f" (most in {image.band_names[gaps.argmax()]}, which you can omit)" if np.ptp(gaps) else ""
        )
        raise InputError(
            f"No cell is left to train {', '.join(lost)}: its sites lie outside the image, under another "
            f"class's, or on nodata{patchiest}; add sites, or leave the class out (without=, --without)."
        )
    return Samples(
        kept.values, kept.codes.astype(np.intp), _joined(kept.patches, np.concatenate(links)), legend
    )


def held_out(samples: Samples, share: float, cells_needed: int, seed: int) -> NDArray[np.bool_]:
    """The cells of about `share` of each class's sites. Every class keeps enough cells to be fitted."""
    rng, held = np.random.default_rng(seed), np.zeros(len(samples.codes), bool)
    for code in np.unique(samples.codes):
        members = samples.codes == code
        sites, cells = np.unique(samples.sites[members], return_counts=True)
        wanted, spare, chosen = max(1, round(share * len(sites))), members.sum() - cells_needed, list[int]()
        for index in rng.permutation(len(sites)):
            if len(chosen) < wanted and cells[index] <= spare:
                chosen.append(sites[index])
                spare -= cells[index]
        held |= members & np.isin(samples.sites, chosen)
    return held


def _joined(patches: NDArray[np.int64], links: NDArray[np.int64]) -> Labels:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    _, nodes = np.unique(np.r_[patches, links[:, 0]], return_inverse=True)
    keys = np.unique(links[:, 1], return_inverse=True)[1] + nodes.max() + 1
    size = max(nodes.max(), keys.max(initial=0)) + 1
    graph = coo_array((np.ones(len(keys), bool), (nodes[len(patches) :], keys)), (size, size))
    sites: Labels = connected_components(graph, directed=False)[1][nodes[: len(patches)]].astype(np.intp)
    return sites
