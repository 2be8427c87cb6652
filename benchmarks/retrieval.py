"""Which signature finds the right places? Real maps, and labels that no signature produced.

    python -m benchmarks.retrieval DATA

DATA is the folder of public maps, with `landcover/` and `vector/` in it.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import geopandas
import numpy as np
import rasterio
import rasterio.features

import landalike
from landalike.core.comparison import Comparison
from landalike.core.feedback import refined
from landalike.core.histograms import Array
from landalike.core.signature import Signature
from landalike.core.soft import SoftComparison, kindred

_BLOCK = 50
_HALF_SIZES = (50, 150)
_LABELLED_SIZE = 100
_MOST_QUERIES = 200
_JUDGED = 10
_NEW_GUINEA = "esa_cci_new_guinea_2015"
_MAPS = {
    "nlcd_rhode_island_2016": {},
    "nlcd_augusta_2011": {},
    "cdl_polk_county_ia_2023": {"nodata": 0},
    "corine_saar_mosel": {"legend": "corine-grid"},
    _NEW_GUINEA: {"legend": "none"},
}
_METHODS = [
    (signature, way)
    for signature in ("composition", "cooccurrence", "patch", "shape")
    for way in ("mi", "cosine", "soft")
    if way != "soft" or signature in ("patch", "shape")
]


@dataclass
class Scenes:
    """A layer's scenes side by side, each almost free of nodata, scored as a search scores them."""

    layer: landalike.Layer
    signature: str
    size: int

    def __post_init__(self) -> None:
        self.stored = stored = self.layer._stored
        options = {"signature": self.signature, "width": self.size, "height": self.size, "step": self.size}
        self.spec = replace(stored.spec_for(options), min_valid=0.9)
        self.table = self.layer._scenes(stored, self.spec)
        self.rows, self.cols = divmod(self.table.positions, stored.lattice(self.spec).cols)

    def __getitem__(self, scene: int) -> Signature:
        return Signature.from_slots(
            self.signature, 8, self.spec.area, self.stored.codes, self.table.signatures, scene
        )

    def score(self, example: Signature, way: str, among: Array) -> Array:
        codes, area = self.stored.codes, self.spec.area
        if way != "soft":
            return Comparison(example, way, codes, area).score(self.table.signatures, among)
        groups = kindred(True, self.stored.legend, example)
        return SoftComparison(example, "mi", codes, area, groups).score(self.table.signatures, among)


def other_halves(scenes: Scenes, way: str) -> Array:
    """For left halves, 1 / the rank of their right half among all right halves. Ties count as the middle."""
    positions = scenes.table.positions
    lefts = np.flatnonzero((np.diff(positions) == 1) & (scenes.cols[:-1] % 2 == 0) & (scenes.cols[1:] > 0))
    ranks = []
    for pair in _drawn(len(lefts)):
        scores = scenes.score(scenes[lefts[pair]], way, lefts + 1)
        ranks.append((scores > scores[pair]).sum() + ((scores == scores[pair]).sum() + 1) / 2)
    return 1 / np.array(ranks)


def same_label(scenes: Scenes, way: str, cells: Array) -> Array:
    """For each query, the precision of the first ten; of the next ten; and of ten more after feedback.

    A scene has the label of 75% of its cells. The query's eight neighbours are left out.
    """
    labels, size = np.zeros(len(scenes.rows), int), scenes.size
    for i, (row, col) in enumerate(zip(scenes.rows * size, scenes.cols * size, strict=True)):
        counts = np.bincount(cells[row : row + size, col : col + size].ravel())
        labels[i] = counts.argmax() * (counts.max() >= 0.75 * size**2)
    labelled, results = np.flatnonzero(labels), []
    queries = labelled[np.bincount(labels)[labels[labelled]] > 3 * _JUDGED]
    for query in queries[_drawn(len(queries))]:
        away = np.maximum(abs(scenes.rows - scenes.rows[query]), abs(scenes.cols - scenes.cols[query]))
        among = np.random.default_rng(query).permutation(labelled[away[labelled] > 1])  # ties fall at random
        ranked = among[np.argsort(-scenes.score(scenes[query], way, among), kind="stable")]
        judged, rest = ranked[:_JUDGED], ranked[_JUDGED:]
        is_right = labels == labels[query]
        liked, disliked = ([scenes[s] for s in judged if is_right[s] == good] for good in (True, False))
        example = refined([scenes[query], *liked], disliked, scenes.spec.area)
        again = rest[np.argsort(-scenes.score(example, way, rest), kind="stable")]
        results.append([is_right[some].mean() for some in (judged, rest[:_JUDGED], again[:_JUDGED], among)])
    return np.array(results)


def report(layers: dict[str, landalike.Layer], data: Path) -> Iterator[str]:
    for size in _HALF_SIZES:
        yield f"\nMean reciprocal rank of the other half, halves of {size} x {size} cells\n"
        yield _line("Method", *layers, "Mean") + "\n" + _line(*["---"] * (len(layers) + 2))
        found = defaultdict(list)
        for layer in layers.values():
            for signature, way in _METHODS:
                found[signature, way].append(other_halves(Scenes(layer, signature, size), way))
        for method, by_map in found.items():
            error = np.sqrt(sum(each.var(ddof=1) / len(each) for each in by_map)) / len(by_map)
            means = [each.mean() for each in by_map]
            yield _line(
                ", ".join(method), *(f"{m:.2f}" for m in means), f"{np.mean(means):.3f} ± {error:.3f}"
            )
        yield _line("(queries)", *(len(each) for each in by_map), "")
    for name, cells in _labels(data, layers[_NEW_GUINEA]).items():
        yield f"\nPrecision for the same {name}, New Guinea, size {_LABELLED_SIZE}\n"
        yield (
            _line("Method", "First 10", "Next 10", "Next 10 after feedback", "Gain")
            + "\n"
            + _line(*["---"] * 5)
        )
        for signature, way in _METHODS:
            results = same_label(Scenes(layers[_NEW_GUINEA], signature, _LABELLED_SIZE), way, cells)
            gains = results[:, 2] - results[:, 1]
            gain = f"{gains.mean():+.3f} ± {gains.std(ddof=1) / len(gains) ** 0.5:.3f}"
            yield _line(f"{signature}, {way}", *(f"{mean:.3f}" for mean in results.mean(axis=0)[:3]), gain)
        yield _line(f"(chance; {len(results)} queries)", f"{results[:, 3].mean():.3f}", "", "", "")


def _labels(data: Path, layer: landalike.Layer) -> dict[str, Array]:
    """Codes from 1 on the layer's grid."""
    grid = layer.grid
    regions = geopandas.read_file(data / "vector/ecoregions_new_guinea.gpkg").to_crs(grid.crs)
    shapes = zip(regions.geometry, range(1, len(regions) + 1), strict=True)
    ecoregions = rasterio.features.rasterize(
        shapes, (grid.height, grid.width), transform=grid.transform, dtype="uint8"
    )
    with rasterio.open(data / "landcover/landform_new_guinea.tif") as file:
        return {"ecoregion": ecoregions, "landform": file.read(1, masked=True).filled(0)}


def _drawn(count: int) -> Array:
    return np.random.default_rng(0).permutation(count)[:_MOST_QUERIES]


def _line(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with landalike.connect() as db:
        layers = {}
        try:
            for name, reading in _MAPS.items():
                file = data / f"landcover/{name}.tif"
                layers[name] = db.ingest(
                    file, f"retrieval-study-{name}", block=_BLOCK, size=200, step=200, **reading
                )
            for line in report(layers, data):
                print(line, flush=True)
        finally:
            for layer in layers.values():
                db.drop(layer.name)


if __name__ == "__main__":
    main()
