"""Writing a map so that a GIS shows it well at once."""

from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
import rasterio
import rasterio.shutil
from rasterio._err import CPLE_BaseError

from landalike.core.crs import parse_crs
from landalike.core.errors import InputError
from landalike.core.files import whole_file

if TYPE_CHECKING:
    from landalike.api.results.maps import Map

_OURS = "<!-- Written by landalike, which replaces this style until it is saved from QGIS. -->\n"
_RAMP_STOPS = 9


def write_geotiff(raster: "Map", file: Path) -> None:
    found, legend = raster.values[raster.has_value].astype(float), raster.legend
    if legend is None:
        dtype, nodata = np.dtype("float32"), np.nan
    else:
        nodata, (lowest, highest) = raster.nodata, raster.span
        dtype = np.result_type(*(np.min_scalar_type(int(end)) for end in (lowest, highest, nodata)))
    height, width = raster.values.shape
    place = {"transform": raster.transform, "crs": parse_crs(raster.crs).to_wkt(), "nodata": nodata}
    with rasterio.open("", "w+", "MEM", width, height, 1, dtype=dtype, **place) as draft:
        draft.write(raster.values.astype(dtype), 1)
        draft.set_band_description(1, raster.label)
        draft.update_tags(TIFFTAG_IMAGEDESCRIPTION=raster.title, TIFFTAG_SOFTWARE="landalike")
        if len(found):
            figures = {
                "MINIMUM": found.min(),
                "MAXIMUM": found.max(),
                "MEAN": found.mean(),
                "STDDEV": found.std(),
            }
            draft.update_tags(1, **{f"STATISTICS_{name}": float(value) for name, value in figures.items()})
        if legend is not None and dtype in (np.uint8, np.uint16):
            colours = {entry.code: (*entry.rgb, 255) for entry in legend.classes}
            draft.write_colormap(1, colours | {nodata: (0, 0, 0, 0)})
        resampling = "average" if legend is None else "mode"
        try:
            rasterio.shutil.copy(
                draft, file, driver="COG", compress="deflate", overview_resampling=resampling
            )
        except CPLE_BaseError as error:
            raise InputError(f"Cannot write {file.name}: {error}") from None


def write_style(raster: "Map", geotiff: Path) -> None:
    """QGIS loads a .qml of the same name by itself. One that the user made is left alone."""
    style = geotiff.with_suffix(".qml")
    if style.exists() and not (style.is_file() and style.read_bytes().startswith(_OURS.encode())):
        return
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    renderer = SubElement(SubElement(root, "pipe"), "rasterrenderer", band="1", opacity="1", alphaBand="-1")
    if raster.legend is None:
        _add_ramp(renderer, raster)
    else:
        renderer.set("type", "paletted")
        palette = SubElement(renderer, "colorPalette")
        for entry in raster.legend.classes:
            look = {"value": str(entry.code), "color": entry.colour, "label": entry.name, "alpha": "255"}
            SubElement(palette, "paletteEntry", look)
    with whole_file(style, overwrite=True) as file:
        file.write_text(_OURS + tostring(root, "unicode") + "\n", "utf-8")


def _add_ramp(renderer: Element, raster: "Map") -> None:
    from matplotlib import colormaps
    from matplotlib.colors import to_hex

    lowest, highest = raster.limits or raster.span
    renderer.attrib |= {
        "type": "singlebandpseudocolor",
        "classificationMin": str(lowest),
        "classificationMax": str(highest),
    }
    ramp = {"colorRampType": "INTERPOLATED", "minimumValue": str(lowest), "maximumValue": str(highest)}
    shader = SubElement(SubElement(renderer, "rastershader"), "colorrampshader", ramp)
    for share in np.linspace(0, 1, _RAMP_STOPS).tolist():
        value, colour = lowest + share * (highest - lowest), to_hex(colormaps[raster.ramp](share))
        SubElement(shader, "item", value=str(value), color=colour, label=f"{value:.3g}", alpha="255")
