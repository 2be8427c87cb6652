from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio.features import sieve

from landalike.core.errors import InputError
from landalike.imagery import clean
from landalike.ingest.imagery.clean import majority_filter
from tests.imagery.scenes import cells, frame, legend_of, read, run, stripes, write

TRUTH = stripes()[1]
LEGEND = {1: "forest", 2: "urban", 3: "water"}


@pytest.fixture
def classes(tmp_path):
    holed = TRUTH.copy()
    holed[0] = 0
    return clean(write(tmp_path / "codes.tif", holed, nodata=0), tmp_path / "classes.tif", names=LEGEND)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(seed=st.integers(0, 999), height=st.integers(1, 9), width=st.integers(1, 9), reach=st.integers(1, 4))
def test_majority_filter(seed, height, width, reach):
    rng = np.random.default_rng(seed)
    codes = rng.choice(np.array([-1, 0, 5, 300], np.int32), (height, width), p=rng.dirichlet([1] * 4))
    expected = codes.copy()
    for row, col in np.argwhere(codes >= 0):
        window = codes[max(0, row - reach) : row + reach + 1, max(0, col - reach) : col + reach + 1]
        counts = Counter(window[window >= 0].tolist())
        expected[row, col] = max(counts, key=lambda code: (counts[code], code == codes[row, col], -code))
    assert (majority_filter(codes, reach) == expected).all()


@pytest.mark.parametrize("connectivity", [4, 8])
def test_tiles_leave_no_seam(tmp_path, out, connectivity):
    noise = np.random.default_rng(0).integers(0, 4, (530, 540), np.uint8)
    clean(
        write(tmp_path / "noise.tif", noise, nodata=0), out, majority=3, sieve=12, connectivity=connectivity
    )
    smooth = (majority_filter(noise.astype(np.int32) - 1, 1) + 1).astype(np.uint8)
    assert (read(out) == sieve(smooth, 12, mask=noise > 0, connectivity=connectivity)).all()
    assert ((read(out) == 0) == (noise == 0)).all()
    assert (read(out) != smooth).any()


def test_sieve_removes_only_smaller_patches(tmp_path, out):
    speckled = TRUTH.copy()
    speckled[10:12, 10:12], speckled[20, 10:15] = 3, 3
    clean(write(tmp_path / "speckled.tif", speckled), out, sieve=5)
    speckled[10:12, 10:12] = 1
    assert (read(out) == speckled).all()


@pytest.mark.parametrize("kind", ["gpkg", "tif"])
def test_reclassify_under_a_mask(classes, out, tmp_path, kind):
    under = np.zeros_like(TRUTH)
    under[:10, 20:70] = 1
    write(tmp_path / "mask.tif", under)
    frame(["x"], [cells(0, 20, 10, 50)]).to_crs(4326).to_file(tmp_path / "mask.gpkg")
    rules = "--reclassify", "Water=shadow", "--reclassify", "1=urban"
    run("clean", classes, *rules, "--mask", tmp_path / f"mask.{kind}", "-o", out)
    expected = read(classes)
    expected[1:10, 20:30], expected[1:10, 60:70] = 2, 4
    assert (read(out) == expected).all()
    assert [legend_of(out)[code].name for code in range(1, 5)] == [*LEGEND.values(), "shadow"]


def test_corrections_come_last_and_the_later_polygon_wins(classes, out):
    fixes = frame(["water", "urban"], [cells(0, 0, 10, 10), cells(5, 5, 1, 1)])
    clean(classes, out, corrections=fixes, sieve=20)
    expected = read(classes)
    expected[1:10, :10], expected[5, 5] = 3, 2
    assert (read(out) == expected).all()


def test_names_from_the_anderson_legend(classes, out):
    clean(classes, out, names={1: "forest", 2: "Forest land", 3: "wetland"}, legend="anderson")
    assert (read(out)[1:] == np.array([4, 4, 6])[TRUTH - 1][1:]).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "nothing to do"),
        ({"majority": 4}, "odd"),
        ({"reclassify": {"snow": "water"}}, "Unknown class 'snow'"),
        ({"reclassify": {"urban": "water"}, "mask": (0, 0, 1, 1)}, "outside the map"),
        ({"sieve": 4, "mask": (0, 0, 1, 1)}, "which classes"),
    ],
)
def test_bad_options(classes, out, options, message):
    with pytest.raises(InputError, match=message):
        clean(classes, out, **options)
    assert not out.exists()
