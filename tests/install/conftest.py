import pytest

import landalike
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
