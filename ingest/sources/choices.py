"""Picking one map out of a file that holds several. Nothing is picked silently."""

from collections.abc import Sequence
from typing import Any

from landalike.core.errors import InputError, check_choice, check_count
from landalike.core.text import listing


def choose_band(name: str, band: int | None, count: int) -> int:
    if band is None and count > 1:
        raise InputError(f"{name} has {count} bands; choose the one that holds the classes (band=, --band).")
    return check_count("band", 1 if band is None else band, 1, count)


def choose_variable(name: str, variable: str | None, variables: Sequence[str]) -> str:
    if variable is None and len(variables) != 1:
        raise InputError(
            f"{name} holds {listing(variables) or 'no maps'}; choose one (variable=, --variable)."
        )
    return check_choice("variable", variables[0] if variable is None else variable, variables)


def choose_time(name: str, time: Any, steps: Sequence[str]) -> int:
    """The index of the step that `time` names: its value, or the start of its date, such as a year."""
    if time is None and len(steps) == 1:
        return 0
    if time is None:
        raise InputError(f"{name} has the time steps {listing(steps)}; choose one (time=, --time).")
    text = str(time).replace(" ", "T")
    found = [i for i, step in enumerate(steps) if step in (text, f"{text}.0")] or [
        i for i, step in enumerate(steps) if step.startswith((f"{text}-", f"{text}T", f"{text}."))
    ]
    if len(found) != 1:
        raise InputError(f"The time {text} names no single step of {name}; choose from {listing(steps)}.")
    return found[0]
