"""`composition`: cells by class."""

import numpy as np

from landalike.core.blocks import Blocks
from landalike.core.histograms import Histograms
from landalike.core.signatures.kind import Kind, Scenes, Summaries


def _summarise(blocks: Blocks, connectivity: int) -> Summaries:
    nothing = Histograms.empty(len(blocks.cover))
    return Summaries(blocks.cover, nothing, np.empty((nothing.size, 4, 0), np.uint8), nothing)


def _compose(summaries: Summaries, scenes: Scenes, connectivity: int) -> Histograms:
    return Histograms.of_cover(scenes.cover)


KIND = Kind("composition", None, _summarise, _compose)
