"""Accuracy and speed of classification and texture: python -m benchmarks.imagery [PART...] [--keep FOLDER]"""

import argparse
import logging
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas
import rasterio
from numpy.typing import NDArray

import landalike
from landalike import imagery
from landalike.core.grid import Box
from landalike.core.kernels import CORES, on_all_cores
from landalike.core.scenes import Lattice, SceneSpec
from landalike.ingest.imagery.component import component, fit_component
from landalike.ingest.imagery.gabor import Bank, kernels
from landalike.ingest.imagery.image import open_image
from landalike.ingest.imagery.methods import METHODS
from landalike.ingest.imagery.model import one_thread_each

DATA = Path(__file__).resolve().parents[2] / "shared/data/imagery"
CAROLINA, AMAZON = DATA / "nc_landsat7", DATA / "amazon_landsat5"
CAROLINA_BANDS = [CAROLINA / f"lsat7_2000_{band}0.tif" for band in range(1, 6)]  # band 7 has wide gaps
POLYGONS = CAROLINA / "landsat96_polygons.shp"
SUPERVISED = [method for method in METHODS if method != "kmeans"]

Rows = tuple[NDArray[Any], NDArray[Any]]


def statlog(path: Path) -> list[Rows]:
    """The training rows and the test rows."""
    table = pandas.read_csv(path)
    values, codes = table.iloc[:, :36].to_numpy(), pandas.factorize(table["classes"], sort=True)[0]
    return [(values[table["split"] == split], codes[table["split"] == split]) for split in ("train", "test")]


def ring(count: int, seed: int) -> Rows:
    """In two bands one class rings the other. Eight more bands are noise."""
    rng = np.random.default_rng(seed)
    codes, angle = rng.integers(2, size=count), rng.uniform(0, 2 * np.pi, count)
    radius = np.where(codes, rng.normal(2, 0.25, count), rng.normal(0, 0.7, count))
    return np.c_[radius * np.cos(angle), radius * np.sin(angle), rng.normal(size=(count, 8))], codes


def timed(work: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[Any, float]:
    start = time.perf_counter()
    return work(*arguments, **options), time.perf_counter() - start


def score(training: Rows, test: Rows, method: str, **options: Any) -> float:
    return float(np.mean(imagery.fit(*training, method=method, **options).predict(test[0]) == test[1]))


def statlog_accuracy(folder: Path) -> None:
    rows = statlog(DATA / "statlog_landsat.csv")
    trials: list[tuple[str, dict[str, Any]]] = [(method, {}) for method in SUPERVISED]
    trials += [("knn", {"distance": distance}) for distance in ("l1", "chebyshev", "mahalanobis")]
    trials += [("modified-knn", {"seed": seed}) for seed in (1, 2)]
    trials += [("modified-knn", {"quadratic": True, "seed": seed}) for seed in range(3)]
    for method, options in trials:
        right, seconds = timed(score, *rows, method, **options)
        print(f"  {method:20}{options or ''!s:30}{right:7.2%}{seconds:7.1f} s")


def ring_accuracy(folder: Path) -> None:
    for method, options in ("knn", {}), ("modified-knn", {}), ("modified-knn", {"quadratic": True}):
        rights = [score(ring(600, seed), ring(5000, 100 + seed), method, **options) for seed in range(5)]
        print(f"  {method:20}{options or ''!s:30}{np.mean(rights):7.1%} (worst {min(rights):.1%})")


def scenes(folder: Path) -> None:
    amazon = sorted(AMAZON.glob("*.TIF"))
    print(f"  {'':20}Amazon held out; North Carolina held out, at 1996 points, and there after cleaning")
    for method in SUPERVISED:
        paths = [folder / f"{name}_{method}.tif" for name in ("amazon", "carolina", "carolina_clean")]
        options = {"method": method, "overwrite": True}
        reports = [
            imagery.classify(amazon, AMAZON / "training_polygons.gpkg", output=paths[0], **options).accuracy,
            imagery.classify(CAROLINA_BANDS, POLYGONS, field="label", output=paths[1], **options).accuracy,
        ]
        imagery.clean(paths[1], paths[2], majority=3, sieve=10, overwrite=True)
        reports += [
            imagery.assess(path, CAROLINA / "landsat96_points.shp", field="label") for path in paths[1:]
        ]
        print(f"  {method:20}" + "".join(f"{report.overall:8.1%}" for report in reports if report))


def repeated(folder: Path, times: int) -> Path:
    """North Carolina, repeated across and down, as one file."""
    with open_image(CAROLINA_BANDS) as image:
        tile, grid = image.read(image.tiles()[0]), image.grid
    bands = np.tile(np.where(tile.valid, tile.values, 0).astype(np.uint8), (1, times, times))
    path, (count, height, width) = folder / "repeated.tif", bands.shape
    with rasterio.open(
        path, "w", "GTiff", width, height, count, grid.crs, grid.transform, "uint8", 0
    ) as file:
        file.write(bands)
    return path


def speed(folder: Path) -> None:
    """Ours reads, classifies and writes. The peer only predicts cells that are in memory, on every core.

    Maximum likelihood adds a little to each variance and the peer does not, so some of its labels differ.
    """
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.svm import SVC

    from landalike.ingest.imagery.samples import draw_samples
    from landalike.ingest.imagery.sites import open_sites

    with (
        open_image(CAROLINA_BANDS) as image,
        open_sites(POLYGONS, image.grid, field="label") as sites,
    ):
        samples = draw_samples(image, sites, 2_000, 0)
    peers = {
        "svm": (2, lambda rule: SVC(C=float(rule.cost), gamma=float(rule.gamma))),
        "knn": (2, lambda rule: KNeighborsClassifier(int(rule.k), weights="distance")),
        "maximum-likelihood": (6, lambda _: QuadraticDiscriminantAnalysis(priors=np.full(7, 1 / 7))),
    }
    for method, (times, make_peer) in peers.items():
        path, output = repeated(folder, times), folder / "speed.tif"
        model = imagery.fit(samples.values, samples.codes, sites=samples.sites, method=method)
        peer = make_peer(model.rule).fit((samples.values - model.mean) / model.deviation, samples.codes)
        with rasterio.open(path) as file:
            bands = file.read()
        pieces = np.array_split((bands[:, bands[0] > 0].T - model.mean) / model.deviation, 64 * CORES)
        ours, theirs = [], []
        for _ in range(3):
            ours.append(timed(imagery.classify, path, model=model, output=output, overwrite=True)[1])
            with one_thread_each():
                labels, seconds = timed(on_all_cores, peer.predict, pieces)
            theirs.append(seconds)
        with rasterio.open(output) as file:
            differing = file.read(1)[bands[0] > 0] != np.concatenate(labels)
        print(
            f"  {method:20}{len(differing):,} cells: {min(ours):.2f} s against {min(theirs):.2f} s, "
            f"{min(theirs) / min(ours):.1f}x; {differing.sum():,} labels differ"
        )


def texture(folder: Path) -> None:
    """The peer convolves the component, already in memory, with the same filters on every core."""
    from scipy.signal import oaconvolve

    bank = Bank.of(4, 6)
    with open_image(repeated(folder, 4)) as image:
        read = component(image, *fit_component(image.sample(100_000, 0)))
        lattice = Lattice(image.grid, SceneSpec(width=100, height=100, step=50))
        ours = min(timed(bank.describe_scenes, read, image.extent, lattice)[1] for _ in range(3))
        plane = np.nan_to_num(read(image.extent)).astype(np.float32)

    def magnitudes(kernel: NDArray[Any]) -> None:
        np.abs(oaconvolve(plane, kernel.astype(np.complex64), "same"))

    theirs = min(timed(on_all_cores, magnitudes, kernels(bank))[1] for _ in range(3))
    print(f"  {plane.size:,} cells: {ours:.2f} s against SciPy's {theirs:.2f} s, {theirs / ours:.1f}x")


def chip(path: Path, box: Box) -> Path:
    with open_image(CAROLINA_BANDS) as image:
        tile, grid = image.read(box), image.grid.window(box)
    place = grid.width, grid.height, image.bands, grid.crs, grid.transform
    with rasterio.open(path, "w", "GTiff", *place, "float32") as file:
        file.write(np.where(tile.valid, tile.values, np.nan))
    return path


def carolina(folder: Path) -> None:
    """From bands to a layer to both searches, with pictures. Then each chip, cut out, seeks its own scene."""
    classes, cleaned, centre = folder / "raleigh.tif", folder / "raleigh_clean.tif", (-78.64, 35.78)
    imagery.classify(CAROLINA_BANDS, POLYGONS, field="label", output=classes, overwrite=True)
    imagery.clean(classes, cleaned, majority=3, sieve=10, overwrite=True)
    with landalike.connect() as db:
        for path in classes, cleaned:
            layer = db.ingest(path, f"benchmark {path.stem}", block=10, size=40, replace=True)
            try:
                clusters = layer.add_texture(CAROLINA_BANDS)
                pictures = {"pattern": layer.search(centre, 5), "texture": layer.search_texture(centre, 5)}
                for name, result in (pictures | {"clusters": clusters}).items():
                    result.save(folder / f"{path.stem}_{name}.png", overwrite=True)
                print(f"  {path.stem}: {len(clusters)} clusters; {retrieval(layer, centre, folder)}")
            finally:
                db.drop(layer.name)


def retrieval(layer: landalike.Layer, start: tuple[float, float], folder: Path) -> str:
    every = layer.search_texture(start, 10_000, category="any", overlap=True)
    whole = sorted(m.box for m in every if m.row_off < 400 and m.col_off < 450)
    scores = []
    for index in np.random.default_rng(0).choice(len(whole), 100, replace=False):
        box = whole[index]
        found = layer.search_texture(chip(folder / "chip.tif", box), 1)
        exact, rough = (layer.search_texture(box, exact=exact) for exact in (True, False))
        apart = max(abs(found[0].row_off - box.row), abs(found[0].col_off - box.col))
        recall = np.mean([match.box in [other.box for other in rough] for match in exact] or [1])
        scores.append((found.category == exact.category, apart == 0, apart <= box.width / 2, recall))
    return (
        "of 100 chips, {:.0%} get their scene's category, {:.0%} find that scene first, and {:.0%} one "
        "within half its width; exact=False has a recall of {:.2f}"
    ).format(*np.mean(scores, axis=0))


PARTS = {
    "statlog": statlog_accuracy,
    "ring": ring_accuracy,
    "scenes": scenes,
    "speed": speed,
    "texture": texture,
    "carolina": carolina,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--keep", type=Path, help="a folder to keep the class maps and pictures in")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()}; choose from {', '.join(PARTS)}")
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    logging.getLogger("landalike").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.parts or PARTS:
            print(part, flush=True)
            if part == "ring" or DATA.is_dir():
                PARTS[part](arguments.keep or Path(scratch))
            else:
                print("  skipped: needs shared/data/imagery beside the repository")


if __name__ == "__main__":
    main()
