"""Clips, other grids and polygons: each cell has the class under its centre."""

import pickle

import geopandas
import numpy as np
import pytest
import shapely
from affine import Affine
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import Transformer
from rasterio.enums import Resampling
from rasterio.io import DatasetWriter

from landalike.core.crs import crs_text
from landalike.core.errors import InputError
from landalike.core.grid import Box, Grid
from landalike.ingest.sources import NODATA, open_source, regrid
from tests.sources.making import ALBERS, PLACE, codes_of, patches, save, summary_of

CELLS = patches(side=1)
GRID = Grid(120, 90, PLACE, ALBERS)


def centres(grid, crs):
    rows, cols = np.indices((grid.height, grid.width)) + 0.5
    return Transformer.from_crs(grid.crs, crs, always_xy=True).transform(*(grid.transform @ (cols, rows)))


def under_centres(grid, cells=CELLS, transform=PLACE, crs=ALBERS):
    cols, rows = np.floor(np.array(~transform @ centres(grid, crs)) + 1e-6)
    inside = (rows >= 0) & (rows < cells.shape[0]) & (cols >= 0) & (cols < cells.shape[1])
    codes = np.full(inside.shape, NODATA)
    codes[inside] = cells[rows[inside].astype(int), cols[inside].astype(int)]
    return codes


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.sampled_from([ALBERS, "EPSG:32617", "EPSG:4326", "EPSG:3857"]), st.floats(12, 150), st.floats(-40, 40)
)
def test_any_grid_gets_the_class_under_each_centre(crs, metres, angle):
    x, y = Transformer.from_crs(ALBERS, crs, always_xy=True).transform(*(PLACE @ (20, 10)))
    cell = metres / (111_000 if crs == "EPSG:4326" else 1)
    grid = Grid(70, 50, Affine(cell, 0, x, 0, -cell, y) @ Affine.rotation(angle), crs)
    source = open_source(CELLS, transform=PLACE, crs=ALBERS, like=grid)
    assert source.grid == grid
    np.testing.assert_array_equal(codes_of(source), under_centres(grid))


def test_a_grid_that_only_shifts_the_map():
    grid = GRID.window(Box(-7, 30, 80, 130))
    source = open_source(CELLS, transform=PLACE, crs=ALBERS, like=grid)
    np.testing.assert_array_equal(codes_of(source), under_centres(grid))
    with pytest.raises(InputError, match="outside the grid"):
        open_source(CELLS, transform=PLACE, crs=ALBERS, like=GRID.window(Box(500, 0, 9, 9)))


def test_a_coarser_grid_reads_in_pieces_and_never_from_overviews(tmp_path, monkeypatch):
    monkeypatch.setattr(regrid, "_MOST_SOURCE_CELLS", 500)
    path = save(tmp_path / "map.tif", CELLS)
    with DatasetWriter(str(path), "r+") as file:
        file.build_overviews([2, 4], Resampling.average)
    source = open_source(path, cell_size=120)
    assert source.grid.cell_size == (120, 120)
    np.testing.assert_array_equal(codes_of(source), under_centres(source.grid))


@pytest.mark.parametrize("to_crs", ["equal-area", "EPSG:8857", "+proj=sinu +datum=WGS84"])
@pytest.mark.parametrize("west", [-180, 0])
def test_the_world_keeps_each_classs_area(to_crs, west):
    cells = patches((1, 2, 3), (90, 180), side=15)
    source = open_source(
        cells, transform=Affine(2, 0, west, 0, -2, 90), crs=4326, to_crs=to_crs, cell_size=6e4
    )
    codes = codes_of(source, 500)
    weights = np.cos(np.radians(np.arange(89, -90, -2)))[:, None] * np.ones(180)
    for code in (1, 2, 3):
        expected = 510.07e12 * weights[cells == code].sum() / weights.sum()
        assert (codes == code).sum() * source.grid.cell_size[0] ** 2 == pytest.approx(expected, rel=0.02)


def test_a_map_across_the_antimeridian_stays_in_one_piece():
    transform = Affine(0.01, 0, 179.5, 0, -0.01, -17)
    source = open_source(CELLS, transform=transform, crs=4326, to_crs="equal-area")
    assert source.grid.width < 130 and (codes_of(source) != NODATA).mean() > 0.93
    west, _, east, _ = summary_of(source).bounds
    assert west > 179 and east < -179


@pytest.mark.parametrize("options", [{}, {"to_crs": 32617}, {"like": GRID}])
def test_a_clip_keeps_the_cells_whose_centres_it_contains(options):
    area = (
        shapely.Point(GRID.to_lonlat(20, 40))
        .buffer(0.009)
        .difference(shapely.Point(GRID.to_lonlat(25, 40)).buffer(0.002))
    )
    source = open_source(CELLS, transform=PLACE, crs=ALBERS, clip=area, **options)
    inside = shapely.contains_xy(area, *centres(source.grid, 4326))
    np.testing.assert_array_equal(codes_of(source), np.where(inside, under_centres(source.grid), NODATA))
    whole = shapely.contains_xy(area, *centres(GRID, 4326)).sum()
    assert (codes_of(source) != NODATA).sum() == pytest.approx(whole, rel=0.02 if "to_crs" in options else 0)
    assert source.grid.width < 70 or "like" in options


def test_a_clip_off_the_map():
    with pytest.raises(InputError, match="holds no cell"):
        open_source(CELLS, transform=PLACE, crs=ALBERS, clip=(-100, 40, -99, 41))


def polygons(labels):
    points = shapely.points(np.random.default_rng(0).uniform(PLACE @ (0, 0), PLACE @ (100, -100), (60, 2)))
    discs = shapely.buffer(points, 400).tolist()
    shapes = [disc.difference(point.buffer(120)) for disc, point in zip(discs, points, strict=True)]
    shapes[7] = shapely.MultiPolygon(
        [shapes[7], shapely.box(PLACE.c - 900, PLACE.f, PLACE.c - 700, PLACE.f + 99)]
    )
    return geopandas.GeoDataFrame(
        {"Cover": np.resize(np.array(labels, object), 60)}, geometry=shapes, crs=ALBERS
    )


def rasterised(features, codes, grid):
    x, y = centres(grid, ALBERS)
    expected = np.full(x.shape, NODATA)
    for shape, code in zip(features.geometry, np.resize(codes, 60), strict=True):
        if code >= 0:
            expected[shapely.contains_xy(shape, x, y)] = code
    return expected


@pytest.mark.parametrize(
    ("labels", "codes", "legend"),
    [
        ([0, 311, 7], [0, 311, 7], None),
        (["112", " 311", "512.0", None], [112, 311, 512, -1], None),
        (["Wood", "crop", "wood "], [2, 1, 2], None),
        (["open water", "Mixed forest"], [11, 43], "nlcd"),
    ],
)
def test_polygons(tmp_path, labels, codes, legend):
    features = polygons(labels)
    features.to_file(tmp_path / "cover.gpkg")
    features[["geometry"]].to_file(tmp_path / "cover.gpkg", layer="outlines")
    for form in (features, tmp_path / "cover.gpkg"):
        source = pickle.loads(pickle.dumps(open_source(form, field="cover", cell_size=50, legend=legend)))
        np.testing.assert_array_equal(codes_of(source), rasterised(features, codes, source.grid))
    if "Wood" in labels:
        assert [entry.name for entry in source.legend.classes] == ["crop", "Wood"]


def test_polygons_on_another_grid():
    features = polygons([1, 2, 3])
    source = open_source(features, field="Cover", cell_size=50, to_crs=32617)
    assert source.grid.crs == crs_text(32617)
    np.testing.assert_array_equal(codes_of(source), rasterised(features, [1, 2, 3], source.grid))
    grid = GRID.window(Box(-80, 0, 90, 120))
    np.testing.assert_array_equal(
        codes_of(open_source(features, field="Cover", like=grid)), rasterised(features, [1, 2, 3], grid)
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cell_size": 30}, "one of Cover"),
        ({"field": "kind", "cell_size": 30}, "no column 'kind'"),
        ({"field": "Cover"}, "--cell-size"),
        ({"field": "Cover", "cell_size": 0}, "positive"),
        ({"field": "Cover", "cell_size": 1e-6}, "larger cell_size"),
        ({"field": "Cover", "cell_size": 30, "legend": "nlcd"}, "no class named Moor"),
    ],
)
def test_polygons_that_cannot_be_rasterised(options, cause):
    with pytest.raises(InputError, match=cause):
        open_source(polygons(["Moor"]), **options)
