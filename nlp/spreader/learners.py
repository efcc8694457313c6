"""The default model's two learners. Each also scores every account that it learns from as if unseen."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.preprocessing import normalize

from core.learning.model import Array, Weights, named, part
from nlp.spreader.by_language import Examples
from nlp.spreader.views import Views
from nlp.trees import Trees

_COUNTED = ("words", "letters")
_FEWEST_ACCOUNTS = 3  # that use an n-gram
_PENALTIES = (0.03, 0.1, 0.3, 1, 3)
_BIAS = 3.0  # added to every similarity, it lets the ridge fit an intercept at little cost
_COLUMNS_AT_ONCE = 10_000
_TREES = 300
_TREE_WORDS = 5000


def learn_ridge(views: Views, examples: Examples) -> tuple[Weights, Array]:
    """Kernel ridge regression on the mean of three similarities, with the penalty that predicts best.

    Leaving each account out has a closed form, so one eigendecomposition tests every penalty.
    """
    columns = {name: _shared(getattr(views, name)) for name in _COUNTED}
    vectors = {name: _damped(getattr(views, name), columns[name]) for name in _COUNTED}
    subjects = _subjects(views)
    kernels = {name: _products(each) for name, each in vectors.items()}
    kernels["subjects"] = _closeness(views, subjects)
    # Each similarity is scaled by how much accounts differ in it, so that the three count equally.
    scales = {name: 1 / (len(kernels) * _variance(kernel)) for name, kernel in kernels.items()}
    kernel = sum(scales[name] * each.astype(float) for name, each in kernels.items()) + _BIAS
    values, axes = np.linalg.eigh(kernel)
    target = 2.0 * examples.spreads - 1
    inverses = 1 / (values[:, None] + _PENALTIES)
    duals = axes @ (inverses * (axes.T @ target)[:, None])
    errors = duals / (axes**2 @ inverses)
    best = (errors**2).sum(axis=0).argmin()
    dual = duals[:, best]
    weights = {"offset": np.array([_BIAS * dual.sum()])}
    weights |= named("subjects", subjects | {"slopes": scales["subjects"] * dual})
    for name, each in vectors.items():
        slopes = (scales[name] * dual @ each).astype(np.float32)
        weights |= named(name, {"columns": columns[name], "slopes": slopes})
    return weights, target - errors[:, best]


def ridge_scores(weights: Weights, views: Views) -> Array:
    """About -1 for others and 1 for spreaders."""
    subjects = part(weights, "subjects")
    scores: Array = _closeness(views, subjects) @ subjects["slopes"] + weights["offset"]
    for name in _COUNTED:
        counted = part(weights, name)
        scores += _damped(getattr(views, name), counted["columns"]) @ counted["slopes"]
    return scores


def learn_forest(views: Views, examples: Examples) -> tuple[Weights, Array]:
    """Extremely randomised trees on the commonest words. Each account is out of a third of their samples."""
    accounts = np.bincount(views.words.indices, minlength=1)
    kept = np.clip(np.count_nonzero(accounts), 1, _TREE_WORDS)
    columns = np.argsort(-accounts, kind="stable")[:kept].copy()
    forest = ExtraTreesClassifier(
        _TREES, min_samples_leaf=2, bootstrap=True, oob_score=True, random_state=examples.seed
    )
    forest.fit(_rates(views, columns), examples.spreads)
    unseen = 2 * forest.oob_decision_function_[:, 1] - 1
    return {"columns": columns} | named("trees", vars(Trees.of(forest))), unseen


def forest_scores(weights: Weights, views: Views) -> Array:
    return 2 * Trees(**part(weights, "trees")).probabilities(_rates(views, weights["columns"]))[:, 1] - 1


def _rates(views: Views, columns: Array) -> Array:
    rates: Array = np.sqrt(views.words[:, columns].toarray() / views.posts[:, None])
    return rates


def _shared(counts: csr_array) -> Array:
    accounts = np.bincount(counts.indices, minlength=1)
    return np.flatnonzero(accounts >= min(_FEWEST_ACCOUNTS, int(accounts.max()))).astype(np.int32)


def _damped(counts: csr_array, columns: Array) -> csr_array:
    """Rare n-grams get no more weight: between accounts, the common ones tell as much."""
    values = counts[:, columns]
    values.data = 1 + np.log(values.data)
    return csr_array(normalize(values, copy=False))


def _products(vectors: csr_array) -> Array:
    """Dense blocks multiply several times as fast as the sparse whole."""
    columns, products = vectors.tocsc(), np.zeros((vectors.shape[0],) * 2)
    for start in range(0, columns.shape[1], _COLUMNS_AT_ONCE):
        block = columns[:, start : start + _COLUMNS_AT_ONCE].toarray()
        products += block @ block.T
    return products


def _subjects(views: Views) -> Weights:
    """The accounts' mean embeddings, in a unit that makes the median distance between two of them 1."""
    means = views.subjects / views.posts[:, None]
    spread = means.std(axis=0).clip(1e-6)
    unit = spread * max(float(np.median(euclidean_distances(means / spread))), 1e-6)
    return {"unit": unit, "accounts": means / unit}


def _closeness(views: Views, subjects: Weights) -> Array:
    means = views.subjects / views.posts[:, None] / subjects["unit"]
    closeness: Array = np.exp(-euclidean_distances(means.astype(float), subjects["accounts"], squared=True))
    return closeness


def _variance(kernel: Array) -> float:
    return max(float(kernel.diagonal().mean() - kernel.mean()), 1e-6)
