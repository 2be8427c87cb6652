"""What is refused before ingest, and what must not be."""

import json

import numpy as np
import pytest
from affine import Affine
from click.testing import CliRunner
from scipy import ndimage

from landalike.cli import main
from landalike.core.errors import InputError
from landalike.core.grid import Grid
from landalike.ingest.sources import NODATA, Header, Raw, Reader, open_source
from tests.sources.making import ALBERS, PLACE, codes_of, patches, save, summary_of


def opened(cells, **options):
    return open_source(cells, **{"transform": PLACE, "crs": ALBERS} | options)


def with_collar(kind, value, shape):
    cells = patches((1, 2, 3, 4, 5), shape)
    rows, cols = np.indices(shape) / np.array(shape)[:, None, None]
    from_edge = np.minimum(np.minimum(rows, 1 - rows), np.minimum(cols, 1 - cols))
    collars = {
        "frame": from_edge < 0.02,
        "county": np.hypot(rows - 0.5, cols - 0.5) > 0.45,
        "corner": rows + cols < 0.35,
        "side": cols > 0.8,
        "inside nodata": from_edge < 0.15,
    }
    cells[collars[kind]] = value
    return np.ma.array(cells, mask=from_edge < (0.05 if kind == "inside nodata" else 0))


@pytest.mark.parametrize("shape", [(200, 240), (1300, 1100)])
@pytest.mark.parametrize("value", [0, 255])
@pytest.mark.parametrize("kind", ["frame", "county", "corner", "side", "inside nodata"])
def test_a_collar_stops_the_ingest_until_the_user_says_what_it_is(kind, value, shape):
    cells = with_collar(kind, value, shape)
    with pytest.raises(InputError, match=f"{value} lines the border.*--nodata {value}"):
        opened(cells)
    assert value not in codes_of(opened(cells, nodata=value), 2000)
    assert value in codes_of(opened(cells, nodata="none"), 2000)
    assert value in codes_of(opened(cells, legend={value: "Sea"}), 2000)


@pytest.mark.parametrize("classes", [2, 3, 8, 17, 45, 130])
@pytest.mark.parametrize("side", [1, 5, 25])
def test_a_scattered_0_is_a_class(classes, side):
    for seed in range(8):
        cells = patches(range(classes), (200, 250), side, seed)
        source = opened(cells)
        assert source.legend.name is None
        np.testing.assert_array_equal(codes_of(source, 250), cells)


def test_a_dominant_0_is_a_class():
    cells = patches([0] * 30 + [1, 2], (300, 300))
    np.testing.assert_array_equal(codes_of(opened(cells), 300), cells)


def test_a_usual_mark_of_nodata_is_never_a_class_silently():
    cells = patches(dtype="int16")
    source = opened(cells.copy())
    cells[40, 40] = -9999
    with pytest.raises(InputError, match="--nodata -9999"):
        opened(cells)
    with pytest.raises(InputError, match="--nodata -9999"):
        source.check_classes({11: 5, -9999: 1})
    assert (codes_of(opened(cells, nodata=["-9999", 11])) == NODATA).sum() == (cells <= 11).sum()


def elevations(top):
    hills = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=(200, 200)), 8)
    return (hills - hills.min()) / np.ptp(hills) * top + 1


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (ndimage.zoom(patches(side=5), 1.7, order=1), "interpolation"),
        (ndimage.zoom(patches(side=9, shape=(400, 400)), 0.45, order=1), "interpolation"),
        (elevations(200), "fractions"),
        (elevations(200).astype("uint8"), "elevations"),
        (elevations(3000).astype("int16"), "elevations"),
        (patches(range(1, 900), side=1, dtype="int16"), "more than 255"),
        (patches((1, 2**32 - 1), dtype="uint32"), "--nodata 4294967295"),
        (np.full((50, 50), np.nan), "Every cell"),
        (np.array([["a"]]), "class codes"),
    ],
)
def test_values_that_are_not_classes(cells, cause):
    with pytest.raises(InputError, match=cause):
        opened(cells)


def test_ordered_classes_can_be_vouched_for():
    cells = elevations(100).astype("uint8")
    for legend in ("none", {code: f"Zone {code}" for code in range(1, 102)}):
        np.testing.assert_array_equal(codes_of(opened(cells, legend=legend)), cells)


def test_more_than_255_classes_can_be_merged():
    cells = patches(range(1, 900), side=1, dtype="int16")
    source = opened(cells, merge={code: code % 5 + 1 for code in range(1, 900)})
    np.testing.assert_array_equal(codes_of(source, 200), cells % 5 + 1)


def test_a_picture_is_refused(tmp_path):
    with pytest.raises(InputError, match="RGB picture"):
        open_source(save(tmp_path / "map.tif", np.stack([patches()] * 3)))


def test_the_full_counts_are_checked(said):
    source = opened(patches())
    source.check_classes({11: 10, 41: 5})
    assert not said.text
    source.check_classes({11: 10, 44: 1234})
    assert "44 (1,234 cells)" in said.text
    with pytest.raises(InputError, match="interpolation"):
        source.check_classes(dict.fromkeys(range(11, 96), 3))


@pytest.mark.parametrize(
    ("transform", "crs"),
    [(Affine(0.3, 0, 0, 0, -0.3, 60), 4326), (Affine(30_000, 0, 0, 0, -30_000, 8e6), 3857)],
)
def test_cells_of_unequal_area(transform, crs):
    place = {"transform": transform, "crs": crs}
    with pytest.raises(InputError, match=r"--to-crs equal-area.*--keep-grid"):
        opened(patches(), **place)
    assert opened(patches(), keep_grid=True, **place).grid.transform == transform
    assert "Lambert Azimuthal Equal Area" in opened(patches(), to_crs="equal-area", **place).grid.crs
    assert opened(patches(), transform=transform @ Affine.scale(0.05), crs=crs).grid.width == 120


def test_a_crs_that_cannot_be_the_maps():
    for place in ({"crs": 4326}, {"transform": Affine(0.008, 0, -120, 0, -0.008, 35)}):
        with pytest.raises(InputError, match="do not fit its CRS"):
            opened(patches(), **place)


@pytest.mark.parametrize("chunk", [(1, 161_190), (256, 256), (512, 512), (1024, 1024)])
def test_the_checks_decode_little_of_a_continent(chunk):
    decoded = set()

    class Continent(Reader):
        header = Header(
            Grid(161_190, 104_424, Affine(30, 0, -2.4e6, 0, -30, 3.3e6), ALBERS), np.dtype("u1"), "", chunk
        )

        def read(self, box):
            rows = range(box.row // chunk[0], (box.row + box.height - 1) // chunk[0] + 1)
            cols = range(box.col // chunk[1], (box.col + box.width - 1) // chunk[1] + 1)
            decoded.update((row, col) for row in rows for col in cols)
            return Raw(patches(shape=box[2:]))

    assert summary_of(open_source(Continent()), 100, (500, 500), 100).scenes == pytest.approx(
        1.68e6, rel=0.01
    )
    assert len(decoded) * chunk[0] * chunk[1] < 60e6


@pytest.mark.parametrize("min_valid", [0.3, 0.5, 1])
def test_the_estimate_of_scenes_is_exact_for_a_full_map(min_valid):
    inside = [min(30, 90 - row) * min(40, 120 - col) for row in range(0, 90, 10) for col in range(0, 120, 10)]
    expected = sum(cells >= min_valid * 1200 for cells in inside)
    assert summary_of(opened(patches()), size=(40, 30), min_valid=min_valid).scenes == expected


def test_inspect(tmp_path):
    cells = patches(shape=(600, 600))
    cells[:, :150] = 0
    arguments = ["inspect", str(save(tmp_path / "map.tif", cells))]
    text = CliRunner().invoke(main, arguments).output
    for part in (
        "600 x 600 cells of 30 m",
        "EPSG:5070",
        "82.",
        "nlcd (recognised",
        "Deciduous forest",
        "75%",
    ):
        assert part in text
    facts = json.loads(
        CliRunner().invoke(main, [*arguments, "--json", "--nodata", "11", "--merge", "groups"]).output
    )
    assert facts["fill"] == [0, 11] and [entry["name"] for entry in facts["classes"]].count("Forest") == 1
    for wrong in (
        ["--legend", "nlcb"],
        ["--size", "250"],
        ["--size", "big"],
        ["--nodata", "x"],
        ["--clip", "1,2"],
    ):
        result = CliRunner().invoke(main, arguments + wrong)
        assert result.exit_code and isinstance(result.exception, SystemExit)
    assert [path.name for path in tmp_path.iterdir()] == ["map.tif"]
