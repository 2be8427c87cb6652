"""Signatures over two layers equal a fresh count, and work wherever the others do."""

import pickle

import geopandas
import numpy as np
import pandas
import pytest
import shapely
from rasterio.windows import Window

import landalike
from tests import maps, naive
from tests.multilayer import twins
from tests.shared import shared_file
from tests.stored import all_scenes, query
from tests.zones.shapes import inside, on_map

every_signature = pytest.mark.parametrize("signature", twins.SIGNATURES)
POINT, AT = maps.lonlat(75, 55), (40, 60)


def close(scenes):
    """Shares are rounded to parts per billion."""
    return {at: pytest.approx(counts, abs=0.51) for at, counts in scenes.items()}


def ranking(scenes, example, size=30):
    scores = {at: naive.mi(example, counts) for at, counts in scenes.items()}
    return [
        (at, pytest.approx(score, abs=1e-7)) for at, score in naive.ranking(scores, 8, size, overlap=True)
    ]


def found(matches):
    return [((match.row_off, match.col_off), match.similarity) for match in matches]


@every_signature
def test_stored_scenes_and_their_search(paired_db, cover, signature):
    scenes = twins.scenes(signature)
    assert all_scenes(cover, cover.add_scenes(signature)) == close(scenes)
    wanted = ranking(scenes, scenes[AT])
    assert found(cover.search(POINT, 8, signature=signature, overlap=True)) == wanted
    options = f"k => 8, signature => '{signature}', overlap => true"
    call = f"landalike.search('cover', ST_Point{(*POINT, 4326)}, {options})"
    rows = query(paired_db.url, f"SELECT row_off, col_off, similarity FROM {call}")
    assert [(row[:2], row[2]) for row in rows] == wanted


@every_signature
@pytest.mark.parametrize(
    ("size", "step", "connectivity"), [((40, 10), 20, 8), ((10, 20), 30, 8), (20, 20, 4)]
)
def test_sizes_that_were_never_built(cover, signature, size, step, connectivity):
    options = {"signature": signature, "size": size, "step": step, "connectivity": connectivity}
    matches = cover.search(Window(60, 40, 30, 30), 999, overlap=True, **options)
    counted = {(match.row_off, match.col_off): match.signature.counts for match in matches}
    assert counted == close(twins.scenes(signature, size, step, connectivity))


@every_signature
def test_polygons_and_zones(paired_db, cover, signature):
    count, other = twins.SIGNATURES[signature]
    circles = [shapely.Point(x, 60.3).buffer(24) for x in (30.2, 60.2, 90.2)]
    wanted = [count(inside(circle, twins.COVER)[0], inside(circle, other)[0]) for circle in circles]
    frame = geopandas.GeoDataFrame(geometry=list(map(on_map, circles)), crs=maps.CRS)
    assert cover.signature(frame[:1], signature).counts == pytest.approx(wanted[0], abs=0.51)
    zones = cover.add_zones(frame, signature, signature=signature)
    assert dict(enumerate(zone.signature.counts for zone in zones)) == close(dict(enumerate(wanted)))
    scores = pytest.approx({str(i + 1): naive.mi(wanted[0], wanted[i]) for i in (1, 2)}, abs=1e-7)
    assert {str(match.zone_id): match.similarity for match in zones.search(1)} == scores
    call = f"landalike.search_zones('cover', '{signature}', '1')"
    assert dict(query(paired_db.url, f"SELECT zone_id, similarity FROM {call}")) == scores


@every_signature
def test_signatures_travel_and_feed_maps_and_tables(cover, signature):
    scenes, matches = twins.scenes(signature), cover.search(POINT, 2, signature=signature)
    example = pickle.loads(pickle.dumps(matches.example.signature))
    assert landalike.similarity(example, matches[1].signature) == pytest.approx(matches[1].similarity)
    assert found(cover.search(example, 8, overlap=True)) == ranking(scenes, scenes[AT])
    assert cover.similarity_map(POINT, signature=signature).values[5, 7] == pytest.approx(1)
    table = cover.signatures(signature=signature, shares=False)
    row = table.values[list(scenes).index(AT)]
    assert {key: n for key, n in zip(table.bins, row, strict=True) if n} == pytest.approx(
        scenes[AT], abs=0.51
    )


def test_a_change_in_one_pair_of_layers_finds_its_like_in_another(db, cover):
    before, after = twins.COVER[::-1], np.where(twins.LATER == 23, 11, twins.LATER)[::-1]
    layer, _ = maps.ingest(db, before, "2001"), maps.ingest(db, after, "2021")
    example = cover.signature(POINT, "transition:later")
    with pytest.raises(landalike.InputError, match=r"with_partner\('2021'\)"):
        layer.search(example, signature="transition:2021")
    both = np.where(after == naive.NODATA, naive.NODATA, before)
    scenes = {
        (r, c): twins.transition(before[r : r + 30, c : c + 30], after[r : r + 30, c : c + 30])
        for r, c in naive.scenes(both, 30, 10)
    }
    assert found(layer.search(example.with_partner("2021"), 8, overlap=True)) == ranking(
        scenes, example.counts
    )


def test_more_joint_classes_than_a_layer_has_slots(db):
    before, after = np.random.default_rng(0).integers(1, 128, (2, 40, 40))
    layer, _ = (maps.ingest(db, cells, name, legend="none") for name, cells in (("a", before), ("b", after)))
    for count in (twins.transition, twins.incove):
        counts = layer.signature(Window(0, 0, 40, 40), f"{count.__name__}:b").counts
        assert counts == pytest.approx(count(before, after), abs=0.51)


def test_continuous_weights_are_rounded_by_little(db, capsys):
    weights = np.exp(np.random.default_rng(1).normal(-3, 1.5, twins.COVER.shape))
    weights[:3], weights[3:6] = -5, np.nan
    layer = maps.ingest(db, twins.COVER, "cover")
    twins.ingest_weights(db, weights, "people", layer)
    assert "375 cells of" in capsys.readouterr().err
    wanted = twins.wecove(twins.COVER[:60, :60], np.nan_to_num(weights[:60, :60]))
    counts = layer.signature(Window(0, 0, 60, 60), "wecove:people").counts
    assert counts == pytest.approx(wanted, rel=0.028)
    assert naive.mi(counts, wanted) > 1 - 1e-5


def test_incove_equals_motif(db):
    theirs = pandas.read_csv(shared_file("peer-results/motif_incove_w200_n4_pdf.csv.gz"))
    theirs, folder = (
        theirs.set_index(["row_off", "col_off"]).drop(columns="na_prop"),
        shared_file("data/landcover"),
    )
    options = {"signature": "composition", "size": 200, "step": 200, "connectivity": 4, "min_valid": 0.01}
    layer = db.ingest(folder / "esa_cci_new_guinea_2015.tif", "cover", **options)
    landforms = sorted(db.ingest(folder / "landform_new_guinea.tif", "landforms", **options).cells)
    ours, classes = all_scenes(layer, layer.add_scenes("incove:landforms")), sorted(layer.cells)

    def key(column):
        if column[0] == "x":
            landform, cover = divmod(int(column[1:]), len(classes))
            return classes[cover], landforms[landform], "cross"
        return *sorted(map(int, column[2:].split("_"))), "own" if column[:2] == "lc" else "partner"

    keys = list(map(key, theirs.columns))
    assert len(theirs) == 288
    for at, *shares in theirs.itertuples():
        wanted = {key: share * 1e9 for key, share in zip(keys, shares, strict=True) if share}
        assert ours[at] == pytest.approx(wanted, abs=0.51)


def test_matches_are_drawn_in_both_layers(cover):
    picture = cover.search(POINT, 2, signature="transition:later").plot()
    assert [axes.get_title() for axes in picture.axes][1::2] == ["later"] * 3
