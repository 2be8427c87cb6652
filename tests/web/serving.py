"""Our own server, on a free loopback port."""

import threading
from contextlib import contextmanager

import httpx

from landalike.web import server
from landalike.web.guard import Access
from tests import maps

MARKUP = "<img src=x onerror=alert(1)>'\"/&#%\\"


@contextmanager
def serving(url, access=None, seconds=120):
    """An HTTP client whose base is the server."""
    with server.listen("127.0.0.1", 0) as listener, server.connect_read_only(url, seconds) as db:
        running = server.server_for(db, access or Access(), seconds)
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        try:
            with httpx.Client(base_url=server.address_of(listener), timeout=120, trust_env=False) as client:
                yield client
        finally:
            running.should_exit = True
            thread.join()


def point(col, row):
    return {"type": "Point", "coordinates": maps.lonlat(col, row)}


def polygon(*corners):
    return {"type": "Polygon", "coordinates": [[maps.lonlat(*cell) for cell in (*corners, corners[0])]]}


def box(left, top, right, bottom):
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))
