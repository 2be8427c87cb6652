"""Disks that fill up, and files that must not be touched."""

import os
from pathlib import Path

import faiss
import pytest

import landalike
from landalike.core.files import whole_file
from tests import maps
from tests.faults import scripts

_ENDINGS = (".csv", ".json", ".geojson", ".gpkg", ".fgb", ".png", ".tif")


def test_a_full_disk_leaves_the_old_output_and_says_so(sample, shared_db, tmp_path):
    script = """
        import resource, sys
        from pathlib import Path
        import landalike
        from tests import maps

        layer, place = landalike.connect(sys.argv[1]).layer("sample"), maps.lonlat(150, 100)
        for path in map(Path, sys.argv[2:]):
            result = layer.similarity_map(place) if path.suffix == ".tif" else layer.search(place, k=50)
            result.save(path)
            whole = path.read_bytes()
            for room in (len(whole) // 2, len(whole) - 50):
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, -1))
                try:
                    result.save(path, overwrite=True)
                    said = "nothing"
                except Exception as error:
                    said = str(error)[:12] if isinstance(error, landalike.Error) else repr(error)[:80]
                resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))
                print(path.suffix, said, path.read_bytes() == whole)
    """
    printed = scripts.run(script, shared_db.url, *(tmp_path / f"out{ending}" for ending in _ENDINGS))
    assert printed == [f"{ending} Cannot write True" for ending in _ENDINGS for _ in range(2)]
    assert not list(tmp_path.glob(".*"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_under_faiss_says_so(sample, shared_db, tmp_path, monkeypatch):
    from landalike.search.index import build

    def stream_then_fill(*arguments, stream=build._stream_scenes):
        stream(*arguments)
        (arguments[-1].path / "0.faiss").symlink_to("/dev/full")

    monkeypatch.setenv("LANDALIKE_HOME", str(tmp_path))
    monkeypatch.setattr(build, "_stream_scenes", stream_then_fill)
    with landalike.connect(shared_db.url) as db, pytest.raises(landalike.Error, match="No space left"):
        db.layer("sample").search(maps.lonlat(150, 100))


def test_it_searches_where_faiss_cannot_map_files(sample, shared_db, monkeypatch):
    def as_on_macos(path, flags=0, read=faiss.read_index):
        if flags:
            raise RuntimeError("Not implemented")
        return read(path)

    expected = sample.layer.search(maps.lonlat(150, 100)).to_json()
    monkeypatch.setattr(faiss, "read_index", as_on_macos)
    with landalike.connect(shared_db.url) as db:
        assert db.layer("sample").search(maps.lonlat(150, 100)).to_json() == expected


def test_small_indexes_keep_no_files_open(sample, shared_db):
    with landalike.connect(shared_db.url) as db:
        layer = db.layer("sample")
        before = len(list(Path("/dev/fd").iterdir()))
        layer.search(maps.lonlat(150, 100))
        assert len(list(Path("/dev/fd").iterdir())) <= before + 2


def test_a_pipe_or_device_is_never_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "out.csv")
    with pytest.raises(landalike.InputError, match="name a file"), whole_file(pipe, overwrite=True) as file:
        file.touch()
    assert pipe.is_fifo()


def test_the_old_files_pyramids_and_statistics_go_with_it(tmp_path):
    for name in ("out.tif", "out.tif.ovr", "out.tif.aux.xml", "other.tif.ovr"):
        (tmp_path / name).touch()
    with whole_file(tmp_path / "out.tif", overwrite=True) as file:
        file.touch()
    assert {file.name for file in tmp_path.iterdir()} == {"out.tif", "other.tif.ovr"}
