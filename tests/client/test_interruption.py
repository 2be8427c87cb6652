"""An ingest is stopped at a chosen task by a trigger that waits on a lock, and then killed for real."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psycopg
import pytest
from distributed import Client, LocalCluster
from rasterio.windows import Window

import landalike
from tests import maps
from tests.servers import Cluster, temporary_server
from tests.stored import all_scenes, leftovers, query

OPTIONS = {"block": 20, "size": 60, "step": 40}
STAGES = {
    "blocks": ("task", "NEW.set_id = 0 AND NEW.number >= 2"),
    "scenes": ("task", "NEW.set_id > 0 AND NEW.number >= 2"),
    "index": ("sketch", "NEW.space > 0"),
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    cells = maps.generated(650, 650, seed=3).repeat(4, 0).repeat(4, 1)
    return maps.write(tmp_path_factory.mktemp("source") / "map.tif", cells)


@pytest.fixture(scope="module")
def uninterrupted(source, shared_db):
    layer = shared_db.ingest(source, "uninterrupted", **OPTIONS)
    return contents(shared_db, layer)


def contents(db, layer):
    blocks = query(
        db.url,
        f"SELECT count(*), sum(length(cells)) FROM landalike.block WHERE layer_id = {layer._current().id}",
    )
    set_id = layer._current().scene_sets[0].id
    sketches = [
        query(db.url, f"SELECT count(*) FROM landalike.{name} WHERE set_id = {set_id}")
        for name in ("sketch", "twin")
    ]
    matches = [(m.row_off, m.col_off, m.similarity) for m in layer.search(Window(400, 400, 60, 60))]
    return layer.cells, blocks, sketches, all_scenes(layer), matches


def wait_for(condition):
    deadline = time.monotonic() + 240
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def gate(url, stage):
    """Holds back a stage's writes. Yields a function that returns once one is waiting."""
    table, condition = STAGES[stage]
    query(
        url,
        f"""CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN PERFORM pg_advisory_xact_lock_shared(7); RETURN NEW; END';
        CREATE TRIGGER wait AFTER INSERT ON landalike.{table}
            FOR EACH ROW WHEN ({condition}) EXECUTE FUNCTION wait()""",
    )
    waiting = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    holder = psycopg.connect(url, autocommit=True)
    try:
        holder.execute("SELECT pg_advisory_lock(7)")
        yield lambda: wait_for(lambda: query(url, waiting))
    finally:
        holder.close()


@contextmanager
def ingesting(url, source, *more):
    words = [f"--{name}={value}" for name, value in OPTIONS.items()]
    command = [sys.executable, "-m", "landalike", "ingest", source, "--name=map", "--db", url, *words, *more]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def kill_at(url, source, stage, *more):
    with gate(url, stage) as reached, ingesting(url, source, *more) as process:
        reached()
        if stage != "index":
            wait_for(
                lambda: (
                    len(query(url, "SELECT FROM landalike.task WHERE number < 2"))
                    >= (2 if stage == "blocks" else 4)
                )
            )
        process.kill()
    locks = """SELECT FROM pg_locks JOIN pg_database d ON d.oid = database
        WHERE locktype = 'advisory' AND datname = current_database()"""
    wait_for(lambda: not query(url, locks))


def first_rows(url):
    return query(
        url, "SELECT layer_id, xmin::text FROM landalike.block ORDER BY block_row, block_col LIMIT 1"
    )


@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_ingest_is_invisible_and_resumes(db, url, source, uninterrupted, stage):
    kill_at(url, source, stage)
    assert db.layers() == []
    assert query(url, "SELECT FROM landalike.scenes") == []
    assert [draft.layer for draft in db.unfinished()] == ["map"]
    written = first_rows(url)
    assert contents(db, db.ingest(source, "map", **OPTIONS)) == uninterrupted
    assert first_rows(url) == written
    assert db.unfinished() == []


def test_ctrl_c_says_how_to_go_on_and_the_work_can_be_removed(db, url, source):
    with ingesting(url, source) as process:
        with gate(url, "scenes") as reached:
            reached()
            process.send_signal(signal.SIGINT)
            time.sleep(0.3)
        said = process.stderr.read()
    assert process.returncode != 0
    assert "again to resume" in said
    assert "Traceback" not in said
    assert [draft.layer for draft in db.remove_unfinished()] == ["map"]
    assert leftovers(db) == []


@pytest.mark.parametrize("change", ["cells", "settings"])
def test_it_never_resumes_from_another_source_or_other_settings(db, url, source, tmp_path, change):
    path = tmp_path / "map.tif"
    path.write_bytes(source.read_bytes())
    kill_at(url, path, "blocks")
    written, options = first_rows(url), OPTIONS | ({"nodata": 11} if change == "settings" else {})
    if change == "cells":
        before = path.stat()
        maps.write(path, maps.generated(650, 650, seed=4).repeat(4, 0).repeat(4, 1))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    resumed = contents(db, db.ingest(path, "map", **options))
    assert first_rows(url) != written
    assert resumed == contents(db, db.ingest(path, "afresh", **options))


def test_while_it_is_replaced_a_layer_is_read_whole_and_has_one_writer(db, url, source, uninterrupted):
    old = maps.ingest(db, maps.generated(90, 90), "map")
    before = old.search(Window(0, 0, 30, 30))
    with ingesting(url, source, "--replace") as process:
        with gate(url, "index") as reached:
            reached()
            assert old.search(Window(0, 0, 30, 30)) == before
            assert db.remove_unfinished() == []
            with pytest.raises(landalike.Error, match="Another process is writing layer 'map'"):
                db.ingest(source, "map", replace=True, **OPTIONS)
        while process.poll() is None:
            matches = old.search(Window(0, 0, 30, 30), within=(-90, 30, -70, 50))
            assert matches == before or (len(matches), matches[0].spec.width) == (10, 60)
    assert contents(db, old) == uninterrupted


def test_it_resumes_after_the_server_crashes_and_an_open_client_carries_on(source, uninterrupted):
    with temporary_server() as server:
        url = Cluster(server).url("prepared")
        with landalike.connect(url) as db:
            other = maps.ingest(db, maps.generated(90, 90), "other")
            before = other.search(Window(5, 5, 30, 30))
            with gate(url, "scenes") as reached, ingesting(url, source) as process:
                reached()
                server.stop("immediate")
                said = process.stderr.read()
            assert "Cannot reach" in said
            assert "again to resume" in said
            assert "Traceback" not in said
            with pytest.raises(landalike.DatabaseError, match="Cannot reach"):
                other.search(Window(5, 5, 30, 30))
            server.start()
            assert other.search(Window(5, 5, 30, 30)) == before
            assert contents(db, db.ingest(source, "map", **OPTIONS)) == uninterrupted


def test_a_full_disk_says_so_and_spares_other_layers(db, url, source):
    other = maps.ingest(db, maps.generated(90, 90), "other")
    before = all_scenes(other)
    query(
        url,
        """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN RAISE disk_full USING MESSAGE = ''could not extend file''; END';
        CREATE TRIGGER no_room AFTER INSERT ON landalike.scene FOR EACH ROW EXECUTE FUNCTION no_room()""",
    )
    with pytest.raises(landalike.DatabaseError, match=r"disk .* is full.*drop --unfinished"):
        db.ingest(source, "other", replace=True, **OPTIONS)
    assert all_scenes(other) == before


@pytest.mark.parametrize("stage", ["blocks", "scenes"])
def test_a_lost_dask_worker_costs_only_time(db, url, source, uninterrupted, stage):
    workers = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with (
        workers,
        Client(workers) as client,
        ingesting(url, source, "--scheduler", workers.scheduler_address) as process,
    ):
        with gate(url, stage) as reached:
            reached()
            wait_for(lambda: all(client.processing().values()))
            os.kill(next(iter(client.run(os.getpid).values())), signal.SIGKILL)
        assert process.wait(240) == 0, process.stderr.read()
        layer = db.layer("map")
        assert contents(db, layer) == uninterrupted
        spec = layer.add_scenes("composition", scheduler=client)
        assert all_scenes(layer, spec).keys() == all_scenes(layer).keys()
