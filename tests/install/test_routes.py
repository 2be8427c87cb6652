"""Each way in gives one schema, which upgrades, dumps and leaves without harm to the user's objects."""

import psycopg
import pytest

import landalike
from landalike.db import schema
from landalike.db.embedded import MAJOR
from landalike.db.tables import metadata
from landalike.migrations import script
from tests.install import example
from tests.install.example import answers, cli
from tests.install.programs import call, contents, definitions, dump, psql
from tests.install.servers import MAJORS, OWNER, Host, as_role, run
from tests.servers import Cluster, temporary_server

_OWNERS = """
SELECT relowner::regrole::text FROM pg_class WHERE relnamespace = 'landalike'::regnamespace
UNION SELECT proowner::regrole::text FROM pg_proc WHERE pronamespace = 'landalike'::regnamespace
UNION SELECT typowner::regrole::text FROM pg_type WHERE typnamespace = 'landalike'::regnamespace
"""
both_routes = pytest.mark.parametrize(
    ("route", "major"), [("upgrade", MAJOR), ("extension", MAJOR), ("upgrade", MAJORS[-1])]
)


@pytest.fixture(scope="module")
def newest(cluster):
    """Only from version 18 can the extension's files lie apart from the programs, which tests share."""
    folder = cluster.server.folder / "extension"
    folder.mkdir()
    folder.chmod(0o755)
    cli("db", "extension", "--to", folder)
    cluster.execute(
        f"ALTER SYSTEM SET extension_control_path = '$system:{folder.parent}'", "SELECT pg_reload_conf()"
    )
    return Host(cluster)


@pytest.fixture(scope="module")
def oldest():
    with temporary_server(MAJORS[-1]) as server:
        yield Host(Cluster(server))


@pytest.fixture
def major():
    return MAJOR


@pytest.fixture
def host(major, request):
    return request.getfixturevalue("newest" if major == MAJOR else "oldest")


@pytest.fixture
def server(host):
    return host.cluster.server


def install(route, url, server):
    if route == "upgrade":
        cli("db", "upgrade", "--db", url)
    elif route == "script":  # an administrator runs it for the owner
        run(as_role(url), f"CREATE SCHEMA IF NOT EXISTS landalike AUTHORIZATION {OWNER}")
        psql(server, as_role(url), cli("db", "upgrade", "--sql").stdout)
    else:
        run(url, "CREATE EXTENSION landalike")


def outside(server, url):
    return dump(server, url, "--exclude-schema=landalike", "--extension=postgis", "--extension=cube")


def test_all_routes_give_one_schema_and_touch_nothing_else(host, server):
    found = []
    for route in ("upgrade", "script", "extension"):
        with host.database(installed=False) as url:
            before = outside(server, url)
            install(route, url, server)
            assert outside(server, url) == before
            if route != "upgrade":
                cli("db", "upgrade", "--db", url)
            assert run(url, "TABLE landalike.schema_version") == [(schema.VERSION,)]
            found.append(definitions(server, url))
    assert found[0] == found[1] == found[2]
    assert all(f"CREATE TABLE {name} (" in found[2] for name in metadata.tables)
    assert "CREATE FUNCTION landalike.search(" in found[2]
    assert script.revisions()[-1] == schema.VERSION


@both_routes
def test_dump_and_restore_keep_every_table(host, server, empty, route, tmp_path, monkeypatch):
    install(route, empty, server)
    with landalike.connect(empty) as db:
        example.fill_every_table(db)
    before, expected = contents(empty), answers(empty)
    assert {name for name in metadata.tables if not before[name][0]} == set()
    call(server, "pg_dump", "-Fc", "-d", as_role(empty), "-f", tmp_path / "dump")
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))  # a machine with no index files
    manner = "--single-transaction" if route == "extension" else "--jobs=2"
    with host.cluster.database("template1") as admin_url:
        call(server, "pg_restore", "--exit-on-error", manner, "-d", admin_url, tmp_path / "dump")
        url = as_role(admin_url, OWNER)
        assert contents(url) == before
        assert answers(url) == expected
        with landalike.connect(url) as db:  # partitions, sequences and ownership are in working order
            example.ingest(db, replace=True)
        assert answers(url) == expected
        assert run(admin_url, _OWNERS) == [(OWNER,)]


@both_routes
def test_the_users_views_outlive_replace_and_upgrade_and_stop_an_uninstall(server, empty, route):
    before = dump(server, empty)
    install(route, empty, server)
    with landalike.connect(empty) as db:
        example.ingest(db, cells=example.CELLS[:60])
        for (view,) in run(empty, "SELECT viewname FROM pg_views WHERE schemaname = 'landalike'"):
            run(empty, f"CREATE VIEW gis.my_{view} AS SELECT * FROM landalike.{view}")
        run(
            empty,
            """CREATE VIEW gis.alike AS SELECT m.rank, m.geom
            FROM gis.counties c, landalike.search('map', c.geom, k => 2) m WHERE c.id = 1""",
        )
        scenes = sum(example.ingest(db, replace=True).scene_sets.values())
    cli("db", "upgrade", "--db", empty)
    assert run(empty, "SELECT count(*) FROM gis.my_scenes") == [(scenes,)]
    assert run(empty, "SELECT rank FROM gis.alike ORDER BY 1") == [(1,), (2,)]

    run(empty, "CREATE TABLE landalike.strayed AS SELECT 1 AS x")
    kept = contents(empty)
    said = cli("db", "uninstall", "--drop-layers", "--db", empty, fails=True).output
    assert "view gis.alike" in said and "table landalike.strayed" in said
    run(empty, "DROP TABLE landalike.strayed")
    for (view,) in run(empty, "SELECT viewname FROM pg_views WHERE schemaname = 'gis'"):
        run(empty, f"DROP VIEW gis.{view}")
    assert "holds layers ('map')" in cli("db", "uninstall", "--db", empty, fails=True).output
    assert contents(empty) == kept

    cli("db", "uninstall", "--drop-layers", "--db", empty)
    assert dump(server, empty) == before
    assert "no landalike schema" in cli("db", "uninstall", "--db", empty).output


def test_the_extension_updates_to_a_later_release(server, empty, release_later, request):
    install("extension", empty, server)
    with landalike.connect(empty) as db:
        example.ingest(db)
    expected, folder = answers(empty), server.folder / "extension"
    control = (folder / "landalike.control").read_text()
    request.addfinalizer(lambda: (folder / "landalike.control").write_text(control))
    release_later()
    assert "ALTER EXTENSION landalike UPDATE" in cli("layers", "--db", empty, fails=True).output
    assert "lacks the files of version 9000" in cli("db", "upgrade", "--db", empty, fails=True).output
    cli("db", "extension", "--to", folder)
    run(empty, "ALTER EXTENSION landalike UPDATE")
    assert answers(empty) == expected
    assert "COPY landalike.later " in dump(server, empty, "--data-only")


def test_cascade_keeps_postgis_out_of_our_schema(host):
    with host.cluster.database("template1") as url:
        with pytest.raises(psycopg.Error, match="First run: CREATE EXTENSION"):
            run(url, "CREATE EXTENSION landalike CASCADE")  # as the role landalike
        run(url, "SET search_path = public; CREATE EXTENSION landalike CASCADE")
        assert run(url, "SELECT count(*) FROM landalike.layers") == [(0,)]


def test_the_two_routes_do_not_mix(host, server, empty):
    install("extension", empty, server)
    with pytest.raises(psycopg.Error, match="landalike is an extension"):
        run(empty, script.for_administrator())
    with host.database() as url:
        with pytest.raises(psycopg.Error):
            run(url, "CREATE EXTENSION landalike")
        assert run(url, "TABLE landalike.schema_version") == [(schema.VERSION,)]
