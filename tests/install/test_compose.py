"""docker-compose.yml, as far as it can be tried without a Docker engine."""

import os
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import yaml

import landalike
from landalike.db import embedded
from tests.install import example
from tests.install.programs import psql
from tests.servers import temporary_server

ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
SERVICE = COMPOSE["services"]["database"]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_it_has_a_volume_loopback_ports_and_no_password_of_its_own():
    assert all(port.startswith("127.0.0.1:") for port in SERVICE["ports"])
    assert re.fullmatch(r"\$\{\w+:\?[^}]+\}", SERVICE["environment"]["POSTGRES_PASSWORD"])
    assert "POSTGRES_HOST_AUTH_METHOD" not in SERVICE["environment"]
    assert [volume.partition(":")[0] for volume in SERVICE["volumes"]] == list(COMPOSE["volumes"])
    assert f"FROM postgis/postgis:{embedded.MAJOR}-" in DOCKERFILE


def test_its_init_steps_make_a_healthy_database():
    """The Dockerfile's command, the server's settings and the health check are run as they are written."""
    [(command, file)] = re.findall(r"^RUN (landalike .*) > (\S+)$", DOCKERFILE, re.MULTILINE)
    assert re.search(
        rf"^COPY --from=\w+ {file} /docker-entrypoint-initdb\.d/[2-9]\w+\.sql$", DOCKERFILE, re.M
    )
    script = subprocess.check_output([sys.executable, "-m", *shlex.split(command)], encoding="utf-8")
    user, name, password = (
        *map(SERVICE["environment"].get, ("POSTGRES_USER", "POSTGRES_DB")),
        os.urandom(9).hex(),
    )
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with temporary_server() as server:
        server.data.mkdir()
        embedded._hand_over(server.data)
        (secret := server.folder / "password").write_text(password)
        embedded._hand_over(secret)
        server.run("initdb", "-D", server.data, "-U", user, "--pwfile", secret, "-A", "scram-sha-256", "-N")
        settings = f"{SERVICE['command'].removeprefix('postgres')} -h 127.0.0.1 -p {port} -k ''"
        server.run("pg_ctl", "start", "-D", server.data, "-l", server.data / "server.log", "-o", settings)
        try:
            url = f"postgresql://{user}:{password}@127.0.0.1:{port}/"
            psql(server, url + "postgres", f"CREATE DATABASE {name} ENCODING UTF8 TEMPLATE template0")
            psql(server, url + name, "CREATE EXTENSION postgis")  # as the image does
            inside = SERVICE["environment"] | {"POSTGRES_PASSWORD": password, "PGPORT": str(port)}

            def is_healthy():
                kind, check = SERVICE["healthcheck"]["test"]
                assert kind == "CMD-SHELL"
                environment = inside | {"PATH": str(server.programs / "bin")}
                return not subprocess.run(check.replace("$$", "$"), shell=True, env=environment).returncode

            assert not is_healthy()
            psql(server, url + name, script)
            assert is_healthy()
            with landalike.connect(url + name) as db:
                assert len(example.ingest(db).search(example.POINT)) == 10
        finally:
            server.run("pg_ctl", "stop", "-D", server.data, "-m", "immediate")
