"""Modified k-NN (Samaniego, Bardossy and Schulz, 2008): each class has a learnt space of its own.

The space is one in which the closest pairs of training cells are both in the class or both out of it.
Closeness is judged around each cell. The closest pairs overall lie deep inside dense classes, and say
little about the borders where cells are mistaken.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import check_count
from landalike.core.grid import Floats
from landalike.core.kernels import on_all_cores, vector_kernel
from landalike.core.progress import progress_bar
from landalike.core.validity import Labels
from landalike.ingest.imagery.methods.neighbours import MAX_NEIGHBOURS, Points, Singles, counts_to_try
from landalike.ingest.imagery.methods.statistical import MIN_VARIANCE
from landalike.ingest.imagery.methods.training import Training, are_labels, best_setting

DOMINANT_SHARE = 0.99  # the dominant eigenvalues are the fewest that hold this much of the variance
QUADRATIC_COMPONENTS = 12  # products are taken among this many leading components
PARTNERS = 48  # each cell is paired with this many of the nearest, found afresh at each temperature
CELLS_TO_PAIR = 4_000
BORDER_CELLS = 1_000  # of those, the most that are followed through one temperature's moves
TEMPERATURES = 2.5e-4 * 0.9 ** np.arange(24)  # as shares of the variance
MOVES = 300  # at each temperature
STEP = 0.2  # in units of the distance between partners
QUADRATIC_STEP = 0.1  # products are many, and full steps on them fit noise


@dataclass(frozen=True)
class ClassSpaces:
    points: Floats
    labels: Labels
    components: Floats  # from bands to principal components of unit variance
    maps: Floats  # class, term, dimension
    k: Labels

    @cached_property
    def _spaces(self) -> list[Points]:
        terms = self._terms(self.points)
        return [Points(terms @ into) for into in self.maps]

    @cached_property
    def _plain_space(self) -> Points:
        return Points(self.points)

    def _terms(self, values: Floats) -> Floats:
        return _terms(values, self.components, quadratic=self.maps.shape[1] > len(self.components))

    def predict(self, values: Floats) -> Labels:
        terms, k, classes = self._terms(values), int(self.k), len(self.maps)
        scores = np.empty((classes, len(values)), np.float32)
        for label, space in enumerate(self._spaces):
            scores[label] = space.vote(terms @ self.maps[label], k, self.labels, classes)[:, label]
        labels: Labels = scores.argmax(axis=0)
        unclaimed = scores.max(axis=0) == 0  # no class is near in its own space, so the bands decide
        labels[unclaimed] = self._plain_space.vote(values[unclaimed], k, self.labels, classes).argmax(axis=1)
        return labels

    def is_sound(self, bands: int, classes: int) -> bool:
        if (self.points.shape[1:], self.components.shape, self.maps.ndim) != ((bands,), (bands, bands), 3):
            return False
        fitting = self.maps.shape[:2] == (classes, self._terms(self.points[:1]).shape[1])
        return (
            fitting
            and are_labels(self.labels, len(self.points), classes)
            and 0 < int(self.k) <= MAX_NEIGHBOURS
        )


def fit_modified_knn(
    training: Training, *, k: int | None = None, dimensions: int | None = None, quadratic: bool = False
) -> ClassSpaces:
    counts, bands = counts_to_try(k), training.values.shape[1]
    variances, axes = np.linalg.eigh(np.atleast_2d(np.cov(training.values.T)))
    variances, axes = np.maximum(variances[::-1], MIN_VARIANCE), axes[:, ::-1]
    if dimensions is None:
        dimensions = dominant_count(variances)
    dimensions = check_count("dimensions", dimensions, 1, bands)
    components = axes / np.sqrt(variances)
    terms = _terms(training.values, components, quadratic)

    with progress_bar("Annealing", training.classes, "classes") as bar:

        def learn(label: int) -> Floats:
            is_member, rng = training.labels == label, np.random.default_rng([training.seed, label])
            found = _anneal(terms, is_member, _start(terms, is_member, variances, dimensions), bands, rng)
            bar.update()
            return found

        maps = np.array(on_all_cores(learn, range(training.classes)))
    rule = ClassSpaces(training.values, training.labels, components, maps, np.array(1))

    def predict(count: int, cells: Training, values: Floats) -> Labels:
        return replace(rule, points=cells.values, labels=cells.labels, k=np.array(count)).predict(values)

    return replace(rule, k=np.array(best_setting(training, counts, predict)))


def dominant_count(variances: Floats) -> int:
    """Given eigenvalues from the largest down. It stays below their number, so the space is a smaller one."""
    count = np.searchsorted(np.cumsum(variances), DOMINANT_SHARE * variances.sum()) + 1
    return max(1, min(int(count), len(variances) - 1))


def _terms(values: Floats, components: Floats, quadratic: bool) -> Floats:
    linear = values @ components
    if not quadratic:
        return linear
    first, second = np.triu_indices(min(len(components), QUADRATIC_COMPONENTS))
    return np.hstack([linear, linear[:, first] * linear[:, second] / 2])


def _start(terms: Floats, is_member: NDArray[np.bool_], variances: Floats, dimensions: int) -> Floats:
    """The leading components. With products, the least-squares fit of membership is added to the last.

    That fit finds in one stroke a blend of many products, which moves on single entries would miss.
    """
    start = np.eye(terms.shape[1], dimensions) * np.sqrt(variances[:dimensions])
    if terms.shape[1] == len(variances):
        return start
    centred, target = terms - terms.mean(axis=0), (is_member - is_member.mean()) / is_member.std()
    ridge = np.eye(terms.shape[1]) * terms.shape[1]
    fitted = np.linalg.solve(centred.T @ centred + ridge, centred.T @ target)
    start[:, -1] += fitted * np.sqrt(variances.sum())
    return start


def _anneal(
    terms: Floats, is_member: NDArray[np.bool_], start: Floats, bands: int, rng: np.random.Generator
) -> Floats:
    """Arrays over pairs hold every cell's first partner, then every cell's second, and so on."""
    columns = np.ascontiguousarray(terms.T, np.float32)
    found, visited = start.copy(), []
    for temperature in TEMPERATURES:
        mapped, cells = terms @ found, rng.permutation(len(terms))[:CELLS_TO_PAIR]
        distances, nearest = Points(mapped).nearest(mapped[cells], PARTNERS + 1)
        partners = nearest[:, 1:]  # the first is the cell itself
        mixed = is_member[partners] != is_member[cells, None]
        border = np.flatnonzero(mixed.any(axis=1))[:BORDER_CELLS]  # the other cells add no variance
        if not distances[border].any():
            return found
        found /= distances[border].mean()
        offsets = columns.take(partners[border].T, axis=1) - columns.take(cells[border], axis=1)[:, None]
        offsets = offsets.reshape(len(columns), -1)
        entries = rng.integers(found.size, size=MOVES)
        spreads = np.sqrt(np.maximum((offsets**2).mean(axis=1), MIN_VARIANCE) * found.shape[1])
        steps = rng.normal(0, STEP, MOVES) / spreads[entries // found.shape[1]]
        steps[entries // found.shape[1] >= bands] *= QUADRATIC_STEP
        allowances = rng.exponential(temperature, MOVES)  # Metropolis: a rise passes with exp(-rise / T)
        differs = np.ascontiguousarray(mixed[border].T, np.float32)
        _walk(found, offsets, found.T.astype(np.float32) @ offsets, differs, entries, steps, allowances)
        visited.append(found.copy())
    settled: Floats = np.mean(visited[len(visited) // 3 :], axis=0)  # the mean evens out the walk's jitter
    return settled


@vector_kernel
def _walk(
    found: Floats,
    offsets: Singles,
    mapped: Singles,
    differs: Singles,
    entries: Labels,
    steps: Floats,
    allowances: Floats,
) -> None:
    """Try each step on one entry of the map, and keep it if the variance rises by less than its allowance."""
    squares = (mapped * mapped).sum(axis=0)
    tried = np.empty_like(squares)
    variance = membership_variance(squares, differs)
    for move in range(len(entries)):
        term, dimension = divmod(entries[move], found.shape[1])
        step, along, offset = np.float32(steps[move]), mapped[dimension], offsets[term]
        for pair in range(len(squares)):
            shift = step * offset[pair]
            tried[pair] = abs(squares[pair] + shift * (along[pair] + along[pair] + shift))
        new_variance = membership_variance(tried, differs)
        if new_variance - variance <= allowances[move] * variance:
            found[term, dimension] += step
            variance, squares, tried = new_variance, tried, squares
            for pair in range(len(squares)):
                along[pair] += step * offset[pair]


@vector_kernel
def membership_variance(squares: Singles, differs: Singles) -> float:
    """The mean squared gap between a cell's 0/1 membership and that of its closest partners.

    A pair counts by its distance to the power -8: a smooth stand-in for taking the closest few.
    """
    partners, cells = differs.shape
    differing, weights = np.zeros(cells, np.float32), np.zeros(cells, np.float32)
    for partner in range(partners):
        square, differ = squares[partner * cells : (partner + 1) * cells], differs[partner]
        for cell in range(cells):
            weight = np.float32(1) / (square[cell] + np.float32(0.01))
            weight *= weight
            differing[cell] += weight * weight * differ[cell]
            weights[cell] += weight * weight
    return float(((differing / weights) ** 2).mean())
