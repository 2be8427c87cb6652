"""A partner that does not fit is refused, and one that is replaced or dropped never answers again."""

import numpy as np
import psycopg
import pytest
from affine import Affine
from click.testing import CliRunner
from rasterio.windows import Window

import landalike
from landalike.cli import main
from tests import maps, naive
from tests.multilayer import twins
from tests.stored import leftovers, query
from tests.zones import shapes

WINDOW = Window(60, 40, 30, 30)
POINT = f"ST_Point{(*maps.lonlat(75, 55), 4326)}"
SEARCH = f"SELECT * FROM landalike.search('cover', {POINT}, signature => 'transition:later')"


@pytest.mark.parametrize(
    ("signature", "message"),
    [
        ("transition", "as in transition:LAYER"),
        ("incoma:landforms", "choose from patch.*incove:LAYER"),
        ("joint:soils", "no layer 'soils'"),
        ("joint:cover", "another layer"),
        ("transition:landforms", "not two dates of one legend.*joint:landforms"),
        ("wecove:landforms", "ingest_weights"),
        ("incove:weights", "use wecove:weights"),
    ],
)
def test_a_wrong_name_is_refused(cover, signature, message):
    with pytest.raises(landalike.Error, match=message):
        cover.add_scenes(signature)


def test_what_needs_one_layer_is_refused(paired_db, cover, tmp_path):
    with pytest.raises(landalike.InputError, match="needs two layers"):
        cover.search(maps.write(tmp_path / "a.tif", twins.COVER), signature="joint:landforms", legend="nlcd")
    with pytest.raises(landalike.InputError, match="neither recode nor soft"):
        cover.search(WINDOW, signature="transition:later", soft=True)
    with pytest.raises(landalike.InputError, match="Ingest the map first"):
        maps.ingest(paired_db, twins.COVER, "new", signature="joint:landforms")


def test_grids_that_differ_are_refused_and_the_remedy_works(db):
    layer, shifted = maps.ingest(db, twins.COVER, "cover"), maps.TRANSFORM @ Affine.translation(0, 10)
    maps.ingest(db, twins.LATER[10:], "later", transform=shifted)
    with pytest.raises(landalike.InputError, match=r"not on one grid.*like='cover'"):
        layer.add_scenes("transition:later")
    maps.ingest(db, twins.LATER[10:], "later", transform=shifted, like=layer, replace=True, block=15)
    with pytest.raises(landalike.InputError, match="block=10"):
        layer.add_scenes("transition:later")
    maps.ingest(db, twins.LATER[10:], "later", transform=shifted, like=layer, replace=True)
    wanted = twins.transition(twins.COVER[40:70, 60:90], twins.LATER[40:70, 60:90])
    assert layer.signature(WINDOW, "transition:later").counts == wanted


def test_a_replaced_or_dropped_partner(db, capsys):
    layer, _ = maps.ingest(db, twins.COVER, "cover"), maps.ingest(db, twins.LATER, "later")
    layer.add_scenes("transition:later")
    zones = layer.add_zones(shapes.frame(), "parts", signature="transition:later", min_valid=0)
    old = layer.search(WINDOW, signature="transition:later").example.signature

    newer = np.where(twins.LATER == 21, 12, twins.LATER)
    maps.ingest(db, newer, "later", replace=True)
    assert "'cover' loses its scenes (transition:later" in capsys.readouterr().err
    assert len(layer.scene_sets) == 1
    wanted = twins.transition(twins.COVER[40:70, 60:90], newer[40:70, 60:90])
    assert layer.signature(WINDOW, "transition:later").counts == wanted
    scores = {
        (match.row_off, match.col_off): match.similarity for match in layer.search(old, 999, overlap=True)
    }
    assert scores[40, 60] == pytest.approx(naive.mi(old.counts, wanted))
    assert (21, 12) in zones["ring"].signature.counts
    with pytest.raises(psycopg.Error, match="transition:later"):
        query(db.url, SEARCH)

    layer.add_scenes("transition:later")
    db.drop("later")
    assert "are kept, but have no counts" in capsys.readouterr().err
    with pytest.raises(landalike.NotFoundError, match="no layer 'later'"):
        layer.search(WINDOW, signature="transition:later")
    with pytest.raises(landalike.NotFoundError, match="no counts"):
        zones.search("ring")
    maps.ingest(db, twins.LANDFORMS, "later", legend={11: "Ridge"})
    with pytest.raises(landalike.InputError, match="not two dates"):
        layer.search(old)
    for name in ("cover", "later"):
        db.drop(name)
    assert leftovers(db) == []


def test_the_command_line(db, tmp_path):
    def run(*words):
        result = CliRunner().invoke(main, [*map(str, words), "--db", db.url], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    layer = maps.ingest(db, twins.COVER, "cover")
    coarse = maps.write(tmp_path / "people.tif", twins.WEIGHTS[::5, ::5], maps.TRANSFORM @ Affine.scale(5))
    assert "wecove:people" in run("weights", coarse, "--like", "cover")
    assert "scenes (wecove:people" in run("scenes", "cover", "--signature", "wecove:people")
    assert "wecove:people" in run("layers", "--json")
    weights = twins.WEIGHTS[40:70:5, 60:90:5].repeat(5, axis=0).repeat(5, axis=1)
    wanted = twins.wecove(twins.COVER[40:70, 60:90], weights)
    assert layer.signature(WINDOW, "wecove:people").counts == pytest.approx(wanted, abs=0.51)
