"""PostgreSQL's own programs, and what they show of a database."""

import os
import re
import shutil
import subprocess

import pytest

from landalike.db.tables import metadata
from tests.install.servers import as_role, run


def call(server, program, *arguments, stdin=None):
    """The output of one of the server's client programs, which must succeed."""
    command = [server.programs / "bin" / program, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def psql(server, url, script):
    return call(server, "psql", "-X", "-q", "-v", "ON_ERROR_STOP=1", "-d", url, stdin=script)


def dump(server, url, *options):
    """As plain SQL, without comments, and without the key that differs each time."""
    text = call(server, "pg_dump", "-d", url, *options)
    return re.sub(r"^(\\(un)?restrict .*|--( (Data for )?Name: .*| Dumped .*)?)\n+", "", text, flags=re.M)


def definitions(server, url):
    """Everything in our schema. An extension loses its members here, since pg_dump would leave them out."""
    run(
        as_role(url),
        """DELETE FROM pg_depend WHERE deptype = 'e' AND refclassid = 'pg_extension'::regclass
        AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'landalike')""",
    )
    return dump(server, url, "--schema-only", "--schema=landalike")


def contents(url):
    """The count and digest of the rows of each table of ours, and the state of each sequence."""
    digest = "SELECT count(*), md5(string_agg(md5(t::text), '' ORDER BY md5(t::text))) FROM {} t"
    sequences = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'landalike'"
    return {name: run(url, digest.format(name))[0] for name in metadata.tables} | dict(run(url, sequences))


def needed(program):
    """Its path. Without it a test is skipped, except in CI."""
    path = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not installed")
    return path
