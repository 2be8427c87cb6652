import shutil

import pytest

import landalike
from landalike.db import schema
from landalike.migrations import script
from tests.install import example
from tests.install.servers import Host


@pytest.fixture(scope="session")
def host(cluster):
    return Host(cluster)


@pytest.fixture
def empty(host):
    """The owner's URL for a guest database that has no landalike schema yet."""
    with host.database(installed=False) as url:
        yield url


@pytest.fixture
def guest(host):
    """The owner's client for a database of this test's own, with the layer `map`."""
    with host.database() as url, landalike.connect(url) as db:
        example.ingest(db)
        yield db


@pytest.fixture(scope="module")
def common(host):
    """The same, shared by a module's tests. Each gives its tables and layers names of their own."""
    with host.database() as url, landalike.connect(url) as db:
        example.ingest(db)
        yield db


@pytest.fixture
def release_later(tmp_path, monkeypatch):
    """Call it, and this client is of a later release, with one more revision."""

    def release():
        history = tmp_path / "history"
        shutil.copytree(script.FOLDER, history, ignore=shutil.ignore_patterns("__pycache__"))
        (history / "versions/9000_later.py").write_text(
            f"from alembic import op\nrevision, down_revision = '9000', '{schema.VERSION}'\n"
            "def upgrade():\n"
            "    op.execute('ALTER TABLE landalike.layer ADD later int')\n"
            "    op.execute('CREATE TABLE landalike.later (x int)')\n"
        )
        monkeypatch.setattr(script, "FOLDER", history)
        monkeypatch.setattr(schema, "VERSION", "9000")

    return release
