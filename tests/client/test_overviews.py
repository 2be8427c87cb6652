import numpy as np
import pytest

from landalike.core.grid import Box
from landalike.db.overviews import read_overview
from landalike.ingest import tasks
from tests import maps, naive


@pytest.fixture(scope="module")
def drawn(shared_db):
    cells = maps.generated(700, 555, seed=7)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tasks, "_TASK_SIDE", 210)  # pieces that start off the levels' own multiples
        return maps.ingest(shared_db, cells, "drawn", size=100, step=100), cells


@pytest.mark.parametrize(("every", "level"), [(1, 1), (5, 1), (16, 16), (40, 16), (128, 128), (300, 128)])
@pytest.mark.parametrize("box", [Box(0, 0, 700, 555), Box(131, 77, 400, 301)])
def test_an_overview_holds_the_maps_own_cells(drawn, box, every, level):
    layer, cells = drawn
    rows = np.arange(box.row, box.row + box.height, every) // level * level
    cols = np.arange(box.col, box.col + box.width, every) // level * level
    code_of = np.array([naive.NODATA, *layer._stored.codes])
    found = read_overview(layer._store, layer._stored, box, every)
    assert np.array_equal(code_of[found], cells[np.ix_(rows, cols)])
