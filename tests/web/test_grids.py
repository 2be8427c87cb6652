"""The map is right on any grid."""

import io

import numpy as np
import pyproj
import pytest
import shapely
from affine import Affine
from PIL import Image

from tests import maps, naive

HEIGHT, WIDTH = 180, 360
GRIDS = {
    "albers": (maps.TRANSFORM, maps.CRS),
    "south-up": (Affine(30, 0, 1_500_000, 0, 30, 2_000_000), maps.CRS),
    "rotated": (maps.TRANSFORM @ Affine.rotation(15), maps.CRS),
    "tall-cells": (Affine(30, 0, 1_500_000, 0, -60, 2_000_000), maps.CRS),
    "globe": (Affine(1, 0, -180, 0, -1, 90), "EPSG:4326"),
    "antimeridian": (Affine(1_000, 0, 3_160_000, 0, -1_000, -1_800_000), "EPSG:3832"),
    "pole": (Affine(5_000, 0, -900_000, 0, -5_000, 450_000), "EPSG:3031"),
}


@pytest.fixture(scope="module", params=GRIDS)
def placed(request, shared_db, site):
    transform, crs = GRIDS[request.param]
    cells, name = maps.generated(HEIGHT, WIDTH, seed=3), f"web-{request.param}"
    layer = maps.ingest(shared_db, cells, name, transform=transform, crs=crs, keep_grid=True, step=30)
    described = next(each for each in site.get("api/layers").json()["layers"] if each["name"] == name)
    return layer, cells, transform, crs, described


def colours_of(layer, cells):
    image = np.zeros((*cells.shape, 4), np.uint8)
    for entry in layer.legend.classes:
        image[cells == entry.code] = (*bytes.fromhex(entry.colour[1:]), 255)
    return image


def picture(site, path, **params):
    content = site.get(f"api/{path}", params=params).raise_for_status().content
    return np.asarray(Image.open(io.BytesIO(content)).convert("RGBA"))


def post(site, path, layer, **body):
    return site.post(f"api/{path}", json={"layer": layer.name, **body}).raise_for_status().json()


def test_each_pixel_has_the_colour_of_the_ground_that_a_click_there_means(site, placed):
    layer, cells, transform, crs, described = placed
    stretch = described["stretch"]
    tile_y = 0 if stretch > 0 else -1
    tile = picture(site, f"tiles/0/0/{tile_y}.png", layer=layer.name)
    xs, ys = np.random.default_rng(0).integers(256, size=(2, 500))
    clicks = np.stack([xs + 0.5, (256 * tile_y + ys + 0.5) / stretch], axis=1)
    on_map = clicks[:, 1] < HEIGHT
    lon, lat = np.array(post(site, "to-lonlat", layer, cells=clicks[on_map].tolist())).T
    cols, rows = ~transform @ pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(lon, lat)
    expected = colours_of(layer, cells[rows.astype(int), cols.astype(int)])
    np.testing.assert_array_equal(tile[ys, xs][on_map], expected)
    assert not tile[ys, xs][~on_map].any()


def test_the_ground_is_neither_mirrored_nor_squashed(site, placed):
    layer, *_, described = placed
    pixels = [[170, 88], [171, 88], [170, 88 - 1 / described["stretch"]]]  # here, right and up
    here, *others = post(site, "to-lonlat", layer, cells=pixels)
    (right, _, wide), (up, _, tall) = (pyproj.Geod(ellps="WGS84").inv(*here, *each) for each in others)
    assert (right - up) % 360 == pytest.approx(90, abs=1)
    assert wide == pytest.approx(tall, rel=0.03)


def test_a_drawn_box_comes_back_where_it_was_drawn(site, placed):
    """Its middle is the pole on one grid, and on the antimeridian on another."""
    layer, drawn = placed[0], shapely.box(130, 50, 230, 130)
    area = post(site, "to-area", layer, cells=drawn.exterior.coords[:])
    found = post(site, "search", layer, example=area, k=3)
    for rings in (post(site, "to-cells", layer, place=area), found["example"]["outline"]):
        back = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in rings])
        assert back.symmetric_difference(drawn).area < 0.01 * drawn.area
    assert len(found["matches"]) == 3
    assert all(shapely.geometry.shape(match["geometry"]).is_valid for match in found["matches"])


@pytest.mark.parametrize(("zoom", "every"), [(-1, 1), (-3, 4), (-4, 16), (-6, 32)])
def test_tiles_far_out_hold_every_so_many_cells(site, sample, zoom, every):
    tile = picture(site, f"tiles/{zoom}/0/0.png", layer="sample")
    expected = colours_of(sample.layer, sample.cells[::every, ::every])
    height, width = expected.shape[:2]
    assert len(tile) * every == 256 * 2**-zoom
    np.testing.assert_array_equal(tile[:height, :width], expected)
    assert not tile[height:].any() and not tile[:, width:].any()


def test_a_thumbnail_may_reach_past_the_edge(site, sample):
    found = picture(site, "thumbnail.png", layer="sample", row_off=410, col_off=380, height=30, width=40)
    padded = np.pad(sample.cells, (0, 50), constant_values=naive.NODATA)
    np.testing.assert_array_equal(found, colours_of(sample.layer, padded[410:440, 380:420]))
