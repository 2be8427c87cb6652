"""The divergence of two signatures, split by bin."""

import math
from typing import Any, NamedTuple

import numpy as np

from landalike.core.grid import Floats
from landalike.core.legend import Legend
from landalike.core.signature import Signature, first_pooled_size
from landalike.core.signatures import kind_named


class Difference(NamedTuple):
    key: Any  # as in `Signature.counts`
    codes: tuple[int, ...]  # its one or two classes
    label: str
    first: float  # its share of each signature
    second: float
    divergence: float
    share: float  # of the whole divergence


def differences(first: Signature, second: Signature, measure: str, legend: Legend) -> list[Difference]:
    """Largest first. They add up to 1 - `cosine`, or else to 1 - `mi`."""
    pooled = first_pooled_size(first.kind, first.area, second.area)
    first, second = first.pooled(pooled), second.pooled(pooled)
    ours, theirs = first.counts, second.counts
    names = bin_names(first, legend, pooled) | bin_names(second, legend, pooled)
    keys = sorted(ours.keys() | theirs.keys())
    p, q = (
        np.array([counts.get(key, 0) for key in keys]) / sum(counts.values()) for counts in (ours, theirs)
    )
    parts = _cosine_parts(p, q) if measure == "cosine" else _mi_parts(p, q)
    shares = parts / parts.sum() if parts.any() else parts
    found = [
        Difference(key, *names[key], *numbers)
        for key, numbers in zip(keys, np.stack([p, q, parts, shares], axis=1).tolist(), strict=True)
    ]
    return sorted(found, key=lambda difference: -difference.divergence)


def _sizes(size: int, is_open: bool) -> str:
    if is_open:
        return f"{2**size:,} or more cells"
    return f"{2**size:,}-{2 ** (size + 1) - 1:,} cells" if size else "1 cell"


def _mi_parts(p: Floats, q: Floats) -> Floats:
    mean = (p + q) / 2
    ours, theirs = (x * np.log2(x / mean, out=np.zeros(len(x)), where=x > 0) for x in (p, q))
    return np.maximum(ours + theirs, 0) / 2


def _cosine_parts(p: Floats, q: Floats) -> Floats:
    return np.square(p / math.hypot(*p) - q / math.hypot(*q)) / 2


def bin_names(
    signature: Signature, legend: Legend, pooled: int | None = None
) -> dict[Any, tuple[tuple[int, ...], str]]:
    """For each key of its counts, the classes in that bin, and its name in words."""
    kind = kind_named(signature.kind)

    def named(code: int, second: int) -> tuple[tuple[int, ...], str]:
        name = legend[code].name
        if kind.second == "class":
            return (code, second), kind.link.format(name, "itself" if code == second else legend[second].name)
        if kind.second == "size":
            size, *shape = kind.key(second)
            return (code,), " ".join([name, "in", *shape, "patches of", _sizes(size, size == pooled)])
        return (code,), name

    return {key: named(*codes) for key, codes in zip(signature.counts, signature.keys.tolist(), strict=True)}
