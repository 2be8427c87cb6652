"""A support vector machine with an RBF kernel: fitted by scikit-learn, applied by a vectorised kernel."""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from landalike.core.errors import InputError
from landalike.core.grid import Floats
from landalike.core.kernels import vector_kernel
from landalike.core.progress import log
from landalike.core.validity import Labels
from landalike.ingest.imagery.methods.training import Training, best_setting

# Smoother machines come first, and so win ties. Gamma is these widths over the number of bands.
COSTS = (1.0, 10.0, 100.0)
WIDTHS = (1 / 16, 1 / 4, 1.0, 4.0, 16.0)
CELLS_TO_TUNE = 5_000
_RUN = 128  # cells worked on together


@dataclass(frozen=True)
class SupportVectors:
    """One machine for each pair of classes, in LIBSVM's layout. The class with most wins takes the cell."""

    vectors: Floats  # ordered by class
    counts: Labels  # vectors of each class
    weights: Floats  # for each vector, against each other class
    intercepts: Floats
    gamma: Floats
    cost: Floats

    @classmethod
    def from_sklearn(cls, machine: Any) -> "SupportVectors":
        sign = -1 if len(machine.classes_) == 2 else 1  # scikit-learn flips LIBSVM's sign for two classes
        return cls(
            machine.support_vectors_,
            machine.n_support_.astype(np.intp),
            np.ascontiguousarray(sign * machine.dual_coef_.T),
            sign * machine.intercept_,
            np.array(float(machine.gamma)),
            np.array(float(machine.C)),
        )

    def predict(self, values: Floats) -> Labels:
        bands = np.ascontiguousarray(values.T)
        return _vote(bands, self.vectors, self.counts, self.weights, self.intercepts, float(self.gamma))

    def is_sound(self, bands: int, classes: int) -> bool:
        total = int(self.counts.sum())
        shapes = [
            part.shape for part in (self.vectors, self.counts, self.weights, self.intercepts, self.gamma)
        ]
        fitting = [(total, bands), (classes,), (total, classes - 1), (classes * (classes - 1) // 2,), ()]
        return (
            shapes == fitting and self.counts.dtype.kind == "i" and all(0 <= n <= total for n in self.counts)
        )


def fit_svm(training: Training, *, cost: float | None = None, gamma: float | None = None) -> SupportVectors:
    for name, value in ("cost", cost), ("gamma", gamma):
        if value is not None and not 0 < value < np.inf:
            raise InputError(f"{name} must be above 0, not {value!r}.")
    gammas = [gamma] if gamma else [width / training.values.shape[1] for width in WIDTHS]
    settings = list(product([cost] if cost else COSTS, gammas))
    chosen = best_setting(training.at_most(CELLS_TO_TUNE), settings, _predict_with)
    log.debug("SVM: cost %g, gamma %g.", *chosen)
    return SupportVectors.from_sklearn(_machine(chosen, training))


def _machine(setting: tuple[float, float], training: Training) -> Any:
    from sklearn.svm import SVC

    return SVC(C=setting[0], gamma=setting[1]).fit(training.values, training.labels)


def _predict_with(setting: tuple[float, float], training: Training, values: Floats) -> Labels:
    machine = _machine(setting, training)
    labels: Labels = machine.classes_[SupportVectors.from_sklearn(machine).predict(values)]
    return labels


@vector_kernel
def _exp_of_negative(x: float) -> float:
    """exp(-x) to 1e-13, as exp(-x/256)^256: plain arithmetic runs on vector units, and libm does not."""
    t = min(x, 40.0) * (-1 / 256)
    y = 1 + t * (1 + t * (1 / 2 + t * (1 / 6 + t * (1 / 24 + t * (1 / 120 + t * (1 / 720))))))
    for _ in range(8):
        y *= y
    return y


@vector_kernel
def _vote(
    bands: Floats, vectors: Floats, counts: Labels, weights: Floats, intercepts: Floats, gamma: float
) -> Labels:
    classes = len(counts)
    labels = np.empty(bands.shape[1], np.intp)
    cells, closeness = np.zeros((len(bands), _RUN)), np.empty(_RUN)
    sums, wins = np.empty((classes, classes - 1, _RUN)), np.empty((classes, _RUN), np.intp)
    for start in range(0, len(labels), _RUN):
        run = min(_RUN, len(labels) - start)
        for band in range(len(bands)):
            for i in range(run):
                cells[band, i] = bands[band, start + i]
        sums[:], wins[:], first = 0, 0, 0
        for own in range(classes):
            for vector in range(first, first + counts[own]):
                closeness[:] = 0
                for band in range(len(bands)):
                    at = vectors[vector, band]
                    for i in range(run):
                        closeness[i] += (cells[band, i] - at) * (cells[band, i] - at)
                for i in range(run):
                    closeness[i] = _exp_of_negative(gamma * closeness[i])
                for other in range(classes - 1):
                    weight = weights[vector, other]
                    if weight != 0:
                        for i in range(run):
                            sums[own, other, i] += weight * closeness[i]
            first += counts[own]
        pair = 0
        for low in range(classes):
            for high in range(low + 1, classes):
                for i in range(run):
                    won = sums[low, high - 1, i] + sums[high, low, i] + intercepts[pair] > 0
                    wins[low if won else high, i] += 1
                pair += 1
        for i in range(run):
            labels[start + i] = np.argmax(wins[:, i])
    return labels
