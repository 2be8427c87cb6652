"""Where landalike keeps its own files, and how it writes the user's."""

import os
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from landalike.core.errors import InputError, check_choice

PathLike = str | os.PathLike[str]

_SPARE_BYTES = 2**16
_DERIVED = (".aux.xml", ".ovr")  # a GIS would show an older file's statistics and pyramids as the new one's


def named_home() -> Path | None:
    home = os.environ.get("LANDALIKE_HOME")
    return Path(home).expanduser().resolve() if home else None


def cache_folder() -> Path:
    home = named_home()
    return home / "cache" if home else platformdirs.user_cache_path("landalike")


def check_ending(path: PathLike, endings: Collection[str]) -> str:
    """The path's ending in lower case, which must be one of these."""
    return check_choice("file ending", Path(path).suffix.lower(), endings)


def check_output(path: PathLike, overwrite: bool) -> Path:
    """Refuse an output that cannot be written. Call it before long work."""
    target = Path(path).expanduser()
    if target.is_dir():
        raise InputError(f"{target} is a folder; name a file.")
    if target.exists() and not target.is_file():
        raise InputError(f"{target} is a device or a pipe; name a file.")
    if target.exists() and not overwrite:
        raise InputError(f"{target} exists; choose another name, or pass --overwrite (overwrite=True).")
    if not target.parent.is_dir():
        raise InputError(f"The folder {target.parent} does not exist.")
    return target


@contextmanager
def whole_file(path: PathLike, overwrite: bool = False) -> Iterator[Path]:
    """Yield a path to write to. It and its sidecar files take their real names only once all is written."""
    target = check_output(path, overwrite)
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".landalike-") as folder:
            yield Path(folder) / target.name
            written = list(Path(folder).iterdir())
            for file in written:
                check_output(target.with_name(file.name), overwrite)
                _check_written(file)
            for ending in _DERIVED if target.exists() else ():
                target.with_name(target.name + ending).unlink(missing_ok=True)
            for file in written:
                file.replace(target.with_name(file.name))
    except OSError as error:
        raise InputError(f"Cannot write {target}: {error.strerror or error}.") from error


def _check_written(file: Path) -> None:
    """GDAL says nothing if the disk fills as it closes a file, so see that there was room for more."""
    with file.open("ab") as stream:
        size = stream.tell()
        stream.write(bytes(_SPARE_BYTES))
        stream.truncate(size)
        os.fsync(stream.fileno())  # a network disk may only now say that it is full
