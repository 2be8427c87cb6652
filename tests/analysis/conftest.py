from dataclasses import dataclass

import numpy as np
import pytest

from tests import maps, naive

SIDE = 20


@dataclass
class Known:
    """`types` and `regions` have a cell for each scene, and 0 where there is none."""

    layer: object
    types: np.ndarray
    regions: np.ndarray


def texture(kind, rng):
    """Types 1 and 2 have the same classes in the same shares; only their grain differs."""
    codes, grain = {1: ((41, 82), 1), 2: ((41, 82), 4), 3: ((21, 22, 23), 2), 4: ((11,), 1)}[kind]
    cells = rng.permutation(np.resize(codes, (SIDE // grain) ** 2)).reshape(SIDE // grain, -1)
    return cells.repeat(grain, 0).repeat(grain, 1)


@pytest.fixture(scope="session")
def known(shared_db):
    """Four types in six regions: type 3 lies in two places, and one scene of it stands alone."""
    regions = np.ones((14, 20), int)
    regions[:, 9:] = 2
    regions[8:, 12:] = 3
    regions[2:6, 2:6] = 4
    regions[:3, 15:] = 5
    regions[11, 3] = 6
    regions[13, :2] = 0
    types, rng = np.array([0, 1, 2, 3, 3, 4, 3])[regions], np.random.default_rng(0)
    nodata = np.full((SIDE, SIDE), naive.NODATA)
    cells = np.block([[texture(kind, rng) if kind else nodata for kind in row] for row in types])
    options = {"signature": "cooccurrence", "block": SIDE, "size": SIDE}
    return Known(maps.ingest(shared_db, cells, "known regions", **options), types, regions)


@pytest.fixture(scope="session")
def later(shared_db, sample):
    """The sample after a clearing, a new class, and a gap in the data."""
    cells = sample.cells.copy()
    cells[100:130, 200:230] = 52
    strip = cells[300:330, 150:300]
    strip[strip == 41] = 82
    cells[380:, 300:] = naive.NODATA
    return maps.Sample(maps.ingest(shared_db, cells, "sample later"), cells)
