"""The commands give what the client gives."""

import json

import numpy as np
import pytest
import rasterio
from click.testing import CliRunner

from landalike.cli import main
from landalike.core.measures import MEASURES
from landalike.core.signatures import KINDS, PAIRED
from tests import maps
from tests.examples.reference import POINT

OTHER = maps.lonlat(303, 304)
AT, THERE = ("{},{}".format(*point) for point in (POINT, OTHER))


@pytest.fixture
def run(sample, shared_db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(
        main, [*line.split(), "--db", shared_db.url], catch_exceptions=False
    )


def as_json(result):
    return json.loads(result.to_json())


def test_search_passes_its_options_on(run, sample):
    printed = run(
        f"search sample --at {AT} --liked {THERE} --disliked {AT} --soft-by sizes --size 1.2kmx600m "
        f"--step 20 --near {THERE},5km --min-similarity 0.2 --min-distance 2km --rarity --json"
    )
    options = {"soft": "sizes", "size": (40, 20), "step": 20, "near": (OTHER, 5_000), "rarity": True}
    expected = sample.layer.search(
        POINT, liked=OTHER, disliked=POINT, min_similarity=0.2, min_distance=2_000, **options
    )
    assert len(expected) > 2
    assert json.loads(printed.stdout) == as_json(expected)


def test_each_keeps_the_ids_and_goes_to_a_table(run, shared_db, tmp_path):
    (tmp_path / "plots.csv").write_text(f"plot,lon,lat\nA,{AT}\nB,0,0\nC,{THERE}\n")
    line = "search sample --each plots.csv --id plot --skip-errors -k 2 --to-table controls"
    assert run(f"{line} -o controls.png").exit_code == 0
    with shared_db.engine.connect() as connection:
        rows = connection.exec_driver_sql("SELECT example, rank FROM controls ORDER BY 1, 2").all()
    assert rows == [("A", 1), ("A", 2), ("C", 1), ("C", 2)]
    refused = run(line)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert run(f"{line} --overwrite").exit_code == 0


def test_map_and_regions(run, sample, tmp_path):
    file = maps.write(tmp_path / "example.tif", sample.cells[100:130, 150:180])
    assert run("map sample --example example.tif --stretch -o map.tif").exit_code == 0
    with rasterio.open(tmp_path / "map.tif") as saved:
        np.testing.assert_array_equal(saved.read(1), sample.layer.similarity_map(file, stretch=True).values)
    printed = run(f"regions sample --at {AT} -k 3 --json -o regions.gpkg -o regions.png").stdout
    assert json.loads(printed) == as_json(sample.layer.regions(POINT, 3))


def test_explain_and_evaluate(run, sample, tmp_path):
    printed = run(f"explain sample --at {AT} --and {THERE} --json").stdout
    assert json.loads(printed) == as_json(sample.layer.explain(POINT, OTHER))
    bins = json.loads(run(f"explain sample --at {AT} --json").stdout)
    assert {tuple(each["bin"]): each["count"] for each in bins} == sample.signatures()[100, 150]
    matches = sample.layer.search(POINT)
    (tmp_path / "known.csv").write_text(f"lon,lat\n{matches[1].lon},{matches[1].lat}\n0,0\n")
    run(f"search sample --at {AT} -o matches.gpkg --to-table judged")
    for results in ("matches.gpkg", "judged"):
        printed = run(f"evaluate {results} --known known.csv --relevant 1,2 --json").stdout
        assert json.loads(printed) == as_json(matches.evaluate(tmp_path / "known.csv", [1, 2]))


def test_the_help_names_every_signature_and_measure(run):
    printed = run("search --help").stdout
    assert [name for name in (*KINDS, *PAIRED, *MEASURES) if name not in printed] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("search sample", "Give an example"),
        (f"search sample --at {AT} --example a.gpkg", "not both"),
        (f"search sample sample --at {AT}", "each once"),
        (f"search sample --at {POINT[1]},{POINT[0]}", "swapped"),
        (f"search sample --at {AT} --size 15parsecs", "such as 15km"),
        (f"search sample --at {AT} --near 1,2", "X,Y,METRES"),
        (f"map sample --at {AT} -o map.gpkg", ".tif"),
        ("map sample --at 0,0 -o map.tif", "outside"),
        (f"regions sample --at {AT} --signature path", "choose from patch"),
        (f"explain sample --at {AT} --and {THERE} --measure jsd", "choose from mi"),
        ("evaluate missing.gpkg --known known.csv", "missing.gpkg"),
    ],
)
def test_bad_input_gets_one_sentence_and_writes_nothing(run, tmp_path, line, cause):
    done = run(line)
    assert done.exit_code != 0
    assert cause in done.stderr
    assert list(tmp_path.iterdir()) == []
