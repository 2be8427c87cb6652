import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import multivariate_normal
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

from benchmarks.imagery import ring, statlog
from landalike.core.errors import InputError
from landalike.imagery import fit, load_model
from landalike.ingest.imagery.methods import METHODS
from landalike.ingest.imagery.methods.modified_knn import dominant_count, membership_variance
from landalike.ingest.imagery.methods.neighbours import Points
from landalike.ingest.imagery.methods.training import Training
from tests.shared import shared_file

quick = settings(max_examples=12, deadline=None, derandomize=True)
cases = given(seed=st.integers(0, 999), bands=st.integers(1, 7), classes=st.integers(2, 5))


def blobs(seed, bands, classes):
    """Overlapping classes with standardised bands, and cells to classify, some of them far from any."""
    rng = np.random.default_rng(seed)
    codes = np.arange(40 * classes) % classes
    values = (
        rng.normal(size=(classes, bands))[codes]
        + rng.normal(size=(len(codes), bands)) * (1 + codes[:, None]) / 3
    )
    return (values - values.mean(0)) / values.std(0), codes, rng.standard_t(3, size=(300, bands))


@quick
@cases
def test_svm_gives_scikit_learns_labels(seed, bands, classes):
    values, codes, cells = blobs(seed, bands, classes)
    expected = SVC(C=10, gamma=0.7).fit(values, codes).predict(cells)
    assert (fit(values, codes, cost=10, gamma=0.7).predict(cells) == expected).all()


@quick
@cases
def test_maximum_likelihood_and_minimum_distance_follow_their_definitions(seed, bands, classes):
    values, codes, cells = blobs(seed, bands, classes)
    members = [values[codes == code] for code in range(classes)]
    normals = [multivariate_normal(rows.mean(0), np.cov(rows.T) + 1e-4 * np.eye(bands)) for rows in members]
    likeliest = np.argmax([normal.logpdf(cells) for normal in normals], axis=0)
    assert (fit(values, codes, method="maximum-likelihood").predict(cells) == likeliest).all()
    nearest = cdist(cells, [rows.mean(0) for rows in members]).argmin(1)
    assert (fit(values, codes, method="minimum-distance").predict(cells) == nearest).all()


@quick
@cases
def test_parallelepiped_leaves_cells_outside_every_box_unknown(seed, bands, classes):
    values, codes, cells = blobs(seed, bands, classes)
    members = [values[codes == code] for code in range(classes)]
    offsets = np.array([(cells - rows.mean(0)) / rows.std(0, ddof=1) for rows in members])
    costs = np.where((np.abs(offsets) <= 1.5).all(2), (offsets**2).sum(2), np.inf)
    model = fit(values, codes, method="parallelepiped", deviations=1.5)
    assert (model.predict(cells) == np.where(np.isinf(costs.min(0)), classes, costs.argmin(0))).all()
    assert model.legend[classes].name == "Unknown"


@quick
@given(seed=st.integers(0, 999), count=st.integers(1, 400), bands=st.integers(1, 9), k=st.integers(1, 70))
def test_nearest_points_are_those_of_a_full_scan(seed, count, bands, k):
    rng = np.random.default_rng(seed)
    points, queries = rng.integers(6, size=(count, bands)).astype(float), rng.normal(3, 3, size=(40, bands))
    for norm, metric in (1.0, "cityblock"), (2.0, "euclidean"), (np.inf, "chebyshev"):
        every = cdist(queries, points, metric)
        distances, rows = Points(points, norm).nearest(queries, k)
        np.testing.assert_allclose(distances, np.sort(every)[:, :k], atol=1e-4)
        np.testing.assert_allclose(distances, np.take_along_axis(every, rows, 1), atol=1e-4)
        assert all(len(set(row)) == min(k, count) for row in rows)


@pytest.mark.parametrize("distance", ["l1", "l2", "chebyshev", "mahalanobis"])
def test_knn_votes_as_scikit_learn_does(distance):
    values, codes, cells = blobs(1, 4, 3)
    within = np.cov((values - np.array([values[codes == c].mean(0) for c in range(3)])[codes]).T)
    extra = (
        {"metric_params": {"VI": np.linalg.inv(within + 1e-4 * np.eye(4))}}
        if distance == "mahalanobis"
        else {}
    )
    judge = KNeighborsClassifier(5, weights="distance", metric=distance, **extra).fit(values, codes)
    assert (
        fit(values, codes, method="knn", k=5, distance=distance).predict(cells) == judge.predict(cells)
    ).all()


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("classes", [2, 4])
def test_network_gives_scikit_learns_labels(classes):
    values, codes, cells = blobs(2, 3, classes)
    judge = MLPClassifier((8,), solver="lbfgs", alpha=1.0, max_iter=400, random_state=0).fit(values, codes)
    assert (
        np.mean(fit(values, codes, method="neural-network", hidden=8).predict(cells) == judge.predict(cells))
        > 0.98
    )


@quick
@given(seed=st.integers(0, 999), partners=st.integers(1, 9), cells=st.integers(1, 50))
def test_membership_variance(seed, partners, cells):
    rng = np.random.default_rng(seed)
    squares = rng.exponential(size=(partners, cells)).astype(np.float32)
    differs = rng.integers(2, size=squares.shape).astype(np.float32)
    expected = np.mean(np.average(differs, axis=0, weights=(squares + 0.01) ** -4) ** 2)
    assert membership_variance(squares.ravel(), differs) == pytest.approx(expected, rel=1e-4)


def test_default_dimension_counts_dominant_eigenvalues():
    assert dominant_count(np.array([3, 1.98, 0.01, 0.005, 0.005])) == 2
    assert dominant_count(np.ones(5)) == 4
    assert dominant_count(np.ones(1)) == 1


@pytest.mark.parametrize("quadratic", [False, True])
def test_modified_knn_clearly_beats_plain_knn_on_a_ring_among_noise(quadratic):
    (values, codes), (cells, truth) = ring(400, seed=0), ring(2000, seed=1)
    plain = np.mean(fit(values, codes, method="knn").predict(cells) == truth)
    modified = np.mean(fit(values, codes, method="modified-knn", quadratic=quadratic).predict(cells) == truth)
    assert modified > plain + 0.08


def test_hybrid_finds_a_class_with_two_modes():
    rng = np.random.default_rng(0)
    centres = np.array([[0, 0], [6, 6], [3, 3], [9, 9]])
    modes = np.arange(800) % 4
    values, codes = centres[modes] + rng.normal(0, 0.5, (800, 2)), modes // 2
    right = {
        m: np.mean(fit(values, codes, method=m).predict(values) == codes)
        for m in ("hybrid", "maximum-likelihood")
    }
    assert right["hybrid"] > 0.99 > 0.7 > right["maximum-likelihood"]


@pytest.mark.parametrize(("method", "floor"), [("knn", 0.90), ("maximum-likelihood", 0.84)])
def test_statlog(method, floor):
    (values, codes), (cells, truth) = statlog(shared_file("data/imagery/statlog_landsat.csv"))
    assert np.mean(fit(values, codes, method=method).predict(cells) == truth) >= floor


def test_tuning_never_parts_a_site_or_loses_a_class():
    sites = np.repeat(np.arange(13), 5)
    labels = np.minimum(sites // 6, 2)  # the last class has one site
    folds = Training(np.zeros((65, 1)), labels, sites, 3, 0).folds()
    assert sorted(site for _, test in folds for site in set(test.sites)) == list(range(12))
    for fitted, test in folds:
        assert not set(fitted.sites) & set(test.sites)
        assert set(fitted.labels) == {0, 1, 2}


@pytest.mark.parametrize("method", METHODS)
def test_fits_are_seeded_and_survive_saving_and_a_constant_band(method, tmp_path):
    values, codes, cells = (
        np.c_[part, np.ones(len(part))] if part.ndim == 2 else part for part in blobs(3, 3, 2)
    )
    first, second = (
        fit(values, None if method == "kmeans" else codes, method=method, seed=5) for _ in range(2)
    )
    first.save(tmp_path / "model")
    loaded = load_model(tmp_path / "model")
    assert len(set(first.predict(cells))) > 1
    assert (loaded.predict(cells) == second.predict(cells)).all()
    assert loaded.legend.classes == first.legend.classes


@pytest.mark.parametrize("method", METHODS)
def test_a_model_with_a_shortened_array_is_refused(method, tmp_path):
    values, codes, _ = blobs(3, 3, 3)
    fit(values, None if method == "kmeans" else codes, method=method).save(tmp_path / "model.npz")
    arrays = dict(np.load(tmp_path / "model.npz"))
    for name, array in arrays.items():
        if array.ndim:
            np.savez(tmp_path / "damaged.npz", **arrays | {name: array[:-1]})
            with pytest.raises(InputError, match="damaged"):
                load_model(tmp_path / "damaged.npz")


class Touch:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_loading_runs_no_pickle(tmp_path):
    np.savez(tmp_path / "model.npz", about=np.array([Touch(tmp_path / "ran")], object))
    np.save(tmp_path / "array.npy", np.zeros(3))
    (tmp_path / "empty").touch()
    for name in "model.npz", "array.npy", "empty":
        with pytest.raises(InputError, match="not a landalike model"):
            load_model(tmp_path / name)
    assert not (tmp_path / "ran").exists()
