"""The API gives what the Python client gives."""

import base64
import zlib

import geopandas
import numpy as np
import pandas
import psycopg
import pytest
import rasterio
import shapely

from landalike.api.results.maps import Map
from landalike.web import pictures
from tests import maps
from tests.web.serving import MARKUP, box, point, polygon

AT = point(200, 150)
QUERIES = {
    "point": {},
    "polygon": {"example": polygon((100, 100), (160, 110), (120, 170)), "k": 4},
    "settings": {"signature": "cooccurrence", "measure": "cosine", "within": box(0, 200, 300, 400)},
    "unstored size": {"size": [40, 20]},
    "feedback": {"liked": [point(305, 305)], "disliked": [point(105, 55), point(205, 355)]},
    "other measure": {"measure": "hellinger"},
}
NOT_IN_SQL = {"unstored size": "stored scenes", "feedback": "likes", "other measure": "hellinger"}


def query(**options):
    return {"layer": "sample", "example": AT} | options


def answer(site, path, body):
    response = site.post(f"api/{path}", json=body)
    assert response.status_code == 200, response.text
    return response.json()


def ranking(matches):
    return [(match.row_off, match.col_off, pytest.approx(match.similarity)) for match in matches]


def page_ranking(site, body):
    return [(m["row_off"], m["col_off"], m["similarity"]) for m in answer(site, "search", body)["matches"]]


def unpacked(overlay):
    levels = np.frombuffer(zlib.decompress(base64.b64decode(overlay["values"])), "<u2")
    return np.where(levels, (levels - 1.0) / 1000, np.nan).reshape(overlay["height"], overlay["width"])


def test_layers_have_their_legend_with_shares(site, sample):
    layer = next(each for each in site.get("api/layers").json()["layers"] if each["name"] == "sample")
    valid = sample.cells[np.isin(sample.cells, maps.CODES)]
    assert {entry["code"]: entry["share"] for entry in layer["classes"]} == pytest.approx(
        {code: np.mean(valid == code) for code in maps.CODES}
    )
    assert (layer["height"], layer["width"]) == sample.cells.shape
    assert layer["classes"][0]["name"] == "Open water"


@pytest.mark.parametrize("name", QUERIES)
def test_search_equals_the_client(site, sample, name):
    options = query(**QUERIES[name])
    expected = sample.layer.search(**{key: value for key, value in options.items() if key != "layer"})
    assert len(expected) >= 4
    assert page_ranking(site, options) == ranking(expected)


def check_copied_code(site, db, monkeypatch, body, no_sql=None):
    code, expected, names = answer(site, "code", body), page_ranking(site, body), {}
    monkeypatch.setenv("LANDALIKE_DATABASE_URL", db.url)
    exec(code["python"], names)
    assert expected == ranking(names["matches"])
    if no_sql:
        assert code["sql"] is None and no_sql in code["no_sql"]
        return
    with psycopg.connect(db.url) as connection:
        rows = connection.execute(code["sql"]).fetchall()
    assert [row[:3] for row in rows] == [
        (match.rank, pytest.approx(match.similarity), match.scene_id) for match in names["matches"]
    ]


@pytest.mark.parametrize("name", QUERIES)
def test_copied_code_runs_and_gives_the_same_matches(site, shared_db, monkeypatch, name):
    check_copied_code(site, shared_db, monkeypatch, query(**QUERIES[name]), NOT_IN_SQL.get(name))


def test_a_layers_name_stays_text_in_copied_code(site, shared_db, monkeypatch, awkward_names):
    check_copied_code(site, shared_db, monkeypatch, query(layer=MARKUP, example=point(60, 40)))


def test_touching_polygons_count_as_one_area(site):
    halves = [box(100, 100, 130, 150)["coordinates"], box(130, 100, 160, 150)["coordinates"]]
    both = {"type": "MultiPolygon", "coordinates": halves}
    assert page_ranking(site, query(example=both)) == page_ranking(
        site, query(example=box(100, 100, 160, 150))
    )


def test_overlay_is_the_similarity_map(site, sample):
    overlay = answer(site, "overlay", query())
    assert overlay["step"] == 10
    np.testing.assert_allclose(unpacked(overlay), sample.layer.similarity_map(AT).values, atol=0.0011)


def test_a_huge_overlay_keeps_its_best_values():
    values = np.full((3, 5_000), np.nan)
    values[1, 4_999], values[:, :3] = 1, 0.25
    overlay = pictures.overlay(Map(values, maps.TRANSFORM, maps.CRS), 10)
    assert overlay.step == 30
    np.testing.assert_equal(unpacked(overlay.model_dump()), [[0.25, *[np.nan] * 1_665, 1]])


@pytest.mark.parametrize("name", QUERIES)
def test_explanation_is_that_of_the_match(site, sample, name):
    match = sample.layer.search(**{"example": AT} | QUERIES[name])[2]
    parts = answer(site, f"explain?row_off={match.row_off}&col_off={match.col_off}", query(**QUERIES[name]))
    top = match.explain().parts[0]
    assert (parts[0]["what"], parts[0]["example"], parts[0]["match"]) == (top.label, top.first, top.second)
    assert sum(part["share"] for part in parts) == pytest.approx(1)


def test_a_long_outline_that_crosses_itself_is_repaired(site):
    turns = np.linspace(0, 2 * np.pi, 2_000, endpoint=False)
    eight = polygon(*zip(200 + 60 * np.sin(turns), 150 + 30 * np.sin(2 * turns), strict=True))
    assert len(answer(site, "search", query(example=eight))["example"]["outline"]) == 2


def test_downloads_open(site, sample, tmp_path):
    def download(name):
        (tmp_path / name).write_bytes(site.post(f"api/{name}", json=query()).raise_for_status().content)
        return tmp_path / name

    expected = sample.layer.search(AT)
    for name in ("matches.gpkg", "matches.geojson"):
        assert (
            shapely.hausdorff_distance(geopandas.read_file(download(name)).geometry[0], expected[0].geom)
            < 1e-6
        )
    assert list(pandas.read_csv(download("matches.csv")).scene_id) == [match.scene_id for match in expected]
    with rasterio.open(download("similarity.tif")) as file:
        np.testing.assert_allclose(file.read(1), sample.layer.similarity_map(AT).values, atol=1e-6)
    for name in ("matches.png", "similarity.png"):
        assert download(name).read_bytes().startswith(b"\x89PNG")


def test_any_place_can_be_searched(site):
    place = site.get("api/any-place", params={"layer": "sample"}).json()
    assert page_ranking(site, query(example={"type": "Point", "coordinates": place}))


def test_a_replaced_layer_gets_a_new_version_and_new_pictures(site, shared_db):
    def look(seed):
        maps.ingest(shared_db, maps.generated(60, 60, seed), "web-replaced", replace=True)
        versions = {layer["name"]: layer["version"] for layer in site.get("api/layers").json()["layers"]}
        return versions["web-replaced"], site.get("api/tiles/0/0/0.png?layer=web-replaced").content

    assert all(old != new for old, new in zip(look(1), look(2), strict=True))
