"""How Numba kernels are compiled: serial, without the GIL, and cached on disk.

Work is spread over cores by threads, because Numba's own parallel layer is unsafe beside FAISS and
under concurrent callers.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from landalike.core.progress import log

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
R = TypeVar("R")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def kernel(function: F) -> F:
    return cast(F, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


def vector_kernel(function: F) -> F:
    """A kernel whose sums may be reordered, so that they run on vector units. NaN keeps its meaning."""
    flags = {"reassoc", "contract", "nsz"}
    return cast(F, numba.njit(nogil=True, cache=True, error_model="numpy", fastmath=flags)(function))


def on_all_cores(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    with ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(work, items))


def in_order(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Like `on_all_cores`, but holds only a few results at a time."""
    with ThreadPoolExecutor(CORES) as pool:
        ahead: deque[Future[R]] = deque()
        for item in items:
            ahead.append(pool.submit(work, item))
            if len(ahead) > CORES:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


class _CompilationNotice(event.Listener):  # type: ignore[misc]
    _unsaid = threading.Lock()

    def on_start(self, started: Any) -> None:
        ours = started.data["dispatcher"].py_func.__module__.startswith("landalike.")
        if ours and self._unsaid.acquire(blocking=False):
            log.info("Compiling kernels for this machine. They are cached, so only the first run waits.")

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompilationNotice())
