"""Private PostgreSQL servers for tests. They share only the programs of the user's embedded server."""

import itertools
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from landalike.db import schema
from landalike.db.embedded import MAJOR, Server
from landalike.db.store import Store

_INSTALLED = Server.default().folder  # read before the tests move LANDALIKE_HOME


@contextmanager
def temporary_server(major=MAJOR):
    """Not yet started. Its home, for LANDALIKE_HOME, is `server.folder.parent`."""
    installed = Server(_INSTALLED, major)
    installed.install()
    home = Path(tempfile.mkdtemp(prefix="landalike-test-", dir="/tmp"))
    server = Server(home / "server", major)
    server.folder.mkdir()
    for folder in (home, server.folder):
        folder.chmod(0o755)
    server.programs.symlink_to(installed.programs)
    try:
        yield server
    finally:
        server.stop("immediate")
        shutil.rmtree(home)


class Cluster:
    def __init__(self, server):
        self.server, self.admin_url = server, server.start()
        self._numbers = itertools.count()
        self.execute("ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()", "CREATE DATABASE prepared")
        store = Store.open(self.url("prepared"))
        schema.upgrade(store)
        store.close()

    def url(self, database, user="landalike"):
        return self.admin_url.replace("landalike@/postgres?", f"{user}@/{database}?")

    def execute(self, *statements, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    @contextmanager
    def database(self, template="prepared"):
        """The URL of a new database. `template1` gives one with no PostGIS and no schema."""
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield self.url(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")
