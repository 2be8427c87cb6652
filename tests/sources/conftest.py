import logging

import pytest

from landalike.core.progress import log


@pytest.fixture
def said(caplog):
    """What landalike logs; its logger does not pass records on to pytest's."""
    log.addHandler(caplog.handler)
    with caplog.at_level(logging.INFO, "landalike"):
        yield caplog
    log.removeHandler(caplog.handler)
