"""A private PostgreSQL with PostGIS, for users who name no database.

It listens only on a Unix socket in a folder that one account can enter, and stays up until stopped.
"""

import os
import shutil
import socket
import stat
import subprocess
import sys
import tempfile
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import platformdirs
from filelock import FileLock

from landalike.core.errors import DatabaseError
from landalike.core.files import named_home
from landalike.core.progress import log

MAJOR = 18
_ROOTS_HOME = Path("/var/lib/landalike")  # root's own home is closed to the account that runs the server
_LONGEST_SOCKET_FOLDER = 85  # socket paths end at 103 bytes on macOS
_SOCKET = ".s.PGSQL.5432"
_SETTINGS = """
listen_addresses = ''
shared_buffers = 512MB
work_mem = 32MB
maintenance_work_mem = 256MB
wal_buffers = 64MB
wal_init_zero = off
max_wal_size = 4GB
random_page_cost = 1.1
jit = off
"""
_ELSEWHERE = "To use another database with PostGIS, pass --db URL or set LANDALIKE_DATABASE_URL."


@dataclass(frozen=True)
class Server:
    """One server, with its programs and data under `folder`."""

    folder: Path
    major: int = MAJOR

    @staticmethod
    def default() -> "Server":
        if os.name != "posix":
            raise DatabaseError(f"The embedded database needs Linux or macOS. {_ELSEWHERE}")
        home = named_home() or (_ROOTS_HOME if _is_root() else platformdirs.user_data_path("landalike"))
        return Server(home / "server")

    @property
    def programs(self) -> Path:
        return self.folder.resolve() / f"postgresql-{self.major}"

    @property
    def data(self) -> Path:
        return self.folder.resolve() / f"data-{self.major}"

    def url(self) -> str | None:
        """The libpq URL, if the server is up."""
        try:
            lines = (self.data / "postmaster.pid").read_text().splitlines()
            with socket.socket(socket.AF_UNIX) as probe:
                probe.connect(f"{lines[4]}/{_SOCKET}")
            ready = lines[7].strip() == "ready"
        except (OSError, IndexError):
            return None
        return f"postgresql://landalike@/postgres?host={quote(lines[4])}&port=5432" if ready else None

    def start(self) -> str:
        """Install, create and start whatever is missing, and return the URL."""
        if url := self.url():
            return url
        try:
            with self._lock():
                if not self.url():
                    self._install()
                    self._create()
                    self._launch()
        except OSError as error:
            raise DatabaseError(f"Cannot set up the embedded database: {error}. {_ELSEWHERE}") from error
        if url := self.url():
            return url
        raise DatabaseError(f"The embedded database stopped; see {self.data / 'server.log'}. {_ELSEWHERE}")

    def install(self) -> None:
        """Only the programs."""
        with self._lock():
            self._install()

    def stop(self, mode: str = "fast") -> bool:
        """Returns whether it was up."""
        if not self.url():
            return False
        with self._lock():
            if url := self.url():
                self.run("pg_ctl", "stop", "-D", self.data, "-m", mode, "-t", 600)
        return url is not None

    def run(self, program: str, *arguments: object) -> None:
        """Run one of the server's programs as its account, free of the caller's PROJ and PG* settings."""
        done = subprocess.run(
            [self.programs / "bin" / program, *map(str, arguments)],
            env={"PATH": os.defpath, "PROJ_DATA": str(self.programs / "share/proj"), "LC_ALL": "C"},
            cwd="/",
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            start_new_session=True,
            **_account(),
        )
        if done.returncode:
            server_log = self.data / "server.log"
            said = server_log.read_text(errors="replace") if server_log.exists() else done.stderr
            raise DatabaseError(f"The embedded database's {program} failed: {_last_lines(said)} {_ELSEWHERE}")

    def _lock(self) -> FileLock:
        _make_open_folder(self.folder.parent)
        return FileLock(self.folder.with_suffix(".lock"))

    def _make_folder(self) -> None:
        if self.folder.exists():
            return
        if _is_root() and subprocess.run(["test", "-x", self.folder.parent], **_account()).returncode:
            reachable = _ROOTS_HOME / "homes" / uuid.uuid4().hex[:12]
            _make_open_folder(reachable)
            self.folder.unlink(missing_ok=True)
            self.folder.symlink_to(reachable)
            log.info(f"Only root can enter {self.folder.parent}, so the database will live in {reachable}.")
        else:
            _make_open_folder(self.folder)

    def _install(self) -> None:
        self._make_folder()
        complete = self.programs / "installed"
        if complete.exists():
            return
        log.info(
            f"Installing PostgreSQL {self.major} with PostGIS into {self.programs} (once; about 100 MB)."
        )
        # A process of its own, for a umask that lets the server's account read the files.
        command = [sys.executable, "-m", "landalike.db.conda", str(self.programs), str(self.major)]
        done = subprocess.run(command, capture_output=True, text=True, umask=0o022)
        if done.returncode:
            raise DatabaseError(
                f"Cannot install the embedded database: {_last_lines(done.stderr, 1)} {_ELSEWHERE}"
            )
        complete.touch()

    def _create(self) -> None:
        if self.data.exists():
            return
        draft = self.data.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        _hand_over(draft)
        self.run("initdb", "-D", draft, "-U", "landalike", "-A", "trust", "-E", "UTF8", "--locale=C")
        with (draft / "postgresql.conf").open("a") as settings:
            settings.write(_SETTINGS)
        draft.rename(self.data)

    def _launch(self) -> None:
        sockets = self.data
        if len(os.fsencode(sockets)) > _LONGEST_SOCKET_FOLDER or not _fits_a_setting(str(sockets)):
            sockets = self._short_folder()
        self.run(
            "pg_ctl",
            "start",
            "-D",
            self.data,
            "-l",
            self.data / "server.log",
            "-t",
            600,
            "-o",
            f"-k {sockets}",
        )

    def _short_folder(self) -> Path:
        """The same one each time, so that a URL saved in QGIS lasts, unless someone took its name."""
        link = self.folder / "sockets"
        if link.is_symlink():
            with suppress(FileExistsError):
                link.readlink().mkdir(0o700)
                _hand_over(link.readlink())
            found = link.readlink().lstat()
            if (found.st_uid, found.st_mode) == (self.data.stat().st_uid, stat.S_IFDIR | 0o700):
                return link.readlink()
            link.unlink()
        link.symlink_to(tempfile.mkdtemp(prefix="landalike-", dir="/tmp"))
        _hand_over(link.readlink())
        return link.readlink()


def _fits_a_setting(path: str) -> bool:
    return path.isascii() and all(character.isalnum() or character in "/._-" for character in path)


def _is_root() -> bool:
    return os.geteuid() == 0


def _account() -> dict[str, Any]:
    """PostgreSQL refuses to run as root."""
    if not _is_root():
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _hand_over(folder: Path) -> None:
    folder.chmod(0o700)
    if account := _account():
        os.chown(folder, account["user"], account["group"])


def _make_open_folder(folder: Path) -> None:
    """Make a folder that the server's account can pass through, whatever the umask."""
    if not folder.exists():
        _make_open_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        if _is_root():
            folder.chmod(0o755)


def _last_lines(text: str, count: int = 3) -> str:
    return " ".join(text.strip().splitlines()[-count:]).rstrip(".") + "."
