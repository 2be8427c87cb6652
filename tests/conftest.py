"""Every test that needs a database gets a real one: a copy of a template, on a private embedded server."""

import os
import signal

import pytest
from hypothesis import settings

import landalike
from tests import maps
from tests.servers import Cluster, temporary_server

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
# A background job ignores Ctrl-C, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _private_settings(tmp_path_factory):
    """No test may reach the user's own database or cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("LANDALIKE_DATABASE", "PG"))]:
            patch.delenv(name)
        patch.setenv("LANDALIKE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def cluster():
    with temporary_server() as server:
        yield Cluster(server)


@pytest.fixture
def url(cluster):
    """A database of this test's own, with the schema and no layers."""
    with cluster.database() as url:
        yield url


@pytest.fixture
def db(url):
    with landalike.connect(url) as database:
        yield database


@pytest.fixture(scope="session")
def shared_db(cluster):
    """One database for layers that many tests read. Give each its own name, and change none."""
    with cluster.database() as url, landalike.connect(url) as database:
        yield database


@pytest.fixture(scope="session")
def sample(shared_db):
    """A generated layer of about 1,500 scenes (size 30, step 10), with a set for each basic signature."""
    cells = maps.generated(430, 395, seed=1)
    layer = maps.ingest(shared_db, cells, "sample")
    for signature in ("cooccurrence", "composition"):
        layer.add_scenes(signature)
    return maps.Sample(layer, cells)
