"""What the signatures can tell apart, and soft comparison."""

from collections import Counter
from math import floor, log, log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasterio.windows import Window
from scipy import ndimage

import landalike
from landalike.core.grid import Box
from landalike.core.scenes import SceneSpec
from landalike.search import conversion
from tests import maps, naive
from tests.examples.reference import POINT, assert_same, cells_of

KINDS = (*naive.SIGNATURES, "shape")


def naive_shape(cells, connectivity=8):
    counts = Counter()
    for code in naive.composition(cells):
        labels, found = ndimage.label(cells == code, ndimage.generate_binary_structure(2, connectivity // 4))
        for label in range(1, found + 1):
            patch = np.pad(labels == label, 1)
            area, perimeter = patch.sum(), sum(np.diff(patch, axis=axis).sum() for axis in (0, 1))
            dimension = round(2 * log(perimeter / 4) / log(area), 9) if area > 1 else 1
            shape = "bulky" if dimension <= 1.25 else "irregular" if dimension <= 1.5 else "dendritic"
            counts[code, floor(log2(area)), shape] += area
    return dict(counts)


def counted(cells, kind, connectivity=8, block=4):
    def read(box):
        part = cells[box.row : box.row + box.height, box.col : box.col + box.width]
        return part.clip(0).astype(np.uint8), np.array([conversion.NODATA, *range(1, 256)])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(conversion, "_BLOCK", block)
        excerpt = conversion.Excerpt("test", None, None, Box(0, 0, *cells.shape), read)
        return excerpt.signature(SceneSpec(kind, connectivity=connectivity), {})


@st.composite
def small_maps(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    cells = rng.choice([11, 41, 82, naive.NODATA], rng.integers(2, 22, 2), p=rng.dirichlet([1, 1, 1, 0.3]))
    cells[0, :2] = 11
    return cells


@given(small_maps(), st.sampled_from([4, 8]), st.sampled_from([2, 4, 5]))
def test_shape_equals_its_rule(cells, connectivity, block):
    assert counted(cells, "shape", connectivity, block).counts == naive_shape(cells, connectivity)


def test_shape_tells_a_square_from_a_bar_and_a_comb():
    cells = np.full((40, 70), naive.NODATA)
    cells[:16, :16], cells[20:24, :64] = 11, 41
    cells[26, :45], cells[26:36, :45:2] = 82, 82
    assert [key[::2] for key in counted(cells, "shape").counts] == [
        (11, "bulky"),
        (41, "irregular"),
        (82, "dendritic"),
    ]


@given(small_maps(), st.sampled_from(KINDS), st.sampled_from([4, 8]), st.integers(0, 3), st.booleans())
def test_rotating_or_mirroring_changes_no_signature(cells, kind, connectivity, turns, mirror):
    moved = np.rot90(np.fliplr(cells) if mirror else cells, turns)
    assert counted(moved, kind, connectivity) == counted(cells, kind, connectivity)


def test_equal_shares_in_other_patch_sizes():
    rows, cols = np.indices((60, 60))
    halves, stripes = np.where(cols < 30, 41, 82), np.where((rows // 3 + cols // 3) % 2, 41, 82)
    by_kind = {
        kind: landalike.similarity(counted(halves, kind, 4), counted(stripes, kind, 4)) for kind in KINDS
    }
    assert by_kind["composition"] == pytest.approx(1)
    assert by_kind["patch"] < 0.05


def test_a_search_by_shape(sample):
    scenes = naive.scenes(sample.cells, 30, 90)
    counts = {at: naive_shape(cells) for at, cells in scenes.items()}
    similarities = {at: naive.mi(counts[90, 180], each) for at, each in counts.items()}
    matches = sample.layer.search(Window(180, 90, 30, 30), signature="shape", step=90, overlap=True)
    assert_same(matches, naive.ranking(similarities, 10, 30, overlap=True))


def softened(counts, kind, groups):
    moved = Counter()
    for key, count in counts.items():
        if kind == "patch":
            for shift, weight in ((-1, 1), (0, 2), (1, 1)):
                moved[groups.get(key[0], key[0]), max(key[1] + shift, 0)] += weight * count
        else:
            moved[tuple(sorted(groups.get(code, code) for code in np.atleast_1d(key)))] += count
    return moved


@pytest.mark.parametrize(
    ("kind", "soft", "groups"),
    [
        ("patch", "sizes", {}),
        ("patch", True, {42: 41}),
        ("cooccurrence", {"wet": [11, 90]}, {90: 11}),
        ("composition", "groups", {42: 41}),
    ],
)
def test_soft_comparison_equals_its_rule(sample, kind, soft, groups):
    scenes = sample.signatures(kind)
    similarities = {
        at: np.mean(
            [naive.mi(softened(scenes[100, 150], kind, g), softened(counts, kind, g)) for g in ({}, groups)]
        )
        for at, counts in scenes.items()
    }
    expected = naive.ranking(similarities, 10, 30, taken=cells_of(sample, (100, 150, 30, 30)))
    assert_same(sample.layer.search(POINT, signature=kind, soft=soft), expected)


def test_soft_brings_near_sizes_and_kindred_classes_together(db):
    """Each scene holds one patch: deciduous of 64 cells, then of 63; mixed forest; water."""
    cells = np.full((10, 40), naive.NODATA)
    for scene, code in enumerate([41, 41, 43, 11]):
        cells[:8, 10 * scene : 10 * scene + 8] = code
    cells[0, 10] = naive.NODATA
    layer = maps.ingest(db, cells, "four", size=10)
    hard, soft = (layer.similarity_map(Window(0, 0, 10, 10), soft=soft).values[0] for soft in (False, True))
    assert hard.tolist() == [1, 0, 0, 0]
    assert soft == pytest.approx([1, 0.69, 0.5, 0], abs=0.01)


@pytest.mark.parametrize("kind", KINDS)
def test_a_signature_plots(sample, kind):
    assert sample.layer.signature(POINT, kind).plot()._repr_png_().startswith(b"\x89PNG")
