"""From an image to a class map: train or load a model, and apply it."""

import csv
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from landalike.core.errors import InputError, check_count
from landalike.core.files import whole_file
from landalike.core.grid import Box, Floats
from landalike.core.progress import log
from landalike.ingest.imagery.accuracy import Accuracy, confusion, report
from landalike.ingest.imagery.classes import rename
from landalike.ingest.imagery.image import Image
from landalike.ingest.imagery.maps import NONE, Codes, recoding, write_map
from landalike.ingest.imagery.methods import check_method
from landalike.ingest.imagery.methods.statistical import Gaussians
from landalike.ingest.imagery.model import Model, fit, one_thread_each
from landalike.ingest.imagery.samples import draw_samples, held_out
from landalike.ingest.imagery.sites import Sites

CELLS_TO_CLUSTER = 200_000
MAX_CELLS_PER_CLASS = 1_000_000
_TILES_TO_CHECK = 32


@dataclass(frozen=True)
class Plan:
    """How to train. Making one checks it."""

    method: str
    options: dict[str, Any]
    holdout: float
    cells_per_class: int
    seed: int
    without: Sequence[Any]

    def __post_init__(self) -> None:
        check_method(self.method, self.options)
        check_count("cells_per_class", self.cells_per_class, 2, MAX_CELLS_PER_CLASS)
        check_count("seed", self.seed, 0, 2**32 - 1)
        if not 0 <= self.holdout < 1:
            raise InputError(f"holdout is a share of the sites, from 0 to below 1, not {self.holdout!r}.")


def cluster(image: Image, plan: Plan) -> Model:
    cells = image.sample(CELLS_TO_CLUSTER, plan.seed)
    return fit(cells, method=plan.method, band_names=image.band_names, seed=plan.seed, **plan.options)


def train(image: Image, sites: Sites, plan: Plan) -> tuple[Model, Accuracy | None]:
    """A model of all the sites, and the accuracy of one that was tuned and fitted without some of them."""
    samples = draw_samples(image, sites, plan.cells_per_class, plan.seed, plan.without)
    counts = len(samples.codes), len(np.unique(samples.sites)), len(samples.legend.classes)
    log.info("Training %s on %s cells of %s sites in %s classes.", plan.method, *(f"{n:,}" for n in counts))

    def fit_to(rows: Any) -> Model:
        return fit(
            samples.values[rows],
            samples.codes[rows],
            method=plan.method,
            sites=samples.sites[rows],
            legend=samples.legend,
            band_names=image.band_names,
            seed=plan.seed,
            **plan.options,
        )

    model = fit_to(slice(None))
    if not plan.holdout:
        return model, None
    held = held_out(samples, plan.holdout, check_method(plan.method, {}).cells_needed(image.bands), plan.seed)
    if untested := [entry.name for entry in samples.legend.classes if entry.code not in samples.codes[held]]:
        log.warning("Too few separate sites to hold any out, so not tested: %s.", ", ".join(untested))
    if not held.any():
        return model, None
    matrix = confusion(fit_to(~held).predict(samples.values[held]), samples.codes[held], model.legend)
    return model, report(matrix, model.legend, f"{len(np.unique(samples.sites[held])):,} held-out sites")


def renamed(model: Model, names: Any, legend: Any) -> Model:
    changes, new = rename(model.legend, names, legend)
    return replace(model, codes=recoding(changes)[model.codes].astype(np.intp), legend=new)


def check_fit(image: Image, band_names: Sequence[str], span: Floats, fitted: str) -> None:
    """Refuse an image unlike the one that something was `fitted` on: it would go wrong without any sign.

    `span` has the lowest and the highest value of each of that image's bands.
    """
    ours, theirs = _short_names(band_names), _short_names(image.band_names)
    if len(ours) != len(theirs) or (ours != theirs and sorted(ours) == sorted(theirs)):
        raise InputError(
            f"The {fitted} was fitted on the {len(ours)} bands {', '.join(band_names)}, and the image has "
            f"{', '.join(image.band_names)}; give the same bands in the same order."
        )
    boxes = image.tiles()
    spread = np.random.default_rng(0).permutation(len(boxes))[:_TILES_TO_CHECK]
    cells = np.concatenate([image.read(boxes[index]).cells()[::31].copy() for index in spread])
    if len(cells):
        low, high = np.percentile(cells, [1, 99], axis=0)
        apart = np.flatnonzero((low > span[1]) | (high < span[0]))
        if 2 * len(apart) > image.bands:
            band = apart[0]
            raise InputError(
                f"{image.band_names[band]} runs from {low[band]:.4g} to {high[band]:.4g}, but the {fitted} "
                f"was fitted on {span[0, band]:.4g} to {span[1, band]:.4g}; "
                "convert the image to the same units."
            )


def apply(model: Model, image: Image, path: Path) -> dict[int, int]:
    """Write the class map, and give the cells of each class."""

    def read(box: Box) -> Codes:
        tile = image.read(box)
        codes = np.full(box[2:], NONE, np.int32)
        codes[tile.valid] = model.predict(tile.cells())
        return codes

    with one_thread_each():
        return write_map(path, read, image.grid, model.legend, image.tiles(), "Classifying")


def write_cluster_table(path: Path, model: Model, cells: dict[int, int]) -> None:
    """The table for the user to name clusters in, with each cluster's mean in every band."""
    assert isinstance(model.rule, Gaussians)
    with whole_file(path, overwrite=True) as partial, partial.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["cluster", "name", "cells", *(f"mean {name}" for name in model.band_names)])
        for code, means in zip(
            model.codes.tolist(), model.rule.means * model.deviation + model.mean, strict=True
        ):
            table.writerow([code, "", cells[code], *(f"{mean:.5g}" for mean in means)])


def _short_names(names: Any) -> list[str]:
    """Without the scene's name, which the files of its bands begin with."""
    scene = len(os.path.commonprefix(list(names)))  # noqa: RUF071
    return [name[scene:] for name in names]
