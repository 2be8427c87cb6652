"""Texture in the database. The map's halves are forest and crops; each has three kinds of ripples."""

import json
from typing import NamedTuple

import geopandas
import numpy as np
import pytest
import shapely
from affine import Affine
from rasterio.windows import Window

import landalike
from landalike.core.errors import InputError, NotFoundError
from landalike.core.files import cache_folder
from landalike.db import textures
from tests.imagery.scenes import CRS, TRANSFORM, cells, run, waves, write
from tests.shared import shared_file

SIDE, SIZE, STEP = 120, 40, 20
KINDS = [(0.2, 0), (0.2, np.pi / 2), (0.1, np.pi / 3)]  # from the top
FOREST, CROPS, BRIGHTER = 41, 82, 80
CLASSES = np.tile(np.repeat([FOREST, CROPS], SIDE).astype(np.uint8), (3 * SIDE, 1))
BANDS = np.concatenate([waves(SIDE, 2 * SIDE, *kind) for kind in KINDS], axis=1) + BRIGHTER * (
    CLASSES == CROPS
)
TABLES = ("texture_set", "texture_cluster", "texture", "texture_tile")


class Scene(NamedTuple):
    row: int
    col: int
    category: list
    cluster: int
    features: list


def ingest(db, name, **options):
    place = {"transform": TRANSFORM, "crs": CRS, "legend": "nlcd"}
    return db.ingest(CLASSES, name, block=STEP, size=SIZE, **place, **options)


def query(db, statement, *parameters):
    with db.engine.connect() as connection:
        return connection.exec_driver_sql(statement, parameters).all()


def stored(db, name):
    columns = "row_off, col_off, category, cluster, features"
    statement = f"SELECT {columns} FROM landalike.textures WHERE layer = %s ORDER BY 1, 2"
    return [Scene(*row) for row in query(db, statement, name)]


def row_counts(db):
    return [query(db, f"SELECT count(*) FROM landalike.{table}")[0][0] for table in TABLES]


def places(matches):
    return [(match.row_off, match.col_off) for match in matches]


def at(col, row):
    return geopandas.GeoSeries([shapely.Point(TRANSFORM @ (col, row))], crs=CRS).to_crs(4326)[0].coords[0]


@pytest.fixture(scope="module")
def ripples(tmp_path_factory):
    return write(tmp_path_factory.mktemp("texture") / "ripples.tif", BANDS.astype(np.float32))


@pytest.fixture(scope="module")
def layer(shared_db, ripples):
    layer = ingest(shared_db, "ripples")
    layer.add_texture(ripples)
    return layer


def naive_search(scenes, example, k, overlap, allowed):
    roots = np.sqrt([scene.features for scene in scenes])
    similarities = 1 / (1 + (((roots - np.sqrt(example.features)) / roots.std(axis=0)) ** 2).mean(axis=1))
    found = []
    for index in np.argsort(-similarities, kind="stable"):
        scene, others = scenes[index], [example, *(other for other, _ in found)]
        touches = any(max(abs(scene.row - other.row), abs(scene.col - other.col)) < SIZE for other in others)
        if allowed(scene) and (overlap or not touches):
            found.append((scene, similarities[index]))
    return found[:k]


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize("k", [1, 5, 500])
def test_a_search_equals_scoring_every_scene_under_each_filter(shared_db, layer, k, overlap):
    scenes = stored(shared_db, "ripples")
    example = next(scene for scene in scenes if scene[:2] == (20, 20))
    lower = geopandas.GeoSeries([cells(250, 0, 110, 240)], crs=CRS)
    cases = [
        ({}, lambda s: s.category == [FOREST]),
        ({"category": "any"}, lambda s: True),
        ({"category": ["Deciduous forest", CROPS]}, lambda s: s.col == 100),
        ({"within": lower}, lambda s: s.category == [FOREST] and s.row > 230),
        ({"outside": lower, "category": CROPS}, lambda s: s.category == [CROPS] and s.row < 230),
        ({"near": (at(60, 300), 700)}, lambda s: np.hypot(s.row - 280, s.col - 40) * 30 < 700),
        ({"cover": {CROPS: 0.4}, "category": "any"}, lambda s: s.col >= 100),
        ({"where": layer.scenes.c.col_off == 80}, lambda s: s.col == 80),
        ({"cover": {CROPS: 0.4}}, lambda s: False),
    ]
    for options, allowed in cases:
        matches = layer.search_texture(at(40, 40), k, overlap=overlap, **options)
        expected = naive_search(scenes, example, k, overlap, allowed)
        assert places(matches) == [scene[:2] for scene, _ in expected], options
        assert [match.similarity for match in matches] == pytest.approx(
            [value for _, value in expected], 1e-5
        )
        assert matches.columns()["cluster"] == [scene.cluster for scene, _ in expected]


def test_clusters_lie_within_categories_and_tell_the_ripples_apart(shared_db, layer):
    scenes, listed = stored(shared_db, "ripples"), layer.texture_clusters().to_pandas()
    assert len(scenes) == sum(layer.scene_sets.values()) == listed["scenes"].sum()
    assert all(s.category == ([FOREST], [FOREST, CROPS], [CROPS])[np.sign(s.col - 100) + 1] for s in scenes)
    inner = [s for s in scenes if s.row % SIDE in (20, 40, 60) and s.col in (20, 40, 160, 180)]
    kinds = {(s.cluster, s.row // SIDE, s.col // SIDE) for s in inner}
    assert len(kinds) == len({cluster for cluster, *_ in kinds}) == 6
    assert set(listed["category"]) == {
        "Deciduous forest",
        "Cultivated crops",
        "Deciduous forest + Cultivated crops",
    }


def test_approximate_stays_in_the_nearest_cluster_until_that_runs_out(layer):
    few = layer.search_texture(at(40, 40), 3, overlap=True, exact=False)
    assert few == layer.search_texture(at(40, 40), 3, overlap=True)
    assert len(set(few.columns()["cluster"])) == 1
    assert layer.search_texture(at(40, 40), 99, exact=False) == layer.search_texture(at(40, 40), 99)


def test_a_polygon_a_window_and_a_match_mean_their_cells(layer):
    scene = layer.search_texture(at(40, 260), 4, overlap=True)  # it crosses a seam of the stored tiles
    assert (scene[0].row_off, scene[0].col_off, scene[0].similarity) == (240, 20, 1)
    for example in scene[0], Window(20, 240, 40, 40), geopandas.GeoSeries([cells(240, 20, 40, 40)], crs=CRS):
        found = layer.search_texture(example, 4, overlap=True)
        assert places(found) == places(scene)
        assert found[0].similarity == pytest.approx(1)
    ring = cells(0, 125, 360, 115) - cells(0, 0, 135, 240) - cells(225, 0, 140, 240) | cells(0, 239, 1, 1)
    for example in ring, Window(133, 141, 55, 71):
        found = layer.search_texture(example, 1, overlap=True, crs=CRS)
        assert (found.category, (found[0].row_off + 20) // SIDE) == ((CROPS,), 1)
    assert not any(m.geom.buffer(-1e-5).intersects(found.example.geom) for m in layer.search_texture(example))


@pytest.mark.parametrize("zoom", [1, 3])
def test_a_chip_from_elsewhere_finds_its_category_and_texture_at_any_cell_size(layer, tmp_path, zoom):
    place = Affine(30 / zoom, 0, 300_000, 0, -30 / zoom, 5_000_000)
    for kind, (frequency, angle) in enumerate(KINDS):
        for half, code in enumerate((FOREST, CROPS)):
            bands = waves(50 * zoom, 60 * zoom, frequency / zoom, angle, seed=1) + half * BRIGHTER
            files = [write(tmp_path / f"{i}.tif", band, place, "EPSG:32633") for i, band in enumerate(bands)]
            matches = layer.search_texture(files, 3)
            assert matches.category == (code,)
            assert {((m.row_off + 19) // SIDE, m.col_off // SIDE) for m in matches} == {(kind, half)}


def test_a_chip_gives_the_same_matches_however_it_is_stored(layer, tmp_path):
    chip, place = BANDS[:, 260:300, 20:70], TRANSFORM @ Affine.translation(20, 260)
    stored = {
        "north_up": (chip, place),
        "south_up": (chip[:, ::-1], place @ Affine(1, 0, 0, 0, -1, 40)),
        "on_its_side": (chip.transpose(0, 2, 1), place @ Affine(0, 1, 0, 1, 0, 0)),
    }
    first, *others = (
        layer.search_texture(write(tmp_path / f"{name}.tif", *each), 5) for name, each in stored.items()
    )
    assert first[0].row_off >= 2 * SIDE and others == [first, first]


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
def test_a_chip_needs_no_place_but_the_same_bands_and_units(layer, tmp_path):
    chip = waves(50, 50, *KINDS[1])
    assert layer.search_texture(write(tmp_path / "plain.tif", chip, None, None), 1)[0].row_off // SIDE == 1
    for bands, message in (chip[0], "2 bands"), (chip / 255, "same units"), (chip * np.nan, "No cell"):
        with pytest.raises(InputError, match=message):
            layer.search_texture(write(tmp_path / "bad.tif", bands))


def test_tables_serve_as_examples_and_filters(shared_db, layer):
    best = layer.search_texture(at(40, 40), 1)
    table = best.to_table("public.best_ripples")
    options = "--example", table, "--within", table, "--overlap", "-k", 1, "--json", "--db", shared_db.url
    (found,) = json.loads(run("texture", "search", "ripples", *options))
    assert (found["scene_id"], found["similarity"]) == (best[0].scene_id, pytest.approx(1))


def test_matches_are_evaluated_as_any_are(layer):
    matches = layer.search_texture(at(40, 40), 4)
    scores = matches.evaluate([(matches[0].lon, matches[0].lat), at(200, 300)], relevant=[1, 2])
    assert (scores.precision, scores.coverage, scores.novelty) == (0.5, 0.5, 0.5)


def test_outputs_and_the_command_line(shared_db, layer, ripples, tmp_path):
    point, db = ",".join(map(str, at(40, 40))), ("--db", shared_db.url)
    files = "-o", tmp_path / "m.gpkg", "-o", tmp_path / "m.png"
    printed = json.loads(run("texture", "search", "ripples", "--at", point, "-k", 3, "--json", *files, *db))
    matches = layer.search_texture(at(40, 40), 5)[:3]
    assert [(row["scene_id"], row["category"]) for row in printed] == [
        (m.scene_id, "Deciduous forest") for m in matches
    ]
    assert geopandas.read_file(tmp_path / "m.gpkg")["cluster"].tolist() == matches.columns()["cluster"]
    assert "crops" in run("texture", "search", "ripples", ripples, "--category", "any", "-k", 99, *db)
    assert "validity" in run("texture", "clusters", "ripples", *db)
    for result in layer.search_texture(ripples, 1), layer.texture_clusters(), matches[:0]:
        assert any(axes.images for strip in result.plot().subfigs for axes in strip.axes)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"size": 80}, NotFoundError, "no texture of that size and step, but has size 40, step 20"),
        ({"category": "Open Water"}, InputError, "Open Water"),
        ({"measure": "mi"}, InputError, "choose from category"),
        ({"k": 0}, InputError, "k must be"),
        ({"nodata": 0}, InputError, "image chip"),
    ],
)
def test_bad_options_are_named(layer, options, error, message):
    with pytest.raises(error, match=message):
        layer.search_texture(at(40, 40), **options)


def test_an_image_on_another_grid_may_cover_part_of_the_layer(db, tmp_path):
    layer, fine = ingest(db, "part"), np.repeat(np.repeat(BANDS[:, 130:350, 150:], 2, axis=1), 2, axis=2)
    path = write(tmp_path / "part.tif", fine, TRANSFORM @ Affine.translation(150, 130) @ Affine.scale(0.5))
    layer.add_texture(path, scales=3)
    scenes = {scene[:2]: scene for scene in stored(db, "part")}
    assert (min(scenes), max(scenes)) == ((120, 140), (320, 200))
    assert [np.argmax(scenes[row, 180].features) for row in (160, 280)] == [9, 14]
    for example in at(40, 40), Window(3, 3, 50, 50):
        with pytest.raises(InputError, match="The image under layer 'part' covers"):
            layer.search_texture(example)
    forest_and_crops = layer.search_texture(Window(60, 160, 120, 40), 1)
    assert (forest_and_crops.example.category, forest_and_crops.category) == ((FOREST, CROPS), (CROPS,))


def test_a_texture_is_whole_or_absent_never_stale_and_goes_with_its_layer(db, ripples, tmp_path, monkeypatch):
    layer, example = ingest(db, "changing"), at(40, 40)
    refused = [
        (write(tmp_path / "far.tif", BANDS, TRANSFORM @ Affine.translation(999, 0)), {}, "outside the layer"),
        (write(tmp_path / "tiny.tif", BANDS[:, :9, :9]), {"size": 60}, "smaller scenes"),
        (write(tmp_path / "flat.tif", BANDS * 0 + 1), {}, "no texture"),
        (ripples, {"scales": 9}, "scales must be"),
        (ripples, {"main_share": 25}, "main_share is a share"),
    ]
    for path, options, message in refused:
        with pytest.raises(InputError, match=message):
            layer.add_texture(path, **options)
    assert (row_counts(db), len(layer.scene_sets)) == ([0, 0, 0, 0], 1)

    layer.add_texture(ripples, scales=2)
    before, counts = layer.search_texture(example), row_counts(db)
    flipped = write(tmp_path / "turned.tif", np.roll(BANDS, 60, axis=1))
    with pytest.raises(InputError, match="pass --replace"):
        layer.add_texture(flipped)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(textures, "packed", lambda cells: 1 / 0)  # the last step, with all other rows written
        layer.add_texture(flipped, scales=2, replace=True)
    for file in cache_folder().glob("indexes/*/*/texture-*/points.faiss"):
        file.unlink()
    assert (layer.search_texture(example), row_counts(db)) == (before, counts)

    run("texture", "add", "changing", flipped, "--scales", 2, "--replace", "--db", db.url)  # another client
    assert layer.search_texture(example) != before
    assert layer.add_texture(ripples, size=60, scales=1).spec in layer.scene_sets
    larger = layer.search_texture(example, size=60)[0]
    assert larger.spec.width == layer.search_texture(larger)[0].spec.width == 60
    run("texture", "drop", "changing", "--size", SIZE, "--db", db.url)
    assert layer.search_texture(example)[0] == larger

    ingest(db, "changing", replace=True)
    with pytest.raises(NotFoundError, match="has no texture; add one"):
        layer.search_texture(example)
    layer.add_texture(ripples, scales=1)
    folder = cache_folder().glob(
        f"indexes/*/*/texture-{query(db, 'SELECT uid FROM landalike.texture_set')[0][0]}"
    )
    (folder,) = folder
    db.drop("changing")
    assert (row_counts(db), folder.exists()) == ([0, 0, 0, 0], False)


def test_identical_scenes_come_in_order_of_position(db, tmp_path):
    bands = np.where(CLASSES == CROPS, BANDS, 100)
    layer = ingest(db, "flat")
    layer.add_texture(write(tmp_path / "flat.tif", bands), scales=1)
    matches = layer.search_texture(at(40, 200), 70, overlap=True)
    order = [(-match.similarity, match.row_off, match.col_off) for match in matches]
    assert order == sorted(order)
    assert matches[:3] == layer.search_texture(at(40, 200), 3, overlap=True)
    assert matches[-1].similarity > 0.9999


def test_north_carolina_from_bands_to_a_pattern_search_and_a_texture_search(url):
    folder = shared_file("data/imagery/nc_landsat7")
    bands, centre = sorted(folder.glob("lsat7_2000_[1-5]0.tif")), (-78.64, 35.78)
    training = "--training", folder / "landsat96_polygons.shp", "--field", "label", "--method", "knn"
    run("classify", *bands, *training, "--name", "raleigh", "--db", url, "--block", 10, "--size", 40)
    run("texture", "add", "raleigh", *bands, "--db", url)
    with landalike.connect(url) as db:
        for search in db.layer("raleigh").search, db.layer("raleigh").search_texture:
            assert [match.cover["developed"] >= 0.25 for match in search(centre, 3)] == [True] * 3
