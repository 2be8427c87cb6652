"""Point at a place on a land-cover map and get the places that look like it.

with landalike.connect() as db:
    layer = db.ingest("nlcd.tif", "nlcd")
    print(layer.search((-71.41, 41.82)))
"""

import importlib
from typing import TYPE_CHECKING, Any

from landalike.core.errors import DatabaseError, Error, InputError, MissingExtraError, NotFoundError

if TYPE_CHECKING:
    from landalike.api.database import Database, connect
    from landalike.api.layer import Layer
    from landalike.api.results.maps import Map
    from landalike.api.results.matches import Match, Matches
    from landalike.api.searching.evaluation import evaluate
    from landalike.core.comparison import similarity
    from landalike.core.legend import Legend, LegendClass
    from landalike.core.signature import Signature
    from landalike.imagery import classify

# Loaded on first use, so that importing the package costs nothing.
_HOMES = {
    "Database": "api.database",
    "Layer": "api.layer",
    "Legend": "core.legend",
    "LegendClass": "core.legend",
    "Map": "api.results.maps",
    "Match": "api.results.matches",
    "Matches": "api.results.matches",
    "Signature": "core.signature",
    "classify": "imagery",
    "connect": "api.database",
    "evaluate": "api.searching.evaluation",
    "similarity": "core.comparison",
}

__all__ = [
    "Database",
    "DatabaseError",
    "Error",
    "InputError",
    "Layer",
    "Legend",
    "LegendClass",
    "Map",
    "Match",
    "Matches",
    "MissingExtraError",
    "NotFoundError",
    "Signature",
    "classify",
    "connect",
    "evaluate",
    "similarity",
]


def __dir__() -> list[str]:
    return __all__


def _load(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'landalike' has no attribute {name!r}")
    return getattr(importlib.import_module(f"landalike.{_HOMES[name]}"), name)


if not TYPE_CHECKING:
    __getattr__ = _load
