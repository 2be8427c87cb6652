"""Feedback, explanations and evaluation."""

import json
from collections import Counter

import pytest
import shapely
from rasterio.windows import Window

import landalike
from landalike.api.searching.evaluation import evaluate
from tests import maps, naive
from tests.examples.reference import POINT, assert_same, cells_of, scored


def naive_feedback(liked, disliked):
    roots = Counter()
    for some, weight in ((liked, 1.5), (disliked, -0.5)):
        for counts in some:
            for key, count in counts.items():
                roots[key] += weight / len(some) * (count / sum(counts.values())) ** 0.5
    return {key: root**2 for key, root in roots.items() if root > 0}


def test_feedback_adds_up_round_after_round(sample):
    first = sample.layer.search(POINT)
    second = first.refine(liked=[2, 4], disliked=[1])
    third = second.refine(disliked=second[2])
    liked = [(100, 150), *(first[i].box[:2] for i in (1, 3))]
    disliked = [first[0].box[:2], second[2].box[:2]]
    counts = naive_feedback(*([sample.signatures()[at] for at in some] for some in (liked, disliked)))
    taken = cells_of(sample, *((*at, 30, 30) for at in liked + disliked))
    assert_same(third, naive.ranking(scored(sample, counts), 10, 30, taken=taken))
    as_points = [(match.lon, match.lat) for match in (first[0], second[2])]
    assert sample.layer.search(liked=[POINT, first[1], first[3]], disliked=as_points) == third
    assert third.plot().axes[3].get_title() == "Disliked"
    with pytest.raises(landalike.InputError, match="ranks count from 1"):
        first.refine([0])


def test_feedback_moves_toward_the_liked_and_away_from_the_disliked(sample):
    small, other = Window(300, 300, 9, 9), Window(200, 350, 30, 30)
    for place in (small, other):
        plain, liked, disliked = (
            landalike.similarity(
                sample.layer.signature(POINT, "composition", **feedback),
                sample.layer.signature(place, "composition"),
            )
            for feedback in ({}, {"liked": place}, {"disliked": place})
        )
        assert disliked < plain < liked
    assert len(sample.layer.search(POINT, liked=small, disliked=other)) == 10


@pytest.mark.parametrize("measure", ["mi", "cosine"])
@pytest.mark.parametrize("signature", [*naive.SIGNATURES, "shape"])
@pytest.mark.parametrize("example", [POINT, Window(99, 77, 9, 9)])
def test_the_parts_add_up_to_the_divergence(sample, example, signature, measure):
    match = sample.layer.search(example, signature=signature, measure=measure)[5]
    explanation = match.explain()
    assert sum(part.divergence for part in explanation.parts) == pytest.approx(
        1 - match.similarity, abs=1e-11
    )
    assert sum(part.share for part in explanation.parts) == pytest.approx(1)
    assert sum(explanation.by_class.values()) == pytest.approx(1)


def test_an_explanation_names_what_differs(sample, tmp_path):
    explanation = sample.layer.explain(Window(20, 240, 30, 30), POINT)
    assert "the second has less Open water in patches of 512-1,023 cells" in str(explanation)
    assert next(iter(explanation.by_class)) == 11
    for name in ("why.png", "why.csv", "why.json"):
        explanation.save(tmp_path / name)
    assert json.loads((tmp_path / "why.json").read_text())["parts"][0]["first"] == 1
    assert "the same signature" in str(sample.layer.explain(POINT, POINT))


def test_evaluation_by_hand(sample, tmp_path):
    matches = sample.layer.search(POINT, 5)
    near_third = (matches[2].lon + 0.001, matches[2].lat)
    known = [matches[0], (matches[2].lon, matches[2].lat), shapely.Point(near_third).buffer(0.001), (0, 0)]
    plain = matches.evaluate(known)
    assert (plain.relevant, plain.precision, plain.coverage, plain.novelty) == ((1, 3), 2 / 5, 3 / 4, None)
    assert plain.average_precision == pytest.approx((1 + 2 / 3 + 2 / 3) / 4)
    judged = matches.evaluate(known, relevant=[3, 4])
    assert (judged.precision, judged.novelty) == (3 / 5, 1 / 3)
    assert judged.average_precision == pytest.approx((1 + 2 / 3 + 2 / 3 + 3 / 4) / 5)
    matches.save(tmp_path / "matches.fgb")  # which puts its rows in another order
    assert evaluate(tmp_path / "matches.fgb", known, [False, False, True, True, False]) == judged
    assert (matches.evaluate(known, k=2).coverage, matches.evaluate(known, k=10).precision) == (1 / 4, 2 / 10)
    assert evaluate(matches[:0], known).coverage == 0
    assert evaluate(sample.layer.regions(POINT, 2), matches[:1]).relevant == (1,)


@pytest.mark.parametrize(
    ("known", "relevant", "cause"),
    [
        ([], None, "no known"),
        ([POINT], [0], "ranks from 1"),
        ([POINT], [True], "one for each"),
        ([POINT], [1, 1], "repeats"),
    ],
)
def test_a_bad_evaluation_names_its_cause(sample, known, relevant, cause):
    with pytest.raises(landalike.InputError, match=cause):
        sample.layer.search(maps.lonlat(300, 300)).evaluate(known, relevant)
