"""What a kind of signature must supply.

Every cell is visited once, when its block is summarised. A scene is then composed from the summaries
of its blocks and from what crosses their seams.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from landalike.core.histograms import Array, Histograms
from landalike.core.kernels import kernel
from landalike.core.legend import LegendClass

NORTH, SOUTH, WEST, EAST = range(4)
PARTNER = 1_000_000_000  # is added to the class codes of a second layer


class Summaries(NamedTuple):
    """One entry for each block."""

    cover: NDArray[np.int32]
    inner: Histograms  # what is settled within the block
    edges: Array  # (blocks, 4, side): what lies along each edge
    nodes: Histograms  # pieces that may join others across a seam

    @staticmethod
    def joined(parts: Sequence["Summaries"]) -> "Summaries":
        return Summaries(
            np.concatenate([part.cover for part in parts]),
            Histograms.joined([part.inner for part in parts]),
            np.concatenate([part.edges for part in parts]),
            Histograms.joined([part.nodes for part in parts]),
        )


class Scenes(NamedTuple):
    """Rectangles of blocks. `layout[r, c]` is a block's entry in the summaries, or -1 for nodata."""

    layout: NDArray[np.int32]
    origins: NDArray[np.int64]  # (scenes, 2); each rectangle lies inside the layout
    height: int
    width: int
    cover: NDArray[np.int64]  # (scenes, slots)

    @staticmethod
    def of(layout: Array, origins: Array, height: int, width: int, block_cover: Array) -> "Scenes":
        return Scenes(layout, origins, height, width, _sum_cover(layout, origins, height, width, block_cover))

    def only(self, keep: Array) -> "Scenes":
        return self._replace(origins=self.origins[keep], cover=self.cover[keep])


@dataclass(frozen=True)
class Kind:
    name: str
    second: Literal["size", "class"] | None  # what a bin holds beside its class
    summarise: Callable[..., Summaries]  # (blocks, connectivity), and then the partner's blocks if it has one
    compose: Callable[[Summaries, Scenes, int], Histograms]  # bins ascend within each histogram
    # For signatures that depend on area: from the first size bin to pool, the new `second` of each old one.
    pooling: Callable[[int], NDArray[np.int64]] | None = None
    per_size: int = 1  # how many values of `second` each size takes up
    key: Callable[[int], tuple[Any, ...]] = lambda second: (second,)  # `second`, as users read it
    pair: Callable[[int, int], tuple[Any, ...]] = lambda first, second: (first, second)  # the same for pairs
    link: str = "{} beside {}"  # a pair in words
    more_classes: tuple[LegendClass, ...] = ()  # a partner's, which take the slots after the layer's own

    def all_codes(self, codes: Sequence[int]) -> Sequence[int]:
        """The code in each slot of its bins, from a layer's. It changes none that are whole already."""
        if not self.more_classes or max(codes, default=0) > PARTNER // 2:
            return codes
        return [*codes, *(entry.code for entry in self.more_classes)]


def neighbours(scenes: Scenes, blocks: int) -> tuple[Array, Array]:
    """For each block, the one to its east and the one to its south; -1 where no scene spans that seam."""
    layout = scenes.layout
    east, south = np.full(blocks + 1, -1), np.full(blocks + 1, -1)
    if scenes.width > 1:
        east[layout[:, :-1]] = layout[:, 1:]
    if scenes.height > 1:
        south[layout[:-1]] = layout[1:]
    return east[:-1], south[:-1]


@kernel
def _sum_cover(layout: Array, origins: Array, height: int, width: int, block_cover: Array) -> Any:
    cover = np.zeros((len(origins), block_cover.shape[1]), np.int64)
    for scene in range(len(origins)):
        for r in range(origins[scene, 0], origins[scene, 0] + height):
            for c in range(origins[scene, 1], origins[scene, 1] + width):
                if layout[r, c] >= 0:
                    for slot in range(1, cover.shape[1]):
                        cover[scene, slot] += block_cover[layout[r, c], slot]
    return cover
