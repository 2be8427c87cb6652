import os
import stat
import subprocess
import sys

import numpy as np
import pyproj
import pytest

import landalike
from landalike.db import embedded
from landalike.db.embedded import Server
from tests.servers import temporary_server
from tests.stored import query


def landalike_process(*words, **environment):
    command = [sys.executable, "-m", "landalike", *words]
    return subprocess.Popen(
        command, env=os.environ | environment, stdout=subprocess.PIPE, text=True, umask=0o077
    )


def test_two_commands_start_one_private_server_that_stays_up_until_stopped():
    with temporary_server() as server:
        environment = {
            "LANDALIKE_HOME": str(server.folder.parent),
            "PROJ_DATA": pyproj.datadir.get_data_dir(),
        }
        racing = [landalike_process("db", "url", **environment) for _ in range(2)]
        (url,) = {process.communicate()[0].strip() for process in racing}
        assert [process.returncode for process in racing] == [0, 0]
        assert query(url, "SELECT count(*) FROM landalike.scenes") == [(0,)]
        assert query(url, "SHOW listen_addresses") == [("",)]
        assert stat.S_IMODE(server.data.stat().st_mode) == 0o700
        assert server.data.stat().st_uid != 0

        grid = "generate_series(-124, -67, 3) AS lon, generate_series(25, 49, 2) AS lat"
        rows = np.array(
            query(
                url,
                f"SELECT lon, lat, ST_X(p), ST_Y(p) FROM {grid}, "
                "ST_Transform(ST_Point(lon, lat, 4326), 5070) AS p",
            )
        )
        expected = pyproj.Transformer.from_crs(4326, 5070, always_xy=True).transform(rows[:, 0], rows[:, 1])
        assert np.abs(rows[:, 2:].T - expected).max() < 0.001

        assert "Stopped" in landalike_process("db", "stop", **environment).communicate()[0]
        assert server.url() is None


def test_it_starts_from_a_path_too_long_for_a_socket_and_with_spaces():
    with temporary_server() as short:
        server = Server(short.folder.parent / ("a long name " * 9).strip() / "server")
        server.folder.mkdir(parents=True)
        for folder in (server.folder, server.folder.parent):
            folder.chmod(0o755)
        server.programs.symlink_to(short.programs.resolve())
        try:
            ((sockets,),) = query(server.start(), "SHOW unix_socket_directories")
            assert stat.S_IMODE(os.stat(sockets).st_mode) == 0o700  # noqa: PTH116
            server.stop()
            assert query(server.start(), "SHOW unix_socket_directories") == [(sockets,)]
        finally:
            server.stop("immediate")


def test_a_failed_installation_says_how_to_name_another_database(monkeypatch):
    with temporary_server() as server:
        monkeypatch.setattr(embedded.sys, "executable", "false")
        with pytest.raises(landalike.DatabaseError, match=r"Cannot install.*LANDALIKE_DATABASE_URL"):
            Server(server.folder, major=99).start()
