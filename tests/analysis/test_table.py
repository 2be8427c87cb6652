import re

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import landalike
from landalike.api.analysis import signature_table
from tests import maps


def as_counts(table):
    offsets = table.to_pandas()[["row_off", "col_off"]].to_numpy().tolist()
    return {
        tuple(at): {key: count for key, count in zip(table.bins, row, strict=True) if count}
        for at, row in zip(offsets, table.values.tolist(), strict=True)
    }


@pytest.mark.parametrize(
    ("signature", "name", "key"),
    [("patch", "c41_s3", (41, 3)), ("cooccurrence", "c11_c41", (11, 41)), ("composition", "c41", 41)],
)
def test_the_table_holds_each_scenes_counts(sample, signature, name, key):
    counts, shares = sample.layer.signatures(signature, shares=False), sample.layer.signatures(signature)
    assert as_counts(counts) == sample.signatures(signature)
    assert counts.bins == sorted(counts.bins)
    assert counts.names.index(name) == counts.bins.index(key)
    assert np.allclose(shares, counts.values / counts.values.sum(axis=1, keepdims=True))
    for table in (counts, shares):
        assert np.allclose(table.to_sparse().toarray(), table.values)
        assert np.array_equal(table.to_pandas()[table.names], table.values)


def test_every_signature_gives_distinct_names_and_can_be_analysed(db):
    cells = maps.generated(80, 80)
    layer, _ = maps.ingest(db, cells, "first"), maps.ingest(db, cells.T, "second")
    for signature, name in (
        ("shape", r"c41_s3_[a-z]+"),
        ("transition:second", "c41_c42"),
        ("incove:second", "c41_c42_cross"),
    ):
        table = layer.signatures(signature)
        assert len(set(table.names)) == table.shape[1]
        assert any(re.fullmatch(name, each) for each in table.names)
        assert np.allclose(table.values.sum(axis=1), 1)
        assert sum(each.scenes for each in layer.cluster(3, signature=signature)) == len(table)
        assert sum(each.scenes for each in layer.segment(signature=signature)) == len(table)
        (place,) = layer.unusual(1, signature=signature)
        assert landalike.similarity(place.signature, place.closest.signature) == pytest.approx(
            place.similarity
        )
    with pytest.raises(landalike.InputError, match="of one layer"):
        layer.compare("second", signature="transition:second")


def test_scenes_that_were_never_built_have_no_ids(sample):
    filters = {"cover": {41: 0.2}, "near": (maps.lonlat(0, 0), 30 * 310)}
    table = sample.layer.signatures("composition", size=50, step=50, shares=False, **filters)
    scenes = sample.signatures("composition", 50, 50)
    scenes = {at: of for at, of in scenes.items() if np.hypot(at[0] + 25, at[1] + 25) < 310}
    assert as_counts(table) == {
        at: of for at, of in scenes.items() if of.get(41, 0) / sum(of.values()) >= 0.2
    }
    assert set(table.columns()["scene_id"]) == {None}


@pytest.mark.parametrize("signature", ["patch", "cooccurrence"])
def test_like_gives_another_layer_the_same_columns(sample, later, signature):
    for first, second in ((sample, later), (later, sample)):
        model = first.layer.signatures(signature)
        table = second.layer.signatures(signature, shares=False, like=model)
        assert table.names == model.names
        scenes = second.signatures(signature)
        assert as_counts(table) == {
            at: {b: n for b, n in of.items() if b in model.bins} for at, of in scenes.items()
        }
    with pytest.raises(landalike.InputError, match="cannot be compared"):
        sample.layer.signatures("composition", like=model)


def test_a_models_predictions_go_back_on_the_map(known):
    table, truth = known.layer.signatures(), known.types[known.types > 0]
    predicted = LogisticRegression(C=1e4).fit(table, truth).predict(table)
    assert np.array_equal(table.to_map(predicted).values, known.types)
    assert table.to_map(predicted - 1).has_value.sum() == len(table)
    assert [c.name for c in table.to_map(np.where(truth == 4, "lake", "land")).legend.classes] == [
        "lake",
        "land",
    ]
    with pytest.raises(landalike.InputError, match="one value for each"):
        table.to_map([1, 2])


def test_a_table_too_large_for_memory_is_refused_but_prints_and_stays_sparse(sample, monkeypatch):
    monkeypatch.setattr(signature_table, "MAX_DENSE_VALUES", 5_000)
    table = sample.layer.signatures()
    with pytest.raises(landalike.InputError, match="to_sparse"):
        table.to_pandas()
    assert table.to_sparse().shape == table.shape
    assert f"Scenes in all: {len(table):,}" in repr(table)
