"""Running the client's blocking calls on a few threads, within the time limit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from landalike.api.database import Database
from landalike.api.layer import Layer
from landalike.core.errors import Error
from landalike.db.catalog import StoredLayer
from landalike.db.store import Store

T = TypeVar("T")

_THREADS = 4  # of each kind; more would add memory, not speed


class TooSlowError(Error):
    pass


class Service:
    """Drawing has threads of its own, so that slow queries never freeze the map."""

    def __init__(self, db: Database, seconds: float) -> None:
        self.db, self.seconds = db, seconds
        self._querying, self._drawing = ThreadPoolExecutor(_THREADS), ThreadPoolExecutor(_THREADS)

    async def catalogue(self, work: Callable[[list[StoredLayer]], T]) -> T:
        return await self._run(self._drawing, lambda: work([layer._stored for layer in self.db.layers()]))

    async def query(self, layer: str, work: Callable[[Layer], T]) -> T:
        return await self._run(self._querying, lambda: work(self.db.layer(layer)))

    async def draw(self, layer: str, work: Callable[[Store, StoredLayer], T]) -> T:
        return await self._run(self._drawing, lambda: work(self.db._store, self.db.layer(layer)._stored))

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        """Work that is still waiting at the limit never starts; work that has started runs to its end."""
        try:
            return await asyncio.wait_for(asyncio.wrap_future(threads.submit(work)), self.seconds)
        except TimeoutError:
            raise TooSlowError(
                f"The query passed this server's limit of {self.seconds:g} s; "
                "try again, choose a smaller example, or raise --timeout."
            ) from None
