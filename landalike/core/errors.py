"""Every error that landalike raises on purpose, and the checks that most modules need."""

import importlib.util
import inspect
from collections.abc import Callable, Collection
from numbers import Integral
from typing import TypeVar

T = TypeVar("T")


class Error(Exception):
    """The root of all landalike errors. The message names the cause and, where one exists, the remedy."""


class InputError(Error, ValueError):
    """A file, an example or an option cannot be used."""


class NotFoundError(Error, LookupError):
    """No layer or scene set fits the request."""


class DatabaseError(Error):
    """The database cannot be reached, is not set up, or refused a statement."""


class MissingExtraError(Error, ImportError):
    """A feature needs an optional dependency."""


def check_choice(option: str, value: T, choices: Collection[T]) -> T:
    if value not in list(choices):
        raise InputError(f"Unknown {option} {value!r}; choose from {', '.join(map(str, choices))}.")
    return value


def check_count(option: str, value: object, lowest: int, highest: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        raise InputError(f"{option} must be a whole number from {lowest:,} to {highest:,}, not {value!r}.")
    return int(value)


def require_extra(extra: str, *modules: str) -> None:
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise MissingExtraError(
                f"This needs the '{extra}' extra ({module} is not installed): "
                f'run pip install "landalike[{extra}]".'
            )


def check_keywords(given: Collection[str], *functions: Callable[..., object]) -> None:
    """Refuse an option that none of these functions takes by keyword only."""
    for name in given:
        parameters = [p for function in functions for p in inspect.signature(function).parameters.values()]
        check_choice("option", name, sorted({p.name for p in parameters if p.kind is p.KEYWORD_ONLY}))
