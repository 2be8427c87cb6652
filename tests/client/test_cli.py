import json
import socket
import subprocess
import sys

import geopandas
import matplotlib.image
import numpy as np
import pandas
import pytest
import shapely
from click.testing import CliRunner
from rasterio.windows import Window

import landalike
from landalike.cli import main
from tests import maps
from tests.stored import leftovers

POINT = maps.lonlat(165, 115)
AT = "--at={},{}".format(*POINT)


def run(url, *words):
    return CliRunner().invoke(main, [*map(str, words), "--db", url], catch_exceptions=False)


def test_help_imports_no_heavy_dependency():
    script = """import sys
from landalike.cli import main
for words in ["--help"], *([name, "--help"] for name in main.list_commands(None)):
    main(words, standalone_mode=False)
sys.exit(sorted({"numpy", "sqlalchemy", "psycopg", "faiss", "numba", "rasterio"} & set(sys.modules)) or 0)"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "search" in done.stdout


def test_a_layers_life(url, db, tmp_path):
    source = maps.write(tmp_path / "cover.tif", maps.generated(200, 200))
    ingested = run(url, "ingest", source, "--block", 10, "--size", "30x20")
    assert "Writing layer 'cover' to postgresql://" in ingested.stderr
    assert "size 30 x 20" in ingested.stdout
    assert run(url, "scenes", "cover", "--signature", "composition").exit_code == 0
    (listed,) = json.loads(run(url, "layers", "--json").stdout)
    assert [each["signature"] for each in listed["scene_sets"]] == ["patch", "composition"]
    assert "composition, size 30 x 20" in run(url, "layers").stdout
    assert run(url, "drop", "cover").exit_code == 0
    assert leftovers(db) == []


def test_search_passes_every_option_on(sample, shared_db, tmp_path):
    area = geopandas.GeoSeries(
        [shapely.box(*(maps.TRANSFORM @ (0, 400)), *(maps.TRANSFORM @ (300, 0)))], crs=5070
    )
    area.to_file(tmp_path / "area.gpkg")
    box = (*maps.lonlat(100, 200), *maps.lonlat(150, 100))
    words = [
        "--within",
        tmp_path / "area.gpkg",
        "--outside",
        ",".join(map(str, box)),
        "--near",
        "{},{},6000".format(*POINT),
    ]
    words += [
        "--cover",
        "Forest=10%:0.9",
        "--measure",
        "cosine",
        "--signature",
        "cooccurrence",
        "--overlap",
        "-k",
        7,
    ]
    printed = run(shared_db.url, "search", "sample", "--at", "{}, {}".format(*POINT), *words, "--json").stdout
    options = {"within": area, "outside": box, "near": (POINT, 6000), "cover": {"Forest": (0.1, 0.9)}}
    expected = sample.layer.search(
        POINT, 7, measure="cosine", signature="cooccurrence", overlap=True, **options
    )
    assert len(expected) == 7
    assert printed.strip() == expected.to_json()


def test_matches_save_in_every_format_and_never_over_a_file(sample, shared_db, tmp_path):
    matches = sample.layer.search(POINT)
    files = [tmp_path / f"m.{ending}" for ending in ("gpkg", "geojson", "csv", "json", "png")]
    printed = run(
        shared_db.url, "search", "sample", AT, *(word for file in files for word in ("-o", file))
    ).stdout
    assert f"{matches[0].lon:.4f}" in printed
    assert sorted(tmp_path.iterdir()) == sorted(files)
    tables = [*map(geopandas.read_file, files[:2]), pandas.read_csv(files[2]), pandas.read_json(files[3])]
    for table in tables:
        assert table.scene_id.tolist() == [match.scene_id for match in matches]
        assert table.similarity.tolist() == pytest.approx([match.similarity for match in matches])
    assert tables[0].crs.to_epsg() == 4326
    assert tables[0].geometry[0].equals(matches[0].geom)
    colours = {
        bytes(pixel).hex()
        for pixel in (matplotlib.image.imread(files[4])[::3, ::3, :3] * 255)
        .round()
        .astype(np.uint8)
        .reshape(-1, 3)
    }
    assert {entry.colour[1:] for entry in sample.layer.legend.classes} <= colours
    refused = run(shared_db.url, "search", "sample", AT, "-k", 1, "-o", files[2])
    assert (refused.exit_code, len(pandas.read_csv(files[2]))) == (1, 10)
    assert run(shared_db.url, "search", "sample", AT, "-k", 1, "-o", files[2], "--overwrite").exit_code == 0
    assert len(pandas.read_csv(files[2])) == 1


def test_class_names_stay_text(db, tmp_path):
    name = "=SUM(1)<script>$\\bad{$"
    layer = maps.ingest(db, np.full((60, 60), 7), "names", legend={7: name})
    matches = layer.search(Window(0, 0, 30, 30))
    assert "<script>" not in matches._repr_html_()
    assert "&lt;script&gt;" in matches._repr_html_()
    matches.save(tmp_path / "m.csv")
    assert not pandas.read_csv(tmp_path / "m.csv").main_classes[0].startswith("=")
    assert matches.plot()._repr_png_().startswith(b"\x89PNG")


def test_no_matches_is_an_answer(sample, tmp_path):
    matches = sample.layer.search(POINT, within=(0, 0, 1, 1))
    assert str(matches).startswith("No scene passes the filters. The place of within lies outside")
    for ending in ("gpkg", "csv", "png"):
        matches.save(tmp_path / f"none.{ending}")
    assert geopandas.read_file(tmp_path / "none.gpkg").empty


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ingest", "missing.tif"], "missing.tif"),
        (["ingest", __file__, "--name", "x"], "test_cli.py"),
        (["search", "smaple", AT], "choose from"),
        (["search", "sample", "--at", "0,0"], "outside"),
        (["search", "sample", "--at", "41,8;71,4"], "decimal points"),
        (["search", "sample", AT, "--measure", "jsd"], "choose from mi"),
        (["search", "sample", AT, "-o", "m.docx"], ".gpkg"),
        (["search", "sample", AT, "-o", "nowhere/m.csv"], "does not exist"),
        (["search", "sample", AT, "--within", "missing.gpkg"], "missing.gpkg"),
        (["drop", "smaple"], "no layer"),
    ],
)
def test_bad_input_gets_one_sentence(sample, shared_db, words, cause):
    result = run(shared_db.url, *words)
    assert result.exit_code != 0
    assert cause in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    "pattern",
    [
        "postgresql://me:s3cret@127.0.0.1:{}/gis",
        "host=127.0.0.1 port={} password=s3cret",
        "postgres:/me:s3cret@{}",
    ],
)
def test_an_unreachable_database_never_shows_its_password(pattern):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = run(pattern.format(closed.getsockname()[1]), "layers")
    assert result.exit_code == 1
    assert "s3cret" not in result.output
    assert len(result.stderr.splitlines()) == 1


def test_the_environment_names_the_database(shared_db, sample, monkeypatch):
    monkeypatch.setenv("LANDALIKE_DATABASE_URL", shared_db.url.replace("postgresql:", "postgresql+psycopg:"))
    with landalike.connect() as db:
        assert "sample" in [layer.name for layer in db.layers()]


def test_the_demo_runs_and_reuses_its_layer(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = run(url, "demo"), run(url, "demo")
    assert first.stdout == second.stdout
    assert ("Writing layer" in first.stderr, "Writing layer" in second.stderr) == (True, False)
    assert len(list(tmp_path.glob("landalike-demo*.png"))) == 2
    rank, _, lon, lat = next(line for line in first.stdout.splitlines() if line.startswith("   1")).split()[
        :4
    ]
    assert (rank, round(float(lon), -1), round(float(lat), -1)) == ("1", 40, 40)  # the Caucasus
