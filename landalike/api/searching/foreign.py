"""Examples that are not places in the layer searched. Other cells or classes are never compared silently."""

import os
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from landalike.core.comparable import legend_conflict, same_cells
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.ground import describe_cell, ground_cell
from landalike.core.legend import Legend
from landalike.core.progress import log
from landalike.core.scenes import SceneSpec
from landalike.core.signature import Signature
from landalike.core.tables import POINT_TABLE_SUFFIXES
from landalike.core.vectors import layer_names
from landalike.db.catalog import StoredLayer
from landalike.search.conversion import Excerpt
from landalike.search.examples import Example, not_empty

_BY_GROUPS = ' For a layer that was merged by groups, pass recode="groups" (--recode groups).'


def is_raster(given: Any) -> bool:
    if not isinstance(given, str | os.PathLike):
        return hasattr(given, "read_masks") or (hasattr(given, "dims") and hasattr(given, "coords"))
    from landalike.ingest.sources.locations import VECTOR_SUFFIXES

    path = Path(given).expanduser()
    if path.suffix.lower() in (".gpkg", ".zip") and path.is_file():  # these hold either
        return not layer_names(path)
    is_vector = path.suffix.lower() in (*VECTOR_SUFFIXES, *POINT_TABLE_SUFFIXES)
    return not is_vector and (path.exists() or "://" in str(given))


def raster_example(given: Any, layer: StoredLayer, spec: SceneSpec, options: Mapping[str, Any]) -> Example:
    from landalike.ingest.sources import open_source

    reading = {name: options.get(name) for name in ("nodata", "legend", "band", "variable", "time")}
    try:
        source = open_source(given, keep_grid=True, **reading)
    except InputError as error:
        if options.get("crs") is None or "has no CRS" not in str(error):
            raise
        source = open_source(given, keep_grid=True, crs=options["crs"], **reading)  # never over its own

    def read(box: Box) -> Any:
        with closing(source):
            return source.read(box)

    grid = source.grid
    file = Excerpt(source.description, grid, source.legend, Box(0, 0, grid.height, grid.width), read)
    if file.legend.name is None:  # only its cells can tell whether its classes are the layer's
        file = replace(file, legend=file.legend.only(file.codes()))
    change = _Conversion.of(ground_cell(grid), file.legend, layer, options)
    return Example(change.marked(change.count(file, spec)), file=file)


def adopted(example: Example, layer: StoredLayer, spec: SceneSpec, options: Mapping[str, Any]) -> Example:
    """A signature, or an example from another map, as one for this layer."""
    signature, home, file = example.signature, example.layer, example.file
    if example.liked:  # it stands for several places, so none has its cells
        home = file = None
    origin = home or file
    cell = ground_cell(origin.grid) if origin else signature.cell_size
    legend = origin.legend if origin else signature.legend
    change = _Conversion.of(cell, legend, layer, options)
    as_it_is = home and signature.cell_size == cell and (signature.legend is legend or ":" in signature.kind)
    if not origin:
        signature = change.rebin(signature, spec)
    elif (
        change.scale
        or change.codes
        or not (as_it_is and signature.is_comparable(spec.signature, spec.connectivity))
    ):
        signature = change.count(
            origin if isinstance(origin, Excerpt) else Excerpt.of_place(origin, example.cells), spec
        )
    return replace(example, signature=change.marked(signature), taken=example.taken[:0])


@dataclass(frozen=True)
class _Conversion:
    layer: StoredLayer
    scale: tuple[float, float] | None  # how many of the example's cells span one of the layer's
    codes: Mapping[int, int | None]
    legend: Legend | None  # the example's own, while its codes keep their meaning

    @staticmethod
    def of(
        cell: tuple[float, float] | None,
        legend: Legend | None,
        layer: StoredLayer,
        options: Mapping[str, Any],
    ) -> "_Conversion":
        recode, resample, ours = options.get("recode"), options.get("resample"), ground_cell(layer.grid)
        conflict = legend_conflict(legend, layer.legend)
        if conflict and recode is None:
            raise InputError(
                f"The example's classes are not those of layer {layer.name!r}: {conflict}. Translate them "
                "with recode={old: new} (--recode TABLE) or, if the codes do mean the same, pass "
                'recode="same" (--recode same).' + _BY_GROUPS * str(layer.legend.name).endswith("-groups")
            )
        scale = None if cell is None or same_cells(cell, ours) else (ours[0] / cell[0], ours[1] / cell[1])
        if cell and scale and resample is None:
            raise InputError(
                f"The example has cells of {describe_cell(cell)} and layer {layer.name!r} of "
                f"{describe_cell(ours)}. Pass resample=True (--resample), or resample=False (--no-resample) "
                "to compare cell for cell."
            )
        if recode is None:
            return _Conversion(layer, scale if resample else None, {}, legend)
        from landalike.core.recoding import new_codes

        codes = new_codes(recode, legend or Legend(), layer.legend)
        return _Conversion(
            layer, scale if resample else None, _Complete(codes) if conflict and codes else codes, None
        )

    def count(self, cells: Excerpt, spec: SceneSpec) -> Signature:
        return (cells.resampled(*self.scale) if self.scale else cells).signature(spec, self.codes)

    def rebin(self, signature: Signature, spec: SceneSpec) -> Signature:
        """With no cells to count again, only what bins alone can tell exactly is done."""
        signature.check_comparable(spec.signature, spec.connectivity)
        new = {code: self.codes.get(code, code) for code in signature.codes}
        kept = {old: code for old, code in new.items() if code is not None}
        joins_patches = spec.kind.second == "size" and len(set(kept.values())) < len(kept)
        if self.scale or joins_patches or len(kept) < len(new):
            raise InputError(
                "A Signature has no cells to resample, join or drop; pass its place, with source= its layer."
            )
        return signature.recoded(kept) if self.codes else signature

    def marked(self, signature: Signature) -> Signature:
        if not set(not_empty(signature).codes) & set(self.layer.codes):
            log.warning(
                f"Layer {self.layer.name!r} has none of the example's classes, so nothing in it is alike."
            )
        signature = self.layer.own(signature)
        return (
            replace(signature, legend=self.legend) if self.legend and ":" not in signature.kind else signature
        )


class _Complete(dict[int, int | None]):
    """Between two legends, a class that is left out would be taken for another."""

    def get(self, code: int, default: Any = None) -> int | None:
        if code not in self:
            raise InputError(f"recode leaves out class {code} of the example; give it a class, or nodata.")
        return self[code]
