import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon

from landalike.core import blocks
from landalike.core.comparison import similarity
from landalike.core.histograms import Histograms
from landalike.core.signature import Signature
from landalike.core.signatures import KINDS
from landalike.core.signatures.kind import Scenes
from landalike.core.space import Space, designs
from tests import naive


@st.composite
def slot_maps(draw):
    """Slots from 0 (nodata), from salt and pepper to long runs."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    height, width, grain = draw(st.integers(1, 40)), draw(st.integers(1, 40)), draw(st.integers(1, 6))
    slots = draw(st.sampled_from([2, 3, 5, 256]))
    cells = rng.integers(0, slots, (height, width)).repeat(grain, 0).repeat(grain, 1)[:height, :width]
    specks = rng.random(cells.shape) < draw(st.sampled_from([0, 0.2]))
    return np.where(specks, rng.integers(0, slots, cells.shape), cells).astype(np.uint8), slots


def composed(cells, slots, side, kind, connectivity, height, width):
    """{(row_off, col_off): counts} for a scene at every block."""
    cut, places = blocks.cut(cells, np.arange(256, dtype=np.uint8), side)
    rows, cols = (-(-length // side) for length in cells.shape)
    layout = np.full((rows + height, cols + width), -1, np.int32)
    layout[tuple(places.T)] = np.arange(len(places))
    summaries = KINDS[kind].summarise(blocks.Blocks.of(cut, slots), connectivity)
    origins = np.ascontiguousarray(np.argwhere(np.ones((rows, cols))))
    found = KINDS[kind].compose(
        summaries, Scenes.of(layout, origins, height, width, summaries.cover), connectivity
    )
    return {
        (row * side, col * side): Signature.from_slots(kind, connectivity, 1, range(1, 256), found, i).counts
        for i, (row, col) in enumerate(origins.tolist())
    }


@pytest.mark.parametrize("connectivity", [4, 8])
@pytest.mark.parametrize("kind", ["patch", "cooccurrence", "composition"])
@given(slot_maps(), st.integers(2, 12), st.integers(1, 4), st.integers(1, 4))
def test_composed_scenes_equal_a_fresh_count(kind, connectivity, slot_map, side, height, width):
    cells, slots = slot_map
    codes = np.where(cells == 0, naive.NODATA, cells.astype(int))
    scenes = list(composed(cells, slots, side, kind, connectivity, height, width).items())
    for (row, col), counts in scenes[:: 1 + len(scenes) // 12]:
        window = codes[row : row + height * side, col : col + width * side]
        assert counts == naive.SIGNATURES[kind](window, connectivity)


def test_a_patch_that_leaves_a_block_and_comes_back_is_one_patch():
    cells = np.full((4, 8), 2, np.uint8)
    cells[0, 1:6] = cells[3, 1:6] = cells[:, 5] = 1
    assert composed(cells, 3, 4, "patch", 4, 1, 2)[0, 0][1, 3] == 12
    assert composed(cells, 3, 4, "patch", 4, 1, 1)[0, 0][1, 1] == 6  # cut at the scene's border, it is two


@given(slot_maps(), st.sampled_from([2, 7, 40, 300]))
def test_packed_blocks_read_back_as_the_format_says(slot_map, side):
    cells, slots = slot_map
    cut, _ = blocks.cut(cells, np.arange(256, dtype=np.uint8), side)
    packed, counted = blocks.pack(cut, slots)
    unpacked = blocks.unpack(packed, side, slots)
    assert (unpacked.cells == cut).all()
    assert (unpacked.cover == counted.cover).all()
    for i, block in enumerate(cut[:3]):
        palette = np.unique(block)
        span, runs = (
            256 // len(palette),
            packed.runs[packed.run_starts[i] : packed.run_starts[i + 1]].astype(int),
        )
        assert (palette[runs // span].repeat(runs % span + 1) == block.ravel()).all()
        assert set(range(side, side * side + 1, side)) <= set(np.cumsum(runs % span + 1).tolist())
        assert (counted.cover[i] == np.bincount(block.ravel(), minlength=slots)).all()


patch_counts = st.dictionaries(
    st.tuples(st.sampled_from([-5, 0, 11, 41, 50_000]), st.integers(0, 17)),
    st.integers(1, 10**9),
    min_size=1,
    max_size=70,
)


def patch_signature(counts, area=10_000):
    return Signature.of("patch", 8, area, np.array(list(counts)), np.array(list(counts.values())))


@pytest.mark.parametrize("measure", ["mi", "cosine"])
@given(patch_counts, patch_counts, st.sampled_from([3, 100, 4_999, 5_000, 20_000, 20_001]))
def test_measures_equal_their_definitions(measure, first, second, area):
    expected = naive.MEASURES[measure](naive.pooled(first, 10_000, area), naive.pooled(second, 10_000, area))
    assert similarity(patch_signature(first), patch_signature(second, area), measure) == pytest.approx(
        expected, abs=1e-12
    )
    assert similarity(patch_signature(first), patch_signature(first), measure) == 1


def test_mi_agrees_with_scipy_and_stays_in_range_for_nearly_equal_signatures():
    first, second = {(1, 0): 5, (2, 3): 9}, {(1, 0): 1, (3, 3): 2}
    expected = 1 - jensenshannon(*naive.aligned(first, second), base=2) ** 2
    assert similarity(patch_signature(first), patch_signature(second)) == pytest.approx(expected, abs=1e-12)
    assert similarity(*(patch_signature({(1, 0): 10**9, (2, 0): 10**9 + extra}) for extra in (0, 1))) == 1


@given(st.lists(patch_counts, min_size=2, max_size=6), patch_counts, st.sampled_from([10_000, 2_000]))
def test_sketches_never_promise_less_than_the_measure_gives(scenes, example, area):
    codes = [41, 0, 11, 50_000]  # the example may hold a class that the layer lacks
    scenes = [
        patch_signature({key: n for key, n in counts.items() if key[0] != -5} or {(0, 0): 1})
        for counts in scenes
    ]
    stored = Histograms.joined([scene.in_slots(codes).as_histogram() for scene in scenes])
    example = patch_signature(example, area)
    first_pooled = None if area == 10_000 else 7
    checked = 0
    for design in designs("patch"):
        space = Space.fit("patch", design._replace(dimensions=4), stored.take(np.arange(2)))
        for measure, embedding in (("mi", "root"), ("cosine", "unit")):
            if space.bounds(embedding, first_pooled):
                squared = ((space.sketch(stored) - space.sketch_example(example, codes)) ** 2).sum(axis=1)
                assert (
                    1 - squared / 2 >= [similarity(example, scene, measure) - 1e-6 for scene in scenes]
                ).all()
                checked += 1
    assert checked


@given(st.lists(patch_counts, min_size=1, max_size=5), st.integers(0, 2**32))
def test_taking_and_rebinning_rows(rows, seed):
    codes, rng = [-5, 0, 11, 41, 50_000], np.random.default_rng(seed)
    parts = [patch_signature(counts).in_slots(codes).as_histogram() for counts in rows]
    chosen, new_bin = rng.integers(0, len(rows), 4), rng.integers(0, 9, 1 << 16).astype(np.uint16)
    rebinned = Histograms.joined(parts).take(chosen).rebinned(np.arange(4), new_bin)
    for i, row in enumerate(chosen):
        entries = slice(*rebinned.starts[i : i + 2])
        assert len(set(rebinned.bins[entries])) == len(rebinned.bins[entries])
        expected = np.bincount(new_bin[parts[row].bins], parts[row].counts, 9)
        assert np.bincount(rebinned.bins[entries], rebinned.counts[entries], 9) == pytest.approx(expected)
