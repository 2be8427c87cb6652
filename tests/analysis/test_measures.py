import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasterio.windows import Window

from landalike.core.comparison import similarity
from landalike.core.histograms import Histograms, starts_of
from landalike.core.measures import MEASURES
from landalike.core.signature import Signature
from tests import maps, naive
from tests.analysis import twins
from tests.stored import all_scenes

counts = st.dictionaries(st.tuples(st.integers(1, 6), st.integers(0, 9)), st.integers(1, 10**6), min_size=1)
every_measure = pytest.mark.parametrize("measure", MEASURES)


def signature(counts):
    return Signature.of("patch", 8, 100, np.array(list(counts)), np.array(list(counts.values())))


def histograms(rows):
    bins = [code << 8 | size for row in rows for code, size in row]
    values = [count for row in rows for count in row.values()]
    starts = starts_of(np.array([len(row) for row in rows]))
    return Histograms(starts, np.array(bins, np.uint16), np.array(values, np.int32))


@every_measure
@given(first=counts, second=counts)
def test_measures_equal_their_definitions(measure, first, second):
    expected = twins.similarity(first, second, measure)
    assert similarity(signature(first), signature(second), measure) == pytest.approx(expected, abs=1e-9)
    assert similarity(signature(first), signature(first), measure) == 1


@every_measure
def test_pairs_are_scored_alike_in_a_batch_of_any_length(measure):
    rng = np.random.default_rng(0)
    rows = [{(1 + at % 9, at // 9): int(rng.integers(1, 99)) for at in rng.choice(90, 40)} for _ in range(8)]
    expected = np.array([[twins.similarity(a, b, measure) for b in rows] for a in rows])
    ours, theirs = rng.integers(0, 8, (2, 5_000))
    scored = MEASURES[measure].pairs(histograms(rows), ours, histograms(rows), theirs)
    assert scored == pytest.approx(expected[ours, theirs], abs=1e-9)


@every_measure
def test_a_signature_with_no_counts_is_like_its_own_kind_only(measure):
    rows = histograms([{}, {(1, 1): 4}])
    scored = MEASURES[measure].pairs(rows, np.array([0, 0, 1]), rows, np.array([0, 1, 0]))
    assert scored == pytest.approx([1, 0, 0], abs=1e-12)


@pytest.mark.parametrize("measure", [name for name, measure in MEASURES.items() if measure.embedding])
@given(first=counts, second=counts)
def test_bounds_hold(measure, first, second):
    bounded, (p, q) = MEASURES[measure], naive.aligned(first, second)
    embed = np.sqrt if bounded.embedding == "root" else lambda shares: shares / np.linalg.norm(shares)
    squared = ((embed(p) - embed(q)) ** 2).sum()
    assert twins.similarity(first, second, measure) <= bounded.ceiling(squared) + 1e-9
    assert bounded.reach(bounded.ceiling(squared)) == pytest.approx(squared, abs=1e-9)


@pytest.fixture(scope="module")
def wide(shared_db):
    """Enough scenes that a search skips some by their bounds."""
    cells = maps.generated(300, 300, seed=3)
    layer = maps.ingest(shared_db, cells, "for measures", block=5, size=20)
    return layer, cells, all_scenes(layer)


@pytest.mark.parametrize("measure", ["euclidean", "hellinger", "jaccard", "triangular"])
@pytest.mark.parametrize("side", [20, 45])
def test_a_search_equals_scoring_every_scene(wide, measure, side):
    layer, cells, scenes = wide
    example = naive.pooled(naive.patch(cells[100 : 100 + side, 150 : 150 + side]), side**2, 400)
    scores = {
        at: twins.similarity(example, naive.pooled(scene, side**2, 400), measure)
        for at, scene in scenes.items()
    }
    expected = sorted(scores.values(), reverse=True)[:10]
    matches = layer.search(Window(150, 100, side, side), measure=measure, overlap=True)
    assert len(scenes) > 2_500
    assert [match.similarity for match in matches] == pytest.approx(expected, abs=1e-9)
    assert [scores[match.row_off, match.col_off] for match in matches] == pytest.approx(expected, abs=1e-9)
