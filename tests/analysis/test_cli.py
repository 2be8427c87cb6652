import json

import geopandas
import matplotlib.image
import numpy as np
import pandas
import pytest
import rasterio
from click.testing import CliRunner

from landalike.cli import main
from tests.stored import query


@pytest.fixture
def run(shared_db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line, *more: CliRunner().invoke(
        main, [*line.split(), *more, "--db", shared_db.url], catch_exceptions=False
    )


def band(path):
    with rasterio.open(path) as file:
        return file.read(1)


def is_drawn(path):
    return matplotlib.image.imread(path).std() > 0.1


def test_compare(run, sample, later):
    files = "-o map.tif -o map.png -o places.gpkg --examples pairs.png --scenes all.csv"
    done = run(f"compare -k 2 --measure hellinger --json {files} sample", later.layer.name)
    change = sample.layer.compare(later.layer, measure="hellinger")
    listed, places = json.loads(done.stdout), change.most_changed(2)
    assert [row["similarity"] for row in listed] == [place.similarity for place in places]
    assert listed[0]["transitions"][0]["to"] == 52
    assert geopandas.read_file("places.gpkg").what_changed.tolist() == [p.what_changed for p in places]
    assert np.allclose(band("map.tif"), change.values, equal_nan=True)
    assert len(pandas.read_csv("all.csv")) == change.has_value.sum()
    assert is_drawn("map.png") and is_drawn("pairs.png")


def test_cluster(run, known):
    done = run("cluster -k 4-6 -o map.tif -o map.png --examples types.png --scenes all.csv", known.layer.name)
    types = known.layer.cluster(4)
    assert done.stdout.strip() == str(types).strip()
    assert np.array_equal(band("map.tif"), types.map.values)
    assert pandas.read_csv("all.csv")["type"].tolist() == types.scenes.columns()["type"]
    assert is_drawn("map.png") and is_drawn("types.png")


def test_segment(run, known):
    run("segment --threshold 0.95 --min-area 1 -o regions.geojson -o regions.png", known.layer.name)
    regions = known.layer.segment(0.95, min_area=1)
    assert geopandas.read_file("regions.geojson").scenes.tolist() == [each.scenes for each in regions]
    assert is_drawn("regions.png")


def test_unusual(run, sample):
    done = run("unusual sample -k 2 --against=-180,-90,180,90 --json -o places.png")
    assert json.loads(done.stdout) == sample.layer.unusual(2).records()
    assert is_drawn("places.png")


def test_signatures(run, sample):
    run("signatures sample --signature composition --counts -o table.csv -o table.gpkg -o table.png")
    table = sample.layer.signatures("composition", shares=False)
    for frame in (pandas.read_csv("table.csv"), geopandas.read_file("table.gpkg")):
        assert np.array_equal(frame[table.names], table.values)
    assert is_drawn("table.png")


def test_results_become_tables_that_other_analyses_can_use(run, shared_db, known, sample, later):
    run("cluster -k 4 --to-table public.analysed_types", known.layer.name)
    sample.layer.compare(later.layer).to_table("public.analysed_change")
    types = query(shared_db.url, "SELECT scenes FROM analysed_types ORDER BY type")
    assert types == [(each.scenes,) for each in known.layer.cluster(4)]
    assert query(shared_db.url, "SELECT row_off, col_off FROM analysed_change WHERE similarity = 0") == [
        (100, 200)
    ]
    assert len(known.layer.signatures(within="analysed_types:type=4")) == types[3][0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("compare sample nothing -o a.tif", "no layer 'nothing'"),
        ("compare sample sample -o a.tif -k 0", "k must be"),
        ("cluster sample -o a.tif -k 9-3", "such as 4-12"),
        ("cluster sample -o a.tif --examples a.gpkg", "choose from .png"),
        ("segment sample -o a.png --examples a.png", "same file name"),
        ("unusual sample -o a.tif", "choose from .gpkg"),
    ],
)
def test_mistakes_are_named_and_nothing_is_written(run, sample, tmp_path, line, message):
    done = run(line)
    assert done.exit_code != 0
    assert message in done.stderr
    assert not list(tmp_path.iterdir())
