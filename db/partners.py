"""Which layer can be another's partner in a signature over two."""

from typing import TYPE_CHECKING

from landalike.core.alignment import check_one_grid
from landalike.core.comparable import legend_conflict
from landalike.core.errors import InputError
from landalike.core.limits import MAX_CLASSES
from landalike.core.signatures import PAIRED
from landalike.core.signatures.kind import PARTNER
from landalike.core.signatures.paired import WEIGHTS, PairedName, Partner

if TYPE_CHECKING:
    from landalike.db.catalog import StoredLayer


def paired_name(signature: str, layer: "StoredLayer", other: "StoredLayer") -> PairedName:
    return PairedName.of(signature, Partner(other.id, other.name, other.codes, other.legend, layer.codes))


def check_partner(signature: str, layer: "StoredLayer", other: "StoredLayer") -> None:
    paired, both = PAIRED[signature.partition(":")[0]], f"Layers {layer.name!r} and {other.name!r}"
    if other.id == layer.id:
        raise InputError(f"{paired.name} takes another layer than {layer.name!r} itself.")
    if paired.partner == "weights" and other.legend.name != WEIGHTS:
        raise InputError(
            f"Layer {other.name!r} holds classes, and {paired.name} needs weights; "
            "store a raster of them with db.ingest_weights (`landalike weights`)."
        )
    if paired.partner != "weights" and other.legend.name == WEIGHTS:
        raise InputError(f"Layer {other.name!r} holds weights, not classes; use wecove:{other.name}.")
    check_one_grid(layer.name, layer.grid, other.name, other.grid)
    if layer.block != other.block:
        raise InputError(
            f"{both} have blocks of {layer.block} and {other.block} cells. "
            f"Ingest {other.name!r} again with block={layer.block} (--block)."
        )
    if paired.partner == "weights":
        return
    if paired.partner == "date" and (conflict := _different_classes(layer, other)):
        raise InputError(
            f"{both} are not two dates of one legend: {conflict}. Use joint:{other.name}, or ingest one "
            "again in the classes of the other (merge=, --merge)."
        )
    if (classes := len(layer.codes) + len(other.codes)) >= MAX_CLASSES:
        raise InputError(
            f"{both} have {classes} classes together, and the most is {MAX_CLASSES - 1}; "
            "ingest one again with fewer (merge=, --merge)."
        )
    if max(map(abs, layer.codes + other.codes)) >= PARTNER // 2:
        raise InputError(
            f"{both} need class codes below {PARTNER // 2:,}; change them with merge= (--merge)."
        )


def _different_classes(layer: "StoredLayer", other: "StoredLayer") -> str | None:
    apart = "they share no class" if set(layer.codes).isdisjoint(other.codes) else None
    return legend_conflict(layer.legend, other.legend) or apart
