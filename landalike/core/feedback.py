"""Relevance feedback, after Rocchio: one signature that stands for several liked and disliked ones."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from landalike.core.signature import Signature, first_pooled_size

_PUSH = 0.5  # how far the example moves away from the disliked, as a share of its distance from them


def refined(liked: Sequence[Signature], disliked: Sequence[Signature], scene_area: int) -> Signature:
    """The mean of the liked, pushed away from the mean of the disliked, in the square roots of the shares.

    All are first pooled as the one that needs most pooling against the scenes, whose area the result takes.
    """
    every = [*liked, *disliked]

    def pooling(signature: Signature) -> int:
        first = first_pooled_size(signature.kind, signature.area, scene_area)
        return 256 if first is None else first

    area = min(every, key=pooling).area
    every = [each.pooled(first_pooled_size(each.kind, area, scene_area)) for each in every]
    weights = [(1 + _PUSH * bool(disliked)) / len(liked)] * len(liked)
    weights += [-_PUSH / len(disliked) for _ in disliked]
    roots = [w * np.sqrt(each.values / each.values.sum()) for w, each in zip(weights, every, strict=True)]
    mean = every[0].with_bins(np.concatenate([each.keys for each in every]), np.concatenate(roots))
    keep = mean.values > 0
    shares = mean.values[keep] ** 2
    return replace(mean, area=area, keys=mean.keys[keep], values=shares / shares.sum())
