import json

import numpy as np
import pytest
import rasterio
from affine import Affine
from sklearn import metrics

from landalike.core.errors import InputError
from landalike.imagery import assess, classify, clean
from landalike.ingest.imagery.image import open_image
from landalike.ingest.imagery.samples import draw_samples, held_out
from landalike.ingest.imagery.sites import open_sites
from tests.imagery.scenes import (
    CRS,
    NAMES,
    TRANSFORM,
    cells,
    frame,
    legend_of,
    read,
    run,
    sites,
    stripes,
    write,
)
from tests.shared import shared_file

BANDS, TRUTH = stripes()
QUICK = {"method": "maximum-likelihood"}


@pytest.mark.parametrize(
    "method", ["svm", "minimum-distance", "knn", "modified-knn", "neural-network", "hybrid"]
)
def test_each_method_maps_the_stripes(image, out, method):
    result = classify(image, sites(), method=method, output=out)
    assert (read(out) == TRUTH).all()
    assert result.cells == {1: 1800, 2: 1800, 3: 1800}
    assert result.accuracy.matrix.tolist() == (36 * np.eye(3)).tolist()  # one whole square of each class


def test_names_and_colours_come_back(image, out):
    named = sites().replace({"class": {"forest": "Forêt <dense> & old"}})
    written = classify(image, named, output=out, **QUICK).model.legend
    assert [legend_of(out)[code] for code in (1, 2, 3)] == list(written.classes)
    assert written[1].name == "Forêt <dense> & old"


@pytest.mark.parametrize("codes", [(0, 7, 200), (111, 312, 512), (0, 1, 255)])
def test_the_users_codes_are_kept(image, out, codes):
    numbered = sites().assign(**{"class": np.repeat(codes, 4)})
    classify(image, numbered, output=out, **QUICK)
    with rasterio.open(out) as file:
        assert (file.read(1, masked=True).filled(99) == np.array(codes)[TRUTH - 1]).all()


def test_anderson_codes(image, out):
    classify(
        image, sites().replace({"class": {"urban": "developed"}}), legend="anderson", output=out, **QUICK
    )
    assert (read(out) == np.array([4, 1, 5])[TRUTH - 1]).all()
    assert legend_of(out)[1].name == "Urban or built-up land"


@pytest.mark.parametrize(
    "form", ["lonlat", "dissolved", "untidy", "points", "csv", "raster", "coarse raster"]
)
def test_sites_in_every_form(image, out, tmp_path, form):
    points = sites().set_geometry(sites().centroid).to_crs(4326)
    rows = [
        f"{name};{p.y:.7f};{p.x:.7f}".replace(".", ",")
        for name, p in zip(points["class"], points.geometry, strict=True)
    ]
    (tmp_path / "points.csv").write_text("\n".join(["Class;Latitude;Longitude", *rows]))
    sites().to_crs(4326).to_file(tmp_path / "sites.gpkg")
    sparse = TRUTH * (np.arange(60) % 12 < 4)[:, None]
    training = {
        "lonlat": tmp_path / "sites.gpkg",
        "dissolved": sites().dissolve("class", as_index=False),
        "untidy": sites().assign(
            **{"class": [f" {name.upper()}." if i % 2 else name for i, name in enumerate(sites()["class"])]}
        ),
        "points": points,
        "csv": tmp_path / "points.csv",
        "raster": write(tmp_path / "sites.tif", sparse),
        "coarse raster": write(
            tmp_path / "coarse.tif", sparse[::2, ::2], TRANSFORM @ Affine.scale(2), nodata=0
        ),
    }[form]
    assert classify(image, training, method="minimum-distance", output=out).accuracy.overall == 1
    assert (read(out) == TRUTH).all()


def test_nodata_of_every_kind_in_separate_files(tmp_path, out):
    first, second, third = BANDS[0].astype(np.int16), BANDS[1].astype(np.float32), BANDS[2].copy()
    first[0], second[1], third[57] = -9999, np.nan, 250
    first[58] = second[58] = third[58] = 0
    files = [
        write(tmp_path / "1.tif", first, nodata=-9999),
        write(tmp_path / "2.tif", second),
        write(tmp_path / "3.tif", third),
    ]
    with rasterio.open(files[2], "r+") as file:
        file.write_mask(np.indices(TRUTH.shape)[0] != 59)
    classify(files, sites(), nodata=250, output=out, **QUICK)
    assert (read(out)[2:57] == TRUTH[2:57]).all()
    assert not read(out)[[0, 1, 57, 58, 59]].any()


def test_sites_stay_whole_across_tiles_overlaps_and_gaps(tmp_path):
    bands = np.indices((600, 1100), np.uint16) + 1  # a cell's values say where it is
    shapes = [
        ("a", cells(500, 500, 30, 30)),  # over a corner of four tiles
        ("a", cells(525, 525, 10, 10)),  # overlaps it
        ("a", cells(10, 1020, 4, 4)),
        ("a", cells(14, 1024, 4, 4)),  # touches the last one's corner, on a seam
        ("a", cells(100, 10, 5, 30)),
        ("b", cells(90, 20, 30, 5)),  # cuts the last one in two
        ("b", cells(300, 300, 5, 5)),
    ]
    training = frame(*map(list, zip(*shapes, strict=True)))
    with open_image(write(tmp_path / "image.tif", bands)) as image, open_sites(training, image.grid) as found:
        samples, few = draw_samples(image, found, 10_000, 0), draw_samples(image, found, 50, 0)
        drawn = image.sample(5000, 0)
    assert sorted(np.bincount(samples.sites)[np.unique(samples.sites)]) == [25, 32, 125, 125, 975]
    assert len(np.unique(samples.values, axis=0)) == len(samples.values)
    assert np.bincount(few.codes).tolist() == [0, 50, 50]
    for seed in range(5):
        held = held_out(samples, 0.3, 2, seed)
        assert not set(samples.sites[held]) & set(samples.sites[~held])
        assert set(samples.codes[held]) == set(samples.codes[~held]) == {1, 2}
    assert len(np.unique(drawn, axis=0)) == 5000
    np.testing.assert_allclose(drawn.mean(0), [300, 550], rtol=0.03)


def test_a_saved_model_maps_another_image_of_many_tiles(image, out, tmp_path):
    sites().to_file(tmp_path / "sites.gpkg")
    printed = run(
        "classify", image, "--training", tmp_path / "sites.gpkg", "--save-model", tmp_path / "m.npz"
    )
    assert "Overall accuracy 100.0%, kappa 1.000" in printed
    bands, truth = stripes(600, 1200)
    printed = run(
        "classify", write(tmp_path / "other.tif", bands), "--model", tmp_path / "m.npz", "-o", out, "--json"
    )
    assert (read(out) == truth).all()
    assert [(c["name"], c["cells"]) for c in json.loads(printed)["classes"]] == [(n, 240_000) for n in NAMES]


def test_a_model_refuses_other_bands_orders_and_units(tmp_path):
    def scene(name, bands):
        return [write(tmp_path / f"{name}_B{i}.tif", band) for i, band in enumerate(bands)]

    model, later = classify(scene("may", BANDS), sites(), **QUICK).model, scene("june", BANDS)
    for files, message in (
        (later[:2], "same bands"),
        (later[::-1], "same order"),
        (scene("x", BANDS / 255), "units"),
    ):
        with pytest.raises(InputError, match=message):
            classify(files, model=model)


def test_clusters_are_named_and_merged_by_the_table(image, out, tmp_path):
    run("classify", image, "--clusters", 5, "-o", out, "--save-model", tmp_path / "m.npz")
    table = tmp_path / "out.clusters.csv"
    header, *rows = table.read_text().splitlines()
    names = [NAMES[TRUTH[read(out) == code][0] - 1] for code in range(1, 6)]
    table.write_text(
        "\n".join([header, *(row.replace(",,", f",{n},") for row, n in zip(rows, names, strict=True))])
    )
    run("clean", out, "--names", table, "-o", tmp_path / "named.tif")
    classify(image, model=tmp_path / "m.npz", names=table, output=tmp_path / "again.tif")
    for path in tmp_path / "named.tif", tmp_path / "again.tif":
        assert (read(path) == TRUTH).all()
        assert [legend_of(path)[code].name for code in (1, 2, 3)] == NAMES
    with pytest.raises(InputError, match="holds your names"):
        classify(image, output=out, overwrite=True)
    with pytest.raises(InputError, match="no cluster 9"):
        clean(out, tmp_path / "x.tif", names={9: "water"})


def test_accuracy_report_is_scikit_learns(tmp_path):
    rng = np.random.default_rng(0)
    reference = rng.integers(0, 5, (520, 40), np.uint8)
    mapped = np.where(
        rng.random(reference.shape) < 0.6, reference, rng.integers(0, 5, reference.shape, np.uint8)
    )
    files = write(tmp_path / "map.tif", mapped, nodata=0), write(tmp_path / "truth.tif", reference, nodata=0)
    both = (mapped > 0) & (reference > 0)
    pair, found = (
        (reference[both], mapped[both]),
        json.loads(run("accuracy", files[0], "--reference", files[1], "--json")),
    )
    assert found["matrix"] == metrics.confusion_matrix(*pair).T.tolist()
    assert found["overall"] == pytest.approx(metrics.accuracy_score(*pair))
    assert found["kappa"] == pytest.approx(metrics.cohen_kappa_score(*pair))
    assert list(found["producers"].values()) == pytest.approx(metrics.recall_score(*pair, average=None))
    assert list(found["users"].values()) == pytest.approx(metrics.precision_score(*pair, average=None))


def test_reference_classes_are_matched_by_name_and_never_by_chance_of_numbering(image, out, tmp_path):
    classify(image, sites(), output=out, **QUICK)
    found = assess(out, sites().replace({"class": {"forest": "zoo", "water": "WATER"}}))
    assert (found.producers["water"], found.producers["zoo"], found.overall) == (1, 0, pytest.approx(2 / 3))
    renumbered = write(tmp_path / "truth.tif", 4 - TRUTH, nodata=0)
    with pytest.raises(InputError, match="bare codes"):
        assess(out, renumbered)
    assert assess(out, renumbered, legend={1: "water", 2: "urban", 3: "forest"}).overall == 1
    assert assess(out, renumbered, legend="none").overall == pytest.approx(1 / 3)


def plus(name, shape):
    return frame([*sites()["class"], name], [*sites().geometry, shape])


@pytest.mark.parametrize(
    ("training", "options", "message"),
    [
        (sites().set_geometry(sites().translate(50_000)), {}, "Every site .* outside the image"),
        (plus("snow", cells(900, 0, 5, 5)), {}, "No cell is left to train snow"),
        (plus("snow", cells(55, 0, 1, 2)), QUICK, "at least 4 training cells .* snow has 2"),
        (plus(None, cells(55, 0, 2, 2)), {}, "have no class, the first being number 13"),
        (sites()[:4], {}, "add sites of another class"),
        (sites(), {"field": "kind"}, "no column 'kind'.*: class"),
        (sites(), {"method": "forest"}, "choose from svm"),
        (sites(), {"k": 3}, "svm has no option k"),
        (sites(), {"method": "knn", "distance": "l3"}, "choose from l2"),
        (sites(), {"cost": -1}, "above 0"),
        (sites(), {"holdout": 30}, "share"),
        (sites(), {"method": "kmeans"}, "no training sites"),
        (None, {"method": "svm"}, "needs training sites"),
    ],
)
def test_bad_input_is_named_and_leaves_no_file(image, out, training, options, message):
    with pytest.raises(InputError, match=message):
        classify(image, training, output=out, **options)
    assert list(out.parent.iterdir()) == [image]


def test_a_class_can_be_left_out(image):
    model = classify(image, plus("snow", cells(900, 0, 5, 5)), without=["Snow", "urban"], **QUICK).model
    assert [entry.name for entry in model.legend.classes] == ["forest", "water"]


@pytest.mark.parametrize(
    "other",
    [{"values": BANDS[0, :50]}, {"transform": TRANSFORM @ Affine.translation(0.5, 0)}, {"crs": "EPSG:32618"}],
)
def test_bands_that_do_not_align(image, tmp_path, other):
    with pytest.raises(InputError, match=r"do not align.*odd\.tif"):
        classify([image, write(tmp_path / "odd.tif", **{"values": BANDS[0]} | other)], sites())


def test_files_are_not_lost(image):
    with pytest.raises(InputError, match="exists"):
        classify(image, sites(), output=image)
    with pytest.raises(InputError, match="among the bands"):
        classify(image, sites(), output=image, overwrite=True)


def test_amazon():
    folder = shared_file("data/imagery/amazon_landsat5")
    result = classify(sorted(folder.glob("*.TIF")), folder / "training_polygons.gpkg", **QUICK)
    assert result.accuracy.overall > 0.98


def test_straight_into_a_layer(image, db, out):
    options = {"name": "stripes", "db": db, "block": 10, "size": 20, **QUICK}
    layer = classify(image, sites(), **options).layer
    matches = layer.search(TRANSFORM @ (75, 10), crs=CRS, k=2)
    assert [match.similarity for match in matches] == [1, 1]
    assert all(match.col_off >= 60 for match in matches)
    assert [entry.name for entry in layer.legend.classes] == NAMES
    for change, message in ({}, "exists"), ({"name": "other", "size": 500}, "too few for a scene"):
        with pytest.raises(InputError, match=message):
            classify(image, sites(), output=out, **options | change)
        assert not out.exists()
