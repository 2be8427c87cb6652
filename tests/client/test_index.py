"""The index is a cache that is always right."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from rasterio.windows import Window

import landalike
from tests import maps

EXAMPLE = Window(50, 40, 30, 30)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def index_files(home):
    return sorted(file for file in home.glob("cache/indexes/*/*/index/*"))


def answers(layer):
    return [layer.search(EXAMPLE, exact=exact, cover={41: 0.05}).records() for exact in (True, False)]


def test_a_second_machine_needs_only_the_url(sample, shared_db, monkeypatch, tmp_path):
    expected = answers(sample.layer)
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))
    with landalike.connect(shared_db.url) as db:
        assert answers(db.layer("sample")) == expected
    assert index_files(tmp_path)


def overwrite_quietly(file):
    before = file.stat()
    with file.open("r+b") as opened:
        opened.write(b"\x01" * before.st_size)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("harm", [os.unlink, lambda file: os.truncate(file, 3), overwrite_quietly])
def test_a_harmed_file_is_rebuilt_even_under_an_open_client(home, db, harm):
    layer = maps.ingest(db, maps.generated(120, 130), "map")
    expected = answers(layer)
    for file in index_files(home):
        harm(file)
        assert answers(layer) == expected
        with landalike.connect(db.url) as fresh:
            assert answers(fresh.layer("map")) == expected


def test_another_layers_index_is_never_trusted(home, db):
    first = maps.ingest(db, maps.generated(120, 130, seed=1), "first")
    (ours,) = {file.parent for file in index_files(home)}
    maps.ingest(db, maps.generated(120, 130, seed=2), "second")
    (theirs,) = {file.parent for file in index_files(home)} - {ours}
    expected = answers(first)
    shutil.rmtree(ours)
    theirs.rename(ours)
    assert answers(first) == expected


def test_dropped_and_replaced_layers_leave_no_files_on_any_machine(home, db, monkeypatch, tmp_path):
    maps.ingest(db, maps.generated(60, 60), "map")
    old = index_files(home)
    maps.ingest(db, maps.generated(60, 60), "map", replace=True)
    assert index_files(home)
    assert not set(old) & set(index_files(home))
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("LANDALIKE_HOME", str(tmp_path / "elsewhere"))
        db.drop("map")
    assert db.layers() == []
    assert not [file for file in home.rglob("*") if file.is_file()]


def test_threads_and_processes_search_during_an_ingest(home, db):
    layer = maps.ingest(db, maps.generated(200, 200), "map")
    point = maps.lonlat(65, 55)
    expected = layer.search(point)
    shutil.rmtree(home / "cache")  # so that they all race to build it
    command = [
        sys.executable,
        "-m",
        "landalike",
        "search",
        "map",
        "--at",
        "{},{}".format(*point),
        "--json",
        "--db",
        db.url,
    ]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    with ThreadPoolExecutor(9) as pool:
        writing = pool.submit(maps.ingest, db, maps.generated(300, 300), "other")
        results = list(pool.map(lambda _: layer.search(point, within=(-90, 30, -70, 50)), range(120)))
    assert writing.result().name == "other"
    assert all(matches == expected for matches in results)
    assert [process.communicate()[0].strip() for process in processes] == [expected.to_json()] * 2


def test_a_cache_that_cannot_be_written_says_what_to_do(sample, shared_db, monkeypatch, tmp_path):
    (tmp_path / "cache").touch()
    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))
    with landalike.connect(shared_db.url) as db, pytest.raises(landalike.Error, match="LANDALIKE_HOME"):
        db.layer("sample").search(EXAMPLE)
