"""Finding the signatures and measures, each of which is one module."""

import importlib
import pkgutil
import sys
from typing import Any


def collect(package: str, attribute: str, first: str) -> dict[str, Any]:
    """By name, that attribute of each of the package's modules that has it; the default comes first."""
    names = sorted(
        (found.name for found in pkgutil.iter_modules(sys.modules[package].__path__)), key=first.__ne__
    )
    modules = [importlib.import_module(f"{package}.{name}") for name in names]
    return {item.name: item for module in modules if (item := getattr(module, attribute, None))}
