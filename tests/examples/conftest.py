import pytest

from tests.examples.reference import scored


@pytest.fixture(scope="session")
def to_point(sample):
    """The similarity of every scene to the one at `POINT`."""
    return scored(sample, sample.signatures()[100, 150])
