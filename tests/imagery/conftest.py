import pytest

from tests.imagery import scenes


@pytest.fixture
def image(tmp_path):
    return scenes.write(tmp_path / "image.tif", scenes.stripes()[0])


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.tif"
