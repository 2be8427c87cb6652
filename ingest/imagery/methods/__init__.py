"""The classification methods, by name. A method's options are the keywords of its fitting function."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from landalike.core.errors import InputError, check_choice
from landalike.ingest.imagery.methods import modified_knn, neighbours, network, statistical, svm
from landalike.ingest.imagery.methods.training import Rule


class Method(NamedTuple):
    rule: type[Rule]
    fit: Callable[..., Rule]
    cells_needed: Callable[[int], int] = lambda bands: 2  # of each class


METHODS = {
    "svm": Method(svm.SupportVectors, svm.fit_svm),
    "maximum-likelihood": Method(statistical.Gaussians, statistical.fit_maximum_likelihood, lambda n: n + 1),
    "minimum-distance": Method(statistical.Gaussians, statistical.fit_minimum_distance, lambda bands: 1),
    "parallelepiped": Method(statistical.Boxes, statistical.fit_parallelepiped),
    "knn": Method(neighbours.Neighbours, neighbours.fit_knn),
    "modified-knn": Method(modified_knn.ClassSpaces, modified_knn.fit_modified_knn),
    "neural-network": Method(network.Network, network.fit_network),
    "hybrid": Method(statistical.Gaussians, statistical.fit_hybrid, lambda bands: bands + 1),
    "kmeans": Method(statistical.Gaussians, statistical.fit_kmeans),
}


def check_method(name: str, options: Mapping[str, Any]) -> Method:
    method = METHODS[check_choice("method", name, METHODS)]
    known = list(inspect.signature(method.fit).parameters)[1:]
    for option in options:
        if option not in known:
            raise InputError(
                f"The method {name} has no option {option}; it takes {', '.join(known) or 'none'}."
            )
    return method
