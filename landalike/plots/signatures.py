"""A signature: a row for each class, with its share and how that splits by size or by neighbour."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from landalike.core.histograms import Array
from landalike.core.legend import Legend
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named
from landalike.plots.picture import Picture, plain

_MOST_CLASSES = 24
_ROW_INCHES = 0.36
_LARGEST_DOT = 620  # in square points


def draw_signature(signature: Signature) -> Picture:
    kind, legend = kind_named(signature.kind), signature.legend or Legend()
    keys, shares = signature.keys, signature.values / signature.values.sum()
    is_pair = kind.second == "class"
    halves = keys.ravel() if is_pair else np.repeat(keys[:, 0], 2)
    codes, which = np.unique(halves, return_inverse=True)
    totals = np.bincount(which, np.repeat(shares / 2, 2))
    kept = np.sort(np.argsort(-totals)[:_MOST_CLASSES])
    codes, totals = codes[kept], totals[kept]
    colours = [legend[code].colour for code in codes.tolist()]
    names = [plain(legend[code].name[:40]) for code in codes.tolist()]

    panels = 0 if kind.second is None else 1 if is_pair else len({key[2:] for key in signature.counts})
    picture = Picture(
        5.2 + 5.5 * bool(panels) + 2.2 * max(panels - 1, 0), _ROW_INCHES * len(codes) + 1.4 + 1.3 * is_pair
    )
    picture.suptitle(f"The {signature.kind} signature of {signature.area:,} cells", fontsize=12)
    ratios = [1, *[3 / max(panels, 1) ** 0.5] * panels]
    bars, *dots = picture.subplots(1, 1 + panels, sharey=True, squeeze=False, width_ratios=ratios)[0]
    bars.barh(np.arange(len(codes)), totals, 0.7, color=colours, edgecolor="#555555", linewidth=0.5)
    bars.set_yticks(np.arange(len(codes)), names, fontsize=9)
    bars.set(ylim=(len(codes) - 0.3, -0.7), xlabel="Share of the pairs" if is_pair else "Share of the cells")
    bars.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    bars.spines[["top", "right"]].set_visible(False)

    shown = np.isin(keys[:, 0], codes) & (np.isin(keys[:, 1], codes) | (not is_pair))
    rows = np.searchsorted(codes, keys[shown, 0])
    seconds = keys[shown, 1]
    areas = shares[shown] / shares.max()
    if is_pair:
        cols = np.searchsorted(codes, seconds)
        _dots(dots[0], np.append(cols, rows), np.append(rows, cols), np.tile(areas, 2), colours)
        dots[0].set_xticks(np.arange(len(codes)), names, rotation=40, ha="right", fontsize=8)
        dots[0].set_xlabel("Neighbour (a dot's area is its share)")
    elif dots:
        places = [kind.key(second) for second in keys[:, 1].tolist()]
        words = dict.fromkeys(places[i][1:] for i in np.argsort(keys[:, 1] % kind.per_size))
        for axes, word in zip(dots, words, strict=True):
            here = np.array([place[1:] == word for place in places])[shown]
            cols = np.array([place[0] for place in places])
            _dots(axes, cols[shown][here], rows[here], areas[here], colours)
            _label_columns(axes, kind.second == "size", int(cols.max()), " ".join(map(str, word)))
    return picture


def _dots(axes: Axes, cols: Array, rows: Array, areas: Array, colours: list[str]) -> None:
    axes.scatter(
        cols, rows, _LARGEST_DOT * areas, [colours[row] for row in rows], edgecolors="#444444", lw=0.4
    )
    axes.grid(color="#eeeeee")
    axes.set_axisbelow(True)
    axes.tick_params(left=False)
    axes.spines[["top", "right", "left"]].set_visible(False)


def _label_columns(axes: Axes, are_sizes: bool, last: int, title: str) -> None:
    axes.set(xlim=(-1, last + 1), title=title.capitalize())
    if are_sizes:
        ticks = range(0, last + 1, 4 if title else 2)
        axes.set_xticks(ticks, [f"{2**size:,}" for size in ticks], fontsize=8.5)
        axes.set_xlabel("Patch size in cells" + " (a dot's area is its share)" * (not title))
