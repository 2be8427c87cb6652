"""Reading what the database says about its layers and scene sets."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from landalike.core.comparable import legend_conflict
from landalike.core.errors import InputError, NotFoundError
from landalike.core.grid import Grid
from landalike.core.ground import ground_cell
from landalike.core.legend import Legend, LegendClass, palette
from landalike.core.scenes import Lattice, SceneSpec, in_cells
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named
from landalike.core.signatures.paired import PairedName, partner_of
from landalike.db.partners import check_partner, paired_name
from landalike.db.store import Store
from landalike.db.tables import IDS_PER_SET


@dataclass(frozen=True)
class SceneSet:
    id: int
    uid: str
    spec: SceneSpec
    scenes: int

    @property
    def first_id(self) -> int:
        """The `scene_id` of lattice position 0."""
        return self.id * IDS_PER_SET


@dataclass(frozen=True)
class StoredLayer:
    id: int
    name: str
    version: str
    grid: Grid
    block: int
    codes: tuple[int, ...]  # the class in each slot, from slot 1
    legend: Legend  # the classes that occur
    cells: dict[int, int]  # by class code
    source: str
    created_at: datetime
    scene_sets: tuple[SceneSet, ...]  # oldest first
    store: Store = field(repr=False, compare=False)  # where its partners are found

    @property
    def slots(self) -> int:
        return len(self.codes) + 1

    def colours(self) -> NDArray[np.uint8]:
        """Red, green, blue and alpha for each slot; nodata is clear."""
        return palette([None, *(self.legend[code] for code in self.codes)])

    def is_same(self, other: "StoredLayer | None") -> bool:
        """Ids alone repeat between databases."""
        return other is not None and (other.id, other.created_at) == (self.id, self.created_at)

    def own(self, signature: Signature) -> Signature:
        """The signature, marked with this layer's cell size and legend."""
        kind, legend = signature.kind, self.legend
        if ":" in kind:
            theirs, kind = partner_of(kind), self._paired(kind)
            if conflict := theirs and legend_conflict(theirs.legend, kind.partner.legend):
                raise InputError(f"The example's second layer is not like {kind.partner.name!r}: {conflict}.")
            legend = replace(legend, classes=legend.classes + kind_named(kind).more_classes)
        return replace(signature, kind=kind, cell_size=ground_cell(self.grid), legend=legend)

    def lattice(self, spec: SceneSpec) -> Lattice:
        return Lattice(self.grid, spec)

    def spec_for(self, options: dict[str, Any]) -> SceneSpec:
        """That of the oldest scene set that fits; if none does, missing options come from the first."""
        options = in_cells(options, self.grid, self.block)
        for scene_set in self.scene_sets:
            if replace(scene_set.spec, **options) == scene_set.spec:
                return scene_set.spec
        return self.new_spec(options)

    def new_spec(self, options: dict[str, Any]) -> SceneSpec:
        spec = replace(self.scene_sets[0].spec, **in_cells(options, self.grid, self.block)).check(self.block)
        return replace(spec, signature=self._paired(spec.signature)) if ":" in spec.signature else spec

    def scene_set(self, spec: SceneSpec) -> SceneSet | None:
        return next((scene_set for scene_set in self.scene_sets if scene_set.spec == spec), None)

    def _paired(self, signature: str) -> PairedName:
        """The name of a signature over two layers, with the partner that it means now."""
        for name in (scene_set.spec.signature for scene_set in self.scene_sets):
            if isinstance(name, PairedName) and name == signature:
                return name
        other = layer_named(self.store, signature.partition(":")[2])
        check_partner(signature, self, other)
        return paired_name(signature, self, other)


_LAYERS = """
SELECT to_jsonb(l), l.transform, l.created_at,
    (SELECT jsonb_agg(c ORDER BY c.code) FROM landalike.legend_class c WHERE c.layer_id = l.id),
    (SELECT jsonb_agg(s ORDER BY s.id) FROM landalike.scene_set s
     WHERE s.layer_id = l.id AND (s.ready OR NOT l.ready))
FROM landalike.layer l WHERE {} ORDER BY l.name
"""


def layers(store: Store) -> list[StoredLayer]:
    return [_with_partners(store, row) for row in store.fetch(_LAYERS.format("l.ready"))]


def layer_named(store: Store, name: str) -> StoredLayer:
    if isinstance(name, str) and name.isprintable():
        for row in store.fetch(_LAYERS.format("l.ready AND l.name = %s"), [name]):
            return _with_partners(store, row)
    raise unknown_layer(store, name, [layer.name for layer in layers(store)])


def layer_with_id(store: Store, layer_id: int) -> StoredLayer:
    """Also finds a draft, with its unfinished scene set."""
    for row in store.fetch(_LAYERS.format("l.id = %s"), [layer_id]):
        return _with_partners(store, row)
    raise LayerGoneError


def current(store: Store, layer: StoredLayer) -> StoredLayer:
    """The layer that now has this one's name: the same object, unless it has changed."""
    rows = store.fetch("SELECT version::text FROM landalike.layer WHERE ready AND name = %s", [layer.name])
    return layer if rows == [(layer.version,)] else layer_named(store, layer.name)


def check_still_there(store: Store, layer_id: int) -> None:
    """Call after reading a layer's rows: had it been dropped meanwhile, some would be missing."""
    if not store.fetch("SELECT FROM landalike.layer WHERE id = %s", [layer_id]):
        raise LayerGoneError


def scene_set_uids(store: Store) -> set[str]:
    return {uid for (uid,) in store.fetch("SELECT uid::text FROM landalike.scene_set")}


def unknown_layer(store: Store, name: str, known: list[str]) -> NotFoundError:
    remedy = f"choose from {', '.join(known)}" if known else "it has none yet (see `landalike ingest`)"
    return NotFoundError(f"There is no layer {name!r} in {store}; {remedy}.")


class LayerGoneError(NotFoundError):
    def __init__(self, message: str = "The layer was dropped or replaced while it was in use.") -> None:
        super().__init__(message)


def _with_partners(store: Store, row: tuple[Any, ...]) -> StoredLayer:
    layer, scene_sets = _layer(store, *row), []
    for scene_set, stored in zip(layer.scene_sets, row[-1] or (), strict=True):
        if stored["partner_id"] is None:
            scene_sets.append(scene_set)
            continue
        # A partner that has gone meanwhile took the scene set with it.
        for other in store.fetch(_LAYERS.format("l.id = %s"), [stored["partner_id"]]):
            name = paired_name(stored["signature"], layer, _layer(store, *other))
            scene_sets.append(replace(scene_set, spec=replace(scene_set.spec, signature=name)))
    return replace(layer, scene_sets=tuple(scene_sets))


def _layer(
    store: Store, row: dict[str, Any], transform: list[float], created_at: datetime, classes: Any, sets: Any
) -> StoredLayer:
    entries = tuple(LegendClass(c["code"], c["name"], c["colour"], c["group_name"]) for c in classes or ())
    return StoredLayer(
        id=row["id"],
        name=row["name"],
        version=row["version"],
        grid=Grid(row["width"], row["height"], Affine(*transform), row["crs"]),
        block=row["block"],
        codes=tuple(row["codes"]),
        legend=Legend(row["legend"], entries),
        cells={c["code"]: c["cells"] for c in classes or ()},
        source=row["source"],
        created_at=created_at,
        scene_sets=tuple(map(scene_set_of, sets or ())),
        store=store,
    )


def scene_set_of(row: Any) -> SceneSet:
    spec = SceneSpec(
        row["signature"],
        row["width"],
        row["height"],
        row["step"],
        row["connectivity"],
        float(row["min_valid"]),
    )
    return SceneSet(row["id"], str(row["uid"]), spec, row["scenes"])
