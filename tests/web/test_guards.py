"""Safe by default, and every refusal is a sentence."""

import re
import signal
import subprocess
import sys

import httpx
import numpy as np
import psycopg
import pytest
from click.testing import CliRunner

import landalike
from landalike.cli import main
from landalike.web import limits, server
from tests.web.serving import box, point, serving

QUERY = {"layer": "sample", "example": point(200, 150)}
TOKEN = "a secret, not short"


def ring(vertices):
    return {"type": "Polygon", "coordinates": [[*vertices.round(4).tolist(), vertices[0].round(4).tolist()]]}


def refusal(response):
    return response.status_code, response.json()["error"]


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000"])
def test_loopback_names_are_answered(site, host):
    assert site.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "192.0.2.1", "x@localhost", ""])
@pytest.mark.parametrize("path", ["/", "api/layers"])
def test_other_host_headers_are_refused(site, host, path):
    status, message = refusal(site.get(path, headers={"Host": host}))
    assert status == 421 and "--allow-host" in message


def test_a_shared_server_knows_addresses_and_the_names_it_was_given():
    access = server.access_for("0.0.0.0", None, True, ("Maps.example",))
    assert access.knows("192.0.2.1:8000") and access.knows("maps.example")
    assert not access.knows("other.example")


def test_a_token_works_as_a_header_or_once_in_the_address(shared_db):
    with serving(shared_db.url, server.access_for("127.0.0.1", TOKEN, False, ())) as site:
        for path in ("/", "/?token=wrong", "/?token=é", "api/layers", "openapi.json", "static/logo.svg"):
            assert site.get(path).status_code == 401
        assert site.get("api/layers", headers={"Authorization": "Bearer wrong"}).status_code == 401
        assert site.get("api/layers", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
        landed = site.get("/", params={"token": TOKEN}, follow_redirects=True)
        assert landed.status_code == 200 and not landed.url.query
        assert "HttpOnly" in landed.history[0].headers["Set-Cookie"]
        assert site.get("api/layers").status_code == 200


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--host", "0.0.0.0"], "set a token"),
        (["--allow-host", "maps.example"], "set a token"),
        (["--token", "short"], "at least 12"),
        (["--token", TOKEN, "--public"], "not both"),
    ],
)
def test_the_command_refuses_unsafe_options(arguments, said):
    result = CliRunner().invoke(main, ["serve", *arguments])
    assert result.exit_code == 1 and said in result.output


def test_a_port_in_use_is_named(site):
    result = CliRunner().invoke(main, ["serve", "--port", str(site.base_url.port)])
    assert result.exit_code == 1 and "already in use; try another" in result.output


def test_the_command_serves_on_loopback_until_interrupted(shared_db, sample):
    command = [sys.executable, "-m", "landalike", "serve", "--port", "0", "--db", shared_db.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert "sample" in httpx.get(f"{address}api/layers", timeout=60, trust_env=False).text
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == ("", "") and process.returncode == 0


def test_the_database_refuses_writes_and_slow_statements(url):
    with server.connect_read_only(url, 0.5) as db:
        with pytest.raises(landalike.DatabaseError, match="read-only"):
            db._store.fetch("DELETE FROM landalike.layer RETURNING id")
        with pytest.raises(landalike.DatabaseError, match="statement timeout"):
            db._store.fetch("SELECT pg_sleep(30)")


def test_a_query_that_waits_too_long_is_ended(shared_db, sample):
    with serving(shared_db.url, seconds=1) as site, psycopg.connect(shared_db.url) as other:
        other.execute("LOCK landalike.block")
        status, message = refusal(site.post("api/search", json=QUERY | {"example": box(9, 9, 50, 50)}))
    assert status == 504 and "limit of 1 s" in message


def test_work_that_cannot_end_in_time_is_refused_at_once(site):
    status, message = refusal(site.post("api/search", json=QUERY | {"size": 20_000}))
    assert status == 422 and "landalike scenes sample --signature patch --size 20000" in message


_RANDOM = np.random.default_rng(0).random((limits.MAX_VERTICES, 2))
BAD_QUERIES = {
    "k: Input should be less than or equal to 200": {"k": 201},
    "where: Extra inputs are not permitted": {"where": "true"},
    "example: Input should be a valid dictionary": {"example": "state.gpkg"},
    "within: Input should be a valid dictionary": {"within": "gis.counties"},
    "liked: List should have at most 50": {"liked": [point(200, 150)] * 51},
    "Unknown measure 'near'; choose from mi": {"measure": "near"},
    "Unknown signature 'x'; choose from patch": {"signature": "x"},
    "not a whole number of 10-cell blocks": {"size": 35},
    "lies outside layer 'sample'": {"example": {"type": "Point", "coordinates": [0, 0]}},
    "50,001 vertices; simplify": {"example": ring(_RANDOM)},
    "cross or crowd each other": {"within": ring(_RANDOM[:5_000])},
    "degrees of outline": {"within": ring(_RANDOM[:400] * 90)},
    "not in longitude and latitude": {"example": ring(_RANDOM[:3] * 1e6)},
    "encloses no area": {"example": ring(np.zeros((3, 2)))},
}


@pytest.mark.parametrize("said", BAD_QUERIES)
def test_bad_queries_get_a_sentence(site, said):
    status, message = refusal(site.post("api/search", json=QUERY | BAD_QUERIES[said]))
    assert status == 422 and said in message


def test_bad_bodies_get_a_sentence(site):
    def post(content, media_type="application/json"):
        return refusal(site.post("api/search", content=content, headers={"Content-Type": media_type}))

    assert post(b" " * (limits.MAX_BODY_BYTES + 1))[0] == 413
    assert post(iter([b"{}"]))[0] == 411
    assert post(b"{}", "text/plain")[0] == 415
    assert post(b"{") == (422, "The request: JSON decode error.")
    assert post(b'{"layer": "sample", "example": {"type": "Point", "coordinates": [NaN, 0]}}')[0] == 422


def test_a_missing_layer_does_not_give_away_the_databases_address(site):
    status, message = refusal(site.post("api/search", json=QUERY | {"layer": "nothing"}))
    assert status == 404 and message.startswith("There is no layer 'nothing' in this database; choose from")


def test_pages_carry_a_strict_policy(site):
    policy = site.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
