"""How well classes agree with reference cells."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.legend import Legend
from landalike.core.text import text_table


@dataclass(frozen=True, repr=False)
class Accuracy:
    """`matrix[i, j]` counts the cells mapped as `classes[i]` whose reference class is `classes[j]`."""

    classes: tuple[str, ...]
    matrix: NDArray[np.int64]
    basis: str  # what the reference cells are

    @property
    def overall(self) -> float:
        return float(np.trace(self.matrix) / self.matrix.sum())

    @property
    def kappa(self) -> float:
        """Cohen's kappa: agreement beyond chance. NaN where chance alone would agree on every cell."""
        shares = self.matrix / self.matrix.sum()
        chance = float(shares.sum(axis=0) @ shares.sum(axis=1))
        return (self.overall - chance) / (1 - chance) if chance < 1 else float("nan")

    @property
    def producers(self) -> dict[str, float]:
        """The share of each class's reference cells that were mapped as it; NaN where it has none."""
        return self._right_share(axis=0)

    @property
    def users(self) -> dict[str, float]:
        """The share of the cells mapped as each class that are it; NaN where none was."""
        return self._right_share(axis=1)

    def _right_share(self, axis: int) -> dict[str, float]:
        with np.errstate(invalid="ignore"):
            shares = np.diag(self.matrix) / self.matrix.sum(axis=axis)
        return dict(zip(self.classes, shares.tolist(), strict=True))

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON values, with None for what is undefined."""
        return {
            "basis": self.basis,
            "classes": list(self.classes),
            "matrix": self.matrix.tolist(),
            "overall": self.overall,
            "kappa": _defined(self.kappa),
            "producers": {name: _defined(share) for name, share in self.producers.items()},
            "users": {name: _defined(share) for name, share in self.users.items()},
        }

    def __repr__(self) -> str:
        table = [["Mapped \\ reference", *(name[:12] for name in self.classes), "User's"]]
        for name, counts in zip(self.classes, self.matrix.tolist(), strict=True):
            table.append([name, *(f"{count:,}" for count in counts), _percent(self.users[name])])
        table.append(["Producer's", *map(_percent, self.producers.values()), ""])
        text = text_table(table[0], table[1:], [column > 0 for column in range(len(table[0]))])
        summary = f"Overall accuracy {self.overall:.1%}, kappa {self.kappa:.3f}"
        return f"{summary}, on {self.matrix.sum():,} cells of {self.basis}.\n\n{text}"


def confusion(mapped: NDArray[Any], reference: NDArray[Any], legend: Legend) -> NDArray[np.int64]:
    """The confusion matrix of two arrays of the legend's codes."""
    codes = np.array([entry.code for entry in legend.classes])
    pairs = np.searchsorted(codes, mapped) * len(codes) + np.searchsorted(codes, reference)
    return np.bincount(pairs, minlength=len(codes) ** 2).reshape(len(codes), -1).astype(np.int64)


def report(matrix: NDArray[np.int64], legend: Legend, basis: str) -> Accuracy:
    names = [entry.name for entry in legend.classes]
    distinct = [f"{e.name} ({e.code})" if names.count(e.name) > 1 else e.name for e in legend.classes]
    return Accuracy(tuple(distinct), matrix, basis)


def _defined(share: float) -> float | None:
    return None if np.isnan(share) else share


def _percent(share: float) -> str:
    return "-" if np.isnan(share) else f"{share:.1%}"
