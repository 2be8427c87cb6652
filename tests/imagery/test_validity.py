import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, davies_bouldin_score

from landalike.core.errors import InputError
from landalike.core.validity import choose_clusters, davies_bouldin, kmeans


def groups(k, seed, count=1500):
    rng = np.random.default_rng(seed)
    truth = rng.integers(k, size=count)
    return rng.normal(0, 6, (k, 8))[truth] + rng.normal(size=(count, 8)), truth


@pytest.mark.parametrize("seed", range(3))
def test_index_is_scikit_learns(seed):
    points, _ = groups(4, seed)
    labels = np.random.default_rng(seed).choice([3, 7, 8], len(points))
    assert davies_bouldin(points, labels) == pytest.approx(davies_bouldin_score(points, labels))


@pytest.mark.parametrize("k", [2, 4, 7])
def test_the_true_number_of_groups_is_chosen_even_far_from_the_origin(k):
    points, truth = groups(k, k)
    found = choose_clusters(points + 1e6)
    assert adjusted_rand_score(truth, found.labels) == 1
    assert (np.diff(np.bincount(found.labels)) <= 0).all()
    np.testing.assert_allclose(found.centres[0], points[found.labels == 0].mean(0) + 1e6, atol=1e-3, rtol=0)


def test_fit_is_as_tight_as_ten_starts_of_scikit_learn():
    points, _ = groups(20, 0, 4000)
    found = kmeans(points, 12)
    cost = ((points - found.centres[found.labels]) ** 2).sum()
    assert cost < 1.08 * KMeans(12, n_init=10, random_state=0).fit(points).inertia_


def test_duplicates_and_few_points():
    points = np.zeros((5000, 2))
    assert len(choose_clusters(points).centres) == 1
    points[:2] = [[1, 0], [0, 1]]
    assert np.bincount(kmeans(points, 5).labels).tolist() == [4998, 1, 1]
    assert choose_clusters([[1.0, 2.0]]).labels.tolist() == [0]
    with pytest.raises(InputError, match="finite"):
        kmeans([[np.nan]], 1)
