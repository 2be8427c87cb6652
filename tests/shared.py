"""Real maps and peers' numbers, read in place from a `shared` folder beside the repository."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_file(name):
    if not (SHARED / name).exists():
        pytest.skip(f"needs shared/{name} beside the repository")
    return SHARED / name
