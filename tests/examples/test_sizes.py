"""Scenes of a size that was never built equal a fresh count."""

import geopandas
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio.windows import Window

import landalike
from landalike.core.scenes import SceneSpec
from landalike.core.signature import Signature
from landalike.search import scan, tallies
from tests import maps, naive
from tests.examples.reference import AREA, POINT, assert_same, cells_of, scored


@pytest.fixture(scope="module")
def holey(shared_db):
    """Whole blocks are missing, so that some corners join only two."""
    rng = np.random.default_rng(5)
    cells = rng.choice([11, 41, 42, 82, naive.NODATA], (53, 47), p=[0.4, 0.3, 0.15, 0.1, 0.05])
    cells[np.kron(rng.random((14, 12)) < 0.25, np.ones((4, 4), bool))[:53, :47]] = naive.NODATA
    return maps.Sample(maps.ingest(shared_db, cells, "holey", block=4, size=8), cells)


@settings(max_examples=30)
@given(st.sampled_from(tallies.SUMMED), st.tuples(*[st.integers(1, 6)] * 3), st.sampled_from([4, 8]))
def test_summed_scenes_equal_a_fresh_count(holey, signature, blocks, connectivity):
    (width, height, step), layer = (4 * n for n in blocks), holey.layer._stored
    lattice = layer.lattice(SceneSpec(signature, width, height, step, connectivity))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tallies, "_BLOCKS_PER_STRIP", 1)
        rows = scan.all_composed(holey.layer._store, layer, lattice)
    found = {
        lattice.offsets(int(position)): Signature.from_slots(
            signature, 8, 1, layer.codes, rows.signatures, i
        ).counts
        for i, position in enumerate(rows.positions)
    }
    assert found == holey.signatures(signature, (width, height), step, connectivity)


@pytest.mark.parametrize(
    ("signature", "size", "step", "connectivity", "at"),
    [
        ("cooccurrence", (60, 40), 20, 8, (100, 140)),
        ("cooccurrence", 20, 30, 4, (120, 150)),
        ("composition", (40, 70), 30, 8, (90, 150)),
        ("patch", (50, 20), 20, 4, (100, 140)),
    ],
)
def test_a_search_at_any_size(sample, signature, size, step, connectivity, at):
    options = {"signature": signature, "size": size, "step": step, "connectivity": connectivity}
    width, height = np.broadcast_to(size, 2)
    matches = sample.layer.search(maps.lonlat(at[1] + width / 2 + 3, at[0] + height / 2 - 2), 12, **options)
    scenes = sample.signatures(*options.values())
    taken = cells_of(sample, (*at, height, width))
    assert_same(matches, naive.ranking(scored(sample, scenes[at], **options), 12, size, taken=taken))
    for match in matches:
        assert match.scene_id is None
        assert match.signature.counts == scenes[match.row_off, match.col_off]
        assert (match.lon, match.lat) == pytest.approx(
            maps.lonlat(match.col_off + width / 2, match.row_off + height / 2)
        )
    assert len(sample.layer.scene_sets) == 3


def test_stored_and_unstored_scenes_give_one_answer(db):
    layer = maps.ingest(db, maps.generated(430, 395, seed=1), "fresh")
    in_utm = geopandas.GeoSeries([AREA.buffer(7.3)], crs=5070).segmentize(20).to_crs(32617)
    filters = [
        {"within": AREA, "crs": 5070},
        {"outside": in_utm, "cover": {"Forest": 0.3}},
        {"within": in_utm.to_crs(4326), "near": (maps.lonlat(300, 300), "4km")},
        {"within": (0, 0, 1, 1)},
    ]

    def answers():
        options = {"signature": "cooccurrence", "size": (40, 20), "overlap": True}
        found = [layer.search(Window(150, 100, 40, 20), 5000, **options, **each) for each in filters]
        return [[(m.row_off, m.col_off, m.similarity, m.cover) for m in matches] for matches in found]

    unstored = answers()
    layer.add_scenes("cooccurrence", size=("1.2km", "600 m"))
    assert answers() == unstored
    assert [bool(matches) for matches in unstored] == [True, True, True, False]


def test_a_point_whose_nearest_scene_is_missing_takes_the_next(sample):
    scenes = sample.signatures("composition", 60, 20)
    col, row = 342, 55
    at = min(scenes, key=lambda at: ((at[0] + 30 - row) ** 2 + (at[1] + 30 - col) ** 2, at))
    assert at != (20, 320)
    found = sample.layer.signature(maps.lonlat(col, row), "composition", size=60, step=20)
    assert found.counts == scenes[at]


def test_lengths_become_whole_blocks(sample):
    spec = sample.layer.search(POINT, size=("1.8km", "1250m"), step="0.6 km", signature="composition")[0].spec
    assert (spec.width, spec.height, spec.step) == (60, 40, 20)


def test_a_damaged_cache_is_built_again(sample):
    options = {"signature": "cooccurrence", "size": 50}
    before = sample.layer.search(POINT, **options)
    layer = sample.layer._stored
    folder = tallies.Tallies(
        sample.layer._store, layer, layer.spec_for({"signature": "cooccurrence"})
    )._folder
    (folder.path / "counts").write_bytes(b"")
    assert sample.layer.search(POINT, **options) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": "15 furlongs"}, "a length in m, km"),
        ({"size": "10m"}, r"0.3 km \(one block\)"),
        ({"size": 45}, "try 40"),
        ({"size": 10**6}, "whole number from 1 to"),
        ({"size": 20_000}, "No scene"),
    ],
)
def test_a_bad_size_names_its_cause(sample, options, cause):
    with pytest.raises(landalike.InputError, match=cause):
        sample.layer.search(POINT, **options)


def test_where_needs_stored_scenes(sample):
    with pytest.raises(landalike.InputError, match="add_scenes"):
        sample.layer.search(POINT, size=40, where=sample.layer.scenes.c.row_off > 0)
