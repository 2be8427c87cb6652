"""A client that is forked or pickled, as multiprocessing, gunicorn and Dask do."""

import os
import pickle

import pytest

import landalike
from landalike.core.grid import Box
from landalike.ingest.runner import run_tasks
from tests import maps
from tests.faults import scripts


def test_a_forked_child_has_its_own_connections_and_can_build_an_index(url):
    script = """
        import os, signal, sys
        import landalike
        from tests import maps

        def backend():
            with db.engine.connect() as connection:
                return connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()

        def best(layer):
            return layer.search(maps.lonlat(150, 100), k=5).to_pandas().similarity.tolist()

        db, cells = landalike.connect(sys.argv[1]), maps.generated(700, 700)
        expected = best(maps.ingest(db, cells, "parent"))
        parents = {backend() for _ in range(16)}
        if not (child := os.fork()):
            signal.alarm(60)
            print(backend() not in parents, flush=True)
            print(best(db.layer("parent")) == expected, flush=True)
            print(best(maps.ingest(db, cells, "child")) == expected, flush=True)
            db.close()
            os._exit(0)
        os.waitpid(child, 0)
        print(backend() in parents)
    """
    assert scripts.run(script, url, env={"OMP_NUM_THREADS": "4"}) == ["True"] * 4


def test_a_database_and_a_layer_can_be_pickled(sample, shared_db):
    place = maps.lonlat(150, 100)
    matches = sample.layer.search(place)
    database, layer, index = pickle.loads(pickle.dumps((shared_db, sample.layer, matches[0]._table)))
    for again in (database.layer("sample").search(place), layer.search(place)):
        assert again.to_json() == matches.to_json()
        assert again[0]._table is index  # opened once from its files, not copied


def test_a_task_that_kills_every_dask_worker_says_so():
    dask, distributed = pytest.importorskip("dask"), pytest.importorskip("distributed")
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        distributed.Client(n_workers=1, host="127.0.0.1", dashboard_address=None) as client,
        pytest.raises(landalike.Error, match="more memory"),
    ):
        run_tasks(lambda *_: os._exit(1), [Box(0, 0, 1, 1)], {}, client, "Blocks", "cells")
