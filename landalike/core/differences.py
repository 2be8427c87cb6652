"""The divergence of two signatures, split by bin."""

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
    ours, theirs = first.pooled(pooled).counts, second.pooled(pooled).counts
    keys = sorted(ours.keys() | theirs.keys())
    p, q = (
        np.array([counts.get(key, 0) for key in keys]) / sum(counts.values()) for counts in (ours, theirs)
    )
    parts = _cosine_parts(p, q) if measure == "cosine" else _mi_parts(p, q)
    shares = parts / parts.sum() if parts.any() else parts
    found = [
        Difference(key, *describe_bin(first.kind, key, legend, pooled), *numbers)
        for key, numbers in zip(keys, np.stack([p, q, parts, shares], axis=1).tolist(), strict=True)
    ]
    return sorted(found, key=lambda difference: -difference.divergence)


def size_label(size: int, is_open: bool = False) -> str:
    if is_open:
        return f"{2**size:,} or more cells"
    return f"{2**size:,}-{2 ** (size + 1) - 1:,} cells" if size else "1 cell"


def _mi_parts(p: Floats, q: Floats) -> Floats:
    mean = (p + q) / 2
    ours, theirs = (x * np.log2(x / mean, out=np.zeros(len(x)), where=x > 0) for x in (p, q))
    return np.maximum(ours + theirs, 0) / 2


def _cosine_parts(p: Floats, q: Floats) -> Floats:
    return np.square(p / np.linalg.norm(p) - q / np.linalg.norm(q)) / 2


def describe_bin(
    kind: str, key: Any, legend: Legend, pooled: int | None = None
) -> tuple[tuple[int, ...], str]:
    """Its classes, and its name in words."""
    second = kind_named(kind).second
    if second is None:
        return (key,), legend[key].name
    name = legend[key[0]].name
    if second == "class":
        return key, f"{name} beside {'itself' if key[0] == key[1] else legend[key[1]].name}"
    if second == "size":
        shape = "".join(f"{word} " for word in key[2:])
        return key[:1], f"{name} in {shape}patches of {size_label(key[1], key[1] == pooled)}"
    return key[:1], f"{name} with {', '.join(map(str, key[1:]))}"
