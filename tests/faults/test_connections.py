"""Few connections, lost connections, and errors that are not the connection's."""

import pytest

import landalike
from landalike.core import kernels
from landalike.db.store import Store
from landalike.ingest import runner
from tests import maps


def test_many_cores_make_do_with_few_connections(cluster, url, monkeypatch):
    name = url.partition("@/")[2].partition("?")[0]
    cluster.execute("CREATE ROLE modest LOGIN CONNECTION LIMIT 3 IN ROLE landalike")
    for module in (kernels, runner):
        monkeypatch.setattr(module, "CORES", 64)
    with landalike.connect(cluster.url(name, "modest")) as db:
        layer = maps.ingest(db, maps.generated(430, 395), "crowded")
        assert len(layer.search(maps.lonlat(150, 100), k=3)) == 3


def test_a_transaction_outlives_connections_that_were_dropped_while_idle(cluster, url):
    store = Store.open(url)
    with store.transaction() as first, store.transaction() as second:
        backends = [each.exec_driver_sql("SELECT pg_backend_pid()").scalar() for each in (first, second)]
    cluster.execute(*(f"SELECT pg_terminate_backend({backend}, 5000)" for backend in backends))
    with store.transaction() as connection:
        assert connection.exec_driver_sql("SELECT 1").scalar() == 1
    store.close()


def test_a_value_that_the_driver_refuses_is_not_blamed_on_the_network(url):
    store = Store.open(url)
    with pytest.raises(landalike.DatabaseError, match=r"A statement failed.*NUL"):
        store.fetch("SELECT %s::text", ["a\0b"])
    store.close()
