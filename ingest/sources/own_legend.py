"""The names and colours that a raster carries: palette, category names and attribute table."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import rasterio.shutil
from rasterio.io import MemoryFile

from landalike.core.legend import Legend
from landalike.core.legends.files import attribute_legend, described, hex_colour, overlaid


def own_legend(dataset: Any, band: int) -> Legend:
    # rasterio has no call for attribute tables, but GDAL writes them into a VRT of the dataset.
    with MemoryFile(ext=".vrt") as memory:
        rasterio.shutil.copy(dataset, memory.name, driver="VRT")
        text = memory.read().decode(errors="replace")
    try:
        element = ElementTree.fromstring(text).findall("VRTRasterBand")[band - 1]
    except ElementTree.ParseError:
        return _palette(dataset, band)
    names = enumerate(category.text for category in element.iterfind("CategoryNames/Category"))
    categories = Legend(None, tuple(described(code, name, None) for code, name in names if name))
    table = attribute_legend(
        [name.text or "" for name in element.iterfind("GDALRasterAttributeTable/FieldDefn/Name")],
        ([cell.text or "" for cell in row] for row in element.iterfind("GDALRasterAttributeTable/Row")),
    )
    return overlaid(_palette(dataset, band), overlaid(overlaid(table, _esri_table(dataset)), categories))


def _palette(dataset: Any, band: int) -> Legend:
    try:
        colours = dataset.colormap(band)
    except ValueError:
        return Legend()
    # Unused entries are black.
    return Legend(
        None,
        tuple(described(code, None, hex_colour(rgba)) for code, rgba in colours.items() if any(rgba[:3])),
    )


def _esri_table(dataset: Any) -> Legend:
    sidecar = Path(f"{dataset.name}.vat.dbf")
    if not sidecar.is_file():
        return Legend()
    import pyogrio

    try:
        table = pyogrio.read_dataframe(sidecar, read_geometry=False)
    except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError):
        return Legend()
    records = table.astype(object).fillna("").map(str).to_numpy().tolist()
    return attribute_legend(list(table.columns), records)
