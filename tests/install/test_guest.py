"""Living in someone else's database: prerequisites, roles, versions and their Engine."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import StaticPool, create_engine, event, text

import landalike
from landalike.db import schema
from landalike.db.extension import server_folder
from landalike.migrations import script
from tests.install import example
from tests.install.example import POINT, answers, cli
from tests.install.servers import EXTENSIONS, OWNER, as_role, install, run
from tests.servers import temporary_server

MANUAL = Path(__file__).parents[2] / "docs/database.md"


@pytest.fixture(scope="module", autouse=True)
def roles(host):
    host.cluster.execute("CREATE ROLE viewer LOGIN", "CREATE ROLE loader LOGIN")


def remedy(error):
    """The statements that a message ends with."""
    return re.search(r"(?:run|in that database): (.*;)$", str(error.value))[1]


def documented(word):
    """The manual's block of SQL that holds this word."""
    [block] = [sql for sql in re.findall(r"```sql\n(.*?)```", MANUAL.read_text(), re.DOTALL) if word in sql]
    return block


def test_what_the_administrator_is_told_to_run_is_enough(host):
    with host.cluster.database("template1") as admin_url:
        url = as_role(admin_url, OWNER)
        with landalike.connect(url) as db:
            assert db.layers() == []
            with pytest.raises(landalike.DatabaseError, match="nothing was changed") as error:
                example.ingest(db)
            assert run(url, "SELECT extname FROM pg_extension") == [("plpgsql",)]
            assert run(url, "SELECT to_regnamespace('landalike')") == [(None,)]
            run(admin_url, remedy(error))
            assert len(example.ingest(db).search(POINT)) == 10


def test_postgis_in_a_closed_schema_is_explained(empty):
    run(as_role(empty), f"REVOKE USAGE ON SCHEMA {EXTENSIONS} FROM PUBLIC")
    with pytest.raises(landalike.DatabaseError) as error:
        install(empty)
    run(as_role(empty), remedy(error))
    install(empty)


def test_cube_is_put_beside_postgis(empty):
    run(as_role(empty), "DROP EXTENSION cube")
    install(as_role(empty))
    where = "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'cube'"
    assert run(empty, where) == [(EXTENSIONS,)]


def test_clients_may_set_up_at_the_same_moment(empty):
    with ThreadPoolExecutor() as pool:
        list(pool.map(install, [empty] * 3))
    assert run(empty, "TABLE landalike.schema_version") == [(schema.VERSION,)]


def test_the_documented_grants_hold_for_later_layers(guest, tmp_path, monkeypatch):
    reader, writer = as_role(guest.url, "viewer"), as_role(guest.url, "loader")
    with pytest.raises(landalike.DatabaseError, match="may not read") as error:
        landalike.connect(reader)
    assert remedy(error).split() == documented("TO viewer").split()
    run(guest.url, documented("TO viewer"))
    run(as_role(guest.url), documented("TO loader"))
    with landalike.connect(writer) as db:
        example.ingest(db, "later")
        db.layer("map").add_scenes("cooccurrence")
        install(writer)
    expected = answers(guest.url)
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))  # the reader builds its own index
    assert answers(reader) == answers(reader, "later") == expected
    for (view,) in run(reader, "SELECT viewname FROM pg_views WHERE schemaname = 'landalike'"):
        run(reader, f"SELECT * FROM landalike.{view} LIMIT 1")

    with landalike.connect(reader) as db:
        assert db.layer("map").search(POINT, signature="cooccurrence")
        for write in (lambda: example.ingest(db, "mine"), lambda: db.drop("map"), lambda: install(reader)):
            with pytest.raises(landalike.DatabaseError, match=f"GRANT {OWNER} TO viewer;"):
                write()
    owners = (
        "SELECT DISTINCT relowner::regrole::text FROM pg_class WHERE relnamespace = 'landalike'::regnamespace"
    )
    assert run(reader, owners) == [(OWNER,)]
    guest.drop("later")
    cli("db", "uninstall", "--drop-layers", "--db", writer)


def test_a_read_only_session_with_no_search_path_reads_and_stays_read_only(common):
    url = f"{common.url}&options=-cdefault_transaction_read_only%3Don%20-csearch_path%3D"
    assert answers(url) == answers(common.url)
    with landalike.connect(url) as db:
        for write in (lambda: db.drop("map"), lambda: db.layer("map").search(POINT).to_table("gis.no")):
            with pytest.raises(landalike.DatabaseError, match="default_transaction_read_only"):
                write()


@pytest.mark.parametrize(
    "options", [{}, {"isolation_level": "AUTOCOMMIT"}, {"isolation_level": "SERIALIZABLE"}]
)
def test_the_users_engine_is_used_and_left_as_it_was(common, options):
    engine = create_engine(common.url.replace("postgresql:", "postgresql+psycopg:"), **options)
    settings = "SELECT name, setting FROM pg_settings"
    with engine.connect() as connection:
        before = connection.execute(text(settings)).all()
    checkouts = []
    event.listen(engine, "checkout", lambda *_: checkouts.append(1))
    with landalike.connect(engine) as db:
        assert db.engine is engine
        matches = example.ingest(db, "theirs", replace=True).search(POINT, 5)
        matches.to_table("gis.by_engine", overwrite=True)
        assert example.places(matches) == answers(db.url)[0]
    assert checkouts and engine.pool.checkedin() and not engine.pool.checkedout()
    connections = [engine.connect() for _ in range(engine.pool.checkedin())]
    for connection in connections:
        assert set(before) <= set(connection.execute(text(settings)).all())
        connection.close()
    engine.dispose()


@pytest.mark.parametrize(
    ("version", "advice"), [("0000", "landalike db upgrade"), ("9999", "a newer landalike")]
)
def test_another_version_is_refused(host, version, advice):
    with host.database() as url:
        run(url, "UPDATE landalike.schema_version SET version_num = %s", [version])
        assert advice in cli("layers", "--db", url, fails=True).output
        if version > schema.VERSION:
            assert advice in cli("db", "upgrade", "--db", url, fails=True).output
            with pytest.raises(psycopg.Error, match="newer than this script"):
                run(url, script.for_administrator())


def test_a_later_revision_runs_once_and_whole_or_not_at_all(guest, release_later):
    url, expected, now = guest.url, answers(guest.url), schema.VERSION
    release_later()
    run(url, "CREATE TABLE landalike.later ()")
    with pytest.raises(landalike.DatabaseError, match="already exists"):
        install(url)
    assert run(url, "TABLE landalike.schema_version") == [(now,)]
    run(url, "DROP TABLE landalike.later")
    install(url)
    install(url)
    assert run(url, "SELECT later FROM landalike.layer") == [(None,)]
    assert run(url, "TABLE alembic_version") == [("theirs",)]
    assert answers(url) == expected


def test_an_engine_may_name_its_database_in_connect_args_alone(common):
    engine = create_engine(
        "postgresql+psycopg://", connect_args=psycopg.conninfo.conninfo_to_dict(common.url)
    )
    with landalike.connect(engine) as db:
        assert run(db.url, "SELECT current_database()") == run(common.url, "SELECT current_database()")
    engine.dispose()


def test_an_engine_with_one_shared_connection_is_refused():
    with pytest.raises(landalike.InputError, match="StaticPool"):
        landalike.connect(create_engine("postgresql+psycopg://", poolclass=StaticPool))


def test_the_users_tables_stay_out_of_our_schema_on_the_embedded_server(monkeypatch):
    with temporary_server() as server:
        monkeypatch.setenv("LANDALIKE_HOME", str(server.folder.parent))
        with landalike.connect() as db:
            run(db.url, "CREATE TABLE plots AS SELECT ST_Point(1, 2, 4326) AS geom")
            assert run(db.url, "SELECT schemaname FROM pg_tables WHERE tablename = 'plots'") == [("public",)]
            assert len(db.features("plots")) == 1


def test_a_hostile_name_is_just_a_name(common):
    name = "x'; DROP TABLE y; --"
    example.ingest(common, name)
    assert answers(common.url, name) == answers(common.url)
    assert name in cli("layers", "--db", common.url).output
    cli("drop", name, "--db", common.url)
    assert run(common.url, "TABLE y") == [(1,)]


def test_the_extensions_files_go_where_the_server_reads_them(cluster, tmp_path):
    assert (server_folder(cluster.server.programs / "bin/pg_config") / "postgis.control").exists()
    assert "--pg-config" in cli("db", "extension", "--pg-config", tmp_path / "none", fails=True).output
    cli("db", "extension", "--to", tmp_path)
    assert (tmp_path / "landalike.control").stat().st_mode & 0o004
