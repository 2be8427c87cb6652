"""One map, saved in each format, type and orientation, reads as the same cells on the same ground."""

import os
import pickle
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import rasterio.shutil
import xarray
from affine import Affine
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio.env import get_gdal_config

from landalike.core.crs import same_crs
from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.ingest.sources import NODATA, Header, Raw, Reader, open_source
from landalike.ingest.sources.coding import Coding
from tests.sources.making import ALBERS, PLACE, codes_of, patches, save

CELLS = patches()
VALID = np.add.outer(np.arange(90), np.arange(120)) > 30
EXPECTED = np.where(VALID, CELLS.astype(np.int64), NODATA)


def filled(value, dtype):
    return np.where(VALID, CELLS.astype(dtype), np.array(value, dtype))


def assert_is_the_map(source):
    assert source.grid.transform.almost_equals(PLACE, 1e-4) and same_crs(source.grid.crs, ALBERS)
    np.testing.assert_array_equal(codes_of(source), EXPECTED)
    assert source.legend.name == "nlcd"


def data_array(cells, **attributes):
    x, y = PLACE.c + 15 + 30 * np.arange(120), PLACE.f - 15 - 30 * np.arange(90)
    return xarray.DataArray(cells, {"y": y, "x": x}, ("y", "x"), attrs=attributes)


@pytest.mark.parametrize(
    ("dtype", "fill", "declared"),
    [
        ("uint8", 255, 255),
        ("uint8", 0, 255),
        ("uint8", 0, None),
        ("int8", -128, -128),
        ("int16", -9999, -9999),
        ("uint16", 65535, 65535),
        ("uint32", 2**32 - 1, 2**32 - 1),
        ("int64", -1, -1),
        ("float32", np.nan, None),
        ("float32", -3.4028235e38, -3.4e38),
        ("float32", -99.9, -99.9),
        ("float64", -1.7e308, np.nan),
    ],
)
def test_types_and_fill(tmp_path, dtype, fill, declared):
    assert_is_the_map(open_source(save(tmp_path / "map.tif", filled(fill, dtype), nodata=declared)))


@pytest.mark.parametrize(
    ("driver", "suffix"),
    [
        ("COG", "tif"),
        ("HFA", "img"),
        ("AAIGrid", "asc"),
        ("netCDF", "nc"),
        ("VRT", "vrt"),
        ("ENVI", "bsq"),
        ("GPKG", "gpkg"),
        ("PNG", "png"),
    ],
)
def test_formats(tmp_path, driver, suffix):
    original = save(tmp_path / "original.tif", filled(255, "uint8"), nodata=255)
    rasterio.shutil.copy(original, tmp_path / f"map.{suffix}", driver=driver)
    assert_is_the_map(open_source(tmp_path / f"map.{suffix}"))


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize("rows", [1, -1])
@pytest.mark.parametrize("cols", [1, -1])
def test_orientations(tmp_path, swap, rows, cols):
    transform = PLACE @ Affine.translation(120 * (cols < 0), 90 * (rows < 0)) @ Affine.scale(cols, rows)
    cells, mask = CELLS[::rows, ::cols], VALID[::rows, ::cols]
    if swap:
        cells, mask, transform = cells.T, mask.T, transform @ Affine.permutation()
    assert_is_the_map(open_source(save(tmp_path / "map.tif", cells, transform, mask=mask)))


def test_a_rotated_grid_keeps_its_transform(tmp_path):
    transform = PLACE @ Affine.rotation(15)
    source = open_source(save(tmp_path / "map.tif", CELLS, transform))
    assert source.grid.transform.almost_equals(transform)
    np.testing.assert_array_equal(codes_of(source), CELLS)


def test_bands(tmp_path):
    assert_is_the_map(
        open_source(save(tmp_path / "a.tif", np.stack([CELLS, VALID * np.uint8(255)]), alpha="YES"))
    )
    stack = save(tmp_path / "stack.tif", np.stack([CELLS * 0, filled(0, "uint8")]))
    assert_is_the_map(open_source(stack, band=2))
    with pytest.raises(InputError, match=r"2 bands.*--band"):
        open_source(stack)
    with pytest.raises(InputError, match="from 1 to 2"):
        open_source(stack, band=3)


def test_arrays():
    assert_is_the_map(open_source(np.ma.array(CELLS, mask=~VALID), transform=PLACE, crs=5070))
    assert_is_the_map(open_source(filled(7, ">i2"), transform=PLACE[:6], crs=ALBERS, nodata=7))
    assert_is_the_map(open_source(data_array(filled(np.nan, "float32"), crs=ALBERS)))
    turned = data_array(filled(9, "uint8"), _FillValue=9)[::-1].T.expand_dims(band=[1])
    assert_is_the_map(open_source(turned.assign_coords(ref=((), 0, {"crs_wkt": ALBERS}))))
    with pytest.raises(InputError, match="not georeferenced"):
        open_source(CELLS, crs=ALBERS)
    with pytest.raises(InputError, match="no CRS"):
        open_source(CELLS, transform=PLACE)


def test_netcdf_variable_time_and_signed_bytes(tmp_path):
    pytest.importorskip("netCDF4")
    years = np.stack([patches((10, 61, 130, 190, 210, 220), seed=seed) for seed in (1, 2)])
    axes = {
        "time": np.array(["2015-01-01", "2020-01-01"], "datetime64[ns]"),
        "lat": ("lat", 1 - np.arange(90) / 360, {"units": "degrees_north"}),
        "lon": ("lon", 20 + np.arange(120) / 360, {"units": "degrees_east"}),
    }
    path, dims = tmp_path / "cover.nc", tuple(axes)
    xarray.Dataset(
        {"cover": (dims, years.view("int8")), "flag": (dims, years.view("int8") * 0)}, axes
    ).to_netcdf(path)
    with xarray.open_dataset(path) as dataset:
        for holder in (path, dataset):
            source = open_source(holder, variable="cover", time=2020)
            np.testing.assert_array_equal(codes_of(source), years[1])
            assert source.legend.name == "esa-cci" and same_crs(source.grid.crs, "EPSG:4326")
            with pytest.raises(InputError, match=r"cover, flag.*--variable"):
                open_source(holder)
            with pytest.raises(InputError, match=r"2015-01-01.*--time"):
                open_source(holder, variable="cover")
            with pytest.raises(InputError, match="no single step"):
                open_source(holder, variable="cover", time=2016)


def save_tiles(folder):
    """Overlapping tiles of several types, whose fill lies over their neighbours' data."""
    folder.mkdir()
    left, right = filled(0, "uint8")[:, :70], filled(-9999, "int16")[:, 50:]
    left[:, 60:] = 0
    save(folder / "a.tif", left)
    save(folder / "b.tif", right[:40], PLACE @ Affine.translation(50, 0), nodata=-9999)
    save(folder / "c.TIF", right[:39:-1], PLACE @ Affine.translation(50, 90) @ Affine.scale(1, -1))
    return sorted(folder.iterdir())


def test_tiles_as_a_list_folder_pattern_or_zip(tmp_path):
    tiles = save_tiles(tmp_path / "tiles")
    (tmp_path / "tiles" / "readme.txt").write_text("not a tile")
    with zipfile.ZipFile(tmp_path / "tiles.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for tile in tiles:
            archive.write(tile, f"deep/{tile.name}")
        archive.writestr("__MACOSX/deep/._a.tif", "not a tile")
    for form in (
        tiles,
        tiles[::-1],
        tmp_path / "tiles",
        tmp_path / "tiles" / "*.[tT]??",
        tmp_path / "tiles.zip",
    ):
        if "*" in str(form):
            (tmp_path / "tiles" / "readme.txt").unlink()
        assert_is_the_map(open_source(form))
    assert open_source(tmp_path / "tiles.zip", variable="a.tif").grid.width == 70


def test_a_missing_tile_is_nodata(tmp_path):
    cells = patches((1, 2, 3))
    tiles = [
        save(tmp_path / "a.tif", cells),
        save(tmp_path / "b.tif", cells, PLACE @ Affine.translation(120, 90)),
    ]
    gap = np.full(cells.shape, NODATA)
    np.testing.assert_array_equal(codes_of(open_source(tiles)), np.block([[cells, gap], [gap, cells]]))


@pytest.mark.parametrize(
    ("transform", "crs", "cause"),
    [
        (PLACE, ALBERS, "same ground"),
        (PLACE @ Affine.translation(120.5, 0), ALBERS, "alignment"),
        (PLACE @ Affine.translation(120, 0), "EPSG:32617", "differ in CRS"),
    ],
)
def test_maps_that_are_not_tiles(tmp_path, transform, crs, cause):
    with pytest.raises(InputError, match=cause):
        open_source([save(tmp_path / "a.tif", CELLS), save(tmp_path / "b.tif", CELLS, transform, crs)])


def test_another_reader_gets_every_check():
    class Plain(Reader):
        header = Header(open_source(CELLS, transform=PLACE, crs=ALBERS).grid, np.dtype("int16"), "table")

        def read(self, box):
            return Raw(filled(0, "int16")[box.row : box.row + box.height, box.col : box.col + box.width])

    source = open_source(Plain())
    assert_is_the_map(source)
    assert open_source(source) is source


def test_threads_and_pickles_leave_gdals_cache_as_it_was(tmp_path):
    before = get_gdal_config("GDAL_CACHEMAX")
    source = open_source(save_tiles(tmp_path / "tiles"))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(assert_is_the_map, [source] * 6))
    assert_is_the_map(pickle.loads(pickle.dumps(source)))
    assert get_gdal_config("GDAL_CACHEMAX") == before


def test_the_fingerprint_follows_cells_and_options(tmp_path):
    path = save(tmp_path / "map.tif", CELLS)
    options = [{}, {"nodata": 11}, {"merge": "groups"}, {"crs": 6350}, {"to_crs": 32617}]
    prints = [open_source(path, **each).fingerprint for each in options]
    assert len(set(prints)) == len(options) and open_source(path).fingerprint == prints[0]
    os.utime(save(path, CELLS[::-1]), (1, 1))
    assert open_source(path).fingerprint != prints[0]
    assert open_source(CELLS, transform=PLACE, crs=ALBERS).fingerprint is None


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.sampled_from(["int16", "int32", "float32", "float64"]),
    st.sets(st.integers(-32768, 32767), min_size=2, max_size=255),
    st.booleans(),
)
def test_coding_equals_a_look_up(dtype, codes, masked):
    fill, merged, *_ = codes = list(codes)
    values = patches(codes, (40, 50), side=1, dtype=dtype)
    valid = values % 3 > 0 if masked else None
    cells = Coding(Header(None, values.dtype, "map", fill=(fill,)), {merged: 7}).cells(Raw(values, valid))
    expected = [
        NODATA if value == fill or (masked and not value % 3) else 7 if value == merged else int(value)
        for value in values.ravel()
    ]
    assert cells.codes[cells.values].ravel().tolist() == expected


def test_bytes_are_passed_on_untouched():
    cells = open_source(CELLS, transform=PLACE, crs=ALBERS, merge="groups").read(Box(0, 0, 90, 120))
    assert np.shares_memory(cells.values, CELLS) and cells.codes[42] == 41
