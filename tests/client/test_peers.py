"""Counts and similarities equal those of motif 0.6.5 and GeoPAT 2 on New Guinea."""

import pandas
import pytest
from rasterio.windows import Window

from tests.shared import shared_file


@pytest.fixture(scope="module")
def guinea(shared_db):
    source = shared_file("data/landcover/esa_cci_new_guinea_2015.tif")
    layer = shared_db.ingest(
        source, "peers", signature="cooccurrence", size=100, connectivity=4, min_valid=0.1
    )
    layer.add_scenes("composition")
    layer.add_scenes(size=500)
    return layer


def everything(layer, **options):
    matches = layer.search(Window(4000, 3100, 100, 100), 100_000, overlap=True, **options)
    return {(match.row_off, match.col_off): match for match in matches}


def peer(name):
    return pandas.read_csv(shared_file(f"peer-results/{name}.csv")).set_index(["row_off", "col_off"])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("motif_composition_w100_counts", {"signature": "composition"}),
        ("motif_cove_w100_n4_counts", {}),
        ("geopat_cooc_z100_f100_counts", {}),
        ("geopat_cooc_z500_f100_counts", {"size": 500}),
    ],
)
def test_counts(guinea, name, options):
    ours, theirs = everything(guinea, **options), peer(name).drop(columns="na_prop", errors="ignore")
    keys = [int(c[1:]) if c[0] == "c" else tuple(sorted(map(int, c[1:].split("_")))) for c in theirs.columns]
    for at, *counts in theirs.itertuples():
        assert ours[at].signature.counts == {key: n for key, n in zip(keys, counts, strict=True) if n}
    if name.startswith("motif"):
        assert ours.keys() == set(theirs.index)


@pytest.mark.parametrize(
    ("name", "measure", "as_similarity"),
    [
        ("motif_search_cove_w100_jsd", "mi", lambda table: 1 - table.dist),
        ("motif_search_cove_w100_cosine", "cosine", lambda table: table.dist),
        ("geopat_search_z100_f100_jsd", "mi", lambda table: table.similarity),
    ],
)
def test_similarities(guinea, name, measure, as_similarity):
    ours, theirs = everything(guinea, measure=measure), as_similarity(peer(name))
    assert [ours[at].similarity for at in theirs.index] == pytest.approx(theirs.tolist(), abs=1e-11)
