"""Each real file gives the right map, or a refusal that names the cause and the remedy."""

import numpy as np
import pytest
import rasterio.merge

from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.ingest.sources import NODATA, open_source
from tests.shared import shared_file
from tests.sources.making import codes_of, summary_of

# File, its legend, and the share of its cells that hold data.
ACCEPTED = [
    ("landcover/corine_martinique_2018.tif", "corine-grid", 0.68),
    ("landcover/corine_saar_mosel.tif", "corine-grid", 1),
    ("landcover/esa_cci_new_guinea_2001.tif", None, 0.33),
    ("landcover/esa_cci_new_guinea_2015.tif", None, 0.33),
    ("landcover/geomorphons_augusta.tif", None, 1),
    ("landcover/landform_new_guinea.tif", None, 0.32),
    ("landcover/nlcd_augusta_2006.tif", "nlcd", 1),
    ("landcover/nlcd_augusta_2011.tif", "nlcd", 1),
    ("landcover/nlcd_rhode_island_2016.tif", "nlcd", 0.88),
    ("landcover/nlcd_san_francisco_bay_1arcsec.tif", "nlcd", 0.57),
    ("landcover/nlcd_santa_barbara_2001.tif", "nlcd", 0.75),
    ("landcover/nlcd_santa_barbara_2011.tif", "nlcd", 0.75),
    ("landcover/nlcd_zion_2011.tif", "nlcd", 1),
    ("landcover/worldcover_2021_N00E006_full_tile.tif", "worldcover", 0.13),
    ("landcover/worldcover_2021_sao_tome.tif", "worldcover", 1),
    ("awkward/adjacent_tiles_puerto_rico", "nlcd", 0.16),
    ("awkward/arcinfo_grid_nlcd_cedar_creek_in", "nlcd", 0.55),
    ("awkward/derived/erdas_with_attribute_table.img", "nlcd", 1),
    ("awkward/derived/int16_negative_nodata.tif", "nlcd", 0.92),
    ("awkward/derived/mask_band.tif", "nlcd", 0.92),
    ("awkward/derived/rotated_15deg.tif", "nlcd", 1),
    ("awkward/oversampled_cdl_iowa_2016.tif", None, 1),
    ("awkward/palette_nlcd_2023_central_valley.tif", "nlcd", 1),
    ("awkward/south_up_corine_aachen.tif", "corine-grid", 1),
    ("awkward/uint32_three_digit_codes_corine_lanjaron.tif", "corine", 1),
]

# File, what the refusal says, the options that mend it, and then its legend.
REFUSED = [
    ("landcover/cdl_polk_county_ia_2023.tif", "--nodata 0", {"nodata": 0}, None),
    ("landcover/modis_igbp_global_2019.tif", "--keep-grid", {"to_crs": "equal-area"}, "igbp-water-0"),
    ("awkward/ascii_grid_no_crs_nlcd.asc", "no CRS.*degrees", {"crs": 4326}, "nlcd"),
    ("awkward/netcdf_two_periods_mhm.nc", "1981, 1991", {"time": 1991, "crs": 3035}, None),
    ("awkward/wrong_crs_nlcd_frederick_md_2016.tif", "14.40E 18.33N", {"crs": 5070}, "nlcd"),
    ("awkward/bilinear_resampled_nlcd_2023.tif", "interpolation.*nearest neighbour", None, None),
    ("awkward/derived/rgb_rendered_lossless.tif", "RGB picture", None, None),
    ("awkward/rgb_rendered_modis.jpeg", "RGB picture", None, None),
]


def real(name, **options):
    return open_source(shared_file(f"data/{name}"), **options)


@pytest.mark.parametrize(("name", "legend", "valid_share"), ACCEPTED)
def test_accepted(name, legend, valid_share):
    summary = summary_of(real(name))
    assert summary.legend == legend and summary.valid_share == pytest.approx(valid_share, abs=0.06)
    assert all(entry.code not in (0, 255) for entry in summary.classes)
    assert bool(summary.notes) == ("oversampled" in name)


@pytest.mark.parametrize(("name", "cause", "remedy", "legend"), REFUSED)
def test_refused(name, cause, remedy, legend):
    with pytest.raises(InputError, match=cause):
        real(name)
    if remedy:
        summary = summary_of(real(name, **remedy))
        assert summary.legend == legend
        assert (0 in [entry.code for entry in summary.classes]) == ("modis" in name)


def test_forms_of_one_window_agree():
    plain = real("awkward/derived/erdas_with_attribute_table.img")
    assert plain.legend[42].name == "Evergreen Forest"
    window = codes_of(real("landcover/nlcd_augusta_2006.tif", like=plain.grid), 512)
    np.testing.assert_array_equal(codes_of(plain, 512), window)
    masked = codes_of(real("awkward/derived/mask_band.tif"), 512)
    np.testing.assert_array_equal(masked, codes_of(real("awkward/derived/int16_negative_nodata.tif"), 512))
    np.testing.assert_array_equal(masked[masked != NODATA], window[masked != NODATA])


def test_tiles_equal_their_mosaic():
    folder = shared_file("data/awkward/adjacent_tiles_puerto_rico")
    source, box = open_source(folder), Box(3000, 6500, 1000, 1500)
    west, north, east, south = (*source.grid.to_xy(6500, 3000), *source.grid.to_xy(8000, 4000))
    (expected,), _ = rasterio.merge.merge(sorted(folder.glob("*.tif")), bounds=(west, south, east, north))
    cells = source.read(box)
    np.testing.assert_array_equal(np.maximum(cells.codes[cells.values], 0), expected)


def test_polygons_agree_with_their_publishers_raster():
    raster = real("awkward/uint32_three_digit_codes_corine_lanjaron.tif")
    polygons = real("vector/corine_lanjaron.gpkg", field="CODE_18", like=raster.grid)
    ours, theirs = codes_of(polygons, 300), codes_of(raster, 300)
    assert polygons.legend.name == "corine" and (ours != NODATA).mean() > 0.2
    assert (ours == theirs)[ours != NODATA].mean() > 0.999
