"""Numba's cache must never give old code, nor stop a run."""

import pytest

from tests.faults import scripts

_CALL = "import sys; sys.path.insert(0, sys.argv[1]); import caller; print(caller.outer())"
_KERNEL = "from landalike.core.kernels import kernel\n{}\n@kernel\ndef {}():\n    return {}\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    (tmp_path / "caller.py").write_text(_KERNEL.format("from callee import inner", "outer", "inner()"))
    (tmp_path / "callee.py").write_text(_KERNEL.format("", "inner", 1))
    return tmp_path


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(folder):
    script = f"{_CALL}; print(len(caller.outer.stats.cache_hits))"
    assert scripts.run(script, folder) == ["1", "0"]
    assert scripts.run(script, folder) == ["1", "1"]
    (folder / "callee.py").write_text(_KERNEL.format("", "inner", 22))
    assert scripts.run(script, folder) == ["22", "0"]


def test_kernels_run_with_nowhere_to_cache_them(folder):
    (blocked := folder / "__pycache__").touch()
    assert scripts.run(_CALL, folder, env={"HOME": str(blocked), "XDG_CACHE_HOME": str(blocked)}) == ["1"]


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
def test_a_cache_cut_short_by_a_crash_is_made_again(folder, ending):
    scripts.run(_CALL, folder)
    next(folder.glob(f"__pycache__/caller.*.{ending}")).write_bytes(b"")
    assert scripts.run(_CALL, folder) == ["1"]


def test_kernels_run_on_a_full_disk(folder):
    script = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)); {_CALL}"
    assert scripts.run(script, folder) == ["1"]
