"""Running an ingest's tasks on this machine's cores, or on a Dask cluster."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager
from typing import Any

from landalike.core.errors import Error, InputError, require_extra
from landalike.core.grid import Box
from landalike.core.kernels import CORES
from landalike.core.progress import log, progress_bar

Task = Callable[[int, Box], None]

_MOST_THREADS = 32
_CONNECT_SECONDS = 10


@contextmanager
def dask_client(scheduler: Any) -> Iterator[Any]:
    """A client for a scheduler's address. A `distributed.Client`, or None, is passed through."""
    if not isinstance(scheduler, str):
        if scheduler is not None and not hasattr(scheduler, "scatter"):
            raise InputError(f"scheduler must be an address or a distributed.Client, not {scheduler!r}.")
        yield scheduler
        return
    require_extra("dask", "distributed")
    from distributed import Client

    try:
        client: Any = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        yield client


def run_tasks(
    task: Task, boxes: list[Box], done: Mapping[int, Any], client: Any, doing: str, unit: str
) -> None:
    """Run `task` on each box whose number is not in `done`. The first failure cancels the rest."""
    waiting = {number: box for number, box in enumerate(boxes) if number not in done}
    finishing = _on_threads(task, waiting) if client is None else _on_cluster(task, waiting, client)
    with (
        progress_bar(doing, sum(box.height * box.width for box in waiting.values()), unit) as bar,
        closing(finishing),
    ):
        for box in finishing:
            bar.update(box.height * box.width)


def _on_threads(task: Task, boxes: dict[int, Box]) -> Any:
    # One more thread than cores keeps them busy while a task waits for the disk.
    pool = ThreadPoolExecutor(min(CORES + 1, _MOST_THREADS))
    try:
        futures = {pool.submit(task, number, box): box for number, box in boxes.items()}
        for future in as_completed(futures):
            future.result()
            yield futures[future]
    finally:
        pool.shutdown(cancel_futures=True)


def _on_cluster(task: Task, boxes: dict[int, Box], client: Any) -> Any:
    import distributed

    if not client.nthreads():
        log.warning("The Dask cluster has no workers yet; waiting for one.")
    futures = dict(
        zip(client.map(task, list(boxes), list(boxes.values()), pure=False), boxes.values(), strict=True)
    )
    try:
        for future in distributed.as_completed(futures, loop=client.loop):  # type: ignore[no-untyped-call]
            future.result()
            yield futures[future]
    except distributed.KilledWorker:
        raise Error(
            "Each Dask worker that took one of the tasks died. Give the workers more memory or fewer "
            "threads, and run the same command again to resume."
        ) from None
    finally:
        client.cancel(list(futures))
