"""A cache folder that is either whole and untouched, or not used.

It is written under another name and renamed. Its seal records each file's size, inode and times, and no
write to a file leaves those as they were.
"""

import hashlib
import os
import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import DTypeLike

from landalike.core.errors import Error
from landalike.core.files import cache_folder
from landalike.core.histograms import Array
from landalike.db.store import Store

_FORMAT = 1
_SEAL = "seal"
_SMALLEST_MAPPED = 2**20  # a mapped file stays open, and a process may have only 256 open


@dataclass(frozen=True)
class Folder:
    path: Path

    @staticmethod
    def of(store: Store, uid: str, part: str = "index") -> "Folder":
        """`uid` is that of the scene set whose end is also the end of this cache."""
        return Folder(_folder_of(store) / uid / part)

    def state(self) -> str | None:
        """What the seal should say; it changes whenever a file does."""
        try:
            with os.scandir(self.path) as entries:
                files = sorted((entry.name, entry.stat()) for entry in entries if entry.name != _SEAL)
        except OSError:
            return None
        stamps = [(name, s.st_size, s.st_ino, s.st_mtime_ns, s.st_ctime_ns) for name, s in files]
        return repr([_FORMAT, self.path.parent.name, stamps])

    def ensure(self, write: Callable[["Folder"], None]) -> str:
        """Have `write` make the folder anew unless it is sound. Returns its state."""
        if state := self._sound_state():
            return state
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock")):
                return self._sound_state() or self._rebuild(write)
        except OSError as error:
            raise Error(
                f"Cannot write the index under {self.path.parent}: {error.strerror}. "
                "Make room there, or set LANDALIKE_HOME to another folder."
            ) from error

    def write(self, name: str, values: Array, at: int | None = None) -> None:
        """Append to a file, or write from its element `at`."""
        (self.path / name).touch()
        with (self.path / name).open("ab" if at is None else "r+b") as file:
            if at is not None:
                file.seek(at * values.itemsize)
            file.write(np.ascontiguousarray(values).data)

    def read(self, name: str, dtype: DTypeLike) -> Array:
        if (self.path / name).stat().st_size < _SMALLEST_MAPPED:
            return np.fromfile(self.path / name, dtype)
        # Copy-on-write, since Numba would compile each kernel again for read-only arrays.
        return np.asarray(np.memmap(self.path / name, dtype, "c"))

    def read_faiss(self, name: str) -> Any:
        import faiss

        path = str(self.path / f"{name}.faiss")
        try:
            return faiss.read_index(path, faiss.IO_FLAG_MMAP_IFC)
        except RuntimeError:  # "Not implemented" on macOS
            return faiss.read_index(path)

    def write_faiss(self, name: str, index: Any) -> None:
        import faiss

        # FAISS's own writer does not raise if the disk fills as it closes the file.
        with (self.path / f"{name}.faiss").open("wb") as file:
            faiss.write_index(index, faiss.PyCallbackIOWriter(file.write))

    def take(self, name: str, dtype: DTypeLike) -> Array:
        """Read a working file and remove it."""
        values = np.fromfile(self.path / name, dtype)
        (self.path / name).unlink()
        return values

    def _sound_state(self) -> str | None:
        state = self.state()
        try:
            return state if state and (self.path / _SEAL).read_bytes() == state.encode() else None
        except OSError:
            return None

    def _rebuild(self, write: Callable[["Folder"], None]) -> str:
        draft = Folder(self.path.with_suffix(".draft"))
        for old in (self.path, draft.path):
            shutil.rmtree(old, ignore_errors=True)
        draft.path.mkdir()
        try:
            write(draft)
            for file in draft.path.iterdir():
                with file.open("rb") as written:
                    os.fsync(written.fileno())
            state = str(draft.state())
            (draft.path / _SEAL).write_text(state)
            draft.path.rename(self.path)
        finally:
            shutil.rmtree(draft.path, ignore_errors=True)
        return state


def cached_uids(store: Store) -> set[str]:
    return {folder.name for folder in _folder_of(store).glob("*")}


def remove_caches(uids: Collection[str]) -> None:
    """Also those made through another address of the same database."""
    for uid in uids:
        for folder in cache_folder().glob(f"indexes/*/{uid}"):
            shutil.rmtree(folder, ignore_errors=True)


def _folder_of(store: Store) -> Path:
    return cache_folder() / "indexes" / hashlib.sha256(store.address.encode()).hexdigest()[:16]
