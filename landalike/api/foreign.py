"""Examples that are not places in the layer searched. Other cells or classes are never compared silently."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from landalike.core.comparable import legend_conflict, same_cells
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.ground import describe_cell, ground_cell
from landalike.core.legend import Legend
from landalike.core.scenes import SceneSpec
from landalike.core.signature import Signature
from landalike.db.catalog import StoredLayer
from landalike.search.conversion import Excerpt
from landalike.search.examples import Example, not_empty


def is_raster(given: Any) -> bool:
    if not isinstance(given, str | os.PathLike):
        return hasattr(given, "read_masks") or (hasattr(given, "dims") and hasattr(given, "coords"))
    from landalike.ingest.sources.locations import VECTOR_SUFFIXES

    path = Path(given).expanduser()
    if path.suffix.lower() in (".gpkg", ".zip") and path.is_file():  # these hold either
        import pyogrio

        try:
            return not any(geometry_type for _, geometry_type in pyogrio.list_layers(path))
        except pyogrio.errors.DataSourceError:
            return True
    is_vector = path.suffix.lower() in (*VECTOR_SUFFIXES, ".kmz", ".gpx", ".sqlite", ".tab", ".dxf")
    return not is_vector and (path.exists() or "://" in str(given))


def raster_example(given: Any, layer: StoredLayer, spec: SceneSpec, options: Mapping[str, Any]) -> Example:
    from landalike.ingest.sources import open_source

    reading = {"nodata": options.get("nodata"), "legend": options.get("legend"), "keep_grid": True}
    try:
        source = open_source(given, **reading)
    except InputError as error:
        if options.get("crs") is None or "has no CRS" not in str(error):
            raise
        source = open_source(given, crs=options["crs"], **reading)  # it must not override a file's own
    grid = source.grid

    def read(box: Box) -> Any:
        try:
            return source.read(box)
        finally:
            source.close()

    file = Excerpt(source.description, grid, source.legend, Box(0, 0, grid.height, grid.width), read)
    return Example(
        _converted(None, lambda: file, ground_cell(grid), file.legend, layer, spec, options), file=file
    )


def adopted(example: Example, layer: StoredLayer, spec: SceneSpec, options: Mapping[str, Any]) -> Example:
    """A signature, or a place in another layer, as an example for this one."""
    signature, store, home = example.signature, example.store, example.layer

    def excerpt() -> Excerpt | None:
        if example.liked:
            return None
        return Excerpt.of_place(store, home, example.cells) if store and home else example.file

    if example.file and not example.liked:
        converted = _converted(
            None, excerpt, ground_cell(example.file.grid), example.file.legend, layer, spec, options
        )
    else:
        converted = _converted(
            signature, excerpt, signature.cell_size, signature.legend, layer, spec, options
        )
    return replace(example, signature=converted, taken=example.taken[:0])


def _converted(
    signature: Signature | None,
    excerpt: Callable[[], Excerpt | None],
    cell: tuple[float, float] | None,
    legend: Legend | None,
    layer: StoredLayer,
    spec: SceneSpec,
    options: Mapping[str, Any],
) -> Signature:
    """`signature` serves if nothing has to change; otherwise the cells are counted again."""
    recode, resample, ours = options.get("recode"), options.get("resample"), ground_cell(layer.grid)
    conflict = legend_conflict(legend, layer.legend)
    if conflict and recode is None:
        raise InputError(
            f"The example's classes are not those of layer {layer.name!r}: {conflict}. Translate them with "
            "recode={old: new} (--recode TABLE), or pass recode='same' if the codes do mean the same."
        )
    scale = None if cell is None or same_cells(cell, ours) else (ours[0] / cell[0], ours[1] / cell[1])
    if cell and scale and resample is None:
        raise InputError(
            f"The example has cells of {describe_cell(cell)} and layer {layer.name!r} of "
            f"{describe_cell(ours)}. Pass resample=True (--resample), or resample=False (--no-resample) to "
            "compare cell for cell."
        )
    scale, codes = scale if resample else None, _new_codes(recode, legend, layer)
    fits = signature is not None and signature.is_comparable(spec.signature, spec.connectivity)
    if signature is None or scale or codes or not fits:
        if cells := excerpt():
            cells = cells.resampled(*scale) if scale else cells
            strict = _Strict(codes) if conflict and codes else codes
            signature = cells.signature(spec, strict)
        else:
            assert signature is not None
            signature = _recoded(signature, spec, scale, _Strict(codes) if conflict and codes else codes)
    marked = layer.own(not_empty(signature))
    return marked if recode is not None or legend is None else replace(marked, legend=legend)


def _new_codes(recode: Any, legend: Legend | None, layer: StoredLayer) -> dict[int, int | None]:
    if recode is None:
        return {}
    from landalike.core.recoding import new_codes

    return new_codes(recode, legend or Legend(), layer.legend)


def _recoded(signature: Signature, spec: SceneSpec, scale: Any, codes: Mapping[int, int | None]) -> Signature:
    """With no cells to count again, only what bins alone can tell exactly is done."""
    signature.check_comparable(spec.signature, spec.connectivity)
    new = {code: codes.get(code, code) for code in signature.codes}
    kept = {old: code for old, code in new.items() if code is not None}
    joins_patches = spec.kind.second == "size" and len(set(kept.values())) < len(kept)
    if scale or joins_patches or len(kept) < len(new):
        raise InputError(
            "A Signature has no cells to resample, join or drop; pass its place, with source= its layer."
        )
    return signature.recoded(kept)


class _Strict(dict[int, int | None]):
    """Between two legends, a class that is left out would be taken for another."""

    def get(self, code: int, default: Any = None) -> int | None:  # type: ignore[override]
        if code not in self:
            raise InputError(f"recode leaves out class {code} of the example; give it a class, or nodata.")
        return self[code]
