import numpy as np
import pytest
from scipy.spatial.distance import cdist

from landalike.search.analysis import unusual
from tests import maps, naive

MATRICES = {
    "mi": lambda shares: 1 - np.nan_to_num(cdist(shares, shares, "jensenshannon")) ** 2 / np.log(2),
    "cosine": lambda shares: 1 - cdist(shares, shares, "cosine"),
    "euclidean": lambda shares: 1 - cdist(shares, shares) / np.sqrt(2),
}


def every_pair(layer, measure, **spec):
    """The scenes' offsets, and their similarities, which are -1 where two share a cell."""
    table = layer.signatures(**spec)
    offsets = table.to_pandas()[["row_off", "col_off"]].to_numpy()
    return offsets, np.where(cdist(offsets, offsets, "chebyshev") < 30, -1, MATRICES[measure](table.values))


def check(places, offsets, best, k, overlap=False):
    expected = naive.ranking(dict(zip(map(tuple, offsets.tolist()), -best, strict=True)), k, 30, overlap)
    assert [(place.row_off, place.col_off) for place in places] == [at for at, _ in expected]
    assert [place.similarity for place in places] == pytest.approx([-loss for _, loss in expected], abs=1e-9)


@pytest.mark.parametrize(
    ("measure", "signature", "k", "overlap"),
    [("mi", "cooccurrence", 12, False), ("cosine", "patch", 3, True), ("euclidean", "patch", 5, False)],
)
def test_places_equal_those_from_comparing_every_pair(sample, measure, signature, k, overlap):
    offsets, similarities = every_pair(sample.layer, measure, signature=signature)
    places = sample.layer.unusual(k, measure=measure, signature=signature, overlap=overlap)
    check(places, offsets, similarities.max(axis=1), k, overlap)


def test_one_region_against_another(sample):
    north, south = ((*(maps.TRANSFORM @ (0, row + 200)), *(maps.TRANSFORM @ (500, row))) for row in (0, 200))
    offsets, similarities = every_pair(sample.layer, "cosine")
    centres = offsets[:, 0] + 15
    ours, theirs = centres <= 200, (centres >= 200) & (centres <= 400)
    places = sample.layer.unusual(8, within=north, against=south, crs=maps.CRS, measure="cosine")
    check(places, offsets[ours], similarities[ours][:, theirs].max(axis=1), 8)
    assert all(place.closest.row_off + 15 >= 200 for place in places)


def test_a_planted_oddity_comes_first_and_a_search_finds_its_best_match(later):
    (first,) = later.layer.unusual(1)
    assert (first.row_off, first.col_off, first.similarity, dict(first.cover)) == (100, 200, 0, {52: 1})
    second = later.layer.unusual(2)[1]
    assert later.layer.search(second.window, 1)[0].similarity == pytest.approx(second.similarity, abs=1e-11)


def test_a_search_that_runs_out_of_work_says_so_and_gives_true_similarities(sample, monkeypatch, capsys):
    monkeypatch.setattr(unusual, "_MOST_WIDE_TRIES", (1, 0))
    offsets, similarities = every_pair(sample.layer, "cosine")
    best = dict(zip(map(tuple, offsets.tolist()), similarities.max(axis=1), strict=True))
    places = sample.layer.unusual(6, measure="cosine")
    assert "may have been missed" in capsys.readouterr().err
    assert len(places) == 6
    assert [p.similarity for p in places] == pytest.approx(sorted(best[p.row_off, p.col_off] for p in places))


def test_a_map_of_one_place_has_none(db):
    places = maps.ingest(db, np.full((30, 30), 41), "tiny").unusual()
    assert len(places) == len(places.to_geopandas()) == 0
