"""Through PgBouncer in transaction mode, and on a standby."""

import subprocess
import time

import pytest
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import create_engine

import landalike
from landalike.db import embedded
from tests.install import example
from tests.install.example import POINT, answers, cli
from tests.install.programs import needed
from tests.install.servers import OWNER, Host, run
from tests.servers import Cluster, temporary_server

# Round robin and DISCARD ALL make every transaction meet another session, and an empty one.
_PGBOUNCER = """
[databases]
pooled = host={host} dbname={dbname} user={user}
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
server_reset_query = DISCARD ALL
server_reset_query_always = 1
"""


@pytest.fixture
def pooled(host, empty):
    program, folder = needed("pgbouncer"), host.cluster.server.folder / "pooler"
    folder.mkdir(exist_ok=True)
    embedded._hand_over(folder)
    (folder / "ini").write_text(_PGBOUNCER.format(folder=folder, **conninfo_to_dict(empty)))
    (folder / "ini").chmod(0o644)
    with subprocess.Popen([program, "--quiet", folder / "ini"], **embedded._account()) as process:
        try:
            while not (folder / ".s.PGSQL.5432").exists():
                assert process.poll() is None
                time.sleep(0.02)
            yield f"postgresql://{OWNER}@/pooled?host={folder}&port=5432"
        finally:
            process.terminate()


@pytest.mark.parametrize("as_engine", [False, True])
def test_everything_works_through_pgbouncer(pooled, common, as_engine):
    expected = answers(common.url)
    engine = create_engine(
        pooled.replace("postgresql:", "postgresql+psycopg:"), connect_args={"prepare_threshold": None}
    )
    with landalike.connect(engine if as_engine else pooled) as db:
        example.ingest(db, cells=example.CELLS[:60])
        layer = example.ingest(db, replace=True)
        layer.add_scenes("cooccurrence")
        assert answers(pooled) == expected
        for _ in range(8):  # psycopg would prepare a statement on its fifth use
            matches = layer.search(POINT, 3, within="gis.counties:2", where=layer.scenes.c.row_off > 0)
            matches.to_table("gis.matches", overwrite=True)
        assert run(pooled, "SELECT count(*) FROM gis.matches") == [(3,)]
        db.drop("map")
    engine.dispose()
    cli("db", "upgrade", "--db", pooled)
    cli("db", "uninstall", "--db", pooled)


def test_a_standby_answers_and_refuses_writes(tmp_path, monkeypatch):
    with temporary_server() as server, Host(Cluster(server)).database() as url:
        with landalike.connect(url) as db:
            example.ingest(db)
        expected = answers(url)
        server.stop()
        (server.data / "standby.signal").touch(0o644)
        server.run(
            "pg_ctl", "start", "-D", server.data, "-l", server.data / "server.log", "-o", f"-k {server.data}"
        )
        try:
            assert run(url, "SELECT pg_is_in_recovery()") == [(True,)]
            monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))  # a machine with no index files
            assert answers(url) == expected
            with landalike.connect(url) as db:
                matches = db.layer("map").search("gis.counties:1", within="gis.counties:2")
                for write in (lambda: example.ingest(db, "new"), lambda: matches.to_table("gis.matches")):
                    with pytest.raises(landalike.DatabaseError, match="is a standby; connect to its primary"):
                        write()
        finally:
            server.run("pg_ctl", "promote", "-D", server.data)
