"""Methods that sum a class up by its mean and spread."""

from dataclasses import dataclass

import numpy as np

from landalike.core.errors import InputError, check_count
from landalike.core.grid import Floats
from landalike.core.kernels import vector_kernel
from landalike.core.limits import MAX_CLASSES
from landalike.core.validity import Labels, choose_clusters, kmeans
from landalike.ingest.imagery.methods.training import UNKNOWN, Training, are_labels

MIN_VARIANCE = 1e-4  # of a band's own, so that a band which is constant over one class does no harm
MAX_SUBCLASSES = 8
_RUN = 256  # cells worked on together


@dataclass(frozen=True)
class Gaussians:
    """A cell goes to the component with the lowest `|whitener (x - mean)|^2 + penalty`."""

    means: Floats
    whiteners: Floats  # lower triangular
    penalties: Floats
    labels: Labels  # several components may share one

    def predict(self, values: Floats) -> Labels:
        bands = np.ascontiguousarray(values.T)
        return self.labels[_likeliest(bands, self.means, self.whiteners, self.penalties)]

    def is_sound(self, bands: int, classes: int) -> bool:
        count = len(self.labels)
        shapes = self.means.shape, self.whiteners.shape, self.penalties.shape
        fitting = (count, bands), (count, bands, bands), (count,)
        return shapes == fitting and are_labels(self.labels, count, classes)


@dataclass(frozen=True)
class Boxes:
    """A cell in several boxes goes to the one whose middle is nearest, in units of that box's sides."""

    middles: Floats
    reaches: Floats

    def predict(self, values: Floats) -> Labels:
        return _nearest_box(np.ascontiguousarray(values.T), self.middles, self.reaches)

    def is_sound(self, bands: int, classes: int) -> bool:
        return self.middles.shape == self.reaches.shape == (classes - 1, bands)  # the last is Unknown


def nearest_mean(means: Floats) -> Gaussians:
    count, bands = means.shape
    return Gaussians(means, np.tile(np.eye(bands), (count, 1, 1)), np.zeros(count), np.arange(count))


def fit_minimum_distance(training: Training) -> Gaussians:
    return nearest_mean(np.array([cells.mean(axis=0) for cells in training.by_class()]))


def fit_parallelepiped(training: Training, *, deviations: float = 2.0) -> Boxes:
    if not 0 < deviations < np.inf:
        raise InputError(f"deviations must be above 0, not {deviations!r}.")
    variances = np.array([cells.var(axis=0, ddof=1) for cells in training.by_class()])
    reaches = deviations * np.sqrt(np.maximum(variances, MIN_VARIANCE))
    return Boxes(fit_minimum_distance(training).means, reaches)


def fit_maximum_likelihood(training: Training) -> Gaussians:
    """Every class is equally likely beforehand: the area of the training sites says nothing of the map."""
    return _gaussians([(label, cells, 1.0) for label, cells in enumerate(training.by_class())])


def fit_hybrid(training: Training, *, clusters: int | None = None) -> Gaussians:
    """Guided clustering: split each class into spectral subclasses, each with a Gaussian of its own."""
    if clusters is not None:
        check_count("clusters", clusters, 1, 100)
    enough = 3 * (training.values.shape[1] + 1)  # cells for a usable covariance
    components = []
    for label, cells in enumerate(training.by_class()):
        most = max(1, min(clusters or MAX_SUBCLASSES, len(cells) // (2 * enough)))
        if clusters or most == 1:
            found = kmeans(cells, most, seed=training.seed)
        else:
            found = choose_clusters(cells, range(2, most + 1), seed=training.seed)
        kept = found.centres[: max(1, int((np.bincount(found.labels) >= enough).sum()))]
        subclass = nearest_mean(kept).predict(cells)  # small subclasses join their neighbours
        components += [(label, cells[subclass == i], float(np.mean(subclass == i))) for i in range(len(kept))]
    return _gaussians(components)


def fit_kmeans(training: Training, *, clusters: int = 12) -> Gaussians:
    """Ignores the labels. Cluster 0 is the largest."""
    count = check_count("clusters", clusters, 2, MAX_CLASSES)
    return nearest_mean(kmeans(training.values, count, seed=training.seed).centres)


def whitener(covariance: Floats) -> Floats:
    """The lower triangular matrix that turns Mahalanobis distance into Euclidean."""
    steadied = np.atleast_2d(covariance) + MIN_VARIANCE * np.eye(len(np.atleast_2d(covariance)))
    return np.tril(np.linalg.inv(np.linalg.cholesky(steadied))).astype(np.float64)


def _gaussians(components: list[tuple[int, Floats, float]]) -> Gaussians:
    labels, members, shares = zip(*components, strict=True)
    whiteners = np.array([whitener(np.cov(cells.T)) for cells in members])
    penalties = -2 * (np.linalg.slogdet(whiteners)[1] + np.log(shares))
    return Gaussians(
        np.array([cells.mean(axis=0) for cells in members]), whiteners, penalties, np.array(labels)
    )


@vector_kernel
def _likeliest(bands: Floats, means: Floats, whiteners: Floats, penalties: Floats) -> Labels:
    best = np.zeros(bands.shape[1], np.intp)
    lowest, cost, axis = np.empty(_RUN), np.empty(_RUN), np.empty(_RUN)
    for start in range(0, bands.shape[1], _RUN):
        winners = best[start : start + _RUN]
        lowest[:] = np.inf
        for component in range(len(means)):
            cost[:] = penalties[component]
            for row in range(len(bands)):
                axis[:] = 0
                for band in range(row + 1):
                    weight, mean = whiteners[component, row, band], means[component, band]
                    if weight != 0:
                        cells = bands[band, start : start + _RUN]
                        for i in range(len(cells)):
                            axis[i] += weight * (cells[i] - mean)
                for i in range(len(winners)):
                    cost[i] += axis[i] * axis[i]
            for i in range(len(winners)):
                winners[i] = component if cost[i] < lowest[i] else winners[i]
                lowest[i] = min(cost[i], lowest[i])
    return best


@vector_kernel
def _nearest_box(bands: Floats, middles: Floats, reaches: Floats) -> Labels:
    best = np.full(bands.shape[1], UNKNOWN, np.intp)
    lowest, cost = np.empty(_RUN), np.empty(_RUN)
    for start in range(0, bands.shape[1], _RUN):
        winners = best[start : start + _RUN]
        lowest[:] = np.inf
        for box in range(len(middles)):
            cost[:] = 0
            for band in range(len(bands)):
                cells = bands[band, start : start + _RUN]
                middle = middles[box, band]
                reach = reaches[box, band]
                for i in range(len(cells)):
                    offset = abs(cells[i] - middle) / reach
                    cost[i] += offset * offset if offset <= 1 else np.inf
            for i in range(len(winners)):
                winners[i] = box if cost[i] < lowest[i] else winners[i]
                lowest[i] = min(cost[i], lowest[i])
    return best
