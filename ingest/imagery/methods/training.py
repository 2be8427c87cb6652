"""What every method learns from, and how its settings are tuned."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

import numpy as np

from landalike.core.grid import Floats
from landalike.core.kernels import on_all_cores
from landalike.core.validity import Labels

T = TypeVar("T")

UNKNOWN = -1
FOLDS = 5


class Rule(Protocol):
    """A fitted method: a dataclass whose fields are all arrays of numbers, so that saving needs no pickle."""

    def predict(self, values: Floats) -> Labels:
        """The label, or UNKNOWN, of each row of standardised band values."""

    def is_sound(self, bands: int, classes: int) -> bool:
        """Whether the arrays fit each other. Kernels do not check bounds, so a loaded rule must pass."""


@dataclass(frozen=True)
class Training:
    values: Floats  # a row of standardised bands for each cell
    labels: Labels  # 0 to classes - 1
    sites: Labels  # the cells of one site are never parted
    classes: int
    seed: int

    def take(self, rows: np.typing.NDArray[np.bool_] | Labels) -> "Training":
        return Training(self.values[rows], self.labels[rows], self.sites[rows], self.classes, self.seed)

    def at_most(self, cells: int) -> "Training":
        return self.take(np.sort(np.random.default_rng(self.seed).permutation(len(self.labels))[:cells]))

    def by_class(self) -> Iterator[Floats]:
        return (self.values[self.labels == label] for label in range(self.classes))

    def folds(self) -> list[tuple["Training", "Training"]]:
        """(to fit, to test) pairs. A class's only site is always fitted, so every fit sees every class."""
        rng, fold, dealt = np.random.default_rng(self.seed), np.full(len(self.labels), -1), 0
        for label in range(self.classes):
            members = self.labels == label
            sites, site = np.unique(self.sites[members], return_inverse=True)
            if len(sites) > 1:
                fold[members] = (dealt + rng.permutation(len(sites)))[site] % FOLDS
                dealt += len(sites)
        return [(self.take(fold != i), self.take(fold == i)) for i in range(FOLDS) if (fold == i).any()]


def best_setting(
    training: Training, settings: Sequence[T], predict: Callable[[T, Training, Floats], Labels]
) -> T:
    """The setting that does best on held-out sites. The first wins a tie, or when none can be held out.

    The score is overall accuracy plus the classes' mean accuracy. The first alone gives up on rare classes.
    """
    if len(settings) == 1:
        return settings[0]
    folds = training.folds()
    cells = np.bincount(training.labels)
    worth = 1 + cells.mean() / np.maximum(cells, 1)

    def score(setting: T) -> float:
        right = (test.labels[predict(setting, fit, test.values) == test.labels] for fit, test in folds)
        return float(sum(worth[labels].sum() for labels in right))

    return settings[int(np.argmax(on_all_cores(score, settings)))]


def are_labels(labels: Labels, count: int, classes: int) -> bool:
    return (
        labels.shape == (count,) and labels.dtype.kind == "i" and 0 <= labels.min() <= labels.max() < classes
    )
