"""The files that `CREATE EXTENSION landalike` needs. They hold the script that `db upgrade` runs."""

import subprocess
from pathlib import Path

from landalike.core.errors import InputError
from landalike.core.files import PathLike, whole_file
from landalike.db.schema import REFRESHING
from landalike.migrations import script

_CONTROL = """\
comment = 'Find the places on a land-cover map that look like an example'
default_version = '{version}'
schema = landalike
requires = 'postgis, cube'
relocatable = false
superuser = false
encoding = 'UTF8'
"""
_ONLY_AS_EXTENSION = '\\echo Use "CREATE EXTENSION landalike" or "ALTER EXTENSION landalike UPDATE". \\quit\n'


def extension_files() -> dict[str, str]:
    """Text by file name."""
    *older, version = script.revisions()
    whole = "\n".join([_ONLY_AS_EXTENSION, script.body(), (script.FOLDER / "members.sql").read_text("utf-8")])
    return {
        f"landalike--{version}.sql": whole,
        **{f"landalike--{old}--{version}.sql": whole for old in (*older, REFRESHING)},
        f"landalike--{version}--{REFRESHING}.sql": _ONLY_AS_EXTENSION,
        "landalike.control": _CONTROL.format(version=version),  # last, as it makes the others visible
    }


def write_files(folder: PathLike) -> None:
    for name, text in extension_files().items():
        with whole_file(Path(folder) / name, overwrite=True) as file:
            file.write_text(text, "utf-8")
            file.chmod(0o644)  # the server runs as another account


def server_folder(pg_config: PathLike = "pg_config") -> Path:
    """Where the server that this pg_config describes looks for extensions."""
    try:
        done = subprocess.run([pg_config, "--sharedir"], capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise InputError(
            f"Cannot run {pg_config}; name the server's own (--pg-config), or its extension folder (--to)."
        ) from None
    return Path(done.stdout.strip()) / "extension"
