"""The measures. To add one, write a module here with a `MEASURE`."""

from landalike.core.errors import check_choice
from landalike.core.measures.measure import Measure
from landalike.core.registry import collect

MEASURES: dict[str, Measure] = collect(__name__, "MEASURE", first="mi")


def measure_named(name: str) -> Measure:
    return MEASURES[check_choice("measure", name, MEASURES)]
