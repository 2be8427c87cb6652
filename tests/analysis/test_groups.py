import geopandas
import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine
from scipy import ndimage
from sklearn.metrics import adjusted_rand_score, davies_bouldin_score

import landalike
from tests import maps
from tests.analysis import twins
from tests.stored import all_scenes

SCENE_KM2 = 0.36  # of the known map


def same_groups(found, truth):
    return np.array_equal(found > 0, truth > 0) and adjusted_rand_score(truth.ravel(), found.ravel()) == 1


def members(groups, layer, step=20):
    """{group's id: the counts of its scenes}"""
    found = {group.id: [] for group in groups}
    for (row, col), counts in all_scenes(layer).items():
        found[groups.map.values[row // step, col // step]].append(counts)
    return found


@pytest.mark.parametrize("seed", range(3))
def test_known_types_are_found(known, seed):
    types = known.layer.cluster(4, seed=seed)
    assert same_groups(types.map.values, known.types)
    assert [each.scenes for each in types] == sorted(np.bincount(known.types.ravel())[1:], reverse=True)


def test_the_number_of_types_is_that_with_the_best_index(known):
    types = known.layer.cluster(range(4, 9))
    assert len(types) == min(types.validity, key=types.validity.get) == 4
    labels = types.scenes.to_pandas()["type"]
    assert types.validity[4] == pytest.approx(
        davies_bouldin_score(np.sqrt(known.layer.signatures()), labels), rel=1e-3
    )


def test_by_default_clear_types_are_kept_however_few_and_blurred_ones_are_at_least_four(known, sample):
    assert len(known.layer.cluster(cover={"Forest": (0, 0)})) == 2
    assert len(sample.layer.cluster()) >= 4


def test_identical_scenes_are_not_split_to_make_up_the_number(known):
    (lake,) = known.layer.cluster(3, cover={11: 1})
    assert (lake.scenes, lake.inhomogeneity, lake.isolation, lake.quality) == (15, 0, None, None)


def test_figures_of_types_equal_their_definitions(known):
    types = known.layer.cluster(4)
    scenes = members(types, known.layer)
    for each in types[2:]:
        others = [scene for number, group in scenes.items() if number != each.id for scene in group]
        assert each.inhomogeneity == pytest.approx(twins.inhomogeneity(scenes[each.id]), abs=1e-9)
        assert each.isolation == pytest.approx(
            twins.linkage(scenes[each.id][:1] if each.id == 4 else scenes[each.id], others), abs=1e-9
        )
        assert each.area_km2 == pytest.approx(each.scenes * SCENE_KM2)


def test_the_typical_scene_is_nearest_to_the_mean_in_the_root_space(sample):
    types, table = sample.layer.cluster(5), sample.layer.signatures()
    scenes, roots = types.scenes.to_pandas(), np.sqrt(table)
    for each in types:
        inside = (scenes["type"] == each.id).to_numpy()
        distances = np.linalg.norm(roots[inside] - roots[inside].mean(axis=0), axis=1)
        is_typical = scenes.scene_id[inside] == each.typical.scene_id
        assert distances[is_typical] == pytest.approx([distances.min()], abs=1e-4)


def test_sampled_figures_are_near_the_whole_ones(sample):
    types, roots = sample.layer.cluster(3, measure="hellinger"), np.sqrt(sample.layer.signatures())
    distances = np.sqrt((1 - roots @ roots.T).clip(0))
    for each in types:
        inside = types.scenes.to_pandas()["type"].to_numpy() == each.id
        within = distances[inside][:, inside].sum() / (each.scenes * (each.scenes - 1))
        assert (each.inhomogeneity, each.isolation) == pytest.approx(
            (within, distances[inside][:, ~inside].mean()), abs=0.005
        )


def test_known_regions_are_found(known):
    assert same_groups(known.layer.segment(0.95).map.values, known.regions)


def test_a_small_region_joins_its_neighbour(known):
    regions = known.layer.segment(0.95, min_area=2 * SCENE_KM2)
    assert same_groups(regions.map.values, np.where(known.regions == 6, 1, known.regions))
    assert same_groups(known.layer.segment(0.95, min_area=SCENE_KM2).map.values, known.regions)


def test_figures_of_regions_equal_their_definitions(known):
    regions = known.layer.segment(0.95)
    scenes, cells = members(regions, known.layer), regions.map.values
    town = regions[cells[13, 19] - 1]
    assert town.inhomogeneity == pytest.approx(twins.inhomogeneity(scenes[town.id]), abs=1e-9)
    lake = regions[cells[0, 19] - 1]
    assert (lake.inhomogeneity, lake.isolation, lake.quality, dict(lake.cover)) == (0, 1, 1, {11: 1})
    # The fine mosaic borders the coarse one along 14 sides, and towns of other classes along 20.
    fine, coarse = regions[cells[0, 0] - 1], regions[cells[0, 10] - 1]
    across = twins.linkage(scenes[fine.id], scenes[coarse.id][::3])
    assert fine.isolation == pytest.approx((14 * across + 20) / 34, abs=0.002)


@pytest.mark.parametrize(("threshold", "min_area"), [(None, 0), (0.7, 1), (1, 0), (0, 0)])
def test_regions_are_connected_large_enough_and_drawn_as_they_are(sample, threshold, min_area):
    regions = sample.layer.segment(threshold, min_area=min_area)
    cells, (islands, count) = regions.map.values, ndimage.label(regions.map.values)
    assert np.count_nonzero(cells) == len(sample.signatures())
    assert threshold != 0 or len(regions) == count
    for region in regions:
        inside = cells == region.id
        assert ndimage.label(inside)[1] == 1
        assert region.area_km2 >= min_area or np.array_equal(inside, islands == islands[inside][0])
    shapes = regions.to_geopandas().to_crs(maps.CRS)
    assert shapes.is_valid.all()
    assert shapes.area.tolist() == pytest.approx((shapes.area_km2 * 1e6).tolist(), rel=1e-4)
    assert shapely.coverage_is_valid(regions.geometries())


def test_a_higher_threshold_gives_more_and_more_uniform_regions(sample):
    tries = [sample.layer.segment(threshold) for threshold in (0.4, 0.6, 0.8)]
    assert len(tries[0]) < len(tries[1]) < len(tries[2])
    assert all(regions.inhomogeneity <= 1 - regions.threshold for regions in tries)


def test_regions_across_the_antimeridian_are_cut_and_measured_on_the_ground(db):
    place = {"crs": "EPSG:4326", "transform": Affine(0.01, 0, 179.7, 0, -0.01, 60.2)}
    (region,) = maps.ingest(db, np.full((40, 60), 41), "dateline", size=10, **place).segment()
    assert region.geom.is_valid
    assert region.geom.area == pytest.approx(0.24, rel=1e-3)
    assert region.area_km2 == pytest.approx(0.24 * 111.41 * 55.80, rel=1e-3)


def test_types_of_the_whole_globe_are_valid_shapes_that_add_up_to_it(db):
    cells = np.random.default_rng(0).choice((11, 41), (18, 36)).repeat(10, 0).repeat(10, 1)
    place = {"crs": "EPSG:4326", "transform": Affine(1, 0, -180, 0, -1, 90), "keep_grid": True}
    types = maps.ingest(db, cells, "globe", size=20, **place).cluster(3)
    assert shapely.is_valid(types.geometries()).all()
    assert sum(each.area_km2 for each in types) == pytest.approx(510e6, rel=0.02)


def test_groups_save_as_a_map_and_as_polygons(known, tmp_path):
    types = known.layer.cluster(4)
    for name in ("types.tif", "types.gpkg"):
        types.save(tmp_path / name)
    with rasterio.open(tmp_path / "types.tif") as file:
        assert np.array_equal(file.read(1), types.map.values)
    assert geopandas.read_file(tmp_path / "types.gpkg").scenes.tolist() == [each.scenes for each in types]


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        ("cluster", {"k": 0}, "from 1 to 256"),
        ("cluster", {"k": range(2, 10**12)}, "from 1 to 256"),
        ("cluster", {"k": []}, "no number"),
        ("cluster", {"sise": 30}, "Unknown option 'sise'.*size"),
        ("cluster", {"within": (0, 0, 1, 1)}, "passes the filters"),
        ("segment", {"threshold": 80}, "from 0 to 1"),
        ("segment", {"min_area": float("nan")}, "square kilometres"),
        ("segment", {"measure": "jsd"}, "choose from mi"),
        ("segment", {"size": 2_000}, "enough data"),
        ("unusual", {"against": (0, 0, 1, 1)}, "against"),
        ("compare", {"other": 5}, "a layer or its name"),
    ],
)
def test_bad_options_are_named(known, method, options, message):
    with pytest.raises(landalike.InputError, match=message):
        getattr(known.layer, method)(**options)
