"""What a layer's class codes mean."""

import colorsys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import InputError


@dataclass(frozen=True)
class LegendClass:
    code: int
    name: str
    colour: str  # "#rrggbb"
    group: str | None = None  # kindred classes share a group, such as "Forest"

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(bytes.fromhex(self.colour[1:]))


@dataclass(frozen=True)
class Legend:
    """Names and colours by class code. `name` is that of a built-in legend, or None for the user's own."""

    name: str | None = None
    classes: tuple[LegendClass, ...] = ()
    fill: tuple[int, ...] = ()  # codes that mean nodata in this product

    @cached_property
    def _by_code(self) -> dict[int, LegendClass]:
        return {entry.code: entry for entry in self.classes}

    def __contains__(self, code: int) -> bool:
        return code in self._by_code

    def __getitem__(self, code: int) -> LegendClass:
        """The class with this code. One that the legend lacks gets a plain name and a colour of its own."""
        return self._by_code.get(code) or LegendClass(code, f"Class {code}", default_colour(code))

    def only(self, codes: Iterable[int]) -> "Legend":
        return Legend(self.name, tuple(self[code] for code in sorted(codes)), self.fill)

    def codes_of(self, name: int | str) -> list[int]:
        """The codes meant by a class code, a class name or a group name, in any letter case."""
        text = str(name).strip().casefold()
        for meant in (
            [entry.code for entry in self.classes if str(entry.code) == text],
            [entry.code for entry in self.classes if entry.name.casefold() == text],
            [entry.code for entry in self.classes if entry.group and entry.group.casefold() == text],
        ):
            if meant:
                return meant
        known = [f"{entry.code} ({entry.name})" for entry in self.classes]
        groups = dict.fromkeys(entry.group for entry in self.classes if entry.group)
        raise InputError(f"Unknown class {name!r}; choose from {', '.join([*known, *groups])}.")


def default_colour(code: int) -> str:
    """Hues a golden angle apart, so that neighbouring codes look unlike."""
    red, green, blue = colorsys.hsv_to_rgb(
        code * 0.618034 % 1, 0.45 + 0.2 * (code % 3), 0.9 - 0.2 * (code % 2)
    )
    return f"#{round(red * 255):02x}{round(green * 255):02x}{round(blue * 255):02x}"


def palette(classes: Iterable[LegendClass | None]) -> NDArray[np.uint8]:
    """A row of red, green, blue and alpha for each. None stands for nodata, which is clear."""
    return np.array([(*entry.rgb, 255) if entry else (0, 0, 0, 0) for entry in classes], np.uint8)
