"""Two scenes, and the bins in which they differ most."""

import re
import textwrap
from collections.abc import Sequence

import numpy as np

from landalike.core.differences import Difference
from landalike.core.legend import Legend
from landalike.plots.picture import Picture, plain
from landalike.plots.scenes import draw_panel, example_panels
from landalike.search.examples import Example

_MOST_PARTS = 12
_LABEL_WIDTH = 48
_MARKERS = ({"marker": "o", "mfc": "white"}, {"marker": "D", "mfc": "black"})


def draw_differences(
    examples: Sequence[Example],
    names: Sequence[str],
    parts: Sequence[Difference],
    legend: Legend,
    unit: str,
    title: str,
) -> Picture:
    panels = [
        p for each, name in zip(examples, names, strict=True) for p in example_panels(each, name.title())[:1]
    ]
    picture, shown = Picture(8.5 + 2.8 * bool(panels), 6.2), parts[:_MOST_PARTS]
    picture.suptitle(plain(title), fontsize=12)
    halves = picture.add_gridspec(1, 2, width_ratios=(2.8 if panels else 0.01, 8.5))
    scenes, charts = picture.add_subfigure(halves[0]), picture.add_subfigure(halves[1])
    for number, panel in enumerate(panels, 1):
        draw_panel(scenes.add_subplot(len(panels), 1, number), panel)
    left, right = charts.subplots(1, 2, sharey=True)
    rows, shares = np.arange(len(shown)), [part.share for part in shown]
    for half, height in ((0, -0.35), (-1, 0.35)):  # a pair shows both its classes
        colours = [legend[part.codes[half]].colour for part in shown]
        left.barh(rows, shares, height, align="edge", color=colours)
    bars = left.barh(rows, shares, 0.7, fill=False, edgecolor="#555555", linewidth=0.5)
    left.bar_label(bars, [f"{share:.1%}" for share in shares], padding=3, fontsize=8.5)
    left.set_yticks(rows, [plain(_in_lines(part.label)) for part in shown], fontsize=8.5)
    left.set(
        xlim=(0, 1.25 * max(*shares, 0.01)), ylim=(len(shown) - 0.4, -0.6), xlabel="Share of the difference"
    )
    both = [part.first for part in shown], [part.second for part in shown]
    right.hlines(rows, *both, color="#999999", linewidth=1.2)
    for values, name, marker in zip(both, names, _MARKERS, strict=True):
        right.plot(values, rows, ls="", mec="black", ms=6, label=name.title(), clip_on=False, **marker)
    right.set(xlim=(0, None), xlabel=f"Share of the {unit}")
    right.tick_params(left=False)
    right.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, frameon=False, fontsize=9)
    for axes in (left, right):
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes.locator_params(axis="x", nbins=4, steps=(1, 2, 5, 10))
        axes.spines[["top", "right"]].set_visible(False)
    return picture


def _in_lines(label: str) -> str:
    """The class on one line, and the rest on the next."""
    lines = re.split(r" (?=in (?:\w+ )?patches of |beside )", label, maxsplit=1)
    return "\n".join(textwrap.shorten(line, _LABEL_WIDTH, placeholder="...") for line in lines)
