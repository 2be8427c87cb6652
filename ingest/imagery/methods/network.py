"""A neural network with one hidden layer of rectified units: fitted by scikit-learn, kept as its weights."""

import warnings
from dataclasses import dataclass

import numpy as np

from landalike.core.errors import check_count
from landalike.core.grid import Floats
from landalike.core.validity import Labels
from landalike.ingest.imagery.methods.training import Training

_RUN = 2_048  # cells whose hidden values stay in the processor's cache


@dataclass(frozen=True)
class Network:
    """The last row of each matrix is its bias."""

    hidden: Floats
    output: Floats

    def predict(self, values: Floats) -> Labels:
        hidden, output = self.hidden.astype(np.float32), self.output.astype(np.float32)
        # max(x + bias, 0) is max(x, -bias) + bias, which saves a pass over the hidden values.
        floor, bias = -hidden[-1], hidden[-1] @ output[:-1] + output[-1]
        labels = np.empty(len(values), np.intp)
        for start in range(0, len(values), _RUN):
            units = values[start : start + _RUN].astype(np.float32) @ hidden[:-1]
            np.maximum(units, floor, out=units)
            labels[start : start + _RUN] = (units @ output[:-1] + bias).argmax(axis=1)
        return labels

    def is_sound(self, bands: int, classes: int) -> bool:
        units = len(self.output) - 1
        return (self.hidden.shape, self.output.shape) == ((bands + 1, units), (units + 1, classes))


def fit_network(training: Training, *, hidden: int = 64) -> Network:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    units = check_count("hidden", hidden, 1, 4_096)
    network = MLPClassifier((units,), solver="lbfgs", alpha=1.0, max_iter=400, random_state=training.seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # the cap is meant
        network.fit(training.values, training.labels)
    first, second = (np.vstack(layer) for layer in zip(network.coefs_, network.intercepts_, strict=True))
    if training.classes == 2:  # one logistic output: the odds of the second class against the first
        second = np.hstack([np.zeros_like(second), second])
    return Network(first, second)
