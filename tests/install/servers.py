"""Databases as users have them: no superuser, PostGIS in a schema of its own, and other tables."""

from contextlib import contextmanager

import psycopg

from landalike.db import schema
from landalike.db.embedded import MAJOR
from landalike.db.store import Store
from tests.servers import Cluster, temporary_server

MAJORS = (MAJOR, 14)
OWNER = "analyst"
EXTENSIONS = '"Geo Tools"'  # not on anyone's search path, and in need of quotes

# Two counties split the maps of tests/maps.py at their 200th column.
_USERS_TABLES = f"""
CREATE SCHEMA gis;
CREATE TABLE gis.counties (id int PRIMARY KEY, name text, geom {EXTENSIONS}.geometry(Polygon, 5070));
INSERT INTO gis.counties VALUES
    (1, 'West', {EXTENSIONS}.ST_MakeEnvelope(1500015, 1980025, 1506015, 2000025, 5070)),
    (2, 'East', {EXTENSIONS}.ST_MakeEnvelope(1506015, 1980025, 1520015, 2000025, 5070));
CREATE TABLE public.layer AS SELECT 'mine' AS name;
CREATE TABLE public.y AS SELECT 1 AS x;
CREATE TABLE public.alembic_version AS SELECT 'theirs' AS version_num;
"""


def run(url, statement, parameters=None):
    """The rows of one statement, if it gives any."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else None


def as_role(url, role="landalike"):
    """The same database for another role; by default, the superuser."""
    return f"postgresql://{role}@{url.partition('@')[2]}"


def install(url):
    store = Store.open(url)
    try:
        schema.upgrade(store)
    finally:
        store.close()


class Host:
    """Makes such databases on one cluster."""

    def __init__(self, cluster):
        self.cluster = cluster
        if run(cluster.admin_url, "SELECT 1 FROM pg_database WHERE datname = 'guest'"):
            return
        cluster.execute(f"CREATE ROLE {OWNER} LOGIN", f"CREATE DATABASE guest OWNER {OWNER}")
        cluster.execute(
            f"CREATE SCHEMA {EXTENSIONS}",
            f"GRANT USAGE ON SCHEMA {EXTENSIONS} TO PUBLIC",
            *(f"CREATE EXTENSION {name} SCHEMA {EXTENSIONS}" for name in ("postgis", "cube")),
            database="guest",
        )
        run(cluster.url("guest", OWNER), _USERS_TABLES)

    @contextmanager
    def database(self, installed=True):
        """The owner's URL for a new database."""
        with self.cluster.database("guest") as admin_url:
            name = run(admin_url, "SELECT current_database()")[0][0]
            self.cluster.execute(f"ALTER DATABASE {name} OWNER TO {OWNER}")
            url = as_role(admin_url, OWNER)
            if installed:
                install(url)
            yield url


@contextmanager
def guest_database(major=MAJOR):
    """The owner's URL for one such database, with the landalike schema, on a server of its own."""
    with temporary_server(major) as server, Host(Cluster(server)).database() as url:
        yield url
