"""How Numba kernels are compiled: serial, without the GIL, and cached on disk.

Work is spread over cores by threads, because Numba's own parallel layer is unsafe beside FAISS and
under concurrent callers.
"""

import hashlib
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import is_jitted

from landalike.core.progress import log

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
R = TypeVar("R")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def kernel(function: F) -> F:
    return _compiled(function)


def vector_kernel(function: F) -> F:
    """A kernel whose sums may be reordered, so that they run on vector units. NaN keeps its meaning."""
    return _compiled(function, fastmath={"reassoc", "contract", "nsz"})


def _compiled(function: F, **options: Any) -> F:
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    with suppress(RuntimeError):  # no folder can be written, so each run compiles
        compiled._cache = _Cache(function)
    return cast(F, compiled)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's own ignores changes to callees in other files, and stops the run when its disk fails."""

    def _index_key(self, *arguments: Any) -> Any:
        files = {callee.__code__.co_filename for callee in _callees(self._py_func, set())}
        others = files - {self._py_func.__code__.co_filename}
        return (*super()._index_key(*arguments), *sorted(map(_digest, others)))

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)  # Numba's own would first load its whole compiler, and SciPy with it
        try:
            return self._load_overload(signature, context)
        except (OSError, EOFError, UnpicklingError, AttributeError, ImportError):  # cut short, or outdated
            self._forget()
            return None

    def save_overload(self, *arguments: Any) -> None:
        try:
            super().save_overload(*arguments)
        except OSError:
            self._forget()  # the index is saved first, and may now name an older kernel's code

    def _forget(self) -> None:
        with suppress(OSError):
            Path(self._cache_file._index_path).unlink()


def _callees(function: Any, found: set[Any]) -> set[Any]:
    for value in map(function.__globals__.get, function.__code__.co_names):
        if is_jitted(value) and value.py_func not in found:
            found.add(value.py_func)
            _callees(value.py_func, found)
    return found


@cache
def _digest(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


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
            log.info(
                "Compiling kernels for this machine. They are cached, so only a feature's first use waits."
            )

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompilationNotice())
