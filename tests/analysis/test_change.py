from collections import Counter

import geopandas
import numpy as np
import pandas
import pytest
import rasterio
import shapely
from affine import Affine

import landalike
from tests import maps, naive
from tests.analysis import twins
from tests.shared import shared_file


def by_offset(change):
    return {(row["row_off"], row["col_off"]): row["similarity"] for row in change.scenes.records()}


def expected(before, after, measure="mi", **spec):
    ours, theirs = before.signatures(**spec), after.signatures(**spec)
    return {at: twins.similarity(ours[at], theirs[at], measure) for at in ours if at in theirs}


@pytest.mark.parametrize(
    ("measure", "spec"),
    [
        ("mi", {}),
        ("jaccard", {"signature": "cooccurrence"}),
        ("cosine", {"signature": "composition", "size": (40, 20), "step": 20}),
    ],
)
def test_each_scene_is_compared_with_itself_at_the_other_date(sample, later, measure, spec):
    change = sample.layer.compare(later.layer, measure=measure, **spec)
    similarities, step = expected(sample, later, measure, **spec), spec.get("step", 10)
    assert by_offset(change) == pytest.approx(similarities, abs=1e-9)
    cells = np.full(change.values.shape, np.nan)
    for (row, col), similarity in similarities.items():
        cells[row // step, col // step] = similarity
    assert change.values == pytest.approx(cells, abs=1e-9, nan_ok=True)


def test_a_cell_of_the_map_is_a_step_wide_and_centred_on_its_scene(sample, later, tmp_path):
    sample.layer.compare(later.layer.name, size=(40, 20)).save(tmp_path / "change.tif")
    with rasterio.open(tmp_path / "change.tif") as file:
        assert file.res == (300, 300)
        assert file.xy(2, 3) == pytest.approx(maps.TRANSFORM @ (30 + 20, 20 + 10))
        assert file.crs.to_epsg() == 5070


def test_similarities_equal_motifs(shared_db):
    options = {"signature": "cooccurrence", "size": 100, "connectivity": 4}
    before, after = (
        shared_db.ingest(
            shared_file(f"data/landcover/esa_cci_new_guinea_{year}.tif"), f"cci {year}", **options
        )
        for year in (2001, 2015)
    )
    motif = pandas.read_csv(shared_file("peer-results/motif_compare_2001_2015_cove_w100_jsd.csv"))
    theirs = {(row.row_off, row.col_off): 1 - row.dist for row in motif.itertuples()}
    assert by_offset(before.compare(after)) == pytest.approx(theirs, abs=1e-11)


@pytest.mark.parametrize("overlap", [False, True])
def test_the_most_changed_places_follow_the_ranking_rule(sample, later, overlap):
    places = sample.layer.compare(later.layer).most_changed(500, overlap=overlap)
    losses = {at: -similarity for at, similarity in expected(sample, later).items() if similarity < 1 - 1e-12}
    assert [(p.row_off, p.col_off) for p in places] == [
        at for at, _ in naive.ranking(losses, 500, 30, overlap)
    ]
    assert (places[0].row_off, places[0].col_off, places[0].similarity) == (100, 200, 0)


def test_each_place_says_what_changed(sample, later):
    places = sample.layer.compare(later.layer).most_changed()
    for place in places:
        before, after = (each.cells[place.window.toslices()] for each in (sample, later))
        both = (before != naive.NODATA) & (after != naive.NODATA)
        pairs = Counter(zip(before[both].tolist(), after[both].tolist(), strict=True))
        assert place.transitions == pytest.approx(
            {(a, b): n / both.sum() for (a, b), n in pairs.items() if a != b}
        )
        assert place.after.signature.counts == naive.patch(after)
        for code in (41, 52):
            gain = np.mean(after[after >= 0] == code) - np.mean(before[before >= 0] == code)
            assert place.gains.get(code, 0) == pytest.approx(gain)
    assert places[0].changed == pytest.approx(1)
    assert "to Shrub/scrub" in places[0].what_changed


def test_an_unchanged_layer_has_no_changed_places(sample):
    change = sample.layer.compare(sample.layer)
    assert change.span == (1, 1)
    assert str(change.most_changed()) == "No scene changed."


def test_filters_choose_the_scenes(sample, later, tmp_path):
    area = geopandas.GeoSeries(
        [shapely.box(*(maps.TRANSFORM @ (0, 200)), *(maps.TRANSFORM @ (400, 0)))], crs=maps.CRS
    )
    change = sample.layer.compare(later.layer, within=area)
    assert by_offset(change).keys() == {
        at for at in expected(sample, later) if at[0] + 15 <= 200 and at[1] + 15 <= 400
    }
    change.save(tmp_path / "scenes.gpkg")
    assert geopandas.read_file(tmp_path / "scenes.gpkg").similarity.tolist() == list(
        by_offset(change).values()
    )


def test_merged_classes_equal_those_of_merged_maps(sample, later):
    change = sample.layer.compare(later.layer, signature="cooccurrence", merge={42: 41, 52: 41})
    merged = (
        maps.Sample(None, np.where(np.isin(each.cells, (42, 52)), 41, each.cells)) for each in (sample, later)
    )
    assert by_offset(change) == pytest.approx(expected(*merged, signature="cooccurrence"), abs=1e-9)
    with pytest.raises(landalike.InputError, match="larger patches"):
        sample.layer.compare(later.layer, merge="groups")


CELLS = maps.generated(60, 60, codes=(11, 41, 82))


def test_different_legends_need_a_mapping(db):
    before = maps.ingest(db, CELLS, "nlcd")
    recode = {80: 11, 10: 41, 40: 82}
    cells = np.select([new == CELLS for new in recode.values()], list(recode), naive.NODATA)
    after = maps.ingest(db, cells, "worldcover", legend="worldcover")
    with pytest.raises(landalike.InputError, match=r"nlcd and worldcover.*recode"):
        before.compare(after)
    with pytest.raises(landalike.InputError, match="to recode: 40"):
        before.compare(after, recode={80: 11, 10: 41})
    assert before.compare(after, recode=recode).span == (1, 1)
    assert before.compare(after, recode={"Tree cover": "Deciduous forest", 80: 11, 40: 82}).span == (1, 1)
    assert before.compare(after, recode="same").span == (0, 0)


def test_grids_that_do_not_align_are_refused_with_a_remedy_that_works(db):
    layer = maps.ingest(db, CELLS, "first")
    faults = {
        "2 columns and 0 rows apart": (CELLS, {"transform": maps.TRANSFORM @ Affine.translation(2, 0)}),
        "cells differ in size": (CELLS, {"transform": maps.TRANSFORM @ Affine.scale(2)}),
        "their CRSs are": (CELLS, {"crs": "EPSG:3035"}),
        "60 x 60 and 60 x 50 cells": (CELLS[:50], {}),
    }
    for fault, (cells, options) in faults.items():
        with pytest.raises(landalike.InputError, match=f"{fault}.*like='first'"):
            layer.compare(maps.ingest(db, cells, "second", replace=True, **options))
    assert layer.compare(maps.ingest(db, CELLS[:50], "second", replace=True, like="first")).span[1] == 1


def test_a_layer_of_another_database_is_not_taken_for_its_namesake(db, sample):
    with pytest.raises(landalike.InputError, match="one database"):
        sample.layer.compare(maps.ingest(db, CELLS, "sample"))
