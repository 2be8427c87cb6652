"""The figure that every `plot()` returns."""

import io
from collections import Counter
from collections.abc import Iterable, Mapping

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from landalike.core.legend import LegendClass

_KEY_COLUMN_INCHES = 2.6
_KEY_ROW_INCHES = 0.19
_MOST_COMMON_CLASSES = 24


class Picture(Figure):
    """A Matplotlib figure that shows in a notebook by itself. Save it with `savefig`."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(figsize=(width, height), dpi=130, layout="constrained", facecolor="white")

    def add_key(self, classes: Iterable[LegendClass]) -> None:
        """List classes with their colours underneath, making room for them."""
        handles = [
            Patch(facecolor=c.colour, edgecolor="#888888", linewidth=0.5, label=plain(c.name))
            for c in classes
        ]
        width, height = self.get_size_inches()
        columns = max(int(width / _KEY_COLUMN_INCHES), 1)
        self.set_size_inches(width, height + _KEY_ROW_INCHES * -(-len(handles) // columns) + 0.1)
        if handles:
            self.legend(
                handles=handles, loc="outside lower center", ncols=columns, frameon=False, fontsize=8.5
            )

    def add_key_of_commonest(self, cells: Mapping[LegendClass, int]) -> None:
        """A key to the classes with the most cells drawn, in the order of their codes."""
        common = [entry for entry, count in Counter(cells).most_common(_MOST_COMMON_CLASSES) if count]
        named = {(entry.code, entry.name): entry for entry in common}  # two dates may differ in a shade
        self.add_key(sorted(named.values(), key=lambda entry: entry.code))

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        self.savefig(buffer, format="png")
        return buffer.getvalue()


def plain(text: str) -> str:
    """Keep Matplotlib from reading a name as mathematics, or hiding it for its leading underscore."""
    return text.replace("$", r"\$").replace("_", " _", int(text.startswith("_")))
