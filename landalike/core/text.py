"""Plain text for terminals and messages, and names as people type them."""

import re
from collections.abc import Sequence
from typing import Any


def text_table(headings: Sequence[str], rows: Sequence[Sequence[str]], is_number: Sequence[bool]) -> str:
    lines = [
        ["".join(c if c.isprintable() else " " for c in cell) for cell in line] for line in (headings, *rows)
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligns = [str.rjust if right else str.ljust for right in is_number]
    return "\n".join(
        "  ".join(
            align(cell, width) for align, cell, width in zip(aligns, line, widths, strict=True)
        ).rstrip()
        for line in lines
    )


def listing(items: Sequence[Any], most: int = 12) -> str:
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + rest


def squashed(name: str) -> str:
    """Only its letters and digits, in one case, so that 'Class_Name' and 'class name' are equal."""
    return re.sub(r"[\W_]", "", name.casefold())
