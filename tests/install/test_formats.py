"""A database of each released schema version still opens, upgrades and gives the answers that it gave."""

import json

import pytest

import landalike
from landalike.db import schema
from tests.install import example
from tests.install.programs import definitions, psql
from tests.install.servers import install
from tests.install.write_format import FOLDER, answers

STORED = sorted(FOLDER.glob("*.sql"))


def test_todays_version_is_stored_and_all_are_small():
    assert schema.VERSION in [file.stem for file in STORED]
    assert max(file.stat().st_size for file in STORED) < 300_000


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_a_stored_database_upgrades_and_answers_alike(cluster, url, file, tmp_path, monkeypatch):
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))
    expected = json.loads(file.with_suffix(".json").read_text())
    with cluster.database("template1") as old:
        psql(cluster.server, old, file.read_text("utf-8"))
        install(old)
        found = answers(old)
        for question, rows in expected.items():
            near = 1e-4 if "texture" in question else 1e-9  # texture is in single precision
            assert rows and found[question] == [pytest.approx(row, abs=near) for row in rows], question
        with landalike.connect(old) as db:
            db.drop(example.ingest(db, replace=True).name)
        # A change to the tables that has no migration shows here.
        assert definitions(cluster.server, old) == definitions(cluster.server, url)
