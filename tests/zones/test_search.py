"""Searching zones in Python, SQL and the CLI, against scoring each one the slow way."""

import json

import geopandas
import numpy as np
import pandas
import psycopg
import pytest
import shapely
from click.testing import CliRunner

import landalike
from landalike.cli import main
from tests import maps, naive
from tests.stored import query
from tests.zones import shapes

POLYGON = shapely.Point(200.1, 210.2).buffer(42)
WEST = shapes.on_map(shapely.box(0, 0, 140, 300))


def expected(example, signature, measure="mi", keep=lambda zone_id: True):
    zones = shapes.counted(signature)
    scores = {key: shapes.similarity(example, zones[key], signature, measure) for key in filter(keep, zones)}
    ranking = sorted(scores.items(), key=lambda pair: -round(pair[1], 12))
    return [(key, pytest.approx(score, abs=1e-9)) for key, score in ranking]


def found(matches):
    return [(match.zone_id, match.similarity) for match in matches]


def in_sql(db, signature, arguments):
    call = f"landalike.search_zones('zoned', '{signature}', {arguments}, k => 99)"
    return query(db.url, f"SELECT zone_id, similarity FROM {call} ORDER BY rank")


def geometry(shape):
    return f"ST_GeomFromText('{shape.wkt}', 5070)"


@pytest.mark.parametrize("measure", naive.MEASURES)
@pytest.mark.parametrize("signature", naive.SIGNATURES)
def test_by_id(shared_db, zoned, signature, measure):
    wanted = expected(shapes.counted(signature)["ring"], signature, measure, "ring".__ne__)
    assert found(zoned.zones(signature).search("ring", 99, measure=measure)) == wanted
    assert in_sql(shared_db, signature, f"'ring', measure => '{measure}'") == wanted


def test_a_point_means_the_smallest_zone_that_holds_it(shared_db, zoned):
    zones, point = zoned.zones("cooccurrence"), shapely.Point(70, 150)
    holding = [key for key, shape in shapes.outlines().items() if shape.contains(point)]
    assert holding[1:] == ["ring"]
    wanted = expected(shapes.counted("cooccurrence")[holding[0]], "cooccurrence")
    assert found(zones.search(maps.lonlat(70, 150), 99, overlap=True)) == wanted
    assert in_sql(shared_db, "cooccurrence", geometry(shapes.on_map(point))) == wanted[1:]


@pytest.mark.parametrize("signature", ["cooccurrence", "patch"])
def test_a_polygon_leaves_out_the_zones_centred_in_it_and_its_signature_does_not(shared_db, zoned, signature):
    zones, (cells, area), polygon = zoned.zones(signature), shapes.inside(POLYGON), shapes.on_map(POLYGON)
    example, frame = (naive.SIGNATURES[signature](cells), area), geopandas.GeoSeries([polygon], crs=maps.CRS)
    own = {
        zone.zone_id for zone in zones if frame.to_crs(4326)[0].contains(shapely.Point(zone.lon, zone.lat))
    }
    others = expected(example, signature, keep=lambda key: key not in own)
    assert own
    assert found(zones.search(frame, 99)) == others
    assert in_sql(shared_db, signature, geometry(polygon)) == others
    everything = expected(example, signature)
    assert found(zones.search(zones.signature(frame), 99)) == everything
    call = f"landalike.signature('zoned', {geometry(polygon)}, signature => '{signature}')"
    assert in_sql(shared_db, signature, call) == everything


def test_filters(shared_db, zoned):
    zones = zoned.zones("cooccurrence")
    centres = geopandas.points_from_xy(*zip(*((z.lon, z.lat) for z in zones), strict=True), crs=4326)
    centres = dict(zip(shapes.outlines(), centres.to_crs(maps.CRS), strict=True))
    middle = shapes.on_map(shapely.Point(140, 150))
    for options, sql, keep in [
        ({"within": WEST}, f"within => {geometry(WEST)}", lambda key: WEST.contains(centres[key])),
        ({"outside": WEST}, f"outside => {geometry(WEST)}", lambda key: not WEST.contains(centres[key])),
        (
            {"near": (middle, 3000)},
            f"near => {geometry(middle)}, metres => 3000",
            lambda key: middle.distance(centres[key]) < 3000,
        ),
        ({"among": ["004", "ring", "off"]}, "among => '{004,ring,off}'", ("004", "ring").__contains__),
        ({"cover": {"Forest": 0.35}}, None, lambda key: zones[key].cover["Forest"] >= 0.35),
    ]:
        wanted = expected(shapes.counted("cooccurrence")["edge"], "cooccurrence", keep=keep)
        assert 1 < len(wanted) < 28
        assert found(zones.search("edge", 99, overlap=True, crs=maps.CRS, **options)) == wanted
        assert sql is None or in_sql(shared_db, "cooccurrence", f"'edge', overlap => true, {sql}") == wanted


@pytest.mark.parametrize("signature", ["cooccurrence", "patch"])
def test_distances(zoned, signature, tmp_path):
    zones, distances = shapes.counted(signature), zoned.zones(signature).distances()
    wanted = [[1 - shapes.similarity(a, b, signature) for b in zones.values()] for a in zones.values()]
    assert distances.ids == list(zones)
    assert np.asarray(distances) == pytest.approx(np.array(wanted), abs=1e-9)
    for name in ("d.csv", "d.gpkg"):
        distances.save(tmp_path / name)
    saved = pandas.read_csv(tmp_path / "d.csv", dtype={"zone_id": str}, index_col=0)
    assert list(saved.index) == list(saved.columns) == distances.ids
    assert saved.to_numpy() == pytest.approx(distances.values)
    pair = geopandas.read_file(tmp_path / "d.gpkg").iloc[40]
    assert pair["distance"] == pytest.approx(saved.loc[pair.zone_id, pair.other_id])


def test_the_view_has_a_key_a_typed_geometry_and_signatures(shared_db, zoned):
    rows = query(
        shared_db.url,
        """SELECT b.fid, b.zone_id, b.cells, b.cover, landalike.similarity(a.signature, b.signature)
        FROM landalike.zones a JOIN landalike.zones b USING (layer, zones)
        WHERE layer = 'zoned' AND zones = 'patch' AND a.zone_id = '003' ORDER BY 1""",
    )
    zones = zoned.zones("patch")
    assert [row[1:3] for row in rows] == [(zone.zone_id, zone.cells) for zone in zones]
    assert rows[0][3] == pytest.approx({zoned.legend[code].name: n for code, n in zones["000"].cover.items()})
    assert {row[1]: row[4] for row in rows if row[4] is not None} == dict(
        expected(shapes.counted("patch")["003"], "patch")
    )
    listed = (
        "SELECT type, srid FROM geometry_columns WHERE (f_table_name, f_geometry_column) = ('zones', 'geom')"
    )
    assert query(shared_db.url, listed) == [("MULTIPOLYGON", 4326)]


def test_errors_name_the_cause(shared_db, zoned):
    zones = zoned.zones("cooccurrence")
    for example, message in [
        ("rink", "did you mean 'ring'"),
        (3, "no zone 3"),
        (maps.lonlat(70, 150)[::-1], "swapped"),
        (zoned.zones("patch")["ring"], "cannot be compared"),
    ]:
        with pytest.raises(landalike.Error, match=message):
            zones.search(example)
    for zones_name, arguments, message in [
        ("states", "'ring'", "Choose from 'cooccurrence'"),
        ("patch", "'rink'", "no zone 'rink'"),
        ("patch", "'off'", "no signature"),
        ("patch", "ST_Point(1, 2)", "no SRID"),
        ("patch", "ST_Point(1, 2, 4326)", "No zone contains"),
        ("patch", "'ring', measure => 'jsd'", "Unknown measure"),
    ]:
        with pytest.raises(psycopg.Error, match=message):
            in_sql(shared_db, zones_name, arguments)


def test_the_command_line(db, tmp_path, monkeypatch):
    def run(*words):
        result = CliRunner().invoke(main, ["zones", *words, "--db", db.url], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.chdir(tmp_path)
    layer = maps.ingest(db, shapes.CELLS, "map")
    shapes.frame().assign(name="=$x_1$").to_file("parts.gpkg")
    assert "35 zones" in run("add", "map", "parts.gpkg")
    printed = json.loads(
        run("search", "map", "parts", "--id", "003", "-k", "3", "--json", "-o", "m.png", "-o", "m.gpkg")
    )
    assert [(row["zone_id"], row["similarity"]) for row in printed] == found(
        layer.zones("parts").search("003", 3)
    )
    assert list(geopandas.read_file("m.gpkg").zone_id) == [row["zone_id"] for row in printed]
    run("distances", "map", "parts", "--among", "ring,001,002", "-o", "d.csv", "-o", "d.png")
    assert list(pandas.read_csv("d.csv")) == ["zone_id", "ring", "001", "002"]
    run("list", "map", "parts", "-o", "z.png", "-o", "z.csv")
    assert pandas.read_csv("z.csv").label[0] == "'=$x_1$"
    run("drop", "map", "parts")
    assert "No zones" in run("list", "map")
