"""Thresholds, distances, rarity, regions and batches equal brute force."""

import pickle

import geopandas
import numpy as np
import pyproj
import pytest
import shapely
from scipy.sparse.csgraph import connected_components

import landalike
from landalike.search import query
from tests import maps, naive
from tests.examples.reference import POINT, assert_same, cells_of, on_the_map, scored

GEOD = pyproj.Geod(ellps="WGS84")
LAKE = maps.lonlat(35, 255)


@pytest.fixture(autouse=True)
def _as_on_a_large_layer(monkeypatch):
    monkeypatch.setattr(query, "_FIRST_DEPTH", 2)
    monkeypatch.setattr(query, "_MOST_INDEXED_DEPTH", 300)


def raw(similarities, overlap):
    ranked = sorted(similarities.items(), key=lambda item: (-round(item[1], 12), item[0]))
    return [(at, s) for at, s in ranked if overlap or not share_cells(at, (100, 150))]


def share_cells(first, second):
    return abs(first[0] - second[0]) < 30 and abs(first[1] - second[1]) < 30


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize(("least", "k"), [(0.5, None), (0.5, 3), (0, None), (0.999, None)])
def test_every_match_above_a_threshold(sample, to_point, least, k, overlap):
    expected = naive.ranking(to_point, k or 10**6, 30, overlap, cells_of(sample, (100, 150, 30, 30)))
    matches = sample.layer.search(POINT, k, min_similarity=least, overlap=overlap)
    assert_same(matches, [each for each in expected if round(each[1], 12) >= least])


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize(("metres", "k"), [(500, 20), (3_000, 8), (4_100, 100)])
def test_a_least_distance(sample, to_point, metres, k, overlap):
    def away(first, second):
        return GEOD.inv(*(part for row, col in (first, second) for part in maps.lonlat(col + 15, row + 15)))[
            2
        ]

    expected, chosen = [], [] if overlap else [(100, 150)]
    for at, similarity in raw(to_point, overlap):
        if len(expected) < k and all(
            away(at, c) >= metres and (overlap or not share_cells(at, c)) for c in chosen
        ):
            expected.append((at, similarity))
            chosen.append(at)
    assert_same(sample.layer.search(POINT, k, min_distance=metres, overlap=overlap), expected)


def test_rarity_counts_the_whole_layer(sample, to_point):
    matches = sample.layer.search(POINT, rarity=True, cover={"Forest": 0.5})
    every = np.array(list(to_point.values()))
    expected = [np.mean(every >= match.similarity - 1e-11) for match in matches]
    assert matches.columns()["rarity"] == pytest.approx(expected)


def groups_of(ranked):
    places = np.array([at for at, _ in ranked])
    labels = connected_components((abs(places[:, None] - places) < 30).all(axis=2))[1]
    return [[ranked[i] for i in np.flatnonzero(labels == label)] for label in dict.fromkeys(labels)]


def assert_same_regions(regions, groups):
    assert [region.scenes for region in regions] == [len(group) for group in groups]
    for region, group in zip(regions, groups, strict=True):
        union = on_the_map(shapely.union_all([shapely.box(c, r, c + 30, r + 30) for (r, c), _ in group]))
        found = geopandas.GeoSeries([region.geom, shapely.Point(region.lon, region.lat)], crs=4326).to_crs(
            5070
        )
        assert found[0].symmetric_difference(union).area < 1e-3 * union.area
        assert found[1].distance(union.centroid) < 0.01
        assert region.area_km2 == pytest.approx(union.area / 1e6, rel=1e-4)
        assert region.similarity == pytest.approx(group[0][1])


@pytest.mark.parametrize(("k", "overlap"), [(1, False), (4, True), (12, False)])
def test_regions_take_matches_until_there_are_enough(sample, to_point, k, overlap):
    ranked = raw(to_point, overlap)
    groups = next(found for n in range(1, 999) if len(found := groups_of(ranked[:n])) == k)
    assert_same_regions(sample.layer.regions(POINT, k, overlap=overlap), groups)


def test_regions_above_a_threshold_or_as_many_as_there_can_be(sample, to_point):
    ranked = raw(to_point, False)
    least = (ranked[80][1] + ranked[81][1]) / 2
    regions = sample.layer.regions(POINT, min_similarity=least)
    assert_same_regions(regions, groups_of(ranked[:81]))
    most = max((groups_of(ranked[:n]) for n in range(1, 300)), key=len)
    assert_same_regions(sample.layer.regions(POINT, 500), most)
    assert sample.layer.search(regions[0]).example.geom.intersects(regions[0].geom)
    assert not sample.layer.regions(POINT, within=(0, 0, 1, 1))


def test_identical_scenes_keep_a_stable_order(sample):
    similarities = scored(sample, sample.signatures()[240, 20])
    matches = sample.layer.search(LAKE, min_similarity=1, overlap=True)
    assert len(matches) > 20
    assert_same(matches, [each for each in raw(similarities, True) if each[1] > 1 - 1e-12])


@pytest.mark.parametrize("options", [{}, {"size": 40}, {"soft": True, "rarity": True}])
def test_a_batch_equals_single_calls(sample, tmp_path, options):
    sites = {"007": POINT, "lake": LAKE, "=1+1": maps.lonlat(300, 300)}
    rows = "".join(f"{name},{lon!r},{lat!r}\n" for name, (lon, lat) in sites.items())
    (tmp_path / "sites.csv").write_text(f"ID,lon,lat\n{rows}")
    batch = sample.layer.search_many(tmp_path / "sites.csv", 3, **options)
    assert dict(batch) == {name: sample.layer.search(point, 3, **options) for name, point in sites.items()}
    assert batch.to_geopandas()["example"].tolist() == [name for name in sites for _ in range(3)]


def test_a_batch_names_or_skips_the_example_that_fails(sample):
    sites = geopandas.GeoDataFrame(
        {"plot": [5, 9, 4], "kind": ["a", "a", "b"]},
        geometry=[shapely.Point(POINT), shapely.Point(0, 0), None],
        crs=4326,
    )
    with pytest.raises(landalike.InputError, match=r"Example 9: .*outside.*skip"):
        sample.layer.search_many(sites, id="plot")
    batch = sample.layer.search_many(sites, id="plot", errors="skip")
    assert (list(batch), list(batch.skipped)) == ([5], [9, 4])
    for options, cause in [
        ({"id": "kind"}, "2 examples have the id 'a'"),
        ({"id": "name"}, "choose from plot"),
    ]:
        with pytest.raises(landalike.InputError, match=cause):
            sample.layer.search_many(sites, **options)


def test_control_sites_keep_away_from_all_plots_and_each_other(sample):
    corners = [(100, 150), (130, 190), (200, 90), (120, 110)]
    plots = [maps.lonlat(col + 19, row + 11) for row, col in corners]
    shunned = plots + [maps.lonlat(col + 15, row + 15) for row, col in corners]
    batch = sample.layer.search_many(plots, 3, min_distance="1.5km")
    for corner, matches in zip(corners, batch.values(), strict=True):
        expected = []
        for (row, col), similarity in raw(scored(sample, sample.signatures()[corner]), overlap=True):
            centre = maps.lonlat(col + 15, row + 15)
            if len(expected) < 3 and all(GEOD.inv(*centre, *spot)[2] >= 1_500 for spot in shunned):
                expected.append(((row, col), similarity))
                shunned.append(centre)
        assert_same(matches, expected)


def test_a_typed_list_of_plots_keeps_its_names_and_may_have_gaps(sample, tmp_path):
    (tmp_path / "plots.csv").write_text("plot,lon,lat\nP1,{},{}\nP2,,\n".format(*POINT))
    with pytest.raises(landalike.InputError, match="line 3"):
        sample.layer.search_many(tmp_path / "plots.csv")
    batch = sample.layer.search_many(tmp_path / "plots.csv", errors="skip")
    assert (list(batch), list(batch.skipped)) == (["P1"], ["P2"])


def test_an_empty_answer_names_the_likely_mistake(sample):
    lon, lat = POINT
    assert "only 3 m" in str(sample.layer.search(POINT, near=(POINT, 3)))
    assert "look swapped" in str(sample.layer.search(POINT, near=((lat, lon), "3km")))
    assert "within lies outside" in str(sample.layer.search(POINT, within=(0, 0, 1, 1)))
    with pytest.raises(landalike.InputError, match="not in the order"):
        sample.layer.search(POINT, within=(lon + 1, lat - 1, lon - 1, lat + 1))


def test_saved_matches_have_their_class_shares(sample):
    frame = sample.layer.search(POINT, 50).to_pandas()
    for row in frame.itertuples():
        cells = sample.cells[row.row_off : row.row_off + 30, row.col_off : row.col_off + 30]
        valid = cells[cells != naive.NODATA]
        assert (row.valid_share, row.share_41) == pytest.approx((valid.size / 900, np.mean(valid == 41)))


@pytest.mark.parametrize("options", [{}, {"soft": True}, {"signature": "cooccurrence", "size": 40}])
def test_results_pass_between_processes(sample, shared_db, options):
    for matches in (sample.layer.search(POINT, **options), shared_db.search("sample", POINT, **options)):
        again = pickle.loads(pickle.dumps(matches))
        assert (again, again[0].rarity) == (matches, matches[0].rarity)
        assert again.refine(liked=np.array([2, 3])) == matches.refine(liked=[2, 3])
    for result in (sample.layer.regions(POINT, 2, **options), sample.layer.search_many([POINT], **options)):
        assert pickle.loads(pickle.dumps(result)).columns() == result.columns()
